<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>sorting-transparency</name>
        <message>
            <source>Sorting transparency</source>
            <translation>半透明のソート</translation>
        </message>
        <message>
            <source>Glass behind glass needs an order of its own, and sometimes there is none.</source>
            <translation>ガラスの奥のガラスにも正しい順序が必要です。そして、その順序が存在しないこともあります。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>半透明</translation>
        </message>
        <message>
            <source>The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.</source>
            <translation>白い柱は[不透明](term:opaque)で、光をまったく通しません。定石どおり、最初に描画されます。続いて、手前の琥珀色の板と、奥の青い三角形が来ます。どちらもガラスです。

ところが、青いガラスは琥珀色の板のところで途切れています。そこで[深度テスト](term:depth-test)に不合格になるのです。Aが本来の見え方で、Bが実際の結果です。</translation>
        </message>
        <message>
            <source>This is the last lesson's fault again, with glass as the victim. &quot;Opaque first&quot; is only half of the cure.</source>
            <translation>前のレッスンと同じ誤りで、今度はガラスが隠される側です。「不透明を先に」は、対策の半分でしかありません。</translation>
        </message>
        <message>
            <source>Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

Amber has left a red of 0.5 here. The blue glass has a red of 0.</source>
            <translation>ガラスの[深度の書き込み](term:depth-write)をオフにすると、青は合格します。そして[ブレンド](term:blending)され、自身の色の半分とピクセルの色の半分が足されます。

ここには、琥珀色が赤成分0.5を残しています。青いガラスの赤成分は0です。</translation>
        </message>
        <message>
            <source>Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.</source>
            <translation>今はどちらのガラスが手前に見えるか、尋ねてください。この例のようにアルファが等しいときは、最後にブレンドされたほうの割合が大きくなります。</translation>
        </message>
        <message>
            <source>How much red ends up in pixel (6, 6)?</source>
            <translation>ピクセル (6, 6) の赤成分は最終的にいくつになりますか？</translation>
        </message>
        <message>
            <source>Blue brings no red, and keeps half of what was there.</source>
            <translation>青に赤成分はなく、元の色の半分を残します。</translation>
        </message>
        <message>
            <source>It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.</source>
            <translation>0.25になりますが、正しくは0.5です。青が手前にあるかのように、琥珀色を薄めてしまいました。</translation>
        </message>
        <message>
            <source>The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.</source>
            <translation>ガラスは深度を書き込まなくなりましたが、[深度バッファ](term:depth-buffer)とのテストは受けます。

輪郭を付けた青い三角形の深度は0.6です。小さいほど手前です。</translation>
        </message>
        <message>
            <source>Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.</source>
            <translation>学生はこの2つのスイッチをよく混同します。テストもオフにすると、青いガラスが手前の柱まで色づけてしまいます。</translation>
        </message>
        <message>
            <source>Pick every pixel where blue will be rejected.</source>
            <translation>青が不合格になるピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?</source>
            <translation>色ではなく深度バッファを見ましょう。輪郭の内側で、0.6未満なのはどこですか？</translation>
        </message>
        <message>
            <source>Only the post wrote a depth, so only the post hides blue. That is why the test stays on.</source>
            <translation>深度を書き込んだのは柱だけなので、青を隠すのも柱だけです。テストをオンのままにするのは、このためです。</translation>
        </message>
        <message>
            <source>The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.</source>
            <translation>深度は、琥珀色の板が0.2、柱が0.4、青い三角形が0.6です。深度を書き込むのは柱だけです。</translation>
        </message>
        <message>
            <source>Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.</source>
            <translation>正しい順序は2通りあります。青、柱、琥珀色は、単純に奥から手前の順です。柱、青、琥珀色はエンジンが使う順序で、不透明なものをソートせずに済みます。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>描画を、正しい画像になる順に並べてください。</translation>
        </message>
        <message>
            <source>A pane can only tint what is already in the pixel.</source>
            <translation>ガラスが色づけられるのは、すでにピクセルにあるものだけです。</translation>
        </message>
        <message>
            <source>Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.</source>
            <translation>どのガラスも、その奥にあるすべてのものより後に描画する必要があります。定石は、まず不透明なもの、次にガラスを奥から手前へ、です。</translation>
        </message>
        <message>
            <source>Engines sort whole objects, by the distance to their centres. That is switched on here.

But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.</source>
            <translation>エンジンは、中心までの距離で物体ごとにソートします。ここでもそのソートがオンです。

しかし、このガラスの輪は1つの[メッシュ](term:mesh)で、暗い奥側の大部分が、明るい手前側の上にブレンドされています。</translation>
        </message>
        <message>
            <source>The sort is under **Scene settings** in the Edit tab.</source>
            <translation>ソートは、「編集」タブの「**シーン設定**」にあります。</translation>
        </message>
        <message>
            <source>Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.</source>
            <translation>背面カリングで輪の見た目は整い、ゲームではそれで済ませることもよくあります。ただし、本物のガラスなら見える奥側が失われます。</translation>
        </message>
        <message>
            <source>Make the ring match the picture marked *Should look like*.</source>
            <translation>輪が「正しい画像」と同じになるようにしてください。</translation>
        </message>
        <message>
            <source>Sorting a list of one object changes nothing.</source>
            <translation>物体が1つだけのリストをソートしても、何も変わりません。</translation>
        </message>
        <message>
            <source>Sort something smaller than objects.</source>
            <translation>物体より小さな単位でソートしてください。</translation>
        </message>
        <message>
            <source>Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.</source>
            <translation>2,304個の三角形が、奥から手前の順になりました。輪や視点が動くたびに、ソートし直す必要があります。</translation>
        </message>
        <message>
            <source>These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

Blue is drawn first, then amber.</source>
            <translation>この2つのガラスの三角形は、互いを貫いています。左では琥珀色が、右では青が手前です。

青を先に、琥珀色を後に描画します。</translation>
        </message>
        <message>
            <source>Have the class predict what swapping the two draws does before you turn the page.</source>
            <translation>ページを進める前に、2つの描画を入れ替えるとどうなるか、学生に予想してもらってください。</translation>
        </message>
        <message>
            <source>Pick a pixel whose colour is wrong.</source>
            <translation>色が誤っているピクセルを1つ選んでください。</translation>
        </message>
        <message>
            <source>Amber is blended last everywhere. Where do the two overlap with amber behind?</source>
            <translation>どこでも琥珀色が最後にブレンドされます。2つが重なり、琥珀色が奥になるのはどこですか？</translation>
        </message>
        <message>
            <source>In the right half of the overlap blue is nearer, so it should have been blended last.</source>
            <translation>重なった部分の右半分では青が手前なので、青を最後にブレンドするべきでした。</translation>
        </message>
        <message>
            <source>Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.</source>
            <translation>2つの描画を入れ替えると、今度は左半分が誤りになります。三角形単位では、どう並べても直りません。

ただ、書き込みをオフにしておく理由はこれでわかります。順序が誤っているとき、深度を書き込むと（A）、奥のガラスが完全に消えます。書き込まなければ（B）、色合いがずれるだけで済みます。</translation>
        </message>
        <message>
            <source>A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.</source>
            <translation>本当に直すには、交線に沿って三角形を分割するか、ピクセルごとにフラグメントをソートします。</translation>
        </message>
        <message>
            <source>glass writes depth</source>
            <translation>ガラスが深度を書き込む</translation>
        </message>
        <message>
            <source>glass writes no depth</source>
            <translation>ガラスが深度を書き込まない</translation>
        </message>
        <message>
            <source>The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

**Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**</source>
            <translation>最初のシーンの、修正前（A）と修正後（B）です。たいていのガラスはソートで足りますが、色の違うガラスが交差するところには通用しません。

**まず不透明なものを描画し、次に深度テストをオン、深度の書き込みをオフにして、ガラスを奥から手前へ描画しましょう**。</translation>
        </message>
        <message>
            <source>before</source>
            <translation>変更前</translation>
        </message>
        <message>
            <source>after</source>
            <translation>変更後</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱</translation>
        </message>
        <message>
            <source>amber</source>
            <translation>琥珀色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>青</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>輪</translation>
        </message>
    </context>
</TS>
