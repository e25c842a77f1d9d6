<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-smoke</name>
        <message>
            <source>Smoke shows through walls</source>
            <translation>壁越しに煙が透けて見える</translation>
        </message>
        <message>
            <source>A fire burns behind a wall, but its smoke is painted over the bricks.</source>
            <translation>壁の向こうで火が燃えているのに、その煙がレンガの上に描かれます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”</source>
            <translation>&gt; 「赤い壁の向こうに火があるので、煙は壁より高いところにだけ見えるはずです。なのに、レンガ越しに透けて見えます。煙の[深度テスト](term:depth-test)はオンです。プレイヤーに金の剣を持たせるまでは正常でした。」</translation>
        </message>
        <message>
            <source>Ask the class to find the wall in the depth buffer. Only the sword is left there.</source>
            <translation>深度バッファの中の壁を学生に探してもらってください。残っているのは剣だけです。</translation>
        </message>
        <message>
            <source>The sword is long enough to poke into the wall, but must still show whole.</source>
            <translation>剣は壁に刺さるほど長いのですが、欠けずに見えなければなりません。</translation>
        </message>
        <message>
            <source>Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>壁に重なった煙をクリックして「履歴」タブを読み、「編集」タブでコマンドを直してください。</translation>
        </message>
        <message>
            <source>Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.</source>
            <translation>2回目の深度のクリアをなくすと煙は隠れますが、剣の先が壁に埋まります。</translation>
        </message>
        <message>
            <source>Hide the smoke behind the wall, and keep all of the sword.</source>
            <translation>剣は全体が見えるままで、煙が壁に隠れるようにしてください。</translation>
        </message>
        <message>
            <source>The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?</source>
            <translation>選択したピクセルに、壁は0.4を書き込みました。煙が来たとき、そこの深度はいくつですか？</translation>
        </message>
        <message>
            <source>A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.</source>
            <translation>壁が剣を隠さないように、2回目のクリアが深度を消しています。その後は、壁は何も隠せません。</translation>
        </message>
        <message>
            <source>Draw the smoke just after the wall, before the second clear.</source>
            <translation>煙を、壁の直後、2回目のクリアの前に描画してください。</translation>
        </message>
        <message>
            <source>Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.</source>
            <translation>壁の深度が残っているうちに煙がテストされるか、煙の上に壁が描かれるようになりました。</translation>
        </message>
        <message>
            <source>The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

**A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**</source>
            <translation>2回目の[クリア](term:clear)は、[深度バッファ](term:depth-buffer)を消すことで、剣が壁に埋まるのを防いでいました。煙はその後に来たため、隠してくれる壁がなかったのです。

**深度をクリアすると、世界全体が忘れられます。煙も含めて世界を描き終えてから、クリアしましょう**。</translation>
        </message>
        <message>
            <source>The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.</source>
            <translation>通常の順序は、不透明な世界、半透明な世界、深度のクリア、最後にプレイヤーの持ち物です。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>壁</translation>
        </message>
        <message>
            <source>sword</source>
            <translation>剣</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>煙</translation>
        </message>
    </context>
</TS>
