<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>interpolation</name>
        <message>
            <source>From corners to pixels</source>
            <translation>從頂點到像素</translation>
        </message>
        <message>
            <source>How three corner depths give a depth for every pixel, and the trap that perspective sets.</source>
            <translation>如何從三個頂點的深度得到每個像素的深度，以及透視設下的陷阱。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度從哪裡來</translation>
        </message>
        <message>
            <source>This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.</source>
            <translation>這個三角形只給了三個[深度](term:depth)，每個[頂點](term:vertex)一個：左上 0.1、右上 0.7、下方 0.3。

但每個[像素](term:pixel)都有自己的深度。算出中間這些值的過程稱為[內插](term:interpolation)。顏色也是這樣算出來的。</translation>
        </message>
        <message>
            <source>Ask for a pattern along a row of the depth buffer, then down a column.</source>
            <translation>請學生先沿著深度緩衝區的一列找規律，再沿著一欄往下找。</translation>
        </message>
        <message>
            <source>A triangle is flat, so its depth changes by the same amount with every step along a row.

The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.</source>
            <translation>三角形是平的，所以沿著一列每走一步，深度的變化量都相同。

頂邊從像素 (2, 1) 的 0.1 開始，往右十二步後變成 0.7。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (8, 1) bring?</source>
            <translation>(8, 1) 的[片段](term:fragment)深度是多少？</translation>
        </message>
        <message>
            <source>Six steps out of twelve is half way.</source>
            <translation>十二步中的第六步，正好是一半。</translation>
        </message>
        <message>
            <source>Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.</source>
            <translation>0.1 到 0.7 的中點是 0.4。每一步增加 0.05。</translation>
        </message>
        <message>
            <source>The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

Pixel (2, 1), at the top left corner, gets 0.1.</source>
            <translation>沿著一欄走也是如此。在這個三角形中，往右一步加 0.05，往下一步加 0.02。

左上角的像素 (2, 1) 是 0.1。</translation>
        </message>
        <message>
            <source>Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.</source>
            <translation>兩個斜率加一個起始值就能描述整個平面，所以算下一個像素只要一次加法。</translation>
        </message>
        <message>
            <source>Fill in the depths of the marked pixels.</source>
            <translation>請填入標示像素的深度。</translation>
        </message>
        <message>
            <source>The first is one step down from the corner. Work along its row, then go down again.</source>
            <translation>第一個在頂點下方一步。先沿著那一列算，再往下一列。</translation>
        </message>
        <message>
            <source>One addition takes you from any pixel to the next, which makes depth very cheap to find.</source>
            <translation>從任何像素到下一個像素都只要一次加法，所以計算深度的成本非常低。</translation>
        </message>
        <message>
            <source>Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.</source>
            <translation>現在加入[透視](term:perspective)：遠的東西看起來比較小。藍色的牆從左邊的距離 1 延伸到右邊的 9。

這個軟體算繪器儲存距離，並和我們剛才一樣，讓它在螢幕上等量遞增。金色的柱子明明在牆後面，卻出現在前面。</translation>
        </message>
        <message>
            <source>The Scene tab shows from outside that the post is behind the wall.</source>
            <translation>在「場景」分頁從外面看，可以看出柱子在牆後面。</translation>
        </message>
        <message>
            <source>Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.</source>
            <translation>像素 (7, 5) 在螢幕上位於牆的正中間，所以程式給它的距離是 5，也就是 1 到 9 的中點。距離 3 的柱子勝過了它。</translation>
        </message>
        <message>
            <source>Think of a row of evenly spaced lamp posts. The far ones crowd together.</source>
            <translation>想像一排等間隔的路燈，遠處的會擠在一起。</translation>
        </message>
        <message>
            <source>How far away is the wall really, at that pixel?</source>
            <translation>在那個像素，牆實際上有多遠？</translation>
        </message>
        <message>
            <source>Exactly 5</source>
            <translation>正好是 5</translation>
        </message>
        <message>
            <source>That is the middle of the wall itself, which appears far over to the right.</source>
            <translation>那是牆本身的中點，它在畫面上的位置偏右很多。</translation>
        </message>
        <message>
            <source>More than 5</source>
            <translation>大於 5</translation>
        </message>
        <message>
            <source>That would need the far half of the wall to look bigger than the near half.</source>
            <translation>那得要牆的遠半段看起來比近半段還大才行。</translation>
        </message>
        <message>
            <source>Less than 5</source>
            <translation>小於 5</translation>
        </message>
        <message>
            <source>The near part looks big, so half of the picture shows only a short stretch of wall.</source>
            <translation>近的部分看起來很大，所以半個畫面只顯示了一小段牆。</translation>
        </message>
        <message>
            <source>Which takes up more of the picture, the near half of the wall or the far half?</source>
            <translation>牆的近半段和遠半段，哪個佔的畫面比較大？</translation>
        </message>
        <message>
            <source>It is only 1.8 away. Equal steps on screen are not equal steps along the wall.</source>
            <translation>距離只有 1.8。在螢幕上等距，不等於在牆上等距。</translation>
        </message>
        <message>
            <source>It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.</source>
            <translation>在螢幕上均勻變化的是 **1 / 距離**。它從 1 變到 1/9，所以中點是 5/9。再取倒數，距離就是 9/5 = 1.8。

這裡的牆就是這樣畫的。沿著第 5 列看：距離起初緩緩增加，後來急速上升。</translation>
        </message>
        <message>
            <source>(1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.</source>
            <translation>(1 + 1/9) / 2 = 5/9。這稱為透視校正內插，顏色也需要這樣處理。</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>又回到出錯的場景。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>請在「編輯」分頁逐一選取各次繪製，查看它的設定。</translation>
        </message>
        <message>
            <source>Drawing the post first does not help, since the wall's false distances still lose to it.</source>
            <translation>先畫柱子也沒有用，因為牆的錯誤距離還是會輸給它。</translation>
        </message>
        <message>
            <source>Put the post behind the wall.</source>
            <translation>讓柱子回到牆後面。</translation>
        </message>
        <message>
            <source>The test is doing its job. It is being given the wrong distances for the wall.</source>
            <translation>測試本身沒問題，是它拿到的牆的距離不對。</translation>
        </message>
        <message>
            <source>Change the wall's interpolation, so that it allows for perspective.</source>
            <translation>修改牆的內插方式，把透視考慮進去。</translation>
        </message>
        <message>
            <source>The wall's depths are now true, so it wins the test against the post behind it.</source>
            <translation>現在牆的深度正確了，所以它在測試中勝過後面的柱子。</translation>
        </message>
        <message>
            <source>The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

**Under perspective, distance does not change evenly across the screen, but 1 / distance does.**</source>
            <translation>這裡顯示的是繪圖 API 儲存的 0 到 1 深度，它是由 1 / 距離算出來的。沿著一列，它又是等量遞增了，所以簡單的加法就能算對。

**在透視下，距離在螢幕上不是均勻變化的，均勻變化的是 1 / 距離**。</translation>
        </message>
        <message>
            <source>The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.</source>
            <translation>代價是 0 到 1 的範圍大多用在靠近視點的地方。深度衝突單元會接著討論。</translation>
        </message>
        <message>
            <source>Interpolation</source>
            <translation>內插</translation>
        </message>
        <message>
            <source>Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.</source>
            <translation>由三角形各頂點的值，算出它內部某處的值，例如深度或顏色。</translation>
        </message>
        <message>
            <source>Perspective</source>
            <translation>透視</translation>
        </message>
        <message>
            <source>The way things look smaller the farther away they are. Sizes on screen are divided by distance.</source>
            <translation>東西越遠看起來越小的現象。螢幕上的大小要除以距離。</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜坡</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
    </context>
</TS>
