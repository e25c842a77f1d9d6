<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation>このコマンドには --%1 が必要です。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation>--%1 には「%3」ではなく、%2 以上の整数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation>--%1 %2 は範囲を超えています。ここでの最大値は %3 です。</translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation>--%1 には「%3」ではなく、「%2」で区切った2つの整数を指定してください。</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>ページ番号（1から数えます）。</translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation>アニメーションのフレーム番号（0から数えます）。</translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation>このフラグメントをテストする直前で止めます。</translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation>レンダーバッファの出力ファイル。</translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation>深度バッファの出力ファイル。</translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation>正しい画像の出力ファイル。</translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation>このピクセルだけを対象にします。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSONで出力します。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>出力ファイル。</translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation>ウィンドウのサイズ。既定値は 1366x768 です。</translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation>ウィンドウの配色。</translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation>解答と再生を終えた状態のページを表示します。</translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation>言語（en、ja など）。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>ウィンドウを開きます。</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>内蔵レッスンを一覧表示します。</translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation>レッスンの形式と主張（claim）を検証します。</translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation>バッファを画像ファイルに書き出します。</translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation>フラグメントごとに1行ずつ出力します。</translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation>プリミティブ、フラグメント、誤ったピクセルを数えます。</translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation>ウィンドウの画像を保存します。</translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation>レッスン本文の Qt Linguist ファイルを作成または更新します。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation>レッスン形式の JSON Schema を出力します。</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>コマンドのオプションを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation>LESSON には、レッスンファイル、内蔵レッスンの id、または OBJ・glTF・GLB のモデルを指定します。</translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation>コマンドの書式：%1</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>言語「%1」はありません。次のいずれかを指定してください：%2。</translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation>コマンドとオプションは「zstep --help」で確認できます。</translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation>トレースを書き出せませんでした。</translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation>このコマンドには --color、--depth、--truth のいずれかが必要です。</translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation>ピクセルがキャンバス（%1×%2）の外にあります。</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1: 問題なし</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation>--size には 1～%1 の幅と高さを指定してください。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme には light か dark を指定してください。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “zstep screenshot” works without one.</source>
        <translation>ウィンドウを開くディスプレイがありません。「zstep screenshot」はディスプレイなしで使えます。</translation>
    </message>
    <message>
        <source>How far a channel may be off, in 255ths; by default 2.</source>
        <translation>色成分の許容差（1/255単位）。既定値は 2 です。</translation>
    </message>
    <message>
        <source>How far a depth may be off; by default the larger of 1e-5 and one step.</source>
        <translation>深度の許容差。既定値は 1e-5 と1刻みのうち大きいほうです。</translation>
    </message>
    <message>
        <source>Compare your own rasterizer&apos;s output with the right one.</source>
        <translation>自作ラスタライザの出力を正しい出力と比較します。</translation>
    </message>
    <message>
        <source>--depth-tolerance takes a number from 0, such as 0.001.</source>
        <translation>--depth-tolerance には、0.001 など0以上の数値を指定してください。</translation>
    </message>
    <message>
        <source>This command needs --color or --depth.</source>
        <translation>このコマンドには --color または --depth が必要です。</translation>
    </message>
    <message>
        <source>Show the presenter&apos;s slide.</source>
        <translation>プレゼンテーションのスライドを表示します。</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet, with its key beside it.</source>
        <translation>PDFをワークシートにし、解答も同じ場所に保存します。</translation>
    </message>
    <message>
        <source>The number of the first worksheet; by default 1.</source>
        <translation>最初のワークシートの番号。既定値は 1 です。</translation>
    </message>
    <message>
        <source>How many different worksheets to make.</source>
        <translation>作成するワークシートの種類の数。</translation>
    </message>
    <message>
        <source>The view for a PNG or SVG file; by default render.</source>
        <translation>PNG・SVGファイルに出力するビュー。既定値は render です。</translation>
    </message>
    <message>
        <source>Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt.</source>
        <translation>配布資料を書き出します（.html、.pdf、.yaml、.png、.svg、.csv、.txt）。</translation>
    </message>
    <message>
        <source>The name after --out must end in one of: %1.</source>
        <translation>--out に指定する名前は、次のいずれかで終わる必要があります：%1。</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 は、この種類のエクスポートには効果がありません。</translation>
    </message>
    <message>
        <source>--view takes one of: %1.</source>
        <translation>--view には次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>This scene has no front buffer, since it never presents.</source>
        <translation>このシーンは画面表示を行わないため、フロントバッファがありません。</translation>
    </message>
    <message>
        <source>A whole course is exported only as .html.</source>
        <translation>コース全体は .html にのみエクスポートできます。</translation>
    </message>
    <message>
        <source>The file for the scene with every fault mended.</source>
        <translation>すべての不具合を修正したシーンの出力ファイル。</translation>
    </message>
    <message>
        <source>Say what is wrong with a frame, and what mends it.</source>
        <translation>フレームの不具合と、その修正方法を示します。</translation>
    </message>
    <message>
        <source>One page for each worksheet, without the lesson&apos;s own questions.</source>
        <translation>レッスン自体の問題を省き、各ワークシートを1ページにします。</translation>
    </message>
    <message>
        <source>This page compares no two scenes.</source>
        <translation>このページには、2つのシーンの比較がありません。</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation>%1ビットの深度バッファを持つAPIはないため、次に大きいものを使います。</translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation>リバースZ：投影行列の near と far を入れ替えます。</translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation>自動でソートするAPIはありません。以下の描画は、このフレームでソートした結果の順に並んでいます。</translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation>浮動水平線を備えたAPIはないため、CPUで処理する必要があります。</translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation>画面上での線形補間はレンダーステートではありません。使える場合は、シェーダーで指定します。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation>クリアは、テストをせずに全ピクセルを同じ値にします。</translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation>色はすべて %1 になりました。</translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation>色の書き込みがオフなので、OpenGLと同じく色はクリアされません。</translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation>色は元のままです。</translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation>深度はすべて %1 になりました。</translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation>深度の書き込みがオフなので、OpenGLと同じく深度はクリアされません。</translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation>深度は元のままです。</translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation>ステンシル値はすべて %1 になりました。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>ソート</translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation>三角形を、中心の位置で奥から手前の順にソートします。</translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation>三角形を、中心の位置で手前から奥の順にソートします。</translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation>物体を、中心の位置で奥から手前の順にソートします。</translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation>物体を、中心の位置で手前から奥の順にソートします。</translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation>不透明なものを半透明なものより先に描画します。</translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation>要素数は %1 です。比較はマージソートで%2回、バブルソートなら%3回です。</translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation>フラグメントなし</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>カリングで除外</translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation>頂点が画像上で時計回りに並ぶので、裏向きです。ピクセルをテストする前に除外されます。</translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation>頂点が画像上で反時計回りに並ぶので、表向きです。今は表向きの面をカリングする設定です。</translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation>クリッピングで除外</translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation>全体が視野の外（ニア平面より手前、ファー平面より奥、または横に大きく外れた位置）にあります。</translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation>覆うピクセルなし</translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation>キャンバス上のどのピクセルの中心も覆わないので、テストするものがありません。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation>このフラグメントのアルファは %1 です。</translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation>ステンシルテストでは、%1 %2 %3 かどうかを調べます。</translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation>まだ実行されていません。問題に答えると結果がわかります。</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>このステップ</translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation>フレーム %1 の開始</translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation>フレームの開始</translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation>バッファとステートは、前のフレームが終わったときのままです。</translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation>フレーム %1 の完了</translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation>フレームの完了</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>ステート変更</translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation>ここではピクセルは変化しません。新しいステートは、以降のすべての描画に適用されます。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>画面表示</translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation>バックバッファがフロントバッファにコピーされ、フレーム全体が一度に画面に表示されます。</translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation>2つのバッファが入れ替わります。画面にはフレーム全体が表示され、バックバッファには1つ前の画像が入ります。</translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation>このメッシュは空です</translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation>%1 での直近のテスト</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>ピクセル %1</translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation>まだテストなし</translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation>このフレームのフラグメントは、まだこのピクセルに届いていません。色は %1、深度は %2 です。</translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation>ここではピクセルの中心が整数座標にあるため、図形を上と左に半ピクセルずつずらしてください。</translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation>このAPIには書き込みマスクに従うクリアがないため、マスクされるバッファは対象から外しています。</translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation>ここでは定数バイアスが深度の単位なので、浮動小数点数の刻みに追従できません。この値は1のすぐ下での刻みです。</translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation>はい：合格</translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation>いいえ：不合格</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation>%1 のアルファテスト</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation>アルファがしきい値未満なので、フラグメントは深度テストの前に破棄されます。</translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation>%1 のステンシルテスト</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照値</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>格納値</translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation>ここのステンシル値では%1は通れないので、深度はテストされません。</translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation>%1 の水平線テスト</translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation>まだ水平線なし</translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation>この列に届いた断面はまだないので、線を隠すものはありません。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>∉</translation>
    </message>
    <message>
        <source>horizons</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation>2本の水平線の間にあるので、手前の断面に隠されます。</translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation>この列で描画済みのどの点よりも上にあるので表示され、上側の水平線が上がります。</translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation>この列で描画済みのどの点よりも下にあるので表示され、下側の水平線が下がります。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation>常に合格</translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation>常に不合格</translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation>%1 の深度テスト</translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation>テストはオフ</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation>%1が手前かどうかは調べません。そこに何があっても上から描画されます。</translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation>%1が書き込み、アルファ %2</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>%1が書き込み</translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation>クリア時の値</translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation>フレーム %2 で%1が書き込み</translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation>このフレーム以前の値</translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation>比較関数が「%1」なので、2つの深度 %2 と %3 は結果に影響しません。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation>2つの深度は等しく、「%1」では同値は合格です。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation>2つの深度は等しく、「%1」では同値は不合格です。</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 は %2 より小さい値です。</translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation>%1 は %2 より大きい値です。</translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation>つまり%1のほうが手前ですが、「%2」では不合格です。</translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation>つまり%1のほうが奥ですが、「%2」では合格です。</translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation>つまり%1のこの部分は、先に描画された部分より手前にあります。</translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation>つまり%1のこの部分は、先に描画された部分より奥にあります。</translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation>つまり%1は、%2が書き込んだものより手前にあります。</translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation>つまり%1は、%2が書き込んだものより奥にあります。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation>ブレンド：%1</translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation>色 %1 と深度 %2 を書き込みました。</translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation>色 %1 を書き込みました。深度は %2 のままです。</translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation>深度 %1 を書き込みました。色は %2 のままです。</translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation>何も書き込まれません。色は %1、深度は %2 のままです。</translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation>ステンシル値は %1 から %2 に変わります。</translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation>入力深度には深度バイアスが含まれています。</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>内外判定</translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation>アルファテスト</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation>ステンシルテスト</translation>
    </message>
    <message>
        <source>depth test</source>
        <translation>深度テスト</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation>アルファテストはありません。フラグメントシェーダーに次のように書きます：%1</translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation>画面表示はウィンドウシステムが行い、コピーか交換かはわかりません。</translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation>最終的な色は、クリア色の %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation>最終的な色は、%3の上に%2をブレンドした %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation>最終的な色は、背景の上に%2をブレンドした %1 です。</translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>%2は半透明ですが、先に描画されて深度を書き込んだため、その奥の%1が深度テストで不合格になります。</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>test off</source>
        <translation>テストオフ</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>同値</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>手前</translation>
    </message>
    <message>
        <source>farther</source>
        <translation>奥</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation>ステンシル %1</translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation>テスト%1回、書き込み%2回</translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation>バッファをクリア</translation>
    </message>
    <message>
        <source>set the state</source>
        <translation>ステートを設定</translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation>描画をソート</translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation>各三角形について:</translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation>クリッピングし、残らなければ: スキップ</translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation>カリングする向きなら: スキップ</translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation>覆われる各 (x, y) について:</translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation>アルファ &lt; %1 なら: スキップ</translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation>top[x] ≤ y ≤ bottom[x] なら: スキップ</translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation>z = (x, y) での深度</translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation>%1 でなければ: スキップ</translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation>colour[x, y] = その色</translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation>colour[x, y] にブレンド</translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation>断面を描いた後: 水平線を更新</translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation>バックバッファを表示</translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation>深度テストにはスイッチがありません。「always」にして書き込みをオフにすると同じ結果になります。</translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation>ここでは定数バイアスは整数でなければなりません。</translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation>画面表示の呼び出しはありません。フレームのコードが終わると、ブラウザーがキャンバスを表示します。</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>テストオン</translation>
    </message>
    <message>
        <source>write on</source>
        <translation>書き込みオン</translation>
    </message>
    <message>
        <source>write off</source>
        <translation>書き込みオフ</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>ソート</translation>
    </message>
    <message>
        <source>present</source>
        <translation>画面表示</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>%1を描画</translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation>ソート済み三角形を描画</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1、三角形 %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、線分 %2</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1、点 %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>深度テストで不合格</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>ステンシルテストで不合格</translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation>アルファテストで不合格</translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation>水平線で隠れる</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>テスト結果</translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation>深度複雑度</translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation>オーバードロー</translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation>書き込んだ三角形</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>誤ったピクセル</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>ステンシル</translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>側面図</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation>正しい画像</translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation>%2 で%1はどうなりますか？</translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation>次の値を予想してください：%1</translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation>これらのピクセルの深度はいくつになりますか？</translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation>正しい画像になる順に描画を並べてください。</translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation>色の書き込みが最も少なくなる順に描画を並べてください。</translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation>正しくなるまでシーンを変更してください。</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>正しいのはどれですか？</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>合格する</translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation>深度テストで不合格になる</translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation>ステンシルテストで不合格になる</translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation>アルファテストで不合格になる</translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation>水平線に隠される</translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation>全体が描画される</translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation>一部がクリッピングされる</translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation>全体がクリッピングされる</translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation>カリングされる</translation>
    </message>
    <message>
        <source>The clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>The stencil value here lets %1 through, and the depth test is off.</source>
        <translation>ここのステンシル値は%1を通します。深度テストはオフです。</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front, and colour writes are off.</source>
        <translation>%1が手前かどうかは調べません。色の書き込みもオフです。</translation>
    </message>
    <message>
        <source>In whole steps of 1/%1: incoming %2, stored %3.</source>
        <translation>1/%1 刻みの整数で表すと、入力値は %2、格納値は %3 です。</translation>
    </message>
    <message>
        <source>%1 That matches the true picture.</source>
        <translation>%1正しい画像と一致します。</translation>
    </message>
    <message>
        <source>update stencil[x, y]</source>
        <translation>stencil[x, y] を更新</translation>
    </message>
    <message>
        <source>before</source>
        <translation>処理前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>処理後</translation>
    </message>
    <message>
        <source>why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.</source>
        <translation>行の上下が逆です。行 0 は最上行ですが、PFM ファイルは最下行から始まります。</translation>
    </message>
    <message>
        <source>There is no depth test, so the last fragment always wins.</source>
        <translation>深度テストがないため、常に最後のフラグメントが残ります。</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round. The incoming depth goes on the left.</source>
        <translation>比較の向きが逆です。入力深度を左辺に置いてください。</translation>
    </message>
    <message>
        <source>Ties go the other way. Check whether the comparison should include “equal”.</source>
        <translation>同値の扱いが逆です。比較に「等しい」を含めるべきか確認してください。</translation>
    </message>
    <message>
        <source>A fragment that passes does not write its depth.</source>
        <translation>合格したフラグメントが深度を書き込んでいません。</translation>
    </message>
    <message>
        <source>The depth buffer is cleared to the wrong value.</source>
        <translation>深度バッファのクリア値が誤っています。</translation>
    </message>
    <message>
        <source>Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).</source>
        <translation>ピクセルの角で判定しています。ピクセル (x, y) の中心は (x + 0.5, y + 0.5) です。</translation>
    </message>
    <message>
        <source>Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.</source>
        <translation>距離を画面上で線形に補間しています。線形に変化するのはその逆数だけです。</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>最初のピクセルは %1 です。</translation>
    </message>
    <message>
        <source>Its colour is %1, and should be %2.</source>
        <translation>色は %1 ですが、正しくは %2 です。</translation>
    </message>
    <message>
        <source>Its depth is %1, and should be %2.</source>
        <translation>深度は %1 ですが、正しくは %2 です。</translation>
    </message>
    <message>
        <source>What should happen there:</source>
        <translation>そこで起こるはずのこと：</translation>
    </message>
    <message>
        <source>%1: incoming %2, stored %3, %4</source>
        <translation>%1：入力値 %2、格納値 %3、%4</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>異なるピクセル：%1</translation>
    </message>
    <message>
        <source>None of the usual mistakes gives this output.</source>
        <translation>この出力は、よくある誤りのどれとも一致しません。</translation>
    </message>
    <message>
        <source>Each of these mistakes gives just this output:</source>
        <translation>次のどの誤りでも、ちょうどこの出力になります：</translation>
    </message>
    <message>
        <source>Only a software renderer stores distances as they are. Here they become depths from 0 to 1, and so does the clear value.</source>
        <translation>距離をそのまま格納するのはソフトウェアレンダラーだけです。ここでは距離もクリア値も、0～1の深度に変換します。</translation>
    </message>
    <message>
        <source>Once, at the start</source>
        <translation>最初に1回</translation>
    </message>
    <message>
        <source>For each frame, counted from 0</source>
        <translation>フレームごと（0から数える）</translation>
    </message>
    <message>
        <source>No API sorts for you. Your %1() lists the triangles of these draws by the distance of their centres.</source>
        <translation>APIはソートしてくれません。自作の %1() で、これらの描画の三角形を中心の距離順に並べます。</translation>
    </message>
    <message>
        <source>zstep&apos;s buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that.</source>
        <translation>zstepのバッファの初期値は、黒、深度1、ステンシル0です。実際のバッファは、この値でクリアする必要があります。</translation>
    </message>
    <message>
        <source>A browser never swaps two buffers, so this copies instead.</source>
        <translation>ブラウザーは2つのバッファを交換しないので、代わりにコピーします。</translation>
    </message>
    <message>
        <source>A window may lose its buffers&apos; contents between frames, so draw into buffers of your own.</source>
        <translation>ウィンドウのバッファの内容はフレーム間で失われることがあるので、自前のバッファに描画します。</translation>
    </message>
    <message>
        <source>A window may not have this depth format, so draw into buffers of your own.</source>
        <translation>ウィンドウではこの深度形式を使えないことがあるので、自前のバッファに描画します。</translation>
    </message>
    <message>
        <source>This API may give a pixel whose centre is on a level edge to the triangle above, where zstep gives it to the one below.</source>
        <translation>中心が水平な辺の上にあるピクセルを、zstepは下の三角形に割り当てますが、このAPIは上の三角形に割り当てることがあります。</translation>
    </message>
    <message>
        <source>Reversed z: clip z to 0..1, and swap near and far.</source>
        <translation>リバースZ：zを 0..1 でクリッピングし、ニアとファーを入れ替えます。</translation>
    </message>
    <message>
        <source>%1 The challenge asks for %2 here.</source>
        <translation>%1 課題がここで求めているのは %2 です。</translation>
    </message>
    <message>
        <source>%1 That is what the challenge asks for.</source>
        <translation>%1 課題が求めているとおりです。</translation>
    </message>
    <message>
        <source>if the stencil test fails: update stencil[x, y]; skip</source>
        <translation>ステンシルテストが不合格なら: stencil[x, y] を更新してスキップ</translation>
    </message>
    <message>
        <source>unless %1: update stencil[x, y]; skip</source>
        <translation>%1 でなければ: stencil[x, y] を更新してスキップ</translation>
    </message>
    <message>
        <source>three.js swaps front and back for a mirrored mesh, so this names the other side.</source>
        <translation>three.js は鏡像のメッシュで表と裏を入れ替えるので、ここでは反対側を指定します。</translation>
    </message>
    <message>
        <source>Under reversed z, three.js turns the projection, the function, the bias and the clear value round for you. Write them as for standard depth.</source>
        <translation>リバースZでは、three.js が投影、関数、バイアス、クリア値を自動で反転します。標準の深度と同じように書いてください。</translation>
    </message>
    <message>
        <source>Your drawMesh() draws a mesh at its position, with this projection.</source>
        <translation>自作の drawMesh() は、この投影でメッシュをその位置に描画します。</translation>
    </message>
    <message>
        <source>The next two start switched on. The vertices bring their own colours, and a line leaves out its last pixel.</source>
        <translation>次の2つは初期状態でオンです。頂点は自身の色を持ち、線は最後のピクセルを描きません。</translation>
    </message>
    <message>
        <source>%1 is mirrored, which reverses the winding of its triangles, and culling removes faces that should show.</source>
        <translation>%1は鏡映されているため三角形の巡回順が逆になり、見えるはずの面がカリングで除外されます。</translation>
    </message>
    <message>
        <source>Culling removes faces of %1 that should show.</source>
        <translation>%1の見えるはずの面が、カリングで除外されます。</translation>
    </message>
    <message>
        <source>%1 fails against its own pre-pass, because the two draws give it different depths: %4 is stored, and %5 arrives.</source>
        <translation>%1は、2回の描画で深度が異なるため、自身のプリパスとの比較で不合格になります。格納値は %4、入力値は %5 です。</translation>
    </message>
    <message>
        <source>%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.</source>
        <translation>%2は深度を書き込みますが色は書き込まないため、自身は見えないのに、その奥の%1を隠します。</translation>
    </message>
    <message>
        <source>%1 is nearer than the stored depth, but its depth function, %3, rejects it.</source>
        <translation>%1は格納されている深度より手前ですが、その比較関数「%3」で不合格になります。</translation>
    </message>
    <message>
        <source>The depth clear is blocked, because depth writes are off at that moment, so %1 fails against a depth from before this frame.</source>
        <translation>深度のクリアは、その時点で深度の書き込みがオフのため阻止されます。そのため、%1はこのフレームより前の深度との比較で不合格になります。</translation>
    </message>
    <message>
        <source>Nothing in this frame clears the depth before %1, so it fails against what the buffer already held.</source>
        <translation>このフレームでは%1より前に深度がクリアされないため、バッファに残っていた値との比較で不合格になります。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but fails the depth test against %2.</source>
        <translation>%1は最前面に表示されるはずですが、%2との深度テストで不合格になります。</translation>
    </message>
    <message>
        <source>The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.</source>
        <translation>深度は %4 にクリアされます。この値は%1より手前とみなされるため、%1は深度テストで不合格になります。</translation>
    </message>
    <message>
        <source>%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.</source>
        <translation>%1はクリアされた深度 %4 と同値で、その比較関数「%3」は同値を不合格にします。</translation>
    </message>
    <message>
        <source>%1 ties with the depth that the buffer already held, %4, and its depth function, %3, rejects a tie.</source>
        <translation>%1はバッファに残っていた深度 %4 と同値で、その比較関数「%3」は同値を不合格にします。</translation>
    </message>
    <message>
        <source>%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.</source>
        <translation>%1は自身のプリパスと同値で、その比較関数「%3」は同値を不合格にします。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but %2 comes later and is drawn over it.</source>
        <translation>%1は最前面に表示されるはずですが、%2が後からその上に描画されます。</translation>
    </message>
    <message>
        <source>%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>%2はここでアルファが 0 ですが、それでも深度を書き込んだため、その奥の%1が深度テストで不合格になります。</translation>
    </message>
    <message>
        <source>%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.</source>
        <translation>%1は半透明で%2より手前ですが、先に描画されるため、下になってしまいます。</translation>
    </message>
    <message>
        <source>%2 is behind %1 but comes later, and with its depth test off it is drawn over it.</source>
        <translation>%2は%1より奥ですが、後から描画され、自身の深度テストがオフなので上書きします。</translation>
    </message>
    <message>
        <source>%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.</source>
        <translation>%2は%1より奥にあり、格納されている深度よりも奥ですが、その比較関数「%3」で合格になります。</translation>
    </message>
    <message>
        <source>A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.</source>
        <translation>クリアで%1の深度が消され、その後、それより奥の%2が深度テストに合格します。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is drawn over it later.</source>
        <translation>%1は%2より手前ですが、深度テストがオフで深度を書き込まないため、%2が後からその上に描画されます。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.</source>
        <translation>%1は%2より手前ですが、深度を書き込まないため、%2が後からその上に描画されます。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>%1は%2と同じ平面上にありますが、自身の深度バイアスで視点から遠ざけられ、負けます。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>%1は%2より手前ですが、自身の深度バイアスで視点から遠ざけられ、負けます。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.</source>
        <translation>%1は%2より手前ですが、%2には深度バイアスがあり、深度テストに勝ちます。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, and its depth bias does not keep it in front.</source>
        <translation>%1は%2と同じ平面上にあり、自身の深度バイアスでは手前に保たれません。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.</source>
        <translation>%1と%2は同じ平面上にありますが、算出される深度がわずかに異なり、ここでは%2が勝ちます。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.</source>
        <translation>%1は%2より手前ですが、深度が同じ値 %5 に丸められ、同値の判定で%2が勝ちます。</translation>
    </message>
    <message>
        <source>Colour writes are off, so neither the clear nor %1 writes any colour.</source>
        <translation>色の書き込みがオフなので、クリアも%1も色を書き込みません。</translation>
    </message>
    <message>
        <source>The colour clear is blocked, because colour writes are off at that moment.</source>
        <translation>色のクリアは、その時点で色の書き込みがオフのため阻止されます。</translation>
    </message>
    <message>
        <source>%1 is interpolated linearly on screen, with no perspective correction.</source>
        <translation>%1は透視補正なしで、画面上で線形に補間されます。</translation>
    </message>
    <message>
        <source>The picture differs from the true picture, and zstep cannot tell why.</source>
        <translation>画像が正しい画像と異なりますが、zstep には原因がわかりません。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: the face that would cover this pixel is culled.</source>
        <translation>%1はまったく描画されません。このピクセルを覆うはずの面は、カリングで除外されます。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.</source>
        <translation>%1はまったく描画されません。ここではニア平面より手前にあり、クリッピングで除外されます。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.</source>
        <translation>%1はまったく描画されません。ここではファー平面より奥にあり、クリッピングで除外されます。</translation>
    </message>
    <message>
        <source>The near plane cuts away part of %1.</source>
        <translation>ニア平面が%1の一部を切り取ります。</translation>
    </message>
    <message>
        <source>The far plane cuts away part of %1.</source>
        <translation>ファー平面が%1の一部を切り取ります。</translation>
    </message>
    <message>
        <source>%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel&apos;s centre.</source>
        <translation>%1はフラグメントを生成しません。視野の外にあるか、真横を向いているか、小さすぎてピクセル中心を覆わない可能性があります。</translation>
    </message>
    <message>
        <source>%1 is drawn with colour writes off, so it cannot be seen.</source>
        <translation>%1は色の書き込みがオフで描画されるため、見えません。</translation>
    </message>
    <message>
        <source>A clear wipes %1 before the picture is shown.</source>
        <translation>画像が表示される前に、クリアで%1が消されます。</translation>
    </message>
    <message>
        <source>%1 is drawn after the present, too late for this frame&apos;s picture.</source>
        <translation>%1は画面表示の後に描画されるため、このフレームの画像には間に合いません。</translation>
    </message>
    <message>
        <source>Depth bias applies only to triangles, so the lines and points of %1 get none, and here %2 wins.</source>
        <translation>深度バイアスは三角形にしか適用されないため、%1の線と点には効かず、ここでは%2が勝ちます。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which has a depth bias and wins the depth test.</source>
        <translation>%1は%2と同じ平面上にあり、深度バイアスのある%2が深度テストに勝ちます。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the depth state and rounding decide, and here %2 shows.</source>
        <translation>%1と%2は同じ平面上にあり、どちらも手前ではありません。結果は描画順、深度のステート、丸めで決まり、ここでは%2が見えます。</translation>
    </message>
    <message>
        <source>Nothing of %1 is in the true picture. Here it lies behind %2.</source>
        <translation>%1は正しい画像にまったく現れません。ここでは%2の奥にあります。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, and a swap takes turns between two buffers, so each holds only every other frame&apos;s drawing.</source>
        <translation>色がクリアされず、交換では2つのバッファを交互に使うため、各バッファには1フレームおきの描画しか残りません。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, so what earlier frames drew stays in the picture.</source>
        <translation>色がクリアされないため、以前のフレームで描画したものが画像に残ります。</translation>
    </message>
    <message>
        <source>%1 (draw %2)</source>
        <translation>%1（%2回目の描画）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>the near side of %1</source>
        <translation>%1の手前側</translation>
    </message>
    <message>
        <source>a nearer part of %1</source>
        <translation>%1の手前寄りの部分</translation>
    </message>
    <message>
        <source>the far side of %1</source>
        <translation>%1の奥側</translation>
    </message>
    <message>
        <source>a farther part of %1</source>
        <translation>%1の奥寄りの部分</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>不具合</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>pixels: %1</source>
        <translation>ピクセル数：%1</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>確認位置 %1</translation>
    </message>
    <message>
        <source>Once the other faults are mended: %1</source>
        <translation>他の不具合を修正した後：%1</translation>
    </message>
    <message>
        <source>In frame %1: %2</source>
        <translation>フレーム %1：%2</translation>
    </message>
    <message>
        <source>%1 A note of the same kind applies to %2.</source>
        <translation>%1同じ種類の注記が%2にも当てはまります。</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>誤ったピクセル：%1</translation>
    </message>
    <message>
        <source>No pixel of this frame is wrong.</source>
        <translation>このフレームに誤ったピクセルはありません。</translation>
    </message>
    <message>
        <source>Your changes leave the picture as it was.</source>
        <translation>変更しても画像は元のままです。</translation>
    </message>
    <message>
        <source>Pixels that your changes alter: %1.</source>
        <translation>変更で変わるピクセル：%1。</translation>
    </message>
    <message>
        <source>Pixels that your changes make right: %1. Pixels that they make wrong: %2.</source>
        <translation>変更で正しくなるピクセル：%1。誤りになるピクセル：%2。</translation>
    </message>
    <message>
        <source>%1 At %2: %3</source>
        <translation>%1位置 %2：%3</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, and %1 beats it.</source>
        <translation>格納されている深度はどの面のものでもなく、%1はそれに勝ちます。</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, but under “%2” %1 loses to it.</source>
        <translation>格納されている深度はどの面のものでもありませんが、「%2」では%1はそれに負けます。</translation>
    </message>
    <message>
        <source>clipped: too near</source>
        <translation>クリッピング：近すぎ</translation>
    </message>
    <message>
        <source>clipped: too far</source>
        <translation>クリッピング：遠すぎ</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>カリングで除外</translation>
    </message>
    <message>
        <source>Switch the depth test on for %1.</source>
        <translation>%1の深度テストをオンにします。</translation>
    </message>
    <message>
        <source>Switch the depth test off for %1.</source>
        <translation>%1の深度テストをオフにします。</translation>
    </message>
    <message>
        <source>Switch depth writes on for %1.</source>
        <translation>%1の深度の書き込みをオンにします。</translation>
    </message>
    <message>
        <source>Switch depth writes off for %1.</source>
        <translation>%1の深度の書き込みをオフにします。</translation>
    </message>
    <message>
        <source>Switch colour writes on for %1.</source>
        <translation>%1の色の書き込みをオンにします。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1.</source>
        <translation>%1の比較関数を「%2」にします。</translation>
    </message>
    <message>
        <source>Switch culling off for %1.</source>
        <translation>%1のカリングをオフにします。</translation>
    </message>
    <message>
        <source>Cull the back faces of %1 instead.</source>
        <translation>代わりに%1の背面をカリングします。</translation>
    </message>
    <message>
        <source>Cull the front faces of %1 instead.</source>
        <translation>代わりに%1の前面をカリングします。</translation>
    </message>
    <message>
        <source>Give %1 an alpha test at %2.</source>
        <translation>%1に、しきい値 %2 のアルファテストを設定します。</translation>
    </message>
    <message>
        <source>Interpolate %1 with perspective correction.</source>
        <translation>%1を透視補正ありで補間します。</translation>
    </message>
    <message>
        <source>Take the depth bias off %1.</source>
        <translation>%1の深度バイアスを外します。</translation>
    </message>
    <message>
        <source>Give %1 a depth bias with a constant and a slope of %2.</source>
        <translation>%1に、定数と傾きがともに %2 の深度バイアスを設定します。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1, and clear the depth to %3.</source>
        <translation>%1の比較関数を「%2」にし、深度を %3 にクリアします。</translation>
    </message>
    <message>
        <source>Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.</source>
        <translation>プリパスである%1の変換とバイアスを、それに色を付ける描画と完全に同じにします。</translation>
    </message>
    <message>
        <source>Clear the depth to %1, that of the far plane.</source>
        <translation>深度を、ファー平面の深度である %1 にクリアします。</translation>
    </message>
    <message>
        <source>Clear the depth to %1 at the start of every frame.</source>
        <translation>毎フレームの最初に深度を %1 にクリアします。</translation>
    </message>
    <message>
        <source>Clear the colour at the start of every frame.</source>
        <translation>毎フレームの最初に色をクリアします。</translation>
    </message>
    <message>
        <source>Leave out that depth clear.</source>
        <translation>その深度のクリアを省きます。</translation>
    </message>
    <message>
        <source>Switch depth writes on just before the clear.</source>
        <translation>クリアの直前に深度の書き込みをオンにします。</translation>
    </message>
    <message>
        <source>Switch colour writes on just before the clear.</source>
        <translation>クリアの直前に色の書き込みをオンにします。</translation>
    </message>
    <message>
        <source>Use a clear that ignores the write masks.</source>
        <translation>書き込みマスクを無視するクリアを使います。</translation>
    </message>
    <message>
        <source>Draw %1 after %2.</source>
        <translation>%1を%2の後に描画します。</translation>
    </message>
    <message>
        <source>Draw %1 before %2.</source>
        <translation>%1を%2より先に描画します。</translation>
    </message>
    <message>
        <source>Draw %1 before that clear.</source>
        <translation>%1をそのクリアより先に描画します。</translation>
    </message>
    <message>
        <source>Draw %1 after the rest of the scene, with the depth test off.</source>
        <translation>シーンの残りをすべて描画した後に、%1を深度テストをオフにして描画します。</translation>
    </message>
    <message>
        <source>Clear before the first draw.</source>
        <translation>最初の描画の前にクリアします。</translation>
    </message>
    <message>
        <source>Present after the last draw.</source>
        <translation>最後の描画の後に画面表示します。</translation>
    </message>
    <message>
        <source>Present by copying.</source>
        <translation>表示方式をコピーにします。</translation>
    </message>
    <message>
        <source>Sort the draws from far to near, with the opaque ones first.</source>
        <translation>不透明なものを先にして、描画を奥から手前の順にソートします。</translation>
    </message>
    <message>
        <source>Sort the triangles from far to near, with the opaque ones first.</source>
        <translation>不透明なものを先にして、三角形を奥から手前の順にソートします。</translation>
    </message>
    <message>
        <source>Switch sorting off, and draw %1 after %2.</source>
        <translation>ソートをオフにし、%1を%2の後に描画します。</translation>
    </message>
    <message>
        <source>Move the near plane to %1.</source>
        <translation>ニア平面を %1 に移動します。</translation>
    </message>
    <message>
        <source>Move the far plane to %1.</source>
        <translation>ファー平面を %1 に移動します。</translation>
    </message>
    <message>
        <source>Use the depth format %1.</source>
        <translation>深度形式を %1 にします。</translation>
    </message>
    <message>
        <source>Use reversed z with a float depth buffer, and turn the clear value and the depth functions round.</source>
        <translation>浮動小数点数の深度バッファでリバースZを使い、クリア値と比較関数を逆にします。</translation>
    </message>
    <message>
        <source>Move %1 by %2 in z.</source>
        <translation>%1を z 方向に %2 だけ移動します。</translation>
    </message>
    <message>
        <source>If that is meant, there is nothing to mend.</source>
        <translation>意図どおりであれば、修正は不要です。</translation>
    </message>
    <message>
        <source>None of the changes that zstep tried mends these pixels.</source>
        <translation>zstep が試したどの変更でも、これらのピクセルは修正できません。</translation>
    </message>
    <message>
        <source>That needs the mends of other faults, so they are made with it.</source>
        <translation>これには他の不具合の修正も必要なので、それらも一緒に行われます。</translation>
    </message>
    <message>
        <source>Nothing of %1 would show then, so check that the scene is not meant as it is.</source>
        <translation>そうすると%1はまったく見えなくなるので、今のシーンが意図したものではないことを確認してください。</translation>
    </message>
    <message>
        <source>Other pixels that this makes wrong: %1.</source>
        <translation>これにより誤りになる他のピクセル：%1。</translation>
    </message>
    <message>
        <source>If that is not meant: %1</source>
        <translation>意図どおりでない場合：%1</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the only surface drawn here.</source>
        <translation>ここに描画される面は%2だけなので、最終的な色は %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour, with the depth test off.</source>
        <translation>%2が深度テストオフで最後に色を書き込むので、最終的な色は %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the nearest surface drawn here.</source>
        <translation>ここに描画される面のうち最も手前は%2なので、最終的な色は %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 wins a tie in the depth test.</source>
        <translation>深度テストの同値の判定で%2が勝つので、最終的な色は %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to pass the tests and write its colour.</source>
        <translation>最後にテストに合格して色を書き込むのは%2なので、最終的な色は %1 です。</translation>
    </message>
    <message>
        <source>It ends as %1, which the buffer already held.</source>
        <translation>最終的な色は、バッファに残っていた %1 です。</translation>
    </message>
    <message>
        <source>%1 It should be %2.</source>
        <translation>%1正しくは %2 です。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻止</translation>
    </message>
    <message>
        <source>colour blocked</source>
        <translation>色は阻止</translation>
    </message>
    <message>
        <source>depth blocked</source>
        <translation>深度は阻止</translation>
    </message>
    <message>
        <source>Your makeMesh() returns a mesh at its position, whose material has these settings.</source>
        <translation>自作の makeMesh() は、その位置に置かれ、マテリアルにこれらの設定を持つメッシュを返します。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>不具合</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. The steps that follow draw the frame.</source>
        <translation>まだ何も描画されていません。この後のステップでフレームが描画されます。</translation>
    </message>
    <message>
        <source>Every pixel has its final colour. A pixel&apos;s history tells how it came by it.</source>
        <translation>すべてのピクセルの色が確定しました。その色になった経緯は、ピクセルの履歴でわかります。</translation>
    </message>
    <message>
        <source>Find a pixel that the outlined shape covers.</source>
        <translation>輪郭で示した図形が覆うピクセルを1つ見つけてください。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape passes.</source>
        <translation>輪郭で示した図形が合格するピクセルを1つ見つけてください。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape is rejected.</source>
        <translation>輪郭で示した図形が不合格になるピクセルを1つ見つけてください。</translation>
    </message>
    <message>
        <source>Find a pixel where the depths tie.</source>
        <translation>深度が同値になるピクセルを1つ見つけてください。</translation>
    </message>
    <message>
        <source>Find a pixel that ends up wrong.</source>
        <translation>結果が誤りになるピクセルを1つ見つけてください。</translation>
    </message>
    <message>
        <source>Find every pixel that the outlined shape covers.</source>
        <translation>輪郭で示した図形が覆うピクセルをすべて見つけてください。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape passes.</source>
        <translation>輪郭で示した図形が合格するピクセルをすべて見つけてください。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape is rejected.</source>
        <translation>輪郭で示した図形が不合格になるピクセルをすべて見つけてください。</translation>
    </message>
    <message>
        <source>Find every pixel where the depths tie.</source>
        <translation>深度が同値になるピクセルをすべて見つけてください。</translation>
    </message>
    <message>
        <source>Find every pixel that ends up wrong.</source>
        <translation>結果が誤りになるピクセルをすべて見つけてください。</translation>
    </message>
    <message>
        <source>Does it pass?</source>
        <translation>合格するでしょうか？</translation>
    </message>
    <message>
        <source>Switch sorting off.</source>
        <translation>ソートをオフにします。</translation>
    </message>
    <message>
        <source>Change the shape of %1.</source>
        <translation>%1の形を変えます。</translation>
    </message>
    <message>
        <source>Switch “%1” on.</source>
        <translation>「%1」をオンにします。</translation>
    </message>
    <message>
        <source>Switch “%1” on for %2.</source>
        <translation>%2の「%1」をオンにします。</translation>
    </message>
    <message>
        <source>Switch “%1” off.</source>
        <translation>「%1」をオフにします。</translation>
    </message>
    <message>
        <source>Switch “%1” off for %2.</source>
        <translation>%2の「%1」をオフにします。</translation>
    </message>
    <message>
        <source>Set “%1” to %2.</source>
        <translation>「%1」を %2 にします。</translation>
    </message>
    <message>
        <source>Set “%1” to %2 for %3.</source>
        <translation>%3の「%1」を %2 にします。</translation>
    </message>
    <message>
        <source>Clear the colour to %1.</source>
        <translation>色を %1 でクリアします。</translation>
    </message>
    <message>
        <source>Do not clear the colour.</source>
        <translation>色をクリアしないようにします。</translation>
    </message>
    <message>
        <source>Clear the depth to %1.</source>
        <translation>深度を %1 でクリアします。</translation>
    </message>
    <message>
        <source>Do not clear the depth.</source>
        <translation>深度をクリアしないようにします。</translation>
    </message>
    <message>
        <source>the clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Present by swapping.</source>
        <translation>表示方式を交換にします。</translation>
    </message>
    <message>
        <source>Leave out “%1”.</source>
        <translation>「%1」を省きます。</translation>
    </message>
    <message>
        <source>Use this order: %1.</source>
        <translation>次の順序にします：%1。</translation>
    </message>
    <message>
        <source>Drawn, with no test</source>
        <translation>テストなしで描画</translation>
    </message>
    <message>
        <source>Written: colour %1.</source>
        <translation>色 %1 を書き込みました。</translation>
    </message>
    <message>
        <source>Several will do, such as %1.</source>
        <translation>正解は複数あります。たとえば %1 です。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The corners as the mesh lists them.</source>
        <translation>メッシュに記されたままの頂点です。</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>画面上</translation>
    </message>
    <message>
        <source>Each corner&apos;s x and y in pixels, and its depth.</source>
        <translation>各頂点の x と y（ピクセル単位）、および深度です。</translation>
    </message>
    <message>
        <source>world</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>The corners in the world, once the draw has scaled, turned and moved its mesh.</source>
        <translation>描画でメッシュを拡大縮小、回転、平行移動した後の、ワールドでの頂点です。</translation>
    </message>
    <message>
        <source>view</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>This buffer stores the distance itself, so z is that times w. The fourth number, w, is the distance ahead.</source>
        <translation>このバッファは距離そのものを格納するので、z は距離に w を掛けた値です。4つ目の数値 w は、前方への距離です。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and prepares z to become the depth. The fourth number, w, is the distance ahead.</source>
        <translation>レンズは x と y を拡大縮小し、z を深度のもとになる値にします。4つ目の数値 w は、前方への距離です。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and turns z into the depth. With no perspective, the fourth number, w, is 1.</source>
        <translation>レンズは x と y を拡大縮小し、z を深度に変えます。透視投影ではないので、4つ目の数値 w は1です。</translation>
    </message>
    <message>
        <source>All are divided by w. Now x and y run from −1 to 1 across the picture, and the third number is the depth.</source>
        <translation>すべてを w で割ります。これで x と y は画像の端から端までが−1～1になり、3つ目の数値が深度になります。</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>視点の後方</translation>
    </message>
    <message>
        <source>The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.</source>
        <translation>ビューポートは−1～1を%1×%2ピクセルに引き伸ばし、y を下向きにします。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>A point has the depth of its one corner.</source>
        <translation>点の深度は、そのただ1つの頂点の深度です。</translation>
    </message>
    <message>
        <source>Part of this was clipped off, and the depth is mixed between the ends of what is left.</source>
        <translation>一部がクリッピングされたため、残った部分の両端の間で深度を混ぜます。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>寄与率</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The shares mix the corners&apos; distances, and that distance gives the depth.</source>
        <translation>頂点の距離を寄与率で混ぜ、その距離から深度を求めます。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The nearer the pixel is to an end of the line, the more that end counts.</source>
        <translation>ピクセルが線分の端に近いほど、その端の割合が大きくなります。</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre cuts the triangle in three. A corner&apos;s weight is the area opposite it, as a part of the whole.</source>
        <translation>ピクセル中心で三角形は3つに分かれます。頂点の重みは、その向かい側の面積が全体に占める割合です。</translation>
    </message>
    <message>
        <source>This buffer stores distances, and it is 1 ÷ distance that changes evenly on screen. So that is mixed, and then turned back over.</source>
        <translation>このバッファは距離を格納しますが、画面上で均等に変化するのは 1 ÷ 距離 です。そこで、これを混ぜてから逆数をとって戻します。</translation>
    </message>
    <message>
        <source>Each corner&apos;s depth counts as much as its weight.</source>
        <translation>各頂点の深度を、重みの割合で混ぜます。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>バイアス</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>丸め</translation>
    </message>
    <message>
        <source>A depth is held between 0 and 1.</source>
        <translation>深度は0～1の範囲に収められます。</translation>
    </message>
    <message>
        <source>This buffer holds 32-bit floats, so the nearest one is taken.</source>
        <translation>このバッファは32ビット浮動小数点数を保持するので、最も近い値をとります。</translation>
    </message>
    <message>
        <source>step %1, which is %2</source>
        <translation>刻み %1、つまり %2</translation>
    </message>
    <message>
        <source>This buffer holds a whole number of steps, from 0 to %1, so the nearest one is taken.</source>
        <translation>このバッファは0～%1の整数の刻みを保持するので、最も近い刻みをとります。</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour.</source>
        <translation>各頂点の色です。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour, once it has been lit.</source>
        <translation>光を当てた後の、各頂点の色です。</translation>
    </message>
    <message>
        <source>Perspective squeezes the far part into fewer pixels. So each weight is divided by its corner&apos;s w, and all are scaled to add up to 1.</source>
        <translation>透視投影では、奥の部分が少ないピクセルに押し込められます。そこで、各重みをその頂点の w で割り、合計が1になるように調整します。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its share.</source>
        <translation>各頂点の色を、寄与率に応じて混ぜます。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its weight.</source>
        <translation>各頂点の色を、重みの割合で混ぜます。</translation>
    </message>
    <message>
        <source>The rest is shown once you have answered.</source>
        <translation>残りは、答えると表示されます。</translation>
    </message>
    <message>
        <source>stored depth %1</source>
        <translation>格納されている深度 %1</translation>
    </message>
    <message>
        <source>That needs a number, such as 3, 0.25, 1/4 or 25%.</source>
        <translation>3、0.25、1/4、25% のような数値を入力してください。</translation>
    </message>
    <message>
        <source>Measured from the eye: x to its right and y up. Ahead, z is negative.</source>
        <translation>視点から測ります。x は右、y は上です。前方では z が負になります。</translation>
    </message>
    <message>
        <source>One corner has no place on screen, so the parts are measured on the triangle itself, at the point that this pixel sees.</source>
        <translation>頂点の1つが画面上に位置を持たないため、三角形そのものの上の、このピクセルに映る点で割合を測ります。</translation>
    </message>
    <message>
        <source>The depth bias is added: its constant, in steps of the format, plus its slope term.</source>
        <translation>深度バイアスを加えます。定数（深度形式の刻み単位）と、傾きの項の和です。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This frame builds on the one before it. Export frame 0, or clear every buffer.</source>
        <translation>このフレームは前のフレームの結果に依存しています。フレーム 0 をエクスポートするか、すべてのバッファをクリアしてください。</translation>
    </message>
    <message>
        <source>An assignment has only triangles, and “%1” has lines or points.</source>
        <translation>実装課題で使えるのは三角形だけですが、「%1」には線分または点があります。</translation>
    </message>
    <message>
        <source>The assignment&apos;s rules do not cover the state “%1”. Choose a scene without it.</source>
        <translation>実装課題の規則は、ステート「%1」を扱っていません。これを使わないシーンを選んでください。</translation>
    </message>
    <message>
        <source>WRITE A Z-BUFFER</source>
        <translation>Zバッファを実装する</translation>
    </message>
    <message>
        <source>Read the file a line at a time, and do what each line says. Colours run from 0 to 1.</source>
        <translation>ファイルを1行ずつ読み、各行の指示を実行してください。色の値の範囲は0～1です。</translation>
    </message>
    <message>
        <source>1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5).</source>
        <translation>1. バッファの初期値は、色が黒、深度が1です。x は右向き、y は下向きです。ピクセル (x, y) の中心は (x + 0.5, y + 0.5) です。</translation>
    </message>
    <message>
        <source>2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. A centre exactly on an edge counts only for a top edge (level, with the triangle below it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They may lie outside the canvas.</source>
        <translation>2. 頂点の巡回順に関係なく、三角形は中心が内側にあるピクセルを覆います。中心がちょうど辺の上にあるときは、上の辺（水平で、その下に三角形がある辺）か左の辺の場合にだけ覆います。頂点の座標は 1/256 の倍数なので、誤差なく判定できます。頂点はキャンバスの外にあることもあります。</translation>
    </message>
    <message>
        <source>3. Let a, b and c be the centre&apos;s barycentric weights on screen. With “linear”, the depth is a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first divide each weight by its corner&apos;s W and scale the three to add up to 1.</source>
        <translation>3. ピクセル中心の画面上での重心座標を、重み a、b、c とします。「linear」のとき、深度は a·DEPTH0 + b·DEPTH1 + c·DEPTH2 です。色と、「perspective」のときの深度では、先に各重みを対応する頂点の W で割り、3つの合計が1になるように正規化します。</translation>
    </message>
    <message>
        <source>4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n.</source>
        <translation>4. 深度は、クリア値も含めて、比較の前に丸めます。BITS が 32 なら、単精度の浮動小数点数（float）に丸めます。それ以外なら0～1の範囲に収め、n = 2^BITS − 1 として floor(深度·n + 0.5) / n を求めます。</translation>
    </message>
    <message>
        <source>5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, less-equal, greater, not-equal, greater-equal or always.</source>
        <translation>5. 「入力値 FUNC 格納値」が成り立てば、フラグメントは合格です。FUNC は never、less、equal、less-equal、greater、not-equal、greater-equal、always のいずれかです。</translation>
    </message>
    <message>
        <source>6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is (none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel to 0..1 and store floor(value·255 + 0.5).</source>
        <translation>6. 合格したフラグメントは、WRITE が 1 なら深度を書き込みます。書き込む色は、そのままの色（none）、色·A + 元の色·(1 − A)（alpha）、色·A + 元の色（add）のいずれかです。各成分を0～1の範囲に収め、floor(値·255 + 0.5) を格納します。</translation>
    </message>
    <message>
        <source>Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:</source>
        <translation>色はPNGまたはPPMで保存してください。深度はPFMで保存するか、キャンバスの最上行から順に、1行分の数値を1行に並べて保存してください。結果を確かめるには、zstep の「ファイル ▸ 自作の出力と比較」を使うか、次を実行します：</translation>
    </message>
    <message>
        <source>%1 lies at depth %2.</source>
        <translation>%1の深度は %2 です。</translation>
    </message>
    <message>
        <source>%1 has the corners (x, y, depth) %2.</source>
        <translation>%1の頂点 (x, y, 深度) は %2 です。</translation>
    </message>
    <message>
        <source>Its alpha is %1.</source>
        <translation>アルファは %1 です。</translation>
    </message>
    <message>
        <source>Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its fragment passes, and writes its depth, if incoming %2 stored.</source>
        <translation>深度の初期値はすべて %1 です。三角形は、中心の点が内側にあるピクセルを覆います。「入力値 %2 格納値」が成り立てば、フラグメントは合格し、深度を書き込みます。</translation>
    </message>
    <message>
        <source>Draw A, B and C in your head. Write the final depth in each pixel of the bold box.</source>
        <translation>A、B、Cを頭の中で描画し、太枠内の各ピクセルに最終的な深度を記入してください。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>%1: stored %2, passes? %3</source>
        <translation>%1：格納値 %2、合格？ %3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>What depth does each of these fragments meet, and does it pass?</source>
        <translation>次の各フラグメントと比較される格納値はいくつですか？&#x3000;また、フラグメントは合格しますか？</translation>
    </message>
    <message>
        <source>A smaller depth is nearer.</source>
        <translation>深度は小さいほど手前です。</translation>
    </message>
    <message>
        <source>On paper, mark your pixels with a cross.</source>
        <translation>紙の上では、選んだピクセルに×印を付けてください。</translation>
    </message>
    <message>
        <source>Write the depths in the bold box.</source>
        <translation>太枠内に深度を記入してください。</translation>
    </message>
    <message>
        <source>Draw %1 earlier</source>
        <translation>%1の描画を1つ前へ</translation>
    </message>
    <message>
        <source>The top one is drawn first.</source>
        <translation>上から順に描画されます。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>解答例を見る</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>正解ではありません。</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>もう一度解く</translation>
    </message>
    <message>
        <source>Think of a change that would do it. In zstep itself you can try it out.</source>
        <translation>どう変更すればよいか考えてみましょう。zstep 本体では実際に試せます。</translation>
    </message>
    <message>
        <source>This is the lesson itself, which would lose its notes. Choose another name.</source>
        <translation>これは元のレッスンのファイルで、上書きするとメモが失われます。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>No fragment lands on this pixel.</source>
        <translation>このピクセルに届くフラグメントはありません。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>There are no lesson files in this folder.</source>
        <translation>このフォルダーにレッスンファイルがありません。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Sheet %1      Name: ______________________</source>
        <translation>シート %1      氏名：______________________</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>問題 %1</translation>
    </message>
    <message>
        <source>The lessons would go in a folder called “%1”, and a file has that name. Choose another name.</source>
        <translation>レッスンの保存先はフォルダー「%1」ですが、同じ名前のファイルがあります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>still picture</source>
        <translation>静止画</translation>
    </message>
    <message>
        <source>This still is of another step.</source>
        <translation>この静止画は別のステップのものです。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>そのステップに戻る</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>On every sheet</source>
        <translation>全シート共通</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>正解ではありません。もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Tap pixels in the picture, or choose them there with the arrow keys and Enter.</source>
        <translation>画像上で、ピクセルをタップするか、矢印キーとEnterで選んでください。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>Present by</source>
        <translation>表示方式</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>シェーディング</translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation>定数（深度の刻み単位）</translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation>傾きの係数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation>サイズをビューに合わせる</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>深度形式</translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation>手前側の z</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>ニア平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>ファー平面</translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation>深度の規約</translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation>視野角（度）</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>平行投影の高さ</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>注視点</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation>毎フレームの周回（度）</translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation>比較関数</translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation>参照値</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>ステンシル不合格時</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>深度不合格時</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>両方合格時</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度テスト</translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation>深度の書き込み</translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation>色の書き込み</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>カリング</translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation>アルファのしきい値</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>深度バイアス</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>ステンシルテスト</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation>浮動水平線</translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation>クリア色</translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation>深度のクリア値</translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation>ステンシルのクリア値</translation>
    </message>
    <message>
        <source>Obey masks, as in OpenGL</source>
        <translation>書き込みマスクに従う</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大縮小</translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation>回転（度）</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平行移動</translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation>毎フレームの回転</translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation>毎フレームの移動</translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation>上に重ねる面</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>ソート単位</translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation>ソート順</translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation>不透明を先に</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>頂点 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>Keyword</name>
    <message>
        <source>draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>present</source>
        <translation>画面表示</translation>
    </message>
    <message>
        <source>color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>ステンシル</translation>
    </message>
    <message>
        <source>obey-masks</source>
        <translation>マスク適用</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>depth-test</source>
        <translation>深度テスト</translation>
    </message>
    <message>
        <source>depth-func</source>
        <translation>比較関数</translation>
    </message>
    <message>
        <source>depth-write</source>
        <translation>深度の書き込み</translation>
    </message>
    <message>
        <source>color-write</source>
        <translation>色の書き込み</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>cull</source>
        <translation>カリング</translation>
    </message>
    <message>
        <source>alpha-test</source>
        <translation>アルファテスト</translation>
    </message>
    <message>
        <source>depth-bias</source>
        <translation>深度バイアス</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>true</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>false</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>never</source>
        <translation>常に偽</translation>
    </message>
    <message>
        <source>less</source>
        <translation>未満</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>等しい</translation>
    </message>
    <message>
        <source>less-equal</source>
        <translation>以下</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>より大</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>等しくない</translation>
    </message>
    <message>
        <source>greater-equal</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に真</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透視補正</translation>
    </message>
    <message>
        <source>screen-linear</source>
        <translation>画面上で線形</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>func</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>ref</source>
        <translation>参照値</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>不合格時</translation>
    </message>
    <message>
        <source>depth-fail</source>
        <translation>深度不合格時</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>合格時</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>1増加</translation>
    </message>
    <message>
        <source>decrement</source>
        <translation>1減少</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>ビット反転</translation>
    </message>
    <message>
        <source>increment-wrap</source>
        <translation>1増加・循環</translation>
    </message>
    <message>
        <source>decrement-wrap</source>
        <translation>1減少・循環</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>より小</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>リバース</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>view-z</source>
        <translation>ビュー空間のz</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>far-to-near</source>
        <translation>奥から手前</translation>
    </message>
    <message>
        <source>near-to-far</source>
        <translation>手前から奥</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>gouraud</source>
        <translation>グーロー</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>陰影なし</translation>
    </message>
    <message>
        <source>24 bits and a stencil</source>
        <translation>24ビットとステンシル</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32ビット浮動小数点数</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%nビット</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Noto Sans, DejaVu Sans</source>
        <extracomment>The font families that draw your script in its right shapes, best first, parted by commas.</extracomment>
        <translation>Noto Sans CJK JP, Yu Gothic UI, Hiragino Sans</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This link comes from a newer zstep.</source>
        <translation>このリンクは新しいバージョンの zstep で作られたものです。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>このリンクは上限の %1 文字を超えています。</translation>
    </message>
    <message>
        <source>This link is damaged. Perhaps only a part of it was copied.</source>
        <translation>このリンクは壊れています。一部しかコピーされなかったのかもしれません。</translation>
    </message>
    <message>
        <source>This is too much for a link. Save the scene, and send the file.</source>
        <translation>リンクには収まりません。シーンを保存して、ファイルを送ってください。</translation>
    </message>
    <message>
        <source>Some of the link&apos;s edits do not fit this page, and are left out.</source>
        <translation>リンクに含まれる編集の一部はこのページに合わないため、適用されていません。</translation>
    </message>
    <message>
        <source>This page is as the link has it. What you do here is not stored, and your own edits are safe.</source>
        <translation>このページはリンクの内容どおりに表示されています。ここでの操作は保存されず、自分の編集にも影響しません。</translation>
    </message>
    <message>
        <source>This address needs the file “%1”, which is not on this device. Open the file first.</source>
        <translation>このアドレスにはファイル「%1」が必要ですが、この端末にはありません。先にそのファイルを開いてください。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation>この課題には目標がありません。claim を追加してください。</translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation>この課題は、学習者が何も変えなくても達成されています。シーンを崩すか、目標を難しくしてください。</translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation>模範解答が、課題で許可されていない操作を使っています：%1。</translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation>模範解答が目標を満たしていません。フレーム %1 の誤ったピクセル：%2。成り立たない主張：%3。</translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation>再生するものがありません。ページの開始位置が、再生の終了位置と同じかそれより後です。at: start など、より前の位置を指定してください。</translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation>描画はすでに正しい順序です。順序を入れ替えてください。</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation>用語集に「%1」はありません。</translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation>この主張は成り立ちません。エンジンの結果は %1: %2 です。主張と本文、またはシーンを修正してください。</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation>小数はコンマではなく、0.5 のようにピリオドで書いてください。</translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation>ここには red、[1, 0, 0]、&quot;#ff0000&quot; などの色が必要です。引用符がないと、#ff0000 はコメントになります。</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation>「%1」は色ではありません。&quot;#ff0000&quot; のように16進数6桁で書くか、アルファを指定するなら4つの数値で書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation>「%1」はCSSの色名ではありません。</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>ここには数値が必要です。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>「%1」は有限の数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation>%1 は範囲外です。%2～%3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation>ここにはリストが必要です。[a, b] と書くか、1行に1つずつ「- 項目」と書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>このリストの項目は%n個ですが、%1個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>このリストの項目は%n個ですが、%1～%2個必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation>ここにはキーと値が必要です。{%1: …} のように、コロンの後に空白を入れてください。</translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation>コンマの後に「%1」が単独で置かれています。</translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation>ここに「%1」というキーはありません。</translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation>キー「%1」が2回あります。一方を削除してください。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation>ここにはテキストが必要です。コロン、#、括弧を含む場合は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation>ここに必要なキー「%1」がありません。追加してください。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>ファイルが見つかりません。名前とフォルダーを確認してください。</translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation>通常のファイルではありません。フォルダーやデバイスではなく、ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>ファイルが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません：%1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>UTF-8のテキストではありません。ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルに書き込めません：%1。</translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation>有効な glTF 2 ファイルではありません（%1）。</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation>このモデルには未対応のglTF拡張 %1 が必要です。この拡張を使わずにエクスポートしてください。</translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation>glTF 1 形式には対応していません。モデルを glTF 2 に変換してください。</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>ノードが親を2つ持つか、自身の祖先になっています</translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation>インデックスまたはオフセットが範囲外です</translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation>zstep のレッスンではありません。ファイルの先頭行を「zstep: 1」にしてください。</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation>このレッスンの形式はバージョン %1 ですが、この zstep が読めるのはバージョン %2 までです。新しい zstep をインストールしてください。</translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation>id が「%1」のページが2つあります。一方を変更してください。</translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation>選択したピクセルがキャンバスの外にあります。</translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation>grid は [x, y, 幅, 高さ] で指定します。キャンバス内に収め、縦横とも%1ピクセル以下にしてください。</translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation>正解の選択肢がありません。どれか1つに「right: true」を追加してください。</translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation>この名前のファイルも内蔵レッスンもありません。</translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation>この主張には内容がありません。outcome: pass のように項目を追加してください。</translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation>1ページに置ける問題は1つまでです。この問題は別のページに移してください。</translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation>2つの位置が同時に指定されています。一方だけを残してください。</translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>頂点 %1 はありません。このメッシュの頂点は%n個で、番号は0から始まります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation>このメッシュには vertices、shape、surface、file のいずれかが必要です。</translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation>頂点ごとに色を1つ指定してください。色が%1個、頂点が%2個あります。</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>頂点が%n個では、三角形を過不足なく作れません。三角形ごとに3個指定するか、triangles、lines、points のリストを追加してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation>メッシュに指定できるのは vertices、shape、surface、file のうち1つだけです。</translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation>「%1」は shape または surface にだけ使えます。削除してください。</translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation>「%1」は頂点を列挙した場合にだけ使えます。削除してください。</translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation>「red: {vertices: …}」のように、各メッシュに名前を付けてください。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation>メッシュ数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation>%1 形式には対応していません。モデルを OBJ、glTF、GLB のいずれかでエクスポートしてください。</translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation>モデルに三角形も線分も点もありません。</translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation>モデルに、有限でない座標か、%1 を超える座標があります。</translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation>このエイリアスは自身のアンカーの中にあります。外に移してください。</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation>エイリアスを展開すると、ファイル内の値が上限の%1個を超えます。大きなメッシュはモデルファイルに入れてください。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>入れ子が上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation>キーは単純な名前でなければなりません。記号を含む場合は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation>「&lt;&lt;」でマージできるのは、キーと値の組だけです。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation>この行はタブでインデントされています。空白でインデントしてください。</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation>ここから2つ目のYAMLドキュメントが始まっています。レッスンは1ファイルに1つとし、インデントを確認してください。</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation>「%1」の小数点がコンマです。小数点をピリオドにして、モデルをエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation>マテリアルファイル「%1」が見つからないため、その面は灰色になります。</translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation>頂点 %1 はありません。ファイルの頂点は%2個で、番号は1から始まります。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation>ここではカーソルがフラグメント上にありません。at: {draw: red, pixel: [7, 6]} のように指定してください。</translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation>ここではカーソルがプリミティブ上にありません。at: {draw: red, triangle: 0} のように指定してください。</translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation>キャンバス上のピクセルが必要です。pixel: [7, 6] のように指定してください。</translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation>シーンには %1 に当たるステップがありません。メッシュの名前と、メッシュがそのピクセルを覆っているかを確認してください。フラグメントは zstep trace で一覧できます。</translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation>色は1つの答えとして入力できません。predict には red、green、blue のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation>すべてのピクセルをクリックするにはキャンバスが大きすぎます。pick-one を使うか、キャンバスを小さくしてください。</translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation>この問題の答えになるピクセルがありません。シーンかページの位置を変更してください。</translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation>並べ替え問題には2～%1個の描画が必要です。</translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation>これらの描画は、どの順に並べても正しい画像になりません。</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation>上限（プリミティブ %1×100万個、または頂点 %2×100万個）を超えています。サンプル数か描画を減らしてください。</translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation>透視投影では、ニア平面は視点の前方になければなりません。0.1 など、0より大きい数値を指定してください。</translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation>ファー平面はニア平面より奥になければなりません。</translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation>視点が注視点と同じ位置にあり、視線の向きが決まりません。どちらかを動かしてください。</translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation>カメラの視線が「up」と平行です。up: [0, 0, -1] など、別の向きを指定してください。</translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation>この規約では0～1の範囲外の深度を格納します。深度形式 d32f を使ってください。</translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation>「%1」というメッシュはありません。</translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation>浮動水平線で隠せるのは線だけです。このメッシュを線で描画するか、このメッシュでは水平線をオフにしてください。</translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation>この深度形式にはステンシルがありません。深度形式 d24s8 を使ってください。</translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation>ここでは深度の範囲は0～1です。この範囲の値でクリアするか、カメラの深度の規約を「distance」または「view-z」にしてください。</translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation>浮動水平線で扱える断面は、1フレームに%1個までです。</translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation>モデル「%1」は使えません。%2</translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation>カメラに指定できるのは「fov-y」か「ortho-height」のどちらかです。一方を削除してください。</translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation>コマンドは1つずつリストの項目にします。各コマンドを「- 」で始めてください。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>数式は%1文字までです。</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation>数式「%1」を解釈できません：%2 使える変数は %3 です。</translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation>数式「%1」に余分なコンマがあります。小数は 0.5 のようにピリオドで書いてください。</translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation>数式「%1」は (%2, %3) で有限の値になりません。数式か範囲を変更してください。</translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation>x、y、z すべての数式か、y だけの数式を指定してください。</translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation>有効な Qt Linguist ファイルではありません（%1）。</translation>
    </message>
    <message>
        <source>This is %1 by %2, and the canvas is %3 by %4.</source>
        <translation>大きさが %1×%2 ですが、キャンバスは %3×%4 です。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Give only the depths, a row of the canvas on each line, with no headings.</source>
        <translation>「%1」は数値ではありません。見出しは付けず、各行にキャンバス1行分の深度だけを書いてください。</translation>
    </message>
    <message>
        <source>The canvas is %1 wide, and the count of numbers on this line is %2.</source>
        <translation>キャンバスの幅は %1 ですが、この行の数値は%2個です。</translation>
    </message>
    <message>
        <source>This is a no-break or full-width character. Type a plain space or colon in its place.</source>
        <translation>ここにノーブレークスペースか全角文字があります。半角の空白またはコロンに置き換えてください。</translation>
    </message>
    <message>
        <source>This takes more work than the limit of %1 million fragments. Use a smaller canvas, or fewer large triangles, clears or frames.</source>
        <translation>処理量が上限（フラグメント %1×100万個）を超えます。キャンバスを小さくするか、大きな三角形、クリア、フレームの数を減らしてください。</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>このシーンに必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>The lesson&apos;s scenes have more than the limit of %1 commands and meshes in all. Split the lesson.</source>
        <translation>レッスン内のシーンのコマンドとメッシュが、合計で上限の%1個を超えています。レッスンを分割してください。</translation>
    </message>
    <message>
        <source>This line is too long. Give a row of the canvas on each line.</source>
        <translation>この行は長すぎます。各行にはキャンバス1行分を書いてください。</translation>
    </message>
    <message>
        <source>The canvas has %1 rows, and this line is one too many.</source>
        <translation>キャンバスは%1行なので、この行は余分です。</translation>
    </message>
    <message>
        <source>Put text that has a comma in quotes.</source>
        <translation>コンマを含むテキストは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Make it first, or choose another.</source>
        <translation>フォルダー「%1」がありません。先に作成するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The export would also replace this file, which zstep did not write, or which has been changed since. Move it, or choose another name.</source>
        <translation>エクスポートするとこのファイルも置き換わりますが、これはzstepが書き出したものではないか、その後に変更されています。移動するか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>This would replace a lesson, a model or a translation, so the file was left as it is. Choose another name.</source>
        <translation>レッスン、モデル、または翻訳を置き換えてしまうため、ファイルは変更しませんでした。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Two files would be written under this name. Give each its own.</source>
        <translation>2つのファイルがこの名前で書き出されてしまいます。それぞれ別の名前にしてください。</translation>
    </message>
    <message>
        <source>a list of numbers has the wrong length</source>
        <translation>数値のリストの長さが正しくありません</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>途中で終わっています</translation>
    </message>
    <message>
        <source>The model keeps its vertices in the file “%1”, which is missing.</source>
        <translation>モデルの頂点はファイル「%1」にありますが、そのファイルが見つかりません。</translation>
    </message>
    <message>
        <source>The model takes its vertices from “%1”, which is not a .bin file.</source>
        <translation>モデルは頂点を「%1」から読み込みますが、これは .bin ファイルではありません。</translation>
    </message>
    <message>
        <source>This is not an image that zstep reads. Write PNG, PPM, BMP or TGA.</source>
        <translation>zstepが読める画像ではありません。PNG、PPM、BMP、TGA のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>The file would be larger than a lesson may be.</source>
        <translation>ファイルがレッスンのサイズの上限を超えてしまいます。</translation>
    </message>
    <message>
        <source>A challenge&apos;s claim is about the learner&apos;s scene, so it takes no “scene”. Move it to the page&apos;s own claims.</source>
        <translation>課題の主張は学習者のシーンについてのものなので、「scene」は指定できません。ページ自体の主張に移してください。</translation>
    </message>
    <message>
        <source>“%1” goes only with a question. Add one of: %2. Or move the text to “say”.</source>
        <translation>「%1」は問題と一緒にしか使えません。次のいずれかを追加してください：%2。または、テキストを「say」に移してください。</translation>
    </message>
    <message>
        <source>No material file defines “%1”, so its surfaces are grey.</source>
        <translation>「%1」を定義しているマテリアルファイルがないため、その面は灰色になります。</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>highlights and reflections</source>
        <translation>ハイライトと反射</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>normals, since only some faces have them</source>
        <translation>法線（一部の面にしかないため）</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>曲線と曲面</translation>
    </message>
    <message>
        <source>faces or lines with too few corners</source>
        <translation>頂点が足りない面や線</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>モーフターゲット</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>other scenes</source>
        <translation>ほかのシーン</translation>
    </message>
    <message>
        <source>zstep leaves out these parts of the model: %1.</source>
        <translation>zstepはモデルの次の部分を省きます：%1。</translation>
    </message>
    <message>
        <source>Some of the model&apos;s faces point inward. They are lit from either side, but culling back faces would remove them.</source>
        <translation>モデルの一部の面が内側を向いています。どちら側からも照らされますが、裏面をカリングすると消えます。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives or %2 million vertices.</source>
        <translation>モデルが上限（プリミティブ %1×100万個、または頂点 %2×100万個）を超えています。</translation>
    </message>
    <message>
        <source>Between brackets, text that has a question mark needs quotes. Put this text in quotes.</source>
        <translation>括弧の中では、疑問符を含むテキストに引用符が必要です。このテキストを引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has punctuation in quotes.</source>
        <translation>有効なYAMLではありません（%1）。インデントと括弧を確認し、記号を含むテキストは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short. Write it in binary mode, and close it before the program ends.</source>
        <translation>この %1 ファイルは破損しているか、途中で切れています。バイナリモードで書き出し、プログラムの終了前に閉じてください。</translation>
    </message>
    <message>
        <source>This %1 file has %2 bytes after its header, and should have %3. End the header with one line break and no space, and write no alpha.</source>
        <translation>この %1 ファイルはヘッダーの後が %2 バイトですが、正しくは %3 バイトです。ヘッダーは空白を入れずに改行1つで終え、アルファは書き出さないでください。</translation>
    </message>
    <message>
        <source>This %1 file should have %2 numbers after its header, and has more or fewer.</source>
        <translation>この %1 ファイルはヘッダーの後に数値が %2 個必要ですが、過不足があります。</translation>
    </message>
    <message>
        <source>Save an array of shape (height, width) or (height, width, 3), as float32, float64, uint8 or uint16.</source>
        <translation>形状が (height, width) または (height, width, 3) の配列を、float32、float64、uint8、uint16 のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM.</source>
        <translation>JPEG は保存時にピクセルを変えてしまうため、比較できません。PNG か PPM で書き出してください。</translation>
    </message>
    <message>
        <source>This binary file has been saved as text, as PowerShell&apos;s “&gt;” does, which damages it. Have the program open the file itself, in binary mode.</source>
        <translation>このバイナリファイルは、PowerShell の「&gt;」などでテキストとして保存され、破損しています。プログラム自身がバイナリモードでファイルを開くようにしてください。</translation>
    </message>
    <message>
        <source>“%1” is not a vertex&apos;s number.</source>
        <translation>「%1」は頂点の番号ではありません。</translation>
    </message>
    <message>
        <source>This line has too few numbers.</source>
        <translation>この行は数値が足りません。</translation>
    </message>
    <message>
        <source>A light takes “position” or “direction”. Remove one of them.</source>
        <translation>光源に指定できるのは「position」か「direction」のどちらかです。一方を削除してください。</translation>
    </message>
    <message>
        <source>Without quotes, %1 starts a comment. Write &quot;%1&quot;.</source>
        <translation>引用符がないと、%1 はコメントの始まりになります。&quot;%1&quot; と書いてください。</translation>
    </message>
    <message>
        <source>“%1” is left out, because # starts a comment. Put the text in quotes to keep it.</source>
        <translation># からはコメントになるため、「%1」は省かれます。残すには、テキストを引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Whole numbers from 0 to %1 cannot hold this scene&apos;s depths closely enough to check them. Write them as PFM or as text.</source>
        <translation>0～%1 の整数では、このシーンの深度を検証に足る精度で表せません。PFM かテキストで書き出してください。</translation>
    </message>
    <message>
        <source>The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.</source>
        <translation>数式「%1」に単独の「=」があります。右辺だけを書くか、比較には「==」を使ってください。</translation>
    </message>
    <message>
        <source>This file is not the translation of a lesson, so it was left as it is.</source>
        <translation>レッスンの翻訳ファイルではないため、変更しませんでした。</translation>
    </message>
    <message>
        <source>zstep has met a fault of its own (%1).</source>
        <translation>zstep 自体の不具合が起きました（%1）。</translation>
    </message>
    <message>
        <source>This archive is empty or damaged.</source>
        <translation>このアーカイブは空か、壊れています。</translation>
    </message>
    <message>
        <source>There is no lesson or model among these files.</source>
        <translation>これらのファイルの中にレッスンもモデルもありません。</translation>
    </message>
    <message>
        <source>There are several to choose from, such as %1. Open one, with the files that it needs.</source>
        <translation>%1 など、候補が複数あります。1つを選び、必要なファイルと一緒に開いてください。</translation>
    </message>
    <message>
        <source>The image “%1” is missing, and is left out.</source>
        <translation>画像「%1」が見つからないため、表示されません。</translation>
    </message>
    <message>
        <source>Some names in this archive are not in UTF-8, so they may be garbled and their files not found. Unpack it, and open the files.</source>
        <translation>このアーカイブには UTF-8 でない名前があり、文字化けしてファイルが見つからないことがあります。展開してからファイルを開いてください。</translation>
    </message>
    <message>
        <source>This needs a corner of the primitive. Name one, as in corner: p.</source>
        <translation>これにはプリミティブの頂点が必要です。corner: p のように指定してください。</translation>
    </message>
    <message>
        <source>A scene with no camera has no view or clip space.</source>
        <translation>カメラのないシーンには、ビュー空間もクリップ空間もありません。</translation>
    </message>
    <message>
        <source>This primitive is clipped, and has no such number.</source>
        <translation>このプリミティブはクリッピングされているため、その数値はありません。</translation>
    </message>
    <message>
        <source>A zoom is [x, y, width, height], inside the canvas.</source>
        <translation>zoom は [x, y, 幅, 高さ] で指定します。キャンバス内に収めてください。</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation>%1 か？</translation>
    </message>
    <message>
        <source>near</source>
        <translation>手前</translation>
    </message>
    <message>
        <source>far</source>
        <translation>奥</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>クリア値</translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation>上側の水平線</translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation>下側の水平線</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>プリミティブ</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>フラグメント</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>テスト済み</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation>誤ったピクセル</translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation>深度のメモリ</translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation>色のメモリ</translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation>ソートの比較回数</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation>格納される深度（1刻みごとに目盛り）</translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation>格納される深度（%1刻みごとに目盛り）</translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation>距離 %1 での刻み幅は %2 です。</translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation>テストしたフラグメント：</translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation>色の書き込み回数：</translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation>ステンシル値：</translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation>直近のフラグメントが不合格</translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation>完成フレームでの誤り：%1</translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation>正しい画像を計算中…</translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last.</source>
        <translation>最後に書き込んだ三角形ごとの色分けです。</translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation>誤ったピクセル：%1</translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation>行 %1（距離）</translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation>行 %1（深度）</translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation>視線は下向き ↓</translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation>現時点の深度バッファ</translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation>淡色：未描画</translation>
    </message>
    <message>
        <source>distance (log scale)</source>
        <translation>距離（対数目盛）</translation>
    </message>
    <message>
        <source>White lines: the edges of the triangles.</source>
        <translation>白い線：三角形の辺。</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>ピクセルをクリックすると、そこで起こるすべての処理と、その色になる理由がわかります。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自作の出力</translation>
    </message>
    <message>
        <source>What it should be</source>
        <translation>正しい出力</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>バックバッファ</translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation>レンダーバッファ</translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation>フロントバッファ（画面）</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>異なるピクセル：%1</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度バッファ</translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation>深度バッファ（距離）</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>テストカード</translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation>%1 を通る視線</translation>
    </message>
    <message>
        <source>No pixel is selected.</source>
        <translation>ピクセルが選択されていません。</translation>
    </message>
    <message>
        <source>No surface is selected, so no step is measured.</source>
        <translation>面が選択されていないため、刻み幅は測っていません。</translation>
    </message>
    <message>
        <source>true picture</source>
        <translation>正しい画像</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>このシーン</translation>
    </message>
    <message>
        <source>before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Depths of %1</source>
        <translation>%1の深度</translation>
    </message>
    <message>
        <source>The scene has been changed, so this text may no longer fit it.</source>
        <translation>シーンが変更されているため、この文章とは合わないかもしれません。</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>ニア %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>ファー %1</translation>
    </message>
    <message>
        <source>Once a fragment is on the card, this shows where its depth and its colour come from.</source>
        <translation>カードにフラグメントが表示されると、その深度と色の求め方がここに表示されます。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>The grey outline holds all that is in view.</source>
        <translation>灰色の輪郭の内側が、視野に入る範囲です。</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation>深度が一定の三角形が3つあります。深度は A（オレンジ）が %1、B（青）が %2、C（白）が %3 です。</translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation>記号の左に入力深度、右に格納されている深度を置いてみましょう。その式は成り立ちますか？</translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation>AとBは描画済みです。Cも描画すると、これらのピクセルの深度はいくつになりますか？</translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation>ピクセルが変わるのは、中心がCの輪郭の内側にあり、そこでCがテストに合格する場合だけです。</translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation>3つともガラスです。正しい画像になる順に描画を並べてください。</translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation>深度テストはオフです。正しい画像になる順に描画を並べてください。</translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation>深度が小さいほど手前です。最後に描画すべきなのはどれですか？</translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation>深度の小さいほうが勝ちます。</translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation>今回は深度の大きいほうが勝ちます。バッファは0でクリアされています。</translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation>練習問題 %1</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Loading zstep…</source>
        <translation>zstep を読み込んでいます…</translation>
    </message>
    <message>
        <source>This browser is too old for zstep. Update it, or read the course without the app.</source>
        <translation>このブラウザーは古いため zstep を動かせません。更新するか、アプリを使わずにコースをお読みください。</translation>
    </message>
    <message>
        <source>zstep could not be loaded. Check your connection, and load the page again.</source>
        <translation>zstep を読み込めませんでした。接続を確認して、ページを再読み込みしてください。</translation>
    </message>
    <message>
        <source>zstep has to come from a web server. It cannot start from a file on this device.</source>
        <translation>zstep はウェブサーバーから開く必要があります。この端末上のファイルからは起動できません。</translation>
    </message>
    <message>
        <source>zstep has stopped, perhaps for lack of memory. Load the page again to go on.</source>
        <translation>zstep が停止しました。メモリ不足かもしれません。続けるにはページを再読み込みしてください。</translation>
    </message>
    <message>
        <source>The course as a plain page, in English, for screen readers and old devices</source>
        <translation>スクリーンリーダーや古い端末向けのシンプルなページ版コース（英語）</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation>先に進むには、問題に答えるかスキップしてください。</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答えは %1 です。</translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation>深度バッファに正しい値を表示しています。</translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation>描画の順序</translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation>画像は、並べた順に描画した結果です。正解の一例：%1。</translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation>行をドラッグしてください。上から順に描画されます。</translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation>ここに三角形を追加</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation>三角形の削除</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>テストカード</translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation>クリックでビット列の表示を切り替え</translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation>この深度を書き込んだステップへ移動</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>short route</source>
        <translation>短縮コース</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation>時間がないときは、★印のレッスンだけで講義1回分になります。</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>内蔵レッスン</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>レッスンに戻る</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation>描画の非表示</translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation>描画の表示</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>その他のビュー</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>コマンドの追加</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation>深度のクリア</translation>
    </message>
    <message>
        <source>A state change</source>
        <translation>ステート変更</translation>
    </message>
    <message>
        <source>A present</source>
        <translation>画面表示</translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation>%1をもう一度描画</translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation>シーン設定</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation>コマンドの削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation>レッスンとモデル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation>レッスンまたはモデルを開く</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>レッスンのフォルダーを開く</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新規レッスン</translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation>このファイルはすでに存在するため、変更しませんでした。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>シーンを保存</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>進捗のエクスポート</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>進捗のリセット</translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation>閲覧したページと解答の記録をすべて消去しますか？</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1（この後）</translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation>色 %1、アルファ %2</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>ピクセルの履歴</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>ピクセルをクリックすると、そこで起こるすべての処理と、その色になる理由がわかります。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation>これはサンドボックス（ページのないシーン）です。</translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation>**ピクセルをクリック**すると、その色になった理由がわかります。**再生**するか矢印キーで進めると、描画の様子を見られます。</translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation>**編集タブ**では、順序、ステート、色を変更できます。どの変更も元に戻せます。</translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation>**画像をドラッグ**すると周回、Shiftを押しながらドラッグすると平行移動、ホイールでズームします。ピクセルを拡大するには、Ctrlを押しながら、または深度バッファ上でホイールを回します。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation>編集をリセット</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>教師向け</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>もう1問</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>ステップ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation>テンプレートから…</translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation>コピーして作成</translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation>レッスンまたはモデルを開く…</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>レッスンのフォルダーを開く…</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>シーンを保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>シーンのリセット</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>シーンの編集</translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation>シーンをAとして固定</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>正しい画像と比較</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較を終了</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation>深度スケール</translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation>ビット列</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation>キャンバス全体を表示</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教師用メモ</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation>次のピクセル</translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation>前のピクセル</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>次の行</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>前の行</translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation>次の三角形</translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation>前の三角形</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>次の描画</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>前の描画</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation>フレームの先頭</translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation>フレームの末尾</translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation>条件まで進む</translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation>条件まで戻る</translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation>ピクセルを選択</translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation>選択ピクセルでのテスト</translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>同値</translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation>誤った結果</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation>選択ピクセルをクリック</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation>この時点をページとしてコピー</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>進捗のエクスポート…</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>進捗のリセット…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation>zstep について</translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation>zstep %1：Zバッファの動作を1ピクセルずつたどります。
MITライセンスのフリーソフトウェアです。翻訳はAIモデルによるものです。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation>この課題で許可されていない変更がシーンにあります。最初からやり直してください。</translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation>フレーム %1 の誤ったピクセル：%2</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>誤ったピクセル：%1</translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation>まだ目標を達成していません。</translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation>画像は正しくなりましたが、残りの目標をまだ達成していません。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正解です。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>正解ではありません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>もう一度解く</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation>このページでは、この項目は変更できません。別の行を選んでください。</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>行をドラッグすると順序を変更できます。</translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation>レンダーバッファで頂点を、または側面図で面をドラッグしてください。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>色の選択</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation>テスト %1：合格 %2、不合格 %3</translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation>フレーム単位</translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation>2秒に1ピクセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>毎秒%Lnピクセル</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>フレーム %1</translation>
    </message>
    <message>
        <source>Near end</source>
        <translation>手前の端</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>奥の端</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>深度の範囲</translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation>深度を格納値で表示</translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation>深度を距離で表示</translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation>完成フレームに合わせる</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation>その他の範囲…</translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation>オーバーレイ：%1</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>範囲：%1～%2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>スライドに戻る</translation>
    </message>
    <message>
        <source>Choose the colours or the depths that your own rasterizer wrote for this scene, or both.</source>
        <translation>自作ラスタライザがこのシーンについて出力した色と深度の、一方または両方を選んでください。</translation>
    </message>
    <message>
        <source>1e-5, or one step if that is more</source>
        <translation>1e-5 と1刻みの大きいほう</translation>
    </message>
    <message>
        <source>Colour tolerance, in 255ths</source>
        <translation>色の許容差（1/255単位）</translation>
    </message>
    <message>
        <source>Depth tolerance</source>
        <translation>深度の許容差</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>比較結果</translation>
    </message>
    <message>
        <source>Go to the first pixel</source>
        <translation>最初のピクセルへ移動</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>The depth tolerance is a number from 0, such as 0.001.</source>
        <translation>深度の許容差には、0.001 など0以上の数値を指定してください。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Compare with my output</source>
        <translation>自作の出力と比較</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出しています…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>シートの種類の数</translation>
    </message>
    <message>
        <source>Number of the first sheet</source>
        <translation>最初の番号</translation>
    </message>
    <message>
        <source>The same number always gives the same sheet.
The answer key is saved beside the sheets.</source>
        <translation>同じ番号からは、常に同じシートができます。
解答はシートと同じ場所に保存されます。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>This lesson for a browser…</source>
        <translation>このレッスン（ブラウザー用）…</translation>
    </message>
    <message>
        <source>The whole course for a browser…</source>
        <translation>コース全体（ブラウザー用）…</translation>
    </message>
    <message>
        <source>Slides with the answers…</source>
        <translation>解答付きスライド…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>スライド…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>ワークシート…</translation>
    </message>
    <message>
        <source>A student&apos;s copy…</source>
        <translation>学生用のコピー…</translation>
    </message>
    <message>
        <source>A view</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Every fragment of this frame…</source>
        <translation>このフレームの全フラグメント…</translation>
    </message>
    <message>
        <source>Its triangles, as an assignment…</source>
        <translation>このフレームの三角形（実装課題）…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>グラフィックスAPI</translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene as… can put them somewhere else.</source>
        <translation>編集内容を保存できませんでした。破棄してウィンドウを閉じますか？&#x3000;「ファイル ▸ シーンを保存…」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼン(&amp;P)</translation>
    </message>
    <message>
        <source>Compare with my output…</source>
        <translation>自作の出力と比較…</translation>
    </message>
    <message>
        <source>Copy a view</source>
        <translation>ビューをコピー</translation>
    </message>
    <message>
        <source>Names on the shapes</source>
        <translation>図形に名前を表示</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Start or stop presenting</source>
        <translation>プレゼンの開始／終了</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>画面を暗転</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>ポインターにスポットライト</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>2つの画面を入れ替え</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>レッスン本文</translation>
    </message>
    <message>
        <source>Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>Ctrl+↑ と Ctrl+↓ で行を移動します。</translation>
    </message>
    <message>
        <source>Keys for the view that has the focus (Tab moves it)</source>
        <translation>Tabでフォーカスを移動します。フォーカス位置ごとの操作：</translation>
    </message>
    <message>
        <source>On a buffer: choose a pixel, and click it</source>
        <translation>バッファ：ピクセルを選んでクリック</translation>
    </message>
    <message>
        <source>In a list of draws: move the row</source>
        <translation>描画のリスト：行を移動</translation>
    </message>
    <message>
        <source>In a list of draws: show or hide the draw</source>
        <translation>描画のリスト：描画の表示／非表示</translation>
    </message>
    <message>
        <source>In the scene view: orbit and zoom</source>
        <translation>シーンビュー：周回とズーム</translation>
    </message>
    <message>
        <source>In the Edit tab: apply a typed value, such as a corner&apos;s position</source>
        <translation>「編集」タブ：入力した値（頂点の座標など）を確定</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>The screen is blank. Press B to bring it back.</source>
        <translation>画面は暗転中です。Bキーで元に戻ります。</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>これが最後のページです。</translation>
    </message>
    <message>
        <source>The lesson has changed, and some of your edits no longer fit this page: %1.</source>
        <translation>レッスンが変更されたため、編集内容の一部がこのページと合わなくなりました：%1。</translation>
    </message>
    <message>
        <source>You have edits on pages that this lesson no longer has: %1.</source>
        <translation>このレッスンからなくなったページに、編集内容があります：%1。</translation>
    </message>
    <message>
        <source>They are kept, in case the lesson changes back.</source>
        <translation>レッスンが元に戻る場合に備えて、編集内容は残してあります。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>編集内容を破棄</translation>
    </message>
    <message>
        <source>Colours (an image)</source>
        <translation>色（画像）</translation>
    </message>
    <message>
        <source>Depths (numbers or an image)</source>
        <translation>深度（数値または画像）</translation>
    </message>
    <message>
        <source>This scene has your edits.</source>
        <translation>このシーンは編集されています。</translation>
    </message>
    <message>
        <source>Faults found: %1 · %2</source>
        <translation>見つかった不具合：%1 · %2</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>In a challenge, the faults are the last hint.</source>
        <translation>課題では、不具合の一覧は最後のヒントです。</translation>
    </message>
    <message>
        <source>zstep finds no fault here. Read again what the challenge asks for.</source>
        <translation>zstep はここに不具合を見つけられません。課題が求めていることをもう一度読んでください。</translation>
    </message>
    <message>
        <source>A last hint:</source>
        <translation>最後のヒント：</translation>
    </message>
    <message>
        <source>Show the faults</source>
        <translation>不具合を表示</translation>
    </message>
    <message>
        <source>**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the pixels. **The Edit tab** changes the scene.</source>
        <translation>**ピクセルをタップ**すると、その色になった理由が「履歴」に出ます。**ピンチ**でピクセルを拡大できます。**編集タブ**でシーンを変更できます。</translation>
    </message>
    <message>
        <source>Drag to orbit.</source>
        <translation>ドラッグで周回します。</translation>
    </message>
    <message>
        <source>Tap on the right: next · on the left: back · up here: stop</source>
        <translation>右をタップ：次へ · 左：戻る · この上部：終了</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>the back buffer</comment>
        <translation>バック</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>the front buffer</comment>
        <translation>フロント</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>That language could not be fetched. Try again when you are online.</source>
        <translation>その言語を取得できませんでした。オンラインのときにもう一度お試しください。</translation>
    </message>
    <message>
        <source>The link is copied. It carries the page, the step, the selected pixel and your edits.</source>
        <translation>リンクをコピーしました。ページ、ステップ、選択したピクセル、編集内容が含まれます。</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Reading copy, for screen readers</source>
        <translation>読み物版（スクリーンリーダー向け）</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>The fonts for this text could not be fetched. Load the page again when you are online.</source>
        <translation>この文字に必要なフォントを取得できませんでした。オンラインのときにページを再読み込みしてください。</translation>
    </message>
    <message>
        <source>This browser does not let zstep store anything, or is out of room. Your progress and edits will be lost when you leave this page.</source>
        <translation>このブラウザーは zstep による保存を許可していないか、空き容量がありません。このページを離れると進捗と編集は失われます。</translation>
    </message>
    <message>
        <source>In a browser, zstep opens at most %1 MB at once.</source>
        <translation>ブラウザーでは、一度に開けるのは %1 MB までです。</translation>
    </message>
    <message>
        <source>The browser could not read those files.</source>
        <translation>ブラウザーがこれらのファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>The file does not hold its models and images. Open it together with them.</source>
        <translation>このファイルにはモデルと画像は含まれません。それらと一緒に開いてください。</translation>
    </message>
    <message>
        <source>The link is copied. It cannot carry models or images, so whoever follows it must open the same files first.</source>
        <translation>リンクをコピーしました。モデルや画像はリンクに含められないため、開く人は先に同じファイルを開いておく必要があります。</translation>
    </message>
    <message>
        <source>The site has no font for these characters, so they are left blank: %1</source>
        <translation>このサイトには次の文字のフォントがないため、空白になります：%1</translation>
    </message>
    <message>
        <source>Sorting is on, so it decides the order of the draws, and this list does not. The sort is under Scene settings.</source>
        <translation>ソートがオンなので、描画の順序はこのリストではなくソートで決まります。ソートは「シーン設定」にあります。</translation>
    </message>
    <message>
        <source>Pick a row to see its settings.</source>
        <translation>行を選ぶと、その設定が表示されます。</translation>
    </message>
    <message>
        <source>pages done: %1 of %2</source>
        <translation>%1 / %2 ページ完了</translation>
    </message>
    <message>
        <source>The marked cells are wrong. Try once more.</source>
        <translation>印の付いたマスが誤っています。もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>正解ではありません。もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>Wrong picks: %1. Still to find: %2. Try once more.</source>
        <translation>誤った選択：%1。未発見：%2。もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>You were right about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>レッスン本来のシーンについては正解です。表示中のシーンは変更されています。</translation>
    </message>
    <message>
        <source>The answer is about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>この答えは、レッスン本来のシーンについてのものです。表示中のシーンは変更されています。</translation>
    </message>
    <message>
        <source>New words: %1</source>
        <translation>新しい用語：%1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2
At the first try: %3</source>
        <translation>正解：%2問中%1問
1回目で正解：%3問</translation>
    </message>
    <message>
        <source>Go back to page %1</source>
        <translation>%1ページに戻る</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>このレッスンの内容</translation>
    </message>
    <message>
        <source>The next lesson is on the short route, which leaves some out.</source>
        <translation>次は短縮コースのレッスンです。短縮コースでは、一部のレッスンを省きます。</translation>
    </message>
    <message>
        <source>That was the end of the short route.</source>
        <translation>短縮コースはこれで終わりです。</translation>
    </message>
    <message>
        <source>Take the whole course</source>
        <translation>コース全体を学ぶ</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>以前に間違えた問題です。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>1回目で正解：%2問中%1問。</translation>
    </message>
    <message>
        <source>Exercises use what your finished lessons have taught, and missed ones come back.</source>
        <translation>完了したレッスンの内容から出題されます。間違えた問題は、また出題されます。</translation>
    </message>
    <message>
        <source>Show the whole card</source>
        <translation>カード全体を表示</translation>
    </message>
    <message>
        <source>Where does this depth come from?</source>
        <translation>この深度はどこから来る？</translation>
    </message>
    <message>
        <source>Where does this colour come from?</source>
        <translation>この色はどこから来る？</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: spotlight · Esc: stop</source>
        <translation>Page Down：次へ · Page Up：戻る · F2：試す · C：クラスで予想 · B：暗転 · S：スポットライト · Esc：終了</translation>
    </message>
    <message>
        <source>You have left the slides. Page Down goes back to them as they were.</source>
        <translation>スライドを離れています。Page Down で元のスライドに戻ります。</translation>
    </message>
    <message>
        <source>One page each, without the lesson&apos;s own questions</source>
        <translation>各1ページ（レッスン自体の問題を省く）</translation>
    </message>
    <message>
        <source>The class calls it</source>
        <translation>クラスで予想</translation>
    </message>
    <message>
        <source>Click a pixel in the picture.</source>
        <translation>画像上のピクセルをクリックしてください。</translation>
    </message>
    <message>
        <source>Click pixels in the picture; a second click takes one back. Picked: %1.</source>
        <translation>画像上のピクセルをクリックしてください。もう一度クリックすると解除されます。選択数：%1。</translation>
    </message>
    <message>
        <source>You have answered this before, and that is on record.</source>
        <translation>この問題には以前に答えていて、その記録が残っています。</translation>
    </message>
    <message>
        <source>Pixels drawn: %1</source>
        <translation>描画したピクセル：%1</translation>
    </message>
    <message>
        <source>Range: automatic</source>
        <translation>範囲：自動</translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation>頂点の移動</translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation>三角形の移動</translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation>シーンを変更する前に、問題に答えるかスキップしてください。</translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation>この課題では、その変更はできません。</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>シーンのリセット</translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation>編集内容を %1 に保存できません。%2</translation>
    </message>
    <message>
        <source>Your edits to this page were stored by a newer zstep. This one leaves them as they are, and stores none of its own here.</source>
        <translation>このページの編集内容は、より新しいzstepで保存されています。このzstepはそれを変更せず、ここでの編集も保存しません。</translation>
    </message>
    <message>
        <source>Your edits to this page cannot be read, and have been set aside as %1.</source>
        <translation>このページへの編集内容を読み込めないため、%1 に退避しました。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>フォルダーが読み取り専用か、空き容量がないか、別のウィンドウにロックされています。</translation>
    </message>
</context>
<context>
    <name>zstep::Library</name>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation>%1 にレッスンファイルがありません。</translation>
    </message>
</context>
<context>
    <name>zstep::Presenter</name>
    <message>
        <source>Show the solution</source>
        <translation>解答を表示</translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation>進捗は新しいバージョンの zstep で保存されているため、このバージョンでは変更しません。</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation>ファイルが破損しており、退避もできません。</translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation>進捗ファイルが破損していたため、%1 に退避しました。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>フォルダーが読み取り専用か、空き容量がないか、別のウィンドウにロックされています。</translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation>進捗を %1 に保存できません。%2</translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation>三角形の追加</translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation>このページで示す内容をここに書きます。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>カメラの移動</translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation>先にピクセルをクリックしてください。</translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation>このフレームでは、これより後にはありません。</translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation>このフレームでは、これより前にはありません。</translation>
    </message>
</context>
</TS>
