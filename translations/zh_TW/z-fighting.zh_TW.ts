<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>z-fighting</name>
        <message>
            <source>Z-fighting</source>
            <translation>深度衝突（z-fighting）</translation>
        </message>
        <message>
            <source>Two surfaces, one stored depth. Where the stripes come from, and three cures.</source>
            <translation>兩個表面，存下的深度卻相同。條紋從何而來，以及三種解法。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精確度與成本</translation>
        </message>
        <message>
            <source>Stripes</source>
            <translation>條紋</translation>
        </message>
        <message>
            <source>A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.</source>
            <translation>100 公尺外有一塊巨大的深色看板，它前方 2 公尺處立著一個黃色字母。[深度測試](term:depth-test)明明開著，看板卻一條一條地穿過字母。

這就是[深度衝突](term:z-fighting)：兩者靠得太近，[深度緩衝區](term:depth-buffer)分不出來。</translation>
        </message>
        <message>
            <source>Most students have seen this in a game. Ask where, and whether it was near or far away.</source>
            <translation>大多數學生都在遊戲裡看過。問問是在哪裡看到的，是在近處還是遠處。</translation>
        </message>
        <message>
            <source>Rounding</source>
            <translation>捨入</translation>
        </message>
        <message>
            <source>A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

The yellow sign, at depth 0.4, stored step 6.</source>
            <translation>[深度格式](term:depth-format)決定深度如何儲存。4 位元時，深度是 0 到 15 的整數階數：先乘以 15，再四捨五入。

深度 0.4 的黃色告示牌存成第 6 階。</translation>
        </message>
        <message>
            <source>Four bits make the rounding visible. Real buffers round in just the same way, with more steps.</source>
            <translation>只用四個位元，捨入就看得出來。真正的緩衝區也是這樣捨入，只是階數比較多。</translation>
        </message>
        <message>
            <source>The wall behind it is at 0.42. Which step does the wall get?</source>
            <translation>它後面的牆在 0.42。牆會是第幾階？</translation>
        </message>
        <message>
            <source>0.42 × 15 is 6.3.</source>
            <translation>0.42 × 15 是 6.3。</translation>
        </message>
        <message>
            <source>Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.</source>
            <translation>也是第 6 階，讀回來是 0.4。深度相等時會通過測試，所以牆蓋住了告示牌。</translation>
        </message>
        <message>
            <source>Two staircases</source>
            <translation>兩道階梯</translation>
        </message>
        <message>
            <source>Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.</source>
            <translation>現在讓告示牌和牆傾斜，牆保持在後方 0.03。在某些欄，兩者會捨入到同一階，在其他欄則不會。

在標示的像素，捨入前告示牌是 6.8 階，牆是 7.3 階。</translation>
        </message>
        <message>
            <source>Step along the row. The stripes are the two staircases meeting and parting.</source>
            <translation>沿著這一列逐步執行。條紋就是兩道階梯時而重合、時而分開的結果。</translation>
        </message>
        <message>
            <source>The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?</source>
            <translation>告示牌已經畫好，接下來是標出輪廓的牆。像素 (10, 5) 最後是誰的顏色？</translation>
        </message>
        <message>
            <source>Round both to the nearest whole step. Equal depths pass the test.</source>
            <translation>把兩者都四捨五入到整數階。深度相等時會通過測試。</translation>
        </message>
        <message>
            <source>Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.</source>
            <translation>兩者都捨入成 7，所以牆勝出。到了下一欄，它們捨入成 7 和 8，告示牌得以留下，條紋就這樣形成了。</translation>
        </message>
        <message>
            <source>More bits</source>
            <translation>增加位元</translation>
        </message>
        <message>
            <source>The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?</source>
            <translation>第一種解法是增加位元。每多一個位元，階距就減半。A 是 4 位元，B 是 8 位元，在這裡已經夠用。

真正的緩衝區通常有 24 位元，超過 1600 萬階。但那個有條紋的字母用的也是 24 位元。那麼多階都用到哪裡去了？</translation>
        </message>
        <message>
            <source>In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.</source>
            <translation>在 zstep 中，間隔超過一階就夠了。顯示卡的浮點運算會帶來幾階的誤差（以 24 位元計），所以要留足餘裕。</translation>
        </message>
        <message>
            <source>4 bits</source>
            <translation>4 位元</translation>
        </message>
        <message>
            <source>8 bits</source>
            <translation>8 位元</translation>
        </message>
        <message>
            <source>Near and far</source>
            <translation>近與遠</translation>
        </message>
        <message>
            <source>So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.</source>
            <translation>到目前為止，每個深度都是我們自己決定的。在 3D 場景中，深度由攝影機根據距離算出。

攝影機只畫兩個距離之間的東西：一個是[近平面](term:near-plane)，深度是 0；一個是[遠平面](term:far-plane)，深度是 1。這裡兩者分別在 1 公尺和 20 公尺處。紅色標籤在 2 公尺外，告示牌在 10 公尺外。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在「場景」分頁中拖曳，從各個方向觀察。</translation>
        </message>
        <message>
            <source>Uneven steps</source>
            <translation>不均勻的階距</translation>
        </message>
        <message>
            <source>Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

**depth ≈ 1 − near ÷ distance**

Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.</source>
            <translation>深度不會隨距離均勻增加。遠平面很遠，位於 1000 時：

**深度 ≈ 1 − 近平面距離 ÷ 距離**

近平面距離是 1，所以 2 公尺處的標籤，深度是 1 − 1 ÷ 2 = 0.5。所有的階已經用掉了一半。</translation>
        </message>
        <message>
            <source>Half of all the steps lie between near and twice near, whatever near is.</source>
            <translation>不論近平面設在哪裡，都有一半的階落在近平面距離到它的兩倍之間。</translation>
        </message>
        <message>
            <source>What depth does the sign get, 10 metres away?</source>
            <translation>10 公尺外的告示牌，深度是多少？</translation>
        </message>
        <message>
            <source>Work out 1 ÷ 10, and take it from 1.</source>
            <translation>先算 1 ÷ 10，再用 1 減掉它。</translation>
        </message>
        <message>
            <source>1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.</source>
            <translation>1 − 1 ÷ 10 是 0.9。到這裡就用掉了九成的階，其餘 990 公尺只能分剩下的。</translation>
        </message>
        <message>
            <source>Move the planes</source>
            <translation>移動兩個平面</translation>
        </message>
        <message>
            <source>Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.</source>
            <translation>回到字母。近平面是 0.0001，遠平面是 1000，所以在看板那裡，一階將近 6 公尺，而間距只有 2 公尺。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.</source>
            <translation>兩個平面的設定在「編輯」分頁的**場景設定**裡。「數值」分頁會測量標示像素處的階距。</translation>
        </message>
        <message>
            <source>Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.</source>
            <translation>讓學生先試遠平面。拉近到 500，階距仍是 5.95；近平面設為 0.1，階距就變成 0.006。</translation>
        </message>
        <message>
            <source>Move the near and far planes until the stripes go.</source>
            <translation>移動近平面和遠平面，直到條紋消失。</translation>
        </message>
        <message>
            <source>Try each plane in turn. Which one appears in 1 − near ÷ distance?</source>
            <translation>兩個平面輪流試試看。公式「1 − 近平面距離 ÷ 距離」用到的是哪一個？</translation>
        </message>
        <message>
            <source>Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.</source>
            <translation>幾乎所有的階都用在視點正前方，而那裡根本沒有東西要畫。把近平面往外推。</translation>
        </message>
        <message>
            <source>That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.</source>
            <translation>這是第二種解法。近平面設為 0.1，階距就縮小到 6 毫米；把遠平面減半則幾乎沒有影響。</translation>
        </message>
        <message>
            <source>No gap at all</source>
            <translation>完全沒有間距</translation>
        </message>
        <message>
            <source>Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.</source>
            <translation>如果把字母直接漆在看板上，階距再小也沒用，勝負全由微小的捨入誤差決定。

第三種解法是[深度偏移](term:depth-bias)：替一次繪製的深度加上*常數*個階，再加上*斜率*（每個像素的變化量）的若干倍。</translation>
        </message>
        <message>
            <source>Select “draw letter” in the Edit tab to find its Depth bias boxes.</source>
            <translation>在「編輯」分頁選取「繪製 字母」，就能找到「深度偏移」的兩個欄位。</translation>
        </message>
        <message>
            <source>The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.</source>
            <translation>表面越接近側對視線，斜率項就越大，誤差也是如此。偏移太大會把字母拉到桿子前面。</translation>
        </message>
        <message>
            <source>Make the letter whole, and keep it behind the pole.</source>
            <translation>讓字母完整顯示，並保持在桿子後面。</translation>
        </message>
        <message>
            <source>Smaller depths are nearer. Should the letter's bias be positive or negative?</source>
            <translation>深度越小越近。字母的偏移應該是正的還是負的？</translation>
        </message>
        <message>
            <source>Try −1 for both terms of the letter's depth bias.</source>
            <translation>把字母深度偏移的兩項都設為 −1 試試。</translation>
        </message>
        <message>
            <source>The bias gives the letter every close contest. Nothing moves on screen; only the depths change.</source>
            <translation>偏移讓字母贏得每一場難分高下的比較。螢幕上沒有任何東西移動，改變的只有深度。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

**When distant surfaces fight, push the near plane out as far as you can.**</source>
            <translation>兩個畫面都使用 24 位元。A 的近平面是 0.0001，B 是 0.1。偏移請留給真正貼在一起的表面。

**遠處的表面發生衝突時，把近平面盡量往外推**。</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>近平面在 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>近平面在 0.1</translation>
        </message>
        <message>
            <source>Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.</source>
            <translation>兩個表面的深度太接近，看到哪一個由捨入決定，因而出現的條紋或閃爍。</translation>
        </message>
        <message>
            <source>Depth format</source>
            <translation>深度格式</translation>
        </message>
        <message>
            <source>How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.</source>
            <translation>深度緩衝區儲存深度的方式，例如各階等距的 24 位元整數，或 32 位元浮點數。</translation>
        </message>
        <message>
            <source>Depth bias</source>
            <translation>深度偏移</translation>
        </message>
        <message>
            <source>A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.</source>
            <translation>在測試前加到三角形深度上的微小數值，使它勝過或輸給它所貼附的表面。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>legs</source>
            <translation>支架</translation>
        </message>
        <message>
            <source>board</source>
            <translation>看板</translation>
        </message>
        <message>
            <source>letter</source>
            <translation>字母</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>告示牌</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>tag</source>
            <translation>標籤</translation>
        </message>
        <message>
            <source>pole</source>
            <translation>桿子</translation>
        </message>
    </context>
</TS>
