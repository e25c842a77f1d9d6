<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>projection</name>
        <message>
            <source>From the world to the screen</source>
            <translation>從世界到螢幕</translation>
        </message>
        <message>
            <source>Follow one corner through a camera, to its pixel and its depth.</source>
            <translation>跟著一個頂點穿過攝影機，直到得出它的像素和深度。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度從哪裡來</translation>
        </message>
        <message>
            <source>A corner with no pixel</source>
            <translation>沒有像素的頂點</translation>
        </message>
        <message>
            <source>This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).</source>
            <translation>在這個三角形的[網格](term:mesh)中，最上面的頂點寫的是 (0, 1.5, 0)。但它卻落在畫面的右上角附近，[深度](term:depth)是 0.625。這兩項在網格裡都沒有。

它們是攝影機算出來的。攝影機看得到前方 2 個單位處的[近平面](term:near-plane)與前方 10 個單位處的[遠平面](term:far-plane)之間的東西。這塊空間就是它的[視錐](term:frustum)。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在「場景」分頁中拖曳，從各個方向觀察。</translation>
        </message>
        <message>
            <source>The next five pages take one step each. Keep the corner's numbers on the board as they change.</source>
            <translation>接下來的五頁每頁講一個步驟。把這個頂點的數字寫在黑板上，隨時記下變化。</translation>
        </message>
        <message>
            <source>Into the world</source>
            <translation>放進世界</translation>
        </message>
        <message>
            <source>Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.</source>
            <translation>把這個頂點稱為 P。網格給的是它在[模型空間](term:model-space)中的座標，從圖形自己的原點量起。

[繪製](term:draw)把圖形平移 (1, 0, 1)，放到它在世界中的位置。</translation>
        </message>
        <message>
            <source>Point at a line of the working, and the scene shows the axes that it is measured along.</source>
            <translation>指向計算過程中的某一行，場景就會顯示這一行所用的座標軸。</translation>
        </message>
        <message>
            <source>As the eye has it</source>
            <translation>從視點看</translation>
        </message>
        <message>
            <source>[View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

The eye is at (0, 0, 5), and looks towards the origin.</source>
            <translation>[視點空間](term:view-space)從視點量起：x 向右，y 向上，z 向後。所以前方所有東西的 z 都是負的。

視點位於 (0, 0, 5)，看向原點。</translation>
        </message>
        <message>
            <source>What is P's z in view space?</source>
            <translation>P 在視點空間中的 z 是多少？</translation>
        </message>
        <message>
            <source>Take the eye's z from P's.</source>
            <translation>用 P 的 z 減去視點的 z。</translation>
        </message>
        <message>
            <source>1 − 5 is −4, so P is 4 units ahead of the eye.</source>
            <translation>1 − 5 是 −4，所以 P 在視點前方 4 個單位處。</translation>
        </message>
        <message>
            <source>Through the lens</source>
            <translation>穿過鏡頭</translation>
        </message>
        <message>
            <source>The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

The fourth number, [w](term:w), is simply the distance ahead.</source>
            <translation>鏡頭會產生[裁剪空間](term:clip-space)中的四個數。這個鏡頭把 x 和 y 加倍，並把 z 變成 1.25 × 距離 − 2.5，這個值在近平面處是 0。

第四個數 [w](term:w) 就是前方距離。</translation>
        </message>
        <message>
            <source>A narrower field of view multiplies x and y by more. The new z equals w at the far plane.</source>
            <translation>視角越窄，x 和 y 乘上的倍數越大。新的 z 在遠平面處等於 w。</translation>
        </message>
        <message>
            <source>What is P's w?</source>
            <translation>P 的 w 是多少？</translation>
        </message>
        <message>
            <source>A distance is positive. How far ahead is something whose z is −4?</source>
            <translation>距離是正數。z 是 −4 的東西在前方多遠？</translation>
        </message>
        <message>
            <source>P is 4 ahead, so it becomes (2, 3, 2.5, 4).</source>
            <translation>P 的前方距離是 4，所以它變成 (2, 3, 2.5, 4)。</translation>
        </message>
        <message>
            <source>The divide</source>
            <translation>做除法</translation>
        </message>
        <message>
            <source>Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.</source>
            <translation>現在把 x、y、z 都除以 w。[透視](term:perspective)就只是這樣：距離加倍，大小減半。

除完之後，畫面橫向和縱向的範圍都是 −1 到 1，第三個數就是深度。</translation>
        </message>
        <message>
            <source>What is P's x after the divide?</source>
            <translation>除完之後，P 的 x 是多少？</translation>
        </message>
        <message>
            <source>Divide the first of its four numbers by the last.</source>
            <translation>把它四個數中的第一個除以最後一個。</translation>
        </message>
        <message>
            <source>2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.</source>
            <translation>2 ÷ 4 是 0.5。同樣地，它的深度是 2.5 ÷ 4，也就是 0.625。</translation>
        </message>
        <message>
            <source>Onto the pixels</source>
            <translation>落到像素上</translation>
        </message>
        <message>
            <source>Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.</source>
            <translation>最後，[視埠](term:viewport)把 −1 到 1 拉伸到畫面的 16 個像素上。於是 −1 變成 0，1 變成 16。</translation>
        </message>
        <message>
            <source>How many pixels from the left edge does P land?</source>
            <translation>P 落在距離左邊緣幾個像素的地方？</translation>
        </message>
        <message>
            <source>0 is the middle, at 8, and 0.5 is half way from there to the right edge.</source>
            <translation>0 是正中央，位於 8；0.5 在從那裡到右邊緣的一半處。</translation>
        </message>
        <message>
            <source>(0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.</source>
            <translation>(0.5 + 1) × 8 是 12。列是往下數的，所以它的 y 從 0.75 變成 2。</translation>
        </message>
        <message>
            <source>Depth crowds near 1</source>
            <translation>深度擠在 1 附近</translation>
        </message>
        <message>
            <source>The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.</source>
            <translation>近平面在 2，深度是 0。遠平面在 10，深度是 1。現在有一面旗子立在兩者正中間，也就是前方 6 個單位處。</translation>
        </message>
        <message>
            <source>The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.</source>
            <translation>兩個平面相距越遠，情況就越嚴重。「深度衝突」單元就從這裡講起。</translation>
        </message>
        <message>
            <source>What depth does the flag get? Its clip z is 5.</source>
            <translation>旗子的深度是多少？它在裁剪空間中的 z 是 5。</translation>
        </message>
        <message>
            <source>It is not 0.5. Divide z by w, the distance.</source>
            <translation>不是 0.5。把 z 除以 w，也就是除以距離。</translation>
        </message>
        <message>
            <source>5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.</source>
            <translation>5 ÷ 6 大約是 0.83。這個除法把六分之五的深度用在較近的那一半，其餘的都擠在 1 附近。</translation>
        </message>
        <message>
            <source>Two ranges of z</source>
            <translation>z 的兩種範圍</translation>
        </message>
        <message>
            <source>Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.</source>
            <translation>Direct3D、Vulkan 和 WebGPU 保留除完之後 z 在 0 到 1 之間的部分。OpenGL 保留 −1 到 1，所以它的鏡頭把近平面放在 −1。

把 OpenGL 的鏡頭用在另外幾種 API 上，z 小於 0 的部分就全被裁掉。在這裡，就是所有比 3.33 更近的東西。三角形已經移近，B 把近平面移到 3.33 處，顯示少掉的部分。</translation>
        </message>
        <message>
            <source>The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.</source>
            <translation>裁切的位置在 2 × 近平面距離 × 遠平面距離 ÷ (近平面距離 + 遠平面距離)；遠平面很遠時，它幾乎是近平面距離的兩倍。</translation>
        </message>
        <message>
            <source>lens and range match</source>
            <translation>鏡頭與範圍相符</translation>
        </message>
        <message>
            <source>a −1 to 1 lens, cut at 0</source>
            <translation>−1 到 1 的鏡頭，在 0 裁切</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.</source>
            <translation>三角形的頂點位於前方 4 到 8 個單位之間，它們的深度範圍只有 0.63 到 0.94。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab. The Working tab has the corners' depths.</source>
            <translation>兩個平面的設定在「編輯」分頁裡。各頂點的深度在「計算過程」分頁裡。</translation>
        </message>
        <message>
            <source>Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.</source>
            <translation>移動兩個平面，讓各頂點的深度從低於 0.2 延伸到高於 0.95，而且沒有任何部分被裁掉。</translation>
        </message>
        <message>
            <source>What is at the near plane gets 0, and what is at the far plane gets 1.</source>
            <translation>位於近平面的，深度是 0；位於遠平面的，深度是 1。</translation>
        </message>
        <message>
            <source>Put near just below 4, and far just above 8.</source>
            <translation>把近平面設得比 4 小一點，遠平面比 8 大一點。</translation>
        </message>
        <message>
            <source>The closer the planes hug the scene, the more of the depths it gets to use.</source>
            <translation>兩個平面越貼近場景，場景能用到的深度範圍就越大。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>Here are all three corners, from mesh to screen.

**Model, world, view, clip; then one divide by w gives both the place and the depth.**</source>
            <translation>這是三個頂點從網格到螢幕的完整過程。

**模型、世界、視點、裁剪；再除以一次 w，位置和深度就都有了**。</translation>
        </message>
        <message>
            <source>On any page, click the incoming depth on the card to see this working.</source>
            <translation>在任何一頁，點選測試卡上的傳入深度，都能看到這樣的計算過程。</translation>
        </message>
        <message>
            <source>Model space</source>
            <translation>模型空間</translation>
        </message>
        <message>
            <source>A mesh's own coordinates, before a draw scales, turns and moves it into the world.</source>
            <translation>網格本身的座標，此時繪製還沒有將它縮放、旋轉、平移到世界中。</translation>
        </message>
        <message>
            <source>View space</source>
            <translation>視點空間</translation>
        </message>
        <message>
            <source>Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.</source>
            <translation>從視點量起的座標：x 向右，y 向上，z 向後，與視線方向相反。</translation>
        </message>
        <message>
            <source>Clip space</source>
            <translation>裁剪空間</translation>
        </message>
        <message>
            <source>The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.</source>
            <translation>攝影機的鏡頭賦予頂點的四個數 (x, y, z, w)，下一步就是除以 w。</translation>
        </message>
        <message>
            <source>w</source>
            <translation>w</translation>
        </message>
        <message>
            <source>A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.</source>
            <translation>頂點在裁剪空間中的第四個數，其他三個數都要除以它。使用透視時，它是頂點在視點前方的距離。</translation>
        </message>
        <message>
            <source>Viewport</source>
            <translation>視埠</translation>
        </message>
        <message>
            <source>The rectangle of pixels over which x and y from −1 to 1 are stretched.</source>
            <translation>由像素組成的矩形，−1 到 1 的 x 和 y 會拉伸到它上面。</translation>
        </message>
        <message>
            <source>Near plane</source>
            <translation>近平面</translation>
        </message>
        <message>
            <source>The nearest distance that the camera draws. Anything closer is clipped away.</source>
            <translation>攝影機會繪製的最近距離。比它更近的都會被裁掉。</translation>
        </message>
        <message>
            <source>Far plane</source>
            <translation>遠平面</translation>
        </message>
        <message>
            <source>The farthest distance that the camera draws. Anything beyond it is clipped away.</source>
            <translation>攝影機會繪製的最遠距離。比它更遠的都會被裁掉。</translation>
        </message>
        <message>
            <source>Frustum</source>
            <translation>視錐</translation>
        </message>
        <message>
            <source>The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.</source>
            <translation>透視攝影機看得到的空間，形狀是尖端被近平面截去、底面位於遠平面的角錐。</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>旗子</translation>
        </message>
    </context>
</TS>
