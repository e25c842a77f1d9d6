<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-ignored-ring</name>
        <message>
            <source>My always-on-top ring is drawn over</source>
            <translation>最前面のはずのリングが隠れる</translation>
        </message>
        <message>
            <source>A target ring should lie over everything, but the scenery covers it.</source>
            <translation>ターゲットのリングはすべての上に出るはずなのに、風景に覆われます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”</source>
            <translation>&gt; 「黄色いリングはプレイヤーのターゲットを示すので、常に最前面に出す必要があります。最も手前の深度0に置き、念のため[深度テスト](term:depth-test)もオフにしました。それでも木と草に覆われてしまいます。」</translation>
        </message>
        <message>
            <source>Ask the class to find the ring in the depth buffer. It is not there.</source>
            <translation>深度バッファの中のリングを学生に探してもらってください。どこにもありません。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>シーンを直す方法は1つではありません。</translation>
        </message>
        <message>
            <source>Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>リングが欠けているピクセルをクリックして「履歴」タブを読み、「編集」タブでシーンを直してください。</translation>
        </message>
        <message>
            <source>Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.</source>
            <translation>正解は2通りで、リングを最後に描画するか、テストをオンにします。テストがオフのままでは、深度の書き込みだけをオンにしても効果はありません。</translation>
        </message>
        <message>
            <source>Put the whole ring on top.</source>
            <translation>リングの全体が最前面に出るようにしてください。</translation>
        </message>
        <message>
            <source>The ring does colour the selected pixel. What depth does the tree find there afterwards?</source>
            <translation>リングは、選択したピクセルに確かに色を塗っています。その後に木が来たとき、そこの深度はいくつですか？</translation>
        </message>
        <message>
            <source>The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.</source>
            <translation>木が来たときの深度は、何もないピクセルと同じ1です。テストをオフにすると、深度の書き込みも止まります。</translation>
        </message>
        <message>
            <source>Draw the ring last. Or switch its test on, so that it writes its depth of 0.</source>
            <translation>リングを最後に描画してください。または、テストをオンにして深度0を書き込ませてください。</translation>
        </message>
        <message>
            <source>Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.</source>
            <translation>リングが、重なるものすべての後に描画されるか、風景が勝てない深度を残すようになりました。</translation>
        </message>
        <message>
            <source>With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

**Switching the test off beats what was drawn before, never what is drawn after.**</source>
            <translation>テストがオフのリングは[深度の書き込み](term:depth-write)をしなかったので、後の描画はそのピクセルに何もないとみなしました。ここでのように最後に描画するか、テストをオンにして、関数 *always* と最も手前の深度で描画しましょう。

**テストをオフにして勝てるのは、先に描画されたものだけです。後から描画されるものには勝てません**。</translation>
        </message>
        <message>
            <source>Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.</source>
            <translation>Direct3D 11、OpenGL、Vulkanのいずれも、テストがオフなら深度の書き込みを止めます。関数 always なら、すべて合格させたうえで書き込みも行います。</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>リング</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>草</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>木</translation>
        </message>
    </context>
</TS>
