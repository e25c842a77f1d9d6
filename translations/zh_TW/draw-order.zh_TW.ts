<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>draw-order</name>
        <message>
            <source>The last draw wins</source>
            <translation>最後畫的勝出</translation>
        </message>
        <message>
            <source>Why a distant mountain can cover a house, and how far sorting gets you.</source>
            <translation>遠山為什麼會蓋住房子，排序又能解決多少問題。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>What is wrong?</source>
            <translation>哪裡不對？</translation>
        </message>
        <message>
            <source>A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

But the picture has two faults.</source>
            <translation>草原上有一棟房子。房子後方遠處有一座山，更遠的地方是太陽。

但這個畫面有兩個錯誤。</translation>
        </message>
        <message>
            <source>Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.</source>
            <translation>請學生找出這兩個錯誤。每個圖形的位置都對，錯的只有遮蔽關係。</translation>
        </message>
        <message>
            <source>Find a place where the wrong thing is in front.</source>
            <translation>找出一個前後關係出錯的地方。</translation>
        </message>
        <message>
            <source>Look where two shapes overlap. Which of them is nearer?</source>
            <translation>看看兩個圖形重疊的地方。哪一個比較近？</translation>
        </message>
        <message>
            <source>The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.</source>
            <translation>山蓋住了房子的一部分，太陽還掛在山的前面。除非我們特別安排，否則電腦並不知道什麼在前面。</translation>
        </message>
        <message>
            <source>Pixel by pixel</source>
            <translation>逐像素繪製</translation>
        </message>
        <message>
            <source>Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.</source>
            <translation>同一個場景，但[像素](term:pixel)少了很多，方便你觀察它是怎麼出錯的。

每個圖形都是一個[網格](term:mesh)，也就是一串三角形。一次[繪製](term:draw)會逐像素畫出一個網格。</translation>
        </message>
        <message>
            <source>Watch the house appear, or take single steps with **Pixel ›**.</source>
            <translation>請看房子慢慢出現，或按「**像素 ›**」一步一步來。</translation>
        </message>
        <message>
            <source>Depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>[Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.</source>
            <translation>[深度](term:depth)表示東西有多遠：0 最近，1 最遠。房子在 0.2，山在 0.7。

接下來要畫山，而這個程式完全不看深度。像素的中心（圓點）在圖形的輪廓內，圖形就涵蓋這個像素。</translation>
        </message>
        <message>
            <source>Pixels are named (column, row), counting from 0 at the top left.</source>
            <translation>像素以 (欄, 列) 表示，從左上角由 0 起算。</translation>
        </message>
        <message>
            <source>Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?</source>
            <translation>兩者都涵蓋標示的像素，位置在第 5 欄、第 6 列。這次繪製之後，它是誰的顏色？</translation>
        </message>
        <message>
            <source>A pixel has room for one colour. Is there anything to stop a new one going in?</source>
            <translation>一個像素只放得下一個顏色。有什麼會阻止新顏色寫進去嗎？</translation>
        </message>
        <message>
            <source>The mountain's. It is farther away, but it came later, and nothing checked.</source>
            <translation>是山的顏色。山比較遠，但它比較晚畫，而且沒有任何檢查。</translation>
        </message>
        <message>
            <source>Painted over</source>
            <translation>被蓋掉了</translation>
        </message>
        <message>
            <source>The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.</source>
            <translation>山把房子蓋掉了。每個新顏色都會取代舊顏色，舊的就此消失。

歷程列出標示的像素上發生過的事：先是屋頂，然後是山。勝出的永遠是最後畫的。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history in the History tab.</source>
            <translation>點選其他像素，也能在「歷程」分頁查看它的歷程。</translation>
        </message>
        <message>
            <source>Choose the order</source>
            <translation>安排順序</translation>
        </message>
        <message>
            <source>If the last draw wins, you can choose the winner by choosing the order.

The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.</source>
            <translation>既然最後畫的勝出，安排順序就能決定誰勝出。

深度分別是：草原 0.5、房子 0.2、山 0.7、太陽 0.9。</translation>
        </message>
        <message>
            <source>Put the draws in an order that makes the picture right.</source>
            <translation>請排出能讓畫面正確的繪製順序。</translation>
        </message>
        <message>
            <source>Which shape must cover all the others? That one goes last.</source>
            <translation>哪個圖形必須蓋住其他所有圖形？它要排在最後。</translation>
        </message>
        <message>
            <source>Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house.</source>
            <translation>圖形重疊時，較遠的要先畫：太陽比山先畫，山和草原都比房子先畫。</translation>
        </message>
        <message>
            <source>Far to near</source>
            <translation>由遠到近</translation>
        </message>
        <message>
            <source>Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.</source>
            <translation>由遠畫到近的做法稱為[畫家演算法](term:painters-algorithm)。

這件事可以交給程式：取每個網格中心的深度，依這個數字排序，最遠的先畫。在這個場景，這招行得通。</translation>
        </message>
        <message>
            <source>The bar at the bottom shows the new order.</source>
            <translation>底部的橫條顯示了新的順序。</translation>
        </message>
        <message>
            <source>Before going on, ask whether one number can always say how far away a whole shape is.</source>
            <translation>往下之前先問學生：光靠一個數字，一定能表示整個圖形有多遠嗎？</translation>
        </message>
        <message>
            <source>A long road</source>
            <translation>長長的道路</translation>
        </message>
        <message>
            <source>A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.</source>
            <translation>換個場景：道路上有一輛廂型車。道路是一個長長的三角形，深度從底部的 0.1 到尖端的 1，中心在 0.4。廂型車在 0.5。</translation>
        </message>
        <message>
            <source>The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.</source>
            <translation>中心是三個頂點的平均，(0.1 + 0.1 + 1) / 3。很多人會回答「應該」出現的結果。</translation>
        </message>
        <message>
            <source>This picture is right. What happens if we sort by centres, farthest first?</source>
            <translation>這個畫面是對的。如果依中心排序，最遠的先畫，會怎麼樣？</translation>
        </message>
        <message>
            <source>Nothing changes.</source>
            <translation>沒有變化。</translation>
        </message>
        <message>
            <source>The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.</source>
            <translation>排序只看到 0.4 和 0.5。它認為廂型車比較遠，所以先畫車。</translation>
        </message>
        <message>
            <source>The road covers the van.</source>
            <translation>道路蓋住廂型車。</translation>
        </message>
        <message>
            <source>The van's 0.5 is farther than the road's 0.4, so the road is drawn last.</source>
            <translation>廂型車的 0.5 比道路的 0.4 遠，所以道路最後畫。</translation>
        </message>
        <message>
            <source>The van covers more of the road.</source>
            <translation>廂型車蓋住更多道路。</translation>
        </message>
        <message>
            <source>Order never changes which pixels a shape covers, only which shape wins them.</source>
            <translation>順序不會改變圖形涵蓋哪些像素，只會改變這些像素歸誰。</translation>
        </message>
        <message>
            <source>Which centre is farther, 0.4 or 0.5? That mesh is drawn first.</source>
            <translation>哪個中心比較遠，0.4 還是 0.5？那個網格會先畫。</translation>
        </message>
        <message>
            <source>The sort knows just one number for each mesh, so it takes the whole road to be nearer.</source>
            <translation>排序對每個網格只知道一個數字，所以認為整條道路都比較近。</translation>
        </message>
        <message>
            <source>One depth is not enough</source>
            <translation>一個深度不夠</translation>
        </message>
        <message>
            <source>The sort has put the road over the van, though the two never even touch.

The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.</source>
            <translation>排序讓道路蓋住了廂型車，儘管兩者根本沒有接觸。

側視圖顯示第 4 列的深度，越上面越近。道路在這裡是 0.66，遠在廂型車的 0.5 後面。它的中心 0.4 完全代表不了這一段。</translation>
        </message>
        <message>
            <source>Click lower rows and watch the road come nearer in the side view.</source>
            <translation>點選下方的幾列，看側視圖中的道路越來越近。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>The sort has put the road over the van.</source>
            <translation>排序讓道路蓋住了廂型車。</translation>
        </message>
        <message>
            <source>The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.</source>
            <translation>「編輯」分頁列出所有指令，可以拖曳。排序在**場景設定**裡，那裡把網格稱為「物體」。針對[不透明](term:opaque)物體的設定，只在有玻璃時才有影響。</translation>
        </message>
        <message>
            <source>Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.</source>
            <translation>由近到遠排序剛好能修好這個場景，卻會毀了前面的風景。替兩次繪製都開啟深度測試也可以。</translation>
        </message>
        <message>
            <source>Bring the whole van back.</source>
            <translation>讓整輛廂型車重新出現。</translation>
        </message>
        <message>
            <source>While the sort is on, it decides the order, whatever the list says.</source>
            <translation>只要排序開著，順序就由它決定，清單怎麼排都沒用。</translation>
        </message>
        <message>
            <source>Switch the sort off, and see that the road is drawn before the van.</source>
            <translation>關閉排序，並確認道路比廂型車先畫。</translation>
        </message>
        <message>
            <source>The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.</source>
            <translation>廂型車回來了。兩個圖形或許可以靠排順序解決，但遊戲裡有好幾千個，而且還會動。這就需要[深度測試](term:depth-test)，也就是下一個單元的主題。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

**With nothing to check depth, the last draw wins, however far away it is.**</source>
            <translation>排序把 A 變成了 B，遇到道路卻失敗了：整個圖形只用一個深度是不夠的。下一個單元會為每個像素記下深度，不需要排序。

**不檢查深度的話，不管多遠，都是最後畫的勝出**。</translation>
        </message>
        <message>
            <source>as written</source>
            <translation>原本的順序</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>排序後</translation>
        </message>
        <message>
            <source>A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.</source>
            <translation>表示東西離視點多遠的數字。通常 0 最近，1 最遠。</translation>
        </message>
        <message>
            <source>Mesh</source>
            <translation>網格</translation>
        </message>
        <message>
            <source>A shape, stored as a list of triangles (or sometimes lines or points).</source>
            <translation>以一串三角形（有時是線段或點）儲存的形狀。</translation>
        </message>
        <message>
            <source>Painter's algorithm</source>
            <translation>畫家演算法</translation>
        </message>
        <message>
            <source>Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.</source>
            <translation>將圖形依深度排序，最遠的先畫，讓較近的蓋在上面。</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太陽</translation>
        </message>
        <message>
            <source>mountain</source>
            <translation>山</translation>
        </message>
        <message>
            <source>meadow</source>
            <translation>草原</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>road</source>
            <translation>道路</translation>
        </message>
        <message>
            <source>van</source>
            <translation>廂型車</translation>
        </message>
    </context>
</TS>
