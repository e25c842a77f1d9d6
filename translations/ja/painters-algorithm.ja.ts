<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>painters-algorithm</name>
        <message>
            <source>The painter's algorithm</source>
            <translation>画家のアルゴリズム</translation>
        </message>
        <message>
            <source>Sorting triangles mends a torus with no depth buffer, at a price and up to a point.</source>
            <translation>三角形をソートすれば、深度バッファなしでもトーラスを正しく描けます。ただし、コストも限界もあります。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>立体</translation>
        </message>
        <message>
            <source>The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?</source>
            <translation>このトーラスは、奥側が手前側を突き抜けて見えています。裏向きの三角形は[カリング](term:culling)で除かれましたが、残りの中では最後に描画されたものが勝ちます。

[深度バッファ](term:depth-buffer)に使えるメモリがないとします。ほかにどんな方法があるでしょうか。</translation>
        </message>
        <message>
            <source>This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.</source>
            <translation>カリングのレッスンと同じトーラスです。案を募ってください。ソートを提案する学生が出てくるはずです。</translation>
        </message>
        <message>
            <source>With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.</source>
            <translation>[深度テスト](term:depth-test)がなければ、頼れるのは順序だけです。小さなシーンで試しましょう。深度は丘が0.6、太陽が0.9、木が0.3です。小さいほど手前です。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>正しい画像になる順に描画を並べてください。</translation>
        </message>
        <message>
            <source>Each draw covers whatever is there already. Which shape should nothing cover?</source>
            <translation>どの描画も、すでにあるものを覆います。何にも覆われてはいけない図形はどれですか？</translation>
        </message>
        <message>
            <source>Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm).</source>
            <translation>太陽、丘、木の順です。画家と同じように奥から手前へ描きます。これが[画家のアルゴリズム](term:painters-algorithm)です。</translation>
        </message>
        <message>
            <source>The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.</source>
            <translation>トーラスの三角形は2,304個あり、手で並べるには多すぎます。そこで、各要素の中心までの距離でプログラムにソートさせます。</translation>
        </message>
        <message>
            <source>Look under Scene settings in the Edit tab.</source>
            <translation>「編集」タブの「シーン設定」を見てください。</translation>
        </message>
        <message>
            <source>Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.</source>
            <translation>物体は1つしかないので、物体単位でソートしても何も変わりません。手前から奥の順にすると、最悪の画像になります。</translation>
        </message>
        <message>
            <source>Mend the torus without a depth test.</source>
            <translation>深度テストを使わずにトーラスを直してください。</translation>
        </message>
        <message>
            <source>The torus is one object, and it hides parts of itself.</source>
            <translation>トーラスは1つの物体で、自分自身の一部を隠します。</translation>
        </message>
        <message>
            <source>Sort its triangles so that the nearest is drawn last.</source>
            <translation>最も手前の三角形が最後に描画されるように、三角形をソートしてください。</translation>
        </message>
        <message>
            <source>The triangles now go from far to near by their centres, which is enough for this torus.</source>
            <translation>三角形が中心を基準に奥から手前へ並びました。このトーラスにはそれで十分です。</translation>
        </message>
        <message>
            <source>The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

Not one pixel is wrong, and the depth buffer is never used.</source>
            <translation>ソートしたトーラスは、奥から手前へできあがります。奥側がすべて塗られ、その一部を手前側が覆います。

誤ったピクセルは1つもなく、深度バッファはまったく使っていません。</translation>
        </message>
        <message>
            <source>Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.</source>
            <translation>ソートには手間がかかります。単純なバブルソートは、リストの隣どうしの比較を、毎回1つずつ減らしながら何周も繰り返します。三角形が n 個なら、比較は n × (n − 1) ÷ 2 回です。</translation>
        </message>
        <message>
            <source>This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.</source>
            <translation>途中で打ち切らないバブルソートです。ここではカリングの前にソートするので、12個の三角形すべてが対象です。</translation>
        </message>
        <message>
            <source>A cube has 12 triangles. How many comparisons does bubble sort make?</source>
            <translation>立方体の三角形は12個です。バブルソートの比較は何回になりますか？</translation>
        </message>
        <message>
            <source>Halve the 12 first, then multiply by 11.</source>
            <translation>先に12を半分にしてから、11を掛けます。</translation>
        </message>
        <message>
            <source>12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.</source>
            <translation>12 × 11 ÷ 2 で66回です。これなら問題ありません。しかし、回数は n の2乗に比例して増えます。</translation>
        </message>
        <message>
            <source>For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.</source>
            <translation>トーラスの2,304個の三角形では、バブルソートの比較は2,653,056回になります。計算量が n log n で増えるマージソートなら、25,000回未満です。</translation>
        </message>
        <message>
            <source>Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.</source>
            <translation>三角形が2倍になると、バブルソートの時間は4倍、マージソートは2倍強になります。</translation>
        </message>
        <message>
            <source>The torus starts to tumble. How often must its triangles be sorted?</source>
            <translation>トーラスが回転し始めました。三角形は、どのくらいの頻度でソートする必要がありますか？</translation>
        </message>
        <message>
            <source>Once, when it is loaded</source>
            <translation>読み込み時に1回</translation>
        </message>
        <message>
            <source>That order suits one view. After half a turn, the farthest triangles are the nearest.</source>
            <translation>その順序が合うのは1つの見え方だけです。半回転すると、最も奥の三角形が最も手前に来ます。</translation>
        </message>
        <message>
            <source>For every new picture</source>
            <translation>新しい画像を描くたび</translation>
        </message>
        <message>
            <source>The distances change whenever the torus or the eye moves.</source>
            <translation>トーラスや視点が動くたびに、距離が変わります。</translation>
        </message>
        <message>
            <source>Once for every pixel</source>
            <translation>ピクセルごとに1回</translation>
        </message>
        <message>
            <source>One order serves all the pixels of a picture. That is the method's attraction, and its weakness.</source>
            <translation>1枚の画像では、すべてのピクセルに同じ順序を使います。それがこの方法の魅力であり、弱点でもあります。</translation>
        </message>
        <message>
            <source>The list is sorted by distance from the eye. What happens to those distances?</source>
            <translation>リストは視点からの距離でソートされています。その距離はどうなりますか？</translation>
        </message>
        <message>
            <source>You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.</source>
            <translation>ソートのコストは1秒間に何度もかかります。深度バッファなら、不透明な面にソートは要りません。</translation>
        </message>
        <message>
            <source>These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.</source>
            <translation>この2つの三角形は互いを貫いています。青い平板の深度は0.5です。輪郭を付けた斜面は、中心の深度が0.4ですが、選択したピクセルでは約0.7です。</translation>
        </message>
        <message>
            <source>In the side view the two lines cross. No single order can be right on both sides of the crossing.</source>
            <translation>側面図では2本の線が交差します。交差の両側で正しくなる順序はありません。</translation>
        </message>
        <message>
            <source>They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?</source>
            <translation>テストをオフにして、中心の位置で奥から手前へソートします。選択したピクセルに残るのはどちらですか？</translation>
        </message>
        <message>
            <source>The sort sees only the two centres. Which triangle does it draw last?</source>
            <translation>ソートが見るのは2つの中心だけです。最後に描画されるのはどちらの三角形ですか？</translation>
        </message>
        <message>
            <source>The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.</source>
            <translation>斜面は中心が手前なので、奥にある先端も含めて、全体が最後に描画されます。</translation>
        </message>
        <message>
            <source>The ramp is in front on the left, and behind on the right.</source>
            <translation>斜面は、左側では手前、右側では奥にあります。</translation>
        </message>
        <message>
            <source>Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.</source>
            <translation>まず「シーン設定」でほかのソートを試してください。今回は、描画を選んで深度テストを変更することもできます。</translation>
        </message>
        <message>
            <source>Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.</source>
            <translation>交線に沿って三角形を分割しても直りますが、交線を求めるコストはソートを上回ります。</translation>
        </message>
        <message>
            <source>Make both sides of the crossing right.</source>
            <translation>交差の両側を正しくしてください。</translation>
        </message>
        <message>
            <source>Any order puts one whole triangle on top. You need a choice at each pixel.</source>
            <translation>どの順序でも、一方の三角形が丸ごと上になります。ピクセルごとに選ぶ必要があります。</translation>
        </message>
        <message>
            <source>Switch the test on for both draws. A draw with the test off leaves no depths for the next one.</source>
            <translation>両方の描画でテストをオンにしてください。テストがオフの描画は、次の描画のための深度を残しません。</translation>
        </message>
        <message>
            <source>The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.</source>
            <translation>深度テストはピクセルごとに選び直すので、三角形の途中で勝者が入れ替わってもかまいません。</translation>
        </message>
        <message>
            <source>The same two triangles, sorted in A and depth-tested in B.

**Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**</source>
            <translation>同じ2つの三角形を、Aではソートで、Bでは深度テストで描きました。

**ソートは三角形ごとに1回選び、深度バッファはピクセルごとに1回選びます**。</translation>
        </message>
        <message>
            <source>Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.</source>
            <translation>ソートは半透明の章で再び登場します。そこでは深度バッファだけでは足りません。</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>ソート済み</translation>
        </message>
        <message>
            <source>depth test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>トーラス</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太陽</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>木</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>flat</source>
            <translation>平板</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜面</translation>
        </message>
    </context>
</TS>
