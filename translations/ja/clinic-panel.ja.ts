<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>clinic-panel</name>
        <message>
            <source>A glass panel covers its own key</source>
            <translation>ガラスのパネルがボタンを覆う</translation>
        </message>
        <message>
            <source>The key is bright from the right, but sinks behind its panel from the left.</source>
            <translation>ボタンは右から見ると明るいのに、左から見るとパネルの奥に沈みます。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>トラブル診断室</translation>
        </message>
        <message>
            <source>&gt; “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”</source>
            <translation>&gt; 「操作盤は青いガラスのパネルで、すぐ手前に黄色いガラスのボタンがあります。左から見ると、ボタンがパネルの奥にあるように暗くなります。右へ歩くと、急に浮き出てきます。」</translation>
        </message>
        <message>
            <source>Press Play to walk past.</source>
            <translation>「再生」を押して、前を通り過ぎてみましょう。</translation>
        </message>
        <message>
            <source>Ask what could change so suddenly when the camera moves smoothly. An order can.</source>
            <translation>カメラは滑らかに動いているのに、これほど急に変わりうるものは何か、尋ねてください。順序がそうです。</translation>
        </message>
        <message>
            <source>The player always stays in front of the keypad.</source>
            <translation>プレイヤーは常に操作盤の正面側にいます。</translation>
        </message>
        <message>
            <source>Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.</source>
            <translation>ボタンをクリックして「履歴」タブを読み、「編集」タブで描画と「シーン設定」を見てみましょう。</translation>
        </message>
        <message>
            <source>The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.</source>
            <translation>歩く間の全体が判定されます。手前から奥へのソートは右側で誤りになり、三角形単位のソートも中心を使うことに変わりはありません。</translation>
        </message>
        <message>
            <source>Keep the key in front of the panel for the whole walk.</source>
            <translation>歩いている間ずっと、ボタンがパネルの手前に見えるようにしてください。</translation>
        </message>
        <message>
            <source>The commands have the panel before the key. In the pixel's history, which of them arrives first?</source>
            <translation>コマンドでは、パネルがボタンより先です。ピクセルの履歴では、どちらが先に届いていますか？</translation>
        </message>
        <message>
            <source>The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.</source>
            <translation>シーンは、各物体の中心で奥から手前へソートされています。左から見ると、パネルの中心のほうがボタンの中心より手前です。</translation>
        </message>
        <message>
            <source>You already know the right order, panel and then key. Switch the sort off.</source>
            <translation>正しい順序はパネル、ボタンの順だと、すでにわかっています。ソートをオフにしてください。</translation>
        </message>
        <message>
            <source>The key is now blended over the panel, wherever the player stands.</source>
            <translation>プレイヤーがどこに立っても、ボタンがパネルの上にブレンドされるようになりました。</translation>
        </message>
        <message>
            <source>Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

**Sorting by centres compares two points, not two surfaces.**</source>
            <translation>ガラスは、描画された順に[ブレンド](term:blending)されます。左から見るとパネルの中心がボタンの中心より手前だったため、ソートでパネルが最後になりました。一方が他方の上にあるとわかっているときは、順序を自分で固定しましょう。

**中心によるソートが比べるのは、2つの面ではなく2つの点です**。</translation>
        </message>
        <message>
            <source>A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.</source>
            <translation>実際のシーンではソートを残し、パネルとボタンを、内部の順序が固定された1つの要素として扱います。</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>床</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>パネル</translation>
        </message>
        <message>
            <source>key</source>
            <translation>ボタン</translation>
        </message>
    </context>
</TS>
