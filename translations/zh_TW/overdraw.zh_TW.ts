<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>overdraw</name>
        <message>
            <source>Overdraw</source>
            <translation>重複繪製</translation>
        </message>
        <message>
            <source>The same picture can cost twice the work. Order and a pre-pass cut the waste.</source>
            <translation>同樣的畫面，工作量可能差一倍。調整順序和預繪可以減少浪費。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精確度與成本</translation>
        </message>
        <message>
            <source>This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.</source>
            <translation>這個畫面是由遠畫到近的。結果是對的，但填滿 192 個像素卻寫入了 425 次顏色。

替像素上了色，之後又被蓋掉，稱為[重複繪製](term:overdraw)。在遊戲中，每個顏色都可能需要冗長的光照計算。</translation>
        </message>
        <message>
            <source>Nothing is wrong with this picture. The fault is in the bill.</source>
            <translation>這個畫面沒有任何錯，問題出在帳單上。</translation>
        </message>
        <message>
            <source>The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).</source>
            <translation>順序是天空（深度 0.9）、山丘（0.7）、房子（0.5）、樹籬（0.3）。四者都涵蓋像素 (8, 10)。

一個像素上的[片段](term:fragment)數，稱為它的[深度複雜度](term:depth-complexity)。</translation>
        </message>
        <message>
            <source>After the answer, the overlay shows every pixel's depth complexity.</source>
            <translation>作答後，疊加圖層會顯示每個像素的深度複雜度。</translation>
        </message>
        <message>
            <source>How many times is a colour written to (8, 10)?</source>
            <translation>(8, 10) 總共寫入幾次顏色？</translation>
        </message>
        <message>
            <source>A fragment writes if it is nearer than everything before it.</source>
            <translation>片段只要比之前的都近，就會寫入。</translation>
        </message>
        <message>
            <source>Each is nearer than the last, so all four pass. Three of those colours are never seen.</source>
            <translation>每一個都比前一個近，所以四個都通過。其中三個顏色根本不會被看到。</translation>
        </message>
        <message>
            <source>These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.</source>
            <translation>這些圖形都[不透明](term:opaque)，深度也各不相同，所以不論順序如何，[深度測試](term:depth-test)都會得到相同的畫面。但工作量並不相同。</translation>
        </message>
        <message>
            <source>This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.</source>
            <translation>這是反過來的畫家演算法。順序不必精準，排錯了也只是多花時間。</translation>
        </message>
        <message>
            <source>Put the draws in the order that writes the fewest colours.</source>
            <translation>請調整各次繪製，排出顏色寫入次數最少的順序。</translation>
        </message>
        <message>
            <source>A rejected fragment writes nothing. What has to be there already for it to be rejected?</source>
            <translation>遭到拒絕的片段不會寫入任何東西。那裡得先有什麼，它才會遭到拒絕？</translation>
        </message>
        <message>
            <source>From near to far, every hidden fragment arrives after the one that hides it.</source>
            <translation>由近到遠時，每個被遮住的片段都比遮住它的片段晚到。</translation>
        </message>
        <message>
            <source>Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.</source>
            <translation>現在的順序是樹籬、房子、山丘、天空。接受測試的仍是那 425 個片段，合起來涵蓋全部 16 × 12 個像素。</translation>
        </message>
        <message>
            <source>Depth complexity belongs to the scene and the view. Overdraw also depends on the order.</source>
            <translation>深度複雜度取決於場景和觀看方向。重複繪製則還和順序有關。</translation>
        </message>
        <message>
            <source>How many of the fragments pass?</source>
            <translation>其中有幾個片段會通過？</translation>
        </message>
        <message>
            <source>At any one pixel, how many can pass if the nearest comes first?</source>
            <translation>在任何一個像素，如果最近的先來，能有幾個通過？</translation>
        </message>
        <message>
            <source>One for each pixel, which makes 192. The other 233 are rejected.</source>
            <translation>每個像素一個，共 192 個。其餘 233 個都遭到拒絕。</translation>
        </message>
        <message>
            <source>Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).</source>
            <translation>如果片段的顏色已經算好了，拒絕它也省不了多少。所以顯示卡會盡可能先測試，只替通過的片段著色。這就是[提前深度測試](term:early-z)（early z）。</translation>
        </message>
        <message>
            <source>Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.</source>
            <translation>提前深度測試絕不能改變結果。可能捨棄片段的著色器無法提前寫入深度，但仍可提前拒絕。</translation>
        </message>
        <message>
            <source>Back in the far-to-near order, how much shading does early z save?</source>
            <translation>回到由遠到近的順序，提前深度測試能省下多少著色工作？</translation>
        </message>
        <message>
            <source>All the hidden fragments</source>
            <translation>所有被遮住的片段</translation>
        </message>
        <message>
            <source>When the sky is tested, the hill is not there yet. The test cannot see the future.</source>
            <translation>測試天空時，山丘還沒出現。測試無法預知未來。</translation>
        </message>
        <message>
            <source>Only the hidden parts of the sky</source>
            <translation>只有天空被遮住的部分</translation>
        </message>
        <message>
            <source>The sky goes first, into a cleared buffer, so all of it passes.</source>
            <translation>天空最先畫進剛清除的緩衝區，所以全部通過。</translation>
        </message>
        <message>
            <source>None</source>
            <translation>完全省不了</translation>
        </message>
        <message>
            <source>Early z skips rejected fragments. How many does this order reject?</source>
            <translation>提前深度測試跳過的是遭到拒絕的片段。這個順序會拒絕幾個？</translation>
        </message>
        <message>
            <source>Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.</source>
            <translation>由遠到近時，425 個全部通過，也全部著色。由近到遠時，提前深度測試能跳過其中 233 個。</translation>
        </message>
        <message>
            <source>The side view shows two triangles that cross, so neither order is near to far.

A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.</source>
            <translation>側視圖顯示兩個交叉的三角形，所以兩種順序都不是由近到遠。

[深度預繪](term:depth-pre-pass)會把所有東西畫兩趟。這裡顯示的第一趟關閉了顏色寫入，所以不需要著色。畫完後畫面仍是空的，但每個像素都存了最近的深度。</translation>
        </message>
        <message>
            <source>The price is that every triangle is rasterized twice. It pays when shading is expensive.</source>
            <translation>代價是每個三角形都要光柵化兩次。著色成本高的時候就划算。</translation>
        </message>
        <message>
            <source>The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.</source>
            <translation>最後兩次繪製是第二趟，顏色寫入已開啟。它應該只替第一趟勝出的片段上色，結果卻什麼都沒畫。</translation>
        </message>
        <message>
            <source>Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.</source>
            <translation>在第一趟開啟顏色寫入能讓畫面回來，但重複繪製也跟著回來，所以挑戰不接受這種做法。</translation>
        </message>
        <message>
            <source>Bring the picture back, with no pixel coloured twice.</source>
            <translation>讓畫面重新出現，而且沒有像素上色兩次。</translation>
        </message>
        <message>
            <source>In the pixel's history, compare the winner's depth in the second pass with the stored one.</source>
            <translation>在像素的歷程中，比較勝出者在第二趟的深度和已存深度。</translation>
        </message>
        <message>
            <source>A depth is never less than itself. Change the compare function of the last two draws.</source>
            <translation>深度絕不會小於它自己。請修改最後兩次繪製的比較函式。</translation>
        </message>
        <message>
            <source>Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.</source>
            <translation>equal 或 less-equal 讓看得見的片段在遇到自己的深度時通過。被遮住的片段仍然無法通過。</translation>
        </message>
        <message>
            <source>One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

**Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**</source>
            <translation>同一個畫面，A（由遠到近）寫入 425 次顏色，B（由近到遠）寫入 192 次。玻璃省不了這一筆：它仍然要最後畫，而且由遠到近。

**不透明的東西由近畫到遠，被遮住的片段就會在著色之前遭到拒絕**。</translation>
        </message>
        <message>
            <source>far to near</source>
            <translation>由遠到近</translation>
        </message>
        <message>
            <source>near to far</source>
            <translation>由近到遠</translation>
        </message>
        <message>
            <source>Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.</source>
            <translation>在一個影格中，對同一個像素寫入顏色不只一次。若表面不透明，除了最後一次之外都是浪費。</translation>
        </message>
        <message>
            <source>Depth complexity</source>
            <translation>深度複雜度</translation>
        </message>
        <message>
            <source>The number of fragments that land on a pixel, whether they pass or not.</source>
            <translation>落在某個像素上的片段數，不論是否通過。</translation>
        </message>
        <message>
            <source>Early z</source>
            <translation>提前深度測試（early z）</translation>
        </message>
        <message>
            <source>Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.</source>
            <translation>在算出片段的顏色之前先做深度測試，使遭到拒絕的片段不必著色。畫面不會改變。</translation>
        </message>
        <message>
            <source>Depth pre-pass</source>
            <translation>深度預繪</translation>
        </message>
        <message>
            <source>Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.</source>
            <translation>先只為了深度把場景畫一趟，讓第二趟只替看得見的片段著色。</translation>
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
            <source>house</source>
            <translation>房子</translation>
        </message>
        <message>
            <source>hedge</source>
            <translation>樹籬</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>藍色</translation>
        </message>
    </context>
</TS>
