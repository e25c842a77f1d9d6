<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>z-buffer</name>
        <message>
            <source>The z-buffer</source>
            <translation>Zバッファ</translation>
        </message>
        <message>
            <source>Keep a depth for every pixel, and the nearest surface wins in any order.</source>
            <translation>ピクセルごとに深度を保持すれば、どの順序で描いても最も手前の面が勝ちます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>A depth for every pixel</source>
            <translation>すべてのピクセルに深度を</translation>
        </message>
        <message>
            <source>The gold triangle on the left was drawn first, yet nothing has painted over it.

The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.</source>
            <translation>左の金色の三角形は最初に描画されたのに、何にも塗りつぶされていません。

その理由は2つ目の格子、[深度バッファ](term:depth-buffer)にあります。プログラムでは深度を z と呼ぶので、Zバッファともいいます。[ピクセル](term:pixel)ごとに、それまでに描画された最も手前のものの[深度](term:depth)を覚えておくバッファです。小さいほど手前です。</translation>
        </message>
        <message>
            <source>Have the class match the three shapes to the three numbers in the depth buffer.</source>
            <translation>3つの図形と、深度バッファの3つの数値を、学生に対応づけてもらってください。</translation>
        </message>
        <message>
            <source>The clear</source>
            <translation>クリア</translation>
        </message>
        <message>
            <source>We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

The 1 is the farthest depth there is. It means &quot;nothing here yet&quot;, and anything nearer can take the pixel.</source>
            <translation>最初に戻りました。[クリア](term:clear)は、[レンダーバッファ](term:render-buffer)を背景色で、深度バッファを1で埋めます。

1は最も奥の深度です。「まだ何もない」という意味で、これより手前のものなら何でもそのピクセルを取れます。</translation>
        </message>
        <message>
            <source>Ask what would be drawn after a clear to 0. Nothing in this scene would.</source>
            <translation>0でクリアしたら何が描画されるか、尋ねてください。このシーンでは何も描画されません。</translation>
        </message>
        <message>
            <source>Fragments</source>
            <translation>フラグメント</translation>
        </message>
        <message>
            <source>A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

Each fragment is given a colour and tested. Only if it passes is it written.</source>
            <translation>三角形は、3つの角、つまり[頂点](term:vertex)から始まります。[ラスタライザ](term:rasterizer)は三角形が覆うピクセルを求め、それぞれに[フラグメント](term:fragment)を作ります。フラグメントはそのピクセルに入る候補で、深度を持ちます。

各フラグメントは色を与えられ、テストを受けます。書き込まれるのは合格したときだけです。</translation>
        </message>
        <message>
            <source>Watch both buffers fill, and follow the loop in the Commands tab.</source>
            <translation>両方のバッファが埋まる様子を見ながら、「コマンド」タブでループを追ってみましょう。</translation>
        </message>
        <message>
            <source>Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together.</source>
            <translation>頂点、ラスタライザ、シェーディング、深度テスト、ブレンド、書き込みの各段階を板書してください。2つのバッファは同時に埋まっていきます。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

Now the blue triangle arrives.</source>
            <translation>[深度テスト](term:depth-test)が調べることは1つだけです。[入力](term:incoming)フラグメントの深度は、[格納されている深度](term:stored)以下でしょうか。そうなら合格、そうでなければ不合格です。

次に、青い三角形が来ます。</translation>
        </message>
        <message>
            <source>At (7, 4), what happens to blue's fragment?</source>
            <translation>(7, 4) で、青のフラグメントはどうなりますか？</translation>
        </message>
        <message>
            <source>The card shows both depths. Which is nearer?</source>
            <translation>カードに両方の深度が出ています。手前なのはどちらですか？</translation>
        </message>
        <message>
            <source>Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.</source>
            <translation>青の0.7は、格納値の0.3より奥です。不合格になり、どちらのバッファも変わりません。</translation>
        </message>
        <message>
            <source>The write</source>
            <translation>書き込み</translation>
        </message>
        <message>
            <source>A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

Next comes a pink bar at depth 0.5. It covers all the marked pixels.</source>
            <translation>合格したフラグメントは、色と深度を格納します。この[深度の書き込み](term:depth-write)で、後のフラグメントが勝たなければならない基準が決まります。

次は、深度0.5のピンクの棒です。印の付いたピクセルをすべて覆います。</translation>
        </message>
        <message>
            <source>The row has all three cases: behind gold, in front of blue, and over the background.</source>
            <translation>この行には、金色の奥、青の手前、背景の上という3つの場合がそろっています。</translation>
        </message>
        <message>
            <source>Fill in the depths after the bar is drawn.</source>
            <translation>棒を描画した後の深度を記入してください。</translation>
        </message>
        <message>
            <source>At each pixel, compare 0.5 with the number already there. The nearer one stays.</source>
            <translation>各ピクセルで、0.5と今ある数値を比べます。手前のほうが残ります。</translation>
        </message>
        <message>
            <source>Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.</source>
            <translation>金色の0.3は残ります。青の0.7と背景の1は、どちらも0.5に負けます。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>Someone has changed one setting, and the nearest triangle is painted over again.</source>
            <translation>誰かが設定を1つ変えたため、最も手前の三角形がまた塗りつぶされています。</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>「編集」タブで各描画を選び、設定を見てみましょう。</translation>
        </message>
        <message>
            <source>Point at the depth buffer. Gold is in the picture, but has left no trace there.</source>
            <translation>深度バッファを示してください。金色は画像にはありますが、深度バッファには跡がありません。</translation>
        </message>
        <message>
            <source>Bring the gold triangle back to the front.</source>
            <translation>金色の三角形を手前に戻してください。</translation>
        </message>
        <message>
            <source>Look for gold's 0.3 in the depth buffer.</source>
            <translation>深度バッファで、金色の0.3を探してみましょう。</translation>
        </message>
        <message>
            <source>The test can only protect a depth that has been written.</source>
            <translation>テストが守れるのは、書き込まれた深度だけです。</translation>
        </message>
        <message>
            <source>With its depth written, gold can turn away the farther fragments that come later.</source>
            <translation>深度を書き込めば、金色は後から来る奥のフラグメントを退けられます。</translation>
        </message>
        <message>
            <source>In memory</source>
            <translation>メモリ上では</translation>
        </message>
        <message>
            <source>In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

**x + y × width**

This buffer is 16 wide and 12 high.</source>
            <translation>メモリ上の深度バッファは、行を順に並べた1本の長いリストです。リストの中の位置をインデックスといいます。0から数えると、ピクセル (x, y) のインデックスは次のとおりです。

**x + y × 幅**

このバッファは幅16、高さ12です。</translation>
        </message>
        <message>
            <source>Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.</source>
            <translation>高さを掛けてしまうのはよくある誤りで、正方形のキャンバスでは気づきません。x と y は先に整数にしておきます。</translation>
        </message>
        <message>
            <source>What is the index of pixel (7, 4)?</source>
            <translation>ピクセル (7, 4) のインデックスはいくつですか？</translation>
        </message>
        <message>
            <source>Four full rows come before it. How many pixels are in each?</source>
            <translation>その前に丸4行あります。1行は何ピクセルですか？</translation>
        </message>
        <message>
            <source>Four rows of 16 make 64, and 7 more make 71.</source>
            <translation>16個の行が4つで64、さらに7を足して71です。</translation>
        </message>
        <message>
            <source>Its size</source>
            <translation>バッファの大きさ</translation>
        </message>
        <message>
            <source>A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

A 4K screen, 3840×2160, has about 8.3 million pixels.</source>
            <translation>深度バッファは、ふつう1ピクセルに4バイトのメモリを使います。この画像のように800×600なら、192万バイト、つまり1.92 MBです。

4Kの画面は3840×2160で、約830万ピクセルあります。</translation>
        </message>
        <message>
            <source>How big is the depth buffer at 4K?</source>
            <translation>4Kでは、深度バッファの大きさはどのくらいですか？</translation>
        </message>
        <message>
            <source>About 8 MB</source>
            <translation>約8 MB</translation>
        </message>
        <message>
            <source>That would be one byte a pixel. Each takes four.</source>
            <translation>それは1ピクセルが1バイトの場合です。実際は4バイトです。</translation>
        </message>
        <message>
            <source>It depends on how many triangles are drawn</source>
            <translation>描画する三角形の数による</translation>
        </message>
        <message>
            <source>Each pixel keeps only its nearest depth, however many triangles cover it.</source>
            <translation>いくつの三角形に覆われても、各ピクセルが保持するのは最も手前の深度だけです。</translation>
        </message>
        <message>
            <source>About 33 MB</source>
            <translation>約33 MB</translation>
        </message>
        <message>
            <source>8.3 million pixels take 4 bytes each.</source>
            <translation>830万個のピクセルが、4バイトずつ使います。</translation>
        </message>
        <message>
            <source>There is one stored depth for each pixel.</source>
            <translation>格納される深度は、ピクセルごとに1つです。</translation>
        </message>
        <message>
            <source>The size is width × height × 4 bytes, for three triangles or three million.</source>
            <translation>三角形が3個でも300万個でも、大きさは 幅 × 高さ × 4バイトです。</translation>
        </message>
        <message>
            <source>A new size</source>
            <translation>大きさが変わったら</translation>
        </message>
        <message>
            <source>Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.</source>
            <translation>どのピクセルにも専用の深度が必要です。そのため、ウィンドウの大きさが変わったら、プログラムはレンダーバッファに合わせて深度バッファを作り直し、インデックスの計算にも新しい幅を使わなければなりません。</translation>
        </message>
        <message>
            <source>On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.</source>
            <translation>このページでは、画像がビューいっぱいに広がります。ウィンドウの大きさかスマートフォンの向きを変えて、「数値」タブの「**深度のメモリ**」が変わる様子を見てみましょう。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

**Clear, then test and write each fragment: the nearest wins, whenever it arrives.**</source>
            <translation>Aは金色を最後に、Bは最初に描画していますが、異なるピクセルはありません。面が不透明で、格納される深度が互いに異なれば、必ずこうなります。

**クリアしてから、各フラグメントをテストして書き込みます。いつ届いても、最も手前のものが勝ちます**。</translation>
        </message>
        <message>
            <source>Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.</source>
            <translation>例外は、深度が等しい場合と半透明な面の2つです。それぞれ別のレッスンで扱います。</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>金色が最後</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>金色が最初</translation>
        </message>
        <message>
            <source>Depth buffer (z-buffer)</source>
            <translation>深度バッファ（Zバッファ）</translation>
        </message>
        <message>
            <source>Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.</source>
            <translation>ピクセルごとに深度を1つ保持するメモリです。通常は、それまでにそこへ描画された最も手前の面の深度が入ります。</translation>
        </message>
        <message>
            <source>Fragment</source>
            <translation>フラグメント</translation>
        </message>
        <message>
            <source>One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.</source>
            <translation>1つの三角形が1つのピクセルに出す候補で、深度と色を持ちます。多くのフラグメントが1つのピクセルを争うこともあります。</translation>
        </message>
        <message>
            <source>Rasterizer</source>
            <translation>ラスタライザ</translation>
        </message>
        <message>
            <source>The stage that finds which pixels a triangle covers, and makes a fragment for each.</source>
            <translation>三角形が覆うピクセルを求め、それぞれにフラグメントを作る段階です。</translation>
        </message>
        <message>
            <source>Vertex</source>
            <translation>頂点</translation>
        </message>
        <message>
            <source>A corner of a triangle. The plural is vertices.</source>
            <translation>三角形の角の点です。英語では vertex（複数形は vertices）といいます。</translation>
        </message>
        <message>
            <source>Depth test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.</source>
            <translation>フラグメントの深度をそのピクセルに格納されている深度と比べて、フラグメントを残すかどうかを決めることです。</translation>
        </message>
        <message>
            <source>Incoming depth</source>
            <translation>入力深度</translation>
        </message>
        <message>
            <source>The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.</source>
            <translation>フラグメントがテストに持ち込む深度です。その三角形の頂点の深度を混ぜて求めます。</translation>
        </message>
        <message>
            <source>Stored depth</source>
            <translation>格納されている深度</translation>
        </message>
        <message>
            <source>The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.</source>
            <translation>フラグメントが届いたときに、深度バッファがそのピクセルに保持している深度です。クリアか、先に来たフラグメントが残したものです。</translation>
        </message>
        <message>
            <source>Depth write</source>
            <translation>深度の書き込み</translation>
        </message>
        <message>
            <source>Storing the depth of a fragment that has passed. It can be switched off while the test stays on.</source>
            <translation>合格したフラグメントの深度を格納することです。テストをオンにしたまま、書き込みだけをオフにもできます。</translation>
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
            <source>pink</source>
            <translation>ピンク</translation>
        </message>
    </context>
</TS>
