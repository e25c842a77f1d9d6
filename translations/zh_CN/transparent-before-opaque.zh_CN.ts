<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation>先画了透明物体</translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation>绿玻璃为什么会遮住后面的红墙，怎样的顺序能解决问题。</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>透明</translation>
        </message>
        <message>
            <source>The missing wall</source>
            <translation>消失的墙</translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the picture marked *Should look like*.</source>
            <translation>一块绿色玻璃立在红墙前面。墙是[不透明](term:opaque)的：它完全不透光。透过玻璃本应能看到墙。

可是在两者重叠的地方，墙不见了。请对照标有“应有效果”的图。</translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation>先问学生哪里不对，再指出来。画面看起来很整齐，所以起初很少有人注意到。</translation>
        </message>
        <message>
            <source>Blending</source>
            <translation>混合</translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation>玻璃先绘制。它的 [alpha](term:alpha) 是 0.5，表示能透过一半的光。

因此它的每个[片元](term:fragment)都要进行[混合](term:blending)：自身绿色的一半，加上像素原有颜色的一半。这里原有的是黑色背景。</translation>
        </message>
        <message>
            <source>The depth of glass</source>
            <translation>玻璃的深度</translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation>玻璃的深度是 0.2，而且可以看穿。这会改变深度缓冲区保存的内容吗？</translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation>许多学生以为是 1（没有写入）或 0.6（混合后的深度）。深度从不混合。</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation>处理完这个片元后，像素 (8, 6) 的深度是多少？</translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation>混合是对颜色的运算。深度写入是另一个开关，而且它是开着的。</translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation>玻璃写入了自己的深度 0.2，与不透明表面一样。</translation>
        </message>
        <message>
            <source>The wall arrives</source>
            <translation>墙来了</translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation>绿色玻璃先画。它与黑色背景混合，同时也写入了深度。

现在，位于后面的红墙到达同一个像素。</translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation>红色在 (7, 6) 处会怎样？</translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation>深度测试比较两个数。其中有 alpha 吗？</translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation>测试对 alpha 一无所知。它只比较深度，而墙更远。</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>另一种顺序</translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation>试试另一种顺序。先画墙，于是这一次玻璃在像素中遇到的是红色，而不是黑色。

玻璃更近，所以通过。然后：新颜色 = 玻璃 × 0.5 + 旧颜色 × 0.5。</translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation>墙是 (1, 0, 0)，玻璃是 (0, 1, 0)。像素 (7, 6) 最终的红色分量是多少？</translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation>玻璃自身不带红色分量，并保留原有颜色的一半。</translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation>墙的红色保留了一半，所以像素是 (0.5, 0.5, 0)。</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>轮到你了</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>又是那个出错的场景。</translation>
        </message>
        <message>
            <source>Drag a draw in the list to another place, and watch the picture.</source>
            <translation>把列表中的一次绘制拖到别的位置，观察画面。</translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation>请一位学生试着关闭玻璃的深度写入。这时墙会盖住玻璃，成了另一种错误。</translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation>让墙透过玻璃显示出来。</translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation>混合只能利用像素中已有的颜色。</translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation>玻璃到达之前，墙必须已经在渲染缓冲区中。</translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation>先画墙，玻璃就有了可以混合的对象。</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>要点</translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**</source>
            <translation>同样的两个三角形，两种顺序。只有重叠部分不同。

**先画所有[不透明](term:opaque)物体：玻璃只能与已有的内容混合**。</translation>
        </message>
        <message>
            <source>glass first</source>
            <translation>玻璃先画</translation>
        </message>
        <message>
            <source>wall first</source>
            <translation>墙先画</translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation>Alpha</translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation>红、绿、蓝之外的第四个数，表示颜色的不透明程度，从 0（不可见）到 1（不透明）。</translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation>把片元的颜色与像素原有的颜色按比例合成，而不是直接取代。</translation>
        </message>
        <message>
            <source>Opaque</source>
            <translation>不透明</translation>
        </message>
        <message>
            <source>Letting no light through. An opaque surface replaces the colour of whatever lies behind it.</source>
            <translation>完全不透光。不透明的表面会取代它后面任何物体的颜色。</translation>
        </message>
        <message>
            <source>red</source>
            <translation>红色</translation>
        </message>
        <message>
            <source>green</source>
            <translation>绿色</translation>
        </message>
    </context>
</TS>
