<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>coverage</name>
        <message>
            <source>Which pixels does a triangle cover?</source>
            <translation>三角形覆盖哪些像素？</translation>
        </message>
        <message>
            <source>Pixel centres, spans, and the rule that gives a shared edge exactly one owner.</source>
            <translation>像素中心、区段，以及让公共边只有一个归属的规则。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度从何而来</translation>
        </message>
        <message>
            <source>This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?</source>
            <translation>这是一个完整的细长三角形，画出来却成了零散的点。

它的轮廓穿过许多[像素](term:pixel)，这些像素却仍是暗的。可见，仅仅碰到像素是不够的。[光栅化器](term:rasterizer)是怎样选择的？</translation>
        </message>
        <message>
            <source>Distant wires and fences break up like this in games.</source>
            <translation>游戏中远处的电线和栅栏就会这样断开。</translation>
        </message>
        <message>
            <source>The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.</source>
            <translation>光栅化器在每个像素中只看一个点：[像素中心](term:pixel-centre)。像素 (x, y) 的中心是 (x + 0.5, y + 0.5)。

中心在三角形内，整个像素都算被覆盖；中心在三角形外，就完全不算。</translation>
        </message>
        <message>
            <source>Direct3D 9 puts centres at whole numbers instead. The idea is the same.</source>
            <translation>Direct3D 9 把中心放在整数坐标上，道理是一样的。</translation>
        </message>
        <message>
            <source>Pick every pixel that this triangle covers.</source>
            <translation>选出这个三角形覆盖的所有像素。</translation>
        </message>
        <message>
            <source>The dots mark the centres. Which dots are inside the outline?</source>
            <translation>圆点标出了中心。哪些圆点在轮廓之内？</translation>
        </message>
        <message>
            <source>Only the centres count. The thin triangle broke up because it slipped between most of them.</source>
            <translation>只有中心才算数。那个细长三角形之所以断开，是因为它从大多数中心之间穿了过去。</translation>
        </message>
        <message>
            <source>A bigger triangle starts to fill, row by row from the top.

In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.</source>
            <translation>一个较大的三角形开始从上到下逐行填充。

每一行中被覆盖的像素连成不间断的一段，称为[区段](term:span)。光栅化器求出各边与该行中心连线的交点，并为交点之间的每个中心生成一个[片元](term:fragment)。</translation>
        </message>
        <message>
            <source>It stops after row 3, since the next page asks about row 4.</source>
            <translation>画完第 3 行就停下，因为下一页要问第 4 行。</translation>
        </message>
        <message>
            <source>Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.</source>
            <translation>第 3 行已经画完。第 4 行的中心都在直线 y = 4.5 上，三角形的边与这条直线交于 x = 4.9 和 x = 11.3。</translation>
        </message>
        <message>
            <source>Which pixels are in row 4's span?</source>
            <translation>第 4 行的区段包含哪些像素？</translation>
        </message>
        <message>
            <source>Columns 4 to 11</source>
            <translation>第 4 列到第 11 列</translation>
        </message>
        <message>
            <source>The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.</source>
            <translation>三角形碰到了第 4 列和第 11 列，但它们的中心 4.5 和 11.5 在三角形之外。</translation>
        </message>
        <message>
            <source>Columns 5 to 10</source>
            <translation>第 5 列到第 10 列</translation>
        </message>
        <message>
            <source>Their centres run from 5.5 to 10.5, all between the two edges.</source>
            <translation>它们的中心从 5.5 到 10.5，都在两条边之间。</translation>
        </message>
        <message>
            <source>Columns 5 to 11</source>
            <translation>第 5 列到第 11 列</translation>
        </message>
        <message>
            <source>Column 11's centre is at 11.5, just past the right edge.</source>
            <translation>第 11 列的中心在 11.5，刚好越过右边。</translation>
        </message>
        <message>
            <source>Column x has its centre at x + 0.5. Which centres lie between the two crossings?</source>
            <translation>第 x 列的中心在 x + 0.5。哪些中心位于两个交点之间？</translation>
        </message>
        <message>
            <source>A span runs from the first centre inside the triangle to the last.</source>
            <translation>区段从三角形内的第一个中心开始，到最后一个中心为止。</translation>
        </message>
        <message>
            <source>These two triangles make a square, and their shared edge runs exactly through five centres.

If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.</source>
            <translation>这两个三角形拼成一个正方形，公共边恰好穿过五个中心。

如果两者都取这些像素，就会画两次；如果都不取，就会出现裂缝。这由[左上规则](term:top-left-rule)来决定：中心落在边上时，只有该边是左边或水平的顶边，才算被覆盖。</translation>
        </message>
        <message>
            <source>This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.</source>
            <translation>这是 Direct3D 的规则。OpenGL 和 Vulkan 也保证归属唯一，但没有规定归谁。</translation>
        </message>
        <message>
            <source>Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.</source>
            <translation>描出轮廓的金色是正方形的右上半，蓝色将是左下半。落在边上的中心，归以这条边为自己左边的那个三角形。</translation>
        </message>
        <message>
            <source>Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.</source>
            <translation>回答蓝色的学生，通常想的是后画者胜。其实蓝色在这里根本不生成片元。</translation>
        </message>
        <message>
            <source>The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?</source>
            <translation>(7, 5) 的中心在对角线上。这个像素归哪个三角形？</translation>
        </message>
        <message>
            <source>Stand inside each triangle. For which one is the diagonal on the left?</source>
            <translation>设想分别站在两个三角形内部。对哪一个来说，对角线在左侧？</translation>
        </message>
        <message>
            <source>The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.</source>
            <translation>对角线是金色的左边、蓝色的右边。五个像素都归金色，于是金色有 15 个，蓝色有 10 个。</translation>
        </message>
        <message>
            <source>Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.</source>
            <translation>有人担心出现裂缝，移动了蓝色三角形的两个顶点。两个三角形都是半透明的，所以画了两次的像素显出一条接缝。</translation>
        </message>
        <message>
            <source>Drag blue's corners in the picture.</source>
            <translation>在画面中拖动蓝色的顶点。</translation>
        </message>
        <message>
            <source>Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.</source>
            <translation>相邻的三角形必须使用完全相同的顶点。哪怕极小的差别也可能造成裂缝。</translation>
        </message>
        <message>
            <source>Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.</source>
            <translation>移动蓝色的顶点，让两个三角形填满 5×5 的正方形，且没有像素被画两次。</translation>
        </message>
        <message>
            <source>There is no need to overlap. The rule already prevents cracks.</source>
            <translation>不需要重叠。规则本身就能防止裂缝。</translation>
        </message>
        <message>
            <source>Move the two stray blue corners onto the ends of gold's diagonal.</source>
            <translation>把蓝色那两个偏离的顶点移到金色对角线的两端。</translation>
        </message>
        <message>
            <source>Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.</source>
            <translation>现在正方形内的每个中心都恰好属于一个三角形。让相邻三角形使用完全相同的顶点，就能保证这一点。</translation>
        </message>
        <message>
            <source>The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

**A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**</source>
            <translation>正方形有 25 个像素，生成 25 个片元。由成千上万个三角形组成的模型，也是这样拼合的。

**三角形覆盖中心落在它内部的像素，公共边有且只有一个归属**。</translation>
        </message>
        <message>
            <source>Pixel centre</source>
            <translation>像素中心</translation>
        </message>
        <message>
            <source>The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.</source>
            <translation>像素 (x, y) 正中的点 (x + 0.5, y + 0.5)。是否覆盖以及深度，都在这一点上计算。</translation>
        </message>
        <message>
            <source>Span</source>
            <translation>区段</translation>
        </message>
        <message>
            <source>The unbroken run of pixels that a triangle covers in one row.</source>
            <translation>三角形在一行中覆盖的一段连续像素。</translation>
        </message>
        <message>
            <source>Top-left rule</source>
            <translation>左上规则</translation>
        </message>
        <message>
            <source>A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.</source>
            <translation>像素中心恰好落在三角形的边上时，只有该边是左边或水平的顶边，才算被覆盖。</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>needle</source>
            <translation>细针</translation>
        </message>
        <message>
            <source>chip</source>
            <translation>碎片</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝色</translation>
        </message>
    </context>
</TS>
