<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>floating-horizon</name>
        <message>
            <source>The floating horizon</source>
            <translation>浮動水平線</translation>
        </message>
        <message>
            <source>Hiding the lines of a graph with just two numbers for each column of pixels.</source>
            <translation>每一欄像素只用兩個數字，就能隱藏函數圖形中被遮住的線。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>實心物體</translation>
        </message>
        <message>
            <source>This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

It is hard to read, because slices behind the peak show straight through it.</source>
            <translation>這是高度 y = f(x, z) 的圖形，形狀像池塘裡的漣漪。每條線都是一個切片：z 固定，x 由左到右變化。

這張圖很難看懂，因為波峰後面的切片直接透了出來。</translation>
        </message>
        <message>
            <source>Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.</source>
            <translation>問學生：如果漣漪是實心的，哪些線會被遮住？筆式繪圖機就有這個問題，而且它沒辦法把線塗掉。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.</source>
            <translation>在其他地方，[深度測試](term:depth-test)會替我們處理遮蔽，所以現在把它開啟。切片由近畫到遠，剛好畫到波峰頂端。</translation>
        </message>
        <message>
            <source>The depth buffer shows the reason. It holds thin lines, with the clear value between them.</source>
            <translation>原因就在深度緩衝區：裡面只有細線，線與線之間都是清除值。</translation>
        </message>
        <message>
            <source>Will the lines behind the peak disappear?</source>
            <translation>波峰後面的線會消失嗎？</translation>
        </message>
        <message>
            <source>Yes, they are farther away</source>
            <translation>會，因為它們比較遠</translation>
        </message>
        <message>
            <source>They are, but a line loses only at pixels where something nearer was drawn.</source>
            <translation>它們是比較遠，但只有在畫過更近東西的像素上，線才會輸。</translation>
        </message>
        <message>
            <source>No, they will still show</source>
            <translation>不會，還是看得到</translation>
        </message>
        <message>
            <source>A far line is rejected only at the pixels that it shares with a near one.</source>
            <translation>遠處的線只有在和近處的線重疊的像素上，才會遭到拒絕。</translation>
        </message>
        <message>
            <source>Only if they are drawn first</source>
            <translation>先畫它們才會消失</translation>
        </message>
        <message>
            <source>In either order, the pixels between the near lines hold no depth to hide them.</source>
            <translation>不論哪種順序，近處線條之間的像素都沒有能遮住它們的深度。</translation>
        </message>
        <message>
            <source>Which pixels does a line write its depth to?</source>
            <translation>一條線會把深度寫入哪些像素？</translation>
        </message>
        <message>
            <source>There is no surface between the lines, so there is nothing to hide behind.</source>
            <translation>線與線之間沒有表面，也就沒有東西可以遮擋。</translation>
        </message>
        <message>
            <source>The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

The surface must fill the band between those two. So a later line shows only above or below that band.</source>
            <translation>[浮動水平線](term:floating-horizon)不使用深度。它由近到遠畫出切片，並記下每一欄目前最高和最低的線，也就是上水平線和下水平線。

兩者之間的帶狀區域一定被表面填滿，所以後來的線只有在這個區域的上方或下方才看得見。</translation>
        </message>
        <message>
            <source>The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.</source>
            <translation>最近的切片是白色，第二個是藍色。挑幾欄，請學生說出帶狀區域的兩端。</translation>
        </message>
        <message>
            <source>The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

In column 2, the band so far runs from row 8 to row 10.</source>
            <translation>平坦的白色切片和藍色山丘已經畫好。現在最遠的粉紅色切片沿著第 5 列出發。

在第 2 欄，目前的帶狀區域是第 8 列到第 10 列。</translation>
        </message>
        <message>
            <source>What happens to the pink slice in column 2?</source>
            <translation>粉紅色切片在第 2 欄會怎麼樣？</translation>
        </message>
        <message>
            <source>Is row 5 inside the band, or outside it?</source>
            <translation>第 5 列在帶狀區域之內還是之外？</translation>
        </message>
        <message>
            <source>It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.</source>
            <translation>它在帶狀區域上方，所以看得見。區域的頂端會上浮到第 5 列，這個方法因此得名。</translation>
        </message>
        <message>
            <source>Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.</source>
            <translation>現在來看整條粉紅色切片，它會橫越整個第 5 列。每一欄的帶狀區域都從藍色山丘往下到第 10 列的白色切片，兩端都包含在內。</translation>
        </message>
        <message>
            <source>Most of the rejected pixels are empty. That is what the depth test could not do.</source>
            <translation>遭到拒絕的像素大多是空的。這正是深度測試做不到的事。</translation>
        </message>
        <message>
            <source>Pick every pixel where the pink slice is hidden.</source>
            <translation>請選出粉紅色切片被遮住的所有像素。</translation>
        </message>
        <message>
            <source>Find where the hill crosses row 5, on each side.</source>
            <translation>找出山丘兩側各在哪裡穿過第 5 列。</translation>
        </message>
        <message>
            <source>From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.</source>
            <translation>從一側的山坡到另一側，第 5 列都在帶狀區域內。即使是什麼都沒畫過的像素，線在那裡也會被遮住。</translation>
        </message>
        <message>
            <source>Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.</source>
            <translation>這是開啟水平線後的漣漪，但有點不對勁：波峰大半都被切掉了。</translation>
        </message>
        <message>
            <source>Press Play to watch the slices arrive, then select the draw in the Edit tab.</source>
            <translation>請按「播放」看切片依序出現，再到「編輯」分頁選取這次繪製。</translation>
        </message>
        <message>
            <source>The method trusts the order completely. A real plotting program reverses its loop when the view turns.</source>
            <translation>這個方法完全信任順序。真正的繪圖程式在觀看方向轉過去時，會把迴圈反過來跑。</translation>
        </message>
        <message>
            <source>Make the near slices hide the far ones, and keep the peak upright.</source>
            <translation>讓近的切片遮住遠的切片，並保持波峰朝上。</translation>
        </message>
        <message>
            <source>The method takes whatever comes first to be nearest. Which slice comes first here?</source>
            <translation>這個方法把最先來的當成最近的。這裡最先來的是哪個切片？</translation>
        </message>
        <message>
            <source>The ripple has been turned round. Set its rotation about y to 0.</source>
            <translation>漣漪被轉了個方向。請把它繞 y 軸的旋轉設為 0。</translation>
        </message>
        <message>
            <source>The slices now arrive from near to far, so the band holds only what really is in front.</source>
            <translation>現在切片由近到遠依序到來，所以帶狀區域裡只有真正在前面的東西。</translation>
        </message>
        <message>
            <source>Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.</source>
            <translation>現在換成正對著你的圓環體，由近到遠切成一個個圓。最近的圓已經畫好，其他的圓有的較大，在外側；有的較小，靠近中間的洞。</translation>
        </message>
        <message>
            <source>The band assumes one unbroken stretch of surface in each column. A column through the hole has two.</source>
            <translation>帶狀區域假設每一欄的表面都是連續的一段。穿過洞的那些欄卻有兩段。</translation>
        </message>
        <message>
            <source>Which lines will the floating horizon wrongly hide?</source>
            <translation>浮動水平線會誤把哪些線隱藏起來？</translation>
        </message>
        <message>
            <source>The wider circles</source>
            <translation>較大的圓</translation>
        </message>
        <message>
            <source>They lie above and below the first circle, outside the band, so they show.</source>
            <translation>它們在第一個圓的上方和下方，位於帶狀區域之外，所以看得見。</translation>
        </message>
        <message>
            <source>None, as the order is right</source>
            <translation>都不會，因為順序是對的</translation>
        </message>
        <message>
            <source>The order is right, but look at what the band covers after just one circle.</source>
            <translation>順序是對的，但請看看才畫完一個圓，帶狀區域就涵蓋了哪些地方。</translation>
        </message>
        <message>
            <source>The narrower circles</source>
            <translation>較小的圓</translation>
        </message>
        <message>
            <source>They fall between the first circle's top and bottom.</source>
            <translation>它們落在第一個圓的頂端和底端之間。</translation>
        </message>
        <message>
            <source>In a middle column, where are the highest and the lowest line so far?</source>
            <translation>在靠中間的某一欄，目前最高和最低的線在哪裡？</translation>
        </message>
        <message>
            <source>The band stretches right across the hole, as if the torus were a solid disc.</source>
            <translation>帶狀區域直接跨過中間的洞，彷彿圓環體是個實心圓盤。</translation>
        </message>
        <message>
            <source>In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

**Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**</source>
            <translation>在 A 中，深色的實心圓環體先填入[深度緩衝區](term:depth-buffer)，線條再與它比較。在 B 中，水平線讓內側不見了。

**高度圖每欄兩個數字就夠了；有洞的形狀則需要更多，例如每個像素一個深度**。</translation>
        </message>
        <message>
            <source>On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.</source>
            <translation>在這張畫布上，水平線要存 960 個數字，深度緩衝區要存 172,800 個。省記憶體正是這個方法當年吸引人的地方。</translation>
        </message>
        <message>
            <source>depth buffer</source>
            <translation>深度緩衝區</translation>
        </message>
        <message>
            <source>floating horizon</source>
            <translation>浮動水平線</translation>
        </message>
        <message>
            <source>Floating horizon</source>
            <translation>浮動水平線</translation>
        </message>
        <message>
            <source>A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.</source>
            <translation>在高度圖中隱藏線條的方法。切片由近畫到遠，像素必須高於或低於該欄目前所有的內容才會顯示。</translation>
        </message>
        <message>
            <source>ripple</source>
            <translation>漣漪</translation>
        </message>
        <message>
            <source>slices</source>
            <translation>切片</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圓環體</translation>
        </message>
        <message>
            <source>body</source>
            <translation>實體</translation>
        </message>
    </context>
</TS>
