<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>point-torus</name>
        <message>
            <source>A torus made of points</source>
            <translation>由点组成的圆环</translation>
        </message>
        <message>
            <source>The depth test needs no triangles, but it cannot fill the gaps between points.</source>
            <translation>深度测试不需要三角形，但它填不上点与点之间的空隙。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>实体</translation>
        </message>
        <message>
            <source>There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?</source>
            <translation>这幅图里一个三角形也没有。圆环由 259,200 个独立的点组成，每个点先计算光照，再接受[深度测试](term:depth-test)。

点数听起来不少，看上去却像一块磨破的布。这些空隙是从哪里来的？</translation>
        </message>
        <message>
            <source>Zoom in on the near side. The gaps show either the background or a surface that should be hidden.</source>
            <translation>放大近侧。空隙中露出的要么是背景，要么是本应被遮住的表面。</translation>
        </message>
        <message>
            <source>Angle φ goes round the ring, and θ round the tube:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Each pair of angles gives a [sample](term:sample): a one-pixel point.</source>
            <translation>角 φ 沿圆环转一周，角 θ 绕管子转一周：

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

每对角度给出一个[采样点](term:sample)，大小为一个像素。</translation>
        </message>
        <message>
            <source>The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.</source>
            <translation>管子的半径 a = 0.3。圆环绕 x 轴倾斜 30°，没有透视。其他各页按每单位 200 像素绘制；本页的像素更大。</translation>
        </message>
        <message>
            <source>Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?</source>
            <translation>φ 取 100 个值，θ 取 30 个值。整个圆环生成多少个[片元](term:fragment)？</translation>
        </message>
        <message>
            <source>Think of two nested loops. Each turn of the inner one plots one pixel.</source>
            <translation>设想两层嵌套的循环。内层循环每执行一次，就画一个像素。</translation>
        </message>
        <message>
            <source>100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.</source>
            <translation>100 × 30 是 3,000 个点，每个点生成一个片元。点与点之间没有任何东西来填充。</translation>
        </message>
        <message>
            <source>Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

This point lands on a pixel that another has already taken. Smaller is nearer.</source>
            <translation>回到较精细的圆环。它按角度的顺序绘制，所以近处和远处的点混杂着到达。

这个点落在一个已被其他点占据的像素上。深度越小就越近。</translation>
        </message>
        <message>
            <source>The test is the same as for triangles. It never learns what kind of shape a fragment came from.</source>
            <translation>这与三角形的测试完全相同。测试并不知道片元来自哪种图形。</translation>
        </message>
        <message>
            <source>What happens to this point?</source>
            <translation>这个点会怎样？</translation>
        </message>
        <message>
            <source>Compare the incoming depth with the stored one on the card.</source>
            <translation>在测试卡上比较传入深度和已存深度。</translation>
        </message>
        <message>
            <source>It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.</source>
            <translation>它比已有的点更远，所以被拒绝。测试只需要一个像素和一个深度。</translation>
        </message>
        <message>
            <source>The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.</source>
            <translation>所选像素位于圆环明亮的近侧，它却是暗的。它显示的是底面上的一个点，而这个点本应被遮住。</translation>
        </message>
        <message>
            <source>After the answer, compare this pixel's history with those of its bright neighbours.</source>
            <translation>答完之后，把这个像素的历史与旁边明亮像素的历史比较一下。</translation>
        </message>
        <message>
            <source>The depth test is on. How did a hidden point win?</source>
            <translation>深度测试是开启的。本应被遮住的点为什么胜出了？</translation>
        </message>
        <message>
            <source>It was drawn after the nearer point</source>
            <translation>它比更近的点画得晚</translation>
        </message>
        <message>
            <source>With the test on, a farther point loses even when it comes last.</source>
            <translation>开启测试时，更远的点即使最后到达也会落败。</translation>
        </message>
        <message>
            <source>The two depths were rounded to the same number</source>
            <translation>两个深度舍入成了同一个数</translation>
        </message>
        <message>
            <source>The two surfaces are far apart, and 24 bits tell them apart easily.</source>
            <translation>两个表面相距很远，24 位足以轻松区分。</translation>
        </message>
        <message>
            <source>No nearer point landed here</source>
            <translation>没有更近的点落在这里</translation>
        </message>
        <message>
            <source>The samples of the near surface fell on either side of this pixel.</source>
            <translation>近处表面的采样点落在了这个像素的两旁。</translation>
        </message>
        <message>
            <source>The test can only compare the fragments that arrive.</source>
            <translation>测试只能比较实际到达的片元。</translation>
        </message>
        <message>
            <source>The hidden point was compared with the cleared depth, 1, and passed.</source>
            <translation>本应被遮住的点与清除值 1 比较，于是通过了。</translation>
        </message>
        <message>
            <source>The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.</source>
            <translation>圆环的外缘长约 1,630 像素，上面分布着 720 个采样点。相邻两点相距两个多像素。</translation>
        </message>
        <message>
            <source>The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.</source>
            <translation>外缘长 2π × 1.3 × 200 像素。倾斜使它在两侧缩短，在正前方却不缩短，所以那里的空洞最严重。</translation>
        </message>
        <message>
            <source>What is the smallest of these counts that leaves no gaps along the rim?</source>
            <translation>下列采样数中，能使外缘不留空隙的最小值是哪个？</translation>
        </message>
        <message>
            <source>900</source>
            <translation>900</translation>
        </message>
        <message>
            <source>Neighbours would still be nearly two pixels apart.</source>
            <translation>相邻两点仍相距近两个像素。</translation>
        </message>
        <message>
            <source>1,440</source>
            <translation>1,440</translation>
        </message>
        <message>
            <source>Close, but that is fewer samples than pixels, so some pixels must go without.</source>
            <translation>很接近了，但采样点比像素少，总有像素分不到。</translation>
        </message>
        <message>
            <source>3,600</source>
            <translation>3,600</translation>
        </message>
        <message>
            <source>Neighbours are then less than half a pixel apart.</source>
            <translation>这时相邻两点相距不到半个像素。</translation>
        </message>
        <message>
            <source>36,000</source>
            <translation>36,000</translation>
        </message>
        <message>
            <source>That works, but a tenth as many would do.</source>
            <translation>可行，但十分之一就够了。</translation>
        </message>
        <message>
            <source>Every pixel along the rim needs at least one sample.</source>
            <translation>外缘上的每个像素至少需要一个采样点。</translation>
        </message>
        <message>
            <source>To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.</source>
            <translation>要想不留空洞，相邻采样点的间距必须小于一个像素，在斜向上还要留些余量。</translation>
        </message>
        <message>
            <source>More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.</source>
            <translation>增加采样点可以消除空隙。但关键是以像素计的间距，而改变间距还有别的办法。</translation>
        </message>
        <message>
            <source>Select the draw in the Edit tab.</source>
            <translation>请在“编辑”选项卡中选中这次绘制。</translation>
        </message>
        <message>
            <source>The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.</source>
            <translation>大小约在 0.1 到 0.45 之间都能通过检查。要让学生明白：一种采样只适合屏幕上的一种大小。</translation>
        </message>
        <message>
            <source>Make the torus look solid, with the samples that it has.</source>
            <translation>只用现有的采样点，让圆环看起来是实心的。</translation>
        </message>
        <message>
            <source>No depth setting can help a pixel that gets no fragment.</source>
            <translation>对于得不到片元的像素，任何深度设置都无济于事。</translation>
        </message>
        <message>
            <source>Bring the samples closer together on screen. Try a size of about a third.</source>
            <translation>让采样点在屏幕上靠得更近。试试把“大小”设为三分之一左右。</translation>
        </message>
        <message>
            <source>The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.</source>
            <translation>同样多的采样点现在分布在少得多的像素上，所以没有遗漏。一旦靠近，空洞又会出现。</translation>
        </message>
        <message>
            <source>At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

**The depth test chooses among the fragments that arrive; it cannot supply a missing one.**</source>
            <translation>在原尺寸下，3,600 × 1,800 个采样点才能补上所有空洞。这意味着为大约 117,000 个像素做 6,480,000 次深度测试。三角形的开销小得多，因为[光栅化器](term:rasterizer)会不留空隙地填满它们。

**深度测试只在到达的片元中选择，无法补上缺失的片元**。</translation>
        </message>
        <message>
            <source>Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.</source>
            <translation>点击圆环上的任一像素，可以在历史中看到几十次测试。同一个圆环若用 2,304 个三角形表示，约生成 230,000 个片元。</translation>
        </message>
        <message>
            <source>Sample</source>
            <translation>采样点</translation>
        </message>
        <message>
            <source>One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.</source>
            <translation>把特定的值代入曲面的公式而得到的一个点。采样点越密，它们之间的空隙越小。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圆环</translation>
        </message>
    </context>
</TS>
