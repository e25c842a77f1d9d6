<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>hud</name>
        <message>
            <source>A health bar on top</source>
            <translation>体力バーを最前面に</translation>
        </message>
        <message>
            <source>Some things should ignore depth. Draw them last, with the test off.</source>
            <translation>深度を無視すべきものもあります。テストをオフにして、最後に描画します。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>フレーム全体</translation>
        </message>
        <message>
            <source>The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

The player has walked up to a tree, and the middle of the bar has vanished.</source>
            <translation>赤い帯はプレイヤーの体力バーです。これは[HUD](term:hud)（ヘッドアップディスプレイ）の一部です。HUDは、ゲームの世界の中ではなく、画面上に置く情報です。

プレイヤーが木に近づいたところ、バーの中央が消えてしまいました。</translation>
        </message>
        <message>
            <source>Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.</source>
            <translation>動作確認でこの不具合に気づかなかった理由を尋ねてください。バーより手前に何かが来たときにしか現れないからです。</translation>
        </message>
        <message>
            <source>The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

Now the player steps to one side. Smaller depths are nearer.</source>
            <translation>バーも三角形でできているので、ほかのものと同じく[深度テスト](term:depth-test)を受けます。深度は0.5で、最後に描画されます。

ここでプレイヤーが横に動きます。深度は小さいほど手前です。</translation>
        </message>
        <message>
            <source>Let the class read the answer from the depth buffer, not from the colours.</source>
            <translation>色ではなく、深度バッファから答えを読み取ってもらってください。</translation>
        </message>
        <message>
            <source>Pick every pixel where the bar will be rejected.</source>
            <translation>バーが不合格になるピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>Look along row 2 of the depth buffer for numbers below 0.5.</source>
            <translation>深度バッファの行2で、0.5未満の数値を探しましょう。</translation>
        </message>
        <message>
            <source>The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.</source>
            <translation>深度0.2の木は、バーより手前です。テストは正しく働いていて、バーが特別だとは知りようがありません。</translation>
        </message>
        <message>
            <source>So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

[Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.</source>
            <translation>そこで、バーのテストをオフにします。すると、バーの[フラグメント](term:fragment)はすべて色を書き込みます。

[深度の書き込み](term:depth-write)はオンのままですが、[深度バッファ](term:depth-buffer)への書き込みは、テストの最後の部分です。</translation>
        </message>
        <message>
            <source>Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.</source>
            <translation>0.5という予想がよく出ます。どこでも合格させ、深度も書き込むには、テストをオンのままにして関数 always を使います。</translation>
        </message>
        <message>
            <source>The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?</source>
            <translation>深度0.5のバーが、深度0.2の木を覆います。その後、ピクセル (9, 2) の深度はいくつになりますか？</translation>
        </message>
        <message>
            <source>No test is run, so no part of it happens.</source>
            <translation>テストを行わないので、そのどの部分も実行されません。</translation>
        </message>
        <message>
            <source>It still holds the tree's 0.2. Switching the test off stops depth writes too.</source>
            <translation>木の0.2のままです。テストをオフにすると、深度の書き込みも止まります。</translation>
        </message>
        <message>
            <source>A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.</source>
            <translation>プログラマーがコードを整理した結果、バーはテストがオフのまま、最初に描画されるようになりました。念のため、最も手前の深度0に移してあります。続いて、深度0.2の木が来ます。</translation>
        </message>
        <message>
            <source>The history shows the tree being compared with the clear value, not with the bar.</source>
            <translation>履歴を見ると、木がバーではなくクリア値と比較されていることがわかります。</translation>
        </message>
        <message>
            <source>Which draw ends up in pixel (9, 2)?</source>
            <translation>ピクセル (9, 2) に残るのはどの描画ですか？</translation>
        </message>
        <message>
            <source>What did the bar leave in the depth buffer for the tree to be compared with?</source>
            <translation>木の比較相手として、バーは深度バッファに何を残しましたか？</translation>
        </message>
        <message>
            <source>The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.</source>
            <translation>バーは深度を残していません。木はクリア値の1と比較されて合格し、バーを塗りつぶします。</translation>
        </message>
        <message>
            <source>A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.</source>
            <translation>バーの背後に暗いパネルを置くと、見やすくなります。パネルとバーはテストがオフ、丘と木はオンです。</translation>
        </message>
        <message>
            <source>The hill and the tree may go in either order. Within the HUD, order is all that there is.</source>
            <translation>丘と木はどちらが先でもかまいません。HUDの中では、順序がすべてです。</translation>
        </message>
        <message>
            <source>Order the draws so that the bar lies on its panel, and both lie over the world.</source>
            <translation>バーがパネルの上に、その両方がゲームの世界の上に重なるように、描画を並べてください。</translation>
        </message>
        <message>
            <source>With the test off, a draw covers all that came before it, and nothing that comes after.</source>
            <translation>テストがオフの描画は、それより前のものをすべて覆い、後のものは何も覆いません。</translation>
        </message>
        <message>
            <source>The world goes first, then the panel, then the bar. Without the test, the last draw wins.</source>
            <translation>まず世界、次にパネル、最後にバーです。テストがなければ、最後の描画が勝ちます。</translation>
        </message>
        <message>
            <source>Here the HUD is drawn in the middle of the world, with the test on.</source>
            <translation>ここでは、世界を描画している途中で、テストをオンにしたままHUDを描画しています。</translation>
        </message>
        <message>
            <source>In the Edit tab you can drag the draws, and select each one to change its settings.</source>
            <translation>「編集」タブでは、描画をドラッグしたり、選んで設定を変更したりできます。</translation>
        </message>
        <message>
            <source>The function always works as well as switching the test off. Switching off only depth writes does not.</source>
            <translation>テストをオフにする代わりに、関数 always を使っても直ります。深度の書き込みをオフにするだけでは直りません。</translation>
        </message>
        <message>
            <source>Put the whole HUD on top of the tree. The tree must still write its depth.</source>
            <translation>HUDの全体が木の上に出るようにしてください。木の深度は引き続き書き込む必要があります。</translation>
        </message>
        <message>
            <source>Two things matter, the order and the test. Changing only one of them is not enough.</source>
            <translation>大事なのは順序とテストの2つです。片方を変えるだけでは足りません。</translation>
        </message>
        <message>
            <source>Draw the tree before the HUD, then switch the test off for both the panel and the bar.</source>
            <translation>木をHUDより先に描画し、パネルとバーの両方でテストをオフにしてください。</translation>
        </message>
        <message>
            <source>The HUD now comes after the tree, and the tree's depth no longer rejects it.</source>
            <translation>HUDが木の後に描画され、木の深度で不合格になることもなくなりました。</translation>
        </message>
        <message>
            <source>The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

**Draw the world first with the test on, then the HUD last with the test off.**</source>
            <translation>HUDは欠けずに表示され、深度バッファには跡がありません。設定は変更するまで続くので、次に世界を描画する前に、テストをオンに戻しましょう。

**まずテストをオンにして世界を描画し、最後にテストをオフにしてHUDを描画しましょう**。</translation>
        </message>
        <message>
            <source>Forgetting to switch the test back on gives a right first frame and a jumbled second one.</source>
            <translation>テストをオンに戻し忘れると、最初のフレームは正しく、2番目のフレームは前後関係が崩れます。</translation>
        </message>
        <message>
            <source>HUD</source>
            <translation>HUD</translation>
        </message>
        <message>
            <source>Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.</source>
            <translation>ヘッドアップディスプレイの略です。スコア、バー、地図など、シーンの上に重ねて描画する情報で、シーン内の何にも隠されてはいけません。</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>丘</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>木</translation>
        </message>
        <message>
            <source>bar</source>
            <translation>バー</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>パネル</translation>
        </message>
    </context>
</TS>
