<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>z-buffer</name>
        <message>
            <source>The z-buffer</source>
            <translation>Z 缓冲区</translation>
        </message>
        <message>
            <source>Keep a depth for every pixel, and the nearest surface wins in any order.</source>
            <translation>为每个像素保存一个深度，无论顺序如何，都是最近的表面胜出。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>A depth for every pixel</source>
            <translation>每个像素一个深度</translation>
        </message>
        <message>
            <source>The gold triangle on the left was drawn first, yet nothing has painted over it.

The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.</source>
            <translation>左边的金色三角形最先绘制，却没有被任何东西盖住。

原因在于第二张方格图：[深度缓冲区](term:depth-buffer)，也叫 Z 缓冲区，因为程序中把深度称为 z。它为每个[像素](term:pixel)记下该处已绘制的最近物体的[深度](term:depth)。深度越小就越近。</translation>
        </message>
        <message>
            <source>Have the class match the three shapes to the three numbers in the depth buffer.</source>
            <translation>让学生把三个图形与深度缓冲区中的三个数对应起来。</translation>
        </message>
        <message>
            <source>The clear</source>
            <translation>清除</translation>
        </message>
        <message>
            <source>We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

The 1 is the farthest depth there is. It means &quot;nothing here yet&quot;, and anything nearer can take the pixel.</source>
            <translation>现在回到开头。[清除](term:clear)用背景色填满[渲染缓冲区](term:render-buffer)，用 1 填满深度缓冲区。

1 是最远的深度，表示“这里还什么都没有”。任何更近的东西都可以占据这个像素。</translation>
        </message>
        <message>
            <source>Ask what would be drawn after a clear to 0. Nothing in this scene would.</source>
            <translation>问学生：如果清除为 0，能画出什么？这个场景中什么也画不出来。</translation>
        </message>
        <message>
            <source>Fragments</source>
            <translation>片元</translation>
        </message>
        <message>
            <source>A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

Each fragment is given a colour and tested. Only if it passes is it written.</source>
            <translation>三角形最初只是三个[顶点](term:vertex)，即它的三个角。[光栅化器](term:rasterizer)找出它覆盖的像素，并为每个像素生成一个[片元](term:fragment)。片元是该像素的候选者，带有一个深度。

每个片元先着色，再接受测试，通过了才会写入。</translation>
        </message>
        <message>
            <source>Watch both buffers fill, and follow the loop in the Commands tab.</source>
            <translation>请观察两个缓冲区如何填充，并在“命令”选项卡中跟踪这个循环。</translation>
        </message>
        <message>
            <source>Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together.</source>
            <translation>板书各个阶段：顶点、光栅化、着色、深度测试、混合与写入。两个缓冲区是同时填充的。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

Now the blue triangle arrives.</source>
            <translation>[深度测试](term:depth-test)只问一个问题：[传入](term:incoming)片元的深度是否小于或等于[已存](term:stored)深度？是，就通过；否，就被拒绝。

现在轮到蓝色三角形了。</translation>
        </message>
        <message>
            <source>At (7, 4), what happens to blue's fragment?</source>
            <translation>在 (7, 4) 处，蓝色的片元会怎样？</translation>
        </message>
        <message>
            <source>The card shows both depths. Which is nearer?</source>
            <translation>测试卡上有这两个深度。哪个更近？</translation>
        </message>
        <message>
            <source>Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.</source>
            <translation>蓝色的 0.7 比已存的 0.3 远。它被拒绝，两个缓冲区都不变。</translation>
        </message>
        <message>
            <source>The write</source>
            <translation>写入</translation>
        </message>
        <message>
            <source>A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

Next comes a pink bar at depth 0.5. It covers all the marked pixels.</source>
            <translation>通过测试的片元会存入自己的颜色和深度。这次[深度写入](term:depth-write)定下了后来的片元必须胜过的标准。

接下来是深度为 0.5 的粉色横条。它覆盖所有标出的像素。</translation>
        </message>
        <message>
            <source>The row has all three cases: behind gold, in front of blue, and over the background.</source>
            <translation>这一行包含全部三种情况：在金色后面、在蓝色前面、在背景之上。</translation>
        </message>
        <message>
            <source>Fill in the depths after the bar is drawn.</source>
            <translation>请填写横条画完之后的深度。</translation>
        </message>
        <message>
            <source>At each pixel, compare 0.5 with the number already there. The nearer one stays.</source>
            <translation>在每个像素处，把 0.5 与已有的数比较，留下较近的那个。</translation>
        </message>
        <message>
            <source>Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.</source>
            <translation>金色的 0.3 保留下来。蓝色的 0.7 和背景的 1 都输给了 0.5。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>Someone has changed one setting, and the nearest triangle is painted over again.</source>
            <translation>有人改了一项设置，最近的三角形又被盖住了。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>在“编辑”选项卡中逐个选中绘制，查看它们的设置。</translation>
        </message>
        <message>
            <source>Point at the depth buffer. Gold is in the picture, but has left no trace there.</source>
            <translation>指给学生看深度缓冲区：金色出现在画面中，却没有在那里留下痕迹。</translation>
        </message>
        <message>
            <source>Bring the gold triangle back to the front.</source>
            <translation>让金色三角形回到最前面。</translation>
        </message>
        <message>
            <source>Look for gold's 0.3 in the depth buffer.</source>
            <translation>在深度缓冲区中找一找金色的 0.3。</translation>
        </message>
        <message>
            <source>The test can only protect a depth that has been written.</source>
            <translation>测试只能保护已经写入的深度。</translation>
        </message>
        <message>
            <source>With its depth written, gold can turn away the farther fragments that come later.</source>
            <translation>写入深度之后，金色就能挡住后来的、更远的片元。</translation>
        </message>
        <message>
            <source>In memory</source>
            <translation>在内存中</translation>
        </message>
        <message>
            <source>In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

**x + y × width**

This buffer is 16 wide and 12 high.</source>
            <translation>在内存中，深度缓冲区是一个逐行存放的长列表。列表中的位置称为下标。从 0 开始计数，像素 (x, y) 的下标是

**x + y × 宽度**

这个缓冲区宽 16，高 12。</translation>
        </message>
        <message>
            <source>Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.</source>
            <translation>误乘以高度是常见的疏忽，在正方形画布上还发现不了。要先把 x 和 y 取整。</translation>
        </message>
        <message>
            <source>What is the index of pixel (7, 4)?</source>
            <translation>像素 (7, 4) 的下标是多少？</translation>
        </message>
        <message>
            <source>Four full rows come before it. How many pixels are in each?</source>
            <translation>它前面有完整的四行。每行有多少个像素？</translation>
        </message>
        <message>
            <source>Four rows of 16 make 64, and 7 more make 71.</source>
            <translation>四行，每行 16 个，共 64 个；再加 7，得 71。</translation>
        </message>
        <message>
            <source>Its size</source>
            <translation>它的大小</translation>
        </message>
        <message>
            <source>A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

A 4K screen, 3840×2160, has about 8.3 million pixels.</source>
            <translation>深度缓冲区通常每个像素占 4 字节内存。像这里的 800×600，就是 192 万字节，即 1.92 MB。

4K 屏幕为 3840×2160，约有 830 万个像素。</translation>
        </message>
        <message>
            <source>How big is the depth buffer at 4K?</source>
            <translation>4K 分辨率下，深度缓冲区有多大？</translation>
        </message>
        <message>
            <source>About 8 MB</source>
            <translation>约 8 MB</translation>
        </message>
        <message>
            <source>That would be one byte a pixel. Each takes four.</source>
            <translation>这是按每个像素 1 字节算的。每个像素要占 4 字节。</translation>
        </message>
        <message>
            <source>It depends on how many triangles are drawn</source>
            <translation>取决于绘制多少个三角形</translation>
        </message>
        <message>
            <source>Each pixel keeps only its nearest depth, however many triangles cover it.</source>
            <translation>无论有多少个三角形覆盖，每个像素都只保存最近的深度。</translation>
        </message>
        <message>
            <source>About 33 MB</source>
            <translation>约 33 MB</translation>
        </message>
        <message>
            <source>8.3 million pixels take 4 bytes each.</source>
            <translation>830 万个像素，每个占 4 字节。</translation>
        </message>
        <message>
            <source>There is one stored depth for each pixel.</source>
            <translation>每个像素只存一个深度。</translation>
        </message>
        <message>
            <source>The size is width × height × 4 bytes, for three triangles or three million.</source>
            <translation>大小是宽度 × 高度 × 4 字节，三个三角形如此，三百万个也如此。</translation>
        </message>
        <message>
            <source>A new size</source>
            <translation>改变大小</translation>
        </message>
        <message>
            <source>Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.</source>
            <translation>每个像素都需要自己的深度。因此窗口大小改变时，程序必须重建深度缓冲区，使它与渲染缓冲区一致，并用新的宽度计算下标。</translation>
        </message>
        <message>
            <source>On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.</source>
            <translation>本页的画面会填满所在的视图。调整窗口大小或旋转手机，观察“数值”选项卡中**深度内存**的变化。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

**Clear, then test and write each fragment: the nearest wins, whenever it arrives.**</source>
            <translation>A 最后绘制金色，B 最先绘制金色，两者却没有一个像素不同。只要表面不透明，且存储的深度各不相同，就总是如此。

**先清除，再逐个测试并写入片元：无论先来后到，最近者胜出**。</translation>
        </message>
        <message>
            <source>Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.</source>
            <translation>深度相等和半透明表面是两种例外，各有一课专门讨论。</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>金色最后画</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>金色先画</translation>
        </message>
        <message>
            <source>Depth buffer (z-buffer)</source>
            <translation>深度缓冲区（Z 缓冲区）</translation>
        </message>
        <message>
            <source>Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.</source>
            <translation>为每个像素保存一个深度的内存，通常保存的是该处已绘制的最近表面的深度。</translation>
        </message>
        <message>
            <source>Fragment</source>
            <translation>片元</translation>
        </message>
        <message>
            <source>One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.</source>
            <translation>某个三角形为某个像素提供的候选者，带有深度和颜色。一个像素可能有许多片元来竞争。</translation>
        </message>
        <message>
            <source>Rasterizer</source>
            <translation>光栅化器</translation>
        </message>
        <message>
            <source>The stage that finds which pixels a triangle covers, and makes a fragment for each.</source>
            <translation>找出三角形覆盖哪些像素，并为每个像素生成一个片元的阶段。</translation>
        </message>
        <message>
            <source>Vertex</source>
            <translation>顶点</translation>
        </message>
        <message>
            <source>A corner of a triangle. The plural is vertices.</source>
            <translation>三角形的一个角点。</translation>
        </message>
        <message>
            <source>Depth test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.</source>
            <translation>把片元的深度与所在像素的已存深度比较，以决定是否保留该片元。</translation>
        </message>
        <message>
            <source>Incoming depth</source>
            <translation>传入深度</translation>
        </message>
        <message>
            <source>The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.</source>
            <translation>片元带来接受测试的深度，由它所在三角形各顶点的深度加权得出。</translation>
        </message>
        <message>
            <source>Stored depth</source>
            <translation>已存深度</translation>
        </message>
        <message>
            <source>The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.</source>
            <translation>片元到达时，深度缓冲区在该像素处存有的深度。它是清除或先前的片元留下的。</translation>
        </message>
        <message>
            <source>Depth write</source>
            <translation>深度写入</translation>
        </message>
        <message>
            <source>Storing the depth of a fragment that has passed. It can be switched off while the test stays on.</source>
            <translation>存入已通过测试的片元的深度。可以只关闭写入，而让测试保持开启。</translation>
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
            <source>pink</source>
            <translation>粉色</translation>
        </message>
    </context>
</TS>
