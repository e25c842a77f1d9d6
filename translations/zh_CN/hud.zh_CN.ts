<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>hud</name>
        <message>
            <source>A health bar on top</source>
            <translation>最上层的血条</translation>
        </message>
        <message>
            <source>Some things should ignore depth. Draw them last, with the test off.</source>
            <translation>有些东西不该理会深度。关闭测试，最后绘制它们。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的帧</translation>
        </message>
        <message>
            <source>The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

The player has walked up to a tree, and the middle of the bar has vanished.</source>
            <translation>红色长条是玩家的血条。它是 [HUD](term:hud)（平视显示）的一部分：这类信息属于屏幕，而不属于游戏世界。

玩家走到一棵树跟前，血条的中段就消失了。</translation>
        </message>
        <message>
            <source>Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.</source>
            <translation>问学生为什么试玩时没发现这个问题。只有物体比血条更近时，它才会出现。</translation>
        </message>
        <message>
            <source>The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

Now the player steps to one side. Smaller depths are nearer.</source>
            <translation>血条也由三角形组成，所以和其他物体一样要接受[深度测试](term:depth-test)。它最后绘制，深度是 0.5。

现在玩家向旁边走了一步。深度越小就越近。</translation>
        </message>
        <message>
            <source>Let the class read the answer from the depth buffer, not from the colours.</source>
            <translation>让学生从深度缓冲区中读出答案，而不是看颜色。</translation>
        </message>
        <message>
            <source>Pick every pixel where the bar will be rejected.</source>
            <translation>选出血条会被拒绝的所有像素。</translation>
        </message>
        <message>
            <source>Look along row 2 of the depth buffer for numbers below 0.5.</source>
            <translation>沿深度缓冲区的第 2 行，找小于 0.5 的数。</translation>
        </message>
        <message>
            <source>The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.</source>
            <translation>树的深度是 0.2，比血条近。测试尽到了职责，它无从知道血条是特殊的。</translation>
        </message>
        <message>
            <source>So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

[Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.</source>
            <translation>那就对血条关闭测试。现在它的每个[片元](term:fragment)都会写入颜色。

[深度写入](term:depth-write)的开关仍然开着，但写入[深度缓冲区](term:depth-buffer)是测试的最后一个环节。</translation>
        </message>
        <message>
            <source>Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.</source>
            <translation>许多学生以为是 0.5。要想处处通过又写入深度，应保持测试开启，并使用函数 always。</translation>
        </message>
        <message>
            <source>The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?</source>
            <translation>深度为 0.5 的血条盖住了深度为 0.2 的树。之后像素 (9, 2) 的深度是多少？</translation>
        </message>
        <message>
            <source>No test is run, so no part of it happens.</source>
            <translation>测试没有进行，所以它的任何环节都不会发生。</translation>
        </message>
        <message>
            <source>It still holds the tree's 0.2. Switching the test off stops depth writes too.</source>
            <translation>仍是树的 0.2。关闭测试也会停止深度写入。</translation>
        </message>
        <message>
            <source>A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.</source>
            <translation>一位程序员整理了代码，现在血条最先绘制，测试仍然关闭。为求保险，还把它移到了最近的深度 0。随后绘制深度为 0.2 的树。</translation>
        </message>
        <message>
            <source>The history shows the tree being compared with the clear value, not with the bar.</source>
            <translation>从历史中可以看到，树是在与清除值比较，而不是与血条比较。</translation>
        </message>
        <message>
            <source>Which draw ends up in pixel (9, 2)?</source>
            <translation>像素 (9, 2) 最终显示哪次绘制？</translation>
        </message>
        <message>
            <source>What did the bar leave in the depth buffer for the tree to be compared with?</source>
            <translation>血条在深度缓冲区中留下了什么，可供树来比较？</translation>
        </message>
        <message>
            <source>The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.</source>
            <translation>血条没有留下深度。树与清除值 1 比较，通过测试，盖住了血条。</translation>
        </message>
        <message>
            <source>A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.</source>
            <translation>在血条后面加一块深色面板，会更容易看清。面板和血条都关闭了测试，小山和树则开启了测试。</translation>
        </message>
        <message>
            <source>The hill and the tree may go in either order. Within the HUD, order is all that there is.</source>
            <translation>小山和树谁先谁后都可以。在 HUD 内部，一切都取决于顺序。</translation>
        </message>
        <message>
            <source>Order the draws so that the bar lies on its panel, and both lie over the world.</source>
            <translation>调整绘制顺序，让血条位于面板之上，两者又都位于游戏世界之上。</translation>
        </message>
        <message>
            <source>With the test off, a draw covers all that came before it, and nothing that comes after.</source>
            <translation>关闭测试时，一次绘制会盖住它之前的一切，却盖不住它之后的任何东西。</translation>
        </message>
        <message>
            <source>The world goes first, then the panel, then the bar. Without the test, the last draw wins.</source>
            <translation>先画世界，再画面板，最后画血条。没有测试时，最后一次绘制胜出。</translation>
        </message>
        <message>
            <source>Here the HUD is drawn in the middle of the world, with the test on.</source>
            <translation>这里的 HUD 夹在世界的绘制中间，而且开启了测试。</translation>
        </message>
        <message>
            <source>In the Edit tab you can drag the draws, and select each one to change its settings.</source>
            <translation>在“编辑”选项卡中可以拖动各次绘制，也可以选中它们修改设置。</translation>
        </message>
        <message>
            <source>The function always works as well as switching the test off. Switching off only depth writes does not.</source>
            <translation>使用函数 always 与关闭测试同样有效。只关闭深度写入则不行。</translation>
        </message>
        <message>
            <source>Put the whole HUD on top of the tree. The tree must still write its depth.</source>
            <translation>让整个 HUD 位于树之上。树仍须写入深度。</translation>
        </message>
        <message>
            <source>Two things matter, the order and the test. Changing only one of them is not enough.</source>
            <translation>有两件事要紧：顺序和测试。只改其中之一是不够的。</translation>
        </message>
        <message>
            <source>Draw the tree before the HUD, then switch the test off for both the panel and the bar.</source>
            <translation>让树先于 HUD 绘制，再对面板和血条都关闭测试。</translation>
        </message>
        <message>
            <source>The HUD now comes after the tree, and the tree's depth no longer rejects it.</source>
            <translation>现在 HUD 在树之后绘制，也不再因树的深度而被拒绝。</translation>
        </message>
        <message>
            <source>The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

**Draw the world first with the test on, then the HUD last with the test off.**</source>
            <translation>HUD 完整了，深度缓冲区中也没有它的痕迹。再次绘制世界之前，记得重新开启测试，因为这项设置会一直保持到你修改为止。

**先开启测试绘制世界，最后关闭测试绘制 HUD**。</translation>
        </message>
        <message>
            <source>Forgetting to switch the test back on gives a right first frame and a jumbled second one.</source>
            <translation>如果忘了重新开启测试，第一帧是对的，第二帧就会乱。</translation>
        </message>
        <message>
            <source>HUD</source>
            <translation>HUD</translation>
        </message>
        <message>
            <source>Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.</source>
            <translation>平视显示（head-up display）。画在场景之上的得分、血条、地图等信息，不应被场景中的任何物体遮住。</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>树</translation>
        </message>
        <message>
            <source>bar</source>
            <translation>血条</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>面板</translation>
        </message>
    </context>
</TS>
