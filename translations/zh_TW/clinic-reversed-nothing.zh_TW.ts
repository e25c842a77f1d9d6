<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-reversed-nothing</name>
        <message>
            <source>Nothing is drawn but the crosshair</source>
            <translation>除了準星，什麼都沒畫出來</translation>
        </message>
        <message>
            <source>After a change meant to improve precision, the whole world is gone.</source>
            <translation>為了提高精確度做了修改，整個世界卻不見了。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

The picture marked *Should look like* shows what was there before.</source>
            <translation>&gt; 「我看到有人說[反向 Z](term:reversed-z) 比較精確，就把攝影機改過去，測試也從 less 改成 greater。現在只剩天空和準星。沒有錯誤訊息，也沒有世界。」

標示「應有的樣子」的圖是原本的樣子。</translation>
        </message>
        <message>
            <source>Ask why the crosshair survives. It is the one draw that skips the depth test.</source>
            <translation>問學生為什麼準星還在。它是唯一跳過深度測試的繪製。</translation>
        </message>
        <message>
            <source>Reversed z puts the near plane at depth 1 and the far plane at 0.</source>
            <translation>反向 Z 的近平面在深度 1，遠平面在 0。</translation>
        </message>
        <message>
            <source>Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>點選畫面下方的一個像素，讀讀「歷程」分頁，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Going back to less makes things appear, but the farthest surface then wins each pixel.</source>
            <translation>改回 less 會讓東西出現，但每個像素就變成最遠的表面勝出。</translation>
        </message>
        <message>
            <source>Bring the world back, and keep reversed z.</source>
            <translation>讓世界重新出現，並繼續使用反向 Z。</translation>
        </message>
        <message>
            <source>The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?</source>
            <translation>球和地面都到達了所選像素，卻都遭到拒絕。它們輸給了什麼？</translation>
        </message>
        <message>
            <source>Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.</source>
            <translation>每個像素一開始都是 1，而 1 現在代表最近。這裡沒有任何深度比它大。</translation>
        </message>
        <message>
            <source>Set the clear's depth to the far plane's new value, 0.</source>
            <translation>把清除指令的深度設為遠平面的新值 0。</translation>
        </message>
        <message>
            <source>Empty pixels now count as farther than any surface, so the first to arrive can win.</source>
            <translation>現在空的像素被視為比任何表面都遠，所以第一個到來的表面能夠勝出。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

**Reversing z takes three changes: the camera, the compare function and the clear value.**</source>
            <translation>[清除](term:clear)寫入的仍是 1。以前 1 代表很遠，反向之後卻成了緊貼眼前的一道牆。只有跳過[深度測試](term:depth-test)的準星過得去。

**改用反向 Z 要改三個地方：攝影機、比較函式和清除值**。</translation>
        </message>
        <message>
            <source>Have the class predict the picture for each of the other ways to make only two of the three changes.</source>
            <translation>三項只改兩項還有其他組合，請學生逐一預測畫面。</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>球</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>塔</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>crosshair</source>
            <translation>準星</translation>
        </message>
    </context>
</TS>
