<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-smoke</name>
        <message>
            <source>Smoke shows through walls</source>
            <translation>煙霧穿牆而出</translation>
        </message>
        <message>
            <source>A fire burns behind a wall, but its smoke is painted over the bricks.</source>
            <translation>火在牆後燃燒，煙霧卻畫在磚牆上。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”</source>
            <translation>&gt; 「紅牆後面有一堆火，所以煙霧應該只出現在牆頭上方，但我卻能隔著磚牆看到它。它的[深度測試](term:depth-test)是開著的。在我給玩家一把金色的劍之前，一切都很正常。」</translation>
        </message>
        <message>
            <source>Ask the class to find the wall in the depth buffer. Only the sword is left there.</source>
            <translation>請學生在深度緩衝區裡找牆。那裡只剩下劍。</translation>
        </message>
        <message>
            <source>The sword is long enough to poke into the wall, but must still show whole.</source>
            <translation>劍長到會戳進牆裡，但仍然必須完整顯示。</translation>
        </message>
        <message>
            <source>Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>點選牆上的煙霧，讀讀「歷程」分頁，再到「編輯」分頁修正指令。</translation>
        </message>
        <message>
            <source>Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.</source>
            <translation>拿掉第二次深度清除能遮住煙霧，但劍尖會埋進牆裡。</translation>
        </message>
        <message>
            <source>Hide the smoke behind the wall, and keep all of the sword.</source>
            <translation>讓煙霧藏到牆後，並保留整把劍。</translation>
        </message>
        <message>
            <source>The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?</source>
            <translation>牆在所選像素寫入了 0.4。煙霧在那裡遇到的深度是多少？</translation>
        </message>
        <message>
            <source>A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.</source>
            <translation>第二次清除擦掉了深度，好讓牆遮不住劍。但在那之後，牆就什麼都遮不住了。</translation>
        </message>
        <message>
            <source>Draw the smoke just after the wall, before the second clear.</source>
            <translation>在牆之後、第二次清除之前繪製煙霧。</translation>
        </message>
        <message>
            <source>Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.</source>
            <translation>現在不是測試煙霧時牆的深度還在，就是牆畫在煙霧上面。</translation>
        </message>
        <message>
            <source>The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

**A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**</source>
            <translation>第二次[清除](term:clear)擦掉了[深度緩衝區](term:depth-buffer)，讓劍不會陷進牆裡。煙霧在那之後才畫，已經沒有牆可以遮住它了。

**清除深度會忘掉整個世界，所以要先畫完整個世界，包括煙霧，再清除**。</translation>
        </message>
        <message>
            <source>The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.</source>
            <translation>一般的順序是：世界中不透明的部分、透明的部分、清除深度，最後是玩家手上的東西。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>sword</source>
            <translation>劍</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>煙霧</translation>
        </message>
    </context>
</TS>
