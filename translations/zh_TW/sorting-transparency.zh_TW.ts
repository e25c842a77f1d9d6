<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>sorting-transparency</name>
        <message>
            <source>Sorting transparency</source>
            <translation>透明物體的排序</translation>
        </message>
        <message>
            <source>Glass behind glass needs an order of its own, and sometimes there is none.</source>
            <translation>玻璃後面還有玻璃時，得另外排順序，而有時怎麼排都不對。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.</source>
            <translation>白色的柱子是[不透明](term:opaque)的，光線無法穿透。它照規矩最先畫。接著是近處的琥珀色薄板和遠處的藍色三角形，兩者都是玻璃。

但藍色玻璃一碰到琥珀色玻璃就斷掉了，因為它在那裡未通過[深度測試](term:depth-test)。A 是應有的樣子，B 是實際的結果。</translation>
        </message>
        <message>
            <source>This is the last lesson's fault again, with glass as the victim. &quot;Opaque first&quot; is only half of the cure.</source>
            <translation>這又是上一個單元的錯誤，只是這次受害的是玻璃。「不透明優先」只解決了一半。</translation>
        </message>
        <message>
            <source>Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

Amber has left a red of 0.5 here. The blue glass has a red of 0.</source>
            <translation>關閉玻璃的[深度寫入](term:depth-write)，藍色就能通過。它會進行[混色](term:blending)：自己的顏色取一半，加上像素原有顏色的一半。

琥珀色在這裡留下的紅色值是 0.5。藍色玻璃的紅色值是 0。</translation>
        </message>
        <message>
            <source>Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.</source>
            <translation>問學生現在哪片玻璃看起來比較近。像這裡一樣 Alpha 相等時，最後混色的那片佔的比例較大。</translation>
        </message>
        <message>
            <source>How much red ends up in pixel (6, 6)?</source>
            <translation>像素 (6, 6) 最後的紅色值是多少？</translation>
        </message>
        <message>
            <source>Blue brings no red, and keeps half of what was there.</source>
            <translation>藍色本身不帶紅色，並保留原有顏色的一半。</translation>
        </message>
        <message>
            <source>It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.</source>
            <translation>是 0.25，但應該是 0.5。藍色讓琥珀色變暗了，彷彿藍色在前面。</translation>
        </message>
        <message>
            <source>The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.</source>
            <translation>玻璃現在不寫入深度，但仍然要和[深度緩衝區](term:depth-buffer)比較。

標出輪廓的藍色三角形深度是 0.6。數字越小越近。</translation>
        </message>
        <message>
            <source>Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.</source>
            <translation>學生常把這兩個開關搞混。如果連測試也關閉，藍色玻璃就會替它前面的柱子染上顏色。</translation>
        </message>
        <message>
            <source>Pick every pixel where blue will be rejected.</source>
            <translation>請選出藍色會遭到拒絕的所有像素。</translation>
        </message>
        <message>
            <source>Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?</source>
            <translation>看深度緩衝區，別看顏色。輪廓內哪些地方小於 0.6？</translation>
        </message>
        <message>
            <source>Only the post wrote a depth, so only the post hides blue. That is why the test stays on.</source>
            <translation>只有柱子寫入了深度，所以只有柱子會遮住藍色。這就是測試要保持開啟的原因。</translation>
        </message>
        <message>
            <source>The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.</source>
            <translation>琥珀色玻璃的深度是 0.2，柱子是 0.4，藍色三角形是 0.6。只有柱子會寫入深度。</translation>
        </message>
        <message>
            <source>Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.</source>
            <translation>有兩種順序可行。藍色、柱子、琥珀色是單純的由遠到近；柱子、藍色、琥珀色則是遊戲引擎的做法，因為不必替不透明的東西排序。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>請調整各次繪製，排出能得到正確畫面的順序。</translation>
        </message>
        <message>
            <source>A pane can only tint what is already in the pixel.</source>
            <translation>玻璃只能替像素裡已經有的東西染色。</translation>
        </message>
        <message>
            <source>Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.</source>
            <translation>每片玻璃都必須比它後面的所有東西晚畫。一般的做法是先畫不透明的東西，再由遠到近畫玻璃。</translation>
        </message>
        <message>
            <source>Engines sort whole objects, by the distance to their centres. That is switched on here.

But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.</source>
            <translation>遊戲引擎以整個物體為單位，依照到中心的距離排序。這裡已經開啟這項功能。

但這個玻璃環是單一個[網格](term:mesh)，它較暗的遠側大多混色疊在明亮的近側上。</translation>
        </message>
        <message>
            <source>The sort is under **Scene settings** in the Edit tab.</source>
            <translation>排序在「編輯」分頁的**場景設定**裡。</translation>
        </message>
        <message>
            <source>Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.</source>
            <translation>剔除背面能讓玻璃環整齊些，遊戲常常這樣將就，但真正的玻璃看得到的遠側就不見了。</translation>
        </message>
        <message>
            <source>Make the ring match the picture marked *Should look like*.</source>
            <translation>讓玻璃環和標示「應有的樣子」的圖一樣。</translation>
        </message>
        <message>
            <source>Sorting a list of one object changes nothing.</source>
            <translation>清單裡只有一個物體，排序不會改變任何事。</translation>
        </message>
        <message>
            <source>Sort something smaller than objects.</source>
            <translation>改用比物體更小的單位來排序。</translation>
        </message>
        <message>
            <source>Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.</source>
            <translation>現在它的 2,304 個三角形由遠到近排列。只要玻璃環或視點一動，就得重新排序。</translation>
        </message>
        <message>
            <source>These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

Blue is drawn first, then amber.</source>
            <translation>這兩個玻璃三角形互相穿過。左邊是琥珀色比較近，右邊是藍色比較近。

先畫藍色，再畫琥珀色。</translation>
        </message>
        <message>
            <source>Have the class predict what swapping the two draws does before you turn the page.</source>
            <translation>翻頁之前，請學生預測對調兩次繪製會怎麼樣。</translation>
        </message>
        <message>
            <source>Pick a pixel whose colour is wrong.</source>
            <translation>請選出一個顏色錯誤的像素。</translation>
        </message>
        <message>
            <source>Amber is blended last everywhere. Where do the two overlap with amber behind?</source>
            <translation>每個地方都是琥珀色最後混色。兩者重疊而且琥珀色在後面的地方在哪裡？</translation>
        </message>
        <message>
            <source>In the right half of the overlap blue is nearer, so it should have been blended last.</source>
            <translation>重疊處的右半邊是藍色比較近，所以應該最後才混入藍色。</translation>
        </message>
        <message>
            <source>Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.</source>
            <translation>對調兩次繪製，就換左半邊出錯。以整個三角形為單位，怎麼排都修不好。

不過這正好說明寫入為什麼要關閉。順序錯誤時，寫入深度（A）會讓遠處的玻璃完全消失；不寫入（B）則只是色調不對。</translation>
        </message>
        <message>
            <source>A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.</source>
            <translation>真正的解法是沿著交線切開三角形，或將每個像素的片段排序。</translation>
        </message>
        <message>
            <source>glass writes depth</source>
            <translation>玻璃寫入深度</translation>
        </message>
        <message>
            <source>glass writes no depth</source>
            <translation>玻璃不寫入深度</translation>
        </message>
        <message>
            <source>The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

**Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**</source>
            <translation>第一個場景修正前（A）與修正後（B）。排序足以應付大多數的玻璃，但在不同顏色的玻璃交叉處就不夠了。

**先畫不透明的東西，再由遠到近畫玻璃，並開啟深度測試、關閉深度寫入**。</translation>
        </message>
        <message>
            <source>before</source>
            <translation>之前</translation>
        </message>
        <message>
            <source>after</source>
            <translation>之後</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
        <message>
            <source>amber</source>
            <translation>琥珀色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>玻璃環</translation>
        </message>
    </context>
</TS>
