<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>projection</name>
        <message>
            <source>From the world to the screen</source>
            <translation>从世界到屏幕</translation>
        </message>
        <message>
            <source>Follow one corner through a camera, to its pixel and its depth.</source>
            <translation>跟随一个顶点穿过相机，直到得出它的像素和深度。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度从何而来</translation>
        </message>
        <message>
            <source>A corner with no pixel</source>
            <translation>没有像素的顶点</translation>
        </message>
        <message>
            <source>This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).</source>
            <translation>在这个三角形的[网格](term:mesh)中，最上面的顶点写作 (0, 1.5, 0)。可是它却落在图像的右上角附近，[深度](term:depth)为 0.625。这两项在网格中都没有。

它们是相机算出来的。相机能看到前方 2 个单位处的[近平面](term:near-plane)与前方 10 个单位处的[远平面](term:far-plane)之间的物体。这块空间就是它的[视锥体](term:frustum)。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在“场景”选项卡中拖动，从各个方向观察。</translation>
        </message>
        <message>
            <source>The next five pages take one step each. Keep the corner's numbers on the board as they change.</source>
            <translation>接下来的五页每页讲一步。把这个顶点的各个数写在黑板上，随时记下变化。</translation>
        </message>
        <message>
            <source>Into the world</source>
            <translation>放入世界</translation>
        </message>
        <message>
            <source>Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.</source>
            <translation>把这个顶点记作 P。网格给出的是它在[模型空间](term:model-space)中的坐标，从图形自己的原点量起。

[绘制](term:draw)把图形平移 (1, 0, 1)，放到它在世界中的位置。</translation>
        </message>
        <message>
            <source>Point at a line of the working, and the scene shows the axes that it is measured along.</source>
            <translation>指向计算过程中的某一行，场景中就会显示这一行所用的坐标轴。</translation>
        </message>
        <message>
            <source>As the eye has it</source>
            <translation>从视点看</translation>
        </message>
        <message>
            <source>[View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

The eye is at (0, 0, 5), and looks towards the origin.</source>
            <translation>[观察空间](term:view-space)从视点量起：x 向右，y 向上，z 向后。所以前方的一切，z 都是负的。

视点位于 (0, 0, 5)，看向原点。</translation>
        </message>
        <message>
            <source>What is P's z in view space?</source>
            <translation>P 在观察空间中的 z 是多少？</translation>
        </message>
        <message>
            <source>Take the eye's z from P's.</source>
            <translation>用 P 的 z 减去视点的 z。</translation>
        </message>
        <message>
            <source>1 − 5 is −4, so P is 4 units ahead of the eye.</source>
            <translation>1 − 5 等于 −4，所以 P 在视点前方 4 个单位处。</translation>
        </message>
        <message>
            <source>Through the lens</source>
            <translation>穿过镜头</translation>
        </message>
        <message>
            <source>The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

The fourth number, [w](term:w), is simply the distance ahead.</source>
            <translation>镜头给出[裁剪空间](term:clip-space)中的四个数。这个镜头把 x 和 y 加倍，并把 z 变成 1.25 × 距离 − 2.5，这个值在近平面处为 0。

第四个数 [w](term:w) 就是前方距离。</translation>
        </message>
        <message>
            <source>A narrower field of view multiplies x and y by more. The new z equals w at the far plane.</source>
            <translation>视场角越小，x 和 y 所乘的倍数越大。新的 z 在远平面处等于 w。</translation>
        </message>
        <message>
            <source>What is P's w?</source>
            <translation>P 的 w 是多少？</translation>
        </message>
        <message>
            <source>A distance is positive. How far ahead is something whose z is −4?</source>
            <translation>距离是正数。z 为 −4 的物体在前方多远？</translation>
        </message>
        <message>
            <source>P is 4 ahead, so it becomes (2, 3, 2.5, 4).</source>
            <translation>P 的前方距离是 4，所以它变为 (2, 3, 2.5, 4)。</translation>
        </message>
        <message>
            <source>The divide</source>
            <translation>做除法</translation>
        </message>
        <message>
            <source>Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.</source>
            <translation>现在把 x、y、z 都除以 w。[透视](term:perspective)就是这么一回事：距离加倍，大小减半。

除完之后，画面的横纵范围都是 −1 到 1，第三个数就是深度。</translation>
        </message>
        <message>
            <source>What is P's x after the divide?</source>
            <translation>除完之后，P 的 x 是多少？</translation>
        </message>
        <message>
            <source>Divide the first of its four numbers by the last.</source>
            <translation>用它四个数中的第一个除以最后一个。</translation>
        </message>
        <message>
            <source>2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.</source>
            <translation>2 ÷ 4 等于 0.5。同样，它的深度是 2.5 ÷ 4，即 0.625。</translation>
        </message>
        <message>
            <source>Onto the pixels</source>
            <translation>落到像素上</translation>
        </message>
        <message>
            <source>Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.</source>
            <translation>最后，[视口](term:viewport)把 −1 到 1 拉伸到画面的 16 个像素上。于是 −1 变为 0，1 变为 16。</translation>
        </message>
        <message>
            <source>How many pixels from the left edge does P land?</source>
            <translation>P 落在距左边缘多少个像素处？</translation>
        </message>
        <message>
            <source>0 is the middle, at 8, and 0.5 is half way from there to the right edge.</source>
            <translation>0 是正中，位于 8；0.5 在从那里到右边缘的一半处。</translation>
        </message>
        <message>
            <source>(0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.</source>
            <translation>(0.5 + 1) × 8 等于 12。行是向下数的，所以它的 y 由 0.75 变为 2。</translation>
        </message>
        <message>
            <source>Depth crowds near 1</source>
            <translation>深度挤在 1 附近</translation>
        </message>
        <message>
            <source>The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.</source>
            <translation>近平面在 2 处，深度为 0。远平面在 10 处，深度为 1。现在有一面旗子立在两者正中间，即前方 6 个单位处。</translation>
        </message>
        <message>
            <source>The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.</source>
            <translation>两个平面相距越远，情况就越严重。“深度冲突”一课就从这里讲起。</translation>
        </message>
        <message>
            <source>What depth does the flag get? Its clip z is 5.</source>
            <translation>旗子的深度是多少？它在裁剪空间中的 z 是 5。</translation>
        </message>
        <message>
            <source>It is not 0.5. Divide z by w, the distance.</source>
            <translation>不是 0.5。用 z 除以 w，也就是除以距离。</translation>
        </message>
        <message>
            <source>5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.</source>
            <translation>5 ÷ 6 约等于 0.83。这次除法把六分之五的深度用在了较近的一半上，其余的都挤在 1 附近。</translation>
        </message>
        <message>
            <source>Two ranges of z</source>
            <translation>z 的两种范围</translation>
        </message>
        <message>
            <source>Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.</source>
            <translation>Direct3D、Vulkan 和 WebGPU 保留除完之后 z 在 0 到 1 之间的部分。OpenGL 保留 −1 到 1，所以它的镜头把近平面放在 −1。

把 OpenGL 的镜头用在另外几种 API 上，z 小于 0 的部分就全被裁掉。在这里，就是距离小于 3.33 的一切。三角形已经移近，B 把近平面移到了 3.33 处，以显示丢失的部分。</translation>
        </message>
        <message>
            <source>The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.</source>
            <translation>裁切的位置在 2 × 近平面距离 × 远平面距离 ÷ (近平面距离 + 远平面距离) 处；远平面很远时，它接近于近平面距离的两倍。</translation>
        </message>
        <message>
            <source>lens and range match</source>
            <translation>镜头与范围匹配</translation>
        </message>
        <message>
            <source>a −1 to 1 lens, cut at 0</source>
            <translation>−1 到 1 的镜头，在 0 处裁切</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.</source>
            <translation>三角形的顶点位于前方 4 到 8 个单位之间，它们的深度范围只有 0.63 到 0.94。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab. The Working tab has the corners' depths.</source>
            <translation>两个平面在“编辑”选项卡中。各顶点的深度在“计算过程”选项卡中。</translation>
        </message>
        <message>
            <source>Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.</source>
            <translation>移动两个平面，使各顶点的深度从 0.2 以下延伸到 0.95 以上，且没有任何部分被裁掉。</translation>
        </message>
        <message>
            <source>What is at the near plane gets 0, and what is at the far plane gets 1.</source>
            <translation>位于近平面的，深度为 0；位于远平面的，深度为 1。</translation>
        </message>
        <message>
            <source>Put near just below 4, and far just above 8.</source>
            <translation>把近平面设得略小于 4，远平面略大于 8。</translation>
        </message>
        <message>
            <source>The closer the planes hug the scene, the more of the depths it gets to use.</source>
            <translation>两个平面把场景夹得越紧，场景能用到的深度范围就越大。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>Here are all three corners, from mesh to screen.

**Model, world, view, clip; then one divide by w gives both the place and the depth.**</source>
            <translation>这是全部三个顶点从网格到屏幕的过程。

**模型、世界、观察、裁剪；再除以一次 w，位置和深度就都有了**。</translation>
        </message>
        <message>
            <source>On any page, click the incoming depth on the card to see this working.</source>
            <translation>在任何一页，点击测试卡上的传入深度，都能看到这样的计算过程。</translation>
        </message>
        <message>
            <source>Model space</source>
            <translation>模型空间</translation>
        </message>
        <message>
            <source>A mesh's own coordinates, before a draw scales, turns and moves it into the world.</source>
            <translation>网格自身的坐标，此时绘制还没有通过缩放、旋转和平移把它放入世界。</translation>
        </message>
        <message>
            <source>View space</source>
            <translation>观察空间</translation>
        </message>
        <message>
            <source>Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.</source>
            <translation>从视点量起的坐标：x 向右，y 向上，z 向后，与视线方向相反。</translation>
        </message>
        <message>
            <source>Clip space</source>
            <translation>裁剪空间</translation>
        </message>
        <message>
            <source>The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.</source>
            <translation>相机的镜头赋予顶点的四个数 (x, y, z, w)，下一步就是除以 w。</translation>
        </message>
        <message>
            <source>w</source>
            <translation>w</translation>
        </message>
        <message>
            <source>A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.</source>
            <translation>顶点在裁剪空间中的第四个数，其余三个数都要除以它。在透视下，它是顶点在视点前方的距离。</translation>
        </message>
        <message>
            <source>Viewport</source>
            <translation>视口</translation>
        </message>
        <message>
            <source>The rectangle of pixels over which x and y from −1 to 1 are stretched.</source>
            <translation>由像素组成的矩形，−1 到 1 的 x 和 y 被拉伸到它上面。</translation>
        </message>
        <message>
            <source>Near plane</source>
            <translation>近平面</translation>
        </message>
        <message>
            <source>The nearest distance that the camera draws. Anything closer is clipped away.</source>
            <translation>相机能绘制的最近距离。比它更近的都会被裁掉。</translation>
        </message>
        <message>
            <source>Far plane</source>
            <translation>远平面</translation>
        </message>
        <message>
            <source>The farthest distance that the camera draws. Anything beyond it is clipped away.</source>
            <translation>相机能绘制的最远距离。比它更远的都会被裁掉。</translation>
        </message>
        <message>
            <source>Frustum</source>
            <translation>视锥体</translation>
        </message>
        <message>
            <source>The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.</source>
            <translation>透视相机能看到的空间。它是一个棱锥，尖顶被近平面截去，底面在远平面上。</translation>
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
