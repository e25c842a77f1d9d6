<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>culling</name>
        <message>
            <source>Back-face culling</source>
            <translation>背面カリング</translation>
        </message>
        <message>
            <source>Skipping triangles that face away is enough for a cube, but not for a torus.</source>
            <translation>裏向きの三角形を省くだけで立方体は正しく描けますが、トーラスは描けません。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>立体</translation>
        </message>
        <message>
            <source>This should be a solid cube, but you seem to be looking into the corner of a room.

The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?</source>
            <translation>中身の詰まった立方体のはずですが、部屋の隅をのぞいているように見えます。

[深度テスト](term:depth-test)がオフで、奥の3つの面が最後に描画されたためです。深度を比べずに、これらを隠せるでしょうか。</translation>
        </message>
        <message>
            <source>Ask what the three far sides have in common. They all face away from the eye.</source>
            <translation>奥の3つの面の共通点を尋ねてください。どれも視点に背を向けています。</translation>
        </message>
        <message>
            <source>A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

Back-face [culling](term:culling) throws away triangles that face away. It is now on.</source>
            <translation>三角形の頂点が画面上で回る向きを、[巡回順](term:winding)といいます。反時計回りなら表向きです。左の三角形がそうで、頂点は上、左下、右下の順です。

背面[カリング](term:culling)は、裏向きの三角形を捨てます。今はオンになっています。</translation>
        </message>
        <message>
            <source>Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.</source>
            <translation>紙の三角形の頂点に番号を振り、裏返して見せてください。どちらの巡回順を表とするかは取り決めの問題で、Direct3Dの既定は時計回りです。</translation>
        </message>
        <message>
            <source>The outlined triangle's corners run top, bottom right, bottom left. What happens to it?</source>
            <translation>輪郭を付けた三角形の頂点は、上、右下、左下の順です。この三角形はどうなりますか？</translation>
        </message>
        <message>
            <source>Trace the three corners with a finger. Does it move like the hands of a clock?</source>
            <translation>3つの頂点を指でたどってみましょう。時計の針と同じ向きに動きますか？</translation>
        </message>
        <message>
            <source>Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).</source>
            <translation>頂点が時計回りなので、裏向きです。[フラグメント](term:fragment)を1つも作らないうちに、丸ごとカリングされます。</translation>
        </message>
        <message>
            <source>A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

This time it stands level with your eye, and just two sides face you.</source>
            <translation>立体は、すべての三角形が外を向くようにモデリングします。立方体には6つの面があり、各面は2つの三角形でできています。

今度は立方体が目の高さにあり、こちらを向いている面は2つだけです。</translation>
        </message>
        <message>
            <source>Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.</source>
            <translation>この後、「三角形 »」で進めてください。カリングされる三角形は1ステップで終わり、何も変えません。</translation>
        </message>
        <message>
            <source>How many of its triangles are culled in all?</source>
            <translation>カリングされる三角形は全部でいくつですか？</translation>
        </message>
        <message>
            <source>Count the sides that you cannot see, including the top and the bottom.</source>
            <translation>上面と底面も含めて、見えない面を数えましょう。</translation>
        </message>
        <message>
            <source>Four sides face away, which makes 8 of the 12 triangles.</source>
            <translation>4つの面が裏向きなので、12個の三角形のうち8個です。</translation>
        </message>
        <message>
            <source>Here is the hollow cube again. The depth test has to stay off.</source>
            <translation>先ほどの、へこんで見える立方体です。深度テストはオフのままにしてください。</translation>
        </message>
        <message>
            <source>Select its [draw](term:draw) in the Edit tab to change its settings.</source>
            <translation>「編集」タブでその[描画](term:draw)を選ぶと、設定を変更できます。</translation>
        </message>
        <message>
            <source>Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.</source>
            <translation>表向きの面をカリングすると、ちょうど誤った3つの面が残ります。部屋の中を外から見たいときには便利な方法です。</translation>
        </message>
        <message>
            <source>Make the cube look solid.</source>
            <translation>立方体が、中身の詰まった立体に見えるようにしてください。</translation>
        </message>
        <message>
            <source>With the test off, the other depth settings do nothing.</source>
            <translation>テストがオフのとき、深度のほかの設定には効果がありません。</translation>
        </message>
        <message>
            <source>The sides that spoil the picture all turn their backs to you.</source>
            <translation>画像を崩している面は、どれもこちらに背を向けています。</translation>
        </message>
        <message>
            <source>A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.</source>
            <translation>立方体にはくぼみも穴もないので、表向きの面どうしは重なりません。残りをカリングすれば、順序は関係なくなります。</translation>
        </message>
        <message>
            <source>Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.</source>
            <translation>次はトーラス（ドーナツ形）です。カリングはオン、テストはオフです。滑らかに見えるのは[グーローシェーディング](term:gouraud-shading)のおかげです。光の当たり方を各頂点で計算し、その間を混ぜ合わせています。</translation>
        </message>
        <message>
            <source>The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.</source>
            <translation>傾きは15°です。30°では手前側が奥側をほとんど隠さないため、誤りがほぼ消えてしまいます。</translation>
        </message>
        <message>
            <source>Something is wrong. Pick a pixel that shows the wrong part of the torus.</source>
            <translation>どこかが変です。トーラスの誤った部分が見えているピクセルを1つ選んでください。</translation>
        </message>
        <message>
            <source>The near side of the ring should pass in front of the far side. Look for a bite taken out of it.</source>
            <translation>輪の手前側は、奥側の前を通るはずです。かじられたように欠けた場所を探しましょう。</translation>
        </message>
        <message>
            <source>The far side of the ring shows through the near side, although every back face was culled.</source>
            <translation>裏向きの面はすべてカリングされたのに、輪の奥側が手前側を突き抜けて見えています。</translation>
        </message>
        <message>
            <source>Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.</source>
            <translation>選択したピクセルを通る視線をたどってみましょう。輪の手前側に入って出て、さらに奥側に入って出ます。通る面は4つです。</translation>
        </message>
        <message>
            <source>The history shows the nearer fragment first, then the farther one on top of it.</source>
            <translation>履歴には、まず手前のフラグメント、次にそれを上書きする奥のフラグメントが出ます。</translation>
        </message>
        <message>
            <source>With culling on, how many fragments reach this pixel?</source>
            <translation>カリングがオンのとき、このピクセルに届くフラグメントはいくつですか？</translation>
        </message>
        <message>
            <source>One</source>
            <translation>1つ</translation>
        </message>
        <message>
            <source>Culling does not keep just the nearest surface. It keeps every one that faces you.</source>
            <translation>カリングは、最も手前の面だけを残すわけではありません。表向きの面はすべて残します。</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>2つ</translation>
        </message>
        <message>
            <source>Four</source>
            <translation>4つ</translation>
        </message>
        <message>
            <source>That is the count with culling off. Some of the four face away.</source>
            <translation>それはカリングがオフのときの数です。4つの中には裏向きの面もあります。</translation>
        </message>
        <message>
            <source>Where you go into a solid, its surface faces you. Where you come out, it faces away.</source>
            <translation>立体に入る位置の面は表向きです。出る位置の面は裏向きです。</translation>
        </message>
        <message>
            <source>The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.</source>
            <translation>入る位置の2つの面は表向きなので、どちらも残ります。カリングではどちらかを選べず、たまたま奥の面が最後に描画されます。</translation>
        </message>
        <message>
            <source>Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.</source>
            <translation>カリングは三角形を1つずつ見ます。その三角形の向きはわかりますが、手前に何があるかはわかりません。</translation>
        </message>
        <message>
            <source>Mend the torus, and keep culling its back faces.</source>
            <translation>背面カリングを続けたまま、トーラスを直してください。</translation>
        </message>
        <message>
            <source>Two fragments that both face you want the same pixel. What could choose between them?</source>
            <translation>表向きの2つのフラグメントが、同じピクセルを争っています。何があればどちらかを選べますか？</translation>
        </message>
        <message>
            <source>Something has to compare their depths.</source>
            <translation>両者の深度を比べる仕組みが必要です。</translation>
        </message>
        <message>
            <source>The depth test keeps the nearer of the two fragments, whichever comes first.</source>
            <translation>深度テストは、どちらが先に来ても、2つのフラグメントのうち手前のほうを残します。</translation>
        </message>
        <message>
            <source>With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

**Culling removes what faces away; the depth test removes what is hidden behind something else.**</source>
            <translation>深度テストがオンでも、カリングは役に立ちます。Aはカリングがオフ、Bはオンです。画像は同じですが、フラグメントはAが約46万個、Bが約23万個です。

**カリングは裏向きのものを除き、深度テストはほかのものの奥に隠れたものを除きます**。</translation>
        </message>
        <message>
            <source>Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.</source>
            <translation>カリング、クリッピング、深度テストは、それぞれ別の段階です。カリングが向くのは閉じた立体です。1枚の薄い面は、裏から見ると消えてしまいます。</translation>
        </message>
        <message>
            <source>culling off</source>
            <translation>カリングオフ</translation>
        </message>
        <message>
            <source>culling on</source>
            <translation>カリングオン</translation>
        </message>
        <message>
            <source>Culling</source>
            <translation>カリング</translation>
        </message>
        <message>
            <source>Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.</source>
            <translation>フラグメントを作る前に、三角形を向きによって捨てることです。通常は、視点に背を向けた三角形をカリングします。</translation>
        </message>
        <message>
            <source>Winding</source>
            <translation>巡回順</translation>
        </message>
        <message>
            <source>Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.</source>
            <translation>三角形の頂点を順にたどったとき、画面上で時計回りになるか反時計回りになるかです。zstep では反時計回りが表です。</translation>
        </message>
        <message>
            <source>Gouraud shading</source>
            <translation>グーローシェーディング</translation>
        </message>
        <message>
            <source>Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.</source>
            <translation>三角形の各頂点で光の当たり方を計算し、その色を三角形の内部で混ぜ合わせて、平らな三角形を曲面のように見せる方法です。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>トーラス</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>left</source>
            <translation>左の三角形</translation>
        </message>
        <message>
            <source>right</source>
            <translation>右の三角形</translation>
        </message>
    </context>
</TS>
