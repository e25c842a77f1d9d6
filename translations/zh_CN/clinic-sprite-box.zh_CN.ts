<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-sprite-box</name>
        <message>
            <source>My sprite has a box around it</source>
            <translation>我的精灵周围有个方框</translation>
        </message>
        <message>
            <source>A gem should float in front of the scenery, but it comes in a dark rectangle.</source>
            <translation>宝石本应浮在景物前面，却带着一个深色矩形。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; “我的宝石是一个精灵，也就是贴在矩形上的一幅小图。它四角的 [alpha](term:alpha) 是 0，完全透明，[混合](term:blending)也开着。为什么它周围有个深色方框？”

请对照标有“应有效果”的图。</translation>
        </message>
        <message>
            <source>Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.</source>
            <translation>问学生方框的颜色从何而来。那是清除颜色，可见四角确实什么也没画。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修复场景的方法不止一种。</translation>
        </message>
        <message>
            <source>Click a corner of the box and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>点击方框的一角，查看“历史”选项卡，然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.</source>
            <translation>用 alpha 测试能通过，最后绘制宝石也能通过。关闭它的深度写入，则会让景物盖住整颗宝石。</translation>
        </message>
        <message>
            <source>Get rid of the box, and keep the gem.</source>
            <translation>去掉方框，保留宝石。</translation>
        </message>
        <message>
            <source>Look at the gem in the depth buffer. What shape is it there?</source>
            <translation>看看深度缓冲区中的宝石。它在那里是什么形状？</translation>
        </message>
        <message>
            <source>The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.</source>
            <translation>透明的四角不改变颜色，却写入了深度，所以它们后面的小山和天空被拒绝了。</translation>
        </message>
        <message>
            <source>Make the gem discard alpha below 0.5. Or draw the gem last.</source>
            <translation>把宝石的 alpha 丢弃阈值设为 0.5。或者最后绘制宝石。</translation>
        </message>
        <message>
            <source>The scenery now reaches the corner pixels, with no invisible depth in its way.</source>
            <translation>现在景物能到达四角的像素，不再有看不见的深度挡路。</translation>
        </message>
        <message>
            <source>The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

**Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**</source>
            <translation>四角什么也没画，却写入了深度，挡住了景物。[alpha 测试](term:alpha-test)在这类[片元](term:fragment)触及任何缓冲区之前就将其丢弃，所以对任何顺序都有效。

**看不见不等于不存在：alpha 为 0 的片元仍会写入深度，除非将它丢弃**。</translation>
        </message>
        <message>
            <source>Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.</source>
            <translation>最后绘制只能修好单个精灵。许多精灵相互重叠时就需要排序，而 alpha 测试可以免去排序。</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>宝石</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
    </context>
</TS>
