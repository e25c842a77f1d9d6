<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>depth-conventions</name>
        <message>
            <source>Depth conventions</source>
            <translation>深度の規約</translation>
        </message>
        <message>
            <source>Three ways to number depth, and why the clear value and the function must agree.</source>
            <translation>深度の3通りの表し方と、クリア値と比較関数を合わせなければならない理由を学びます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.</source>
            <translation>このプログラムは3つの図形を描画します。[深度バッファ](term:depth-buffer)を1でクリアし、[比較関数](term:compare-function)は less です。どれも正しそうなのに、画像には何もありません。

カードの入力[深度](term:depth)を見てください。どのプログラムも深度を0～1で表すとは限りません。</translation>
        </message>
        <message>
            <source>This happens when code from two tutorials is joined. Each half is right on its own.</source>
            <translation>2つのチュートリアルのコードをつなぎ合わせると、こうなります。それぞれ単独では正しいコードです。</translation>
        </message>
        <message>
            <source>A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.</source>
            <translation>[深度の規約](term:depth-convention)は、どの数値が手前と奥を表すかを定めます。1つ目はおなじみの、0が最も手前で1が最も奥という規約です。

深度は、金色の三角形が0.2、ピンクの棒が0.5、青い三角形が0.8です。1で[クリア](term:clear)し、小さい数値が勝ちます。</translation>
        </message>
        <message>
            <source>The view has no perspective, so here the stored depth is simply the distance divided by 1000.</source>
            <translation>透視投影ではないので、ここで格納される深度は、距離を1000で割っただけの値です。</translation>
        </message>
        <message>
            <source>The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.</source>
            <translation>何も映らなかったプログラムは、2つ目の規約を使っています。距離をそのまま格納するのです。図形の距離は200、500、800です。やはり小さいほうが勝ちます。</translation>
        </message>
        <message>
            <source>Which clear value lets all three be drawn?</source>
            <translation>3つすべてが描画されるクリア値はどれですか？</translation>
        </message>
        <message>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <source>No distance is less than 0, so everything is rejected.</source>
            <translation>0より小さい距離はないので、すべて不合格になります。</translation>
        </message>
        <message>
            <source>25000</source>
            <translation>25000</translation>
        </message>
        <message>
            <source>All three distances are less than 25000.</source>
            <translation>3つの距離はどれも25000より小さい値です。</translation>
        </message>
        <message>
            <source>500</source>
            <translation>500</translation>
        </message>
        <message>
            <source>That acts like an invisible wall 500 away. Only gold is in front of it.</source>
            <translation>距離500に見えない壁があるのと同じです。その手前にあるのは金色だけです。</translation>
        </message>
        <message>
            <source>The first thing drawn at a pixel has to beat the clear value.</source>
            <translation>ピクセルに最初に描画されるものは、クリア値に勝たなければなりません。</translation>
        </message>
        <message>
            <source>The clear value stands for &quot;nothing yet&quot;, so it must be farther than anything you draw.</source>
            <translation>クリア値は「まだ何もない」ことを表すので、描画するどれよりも奥でなければなりません。</translation>
        </message>
        <message>
            <source>Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.</source>
            <translation>25000でクリアすると、画像が戻りました。深度バッファの数値はすべて変わりましたが、大小関係は同じです。テストに関係するのは大小関係だけです。

25000に特別な意味はありません。最も奥の図形より遠ければ、どんな数値でもかまいません。ただし、これはソフトウェアレンダラーの話です。グラフィックスAPIは通常、深度を0～1に収めます。</translation>
        </message>
        <message>
            <source>A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

This program clears to −10000 and uses **greater**: is incoming &gt; stored?</source>
            <translation>3つ目の規約では、z座標を格納します。視線は−z方向なので、図形は−200、−500、−800にあります。

このプログラムは−10000でクリアし、**greater** を使います。入力値 &gt; 格納値 かどうかを調べる関数です。</translation>
        </message>
        <message>
            <source>Draw a number line. Comparing negative numbers trips more people than the graphics does.</source>
            <translation>数直線を描いてください。グラフィックスよりも、負の数の比較でつまずく学生のほうが多いものです。</translation>
        </message>
        <message>
            <source>At (4, 5), what happens to gold's [fragment](term:fragment)?</source>
            <translation>(4, 5) で、金色の[フラグメント](term:fragment)はどうなりますか？</translation>
        </message>
        <message>
            <source>Of two negative numbers, the one closer to zero is greater.</source>
            <translation>負の数どうしでは、0に近いほうが大きい数です。</translation>
        </message>
        <message>
            <source>−200 is greater than −500, so gold passes. Here, greater means nearer.</source>
            <translation>−200は−500より大きいので、金色は合格です。ここでは大きいほど手前です。</translation>
        </message>
        <message>
            <source>This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.</source>
            <translation>このプログラムも負のzを格納しますが、クリア値と比較関数が0～1の規約のままです。最も奥の図形がいちばん上に出ています。</translation>
        </message>
        <message>
            <source>Select a command in the Edit tab to change it.</source>
            <translation>「編集」タブでコマンドを選ぶと変更できます。</translation>
        </message>
        <message>
            <source>Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.</source>
            <translation>関数だけを変えても、クリア値だけを−10000に変えても、何も映らなくなります。学生に両方試してもらってください。</translation>
        </message>
        <message>
            <source>Put the three shapes back in their proper places.</source>
            <translation>3つの図形を正しい前後関係に戻してください。</translation>
        </message>
        <message>
            <source>Nearer is greater here, so every draw needs a function that lets greater win.</source>
            <translation>ここでは手前ほど大きいので、どの描画にも、大きいほうが勝つ関数が必要です。</translation>
        </message>
        <message>
            <source>If everything vanishes, look at the clear. Its depth must be below −800.</source>
            <translation>すべて消えてしまったら、クリアを見てください。その深度は−800より小さくなければなりません。</translation>
        </message>
        <message>
            <source>Greater wins, and the clear value keeps no shape out. The two only work as a pair.</source>
            <translation>大きいほうが勝ち、クリア値はどの図形も締め出しません。この2つは、組にして初めて働きます。</translation>
        </message>
        <message>
            <source>A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

**Choose the function that lets nearer win, and clear to a value that loses to everything.**</source>
            <translation>AとBはソフトウェアレンダラーです。Aは距離を格納し、25000でクリアします。Bは負のzを格納し、−10000でクリアします。履歴の数値は違いますが、画像は同じです。

**手前が勝つ関数を選び、何にでも負ける値でクリアしましょう**。</translation>
        </message>
        <message>
            <source>stores distance</source>
            <translation>距離を格納</translation>
        </message>
        <message>
            <source>stores negative z</source>
            <translation>負の z を格納</translation>
        </message>
        <message>
            <source>Depth convention</source>
            <translation>深度の規約</translation>
        </message>
        <message>
            <source>A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.</source>
            <translation>どの数値が手前と奥を表すかについての、プログラムごとの取り決めです。クリア値と比較関数は、どちらもこれに合わせる必要があります。</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>pink</source>
            <translation>ピンク</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>青</translation>
        </message>
    </context>
</TS>
