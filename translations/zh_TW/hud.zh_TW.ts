<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>hud</name>
        <message>
            <source>A health bar on top</source>
            <translation>最上層的血條</translation>
        </message>
        <message>
            <source>Some things should ignore depth. Draw them last, with the test off.</source>
            <translation>有些東西不該理會深度。請關閉測試，最後再畫。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的影格</translation>
        </message>
        <message>
            <source>The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

The player has walked up to a tree, and the middle of the bar has vanished.</source>
            <translation>紅色長條是玩家的血條，屬於 [HUD](term:hud)（抬頭顯示器）：這類資訊屬於螢幕，而不屬於遊戲世界。

玩家走到一棵樹前面，血條的中段就不見了。</translation>
        </message>
        <message>
            <source>Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.</source>
            <translation>問學生為什麼測試遊戲時沒發現這個問題。只有當某個東西比血條更近時，它才會出現。</translation>
        </message>
        <message>
            <source>The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

Now the player steps to one side. Smaller depths are nearer.</source>
            <translation>血條是三角形組成的，所以和其他東西一樣要接受[深度測試](term:depth-test)。它最後才畫，深度是 0.5。

現在玩家往旁邊跨了一步。深度越小越近。</translation>
        </message>
        <message>
            <source>Let the class read the answer from the depth buffer, not from the colours.</source>
            <translation>讓學生從深度緩衝區找答案，不要看顏色。</translation>
        </message>
        <message>
            <source>Pick every pixel where the bar will be rejected.</source>
            <translation>請選出血條會遭到拒絕的所有像素。</translation>
        </message>
        <message>
            <source>Look along row 2 of the depth buffer for numbers below 0.5.</source>
            <translation>沿著深度緩衝區的第 2 列，找出小於 0.5 的數字。</translation>
        </message>
        <message>
            <source>The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.</source>
            <translation>樹在 0.2，比血條近。測試只是盡責而已，它無從知道血條是特例。</translation>
        </message>
        <message>
            <source>So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

[Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.</source>
            <translation>那就替血條關閉測試。現在它的每個[片段](term:fragment)都會寫入顏色。

[深度寫入](term:depth-write)仍然開著，不過寫入[深度緩衝區](term:depth-buffer)是測試的最後一個環節。</translation>
        </message>
        <message>
            <source>Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.</source>
            <translation>很多人會以為是 0.5。想要處處通過又寫入深度，就讓測試開著，並使用 always 函式。</translation>
        </message>
        <message>
            <source>The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?</source>
            <translation>深度 0.5 的血條蓋住了深度 0.2 的樹。之後像素 (9, 2) 的深度是多少？</translation>
        </message>
        <message>
            <source>No test is run, so no part of it happens.</source>
            <translation>測試沒有執行，所以它的每個環節都不會發生。</translation>
        </message>
        <message>
            <source>It still holds the tree's 0.2. Switching the test off stops depth writes too.</source>
            <translation>仍然是樹的 0.2。關閉測試也會停止深度寫入。</translation>
        </message>
        <message>
            <source>A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.</source>
            <translation>有位程式設計師整理了程式碼，現在血條變成最先畫，測試仍然關閉。為了保險，還把它移到最近的深度 0。接著畫深度 0.2 的樹。</translation>
        </message>
        <message>
            <source>The history shows the tree being compared with the clear value, not with the bar.</source>
            <translation>從歷程可以看到，和樹比較的是清除值，不是血條。</translation>
        </message>
        <message>
            <source>Which draw ends up in pixel (9, 2)?</source>
            <translation>像素 (9, 2) 最後顯示的是哪一次繪製？</translation>
        </message>
        <message>
            <source>What did the bar leave in the depth buffer for the tree to be compared with?</source>
            <translation>血條在深度緩衝區留下了什麼，可以讓樹比較？</translation>
        </message>
        <message>
            <source>The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.</source>
            <translation>血條沒有留下深度。樹和清除值 1 比較，通過測試，就把血條蓋掉了。</translation>
        </message>
        <message>
            <source>A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.</source>
            <translation>在血條後面加一塊深色底板，會更容易看清楚。底板和血條都關閉測試，山丘和樹則開啟。</translation>
        </message>
        <message>
            <source>The hill and the tree may go in either order. Within the HUD, order is all that there is.</source>
            <translation>山丘和樹誰先都可以。HUD 內部則完全靠順序。</translation>
        </message>
        <message>
            <source>Order the draws so that the bar lies on its panel, and both lie over the world.</source>
            <translation>請排列繪製順序，讓血條在底板上，而且兩者都蓋在遊戲世界之上。</translation>
        </message>
        <message>
            <source>With the test off, a draw covers all that came before it, and nothing that comes after.</source>
            <translation>關閉測試的繪製會蓋住之前畫的一切，但蓋不住之後畫的。</translation>
        </message>
        <message>
            <source>The world goes first, then the panel, then the bar. Without the test, the last draw wins.</source>
            <translation>先畫遊戲世界，再畫底板，最後是血條。沒有測試，就是最後畫的勝出。</translation>
        </message>
        <message>
            <source>Here the HUD is drawn in the middle of the world, with the test on.</source>
            <translation>這裡的 HUD 夾在遊戲世界的繪製中間，而且測試開著。</translation>
        </message>
        <message>
            <source>In the Edit tab you can drag the draws, and select each one to change its settings.</source>
            <translation>你可以在「編輯」分頁拖曳各次繪製，也可以選取它們來修改設定。</translation>
        </message>
        <message>
            <source>The function always works as well as switching the test off. Switching off only depth writes does not.</source>
            <translation>使用 always 函式和關閉測試一樣有效。只關閉深度寫入則沒有用。</translation>
        </message>
        <message>
            <source>Put the whole HUD on top of the tree. The tree must still write its depth.</source>
            <translation>讓整個 HUD 蓋在樹的上面。樹仍須寫入深度。</translation>
        </message>
        <message>
            <source>Two things matter, the order and the test. Changing only one of them is not enough.</source>
            <translation>有兩件事很重要：順序和測試。只改其中一項是不夠的。</translation>
        </message>
        <message>
            <source>Draw the tree before the HUD, then switch the test off for both the panel and the bar.</source>
            <translation>先畫樹再畫 HUD，然後把底板和血條的測試都關閉。</translation>
        </message>
        <message>
            <source>The HUD now comes after the tree, and the tree's depth no longer rejects it.</source>
            <translation>現在 HUD 在樹之後才畫，也不再因為樹的深度而被拒絕。</translation>
        </message>
        <message>
            <source>The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

**Draw the world first with the test on, then the HUD last with the test off.**</source>
            <translation>HUD 完整無缺，深度緩衝區裡也沒有它的痕跡。再次繪製遊戲世界之前，記得重新開啟測試，因為設定會一直維持到你更改為止。

**先開啟測試畫遊戲世界，最後再關閉測試畫 HUD**。</translation>
        </message>
        <message>
            <source>Forgetting to switch the test back on gives a right first frame and a jumbled second one.</source>
            <translation>忘了重新開啟測試的話，第一個影格是對的，第二個就亂了。</translation>
        </message>
        <message>
            <source>HUD</source>
            <translation>HUD</translation>
        </message>
        <message>
            <source>Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.</source>
            <translation>抬頭顯示器。畫在場景之上的分數、狀態條、地圖等資訊，不應被場景中的任何東西遮住。</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>山丘</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>樹</translation>
        </message>
        <message>
            <source>bar</source>
            <translation>血條</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>底板</translation>
        </message>
    </context>
</TS>
