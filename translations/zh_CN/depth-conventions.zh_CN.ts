<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>depth-conventions</name>
        <message>
            <source>Depth conventions</source>
            <translation>深度约定</translation>
        </message>
        <message>
            <source>Three ways to number depth, and why the clear value and the function must agree.</source>
            <translation>表示深度的三种方式，以及清除值为什么必须与比较函数配套。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.</source>
            <translation>这个程序绘制三个图形，把[深度缓冲区](term:depth-buffer)清除为 1，使用的[比较函数](term:compare-function)是 less。听起来都对，画面却是空的。

看看测试卡上的传入[深度](term:depth)。并不是所有程序都用 0 到 1 表示深度。</translation>
        </message>
        <message>
            <source>This happens when code from two tutorials is joined. Each half is right on its own.</source>
            <translation>把两篇教程的代码拼在一起，就会出现这种情况。两部分单独看都是对的。</translation>
        </message>
        <message>
            <source>A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.</source>
            <translation>[深度约定](term:depth-convention)规定什么数表示近，什么数表示远。第一种你已经熟悉：0 最近，1 最远。

金色三角形的深度是 0.2，粉色横条是 0.5，蓝色三角形是 0.8。我们[清除](term:clear)为 1，较小的数胜出。</translation>
        </message>
        <message>
            <source>The view has no perspective, so here the stored depth is simply the distance divided by 1000.</source>
            <translation>这个视图没有透视，所以这里存储的深度就是距离除以 1000。</translation>
        </message>
        <message>
            <source>The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.</source>
            <translation>画面为空的那个程序用的是第二种约定：直接存储距离。三个图形的距离是 200、500 和 800 个单位。仍然是较小的胜出。</translation>
        </message>
        <message>
            <source>Which clear value lets all three be drawn?</source>
            <translation>用哪个清除值，三个图形才都能画出来？</translation>
        </message>
        <message>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <source>No distance is less than 0, so everything is rejected.</source>
            <translation>没有小于 0 的距离，所以全部被拒绝。</translation>
        </message>
        <message>
            <source>25000</source>
            <translation>25000</translation>
        </message>
        <message>
            <source>All three distances are less than 25000.</source>
            <translation>三个距离都小于 25000。</translation>
        </message>
        <message>
            <source>500</source>
            <translation>500</translation>
        </message>
        <message>
            <source>That acts like an invisible wall 500 away. Only gold is in front of it.</source>
            <translation>这相当于在距离 500 处立了一堵看不见的墙。只有金色在它前面。</translation>
        </message>
        <message>
            <source>The first thing drawn at a pixel has to beat the clear value.</source>
            <translation>一个像素上最先绘制的东西必须胜过清除值。</translation>
        </message>
        <message>
            <source>The clear value stands for &quot;nothing yet&quot;, so it must be farther than anything you draw.</source>
            <translation>清除值代表“还什么都没有”，所以必须比要绘制的一切都远。</translation>
        </message>
        <message>
            <source>Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.</source>
            <translation>清除为 25000 后，图像回来了。深度缓冲区中的每个数都变了，但大小顺序没变，而测试只关心顺序。

25000 并没有什么特别。任何比最远的图形更远的数都可以。不过这是对软件渲染器而言：图形 API 通常把深度限制在 0 到 1 之间。</translation>
        </message>
        <message>
            <source>A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

This program clears to −10000 and uses **greater**: is incoming &gt; stored?</source>
            <translation>第三种约定存储 z 坐标。视线沿 −z 方向，所以三个图形位于 −200、−500 和 −800。

这个程序清除为 −10000，并使用 **greater**：传入 &gt; 已存吗？</translation>
        </message>
        <message>
            <source>Draw a number line. Comparing negative numbers trips more people than the graphics does.</source>
            <translation>画一条数轴。在负数比较上出错的人，比在图形学上出错的还多。</translation>
        </message>
        <message>
            <source>At (4, 5), what happens to gold's [fragment](term:fragment)?</source>
            <translation>在 (4, 5) 处，金色的[片元](term:fragment)会怎样？</translation>
        </message>
        <message>
            <source>Of two negative numbers, the one closer to zero is greater.</source>
            <translation>两个负数中，更接近零的那个较大。</translation>
        </message>
        <message>
            <source>−200 is greater than −500, so gold passes. Here, greater means nearer.</source>
            <translation>−200 大于 −500，所以金色通过。在这里，越大就越近。</translation>
        </message>
        <message>
            <source>This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.</source>
            <translation>这个程序也存储负的 z 值，却沿用了 0 到 1 约定下的清除值和比较函数。结果最远的图形盖在最上面。</translation>
        </message>
        <message>
            <source>Select a command in the Edit tab to change it.</source>
            <translation>在“编辑”选项卡中选中一条命令即可修改。</translation>
        </message>
        <message>
            <source>Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.</source>
            <translation>只改函数，画面是空的；只把清除值改为 −10000，画面也是空的。让学生两种都试试。</translation>
        </message>
        <message>
            <source>Put the three shapes back in their proper places.</source>
            <translation>让三个图形恢复正确的前后关系。</translation>
        </message>
        <message>
            <source>Nearer is greater here, so every draw needs a function that lets greater win.</source>
            <translation>这里越近数越大，所以每次绘制都需要一个让较大者胜出的函数。</translation>
        </message>
        <message>
            <source>If everything vanishes, look at the clear. Its depth must be below −800.</source>
            <translation>如果全都消失了，请检查清除命令。它的深度必须小于 −800。</translation>
        </message>
        <message>
            <source>Greater wins, and the clear value keeps no shape out. The two only work as a pair.</source>
            <translation>较大者胜出，而清除值不会挡住任何图形。两者配套才有效。</translation>
        </message>
        <message>
            <source>A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

**Choose the function that lets nearer win, and clear to a value that loses to everything.**</source>
            <translation>A 和 B 都是软件渲染器。A 存储距离，清除为 25000。B 存储负的 z 值，清除为 −10000。两者历史中的数不同，图像却相同。

**选择让较近者胜出的函数，并清除为一个输给一切的值**。</translation>
        </message>
        <message>
            <source>stores distance</source>
            <translation>存储距离</translation>
        </message>
        <message>
            <source>stores negative z</source>
            <translation>存储负的 z</translation>
        </message>
        <message>
            <source>Depth convention</source>
            <translation>深度约定</translation>
        </message>
        <message>
            <source>A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.</source>
            <translation>程序对什么数表示近、什么数表示远所做的规定。清除值和比较函数都必须与它相配。</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>pink</source>
            <translation>粉色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝色</translation>
        </message>
    </context>
</TS>
