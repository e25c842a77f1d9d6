<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>coverage</name>
        <message>
            <source>Which pixels does a triangle cover?</source>
            <translation>三角形涵蓋哪些像素？</translation>
        </message>
        <message>
            <source>Pixel centres, spans, and the rule that gives a shared edge exactly one owner.</source>
            <translation>像素中心、區段，以及讓共用邊只歸一方的規則。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度從哪裡來</translation>
        </message>
        <message>
            <source>This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?</source>
            <translation>這是一個細長而完整的三角形，畫出來卻成了零散的點。

它的輪廓經過許多[像素](term:pixel)，那些像素卻還是暗的。可見光是碰到像素還不夠。[光柵化器](term:rasterizer)是怎麼挑的？</translation>
        </message>
        <message>
            <source>Distant wires and fences break up like this in games.</source>
            <translation>遊戲裡遠處的電線和圍籬就會這樣斷掉。</translation>
        </message>
        <message>
            <source>The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.</source>
            <translation>光柵化器只看每個像素中的一個點：[像素中心](term:pixel-centre)。像素 (x, y) 的中心是 (x + 0.5, y + 0.5)。

中心在三角形內，整個像素都算涵蓋；中心在外，就完全不算。</translation>
        </message>
        <message>
            <source>Direct3D 9 puts centres at whole numbers instead. The idea is the same.</source>
            <translation>Direct3D 9 則把中心放在整數座標上，道理是一樣的。</translation>
        </message>
        <message>
            <source>Pick every pixel that this triangle covers.</source>
            <translation>請選出這個三角形涵蓋的所有像素。</translation>
        </message>
        <message>
            <source>The dots mark the centres. Which dots are inside the outline?</source>
            <translation>小點標出了中心。哪些點在輪廓內？</translation>
        </message>
        <message>
            <source>Only the centres count. The thin triangle broke up because it slipped between most of them.</source>
            <translation>只有中心才算數。細長的三角形之所以斷掉，是因為它從大多數中心之間溜了過去。</translation>
        </message>
        <message>
            <source>A bigger triangle starts to fill, row by row from the top.

In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.</source>
            <translation>一個較大的三角形由上而下，一列一列填滿。

每一列中，涵蓋到的像素會連成不間斷的一段，稱為[區段](term:span)。光柵化器找出三角形的邊與該列中心連線的交點，再為交點之間的每個中心產生一個[片段](term:fragment)。</translation>
        </message>
        <message>
            <source>It stops after row 3, since the next page asks about row 4.</source>
            <translation>畫完第 3 列就會停下，因為下一頁要問第 4 列。</translation>
        </message>
        <message>
            <source>Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.</source>
            <translation>第 3 列畫完了。第 4 列的中心都在直線 y = 4.5 上，三角形的邊與這條線相交於 x = 4.9 和 x = 11.3。</translation>
        </message>
        <message>
            <source>Which pixels are in row 4's span?</source>
            <translation>第 4 列的區段包含哪些像素？</translation>
        </message>
        <message>
            <source>Columns 4 to 11</source>
            <translation>第 4 到 11 欄</translation>
        </message>
        <message>
            <source>The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.</source>
            <translation>三角形碰到了第 4 欄和第 11 欄，但它們的中心 4.5 和 11.5 在三角形外。</translation>
        </message>
        <message>
            <source>Columns 5 to 10</source>
            <translation>第 5 到 10 欄</translation>
        </message>
        <message>
            <source>Their centres run from 5.5 to 10.5, all between the two edges.</source>
            <translation>它們的中心從 5.5 到 10.5，都在兩條邊之間。</translation>
        </message>
        <message>
            <source>Columns 5 to 11</source>
            <translation>第 5 到 11 欄</translation>
        </message>
        <message>
            <source>Column 11's centre is at 11.5, just past the right edge.</source>
            <translation>第 11 欄的中心在 11.5，剛好超出右側邊。</translation>
        </message>
        <message>
            <source>Column x has its centre at x + 0.5. Which centres lie between the two crossings?</source>
            <translation>第 x 欄的中心在 x + 0.5。哪些中心位在兩個交點之間？</translation>
        </message>
        <message>
            <source>A span runs from the first centre inside the triangle to the last.</source>
            <translation>區段從三角形內的第一個中心延伸到最後一個中心。</translation>
        </message>
        <message>
            <source>These two triangles make a square, and their shared edge runs exactly through five centres.

If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.</source>
            <translation>這兩個三角形拼成一個正方形，它們的共用邊正好通過五個中心。

如果兩邊都要這些像素，就會畫兩次；如果都不要，就會出現裂縫。這由[左上規則](term:top-left-rule)決定：落在邊上的中心，只有當那條邊是左側邊或水平的頂邊時，才算涵蓋。</translation>
        </message>
        <message>
            <source>This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.</source>
            <translation>這是 Direct3D 的規則。OpenGL 和 Vulkan 也保證只歸一方，但沒有規定是哪一方。</translation>
        </message>
        <message>
            <source>Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.</source>
            <translation>標出輪廓的金色是正方形的右上半部，藍色則會是左下半部。落在邊上的中心，歸給那條邊位於自己左側的三角形。</translation>
        </message>
        <message>
            <source>Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.</source>
            <translation>回答藍色的人，通常想的是「最後畫的勝出」。其實藍色在這裡根本不會產生片段。</translation>
        </message>
        <message>
            <source>The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?</source>
            <translation>(7, 5) 的中心在對角線上。這個像素歸哪個三角形？</translation>
        </message>
        <message>
            <source>Stand inside each triangle. For which one is the diagonal on the left?</source>
            <translation>想像自己分別站在兩個三角形裡。對哪一個來說，對角線在左邊？</translation>
        </message>
        <message>
            <source>The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.</source>
            <translation>對角線是金色的左側邊、藍色的右側邊。五個像素全歸金色，所以金色有 15 個，藍色有 10 個。</translation>
        </message>
        <message>
            <source>Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.</source>
            <translation>有人怕出現裂縫，移動了藍色三角形的兩個頂點。兩個三角形都是半透明的，所以畫了兩次的像素形成一道接縫。</translation>
        </message>
        <message>
            <source>Drag blue's corners in the picture.</source>
            <translation>在畫面中拖曳藍色的頂點。</translation>
        </message>
        <message>
            <source>Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.</source>
            <translation>相鄰的三角形必須使用完全相同的頂點。即使只差一點點，也可能裂開。</translation>
        </message>
        <message>
            <source>Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.</source>
            <translation>移動藍色的頂點，讓兩者填滿 5 × 5 的正方形，而且沒有像素畫兩次。</translation>
        </message>
        <message>
            <source>There is no need to overlap. The rule already prevents cracks.</source>
            <translation>不需要重疊，規則本身就能防止裂縫。</translation>
        </message>
        <message>
            <source>Move the two stray blue corners onto the ends of gold's diagonal.</source>
            <translation>把藍色那兩個跑掉的頂點，放到金色對角線的兩端。</translation>
        </message>
        <message>
            <source>Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.</source>
            <translation>現在正方形內的每個中心都恰好屬於一個三角形。讓相鄰三角形使用完全相同的頂點，就能確保這一點。</translation>
        </message>
        <message>
            <source>The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

**A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**</source>
            <translation>正方形有 25 個像素，產生 25 個片段。由數千個三角形組成的模型，也是這樣拼合起來的。

**三角形涵蓋的是中心落在它裡面的像素，而共用邊只歸其中一方**。</translation>
        </message>
        <message>
            <source>Pixel centre</source>
            <translation>像素中心</translation>
        </message>
        <message>
            <source>The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.</source>
            <translation>像素 (x, y) 正中央的點 (x + 0.5, y + 0.5)。是否涵蓋以及深度，都在這一點計算。</translation>
        </message>
        <message>
            <source>Span</source>
            <translation>區段</translation>
        </message>
        <message>
            <source>The unbroken run of pixels that a triangle covers in one row.</source>
            <translation>三角形在一列中涵蓋的一段連續像素。</translation>
        </message>
        <message>
            <source>Top-left rule</source>
            <translation>左上規則</translation>
        </message>
        <message>
            <source>A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.</source>
            <translation>正好落在三角形邊上的像素中心，只有當那條邊是左側邊或水平的頂邊時，才算涵蓋。</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>needle</source>
            <translation>細針</translation>
        </message>
        <message>
            <source>chip</source>
            <translation>碎片</translation>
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
