<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-half-a-head</name>
        <message>
            <source>Half of my model is missing</source>
            <translation>我的模型少了一半</translation>
        </message>
        <message>
            <source>A face floats in the dark, with no ears, neck or shoulders.</source>
            <translation>一張臉飄在黑暗中，沒有耳朵、脖子和肩膀。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

The picture marked *Should look like* shows the whole model.</source>
            <translation>&gt; 「我自己寫了一個算繪器，把 z 存成[深度](term:depth)，z 較大的勝出。臉沒問題，但耳朵、脖子和肩膀就是不出現。模型檔裡明明都有。」

標示「應有的樣子」的圖是完整的模型。</translation>
        </message>
        <message>
            <source>Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.</source>
            <translation>問學生留下來的部分有什麼共同點。切口是平的，所以問題出在深度，不在網格。</translation>
        </message>
        <message>
            <source>Here z grows towards you, and can be negative.</source>
            <translation>這裡越靠近你 z 越大，而且可以是負的。</translation>
        </message>
        <message>
            <source>Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.</source>
            <translation>先點選鼻子，再點選耳朵該在的位置，在「歷程」分頁比較兩者。然後到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Any clear value below the farthest visible z passes. Ask which value would be safe for every model.</source>
            <translation>清除值只要小於可見部分最遠的 z 就能過關。問學生哪個值對任何模型都安全。</translation>
        </message>
        <message>
            <source>Bring back the rest of the model.</source>
            <translation>讓模型的其餘部分重新出現。</translation>
        </message>
        <message>
            <source>The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?</source>
            <translation>耳朵確實到達了它的像素，卻遭到拒絕。它輸給哪個深度？那個深度又是哪來的？</translation>
        </message>
        <message>
            <source>Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.</source>
            <translation>那裡什麼都沒畫過，所以耳朵是輸給清除值。清除值是 0，而耳朵的 z 是負的。</translation>
        </message>
        <message>
            <source>Give the clear a depth that every surface can beat, such as −10000.</source>
            <translation>給清除指令一個任何表面都能勝過的深度，例如 −10000。</translation>
        </message>
        <message>
            <source>An empty pixel now counts as farther than any part of the model.</source>
            <translation>現在空的像素比模型的任何部分都遠。</translation>
        </message>
        <message>
            <source>In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

**Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**</source>
            <translation>在 A 中，[清除](term:clear)為 0 的本意是「空的」，測試卻把它當成 z = 0 處的一道牆。臉穿出了那道牆，其餘部分則在牆後。B 清除為 −10000，軟體算繪器可以這麼做。繪圖 API 通常把深度限制在 0 到 1 之間。

**清除為會輸給一切的深度：較大者勝出時，那就是可能的最小深度**。</translation>
        </message>
        <message>
            <source>In C++, std::numeric_limits&lt;float&gt;::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().</source>
            <translation>在 C++ 中，std::numeric_limits&lt;float&gt;::min() 約等於 0，並不是最小的負浮點數，這是常見的原因。正確的是 lowest()。</translation>
        </message>
        <message>
            <source>cleared to 0</source>
            <translation>清除為 0</translation>
        </message>
        <message>
            <source>cleared to −10000</source>
            <translation>清除為 −10000</translation>
        </message>
        <message>
            <source>head</source>
            <translation>頭</translation>
        </message>
        <message>
            <source>ear</source>
            <translation>耳朵</translation>
        </message>
        <message>
            <source>nose</source>
            <translation>鼻子</translation>
        </message>
        <message>
            <source>eye</source>
            <translation>眼睛</translation>
        </message>
        <message>
            <source>mouth</source>
            <translation>嘴巴</translation>
        </message>
        <message>
            <source>hair</source>
            <translation>頭髮</translation>
        </message>
        <message>
            <source>neck</source>
            <translation>脖子</translation>
        </message>
        <message>
            <source>shirt</source>
            <translation>上衣</translation>
        </message>
    </context>
</TS>
