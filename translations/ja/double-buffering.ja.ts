<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>double-buffering</name>
        <message>
            <source>Double buffering</source>
            <translation>ダブルバッファリング</translation>
        </message>
        <message>
            <source>Why a turning cube flickers, and how a second buffer hides the work.</source>
            <translation>回転する立方体がちらつく理由と、2つ目のバッファで描画の途中を隠す方法を学びます。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>フレーム全体</translation>
        </message>
        <message>
            <source>This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

But some edges are missing. **In motion, the picture flickers.**</source>
            <translation>このワイヤーフレームの立方体には12本の辺があります。1秒間に何度も、1°回転しては描き直されます。その1枚1枚の画像を[フレーム](term:frame)と呼びます。

ところが、辺がいくつか欠けています。**動かすと画像がちらつきます**。</translation>
        </message>
        <message>
            <source>Press Play to see it in slow motion.</source>
            <translation>「再生」を押すとスローモーションで見られます。</translation>
        </message>
        <message>
            <source>Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.</source>
            <translation>再生する前に学生に注意を促してください。ちらつきに敏感な人は、代わりに「三角形 »」で進められます。</translation>
        </message>
        <message>
            <source>Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.</source>
            <translation>各フレームでは、バッファを[クリア](term:clear)してから、辺を1本ずつ描画します。画面はその同じバッファを独自のタイミングで読み出し、描画を待ってはくれません。</translation>
        </message>
        <message>
            <source>Answer, then press Play; the picture will blink.</source>
            <translation>答えてから「再生」を押してください。画像が点滅します。</translation>
        </message>
        <message>
            <source>Every finished frame is correct. The fault lies only in when the screen looks.</source>
            <translation>完成したフレームはどれも正しい画像です。問題は、画面が読み出すタイミングだけです。</translation>
        </message>
        <message>
            <source>The screen reads the buffer four edges into the next frame. What do you see?</source>
            <translation>次のフレームで辺を4本描いたところで、画面がバッファを読み出します。何が見えますか？</translation>
        </message>
        <message>
            <source>The old cube, complete</source>
            <translation>前の立方体の全体</translation>
        </message>
        <message>
            <source>There is only one buffer, and the clear has wiped the old cube from it.</source>
            <translation>バッファは1つだけで、前の立方体はクリアで消されています。</translation>
        </message>
        <message>
            <source>Four edges, and nothing else</source>
            <translation>4本の辺だけ</translation>
        </message>
        <message>
            <source>The screen shows whatever the buffer holds at that moment.</source>
            <translation>画面には、その瞬間のバッファの内容がそのまま出ます。</translation>
        </message>
        <message>
            <source>Four new edges and eight old ones</source>
            <translation>新しい辺4本と古い辺8本</translation>
        </message>
        <message>
            <source>That would need the old edges to survive, but each frame begins with a clear.</source>
            <translation>それには古い辺が残っている必要がありますが、どのフレームもクリアで始まります。</translation>
        </message>
        <message>
            <source>What does a frame do before it draws its first edge?</source>
            <translation>フレームは、最初の辺を描画する前に何をしますか？</translation>
        </message>
        <message>
            <source>Each time the screen looks, it catches a different part of the cube. That is the flicker.</source>
            <translation>画面が読み出すたびに、立方体の違う部分が映ります。これがちらつきの正体です。</translation>
        </message>
        <message>
            <source>So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

The back buffer still flickers, but the front one holds steady.</source>
            <translation>そこで、バッファを2つ用意します。画面に出るのは[フロントバッファ](term:front-buffer)だけです。描画はすべて、見えない[バックバッファ](term:back-buffer)に行います。フレームが完成したら、[画面表示](term:present)コマンドで画面に出します。

バックバッファは相変わらずちらつきますが、フロントバッファは安定しています。</translation>
        </message>
        <message>
            <source>Press Play.</source>
            <translation>「再生」を押してください。</translation>
        </message>
        <message>
            <source>Only colour is doubled. The screen never shows the depth buffer, so one is enough.</source>
            <translation>2つ持つのは色だけです。深度バッファは画面に出ないので、1つで足ります。</translation>
        </message>
        <message>
            <source>This program has both buffers and all three commands, but its screen stays black.</source>
            <translation>このプログラムには2つのバッファと3つのコマンドがそろっているのに、画面は黒いままです。</translation>
        </message>
        <message>
            <source>Drag the commands in the Edit tab.</source>
            <translation>「編集」タブでコマンドをドラッグしてください。</translation>
        </message>
        <message>
            <source>Draw, present, clear works too, since the clear then prepares the next frame.</source>
            <translation>描画、画面表示、クリアの順でも直ります。その場合、クリアは次のフレームの準備になります。</translation>
        </message>
        <message>
            <source>Get a whole cube on to the screen in every frame.</source>
            <translation>どのフレームでも、立方体の全体が画面に出るようにしてください。</translation>
        </message>
        <message>
            <source>A present shows whatever the back buffer holds at that moment.</source>
            <translation>画面表示は、その瞬間のバックバッファの内容をそのまま出します。</translation>
        </message>
        <message>
            <source>Nothing should wipe the cube between its draw and the present.</source>
            <translation>描画から画面表示までの間に、立方体を消すものがあってはいけません。</translation>
        </message>
        <message>
            <source>Nothing now wipes the cube between its draw and the present, so the screen gets it whole.</source>
            <translation>描画から画面表示までの間に立方体を消すものがなくなり、立方体が欠けずに画面に出ます。</translation>
        </message>
        <message>
            <source>One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

The block has a red of 1, and the background a red of 0.</source>
            <translation>画面表示の方法の1つは、全ピクセルをバックからフロントへ**コピー**することです。ここでは、最初のフレームがブロックを左に描画しました。2番目のフレームはクリアしてから右に描画し、これから画面表示します。

赤成分は、ブロックが1、背景が0です。</translation>
        </message>
        <message>
            <source>A copy costs one write for each pixel, in every frame.</source>
            <translation>コピーには、毎フレーム、ピクセルごとに1回の書き込みが必要です。</translation>
        </message>
        <message>
            <source>After the copy, how much red is in the back buffer's selected pixel?</source>
            <translation>コピーの後、バックバッファの選択したピクセルの赤成分はいくつですか？</translation>
        </message>
        <message>
            <source>A copy changes the front buffer. Does it change the back one?</source>
            <translation>コピーでフロントバッファは変わります。バックバッファは変わりますか？</translation>
        </message>
        <message>
            <source>The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.</source>
            <translation>バックバッファはそのままなので、2番目のフレームが残っています。どちらのバッファでも、ブロックは右にあります。</translation>
        </message>
        <message>
            <source>The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.</source>
            <translation>もう1つの方法は**交換**（スワップ）です。2つのバッファの役割を入れ替えるだけで、ピクセルは動かしません。先ほどと同じく、最初のフレームが表示中で、2番目ができあがった時点です。</translation>
        </message>
        <message>
            <source>A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.</source>
            <translation>交換のコストは、大きさによらず一定です。実際のAPIでは、画面表示の後のバックバッファの内容が未定義のこともあります。</translation>
        </message>
        <message>
            <source>After the swap, how much red is in the back buffer's selected pixel?</source>
            <translation>交換の後、バックバッファの選択したピクセルの赤成分はいくつですか？</translation>
        </message>
        <message>
            <source>The new back buffer is the one that was on show a moment ago.</source>
            <translation>新しいバックバッファは、直前まで表示されていたバッファです。</translation>
        </message>
        <message>
            <source>It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.</source>
            <translation>入っているのは、ブロックが左にある最初のフレームです。交換の後は、クリアしないかぎり古い画像の上に描くことになります。</translation>
        </message>
        <message>
            <source>This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.</source>
            <translation>このプログラムは、ブロックの軌跡を残すために、一度もクリアしません。4フレームで4つのブロックが残るはずですが、画面には2つしかありません。動かすとブロックがちらつきます。</translation>
        </message>
        <message>
            <source>Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.</source>
            <translation>各バッファに、フレームが1つおきにたまります。変化した部分だけを描き直すプログラムで起こる不具合です。</translation>
        </message>
        <message>
            <source>Make the whole trail show, and keep both buffers.</source>
            <translation>バッファは2つのまま、軌跡の全体が見えるようにしてください。</translation>
        </message>
        <message>
            <source>The missing blocks were drawn. Which buffer are they in?</source>
            <translation>見えないブロックも描画はされています。どちらのバッファにありますか？</translation>
        </message>
        <message>
            <source>Use the kind of present that leaves the back buffer as it is.</source>
            <translation>画面表示を、バックバッファをそのまま残す方式にしてください。</translation>
        </message>
        <message>
            <source>After a copy, the back buffer still holds the whole trail, so each frame adds to it.</source>
            <translation>コピーの後もバックバッファには軌跡全体が残るので、各フレームがそこに描き足していきます。</translation>
        </message>
        <message>
            <source>A program that clears and redraws everything can use either kind of present.

**Draw out of sight, and show a frame only when it is finished.**</source>
            <translation>クリアしてすべてを描き直すプログラムなら、どちらの方式の画面表示でも使えます。

**見えないところで描画し、フレームは完成してから表示しましょう**。</translation>
        </message>
        <message>
            <source>Press Play to see the cube as its user would: one finished frame after another.</source>
            <translation>「再生」を押すと、利用者が見るとおりに、完成したフレームが次々に表示されます。</translation>
        </message>
        <message>
            <source>Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.</source>
            <translation>画面が読み出している途中で画面表示すると、やはり画像が分断されることがあります。これはティアリングと呼ばれ、zstep では再現していません。</translation>
        </message>
        <message>
            <source>Back buffer</source>
            <translation>バックバッファ</translation>
        </message>
        <message>
            <source>The render buffer that a program draws into, out of sight, while the screen shows the front buffer.</source>
            <translation>画面にフロントバッファが出ている間に、プログラムが見えないところで描画するレンダーバッファです。</translation>
        </message>
        <message>
            <source>Front buffer</source>
            <translation>フロントバッファ</translation>
        </message>
        <message>
            <source>The buffer of colours that the screen is showing.</source>
            <translation>画面に表示されている色のバッファです。</translation>
        </message>
        <message>
            <source>Present</source>
            <translation>画面表示</translation>
        </message>
        <message>
            <source>The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.</source>
            <translation>完成したフレームを画面に出すコマンド（present）です。バックバッファをフロントバッファにコピーするか、2つを交換します。</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>block</source>
            <translation>ブロック</translation>
        </message>
    </context>
</TS>
