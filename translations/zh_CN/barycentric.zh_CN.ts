<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>barycentric</name>
        <message>
            <source>Three weights</source>
            <translation>三个权重</translation>
        </message>
        <message>
            <source>Three areas say how much of each corner is in a pixel, for its depth and its colour alike.</source>
            <translation>三块面积决定每个顶点在像素中占多少，深度和颜色都是如此。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度从何而来</translation>
        </message>
        <message>
            <source>Three colours in, thousands out</source>
            <translation>三种颜色，变出数千种</translation>
        </message>
        <message>
            <source>This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

One recipe makes both. It asks how much of each corner is in the pixel.</source>
            <translation>这个三角形的[顶点](term:vertex)被指定为一红、一绿、一蓝。可是每个[像素](term:pixel)都有自己的颜色，也有自己的[深度](term:depth)。

两者出自同一种算法：看每个顶点在这个像素中占多少。</translation>
        </message>
        <message>
            <source>Ask where the mixture is grey. It is at the middle, where each corner counts a third.</source>
            <translation>问学生哪里调配出来是灰色。是在正中，那里每个顶点各占三分之一。</translation>
        </message>
        <message>
            <source>Three areas</source>
            <translation>三块面积</translation>
        </message>
        <message>
            <source>Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.</source>
            <translation>把像素的中心与顶点 P、Q、R 相连，三角形就被分成了三块。

一个顶点的[权重](term:weight)，就是它**对面**那一块的面积占总面积的比例。总面积是 48，P 对面的面积是 24，所以 P 的权重是 0.5。</translation>
        </message>
        <message>
            <source>Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.</source>
            <translation>点击其他像素。越靠近某个顶点，它对面的面积就越大。</translation>
        </message>
        <message>
            <source>At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.</source>
            <translation>在顶点处，它的权重是 1；在它的对边上是 0。到了三角形之外，就会有权重变为负数。</translation>
        </message>
        <message>
            <source>A weight</source>
            <translation>求权重</translation>
        </message>
        <message>
            <source>At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.</source>
            <translation>在 (7, 5) 处，P 和 Q 对面的面积都是 12。整个三角形的面积仍是 48。</translation>
        </message>
        <message>
            <source>What is R's weight there?</source>
            <translation>在那里，R 的权重是多少？</translation>
        </message>
        <message>
            <source>The area opposite R is what the other two leave of the 48.</source>
            <translation>从 48 中减去另外两块，剩下的就是 R 对面的面积。</translation>
        </message>
        <message>
            <source>24 out of 48 is 0.5. The three weights always add up to 1.</source>
            <translation>48 份中占 24 份，即 0.5。三个权重之和总是 1。</translation>
        </message>
        <message>
            <source>The depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.</source>
            <translation>P 的深度是 0.1，Q 是 0.9，R 是 0.5。各自按权重计入。</translation>
        </message>
        <message>
            <source>This is the number that the card has been showing as “incoming” all along.</source>
            <translation>测试卡上一直标为“传入”的，就是这个数。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (9, 7) bring?</source>
            <translation>(9, 7) 处的[片元](term:fragment)带来的深度是多少？</translation>
        </message>
        <message>
            <source>Work out the three products, and add them.</source>
            <translation>算出三个乘积，再相加。</translation>
        </message>
        <message>
            <source>0.025 + 0.45 + 0.125 is 0.6.</source>
            <translation>0.025 + 0.45 + 0.125 等于 0.6。</translation>
        </message>
        <message>
            <source>The colour</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.</source>
            <translation>颜色也用同样的权重来调配：红与红，绿与绿，蓝与蓝。只有 R 含有蓝色。</translation>
        </message>
        <message>
            <source>How much blue does pixel (8, 5) get, from 0 to 1?</source>
            <translation>像素 (8, 5) 得到多少蓝色（0 到 1）？</translation>
        </message>
        <message>
            <source>R's blue is 1. How much does R count here?</source>
            <translation>R 的蓝色是 1。R 在这里占多少？</translation>
        </message>
        <message>
            <source>R's weight is 0.5, so the pixel gets half of R's blue.</source>
            <translation>R 的权重是 0.5，所以像素得到 R 的一半蓝色。</translation>
        </message>
        <message>
            <source>Dividing by w</source>
            <translation>除以 w</translation>
        </message>
        <message>
            <source>This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.</source>
            <translation>这块地板的顶点在屏幕上的位置与刚才相同，但它带有[透视](term:perspective)，远处的部分被压缩了。所以每个权重都要除以对应顶点的 [w](term:w)。再按比例缩放，使总和为 1，得到的就是[份额](term:share)。

R 的权重是 0.5，w = 9。P 和 Q 共占另外的 0.5，w = 3。</translation>
        </message>
        <message>
            <source>0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.</source>
            <translation>0.5 ÷ 9 比 0.5 ÷ 3，就是 1 比 3。在屏幕上向上走到一半，在地板上才走了四分之一。</translation>
        </message>
        <message>
            <source>What is R's share?</source>
            <translation>R 的份额是多少？</translation>
        </message>
        <message>
            <source>R is three times as far, so the other two together count three times as much as it does.</source>
            <translation>R 的距离是另外两个顶点的三倍，所以那两个合起来所占的是 R 的三倍。</translation>
        </message>
        <message>
            <source>One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.</source>
            <translation>四份中占一份，即 0.25。在屏幕上，这个像素位于通往 R 的一半处；在地板上，却只到四分之一处。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.</source>
            <translation>调配各顶点携带的值，称为插值。这个程序用的是*屏幕线性*插值。它直接使用权重，结果远处顶点的蓝色向下延伸得太多了。</translation>
        </message>
        <message>
            <source>Pick a row in the Edit tab to see its settings.</source>
            <translation>在“编辑”选项卡中选择一行，查看它的设置。</translation>
        </message>
        <message>
            <source>Put the colours where they belong.</source>
            <translation>让颜色回到应有的位置。</translation>
        </message>
        <message>
            <source>No pixel fails a test. The mixture itself is wrong.</source>
            <translation>没有哪个像素未通过测试。错的是颜色的调配本身。</translation>
        </message>
        <message>
            <source>Change the floor's interpolation, so that it allows for perspective.</source>
            <translation>修改地板的插值方式，把透视考虑进去。</translation>
        </message>
        <message>
            <source>The colours are now mixed by the shares.</source>
            <translation>现在颜色是按份额调配的了。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

**Three areas give three weights, and the weights mix whatever the corners carry.**</source>
            <translation>深度不需要份额，因为每个顶点的深度在变换到屏幕的途中已经除以 w 了。

**三块面积给出三个权重，顶点携带的任何量都按这些权重来调配**。</translation>
        </message>
        <message>
            <source>colours by weight</source>
            <translation>按权重调色</translation>
        </message>
        <message>
            <source>colours by share</source>
            <translation>按份额调色</translation>
        </message>
        <message>
            <source>Weight (barycentric)</source>
            <translation>权重（重心坐标）</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.</source>
            <translation>在屏幕上度量时，一个顶点在像素中占多少。它是该顶点对面那一块的面积占整个三角形的比例。</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>份额</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.</source>
            <translation>在表面本身上度量时，一个顶点在像素中占多少。它是该顶点的权重除以它的 w，再按比例缩放，使三者之和为 1。</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>旗子</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>地板</translation>
        </message>
    </context>
</TS>
