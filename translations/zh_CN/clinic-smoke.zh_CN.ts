<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-smoke</name>
        <message>
            <source>Smoke shows through walls</source>
            <translation>烟透过了墙</translation>
        </message>
        <message>
            <source>A fire burns behind a wall, but its smoke is painted over the bricks.</source>
            <translation>火在墙后燃烧，烟却画在了砖墙上。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”</source>
            <translation>&gt; “红墙后面有一堆火，所以烟应该只出现在墙头上方。可我隔着砖就能看到它。它的[深度测试](term:depth-test)是开着的。在我给玩家加上一把金剑之前，一切都正常。”</translation>
        </message>
        <message>
            <source>Ask the class to find the wall in the depth buffer. Only the sword is left there.</source>
            <translation>请学生在深度缓冲区中找墙。那里只剩下剑了。</translation>
        </message>
        <message>
            <source>The sword is long enough to poke into the wall, but must still show whole.</source>
            <translation>剑很长，会插进墙里，但仍须完整显示。</translation>
        </message>
        <message>
            <source>Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>点击墙上的烟，查看“历史”选项卡，然后在“编辑”选项卡中修复命令。</translation>
        </message>
        <message>
            <source>Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.</source>
            <translation>去掉第二次深度清除能遮住烟，但剑尖会埋进墙里。</translation>
        </message>
        <message>
            <source>Hide the smoke behind the wall, and keep all of the sword.</source>
            <translation>让墙遮住烟，同时保留完整的剑。</translation>
        </message>
        <message>
            <source>The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?</source>
            <translation>墙在所选像素处写入了 0.4。烟在那里遇到的深度是多少？</translation>
        </message>
        <message>
            <source>A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.</source>
            <translation>第二次清除抹掉了深度，好让墙遮不住剑。但在那之后，墙就什么也遮不住了。</translation>
        </message>
        <message>
            <source>Draw the smoke just after the wall, before the second clear.</source>
            <translation>紧接着墙之后、在第二次清除之前绘制烟。</translation>
        </message>
        <message>
            <source>Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.</source>
            <translation>现在，要么烟接受测试时墙的深度还在，要么墙画在了烟的上面。</translation>
        </message>
        <message>
            <source>The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

**A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**</source>
            <translation>第二次[清除](term:clear)抹掉了[深度缓冲区](term:depth-buffer)，使剑不会陷进墙里。烟来得更晚，已经没有墙可以遮住它了。

**清除深度会忘掉整个世界，所以要先画完世界，包括烟，然后再清除**。</translation>
        </message>
        <message>
            <source>The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.</source>
            <translation>通常的顺序是：世界中的不透明物体、透明物体、深度清除，最后是玩家手持的物品。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <source>sword</source>
            <translation>剑</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>烟</translation>
        </message>
    </context>
</TS>
