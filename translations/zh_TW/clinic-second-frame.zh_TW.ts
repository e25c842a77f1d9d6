<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-second-frame</name>
        <message>
            <source>The picture vanishes after one frame</source>
            <translation>畫面只出現一個影格就消失</translation>
        </message>
        <message>
            <source>A boat appears for an instant, and then there is only sky.</source>
            <translation>小船出現一瞬間，之後就只剩天空。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”</source>
            <translation>&gt; 「我的船只出現一個[影格](term:frame)，之後就再也看不到了。沒有東西在動，每個影格執行的指令也完全相同。第二個影格怎麼會和第一個不一樣？」</translation>
        </message>
        <message>
            <source>Press Play to see it go. Watch both buffers.</source>
            <translation>請按「播放」看它消失，並留意兩個緩衝區。</translation>
        </message>
        <message>
            <source>Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.</source>
            <translation>問學生一個影格會從前一個影格繼承什麼。畫面上沒有船的時候，深度緩衝區裡仍然有。</translation>
        </message>
        <message>
            <source>This is the second frame, numbered 1.

The boat will have to move one day, so no frame may depend on the one before.</source>
            <translation>這是第二個影格，編號為 1。

船總有一天要動，所以任何影格都不能依賴前一個影格。</translation>
        </message>
        <message>
            <source>Click where the boat should be and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>點選船該在的位置，讀讀「歷程」分頁，再到「編輯」分頁修正指令。</translation>
        </message>
        <message>
            <source>Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.</source>
            <translation>每次繪製都改用 less-equal 能讓畫面回來，但只限於沒有東西移動的時候，所以不算過關。</translation>
        </message>
        <message>
            <source>Make every frame start afresh and show the boat.</source>
            <translation>讓每個影格都重新開始，並顯示出船。</translation>
        </message>
        <message>
            <source>The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?</source>
            <translation>船身以深度 0.2 到來，卻遭到拒絕。它遇到的深度是多少？是誰寫入的？</translation>
        </message>
        <message>
            <source>It meets its own depth from the frame before, and 0.2 is not less than 0.2.</source>
            <translation>它遇到的是自己在前一個影格的深度，而 0.2 並不小於 0.2。</translation>
        </message>
        <message>
            <source>The clear resets only the colour. Make it clear depth to 1 as well.</source>
            <translation>這個清除只重設顏色。請讓它同時把深度清除為 1。</translation>
        </message>
        <message>
            <source>Each frame now clears the depths too, so the boat never meets its own old ones.</source>
            <translation>現在每個影格也會清除深度，所以小船不會再遇到自己的舊深度。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

**Clear depth as well as colour, every frame, or the picture hides behind its own past.**</source>
            <translation>[清除](term:clear)擦掉了顏色，卻沒動[深度緩衝區](term:depth-buffer)。由於沒有東西移動，每個表面都和自己的舊深度平手，而使用 *less* 時，平手就算輸。

**每個影格除了顏色，也要清除深度，否則畫面會被自己的過去遮住**。</translation>
        </message>
        <message>
            <source>The first frame works here because zstep's depth buffer starts at 1.</source>
            <translation>這裡第一個影格之所以正常，是因為 zstep 的深度緩衝區初始值是 1。</translation>
        </message>
        <message>
            <source>hull</source>
            <translation>船身</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
    </context>
</TS>
