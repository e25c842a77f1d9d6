<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-reversed-nothing</name>
        <message>
            <source>Nothing is drawn but the crosshair</source>
            <translation>照準しか描画されない</translation>
        </message>
        <message>
            <source>After a change meant to improve precision, the whole world is gone.</source>
            <translation>精度を上げるための変更をしたら、世界が丸ごと消えました。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

The picture marked *Should look like* shows what was there before.</source>
            <translation>&gt; 「[リバースZ](term:reversed-z)のほうが精度が高いと読んだので、カメラを切り替え、テストを less から greater に変えました。すると、空と照準しか出なくなりました。エラーも出ませんが、世界も出ません。」

「正しい画像」は、変更前の様子です。</translation>
        </message>
        <message>
            <source>Ask why the crosshair survives. It is the one draw that skips the depth test.</source>
            <translation>照準だけが残る理由を尋ねてください。深度テストを受けない唯一の描画だからです。</translation>
        </message>
        <message>
            <source>Reversed z puts the near plane at depth 1 and the far plane at 0.</source>
            <translation>リバースZでは、ニア平面が深度1、ファー平面が0になります。</translation>
        </message>
        <message>
            <source>Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>画像の下のほうのピクセルをクリックして「履歴」タブを読み、「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>Going back to less makes things appear, but the farthest surface then wins each pixel.</source>
            <translation>less に戻すと物は現れますが、各ピクセルで最も奥の面が勝ってしまいます。</translation>
        </message>
        <message>
            <source>Bring the world back, and keep reversed z.</source>
            <translation>リバースZのまま、世界を元に戻してください。</translation>
        </message>
        <message>
            <source>The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?</source>
            <translation>ボールも地面も、選択したピクセルに届いて不合格になっています。何に負けていますか？</translation>
        </message>
        <message>
            <source>Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.</source>
            <translation>どのピクセルも1から始まりますが、今の1は最も手前という意味です。ここには、それより大きい深度はありません。</translation>
        </message>
        <message>
            <source>Set the clear's depth to the far plane's new value, 0.</source>
            <translation>クリアの深度をファー平面の新しい値である0にしてください。</translation>
        </message>
        <message>
            <source>Empty pixels now count as farther than any surface, so the first to arrive can win.</source>
            <translation>何もないピクセルがどの面よりも奥とみなされるようになり、最初に届いた面が勝てます。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

**Reversing z takes three changes: the camera, the compare function and the clear value.**</source>
            <translation>[クリア](term:clear)は、以前は奥を意味した1を書き込んだままでした。リバースZでは、それは目の前の壁を意味します。通り抜けられたのは、[深度テスト](term:depth-test)を受けない照準だけでした。

**リバースZには、カメラ、比較関数、クリア値の3つの変更が必要です**。</translation>
        </message>
        <message>
            <source>Have the class predict the picture for each of the other ways to make only two of the three changes.</source>
            <translation>3つのうち2つだけを変更するほかの組み合わせについて、それぞれの画像を学生に予想してもらってください。</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>ボール</translation>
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
            <translation>照準</translation>
        </message>
    </context>
</TS>
