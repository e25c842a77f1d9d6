<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>cutouts</name>
        <message>
            <source>Cutouts</source>
            <translation>镂空</translation>
        </message>
        <message>
            <source>How an invisible corner can hide a house, and the test that throws it away.</source>
            <translation>看不见的边角怎么会遮住房子，又该用什么测试丢弃它。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).</source>
            <translation>游戏常用镂空的办法画树：把一幅图贴在平整的矩形面片上。在树的周围，面片的 [alpha](term:alpha) 为 0，因而不可见。

可是房子的左边被什么东西切掉了。请到[深度缓冲区](term:depth-buffer)中找找原因。</translation>
        </message>
        <message>
            <source>The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.</source>
            <translation>热力图显示出整个面片。实际的镂空从纹理中取得 alpha；这里则来自顶点颜色。</translation>
        </message>
        <message>
            <source>The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.</source>
            <translation>面片的深度是 0.3。它覆盖的每个像素都会得到一个[片元](term:fragment)，无论是否可见。

这个片元的 alpha 为 0，所以[混合](term:blending)之后，天空的颜色保持不变。</translation>
        </message>
        <message>
            <source>Expect the answer 1. &quot;Nothing was drawn&quot; is true of the colour only.</source>
            <translation>估计会有学生回答 1。“什么都没画”只对颜色成立。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 10) hold after this fragment?</source>
            <translation>处理完这个片元后，像素 (8, 10) 的深度是多少？</translation>
        </message>
        <message>
            <source>Blending only works on colours. The fragment is still tested, and depth writes are on.</source>
            <translation>混合只作用于颜色。片元仍要接受测试，而且深度写入是开启的。</translation>
        </message>
        <message>
            <source>It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.</source>
            <translation>它通过测试并写入 0.3。混合不会阻止深度写入，即使 alpha 为 0。</translation>
        </message>
        <message>
            <source>Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.</source>
            <translation>现在轮到描出轮廓的屋顶。它在面片后面，深度是 0.6。</translation>
        </message>
        <message>
            <source>Afterwards, point out the crosses that stand on plain sky.</source>
            <translation>之后指给学生看那些落在空无一物的天空上的叉号。</translation>
        </message>
        <message>
            <source>Pick every pixel where the roof will be rejected.</source>
            <translation>选出屋顶会被拒绝的所有像素。</translation>
        </message>
        <message>
            <source>Ignore the colours. Which pixels inside the outline hold a depth below 0.6?</source>
            <translation>不要管颜色。轮廓之内，哪些像素的深度小于 0.6？</translation>
        </message>
        <message>
            <source>The invisible part of the card rejects the roof just as the leaves do.</source>
            <translation>面片上不可见的部分和树叶一样，都会使屋顶被拒绝。</translation>
        </message>
        <message>
            <source>The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

The tree has been drawn that way.</source>
            <translation>[alpha 测试](term:alpha-test)在[深度测试](term:depth-test)之前进行。它丢弃所有 alpha 低于阈值的片元，这里阈值是 0.5。被丢弃的片元不改变任何东西。

这棵树已经按这种方式画好了。</translation>
        </message>
        <message>
            <source>In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.</source>
            <translation>在着色器中，这就是一条 discard 语句。单步后退，可以看到面片上不可见的片元被丢弃。</translation>
        </message>
        <message>
            <source>What happens to the house at (8, 10) this time?</source>
            <translation>这一次，房子在 (8, 10) 处会怎样？</translation>
        </message>
        <message>
            <source>Did the card's invisible fragment get as far as writing its depth?</source>
            <translation>面片上不可见的片元，走到写入深度那一步了吗？</translation>
        </message>
        <message>
            <source>The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.</source>
            <translation>不可见的片元被丢弃了，所以像素的深度仍是 1。现在深度缓冲区里是一棵树，而不是一个矩形。</translation>
        </message>
        <message>
            <source>To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

The camera moves round the tree, and a mend must hold all the way.</source>
            <translation>为了从各个方向看都有立体感，这棵树由两张在树干处交叉的面片组成。第一张面片不可见的边角切掉了第二张的一部分。

相机会绕树转动。修复必须全程有效。</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>点击“播放”可移动相机。</translation>
        </message>
        <message>
            <source>Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.</source>
            <translation>交换两张面片能修好第一帧，但相机转过去之后又会出错。交叉的面片和交叉的玻璃一样，排序都无能为力。</translation>
        </message>
        <message>
            <source>Make both cards show in full, in every frame.</source>
            <translation>让两张面片在每一帧中都完整显示。</translation>
        </message>
        <message>
            <source>Each card is partly in front of the other, so no order is far to near.</source>
            <translation>每张面片都有一部分在另一张前面，所以不存在由远到近的顺序。</translation>
        </message>
        <message>
            <source>The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?</source>
            <translation>树叶应当写入深度，不可见的边角则不应写入。面片的哪项设置能区分两者？</translation>
        </message>
        <message>
            <source>With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.</source>
            <translation>丢弃不可见的片元后，镂空图形就和不透明图形一样，无需排序。</translation>
        </message>
        <message>
            <source>This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

Suppose that we switch blending off, and use an alpha test of 0.5 instead.</source>
            <translation>这团烟是混合绘制的。它的 alpha 从中心的 1 渐变到边缘的 0。

假设关闭混合，改用阈值为 0.5 的 alpha 测试。</translation>
        </message>
        <message>
            <source>Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.</source>
            <translation>树叶、栅栏和草适合用 alpha 测试。烟和玻璃仍需要混合，因而也需要排序。</translation>
        </message>
        <message>
            <source>alpha test</source>
            <translation>alpha 测试</translation>
        </message>
        <message>
            <source>blended</source>
            <translation>混合</translation>
        </message>
        <message>
            <source>What will the puff look like?</source>
            <translation>这团烟会变成什么样？</translation>
        </message>
        <message>
            <source>The same, but half as bright</source>
            <translation>形状不变，亮度减半</translation>
        </message>
        <message>
            <source>The threshold is only compared with alpha. It never scales a colour.</source>
            <translation>阈值只用来与 alpha 比较，不会缩放颜色。</translation>
        </message>
        <message>
            <source>Smaller and solid, with a hard edge</source>
            <translation>变小且不透明，边缘生硬</translation>
        </message>
        <message>
            <source>Soft at the rim, with a hole in the middle</source>
            <translation>边缘柔和，中间有个洞</translation>
        </message>
        <message>
            <source>The middle has the highest alpha, so it is the part that is kept.</source>
            <translation>中间的 alpha 最高，所以保留下来的正是中间。</translation>
        </message>
        <message>
            <source>Think of one fragment with alpha 0.4 and one with 0.6. What does each write?</source>
            <translation>设想一个 alpha 为 0.4 的片元和一个为 0.6 的片元。它们各写入什么？</translation>
        </message>
        <message>
            <source>Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.</source>
            <translation>如 A 所示，每个片元要么完整保留，要么丢弃。柔和的物体仍需要混合，如 B 所示。</translation>
        </message>
        <message>
            <source>The same card, blended (A) and alpha-tested (B). The tree went first both times.

**An invisible fragment still writes its depth, unless you discard it.**</source>
            <translation>同一张面片，A 用混合，B 用 alpha 测试。两次都是先画树。

**不可见的片元仍会写入深度，除非将它丢弃**。</translation>
        </message>
        <message>
            <source>Alpha test</source>
            <translation>alpha 测试</translation>
        </message>
        <message>
            <source>A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.</source>
            <translation>丢弃 alpha 低于阈值的片元的测试，使其既不写入颜色，也不写入深度。</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>树</translation>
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
            <translation>深色面片</translation>
        </message>
        <message>
            <source>light</source>
            <translation>浅色面片</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>烟</translation>
        </message>
    </context>
</TS>
