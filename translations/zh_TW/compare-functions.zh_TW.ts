<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>compare-functions</name>
        <message>
            <source>Compare functions</source>
            <translation>比較函式</translation>
        </message>
        <message>
            <source>The eight questions that a depth test can ask, and who wins a tie.</source>
            <translation>深度測試能問的八種問題，以及平手時誰勝出。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.</source>
            <translation>程式 A 和 B 以相同順序畫相同的三角形：先畫左邊的紅色，再畫右邊的綠色。兩者都開啟了[深度測試](term:depth-test)，畫面卻不一樣。

兩個三角形的[深度](term:depth)完全相同，都是 0.5，而兩個程式對平手時誰勝出的看法不同。</translation>
        </message>
        <message>
            <source>Neither picture is wrong. Ask the class which they would expect, and why.</source>
            <translation>兩個畫面都沒有錯。問學生原本預期哪一個，為什麼。</translation>
        </message>
        <message>
            <source>red wins the overlap</source>
            <translation>重疊處紅色勝出</translation>
        </message>
        <message>
            <source>green wins it</source>
            <translation>綠色勝出</translation>
        </message>
        <message>
            <source>The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

So far we have used **less-equal**: is incoming ≤ stored?</source>
            <translation>測試要問什麼，由[比較函式](term:compare-function)決定。傳入深度一律放在左邊。

到目前為止我們用的都是 **less-equal**：傳入 ≤ 已存嗎？</translation>
        </message>
        <message>
            <source>Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?</source>
            <translation>(9, 3) 已經畫上紅色。綠色的[片段](term:fragment)在那裡會怎麼樣？</translation>
        </message>
        <message>
            <source>Put the card's two numbers into the question. Is it true?</source>
            <translation>把測試卡上的兩個數字代進問題裡。成立嗎？</translation>
        </message>
        <message>
            <source>0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.</source>
            <translation>0.5 ≤ 0.5 成立，所以綠色通過。使用 less-equal 時，平手由最後畫的勝出。</translation>
        </message>
        <message>
            <source>Now the function is **less**: is incoming &lt; stored? Nothing else has changed. Red is drawn, and green is next.</source>
            <translation>現在函式換成 **less**：傳入 &lt; 已存嗎？其他都沒變。紅色已經畫好，接著是綠色。</translation>
        </message>
        <message>
            <source>Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.</source>
            <translation>Direct3D 9 和 three.js 預設是 less-equal；OpenGL 和 Direct3D 11 預設是 less。移植程式碼時就會遇到這個差異。</translation>
        </message>
        <message>
            <source>Pick a pixel where green will be rejected.</source>
            <translation>請選出一個綠色會遭到拒絕的像素。</translation>
        </message>
        <message>
            <source>Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?</source>
            <translation>綠色的輪廓內，已存深度不是 1 就是 0.5。0.5 不小於其中哪一個？</translation>
        </message>
        <message>
            <source>0.5 &lt; 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.</source>
            <translation>0.5 &lt; 0.5 不成立，所以重疊處全歸紅色。使用 less 時，平手由先畫的勝出。</translation>
        </message>
        <message>
            <source>Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming &gt; stored?</source>
            <translation>三條橫帶分別存了 0.8（上）、0.5（中）和 0.2（下）。

一道深度 0.5 的直條即將穿過這三條，使用的函式是 **greater**：傳入 &gt; 已存嗎？</translation>
        </message>
        <message>
            <source>Greater draws only what is behind something. Games use that to show a character's outline through a wall.</source>
            <translation>greater 只畫出位在其他東西後面的部分。遊戲會用它來隔著牆顯示角色的輪廓。</translation>
        </message>
        <message>
            <source>Pick every pixel where the stripe will pass.</source>
            <translation>請選出直條會通過測試的所有像素。</translation>
        </message>
        <message>
            <source>Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?</source>
            <translation>先別管遠近，只看數字。0.5 大於三者中的哪一個？</translation>
        </message>
        <message>
            <source>Only 0.5 &gt; 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.</source>
            <translation>只有 0.5 &gt; 0.2 成立，所以直條偏偏只出現在它位於後方的地方。測試只比較數字，並不懂什麼叫「近」。</translation>
        </message>
        <message>
            <source>An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

- 0: never
- 2: less
- 4: equal
- 6: less-equal
- 8: greater
- 10: not-equal
- 12: greater-equal
- 14: always</source>
            <translation>傳入深度可能小於已存深度（上帶）、等於（中帶）或大於（下帶）。函式對每種情況都可以通過或拒絕，所以共有八種函式。每種各畫一道深度 0.5 的金色直條，所在的欄如下：

- 0：never
- 2：less
- 4：equal
- 6：less-equal
- 8：greater
- 10：not-equal
- 12：greater-equal
- 14：always</translation>
        </message>
        <message>
            <source>The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.</source>
            <translation>以上帶為最低位元，這些直條正好是二進位的 0 到 7。點選直條的像素可查看它的測試。</translation>
        </message>
        <message>
            <source>The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.</source>
            <translation>最後一道直條的深度是 0.5，使用 **always**（一律）。測試仍然開著，[深度寫入](term:depth-write)也是。它已經畫到下帶，那裡存的是 0.2。</translation>
        </message>
        <message>
            <source>Always is not the same as switching the test off, which stops depth writes too.</source>
            <translation>always 和關閉測試不一樣，關閉測試會連深度寫入一起停止。</translation>
        </message>
        <message>
            <source>What depth does (14, 7) hold after this fragment?</source>
            <translation>處理完這個片段後，(14, 7) 的深度是多少？</translation>
        </message>
        <message>
            <source>Does the fragment pass? What does a passing fragment write?</source>
            <translation>這個片段會通過嗎？通過的片段會寫入什麼？</translation>
        </message>
        <message>
            <source>It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.</source>
            <translation>它通過了，所以用 0.5 覆寫較近的 0.2。緩衝區留下的是最後一個通過的深度，不一定是最近的。</translation>
        </message>
        <message>
            <source>A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.</source>
            <translation>紅色的牆上貼著一張綠色海報，深度和牆完全相同。海報最後才畫，卻不見了。藍色的柱子立在兩者前面。</translation>
        </message>
        <message>
            <source>Less-equal and equal both work. Always and greater-equal put the poster over the post.</source>
            <translation>less-equal 和 equal 都可以。always 和 greater-equal 會讓海報蓋住柱子。</translation>
        </message>
        <message>
            <source>Make the poster show on the wall, but behind the post.</source>
            <translation>讓海報出現在牆上，但位在柱子後面。</translation>
        </message>
        <message>
            <source>The poster ties with the wall, and is farther than the post.</source>
            <translation>海報和牆平手，而且比柱子遠。</translation>
        </message>
        <message>
            <source>Give the poster a function that passes on equal, but not on greater.</source>
            <translation>替海報選一個「等於」時通過、「大於」時不通過的函式。</translation>
        </message>
        <message>
            <source>The poster now wins its tie with the wall, and still loses to the nearer post.</source>
            <translation>現在海報和牆平手時會勝出，但仍然輸給較近的柱子。</translation>
        </message>
        <message>
            <source>A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

**In a tie, less keeps the first draw and less-equal takes the last.**</source>
            <translation>A 使用 less，這是 OpenGL 和 Direct3D 11 的預設值。B 使用 less-equal，這是 Direct3D 9 和 three.js 的預設值。如果平手的結果很重要，請像這裡的程式碼那樣自己指定函式。

**平手時，less 留下先畫的，less-equal 採用後畫的**。</translation>
        </message>
        <message>
            <source>less</source>
            <translation>less</translation>
        </message>
        <message>
            <source>less-equal</source>
            <translation>less-equal</translation>
        </message>
        <message>
            <source>Compare function</source>
            <translation>比較函式</translation>
        </message>
        <message>
            <source>The question that the depth test asks of the incoming and stored depths, such as &quot;is incoming less than stored?&quot;. There are eight.</source>
            <translation>深度測試針對傳入深度和已存深度所問的問題，例如「傳入小於已存嗎？」。共有八種。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>紅色</translation>
        </message>
        <message>
            <source>green</source>
            <translation>綠色</translation>
        </message>
        <message>
            <source>top</source>
            <translation>上帶</translation>
        </message>
        <message>
            <source>middle</source>
            <translation>中帶</translation>
        </message>
        <message>
            <source>bottom</source>
            <translation>下帶</translation>
        </message>
        <message>
            <source>stripe</source>
            <translation>直條</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>海報</translation>
        </message>
    </context>
</TS>
