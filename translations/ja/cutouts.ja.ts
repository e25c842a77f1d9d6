<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>cutouts</name>
        <message>
            <source>Cutouts</source>
            <translation>カットアウト</translation>
        </message>
        <message>
            <source>How an invisible corner can hide a house, and the test that throws it away.</source>
            <translation>見えない隅が家を隠してしまう理由と、それを破棄するテストを学びます。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>半透明</translation>
        </message>
        <message>
            <source>Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).</source>
            <translation>ゲームでは、木をよくカットアウトで描きます。平らな長方形の板に絵を貼ったものです。木の周りでは板の[アルファ](term:alpha)が0なので、板は見えません。

ところが、家の左側が何かに切り落とされています。[深度バッファ](term:depth-buffer)で犯人を探してみましょう。</translation>
        </message>
        <message>
            <source>The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.</source>
            <translation>ヒートマップには板の全体が出ています。実際のカットアウトはテクスチャからアルファを得ますが、ここでは頂点色を使っています。</translation>
        </message>
        <message>
            <source>The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.</source>
            <translation>板の深度は0.3です。板が覆うピクセルには、見えるかどうかに関係なく[フラグメント](term:fragment)ができます。

このフラグメントのアルファは0なので、[ブレンド](term:blending)しても空の色は元のままです。</translation>
        </message>
        <message>
            <source>Expect the answer 1. &quot;Nothing was drawn&quot; is true of the colour only.</source>
            <translation>1という答えが予想されます。「何も描画されなかった」と言えるのは、色についてだけです。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 10) hold after this fragment?</source>
            <translation>このフラグメントを処理した後、ピクセル (8, 10) の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>Blending only works on colours. The fragment is still tested, and depth writes are on.</source>
            <translation>ブレンドが扱うのは色だけです。フラグメントはやはりテストされ、深度の書き込みもオンです。</translation>
        </message>
        <message>
            <source>It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.</source>
            <translation>合格して0.3を書き込みます。アルファが0でも、ブレンドが深度の書き込みを止めることはありません。</translation>
        </message>
        <message>
            <source>Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.</source>
            <translation>次は、輪郭を付けた家の屋根です。板の奥の、深度0.6にあります。</translation>
        </message>
        <message>
            <source>Afterwards, point out the crosses that stand on plain sky.</source>
            <translation>解答の後で、何もない空の上に×印が付いていることを示してください。</translation>
        </message>
        <message>
            <source>Pick every pixel where the roof will be rejected.</source>
            <translation>屋根が不合格になるピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>Ignore the colours. Which pixels inside the outline hold a depth below 0.6?</source>
            <translation>色は無視しましょう。輪郭の内側で、深度が0.6未満のピクセルはどれですか？</translation>
        </message>
        <message>
            <source>The invisible part of the card rejects the roof just as the leaves do.</source>
            <translation>板の見えない部分も、葉と同じように屋根を不合格にします。</translation>
        </message>
        <message>
            <source>The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

The tree has been drawn that way.</source>
            <translation>[アルファテスト](term:alpha-test)は、[深度テスト](term:depth-test)の前に行われます。アルファがしきい値（ここでは0.5）未満のフラグメントを破棄します。破棄されたフラグメントは何も変えません。

今度は、この方法で木を描画しました。</translation>
        </message>
        <message>
            <source>In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.</source>
            <translation>シェーダーでは discard 文に当たります。板の描画をさかのぼると、見えないフラグメントが破棄される様子を見られます。</translation>
        </message>
        <message>
            <source>What happens to the house at (8, 10) this time?</source>
            <translation>今度は、(8, 10) で家はどうなりますか？</translation>
        </message>
        <message>
            <source>Did the card's invisible fragment get as far as writing its depth?</source>
            <translation>板の見えないフラグメントは、深度の書き込みまで進みましたか？</translation>
        </message>
        <message>
            <source>The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.</source>
            <translation>見えないフラグメントは破棄されたので、ピクセルの深度は1のままでした。深度バッファには、長方形ではなく木の形が入っています。</translation>
        </message>
        <message>
            <source>To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

The camera moves round the tree, and a mend must hold all the way.</source>
            <translation>どの方向からも立体に見えるように、この木は幹で交差する2枚の板でできています。1枚目の板の見えない隅が、2枚目を欠けさせています。

カメラは木の周りを回ります。どの位置から見ても正しくなるように直してください。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>「再生」を押すとカメラが動きます。</translation>
        </message>
        <message>
            <source>Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.</source>
            <translation>板の順序を入れ替えると最初のフレームは直りますが、カメラが回り込むと崩れます。交差するガラス板と同じく、交差する板にはソートが通用しません。</translation>
        </message>
        <message>
            <source>Make both cards show in full, in every frame.</source>
            <translation>すべてのフレームで、両方の板が欠けずに見えるようにしてください。</translation>
        </message>
        <message>
            <source>Each card is partly in front of the other, so no order is far to near.</source>
            <translation>どちらの板も一部が相手より手前にあるので、奥から手前になる順序はありません。</translation>
        </message>
        <message>
            <source>The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?</source>
            <translation>葉は深度を書き込み、見えない隅は書き込まないようにします。板のどの設定で、この2つを区別できますか？</translation>
        </message>
        <message>
            <source>With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.</source>
            <translation>見えないフラグメントを破棄すれば、カットアウトは不透明な図形と同じように扱え、ソートは要りません。</translation>
        </message>
        <message>
            <source>This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

Suppose that we switch blending off, and use an alpha test of 0.5 instead.</source>
            <translation>この煙はブレンドされています。アルファは中央が1で、縁の0に向かって薄れます。

ブレンドをオフにし、代わりにしきい値0.5のアルファテストを使うとします。</translation>
        </message>
        <message>
            <source>Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.</source>
            <translation>葉、フェンス、草にはアルファテストが向いています。煙やガラスにはやはりブレンドが必要で、ソートも必要になります。</translation>
        </message>
        <message>
            <source>alpha test</source>
            <translation>アルファテスト</translation>
        </message>
        <message>
            <source>blended</source>
            <translation>ブレンド</translation>
        </message>
        <message>
            <source>What will the puff look like?</source>
            <translation>煙はどう見えますか？</translation>
        </message>
        <message>
            <source>The same, but half as bright</source>
            <translation>形は同じで、明るさが半分になる</translation>
        </message>
        <message>
            <source>The threshold is only compared with alpha. It never scales a colour.</source>
            <translation>しきい値はアルファと比べるだけです。色に掛けることはありません。</translation>
        </message>
        <message>
            <source>Smaller and solid, with a hard edge</source>
            <translation>小さく不透明になり、縁がくっきりする</translation>
        </message>
        <message>
            <source>Soft at the rim, with a hole in the middle</source>
            <translation>縁はぼやけたままで、中央に穴が開く</translation>
        </message>
        <message>
            <source>The middle has the highest alpha, so it is the part that is kept.</source>
            <translation>中央はアルファが最も高いので、残る部分です。</translation>
        </message>
        <message>
            <source>Think of one fragment with alpha 0.4 and one with 0.6. What does each write?</source>
            <translation>アルファが0.4と0.6のフラグメントを考えてみましょう。それぞれ何を書き込みますか？</translation>
        </message>
        <message>
            <source>Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.</source>
            <translation>Aのとおり、各フラグメントは丸ごと残るか、破棄されるかのどちらかです。ぼやけたものには、Bのようにやはりブレンドが必要です。</translation>
        </message>
        <message>
            <source>The same card, blended (A) and alpha-tested (B). The tree went first both times.

**An invisible fragment still writes its depth, unless you discard it.**</source>
            <translation>同じ板を、ブレンド（A）とアルファテスト（B）で描きました。どちらも木が先です。

**見えないフラグメントも、破棄しないかぎり深度を書き込みます**。</translation>
        </message>
        <message>
            <source>Alpha test</source>
            <translation>アルファテスト</translation>
        </message>
        <message>
            <source>A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.</source>
            <translation>アルファがしきい値未満のフラグメントを破棄し、色も深度も書き込ませないテストです。</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>木</translation>
        </message>
        <message>
            <source>house</source>
            <translation>家</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>草地</translation>
        </message>
        <message>
            <source>dark</source>
            <translation>暗い板</translation>
        </message>
        <message>
            <source>light</source>
            <translation>明るい板</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>煙</translation>
        </message>
    </context>
</TS>
