<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-half-a-head</name>
        <message>
            <source>Half of my model is missing</source>
            <translation>我的模型少了一半</translation>
        </message>
        <message>
            <source>A face floats in the dark, with no ears, neck or shoulders.</source>
            <translation>一张脸浮在黑暗中，没有耳朵、脖子和肩膀。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

The picture marked *Should look like* shows the whole model.</source>
            <translation>&gt; “我自己写了一个渲染器。它把 z 存为[深度](term:depth)，z 较大的胜出。脸没有问题，可耳朵、脖子和肩膀总是出不来。模型文件里明明都有。”

标有“应有效果”的图显示的是完整的模型。</translation>
        </message>
        <message>
            <source>Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.</source>
            <translation>问学生留下的部分有什么共同点。切口是平的，所以问题在深度，而不在网格。</translation>
        </message>
        <message>
            <source>Here z grows towards you, and can be negative.</source>
            <translation>这里 z 朝着你的方向增大，而且可以为负。</translation>
        </message>
        <message>
            <source>Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.</source>
            <translation>先点击鼻子，再点击本应是耳朵的位置，在“历史”选项卡中比较。然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Any clear value below the farthest visible z passes. Ask which value would be safe for every model.</source>
            <translation>只要清除值小于最远可见处的 z，就能通过。问学生什么值对任何模型都安全。</translation>
        </message>
        <message>
            <source>Bring back the rest of the model.</source>
            <translation>找回模型的其余部分。</translation>
        </message>
        <message>
            <source>The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?</source>
            <translation>耳朵确实到达了它的像素，却被拒绝了。它输给了哪个深度？那个深度从何而来？</translation>
        </message>
        <message>
            <source>Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.</source>
            <translation>那里什么都没画过，所以耳朵是输给了清除值。清除值是 0，而耳朵的 z 是负数。</translation>
        </message>
        <message>
            <source>Give the clear a depth that every surface can beat, such as −10000.</source>
            <translation>给清除命令一个任何表面都能胜过的深度，例如 −10000。</translation>
        </message>
        <message>
            <source>An empty pixel now counts as farther than any part of the model.</source>
            <translation>现在空像素被视为比模型的任何部分都远。</translation>
        </message>
        <message>
            <source>In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

**Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**</source>
            <translation>在 A 中，[清除](term:clear)为 0 本意是表示“空”，测试却把它当成了 z = 0 处的一堵墙。脸伸出了这堵墙，其余部分都在墙后。B 则清除为 −10000，软件渲染器可以这样做。图形 API 通常把深度限制在 0 到 1 之间。

**要清除为输给一切的深度：较大者胜出时，就是可能的最小深度**。</translation>
        </message>
        <message>
            <source>In C++, std::numeric_limits&lt;float&gt;::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().</source>
            <translation>在 C++ 中，std::numeric_limits&lt;float&gt;::min() 约等于 0，并不是绝对值最大的负浮点数，这是常见的出错原因。应当使用 lowest()。</translation>
        </message>
        <message>
            <source>cleared to 0</source>
            <translation>清除为 0</translation>
        </message>
        <message>
            <source>cleared to −10000</source>
            <translation>清除为 −10000</translation>
        </message>
        <message>
            <source>head</source>
            <translation>头</translation>
        </message>
        <message>
            <source>ear</source>
            <translation>耳朵</translation>
        </message>
        <message>
            <source>nose</source>
            <translation>鼻子</translation>
        </message>
        <message>
            <source>eye</source>
            <translation>眼睛</translation>
        </message>
        <message>
            <source>mouth</source>
            <translation>嘴</translation>
        </message>
        <message>
            <source>hair</source>
            <translation>头发</translation>
        </message>
        <message>
            <source>neck</source>
            <translation>脖子</translation>
        </message>
        <message>
            <source>shirt</source>
            <translation>衬衫</translation>
        </message>
    </context>
</TS>
