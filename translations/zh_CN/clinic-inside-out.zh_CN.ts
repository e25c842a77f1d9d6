<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-inside-out</name>
        <message>
            <source>A mirrored model shows its inside</source>
            <translation>镜像模型露出了内部</translation>
        </message>
        <message>
            <source>One house is fine. Its mirror image has lost its front, and you can see the floor.</source>
            <translation>一座房子正常，它的镜像却没了正面，能看到地板。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”</source>
            <translation>&gt; “我想要一对对称的房子，就把同一个[网格](term:mesh)又画了一次，x 方向的缩放设为 −1。左边那座没问题。右边那座没有正面，我看到的是它的地板和后墙。”</translation>
        </message>
        <message>
            <source>Ask which faces of the right-hand house are visible. They are exactly those that face away.</source>
            <translation>问学生右边的房子有哪些面可见。恰好是那些背向视点的面。</translation>
        </message>
        <message>
            <source>The right-hand house must stay a mirror image.</source>
            <translation>右边的房子必须仍是镜像。</translation>
        </message>
        <message>
            <source>Click each house and compare them in the History tab, then mend the scene in the Edit tab.</source>
            <translation>分别点击两座房子，在“历史”选项卡中比较，然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.</source>
            <translation>剔除正面能通过；完全不剔除也能通过，代价是片元更多。任何深度设置都无济于事。</translation>
        </message>
        <message>
            <source>Show the outside of both houses.</source>
            <translation>让两座房子都显示外表面。</translation>
        </message>
        <message>
            <source>The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?</source>
            <translation>缺失的前墙根本没有到达深度测试。在此之前，哪个阶段会丢弃整个三角形？</translation>
        </message>
        <message>
            <source>Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?</source>
            <translation>背面剔除会丢弃顶点在画面中按顺时针排列的三角形。顺时针在镜子里会变成什么？</translation>
        </message>
        <message>
            <source>Make the second house cull front faces instead.</source>
            <translation>让第二座房子改为剔除正面。</translation>
        </message>
        <message>
            <source>The walls that face you now survive culling.</source>
            <translation>现在朝向你的墙不再被剔除。</translation>
        </message>
        <message>
            <source>[Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

**A mirror reverses winding, so a mirrored draw must cull the other side.**</source>
            <translation>[剔除](term:culling)靠[绕序](term:winding)区分正面和背面，绕序就是三角形的顶点在画面中排列的方向。负的缩放使绕序反转，于是近处的墙被丢弃，远处的墙却保留下来。完全不剔除也可行，但要画得更多。

**镜像会反转绕序，所以镜像的绘制必须剔除另一面**。</translation>
        </message>
        <message>
            <source>Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.</source>
            <translation>问学生缩放为 (−1, −1, 1) 会怎样。两次镜像相当于一次旋转，所以绕序不变。</translation>
        </message>
        <message>
            <source>lawn</source>
            <translation>草坪</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
    </context>
</TS>
