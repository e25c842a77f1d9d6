<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>stencil</name>
        <message>
            <source>The stencil buffer</source>
            <translation>ステンシルバッファ</translation>
        </message>
        <message>
            <source>Eight spare bits in each pixel cut out a window and draw an outline.</source>
            <translation>各ピクセルの余った8ビットで、窓を切り抜き、輪郭線を描きます。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>フレーム全体</translation>
        </message>
        <message>
            <source>This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?</source>
            <translation>この壁は、穴のない1枚の長方形です。その後に、[深度テスト](term:depth-test)をオフにして、空、太陽、丘を描画します。

Aでは、予想どおりそれらが壁を覆います。Bでは、同じ図形が窓の中に収まっています。何がはみ出しを防いでいるのでしょうか。</translation>
        </message>
        <message>
            <source>Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.</source>
            <translation>ポータルや鏡も同じ技法を使います。空をこの形に切り抜く方法がほかにあるか、尋ねてください。</translation>
        </message>
        <message>
            <source>as you would expect</source>
            <translation>予想どおり</translation>
        </message>
        <message>
            <source>kept inside a window</source>
            <translation>窓の中に収まる</translation>
        </message>
        <message>
            <source>The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.</source>
            <translation>[深度形式](term:depth-format)のD24S8は、各ピクセルの深度に24ビットを割り当てます。残りの8ビットが[ステンシルバッファ](term:stencil-buffer)で、0～255の数値を自由に使えます。

まず0でクリアします。次に、窓の形を見えないように描画します。色は書き込まず、ステンシル値1だけを書き込みます。1の場所はオーバーレイに表示されています。</translation>
        </message>
        <message>
            <source>The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.</source>
            <translation>ステートは、関数が always、参照値が1、合格時が replace です。窓の三角形は、色も深度も変えません。</translation>
        </message>
        <message>
            <source>The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

This [fragment](term:fragment) of sky lands to the right of the window.</source>
            <translation>ステンシルテストは、深度テストの前に、参照値とピクセルのステンシル値を比べます。空の規則は、参照値が1、関数が **equal** です。

空のこの[フラグメント](term:fragment)は、窓の右側に届きました。</translation>
        </message>
        <message>
            <source>The comparison reads reference, function, stored value. The eight functions are those of the depth test.</source>
            <translation>比較は、参照値、関数、格納値の順に読みます。8つの関数は深度テストと同じです。</translation>
        </message>
        <message>
            <source>What happens to the sky at (13, 5)?</source>
            <translation>(13, 5) で空はどうなりますか？</translation>
        </message>
        <message>
            <source>The window's shape did not cover this pixel, so it keeps the value from the clear.</source>
            <translation>窓の形はこのピクセルを覆わなかったので、値はクリアしたときのままです。</translation>
        </message>
        <message>
            <source>1 is not equal to 0, so the stencil test rejects it and the wall stays.</source>
            <translation>1は0と等しくないので、ステンシルテストで不合格になり、壁が残ります。</translation>
        </message>
        <message>
            <source>The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.</source>
            <translation>空は、印の付いたピクセルだけをぴったり埋めました。次は太陽です。規則は同じで、太陽は窓の縁をまたいでいます。</translation>
        </message>
        <message>
            <source>Pick every pixel where the sun will appear.</source>
            <translation>太陽が現れるピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.</source>
            <translation>中心が太陽の輪郭の内側にあり、ステンシル値が1のピクセルです。1の場所は、青い空を見るとわかります。</translation>
        </message>
        <message>
            <source>Only the sun's left half lands on 1s. One mask serves for any number of draws.</source>
            <translation>1の上に来るのは、太陽の左半分だけです。1つのマスクを、いくつの描画にでも使えます。</translation>
        </message>
        <message>
            <source>A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.</source>
            <translation>2つ目の用途は輪郭線です。青い宝石を描画し、そのピクセルに1の印を付けます。次に、ひと回り大きな黄色の複製である光輪を、深度テストをオフにして描画します。今は、光輪が宝石を覆っているだけです。</translation>
        </message>
        <message>
            <source>Select the halo in the Edit tab.</source>
            <translation>「編集」タブで光輪を選んでください。</translation>
        </message>
        <message>
            <source>Equal with reference 0 works as well as not-equal with reference 1.</source>
            <translation>参照値1の not-equal でも、参照値0の equal でも直ります。</translation>
        </message>
        <message>
            <source>Make only the halo's rim show, round the gem.</source>
            <translation>宝石の周りに光輪の縁だけが見えるようにしてください。</translation>
        </message>
        <message>
            <source>The sky was drawn where the mark was. The halo needs the opposite.</source>
            <translation>空は、印のある場所に描画されました。光輪にはその逆が必要です。</translation>
        </message>
        <message>
            <source>Give the halo a stencil function that fails where the value is 1.</source>
            <translation>値が1の場所で不合格になるステンシル関数を、光輪に設定してください。</translation>
        </message>
        <message>
            <source>The halo is rejected wherever the gem left its mark, and what remains is an outline.</source>
            <translation>宝石が印を残した場所では光輪が不合格になり、残った部分が輪郭線になります。</translation>
        </message>
        <message>
            <source>Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

- stencil test fails: **keep** the value
- depth test fails: **keep** it
- both pass: **replace** it with 1</source>
            <translation>今度は、宝石の手前に柱が立っています。描画には3つのステンシル操作があり、宝石では次のとおりです。

- ステンシルテストが不合格：値を**保持**（keep）
- 深度テストが不合格：値を**保持**（keep）
- 両方合格：1に**置き換え**（replace）</translation>
        </message>
        <message>
            <source>Of the three buffers, only the stencil can be changed by a rejected fragment.</source>
            <translation>3つのバッファのうち、不合格のフラグメントが変更できるのはステンシルだけです。</translation>
        </message>
        <message>
            <source>The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?</source>
            <translation>深度0.6の宝石が、深度0.2の柱と重なります。その後、このピクセルのステンシル値はいくつになりますか？</translation>
        </message>
        <message>
            <source>Decide what the depth test does, then find that line. The buffer was cleared to 0.</source>
            <translation>深度テストの結果を考えてから、当てはまる行を探しましょう。バッファは0でクリアされています。</translation>
        </message>
        <message>
            <source>At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.</source>
            <translation>(10, 5) では深度テストが不合格なので、0が保持されます。宝石の残りを描画しても、1になるのは見える部分だけです。</translation>
        </message>
        <message>
            <source>The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.</source>
            <translation>プレイヤーが宝石を見つけられるように、輪郭線は柱越しにも見えてほしいところです。ところが、宝石の隠れた部分を光輪がすべて塗りつぶしています。</translation>
        </message>
        <message>
            <source>Left as it is, this is a useful effect too. Games use it to show a character behind a wall.</source>
            <translation>このままでも役に立つ効果です。ゲームでは、壁の向こうのキャラクターを見せるのに使います。</translation>
        </message>
        <message>
            <source>Leave only the outline on the post. The gem itself must stay behind it.</source>
            <translation>柱の上には輪郭線だけを残してください。宝石そのものは、柱の奥に隠れたままにします。</translation>
        </message>
        <message>
            <source>The halo is doing as it was told. It is the gem's mark that has a piece missing.</source>
            <translation>光輪は指示どおりに働いています。欠けているのは、宝石の付けた印のほうです。</translation>
        </message>
        <message>
            <source>Change the gem's “If depth fails” action.</source>
            <translation>宝石の「深度不合格時」の操作を変えてください。</translation>
        </message>
        <message>
            <source>The gem now marks its whole shape, seen or not, so the halo stays out of all of it.</source>
            <translation>宝石が、見えるかどうかに関係なく形の全体に印を付けるので、光輪はその中にまったく入りません。</translation>
        </message>
        <message>
            <source>The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

**The depth test asks what is nearest; the stencil test asks where you may draw.**</source>
            <translation>窓も輪郭線も、同じ2段階で作りました。ある描画が印を残し、後の描画がそれをテストします。

**深度テストは何が最も手前かを調べ、ステンシルテストはどこに描いてよいかを調べます**。</translation>
        </message>
        <message>
            <source>Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.</source>
            <translation>ステンシルバッファは、深度と一緒に毎フレームクリアします。そうしないと、古い印がマスクとして働き続けます。</translation>
        </message>
        <message>
            <source>Stencil buffer</source>
            <translation>ステンシルバッファ</translation>
        </message>
        <message>
            <source>A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.</source>
            <translation>ピクセルごとに持つ小さな整数で、通常は深度と並べて8ビットで格納されます。ある描画でピクセルに印を付けておくと、後の描画を印のある場所、またはない場所に限定できます。</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>window</source>
            <translation>窓</translation>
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
            <source>sun</source>
            <translation>太陽</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>宝石</translation>
        </message>
        <message>
            <source>halo</source>
            <translation>光輪</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱</translation>
        </message>
    </context>
</TS>
