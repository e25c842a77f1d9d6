<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>compare-functions</name>
        <message>
            <source>Compare functions</source>
            <translation>比較関数</translation>
        </message>
        <message>
            <source>The eight questions that a depth test can ask, and who wins a tie.</source>
            <translation>深度テストで使える8通りの比較と、同値のときにどちらが勝つかを学びます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.</source>
            <translation>プログラムAとBは、同じ三角形を同じ順序で描画します。まず左の赤、次に右の緑です。どちらも[深度テスト](term:depth-test)はオンです。それなのに画像が違います。

2つの三角形の[深度](term:depth)はまったく同じ0.5で、同値のときにどちらが勝つかが、プログラムによって違うのです。</translation>
        </message>
        <message>
            <source>Neither picture is wrong. Ask the class which they would expect, and why.</source>
            <translation>どちらの画像も誤りではありません。どちらになると思うか、その理由とともに学生に尋ねてください。</translation>
        </message>
        <message>
            <source>red wins the overlap</source>
            <translation>重なりで赤が勝つ</translation>
        </message>
        <message>
            <source>green wins it</source>
            <translation>緑が勝つ</translation>
        </message>
        <message>
            <source>The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

So far we have used **less-equal**: is incoming ≤ stored?</source>
            <translation>テストで何を調べるかは、[比較関数](term:compare-function)で決まります。入力深度は常に左辺に置きます。

これまで使ってきたのは **less-equal**（以下）で、入力値 ≤ 格納値 かどうかを調べます。</translation>
        </message>
        <message>
            <source>Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?</source>
            <translation>(9, 3) にはすでに赤があります。そこで緑の[フラグメント](term:fragment)はどうなりますか？</translation>
        </message>
        <message>
            <source>Put the card's two numbers into the question. Is it true?</source>
            <translation>カードの2つの数値を式に当てはめてみましょう。成り立ちますか？</translation>
        </message>
        <message>
            <source>0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.</source>
            <translation>0.5 ≤ 0.5 は成り立つので、緑は合格です。less-equal では、同値なら最後の描画が勝ちます。</translation>
        </message>
        <message>
            <source>Now the function is **less**: is incoming &lt; stored? Nothing else has changed. Red is drawn, and green is next.</source>
            <translation>今度の関数は **less**（未満）で、入力値 &lt; 格納値 かどうかを調べます。ほかは何も変えていません。赤は描画済みで、次は緑です。</translation>
        </message>
        <message>
            <source>Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.</source>
            <translation>初期値は、Direct3D 9とthree.jsでは less-equal、OpenGLとDirect3D 11では less です。コードを移植すると、この違いにぶつかります。</translation>
        </message>
        <message>
            <source>Pick a pixel where green will be rejected.</source>
            <translation>緑が不合格になるピクセルを1つ選んでください。</translation>
        </message>
        <message>
            <source>Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?</source>
            <translation>緑の輪郭の内側では、格納値は1か0.5です。「0.5のほうが小さい」と言えないのはどちらですか？</translation>
        </message>
        <message>
            <source>0.5 &lt; 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.</source>
            <translation>0.5 &lt; 0.5 は成り立たないので、重なった部分はすべて赤のままです。less では、同値なら最初の描画が勝ちます。</translation>
        </message>
        <message>
            <source>Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming &gt; stored?</source>
            <translation>3本の帯が、0.8（上）、0.5（中）、0.2（下）を格納しています。

これから深度0.5の縦線が3本すべてを横切ります。関数は **greater**（より大）で、入力値 &gt; 格納値 かどうかを調べます。</translation>
        </message>
        <message>
            <source>Greater draws only what is behind something. Games use that to show a character's outline through a wall.</source>
            <translation>greater は、何かの奥にあるものだけを描画します。ゲームでは、壁越しにキャラクターの輪郭を見せるのに使います。</translation>
        </message>
        <message>
            <source>Pick every pixel where the stripe will pass.</source>
            <translation>縦線が合格するピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?</source>
            <translation>手前か奥かは忘れて、数値を見ましょう。3つのうち、0.5のほうが大きいのはどれですか？</translation>
        </message>
        <message>
            <source>Only 0.5 &gt; 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.</source>
            <translation>成り立つのは 0.5 &gt; 0.2 だけなので、縦線は奥になる場所にだけ現れます。テストは数値を比べるだけで、「手前」の意味は知りません。</translation>
        </message>
        <message>
            <source>An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

- 0: never
- 2: less
- 4: equal
- 6: less-equal
- 8: greater
- 10: not-equal
- 12: greater-equal
- 14: always</source>
            <translation>入力深度は、格納値より小さい（上の帯）、等しい（中の帯）、大きい（下の帯）のいずれかです。それぞれを合格にするか不合格にするかで、関数は8通りになります。各関数で、深度0.5の金色の縦線を次の列に描画します。

- 0: never（常に偽）
- 2: less（未満）
- 4: equal（等しい）
- 6: less-equal（以下）
- 8: greater（より大）
- 10: not-equal（等しくない）
- 12: greater-equal（以上）
- 14: always（常に真）</translation>
        </message>
        <message>
            <source>The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.</source>
            <translation>縦線は、上の帯を最下位ビットとする2進数で0から7を表しています。縦線のピクセルをクリックすると、そのテストを見られます。</translation>
        </message>
        <message>
            <source>The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.</source>
            <translation>最後の縦線は深度0.5で、**always** を使います。テストはオンのままで、[深度の書き込み](term:depth-write)もオンです。縦線は今、0.2を格納している下の帯に届きました。</translation>
        </message>
        <message>
            <source>Always is not the same as switching the test off, which stops depth writes too.</source>
            <translation>always は、テストをオフにするのとは違います。オフにすると深度の書き込みも止まります。</translation>
        </message>
        <message>
            <source>What depth does (14, 7) hold after this fragment?</source>
            <translation>このフラグメントを処理した後、(14, 7) の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>Does the fragment pass? What does a passing fragment write?</source>
            <translation>このフラグメントは合格しますか？　合格したフラグメントは何を書き込みますか？</translation>
        </message>
        <message>
            <source>It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.</source>
            <translation>合格するので、より手前の0.2を0.5で上書きします。バッファに残るのは最後に合格した深度で、最も手前の深度とは限りません。</translation>
        </message>
        <message>
            <source>A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.</source>
            <translation>赤い壁に、壁とまったく同じ深度で緑のポスターが貼ってあります。最後に描画されるのに、消えてしまいました。青い柱は、その両方の手前に立っています。</translation>
        </message>
        <message>
            <source>Less-equal and equal both work. Always and greater-equal put the poster over the post.</source>
            <translation>less-equal でも equal でも直ります。always や greater-equal では、ポスターが柱の上に出ます。</translation>
        </message>
        <message>
            <source>Make the poster show on the wall, but behind the post.</source>
            <translation>ポスターが壁の上に見え、柱には隠れるようにしてください。</translation>
        </message>
        <message>
            <source>The poster ties with the wall, and is farther than the post.</source>
            <translation>ポスターは壁と同値で、柱よりは奥です。</translation>
        </message>
        <message>
            <source>Give the poster a function that passes on equal, but not on greater.</source>
            <translation>等しいときは合格し、大きいときは合格しない関数をポスターに設定してください。</translation>
        </message>
        <message>
            <source>The poster now wins its tie with the wall, and still loses to the nearer post.</source>
            <translation>ポスターは同値の壁には勝ち、手前の柱にはこれまでどおり負けます。</translation>
        </message>
        <message>
            <source>A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

**In a tie, less keeps the first draw and less-equal takes the last.**</source>
            <translation>Aは、OpenGLとDirect3D 11の既定値である less を使っています。Bは、Direct3D 9とthree.jsの既定値である less-equal です。同値の扱いが問題になるなら、ここに示すコードのように自分で関数を設定しましょう。

**同値のとき、less は最初の描画を残し、less-equal は最後の描画を採ります**。</translation>
        </message>
        <message>
            <source>less</source>
            <translation>less</translation>
        </message>
        <message>
            <source>less-equal</source>
            <translation>less-equal</translation>
        </message>
        <message>
            <source>Compare function</source>
            <translation>比較関数</translation>
        </message>
        <message>
            <source>The question that the depth test asks of the incoming and stored depths, such as &quot;is incoming less than stored?&quot;. There are eight.</source>
            <translation>深度テストが入力深度と格納されている深度について調べる条件です。「入力値は格納値より小さいか」など、8種類あります。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>赤</translation>
        </message>
        <message>
            <source>green</source>
            <translation>緑</translation>
        </message>
        <message>
            <source>top</source>
            <translation>上の帯</translation>
        </message>
        <message>
            <source>middle</source>
            <translation>中の帯</translation>
        </message>
        <message>
            <source>bottom</source>
            <translation>下の帯</translation>
        </message>
        <message>
            <source>stripe</source>
            <translation>縦線</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>ポスター</translation>
        </message>
    </context>
</TS>
