<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-reversed-nothing</name>
        <message>
            <source>Nothing is drawn but the crosshair</source>
            <translation>除了准星什么都没画出来</translation>
        </message>
        <message>
            <source>After a change meant to improve precision, the whole world is gone.</source>
            <translation>为提高精度做了修改之后，整个世界都消失了。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

The picture marked *Should look like* shows what was there before.</source>
            <translation>&gt; “我看到资料说[反向 Z](term:reversed-z) 精度更高，就把相机改了过去，还把测试从 less 改成了 greater。现在只剩天空和准星。没有报错，世界也没了。”

标有“应有效果”的图显示的是原来的样子。</translation>
        </message>
        <message>
            <source>Ask why the crosshair survives. It is the one draw that skips the depth test.</source>
            <translation>问学生为什么准星还在。它是唯一跳过深度测试的绘制。</translation>
        </message>
        <message>
            <source>Reversed z puts the near plane at depth 1 and the far plane at 0.</source>
            <translation>反向 Z 使近平面的深度为 1，远平面为 0。</translation>
        </message>
        <message>
            <source>Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>点击画面下部的一个像素，查看“历史”选项卡，然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Going back to less makes things appear, but the farthest surface then wins each pixel.</source>
            <translation>改回 less 能让物体出现，但那样每个像素都是最远的表面胜出。</translation>
        </message>
        <message>
            <source>Bring the world back, and keep reversed z.</source>
            <translation>找回整个世界，同时保留反向 Z。</translation>
        </message>
        <message>
            <source>The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?</source>
            <translation>球和地面都到达了所选像素，却都被拒绝。它们输给了什么？</translation>
        </message>
        <message>
            <source>Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.</source>
            <translation>每个像素的初值都是 1，而现在 1 表示最近。这里没有比它更大的深度。</translation>
        </message>
        <message>
            <source>Set the clear's depth to the far plane's new value, 0.</source>
            <translation>把清除命令的深度设为远平面的新值 0。</translation>
        </message>
        <message>
            <source>Empty pixels now count as farther than any surface, so the first to arrive can win.</source>
            <translation>现在空像素被视为比任何表面都远，所以最先到达的表面能够胜出。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

**Reversing z takes three changes: the camera, the compare function and the clear value.**</source>
            <translation>[清除](term:clear)写入的仍是 1，它原本表示很远。反向之后，它却相当于紧贴在眼前的一堵墙。只有跳过[深度测试](term:depth-test)的准星得以通过。

**改用反向 Z 要改三处：相机、比较函数和清除值**。</translation>
        </message>
        <message>
            <source>Have the class predict the picture for each of the other ways to make only two of the three changes.</source>
            <translation>三处只改两处还有另外几种情形，让学生逐一预测画面。</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>球</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>塔</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>crosshair</source>
            <translation>准星</translation>
        </message>
    </context>
</TS>
