<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-decal</name>
        <message>
            <source>My poster is torn to shreds</source>
            <translation>我的海報破成碎片了</translation>
        </message>
        <message>
            <source>A wall breaks through a poster, even with the most precise depth buffer there is.</source>
            <translation>即使用了最精確的深度緩衝區，牆還是穿透海報。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”</source>
            <translation>&gt; 「我在牆上貼了一張海報，牆卻老是穿出來。我改用浮點數的[反向 Z](term:reversed-z)，也沒有比較好。後來照抄了某篇教學的解法，海報卻整張消失，只好又拿掉。」</translation>
        </message>
        <message>
            <source>Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.</source>
            <translation>問學生為什麼提高精確度沒有用。那篇教學的解法是負的偏移，是針對標準深度寫的。</translation>
        </message>
        <message>
            <source>The wall shows through holes in the poster.</source>
            <translation>海報上有破洞，露出了牆。</translation>
        </message>
        <message>
            <source>Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.</source>
            <translation>點選海報上的破洞，在「歷程」分頁比較兩個深度，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.</source>
            <translation>讓海報稍微離開牆面也是正確的解法。關閉它的測試則會讓它蓋住柱子。</translation>
        </message>
        <message>
            <source>Make the poster whole, and keep it behind the post.</source>
            <translation>讓海報完整顯示，並保持在柱子後面。</translation>
        </message>
        <message>
            <source>The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.</source>
            <translation>海報和牆正好在同一個平面上。精確度再高，也分不出誰在前面。</translation>
        </message>
        <message>
            <source>The poster needs a small head start in the depth test. That is what depth bias is for.</source>
            <translation>海報在深度測試中需要一點點優勢。深度偏移就是做這個用的。</translation>
        </message>
        <message>
            <source>Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.</source>
            <translation>這裡越大越近，所以偏移必須是正的。把海報深度偏移的兩項都設為 1 試試。</translation>
        </message>
        <message>
            <source>Rounding errors no longer choose between the poster and the wall, and the post still beats both.</source>
            <translation>海報和牆的勝負不再由捨入誤差決定，而柱子仍然勝過兩者。</translation>
        </message>
        <message>
            <source>With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

**A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**</source>
            <translation>由於沒有間距，A 的勝負由捨入誤差決定，這就是[深度衝突](term:z-fighting)。B 用[深度偏移](term:depth-bias)微調海報的深度，解決了問題。那篇教學的偏移是負的，在這裡反而把海報推進牆裡。

**和牆同平面的海報需要朝向視點的偏移，而反向 Z 會讓兩項的正負號都反過來**。</translation>
        </message>
        <message>
            <source>no bias</source>
            <translation>沒有偏移</translation>
        </message>
        <message>
            <source>with a bias</source>
            <translation>有偏移</translation>
        </message>
        <message>
            <source>pavement</source>
            <translation>人行道</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>海報</translation>
        </message>
    </context>
</TS>
