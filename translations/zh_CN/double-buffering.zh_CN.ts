<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>double-buffering</name>
        <message>
            <source>Double buffering</source>
            <translation>双缓冲</translation>
        </message>
        <message>
            <source>Why a turning cube flickers, and how a second buffer hides the work.</source>
            <translation>旋转的立方体为什么会闪烁，第二个缓冲区又如何隐藏绘制过程。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的帧</translation>
        </message>
        <message>
            <source>This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

But some edges are missing. **In motion, the picture flickers.**</source>
            <translation>这个线框立方体有 12 条棱。它每转 1° 就重画一次，每秒重复许多次。这样的每幅图像称为一[帧](term:frame)。

可是有些棱不见了。**动起来时，画面会闪烁**。</translation>
        </message>
        <message>
            <source>Press Play to see it in slow motion.</source>
            <translation>点击“播放”可观看慢动作。</translation>
        </message>
        <message>
            <source>Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.</source>
            <translation>播放前请提醒学生。对闪烁敏感的人可以改用“三角形 »”单步执行。</translation>
        </message>
        <message>
            <source>Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.</source>
            <translation>每一帧先[清除](term:clear)缓冲区，再逐条绘制棱。屏幕按自己的节奏读取同一个缓冲区，不会等待。</translation>
        </message>
        <message>
            <source>Answer, then press Play; the picture will blink.</source>
            <translation>先回答，再点击“播放”；画面会闪烁。</translation>
        </message>
        <message>
            <source>Every finished frame is correct. The fault lies only in when the screen looks.</source>
            <translation>每个画完的帧都是正确的。问题只在于屏幕读取的时机。</translation>
        </message>
        <message>
            <source>The screen reads the buffer four edges into the next frame. What do you see?</source>
            <translation>下一帧刚画了四条棱，屏幕就读取了缓冲区。你会看到什么？</translation>
        </message>
        <message>
            <source>The old cube, complete</source>
            <translation>完整的旧立方体</translation>
        </message>
        <message>
            <source>There is only one buffer, and the clear has wiped the old cube from it.</source>
            <translation>缓冲区只有一个，清除已经抹掉了其中的旧立方体。</translation>
        </message>
        <message>
            <source>Four edges, and nothing else</source>
            <translation>只有四条棱</translation>
        </message>
        <message>
            <source>The screen shows whatever the buffer holds at that moment.</source>
            <translation>缓冲区那一刻有什么，屏幕就显示什么。</translation>
        </message>
        <message>
            <source>Four new edges and eight old ones</source>
            <translation>四条新棱和八条旧棱</translation>
        </message>
        <message>
            <source>That would need the old edges to survive, but each frame begins with a clear.</source>
            <translation>这要求旧的棱保留下来，但每一帧都从清除开始。</translation>
        </message>
        <message>
            <source>What does a frame do before it draws its first edge?</source>
            <translation>一帧在画第一条棱之前会做什么？</translation>
        </message>
        <message>
            <source>Each time the screen looks, it catches a different part of the cube. That is the flicker.</source>
            <translation>屏幕每次读取，捕捉到的都是立方体的不同部分。这就是闪烁。</translation>
        </message>
        <message>
            <source>So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

The back buffer still flickers, but the front one holds steady.</source>
            <translation>因此要用两个缓冲区。屏幕只显示[前缓冲区](term:front-buffer)。所有绘制都在看不见的[后缓冲区](term:back-buffer)中进行。一帧画完后，再由[呈现](term:present)命令把它显示出来。

后缓冲区仍在闪烁，前缓冲区却很稳定。</translation>
        </message>
        <message>
            <source>Press Play.</source>
            <translation>点击“播放”。</translation>
        </message>
        <message>
            <source>Only colour is doubled. The screen never shows the depth buffer, so one is enough.</source>
            <translation>只有颜色需要两份。屏幕从不显示深度缓冲区，所以一个就够了。</translation>
        </message>
        <message>
            <source>This program has both buffers and all three commands, but its screen stays black.</source>
            <translation>这个程序有两个缓冲区，三条命令也齐全，屏幕却一直是黑的。</translation>
        </message>
        <message>
            <source>Drag the commands in the Edit tab.</source>
            <translation>请在“编辑”选项卡中拖动命令。</translation>
        </message>
        <message>
            <source>Draw, present, clear works too, since the clear then prepares the next frame.</source>
            <translation>“绘制、呈现、清除”的顺序也可行，这时清除是在为下一帧做准备。</translation>
        </message>
        <message>
            <source>Get a whole cube on to the screen in every frame.</source>
            <translation>让屏幕在每一帧都显示完整的立方体。</translation>
        </message>
        <message>
            <source>A present shows whatever the back buffer holds at that moment.</source>
            <translation>后缓冲区那一刻有什么，呈现就显示什么。</translation>
        </message>
        <message>
            <source>Nothing should wipe the cube between its draw and the present.</source>
            <translation>从绘制到呈现之间，立方体不能被抹掉。</translation>
        </message>
        <message>
            <source>Nothing now wipes the cube between its draw and the present, so the screen gets it whole.</source>
            <translation>现在从绘制到呈现之间，立方体不会被抹掉，所以能完整地显示在屏幕上。</translation>
        </message>
        <message>
            <source>One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

The block has a red of 1, and the background a red of 0.</source>
            <translation>呈现的一种方式是把每个像素从后缓冲区**复制**（copy）到前缓冲区。这里第一帧在左边画了一个方块。第二帧清除后把它画在右边，现在要呈现了。

方块的红色分量是 1，背景的红色分量是 0。</translation>
        </message>
        <message>
            <source>A copy costs one write for each pixel, in every frame.</source>
            <translation>复制的开销是每帧对每个像素写入一次。</translation>
        </message>
        <message>
            <source>After the copy, how much red is in the back buffer's selected pixel?</source>
            <translation>复制之后，后缓冲区中所选像素的红色分量是多少？</translation>
        </message>
        <message>
            <source>A copy changes the front buffer. Does it change the back one?</source>
            <translation>复制会改变前缓冲区。它会改变后缓冲区吗？</translation>
        </message>
        <message>
            <source>The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.</source>
            <translation>后缓冲区没有变，仍保存着第二帧。两个缓冲区中的方块都在右边。</translation>
        </message>
        <message>
            <source>The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.</source>
            <translation>另一种方式是**交换**（swap）：两个缓冲区互换角色，不移动任何像素。还是刚才那个时刻：第一帧正在显示，第二帧已经画好。</translation>
        </message>
        <message>
            <source>A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.</source>
            <translation>无论尺寸多大，交换的开销都一样。在实际的 API 中，呈现之后后缓冲区的内容可能是未定义的。</translation>
        </message>
        <message>
            <source>After the swap, how much red is in the back buffer's selected pixel?</source>
            <translation>交换之后，后缓冲区中所选像素的红色分量是多少？</translation>
        </message>
        <message>
            <source>The new back buffer is the one that was on show a moment ago.</source>
            <translation>新的后缓冲区，就是刚才正在显示的那个。</translation>
        </message>
        <message>
            <source>It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.</source>
            <translation>它保存的是第一帧，方块在左边。交换之后如果不清除，就会画在更早的图像上。</translation>
        </message>
        <message>
            <source>This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.</source>
            <translation>这个程序从不清除，因为要让方块留下轨迹。四帧本应留下四个方块，屏幕上却只有两个。动起来时，方块会闪烁。</translation>
        </message>
        <message>
            <source>Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.</source>
            <translation>每个缓冲区只得到隔帧的内容。只重画变化部分的程序会遇到这个问题。</translation>
        </message>
        <message>
            <source>Make the whole trail show, and keep both buffers.</source>
            <translation>显示出完整的轨迹，同时保留两个缓冲区。</translation>
        </message>
        <message>
            <source>The missing blocks were drawn. Which buffer are they in?</source>
            <translation>缺少的方块其实已经画了。它们在哪个缓冲区里？</translation>
        </message>
        <message>
            <source>Use the kind of present that leaves the back buffer as it is.</source>
            <translation>让呈现命令改用不改变后缓冲区的那种方式。</translation>
        </message>
        <message>
            <source>After a copy, the back buffer still holds the whole trail, so each frame adds to it.</source>
            <translation>复制之后，后缓冲区仍保留着完整的轨迹，所以每一帧都会接着往上画。</translation>
        </message>
        <message>
            <source>A program that clears and redraws everything can use either kind of present.

**Draw out of sight, and show a frame only when it is finished.**</source>
            <translation>每帧都清除并全部重画的程序，两种呈现方式都可以用。

**在看不见的地方绘制，一帧画完之后再显示**。</translation>
        </message>
        <message>
            <source>Press Play to see the cube as its user would: one finished frame after another.</source>
            <translation>点击“播放”，看看用户眼中的立方体：一帧接一帧，帧帧完整。</translation>
        </message>
        <message>
            <source>Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.</source>
            <translation>如果在屏幕读取到一半时呈现，画面仍可能断开。这称为画面撕裂，zstep 不模拟这种现象。</translation>
        </message>
        <message>
            <source>Back buffer</source>
            <translation>后缓冲区</translation>
        </message>
        <message>
            <source>The render buffer that a program draws into, out of sight, while the screen shows the front buffer.</source>
            <translation>屏幕显示前缓冲区时，程序在其中绘制的那个看不见的渲染缓冲区。</translation>
        </message>
        <message>
            <source>Front buffer</source>
            <translation>前缓冲区</translation>
        </message>
        <message>
            <source>The buffer of colours that the screen is showing.</source>
            <translation>屏幕正在显示的颜色缓冲区。</translation>
        </message>
        <message>
            <source>Present</source>
            <translation>呈现</translation>
        </message>
        <message>
            <source>The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.</source>
            <translation>把画完的一帧显示出来的命令：或把后缓冲区复制到前缓冲区，或交换两者。</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>block</source>
            <translation>方块</translation>
        </message>
    </context>
</TS>
