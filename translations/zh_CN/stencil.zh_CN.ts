<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>stencil</name>
        <message>
            <source>The stencil buffer</source>
            <translation>模板缓冲区</translation>
        </message>
        <message>
            <source>Eight spare bits in each pixel cut out a window and draw an outline.</source>
            <translation>利用每个像素空余的八位，开出一扇窗，描出一圈轮廓。</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>完整的帧</translation>
        </message>
        <message>
            <source>This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?</source>
            <translation>这面墙是一个完整的矩形，上面没有洞。天空、太阳和小山在它之后绘制，且关闭了[深度测试](term:depth-test)。

在 A 中，不出所料，它们盖住了墙。在 B 中，同样的图形却只出现在一扇窗户里。是什么限制了它们？</translation>
        </message>
        <message>
            <source>Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.</source>
            <translation>传送门和镜子用的是同样的技巧。问学生还有什么办法能把天空切成这个形状。</translation>
        </message>
        <message>
            <source>as you would expect</source>
            <translation>不出所料</translation>
        </message>
        <message>
            <source>kept inside a window</source>
            <translation>限制在窗户内</translation>
        </message>
        <message>
            <source>The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.</source>
            <translation>[深度格式](term:depth-format) D24S8 给每个像素 24 位深度。另外 8 位是[模板缓冲区](term:stencil-buffer)：一个 0 到 255 的数，可以随意使用。

先把它清除为 0，再以不可见的方式绘制窗户的形状：不写颜色，只写入模板值 1。叠加层显示了这些 1。</translation>
        </message>
        <message>
            <source>The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.</source>
            <translation>所用的状态是：函数为“总是”（always），参考值 1，通过时“替换”（replace）。窗户的三角形既不改变颜色，也不改变深度。</translation>
        </message>
        <message>
            <source>The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

This [fragment](term:fragment) of sky lands to the right of the window.</source>
            <translation>模板测试在深度测试之前进行，把一个参考值与像素的模板值比较。天空的规则是：参考值 1，函数为**等于**（equal）。

天空的这个[片元](term:fragment)落在窗户的右侧。</translation>
        </message>
        <message>
            <source>The comparison reads reference, function, stored value. The eight functions are those of the depth test.</source>
            <translation>比较式依次是参考值、函数、已存的值。八种函数与深度测试的相同。</translation>
        </message>
        <message>
            <source>What happens to the sky at (13, 5)?</source>
            <translation>天空在 (13, 5) 处会怎样？</translation>
        </message>
        <message>
            <source>The window's shape did not cover this pixel, so it keeps the value from the clear.</source>
            <translation>窗户的形状没有覆盖这个像素，所以它仍是清除时的值。</translation>
        </message>
        <message>
            <source>1 is not equal to 0, so the stencil test rejects it and the wall stays.</source>
            <translation>1 不等于 0，所以模板测试拒绝了它，墙保持原样。</translation>
        </message>
        <message>
            <source>The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.</source>
            <translation>天空恰好填满了做过标记的像素。接下来是太阳，规则相同，而它横跨窗户的边缘。</translation>
        </message>
        <message>
            <source>Pick every pixel where the sun will appear.</source>
            <translation>选出太阳会出现的所有像素。</translation>
        </message>
        <message>
            <source>A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.</source>
            <translation>像素的中心要在太阳的轮廓之内，而且模板值要为 1。蓝天所在之处就是 1。</translation>
        </message>
        <message>
            <source>Only the sun's left half lands on 1s. One mask serves for any number of draws.</source>
            <translation>只有太阳的左半边落在 1 上。一个遮罩可供任意多次绘制使用。</translation>
        </message>
        <message>
            <source>A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.</source>
            <translation>第二种用途是描轮廓。先画一颗蓝色宝石，把它的像素标记为 1。再关闭深度测试，画一个更大的黄色副本，即光晕。目前光晕只是把宝石盖住了。</translation>
        </message>
        <message>
            <source>Select the halo in the Edit tab.</source>
            <translation>在“编辑”选项卡中选中光晕。</translation>
        </message>
        <message>
            <source>Equal with reference 0 works as well as not-equal with reference 1.</source>
            <translation>equal 配参考值 0，与 not-equal 配参考值 1 同样有效。</translation>
        </message>
        <message>
            <source>Make only the halo's rim show, round the gem.</source>
            <translation>让光晕只在宝石周围显示一圈。</translation>
        </message>
        <message>
            <source>The sky was drawn where the mark was. The halo needs the opposite.</source>
            <translation>天空画在有标记的地方。光晕则要相反。</translation>
        </message>
        <message>
            <source>Give the halo a stencil function that fails where the value is 1.</source>
            <translation>给光晕选一个模板函数，使它在值为 1 的地方通不过。</translation>
        </message>
        <message>
            <source>The halo is rejected wherever the gem left its mark, and what remains is an outline.</source>
            <translation>凡是宝石留下标记的地方，光晕都被拒绝，剩下的就是一圈轮廓。</translation>
        </message>
        <message>
            <source>Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

- stencil test fails: **keep** the value
- depth test fails: **keep** it
- both pass: **replace** it with 1</source>
            <translation>现在宝石前面立着一根柱子。每次绘制有三种模板操作，宝石的是：

- 模板测试未通过：**keep**，保持原值
- 深度测试未通过：**keep**，保持原值
- 两者都通过：**replace**，替换为 1</translation>
        </message>
        <message>
            <source>Of the three buffers, only the stencil can be changed by a rejected fragment.</source>
            <translation>三个缓冲区中，只有模板缓冲区能被遭到拒绝的片元改变。</translation>
        </message>
        <message>
            <source>The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?</source>
            <translation>深度为 0.6 的宝石遇到深度为 0.2 的柱子。之后这个像素的模板值是多少？</translation>
        </message>
        <message>
            <source>Decide what the depth test does, then find that line. The buffer was cleared to 0.</source>
            <translation>先判断深度测试的结果，再找到对应的那一行。缓冲区已清除为 0。</translation>
        </message>
        <message>
            <source>At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.</source>
            <translation>在 (10, 5) 处深度测试未通过，所以保持 0。画完宝石的其余部分后，只有可见的部分得到 1。</translation>
        </message>
        <message>
            <source>The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.</source>
            <translation>轮廓应当透过柱子显示出来，好让玩家找到宝石。但光晕把宝石被遮住的部分全填满了。</translation>
        </message>
        <message>
            <source>Left as it is, this is a useful effect too. Games use it to show a character behind a wall.</source>
            <translation>保持原样也是一种有用的效果。游戏用它来显示墙后的角色。</translation>
        </message>
        <message>
            <source>Leave only the outline on the post. The gem itself must stay behind it.</source>
            <translation>让柱子上只留下轮廓。宝石本身必须仍在柱子后面。</translation>
        </message>
        <message>
            <source>The halo is doing as it was told. It is the gem's mark that has a piece missing.</source>
            <translation>光晕只是照规则行事。是宝石的标记缺了一块。</translation>
        </message>
        <message>
            <source>Change the gem's “If depth fails” action.</source>
            <translation>修改宝石的“深度未通过时”操作。</translation>
        </message>
        <message>
            <source>The gem now marks its whole shape, seen or not, so the halo stays out of all of it.</source>
            <translation>现在无论是否可见，宝石都会标记自己的整个形状，所以光晕完全不会进入其中。</translation>
        </message>
        <message>
            <source>The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

**The depth test asks what is nearest; the stencil test asks where you may draw.**</source>
            <translation>窗户和轮廓用的是同样的两步：一次绘制留下标记，后面的绘制测试这个标记。

**深度测试问的是谁最近；模板测试问的是哪里可以画**。</translation>
        </message>
        <message>
            <source>Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.</source>
            <translation>每一帧都要连同深度一起清除模板缓冲区，否则旧标记会继续起遮罩作用。</translation>
        </message>
        <message>
            <source>Stencil buffer</source>
            <translation>模板缓冲区</translation>
        </message>
        <message>
            <source>A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.</source>
            <translation>每个像素一个小整数，通常为 8 位，与深度存放在一起。一次绘制在其中标记像素，后面的绘制就可以限制在有标记或无标记的像素上。</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <source>window</source>
            <translation>窗户</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太阳</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>宝石</translation>
        </message>
        <message>
            <source>halo</source>
            <translation>光晕</translation>
        </message>
        <message>
            <source>post</source>
            <translation>柱子</translation>
        </message>
    </context>
</TS>
