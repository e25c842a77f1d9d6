<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>z-fighting</name>
        <message>
            <source>Z-fighting</source>
            <translation>深度冲突</translation>
        </message>
        <message>
            <source>Two surfaces, one stored depth. Where the stripes come from, and three cures.</source>
            <translation>两个表面，存成同一个深度。条纹从何而来，以及三种对策。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度与开销</translation>
        </message>
        <message>
            <source>Stripes</source>
            <translation>条纹</translation>
        </message>
        <message>
            <source>A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.</source>
            <translation>100 米外有一块巨大的深色广告牌，一个黄色字母立在它前方 2 米处。[深度测试](term:depth-test)是开启的，广告牌却一条条地穿透了字母。

这就是[深度冲突](term:z-fighting)（Z-fighting）：两者靠得太近，[深度缓冲区](term:depth-buffer)无法区分。</translation>
        </message>
        <message>
            <source>Most students have seen this in a game. Ask where, and whether it was near or far away.</source>
            <translation>大多数学生在游戏里见过这种现象。问问是在哪里见到的，在近处还是远处。</translation>
        </message>
        <message>
            <source>Rounding</source>
            <translation>舍入</translation>
        </message>
        <message>
            <source>A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

The yellow sign, at depth 0.4, stored step 6.</source>
            <translation>[深度格式](term:depth-format)规定深度如何存储。用 4 位时，深度是 0 到 15 的整数级：先乘以 15，再四舍五入。

黄色标牌的深度是 0.4，存为第 6 级。</translation>
        </message>
        <message>
            <source>Four bits make the rounding visible. Real buffers round in just the same way, with more steps.</source>
            <translation>只用 4 位，舍入就看得见了。实际的缓冲区也是这样舍入的，只是级数更多。</translation>
        </message>
        <message>
            <source>The wall behind it is at 0.42. Which step does the wall get?</source>
            <translation>它后面的墙深度是 0.42。墙会存为第几级？</translation>
        </message>
        <message>
            <source>0.42 × 15 is 6.3.</source>
            <translation>0.42 × 15 等于 6.3。</translation>
        </message>
        <message>
            <source>Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.</source>
            <translation>也是第 6 级，读出来是 0.4。深度相等时能通过测试，所以墙盖住了标牌。</translation>
        </message>
        <message>
            <source>Two staircases</source>
            <translation>两道阶梯</translation>
        </message>
        <message>
            <source>Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.</source>
            <translation>现在让标牌和墙都倾斜，墙始终靠后 0.03。两者在有些列舍入到同一级，在另一些列则不同。

在标出的像素处，舍入前标牌是 6.8 级，墙是 7.3 级。</translation>
        </message>
        <message>
            <source>Step along the row. The stripes are the two staircases meeting and parting.</source>
            <translation>沿这一行单步执行。两道阶梯时合时分，就形成了条纹。</translation>
        </message>
        <message>
            <source>The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?</source>
            <translation>标牌已经画好，接下来是描出轮廓的墙。像素 (10, 5) 最终是谁的颜色？</translation>
        </message>
        <message>
            <source>Round both to the nearest whole step. Equal depths pass the test.</source>
            <translation>把两者都舍入到最接近的整数级。深度相等时能通过测试。</translation>
        </message>
        <message>
            <source>Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.</source>
            <translation>两者都舍入为 7，所以墙胜出。在下一列，它们分别舍入为 7 和 8，标牌得以保留，条纹由此产生。</translation>
        </message>
        <message>
            <source>More bits</source>
            <translation>增加位数</translation>
        </message>
        <message>
            <source>The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?</source>
            <translation>第一种对策是增加位数。每多一位，步长就减半。A 用 4 位，B 用 8 位，在这里已经够了。

实际的缓冲区通常有 24 位，超过 1600 万级。可是那个出现条纹的字母用的也是 24 位。这么多级都到哪里去了？</translation>
        </message>
        <message>
            <source>In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.</source>
            <translation>在 zstep 中，间隔超过一级就够了。显卡的浮点运算会带来几级误差（按 24 位计），所以要留足余量。</translation>
        </message>
        <message>
            <source>4 bits</source>
            <translation>4 位</translation>
        </message>
        <message>
            <source>8 bits</source>
            <translation>8 位</translation>
        </message>
        <message>
            <source>Near and far</source>
            <translation>近与远</translation>
        </message>
        <message>
            <source>So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.</source>
            <translation>到目前为止，每个深度都是我们自己选定的。在 3D 场景中，深度由相机根据距离算出。

相机只绘制两个距离之间的物体：一个是[近平面](term:near-plane)，深度为 0；一个是[远平面](term:far-plane)，深度为 1。这里它们分别在 1 米和 20 米处。红色标签在 2 米外，标牌在 10 米外。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在“场景”选项卡中拖动，从各个方向观察。</translation>
        </message>
        <message>
            <source>Uneven steps</source>
            <translation>不均匀的步长</translation>
        </message>
        <message>
            <source>Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

**depth ≈ 1 − near ÷ distance**

Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.</source>
            <translation>深度并不随距离均匀增长。远平面很远，位于 1000 时：

**深度 ≈ 1 − 近平面距离 ÷ 距离**

近平面距离是 1，所以 2 米处的标签，深度为 1 − 1 ÷ 2 = 0.5。全部级数已经用掉了一半。</translation>
        </message>
        <message>
            <source>Half of all the steps lie between near and twice near, whatever near is.</source>
            <translation>无论近平面距离是多少，都有一半的级数落在它的一倍到两倍之间。</translation>
        </message>
        <message>
            <source>What depth does the sign get, 10 metres away?</source>
            <translation>10 米外的标牌，深度是多少？</translation>
        </message>
        <message>
            <source>Work out 1 ÷ 10, and take it from 1.</source>
            <translation>先算 1 ÷ 10，再用 1 减去它。</translation>
        </message>
        <message>
            <source>1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.</source>
            <translation>1 − 1 ÷ 10 等于 0.9。到这里已经用掉了十分之九的级数，其余 990 米只能分用剩下的部分。</translation>
        </message>
        <message>
            <source>Move the planes</source>
            <translation>移动两个平面</translation>
        </message>
        <message>
            <source>Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.</source>
            <translation>回到字母。近平面是 0.0001，远平面是 1000，所以在广告牌处，一级的跨度将近 6 米。而间隔只有 2 米。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.</source>
            <translation>两个平面在“编辑”选项卡的**场景设置**中。“数值”选项卡会测量标出的像素处的步长。</translation>
        </message>
        <message>
            <source>Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.</source>
            <translation>让学生先试远平面。把它拉近到 500，步长仍是 5.95；把近平面设为 0.1，步长就变为 0.006。</translation>
        </message>
        <message>
            <source>Move the near and far planes until the stripes go.</source>
            <translation>移动近平面和远平面，直到条纹消失。</translation>
        </message>
        <message>
            <source>Try each plane in turn. Which one appears in 1 − near ÷ distance?</source>
            <translation>两个平面逐个试一试。“1 − 近平面距离 ÷ 距离”中出现的是哪一个？</translation>
        </message>
        <message>
            <source>Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.</source>
            <translation>几乎所有的级数都用在了紧靠视点的地方，而那里没有东西要画。把近平面向外推。</translation>
        </message>
        <message>
            <source>That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.</source>
            <translation>这就是第二种对策。近平面设为 0.1，步长就缩小到 6 毫米；而把远平面距离减半，几乎没有变化。</translation>
        </message>
        <message>
            <source>No gap at all</source>
            <translation>毫无间隔</translation>
        </message>
        <message>
            <source>Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.</source>
            <translation>如果把字母直接漆在广告牌上，步长再小也没有用。胜负由微小的舍入误差决定。

第三种对策是[深度偏移](term:depth-bias)：给一次绘制的深度加上*常量*级数，再加上*斜率*（每像素的深度变化量）的若干倍。</translation>
        </message>
        <message>
            <source>Select “draw letter” in the Edit tab to find its Depth bias boxes.</source>
            <translation>在“编辑”选项卡中选中“绘制 字母”，即可找到“深度偏移”的两个框。</translation>
        </message>
        <message>
            <source>The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.</source>
            <translation>表面越是侧对视线，斜率项就越大，误差也是如此。偏移过大，字母会穿到杆子前面。</translation>
        </message>
        <message>
            <source>Make the letter whole, and keep it behind the pole.</source>
            <translation>让字母完整显示，并且仍在杆子后面。</translation>
        </message>
        <message>
            <source>Smaller depths are nearer. Should the letter's bias be positive or negative?</source>
            <translation>深度越小就越近。字母的偏移应该是正的还是负的？</translation>
        </message>
        <message>
            <source>Try −1 for both terms of the letter's depth bias.</source>
            <translation>试着把字母深度偏移的两项都设为 −1。</translation>
        </message>
        <message>
            <source>The bias gives the letter every close contest. Nothing moves on screen; only the depths change.</source>
            <translation>偏移让字母赢下所有难分胜负的比较。屏幕上什么都没有移动，改变的只是深度。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

**When distant surfaces fight, push the near plane out as far as you can.**</source>
            <translation>两幅图都用 24 位。A 的近平面是 0.0001，B 是 0.1。偏移应留给真正贴合的表面。

**远处的表面发生冲突时，把近平面尽量向外推**。</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>近平面为 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>近平面为 0.1</translation>
        </message>
        <message>
            <source>Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.</source>
            <translation>两个表面的深度过于接近，哪个可见由舍入决定，从而出现条纹或闪烁。</translation>
        </message>
        <message>
            <source>Depth format</source>
            <translation>深度格式</translation>
        </message>
        <message>
            <source>How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.</source>
            <translation>深度缓冲区存储每个深度的方式，例如步长相等的 24 位整数，或 32 位浮点数。</translation>
        </message>
        <message>
            <source>Depth bias</source>
            <translation>深度偏移</translation>
        </message>
        <message>
            <source>A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.</source>
            <translation>测试之前加到三角形深度上的一个小量，使它胜过或输给与它贴合的表面。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>legs</source>
            <translation>支架</translation>
        </message>
        <message>
            <source>board</source>
            <translation>广告牌</translation>
        </message>
        <message>
            <source>letter</source>
            <translation>字母</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>标牌</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <source>tag</source>
            <translation>标签</translation>
        </message>
        <message>
            <source>pole</source>
            <translation>杆子</translation>
        </message>
    </context>
</TS>
