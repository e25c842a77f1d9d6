<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>double-buffering</name>
        <message>
            <source>Double buffering</source>
            <translation>雙重緩衝</translation>
        </message>
        <message>
            <source>Why a turning cube flickers, and how a second buffer hides the work.</source>
            <translation>旋轉的立方體為什麼會閃爍，第二個緩衝區又如何把繪製過程藏起來。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的影格</translation>
        </message>
        <message>
            <source>This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

But some edges are missing. **In motion, the picture flickers.**</source>
            <translation>這個線框立方體有 12 條邊。它每秒轉動許多次，每次轉 1° 並重畫。這樣的每一張畫面稱為一個[影格](term:frame)。

但有些邊不見了。**動起來時，畫面會閃爍**。</translation>
        </message>
        <message>
            <source>Press Play to see it in slow motion.</source>
            <translation>請按「播放」觀看慢動作。</translation>
        </message>
        <message>
            <source>Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.</source>
            <translation>播放前請先提醒學生。對閃爍敏感的人可以改按「三角形 »」逐步執行。</translation>
        </message>
        <message>
            <source>Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.</source>
            <translation>每個影格先[清除](term:clear)緩衝區，再一條一條畫出邊。螢幕則按照自己的節奏讀取同一個緩衝區，不會等待。</translation>
        </message>
        <message>
            <source>Answer, then press Play; the picture will blink.</source>
            <translation>請先作答再按「播放」；畫面會閃動。</translation>
        </message>
        <message>
            <source>Every finished frame is correct. The fault lies only in when the screen looks.</source>
            <translation>每個畫完的影格都是對的。問題只出在螢幕讀取的時機。</translation>
        </message>
        <message>
            <source>The screen reads the buffer four edges into the next frame. What do you see?</source>
            <translation>下一個影格才畫了四條邊，螢幕就讀取了緩衝區。你會看到什麼？</translation>
        </message>
        <message>
            <source>The old cube, complete</source>
            <translation>完整的舊立方體</translation>
        </message>
        <message>
            <source>There is only one buffer, and the clear has wiped the old cube from it.</source>
            <translation>緩衝區只有一個，而清除已經把舊立方體擦掉了。</translation>
        </message>
        <message>
            <source>Four edges, and nothing else</source>
            <translation>只有四條邊</translation>
        </message>
        <message>
            <source>The screen shows whatever the buffer holds at that moment.</source>
            <translation>緩衝區當下有什麼，螢幕就顯示什麼。</translation>
        </message>
        <message>
            <source>Four new edges and eight old ones</source>
            <translation>四條新的邊和八條舊的邊</translation>
        </message>
        <message>
            <source>That would need the old edges to survive, but each frame begins with a clear.</source>
            <translation>那得要舊的邊還留著才行，但每個影格一開始都會清除。</translation>
        </message>
        <message>
            <source>What does a frame do before it draws its first edge?</source>
            <translation>影格在畫第一條邊之前會做什麼？</translation>
        </message>
        <message>
            <source>Each time the screen looks, it catches a different part of the cube. That is the flicker.</source>
            <translation>螢幕每次讀取，看到的都是立方體的不同部分。這就是閃爍的原因。</translation>
        </message>
        <message>
            <source>So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

The back buffer still flickers, but the front one holds steady.</source>
            <translation>所以我們準備兩個緩衝區。螢幕只顯示[前緩衝區](term:front-buffer)，所有繪製都在看不到的[後緩衝區](term:back-buffer)進行。影格畫完後，再用[呈現](term:present)指令把它顯示出來。

後緩衝區還是會閃爍，但前緩衝區很穩定。</translation>
        </message>
        <message>
            <source>Press Play.</source>
            <translation>請按「播放」。</translation>
        </message>
        <message>
            <source>Only colour is doubled. The screen never shows the depth buffer, so one is enough.</source>
            <translation>只有顏色需要兩份。螢幕從不顯示深度緩衝區，所以一個就夠了。</translation>
        </message>
        <message>
            <source>This program has both buffers and all three commands, but its screen stays black.</source>
            <translation>這個程式有兩個緩衝區，三個指令也都齊全，螢幕卻一片黑。</translation>
        </message>
        <message>
            <source>Drag the commands in the Edit tab.</source>
            <translation>請在「編輯」分頁拖曳指令。</translation>
        </message>
        <message>
            <source>Draw, present, clear works too, since the clear then prepares the next frame.</source>
            <translation>繪製、呈現、清除的順序也可以，這時清除是在為下一個影格做準備。</translation>
        </message>
        <message>
            <source>Get a whole cube on to the screen in every frame.</source>
            <translation>讓每個影格都有完整的立方體出現在螢幕上。</translation>
        </message>
        <message>
            <source>A present shows whatever the back buffer holds at that moment.</source>
            <translation>呈現時，後緩衝區當下有什麼就顯示什麼。</translation>
        </message>
        <message>
            <source>Nothing should wipe the cube between its draw and the present.</source>
            <translation>從繪製到呈現之間，不該有任何指令把立方體擦掉。</translation>
        </message>
        <message>
            <source>Nothing now wipes the cube between its draw and the present, so the screen gets it whole.</source>
            <translation>現在從繪製到呈現之間，立方體不會被擦掉，所以能完整顯示在螢幕上。</translation>
        </message>
        <message>
            <source>One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

The block has a red of 1, and the background a red of 0.</source>
            <translation>呈現的方式之一，是把每個像素從後緩衝區**複製**到前緩衝區。這裡第一個影格在左邊畫了一個方塊；第二個影格清除後把它畫在右邊，現在正要呈現。

方塊的紅色值是 1，背景的紅色值是 0。</translation>
        </message>
        <message>
            <source>A copy costs one write for each pixel, in every frame.</source>
            <translation>複製的成本是每個影格、每個像素各寫入一次。</translation>
        </message>
        <message>
            <source>After the copy, how much red is in the back buffer's selected pixel?</source>
            <translation>複製之後，後緩衝區中所選像素的紅色值是多少？</translation>
        </message>
        <message>
            <source>A copy changes the front buffer. Does it change the back one?</source>
            <translation>複製會改變前緩衝區。它會改變後緩衝區嗎？</translation>
        </message>
        <message>
            <source>The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.</source>
            <translation>後緩衝區沒被動到，仍然存著第二個影格。兩個緩衝區的方塊都在右邊。</translation>
        </message>
        <message>
            <source>The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.</source>
            <translation>另一種方式是**交換**：兩個緩衝區互換角色，不搬動任何像素。回到同一個時刻：螢幕上是第一個影格，第二個已經畫好。</translation>
        </message>
        <message>
            <source>A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.</source>
            <translation>不論大小，交換的成本都一樣。實際的 API 在呈現之後，後緩衝區的內容可能是未定義的。</translation>
        </message>
        <message>
            <source>After the swap, how much red is in the back buffer's selected pixel?</source>
            <translation>交換之後，後緩衝區中所選像素的紅色值是多少？</translation>
        </message>
        <message>
            <source>The new back buffer is the one that was on show a moment ago.</source>
            <translation>新的後緩衝區，就是剛才顯示在螢幕上的那一個。</translation>
        </message>
        <message>
            <source>It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.</source>
            <translation>它存的是第一個影格，方塊在左邊。交換之後如果不清除，就會畫在較舊的畫面上。</translation>
        </message>
        <message>
            <source>This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.</source>
            <translation>這個程式從不清除，因為它要讓方塊留下軌跡。四個影格應該留下四個方塊，螢幕上卻只有兩個。動起來時，方塊會閃爍。</translation>
        </message>
        <message>
            <source>Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.</source>
            <translation>兩個緩衝區輪流收下影格。只重畫變動部分的程式就會遇到這個問題。</translation>
        </message>
        <message>
            <source>Make the whole trail show, and keep both buffers.</source>
            <translation>顯示完整的軌跡，並保留兩個緩衝區。</translation>
        </message>
        <message>
            <source>The missing blocks were drawn. Which buffer are they in?</source>
            <translation>不見的方塊其實有畫出來。它們在哪個緩衝區？</translation>
        </message>
        <message>
            <source>Use the kind of present that leaves the back buffer as it is.</source>
            <translation>讓呈現指令改用不會改變後緩衝區的那一種方式。</translation>
        </message>
        <message>
            <source>After a copy, the back buffer still holds the whole trail, so each frame adds to it.</source>
            <translation>複製之後，後緩衝區仍保有完整的軌跡，所以每個影格都會接著畫上去。</translation>
        </message>
        <message>
            <source>A program that clears and redraws everything can use either kind of present.

**Draw out of sight, and show a frame only when it is finished.**</source>
            <translation>每次都清除並全部重畫的程式，兩種呈現方式都能用。

**在看不到的地方繪製，影格畫完了才顯示**。</translation>
        </message>
        <message>
            <source>Press Play to see the cube as its user would: one finished frame after another.</source>
            <translation>請按「播放」，看看使用者眼中的立方體：一個接一個畫好的影格。</translation>
        </message>
        <message>
            <source>Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.</source>
            <translation>如果在螢幕讀取到一半時呈現，畫面仍可能斷成兩截。這稱為畫面撕裂，zstep 沒有模擬。</translation>
        </message>
        <message>
            <source>Back buffer</source>
            <translation>後緩衝區</translation>
        </message>
        <message>
            <source>The render buffer that a program draws into, out of sight, while the screen shows the front buffer.</source>
            <translation>螢幕顯示前緩衝區時，程式在看不到的地方用來繪製的算繪緩衝區。</translation>
        </message>
        <message>
            <source>Front buffer</source>
            <translation>前緩衝區</translation>
        </message>
        <message>
            <source>The buffer of colours that the screen is showing.</source>
            <translation>螢幕正在顯示的顏色緩衝區。</translation>
        </message>
        <message>
            <source>Present</source>
            <translation>呈現</translation>
        </message>
        <message>
            <source>The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.</source>
            <translation>顯示已完成影格的指令，做法是把後緩衝區複製到前緩衝區，或將兩者交換。</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方體</translation>
        </message>
        <message>
            <source>block</source>
            <translation>方塊</translation>
        </message>
    </context>
</TS>
