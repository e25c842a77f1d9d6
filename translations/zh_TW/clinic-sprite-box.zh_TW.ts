<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-sprite-box</name>
        <message>
            <source>My sprite has a box around it</source>
            <translation>我的精靈圖外面多了一個方框</translation>
        </message>
        <message>
            <source>A gem should float in front of the scenery, but it comes in a dark rectangle.</source>
            <translation>寶石應該飄在風景前面，卻帶著一個深色的長方形。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; 「我的寶石是精靈圖（sprite），也就是貼在長方形上的小圖片。四個角落的 [Alpha](term:alpha) 是 0，所以完全透明，[混色](term:blending)也開著。為什麼它外面會有深色的方框？」

請對照標示「應有的樣子」的圖。</translation>
        </message>
        <message>
            <source>Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.</source>
            <translation>問學生方框的顏色是哪來的。那是清除時的顏色，可見角落真的什麼都沒畫。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修好場景的方法不只一種。</translation>
        </message>
        <message>
            <source>Click a corner of the box and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>點選方框的一角，讀讀「歷程」分頁，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.</source>
            <translation>Alpha 測試能過關，最後才畫寶石也可以。關閉它的深度寫入，則會讓風景把整顆寶石蓋掉。</translation>
        </message>
        <message>
            <source>Get rid of the box, and keep the gem.</source>
            <translation>去掉方框，留下寶石。</translation>
        </message>
        <message>
            <source>Look at the gem in the depth buffer. What shape is it there?</source>
            <translation>看看深度緩衝區裡的寶石。它在那裡是什麼形狀？</translation>
        </message>
        <message>
            <source>The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.</source>
            <translation>透明的角落不會改變顏色，卻會寫入深度，所以後面的山丘和天空都遭到拒絕。</translation>
        </message>
        <message>
            <source>Make the gem discard alpha below 0.5. Or draw the gem last.</source>
            <translation>讓寶石捨棄 alpha 低於 0.5 的片段。或者最後才畫寶石。</translation>
        </message>
        <message>
            <source>The scenery now reaches the corner pixels, with no invisible depth in its way.</source>
            <translation>現在沒有看不見的深度擋路，風景能畫到角落的像素了。</translation>
        </message>
        <message>
            <source>The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

**Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**</source>
            <translation>角落什麼都沒畫，卻寫入了深度，把風景擋在外面。[Alpha 測試](term:alpha-test)會在這類[片段](term:fragment)碰到任何緩衝區之前就捨棄它們，所以不論順序如何都有效。

**看不見不等於不存在：Alpha 為 0 的片段仍會寫入深度，除非你把它捨棄**。</translation>
        </message>
        <message>
            <source>Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.</source>
            <translation>最後才畫只能解決單一張精靈圖。許多張互相重疊時就得排序，而 Alpha 測試可以省去排序。</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>寶石</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>山丘</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
    </context>
</TS>
