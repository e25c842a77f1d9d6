<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>cutouts</name>
        <message>
            <source>Cutouts</source>
            <translation>鏤空圖</translation>
        </message>
        <message>
            <source>How an invisible corner can hide a house, and the test that throws it away.</source>
            <translation>看不見的角落怎麼會遮住房子，又有哪種測試能把它丟掉。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).</source>
            <translation>遊戲常用鏤空圖來畫樹，也就是把圖片放在一張平坦的長方形紙板上。紙板在樹周圍的部分 [Alpha](term:alpha) 是 0，所以看不見。

但房子的左邊不知被什麼切掉了。請到[深度緩衝區](term:depth-buffer)裡找出元凶。</translation>
        </message>
        <message>
            <source>The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.</source>
            <translation>熱圖上看得到整張紙板。真正的鏤空圖從紋理取得 Alpha；這裡則是來自頂點顏色。</translation>
        </message>
        <message>
            <source>The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.</source>
            <translation>紙板的深度是 0.3。不論看不看得見，它涵蓋的每個像素都會得到一個[片段](term:fragment)。

這個片段的 Alpha 是 0，所以[混色](term:blending)之後，天空的顏色維持不變。</translation>
        </message>
        <message>
            <source>Expect the answer 1. &quot;Nothing was drawn&quot; is true of the colour only.</source>
            <translation>預期會有人回答 1。「什麼都沒畫」只對顏色成立。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 10) hold after this fragment?</source>
            <translation>處理完這個片段後，像素 (8, 10) 的深度是多少？</translation>
        </message>
        <message>
            <source>Blending only works on colours. The fragment is still tested, and depth writes are on.</source>
            <translation>混色只處理顏色。片段仍然要接受測試，而且深度寫入是開著的。</translation>
        </message>
        <message>
            <source>It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.</source>
            <translation>它通過測試並寫入 0.3。即使 Alpha 是 0，混色也不會阻止深度寫入。</translation>
        </message>
        <message>
            <source>Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.</source>
            <translation>接著是標出輪廓的屋頂。它在紙板後面，深度是 0.6。</translation>
        </message>
        <message>
            <source>Afterwards, point out the crosses that stand on plain sky.</source>
            <translation>作答後，指出那些畫在空無一物的天空上的叉號。</translation>
        </message>
        <message>
            <source>Pick every pixel where the roof will be rejected.</source>
            <translation>請選出屋頂會遭到拒絕的所有像素。</translation>
        </message>
        <message>
            <source>Ignore the colours. Which pixels inside the outline hold a depth below 0.6?</source>
            <translation>別管顏色。輪廓內有哪些像素的深度小於 0.6？</translation>
        </message>
        <message>
            <source>The invisible part of the card rejects the roof just as the leaves do.</source>
            <translation>紙板看不見的部分，和樹葉一樣會擋掉屋頂。</translation>
        </message>
        <message>
            <source>The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

The tree has been drawn that way.</source>
            <translation>[Alpha 測試](term:alpha-test)在[深度測試](term:depth-test)之前執行，會捨棄 Alpha 低於門檻值的片段，這裡的門檻值是 0.5。被捨棄的片段不會改變任何東西。

這棵樹就是這樣畫的。</translation>
        </message>
        <message>
            <source>In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.</source>
            <translation>在著色器中，這就是 discard 敘述。往回逐步查看紙板，可以看到看不見的片段被丟掉。</translation>
        </message>
        <message>
            <source>What happens to the house at (8, 10) this time?</source>
            <translation>這次房子在 (8, 10) 會怎麼樣？</translation>
        </message>
        <message>
            <source>Did the card's invisible fragment get as far as writing its depth?</source>
            <translation>紙板上看不見的片段，有走到寫入深度那一步嗎？</translation>
        </message>
        <message>
            <source>The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.</source>
            <translation>看不見的片段被捨棄了，所以像素存的仍是 1。現在深度緩衝區裡是一棵樹，而不是長方形。</translation>
        </message>
        <message>
            <source>To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

The camera moves round the tree, and a mend must hold all the way.</source>
            <translation>為了從每個方向看都有立體感，這棵樹由兩張在樹幹處交叉的紙板組成。第一張紙板看不見的角落切到了第二張。

攝影機會繞著樹移動，你的修正必須全程有效。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>請按「播放」移動攝影機。</translation>
        </message>
        <message>
            <source>Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.</source>
            <translation>對調兩張紙板能修好第一個影格，但攝影機繞過去之後就失效了。交叉的紙板和交叉的玻璃一樣，排序都應付不了。</translation>
        </message>
        <message>
            <source>Make both cards show in full, in every frame.</source>
            <translation>讓兩張紙板在每個影格都完整顯示。</translation>
        </message>
        <message>
            <source>Each card is partly in front of the other, so no order is far to near.</source>
            <translation>兩張紙板各有一部分在對方前面，所以怎麼排都不是由遠到近。</translation>
        </message>
        <message>
            <source>The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?</source>
            <translation>樹葉應該寫入深度，看不見的角落則不該。紙板的哪一項設定能區分兩者？</translation>
        </message>
        <message>
            <source>With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.</source>
            <translation>捨棄看不見的片段之後，鏤空圖就和不透明的圖形一樣，不需要排序。</translation>
        </message>
        <message>
            <source>This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

Suppose that we switch blending off, and use an alpha test of 0.5 instead.</source>
            <translation>這團煙霧使用了混色。它的 Alpha 從中央的 1 漸漸降到邊緣的 0。

假設我們關閉混色，改用門檻值 0.5 的 Alpha 測試。</translation>
        </message>
        <message>
            <source>Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.</source>
            <translation>樹葉、圍籬和草適合用 Alpha 測試。煙霧和玻璃仍需要混色，因此也需要排序。</translation>
        </message>
        <message>
            <source>alpha test</source>
            <translation>Alpha 測試</translation>
        </message>
        <message>
            <source>blended</source>
            <translation>混色</translation>
        </message>
        <message>
            <source>What will the puff look like?</source>
            <translation>這團煙霧會變成什麼樣子？</translation>
        </message>
        <message>
            <source>The same, but half as bright</source>
            <translation>形狀不變，但亮度減半</translation>
        </message>
        <message>
            <source>The threshold is only compared with alpha. It never scales a colour.</source>
            <translation>門檻值只用來和 Alpha 比較，不會拿來乘顏色。</translation>
        </message>
        <message>
            <source>Smaller and solid, with a hard edge</source>
            <translation>變小、變成實心，邊緣銳利</translation>
        </message>
        <message>
            <source>Soft at the rim, with a hole in the middle</source>
            <translation>邊緣柔和，中間有個洞</translation>
        </message>
        <message>
            <source>The middle has the highest alpha, so it is the part that is kept.</source>
            <translation>中央的 Alpha 最高，所以正是會留下的部分。</translation>
        </message>
        <message>
            <source>Think of one fragment with alpha 0.4 and one with 0.6. What does each write?</source>
            <translation>想想 Alpha 為 0.4 和 0.6 的兩個片段，它們各會寫入什麼？</translation>
        </message>
        <message>
            <source>Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.</source>
            <translation>如 A 所示，每個片段不是完整保留就是丟掉。柔和的東西還是需要混色，如 B 所示。</translation>
        </message>
        <message>
            <source>The same card, blended (A) and alpha-tested (B). The tree went first both times.

**An invisible fragment still writes its depth, unless you discard it.**</source>
            <translation>同一張紙板，分別使用混色（A）和 Alpha 測試（B）。兩次都是先畫樹。

**看不見的片段仍會寫入深度，除非你把它捨棄**。</translation>
        </message>
        <message>
            <source>Alpha test</source>
            <translation>Alpha 測試</translation>
        </message>
        <message>
            <source>A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.</source>
            <translation>捨棄 Alpha 低於門檻值的片段，使它既不寫入顏色也不寫入深度的測試。</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>樹</translation>
        </message>
        <message>
            <source>house</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>草地</translation>
        </message>
        <message>
            <source>dark</source>
            <translation>深色紙板</translation>
        </message>
        <message>
            <source>light</source>
            <translation>淺色紙板</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>煙霧</translation>
        </message>
    </context>
</TS>
