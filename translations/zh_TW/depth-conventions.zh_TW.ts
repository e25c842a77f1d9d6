<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>depth-conventions</name>
        <message>
            <source>Depth conventions</source>
            <translation>深度慣例</translation>
        </message>
        <message>
            <source>Three ways to number depth, and why the clear value and the function must agree.</source>
            <translation>用數字表示深度的三種方式，以及清除值和函式為什麼必須搭配。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.</source>
            <translation>這個程式畫三個圖形，把[深度緩衝區](term:depth-buffer)清除為 1，使用的[函式](term:compare-function)是 less。聽起來都沒錯，畫面卻是空的。

看看測試卡上的傳入[深度](term:depth)。不是每個程式都用 0 到 1 來表示深度。</translation>
        </message>
        <message>
            <source>This happens when code from two tutorials is joined. Each half is right on its own.</source>
            <translation>把兩份教學的程式碼拼在一起就會這樣。兩半各自都是對的。</translation>
        </message>
        <message>
            <source>A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.</source>
            <translation>[深度慣例](term:depth-convention)規定哪些數字代表近、哪些代表遠。第一種你已經知道了：0 最近，1 最遠。

金色三角形在 0.2，粉紅色長條在 0.5，藍色三角形在 0.8。我們[清除](term:clear)為 1，數字較小的勝出。</translation>
        </message>
        <message>
            <source>The view has no perspective, so here the stored depth is simply the distance divided by 1000.</source>
            <translation>這個畫面沒有透視，所以這裡的已存深度就是距離除以 1000。</translation>
        </message>
        <message>
            <source>The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.</source>
            <translation>畫面空白的那個程式用的是第二種慣例：直接儲存距離。三個圖形的距離是 200、500 和 800 個單位，仍然是較小的勝出。</translation>
        </message>
        <message>
            <source>Which clear value lets all three be drawn?</source>
            <translation>哪個清除值能讓三個圖形都畫出來？</translation>
        </message>
        <message>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <source>No distance is less than 0, so everything is rejected.</source>
            <translation>沒有距離會小於 0，所以全部遭到拒絕。</translation>
        </message>
        <message>
            <source>25000</source>
            <translation>25000</translation>
        </message>
        <message>
            <source>All three distances are less than 25000.</source>
            <translation>三個距離都小於 25000。</translation>
        </message>
        <message>
            <source>500</source>
            <translation>500</translation>
        </message>
        <message>
            <source>That acts like an invisible wall 500 away. Only gold is in front of it.</source>
            <translation>這就像在距離 500 處有一道隱形的牆，只有金色在它前面。</translation>
        </message>
        <message>
            <source>The first thing drawn at a pixel has to beat the clear value.</source>
            <translation>第一個畫到某像素的東西，必須勝過清除值。</translation>
        </message>
        <message>
            <source>The clear value stands for &quot;nothing yet&quot;, so it must be farther than anything you draw.</source>
            <translation>清除值代表「還沒有東西」，所以必須比你要畫的任何東西都遠。</translation>
        </message>
        <message>
            <source>Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.</source>
            <translation>清除為 25000 之後，畫面回來了。深度緩衝區裡的數字全都變了，但大小順序沒變，而測試只在乎大小順序。

25000 並沒有什麼特別，任何比最遠的圖形還遠的數字都可以。不過這是就軟體算繪器而言：繪圖 API 通常把深度限制在 0 到 1 之間。</translation>
        </message>
        <message>
            <source>A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

This program clears to −10000 and uses **greater**: is incoming &gt; stored?</source>
            <translation>第三種慣例儲存 z 座標。視線朝向 −z，所以三個圖形在 −200、−500 和 −800。

這個程式清除為 −10000，並使用 **greater**：傳入 &gt; 已存嗎？</translation>
        </message>
        <message>
            <source>Draw a number line. Comparing negative numbers trips more people than the graphics does.</source>
            <translation>畫一條數線。在負數比大小上出錯的人，比在圖學上出錯的還多。</translation>
        </message>
        <message>
            <source>At (4, 5), what happens to gold's [fragment](term:fragment)?</source>
            <translation>在 (4, 5)，金色的[片段](term:fragment)會怎麼樣？</translation>
        </message>
        <message>
            <source>Of two negative numbers, the one closer to zero is greater.</source>
            <translation>兩個負數之中，比較接近零的比較大。</translation>
        </message>
        <message>
            <source>−200 is greater than −500, so gold passes. Here, greater means nearer.</source>
            <translation>−200 大於 −500，所以金色通過。在這裡，越大表示越近。</translation>
        </message>
        <message>
            <source>This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.</source>
            <translation>這個程式也儲存負的 z，卻沿用了 0 到 1 慣例的清除值和函式，結果最遠的圖形在最上面。</translation>
        </message>
        <message>
            <source>Select a command in the Edit tab to change it.</source>
            <translation>在「編輯」分頁選取指令即可修改。</translation>
        </message>
        <message>
            <source>Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.</source>
            <translation>只改函式會得到空白畫面，只把清除值改成 −10000 也一樣。讓學生兩種都試試。</translation>
        </message>
        <message>
            <source>Put the three shapes back in their proper places.</source>
            <translation>讓三個圖形回到正確的前後位置。</translation>
        </message>
        <message>
            <source>Nearer is greater here, so every draw needs a function that lets greater win.</source>
            <translation>這裡越近數字越大，所以每次繪製都需要讓較大者勝出的函式。</translation>
        </message>
        <message>
            <source>If everything vanishes, look at the clear. Its depth must be below −800.</source>
            <translation>如果全部消失了，請檢查清除指令。它的深度必須小於 −800。</translation>
        </message>
        <message>
            <source>Greater wins, and the clear value keeps no shape out. The two only work as a pair.</source>
            <translation>較大的勝出，而清除值不會擋住任何圖形。兩者必須成對才有用。</translation>
        </message>
        <message>
            <source>A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

**Choose the function that lets nearer win, and clear to a value that loses to everything.**</source>
            <translation>A 和 B 都是軟體算繪器。A 儲存距離，清除為 25000。B 儲存負的 z，清除為 −10000。兩者歷程中的數字不同，畫面卻一樣。

**選擇讓較近者勝出的函式，並清除為會輸給一切的值**。</translation>
        </message>
        <message>
            <source>stores distance</source>
            <translation>儲存距離</translation>
        </message>
        <message>
            <source>stores negative z</source>
            <translation>儲存負的 z</translation>
        </message>
        <message>
            <source>Depth convention</source>
            <translation>深度慣例</translation>
        </message>
        <message>
            <source>A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.</source>
            <translation>程式對於哪些數字代表近、哪些代表遠所做的選擇。清除值和比較函式都必須與它搭配。</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>pink</source>
            <translation>粉紅色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
    </context>
</TS>
