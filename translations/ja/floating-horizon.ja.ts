<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>floating-horizon</name>
        <message>
            <source>The floating horizon</source>
            <translation>浮動水平線法</translation>
        </message>
        <message>
            <source>Hiding the lines of a graph with just two numbers for each column of pixels.</source>
            <translation>ピクセルの列ごとにたった2つの数値で、グラフの隠線を消去します。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>立体</translation>
        </message>
        <message>
            <source>This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

It is hard to read, because slices behind the peak show straight through it.</source>
            <translation>これは高さ y = f(x, z) のグラフで、池の波紋のような形をしています。1本1本の線は断面で、z を固定したまま x を左から右へ動かしたものです。

山の奥にある断面が透けて見えるため、形がよくわかりません。</translation>
        </message>
        <message>
            <source>Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.</source>
            <translation>波紋が立体だったら、どの線が隠れるか尋ねてください。ペンプロッターにもこの問題があり、しかも線を塗りつぶして消すことができませんでした。</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.</source>
            <translation>これまで隠す処理は[深度テスト](term:depth-test)がしてくれたので、オンにしてみます。断面は手前から奥へ描画され、ちょうど山の頂上まで来ました。</translation>
        </message>
        <message>
            <source>The depth buffer shows the reason. It holds thin lines, with the clear value between them.</source>
            <translation>理由は深度バッファを見るとわかります。入っているのは細い線だけで、その間はクリア値です。</translation>
        </message>
        <message>
            <source>Will the lines behind the peak disappear?</source>
            <translation>山の奥の線は消えますか？</translation>
        </message>
        <message>
            <source>Yes, they are farther away</source>
            <translation>消える。奥にあるから</translation>
        </message>
        <message>
            <source>They are, but a line loses only at pixels where something nearer was drawn.</source>
            <translation>確かに奥ですが、線が負けるのは、手前のものが描画されたピクセルでだけです。</translation>
        </message>
        <message>
            <source>No, they will still show</source>
            <translation>消えずに見える</translation>
        </message>
        <message>
            <source>A far line is rejected only at the pixels that it shares with a near one.</source>
            <translation>奥の線が不合格になるのは、手前の線と重なるピクセルでだけです。</translation>
        </message>
        <message>
            <source>Only if they are drawn first</source>
            <translation>先に描画した場合だけ消える</translation>
        </message>
        <message>
            <source>In either order, the pixels between the near lines hold no depth to hide them.</source>
            <translation>どちらの順序でも、手前の線と線の間のピクセルには、奥の線を隠す深度がありません。</translation>
        </message>
        <message>
            <source>Which pixels does a line write its depth to?</source>
            <translation>線は、どのピクセルに深度を書き込みますか？</translation>
        </message>
        <message>
            <source>There is no surface between the lines, so there is nothing to hide behind.</source>
            <translation>線と線の間には面がないので、奥の線を隠すものがありません。</translation>
        </message>
        <message>
            <source>The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

The surface must fill the band between those two. So a later line shows only above or below that band.</source>
            <translation>[浮動水平線法](term:floating-horizon)は深度を使いません。断面を手前から奥へ描画しながら、列ごとに、それまでで最も高い線と最も低い線を覚えておきます。これが上側と下側の水平線です。

その間の帯は、曲面で埋まっているはずです。そこで、後から描く線は、帯より上か下にあるときだけ表示します。</translation>
        </message>
        <message>
            <source>The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.</source>
            <translation>最も手前の断面は白、2番目は青です。いくつかの列で、帯の両端を学生に答えてもらってください。</translation>
        </message>
        <message>
            <source>The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

In column 2, the band so far runs from row 8 to row 10.</source>
            <translation>平らな白い断面と、青い丘を描き終えました。次は、最も奥のピンクの断面が行5に沿って進みます。

列2では、今のところ帯は行8から行10までです。</translation>
        </message>
        <message>
            <source>What happens to the pink slice in column 2?</source>
            <translation>列2で、ピンクの断面はどうなりますか？</translation>
        </message>
        <message>
            <source>Is row 5 inside the band, or outside it?</source>
            <translation>行5は、帯の内側ですか、外側ですか？</translation>
        </message>
        <message>
            <source>It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.</source>
            <translation>帯より上にあるので表示されます。帯の上端は行5まで浮き上がります。これがこの方法の名前の由来です。</translation>
        </message>
        <message>
            <source>Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.</source>
            <translation>今度は、行5を端から端まで通るピンクの断面の全体を考えます。各列の帯は、青い丘から行10の白い断面までで、両端を含みます。</translation>
        </message>
        <message>
            <source>Most of the rejected pixels are empty. That is what the depth test could not do.</source>
            <translation>不合格になるピクセルの大半には、何も描かれていません。これが深度テストにはできなかったことです。</translation>
        </message>
        <message>
            <source>Pick every pixel where the pink slice is hidden.</source>
            <translation>ピンクの断面が隠れるピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>Find where the hill crosses row 5, on each side.</source>
            <translation>丘が行5と交わる位置を、左右それぞれで探しましょう。</translation>
        </message>
        <message>
            <source>From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.</source>
            <translation>一方の斜面からもう一方の斜面まで、行5は帯の内側です。そこでは、何も描画されていないピクセルでも線が隠れます。</translation>
        </message>
        <message>
            <source>Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.</source>
            <translation>水平線をオンにした波紋ですが、どこか変です。山の大部分が切り取られています。</translation>
        </message>
        <message>
            <source>Press Play to watch the slices arrive, then select the draw in the Edit tab.</source>
            <translation>「再生」を押して断面が現れる様子を見てから、「編集」タブで描画を選んでください。</translation>
        </message>
        <message>
            <source>The method trusts the order completely. A real plotting program reverses its loop when the view turns.</source>
            <translation>この方法は、順序が正しいことを完全に前提としています。実際の作図プログラムは、視点が回るとループの向きを逆にします。</translation>
        </message>
        <message>
            <source>Make the near slices hide the far ones, and keep the peak upright.</source>
            <translation>山を上向きに保ったまま、手前の断面が奥の断面を隠すようにしてください。</translation>
        </message>
        <message>
            <source>The method takes whatever comes first to be nearest. Which slice comes first here?</source>
            <translation>この方法は、最初に来たものを最も手前とみなします。ここで最初に来るのはどの断面ですか？</translation>
        </message>
        <message>
            <source>The ripple has been turned round. Set its rotation about y to 0.</source>
            <translation>波紋の向きが逆になっています。y軸周りの回転を0にしてください。</translation>
        </message>
        <message>
            <source>The slices now arrive from near to far, so the band holds only what really is in front.</source>
            <translation>断面が手前から奥の順に来るようになり、帯には本当に手前にあるものだけが入ります。</translation>
        </message>
        <message>
            <source>Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.</source>
            <translation>次は正面を向いたトーラスで、手前から奥へ円形の断面に切ってあります。最も手前の円は描画済みです。残りは、外側の大きな円か、穴に近い小さな円です。</translation>
        </message>
        <message>
            <source>The band assumes one unbroken stretch of surface in each column. A column through the hole has two.</source>
            <translation>帯は、各列で曲面がひと続きであることを前提としています。穴を通る列では、曲面が2つに分かれます。</translation>
        </message>
        <message>
            <source>Which lines will the floating horizon wrongly hide?</source>
            <translation>浮動水平線法が誤って隠してしまう線はどれですか？</translation>
        </message>
        <message>
            <source>The wider circles</source>
            <translation>大きな円</translation>
        </message>
        <message>
            <source>They lie above and below the first circle, outside the band, so they show.</source>
            <translation>最初の円の上と下、つまり帯の外側にあるので表示されます。</translation>
        </message>
        <message>
            <source>None, as the order is right</source>
            <translation>順序が正しいので、どれも隠さない</translation>
        </message>
        <message>
            <source>The order is right, but look at what the band covers after just one circle.</source>
            <translation>順序は正しいのですが、円を1つ描いただけで帯がどこを覆うか見てみましょう。</translation>
        </message>
        <message>
            <source>The narrower circles</source>
            <translation>小さな円</translation>
        </message>
        <message>
            <source>They fall between the first circle's top and bottom.</source>
            <translation>最初の円の上端と下端の間に入ります。</translation>
        </message>
        <message>
            <source>In a middle column, where are the highest and the lowest line so far?</source>
            <translation>中央の列では、これまでで最も高い線と最も低い線はどこにありますか？</translation>
        </message>
        <message>
            <source>The band stretches right across the hole, as if the torus were a solid disc.</source>
            <translation>トーラスが穴のない円盤であるかのように、帯が穴をまたいで広がります。</translation>
        </message>
        <message>
            <source>In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

**Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**</source>
            <translation>Aでは、暗い色のトーラス本体で先に[深度バッファ](term:depth-buffer)を埋め、それに対して線をテストしています。Bでは、水平線のせいで内側が消えています。

**高さのグラフなら列ごとに2つの数値で足りますが、穴のある形には、ピクセルごとの深度など、より多くの情報が必要です**。</translation>
        </message>
        <message>
            <source>On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.</source>
            <translation>このキャンバスで保持する数値は、水平線なら960個、深度バッファなら172,800個です。この節約が、この方法の魅力でした。</translation>
        </message>
        <message>
            <source>depth buffer</source>
            <translation>深度バッファ</translation>
        </message>
        <message>
            <source>floating horizon</source>
            <translation>浮動水平線法</translation>
        </message>
        <message>
            <source>Floating horizon</source>
            <translation>浮動水平線法</translation>
        </message>
        <message>
            <source>A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.</source>
            <translation>高さのグラフの隠線を消去する方法です。断面を手前から奥へ描画し、その列で描画済みのどの点よりも上か下にあるピクセルだけを表示します。</translation>
        </message>
        <message>
            <source>ripple</source>
            <translation>波紋</translation>
        </message>
        <message>
            <source>slices</source>
            <translation>断面</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>トーラス</translation>
        </message>
        <message>
            <source>body</source>
            <translation>本体</translation>
        </message>
    </context>
</TS>
