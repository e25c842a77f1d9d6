<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>draw-order</name>
        <message>
            <source>The last draw wins</source>
            <translation>后画者胜</translation>
        </message>
        <message>
            <source>Why a distant mountain can cover a house, and how far sorting gets you.</source>
            <translation>远山为什么会盖住房子，排序又能解决多少问题。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>What is wrong?</source>
            <translation>哪里不对？</translation>
        </message>
        <message>
            <source>A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

But the picture has two faults.</source>
            <translation>草地上有一座房子。房子后面很远处是一座山，更远处是太阳。

可是这幅图有两处错误。</translation>
        </message>
        <message>
            <source>Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.</source>
            <translation>请学生找出两处错误。每个图形的位置都对，错的只是遮挡关系。</translation>
        </message>
        <message>
            <source>Find a place where the wrong thing is in front.</source>
            <translation>找出一处前后关系出错的地方。</translation>
        </message>
        <message>
            <source>Look where two shapes overlap. Which of them is nearer?</source>
            <translation>看看两个图形重叠的地方。哪一个更近？</translation>
        </message>
        <message>
            <source>The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.</source>
            <translation>山盖住了房子的一部分，太阳又挂在山的前面。除非我们做出安排，否则计算机并不知道谁在前面。</translation>
        </message>
        <message>
            <source>Pixel by pixel</source>
            <translation>逐像素绘制</translation>
        </message>
        <message>
            <source>Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.</source>
            <translation>还是这个场景，只是[像素](term:pixel)少了很多，便于你观察它是怎样出错的。

每个图形是一个[网格](term:mesh)，即一组三角形。一次[绘制](term:draw)逐像素地画出一个网格。</translation>
        </message>
        <message>
            <source>Watch the house appear, or take single steps with **Pixel ›**.</source>
            <translation>观察房子如何出现，或者单步执行：点击**像素 ›**。</translation>
        </message>
        <message>
            <source>Depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>[Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.</source>
            <translation>[深度](term:depth)表示物体有多远：0 最近，1 最远。房子的深度是 0.2，山是 0.7。

接下来绘制山，而这个程序从不查看深度。像素的中心（圆点）在图形的轮廓之内，该像素就被图形覆盖。</translation>
        </message>
        <message>
            <source>Pixels are named (column, row), counting from 0 at the top left.</source>
            <translation>像素用（列，行）表示，从左上角起，从 0 开始计数。</translation>
        </message>
        <message>
            <source>Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?</source>
            <translation>两者都覆盖第 5 列、第 6 行那个标出的像素。这次绘制之后，该像素是谁的颜色？</translation>
        </message>
        <message>
            <source>A pixel has room for one colour. Is there anything to stop a new one going in?</source>
            <translation>一个像素只能存一种颜色。有什么能阻止新颜色写进去吗？</translation>
        </message>
        <message>
            <source>The mountain's. It is farther away, but it came later, and nothing checked.</source>
            <translation>是山的颜色。山更远，但它来得更晚，而且没有任何检查。</translation>
        </message>
        <message>
            <source>Painted over</source>
            <translation>被盖住了</translation>
        </message>
        <message>
            <source>The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.</source>
            <translation>山盖住了房子。每种新颜色都会取代旧颜色，旧颜色从此消失。

历史记录列出了标出的像素处发生的事：先是屋顶，然后是山。总是最后一次绘制胜出。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history in the History tab.</source>
            <translation>点击其他任一像素，可在“历史”选项卡中查看它的历史。</translation>
        </message>
        <message>
            <source>Choose the order</source>
            <translation>选择顺序</translation>
        </message>
        <message>
            <source>If the last draw wins, you can choose the winner by choosing the order.

The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.</source>
            <translation>既然最后一次绘制胜出，那么选择顺序就能选择胜者。

各自的深度是：草地 0.5，房子 0.2，山 0.7，太阳 0.9。</translation>
        </message>
        <message>
            <source>Put the draws in an order that makes the picture right.</source>
            <translation>调整绘制顺序，使图像正确。</translation>
        </message>
        <message>
            <source>Which shape must cover all the others? That one goes last.</source>
            <translation>哪个图形必须盖住其他所有图形？把它放在最后。</translation>
        </message>
        <message>
            <source>Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house.</source>
            <translation>图形重叠时，较远的必须先画：太阳先于山，山和草地都先于房子。</translation>
        </message>
        <message>
            <source>Far to near</source>
            <translation>由远到近</translation>
        </message>
        <message>
            <source>Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.</source>
            <translation>由远到近地绘制，称为[画家算法](term:painters-algorithm)。

程序可以替你完成：取每个网格中心的深度，按这个数给网格排序，最远的先画。对这个场景，这样做是可行的。</translation>
        </message>
        <message>
            <source>The bar at the bottom shows the new order.</source>
            <translation>底部的时间轴显示了新的顺序。</translation>
        </message>
        <message>
            <source>Before going on, ask whether one number can always say how far away a whole shape is.</source>
            <translation>继续之前先问学生：一个数总能说明整个图形有多远吗？</translation>
        </message>
        <message>
            <source>A long road</source>
            <translation>长长的公路</translation>
        </message>
        <message>
            <source>A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.</source>
            <translation>换一个场景：公路上有一辆货车。公路是一个狭长的三角形，深度从底边的 0.1 变到尖端的 1，中心为 0.4。货车的深度是 0.5。</translation>
        </message>
        <message>
            <source>The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.</source>
            <translation>中心是各顶点的平均值，即 (0.1 + 0.1 + 1) / 3。许多学生会按理应出现的结果作答。</translation>
        </message>
        <message>
            <source>This picture is right. What happens if we sort by centres, farthest first?</source>
            <translation>这幅图是正确的。如果按中心排序，最远的先画，会怎样？</translation>
        </message>
        <message>
            <source>Nothing changes.</source>
            <translation>没有任何变化。</translation>
        </message>
        <message>
            <source>The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.</source>
            <translation>排序只看到 0.4 和 0.5。它认为货车更远，于是先画货车。</translation>
        </message>
        <message>
            <source>The road covers the van.</source>
            <translation>公路盖住货车。</translation>
        </message>
        <message>
            <source>The van's 0.5 is farther than the road's 0.4, so the road is drawn last.</source>
            <translation>货车的 0.5 比公路的 0.4 远，所以公路最后绘制。</translation>
        </message>
        <message>
            <source>The van covers more of the road.</source>
            <translation>货车盖住更多的公路。</translation>
        </message>
        <message>
            <source>Order never changes which pixels a shape covers, only which shape wins them.</source>
            <translation>顺序不会改变图形覆盖哪些像素，只会改变这些像素归谁。</translation>
        </message>
        <message>
            <source>Which centre is farther, 0.4 or 0.5? That mesh is drawn first.</source>
            <translation>0.4 和 0.5，哪个中心更远？那个网格会先绘制。</translation>
        </message>
        <message>
            <source>The sort knows just one number for each mesh, so it takes the whole road to be nearer.</source>
            <translation>对每个网格，排序只知道一个数，所以它认为整条公路都更近。</translation>
        </message>
        <message>
            <source>One depth is not enough</source>
            <translation>一个深度不够</translation>
        </message>
        <message>
            <source>The sort has put the road over the van, though the two never even touch.

The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.</source>
            <translation>排序让公路盖住了货车，尽管两者根本没有接触。

侧视图显示第 4 行上的深度，越靠上越近。这里公路的深度是 0.66，远在货车的 0.5 之后。中心的 0.4 完全反映不了这一段的情况。</translation>
        </message>
        <message>
            <source>Click lower rows and watch the road come nearer in the side view.</source>
            <translation>点击更靠下的行，在侧视图中观察公路逐渐变近。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>The sort has put the road over the van.</source>
            <translation>排序让公路盖住了货车。</translation>
        </message>
        <message>
            <source>The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.</source>
            <translation>“编辑”选项卡列出了各条命令，可以拖动。排序在**场景设置**中，那里把网格称为“物体”。针对[不透明](term:opaque)物体的设置只在有玻璃时才起作用。</translation>
        </message>
        <message>
            <source>Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.</source>
            <translation>由近到远排序碰巧能修好这个场景，却会毁掉前面那幅风景。给两次绘制都开启深度测试也可行。</translation>
        </message>
        <message>
            <source>Bring the whole van back.</source>
            <translation>让整辆货车重新出现。</translation>
        </message>
        <message>
            <source>While the sort is on, it decides the order, whatever the list says.</source>
            <translation>只要排序开着，顺序就由它决定，与列表的写法无关。</translation>
        </message>
        <message>
            <source>Switch the sort off, and see that the road is drawn before the van.</source>
            <translation>关闭排序，并确保公路先于货车绘制。</translation>
        </message>
        <message>
            <source>The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.</source>
            <translation>货车回来了。两个图形也许可以靠排顺序解决，但游戏里有成千上万个图形，而且还在运动。这就需要[深度测试](term:depth-test)，也就是下一课的内容。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

**With nothing to check depth, the last draw wins, however far away it is.**</source>
            <translation>排序把 A 变成了 B，却在公路上失败了：整个图形只用一个深度是不够的。下一课将为每个像素保存一个深度，无需排序。

**如果不检查深度，那么无论多远，总是最后一次绘制胜出**。</translation>
        </message>
        <message>
            <source>as written</source>
            <translation>原顺序</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>排序后</translation>
        </message>
        <message>
            <source>A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.</source>
            <translation>表示物体离视点有多远的数。通常 0 最近，1 最远。</translation>
        </message>
        <message>
            <source>Mesh</source>
            <translation>网格</translation>
        </message>
        <message>
            <source>A shape, stored as a list of triangles (or sometimes lines or points).</source>
            <translation>以一组三角形（有时是线段或点）的形式存储的图形。</translation>
        </message>
        <message>
            <source>Painter's algorithm</source>
            <translation>画家算法</translation>
        </message>
        <message>
            <source>Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.</source>
            <translation>按深度给图形排序，先画最远的，让较近的图形盖在它上面。</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太阳</translation>
        </message>
        <message>
            <source>mountain</source>
            <translation>山</translation>
        </message>
        <message>
            <source>meadow</source>
            <translation>草地</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>road</source>
            <translation>公路</translation>
        </message>
        <message>
            <source>van</source>
            <translation>货车</translation>
        </message>
    </context>
</TS>
