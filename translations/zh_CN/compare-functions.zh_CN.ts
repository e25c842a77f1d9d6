<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>compare-functions</name>
        <message>
            <source>Compare functions</source>
            <translation>比较函数</translation>
        </message>
        <message>
            <source>The eight questions that a depth test can ask, and who wins a tie.</source>
            <translation>深度测试可以问的八个问题，以及平局时谁胜出。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.</source>
            <translation>程序 A 和 B 按相同的顺序绘制相同的三角形：先画左边的红色，再画右边的绿色。两者都开启了[深度测试](term:depth-test)，图像却不一样。

两个三角形的[深度](term:depth)完全相同，都是 0.5。平局时谁胜出，两个程序的规定不同。</translation>
        </message>
        <message>
            <source>Neither picture is wrong. Ask the class which they would expect, and why.</source>
            <translation>两幅图都没有错。问学生他们预期的是哪一幅，为什么。</translation>
        </message>
        <message>
            <source>red wins the overlap</source>
            <translation>重叠处红色胜出</translation>
        </message>
        <message>
            <source>green wins it</source>
            <translation>绿色胜出</translation>
        </message>
        <message>
            <source>The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

So far we have used **less-equal**: is incoming ≤ stored?</source>
            <translation>测试问什么问题，由它的[比较函数](term:compare-function)决定。传入深度总是放在左边。

到目前为止，我们用的都是 **less-equal**：传入 ≤ 已存吗？</translation>
        </message>
        <message>
            <source>Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?</source>
            <translation>红色已经在 (9, 3) 处。绿色在该处的[片元](term:fragment)会怎样？</translation>
        </message>
        <message>
            <source>Put the card's two numbers into the question. Is it true?</source>
            <translation>把测试卡上的两个数代入这个问题。成立吗？</translation>
        </message>
        <message>
            <source>0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.</source>
            <translation>0.5 ≤ 0.5 成立，所以绿色通过。使用 less-equal 时，平局由最后的绘制胜出。</translation>
        </message>
        <message>
            <source>Now the function is **less**: is incoming &lt; stored? Nothing else has changed. Red is drawn, and green is next.</source>
            <translation>现在函数是 **less**：传入 &lt; 已存吗？其他都没有变。红色已经画好，接下来是绿色。</translation>
        </message>
        <message>
            <source>Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.</source>
            <translation>Direct3D 9 和 three.js 默认用 less-equal；OpenGL 和 Direct3D 11 默认用 less。移植代码时会遇到这一差别。</translation>
        </message>
        <message>
            <source>Pick a pixel where green will be rejected.</source>
            <translation>选出一个绿色会被拒绝的像素。</translation>
        </message>
        <message>
            <source>Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?</source>
            <translation>在绿色的轮廓内，已存深度不是 1 就是 0.5。0.5 不小于其中哪一个？</translation>
        </message>
        <message>
            <source>0.5 &lt; 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.</source>
            <translation>0.5 &lt; 0.5 不成立，所以整个重叠部分仍是红色。使用 less 时，平局由最先的绘制胜出。</translation>
        </message>
        <message>
            <source>Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming &gt; stored?</source>
            <translation>三条横带存入的深度分别是 0.8（上带）、0.5（中带）和 0.2（下带）。

一根深度为 0.5 的竖条即将穿过这三条横带，所用的函数是 **greater**：传入 &gt; 已存吗？</translation>
        </message>
        <message>
            <source>Greater draws only what is behind something. Games use that to show a character's outline through a wall.</source>
            <translation>greater 只绘制位于其他物体后面的部分。游戏用它来隔墙显示角色的轮廓。</translation>
        </message>
        <message>
            <source>Pick every pixel where the stripe will pass.</source>
            <translation>选出竖条会通过测试的所有像素。</translation>
        </message>
        <message>
            <source>Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?</source>
            <translation>先不管远近，只看数值。0.5 大于三个数中的哪一个？</translation>
        </message>
        <message>
            <source>Only 0.5 &gt; 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.</source>
            <translation>只有 0.5 &gt; 0.2 成立，所以竖条恰好只在它位于后面的地方出现。测试比较的是数，它并不知道什么叫近。</translation>
        </message>
        <message>
            <source>An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

- 0: never
- 2: less
- 4: equal
- 6: less-equal
- 8: greater
- 10: not-equal
- 12: greater-equal
- 14: always</source>
            <translation>传入深度要么小于已存深度（上带），要么等于（中带），要么大于（下带）。对每种情况，函数可以通过或拒绝，于是共有八种函数。每种函数各画一根深度为 0.5 的金色竖条，所在的列如下：

- 0：never
- 2：less
- 4：equal
- 6：less-equal
- 8：greater
- 10：not-equal
- 12：greater-equal
- 14：always</translation>
        </message>
        <message>
            <source>The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.</source>
            <translation>以上带为最低位，这些竖条正好是二进制的 0 到 7。点击竖条的像素可查看它的测试。</translation>
        </message>
        <message>
            <source>The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.</source>
            <translation>最后一根竖条的深度是 0.5，使用 **always**（总是）。测试仍然开启，[深度写入](term:depth-write)也开启。它已画到下带，那里存的是 0.2。</translation>
        </message>
        <message>
            <source>Always is not the same as switching the test off, which stops depth writes too.</source>
            <translation>always 不等于关闭测试，关闭测试还会停止深度写入。</translation>
        </message>
        <message>
            <source>What depth does (14, 7) hold after this fragment?</source>
            <translation>处理完这个片元后，(14, 7) 的深度是多少？</translation>
        </message>
        <message>
            <source>Does the fragment pass? What does a passing fragment write?</source>
            <translation>片元能通过吗？通过的片元会写入什么？</translation>
        </message>
        <message>
            <source>It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.</source>
            <translation>它通过了，于是用 0.5 覆写了更近的 0.2。缓冲区保存的是最后通过的深度，未必是最近的。</translation>
        </message>
        <message>
            <source>A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.</source>
            <translation>一张绿色海报贴在红墙上，深度与墙完全相同。它最后绘制，却不见了。蓝色的柱子立在两者前面。</translation>
        </message>
        <message>
            <source>Less-equal and equal both work. Always and greater-equal put the poster over the post.</source>
            <translation>less-equal 和 equal 都可行。always 和 greater-equal 会让海报盖住柱子。</translation>
        </message>
        <message>
            <source>Make the poster show on the wall, but behind the post.</source>
            <translation>让海报显示在墙上，但在柱子后面。</translation>
        </message>
        <message>
            <source>The poster ties with the wall, and is farther than the post.</source>
            <translation>海报与墙打成平局，又比柱子远。</translation>
        </message>
        <message>
            <source>Give the poster a function that passes on equal, but not on greater.</source>
            <translation>给海报选一个函数：相等时通过，大于时不通过。</translation>
        </message>
        <message>
            <source>The poster now wins its tie with the wall, and still loses to the nearer post.</source>
            <translation>现在海报在与墙的平局中胜出，但仍输给更近的柱子。</translation>
        </message>
        <message>
            <source>A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

**In a tie, less keeps the first draw and less-equal takes the last.**</source>
            <translation>A 使用 less，即 OpenGL 和 Direct3D 11 的默认值。B 使用 less-equal，即 Direct3D 9 和 three.js 的默认值。如果平局会影响结果，就像这里的代码那样自己设置函数。

**平局时，less 保留最先的绘制，less-equal 采用最后的绘制**。</translation>
        </message>
        <message>
            <source>less</source>
            <translation>less</translation>
        </message>
        <message>
            <source>less-equal</source>
            <translation>less-equal</translation>
        </message>
        <message>
            <source>Compare function</source>
            <translation>比较函数</translation>
        </message>
        <message>
            <source>The question that the depth test asks of the incoming and stored depths, such as &quot;is incoming less than stored?&quot;. There are eight.</source>
            <translation>深度测试就传入深度和已存深度所问的问题，例如“传入深度小于已存深度吗？”。共有八种。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>红色</translation>
        </message>
        <message>
            <source>green</source>
            <translation>绿色</translation>
        </message>
        <message>
            <source>top</source>
            <translation>上带</translation>
        </message>
        <message>
            <source>middle</source>
            <translation>中带</translation>
        </message>
        <message>
            <source>bottom</source>
            <translation>下带</translation>
        </message>
        <message>
            <source>stripe</source>
            <translation>竖条</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>海报</translation>
        </message>
    </context>
</TS>
