<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-ignored-ring</name>
        <message>
            <source>My always-on-top ring is drawn over</source>
            <translation>我的置顶圆圈被盖住了</translation>
        </message>
        <message>
            <source>A target ring should lie over everything, but the scenery covers it.</source>
            <translation>目标圆圈本应位于一切之上，却被景物盖住了。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”</source>
            <translation>&gt; “黄色圆圈标出玩家的目标，所以必须始终在最上面。我把它放在了最近的深度 0。为求保险，连它的[深度测试](term:depth-test)都关了。可树和草地还是盖住了它。”</translation>
        </message>
        <message>
            <source>Ask the class to find the ring in the depth buffer. It is not there.</source>
            <translation>请学生在深度缓冲区中找圆圈。它不在那里。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修复场景的方法不止一种。</translation>
        </message>
        <message>
            <source>Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>点击圆圈缺失处的一个像素，查看“历史”选项卡，然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.</source>
            <translation>两种修复都能通过：最后绘制圆圈，或开启它的测试。测试关闭时，只开启它的深度写入不起作用。</translation>
        </message>
        <message>
            <source>Put the whole ring on top.</source>
            <translation>让整个圆圈位于最上面。</translation>
        </message>
        <message>
            <source>The ring does colour the selected pixel. What depth does the tree find there afterwards?</source>
            <translation>圆圈确实给所选像素着了色。随后树在那里遇到的深度是多少？</translation>
        </message>
        <message>
            <source>The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.</source>
            <translation>树遇到的是 1，仿佛像素是空的。关闭测试也会停止深度写入。</translation>
        </message>
        <message>
            <source>Draw the ring last. Or switch its test on, so that it writes its depth of 0.</source>
            <translation>最后绘制圆圈。或者开启它的测试，让它写入深度 0。</translation>
        </message>
        <message>
            <source>Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.</source>
            <translation>现在，圆圈要么在所有与它重叠的东西之后绘制，要么留下一个景物无法胜过的深度。</translation>
        </message>
        <message>
            <source>With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

**Switching the test off beats what was drawn before, never what is drawn after.**</source>
            <translation>关闭测试后，圆圈没有进行[深度写入](term:depth-write)，所以后面的绘制把它的像素当成了空的。可以像这里一样最后绘制它；也可以开启测试，使用函数 *always* 和最近的深度。

**关闭测试只能胜过先画的，胜不过后画的**。</translation>
        </message>
        <message>
            <source>Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.</source>
            <translation>测试关闭时，Direct3D 11、OpenGL 和 Vulkan 都会停止深度写入。函数 always 让一切通过，同时照常写入。</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>圆圈</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>草地</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>树</translation>
        </message>
    </context>
</TS>
