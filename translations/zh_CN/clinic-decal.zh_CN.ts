<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-decal</name>
        <message>
            <source>My poster is torn to shreds</source>
            <translation>我的海报支离破碎</translation>
        </message>
        <message>
            <source>A wall breaks through a poster, even with the most precise depth buffer there is.</source>
            <translation>即使用了精度最高的深度缓冲区，墙还是穿透了海报。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”</source>
            <translation>&gt; “我在墙上贴了一张海报，墙却总是从海报里穿出来。我改用了浮点数加[反向 Z](term:reversed-z)，一点也没好转。后来照抄了一篇教程里的办法，海报干脆整个消失了，我只好又删掉。”</translation>
        </message>
        <message>
            <source>Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.</source>
            <translation>问学生为什么提高精度没有用。教程里的办法是负偏移，那是针对标准深度写的。</translation>
        </message>
        <message>
            <source>The wall shows through holes in the poster.</source>
            <translation>海报上有破洞，露出了墙。</translation>
        </message>
        <message>
            <source>Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.</source>
            <translation>点击海报上的一处破洞，在“历史”选项卡中比较两个深度。然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.</source>
            <translation>让海报稍稍离开墙面，也是真正的修复。关闭它的测试，则会使它盖住柱子。</translation>
        </message>
        <message>
            <source>Make the poster whole, and keep it behind the post.</source>
            <translation>让海报完整显示，并且仍在柱子后面。</translation>
        </message>
        <message>
            <source>The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.</source>
            <translation>海报和墙恰好在同一个平面上。精度再高，也分不出谁在前面。</translation>
        </message>
        <message>
            <source>The poster needs a small head start in the depth test. That is what depth bias is for.</source>
            <translation>海报需要在深度测试中略占先机。深度偏移正是为此而设的。</translation>
        </message>
        <message>
            <source>Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.</source>
            <translation>这里越大就越近，所以偏移必须是正的。试着把海报深度偏移的两项都设为 1。</translation>
        </message>
        <message>
            <source>Rounding errors no longer choose between the poster and the wall, and the post still beats both.</source>
            <translation>海报和墙的胜负不再由舍入误差决定，而柱子仍然胜过两者。</translation>
        </message>
        <message>
            <source>With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

**A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**</source>
            <translation>两者之间没有间隔，所以 A 中的胜负由舍入误差决定，这就是[深度冲突](term:z-fighting)。B 用[深度偏移](term:depth-bias)微调海报的深度，解决了问题。教程里的偏移是负的，在这里反而把海报推进了墙里。

**与墙共面的海报需要朝向视点的偏移，而反向 Z 会使偏移的两项都变号**。</translation>
        </message>
        <message>
            <source>no bias</source>
            <translation>无偏移</translation>
        </message>
        <message>
            <source>with a bias</source>
            <translation>有偏移</translation>
        </message>
        <message>
            <source>pavement</source>
            <translation>人行道</translation>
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
