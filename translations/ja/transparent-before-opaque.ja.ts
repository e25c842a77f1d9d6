<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation>半透明を不透明より先に描くと</translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation>緑のガラスが奥の赤い壁を隠してしまう理由と、それを直す描画順序を学びます。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>半透明</translation>
        </message>
        <message>
            <source>The missing wall</source>
            <translation>消えた壁</translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the picture marked *Should look like*.</source>
            <translation>赤い壁の手前に、緑のガラス板が立っています。壁は[不透明](term:opaque)で、光をまったく通しません。ガラス越しに壁が見えるはずです。

ところが、重なった部分では壁が消えています。「正しい画像」と比べてみましょう。</translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation>指し示す前に、どこがおかしいかを学生に尋ねてください。画像が整って見えるので、すぐに気づく人はわずかです。</translation>
        </message>
        <message>
            <source>Blending</source>
            <translation>ブレンド</translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation>ガラスを先に描画します。ガラスの[アルファ](term:alpha)は0.5で、光を半分通すという意味です。

そのため、ガラスの各[フラグメント](term:fragment)は[ブレンド](term:blending)されます。自身の緑の半分に、ピクセルがすでに持っている色の半分を足すのです。ここでは、その色は背景の黒です。</translation>
        </message>
        <message>
            <source>The depth of glass</source>
            <translation>ガラスの深度</translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation>ガラスは深度0.2にあり、向こうが透けて見えます。そのことで、深度バッファに残る値は変わるでしょうか？</translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation>1（何も書き込まれない）や0.6（深度がブレンドされる）という予想がよく出ます。深度がブレンドされることはありません。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation>このフラグメントを処理した後、ピクセル (8, 6) の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation>ブレンドは色の計算です。深度の書き込みは別のスイッチで、今はオンです。</translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation>ガラスも不透明な面と同じように、自身の深度0.2を書き込みます。</translation>
        </message>
        <message>
            <source>The wall arrives</source>
            <translation>壁が来る</translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation>緑のガラスが先に描画されました。黒い背景とブレンドされ、深度も書き込みました。

次に、奥にある赤い壁が同じピクセルに届きます。</translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation>(7, 6) で赤はどうなりますか？</translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation>深度テストは2つの数値を比べます。その中にアルファはありますか？</translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation>テストはアルファをまったく考慮しません。比べるのは深度だけで、壁のほうが奥にあります。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>逆の順序</translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation>逆の順序を試しましょう。壁を先に描画するので、今度はガラスが届いたとき、ピクセルは黒ではなく赤です。

ガラスのほうが手前なので、テストに合格します。すると、新しい色 = ガラス × 0.5 + 元の色 × 0.5 となります。</translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation>壁は (1, 0, 0)、ガラスは (0, 1, 0) です。ピクセル (7, 6) の赤成分は最終的にいくつになりますか？</translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation>ガラス自身に赤成分はなく、元の色の半分を残します。</translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation>壁の赤が半分残るので、ピクセルは (0.5, 0.5, 0) になります。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>先ほどの、うまく描けていないシーンです。</translation>
        </message>
        <message>
            <source>Drag a draw in the list to another place, and watch the picture.</source>
            <translation>リスト内の描画を別の位置へドラッグして、画像の変化を見てみましょう。</translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation>ガラスの深度の書き込みをオフにする方法を、誰かに試してもらってください。今度は壁がガラスを覆い、別の形で誤った画像になります。</translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation>ガラス越しに壁が見えるようにしてください。</translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation>ブレンドで混ぜられるのは、すでにピクセルにある色だけです。</translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation>ガラスが届く前に、壁がレンダーバッファに入っている必要があります。</translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation>壁を先に描画すれば、ガラスにブレンドする相手ができます。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**</source>
            <translation>同じ2つの三角形を、2通りの順序で描画しました。違うのは重なった部分だけです。

**[不透明](term:opaque)なものをすべて先に描画しましょう。ガラスは、すでにそこにあるものとしかブレンドできません**。</translation>
        </message>
        <message>
            <source>glass first</source>
            <translation>ガラスが先</translation>
        </message>
        <message>
            <source>wall first</source>
            <translation>壁が先</translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation>アルファ</translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation>赤・緑・青に続く4つ目の数値で、色の不透明度を0（完全に透明）から1（不透明）で表します。</translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation>ピクセルがすでに持っている色を置き換えずに、フラグメントの色と混ぜ合わせることです。</translation>
        </message>
        <message>
            <source>Opaque</source>
            <translation>不透明</translation>
        </message>
        <message>
            <source>Letting no light through. An opaque surface replaces the colour of whatever lies behind it.</source>
            <translation>光をまったく通さないことです。不透明な面は、奥にあるものの色を置き換えます。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>赤</translation>
        </message>
        <message>
            <source>green</source>
            <translation>緑</translation>
        </message>
    </context>
</TS>
