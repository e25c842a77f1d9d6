<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-inside-out</name>
        <message>
            <source>A mirrored model shows its inside</source>
            <translation>鏡射後的模型露出內部</translation>
        </message>
        <message>
            <source>One house is fine. Its mirror image has lost its front, and you can see the floor.</source>
            <translation>一棟房子沒問題，它的鏡像卻少了正面，連地板都看得到。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”</source>
            <translation>&gt; 「我想要一對對稱的房子，所以把 x 縮放設為 −1，將同一個[網格](term:mesh)再畫一次。左邊那棟沒問題，右邊那棟卻沒有正面，看到的是它的地板和後牆。」</translation>
        </message>
        <message>
            <source>Ask which faces of the right-hand house are visible. They are exactly those that face away.</source>
            <translation>問學生右邊的房子看得到哪些面。正好都是背對視點的那些。</translation>
        </message>
        <message>
            <source>The right-hand house must stay a mirror image.</source>
            <translation>右邊的房子必須維持鏡像。</translation>
        </message>
        <message>
            <source>Click each house and compare them in the History tab, then mend the scene in the Edit tab.</source>
            <translation>分別點選兩棟房子，在「歷程」分頁比較，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.</source>
            <translation>剔除正面能過關；完全不剔除也可以，代價是片段變多。任何深度設定都幫不上忙。</translation>
        </message>
        <message>
            <source>Show the outside of both houses.</source>
            <translation>讓兩棟房子都顯示外側。</translation>
        </message>
        <message>
            <source>The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?</source>
            <translation>不見的前牆根本沒到達深度測試。前面哪個階段會把整個三角形丟掉？</translation>
        </message>
        <message>
            <source>Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?</source>
            <translation>剔除背面會丟掉頂點在畫面上呈順時針的三角形。順時針照了鏡子會變成什麼？</translation>
        </message>
        <message>
            <source>Make the second house cull front faces instead.</source>
            <translation>讓第二棟房子改成剔除正面。</translation>
        </message>
        <message>
            <source>The walls that face you now survive culling.</source>
            <translation>現在面向你的牆不會被剔除了。</translation>
        </message>
        <message>
            <source>[Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

**A mirror reverses winding, so a mirrored draw must cull the other side.**</source>
            <translation>[剔除](term:culling)靠[環繞方向](term:winding)來分辨正反面，也就是三角形的頂點在畫面上排列的方向。負的縮放把方向反轉了，於是近的牆被丟掉，遠的牆反而留下。完全不剔除也可以，但要畫的比較多。

**鏡射會反轉環繞方向，所以鏡射的繪製必須剔除另一面**。</translation>
        </message>
        <message>
            <source>Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.</source>
            <translation>問學生縮放 (−1, −1, 1) 會怎麼樣。鏡射兩次等於旋轉，所以環繞方向不變。</translation>
        </message>
        <message>
            <source>lawn</source>
            <translation>草坪</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
    </context>
</TS>
