<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-no-sky</name>
        <message>
            <source>The sky is missing</source>
            <translation>空が出ない</translation>
        </message>
        <message>
            <source>The mountains are there, but the sunset behind them is plain black.</source>
            <translation>山はあるのに、その奥の夕焼けが真っ黒です。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; 「夕焼けは、すき間だけを埋めるように、できるかぎり奥に置いて最後に描画しています。画面全体を覆っていますし、描画が実行されているのも確かです。なのに、1ピクセルも表示されません。」

「正しい画像」と比べてみましょう。</translation>
        </message>
        <message>
            <source>Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.</source>
            <translation>隠れる空をシェーディングせずに済むので、空を最後に描画するのはよい考えです。誤りは細かい点が1つだけです。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>シーンを直す方法は1つではありません。</translation>
        </message>
        <message>
            <source>Click a black pixel and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>黒いピクセルをクリックして「履歴」タブを読み、「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.</source>
            <translation>less-equal でも equal でも正解です。テストをオフにして空を最初に描画しても正解です。最後のままテストをオフにすると、空が陸地を覆います。</translation>
        </message>
        <message>
            <source>Put the sunset behind the mountains.</source>
            <translation>山の奥に夕焼けが見えるようにしてください。</translation>
        </message>
        <message>
            <source>The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?</source>
            <translation>何も描画されていない場所でも、空は不合格になっています。そこでテストが比べる2つの数値は何ですか？</translation>
        </message>
        <message>
            <source>The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?</source>
            <translation>空の深度は1で、クリアが書き込んだのも1です。1は1より小さいですか？</translation>
        </message>
        <message>
            <source>Give the sky a compare function that lets a tie pass, such as less-equal.</source>
            <translation>空に、less-equal など、同値を合格にする比較関数を設定してください。</translation>
        </message>
        <message>
            <source>The sky now gets into the empty pixels, and the land still wins its own.</source>
            <translation>何もないピクセルには空が入り、陸地のピクセルではこれまでどおり陸地が勝ちます。</translation>
        </message>
        <message>
            <source>The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

**A sky on the far plane ties with the clear, so draw it with less-equal.**</source>
            <translation>空の深度は1で、[クリア](term:clear)が何もないピクセルに残す値と同じでした。[比較関数](term:compare-function)は *less* で、1は1より小さくありません。

**ファー平面上の空はクリア値と同値になるので、less-equal で描画しましょう**。</translation>
        </message>
        <message>
            <source>Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.</source>
            <translation>既定値は、OpenGLとDirect3D 11では less、Direct3D 9とthree.jsでは less-equal なので、移植のときにこの不具合が出ることがあります。</translation>
        </message>
        <message>
            <source>field</source>
            <translation>野原</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>peak</source>
            <translation>山</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>空</translation>
        </message>
    </context>
</TS>
