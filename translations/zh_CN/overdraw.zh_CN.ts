<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>overdraw</name>
        <message>
            <source>Overdraw</source>
            <translation>过度绘制</translation>
        </message>
        <message>
            <source>The same picture can cost twice the work. Order and a pre-pass cut the waste.</source>
            <translation>同一幅图像，工作量可能相差一倍。调整顺序和预渲染可以减少浪费。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度与开销</translation>
        </message>
        <message>
            <source>This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.</source>
            <translation>这幅图是由远到近绘制的。结果是对的，但为了填满 192 个像素，写入了 425 次颜色。

给像素着色之后又把它盖掉，称为[过度绘制](term:overdraw)。在游戏中，每个颜色都可能需要漫长的光照计算。</translation>
        </message>
        <message>
            <source>Nothing is wrong with this picture. The fault is in the bill.</source>
            <translation>这幅图没有任何错误。问题出在开销上。</translation>
        </message>
        <message>
            <source>The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).</source>
            <translation>顺序是天空（深度 0.9）、小山（0.7）、房子（0.5）、树篱（0.3）。四者都覆盖像素 (8, 10)。

一个像素上[片元](term:fragment)的个数，称为它的[深度复杂度](term:depth-complexity)。</translation>
        </message>
        <message>
            <source>After the answer, the overlay shows every pixel's depth complexity.</source>
            <translation>答完之后，叠加层会显示每个像素的深度复杂度。</translation>
        </message>
        <message>
            <source>How many times is a colour written to (8, 10)?</source>
            <translation>(8, 10) 的颜色被写入了几次？</translation>
        </message>
        <message>
            <source>A fragment writes if it is nearer than everything before it.</source>
            <translation>片元比它之前的所有片元都近，才会写入。</translation>
        </message>
        <message>
            <source>Each is nearer than the last, so all four pass. Three of those colours are never seen.</source>
            <translation>每个都比前一个近，所以四个全部通过。其中三种颜色永远不会被看到。</translation>
        </message>
        <message>
            <source>These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.</source>
            <translation>这些图形都是[不透明](term:opaque)的，深度也各不相同，所以无论顺序如何，[深度测试](term:depth-test)给出的图像都一样。但工作量不一样。</translation>
        </message>
        <message>
            <source>This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.</source>
            <translation>这是把画家算法倒过来。顺序不必精确，排错了也只是多花时间。</translation>
        </message>
        <message>
            <source>Put the draws in the order that writes the fewest colours.</source>
            <translation>调整各次绘制，排出颜色写入次数最少的顺序。</translation>
        </message>
        <message>
            <source>A rejected fragment writes nothing. What has to be there already for it to be rejected?</source>
            <translation>被拒绝的片元什么也不写。要让它被拒绝，那里必须先有什么？</translation>
        </message>
        <message>
            <source>From near to far, every hidden fragment arrives after the one that hides it.</source>
            <translation>由近到远绘制时，每个被遮住的片元都在遮住它的片元之后到达。</translation>
        </message>
        <message>
            <source>Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.</source>
            <translation>现在的顺序是树篱、房子、小山、天空。接受测试的仍是那 425 个片元，它们合起来覆盖全部 16 × 12 个像素。</translation>
        </message>
        <message>
            <source>Depth complexity belongs to the scene and the view. Overdraw also depends on the order.</source>
            <translation>深度复杂度取决于场景和视角。过度绘制还取决于顺序。</translation>
        </message>
        <message>
            <source>How many of the fragments pass?</source>
            <translation>有多少个片元通过？</translation>
        </message>
        <message>
            <source>At any one pixel, how many can pass if the nearest comes first?</source>
            <translation>在任一像素上，如果最近的先到，能有几个通过？</translation>
        </message>
        <message>
            <source>One for each pixel, which makes 192. The other 233 are rejected.</source>
            <translation>每个像素一个，共 192 个。其余 233 个被拒绝。</translation>
        </message>
        <message>
            <source>Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).</source>
            <translation>如果片元的颜色已经算好，拒绝它就省不了多少。所以显卡会尽可能先做测试，只给通过的片元着色。这称为[提前深度测试](term:early-z)（Early-Z）。</translation>
        </message>
        <message>
            <source>Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.</source>
            <translation>提前深度测试不得改变结果。可能丢弃片元的着色器会使深度无法提前写入，但不妨碍提前拒绝。</translation>
        </message>
        <message>
            <source>Back in the far-to-near order, how much shading does early z save?</source>
            <translation>回到由远到近的顺序，提前深度测试能省去多少着色？</translation>
        </message>
        <message>
            <source>All the hidden fragments</source>
            <translation>所有被遮住的片元</translation>
        </message>
        <message>
            <source>When the sky is tested, the hill is not there yet. The test cannot see the future.</source>
            <translation>测试天空时，小山还不存在。测试无法预知未来。</translation>
        </message>
        <message>
            <source>Only the hidden parts of the sky</source>
            <translation>只有天空被遮住的部分</translation>
        </message>
        <message>
            <source>The sky goes first, into a cleared buffer, so all of it passes.</source>
            <translation>天空最先画入刚清除的缓冲区，所以全部通过。</translation>
        </message>
        <message>
            <source>None</source>
            <translation>一点也省不了</translation>
        </message>
        <message>
            <source>Early z skips rejected fragments. How many does this order reject?</source>
            <translation>提前深度测试跳过的是被拒绝的片元。这个顺序会拒绝多少个？</translation>
        </message>
        <message>
            <source>Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.</source>
            <translation>由远到近时，425 个片元全部通过并着色。由近到远时，提前深度测试能跳过其中 233 个。</translation>
        </message>
        <message>
            <source>The side view shows two triangles that cross, so neither order is near to far.

A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.</source>
            <translation>侧视图显示两个三角形相交，所以哪种顺序都不是由近到远。

[深度预渲染](term:depth-pre-pass)把所有物体画两遍。这里显示的是第一遍，它关闭了颜色写入，所以无需着色。画完后画面仍是空的，但每个像素都存下了最近的深度。</translation>
        </message>
        <message>
            <source>The price is that every triangle is rasterized twice. It pays when shading is expensive.</source>
            <translation>代价是每个三角形都要光栅化两次。着色开销大时，这样做是划算的。</translation>
        </message>
        <message>
            <source>The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.</source>
            <translation>最后两次绘制是第二遍，颜色写入已开启。它本应只给第一遍中胜出的片元着色，结果却什么也没画出来。</translation>
        </message>
        <message>
            <source>Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.</source>
            <translation>在第一遍开启颜色写入，图像会回来，但过度绘制也随之回来，所以挑战不接受这种做法。</translation>
        </message>
        <message>
            <source>Bring the picture back, with no pixel coloured twice.</source>
            <translation>让图像重新出现，且没有像素被着色两次。</translation>
        </message>
        <message>
            <source>In the pixel's history, compare the winner's depth in the second pass with the stored one.</source>
            <translation>在像素的历史中，把胜者在第二遍中的深度与已存深度比较一下。</translation>
        </message>
        <message>
            <source>A depth is never less than itself. Change the compare function of the last two draws.</source>
            <translation>一个深度不可能小于它自己。请修改最后两次绘制的比较函数。</translation>
        </message>
        <message>
            <source>Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.</source>
            <translation>equal 或 less-equal 让可见的片元在遇到自己的深度时通过。被遮挡的片元仍然无法通过。</translation>
        </message>
        <message>
            <source>One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

**Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**</source>
            <translation>同一幅图像，A（由远到近）写入颜色 425 次，B（由近到远）写入 192 次。玻璃不能这样节省：它仍要最后绘制，并且由远到近。

**由近到远绘制不透明物体，让被遮住的片元在着色之前就被拒绝**。</translation>
        </message>
        <message>
            <source>far to near</source>
            <translation>由远到近</translation>
        </message>
        <message>
            <source>near to far</source>
            <translation>由近到远</translation>
        </message>
        <message>
            <source>Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.</source>
            <translation>在一帧中多次向同一个像素写入颜色。对不透明表面来说，除最后一次之外的写入都是浪费。</translation>
        </message>
        <message>
            <source>Depth complexity</source>
            <translation>深度复杂度</translation>
        </message>
        <message>
            <source>The number of fragments that land on a pixel, whether they pass or not.</source>
            <translation>落在一个像素上的片元个数，无论是否通过测试。</translation>
        </message>
        <message>
            <source>Early z</source>
            <translation>提前深度测试（Early-Z）</translation>
        </message>
        <message>
            <source>Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.</source>
            <translation>在计算片元的颜色之前进行深度测试，使被拒绝的片元无需着色。图像不会因此改变。</translation>
        </message>
        <message>
            <source>Depth pre-pass</source>
            <translation>深度预渲染</translation>
        </message>
        <message>
            <source>Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.</source>
            <translation>先把场景画一遍，只写深度，使第二遍只需给可见的片元着色。</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>hedge</source>
            <translation>树篱</translation>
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
