<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>reading-the-screen</name>
        <message>
            <source>Reading the screen</source>
            <translation>看懂螢幕</translation>
        </message>
        <message>
            <source>A pixel, a colour as three numbers, and how to watch a picture being drawn.</source>
            <translation>像素、用三個數字表示的顏色，以及如何觀察畫面的繪製過程。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>Pixels</source>
            <translation>像素</translation>
        </message>
        <message>
            <source>A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).</source>
            <translation>畫面是由小方格排成的格子圖，這些小方格稱為[像素](term:pixel)。這個畫面有 12 欄、9 列。

像素以 (欄, 列) 表示，從左上角由 0 起算。這張格子圖就是[算繪緩衝區](term:render-buffer)，一個完整的畫面就是一個[影格](term:frame)。</translation>
        </message>
        <message>
            <source>A blue word explains itself, and so do most labels in this window. Click one.</source>
            <translation>藍色的詞都附有解釋，這個視窗裡大部分的標籤也是。點選一個看看。</translation>
        </message>
        <message>
            <source>This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.</source>
            <translation>本單元需要三分鐘。如果學生已經了解像素和顏色，請直接進入下一個單元。</translation>
        </message>
        <message>
            <source>What does pixel (2, 7) show?</source>
            <translation>像素 (2, 7) 顯示的是什麼？</translation>
        </message>
        <message>
            <source>The sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>That is (7, 2). The column comes first.</source>
            <translation>那是 (7, 2)。欄寫在前面。</translation>
        </message>
        <message>
            <source>The sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>The sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>The sail begins in column 4.</source>
            <translation>帆從第 4 欄才開始。</translation>
        </message>
        <message>
            <source>Go along the top to 2, and then down to 7.</source>
            <translation>沿著頂端數到 2，再往下數到 7。</translation>
        </message>
        <message>
            <source>Column 2, row 7 is in the sea. Rows count downwards.</source>
            <translation>第 2 欄、第 7 列在海裡。列是往下數的。</translation>
        </message>
        <message>
            <source>Colours</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.</source>
            <translation>每個像素存有一個[顏色](term:colour)，寫成三個數字：它發出多少紅光、綠光和藍光，範圍從 0 到 1。

所以 (0, 0, 0) 是黑色，(1, 0, 0) 是紅色。海是 (0, 0.3, 0.8)：以藍色為主。</translation>
        </message>
        <message>
            <source>Red and green light together look yellow. Which colour is the sail?</source>
            <translation>紅光和綠光合在一起，看起來是黃色。帆是哪一個顏色？</translation>
        </message>
        <message>
            <source>(1, 0, 1)</source>
            <translation>(1, 0, 1)</translation>
        </message>
        <message>
            <source>That is red and blue, which look purple.</source>
            <translation>那是紅加藍，看起來是紫色。</translation>
        </message>
        <message>
            <source>(1, 1, 1)</source>
            <translation>(1, 1, 1)</translation>
        </message>
        <message>
            <source>All three together look white.</source>
            <translation>三種光合在一起，看起來是白色。</translation>
        </message>
        <message>
            <source>(1, 1, 0)</source>
            <translation>(1, 1, 0)</translation>
        </message>
        <message>
            <source>The order is red, green, blue.</source>
            <translation>順序是紅、綠、藍。</translation>
        </message>
        <message>
            <source>All the red, all the green, and no blue.</source>
            <translation>紅光全開，綠光全開，沒有藍光。</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>步驟</translation>
        </message>
        <message>
            <source>A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

Here nothing has been done yet, and you can take it step by step.</source>
            <translation>程式用指令產生影格。[清除](term:clear)會把所有像素填成同一個顏色。[繪製](term:draw)會畫出一個圖形，一次一個三角形、一次一個像素。

這裡還什麼都沒做，你可以一步一步來。</translation>
        </message>
        <message>
            <source>Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.</source>
            <translation>按幾次「**像素 ›**」，再用「**‹ 像素**」倒退。「**三角形 »**」會畫完一個三角形，「**播放**」則會連續執行。</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>測試卡</translation>
        </message>
        <message>
            <source>The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.</source>
            <translation>[測試卡](term:test-card)說明最近一步做了什麼。帆的第一個三角形（0 號）涵蓋了橘色圓圈裡的像素，它的顏色就寫入了那裡。

之後，每個新顏色都得先通過一項測試。這裡這項測試是關閉的。這類開關稱為[狀態](term:state)，顯示在測試卡的角落。</translation>
        </message>
        <message>
            <source>The timeline</source>
            <translation>時間軸</translation>
        </message>
        <message>
            <source>The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.</source>
            <translation>[時間軸](term:timeline)依序列出這個影格的指令：清除、一個改變狀態的*設定*，以及兩次繪製。

在每次繪製的下方，它的每個像素各有一條短線。像素通過，短線就朝上；遭測試拒絕，短線就朝下。測試關閉時，全部都會通過。</translation>
        </message>
        <message>
            <source>The timeline runs along the bottom. Click or drag on it to go to any step.</source>
            <translation>時間軸位於底部。在上面點選或拖曳，可跳到任何一步。</translation>
        </message>
        <message>
            <source>A slide has no timeline. F2 shows the whole window.</source>
            <translation>投影片上沒有時間軸。按 F2 可顯示整個視窗。</translation>
        </message>
        <message>
            <source>History</source>
            <translation>歷程</translation>
        </message>
        <message>
            <source>A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.</source>
            <translation>像素的[歷程](term:history)列出它經歷過的每件事。標示的像素先被清除，然後畫上了海，接著又畫上了帆。

每個顏色旁邊的數字是[深度](term:depth)，表示東西有多遠。每個圖形都帶來一個深度，也就是[傳入](term:incoming)深度。[深度測試](term:depth-test)關閉時，像素不會保存它，所以像素自己的深度仍是 1。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history.</source>
            <translation>點選其他任何像素，查看它的歷程。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>You can change a scene, and it is drawn again at once.</source>
            <translation>你可以修改場景，它會立刻重新繪製。</translation>
        </message>
        <message>
            <source>In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.</source>
            <translation>在「編輯」分頁選取「繪製 帆」。輸入三個數字當作它的顏色，再按 Enter 鍵。</translation>
        </message>
        <message>
            <source>Make the sail white.</source>
            <translation>把帆變成白色。</translation>
        </message>
        <message>
            <source>White is all of the red, the green and the blue.</source>
            <translation>白色就是紅光、綠光和藍光全開。</translation>
        </message>
        <message>
            <source>White is (1, 1, 1).</source>
            <translation>白色是 (1, 1, 1)。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>**A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**</source>
            <translation>**畫面是一次一個像素畫出來的，每個像素都能告訴你它的顏色從哪裡來**。</translation>
        </message>
        <message>
            <source>Pixel</source>
            <translation>像素</translation>
        </message>
        <message>
            <source>One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.</source>
            <translation>組成畫面的小方格。像素 (x, y) 位於第 x 欄、第 y 列，從左上角由 0 起算。</translation>
        </message>
        <message>
            <source>Render buffer</source>
            <translation>算繪緩衝區</translation>
        </message>
        <message>
            <source>The memory that holds the picture being drawn, with one colour for each pixel.</source>
            <translation>存放繪製中畫面的記憶體，每個像素存一個顏色。</translation>
        </message>
        <message>
            <source>Frame</source>
            <translation>影格</translation>
        </message>
        <message>
            <source>One complete picture of an animation, and the commands that make it.</source>
            <translation>動畫中一個完整的畫面，以及產生它的那些指令。</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>顏色</translation>
        </message>
        <message>
            <source>Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.</source>
            <translation>三個 0 到 1 的數字，分別代表像素的紅光、綠光和藍光。(0, 0, 0) 是黑色，(1, 1, 1) 是白色。</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>清除</translation>
        </message>
        <message>
            <source>A command that fills a whole buffer with one value, ready for a new picture.</source>
            <translation>把整個緩衝區填成同一個值的指令，為新的畫面做好準備。</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>繪製</translation>
        </message>
        <message>
            <source>A command that paints one shape into the render buffer.</source>
            <translation>把一個圖形畫進算繪緩衝區的指令。</translation>
        </message>
        <message>
            <source>Test card</source>
            <translation>測試卡</translation>
        </message>
        <message>
            <source>The view that tells what the latest step did, and why.</source>
            <translation>說明最近一步做了什麼以及原因的檢視。</translation>
        </message>
        <message>
            <source>State</source>
            <translation>狀態</translation>
        </message>
        <message>
            <source>The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.</source>
            <translation>決定繪製如何進行的各個開關，例如深度測試是否開啟。「設定」指令會改變它們，並套用到之後的繪製。</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>時間軸</translation>
        </message>
        <message>
            <source>The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.</source>
            <translation>依序排列的影格指令。在每次繪製的下方，每個通過的像素有一條朝上的短線，每個遭拒絕的像素有一條朝下的短線。畫面較大時，一條短線代表許多像素。</translation>
        </message>
        <message>
            <source>All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.</source>
            <translation>一個影格中，在一個像素上發生的每件事，依序排列。每一列都有像素之前存的值、傳入的值，以及之後存的值。</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
    </context>
</TS>
