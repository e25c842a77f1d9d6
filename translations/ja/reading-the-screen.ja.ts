<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>reading-the-screen</name>
        <message>
            <source>Reading the screen</source>
            <translation>画面の見方</translation>
        </message>
        <message>
            <source>A pixel, a colour as three numbers, and how to watch a picture being drawn.</source>
            <translation>ピクセル、3つの数値で表す色、そして画像が描かれる様子の見方を学びます。</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>深度テスト</translation>
        </message>
        <message>
            <source>Pixels</source>
            <translation>ピクセル</translation>
        </message>
        <message>
            <source>A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).</source>
            <translation>画像は、[ピクセル](term:pixel)と呼ばれる小さな正方形が並んだ格子です。この画像には、12の列と9つの行があります。

ピクセルは (列, 行) で表し、左上から0始まりで数えます。この格子が[レンダーバッファ](term:render-buffer)で、画像1枚全体が[フレーム](term:frame)です。</translation>
        </message>
        <message>
            <source>A blue word explains itself, and so do most labels in this window. Click one.</source>
            <translation>青い語句には説明が付いています。このウィンドウのほとんどのラベルも同様です。1つクリックしてみましょう。</translation>
        </message>
        <message>
            <source>This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.</source>
            <translation>このレッスンは3分で終わります。ピクセルと色を知っているクラスでは、すぐ次のレッスンへ進んでください。</translation>
        </message>
        <message>
            <source>What does pixel (2, 7) show?</source>
            <translation>ピクセル (2, 7) には何が映っていますか？</translation>
        </message>
        <message>
            <source>The sky</source>
            <translation>空</translation>
        </message>
        <message>
            <source>That is (7, 2). The column comes first.</source>
            <translation>それは (7, 2) です。列を先に書きます。</translation>
        </message>
        <message>
            <source>The sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>The sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>The sail begins in column 4.</source>
            <translation>帆は列4から始まります。</translation>
        </message>
        <message>
            <source>Go along the top to 2, and then down to 7.</source>
            <translation>上端に沿って2まで進み、そこから下へ7まで進みます。</translation>
        </message>
        <message>
            <source>Column 2, row 7 is in the sea. Rows count downwards.</source>
            <translation>列2、行7は海の中です。行は下向きに数えます。</translation>
        </message>
        <message>
            <source>Colours</source>
            <translation>色</translation>
        </message>
        <message>
            <source>Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.</source>
            <translation>各ピクセルは[色](term:colour)を1つ保持します。色は、赤、緑、青の光をどれだけ出すかを表す、0～1の3つの数値で書きます。

つまり、(0, 0, 0) は黒、(1, 0, 0) は赤です。海は (0, 0.3, 0.8) で、ほとんどが青です。</translation>
        </message>
        <message>
            <source>Red and green light together look yellow. Which colour is the sail?</source>
            <translation>赤と緑の光を合わせると、黄色に見えます。帆の色はどれですか？</translation>
        </message>
        <message>
            <source>(1, 0, 1)</source>
            <translation>(1, 0, 1)</translation>
        </message>
        <message>
            <source>That is red and blue, which look purple.</source>
            <translation>それは赤と青で、紫に見えます。</translation>
        </message>
        <message>
            <source>(1, 1, 1)</source>
            <translation>(1, 1, 1)</translation>
        </message>
        <message>
            <source>All three together look white.</source>
            <translation>3つすべてを合わせると、白に見えます。</translation>
        </message>
        <message>
            <source>(1, 1, 0)</source>
            <translation>(1, 1, 0)</translation>
        </message>
        <message>
            <source>The order is red, green, blue.</source>
            <translation>順序は、赤、緑、青です。</translation>
        </message>
        <message>
            <source>All the red, all the green, and no blue.</source>
            <translation>赤と緑が最大で、青はありません。</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>ステップ</translation>
        </message>
        <message>
            <source>A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

Here nothing has been done yet, and you can take it step by step.</source>
            <translation>プログラムは、コマンドでフレームを作ります。[クリア](term:clear)は、すべてのピクセルを1つの色で埋めます。[描画](term:draw)は、1つの図形を三角形ごとに、1ピクセルずつ塗ります。

ここではまだ何も実行されておらず、1ステップずつ進められます。</translation>
        </message>
        <message>
            <source>Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.</source>
            <translation>「**ピクセル ›**」を何回か押してみましょう。「**‹ ピクセル**」で戻れます。「**三角形 »**」は三角形を1つ描き終え、「**再生**」は続けて実行します。</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>カード</translation>
        </message>
        <message>
            <source>The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.</source>
            <translation>[カード](term:test-card)は、直近のステップで何が行われたかを示します。帆の最初の三角形（0番）がオレンジ色の輪の中のピクセルを覆い、三角形の色がそこに書き込まれました。

この先では、新しい色はまずテストに合格しなければなりません。ここでは、そのテストはオフです。このようなスイッチを[ステート](term:state)と呼び、カードの隅に表示されます。</translation>
        </message>
        <message>
            <source>The timeline</source>
            <translation>タイムライン</translation>
        </message>
        <message>
            <source>The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.</source>
            <translation>[タイムライン](term:timeline)には、フレームのコマンドが順に並びます。クリア、ステートを変える「*設定*」、そして2つの描画です。

描画の下には、そのピクセルごとに短い線があります。線は、ピクセルが合格なら上向きに、テストで不合格なら下向きに伸びます。テストがオフなら、すべて合格です。</translation>
        </message>
        <message>
            <source>The timeline runs along the bottom. Click or drag on it to go to any step.</source>
            <translation>タイムラインは下端にあります。クリックやドラッグで、どのステップにも移動できます。</translation>
        </message>
        <message>
            <source>A slide has no timeline. F2 shows the whole window.</source>
            <translation>スライドにはタイムラインがありません。F2 でウィンドウ全体を表示できます。</translation>
        </message>
        <message>
            <source>History</source>
            <translation>履歴</translation>
        </message>
        <message>
            <source>A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.</source>
            <translation>ピクセルの[履歴](term:history)には、そのピクセルに起きたことがすべて並びます。印の付いたピクセルは、クリアされた後、海に塗られ、次に帆に塗られました。

各色の横の数値は[深度](term:depth)で、ものがどれだけ遠くにあるかを表します。図形はそれぞれ深度を持ってきます。これが[入力深度](term:incoming)です。[深度テスト](term:depth-test)がオフだとピクセルはそれを保持しないので、ピクセル自身の深度は1のままです。</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history.</source>
            <translation>ほかのピクセルをクリックして、その履歴を見てみましょう。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>あなたの番です</translation>
        </message>
        <message>
            <source>You can change a scene, and it is drawn again at once.</source>
            <translation>シーンは変更でき、変更するとすぐに描画し直されます。</translation>
        </message>
        <message>
            <source>In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.</source>
            <translation>「編集」タブで「帆を描画」を選びます。色の3つの数値を入力し、Enter を押してください。</translation>
        </message>
        <message>
            <source>Make the sail white.</source>
            <translation>帆を白にしてください。</translation>
        </message>
        <message>
            <source>White is all of the red, the green and the blue.</source>
            <translation>白は、赤、緑、青がすべて最大の色です。</translation>
        </message>
        <message>
            <source>White is (1, 1, 1).</source>
            <translation>白は (1, 1, 1) です。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>まとめ</translation>
        </message>
        <message>
            <source>**A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**</source>
            <translation>**画像は1ピクセルずつ描画されます。どのピクセルでも、その色になったいきさつを調べられます**。</translation>
        </message>
        <message>
            <source>Pixel</source>
            <translation>ピクセル</translation>
        </message>
        <message>
            <source>One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.</source>
            <translation>画像を構成する小さな正方形の1つです。ピクセル (x, y) は列 x、行 y にあり、左上から0始まりで数えます。</translation>
        </message>
        <message>
            <source>Render buffer</source>
            <translation>レンダーバッファ</translation>
        </message>
        <message>
            <source>The memory that holds the picture being drawn, with one colour for each pixel.</source>
            <translation>描画中の画像を保持するメモリです。ピクセルごとに色を1つ持ちます。</translation>
        </message>
        <message>
            <source>Frame</source>
            <translation>フレーム</translation>
        </message>
        <message>
            <source>One complete picture of an animation, and the commands that make it.</source>
            <translation>アニメーションの完成した1枚の画像と、それを作るコマンドのことです。</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>色</translation>
        </message>
        <message>
            <source>Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.</source>
            <translation>ピクセルの赤、緑、青の光を表す、0～1の3つの数値です。(0, 0, 0) は黒、(1, 1, 1) は白です。</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>クリア</translation>
        </message>
        <message>
            <source>A command that fills a whole buffer with one value, ready for a new picture.</source>
            <translation>新しい画像に備えて、バッファ全体を1つの値で埋めるコマンドです。</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>描画</translation>
        </message>
        <message>
            <source>A command that paints one shape into the render buffer.</source>
            <translation>1つの図形をレンダーバッファに描くコマンドです。</translation>
        </message>
        <message>
            <source>Test card</source>
            <translation>テストカード</translation>
        </message>
        <message>
            <source>The view that tells what the latest step did, and why.</source>
            <translation>直近のステップで何が行われたかと、その理由を示すビューです。</translation>
        </message>
        <message>
            <source>State</source>
            <translation>ステート</translation>
        </message>
        <message>
            <source>The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.</source>
            <translation>深度テストがオンかどうかなど、描画の仕方を決めるスイッチです。設定コマンドで変更すると、それ以降の描画に適用されます。</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>タイムライン</translation>
        </message>
        <message>
            <source>The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.</source>
            <translation>フレームのコマンドを順に並べたものです。描画の下には、合格したピクセルごとに上向きの、不合格のピクセルごとに下向きの短い線が付きます。大きな画像では、1本の線が多くのピクセルを表します。</translation>
        </message>
        <message>
            <source>All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.</source>
            <translation>1つのフレームで1つのピクセルに起きたことを、すべて順に並べたものです。各行に、ピクセルの処理前の値、入力値、処理後の値があります。</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
    </context>
</TS>
