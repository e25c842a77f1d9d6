<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-shimmer</name>
        <message>
            <source>Distant walls flicker</source>
            <translation>遠くの壁がちらつく</translation>
        </message>
        <message>
            <source>The nearest house is fine, but down the street the windows blink in and out.</source>
            <translation>いちばん近い家は正常ですが、通りの先では窓が見えたり消えたりします。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

In motion, the picture flickers.</source>
            <translation>&gt; 「すぐ隣の家は正常に見えます。通りの先のほうでは、カメラが動くたびに壁がちらつき、窓をのみ込んでしまいます。窓は間違いなく手前にあります。モデルは2回確認しました。」

動かすと画像がちらつきます。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>「再生」を押すとカメラが動きます。</translation>
        </message>
        <message>
            <source>Ask what the damage depends on. A fault that grows with distance points to depth precision.</source>
            <translation>崩れ方が何に左右されるか、尋ねてください。距離とともにひどくなる不具合なら、深度の精度が疑われます。</translation>
        </message>
        <message>
            <source>Down the street, there is wall where windows should be.</source>
            <translation>通りの先では、窓があるはずの場所が壁になっています。</translation>
        </message>
        <message>
            <source>Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.</source>
            <translation>窓があるはずの壁をクリックし、「履歴」タブで2つの深度を比べてみましょう。それから「編集」タブでシーンを直してください。「数値」タブには、深度の刻みのグラフがあります。「編集」タブには「**シーン設定**」もあります。</translation>
        </message>
        <message>
            <source>Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.</source>
            <translation>浮動小数点数のリバースZも、正しい直し方です。家の関数を less にすると、ドアが消えます。zstepでは窓は残りますが、グラフィックスカードでは丸めのせいで窓のZファイティングが続くでしょう。</translation>
        </message>
        <message>
            <source>Make every window and door show, in every frame.</source>
            <translation>すべてのフレームで、すべての窓とドアが見えるようにしてください。</translation>
        </message>
        <message>
            <source>The window and the wall are at different distances, yet they store the same depth.</source>
            <translation>窓と壁は距離が違うのに、同じ深度を格納しています。</translation>
        </message>
        <message>
            <source>Where along the street are the depth steps being spent?</source>
            <translation>深度の刻みは、通りのどのあたりで使われていますか？</translation>
        </message>
        <message>
            <source>Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.</source>
            <translation>カメラのニア平面を見てください。視点のそれほど近くには何もないので、0.1にしてみましょう。</translation>
        </message>
        <message>
            <source>The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.</source>
            <translation>深度の刻みが、窓と壁を区別できるほど細かくなりました。グラフィックスカードはzstepより丸め誤差が大きいので、何刻み分も余裕を持たせましょう。</translation>
        </message>
        <message>
            <source>This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

**A tiny near plane spends nearly all your depth steps just in front of the eye.**</source>
            <translation>原因は[Zファイティング](term:z-fighting)でした。[ニア平面](term:near-plane)が0.0001のとき（A）、最も奥の家での刻み幅は約2メートルですが、窓は15センチメートルしか出ていません。0.1なら（B）、刻み幅は約2ミリメートルです。

**ニア平面が近すぎると、深度の刻みのほとんどを視点の直前で使い切ってしまいます**。</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>ニア平面 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>ニア平面 0.1</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>windows</source>
            <translation>窓</translation>
        </message>
        <message>
            <source>houses</source>
            <translation>家</translation>
        </message>
    </context>
</TS>
