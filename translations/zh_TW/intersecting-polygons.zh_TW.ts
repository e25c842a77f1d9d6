<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>intersecting-polygons</name>
        <message>
            <source>Intersecting polygons</source>
            <translation>相交的多邊形</translation>
        </message>
        <message>
            <source>Two triangles pass through each other. No order is right, but a test at each pixel is.</source>
            <translation>兩個三角形互相穿過。沒有一種順序是對的，逐像素測試才對。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>Crossing triangles</source>
            <translation>交叉的三角形</translation>
        </message>
        <message>
            <source>A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.</source>
            <translation>多邊形是由直邊圍成的平面圖形。這兩個三角形互相穿過，就像兩張插在一起的卡片。它們都是寬的那端近、尖端遠。

[深度測試](term:depth-test)關著，藍色又是最後畫的，所以重疊處全歸藍色。請對照標示「應有的樣子」的圖。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round the triangles.</source>
            <translation>在「場景」分頁拖曳，可以從各個角度觀看。</translation>
        </message>
        <message>
            <source>Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.</source>
            <translation>雙手十指交叉，問學生哪隻手在前面。「場景」分頁可以從外面看這兩個三角形。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>另一種順序</translation>
        </message>
        <message>
            <source>Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.</source>
            <translation>現在把像素放大，並改成最後畫金色。金色左邊近、右邊遠，藍色正好相反，兩者在中間交叉。</translation>
        </message>
        <message>
            <source>Take a vote first on whether the swap has mended it. The fault has only changed sides.</source>
            <translation>先讓大家表決：對調之後修好了嗎？其實錯誤只是換了一邊。</translation>
        </message>
        <message>
            <source>Pick a [pixel](term:pixel) that has the wrong colour now.</source>
            <translation>請選出一個現在顏色錯誤的[像素](term:pixel)。</translation>
        </message>
        <message>
            <source>Look where the two overlap. On which side is gold the farther one?</source>
            <translation>看看兩者重疊的地方。金色在哪一側比較遠？</translation>
        </message>
        <message>
            <source>Right of the middle, blue is nearer, but gold has painted over it.</source>
            <translation>中線的右邊是藍色比較近，卻被金色蓋掉了。</translation>
        </message>
        <message>
            <source>Seen from the side</source>
            <translation>從側面看</translation>
        </message>
        <message>
            <source>The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.</source>
            <translation>側視圖顯示第 5 列的[深度](term:depth)，越上面越近。兩個三角形形成一個 X。它們交叉處的那條線就是交界。

到第 7 欄為止是金色比較近，從第 8 欄起是藍色。順序只能替整個重疊區選出一個勝出者，所以 A（最後畫藍色）和 B（最後畫金色）都不對。我們必須逐像素決定。</translation>
        </message>
        <message>
            <source>Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.</source>
            <translation>用手指描出 X 的上緣。那就是眼睛看到的部分，也是深度緩衝區將會存下的內容。</translation>
        </message>
        <message>
            <source>blue last</source>
            <translation>最後畫藍色</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>最後畫金色</translation>
        </message>
        <message>
            <source>A slope of depths</source>
            <translation>深度的斜坡</translation>
        </message>
        <message>
            <source>Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.</source>
            <translation>開啟測試，從頭再來。先畫金色，它涵蓋的每個像素各有一個[片段](term:fragment)，全都勝過清除值 1。

[深度緩衝區](term:depth-buffer)逐漸填滿。三角形是斜的，所以每個片段的深度各不相同：第 1 欄是 0.24，每往右一步加 0.04。</translation>
        </message>
        <message>
            <source>Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.</source>
            <translation>和學生一起唸出一列。緩衝區記下了斜度，依中心排序則會丟掉這項資訊。</translation>
        </message>
        <message>
            <source>Along row 5</source>
            <translation>沿著第 5 列</translation>
        </message>
        <message>
            <source>Now blue is being drawn, and has reached row 5. We will follow it from left to right.

A fragment passes if its depth is less than or equal to the stored one.</source>
            <translation>現在正在畫藍色，已經畫到第 5 列。我們跟著它由左往右看。

片段的深度小於或等於已存深度，就會通過。</translation>
        </message>
        <message>
            <source>After you answer, press **Pixel ›** once, and see the gap narrow.</source>
            <translation>作答後按一次「**像素 ›**」，看看差距縮小。</translation>
        </message>
        <message>
            <source>Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.</source>
            <translation>請學生唸出測試卡上的兩個數字。作答後按一次「像素 ›」到第 7 欄，那裡 0.52 仍然輸給 0.48。</translation>
        </message>
        <message>
            <source>At (6, 5), what happens to blue's fragment?</source>
            <translation>在 (6, 5)，藍色的片段會怎麼樣？</translation>
        </message>
        <message>
            <source>The card shows both depths. Smaller is nearer.</source>
            <translation>測試卡列出了兩個深度。數字越小越近。</translation>
        </message>
        <message>
            <source>Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.</source>
            <translation>藍色的 0.56 在金色的 0.44 後面，所以像素仍是金色。</translation>
        </message>
        <message>
            <source>The next pixel</source>
            <translation>下一個像素</translation>
        </message>
        <message>
            <source>At (7, 5) blue lost again, but only just: 0.52 against 0.48.

With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.</source>
            <translation>藍色在 (7, 5) 又輸了，但只差一點：0.52 對 0.48。

每往右一步，藍色就近 0.04，金色則遠 0.04。現在來到下一個像素。</translation>
        </message>
        <message>
            <source>This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.</source>
            <translation>這是本單元的關鍵時刻。之後用「像素 ›」走到這一列的結尾，每一步都請學生先說出結果。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 5) hold after blue's fragment is tested?</source>
            <translation>測試完藍色的片段後，像素 (8, 5) 的深度是多少？</translation>
        </message>
        <message>
            <source>The card shows both depths. The nearer one stays.</source>
            <translation>測試卡列出了兩個深度。較近的會留下。</translation>
        </message>
        <message>
            <source>Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.</source>
            <translation>藍色的 0.48 勝過金色的 0.52，所以藍色寫入它的顏色和深度。同一個三角形輸了一個像素，卻贏了下一個。</translation>
        </message>
        <message>
            <source>A whole row</source>
            <translation>一整列</translation>
        </message>
        <message>
            <source>Now do the next row yourself. We have gone back to just before blue is drawn.

In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.</source>
            <translation>下一列換你來做。我們已經回到藍色開始繪製之前。

在第 6 列的第 5 到 10 欄，藍色的深度依序是 0.6、0.56、0.52、0.48、0.44 和 0.4。</translation>
        </message>
        <message>
            <source>Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.</source>
            <translation>問學生是哪一步算出了三角形的交叉位置。哪一步都不是；交界是比較之後自然出現的。</translation>
        </message>
        <message>
            <source>Fill in the depths that these pixels hold after blue is drawn.</source>
            <translation>請填入藍色畫完後這些像素的深度。</translation>
        </message>
        <message>
            <source>Compare each with gold's stored depth, and keep the smaller.</source>
            <translation>逐一和金色的已存深度比較，留下較小的。</translation>
        </message>
        <message>
            <source>Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.</source>
            <translation>左邊三個仍是金色，右邊三個歸藍色。沒有任何步驟計算交叉位置，交界卻正好在對的地方。</translation>
        </message>
        <message>
            <source>A cycle</source>
            <translation>循環遮擋</translation>
        </message>
        <message>
            <source>These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.</source>
            <translation>這三個三角形完全沒有互相穿過。底下的米色在左邊壓著藍綠色，藍綠色在上方壓著珊瑚色，珊瑚色又在右邊壓著米色。</translation>
        </message>
        <message>
            <source>Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.</source>
            <translation>在桌上擺三支鉛筆就能排出同樣的環。讓學生提出各種順序，再找出每種順序錯在哪個角。</translation>
        </message>
        <message>
            <source>With the test off, which must be drawn first to get this picture?</source>
            <translation>測試關閉時，要得到這個畫面，必須先畫哪一個？</translation>
        </message>
        <message>
            <source>Cream</source>
            <translation>米色</translation>
        </message>
        <message>
            <source>Then teal would paint over it on the left, where cream is nearer.</source>
            <translation>那樣藍綠色會在左邊蓋住它，但那裡是米色比較近。</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>藍綠色</translation>
        </message>
        <message>
            <source>Then coral would paint over it at the top, where teal is nearer.</source>
            <translation>那樣珊瑚色會在上方蓋住它，但那裡是藍綠色比較近。</translation>
        </message>
        <message>
            <source>Coral</source>
            <translation>珊瑚色</translation>
        </message>
        <message>
            <source>Then cream would paint over it on the right, where coral is nearer.</source>
            <translation>那樣米色會在右邊蓋住它，但那裡是珊瑚色比較近。</translation>
        </message>
        <message>
            <source>None will do</source>
            <translation>哪一個都不行</translation>
        </message>
        <message>
            <source>Each lies over one of the others, so none can go first.</source>
            <translation>每一個都壓著另一個，所以誰都不能最先畫。</translation>
        </message>
        <message>
            <source>The first one drawn ends up under both of the others.</source>
            <translation>最先畫的，最後會在另外兩個的下面。</translation>
        </message>
        <message>
            <source>The three form a cycle, so all six orders are wrong somewhere.</source>
            <translation>三者形成循環，所以六種順序都有地方出錯。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>Here are the three with the test off.</source>
            <translation>這是關閉測試時的三個三角形。</translation>
        </message>
        <message>
            <source>Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.</source>
            <translation>請在「編輯」分頁試幾種順序，看錯誤從一個角跑到另一個角，然後把它修好。</translation>
        </message>
        <message>
            <source>A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.</source>
            <translation>關閉測試的繪製也不會寫入深度，所以只替一次繪製開啟測試，不會有任何改變。</translation>
        </message>
        <message>
            <source>Make all three corners right at once.</source>
            <translation>讓三個角同時正確。</translation>
        </message>
        <message>
            <source>No order works, so no sort can find one.</source>
            <translation>沒有一種順序行得通，所以排序也找不出來。</translation>
        </message>
        <message>
            <source>Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.</source>
            <translation>替每次繪製開啟深度測試。測試關閉時，繪製既不檢查深度，也不儲存深度。</translation>
        </message>
        <message>
            <source>Each pixel now finds its own nearest triangle, so the cycle does not matter.</source>
            <translation>現在每個像素各自找出最近的三角形，循環就不成問題了。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

**&quot;Which is in front?&quot; may have no answer for whole shapes, so the z-buffer asks it at every pixel.**</source>
            <translation>再看那兩個交叉的三角形，這次開啟測試，分別先畫藍色（A）和先畫金色（B）。兩者都正確。

**對整個圖形問「誰在前面」可能沒有答案，所以 Z 緩衝區在每個像素各問一次**。</translation>
        </message>
        <message>
            <source>Click either side of the seam to compare the histories.</source>
            <translation>點選交界的任一側，可以比較兩者的歷程。</translation>
        </message>
        <message>
            <source>Click a pixel on each side of the seam, and read its history.</source>
            <translation>在交界兩側各點選一個像素，讀讀它的歷程。</translation>
        </message>
        <message>
            <source>blue first</source>
            <translation>先畫藍色</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>先畫金色</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
        <message>
            <source>cream</source>
            <translation>米色</translation>
        </message>
        <message>
            <source>coral</source>
            <translation>珊瑚色</translation>
        </message>
        <message>
            <source>teal</source>
            <translation>藍綠色</translation>
        </message>
    </context>
</TS>
