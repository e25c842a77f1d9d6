<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clipping</name>
        <message>
            <source>Clipping</source>
            <translation>クリッピング</translation>
        </message>
        <message>
            <source>The near and far planes, and how a floor that passes behind you gets drawn.</source>
            <translation>ニア平面とファー平面、そして背後まで続く床がどう描画されるかを学びます。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度はどこから来るか</translation>
        </message>
        <message>
            <source>A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).</source>
            <translation>Aはシーン全体です。Bでは木箱の角が欠けて、中が見えています。地面は手前も奥も途切れ、塔は丸ごと消えています。

どれも[深度テスト](term:depth-test)のせいではありません。これらの部分は、[フラグメント](term:fragment)になる前に、[クリッピング](term:clipping)という段階で切り取られたのです。</translation>
        </message>
        <message>
            <source>Ask who has seen through a wall in a game by standing too close to it.</source>
            <translation>ゲームで壁に近づきすぎて、向こう側が見えた経験があるか尋ねてください。</translation>
        </message>
        <message>
            <source>the whole scene</source>
            <translation>シーン全体</translation>
        </message>
        <message>
            <source>the sliced scene</source>
            <translation>切り取られたシーン</translation>
        </message>
        <message>
            <source>A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.</source>
            <translation>カメラに映るのは、[ニア平面](term:near-plane)と[ファー平面](term:far-plane)の間にあるものだけです。ニア平面は[深度](term:depth)0、ファー平面は深度1として格納されます。ここでは、それぞれ距離3.7と14にあります。

この2つの平面と画像の四辺が、先端を切り落とした四角錐を囲みます。これが[視錐台](term:frustum)です。シーンの図では、灰色の線で示してあります。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>「シーン」タブでドラッグすると、周りから見られます。</translation>
        </message>
        <message>
            <source>Find the crate poking through the near plane, and the tower beyond the far one.</source>
            <translation>ニア平面から突き出た木箱と、ファー平面の向こうにある塔を探してください。</translation>
        </message>
        <message>
            <source>Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

We add a small sign, facing the eye, 2 units away.</source>
            <translation>クリッピングでは、2つの平面の間にある三角形は残し、平面をまたぐものは切り、外にあるものは捨てます。

距離2の位置に、視点のほうを向いた小さな看板を追加します。</translation>
        </message>
        <message>
            <source>The planes are still at 3.7 and 14. What happens to the sign?</source>
            <translation>平面の距離は3.7と14のままです。看板はどうなりますか？</translation>
        </message>
        <message>
            <source>Is 2 between the two planes?</source>
            <translation>2は、2つの平面の間にありますか？</translation>
        </message>
        <message>
            <source>It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.</source>
            <translation>ニア平面より手前なので、クリッピングで除外されます。深度テストならすべて勝てたはずですが、テストを受けることはありません。</translation>
        </message>
        <message>
            <source>Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.</source>
            <translation>今度は平面の距離が0.5と30です。地面は1枚の大きな三角形です。2つの頂点は前方の距離22に、3つ目は視点の後方の距離6にあります。</translation>
        </message>
        <message>
            <source>What does clipping do with this triangle?</source>
            <translation>クリッピングで、この三角形はどうなりますか？</translation>
        </message>
        <message>
            <source>Going from ahead of you to behind you, does it cross either plane?</source>
            <translation>前方から背後へ延びる途中で、どちらかの平面をまたぎますか？</translation>
        </message>
        <message>
            <source>It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.</source>
            <translation>ニア平面に沿って切られます。前方の部分は四角形になり、通常どおり描画されます。</translation>
        </message>
        <message>
            <source>[Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.</source>
            <translation>[透視投影](term:perspective)では、視点からのずれを距離で割って、頂点の画面上の位置を決めます。地面の3つ目の頂点は視点より下にあり、距離は−6です。</translation>
        </message>
        <message>
            <source>At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.</source>
            <translation>距離0では割り算ができません。透視投影のカメラでニア平面を0より大きくする必要があるのは、このためです。</translation>
        </message>
        <message>
            <source>Without clipping, where would that corner land?</source>
            <translation>クリッピングがなければ、その頂点はどこに映りますか？</translation>
        </message>
        <message>
            <source>Above the horizon</source>
            <translation>地平線より上</translation>
        </message>
        <message>
            <source>The ground would be drawn in the sky.</source>
            <translation>地面が空に描画されてしまいます。</translation>
        </message>
        <message>
            <source>Far below the picture</source>
            <translation>画像のはるか下</translation>
        </message>
        <message>
            <source>That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.</source>
            <translation>距離が0に近づくにつれ、地面はそちらへ向かいます。0を過ぎると符号が反転します。</translation>
        </message>
        <message>
            <source>Exactly on the horizon</source>
            <translation>ちょうど地平線の位置</translation>
        </message>
        <message>
            <source>Only something endlessly far away lands there.</source>
            <translation>そこに映るのは、無限に遠いものだけです。</translation>
        </message>
        <message>
            <source>Below the eye is a negative height. What is a negative number divided by −6?</source>
            <translation>視点より下なら高さは負です。負の数を−6で割るとどうなりますか？</translation>
        </message>
        <message>
            <source>Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.</source>
            <translation>負の数で割ると、下が上に変わります。先にニア平面で切っておけば、距離は常に正になります。</translation>
        </message>
        <message>
            <source>Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.</source>
            <translation>切り取られたシーンに戻りました。木箱は距離約3.3から始まり、地面は22で終わります。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**.</source>
            <translation>2つの平面は、「編集」タブの「**シーン設定**」にあります。</translation>
        </message>
        <message>
            <source>Switching the depth test off brings nothing back, which shows that clipping is a separate stage.</source>
            <translation>深度テストをオフにしても何も戻りません。クリッピングが別の段階であることがわかります。</translation>
        </message>
        <message>
            <source>Show the whole crate, the tower and all the ground in view.</source>
            <translation>木箱の全体、塔、視野内の地面のすべてを表示してください。</translation>
        </message>
        <message>
            <source>Everything you want to see must lie between the two planes.</source>
            <translation>見たいものはすべて、2つの平面の間になければなりません。</translation>
        </message>
        <message>
            <source>The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.</source>
            <translation>画像の下端の地面は、木箱より手前です。ニア平面を1に、ファー平面を22より奥にしてみましょう。</translation>
        </message>
        <message>
            <source>Everything in view now lies between the planes.</source>
            <translation>視野内のものが、すべて2つの平面の間に入りました。</translation>
        </message>
        <message>
            <source>It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

**Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**</source>
            <translation>ニア平面をほぼ0にして済ませたくなるかもしれません。しかし[Zファイティング](term:z-fighting)のレッスンで見るように、それでは深度バッファの精度が無駄になります。

**クリッピングが先です。深度テストに届くのは、ニア平面とファー平面の間にあるものだけです**。</translation>
        </message>
        <message>
            <source>That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.</source>
            <translation>これが既定の動作です。多くのグラフィックスAPIでは、代わりに深度を2つの平面の範囲にクランプするよう設定できます。</translation>
        </message>
        <message>
            <source>Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.</source>
            <translation>フラグメントを作る前に、三角形のうちカメラの視野の外にある部分を切り取ることです。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>ボール</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>塔</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>看板</translation>
        </message>
    </context>
</TS>
