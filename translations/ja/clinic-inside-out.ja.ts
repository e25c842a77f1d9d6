<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-inside-out</name>
        <message>
            <source>A mirrored model shows its inside</source>
            <translation>反転したモデルの内側が見える</translation>
        </message>
        <message>
            <source>One house is fine. Its mirror image has lost its front, and you can see the floor.</source>
            <translation>一方の家は正常です。その鏡像は正面がなくなり、床が見えています。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”</source>
            <translation>&gt; 「対になる家が欲しくて、同じ[メッシュ](term:mesh)を x の倍率を−1にしてもう一度描画しました。左の家は正常です。右の家は正面がなく、床と奥の壁が見えています。」</translation>
        </message>
        <message>
            <source>Ask which faces of the right-hand house are visible. They are exactly those that face away.</source>
            <translation>右の家で見えているのはどの面か、尋ねてください。ちょうど裏向きの面だけです。</translation>
        </message>
        <message>
            <source>The right-hand house must stay a mirror image.</source>
            <translation>右の家は鏡像のままにします。</translation>
        </message>
        <message>
            <source>Click each house and compare them in the History tab, then mend the scene in the Edit tab.</source>
            <translation>それぞれの家をクリックして「履歴」タブで比べ、「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.</source>
            <translation>表向きの面をカリングすれば正解です。フラグメントは増えますが、カリングなしでも正解です。深度の設定では直りません。</translation>
        </message>
        <message>
            <source>Show the outside of both houses.</source>
            <translation>両方の家の外側が見えるようにしてください。</translation>
        </message>
        <message>
            <source>The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?</source>
            <translation>消えた正面の壁は、深度テストまで届いていません。その前に三角形を丸ごと捨てる段階は何ですか？</translation>
        </message>
        <message>
            <source>Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?</source>
            <translation>背面カリングは、画像上で頂点が時計回りに並ぶ三角形を捨てます。時計回りを鏡に映すとどうなりますか？</translation>
        </message>
        <message>
            <source>Make the second house cull front faces instead.</source>
            <translation>2つ目の家の「カリング」を「前面」（表向きの面）に変えてください。</translation>
        </message>
        <message>
            <source>The walls that face you now survive culling.</source>
            <translation>こちらを向いた壁が、カリングされずに残るようになりました。</translation>
        </message>
        <message>
            <source>[Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

**A mirror reverses winding, so a mirrored draw must cull the other side.**</source>
            <translation>[カリング](term:culling)は、[巡回順](term:winding)、つまり画像上で三角形の頂点が回る向きで表裏を見分けます。負の倍率でそれが逆になり、手前の壁が捨てられて奥の壁が残りました。カリングなしでも直りますが、描画量は増えます。

**鏡像では巡回順が逆になるので、反転した描画では反対側をカリングする必要があります**。</translation>
        </message>
        <message>
            <source>Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.</source>
            <translation>倍率が (−1, −1, 1) ならどうなるか、尋ねてください。2回の反転は回転になるので、巡回順は元のままです。</translation>
        </message>
        <message>
            <source>lawn</source>
            <translation>芝生</translation>
        </message>
        <message>
            <source>house</source>
            <translation>家</translation>
        </message>
    </context>
</TS>
