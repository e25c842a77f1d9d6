<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>coverage</name>
        <message>
            <source>Which pixels does a triangle cover?</source>
            <translation>三角形はどのピクセルを覆うか</translation>
        </message>
        <message>
            <source>Pixel centres, spans, and the rule that gives a shared edge exactly one owner.</source>
            <translation>ピクセル中心、スパン、そして共有する辺の持ち主をただ1つに決める規則を学びます。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度はどこから来るか</translation>
        </message>
        <message>
            <source>This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?</source>
            <translation>これは、ひとつながりの細長い三角形です。ところが、描画するとばらばらの点になります。

輪郭が通っているのに暗いままの[ピクセル](term:pixel)がたくさんあります。ピクセルに触れるだけでは足りないのです。[ラスタライザ](term:rasterizer)はどうやって選んでいるのでしょうか。</translation>
        </message>
        <message>
            <source>Distant wires and fences break up like this in games.</source>
            <translation>ゲームでも、遠くの電線やフェンスがこのように途切れます。</translation>
        </message>
        <message>
            <source>The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.</source>
            <translation>ラスタライザは、各ピクセルの1点だけを見ます。それが[ピクセル中心](term:pixel-centre)です。ピクセル (x, y) の中心は (x + 0.5, y + 0.5) です。

中心が三角形の内側なら、ピクセル全体が覆われます。外側なら、まったく覆われません。</translation>
        </message>
        <message>
            <source>Direct3D 9 puts centres at whole numbers instead. The idea is the same.</source>
            <translation>Direct3D 9では中心が整数座標にあります。考え方は同じです。</translation>
        </message>
        <message>
            <source>Pick every pixel that this triangle covers.</source>
            <translation>この三角形が覆うピクセルをすべて選んでください。</translation>
        </message>
        <message>
            <source>The dots mark the centres. Which dots are inside the outline?</source>
            <translation>点は中心を示しています。輪郭の内側にある点はどれですか？</translation>
        </message>
        <message>
            <source>Only the centres count. The thin triangle broke up because it slipped between most of them.</source>
            <translation>問題になるのは中心だけです。細い三角形が途切れたのは、ほとんどの中心の間をすり抜けたからです。</translation>
        </message>
        <message>
            <source>A bigger triangle starts to fill, row by row from the top.

In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.</source>
            <translation>もっと大きな三角形が、上から1行ずつ塗られていきます。

各行で覆われるピクセルは、切れ目のないひと続きになります。これを[スパン](term:span)と呼びます。ラスタライザは、その行の中心を結ぶ線と辺との交点を求め、交点の間にある中心ごとに[フラグメント](term:fragment)を作ります。</translation>
        </message>
        <message>
            <source>It stops after row 3, since the next page asks about row 4.</source>
            <translation>次のページで行4について問うため、行3までで止まります。</translation>
        </message>
        <message>
            <source>Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.</source>
            <translation>行3が終わりました。行4の中心は直線 y = 4.5 の上にあり、三角形の辺はこの直線と x = 4.9 と x = 11.3 で交わります。</translation>
        </message>
        <message>
            <source>Which pixels are in row 4's span?</source>
            <translation>行4のスパンに入るピクセルはどれですか？</translation>
        </message>
        <message>
            <source>Columns 4 to 11</source>
            <translation>列4～11</translation>
        </message>
        <message>
            <source>The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.</source>
            <translation>三角形は列4と列11に触れていますが、その中心の4.5と11.5は外側です。</translation>
        </message>
        <message>
            <source>Columns 5 to 10</source>
            <translation>列5～10</translation>
        </message>
        <message>
            <source>Their centres run from 5.5 to 10.5, all between the two edges.</source>
            <translation>中心は5.5から10.5までで、すべて2つの辺の間にあります。</translation>
        </message>
        <message>
            <source>Columns 5 to 11</source>
            <translation>列5～11</translation>
        </message>
        <message>
            <source>Column 11's centre is at 11.5, just past the right edge.</source>
            <translation>列11の中心は11.5で、右の辺をわずかに越えています。</translation>
        </message>
        <message>
            <source>Column x has its centre at x + 0.5. Which centres lie between the two crossings?</source>
            <translation>列 x の中心は x + 0.5 です。2つの交点の間にある中心はどれですか？</translation>
        </message>
        <message>
            <source>A span runs from the first centre inside the triangle to the last.</source>
            <translation>スパンは、三角形の内側にある最初の中心から最後の中心までです。</translation>
        </message>
        <message>
            <source>These two triangles make a square, and their shared edge runs exactly through five centres.

If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.</source>
            <translation>この2つの三角形は正方形を作っていて、共有する辺がちょうど5つの中心を通ります。

そのピクセルを両方が取れば、2回描画されます。どちらも取らなければ、すき間ができます。これを決めるのが[トップレフトルール](term:top-left-rule)です。辺の上にある中心は、その辺が左の辺か、水平な上の辺である場合にだけ覆われます。</translation>
        </message>
        <message>
            <source>This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.</source>
            <translation>これはDirect3Dの規則です。OpenGLとVulkanも持ち主が1つになることは保証しますが、どちらになるかは定めていません。</translation>
        </message>
        <message>
            <source>Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.</source>
            <translation>輪郭を付けた金色は、正方形の右上半分です。青は左下半分になります。辺の上の中心は、その辺を自分の左側に持つ三角形のものになります。</translation>
        </message>
        <message>
            <source>Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.</source>
            <translation>青と答える学生は、たいてい「最後の描画が勝つ」と考えています。青はここにフラグメントをまったく作りません。</translation>
        </message>
        <message>
            <source>The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?</source>
            <translation>(7, 5) の中心は対角線上にあります。このピクセルを取るのはどちらの三角形ですか？</translation>
        </message>
        <message>
            <source>Stand inside each triangle. For which one is the diagonal on the left?</source>
            <translation>それぞれの三角形の中に立ってみましょう。対角線が左にあるのはどちらですか？</translation>
        </message>
        <message>
            <source>The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.</source>
            <translation>対角線は、金色にとっては左の辺、青にとっては右の辺です。5つのピクセルはすべて金色が取り、金色は15個、青は10個になります。</translation>
        </message>
        <message>
            <source>Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.</source>
            <translation>すき間を心配した誰かが、青い三角形の頂点を2つ動かしました。どちらの三角形も半透明なので、2回描画されたピクセルが継ぎ目として見えます。</translation>
        </message>
        <message>
            <source>Drag blue's corners in the picture.</source>
            <translation>画像の中で青の頂点をドラッグしてください。</translation>
        </message>
        <message>
            <source>Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.</source>
            <translation>隣り合う三角形には、まったく同じ頂点を使う必要があります。ごくわずかな違いでも、すき間ができることがあります。</translation>
        </message>
        <message>
            <source>Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.</source>
            <translation>青の頂点を動かし、2回描画されるピクセルがないように、2つの三角形で5×5の正方形を埋めてください。</translation>
        </message>
        <message>
            <source>There is no need to overlap. The rule already prevents cracks.</source>
            <translation>重ねる必要はありません。すき間は規則が防いでくれます。</translation>
        </message>
        <message>
            <source>Move the two stray blue corners onto the ends of gold's diagonal.</source>
            <translation>ずれている青の2つの頂点を、金色の対角線の両端に重ねてください。</translation>
        </message>
        <message>
            <source>Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.</source>
            <translation>正方形内のどの中心も、ちょうど1つの三角形に属するようになりました。隣どうしでまったく同じ頂点を使えば、確実にそうなります。</translation>
        </message>
        <message>
            <source>The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

**A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**</source>
            <translation>正方形は25ピクセルで、フラグメントも25個です。何千もの三角形でできたモデルも、同じようにぴったりつながります。

**三角形は、中心を内側に含むピクセルを覆います。共有する辺の持ち主は、ただ1つです**。</translation>
        </message>
        <message>
            <source>Pixel centre</source>
            <translation>ピクセル中心</translation>
        </message>
        <message>
            <source>The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.</source>
            <translation>ピクセル (x, y) の真ん中の点 (x + 0.5, y + 0.5) です。覆われるかどうかも深度も、この点で求めます。</translation>
        </message>
        <message>
            <source>Span</source>
            <translation>スパン</translation>
        </message>
        <message>
            <source>The unbroken run of pixels that a triangle covers in one row.</source>
            <translation>三角形が1つの行で覆う、切れ目のないピクセルの並びです。</translation>
        </message>
        <message>
            <source>Top-left rule</source>
            <translation>トップレフトルール</translation>
        </message>
        <message>
            <source>A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.</source>
            <translation>三角形のちょうど辺上にあるピクセル中心は、その辺が左の辺か、水平な上の辺である場合にだけ覆われる、という規則です。</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>帆</translation>
        </message>
        <message>
            <source>needle</source>
            <translation>針</translation>
        </message>
        <message>
            <source>chip</source>
            <translation>かけら</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>青</translation>
        </message>
    </context>
</TS>
