<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>painters-algorithm</name>
        <message>
            <source>The painter's algorithm</source>
            <translation>畫家演算法</translation>
        </message>
        <message>
            <source>Sorting triangles mends a torus with no depth buffer, at a price and up to a point.</source>
            <translation>不用深度緩衝區，將三角形排序也能修好圓環體，但有代價，也有極限。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>實心物體</translation>
        </message>
        <message>
            <source>The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?</source>
            <translation>這個圓環體的遠側從近側透了出來。[剔除](term:culling)已經去掉背對視點的三角形，但剩下的仍是最後畫的勝出。

假設你沒有多餘的記憶體可以當[深度緩衝區](term:depth-buffer)，還有什麼辦法？</translation>
        </message>
        <message>
            <source>This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.</source>
            <translation>這是剔除單元裡的圓環體。請大家提想法，總會有人提出排序。</translation>
        </message>
        <message>
            <source>With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.</source>
            <translation>沒有[深度測試](term:depth-test)，就只能靠順序。先用小場景試試看。山丘的深度是 0.6，太陽是 0.9，樹是 0.3。數字越小越近。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>請排出能得到正確畫面的繪製順序。</translation>
        </message>
        <message>
            <source>Each draw covers whatever is there already. Which shape should nothing cover?</source>
            <translation>每次繪製都會蓋掉原有的內容。哪個圖形不該被任何東西蓋住？</translation>
        </message>
        <message>
            <source>Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm).</source>
            <translation>太陽、山丘、樹：像畫家一樣由遠畫到近。這就是[畫家演算法](term:painters-algorithm)。</translation>
        </message>
        <message>
            <source>The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.</source>
            <translation>圓環體有 2,304 個三角形，多到沒辦法手動排序。程式可以依照到各項目中心的距離幫你排序。</translation>
        </message>
        <message>
            <source>Look under Scene settings in the Edit tab.</source>
            <translation>請看「編輯」分頁的「場景設定」。</translation>
        </message>
        <message>
            <source>Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.</source>
            <translation>依物體排序沒有作用，因為物體只有一個。由近到遠則會得到最糟的畫面。</translation>
        </message>
        <message>
            <source>Mend the torus without a depth test.</source>
            <translation>不用深度測試，修好圓環體。</translation>
        </message>
        <message>
            <source>The torus is one object, and it hides parts of itself.</source>
            <translation>圓環體只是一個物體，而且會遮住自己的一部分。</translation>
        </message>
        <message>
            <source>Sort its triangles so that the nearest is drawn last.</source>
            <translation>將它的三角形排序，讓最近的最後畫。</translation>
        </message>
        <message>
            <source>The triangles now go from far to near by their centres, which is enough for this torus.</source>
            <translation>現在三角形依中心由遠到近排列，對這個圓環體來說已經足夠。</translation>
        </message>
        <message>
            <source>The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

Not one pixel is wrong, and the depth buffer is never used.</source>
            <translation>排序後的圓環體由後往前長出來。遠側先完整畫好，近側再蓋住其中一部分。

沒有任何像素出錯，而且完全沒用到深度緩衝區。</translation>
        </message>
        <message>
            <source>Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.</source>
            <translation>排序是要花工夫的。最單純的氣泡排序沿著清單比較相鄰的項目，一輪又一輪，每輪少比一次。n 個三角形總共要比較 n × (n − 1) ÷ 2 次。</translation>
        </message>
        <message>
            <source>This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.</source>
            <translation>這是不會提早結束的氣泡排序。這裡先排序再剔除，所以 12 個三角形都要算。</translation>
        </message>
        <message>
            <source>A cube has 12 triangles. How many comparisons does bubble sort make?</source>
            <translation>立方體有 12 個三角形。氣泡排序要比較幾次？</translation>
        </message>
        <message>
            <source>Halve the 12 first, then multiply by 11.</source>
            <translation>先把 12 除以 2，再乘以 11。</translation>
        </message>
        <message>
            <source>12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.</source>
            <translation>12 × 11 ÷ 2 是 66，不成問題。但次數會隨 n 的平方成長。</translation>
        </message>
        <message>
            <source>For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.</source>
            <translation>圓環體有 2,304 個三角形，氣泡排序需要比較 2,653,056 次。合併排序的工作量隨 n log n 成長，不到 25,000 次就夠了。</translation>
        </message>
        <message>
            <source>Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.</source>
            <translation>三角形加倍時，氣泡排序的時間變成四倍，合併排序則是兩倍多一點。</translation>
        </message>
        <message>
            <source>The torus starts to tumble. How often must its triangles be sorted?</source>
            <translation>圓環體開始翻轉了。它的三角形多久要排序一次？</translation>
        </message>
        <message>
            <source>Once, when it is loaded</source>
            <translation>只在載入時排一次</translation>
        </message>
        <message>
            <source>That order suits one view. After half a turn, the farthest triangles are the nearest.</source>
            <translation>那個順序只適合一個觀看方向。轉了半圈之後，最遠的三角形就成了最近的。</translation>
        </message>
        <message>
            <source>For every new picture</source>
            <translation>每個新畫面都要排</translation>
        </message>
        <message>
            <source>The distances change whenever the torus or the eye moves.</source>
            <translation>只要圓環體或視點一動，距離就會改變。</translation>
        </message>
        <message>
            <source>Once for every pixel</source>
            <translation>每個像素都要排一次</translation>
        </message>
        <message>
            <source>One order serves all the pixels of a picture. That is the method's attraction, and its weakness.</source>
            <translation>一個畫面的所有像素共用同一個順序。這是這個方法的優點，也是弱點。</translation>
        </message>
        <message>
            <source>The list is sorted by distance from the eye. What happens to those distances?</source>
            <translation>清單是依照到視點的距離排序的。這些距離會怎麼樣？</translation>
        </message>
        <message>
            <source>You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.</source>
            <translation>排序的代價每秒要付很多次。深度緩衝區處理不透明表面則不需要排序。</translation>
        </message>
        <message>
            <source>These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.</source>
            <translation>這兩個三角形互相穿過。藍色平板的深度是 0.5。標出輪廓的斜坡中心在 0.4，但在所選像素處大約是 0.7。</translation>
        </message>
        <message>
            <source>In the side view the two lines cross. No single order can be right on both sides of the crossing.</source>
            <translation>在側視圖中，兩條線交叉。沒有哪一種順序能讓交叉點兩側都正確。</translation>
        </message>
        <message>
            <source>They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?</source>
            <translation>兩者依中心由遠到近排序，測試關閉。所選像素最後顯示的是哪一個？</translation>
        </message>
        <message>
            <source>The sort sees only the two centres. Which triangle does it draw last?</source>
            <translation>排序只看兩個中心。它會把哪個三角形排在最後畫？</translation>
        </message>
        <message>
            <source>The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.</source>
            <translation>斜坡的中心比較近，所以整個斜坡都最後畫，連位在後面的尖端也一樣。</translation>
        </message>
        <message>
            <source>The ramp is in front on the left, and behind on the right.</source>
            <translation>斜坡的左邊在前，右邊在後。</translation>
        </message>
        <message>
            <source>Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.</source>
            <translation>請先到「場景設定」試試其他排序方式。這次你也可以選取某次繪製，修改它的深度測試。</translation>
        </message>
        <message>
            <source>Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.</source>
            <translation>沿著交線把三角形切開也行得通，但找出這些交線比排序還費工。</translation>
        </message>
        <message>
            <source>Make both sides of the crossing right.</source>
            <translation>讓交叉處的兩側都正確。</translation>
        </message>
        <message>
            <source>Any order puts one whole triangle on top. You need a choice at each pixel.</source>
            <translation>任何順序都會讓某個三角形整個蓋在上面。你需要在每個像素各做一次選擇。</translation>
        </message>
        <message>
            <source>Switch the test on for both draws. A draw with the test off leaves no depths for the next one.</source>
            <translation>兩次繪製都要開啟測試。關閉測試的繪製不會留下深度給下一次繪製。</translation>
        </message>
        <message>
            <source>The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.</source>
            <translation>深度測試在每個像素都重新選擇，所以勝出者可以在三角形的中途換人。</translation>
        </message>
        <message>
            <source>The same two triangles, sorted in A and depth-tested in B.

**Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**</source>
            <translation>同樣的兩個三角形，A 用排序，B 用深度測試。

**排序為整個三角形做一次選擇；深度緩衝區則為每個像素各做一次**。</translation>
        </message>
        <message>
            <source>Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.</source>
            <translation>排序會在「透明」那一章再度登場，那時光靠深度緩衝區就不夠了。</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>排序後</translation>
        </message>
        <message>
            <source>depth test</source>
            <translation>深度測試</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圓環體</translation>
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
            <source>tree</source>
            <translation>樹</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方體</translation>
        </message>
        <message>
            <source>flat</source>
            <translation>平板</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜坡</translation>
        </message>
    </context>
</TS>
