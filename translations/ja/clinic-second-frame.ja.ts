<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-second-frame</name>
        <message>
            <source>The picture vanishes after one frame</source>
            <translation>1フレームで画像が消える</translation>
        </message>
        <message>
            <source>A boat appears for an instant, and then there is only sky.</source>
            <translation>ボートが一瞬現れた後は、空しか残りません。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”</source>
            <translation>&gt; 「ボートが1[フレーム](term:frame)だけ表示されて、それきり消えてしまいます。何も動いていませんし、どのフレームもまったく同じコマンドを実行しています。なぜ2番目が最初と違うのでしょうか？」</translation>
        </message>
        <message>
            <source>Press Play to see it go. Watch both buffers.</source>
            <translation>「再生」を押して、消える様子を見てみましょう。両方のバッファに注目してください。</translation>
        </message>
        <message>
            <source>Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.</source>
            <translation>フレームが前のフレームから引き継ぐものは何か、尋ねてください。画像からボートが消えても、深度のビューには残っています。</translation>
        </message>
        <message>
            <source>This is the second frame, numbered 1.

The boat will have to move one day, so no frame may depend on the one before.</source>
            <translation>これは2番目のフレーム（番号は1）です。

ボートはいずれ動かすことになるので、どのフレームも前のフレームに依存してはいけません。</translation>
        </message>
        <message>
            <source>Click where the boat should be and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>ボートがあるはずの場所をクリックして「履歴」タブを読み、「編集」タブでコマンドを直してください。</translation>
        </message>
        <message>
            <source>Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.</source>
            <translation>すべての描画を less-equal にすると画像は戻りますが、何も動かない間だけです。これは正解になりません。</translation>
        </message>
        <message>
            <source>Make every frame start afresh and show the boat.</source>
            <translation>どのフレームもまっさらな状態から始まり、ボートが表示されるようにしてください。</translation>
        </message>
        <message>
            <source>The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?</source>
            <translation>船体は深度0.2で届き、不合格になっています。比較相手の深度はいくつですか？　それは何が書き込みましたか？</translation>
        </message>
        <message>
            <source>It meets its own depth from the frame before, and 0.2 is not less than 0.2.</source>
            <translation>相手は前のフレームの自分自身の深度で、0.2は0.2より小さくありません。</translation>
        </message>
        <message>
            <source>The clear resets only the colour. Make it clear depth to 1 as well.</source>
            <translation>クリアが色しか初期化していません。深度も1でクリアするようにしてください。</translation>
        </message>
        <message>
            <source>Each frame now clears the depths too, so the boat never meets its own old ones.</source>
            <translation>毎フレーム深度もクリアするので、ボートが自分の古い深度に出会うことはなくなりました。</translation>
        </message>
        <message>
            <source>The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

**Clear depth as well as colour, every frame, or the picture hides behind its own past.**</source>
            <translation>[クリア](term:clear)は色を消しましたが、[深度バッファ](term:depth-buffer)はそのままでした。何も動いていないので、どの面も自分の古い深度と同値になり、*less* では同値は負けです。

**色だけでなく深度も毎フレームクリアしましょう。そうしないと、画像が過去の自分に隠されます**。</translation>
        </message>
        <message>
            <source>The first frame works here because zstep's depth buffer starts at 1.</source>
            <translation>ここで最初のフレームが正しく描けるのは、zstep の深度バッファの初期値が1だからです。</translation>
        </message>
        <message>
            <source>hull</source>
            <translation>船体</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>海</translation>
        </message>
    </context>
</TS>
