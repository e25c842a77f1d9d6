<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-ghosts</name>
        <message>
            <source>Moving shapes leave holes behind</source>
            <translation>移動的圖形留下破洞</translation>
        </message>
        <message>
            <source>A kite crosses the sky, and its old shapes are cut out of the scenery.</source>
            <translation>風箏飛過天空，它經過的地方在風景上挖出了洞。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”</source>
            <translation>&gt; 「自從我在 OpenGL 遊戲裡加了一片玻璃，風箏飛過的地方都會留下黑色的洞。沒錯，我每個[影格](term:frame)都有清除深度。」</translation>
        </message>
        <message>
            <source>Press Play to watch the kite fly.</source>
            <translation>請按「播放」看風箏飛。</translation>
        </message>
        <message>
            <source>Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.</source>
            <translation>問學生為什麼洞是黑色而不是黃色。顏色已經清除了，所以留下來的是別的東西。</translation>
        </message>
        <message>
            <source>This is the third frame, numbered 2.

A *set* command stays in force until another changes it, even into the next frame.</source>
            <translation>這是第三個影格，編號為 2。

*設定*指令會一直有效，直到被另一個設定指令改變，甚至會延續到下一個影格。</translation>
        </message>
        <message>
            <source>Click a hole and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>點選一個洞，讀讀「歷程」分頁，再到「編輯」分頁修正指令。</translation>
        </message>
        <message>
            <source>In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.</source>
            <translation>在 OpenGL 中，解法是在 glClear 之前呼叫 glDepthMask(GL_TRUE)。像 Vulkan 那樣讓清除忽略遮罩也能過關。</translation>
        </message>
        <message>
            <source>Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.</source>
            <translation>讓每個影格都重新開始，使風箏不再留下洞。風箏仍須寫入深度。</translation>
        </message>
        <message>
            <source>In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?</source>
            <translation>在洞裡，天空輸給了風箏在先前影格寫入的深度。那個深度為什麼還在？</translation>
        </message>
        <message>
            <source>This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?</source>
            <translation>這個清除和 OpenGL 的一樣，會遵守寫入開關，也就是遮罩。它執行時，深度寫入是開著的嗎？</translation>
        </message>
        <message>
            <source>The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.</source>
            <translation>畫完玻璃後，深度寫入仍是關閉的。把開啟寫入的設定指令移到清除之前，或讓清除不再遵守遮罩。</translation>
        </message>
        <message>
            <source>The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.</source>
            <translation>現在清除對深度緩衝區生效了，所以畫天空之前，風箏的舊深度已經消失。</translation>
        </message>
        <message>
            <source>[Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

**In OpenGL a clear is a write too: switch depth writes back on before you clear.**</source>
            <translation>替玻璃關閉[深度寫入](term:depth-write)是對的，但下一次[清除](term:clear)時它仍然關著。於是風箏的舊深度留了下來，把風景擋在外面。

**在 OpenGL 中，清除也是一種寫入：清除之前要重新開啟深度寫入**。</translation>
        </message>
        <message>
            <source>The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.</source>
            <translation>玻璃是無辜的，所以這個錯誤很難找。問題出在一個影格交給下一個影格的狀態。</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>山丘</translation>
        </message>
        <message>
            <source>kite</source>
            <translation>風箏</translation>
        </message>
        <message>
            <source>glass</source>
            <translation>玻璃</translation>
        </message>
    </context>
</TS>
