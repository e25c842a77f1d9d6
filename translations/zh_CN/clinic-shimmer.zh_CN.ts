<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-shimmer</name>
        <message>
            <source>Distant walls flicker</source>
            <translation>远处的墙在闪烁</translation>
        </message>
        <message>
            <source>The nearest house is fine, but down the street the windows blink in and out.</source>
            <translation>最近的房子正常，街道远处的窗户却时隐时现。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

In motion, the picture flickers.</source>
            <translation>&gt; “我旁边的房子看起来没问题。可在街道远处，只要相机一动，墙就闪个不停，还吞掉自己的窗户。窗户肯定在墙的前面，模型我检查过两遍。”

动起来时，画面会闪烁。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>点击“播放”可移动相机。</translation>
        </message>
        <message>
            <source>Ask what the damage depends on. A fault that grows with distance points to depth precision.</source>
            <translation>问学生出错的程度与什么有关。随距离加重的故障，往往源于深度精度。</translation>
        </message>
        <message>
            <source>Down the street, there is wall where windows should be.</source>
            <translation>在街道远处，本应是窗户的位置却是墙。</translation>
        </message>
        <message>
            <source>Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.</source>
            <translation>点击墙上本应是窗户的位置，在“历史”选项卡中比较两个深度。然后在“编辑”选项卡中修复场景。“数值”选项卡中有深度步长的曲线。“编辑”选项卡中还有**场景设置**。</translation>
        </message>
        <message>
            <source>Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.</source>
            <translation>浮点数加反向 Z 也是真正的修复。把房子的函数改为 less 会丢掉门。这在 zstep 中能保住窗户，但显卡的舍入会让窗户继续发生冲突。</translation>
        </message>
        <message>
            <source>Make every window and door show, in every frame.</source>
            <translation>让每扇门窗在每一帧中都显示出来。</translation>
        </message>
        <message>
            <source>The window and the wall are at different distances, yet they store the same depth.</source>
            <translation>窗户和墙的距离不同，存储的深度却相同。</translation>
        </message>
        <message>
            <source>Where along the street are the depth steps being spent?</source>
            <translation>深度的级数都用在了街道的哪一段？</translation>
        </message>
        <message>
            <source>Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.</source>
            <translation>看看相机的近平面。没有东西离视点那么近，试试 0.1。</translation>
        </message>
        <message>
            <source>The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.</source>
            <translation>现在深度的步长已足够小，能区分窗户和墙。显卡的舍入误差比 zstep 大，所以要多留出许多级余量。</translation>
        </message>
        <message>
            <source>This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

**A tiny near plane spends nearly all your depth steps just in front of the eye.**</source>
            <translation>这是[深度冲突](term:z-fighting)。[近平面](term:near-plane)为 0.0001 时（A），在最后一座房子处，一级深度的跨度约为 2 米，而窗户只凸出 15 厘米。近平面为 0.1 时（B），步长约为 2 毫米。

**近平面距离过小，几乎所有的深度级数都会耗在紧靠视点的地方**。</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>近平面为 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>近平面为 0.1</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>windows</source>
            <translation>窗户</translation>
        </message>
        <message>
            <source>houses</source>
            <translation>房子</translation>
        </message>
    </context>
</TS>
