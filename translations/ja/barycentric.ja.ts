<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>barycentric</name>
        <message>
            <source>Three weights</source>
            <translation>3つの重み</translation>
        </message>
        <message>
            <source>Three areas say how much of each corner is in a pixel, for its depth and its colour alike.</source>
            <translation>ピクセルに各頂点がどれだけ含まれるかは、深度でも色でも、3つの面積で決まります。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度はどこから来るか</translation>
        </message>
        <message>
            <source>Three colours in, thousands out</source>
            <translation>3色から数千色へ</translation>
        </message>
        <message>
            <source>This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

One recipe makes both. It asks how much of each corner is in the pixel.</source>
            <translation>この三角形には、赤、緑、青の[頂点](term:vertex)を1つずつ与えました。それでも、どの[ピクセル](term:pixel)にもそれぞれの色と、それぞれの[深度](term:depth)があります。

どちらも同じ方法で作られます。そのピクセルに各頂点がどれだけ含まれるかを調べるのです。</translation>
        </message>
        <message>
            <source>Ask where the mixture is grey. It is at the middle, where each corner counts a third.</source>
            <translation>混ぜた色が灰色になるのはどこか、尋ねてください。各頂点の割合が3分の1ずつになる中央です。</translation>
        </message>
        <message>
            <source>Three areas</source>
            <translation>3つの面積</translation>
        </message>
        <message>
            <source>Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.</source>
            <translation>ピクセル中心と頂点P、Q、Rを結ぶと、三角形は3つに分かれます。

各頂点の[重み](term:weight)は、その頂点の**向かい側**の面積が全体に占める割合です。Pの向かい側の面積は48のうち24なので、Pの重みは0.5です。</translation>
        </message>
        <message>
            <source>Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.</source>
            <translation>ほかのピクセルをクリックしてみましょう。頂点に近づくほど、その向かい側の面積は大きくなります。</translation>
        </message>
        <message>
            <source>At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.</source>
            <translation>頂点の重みは、その頂点では1、対辺の上では0です。三角形の外では、いずれかの重みが負になります。</translation>
        </message>
        <message>
            <source>A weight</source>
            <translation>重みを求める</translation>
        </message>
        <message>
            <source>At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.</source>
            <translation>(7, 5) では、PとQの向かい側の面積はそれぞれ12です。三角形全体は48のままです。</translation>
        </message>
        <message>
            <source>What is R's weight there?</source>
            <translation>そこでのRの重みはいくつですか？</translation>
        </message>
        <message>
            <source>The area opposite R is what the other two leave of the 48.</source>
            <translation>Rの向かい側の面積は、48からほかの2つを引いた残りです。</translation>
        </message>
        <message>
            <source>24 out of 48 is 0.5. The three weights always add up to 1.</source>
            <translation>48のうち24なので、0.5です。3つの重みの合計は常に1です。</translation>
        </message>
        <message>
            <source>The depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.</source>
            <translation>深度は、Pが0.1、Qが0.9、Rが0.5です。それぞれを重みの割合で混ぜます。</translation>
        </message>
        <message>
            <source>This is the number that the card has been showing as “incoming” all along.</source>
            <translation>これまでカードに「入力値」として表示されていたのが、この数値です。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (9, 7) bring?</source>
            <translation>(9, 7) の[フラグメント](term:fragment)の深度はいくつですか？</translation>
        </message>
        <message>
            <source>Work out the three products, and add them.</source>
            <translation>3つの積を求めて、足し合わせます。</translation>
        </message>
        <message>
            <source>0.025 + 0.45 + 0.125 is 0.6.</source>
            <translation>0.025 + 0.45 + 0.125 は0.6です。</translation>
        </message>
        <message>
            <source>The colour</source>
            <translation>色</translation>
        </message>
        <message>
            <source>The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.</source>
            <translation>色も同じ重みで混ぜます。赤は赤と、緑は緑と、青は青と混ぜます。青を含むのはRだけです。</translation>
        </message>
        <message>
            <source>How much blue does pixel (8, 5) get, from 0 to 1?</source>
            <translation>ピクセル (8, 5) の青の量は、0～1でいくつですか？</translation>
        </message>
        <message>
            <source>R's blue is 1. How much does R count here?</source>
            <translation>Rの青は1です。ここでのRの割合はいくつですか？</translation>
        </message>
        <message>
            <source>R's weight is 0.5, so the pixel gets half of R's blue.</source>
            <translation>Rの重みは0.5なので、ピクセルはRの青の半分を受け取ります。</translation>
        </message>
        <message>
            <source>Dividing by w</source>
            <translation>w で割る</translation>
        </message>
        <message>
            <source>This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.</source>
            <translation>この床は、画面上の頂点の位置は同じですが、[透視投影](term:perspective)で奥の部分が縮んでいます。そこで、各重みをその頂点の [w](term:w) で割ります。これを合計が1になるように調整したものが[寄与率](term:share)です。

Rは重みが0.5で、w = 9 です。PとQは合わせて残りの0.5で、w = 3 です。</translation>
        </message>
        <message>
            <source>0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.</source>
            <translation>0.5 ÷ 9 と 0.5 ÷ 3 の比は1対3です。画面上で半分の高さまで進んでも、床の上では4分の1しか進んでいません。</translation>
        </message>
        <message>
            <source>What is R's share?</source>
            <translation>Rの寄与率はいくつですか？</translation>
        </message>
        <message>
            <source>R is three times as far, so the other two together count three times as much as it does.</source>
            <translation>Rは3倍遠いので、ほかの2つを合わせた割合はRの3倍になります。</translation>
        </message>
        <message>
            <source>One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.</source>
            <translation>4分の1で、0.25です。このピクセルは画面上ではRまでの半分の位置にありますが、床の上では4分の1の位置にすぎません。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.</source>
            <translation>頂点が持つ値を混ぜることを、補間といいます。このプログラムの補間は「*画面上で線形*」です。重みをそのまま使うため、奥の頂点の青が下まで広がりすぎています。</translation>
        </message>
        <message>
            <source>Pick a row in the Edit tab to see its settings.</source>
            <translation>「編集」タブで行を選び、設定を見てみましょう。</translation>
        </message>
        <message>
            <source>Put the colours where they belong.</source>
            <translation>色が正しい位置に来るようにしてください。</translation>
        </message>
        <message>
            <source>No pixel fails a test. The mixture itself is wrong.</source>
            <translation>テストで不合格になるピクセルはありません。混ぜ方そのものが誤っています。</translation>
        </message>
        <message>
            <source>Change the floor's interpolation, so that it allows for perspective.</source>
            <translation>床の補間を、透視投影を考慮したものに変えてください。</translation>
        </message>
        <message>
            <source>The colours are now mixed by the shares.</source>
            <translation>色が寄与率で混ぜられるようになりました。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

**Three areas give three weights, and the weights mix whatever the corners carry.**</source>
            <translation>深度に寄与率は要りません。各頂点の深度は、画面に届くまでにすでに w で割られているからです。

**3つの面積から3つの重みが決まり、頂点が持つ値は何でもその重みで混ぜられます**。</translation>
        </message>
        <message>
            <source>colours by weight</source>
            <translation>重みで混ぜた色</translation>
        </message>
        <message>
            <source>colours by share</source>
            <translation>寄与率で混ぜた色</translation>
        </message>
        <message>
            <source>Weight (barycentric)</source>
            <translation>重み（重心座標）</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.</source>
            <translation>ある頂点がピクセルにどれだけ含まれるかを、画面上で測ったものです。その頂点の向かい側の面積が、三角形全体に占める割合です。</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>寄与率</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.</source>
            <translation>ある頂点がピクセルにどれだけ含まれるかを、面そのものの上で測ったものです。頂点の重みをその w で割り、3つの合計が1になるように調整して求めます。</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>旗</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>床</translation>
        </message>
    </context>
</TS>
