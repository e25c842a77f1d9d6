<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>z-fighting</name>
        <message>
            <source>Z-fighting</source>
            <translation>Zファイティング</translation>
        </message>
        <message>
            <source>Two surfaces, one stored depth. Where the stripes come from, and three cures.</source>
            <translation>2つの面が、同じ深度で格納されます。縞模様の原因と、3つの対策を学びます。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度とコスト</translation>
        </message>
        <message>
            <source>Stripes</source>
            <translation>縞模様</translation>
        </message>
        <message>
            <source>A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.</source>
            <translation>100メートル先に巨大な暗いボードがあり、その2メートル手前に黄色い文字が立っています。[深度テスト](term:depth-test)はオンなのに、ボードが文字を縞状に突き抜けています。

これが[Zファイティング](term:z-fighting)です。2つが近すぎて、[深度バッファ](term:depth-buffer)では区別できないのです。</translation>
        </message>
        <message>
            <source>Most students have seen this in a game. Ask where, and whether it was near or far away.</source>
            <translation>ほとんどの学生は、ゲームで見たことがあります。どこで見たか、近くだったか遠くだったかを尋ねてください。</translation>
        </message>
        <message>
            <source>Rounding</source>
            <translation>丸め</translation>
        </message>
        <message>
            <source>A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

The yellow sign, at depth 0.4, stored step 6.</source>
            <translation>[深度形式](term:depth-format)は、深度の格納方法を定めます。4ビットなら、深度は0～15の整数の刻みで表します。15を掛けて、四捨五入するのです。

深度0.4の黄色い看板は、刻み6を格納しました。</translation>
        </message>
        <message>
            <source>Four bits make the rounding visible. Real buffers round in just the same way, with more steps.</source>
            <translation>4ビットにすると、丸めが目に見えます。実際のバッファも、刻みが多いだけで丸め方は同じです。</translation>
        </message>
        <message>
            <source>The wall behind it is at 0.42. Which step does the wall get?</source>
            <translation>その奥の壁の深度は0.42です。壁の刻みはいくつになりますか？</translation>
        </message>
        <message>
            <source>0.42 × 15 is 6.3.</source>
            <translation>0.42 × 15 は6.3です。</translation>
        </message>
        <message>
            <source>Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.</source>
            <translation>これも刻み6で、読み出すと0.4です。深度が等しければテストに合格するので、壁が看板を覆います。</translation>
        </message>
        <message>
            <source>Two staircases</source>
            <translation>2つの階段</translation>
        </message>
        <message>
            <source>Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.</source>
            <translation>今度は、壁を0.03だけ奥に保ったまま、看板と壁を傾けます。同じ刻みに丸められる列と、そうでない列ができます。

印の付いたピクセルでは、丸める前の刻みは看板が6.8、壁が7.3です。</translation>
        </message>
        <message>
            <source>Step along the row. The stripes are the two staircases meeting and parting.</source>
            <translation>行に沿って進めてください。2つの階段が重なったり離れたりすることで、縞ができます。</translation>
        </message>
        <message>
            <source>The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?</source>
            <translation>看板は描画済みで、次は輪郭線で示した壁です。ピクセル (10, 5) は、最後にどちらの色になりますか？</translation>
        </message>
        <message>
            <source>Round both to the nearest whole step. Equal depths pass the test.</source>
            <translation>両方を最も近い整数の刻みに丸めましょう。深度が等しければ、テストに合格します。</translation>
        </message>
        <message>
            <source>Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.</source>
            <translation>どちらも7に丸められるので、壁が勝ちます。隣の列では7と8になって看板が残るため、縞ができます。</translation>
        </message>
        <message>
            <source>More bits</source>
            <translation>ビット数を増やす</translation>
        </message>
        <message>
            <source>The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?</source>
            <translation>1つ目の対策は、ビット数を増やすことです。1ビット増えるごとに、刻み幅は半分になります。Aは4ビット、Bは8ビットで、ここでは8ビットで十分です。

実際のバッファはふつう24ビットで、刻みは1600万以上あります。しかし、縞の出た文字も24ビットでした。その刻みはどこへ行ったのでしょうか。</translation>
        </message>
        <message>
            <source>In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.</source>
            <translation>zstepでは、1刻みを超える差があれば十分です。グラフィックスカードでは浮動小数点演算により24ビットの刻みで数個分の誤差が加わるので、十分な余裕を持たせましょう。</translation>
        </message>
        <message>
            <source>4 bits</source>
            <translation>4ビット</translation>
        </message>
        <message>
            <source>8 bits</source>
            <translation>8ビット</translation>
        </message>
        <message>
            <source>Near and far</source>
            <translation>ニア平面とファー平面</translation>
        </message>
        <message>
            <source>So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.</source>
            <translation>これまでは、深度を自分たちで決めてきました。3Dのシーンでは、カメラが距離から深度を求めます。

カメラが描画するのは、2つの距離の間にあるものだけです。深度0になる[ニア平面](term:near-plane)と、深度1になる[ファー平面](term:far-plane)です。ここでは、それぞれ1メートルと20メートルの位置にあります。赤い札は2メートル先、看板は10メートル先です。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>「シーン」タブでドラッグすると、周りから見られます。</translation>
        </message>
        <message>
            <source>Uneven steps</source>
            <translation>不均等な刻み</translation>
        </message>
        <message>
            <source>Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

**depth ≈ 1 − near ÷ distance**

Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.</source>
            <translation>深度は、距離に対して均等には増えません。ファー平面がはるか遠くの1000にあるとき、次のようになります。

**深度 ≈ 1 − ニア ÷ 距離**

ニアは1なので、2メートル先の札は 1 − 1 ÷ 2 = 0.5 になります。ここまでで、もう刻み全体の半分を使っています。</translation>
        </message>
        <message>
            <source>Half of all the steps lie between near and twice near, whatever near is.</source>
            <translation>ニア平面の距離がいくつでも、刻みの半分は、その距離から2倍の距離までの間にあります。</translation>
        </message>
        <message>
            <source>What depth does the sign get, 10 metres away?</source>
            <translation>10メートル先にある看板の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>Work out 1 ÷ 10, and take it from 1.</source>
            <translation>1 ÷ 10 を計算して、1から引きます。</translation>
        </message>
        <message>
            <source>1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.</source>
            <translation>1 − 1 ÷ 10 は0.9です。そこまでで刻みの9割を使い切り、残りを990メートルで分け合います。</translation>
        </message>
        <message>
            <source>Move the planes</source>
            <translation>平面を動かす</translation>
        </message>
        <message>
            <source>Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.</source>
            <translation>文字に戻ります。ニア平面は0.0001、ファー平面は1000なので、ボードの位置での刻み幅は6メートル近くあります。間隔はわずか2メートルです。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.</source>
            <translation>2つの平面は、「編集」タブの「**シーン設定**」にあります。「数値」タブでは、印の付いたピクセルでの刻み幅を測れます。</translation>
        </message>
        <message>
            <source>Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.</source>
            <translation>先にファー平面を試してもらってください。500まで近づけても刻み幅は5.95のままですが、ニア平面を0.1にすると0.006になります。</translation>
        </message>
        <message>
            <source>Move the near and far planes until the stripes go.</source>
            <translation>ニア平面とファー平面を動かして、縞を消してください。</translation>
        </message>
        <message>
            <source>Try each plane in turn. Which one appears in 1 − near ÷ distance?</source>
            <translation>平面を1つずつ試しましょう。1 − ニア ÷ 距離 の式に出てくるのはどちらですか？</translation>
        </message>
        <message>
            <source>Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.</source>
            <translation>刻みのほとんどが、描くもののない視点の直前で使われています。ニア平面を遠ざけてください。</translation>
        </message>
        <message>
            <source>That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.</source>
            <translation>これが2つ目の対策です。ニア平面を0.1にすると刻み幅は6ミリメートルに縮みますが、ファー平面を半分にしてもほとんど変わりません。</translation>
        </message>
        <message>
            <source>No gap at all</source>
            <translation>間隔がないとき</translation>
        </message>
        <message>
            <source>Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.</source>
            <translation>文字をボードにじかに描くと、どんなに細かい刻みでも足りません。わずかな丸め誤差が勝者を決めます。

3つ目の対策は[深度バイアス](term:depth-bias)です。描画の深度に、*定数*で指定した数の刻みと、*傾き*（1ピクセルあたりの変化）に係数を掛けた値を足します。</translation>
        </message>
        <message>
            <source>Select “draw letter” in the Edit tab to find its Depth bias boxes.</source>
            <translation>「編集」タブで「文字を描画」を選ぶと、「深度バイアス」の欄があります。</translation>
        </message>
        <message>
            <source>The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.</source>
            <translation>面を真横から見る角度に近づくほど、誤差と同じく傾きの項も大きくなります。バイアスが大きすぎると、文字がポールを突き抜けます。</translation>
        </message>
        <message>
            <source>Make the letter whole, and keep it behind the pole.</source>
            <translation>文字が欠けずに見え、ポールには隠れるようにしてください。</translation>
        </message>
        <message>
            <source>Smaller depths are nearer. Should the letter's bias be positive or negative?</source>
            <translation>深度は小さいほど手前です。文字のバイアスは、正と負のどちらにすべきですか？</translation>
        </message>
        <message>
            <source>Try −1 for both terms of the letter's depth bias.</source>
            <translation>文字の深度バイアスを、両方の項とも−1にしてみましょう。</translation>
        </message>
        <message>
            <source>The bias gives the letter every close contest. Nothing moves on screen; only the depths change.</source>
            <translation>バイアスのおかげで、文字は僅差の勝負にすべて勝ちます。画面上では何も動かず、深度だけが変わります。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

**When distant surfaces fight, push the near plane out as far as you can.**</source>
            <translation>どちらの画像も24ビットです。ニア平面は、Aが0.0001、Bが0.1です。バイアスは、本当に接している面にだけ使いましょう。

**遠くの面でZファイティングが起きたら、ニア平面をできるだけ遠ざけましょう**。</translation>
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
            <source>Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.</source>
            <translation>2つの面の深度が近すぎて、どちらが見えるかが丸めで決まるために生じる、縞やちらつきです。</translation>
        </message>
        <message>
            <source>Depth format</source>
            <translation>深度形式</translation>
        </message>
        <message>
            <source>How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.</source>
            <translation>深度バッファが各深度を格納する方法です。等間隔に刻む24ビット整数や、32ビット浮動小数点数などがあります。</translation>
        </message>
        <message>
            <source>Depth bias</source>
            <translation>深度バイアス</translation>
        </message>
        <message>
            <source>A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.</source>
            <translation>テストの前に三角形の深度に足す小さな値です。接している面に対して、勝つように、または負けるようにします。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>legs</source>
            <translation>脚</translation>
        </message>
        <message>
            <source>board</source>
            <translation>ボード</translation>
        </message>
        <message>
            <source>letter</source>
            <translation>文字</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>看板</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>tag</source>
            <translation>札</translation>
        </message>
        <message>
            <source>pole</source>
            <translation>ポール</translation>
        </message>
    </context>
</TS>
