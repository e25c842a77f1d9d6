<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-decal</name>
        <message>
            <source>My poster is torn to shreds</source>
            <translation>ポスターがぼろぼろになる</translation>
        </message>
        <message>
            <source>A wall breaks through a poster, even with the most precise depth buffer there is.</source>
            <translation>最も精度の高い深度バッファを使っても、壁がポスターを突き抜けます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”</source>
            <translation>&gt; 「壁にポスターを貼ったのですが、どうしても壁が突き抜けてきます。浮動小数点数の[リバースZ](term:reversed-z)に変えても、よくなりません。チュートリアルの対策をまねしたらポスターが完全に消えたので、それは外しました。」</translation>
        </message>
        <message>
            <source>Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.</source>
            <translation>精度を上げても直らなかった理由を尋ねてください。チュートリアルの対策は、標準の深度向けに書かれた負のバイアスでした。</translation>
        </message>
        <message>
            <source>The wall shows through holes in the poster.</source>
            <translation>ポスターに穴が開き、壁が見えています。</translation>
        </message>
        <message>
            <source>Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.</source>
            <translation>ポスターの穴をクリックし、「履歴」タブで2つの深度を比べてみましょう。それから「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.</source>
            <translation>ポスターを壁から少し浮かせるのも、正しい直し方です。テストをオフにすると、ポスターが柱の上に出ます。</translation>
        </message>
        <message>
            <source>Make the poster whole, and keep it behind the post.</source>
            <translation>ポスターが欠けずに見え、柱には隠れるようにしてください。</translation>
        </message>
        <message>
            <source>The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.</source>
            <translation>ポスターと壁は、まったく同じ平面上にあります。どれだけ精度を上げても、どちらかが手前にはなりません。</translation>
        </message>
        <message>
            <source>The poster needs a small head start in the depth test. That is what depth bias is for.</source>
            <translation>深度テストで、ポスターを少しだけ有利にする必要があります。深度バイアスはそのためのものです。</translation>
        </message>
        <message>
            <source>Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.</source>
            <translation>ここでは大きいほど手前なので、バイアスは正にします。ポスターの深度バイアスを、両方の項とも1にしてみましょう。</translation>
        </message>
        <message>
            <source>Rounding errors no longer choose between the poster and the wall, and the post still beats both.</source>
            <translation>ポスターと壁の勝敗が丸め誤差で決まることはなくなり、柱は今もその両方に勝ちます。</translation>
        </message>
        <message>
            <source>With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

**A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**</source>
            <translation>間隔がないため、Aでは丸め誤差が勝者を決めていました。[Zファイティング](term:z-fighting)です。Bでは、[深度バイアス](term:depth-bias)でポスターの深度を少しずらして決着をつけています。チュートリアルのバイアスは負だったので、ここではポスターを壁の中へ押し込んでいました。

**壁と同じ平面上のポスターには、視点側へのバイアスが必要です。リバースZでは、両方の項の符号が逆になります**。</translation>
        </message>
        <message>
            <source>no bias</source>
            <translation>バイアスなし</translation>
        </message>
        <message>
            <source>with a bias</source>
            <translation>バイアスあり</translation>
        </message>
        <message>
            <source>pavement</source>
            <translation>歩道</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>ポスター</translation>
        </message>
    </context>
</TS>
