<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>interpolation</name>
        <message>
            <source>From corners to pixels</source>
            <translation>从顶点到像素</translation>
        </message>
        <message>
            <source>How three corner depths give a depth for every pixel, and the trap that perspective sets.</source>
            <translation>三个顶点的深度如何给出每个像素的深度，以及透视设下的陷阱。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度从何而来</translation>
        </message>
        <message>
            <source>This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.</source>
            <translation>这个三角形只给定了三个[深度](term:depth)，每个[顶点](term:vertex)一个：左上是 0.1，右上是 0.7，底部是 0.3。

然而每个[像素](term:pixel)都有自己的深度。求出这些中间值的过程称为[插值](term:interpolation)。颜色也是这样得到的。</translation>
        </message>
        <message>
            <source>Ask for a pattern along a row of the depth buffer, then down a column.</source>
            <translation>请学生先沿深度缓冲区的一行找规律，再沿一列找规律。</translation>
        </message>
        <message>
            <source>A triangle is flat, so its depth changes by the same amount with every step along a row.

The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.</source>
            <translation>三角形是平的，所以沿着一行每走一步，深度的变化量都相同。

顶边的深度从像素 (2, 1) 处的 0.1 开始，向右十二步变为 0.7。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (8, 1) bring?</source>
            <translation>(8, 1) 处的[片元](term:fragment)深度是多少？</translation>
        </message>
        <message>
            <source>Six steps out of twelve is half way.</source>
            <translation>十二步中走了六步，正好是一半。</translation>
        </message>
        <message>
            <source>Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.</source>
            <translation>0.1 与 0.7 的正中间是 0.4。每步增加 0.05。</translation>
        </message>
        <message>
            <source>The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

Pixel (2, 1), at the top left corner, gets 0.1.</source>
            <translation>沿着列也是如此。在这个三角形中，向右一步增加 0.05，向下一步增加 0.02。

左上角的像素 (2, 1) 深度是 0.1。</translation>
        </message>
        <message>
            <source>Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.</source>
            <translation>两个斜率和一个初值就能描述整个平面，所以求下一个像素只需一次加法。</translation>
        </message>
        <message>
            <source>Fill in the depths of the marked pixels.</source>
            <translation>请填写标出的像素的深度。</translation>
        </message>
        <message>
            <source>The first is one step down from the corner. Work along its row, then go down again.</source>
            <translation>第一个像素在顶点下方一步处。先沿这一行算，再向下一行。</translation>
        </message>
        <message>
            <source>One addition takes you from any pixel to the next, which makes depth very cheap to find.</source>
            <translation>从任一像素到下一个像素只需一次加法，所以求深度的开销很小。</translation>
        </message>
        <message>
            <source>Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.</source>
            <translation>现在加上[透视](term:perspective)：远处的物体显得更小。蓝墙的距离从左端的 1 变到右端的 9。

这个软件渲染器存储距离，并和我们刚才一样，让它在屏幕上均匀递增。金色的柱子立在墙后，却显示在了墙前。</translation>
        </message>
        <message>
            <source>The Scene tab shows from outside that the post is behind the wall.</source>
            <translation>“场景”选项卡从外部显示出柱子在墙的后面。</translation>
        </message>
        <message>
            <source>Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.</source>
            <translation>像素 (7, 5) 在屏幕上位于墙的正中间，所以程序取 1 和 9 的中点，算出距离为 5。柱子的距离是 3，胜过了它。</translation>
        </message>
        <message>
            <source>Think of a row of evenly spaced lamp posts. The far ones crowd together.</source>
            <translation>想想一排等间距的路灯，越远就挤得越紧。</translation>
        </message>
        <message>
            <source>How far away is the wall really, at that pixel?</source>
            <translation>在这个像素处，墙的实际距离是多少？</translation>
        </message>
        <message>
            <source>Exactly 5</source>
            <translation>正好是 5</translation>
        </message>
        <message>
            <source>That is the middle of the wall itself, which appears far over to the right.</source>
            <translation>那是墙本身的中点，它在画面上要靠右得多。</translation>
        </message>
        <message>
            <source>More than 5</source>
            <translation>大于 5</translation>
        </message>
        <message>
            <source>That would need the far half of the wall to look bigger than the near half.</source>
            <translation>这就要求墙较远的一半看起来比较近的一半还大。</translation>
        </message>
        <message>
            <source>Less than 5</source>
            <translation>小于 5</translation>
        </message>
        <message>
            <source>The near part looks big, so half of the picture shows only a short stretch of wall.</source>
            <translation>近处显得大，所以半幅画面只显示了墙的一小段。</translation>
        </message>
        <message>
            <source>Which takes up more of the picture, the near half of the wall or the far half?</source>
            <translation>墙较近的一半和较远的一半，哪个在画面中占得更多？</translation>
        </message>
        <message>
            <source>It is only 1.8 away. Equal steps on screen are not equal steps along the wall.</source>
            <translation>距离只有 1.8。屏幕上的等间距，并不是墙上的等间距。</translation>
        </message>
        <message>
            <source>It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.</source>
            <translation>在屏幕上均匀变化的是 **1 / 距离**。它从 1 变到 1/9，所以中点处是 5/9。再取倒数，距离就是 9/5 = 1.8。

这里的墙就是这样画的。沿第 5 行读一读：距离起初增长缓慢，后来急剧增大。</translation>
        </message>
        <message>
            <source>(1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.</source>
            <translation>(1 + 1/9) / 2 = 5/9。这称为透视校正插值，颜色也需要这样处理。</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>又是那个出错的场景。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>在“编辑”选项卡中逐个选中绘制，查看它们的设置。</translation>
        </message>
        <message>
            <source>Drawing the post first does not help, since the wall's false distances still lose to it.</source>
            <translation>先画柱子没有用，墙的错误距离仍会输给它。</translation>
        </message>
        <message>
            <source>Put the post behind the wall.</source>
            <translation>让柱子回到墙的后面。</translation>
        </message>
        <message>
            <source>The test is doing its job. It is being given the wrong distances for the wall.</source>
            <translation>测试本身没有问题，是它得到的墙的距离不对。</translation>
        </message>
        <message>
            <source>Change the wall's interpolation, so that it allows for perspective.</source>
            <translation>修改墙的插值方式，把透视考虑进去。</translation>
        </message>
        <message>
            <source>The wall's depths are now true, so it wins the test against the post behind it.</source>
            <translation>现在墙的深度正确了，所以它在测试中胜过了墙后的柱子。</translation>
        </message>
        <message>
            <source>The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

**Under perspective, distance does not change evenly across the screen, but 1 / distance does.**</source>
            <translation>这里显示的是图形 API 存储的 0 到 1 深度，它由 1 / 距离构造而来。沿着一行，它又是等量递增的，所以简单的加法就能算对。

**在透视下，距离在屏幕上不是均匀变化的，而 1 / 距离是**。</translation>
        </message>
        <message>
            <source>The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.</source>
            <translation>代价是 0 到 1 的范围大部分都用在了视点附近。深度冲突一课会讨论这个问题。</translation>
        </message>
        <message>
            <source>Interpolation</source>
            <translation>插值</translation>
        </message>
        <message>
            <source>Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.</source>
            <translation>根据三角形各顶点的值，求出三角形内部的值，例如深度或颜色。</translation>
        </message>
        <message>
            <source>Perspective</source>
            <translation>透视</translation>
        </message>
        <message>
            <source>The way things look smaller the farther away they are. Sizes on screen are divided by distance.</source>
            <translation>物体越远显得越小的现象。屏幕上的尺寸要除以距离。</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜面</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
    </context>
</TS>
