<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>intersecting-polygons</name>
        <message>
            <source>Intersecting polygons</source>
            <translation>交差するポリゴン</translation>
        </message>
        <message>
            <source>Two triangles pass through each other. No order is right, but a test at each pixel is.</source>
            <translation>互いを貫く2つの三角形は、どの順序でも正しく描けません。ピクセルごとのテストなら描けます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>Crossing triangles</source>
            <translation>交差する三角形</translation>
        </message>
        <message>
            <source>A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.</source>
            <translation>ポリゴン（多角形）とは、まっすぐな辺で囲まれた平らな図形です。この2つの三角形は、切り込みで組み合わせた2枚のカードのように互いを貫いています。どちらも幅の広い側が手前で、先端が奥です。

[深度テスト](term:depth-test)はオフで、青が最後に描画されるため、重なった部分はすべて青になります。「正しい画像」と比べてみましょう。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round the triangles.</source>
            <translation>「シーン」タブでドラッグすると、周りから見られます。</translation>
        </message>
        <message>
            <source>Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.</source>
            <translation>両手の指を組んで交差させ、どちらの手が手前かを尋ねてください。「シーン」タブでは三角形を外から見られます。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>逆の順序</translation>
        </message>
        <message>
            <source>Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.</source>
            <translation>ピクセルを大きくし、金色を最後に描画しました。金色は左が手前で、右が奥です。青はその逆で、2つは中央で交差します。</translation>
        </message>
        <message>
            <source>Take a vote first on whether the swap has mended it. The fault has only changed sides.</source>
            <translation>入れ替えで直ったかどうか、まず挙手で尋ねてください。誤りが反対側に移っただけです。</translation>
        </message>
        <message>
            <source>Pick a [pixel](term:pixel) that has the wrong colour now.</source>
            <translation>今、色が誤っている[ピクセル](term:pixel)を1つ選んでください。</translation>
        </message>
        <message>
            <source>Look where the two overlap. On which side is gold the farther one?</source>
            <translation>2つが重なる部分を見ましょう。金色のほうが奥になるのはどちら側ですか？</translation>
        </message>
        <message>
            <source>Right of the middle, blue is nearer, but gold has painted over it.</source>
            <translation>中央より右では青のほうが手前ですが、金色に塗りつぶされています。</translation>
        </message>
        <message>
            <source>Seen from the side</source>
            <translation>横から見る</translation>
        </message>
        <message>
            <source>The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.</source>
            <translation>側面図は、行5に沿った[深度](term:depth)を、手前を上にして示します。2つの三角形はX字を作っています。両者が交わる線が境目です。

列7までは金色が、列8からは青が手前です。順序で決めると重なり全体の勝者が1つになるので、A（青が最後）もB（金色が最後）も誤りです。ピクセルごとに決めなければなりません。</translation>
        </message>
        <message>
            <source>Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.</source>
            <translation>X字の上側の輪郭を指でなぞってください。それが視点から見えるものであり、深度バッファに残る値です。</translation>
        </message>
        <message>
            <source>blue last</source>
            <translation>青が最後</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>金色が最後</translation>
        </message>
        <message>
            <source>A slope of depths</source>
            <translation>深度の傾き</translation>
        </message>
        <message>
            <source>Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.</source>
            <translation>テストをオンにしてやり直します。まず金色です。覆うピクセルごとに1つできる[フラグメント](term:fragment)は、すべてクリア値の1に勝ちます。

[深度バッファ](term:depth-buffer)が埋まっていきます。三角形が傾いているので、深度はフラグメントごとに違います。列1では0.24で、右へ1つ進むごとに0.04増えます。</translation>
        </message>
        <message>
            <source>Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.</source>
            <translation>1行分を学生と一緒に読み上げてください。中心によるソートでは捨てられてしまう傾きを、バッファは記録しています。</translation>
        </message>
        <message>
            <source>Along row 5</source>
            <translation>行5に沿って</translation>
        </message>
        <message>
            <source>Now blue is being drawn, and has reached row 5. We will follow it from left to right.

A fragment passes if its depth is less than or equal to the stored one.</source>
            <translation>今は青を描画中で、行5まで来ました。左から右へ追っていきましょう。

フラグメントは、深度が格納値以下なら合格です。</translation>
        </message>
        <message>
            <source>After you answer, press **Pixel ›** once, and see the gap narrow.</source>
            <translation>答えてから「**ピクセル ›**」を1回押して、差が縮まるのを見てみましょう。</translation>
        </message>
        <message>
            <source>Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.</source>
            <translation>カードの2つの数値を学生に読んでもらってください。解答の後で「ピクセル ›」を1回押すと列7に進みます。そこでも0.52は0.48に負けます。</translation>
        </message>
        <message>
            <source>At (6, 5), what happens to blue's fragment?</source>
            <translation>(6, 5) で、青のフラグメントはどうなりますか？</translation>
        </message>
        <message>
            <source>The card shows both depths. Smaller is nearer.</source>
            <translation>カードに両方の深度が出ています。小さいほど手前です。</translation>
        </message>
        <message>
            <source>Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.</source>
            <translation>青の0.56は金色の0.44より奥なので、ピクセルは金色のままです。</translation>
        </message>
        <message>
            <source>The next pixel</source>
            <translation>次のピクセル</translation>
        </message>
        <message>
            <source>At (7, 5) blue lost again, but only just: 0.52 against 0.48.

With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.</source>
            <translation>(7, 5) でも青は負けましたが、0.52対0.48のわずかな差でした。

右へ1つ進むごとに、青は0.04手前に、金色は0.04奥になります。さて、次のピクセルです。</translation>
        </message>
        <message>
            <source>This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.</source>
            <translation>ここがこのレッスンの山場です。この後は「ピクセル ›」で行の終わりまで進め、毎回先に結果を学生に言ってもらってください。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 5) hold after blue's fragment is tested?</source>
            <translation>青のフラグメントをテストした後、ピクセル (8, 5) の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>The card shows both depths. The nearer one stays.</source>
            <translation>カードに両方の深度が出ています。手前のほうが残ります。</translation>
        </message>
        <message>
            <source>Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.</source>
            <translation>青の0.48が金色の0.52に勝つので、青が色と深度を書き込みます。同じ三角形が、あるピクセルでは負け、その隣では勝ちました。</translation>
        </message>
        <message>
            <source>A whole row</source>
            <translation>1行まるごと</translation>
        </message>
        <message>
            <source>Now do the next row yourself. We have gone back to just before blue is drawn.

In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.</source>
            <translation>次の行は自分でやってみましょう。青を描画する直前に戻りました。

行6の列5～10で、青の深度は 0.6、0.56、0.52、0.48、0.44、0.4 です。</translation>
        </message>
        <message>
            <source>Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.</source>
            <translation>三角形の交わる位置をどのステップで求めたか、尋ねてください。どこでも求めていません。境目は比較の結果として自然に現れます。</translation>
        </message>
        <message>
            <source>Fill in the depths that these pixels hold after blue is drawn.</source>
            <translation>青を描画した後の、これらのピクセルの深度を記入してください。</translation>
        </message>
        <message>
            <source>Compare each with gold's stored depth, and keep the smaller.</source>
            <translation>それぞれを格納されている金色の深度と比べ、小さいほうを残します。</translation>
        </message>
        <message>
            <source>Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.</source>
            <translation>左の3つは金色のままで、右の3つは青が取ります。交わる位置は求めていないのに、境目は正しい場所にできます。</translation>
        </message>
        <message>
            <source>A cycle</source>
            <translation>循環</translation>
        </message>
        <message>
            <source>These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.</source>
            <translation>この3つは、互いをまったく貫いていません。下に横たわるクリーム色は、左で青緑の上に重なります。青緑は上でサンゴ色の上に、サンゴ色は右でクリーム色の上に重なります。</translation>
        </message>
        <message>
            <source>Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.</source>
            <translation>机の上の鉛筆3本でも同じ輪を作れます。学生に順序を提案してもらい、それぞれで誤りになる角を探してください。</translation>
        </message>
        <message>
            <source>With the test off, which must be drawn first to get this picture?</source>
            <translation>テストをオフにしてこの画像を得るには、どれを最初に描画する必要がありますか？</translation>
        </message>
        <message>
            <source>Cream</source>
            <translation>クリーム色</translation>
        </message>
        <message>
            <source>Then teal would paint over it on the left, where cream is nearer.</source>
            <translation>すると、クリーム色が手前にある左の角で、青緑に塗りつぶされます。</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>青緑</translation>
        </message>
        <message>
            <source>Then coral would paint over it at the top, where teal is nearer.</source>
            <translation>すると、青緑が手前にある上の角で、サンゴ色に塗りつぶされます。</translation>
        </message>
        <message>
            <source>Coral</source>
            <translation>サンゴ色</translation>
        </message>
        <message>
            <source>Then cream would paint over it on the right, where coral is nearer.</source>
            <translation>すると、サンゴ色が手前にある右の角で、クリーム色に塗りつぶされます。</translation>
        </message>
        <message>
            <source>None will do</source>
            <translation>どれを最初にしてもできない</translation>
        </message>
        <message>
            <source>Each lies over one of the others, so none can go first.</source>
            <translation>どれもほかの1つの上に重なっているので、最初に描画できるものはありません。</translation>
        </message>
        <message>
            <source>The first one drawn ends up under both of the others.</source>
            <translation>最初に描画したものは、ほかの2つの下になります。</translation>
        </message>
        <message>
            <source>The three form a cycle, so all six orders are wrong somewhere.</source>
            <translation>3つが循環しているので、6通りの順序のどれでも、どこかが誤りになります。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>Here are the three with the test off.</source>
            <translation>3つをテストオフで描画しています。</translation>
        </message>
        <message>
            <source>Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.</source>
            <translation>「編集」タブで順序をいくつか試し、誤りが角から角へ移る様子を見てみましょう。それから直してください。</translation>
        </message>
        <message>
            <source>A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.</source>
            <translation>テストがオフの描画は深度も書き込まないので、1つの描画だけオンにしても何も変わりません。</translation>
        </message>
        <message>
            <source>Make all three corners right at once.</source>
            <translation>3つの角をすべて同時に正しくしてください。</translation>
        </message>
        <message>
            <source>No order works, so no sort can find one.</source>
            <translation>正しい順序が存在しないので、どんなソートでも見つかりません。</translation>
        </message>
        <message>
            <source>Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.</source>
            <translation>各描画で深度テストをオンにしてください。オフの描画は、深度を調べも格納もしません。</translation>
        </message>
        <message>
            <source>Each pixel now finds its own nearest triangle, so the cycle does not matter.</source>
            <translation>ピクセルごとに最も手前の三角形が決まるので、循環は問題になりません。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

**&quot;Which is in front?&quot; may have no answer for whole shapes, so the z-buffer asks it at every pixel.**</source>
            <translation>交差する三角形を、テストをオンにして、青が先（A）と金色が先（B）の順で描画しました。どちらも正しい画像です。

**どちらが手前かは、図形全体では決まらないことがあります。だからZバッファはピクセルごとに調べます**。</translation>
        </message>
        <message>
            <source>Click either side of the seam to compare the histories.</source>
            <translation>境目の両側をクリックして、履歴を比べてみましょう。</translation>
        </message>
        <message>
            <source>Click a pixel on each side of the seam, and read its history.</source>
            <translation>境目の両側でピクセルを1つずつクリックし、履歴を読んでください。</translation>
        </message>
        <message>
            <source>blue first</source>
            <translation>青が最初</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>金色が最初</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>青</translation>
        </message>
        <message>
            <source>cream</source>
            <translation>クリーム色</translation>
        </message>
        <message>
            <source>coral</source>
            <translation>サンゴ色</translation>
        </message>
        <message>
            <source>teal</source>
            <translation>青緑</translation>
        </message>
    </context>
</TS>
