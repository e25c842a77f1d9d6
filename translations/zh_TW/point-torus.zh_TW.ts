<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>point-torus</name>
        <message>
            <source>A torus made of points</source>
            <translation>由點組成的圓環體</translation>
        </message>
        <message>
            <source>The depth test needs no triangles, but it cannot fill the gaps between points.</source>
            <translation>深度測試不需要三角形，但它補不了點與點之間的空隙。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>實心物體</translation>
        </message>
        <message>
            <source>There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?</source>
            <translation>這個畫面裡一個三角形也沒有。圓環體是 259,200 個獨立的點，每個點先計算光照，再接受[深度測試](term:depth-test)。

聽起來很多，看起來卻像磨破的布。空隙是從哪裡來的？</translation>
        </message>
        <message>
            <source>Zoom in on the near side. The gaps show either the background or a surface that should be hidden.</source>
            <translation>放大近側來看。空隙裡露出的不是背景，就是本該被遮住的表面。</translation>
        </message>
        <message>
            <source>Angle φ goes round the ring, and θ round the tube:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Each pair of angles gives a [sample](term:sample): a one-pixel point.</source>
            <translation>角度 φ 繞著圓環轉，θ 繞著管身轉：

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

每一對角度得到一個[取樣點](term:sample)，大小是一個像素。</translation>
        </message>
        <message>
            <source>The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.</source>
            <translation>管身的半徑是 a = 0.3。圓環體繞 x 軸傾斜 30°，沒有透視。其他頁以每單位 200 個像素繪製；這一頁的像素比較大。</translation>
        </message>
        <message>
            <source>Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?</source>
            <translation>φ 取 100 個值，θ 取 30 個值。整個圓環體會產生幾個[片段](term:fragment)？</translation>
        </message>
        <message>
            <source>Think of two nested loops. Each turn of the inner one plots one pixel.</source>
            <translation>想像兩層巢狀迴圈。內層迴圈每跑一次就畫一個像素。</translation>
        </message>
        <message>
            <source>100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.</source>
            <translation>100 × 30 是 3,000 個點，每個點產生一個片段。點與點之間沒有任何東西填補。</translation>
        </message>
        <message>
            <source>Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

This point lands on a pixel that another has already taken. Smaller is nearer.</source>
            <translation>回到較細緻的圓環體。它是依角度順序畫的，所以遠近的點會混雜著到來。

這個點落在已被另一個點佔據的像素上。數字越小越近。</translation>
        </message>
        <message>
            <source>The test is the same as for triangles. It never learns what kind of shape a fragment came from.</source>
            <translation>測試和畫三角形時一樣。它從不知道片段來自哪一種形狀。</translation>
        </message>
        <message>
            <source>What happens to this point?</source>
            <translation>這個點會怎麼樣？</translation>
        </message>
        <message>
            <source>Compare the incoming depth with the stored one on the card.</source>
            <translation>比較測試卡上的傳入深度和已存深度。</translation>
        </message>
        <message>
            <source>It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.</source>
            <translation>它比原本在那裡的點遠，所以遭到拒絕。測試只需要一個像素和一個深度。</translation>
        </message>
        <message>
            <source>The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.</source>
            <translation>所選像素位在圓環明亮的近側，卻是暗的。它顯示的是底面的點，那個點本來應該被遮住。</translation>
        </message>
        <message>
            <source>After the answer, compare this pixel's history with those of its bright neighbours.</source>
            <translation>作答後，把這個像素的歷程和旁邊明亮像素的歷程比一比。</translation>
        </message>
        <message>
            <source>The depth test is on. How did a hidden point win?</source>
            <translation>深度測試明明開著，該被遮住的點怎麼會勝出？</translation>
        </message>
        <message>
            <source>It was drawn after the nearer point</source>
            <translation>它在較近的點之後才畫</translation>
        </message>
        <message>
            <source>With the test on, a farther point loses even when it comes last.</source>
            <translation>測試開啟時，較遠的點就算最後才來也會輸。</translation>
        </message>
        <message>
            <source>The two depths were rounded to the same number</source>
            <translation>兩個深度捨入後變成同一個數</translation>
        </message>
        <message>
            <source>The two surfaces are far apart, and 24 bits tell them apart easily.</source>
            <translation>兩個表面相距很遠，24 位元輕易就能區分。</translation>
        </message>
        <message>
            <source>No nearer point landed here</source>
            <translation>沒有更近的點落在這裡</translation>
        </message>
        <message>
            <source>The samples of the near surface fell on either side of this pixel.</source>
            <translation>近處表面的取樣點落在這個像素的兩旁。</translation>
        </message>
        <message>
            <source>The test can only compare the fragments that arrive.</source>
            <translation>測試只能比較有來到這裡的片段。</translation>
        </message>
        <message>
            <source>The hidden point was compared with the cleared depth, 1, and passed.</source>
            <translation>該被遮住的點和清除值 1 比較，於是通過了。</translation>
        </message>
        <message>
            <source>The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.</source>
            <translation>圓環的外緣長約 1,630 個像素，上面分布著 720 個取樣點，所以相鄰兩點相隔超過兩個像素。</translation>
        </message>
        <message>
            <source>The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.</source>
            <translation>外緣的長度是 2π × 1.3 × 200 個像素。傾斜會讓兩側縮短，正前方卻不會，所以那裡的破洞最嚴重。</translation>
        </message>
        <message>
            <source>What is the smallest of these counts that leaves no gaps along the rim?</source>
            <translation>下列數量中，能讓外緣沒有空隙的最小值是哪一個？</translation>
        </message>
        <message>
            <source>900</source>
            <translation>900</translation>
        </message>
        <message>
            <source>Neighbours would still be nearly two pixels apart.</source>
            <translation>相鄰的點仍然相隔將近兩個像素。</translation>
        </message>
        <message>
            <source>1,440</source>
            <translation>1,440</translation>
        </message>
        <message>
            <source>Close, but that is fewer samples than pixels, so some pixels must go without.</source>
            <translation>很接近了，但取樣點比像素少，一定會有像素分不到。</translation>
        </message>
        <message>
            <source>3,600</source>
            <translation>3,600</translation>
        </message>
        <message>
            <source>Neighbours are then less than half a pixel apart.</source>
            <translation>這樣相鄰的點相隔不到半個像素。</translation>
        </message>
        <message>
            <source>36,000</source>
            <translation>36,000</translation>
        </message>
        <message>
            <source>That works, but a tenth as many would do.</source>
            <translation>這樣可以，但十分之一就夠了。</translation>
        </message>
        <message>
            <source>Every pixel along the rim needs at least one sample.</source>
            <translation>外緣上的每個像素都至少需要一個取樣點。</translation>
        </message>
        <message>
            <source>To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.</source>
            <translation>要不留破洞，相鄰取樣點的間隔必須小於一個像素，斜的地方還要多留一些餘裕。</translation>
        </message>
        <message>
            <source>More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.</source>
            <translation>增加取樣點可以補滿空隙。但真正重要的是它們相隔幾個像素，而這還有別的辦法可以改變。</translation>
        </message>
        <message>
            <source>Select the draw in the Edit tab.</source>
            <translation>請在「編輯」分頁選取這次繪製。</translation>
        </message>
        <message>
            <source>The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.</source>
            <translation>大小約在 0.1 到 0.45 都能過關。要讓學生學到的是：一種取樣密度只適合螢幕上的一種大小。</translation>
        </message>
        <message>
            <source>Make the torus look solid, with the samples that it has.</source>
            <translation>只用現有的取樣點，讓圓環體看起來是實心的。</translation>
        </message>
        <message>
            <source>No depth setting can help a pixel that gets no fragment.</source>
            <translation>像素如果得不到片段，任何深度設定都幫不上忙。</translation>
        </message>
        <message>
            <source>Bring the samples closer together on screen. Try a size of about a third.</source>
            <translation>讓取樣點在螢幕上靠近一點。試試把「大小」設為三分之一左右。</translation>
        </message>
        <message>
            <source>The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.</source>
            <translation>同樣的取樣點現在分布在少得多的像素上，所以沒有像素被漏掉。一旦靠近，破洞又會出現。</translation>
        </message>
        <message>
            <source>At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

**The depth test chooses among the fragments that arrive; it cannot supply a missing one.**</source>
            <translation>在原本的大小，3,600 × 1,800 個取樣點能補滿所有破洞。也就是為了約 117,000 個像素，要做 6,480,000 次深度測試。三角形划算得多，因為[光柵化器](term:rasterizer)會把它們填滿，不留空隙。

**深度測試只能從到來的片段中挑選，無法補上缺少的片段**。</translation>
        </message>
        <message>
            <source>Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.</source>
            <translation>點選圓環體的任一像素，歷程中都有數十次測試。同一個圓環體改用 2,304 個三角形，大約只產生 230,000 個片段。</translation>
        </message>
        <message>
            <source>Sample</source>
            <translation>取樣點</translation>
        </message>
        <message>
            <source>One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.</source>
            <translation>把特定的值代入表面的公式所得到的一個點。取樣點越密，彼此之間的空隙就越小。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圓環體</translation>
        </message>
    </context>
</TS>
