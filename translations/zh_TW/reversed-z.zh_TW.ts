<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>reversed-z</name>
        <message>
            <source>Reversed z</source>
            <translation>反向 Z</translation>
        </message>
        <message>
            <source>Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.</source>
            <translation>把深度反過來存，整數的階距不變，對浮點數卻有奇效。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精確度與成本</translation>
        </message>
        <message>
            <source>This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.</source>
            <translation>這顆行星在 5000 個單位之外，表面應該全是海洋。海面下 6 個單位的淺色岩石卻和海洋發生了[深度衝突](term:z-fighting)，因為在那麼遠的地方，深度的一階大約相當於 15 個單位。

一般的解法是把[近平面](term:near-plane)從 0.1 往外推，但那會裁掉畫面周圍的灰色駕駛艙。</translation>
        </message>
        <message>
            <source>Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.</source>
            <translation>只要場景中同時有極近和極遠的東西，就會有這個問題。請先上深度衝突單元。</translation>
        </message>
        <message>
            <source>[Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

depth ≈ near ÷ distance

In this small scene, near is 1.</source>
            <translation>[反向 Z](term:reversed-z) 在近平面存 1，在遠平面存 0。遠平面很遠時：

深度 ≈ 近平面距離 ÷ 距離

在這個小場景中，近平面距離是 1。</translation>
        </message>
        <message>
            <source>Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.</source>
            <translation>標準深度是 1 減去這個值。遠處的東西在標準深度下擠向 1，在這裡則擠向 0。</translation>
        </message>
        <message>
            <source>The blue triangle is 5 units away. What depth does it get?</source>
            <translation>藍色三角形的距離是 5 個單位。它的深度是多少？</translation>
        </message>
        <message>
            <source>Divide near by the distance.</source>
            <translation>用近平面距離除以距離。</translation>
        </message>
        <message>
            <source>1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.</source>
            <translation>1 ÷ 5 是 0.2。東西越遠，深度就越接近 0。</translation>
        </message>
        <message>
            <source>Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

Now the gold triangle arrives, 2 units away.</source>
            <translation>其他設定也都得反過來。緩衝區[清除](term:clear)為 0，[比較函式](term:compare-function)則是 greater-equal。

現在輪到金色三角形，距離是 2 個單位。</translation>
        </message>
        <message>
            <source>Forgetting either of these two changes is the usual first bug with reversed z.</source>
            <translation>剛開始用反向 Z 時，最常見的錯誤就是漏掉這兩項修改之一。</translation>
        </message>
        <message>
            <source>What happens to gold at (9, 3)?</source>
            <translation>金色在 (9, 3) 會怎麼樣？</translation>
        </message>
        <message>
            <source>Is the incoming depth at least as great as the stored one?</source>
            <translation>傳入深度大於或等於已存深度嗎？</translation>
        </message>
        <message>
            <source>Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.</source>
            <translation>金色的 0.5 勝過藍色的 0.2。仍然是較近的表面勝出，只是現在越近數字越大。</translation>
        </message>
        <message>
            <source>Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

Suppose that we reverse z, and keep that format.</source>
            <translation>回到行星。它的 24 位元[深度格式](term:depth-format)把 0 到 1 分成等距的階。

假設我們改用反向 Z，但格式不變。</translation>
        </message>
        <message>
            <source>Many have heard that reversed z &quot;gives more precision&quot;, and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.</source>
            <translation>許多人聽過反向 Z「精確度更高」，會以為它能解決這裡的問題。在顯示卡上，它確實能消除浮點運算的幾階誤差，因此可能解決較輕微的衝突。</translation>
        </message>
        <message>
            <source>reversed z</source>
            <translation>反向 Z</translation>
        </message>
        <message>
            <source>standard z</source>
            <translation>標準 Z</translation>
        </message>
        <message>
            <source>What happens to the fighting?</source>
            <translation>深度衝突會怎麼樣？</translation>
        </message>
        <message>
            <source>It stops</source>
            <translation>會消失</translation>
        </message>
        <message>
            <source>The planet's depths move from near 1 to near 0, but the steps there are the same size.</source>
            <translation>行星的深度從 1 附近移到 0 附近，但那裡的階距一樣大。</translation>
        </message>
        <message>
            <source>It goes on</source>
            <translation>會持續</translation>
        </message>
        <message>
            <source>It moves from the planet to the cockpit</source>
            <translation>從行星移到駕駛艙</translation>
        </message>
        <message>
            <source>Near things still get most of the range. It is only the other end of it.</source>
            <translation>近的東西仍然佔去大部分的範圍，只是換到另一端。</translation>
        </message>
        <message>
            <source>Does a ruler measure more finely if you read it from the other end?</source>
            <translation>把尺從另一端讀起，會量得比較精細嗎？</translation>
        </message>
        <message>
            <source>Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.</source>
            <translation>反向 Z 和標準 Z 的衝突一樣嚴重。等距的階從哪一端看都是等距，在行星那裡，一階仍然大約是 15 個單位。</translation>
        </message>
        <message>
            <source>A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.</source>
            <translation>[浮點數](term:float)的階不是等距的。它像科學記號一樣，保留固定位數的有效數字。

想像一種只保留三位的浮點數：0.12345 變成 0.123，0.0012345 變成 0.00123。</translation>
        </message>
        <message>
            <source>A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.</source>
            <translation>真正的 32 位元浮點數大約保留七位十進位數字。這兩組數字是同樣兩個表面的標準深度和反向深度。</translation>
        </message>
        <message>
            <source>Which pair of depths could it still tell apart?</source>
            <translation>它還能區分哪一組深度？</translation>
        </message>
        <message>
            <source>0.99979 and 0.99976</source>
            <translation>0.99979 和 0.99976</translation>
        </message>
        <message>
            <source>The nines use up all three digits. Both round to 1.00.</source>
            <translation>三位數全被 9 用光了，兩者都捨入成 1.00。</translation>
        </message>
        <message>
            <source>0.00021 and 0.00024</source>
            <translation>0.00021 和 0.00024</translation>
        </message>
        <message>
            <source>Neither, as both pairs differ by only 0.00003</source>
            <translation>都不能，因為兩組都只差 0.00003</translation>
        </message>
        <message>
            <source>That holds for equal steps. A float spends no digits on leading zeros.</source>
            <translation>等距的階才是這樣。浮點數不會把位數花在開頭的零上。</translation>
        </message>
        <message>
            <source>Round each to three digits, counting from the first that is not 0.</source>
            <translation>從第一個不是 0 的數字算起，各捨入到三位。</translation>
        </message>
        <message>
            <source>Floats have tiny steps close to 0, and much coarser ones close to 1.</source>
            <translation>浮點數在 0 附近的階非常細，在 1 附近則粗得多。</translation>
        </message>
        <message>
            <source>So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.</source>
            <translation>那麼來看看改用 32 位元浮點數緩衝區、搭配標準深度的行星。衝突和之前一樣嚴重。

它的深度大約是 0.99999，正是浮點數最粗的地方。0 附近那些細密的階全給了近平面，而那裡本來就夠用了。</translation>
        </message>
        <message>
            <source>Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.</source>
            <translation>在 0.5 到 1 之間，32 位元浮點數的階距和 24 位元整數相同。</translation>
        </message>
        <message>
            <source>Here is the first scene again: 24 bits, standard depth.

The picture may vanish until all your changes agree.</source>
            <translation>回到第一個場景：24 位元、標準深度。

在所有修改彼此搭配之前，畫面可能會消失。</translation>
        </message>
        <message>
            <source>Start under Scene settings in the Edit tab; the Numbers tab measures the step.</source>
            <translation>請從「編輯」分頁的「場景設定」著手；「數值」分頁可以測量階距。</translation>
        </message>
        <message>
            <source>Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.</source>
            <translation>有四項設定要一起改。替岩石改用 less，階距仍是 15，所以不算過關。它在 zstep 中能掩蓋這次衝突，在顯示卡上卻不行。</translation>
        </message>
        <message>
            <source>Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.</source>
            <translation>消除衝突，並讓行星處的深度階距小於 0.01。駕駛艙要保留。</translation>
        </message>
        <message>
            <source>The planet's depths need to land where a float's steps are finest.</source>
            <translation>行星的深度必須落在浮點數的階最細的地方。</translation>
        </message>
        <message>
            <source>Set Depth format to d32f, the float, and Depth convention to reversed.</source>
            <translation>把「深度格式」設為浮點數 d32f，「深度慣例」設為「反向」。</translation>
        </message>
        <message>
            <source>Then clear depth to 0, and give all three draws greater-equal.</source>
            <translation>然後把深度清除為 0，三次繪製都改用 greater-equal。</translation>
        </message>
        <message>
            <source>Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.</source>
            <translation>遠處的深度不再擠在略小於 1 的地方。反向 Z 把這一團移到 0 附近，那裡浮點數的階綽綽有餘。</translation>
        </message>
        <message>
            <source>Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

**Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**</source>
            <translation>兩個畫面都使用浮點數，記憶體用量也相同。行星處的一階在 A 中大約是 15 個單位，在反向的 B 中則不到 0.001。

**反向 Z 把遠處的東西放到 0 附近；只有深度是浮點數時，它們的階才會因此變細**。</translation>
        </message>
        <message>
            <source>In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.</source>
            <translation>在 OpenGL 中還需要 clip control，讓裁剪空間的 z 從 0 到 w，而不是從 −w 開始。使用整數時，反向不會改變階距，但仍能消除顯示卡大部分的運算誤差。</translation>
        </message>
        <message>
            <source>Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.</source>
            <translation>在近平面存深度 1，在遠平面存 0。緩衝區清除為 0，深度較大的勝出。</translation>
        </message>
        <message>
            <source>Float</source>
            <translation>浮點數</translation>
        </message>
        <message>
            <source>A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.</source>
            <translation>即 float。它保留固定位數的有效數字，所以越接近 0，階就越細。</translation>
        </message>
        <message>
            <source>cockpit</source>
            <translation>駕駛艙</translation>
        </message>
        <message>
            <source>ocean</source>
            <translation>海洋</translation>
        </message>
        <message>
            <source>rock</source>
            <translation>岩石</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
    </context>
</TS>
