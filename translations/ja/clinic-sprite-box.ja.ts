<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-sprite-box</name>
        <message>
            <source>My sprite has a box around it</source>
            <translation>スプライトの周りに四角が出る</translation>
        </message>
        <message>
            <source>A gem should float in front of the scenery, but it comes in a dark rectangle.</source>
            <translation>宝石が風景の手前に浮かぶはずなのに、暗い長方形に囲まれています。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; 「宝石はスプライトで、長方形に小さな絵を貼ったものです。隅は[アルファ](term:alpha)が0なので完全に透明ですし、[ブレンド](term:blending)もオンです。なぜ周りに暗い四角が出るのでしょうか？」

「正しい画像」と比べてみましょう。</translation>
        </message>
        <message>
            <source>Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.</source>
            <translation>四角の色がどこから来たか、尋ねてください。これはクリア色なので、隅は本当に何も塗っていません。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>シーンを直す方法は1つではありません。</translation>
        </message>
        <message>
            <source>Click a corner of the box and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>四角の隅をクリックして「履歴」タブを読み、「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.</source>
            <translation>アルファテストを使っても、宝石を最後に描画しても正解です。深度の書き込みをオフにすると、宝石全体が風景に塗りつぶされます。</translation>
        </message>
        <message>
            <source>Get rid of the box, and keep the gem.</source>
            <translation>宝石は残したまま、四角を消してください。</translation>
        </message>
        <message>
            <source>Look at the gem in the depth buffer. What shape is it there?</source>
            <translation>深度バッファの中の宝石を見てみましょう。どんな形をしていますか？</translation>
        </message>
        <message>
            <source>The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.</source>
            <translation>透明な隅は色を変えませんが、深度は書き込みます。そのため、奥の丘と空が不合格になります。</translation>
        </message>
        <message>
            <source>Make the gem discard alpha below 0.5. Or draw the gem last.</source>
            <translation>宝石のアルファのしきい値を0.5にしてください。または、宝石を最後に描画してください。</translation>
        </message>
        <message>
            <source>The scenery now reaches the corner pixels, with no invisible depth in its way.</source>
            <translation>見えない深度にじゃまされず、風景が隅のピクセルにも描かれるようになりました。</translation>
        </message>
        <message>
            <source>The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

**Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**</source>
            <translation>隅は何も塗らないのに深度を書き込み、風景を締め出していました。[アルファテスト](term:alpha-test)は、そのような[フラグメント](term:fragment)をどちらのバッファにも触れないうちに破棄するので、どの順序でも有効です。

**見えないことと、存在しないことは違います。アルファが0のフラグメントも、破棄しないかぎり深度を書き込みます**。</translation>
        </message>
        <message>
            <source>Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.</source>
            <translation>スプライトが1つなら、最後に描画すれば直ります。多数のスプライトが重なるとソートが必要になりますが、アルファテストならそれを避けられます。</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>宝石</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>空</translation>
        </message>
    </context>
</TS>
