<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>barycentric</name>
        <message>
            <source>Three weights</source>
            <translation>三個權重</translation>
        </message>
        <message>
            <source>Three areas say how much of each corner is in a pixel, for its depth and its colour alike.</source>
            <translation>三塊面積決定每個頂點在像素中佔多少，深度和顏色都是如此。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度從哪裡來</translation>
        </message>
        <message>
            <source>Three colours in, thousands out</source>
            <translation>三種顏色，變出數千種</translation>
        </message>
        <message>
            <source>This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

One recipe makes both. It asks how much of each corner is in the pixel.</source>
            <translation>這個三角形的[頂點](term:vertex)被指定為一紅、一綠、一藍。但每個[像素](term:pixel)都有自己的顏色，也有自己的[深度](term:depth)。

兩者用的是同一套算法：看每個頂點在這個像素中佔多少。</translation>
        </message>
        <message>
            <source>Ask where the mixture is grey. It is at the middle, where each corner counts a third.</source>
            <translation>問學生哪裡混合出來是灰色。答案是正中央，那裡每個頂點各佔三分之一。</translation>
        </message>
        <message>
            <source>Three areas</source>
            <translation>三塊面積</translation>
        </message>
        <message>
            <source>Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.</source>
            <translation>把像素的中心和頂點 P、Q、R 連起來，三角形就分成了三塊。

一個頂點的[權重](term:weight)，就是它**對面**那一塊的面積佔總面積的比例。總面積是 48，P 對面的面積是 24，所以 P 的權重是 0.5。</translation>
        </message>
        <message>
            <source>Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.</source>
            <translation>點選其他像素。越靠近某個頂點，它對面的面積就越大。</translation>
        </message>
        <message>
            <source>At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.</source>
            <translation>在頂點上，它的權重是 1；在它的對邊上則是 0。到了三角形外面，就會有權重變成負數。</translation>
        </message>
        <message>
            <source>A weight</source>
            <translation>求權重</translation>
        </message>
        <message>
            <source>At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.</source>
            <translation>在 (7, 5)，P 和 Q 對面的面積都是 12。整個三角形的面積仍是 48。</translation>
        </message>
        <message>
            <source>What is R's weight there?</source>
            <translation>在那裡，R 的權重是多少？</translation>
        </message>
        <message>
            <source>The area opposite R is what the other two leave of the 48.</source>
            <translation>48 扣掉另外兩塊，剩下的就是 R 對面的面積。</translation>
        </message>
        <message>
            <source>24 out of 48 is 0.5. The three weights always add up to 1.</source>
            <translation>48 份中佔 24 份，也就是 0.5。三個權重加起來一定是 1。</translation>
        </message>
        <message>
            <source>The depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.</source>
            <translation>P 的深度是 0.1，Q 是 0.9，R 是 0.5。各自依權重計入。</translation>
        </message>
        <message>
            <source>This is the number that the card has been showing as “incoming” all along.</source>
            <translation>測試卡上一直標示為「傳入」的，就是這個數字。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (9, 7) bring?</source>
            <translation>(9, 7) 的[片段](term:fragment)帶來的深度是多少？</translation>
        </message>
        <message>
            <source>Work out the three products, and add them.</source>
            <translation>算出三個乘積，再加起來。</translation>
        </message>
        <message>
            <source>0.025 + 0.45 + 0.125 is 0.6.</source>
            <translation>0.025 + 0.45 + 0.125 是 0.6。</translation>
        </message>
        <message>
            <source>The colour</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.</source>
            <translation>顏色也用同一組權重來混合：紅配紅、綠配綠、藍配藍。只有 R 含有藍色。</translation>
        </message>
        <message>
            <source>How much blue does pixel (8, 5) get, from 0 to 1?</source>
            <translation>像素 (8, 5) 得到多少藍色（0 到 1）？</translation>
        </message>
        <message>
            <source>R's blue is 1. How much does R count here?</source>
            <translation>R 的藍色是 1。R 在這裡佔多少？</translation>
        </message>
        <message>
            <source>R's weight is 0.5, so the pixel gets half of R's blue.</source>
            <translation>R 的權重是 0.5，所以像素得到 R 的一半藍色。</translation>
        </message>
        <message>
            <source>Dividing by w</source>
            <translation>除以 w</translation>
        </message>
        <message>
            <source>This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.</source>
            <translation>這塊地板的頂點在螢幕上的位置和剛才相同，但它帶有[透視](term:perspective)，遠處的部分被壓縮了。所以每個權重都要除以對應頂點的 [w](term:w)。再依比例縮放，使總和為 1，得到的就是[佔比](term:share)。

R 的權重是 0.5，w = 9。P 和 Q 共佔另外的 0.5，w = 3。</translation>
        </message>
        <message>
            <source>0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.</source>
            <translation>0.5 ÷ 9 比 0.5 ÷ 3，就是 1 比 3。在螢幕上往上走到一半，在地板上才走了四分之一。</translation>
        </message>
        <message>
            <source>What is R's share?</source>
            <translation>R 的佔比是多少？</translation>
        </message>
        <message>
            <source>R is three times as far, so the other two together count three times as much as it does.</source>
            <translation>R 的距離是另外兩個頂點的三倍，所以那兩個合起來所佔的是 R 的三倍。</translation>
        </message>
        <message>
            <source>One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.</source>
            <translation>四份中佔一份，也就是 0.25。在螢幕上，這個像素位於往 R 的一半處；在地板上，卻只到四分之一處。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.</source>
            <translation>混合各頂點所帶的值，稱為內插。這個程式用的是*螢幕線性*內插。它直接使用權重，結果遠處頂點的藍色往下延伸得太多了。</translation>
        </message>
        <message>
            <source>Pick a row in the Edit tab to see its settings.</source>
            <translation>在「編輯」分頁選取一列，查看它的設定。</translation>
        </message>
        <message>
            <source>Put the colours where they belong.</source>
            <translation>讓顏色回到該在的位置。</translation>
        </message>
        <message>
            <source>No pixel fails a test. The mixture itself is wrong.</source>
            <translation>沒有任何像素未通過測試。錯的是混合本身。</translation>
        </message>
        <message>
            <source>Change the floor's interpolation, so that it allows for perspective.</source>
            <translation>修改地板的內插方式，把透視考慮進去。</translation>
        </message>
        <message>
            <source>The colours are now mixed by the shares.</source>
            <translation>現在顏色是依佔比混合的了。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

**Three areas give three weights, and the weights mix whatever the corners carry.**</source>
            <translation>深度不需要佔比，因為每個頂點的深度在轉換到螢幕的途中已經除以 w 了。

**三塊面積得出三個權重，頂點帶有的任何數值都依這些權重混合**。</translation>
        </message>
        <message>
            <source>colours by weight</source>
            <translation>依權重混合顏色</translation>
        </message>
        <message>
            <source>colours by share</source>
            <translation>依佔比混合顏色</translation>
        </message>
        <message>
            <source>Weight (barycentric)</source>
            <translation>權重（重心座標）</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.</source>
            <translation>在螢幕上測量時，一個頂點在像素中佔多少。它是該頂點對面那一塊的面積佔整個三角形的比例。</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>佔比</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.</source>
            <translation>在表面本身上測量時，一個頂點在像素中佔多少。它是該頂點的權重除以它的 w，再依比例縮放，使三者的和為 1。</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>旗子</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>地板</translation>
        </message>
    </context>
</TS>
