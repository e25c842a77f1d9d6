<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clinic-no-sky</name>
        <message>
            <source>The sky is missing</source>
            <translation>天空不见了</translation>
        </message>
        <message>
            <source>The mountains are there, but the sunset behind them is plain black.</source>
            <translation>群山还在，山后的晚霞却是一片漆黑。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>故障诊所</translation>
        </message>
        <message>
            <source>&gt; “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; “我最后画晚霞，把它放到最远，好让它只填补空隙。它覆盖整个屏幕，我也确定这次绘制执行了。可它一个像素都没显示出来。”

请对照标有“应有效果”的图。</translation>
        </message>
        <message>
            <source>Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.</source>
            <translation>最后画天空是个好主意，因为被遮住的天空无需着色。只是有一个细节错了。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修复场景的方法不止一种。</translation>
        </message>
        <message>
            <source>Click a black pixel and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>点击一个黑色像素，查看“历史”选项卡，然后在“编辑”选项卡中修复场景。</translation>
        </message>
        <message>
            <source>Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.</source>
            <translation>less-equal 和 equal 都能通过，关闭天空的测试并最先绘制也可以。如果关闭测试却仍留在最后，它会盖住大地。</translation>
        </message>
        <message>
            <source>Put the sunset behind the mountains.</source>
            <translation>让晚霞出现在群山后面。</translation>
        </message>
        <message>
            <source>The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?</source>
            <translation>即使在什么都没画过的地方，天空也被拒绝。测试在那里比较的是哪两个数？</translation>
        </message>
        <message>
            <source>The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?</source>
            <translation>天空的深度是 1，清除写入的也是 1。1 小于 1 吗？</translation>
        </message>
        <message>
            <source>Give the sky a compare function that lets a tie pass, such as less-equal.</source>
            <translation>给天空一个平局时能通过的比较函数，例如 less-equal。</translation>
        </message>
        <message>
            <source>The sky now gets into the empty pixels, and the land still wins its own.</source>
            <translation>现在天空能进入空像素，而大地仍然保有自己的像素。</translation>
        </message>
        <message>
            <source>The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

**A sky on the far plane ties with the clear, so draw it with less-equal.**</source>
            <translation>天空的深度是 1，恰好是[清除](term:clear)留在空像素中的值。[比较函数](term:compare-function)是 *less*，而 1 并不小于 1。

**远平面上的天空与清除值打成平局，所以要用 less-equal 绘制**。</translation>
        </message>
        <message>
            <source>Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.</source>
            <translation>OpenGL 和 Direct3D 11 默认用 less，Direct3D 9 和 three.js 默认用 less-equal，所以移植时可能出现这个故障。</translation>
        </message>
        <message>
            <source>field</source>
            <translation>田野</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>peak</source>
            <translation>山峰</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
    </context>
</TS>
