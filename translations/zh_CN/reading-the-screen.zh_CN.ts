<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>reading-the-screen</name>
        <message>
            <source>Reading the screen</source>
            <translation>看懂屏幕</translation>
        </message>
        <message>
            <source>A pixel, a colour as three numbers, and how to watch a picture being drawn.</source>
            <translation>像素，用三个数表示的颜色，以及怎样观察一幅图像的绘制过程。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>Pixels</source>
            <translation>像素</translation>
        </message>
        <message>
            <source>A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).</source>
            <translation>图像是由小方格排成的方格图，这些小方格叫作[像素](term:pixel)。这幅图像有 12 列、9 行。

像素用 (列, 行) 表示，从左上角起，从 0 开始计数。这张方格图就是[渲染缓冲区](term:render-buffer)，一幅完整的图像就是一[帧](term:frame)。</translation>
        </message>
        <message>
            <source>A blue word explains itself, and so do most labels in this window. Click one.</source>
            <translation>蓝色的词都带有解释，此窗口中的大多数标签也是。点击一个试试。</translation>
        </message>
        <message>
            <source>This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.</source>
            <translation>本课需要三分钟。如果学生已经了解像素和颜色，可直接进入下一课。</translation>
        </message>
        <message>
            <source>What does pixel (2, 7) show?</source>
            <translation>像素 (2, 7) 显示的是什么？</translation>
        </message>
        <message>
            <source>The sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>That is (7, 2). The column comes first.</source>
            <translation>那是 (7, 2)。列写在前面。</translation>
        </message>
        <message>
            <source>The sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>The sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>The sail begins in column 4.</source>
            <translation>帆从第 4 列才开始。</translation>
        </message>
        <message>
            <source>Go along the top to 2, and then down to 7.</source>
            <translation>沿着顶边数到 2，再向下数到 7。</translation>
        </message>
        <message>
            <source>Column 2, row 7 is in the sea. Rows count downwards.</source>
            <translation>第 2 列、第 7 行在海里。行是向下数的。</translation>
        </message>
        <message>
            <source>Colours</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.</source>
            <translation>每个像素存有一种[颜色](term:colour)，写成三个数：它发出多少红光、绿光和蓝光，取值从 0 到 1。

所以 (0, 0, 0) 是黑色，(1, 0, 0) 是红色。海是 (0, 0.3, 0.8)：以蓝色为主。</translation>
        </message>
        <message>
            <source>Red and green light together look yellow. Which colour is the sail?</source>
            <translation>红光和绿光合在一起，看起来是黄色。帆是哪种颜色？</translation>
        </message>
        <message>
            <source>(1, 0, 1)</source>
            <translation>(1, 0, 1)</translation>
        </message>
        <message>
            <source>That is red and blue, which look purple.</source>
            <translation>那是红加蓝，看起来是紫色。</translation>
        </message>
        <message>
            <source>(1, 1, 1)</source>
            <translation>(1, 1, 1)</translation>
        </message>
        <message>
            <source>All three together look white.</source>
            <translation>三种光合在一起，看起来是白色。</translation>
        </message>
        <message>
            <source>(1, 1, 0)</source>
            <translation>(1, 1, 0)</translation>
        </message>
        <message>
            <source>The order is red, green, blue.</source>
            <translation>顺序是红、绿、蓝。</translation>
        </message>
        <message>
            <source>All the red, all the green, and no blue.</source>
            <translation>红光全开，绿光全开，没有蓝光。</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>步骤</translation>
        </message>
        <message>
            <source>A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

Here nothing has been done yet, and you can take it step by step.</source>
            <translation>程序用命令生成一帧。[清除](term:clear)用一种颜色填满所有像素。[绘制](term:draw)画出一个图形，逐个三角形、逐个像素地画。

这里还什么都没做，你可以一步一步来。</translation>
        </message>
        <message>
            <source>Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.</source>
            <translation>点击几次 **像素 ›**，再用 **‹ 像素** 后退。**三角形 »** 会画完一个三角形，**播放**则连续运行。</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>测试卡</translation>
        </message>
        <message>
            <source>The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.</source>
            <translation>[测试卡](term:test-card)说明最近一步做了什么。帆的第一个三角形（0 号）覆盖了橙色圆圈中的像素，它的颜色就写入了那里。

以后，每种新颜色都必须先通过一项测试。这里这项测试是关闭的。这类开关称为[状态](term:state)，显示在测试卡的角上。</translation>
        </message>
        <message>
            <source>The timeline</source>
            <translation>时间轴</translation>
        </message>
        <message>
            <source>The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.</source>
            <translation>[时间轴](term:timeline)按顺序列出本帧的命令：清除、一条改变状态的*设置*，以及两次绘制。

在每次绘制的下方，它的每个像素各有一条短线。像素通过了，短线朝上；被测试拒绝了，短线朝下。测试关闭时，全都通过。</translation>
        </message>
        <message>
            <source>The timeline runs along the bottom. Click or drag on it to go to any step.</source>
            <translation>时间轴位于底部。在上面点击或拖动，可转到任意一步。</translation>
        </message>
        <message>
            <source>A slide has no timeline. F2 shows the whole window.</source>
            <translation>幻灯片上没有时间轴。按 F2 可显示整个窗口。</translation>
        </message>
        <message>
            <source>History</source>
            <translation>历史</translation>
        </message>
        <message>
            <source>A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.</source>
            <translation>像素的[历史](term:history)列出了它经历的一切。标出的像素先被清除，然后画上了海，接着又画上了帆。

每种颜色旁边的数是[深度](term:depth)，表示物体有多远。每个图形都带来一个深度，即[传入](term:incoming)深度。[深度测试](term:depth-test)关闭时，像素不会保存它，所以像素自己的深度仍是 1。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history.</source>
            <translation>点击其他任意像素，查看它的历史。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>You can change a scene, and it is drawn again at once.</source>
            <translation>你可以修改场景，它会立即重新绘制。</translation>
        </message>
        <message>
            <source>In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.</source>
            <translation>在“编辑”选项卡中选择“绘制 帆”。输入三个数作为它的颜色，再按 Enter 键。</translation>
        </message>
        <message>
            <source>Make the sail white.</source>
            <translation>把帆变成白色。</translation>
        </message>
        <message>
            <source>White is all of the red, the green and the blue.</source>
            <translation>白色就是红光、绿光和蓝光全开。</translation>
        </message>
        <message>
            <source>White is (1, 1, 1).</source>
            <translation>白色是 (1, 1, 1)。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>**A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**</source>
            <translation>**图像是逐个像素画出来的，每个像素都能告诉你它的颜色从何而来**。</translation>
        </message>
        <message>
            <source>Pixel</source>
            <translation>像素</translation>
        </message>
        <message>
            <source>One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.</source>
            <translation>组成图像的小方格。像素 (x, y) 位于第 x 列、第 y 行，从左上角起，从 0 开始计数。</translation>
        </message>
        <message>
            <source>Render buffer</source>
            <translation>渲染缓冲区</translation>
        </message>
        <message>
            <source>The memory that holds the picture being drawn, with one colour for each pixel.</source>
            <translation>保存正在绘制的图像的内存，每个像素存一种颜色。</translation>
        </message>
        <message>
            <source>Frame</source>
            <translation>帧</translation>
        </message>
        <message>
            <source>One complete picture of an animation, and the commands that make it.</source>
            <translation>动画中的一幅完整图像，以及生成它的那些命令。</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.</source>
            <translation>三个 0 到 1 的数，分别表示像素的红光、绿光和蓝光。(0, 0, 0) 是黑色，(1, 1, 1) 是白色。</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>清除</translation>
        </message>
        <message>
            <source>A command that fills a whole buffer with one value, ready for a new picture.</source>
            <translation>用同一个值填满整个缓冲区的命令，为绘制新图像做好准备。</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>绘制</translation>
        </message>
        <message>
            <source>A command that paints one shape into the render buffer.</source>
            <translation>把一个图形画进渲染缓冲区的命令。</translation>
        </message>
        <message>
            <source>Test card</source>
            <translation>测试卡</translation>
        </message>
        <message>
            <source>The view that tells what the latest step did, and why.</source>
            <translation>说明最近一步做了什么以及原因的视图。</translation>
        </message>
        <message>
            <source>State</source>
            <translation>状态</translation>
        </message>
        <message>
            <source>The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.</source>
            <translation>决定绘制如何进行的各个开关，例如深度测试是否开启。“设置”命令会改变它们，对其后的绘制生效。</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>时间轴</translation>
        </message>
        <message>
            <source>The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.</source>
            <translation>按顺序排列的本帧命令。在每次绘制的下方，每个通过的像素有一条朝上的短线，每个被拒绝的像素有一条朝下的短线。图像较大时，一条短线代表许多像素。</translation>
        </message>
        <message>
            <source>All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.</source>
            <translation>一帧中在一个像素上发生的一切，按顺序排列。每一行列出像素之前存的值、传入的值和之后存的值。</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
    </context>
</TS>
