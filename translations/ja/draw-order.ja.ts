<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>draw-order</name>
        <message>
            <source>The last draw wins</source>
            <translation>最後の描画が勝つ</translation>
        </message>
        <message>
            <source>Why a distant mountain can cover a house, and how far sorting gets you.</source>
            <translation>遠くの山が家を覆ってしまう理由と、ソートでどこまで解決できるかを学びます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>What is wrong?</source>
            <translation>どこがおかしい？</translation>
        </message>
        <message>
            <source>A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

But the picture has two faults.</source>
            <translation>草原に家が建っています。そのずっと奥に山があり、さらに奥に太陽があります。

ところが、この画像には不具合が2つあります。</translation>
        </message>
        <message>
            <source>Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.</source>
            <translation>2つの誤りを学生に探してもらってください。どの図形も位置は正しく、隠れ方だけが誤っています。</translation>
        </message>
        <message>
            <source>Find a place where the wrong thing is in front.</source>
            <translation>手前に見えるものが誤っている場所を、1つ見つけてください。</translation>
        </message>
        <message>
            <source>Look where two shapes overlap. Which of them is nearer?</source>
            <translation>2つの図形が重なるところを見ましょう。手前にあるのはどちらですか？</translation>
        </message>
        <message>
            <source>The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.</source>
            <translation>山が家の一部を覆い、太陽が山の手前に浮かんでいます。こちらで工夫しない限り、コンピューターには何が手前なのかわかりません。</translation>
        </message>
        <message>
            <source>Pixel by pixel</source>
            <translation>1ピクセルずつ</translation>
        </message>
        <message>
            <source>Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.</source>
            <translation>おかしくなる様子を見られるように、同じシーンの[ピクセル](term:pixel)をずっと少なくしました。

各図形は[メッシュ](term:mesh)、つまり三角形のリストです。1回の[描画](term:draw)で、1つのメッシュを1ピクセルずつ塗ります。</translation>
        </message>
        <message>
            <source>Watch the house appear, or take single steps with **Pixel ›**.</source>
            <translation>家が現れる様子を見るか、「**ピクセル ›**」で1ステップずつ進めてみましょう。</translation>
        </message>
        <message>
            <source>Depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <source>[Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.</source>
            <translation>[深度](term:depth)は、どれだけ遠くにあるかを表します。0が最も手前、1が最も奥です。家の深度は0.2、山は0.7です。

次に山を描画します。このプログラムは深度をまったく見ません。ピクセルの中心（点）が図形の輪郭の内側にあれば、図形はそのピクセルを覆います。</translation>
        </message>
        <message>
            <source>Pixels are named (column, row), counting from 0 at the top left.</source>
            <translation>ピクセルは (列, 行) で表し、左上から0始まりで数えます。</translation>
        </message>
        <message>
            <source>Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?</source>
            <translation>どちらも、印の付いたピクセル（列5、行6）を覆います。この描画の後、ピクセルはどちらの色になりますか？</translation>
        </message>
        <message>
            <source>A pixel has room for one colour. Is there anything to stop a new one going in?</source>
            <translation>ピクセルに入る色は1つだけです。新しい色が入るのを止めるものはありますか？</translation>
        </message>
        <message>
            <source>The mountain's. It is farther away, but it came later, and nothing checked.</source>
            <translation>山の色です。山のほうが奥ですが、後から描画され、何の確認も行われませんでした。</translation>
        </message>
        <message>
            <source>Painted over</source>
            <translation>上塗り</translation>
        </message>
        <message>
            <source>The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.</source>
            <translation>山が家を塗りつぶします。新しい色が古い色を置き換え、古い色は二度と戻りません。

履歴には、印の付いたピクセルで起きたことが並びます。まず屋根、次に山です。勝つのはいつも最後の描画です。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history in the History tab.</source>
            <translation>ほかのピクセルもクリックすると、「履歴」タブで履歴を見られます。</translation>
        </message>
        <message>
            <source>Choose the order</source>
            <translation>順序を選ぶ</translation>
        </message>
        <message>
            <source>If the last draw wins, you can choose the winner by choosing the order.

The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.</source>
            <translation>最後の描画が勝つのなら、順序を選べば勝者を選べます。

深度は、草原が0.5、家が0.2、山が0.7、太陽が0.9です。</translation>
        </message>
        <message>
            <source>Put the draws in an order that makes the picture right.</source>
            <translation>画像が正しくなる順に描画を並べてください。</translation>
        </message>
        <message>
            <source>Which shape must cover all the others? That one goes last.</source>
            <translation>ほかのすべてを覆うべき図形はどれですか？　それを最後にします。</translation>
        </message>
        <message>
            <source>Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house.</source>
            <translation>図形が重なるところでは、奥のものを先に描画します。太陽は山より先、山と草原はどちらも家より先です。</translation>
        </message>
        <message>
            <source>Far to near</source>
            <translation>奥から手前へ</translation>
        </message>
        <message>
            <source>Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.</source>
            <translation>奥から手前へ順に塗る方法を、[画家のアルゴリズム](term:painters-algorithm)と呼びます。

これはプログラムに任せられます。各メッシュの中心の深度を求め、その値でメッシュをソートし、最も奥のものから描画します。このシーンではうまくいきます。</translation>
        </message>
        <message>
            <source>The bar at the bottom shows the new order.</source>
            <translation>下のバーが新しい順序です。</translation>
        </message>
        <message>
            <source>Before going on, ask whether one number can always say how far away a whole shape is.</source>
            <translation>先へ進む前に、図形全体の遠さをいつでも1つの数値で表せるかどうか、尋ねてください。</translation>
        </message>
        <message>
            <source>A long road</source>
            <translation>長い道路</translation>
        </message>
        <message>
            <source>A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.</source>
            <translation>新しいシーンです。道路の上に車があります。道路は1枚の細長い三角形で、深度は下端が0.1、先端が1、中心が0.4です。車の深度は0.5です。</translation>
        </message>
        <message>
            <source>The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.</source>
            <translation>中心は頂点の平均で、(0.1 + 0.1 + 1) / 3 です。多くの学生は、本来あるべき結果を答えます。</translation>
        </message>
        <message>
            <source>This picture is right. What happens if we sort by centres, farthest first?</source>
            <translation>この画像は正しく描けています。中心の深度で奥から順にソートすると、どうなりますか？</translation>
        </message>
        <message>
            <source>Nothing changes.</source>
            <translation>何も変わらない。</translation>
        </message>
        <message>
            <source>The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.</source>
            <translation>ソートが見るのは0.4と0.5だけです。車のほうが奥だとみなし、先に描画します。</translation>
        </message>
        <message>
            <source>The road covers the van.</source>
            <translation>道路が車を覆う。</translation>
        </message>
        <message>
            <source>The van's 0.5 is farther than the road's 0.4, so the road is drawn last.</source>
            <translation>車の0.5は道路の0.4より奥なので、道路が最後に描画されます。</translation>
        </message>
        <message>
            <source>The van covers more of the road.</source>
            <translation>車が道路をもっと広く覆う。</translation>
        </message>
        <message>
            <source>Order never changes which pixels a shape covers, only which shape wins them.</source>
            <translation>順序を変えても、図形が覆うピクセルは変わりません。変わるのは、そこでどの図形が勝つかだけです。</translation>
        </message>
        <message>
            <source>Which centre is farther, 0.4 or 0.5? That mesh is drawn first.</source>
            <translation>中心が奥にあるのは、0.4と0.5のどちらですか？　そのメッシュが先に描画されます。</translation>
        </message>
        <message>
            <source>The sort knows just one number for each mesh, so it takes the whole road to be nearer.</source>
            <translation>ソートはメッシュごとに1つの数値しか知らないので、道路全体が手前にあるとみなします。</translation>
        </message>
        <message>
            <source>One depth is not enough</source>
            <translation>深度1つでは足りない</translation>
        </message>
        <message>
            <source>The sort has put the road over the van, though the two never even touch.

The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.</source>
            <translation>2つは接してさえいないのに、ソートの結果、道路が車の上に描かれました。

側面図は、行4に沿った深度を、手前を上にして示します。ここでの道路の深度は0.66で、車の0.5よりずっと奥です。中心の0.4からは、この部分のことは何もわかりません。</translation>
        </message>
        <message>
            <source>Click lower rows and watch the road come nearer in the side view.</source>
            <translation>下のほうの行をクリックし、側面図で道路が手前に近づく様子を見せてください。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>The sort has put the road over the van.</source>
            <translation>ソートのせいで、道路が車を覆っています。</translation>
        </message>
        <message>
            <source>The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.</source>
            <translation>「編集」タブにはコマンドが並んでいて、ドラッグで動かせます。ソートは「**シーン設定**」にあり、そこではメッシュを「物体」と呼びます。[不透明](term:opaque)な物体についての設定は、ガラスがあるときだけ意味を持ちます。</translation>
        </message>
        <message>
            <source>Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.</source>
            <translation>手前から奥へのソートでもこのシーンは直りますが、それは偶然で、先ほどの風景は崩れます。両方の描画で深度テストをオンにしても直ります。</translation>
        </message>
        <message>
            <source>Bring the whole van back.</source>
            <translation>車の全体が見えるように戻してください。</translation>
        </message>
        <message>
            <source>While the sort is on, it decides the order, whatever the list says.</source>
            <translation>ソートがオンの間は、リストの並びに関係なく、ソートが順序を決めます。</translation>
        </message>
        <message>
            <source>Switch the sort off, and see that the road is drawn before the van.</source>
            <translation>ソートをオフにして、道路が車より先に描画されることを確かめてください。</translation>
        </message>
        <message>
            <source>The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.</source>
            <translation>車が戻りました。図形が2つなら順序を選んで済むこともありますが、ゲームには何千もの図形があり、しかも動きます。そこで必要になるのが、次のレッスンで扱う[深度テスト](term:depth-test)です。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

**With nothing to check depth, the last draw wins, however far away it is.**</source>
            <translation>ソートでAはBになりましたが、道路では失敗しました。図形全体に深度が1つでは足りないのです。次のレッスンではピクセルごとに深度を保持するので、ソートは要りません。

**深度を調べる仕組みがなければ、どんなに遠くにあっても最後の描画が勝ちます**。</translation>
        </message>
        <message>
            <source>as written</source>
            <translation>記述順</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>ソート済み</translation>
        </message>
        <message>
            <source>A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.</source>
            <translation>視点からどれだけ離れているかを表す数値です。通常は0が最も手前、1が最も奥です。</translation>
        </message>
        <message>
            <source>Mesh</source>
            <translation>メッシュ</translation>
        </message>
        <message>
            <source>A shape, stored as a list of triangles (or sometimes lines or points).</source>
            <translation>三角形（場合によっては線分や点）のリストとして格納された図形です。</translation>
        </message>
        <message>
            <source>Painter's algorithm</source>
            <translation>画家のアルゴリズム</translation>
        </message>
        <message>
            <source>Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.</source>
            <translation>図形を深度でソートして最も奥のものから描画し、手前のものをその上に塗り重ねる方法です。</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太陽</translation>
        </message>
        <message>
            <source>mountain</source>
            <translation>山</translation>
        </message>
        <message>
            <source>meadow</source>
            <translation>草原</translation>
        </message>
        <message>
            <source>house</source>
            <translation>家</translation>
        </message>
        <message>
            <source>road</source>
            <translation>道路</translation>
        </message>
        <message>
            <source>van</source>
            <translation>車</translation>
        </message>
    </context>
</TS>
