<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>overdraw</name>
        <message>
            <source>Overdraw</source>
            <translation>オーバードロー</translation>
        </message>
        <message>
            <source>The same picture can cost twice the work. Order and a pre-pass cut the waste.</source>
            <translation>同じ画像でも、手間が2倍かかることがあります。順序とプリパスで無駄を減らします。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度とコスト</translation>
        </message>
        <message>
            <source>This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.</source>
            <translation>この画像は、奥から手前へ描画されます。結果は正しいのですが、192ピクセルを埋めるのに、色を425回も書き込んでいます。

後で塗りつぶされるピクセルに色を塗ることを、[オーバードロー](term:overdraw)と呼びます。ゲームでは、1つの色を求めるのに長いライティング計算が必要なこともあります。</translation>
        </message>
        <message>
            <source>Nothing is wrong with this picture. The fault is in the bill.</source>
            <translation>この画像に誤りはありません。問題はコストです。</translation>
        </message>
        <message>
            <source>The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).</source>
            <translation>順序は、空（深度0.9）、丘（0.7）、家（0.5）、生け垣（0.3）です。4つともピクセル (8, 10) を覆います。

このような、1つのピクセルに届く[フラグメント](term:fragment)の数を、[深度複雑度](term:depth-complexity)と呼びます。</translation>
        </message>
        <message>
            <source>After the answer, the overlay shows every pixel's depth complexity.</source>
            <translation>解答の後、オーバーレイに各ピクセルの深度複雑度が表示されます。</translation>
        </message>
        <message>
            <source>How many times is a colour written to (8, 10)?</source>
            <translation>(8, 10) に色は何回書き込まれますか？</translation>
        </message>
        <message>
            <source>A fragment writes if it is nearer than everything before it.</source>
            <translation>フラグメントは、それまでのどれよりも手前なら書き込みます。</translation>
        </message>
        <message>
            <source>Each is nearer than the last, so all four pass. Three of those colours are never seen.</source>
            <translation>どれも直前のものより手前なので、4つとも合格します。そのうち3つの色は、目に触れることがありません。</translation>
        </message>
        <message>
            <source>These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.</source>
            <translation>これらの図形は[不透明](term:opaque)で深度も異なるので、[深度テスト](term:depth-test)があれば、どの順序でも同じ画像になります。しかし、手間は同じではありません。</translation>
        </message>
        <message>
            <source>This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.</source>
            <translation>画家のアルゴリズムの逆順です。順序を誤っても時間が余分にかかるだけなので、厳密でなくてかまいません。</translation>
        </message>
        <message>
            <source>Put the draws in the order that writes the fewest colours.</source>
            <translation>描画を、色の書き込みが最も少なくなる順に並べてください。</translation>
        </message>
        <message>
            <source>A rejected fragment writes nothing. What has to be there already for it to be rejected?</source>
            <translation>不合格のフラグメントは何も書き込みません。不合格になるには、先に何がある必要がありますか？</translation>
        </message>
        <message>
            <source>From near to far, every hidden fragment arrives after the one that hides it.</source>
            <translation>手前から奥の順なら、隠れるフラグメントはどれも、それを隠すものの後に届きます。</translation>
        </message>
        <message>
            <source>Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.</source>
            <translation>今度の順序は、生け垣、家、丘、空です。同じ425個のフラグメントがテストされ、全体で 16 × 12 のピクセルをすべて覆います。</translation>
        </message>
        <message>
            <source>Depth complexity belongs to the scene and the view. Overdraw also depends on the order.</source>
            <translation>深度複雑度は、シーンと視点で決まります。オーバードローは、順序にも左右されます。</translation>
        </message>
        <message>
            <source>How many of the fragments pass?</source>
            <translation>合格するフラグメントはいくつですか？</translation>
        </message>
        <message>
            <source>At any one pixel, how many can pass if the nearest comes first?</source>
            <translation>最も手前のものが最初に来るとき、1つのピクセルでいくつ合格できますか？</translation>
        </message>
        <message>
            <source>One for each pixel, which makes 192. The other 233 are rejected.</source>
            <translation>ピクセルごとに1つで、192個です。残りの233個は不合格になります。</translation>
        </message>
        <message>
            <source>Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).</source>
            <translation>フラグメントの色を計算した後で不合格にしても、ほとんど節約になりません。そこでグラフィックスカードは、可能なら先にテストし、合格したフラグメントだけをシェーディングします。これが[早期Zテスト](term:early-z)です。</translation>
        </message>
        <message>
            <source>Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.</source>
            <translation>早期Zテストで結果が変わってはいけません。フラグメントを破棄しうるシェーダーでは、早期の深度の書き込みはできませんが、早期に不合格にすることはできます。</translation>
        </message>
        <message>
            <source>Back in the far-to-near order, how much shading does early z save?</source>
            <translation>奥から手前の順に戻すと、早期Zテストでどれだけシェーディングを省けますか？</translation>
        </message>
        <message>
            <source>All the hidden fragments</source>
            <translation>隠れるフラグメントすべて</translation>
        </message>
        <message>
            <source>When the sky is tested, the hill is not there yet. The test cannot see the future.</source>
            <translation>空をテストする時点では、丘はまだありません。テストに未来は見えません。</translation>
        </message>
        <message>
            <source>Only the hidden parts of the sky</source>
            <translation>空の隠れる部分だけ</translation>
        </message>
        <message>
            <source>The sky goes first, into a cleared buffer, so all of it passes.</source>
            <translation>空はクリアされたバッファに最初に描画されるので、すべて合格します。</translation>
        </message>
        <message>
            <source>None</source>
            <translation>まったく省けない</translation>
        </message>
        <message>
            <source>Early z skips rejected fragments. How many does this order reject?</source>
            <translation>早期Zテストが省くのは、不合格のフラグメントです。この順序ではいくつ不合格になりますか？</translation>
        </message>
        <message>
            <source>Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.</source>
            <translation>奥から手前の順では、425個すべてが合格してシェーディングされます。手前から奥の順なら、早期Zテストで233個を省けます。</translation>
        </message>
        <message>
            <source>The side view shows two triangles that cross, so neither order is near to far.

A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.</source>
            <translation>側面図のとおり2つの三角形は交差しているので、どちらの順序も手前から奥にはなりません。

[深度プリパス](term:depth-pre-pass)では、すべてを2回描画します。ここに示す1回目のパスは、色の書き込みがオフなので、シェーディングは不要です。画像には何も残しませんが、各ピクセルに最も手前の深度を残します。</translation>
        </message>
        <message>
            <source>The price is that every triangle is rasterized twice. It pays when shading is expensive.</source>
            <translation>代償は、すべての三角形を2回ラスタライズすることです。シェーディングが重いときには、元が取れます。</translation>
        </message>
        <message>
            <source>The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.</source>
            <translation>最後の2つの描画が2回目のパスで、色の書き込みはオンです。1回目で勝ったフラグメントだけに色を塗るはずですが、何も描画されません。</translation>
        </message>
        <message>
            <source>Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.</source>
            <translation>1回目のパスで色をオンにすると画像は戻りますが、オーバードローも戻るため、この課題では正解になりません。</translation>
        </message>
        <message>
            <source>Bring the picture back, with no pixel coloured twice.</source>
            <translation>どのピクセルにも色を2回塗らずに、画像を元に戻してください。</translation>
        </message>
        <message>
            <source>In the pixel's history, compare the winner's depth in the second pass with the stored one.</source>
            <translation>ピクセルの履歴で、勝つはずのフラグメントの2回目のパスでの深度を、格納値と比べてみましょう。</translation>
        </message>
        <message>
            <source>A depth is never less than itself. Change the compare function of the last two draws.</source>
            <translation>深度が自分自身より小さくなることはありません。最後の2つの描画の比較関数を変えてください。</translation>
        </message>
        <message>
            <source>Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.</source>
            <translation>equal や less-equal なら、見えるフラグメントは自分の深度と比べられて合格します。隠れたものは不合格のままです。</translation>
        </message>
        <message>
            <source>One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

**Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**</source>
            <translation>同じ画像ですが、色の書き込みはA（奥から手前）が425回、B（手前から奥）が192回です。ガラスにはこの節約は使えません。やはり最後に、奥から手前へ描画します。

**不透明なものは手前から奥へ描画し、隠れるフラグメントをシェーディングの前に不合格にしましょう**。</translation>
        </message>
        <message>
            <source>far to near</source>
            <translation>奥から手前</translation>
        </message>
        <message>
            <source>near to far</source>
            <translation>手前から奥</translation>
        </message>
        <message>
            <source>Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.</source>
            <translation>1フレームの中で、同じピクセルに色を2回以上書き込むことです。不透明な面では、最後以外の書き込みはすべて無駄になります。</translation>
        </message>
        <message>
            <source>Depth complexity</source>
            <translation>深度複雑度</translation>
        </message>
        <message>
            <source>The number of fragments that land on a pixel, whether they pass or not.</source>
            <translation>1つのピクセルに届くフラグメントの数です。合格したかどうかは問いません。</translation>
        </message>
        <message>
            <source>Early z</source>
            <translation>早期Zテスト</translation>
        </message>
        <message>
            <source>Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.</source>
            <translation>フラグメントの色を計算する前に深度テストを行い、不合格のフラグメントのシェーディングを省くこと（Early-Z）です。画像は変わりません。</translation>
        </message>
        <message>
            <source>Depth pre-pass</source>
            <translation>深度プリパス</translation>
        </message>
        <message>
            <source>Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.</source>
            <translation>先に深度だけを求めるためにシーンを1回描画し、2回目のパスでは見えるフラグメントだけをシェーディングする方法です。</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>house</source>
            <translation>家</translation>
        </message>
        <message>
            <source>hedge</source>
            <translation>生け垣</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>青</translation>
        </message>
    </context>
</TS>
