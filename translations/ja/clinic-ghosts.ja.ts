<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-ghosts</name>
        <message>
            <source>Moving shapes leave holes behind</source>
            <translation>動く図形の跡に穴が残る</translation>
        </message>
        <message>
            <source>A kite crosses the sky, and its old shapes are cut out of the scenery.</source>
            <translation>凧が空を横切ると、通った跡の形に風景が切り抜かれます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”</source>
            <translation>&gt; 「OpenGLのゲームにガラス板を追加してから、凧の通った場所に黒い穴が残るようになりました。もちろん、深度は毎[フレーム](term:frame)クリアしています。」</translation>
        </message>
        <message>
            <source>Press Play to watch the kite fly.</source>
            <translation>「再生」を押して、凧が飛ぶ様子を見てみましょう。</translation>
        </message>
        <message>
            <source>Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.</source>
            <translation>穴が黄色ではなく黒い理由を尋ねてください。色はクリアされているので、残っているのは別のものです。</translation>
        </message>
        <message>
            <source>This is the third frame, numbered 2.

A *set* command stays in force until another changes it, even into the next frame.</source>
            <translation>これは3番目のフレーム（番号は2）です。

*設定*コマンドの効果は、別の設定コマンドが変更するまで、次のフレームに入っても続きます。</translation>
        </message>
        <message>
            <source>Click a hole and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>穴をクリックして「履歴」タブを読み、「編集」タブでコマンドを直してください。</translation>
        </message>
        <message>
            <source>In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.</source>
            <translation>OpenGLでは、glClear の前に glDepthMask(GL_TRUE) を呼べば直ります。Vulkanのようにクリアがマスクを無視するようにしても正解です。</translation>
        </message>
        <message>
            <source>Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.</source>
            <translation>どのフレームもまっさらな状態から始まり、凧が穴を残さないようにしてください。凧の深度は引き続き書き込む必要があります。</translation>
        </message>
        <message>
            <source>In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?</source>
            <translation>穴では、以前のフレームで凧が書き込んだ深度に空が負けています。なぜそれが残っているのでしょうか？</translation>
        </message>
        <message>
            <source>This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?</source>
            <translation>このクリアは、OpenGLと同じく書き込みのスイッチ（マスク）に従います。クリアの時点で、深度の書き込みはオンですか？</translation>
        </message>
        <message>
            <source>The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.</source>
            <translation>ガラスの後、深度の書き込みはオフのままです。オンにする「設定」を「クリア」の前へ移すか、クリアがマスクに従わないようにしてください。</translation>
        </message>
        <message>
            <source>The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.</source>
            <translation>クリアが深度バッファにも効くようになり、空を描画する前に凧の古い深度が消えます。</translation>
        </message>
        <message>
            <source>[Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

**In OpenGL a clear is a write too: switch depth writes back on before you clear.**</source>
            <translation>ガラスのために[深度の書き込み](term:depth-write)をオフにしたのは正しいのですが、次の[クリア](term:clear)のときもオフのままでした。そのため凧の古い深度が残り、風景を締め出していました。

**OpenGLではクリアも書き込みです。クリアの前に、深度の書き込みをオンに戻しましょう**。</translation>
        </message>
        <message>
            <source>The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.</source>
            <translation>ガラス自体に問題がないため、この不具合は見つけにくいのです。原因は、フレームから次のフレームへ引き継がれるステートにあります。</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>kite</source>
            <translation>凧</translation>
        </message>
        <message>
            <source>glass</source>
            <translation>ガラス</translation>
        </message>
    </context>
</TS>
