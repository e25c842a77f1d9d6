<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>projection</name>
        <message>
            <source>From the world to the screen</source>
            <translation>ワールドから画面へ</translation>
        </message>
        <message>
            <source>Follow one corner through a camera, to its pixel and its depth.</source>
            <translation>1つの頂点がカメラを通り、ピクセルと深度になるまでを追います。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度はどこから来るか</translation>
        </message>
        <message>
            <source>A corner with no pixel</source>
            <translation>ピクセルのない頂点</translation>
        </message>
        <message>
            <source>This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).</source>
            <translation>この三角形の[メッシュ](term:mesh)では、上の頂点は (0, 1.5, 0) です。ところが、この頂点は画像の右上近くに映り、[深度](term:depth)は0.625です。どちらもメッシュにはありません。

これらを作ったのはカメラです。カメラには、前方の距離2にある[ニア平面](term:near-plane)と、距離10にある[ファー平面](term:far-plane)の間のものが映ります。この空間が、カメラの[視錐台](term:frustum)です。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>「シーン」タブでドラッグすると、周りから見られます。</translation>
        </message>
        <message>
            <source>The next five pages take one step each. Keep the corner's numbers on the board as they change.</source>
            <translation>次の5ページで、1段階ずつ進みます。頂点の数値を、変わるたびに板書して残してください。</translation>
        </message>
        <message>
            <source>Into the world</source>
            <translation>ワールドへ</translation>
        </message>
        <message>
            <source>Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.</source>
            <translation>この頂点をPとします。メッシュは、図形自身の原点から測る[モデル空間](term:model-space)でPを表しています。

[描画](term:draw)は図形を (1, 0, 1) だけ動かして、ワールドでの位置に置きます。</translation>
        </message>
        <message>
            <source>Point at a line of the working, and the scene shows the axes that it is measured along.</source>
            <translation>計算過程の行にポインターを合わせると、その行の基準となる座標軸がシーンに表示されます。</translation>
        </message>
        <message>
            <source>As the eye has it</source>
            <translation>視点から見ると</translation>
        </message>
        <message>
            <source>[View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

The eye is at (0, 0, 5), and looks towards the origin.</source>
            <translation>[ビュー空間](term:view-space)では、視点から測ります。x は右、y は上、z は後ろ向きです。そのため、前方にあるものはすべて z が負になります。

視点は (0, 0, 5) にあり、原点のほうを向いています。</translation>
        </message>
        <message>
            <source>What is P's z in view space?</source>
            <translation>ビュー空間でのPの z はいくつですか？</translation>
        </message>
        <message>
            <source>Take the eye's z from P's.</source>
            <translation>Pの z から、視点の z を引きます。</translation>
        </message>
        <message>
            <source>1 − 5 is −4, so P is 4 units ahead of the eye.</source>
            <translation>1 − 5 は−4なので、Pは視点の前方の距離4にあります。</translation>
        </message>
        <message>
            <source>Through the lens</source>
            <translation>レンズを通して</translation>
        </message>
        <message>
            <source>The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

The fourth number, [w](term:w), is simply the distance ahead.</source>
            <translation>レンズを通すと、[クリップ空間](term:clip-space)の4つの数値が得られます。このレンズは x と y を2倍にし、z を 1.25 × 距離 − 2.5 に変えます。この値はニア平面で0になります。

4つ目の数値 [w](term:w) は、前方への距離そのものです。</translation>
        </message>
        <message>
            <source>A narrower field of view multiplies x and y by more. The new z equals w at the far plane.</source>
            <translation>視野角が狭いほど、x と y に掛かる倍率は大きくなります。新しい z は、ファー平面で w と等しくなります。</translation>
        </message>
        <message>
            <source>What is P's w?</source>
            <translation>Pの w はいくつですか？</translation>
        </message>
        <message>
            <source>A distance is positive. How far ahead is something whose z is −4?</source>
            <translation>距離は正の値です。z が−4のものは、どれだけ前方にありますか？</translation>
        </message>
        <message>
            <source>P is 4 ahead, so it becomes (2, 3, 2.5, 4).</source>
            <translation>Pは前方の距離4にあるので、(2, 3, 2.5, 4) になります。</translation>
        </message>
        <message>
            <source>The divide</source>
            <translation>割り算</translation>
        </message>
        <message>
            <source>Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.</source>
            <translation>次に、x、y、z を w で割ります。[透視投影](term:perspective)の仕組みはこれだけです。距離が2倍なら、大きさは半分になります。

割った後は、画像の範囲が縦横とも−1～1になり、3つ目の数値が深度になります。</translation>
        </message>
        <message>
            <source>What is P's x after the divide?</source>
            <translation>割り算の後、Pの x はいくつですか？</translation>
        </message>
        <message>
            <source>Divide the first of its four numbers by the last.</source>
            <translation>4つの数値のうち、最初のものを最後のもので割ります。</translation>
        </message>
        <message>
            <source>2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.</source>
            <translation>2 ÷ 4 は0.5です。同様に、深度は 2.5 ÷ 4 で0.625です。</translation>
        </message>
        <message>
            <source>Onto the pixels</source>
            <translation>ピクセルへ</translation>
        </message>
        <message>
            <source>Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.</source>
            <translation>最後に、[ビューポート](term:viewport)が−1～1を画像の16ピクセルに引き伸ばします。つまり、−1は0に、1は16になります。</translation>
        </message>
        <message>
            <source>How many pixels from the left edge does P land?</source>
            <translation>Pは左端から何ピクセルの位置に映りますか？</translation>
        </message>
        <message>
            <source>0 is the middle, at 8, and 0.5 is half way from there to the right edge.</source>
            <translation>0は中央で、8の位置です。0.5は、そこから右端までのちょうど半分です。</translation>
        </message>
        <message>
            <source>(0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.</source>
            <translation>(0.5 + 1) × 8 は12です。行は下向きに数えるので、y の0.75は2になります。</translation>
        </message>
        <message>
            <source>Depth crowds near 1</source>
            <translation>深度は1の近くに密集する</translation>
        </message>
        <message>
            <source>The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.</source>
            <translation>距離2のニア平面は深度0に、距離10のファー平面は深度1になります。今度はそのちょうど中間、前方の距離6に旗が立っています。</translation>
        </message>
        <message>
            <source>The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.</source>
            <translation>2つの平面が離れるほど、偏りはひどくなります。Zファイティングのレッスンは、ここから始まります。</translation>
        </message>
        <message>
            <source>What depth does the flag get? Its clip z is 5.</source>
            <translation>旗の深度はいくつになりますか？　クリップ空間の z は5です。</translation>
        </message>
        <message>
            <source>It is not 0.5. Divide z by w, the distance.</source>
            <translation>0.5ではありません。z を、距離である w で割ります。</translation>
        </message>
        <message>
            <source>5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.</source>
            <translation>5 ÷ 6 は約0.83です。この割り算では、深度の範囲の6分の5が手前半分に使われ、残りは1の近くに密集します。</translation>
        </message>
        <message>
            <source>Two ranges of z</source>
            <translation>2通りの z の範囲</translation>
        </message>
        <message>
            <source>Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.</source>
            <translation>Direct3D、Vulkan、WebGPUは、割り算の後の z が0～1のものを残します。OpenGLは−1～1を残すので、そのレンズはニア平面を−1に対応させます。

OpenGL用のレンズをほかのAPIで使うと、z が0未満のものはすべて切り取られます。ここでは、距離3.33より手前のすべてです。三角形は手前に寄せてあります。Bは、ニア平面を距離3.33に動かして、欠ける様子を示しています。</translation>
        </message>
        <message>
            <source>The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.</source>
            <translation>切れる位置は 2 × ニア × ファー ÷ (ニア + ファー) で、ファーが大きければニアのほぼ2倍です。</translation>
        </message>
        <message>
            <source>lens and range match</source>
            <translation>レンズと範囲が一致</translation>
        </message>
        <message>
            <source>a −1 to 1 lens, cut at 0</source>
            <translation>−1～1のレンズを0で切断</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.</source>
            <translation>三角形の頂点は前方の距離4～8にあり、その深度は0.63～0.94にしか広がっていません。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab. The Working tab has the corners' depths.</source>
            <translation>2つの平面は、「編集」タブにあります。頂点の深度は、「計算過程」タブにあります。</translation>
        </message>
        <message>
            <source>Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.</source>
            <translation>2つの平面を動かして、どこも切り取られずに、頂点の深度が0.2未満から0.95超まで広がるようにしてください。</translation>
        </message>
        <message>
            <source>What is at the near plane gets 0, and what is at the far plane gets 1.</source>
            <translation>ニア平面の位置にあるものは0に、ファー平面の位置にあるものは1になります。</translation>
        </message>
        <message>
            <source>Put near just below 4, and far just above 8.</source>
            <translation>ニア平面を4より少し小さく、ファー平面を8より少し大きくしましょう。</translation>
        </message>
        <message>
            <source>The closer the planes hug the scene, the more of the depths it gets to use.</source>
            <translation>2つの平面でシーンをぴったり挟むほど、深度の範囲を広く使えます。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>Here are all three corners, from mesh to screen.

**Model, world, view, clip; then one divide by w gives both the place and the depth.**</source>
            <translation>3つの頂点すべてについて、メッシュから画面までを示します。

**モデル、ワールド、ビュー、クリップと進み、w で1回割れば、位置と深度の両方が求まります**。</translation>
        </message>
        <message>
            <source>On any page, click the incoming depth on the card to see this working.</source>
            <translation>どのページでも、カードの入力深度をクリックすると、この計算過程を見られます。</translation>
        </message>
        <message>
            <source>Model space</source>
            <translation>モデル空間</translation>
        </message>
        <message>
            <source>A mesh's own coordinates, before a draw scales, turns and moves it into the world.</source>
            <translation>メッシュ自身の座標です。描画で拡大縮小、回転、平行移動してワールドに置く前のものです。</translation>
        </message>
        <message>
            <source>View space</source>
            <translation>ビュー空間</translation>
        </message>
        <message>
            <source>Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.</source>
            <translation>視点から測った座標です。x は右、y は上、z は見ている方向とは逆の後ろ向きです。</translation>
        </message>
        <message>
            <source>Clip space</source>
            <translation>クリップ空間</translation>
        </message>
        <message>
            <source>The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.</source>
            <translation>カメラのレンズが頂点に与える4つの数値 (x, y, z, w) です。w で割る直前のものです。</translation>
        </message>
        <message>
            <source>w</source>
            <translation>w</translation>
        </message>
        <message>
            <source>A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.</source>
            <translation>クリップ空間での頂点の4つ目の数値で、ほかの3つをこれで割ります。透視投影では、視点から前方への距離です。</translation>
        </message>
        <message>
            <source>Viewport</source>
            <translation>ビューポート</translation>
        </message>
        <message>
            <source>The rectangle of pixels over which x and y from −1 to 1 are stretched.</source>
            <translation>−1～1の x と y を引き伸ばして対応させる、ピクセルの長方形領域です。</translation>
        </message>
        <message>
            <source>Near plane</source>
            <translation>ニア平面</translation>
        </message>
        <message>
            <source>The nearest distance that the camera draws. Anything closer is clipped away.</source>
            <translation>カメラが描画する最も近い距離です。これより手前のものはクリッピングされます。</translation>
        </message>
        <message>
            <source>Far plane</source>
            <translation>ファー平面</translation>
        </message>
        <message>
            <source>The farthest distance that the camera draws. Anything beyond it is clipped away.</source>
            <translation>カメラが描画する最も遠い距離です。これより奥のものはクリッピングされます。</translation>
        </message>
        <message>
            <source>Frustum</source>
            <translation>視錐台</translation>
        </message>
        <message>
            <source>The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.</source>
            <translation>透視投影のカメラに映る空間です。先端をニア平面で切り落とし、ファー平面を底面とする四角錐です。</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>旗</translation>
        </message>
    </context>
</TS>
