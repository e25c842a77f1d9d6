<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-second-frame</name>
        <message>
            <source>The picture vanishes after one frame</source>
            <translation>一帧之后图像就消失了</translation>
        </message>
        <message>
            <source>A boat appears for an instant, and then there is only sky.</source>
            <translation>小船一闪而过，随后只剩天空。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”</source>
            <translation>&gt; “我的小船只显示一[帧](term:frame)，然后就再也不出现了。没有东西在动，每帧执行的命令也完全相同。第二帧怎么会和第一帧不一样？”</translation>
        </message>
        <message>
            <source>Press Play to see it go. Watch both buffers.</source>
            <translation>点击“播放”，看它如何消失。请同时观察两个缓冲区。</translation>
        </message>
        <message>
            <source>Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.</source>
            <translation>问学生一帧能从上一帧继承什么。画面中没有小船时，深度视图中仍然有。</translation>
        </message>
        <message>
            <source>This is the second frame, numbered 1.

The boat will have to move one day, so no frame may depend on the one before.</source>
            <translation>这是第二帧，编号为 1。

小船迟早要动起来，所以任何一帧都不能依赖上一帧。</translation>
        </message>
        <message>
            <source>Click where the boat should be and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>点击本应有小船的位置，查看“历史”选项卡，然后在“编辑”选项卡中修复命令。</translation>
        </message>
        <message>
            <source>Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.</source>
            <translation>每次绘制都用 less-equal 能找回图像，但只在物体静止时有效。检查不接受这种做法。</translation>
        </message>
        <message>
            <source>Make every frame start afresh and show the boat.</source>
            <translation>让每一帧都从头开始，并显示出小船。</translation>
        </message>
        <message>
            <source>The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?</source>
            <translation>船身以深度 0.2 到达，却被拒绝。它遇到的深度是多少？是谁写入的？</translation>
        </message>
        <message>
            <source>It meets its own depth from the frame before, and 0.2 is not less than 0.2.</source>
            <translation>它遇到的是自己在上一帧留下的深度，而 0.2 并不小于 0.2。</translation>
        </message>
        <message>
            <source>The clear resets only the colour. Make it clear depth to 1 as well.</source>
            <translation>清除只重置了颜色。让它同时把深度清除为 1。</translation>
        </message>
        <message>
            <source>Each frame now clears the depths too, so the boat never meets its own old ones.</source>
            <translation>现在每一帧也会清除深度，所以小船不会再遇到自己的旧深度。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

**Clear depth as well as colour, every frame, or the picture hides behind its own past.**</source>
            <translation>[清除](term:clear)抹掉了颜色，却没有动[深度缓冲区](term:depth-buffer)。物体都没有移动，所以每个表面都与自己的旧深度打成平局，而使用 *less* 时，平局就是落败。

**每一帧都要同时清除颜色和深度，否则图像会被过去的自己遮住**。</translation>
        </message>
        <message>
            <source>The first frame works here because zstep's depth buffer starts at 1.</source>
            <translation>这里第一帧之所以正常，是因为 zstep 的深度缓冲区初值为 1。</translation>
        </message>
        <message>
            <source>hull</source>
            <translation>船身</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
    </context>
</TS>
