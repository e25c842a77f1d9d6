<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-panel</name>
        <message>
            <source>A glass panel covers its own key</source>
            <translation>玻璃面板盖住了自己的按钮</translation>
        </message>
        <message>
            <source>The key is bright from the right, but sinks behind its panel from the left.</source>
            <translation>从右边看按钮很亮，从左边看它却沉到了面板后面。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”</source>
            <translation>&gt; “我的操作台是一块蓝色玻璃面板，紧挨着它的前面有一个黄色玻璃按钮。从左边看，按钮很暗，好像在面板后面。走到右边，它又突然冒了出来。”</translation>
        </message>
        <message>
            <source>Press Play to walk past.</source>
            <translation>点击“播放”，从它面前走过。</translation>
        </message>
        <message>
            <source>Ask what could change so suddenly when the camera moves smoothly. An order can.</source>
            <translation>问学生：相机平滑移动时，什么会如此突然地改变？顺序就会。</translation>
        </message>
        <message>
            <source>The player always stays in front of the keypad.</source>
            <translation>玩家始终在操作台的前方。</translation>
        </message>
        <message>
            <source>Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.</source>
            <translation>点击按钮，查看“历史”选项卡，再到“编辑”选项卡中看看各次绘制和“场景设置”。</translation>
        </message>
        <message>
            <source>The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.</source>
            <translation>评判的是整个行走过程。由近到远排序会在右边出错，按三角形排序依据的也仍是中心。</translation>
        </message>
        <message>
            <source>Keep the key in front of the panel for the whole walk.</source>
            <translation>让按钮在整个行走过程中都位于面板前面。</translation>
        </message>
        <message>
            <source>The commands have the panel before the key. In the pixel's history, which of them arrives first?</source>
            <translation>命令中面板排在按钮之前。在像素的历史中，谁先到达？</translation>
        </message>
        <message>
            <source>The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.</source>
            <translation>场景按各物体的中心由远到近排序。从左边看，面板的中心比按钮的中心更近。</translation>
        </message>
        <message>
            <source>You already know the right order, panel and then key. Switch the sort off.</source>
            <translation>你已经知道正确的顺序：先面板，后按钮。关闭排序即可。</translation>
        </message>
        <message>
            <source>The key is now blended over the panel, wherever the player stands.</source>
            <translation>现在无论玩家站在哪里，按钮都混合在面板之上。</translation>
        </message>
        <message>
            <source>Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

**Sorting by centres compares two points, not two surfaces.**</source>
            <translation>玻璃按绘制的顺序[混合](term:blending)。从左边看，面板的中心比按钮的中心更近，所以排序让面板最后绘制。如果已知一个物体贴在另一个上面，就应自己固定它们的顺序。

**按中心排序比较的是两个点，而不是两个表面**。</translation>
        </message>
        <message>
            <source>A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.</source>
            <translation>实际的场景会保留排序，而把面板和按钮当作一项，内部顺序固定。</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>地板</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>面板</translation>
        </message>
        <message>
            <source>key</source>
            <translation>按钮</translation>
        </message>
    </context>
</TS>
