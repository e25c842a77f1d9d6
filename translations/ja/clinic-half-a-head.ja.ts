<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-half-a-head</name>
        <message>
            <source>Half of my model is missing</source>
            <translation>モデルの半分が消える</translation>
        </message>
        <message>
            <source>A face floats in the dark, with no ears, neck or shoulders.</source>
            <translation>耳も首も肩もない顔が、暗闇に浮かんでいます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

The picture marked *Should look like* shows the whole model.</source>
            <translation>&gt; 「レンダラーを自作しました。z を[深度](term:depth)として格納し、z の大きいほうが勝ちます。顔は問題ないのですが、耳、首、肩がどうしても出ません。モデルファイルには全部入っています。」

「正しい画像」がモデルの全体です。</translation>
        </message>
        <message>
            <source>Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.</source>
            <translation>残っている部分の共通点を尋ねてください。切り口が平らなので、メッシュではなく深度の問題です。</translation>
        </message>
        <message>
            <source>Here z grows towards you, and can be negative.</source>
            <translation>ここでは z は手前ほど大きく、負になることもあります。</translation>
        </message>
        <message>
            <source>Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.</source>
            <translation>鼻と、耳があるはずの場所を順にクリックし、「履歴」タブで比べてみましょう。シーンは「編集」タブで直してください。</translation>
        </message>
        <message>
            <source>Any clear value below the farthest visible z passes. Ask which value would be safe for every model.</source>
            <translation>見えている最も奥の z より小さければ、どのクリア値でも正解です。どんなモデルでも安全な値は何か、尋ねてください。</translation>
        </message>
        <message>
            <source>Bring back the rest of the model.</source>
            <translation>モデルの残りの部分が見えるようにしてください。</translation>
        </message>
        <message>
            <source>The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?</source>
            <translation>耳はピクセルに届いていますが、不合格になっています。どの深度に負けていますか？　その深度はどこから来ましたか？</translation>
        </message>
        <message>
            <source>Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.</source>
            <translation>そこには何も描画されていないので、耳はクリア値に負けています。クリア値は0で、耳の z は負です。</translation>
        </message>
        <message>
            <source>Give the clear a depth that every surface can beat, such as −10000.</source>
            <translation>クリアの値を、−10000など、どの面でも勝てる深度にしてください。</translation>
        </message>
        <message>
            <source>An empty pixel now counts as farther than any part of the model.</source>
            <translation>何もないピクセルが、モデルのどの部分よりも奥として扱われるようになりました。</translation>
        </message>
        <message>
            <source>In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

**Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**</source>
            <translation>Aでは、0での[クリア](term:clear)は「何もない」のつもりでしたが、テストはそれを z = 0 にある壁とみなしました。顔はその壁から突き出し、残りは壁の奥にあったのです。Bは−10000でクリアしています。ソフトウェアレンダラーならこれも可能ですが、グラフィックスAPIは通常、深度を0～1に収めます。

**何にでも負ける深度でクリアしましょう。大きいほうが勝つなら、それは取りうる最小の深度です**。</translation>
        </message>
        <message>
            <source>In C++, std::numeric_limits&lt;float&gt;::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().</source>
            <translation>C++の std::numeric_limits&lt;float&gt;::min() はほぼ0で、絶対値が最大の負の float ではありません。これがよくある原因です。正しくは lowest() です。</translation>
        </message>
        <message>
            <source>cleared to 0</source>
            <translation>0でクリア</translation>
        </message>
        <message>
            <source>cleared to −10000</source>
            <translation>−10000でクリア</translation>
        </message>
        <message>
            <source>head</source>
            <translation>頭</translation>
        </message>
        <message>
            <source>ear</source>
            <translation>耳</translation>
        </message>
        <message>
            <source>nose</source>
            <translation>鼻</translation>
        </message>
        <message>
            <source>eye</source>
            <translation>目</translation>
        </message>
        <message>
            <source>mouth</source>
            <translation>口</translation>
        </message>
        <message>
            <source>hair</source>
            <translation>髪</translation>
        </message>
        <message>
            <source>neck</source>
            <translation>首</translation>
        </message>
        <message>
            <source>shirt</source>
            <translation>シャツ</translation>
        </message>
    </context>
</TS>
