<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>sorting-transparency</name>
        <message>
            <source>Sorting transparency</source>
            <translation>透明物体的排序</translation>
        </message>
        <message>
            <source>Glass behind glass needs an order of its own, and sometimes there is none.</source>
            <translation>玻璃后面还有玻璃时，它们之间也要讲顺序，而有时并不存在正确的顺序。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.</source>
            <translation>白色的柱子是[不透明](term:opaque)的：光无法穿过。它最先绘制，这没有错。随后是近处的琥珀色玻璃板和远处的蓝色玻璃三角形。

可是蓝色玻璃一遇到琥珀色玻璃就断了，它在那里未通过[深度测试](term:depth-test)。A 是应有效果，B 是实际结果。</translation>
        </message>
        <message>
            <source>This is the last lesson's fault again, with glass as the victim. &quot;Opaque first&quot; is only half of the cure.</source>
            <translation>这还是上一课的问题，只是受害者换成了玻璃。“不透明优先”只解决了一半。</translation>
        </message>
        <message>
            <source>Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

Amber has left a red of 0.5 here. The blue glass has a red of 0.</source>
            <translation>对玻璃关闭[深度写入](term:depth-write)，蓝色就能通过。它要进行[混合](term:blending)：自身颜色的一半，加上像素原有颜色的一半。

琥珀色在这里留下的红色分量是 0.5。蓝色玻璃的红色分量是 0。</translation>
        </message>
        <message>
            <source>Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.</source>
            <translation>问学生现在哪块玻璃看起来更近。像这里一样 alpha 相等时，最后混合的那块所占的比重更大。</translation>
        </message>
        <message>
            <source>How much red ends up in pixel (6, 6)?</source>
            <translation>像素 (6, 6) 最终的红色分量是多少？</translation>
        </message>
        <message>
            <source>Blue brings no red, and keeps half of what was there.</source>
            <translation>蓝色不带来红色分量，并保留原有颜色的一半。</translation>
        </message>
        <message>
            <source>It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.</source>
            <translation>结果是 0.25，但本应是 0.5。蓝色使琥珀色变暗了，仿佛蓝色在前面。</translation>
        </message>
        <message>
            <source>The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.</source>
            <translation>现在玻璃不写入深度，但仍要与[深度缓冲区](term:depth-buffer)做测试。

描出轮廓的蓝色三角形深度是 0.6。深度越小就越近。</translation>
        </message>
        <message>
            <source>Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.</source>
            <translation>学生常把这两个开关弄混。如果连测试也关闭，蓝色玻璃就会给它前面的柱子染上颜色。</translation>
        </message>
        <message>
            <source>Pick every pixel where blue will be rejected.</source>
            <translation>选出蓝色会被拒绝的所有像素。</translation>
        </message>
        <message>
            <source>Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?</source>
            <translation>看深度缓冲区，不要看颜色。轮廓之内，哪里小于 0.6？</translation>
        </message>
        <message>
            <source>Only the post wrote a depth, so only the post hides blue. That is why the test stays on.</source>
            <translation>只有柱子写入了深度，所以只有柱子会遮住蓝色。这就是测试要保持开启的原因。</translation>
        </message>
        <message>
            <source>The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.</source>
            <translation>琥珀色玻璃板的深度是 0.2，柱子是 0.4，蓝色三角形是 0.6。只有柱子写入深度。</translation>
        </message>
        <message>
            <source>Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.</source>
            <translation>有两种顺序可行。“蓝色、柱子、琥珀色”是单纯的由远到近；“柱子、蓝色、琥珀色”是引擎的做法，因为这样不必给不透明物体排序。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>调整各次绘制，排出能得到正确图像的顺序。</translation>
        </message>
        <message>
            <source>A pane can only tint what is already in the pixel.</source>
            <translation>玻璃只能给像素中已有的内容染色。</translation>
        </message>
        <message>
            <source>Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.</source>
            <translation>每块玻璃都必须在它后面的一切画完之后再画。通常的做法是先画不透明物体，再由远到近画玻璃。</translation>
        </message>
        <message>
            <source>Engines sort whole objects, by the distance to their centres. That is switched on here.

But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.</source>
            <translation>引擎按到物体中心的距离，给整个物体排序。这里已开启这种排序。

但这个玻璃环是一个[网格](term:mesh)，它较暗的远侧大多混合在了较亮的近侧之上。</translation>
        </message>
        <message>
            <source>The sort is under **Scene settings** in the Edit tab.</source>
            <translation>排序在“编辑”选项卡的**场景设置**中。</translation>
        </message>
        <message>
            <source>Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.</source>
            <translation>剔除背面能让玻璃环整洁一些，游戏常常就此将就，但这会丢掉真实玻璃能透出的远侧。</translation>
        </message>
        <message>
            <source>Make the ring match the picture marked *Should look like*.</source>
            <translation>让玻璃环与标有“应有效果”的图一致。</translation>
        </message>
        <message>
            <source>Sorting a list of one object changes nothing.</source>
            <translation>给只有一个物体的列表排序，不会有任何变化。</translation>
        </message>
        <message>
            <source>Sort something smaller than objects.</source>
            <translation>改用比物体更小的排序单位。</translation>
        </message>
        <message>
            <source>Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.</source>
            <translation>现在它的 2,304 个三角形由远到近绘制。只要玻璃环或视点移动，就要重新排序。</translation>
        </message>
        <message>
            <source>These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

Blue is drawn first, then amber.</source>
            <translation>这两个玻璃三角形相互贯穿。左边琥珀色更近，右边蓝色更近。

先画蓝色，再画琥珀色。</translation>
        </message>
        <message>
            <source>Have the class predict what swapping the two draws does before you turn the page.</source>
            <translation>翻页之前，让学生预测交换两次绘制会有什么结果。</translation>
        </message>
        <message>
            <source>Pick a pixel whose colour is wrong.</source>
            <translation>选出一个颜色错误的像素。</translation>
        </message>
        <message>
            <source>Amber is blended last everywhere. Where do the two overlap with amber behind?</source>
            <translation>琥珀色处处都是最后混合的。两者重叠的部分中，哪里是琥珀色在后面？</translation>
        </message>
        <message>
            <source>In the right half of the overlap blue is nearer, so it should have been blended last.</source>
            <translation>在重叠部分的右半边，蓝色更近，本应最后混合。</translation>
        </message>
        <message>
            <source>Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.</source>
            <translation>交换两次绘制，就换成左半边出错。以整个三角形为单位，任何顺序都解决不了。

不过这说明了为什么要关闭写入。顺序不对时，写入深度（A）会使远处的玻璃完全消失；不写入（B）则只是色调不对。</translation>
        </message>
        <message>
            <source>A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.</source>
            <translation>要真正解决，需沿交线切开三角形，或对每个像素的片元排序。</translation>
        </message>
        <message>
            <source>glass writes depth</source>
            <translation>玻璃写入深度</translation>
        </message>
        <message>
            <source>glass writes no depth</source>
            <translation>玻璃不写入深度</translation>
        </message>
        <message>
            <source>The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

**Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**</source>
            <translation>第一个场景修复前（A）和修复后（B）的样子。排序对大多数玻璃已经够用，但在不同颜色的玻璃相交处就不够了。

**先画不透明物体，再由远到近画玻璃；画玻璃时开启深度测试，关闭深度写入**。</translation>
        </message>
        <message>
            <source>before</source>
            <translation>之前</translation>
        </message>
        <message>
            <source>after</source>
            <translation>之后</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
        <message>
            <source>amber</source>
            <translation>琥珀色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝色</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>玻璃环</translation>
        </message>
    </context>
</TS>
