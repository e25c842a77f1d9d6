<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>point-torus</name>
        <message>
            <source>A torus made of points</source>
            <translation>点でできたトーラス</translation>
        </message>
        <message>
            <source>The depth test needs no triangles, but it cannot fill the gaps between points.</source>
            <translation>深度テストに三角形は必要ありません。ただし、点の間のすき間は埋められません。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>立体</translation>
        </message>
        <message>
            <source>There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?</source>
            <translation>この画像には、三角形が1つもありません。トーラスは259,200個の別々の点でできていて、各点は陰影を付けられてから[深度テスト](term:depth-test)を受けます。

十分な数に思えますが、すり切れた布のように見えます。すき間はどこから来るのでしょうか。</translation>
        </message>
        <message>
            <source>Zoom in on the near side. The gaps show either the background or a surface that should be hidden.</source>
            <translation>手前側を拡大してください。すき間からは、背景か、隠れるはずの面が見えています。</translation>
        </message>
        <message>
            <source>Angle φ goes round the ring, and θ round the tube:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Each pair of angles gives a [sample](term:sample): a one-pixel point.</source>
            <translation>角度 φ は輪に沿って、θ は管の周りを回ります。

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

角度の組ごとに、[サンプル](term:sample)、つまり1ピクセルの点が1つできます。</translation>
        </message>
        <message>
            <source>The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.</source>
            <translation>管の半径は a = 0.3 です。トーラスはx軸周りに30°傾けてあり、透視投影は使っていません。ほかのページでは長さ1を200ピクセルで描きますが、このページではピクセルを大きくしています。</translation>
        </message>
        <message>
            <source>Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?</source>
            <translation>φ を100通り、θ を30通り取ります。トーラス全体で[フラグメント](term:fragment)はいくつできますか？</translation>
        </message>
        <message>
            <source>Think of two nested loops. Each turn of the inner one plots one pixel.</source>
            <translation>二重ループを考えましょう。内側のループが1回まわるごとに、1ピクセルを描きます。</translation>
        </message>
        <message>
            <source>100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.</source>
            <translation>100 × 30 で3,000個の点になり、それぞれがフラグメントを1つ作ります。点の間を埋めるものはありません。</translation>
        </message>
        <message>
            <source>Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

This point lands on a pixel that another has already taken. Smaller is nearer.</source>
            <translation>細かいほうのトーラスに戻ります。角度の順に描画されるので、手前の点と奥の点が入り混じって届きます。

この点は、すでに別の点が取ったピクセルに届きました。小さいほど手前です。</translation>
        </message>
        <message>
            <source>The test is the same as for triangles. It never learns what kind of shape a fragment came from.</source>
            <translation>テストは三角形のときと同じです。フラグメントがどんな図形から来たかを、テストが知ることはありません。</translation>
        </message>
        <message>
            <source>What happens to this point?</source>
            <translation>この点はどうなりますか？</translation>
        </message>
        <message>
            <source>Compare the incoming depth with the stored one on the card.</source>
            <translation>カードで、入力深度と格納値を比べてみましょう。</translation>
        </message>
        <message>
            <source>It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.</source>
            <translation>すでにある点より奥なので、不合格になります。テストに必要なのは、ピクセルと深度だけです。</translation>
        </message>
        <message>
            <source>The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.</source>
            <translation>選択したピクセルは輪の明るい手前側にあるのに、暗くなっています。隠れるはずの下側の点が見えているのです。</translation>
        </message>
        <message>
            <source>After the answer, compare this pixel's history with those of its bright neighbours.</source>
            <translation>解答の後で、このピクセルの履歴を、周りの明るいピクセルの履歴と比べてください。</translation>
        </message>
        <message>
            <source>The depth test is on. How did a hidden point win?</source>
            <translation>深度テストはオンです。隠れるはずの点が、なぜ勝ったのでしょうか？</translation>
        </message>
        <message>
            <source>It was drawn after the nearer point</source>
            <translation>手前の点より後に描画されたから</translation>
        </message>
        <message>
            <source>With the test on, a farther point loses even when it comes last.</source>
            <translation>テストがオンなら、奥の点は最後に来ても負けます。</translation>
        </message>
        <message>
            <source>The two depths were rounded to the same number</source>
            <translation>2つの深度が同じ値に丸められたから</translation>
        </message>
        <message>
            <source>The two surfaces are far apart, and 24 bits tell them apart easily.</source>
            <translation>2つの面は大きく離れていて、24ビットあれば楽に区別できます。</translation>
        </message>
        <message>
            <source>No nearer point landed here</source>
            <translation>ここには手前の点が届かなかったから</translation>
        </message>
        <message>
            <source>The samples of the near surface fell on either side of this pixel.</source>
            <translation>手前の面のサンプルは、このピクセルの両脇に落ちました。</translation>
        </message>
        <message>
            <source>The test can only compare the fragments that arrive.</source>
            <translation>テストが比べられるのは、届いたフラグメントだけです。</translation>
        </message>
        <message>
            <source>The hidden point was compared with the cleared depth, 1, and passed.</source>
            <translation>隠れるはずの点は、クリア値の1と比較されて合格しました。</translation>
        </message>
        <message>
            <source>The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.</source>
            <translation>輪の外周の長さは約1,630ピクセルで、そこに720個のサンプルが並んでいます。隣のサンプルまでの間隔は、2ピクセルを超えます。</translation>
        </message>
        <message>
            <source>The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.</source>
            <translation>外周の長さは 2π × 1.3 × 200 ピクセルです。傾きのため左右では縮みますが、正面では縮みません。正面の穴が最もひどいのはこのためです。</translation>
        </message>
        <message>
            <source>What is the smallest of these counts that leaves no gaps along the rim?</source>
            <translation>次のうち、外周にすき間ができない最小のサンプル数はどれですか？</translation>
        </message>
        <message>
            <source>900</source>
            <translation>900</translation>
        </message>
        <message>
            <source>Neighbours would still be nearly two pixels apart.</source>
            <translation>隣どうしが、まだ2ピクセル近く離れています。</translation>
        </message>
        <message>
            <source>1,440</source>
            <translation>1,440</translation>
        </message>
        <message>
            <source>Close, but that is fewer samples than pixels, so some pixels must go without.</source>
            <translation>惜しいですが、サンプルがピクセルより少ないので、届かないピクセルが必ず出ます。</translation>
        </message>
        <message>
            <source>3,600</source>
            <translation>3,600</translation>
        </message>
        <message>
            <source>Neighbours are then less than half a pixel apart.</source>
            <translation>隣どうしの間隔が、半ピクセル未満になります。</translation>
        </message>
        <message>
            <source>36,000</source>
            <translation>36,000</translation>
        </message>
        <message>
            <source>That works, but a tenth as many would do.</source>
            <translation>すき間はなくなりますが、その10分の1で足ります。</translation>
        </message>
        <message>
            <source>Every pixel along the rim needs at least one sample.</source>
            <translation>外周のどのピクセルにも、サンプルが少なくとも1つ必要です。</translation>
        </message>
        <message>
            <source>To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.</source>
            <translation>穴をなくすには、隣り合うサンプルの間隔を1ピクセル未満にし、斜めの部分ではさらに余裕を持たせる必要があります。</translation>
        </message>
        <message>
            <source>More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.</source>
            <translation>サンプルを増やせば、すき間はふさがります。しかし大事なのはピクセル単位での間隔で、それを変える方法はほかにもあります。</translation>
        </message>
        <message>
            <source>Select the draw in the Edit tab.</source>
            <translation>「編集」タブで描画を選んでください。</translation>
        </message>
        <message>
            <source>The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.</source>
            <translation>サイズがおよそ0.1～0.45なら正解になります。サンプルの取り方は画面上の特定の大きさにしか通用しない、というのが学生に伝えたい点です。</translation>
        </message>
        <message>
            <source>Make the torus look solid, with the samples that it has.</source>
            <translation>今あるサンプルのままで、トーラスがすき間なく見えるようにしてください。</translation>
        </message>
        <message>
            <source>No depth setting can help a pixel that gets no fragment.</source>
            <translation>フラグメントが届かないピクセルは、深度のどの設定でも直せません。</translation>
        </message>
        <message>
            <source>Bring the samples closer together on screen. Try a size of about a third.</source>
            <translation>画面上でサンプルどうしを近づけます。「サイズ」を3分の1くらいにしてみましょう。</translation>
        </message>
        <message>
            <source>The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.</source>
            <translation>同じサンプルがずっと少ないピクセルに集まるので、抜けがなくなります。近づけば、また穴が開きます。</translation>
        </message>
        <message>
            <source>At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

**The depth test chooses among the fragments that arrive; it cannot supply a missing one.**</source>
            <translation>元の大きさでは、3,600 × 1,800 個のサンプルですべての穴がふさがります。約117,000ピクセルに対して、深度テストは6,480,000回です。三角形なら[ラスタライザ](term:rasterizer)がすき間なく埋めるので、はるかに低コストです。

**深度テストは、届いたフラグメントの中から選ぶだけです。足りないフラグメントは補えません**。</translation>
        </message>
        <message>
            <source>Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.</source>
            <translation>トーラスのどのピクセルをクリックしても、履歴に何十回ものテストが並びます。同じトーラスを2,304個の三角形で描くと、フラグメントは約230,000個です。</translation>
        </message>
        <message>
            <source>Sample</source>
            <translation>サンプル</translation>
        </message>
        <message>
            <source>One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.</source>
            <translation>曲面の式に特定の値を代入して得られる、曲面上の1点です。サンプルが密なほど、間のすき間は小さくなります。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>トーラス</translation>
        </message>
    </context>
</TS>
