<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>interpolation</name>
        <message>
            <source>From corners to pixels</source>
            <translation>頂点からピクセルへ</translation>
        </message>
        <message>
            <source>How three corner depths give a depth for every pixel, and the trap that perspective sets.</source>
            <translation>3つの頂点の深度から各ピクセルの深度を求める方法と、透視投影の落とし穴を学びます。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度はどこから来るか</translation>
        </message>
        <message>
            <source>This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.</source>
            <translation>この三角形に与えた[深度](term:depth)は、各[頂点](term:vertex)に1つずつ、3つだけです。左上が0.1、右上が0.7、下が0.3です。

それでも、どの[ピクセル](term:pixel)にもそれぞれの深度があります。このように間の値を求めることを、[補間](term:interpolation)と呼びます。色も同じ方法で作られます。</translation>
        </message>
        <message>
            <source>Ask for a pattern along a row of the depth buffer, then down a column.</source>
            <translation>深度バッファの行に沿って、次に列に沿って、どんな規則性があるか尋ねてください。</translation>
        </message>
        <message>
            <source>A triangle is flat, so its depth changes by the same amount with every step along a row.

The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.</source>
            <translation>三角形は平らなので、行に沿って1つ進むごとに、深度は同じ量だけ変わります。

上の辺は、ピクセル (2, 1) で0.1、右へ12進んだところで0.7です。</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (8, 1) bring?</source>
            <translation>(8, 1) の[フラグメント](term:fragment)の深度はいくつですか？</translation>
        </message>
        <message>
            <source>Six steps out of twelve is half way.</source>
            <translation>12のうち6進むと、ちょうど半分です。</translation>
        </message>
        <message>
            <source>Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.</source>
            <translation>0.1と0.7の中間は0.4です。1つ進むごとに0.05増えます。</translation>
        </message>
        <message>
            <source>The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

Pixel (2, 1), at the top left corner, gets 0.1.</source>
            <translation>列についても同じです。この三角形では、右へ1つ進むと0.05、下へ1つ進むと0.02増えます。

左上の頂点にあるピクセル (2, 1) は0.1です。</translation>
        </message>
        <message>
            <source>Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.</source>
            <translation>2つの傾きと1つの初期値で平面全体が決まるので、次のピクセルは足し算1回で求まります。</translation>
        </message>
        <message>
            <source>Fill in the depths of the marked pixels.</source>
            <translation>印の付いたピクセルの深度を記入してください。</translation>
        </message>
        <message>
            <source>The first is one step down from the corner. Work along its row, then go down again.</source>
            <translation>最初のピクセルは、頂点の1つ下です。その行を順に求めてから、また下へ進みます。</translation>
        </message>
        <message>
            <source>One addition takes you from any pixel to the next, which makes depth very cheap to find.</source>
            <translation>どのピクセルからも足し算1回で隣へ進めるので、深度はごくわずかな計算で求まります。</translation>
        </message>
        <message>
            <source>Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.</source>
            <translation>次に、遠くのものが小さく見える[透視投影](term:perspective)を加えます。青い壁は、左端の距離1から右端の距離9まで延びています。

このソフトウェアレンダラーは距離を格納し、先ほどと同じように画面上で均等に増やします。金色の柱は壁の奥に立っているのに、手前に見えています。</translation>
        </message>
        <message>
            <source>The Scene tab shows from outside that the post is behind the wall.</source>
            <translation>「シーン」タブで外から見ると、柱が壁の奥にあることがわかります。</translation>
        </message>
        <message>
            <source>Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.</source>
            <translation>ピクセル (7, 5) は画面上で壁のちょうど中央にあるので、プログラムは距離を1と9の中間の5とします。距離3の柱は、これに勝ちます。</translation>
        </message>
        <message>
            <source>Think of a row of evenly spaced lamp posts. The far ones crowd together.</source>
            <translation>等間隔に並んだ街灯を思い浮かべてもらってください。遠くのものほど詰まって見えます。</translation>
        </message>
        <message>
            <source>How far away is the wall really, at that pixel?</source>
            <translation>そのピクセルでの、壁までの本当の距離はどのくらいですか？</translation>
        </message>
        <message>
            <source>Exactly 5</source>
            <translation>ちょうど5</translation>
        </message>
        <message>
            <source>That is the middle of the wall itself, which appears far over to the right.</source>
            <translation>それは壁そのものの中央で、画面ではずっと右に映ります。</translation>
        </message>
        <message>
            <source>More than 5</source>
            <translation>5より大きい</translation>
        </message>
        <message>
            <source>That would need the far half of the wall to look bigger than the near half.</source>
            <translation>それには、壁の奥半分が手前半分より大きく見える必要があります。</translation>
        </message>
        <message>
            <source>Less than 5</source>
            <translation>5より小さい</translation>
        </message>
        <message>
            <source>The near part looks big, so half of the picture shows only a short stretch of wall.</source>
            <translation>手前の部分は大きく見えるので、画像の半分に映るのは壁のごく一部です。</translation>
        </message>
        <message>
            <source>Which takes up more of the picture, the near half of the wall or the far half?</source>
            <translation>画像の中で広い場所を占めるのは、壁の手前半分と奥半分のどちらですか？</translation>
        </message>
        <message>
            <source>It is only 1.8 away. Equal steps on screen are not equal steps along the wall.</source>
            <translation>距離はわずか1.8です。画面上で等間隔でも、壁の上では等間隔になりません。</translation>
        </message>
        <message>
            <source>It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.</source>
            <translation>画面上で均等に変化するのは、**1 / 距離** です。これは1から1/9まで変わるので、中間では5/9です。逆数に戻すと、距離は 9/5 = 1.8 になります。

ここでは、その方法で壁を描画しています。行5を読んでみましょう。距離は初めはゆっくり、やがて急に増えます。</translation>
        </message>
        <message>
            <source>(1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.</source>
            <translation>(1 + 1/9) / 2 = 5/9 です。これを透視補正（パースペクティブコレクト）補間と呼び、色にも必要です。</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>先ほどの、うまく描けていないシーンです。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>「編集」タブで各描画を選び、設定を見てみましょう。</translation>
        </message>
        <message>
            <source>Drawing the post first does not help, since the wall's false distances still lose to it.</source>
            <translation>柱を先に描画しても直りません。壁の誤った距離は、やはり柱に負けるからです。</translation>
        </message>
        <message>
            <source>Put the post behind the wall.</source>
            <translation>柱が壁の奥になるようにしてください。</translation>
        </message>
        <message>
            <source>The test is doing its job. It is being given the wrong distances for the wall.</source>
            <translation>テストは正しく働いています。テストに渡される壁の距離が誤っているのです。</translation>
        </message>
        <message>
            <source>Change the wall's interpolation, so that it allows for perspective.</source>
            <translation>壁の補間を、透視投影を考慮したものに変えてください。</translation>
        </message>
        <message>
            <source>The wall's depths are now true, so it wins the test against the post behind it.</source>
            <translation>壁の深度が正しくなり、壁はテストで奥の柱に勝ちます。</translation>
        </message>
        <message>
            <source>The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

**Under perspective, distance does not change evenly across the screen, but 1 / distance does.**</source>
            <translation>ここに示した、グラフィックスAPIが格納する0～1の深度は、1 / 距離 をもとに作られています。行に沿って再び等間隔で増えるので、単純な足し算で正しく求まります。

**透視投影では、距離は画面上で均等に変化しませんが、1 / 距離 は均等に変化します**。</translation>
        </message>
        <message>
            <source>The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.</source>
            <translation>その代償として、0～1の範囲の大半が視点の近くで使われます。これはZファイティングのレッスンで扱います。</translation>
        </message>
        <message>
            <source>Interpolation</source>
            <translation>補間</translation>
        </message>
        <message>
            <source>Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.</source>
            <translation>深度や色など、三角形の内部の値を、頂点での値から求めることです。</translation>
        </message>
        <message>
            <source>Perspective</source>
            <translation>透視投影</translation>
        </message>
        <message>
            <source>The way things look smaller the farther away they are. Sizes on screen are divided by distance.</source>
            <translation>遠くのものほど小さく見える映し方です。画面上の大きさは、距離で割った値になります。</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜面</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱</translation>
        </message>
    </context>
</TS>
