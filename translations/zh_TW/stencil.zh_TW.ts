<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>stencil</name>
        <message>
            <source>The stencil buffer</source>
            <translation>模板緩衝區</translation>
        </message>
        <message>
            <source>Eight spare bits in each pixel cut out a window and draw an outline.</source>
            <translation>用每個像素多出來的八個位元，開一扇窗、描一道外框。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的影格</translation>
        </message>
        <message>
            <source>This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?</source>
            <translation>這面牆是一整塊長方形，上面沒有洞。天空、太陽和山丘都在它之後才畫，而且關閉了[深度測試](term:depth-test)。

在 A 中，它們如你所料蓋住了牆。在 B 中，同樣的圖形卻只出現在窗戶裡。是什麼把它們框住的？</translation>
        </message>
        <message>
            <source>Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.</source>
            <translation>傳送門和鏡子用的也是這一招。問學生還有什麼辦法能把天空切成這個形狀。</translation>
        </message>
        <message>
            <source>as you would expect</source>
            <translation>如你所料</translation>
        </message>
        <message>
            <source>kept inside a window</source>
            <translation>框在窗戶裡</translation>
        </message>
        <message>
            <source>The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.</source>
            <translation>[深度格式](term:depth-format) D24S8 給每個像素 24 位元的深度，另外 8 位元是[模板緩衝區](term:stencil-buffer)：一個 0 到 255 的數字，隨你運用。

先把它清除為 0，再以看不見的方式畫出窗戶的形狀：不寫入顏色，只寫入模板值 1。疊加圖層標出了值為 1 的地方。</translation>
        </message>
        <message>
            <source>The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.</source>
            <translation>狀態是：函式「一律」（always）、參考值 1、通過時「取代」（replace）。窗戶的三角形既不改變顏色，也不改變深度。</translation>
        </message>
        <message>
            <source>The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

This [fragment](term:fragment) of sky lands to the right of the window.</source>
            <translation>模板測試在深度測試之前執行，拿一個參考值和像素的模板值比較。天空的規則是：參考值 1，函式為**等於**（equal）。

天空的這個[片段](term:fragment)落在窗戶的右邊。</translation>
        </message>
        <message>
            <source>The comparison reads reference, function, stored value. The eight functions are those of the depth test.</source>
            <translation>比較式的順序是參考值、函式、已存的值。八種函式和深度測試的相同。</translation>
        </message>
        <message>
            <source>What happens to the sky at (13, 5)?</source>
            <translation>天空在 (13, 5) 會怎麼樣？</translation>
        </message>
        <message>
            <source>The window's shape did not cover this pixel, so it keeps the value from the clear.</source>
            <translation>窗戶的形狀沒有涵蓋這個像素，所以它仍是清除時的值。</translation>
        </message>
        <message>
            <source>1 is not equal to 0, so the stencil test rejects it and the wall stays.</source>
            <translation>1 不等於 0，所以模板測試拒絕了它，牆維持原樣。</translation>
        </message>
        <message>
            <source>The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.</source>
            <translation>天空剛好填滿了做過記號的像素。接下來是太陽，規則相同，而它跨在窗戶的邊緣上。</translation>
        </message>
        <message>
            <source>Pick every pixel where the sun will appear.</source>
            <translation>請選出太陽會出現的所有像素。</translation>
        </message>
        <message>
            <source>A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.</source>
            <translation>像素的中心要在太陽的輪廓內，而且模板值要是 1。藍天所在之處就是值為 1 的地方。</translation>
        </message>
        <message>
            <source>Only the sun's left half lands on 1s. One mask serves for any number of draws.</source>
            <translation>只有太陽的左半邊落在 1 上。同一個遮罩可以供任意多次繪製使用。</translation>
        </message>
        <message>
            <source>A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.</source>
            <translation>第二種用途：外框。先畫一顆藍色寶石，並把它的像素標記為 1。接著關閉深度測試，畫一個較大的黃色複本，也就是光暈。目前它只是把寶石整個蓋住。</translation>
        </message>
        <message>
            <source>Select the halo in the Edit tab.</source>
            <translation>在「編輯」分頁選取光暈。</translation>
        </message>
        <message>
            <source>Equal with reference 0 works as well as not-equal with reference 1.</source>
            <translation>equal 搭配參考值 0，和 not-equal 搭配參考值 1 一樣有效。</translation>
        </message>
        <message>
            <source>Make only the halo's rim show, round the gem.</source>
            <translation>讓光暈只露出寶石周圍的一圈。</translation>
        </message>
        <message>
            <source>The sky was drawn where the mark was. The halo needs the opposite.</source>
            <translation>天空是畫在有記號的地方。光暈要的正好相反。</translation>
        </message>
        <message>
            <source>Give the halo a stencil function that fails where the value is 1.</source>
            <translation>替光暈選一個在模板值為 1 時不通過的模板函式。</translation>
        </message>
        <message>
            <source>The halo is rejected wherever the gem left its mark, and what remains is an outline.</source>
            <translation>凡是寶石留下記號的地方，光暈都遭到拒絕，剩下的就是外框。</translation>
        </message>
        <message>
            <source>Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

- stencil test fails: **keep** the value
- depth test fails: **keep** it
- both pass: **replace** it with 1</source>
            <translation>現在有根柱子立在寶石前面。每次繪製都有三個模板動作，寶石的是：

- 模板測試未通過：**保留**原值（keep）
- 深度測試未通過：**保留**原值（keep）
- 兩者都通過：以 1 **取代**（replace）</translation>
        </message>
        <message>
            <source>Of the three buffers, only the stencil can be changed by a rejected fragment.</source>
            <translation>三個緩衝區中，被拒絕的片段只能改變模板緩衝區。</translation>
        </message>
        <message>
            <source>The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?</source>
            <translation>深度 0.6 的寶石遇上深度 0.2 的柱子。之後這個像素的模板值是多少？</translation>
        </message>
        <message>
            <source>Decide what the depth test does, then find that line. The buffer was cleared to 0.</source>
            <translation>先判斷深度測試的結果，再找出對應的那一行。緩衝區一開始清除為 0。</translation>
        </message>
        <message>
            <source>At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.</source>
            <translation>在 (10, 5) 深度測試未通過，所以保留 0。畫寶石的其餘部分時，只有看得見的地方會變成 1。</translation>
        </message>
        <message>
            <source>The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.</source>
            <translation>外框應該透過柱子顯示出來，好讓玩家找到寶石。但光暈卻把寶石被遮住的部分整個填滿了。</translation>
        </message>
        <message>
            <source>Left as it is, this is a useful effect too. Games use it to show a character behind a wall.</source>
            <translation>就算不改，這也是實用的效果。遊戲會用它來顯示牆後的角色。</translation>
        </message>
        <message>
            <source>Leave only the outline on the post. The gem itself must stay behind it.</source>
            <translation>讓柱子上只留下外框。寶石本身必須留在柱子後面。</translation>
        </message>
        <message>
            <source>The halo is doing as it was told. It is the gem's mark that has a piece missing.</source>
            <translation>光暈只是照規則辦事，是寶石的記號缺了一塊。</translation>
        </message>
        <message>
            <source>Change the gem's “If depth fails” action.</source>
            <translation>修改寶石的「深度未通過時」動作。</translation>
        </message>
        <message>
            <source>The gem now marks its whole shape, seen or not, so the halo stays out of all of it.</source>
            <translation>現在不論看不看得見，寶石都會標記自己的整個形狀，所以光暈完全不會畫進去。</translation>
        </message>
        <message>
            <source>The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

**The depth test asks what is nearest; the stencil test asks where you may draw.**</source>
            <translation>窗戶和外框用的是同樣的兩個步驟：一次繪製留下記號，之後的繪製再測試它。

**深度測試問的是誰最近；模板測試問的是哪裡可以畫**。</translation>
        </message>
        <message>
            <source>Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.</source>
            <translation>每個影格都要連同深度一起清除模板緩衝區，否則舊記號會繼續發揮遮罩作用。</translation>
        </message>
        <message>
            <source>Stencil buffer</source>
            <translation>模板緩衝區</translation>
        </message>
        <message>
            <source>A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.</source>
            <translation>每個像素一個小整數，通常是 8 位元，和深度存在一起。某次繪製在其中替像素做記號，之後的繪製就能限定在有記號或沒記號的像素上。</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>牆</translation>
        </message>
        <message>
            <source>window</source>
            <translation>窗戶</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>山丘</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太陽</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>寶石</translation>
        </message>
        <message>
            <source>halo</source>
            <translation>光暈</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
    </context>
</TS>
