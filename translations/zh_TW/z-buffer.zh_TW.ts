<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>z-buffer</name>
        <message>
            <source>The z-buffer</source>
            <translation>Z 緩衝區</translation>
        </message>
        <message>
            <source>Keep a depth for every pixel, and the nearest surface wins in any order.</source>
            <translation>為每個像素記下深度，不論順序如何，都是最近的表面勝出。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>A depth for every pixel</source>
            <translation>每個像素一個深度</translation>
        </message>
        <message>
            <source>The gold triangle on the left was drawn first, yet nothing has painted over it.

The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.</source>
            <translation>左邊的金色三角形最先畫，卻沒有被任何東西蓋掉。

原因在第二張格子圖：[深度緩衝區](term:depth-buffer)，又稱 Z 緩衝區，因為程式裡把深度稱為 z。它為每個[像素](term:pixel)記住目前畫在該處最近物體的[深度](term:depth)。數字越小越近。</translation>
        </message>
        <message>
            <source>Have the class match the three shapes to the three numbers in the depth buffer.</source>
            <translation>請學生把三個圖形和深度緩衝區裡的三個數字配對。</translation>
        </message>
        <message>
            <source>The clear</source>
            <translation>清除</translation>
        </message>
        <message>
            <source>We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

The 1 is the farthest depth there is. It means &quot;nothing here yet&quot;, and anything nearer can take the pixel.</source>
            <translation>我們回到起點。[清除](term:clear)會把[算繪緩衝區](term:render-buffer)填滿背景色，把深度緩衝區填滿 1。

1 是最遠的深度，意思是「這裡還沒有東西」，任何更近的東西都能佔據這個像素。</translation>
        </message>
        <message>
            <source>Ask what would be drawn after a clear to 0. Nothing in this scene would.</source>
            <translation>問學生：如果清除為 0，會畫出什麼？這個場景裡的東西都畫不出來。</translation>
        </message>
        <message>
            <source>Fragments</source>
            <translation>片段</translation>
        </message>
        <message>
            <source>A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

Each fragment is given a colour and tested. Only if it passes is it written.</source>
            <translation>三角形一開始只是三個[頂點](term:vertex)，也就是它的三個角。[光柵化器](term:rasterizer)找出它涵蓋的像素，並為每個像素產生一個[片段](term:fragment)：帶著深度來競爭該像素的候選者。

每個片段先取得顏色，再接受測試，通過了才會寫入。</translation>
        </message>
        <message>
            <source>Watch both buffers fill, and follow the loop in the Commands tab.</source>
            <translation>請看兩個緩衝區逐漸填滿，並對照「指令」分頁裡的迴圈。</translation>
        </message>
        <message>
            <source>Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together.</source>
            <translation>把各階段寫在黑板上：頂點、光柵化器、著色、深度測試、混色與寫入。兩個緩衝區是同時填入的。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

Now the blue triangle arrives.</source>
            <translation>[深度測試](term:depth-test)只問一個問題：[傳入](term:incoming)片段的深度是否小於或等於[已存](term:stored)深度？是就通過，不是就拒絕。

現在輪到藍色三角形。</translation>
        </message>
        <message>
            <source>At (7, 4), what happens to blue's fragment?</source>
            <translation>在 (7, 4)，藍色的片段會怎麼樣？</translation>
        </message>
        <message>
            <source>The card shows both depths. Which is nearer?</source>
            <translation>測試卡列出了兩個深度。哪一個比較近？</translation>
        </message>
        <message>
            <source>Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.</source>
            <translation>藍色的 0.7 比已存的 0.3 遠，所以遭到拒絕，兩個緩衝區都不變。</translation>
        </message>
        <message>
            <source>The write</source>
            <translation>寫入</translation>
        </message>
        <message>
            <source>A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

Next comes a pink bar at depth 0.5. It covers all the marked pixels.</source>
            <translation>通過的片段會存下它的顏色和深度。這次[深度寫入](term:depth-write)立下了標準，之後的片段得勝過它才行。

接下來是深度 0.5 的粉紅色長條，它涵蓋所有標示的像素。</translation>
        </message>
        <message>
            <source>The row has all three cases: behind gold, in front of blue, and over the background.</source>
            <translation>這一列三種情況都有：在金色後面、在藍色前面，以及在背景上。</translation>
        </message>
        <message>
            <source>Fill in the depths after the bar is drawn.</source>
            <translation>請填入長條畫完之後的深度。</translation>
        </message>
        <message>
            <source>At each pixel, compare 0.5 with the number already there. The nearer one stays.</source>
            <translation>在每個像素，拿 0.5 和原有的數字比較，留下較近的那個。</translation>
        </message>
        <message>
            <source>Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.</source>
            <translation>金色的 0.3 留下。藍色的 0.7 和背景的 1 都輸給 0.5。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>Someone has changed one setting, and the nearest triangle is painted over again.</source>
            <translation>有人改了一項設定，最近的三角形又被蓋掉了。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>請在「編輯」分頁逐一選取各次繪製，查看它的設定。</translation>
        </message>
        <message>
            <source>Point at the depth buffer. Gold is in the picture, but has left no trace there.</source>
            <translation>指給學生看深度緩衝區：金色出現在畫面中，卻沒在那裡留下痕跡。</translation>
        </message>
        <message>
            <source>Bring the gold triangle back to the front.</source>
            <translation>讓金色三角形回到最前面。</translation>
        </message>
        <message>
            <source>Look for gold's 0.3 in the depth buffer.</source>
            <translation>在深度緩衝區裡找找金色的 0.3。</translation>
        </message>
        <message>
            <source>The test can only protect a depth that has been written.</source>
            <translation>深度要先寫入，測試才保護得了它。</translation>
        </message>
        <message>
            <source>With its depth written, gold can turn away the farther fragments that come later.</source>
            <translation>寫入深度之後，金色就能擋掉後來那些較遠的片段。</translation>
        </message>
        <message>
            <source>In memory</source>
            <translation>在記憶體中</translation>
        </message>
        <message>
            <source>In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

**x + y × width**

This buffer is 16 wide and 12 high.</source>
            <translation>在記憶體中，深度緩衝區是一份很長的清單，一列接著一列。清單中的位置稱為索引。從 0 起算，像素 (x, y) 的索引是

**x + y × 寬度**

這個緩衝區寬 16、高 12。</translation>
        </message>
        <message>
            <source>Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.</source>
            <translation>誤乘高度是常見的錯誤，而且在正方形畫布上看不出來。x 和 y 要先轉成整數。</translation>
        </message>
        <message>
            <source>What is the index of pixel (7, 4)?</source>
            <translation>像素 (7, 4) 的索引是多少？</translation>
        </message>
        <message>
            <source>Four full rows come before it. How many pixels are in each?</source>
            <translation>它前面有完整的四列。每列有幾個像素？</translation>
        </message>
        <message>
            <source>Four rows of 16 make 64, and 7 more make 71.</source>
            <translation>每列 16 個，四列共 64 個，再加 7 就是 71。</translation>
        </message>
        <message>
            <source>Its size</source>
            <translation>它的大小</translation>
        </message>
        <message>
            <source>A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

A 4K screen, 3840×2160, has about 8.3 million pixels.</source>
            <translation>深度緩衝區的每個像素通常佔 4 個位元組的記憶體。像這裡的 800×600，就是 192 萬個位元組，即 1.92 MB。

4K 螢幕是 3840×2160，約有 830 萬個像素。</translation>
        </message>
        <message>
            <source>How big is the depth buffer at 4K?</source>
            <translation>4K 的深度緩衝區有多大？</translation>
        </message>
        <message>
            <source>About 8 MB</source>
            <translation>約 8 MB</translation>
        </message>
        <message>
            <source>That would be one byte a pixel. Each takes four.</source>
            <translation>那是每個像素一個位元組的大小。實際上每個要四個。</translation>
        </message>
        <message>
            <source>It depends on how many triangles are drawn</source>
            <translation>要看畫了多少三角形</translation>
        </message>
        <message>
            <source>Each pixel keeps only its nearest depth, however many triangles cover it.</source>
            <translation>不管有多少三角形涵蓋，每個像素都只留下最近的深度。</translation>
        </message>
        <message>
            <source>About 33 MB</source>
            <translation>約 33 MB</translation>
        </message>
        <message>
            <source>8.3 million pixels take 4 bytes each.</source>
            <translation>830 萬個像素，每個 4 個位元組。</translation>
        </message>
        <message>
            <source>There is one stored depth for each pixel.</source>
            <translation>每個像素只存一個深度。</translation>
        </message>
        <message>
            <source>The size is width × height × 4 bytes, for three triangles or three million.</source>
            <translation>不論是三個三角形還是三百萬個，大小都是寬 × 高 × 4 個位元組。</translation>
        </message>
        <message>
            <source>A new size</source>
            <translation>改變大小</translation>
        </message>
        <message>
            <source>Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.</source>
            <translation>每個像素都需要自己的深度。所以視窗大小改變時，程式必須配合算繪緩衝區重建深度緩衝區，計算索引時也要改用新的寬度。</translation>
        </message>
        <message>
            <source>On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.</source>
            <translation>這一頁的畫面會填滿整個檢視區。請調整視窗大小或旋轉手機，看看「數值」分頁裡的**深度記憶體**如何變化。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

**Clear, then test and write each fragment: the nearest wins, whenever it arrives.**</source>
            <translation>A 最後才畫金色，B 最先畫金色，卻沒有任何像素不同。只要表面不透明，而且存下的深度不同，就一定如此。

**先清除，再逐一測試並寫入片段：不論先來後到，最近的勝出**。</translation>
        </message>
        <message>
            <source>Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.</source>
            <translation>深度相等和半透明表面是兩個例外，各有專門的單元。</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>最後畫金色</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>先畫金色</translation>
        </message>
        <message>
            <source>Depth buffer (z-buffer)</source>
            <translation>深度緩衝區（Z 緩衝區）</translation>
        </message>
        <message>
            <source>Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.</source>
            <translation>為每個像素存放一個深度的記憶體，通常是目前畫在該處最近表面的深度。</translation>
        </message>
        <message>
            <source>Fragment</source>
            <translation>片段</translation>
        </message>
        <message>
            <source>One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.</source>
            <translation>某個三角形為某個像素提出的候選者，帶有深度和顏色。一個像素可能有許多片段來競爭。</translation>
        </message>
        <message>
            <source>Rasterizer</source>
            <translation>光柵化器</translation>
        </message>
        <message>
            <source>The stage that finds which pixels a triangle covers, and makes a fragment for each.</source>
            <translation>找出三角形涵蓋哪些像素，並為每個像素產生片段的階段。</translation>
        </message>
        <message>
            <source>Vertex</source>
            <translation>頂點</translation>
        </message>
        <message>
            <source>A corner of a triangle. The plural is vertices.</source>
            <translation>三角形的角。英文是 vertex，複數為 vertices。</translation>
        </message>
        <message>
            <source>Depth test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.</source>
            <translation>比較片段的深度與該像素的已存深度，以決定是否保留這個片段。</translation>
        </message>
        <message>
            <source>Incoming depth</source>
            <translation>傳入深度</translation>
        </message>
        <message>
            <source>The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.</source>
            <translation>片段帶來接受測試的深度，由它所屬三角形各頂點的深度混合而成。</translation>
        </message>
        <message>
            <source>Stored depth</source>
            <translation>已存深度</translation>
        </message>
        <message>
            <source>The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.</source>
            <translation>片段到達時，深度緩衝區在該像素存有的深度。它是清除或先前的片段留下的。</translation>
        </message>
        <message>
            <source>Depth write</source>
            <translation>深度寫入</translation>
        </message>
        <message>
            <source>Storing the depth of a fragment that has passed. It can be switched off while the test stays on.</source>
            <translation>存下通過測試的片段的深度。可以只關閉寫入，而讓測試保持開啟。</translation>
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
            <source>pink</source>
            <translation>粉紅色</translation>
        </message>
    </context>
</TS>
