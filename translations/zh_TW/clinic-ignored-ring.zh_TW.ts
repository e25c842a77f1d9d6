<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-ignored-ring</name>
        <message>
            <source>My always-on-top ring is drawn over</source>
            <translation>該在最上層的圓圈被蓋住了</translation>
        </message>
        <message>
            <source>A target ring should lie over everything, but the scenery covers it.</source>
            <translation>標示目標的圓圈應該蓋在一切之上，卻被景物遮住。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”</source>
            <translation>&gt; 「黃色圓圈標示玩家的目標，所以必須永遠在最上層。我把它放在最近的深度 0，為了保險，還關掉了它的[深度測試](term:depth-test)。可是樹和草地還是蓋住它。」</translation>
        </message>
        <message>
            <source>Ask the class to find the ring in the depth buffer. It is not there.</source>
            <translation>請學生在深度緩衝區裡找圓圈。它不在那裡。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修好場景的方法不只一種。</translation>
        </message>
        <message>
            <source>Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>點選圓圈缺掉的像素，讀讀「歷程」分頁，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.</source>
            <translation>有兩種解法能過關：最後才畫圓圈，或開啟它的測試。測試關閉時，只開啟深度寫入沒有作用。</translation>
        </message>
        <message>
            <source>Put the whole ring on top.</source>
            <translation>讓整個圓圈都在最上層。</translation>
        </message>
        <message>
            <source>The ring does colour the selected pixel. What depth does the tree find there afterwards?</source>
            <translation>圓圈確實替所選像素上了色。之後樹在那裡遇到的深度是多少？</translation>
        </message>
        <message>
            <source>The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.</source>
            <translation>樹遇到的是 1，彷彿像素是空的。關閉測試也會停止深度寫入。</translation>
        </message>
        <message>
            <source>Draw the ring last. Or switch its test on, so that it writes its depth of 0.</source>
            <translation>最後才畫圓圈。或者開啟它的測試，讓它寫入深度 0。</translation>
        </message>
        <message>
            <source>Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.</source>
            <translation>現在圓圈不是在所有與它重疊的東西之後才畫，就是留下了景物勝不過的深度。</translation>
        </message>
        <message>
            <source>With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

**Switching the test off beats what was drawn before, never what is drawn after.**</source>
            <translation>測試關閉時，圓圈沒有做[深度寫入](term:depth-write)，所以後來的繪製把它的像素當成空的。請像這裡一樣最後才畫它，或者開啟測試，搭配 *always* 函式和最近的深度。

**關閉測試能勝過之前畫的，卻勝不過之後畫的**。</translation>
        </message>
        <message>
            <source>Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.</source>
            <translation>Direct3D 11、OpenGL 和 Vulkan 在測試關閉時都會停止深度寫入。always 函式則是一律通過，而且照常寫入。</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>圓圈</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>草地</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>樹</translation>
        </message>
    </context>
</TS>
