<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>intersecting-polygons</name>
        <message>
            <source>Intersecting polygons</source>
            <translation>相交的多边形</translation>
        </message>
        <message>
            <source>Two triangles pass through each other. No order is right, but a test at each pixel is.</source>
            <translation>两个三角形相互贯穿。任何顺序都不对，逐像素测试才对。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>Crossing triangles</source>
            <translation>相交的三角形</translation>
        </message>
        <message>
            <source>A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.</source>
            <translation>多边形是由直边围成的平面图形。这两个三角形相互贯穿，像两张插在一起的卡片。它们都是宽的一端近，尖端远。

[深度测试](term:depth-test)已关闭，蓝色最后绘制，所以整个重叠部分都归蓝色。请对照标有“应有效果”的图。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round the triangles.</source>
            <translation>在“场景”选项卡中拖动，可以绕着三角形观察。</translation>
        </message>
        <message>
            <source>Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.</source>
            <translation>把双手十指交叉，问学生哪只手在前面。“场景”选项卡从外部显示这两个三角形。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>另一种顺序</translation>
        </message>
        <message>
            <source>Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.</source>
            <translation>现在换用更大的像素，并让金色最后绘制。金色左近右远，蓝色正相反，两者在中间相交。</translation>
        </message>
        <message>
            <source>Take a vote first on whether the swap has mended it. The fault has only changed sides.</source>
            <translation>先让学生表决：交换顺序是否解决了问题？其实错误只是换到了另一侧。</translation>
        </message>
        <message>
            <source>Pick a [pixel](term:pixel) that has the wrong colour now.</source>
            <translation>选出一个现在颜色错误的[像素](term:pixel)。</translation>
        </message>
        <message>
            <source>Look where the two overlap. On which side is gold the farther one?</source>
            <translation>看两者重叠的地方。金色在哪一侧更远？</translation>
        </message>
        <message>
            <source>Right of the middle, blue is nearer, but gold has painted over it.</source>
            <translation>中线右侧蓝色更近，却被金色盖住了。</translation>
        </message>
        <message>
            <source>Seen from the side</source>
            <translation>从侧面看</translation>
        </message>
        <message>
            <source>The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.</source>
            <translation>侧视图显示第 5 行上的[深度](term:depth)，越靠上越近。两个三角形构成一个 X。两者相交的那条线称为交线。

到第 7 列为止金色更近，从第 8 列起蓝色更近。一种顺序只能为整个重叠部分选出一个胜者，所以 A（蓝色最后）和 B（金色最后）都不对。必须逐像素决定。</translation>
        </message>
        <message>
            <source>Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.</source>
            <translation>用手指描出 X 的上沿。这就是眼睛看到的部分，也是深度缓冲区将要保存的内容。</translation>
        </message>
        <message>
            <source>blue last</source>
            <translation>蓝色最后画</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>金色最后画</translation>
        </message>
        <message>
            <source>A slope of depths</source>
            <translation>深度的斜坡</translation>
        </message>
        <message>
            <source>Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.</source>
            <translation>开启测试，从头再来。先画金色，它在覆盖的每个像素上各有一个[片元](term:fragment)，全都胜过清除值 1。

[深度缓冲区](term:depth-buffer)逐渐填充。三角形是倾斜的，所以每个片元各有自己的深度：第 1 列是 0.24，每向右一步增加 0.04。</translation>
        </message>
        <message>
            <source>Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.</source>
            <translation>和学生一起读出一行。缓冲区记录了斜率，而按中心排序丢掉了这一信息。</translation>
        </message>
        <message>
            <source>Along row 5</source>
            <translation>沿着第 5 行</translation>
        </message>
        <message>
            <source>Now blue is being drawn, and has reached row 5. We will follow it from left to right.

A fragment passes if its depth is less than or equal to the stored one.</source>
            <translation>现在正在绘制蓝色，已经画到第 5 行。我们从左到右跟着看。

片元的深度小于或等于已存深度，就能通过。</translation>
        </message>
        <message>
            <source>After you answer, press **Pixel ›** once, and see the gap narrow.</source>
            <translation>回答后，点击一次**像素 ›**，可以看到差距在缩小。</translation>
        </message>
        <message>
            <source>Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.</source>
            <translation>让学生读出测试卡上的两个数。答完后点击一次“像素 ›”来到第 7 列，那里 0.52 仍然输给 0.48。</translation>
        </message>
        <message>
            <source>At (6, 5), what happens to blue's fragment?</source>
            <translation>在 (6, 5) 处，蓝色的片元会怎样？</translation>
        </message>
        <message>
            <source>The card shows both depths. Smaller is nearer.</source>
            <translation>测试卡上有这两个深度。深度越小就越近。</translation>
        </message>
        <message>
            <source>Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.</source>
            <translation>蓝色的 0.56 在金色的 0.44 后面，所以像素仍是金色。</translation>
        </message>
        <message>
            <source>The next pixel</source>
            <translation>下一个像素</translation>
        </message>
        <message>
            <source>At (7, 5) blue lost again, but only just: 0.52 against 0.48.

With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.</source>
            <translation>在 (7, 5) 处蓝色又输了，但只差一点：0.52 对 0.48。

每向右一步，蓝色近 0.04，金色远 0.04。现在来看下一个像素。</translation>
        </message>
        <message>
            <source>This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.</source>
            <translation>这是本课的关键时刻。之后用“像素 ›”单步走到行末，每一步都让学生先说出结果。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 5) hold after blue's fragment is tested?</source>
            <translation>蓝色的片元测试完后，像素 (8, 5) 的深度是多少？</translation>
        </message>
        <message>
            <source>The card shows both depths. The nearer one stays.</source>
            <translation>测试卡上有这两个深度。较近的会留下。</translation>
        </message>
        <message>
            <source>Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.</source>
            <translation>蓝色的 0.48 胜过金色的 0.52，所以蓝色写入颜色和深度。同一个三角形，输了一个像素，却赢了下一个。</translation>
        </message>
        <message>
            <source>A whole row</source>
            <translation>一整行</translation>
        </message>
        <message>
            <source>Now do the next row yourself. We have gone back to just before blue is drawn.

In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.</source>
            <translation>下一行由你来做。我们已退回到绘制蓝色之前。

在第 6 行的第 5 到第 10 列，蓝色的传入深度依次是 0.6、0.56、0.52、0.48、0.44 和 0.4。</translation>
        </message>
        <message>
            <source>Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.</source>
            <translation>问学生：是哪一步求出了三角形的交线？哪一步都没有，交线是比较的自然结果。</translation>
        </message>
        <message>
            <source>Fill in the depths that these pixels hold after blue is drawn.</source>
            <translation>请填写蓝色画完后这些像素的深度。</translation>
        </message>
        <message>
            <source>Compare each with gold's stored depth, and keep the smaller.</source>
            <translation>逐个与金色的已存深度比较，留下较小的。</translation>
        </message>
        <message>
            <source>Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.</source>
            <translation>左边三个仍归金色，右边三个归蓝色。没有哪一步求过交线，交线却恰好出现在正确的位置。</translation>
        </message>
        <message>
            <source>A cycle</source>
            <translation>循环遮挡</translation>
        </message>
        <message>
            <source>These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.</source>
            <translation>这三个三角形完全不相互贯穿。底部的米色在左边压着青色，青色在顶部压着珊瑚色，珊瑚色又在右边压着米色。</translation>
        </message>
        <message>
            <source>Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.</source>
            <translation>桌上的三支铅笔也能摆成这样的环。让学生提出各种顺序，并找出每种顺序下出错的那个角。</translation>
        </message>
        <message>
            <source>With the test off, which must be drawn first to get this picture?</source>
            <translation>关闭测试时，要得到这幅图，必须先画哪一个？</translation>
        </message>
        <message>
            <source>Cream</source>
            <translation>米色</translation>
        </message>
        <message>
            <source>Then teal would paint over it on the left, where cream is nearer.</source>
            <translation>那么青色会在左边盖住它，而那里是米色更近。</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>青色</translation>
        </message>
        <message>
            <source>Then coral would paint over it at the top, where teal is nearer.</source>
            <translation>那么珊瑚色会在顶部盖住它，而那里是青色更近。</translation>
        </message>
        <message>
            <source>Coral</source>
            <translation>珊瑚色</translation>
        </message>
        <message>
            <source>Then cream would paint over it on the right, where coral is nearer.</source>
            <translation>那么米色会在右边盖住它，而那里是珊瑚色更近。</translation>
        </message>
        <message>
            <source>None will do</source>
            <translation>哪个都不行</translation>
        </message>
        <message>
            <source>Each lies over one of the others, so none can go first.</source>
            <translation>每一个都压着另一个，所以谁都不能先画。</translation>
        </message>
        <message>
            <source>The first one drawn ends up under both of the others.</source>
            <translation>最先画的那个，最终会被压在另外两个下面。</translation>
        </message>
        <message>
            <source>The three form a cycle, so all six orders are wrong somewhere.</source>
            <translation>三者构成循环遮挡，所以六种顺序都有出错的地方。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>Here are the three with the test off.</source>
            <translation>这是关闭测试时的三个三角形。</translation>
        </message>
        <message>
            <source>Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.</source>
            <translation>在“编辑”选项卡中试几种顺序，观察错误从一个角移到另一个角。然后修好它。</translation>
        </message>
        <message>
            <source>A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.</source>
            <translation>关闭测试的绘制也不写入深度，所以只给一次绘制开启测试，不会有任何变化。</translation>
        </message>
        <message>
            <source>Make all three corners right at once.</source>
            <translation>让三个角同时正确。</translation>
        </message>
        <message>
            <source>No order works, so no sort can find one.</source>
            <translation>任何顺序都不行，所以排序也找不到可行的顺序。</translation>
        </message>
        <message>
            <source>Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.</source>
            <translation>给每次绘制都开启深度测试。关闭时，绘制既不检查深度，也不存入深度。</translation>
        </message>
        <message>
            <source>Each pixel now finds its own nearest triangle, so the cycle does not matter.</source>
            <translation>现在每个像素各自找出最近的三角形，循环遮挡就无关紧要了。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

**&quot;Which is in front?&quot; may have no answer for whole shapes, so the z-buffer asks it at every pixel.**</source>
            <translation>还是那两个相交的三角形，测试已开启：A 先画蓝色，B 先画金色。两者都正确。

**对整个图形而言，“谁在前面”可能没有答案，所以 Z 缓冲算法在每个像素上都问一遍**。</translation>
        </message>
        <message>
            <source>Click either side of the seam to compare the histories.</source>
            <translation>点击交线的两侧，比较它们的历史。</translation>
        </message>
        <message>
            <source>Click a pixel on each side of the seam, and read its history.</source>
            <translation>在交线两侧各点击一个像素，读一读它的历史。</translation>
        </message>
        <message>
            <source>blue first</source>
            <translation>蓝色先画</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>金色先画</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝色</translation>
        </message>
        <message>
            <source>cream</source>
            <translation>米色</translation>
        </message>
        <message>
            <source>coral</source>
            <translation>珊瑚色</translation>
        </message>
        <message>
            <source>teal</source>
            <translation>青色</translation>
        </message>
    </context>
</TS>
