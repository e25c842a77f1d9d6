<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>floating-horizon</name>
        <message>
            <source>The floating horizon</source>
            <translation>浮动水平线</translation>
        </message>
        <message>
            <source>Hiding the lines of a graph with just two numbers for each column of pixels.</source>
            <translation>每列像素只用两个数，就能消除函数图像中的隐藏线。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>实体</translation>
        </message>
        <message>
            <source>This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

It is hard to read, because slices behind the peak show straight through it.</source>
            <translation>这是高度函数 y = f(x, z) 的图像，形如池塘里的涟漪。每条线是一个切片：z 固定不变，x 从左到右变化。

它很难看清，因为波峰后面的切片直接透了过来。</translation>
        </message>
        <message>
            <source>Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.</source>
            <translation>问学生：实心的涟漪会遮住哪些线？笔式绘图仪就有这个问题，而且它无法盖掉已画的线。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.</source>
            <translation>在别处，[深度测试](term:depth-test)都能替我们消隐，所以现在开启它。切片由近到远绘制，刚画到波峰的顶点。</translation>
        </message>
        <message>
            <source>The depth buffer shows the reason. It holds thin lines, with the clear value between them.</source>
            <translation>深度缓冲区说明了原因：里面只有细线，线与线之间都是清除值。</translation>
        </message>
        <message>
            <source>Will the lines behind the peak disappear?</source>
            <translation>波峰后面的线会消失吗？</translation>
        </message>
        <message>
            <source>Yes, they are farther away</source>
            <translation>会，因为它们更远</translation>
        </message>
        <message>
            <source>They are, but a line loses only at pixels where something nearer was drawn.</source>
            <translation>它们确实更远，但只有在画过更近物体的像素上，线才会落败。</translation>
        </message>
        <message>
            <source>No, they will still show</source>
            <translation>不会，它们仍然可见</translation>
        </message>
        <message>
            <source>A far line is rejected only at the pixels that it shares with a near one.</source>
            <translation>远处的线只在与近处的线共有的像素上被拒绝。</translation>
        </message>
        <message>
            <source>Only if they are drawn first</source>
            <translation>只有先画它们才会</translation>
        </message>
        <message>
            <source>In either order, the pixels between the near lines hold no depth to hide them.</source>
            <translation>无论哪种顺序，近处各条线之间的像素都没有能遮住它们的深度。</translation>
        </message>
        <message>
            <source>Which pixels does a line write its depth to?</source>
            <translation>一条线会把深度写入哪些像素？</translation>
        </message>
        <message>
            <source>There is no surface between the lines, so there is nothing to hide behind.</source>
            <translation>线与线之间没有表面，也就没有东西可以遮挡。</translation>
        </message>
        <message>
            <source>The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

The surface must fill the band between those two. So a later line shows only above or below that band.</source>
            <translation>[浮动水平线](term:floating-horizon)算法不使用深度。它由近到远绘制切片，并记录每一列已画过的最高点和最低点，即上水平线和下水平线。

曲面必定填满两者之间的带状区域。因此，后画的线只有在这一区域的上方或下方才可见。</translation>
        </message>
        <message>
            <source>The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.</source>
            <translation>最近的切片是白色，第二个是蓝色。让学生说出某几列中带状区域的两端。</translation>
        </message>
        <message>
            <source>The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

In column 2, the band so far runs from row 8 to row 10.</source>
            <translation>平直的白色切片和蓝色的山丘已经画完。现在最远的粉色切片沿第 5 行开始绘制。

在第 2 列，目前的带状区域是第 8 行到第 10 行。</translation>
        </message>
        <message>
            <source>What happens to the pink slice in column 2?</source>
            <translation>粉色切片在第 2 列会怎样？</translation>
        </message>
        <message>
            <source>Is row 5 inside the band, or outside it?</source>
            <translation>第 5 行在带状区域之内，还是之外？</translation>
        </message>
        <message>
            <source>It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.</source>
            <translation>它在带状区域的上方，所以可见。区域的上沿随之浮到第 5 行，算法由此得名。</translation>
        </message>
        <message>
            <source>Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.</source>
            <translation>现在来看整个粉色切片，它将贯穿第 5 行。在每一列，带状区域都从蓝色山丘向下延伸到第 10 行的白色切片，两端都包括在内。</translation>
        </message>
        <message>
            <source>Most of the rejected pixels are empty. That is what the depth test could not do.</source>
            <translation>被拒绝的像素大多是空的。这正是深度测试做不到的。</translation>
        </message>
        <message>
            <source>Pick every pixel where the pink slice is hidden.</source>
            <translation>选出粉色切片被遮住的所有像素。</translation>
        </message>
        <message>
            <source>Find where the hill crosses row 5, on each side.</source>
            <translation>找出山丘两侧与第 5 行相交的位置。</translation>
        </message>
        <message>
            <source>From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.</source>
            <translation>从一侧山坡到另一侧，第 5 行都在带状区域之内。在这一段，即使像素上什么都没画过，线也会被遮住。</translation>
        </message>
        <message>
            <source>Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.</source>
            <translation>这是开启水平线后的涟漪，但有问题：波峰的大部分被切掉了。</translation>
        </message>
        <message>
            <source>Press Play to watch the slices arrive, then select the draw in the Edit tab.</source>
            <translation>点击“播放”，观察切片依次出现，然后在“编辑”选项卡中选中这次绘制。</translation>
        </message>
        <message>
            <source>The method trusts the order completely. A real plotting program reverses its loop when the view turns.</source>
            <translation>这个算法完全依赖顺序。实际的绘图程序在视角转过去时，会把循环的方向反过来。</translation>
        </message>
        <message>
            <source>Make the near slices hide the far ones, and keep the peak upright.</source>
            <translation>让近处的切片遮住远处的切片，并保持波峰朝上。</translation>
        </message>
        <message>
            <source>The method takes whatever comes first to be nearest. Which slice comes first here?</source>
            <translation>算法认为先到的就是最近的。这里先到的是哪个切片？</translation>
        </message>
        <message>
            <source>The ripple has been turned round. Set its rotation about y to 0.</source>
            <translation>涟漪被转到了反方向。把它绕 y 轴的旋转角设为 0。</translation>
        </message>
        <message>
            <source>The slices now arrive from near to far, so the band holds only what really is in front.</source>
            <translation>现在切片由近到远到达，带状区域里只有真正位于前面的部分。</translation>
        </message>
        <message>
            <source>Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.</source>
            <translation>现在是一个正对着你的圆环，由近到远切成一个个圆。最近的圆已经画好。其余的圆有的更大，位于外侧；有的更小，靠近中间的孔。</translation>
        </message>
        <message>
            <source>The band assumes one unbroken stretch of surface in each column. A column through the hole has two.</source>
            <translation>带状区域假定每一列只有一段连续的曲面。而穿过孔的列有两段。</translation>
        </message>
        <message>
            <source>Which lines will the floating horizon wrongly hide?</source>
            <translation>浮动水平线会错误地隐藏哪些线？</translation>
        </message>
        <message>
            <source>The wider circles</source>
            <translation>较大的圆</translation>
        </message>
        <message>
            <source>They lie above and below the first circle, outside the band, so they show.</source>
            <translation>它们在第一个圆的上方和下方，位于带状区域之外，所以可见。</translation>
        </message>
        <message>
            <source>None, as the order is right</source>
            <translation>都不会，因为顺序是对的</translation>
        </message>
        <message>
            <source>The order is right, but look at what the band covers after just one circle.</source>
            <translation>顺序是对的，但请看看只画一个圆之后，带状区域就覆盖了哪里。</translation>
        </message>
        <message>
            <source>The narrower circles</source>
            <translation>较小的圆</translation>
        </message>
        <message>
            <source>They fall between the first circle's top and bottom.</source>
            <translation>它们落在第一个圆的顶部和底部之间。</translation>
        </message>
        <message>
            <source>In a middle column, where are the highest and the lowest line so far?</source>
            <translation>在中间的某一列，目前最高和最低的线各在哪里？</translation>
        </message>
        <message>
            <source>The band stretches right across the hole, as if the torus were a solid disc.</source>
            <translation>带状区域横跨整个孔，仿佛圆环是一个实心圆盘。</translation>
        </message>
        <message>
            <source>In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

**Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**</source>
            <translation>在 A 中，先用深色的圆环实体填充[深度缓冲区](term:depth-buffer)，再让各条线与它做测试。在 B 中，水平线算法丢掉了内侧。

**对高度函数的图像，每列两个数就够了；有孔的形体则需要更多，例如每个像素一个深度**。</translation>
        </message>
        <message>
            <source>On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.</source>
            <translation>在这块画布上，水平线只保存 960 个数，深度缓冲区则要保存 172,800 个。节省内存正是该算法当年的吸引力所在。</translation>
        </message>
        <message>
            <source>depth buffer</source>
            <translation>深度缓冲区</translation>
        </message>
        <message>
            <source>floating horizon</source>
            <translation>浮动水平线</translation>
        </message>
        <message>
            <source>Floating horizon</source>
            <translation>浮动水平线</translation>
        </message>
        <message>
            <source>A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.</source>
            <translation>对高度函数的图像消除隐藏线的一种方法。切片由近到远绘制，一个像素只有高于或低于所在列已有的全部内容时才可见。</translation>
        </message>
        <message>
            <source>ripple</source>
            <translation>涟漪</translation>
        </message>
        <message>
            <source>slices</source>
            <translation>切片</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圆环</translation>
        </message>
        <message>
            <source>body</source>
            <translation>实体</translation>
        </message>
    </context>
</TS>
