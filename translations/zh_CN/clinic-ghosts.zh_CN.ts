<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-ghosts</name>
        <message>
            <source>Moving shapes leave holes behind</source>
            <translation>运动的图形留下了空洞</translation>
        </message>
        <message>
            <source>A kite crosses the sky, and its old shapes are cut out of the scenery.</source>
            <translation>风筝飞过天空，背景上被挖出了它先前的形状。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”</source>
            <translation>&gt; “自从给我的 OpenGL 游戏加了一块玻璃，风筝飞过哪里，哪里就留下黑洞。没错，我每一[帧](term:frame)都清除了深度。”</translation>
        </message>
        <message>
            <source>Press Play to watch the kite fly.</source>
            <translation>点击“播放”，观看风筝飞行。</translation>
        </message>
        <message>
            <source>Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.</source>
            <translation>问学生为什么空洞是黑的而不是黄的。颜色已被清除，所以留下来的是别的东西。</translation>
        </message>
        <message>
            <source>This is the third frame, numbered 2.

A *set* command stays in force until another changes it, even into the next frame.</source>
            <translation>这是第三帧，编号为 2。

一条*设置*命令会一直有效，直到被另一条改变，即使进入下一帧也是如此。</translation>
        </message>
        <message>
            <source>Click a hole and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>点击一个空洞，查看“历史”选项卡，然后在“编辑”选项卡中修复命令。</translation>
        </message>
        <message>
            <source>In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.</source>
            <translation>在 OpenGL 中，修复方法是在 glClear 之前调用 glDepthMask(GL_TRUE)。像 Vulkan 那样让清除忽略掩码，也能通过。</translation>
        </message>
        <message>
            <source>Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.</source>
            <translation>让每一帧都从头开始，使风筝不再留下空洞。风筝仍须写入深度。</translation>
        </message>
        <message>
            <source>In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?</source>
            <translation>在空洞处，天空输给了风筝在先前某帧写入的深度。那个深度为什么还在？</translation>
        </message>
        <message>
            <source>This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?</source>
            <translation>这次清除和 OpenGL 的一样，遵从写入开关，即写入掩码。它执行时，深度写入是开启的吗？</translation>
        </message>
        <message>
            <source>The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.</source>
            <translation>画完玻璃后，深度写入仍是关闭的。把开启写入的那条设置命令移到清除之前，或者让清除不再遵从掩码。</translation>
        </message>
        <message>
            <source>The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.</source>
            <translation>现在清除能作用于深度缓冲区，所以绘制天空之前，风筝的旧深度已经消失。</translation>
        </message>
        <message>
            <source>[Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

**In OpenGL a clear is a write too: switch depth writes back on before you clear.**</source>
            <translation>为玻璃关闭[深度写入](term:depth-write)是对的，但到下一次[清除](term:clear)时，它仍是关闭的。于是风筝的旧深度留了下来，挡住了背景。

**在 OpenGL 中，清除也是写入：清除之前要重新开启深度写入**。</translation>
        </message>
        <message>
            <source>The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.</source>
            <translation>玻璃本身没有错，所以这个故障很难查找。问题出在一帧留给下一帧的状态上。</translation>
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
            <source>kite</source>
            <translation>风筝</translation>
        </message>
        <message>
            <source>glass</source>
            <translation>玻璃</translation>
        </message>
    </context>
</TS>
