<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation>先畫了透明的東西</translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation>綠色玻璃為什麼會遮住後面的紅牆，什麼順序才能修好。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>The missing wall</source>
            <translation>消失的牆</translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the picture marked *Should look like*.</source>
            <translation>一片綠色玻璃立在紅色的牆前面。牆是[不透明](term:opaque)的：它完全不透光。照理說應該能透過玻璃看到牆。

但在兩者重疊的地方，牆不見了。請對照標示「應有的樣子」的圖。</translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation>先別指出來，問學生哪裡不對。畫面看起來很整齊，一開始很少人會發現。</translation>
        </message>
        <message>
            <source>Blending</source>
            <translation>混色</translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation>先畫的是玻璃。它的 [Alpha](term:alpha) 是 0.5，表示有一半的光線能穿透。

所以它的每個[片段](term:fragment)都會進行[混色](term:blending)：自己的綠色取一半，加上像素原有顏色的一半。這裡原有的是黑色背景。</translation>
        </message>
        <message>
            <source>The depth of glass</source>
            <translation>玻璃的深度</translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation>玻璃的深度是 0.2，而且可以看穿。這會影響深度緩衝區存下的內容嗎？</translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation>很多人會以為是 1（沒有寫入）或 0.6（混合後的深度）。深度絕不會被混合。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation>處理完這個片段後，像素 (8, 6) 的深度是多少？</translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation>混色是對顏色做的運算。深度寫入是另一個開關，而它是開著的。</translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation>玻璃和不透明的表面一樣，寫入了它的深度 0.2。</translation>
        </message>
        <message>
            <source>The wall arrives</source>
            <translation>牆來了</translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation>綠色玻璃先畫。它和黑色背景混色，也寫入了自己的深度。

現在位在後方的紅牆來到同一個像素。</translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation>紅色在 (7, 6) 會怎麼樣？</translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation>深度測試比較兩個數字。Alpha 是其中之一嗎？</translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation>測試對 Alpha 一無所知。它只比較深度，而牆比較遠。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>另一種順序</translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation>試試相反的順序。先畫牆，所以這次玻璃在像素裡遇到的是紅色，不是黑色。

玻璃比較近，所以通過。接著：新顏色 = 玻璃 × 0.5 + 舊顏色 × 0.5。</translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation>牆是 (1, 0, 0)，玻璃是 (0, 1, 0)。像素 (7, 6) 最後的紅色值是多少？</translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation>玻璃本身不帶紅色，並保留原有顏色的一半。</translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation>牆的紅色留下一半，所以像素是 (0.5, 0.5, 0)。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>換你了</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>又回到出錯的場景。</translation>
        </message>
        <message>
            <source>Drag a draw in the list to another place, and watch the picture.</source>
            <translation>把清單中的繪製拖曳到別的位置，看看畫面的變化。</translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation>請一位學生試著關閉玻璃的深度寫入。這樣牆會蓋住玻璃，又是另一種錯。</translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation>讓牆透過玻璃顯示出來。</translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation>混色只能和像素裡已經有的東西混合。</translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation>玻璃到來之前，牆必須已經在算繪緩衝區裡。</translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation>先畫牆，玻璃才有東西可以混色。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>重點</translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**</source>
            <translation>同樣的兩個三角形，兩種順序。只有重疊處不同。

**先畫所有[不透明](term:opaque)的東西：玻璃只能和已經存在的東西混色**。</translation>
        </message>
        <message>
            <source>glass first</source>
            <translation>先畫玻璃</translation>
        </message>
        <message>
            <source>wall first</source>
            <translation>先畫牆</translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation>Alpha</translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation>紅、綠、藍之外的第四個數字，表示顏色有多不透明，範圍從 0（看不見）到 1（不透明）。</translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation>把片段的顏色和像素原有的顏色混合，而不是直接取代。</translation>
        </message>
        <message>
            <source>Opaque</source>
            <translation>不透明</translation>
        </message>
        <message>
            <source>Letting no light through. An opaque surface replaces the colour of whatever lies behind it.</source>
            <translation>完全不透光。不透明的表面會取代它後面任何東西的顏色。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>紅色</translation>
        </message>
        <message>
            <source>green</source>
            <translation>綠色</translation>
        </message>
    </context>
</TS>
