<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-shimmer</name>
        <message>
            <source>Distant walls flicker</source>
            <translation>遠處的牆在閃爍</translation>
        </message>
        <message>
            <source>The nearest house is fine, but down the street the windows blink in and out.</source>
            <translation>最近的房子沒問題，街道遠處的窗戶卻忽隱忽現。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

In motion, the picture flickers.</source>
            <translation>&gt; 「我旁邊的房子看起來很正常。但街道遠處，只要攝影機一動，牆就會閃爍，還把自己的窗戶吞掉。窗戶絕對在前面，模型我檢查過兩次了。」

動起來時，畫面會閃爍。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>請按「播放」移動攝影機。</translation>
        </message>
        <message>
            <source>Ask what the damage depends on. A fault that grows with distance points to depth precision.</source>
            <translation>問學生問題的嚴重程度和什麼有關。隨距離惡化的錯誤，多半是深度精確度的問題。</translation>
        </message>
        <message>
            <source>Down the street, there is wall where windows should be.</source>
            <translation>在街道遠處，該有窗戶的位置卻是牆。</translation>
        </message>
        <message>
            <source>Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.</source>
            <translation>點選牆上該有窗戶的位置，在「歷程」分頁比較兩個深度，再到「編輯」分頁修好場景。「數值」分頁有深度階距的圖。「編輯」分頁裡還有**場景設定**。</translation>
        </message>
        <message>
            <source>Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.</source>
            <translation>浮點數的反向 Z 也是正確的解法。把房子的函式改成 less，門會不見。這在 zstep 中救得了窗戶，但顯示卡的捨入會讓窗戶繼續衝突。</translation>
        </message>
        <message>
            <source>Make every window and door show, in every frame.</source>
            <translation>讓每扇門窗在每個影格都顯示出來。</translation>
        </message>
        <message>
            <source>The window and the wall are at different distances, yet they store the same depth.</source>
            <translation>窗戶和牆的距離不同，存下的深度卻相同。</translation>
        </message>
        <message>
            <source>Where along the street are the depth steps being spent?</source>
            <translation>深度的階都用在街道的哪一段？</translation>
        </message>
        <message>
            <source>Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.</source>
            <translation>看看攝影機的近平面。沒有東西離視點那麼近，試試 0.1。</translation>
        </message>
        <message>
            <source>The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.</source>
            <translation>現在深度的階已經細到能分辨窗戶和牆。顯示卡的捨入誤差比 zstep 大，所以要多留許多階的餘裕。</translation>
        </message>
        <message>
            <source>This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

**A tiny near plane spends nearly all your depth steps just in front of the eye.**</source>
            <translation>這是[深度衝突](term:z-fighting)。[近平面](term:near-plane)在 0.0001（A）時，最後一棟房子處的一階深度大約是 2 公尺，而窗戶只凸出 15 公分。設為 0.1（B）時，一階大約是 2 毫米。

**近平面的距離太小，幾乎所有深度的階都會耗在視點正前方**。</translation>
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
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>windows</source>
            <translation>窗戶</translation>
        </message>
        <message>
            <source>houses</source>
            <translation>房子</translation>
        </message>
    </context>
</TS>
