<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>reversed-z</name>
        <message>
            <source>Reversed z</source>
            <translation>反向 Z</translation>
        </message>
        <message>
            <source>Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.</source>
            <translation>把深度反过来存，整数的步长不变，对浮点数却有奇效。</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>精度与开销</translation>
        </message>
        <message>
            <source>This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.</source>
            <translation>这颗行星在 5000 个单位之外，表面本应全是海洋。海面下 6 个单位处的浅色岩石却与海洋发生了[深度冲突](term:z-fighting)，因为在那么远的地方，一级深度的跨度约为 15 个单位。

通常的办法是把[近平面](term:near-plane)从 0.1 向外推。但那样会裁掉视野周围的灰色座舱。</translation>
        </message>
        <message>
            <source>Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.</source>
            <translation>凡是同时有极近和极远物体的场景，都有这个问题。请先学习深度冲突一课。</translation>
        </message>
        <message>
            <source>[Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

depth ≈ near ÷ distance

In this small scene, near is 1.</source>
            <translation>[反向 Z](term:reversed-z) 在近平面处存 1，在远平面处存 0。远平面很远时：

深度 ≈ 近平面距离 ÷ 距离

在这个小场景中，近平面距离是 1。</translation>
        </message>
        <message>
            <source>Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.</source>
            <translation>标准深度等于 1 减去这个值。远处的物体在标准深度下挤向 1，在这里则挤向 0。</translation>
        </message>
        <message>
            <source>The blue triangle is 5 units away. What depth does it get?</source>
            <translation>蓝色三角形的距离是 5 个单位。它的深度是多少？</translation>
        </message>
        <message>
            <source>Divide near by the distance.</source>
            <translation>用近平面距离除以它的距离。</translation>
        </message>
        <message>
            <source>1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.</source>
            <translation>1 ÷ 5 等于 0.2。物体越远，深度越接近 0。</translation>
        </message>
        <message>
            <source>Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

Now the gold triangle arrives, 2 units away.</source>
            <translation>其他设置也都要反过来。缓冲区[清除](term:clear)为 0，[比较函数](term:compare-function)是 greater-equal。

现在轮到金色三角形，它的距离是 2 个单位。</translation>
        </message>
        <message>
            <source>Forgetting either of these two changes is the usual first bug with reversed z.</source>
            <translation>初次使用反向 Z 时，最常见的错误就是漏掉这两项修改之一。</translation>
        </message>
        <message>
            <source>What happens to gold at (9, 3)?</source>
            <translation>金色在 (9, 3) 处会怎样？</translation>
        </message>
        <message>
            <source>Is the incoming depth at least as great as the stored one?</source>
            <translation>传入深度大于或等于已存深度吗？</translation>
        </message>
        <message>
            <source>Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.</source>
            <translation>金色的 0.5 胜过蓝色的 0.2。仍然是较近的表面胜出，只是现在越近数越大。</translation>
        </message>
        <message>
            <source>Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

Suppose that we reverse z, and keep that format.</source>
            <translation>回到行星。它的 24 位[深度格式](term:depth-format)把 0 到 1 分成步长相等的许多级。

假设改用反向 Z，而格式不变。</translation>
        </message>
        <message>
            <source>Many have heard that reversed z &quot;gives more precision&quot;, and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.</source>
            <translation>许多人听说过反向 Z“精度更高”，会以为它能解决这里的问题。在显卡上，它确实能消除浮点运算的几级误差，从而可能解决较轻的冲突。</translation>
        </message>
        <message>
            <source>reversed z</source>
            <translation>反向 Z</translation>
        </message>
        <message>
            <source>standard z</source>
            <translation>标准 Z</translation>
        </message>
        <message>
            <source>What happens to the fighting?</source>
            <translation>深度冲突会怎样？</translation>
        </message>
        <message>
            <source>It stops</source>
            <translation>消失</translation>
        </message>
        <message>
            <source>The planet's depths move from near 1 to near 0, but the steps there are the same size.</source>
            <translation>行星的深度从 1 附近移到了 0 附近，但那里的步长是一样的。</translation>
        </message>
        <message>
            <source>It goes on</source>
            <translation>依然存在</translation>
        </message>
        <message>
            <source>It moves from the planet to the cockpit</source>
            <translation>从行星转移到座舱</translation>
        </message>
        <message>
            <source>Near things still get most of the range. It is only the other end of it.</source>
            <translation>近处的物体仍然占据大部分范围，只不过换到了另一端。</translation>
        </message>
        <message>
            <source>Does a ruler measure more finely if you read it from the other end?</source>
            <translation>从另一端读尺子，能量得更精细吗？</translation>
        </message>
        <message>
            <source>Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.</source>
            <translation>反向 Z 和标准 Z 的冲突一样严重。相等的步长从哪一端看都相等，在行星处一级的跨度仍约为 15 个单位。</translation>
        </message>
        <message>
            <source>A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.</source>
            <translation>[浮点数](term:float)的步长是不相等的。它像科学记数法一样，保留固定位数的有效数字。

设想一种保留三位的浮点数：0.12345 变成 0.123，0.0012345 变成 0.00123。</translation>
        </message>
        <message>
            <source>A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.</source>
            <translation>实际的 32 位浮点数约保留七位十进制有效数字。这两对数来自同样的两个表面，分别是标准深度和反向深度。</translation>
        </message>
        <message>
            <source>Which pair of depths could it still tell apart?</source>
            <translation>它还能区分哪一对深度？</translation>
        </message>
        <message>
            <source>0.99979 and 0.99976</source>
            <translation>0.99979 和 0.99976</translation>
        </message>
        <message>
            <source>The nines use up all three digits. Both round to 1.00.</source>
            <translation>三位有效数字都被 9 占满了。两者都舍入为 1.00。</translation>
        </message>
        <message>
            <source>0.00021 and 0.00024</source>
            <translation>0.00021 和 0.00024</translation>
        </message>
        <message>
            <source>Neither, as both pairs differ by only 0.00003</source>
            <translation>都不能，因为两对都只相差 0.00003</translation>
        </message>
        <message>
            <source>That holds for equal steps. A float spends no digits on leading zeros.</source>
            <translation>步长相等时才是这样。浮点数不会把有效数字花在开头的零上。</translation>
        </message>
        <message>
            <source>Round each to three digits, counting from the first that is not 0.</source>
            <translation>从第一个非 0 数字算起，把每个数舍入到三位。</translation>
        </message>
        <message>
            <source>Floats have tiny steps close to 0, and much coarser ones close to 1.</source>
            <translation>浮点数在 0 附近步长极小，在 1 附近则大得多。</translation>
        </message>
        <message>
            <source>So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.</source>
            <translation>于是我们改用 32 位浮点缓冲区和标准深度来画行星。冲突还是一样严重。

行星的深度约为 0.99999，正是浮点数最粗糙的地方。0 附近那些精细的级全都给了近平面，而那里的精度本来就绰绰有余。</translation>
        </message>
        <message>
            <source>Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.</source>
            <translation>在 0.5 到 1 之间，32 位浮点数的步长与 24 位整数相同。</translation>
        </message>
        <message>
            <source>Here is the first scene again: 24 bits, standard depth.

The picture may vanish until all your changes agree.</source>
            <translation>又回到第一个场景：24 位，标准深度。

在各项修改相互配套之前，图像可能会消失。</translation>
        </message>
        <message>
            <source>Start under Scene settings in the Edit tab; the Numbers tab measures the step.</source>
            <translation>请从“编辑”选项卡的“场景设置”入手；“数值”选项卡可以测量步长。</translation>
        </message>
        <message>
            <source>Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.</source>
            <translation>有四项要一起改。对岩石使用 less，步长仍是 15，所以不予通过。它在 zstep 中能掩盖这处冲突，在显卡上却不能。</translation>
        </message>
        <message>
            <source>Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.</source>
            <translation>消除冲突，并使行星处的深度步长小于 0.01。要保留座舱。</translation>
        </message>
        <message>
            <source>The planet's depths need to land where a float's steps are finest.</source>
            <translation>要让行星的深度落在浮点数步长最小的地方。</translation>
        </message>
        <message>
            <source>Set Depth format to d32f, the float, and Depth convention to reversed.</source>
            <translation>把“深度格式”设为浮点格式 d32f，把“深度约定”设为“反向”。</translation>
        </message>
        <message>
            <source>Then clear depth to 0, and give all three draws greater-equal.</source>
            <translation>再把深度清除为 0，并让三次绘制都使用 greater-equal。</translation>
        </message>
        <message>
            <source>Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.</source>
            <translation>远处的深度不再挤在略小于 1 的地方。反向 Z 把它们移到了 0 附近，那里浮点数的级数绰绰有余。</translation>
        </message>
        <message>
            <source>Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

**Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**</source>
            <translation>两幅图都使用浮点数，内存也相同。行星处一级的跨度，在 A 中约为 15 个单位，在反向的 B 中则不到 0.001。

**反向 Z 把远处的物体放到 0 附近；只有深度是浮点数时，它们的步长才会因此变小**。</translation>
        </message>
        <message>
            <source>In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.</source>
            <translation>在 OpenGL 中还需要裁剪控制（clip control），使裁剪空间的 z 从 0 到 w，而不是从 −w 开始。使用整数时，反向不改变步长，但仍能消除显卡的大部分运算误差。</translation>
        </message>
        <message>
            <source>Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.</source>
            <translation>在近平面处存深度 1，在远平面处存 0。缓冲区清除为 0，深度较大者胜出。</translation>
        </message>
        <message>
            <source>Float</source>
            <translation>浮点数</translation>
        </message>
        <message>
            <source>A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.</source>
            <translation>保留固定位数有效数字的数，因此越接近 0，步长越小。</translation>
        </message>
        <message>
            <source>cockpit</source>
            <translation>座舱</translation>
        </message>
        <message>
            <source>ocean</source>
            <translation>海洋</translation>
        </message>
        <message>
            <source>rock</source>
            <translation>岩石</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>金色</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>蓝色</translation>
        </message>
    </context>
</TS>
