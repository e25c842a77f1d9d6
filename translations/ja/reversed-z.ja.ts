<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>reversed-z</name>
        <message>
            <source>Reversed z</source>
            <translation>リバースZ</translation>
        </message>
        <message>
            <source>Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.</source>
            <translation>深度を逆向きに格納しても整数の刻みは変わりませんが、浮動小数点数では絶大な効果があります。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度とコスト</translation>
        </message>
        <message>
            <source>This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.</source>
            <translation>距離5000にあるこの惑星は、全体が海のはずです。ところが、海面から6だけ下にある白っぽい岩が、海と[Zファイティング](term:z-fighting)を起こしています。この距離では、深度の1刻みが距離にして約15もあるからです。

通常の対策は、[ニア平面](term:near-plane)を0.1から遠ざけることです。しかしそれでは、視界を囲む灰色のコックピットが切り取られてしまいます。</translation>
        </message>
        <message>
            <source>Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.</source>
            <translation>ごく近いものとごく遠いものがあるシーンでは、必ずこの問題が起こります。先にZファイティングのレッスンを済ませてください。</translation>
        </message>
        <message>
            <source>[Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

depth ≈ near ÷ distance

In this small scene, near is 1.</source>
            <translation>[リバースZ](term:reversed-z)では、ニア平面で1、ファー平面で0を格納します。ファー平面が十分遠ければ、次のようになります。

深度 ≈ ニア ÷ 距離

この小さなシーンでは、ニア平面の距離は1です。</translation>
        </message>
        <message>
            <source>Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.</source>
            <translation>標準の深度は、1からこの値を引いたものです。遠くのものは、標準では1の近くに、こちらでは0の近くに集まります。</translation>
        </message>
        <message>
            <source>The blue triangle is 5 units away. What depth does it get?</source>
            <translation>青い三角形の距離は5です。深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>Divide near by the distance.</source>
            <translation>ニア平面の距離を、三角形の距離で割ります。</translation>
        </message>
        <message>
            <source>1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.</source>
            <translation>1 ÷ 5 で0.2です。遠くのものほど、深度は0に近づきます。</translation>
        </message>
        <message>
            <source>Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

Now the gold triangle arrives, 2 units away.</source>
            <translation>ほかの設定も、すべて逆にする必要があります。バッファは0で[クリア](term:clear)し、[比較関数](term:compare-function)は greater-equal にします。

次に、距離2の金色の三角形が来ます。</translation>
        </message>
        <message>
            <source>Forgetting either of these two changes is the usual first bug with reversed z.</source>
            <translation>この2つの変更のどちらかを忘れるのが、リバースZで最初に出やすいバグです。</translation>
        </message>
        <message>
            <source>What happens to gold at (9, 3)?</source>
            <translation>(9, 3) で金色はどうなりますか？</translation>
        </message>
        <message>
            <source>Is the incoming depth at least as great as the stored one?</source>
            <translation>入力深度は、格納値以上ですか？</translation>
        </message>
        <message>
            <source>Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.</source>
            <translation>金色の0.5が青の0.2に勝ちます。やはり手前の面が勝ちますが、今度は大きいほど手前です。</translation>
        </message>
        <message>
            <source>Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

Suppose that we reverse z, and keep that format.</source>
            <translation>惑星に戻ります。この24ビットの[深度形式](term:depth-format)は、0～1を等間隔に刻みます。

形式はそのままで、リバースZにするとします。</translation>
        </message>
        <message>
            <source>Many have heard that reversed z &quot;gives more precision&quot;, and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.</source>
            <translation>リバースZで「精度が上がる」と聞いていて、ここでも直ると予想する学生は多いでしょう。グラフィックスカードでは実際に浮動小数点演算の誤差が数刻み分なくなるので、もっと軽いZファイティングなら直ることがあります。</translation>
        </message>
        <message>
            <source>reversed z</source>
            <translation>リバースZ</translation>
        </message>
        <message>
            <source>standard z</source>
            <translation>標準の深度</translation>
        </message>
        <message>
            <source>What happens to the fighting?</source>
            <translation>Zファイティングはどうなりますか？</translation>
        </message>
        <message>
            <source>It stops</source>
            <translation>なくなる</translation>
        </message>
        <message>
            <source>The planet's depths move from near 1 to near 0, but the steps there are the same size.</source>
            <translation>惑星の深度は1の近くから0の近くへ移りますが、そこでも刻み幅は同じです。</translation>
        </message>
        <message>
            <source>It goes on</source>
            <translation>続く</translation>
        </message>
        <message>
            <source>It moves from the planet to the cockpit</source>
            <translation>惑星からコックピットへ移る</translation>
        </message>
        <message>
            <source>Near things still get most of the range. It is only the other end of it.</source>
            <translation>範囲の大半を使うのは、やはり近くのものです。使う端が逆になっただけです。</translation>
        </message>
        <message>
            <source>Does a ruler measure more finely if you read it from the other end?</source>
            <translation>定規を反対の端から読むと、より細かく測れますか？</translation>
        </message>
        <message>
            <source>Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.</source>
            <translation>リバースZでも標準の深度でも、同じようにZファイティングが起きます。等間隔の刻みはどちらの端から見ても等間隔で、惑星の位置での刻み幅は約15のままです。</translation>
        </message>
        <message>
            <source>A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.</source>
            <translation>[浮動小数点数](term:float)の刻みは等間隔ではありません。指数表記と同じように、一定の桁数の有効数字を保持します。

有効数字が3桁の場合を考えましょう。0.12345は0.123に、0.0012345は0.00123になります。</translation>
        </message>
        <message>
            <source>A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.</source>
            <translation>実際の32ビット浮動小数点数の有効数字は、10進で約7桁です。2つの組は、同じ2つの面を標準の深度とリバースZで表したものです。</translation>
        </message>
        <message>
            <source>Which pair of depths could it still tell apart?</source>
            <translation>この形式でも区別できる深度の組はどれですか？</translation>
        </message>
        <message>
            <source>0.99979 and 0.99976</source>
            <translation>0.99979と0.99976</translation>
        </message>
        <message>
            <source>The nines use up all three digits. Both round to 1.00.</source>
            <translation>9だけで3桁を使い切ります。どちらも1.00に丸められます。</translation>
        </message>
        <message>
            <source>0.00021 and 0.00024</source>
            <translation>0.00021と0.00024</translation>
        </message>
        <message>
            <source>Neither, as both pairs differ by only 0.00003</source>
            <translation>どちらの組も差が0.00003しかないので、区別できない</translation>
        </message>
        <message>
            <source>That holds for equal steps. A float spends no digits on leading zeros.</source>
            <translation>刻みが等間隔ならそのとおりです。浮動小数点数は、先頭の0に桁を使いません。</translation>
        </message>
        <message>
            <source>Round each to three digits, counting from the first that is not 0.</source>
            <translation>0でない最初の数字から数えて、それぞれ3桁に丸めてみましょう。</translation>
        </message>
        <message>
            <source>Floats have tiny steps close to 0, and much coarser ones close to 1.</source>
            <translation>浮動小数点数の刻みは、0の近くではごく細かく、1の近くではずっと粗くなります。</translation>
        </message>
        <message>
            <source>So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.</source>
            <translation>そこで、惑星を32ビット浮動小数点数のバッファに、標準の深度で描きました。Zファイティングは相変わらずです。

惑星の深度は約0.99999で、浮動小数点数の刻みが最も粗いところです。0の近くの細かい刻みはすべて、もともと十分足りていたニア平面の付近に使われています。</translation>
        </message>
        <message>
            <source>Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.</source>
            <translation>0.5から1の間では、32ビット浮動小数点数の刻み幅は24ビット整数と同じです。</translation>
        </message>
        <message>
            <source>Here is the first scene again: 24 bits, standard depth.

The picture may vanish until all your changes agree.</source>
            <translation>最初のシーンに戻りました。24ビットで、標準の深度です。

すべての変更がそろうまで、画像が消えることがあります。</translation>
        </message>
        <message>
            <source>Start under Scene settings in the Edit tab; the Numbers tab measures the step.</source>
            <translation>「編集」タブの「シーン設定」から始めてください。刻み幅は「数値」タブで測れます。</translation>
        </message>
        <message>
            <source>Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.</source>
            <translation>4つの設定を合わせて変更します。岩に less を使っても刻み幅は15のままなので、正解になりません。zstepではこのZファイティングを隠せますが、グラフィックスカードでは隠せません。</translation>
        </message>
        <message>
            <source>Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.</source>
            <translation>惑星の位置での深度の刻み幅を0.01未満にして、Zファイティングをなくしてください。コックピットは残します。</translation>
        </message>
        <message>
            <source>The planet's depths need to land where a float's steps are finest.</source>
            <translation>惑星の深度を、浮動小数点数の刻みが最も細かいところに持っていく必要があります。</translation>
        </message>
        <message>
            <source>Set Depth format to d32f, the float, and Depth convention to reversed.</source>
            <translation>「深度形式」を浮動小数点数の d32f に、「深度の規約」を「リバース」にしてください。</translation>
        </message>
        <message>
            <source>Then clear depth to 0, and give all three draws greater-equal.</source>
            <translation>次に、深度を0でクリアし、3つの描画をすべて greater-equal にしてください。</translation>
        </message>
        <message>
            <source>Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.</source>
            <translation>遠くの深度が1のすぐ下に密集しなくなりました。リバースZはその密集を、浮動小数点数の刻みに余裕がある0の近くへ移します。</translation>
        </message>
        <message>
            <source>Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

**Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**</source>
            <translation>どちらの画像も浮動小数点数を使い、メモリの量も同じです。惑星の位置での刻み幅は、Aでは約15、リバースZのBでは0.001未満です。

**リバースZは遠くのものを0の近くに置きます。それで刻みが細かくなるのは、深度が浮動小数点数のときだけです**。</translation>
        </message>
        <message>
            <source>In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.</source>
            <translation>OpenGLでは、クリップ空間のzの範囲を−wからではなく0からwまでにするため、クリップ制御（clip control）も必要です。整数では、反転しても刻み幅は変わりませんが、グラフィックスカードの演算誤差の大部分はなくなります。</translation>
        </message>
        <message>
            <source>Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.</source>
            <translation>ニア平面で深度1、ファー平面で0を格納する方法です。バッファは0でクリアし、深度の大きいほうが勝ちます。</translation>
        </message>
        <message>
            <source>Float</source>
            <translation>浮動小数点数</translation>
        </message>
        <message>
            <source>A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.</source>
            <translation>一定の桁数の有効数字を保持する数（float）です。そのため、0に近いほど刻みが細かくなります。</translation>
        </message>
        <message>
            <source>cockpit</source>
            <translation>コックピット</translation>
        </message>
        <message>
            <source>ocean</source>
            <translation>海</translation>
        </message>
        <message>
            <source>rock</source>
            <translation>岩</translation>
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
