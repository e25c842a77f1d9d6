<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>culling</name>
        <message>
            <source>Back-face culling</source>
            <translation>背面剔除</translation>
        </message>
        <message>
            <source>Skipping triangles that face away is enough for a cube, but not for a torus.</source>
            <translation>跳过背向视点的三角形，对立方体够用，对圆环却不够。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>实体</translation>
        </message>
        <message>
            <source>This should be a solid cube, but you seem to be looking into the corner of a room.

The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?</source>
            <translation>这本该是一个实心的立方体，看起来却像房间的一角。

[深度测试](term:depth-test)已关闭，而远处的三个面是最后绘制的。不比较深度，能把它们隐藏起来吗？</translation>
        </message>
        <message>
            <source>Ask what the three far sides have in common. They all face away from the eye.</source>
            <translation>问学生远处的三个面有什么共同点。它们都背向视点。</translation>
        </message>
        <message>
            <source>A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

Back-face [culling](term:culling) throws away triangles that face away. It is now on.</source>
            <translation>三角形的[绕序](term:winding)是指它的顶点在屏幕上排列的方向。逆时针表示它朝向你，例如左边那个：上、左下、右下。

背面[剔除](term:culling)会丢弃背向你的三角形。现在它已开启。</translation>
        </message>
        <message>
            <source>Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.</source>
            <translation>给纸三角形的顶点编上号，再把它翻过来。哪种绕序算正面只是约定；Direct3D 默认是顺时针。</translation>
        </message>
        <message>
            <source>The outlined triangle's corners run top, bottom right, bottom left. What happens to it?</source>
            <translation>描出轮廓的三角形，其顶点顺序是上、右下、左下。它会怎样？</translation>
        </message>
        <message>
            <source>Trace the three corners with a finger. Does it move like the hands of a clock?</source>
            <translation>用手指依次划过三个顶点。方向和钟表的指针一样吗？</translation>
        </message>
        <message>
            <source>Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).</source>
            <translation>它的顶点按顺时针排列，所以它背向你。它还没生成任何[片元](term:fragment)，就被整个剔除了。</translation>
        </message>
        <message>
            <source>A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

This time it stands level with your eye, and just two sides face you.</source>
            <translation>给实体建模时，每个三角形都朝外。立方体有六个面，每个面两个三角形。

这一次它与你的视点等高，只有两个面朝向你。</translation>
        </message>
        <message>
            <source>Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.</source>
            <translation>之后用“三角形 »”单步执行。每个被剔除的三角形占一步，且不改变任何东西。</translation>
        </message>
        <message>
            <source>How many of its triangles are culled in all?</source>
            <translation>它总共有多少个三角形被剔除？</translation>
        </message>
        <message>
            <source>Count the sides that you cannot see, including the top and the bottom.</source>
            <translation>数一数看不见的面，包括顶面和底面。</translation>
        </message>
        <message>
            <source>Four sides face away, which makes 8 of the 12 triangles.</source>
            <translation>四个面背向你，即 12 个三角形中的 8 个。</translation>
        </message>
        <message>
            <source>Here is the hollow cube again. The depth test has to stay off.</source>
            <translation>又是那个看似凹陷的立方体。深度测试必须保持关闭。</translation>
        </message>
        <message>
            <source>Select its [draw](term:draw) in the Edit tab to change its settings.</source>
            <translation>在“编辑”选项卡中选中它的[绘制](term:draw)，即可修改设置。</translation>
        </message>
        <message>
            <source>Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.</source>
            <translation>剔除正面，留下的恰好是不该留的三个面。这是从外面观察房间内部的一个好办法。</translation>
        </message>
        <message>
            <source>Make the cube look solid.</source>
            <translation>让立方体看起来是实心的。</translation>
        </message>
        <message>
            <source>With the test off, the other depth settings do nothing.</source>
            <translation>测试关闭时，其他深度设置都不起作用。</translation>
        </message>
        <message>
            <source>The sides that spoil the picture all turn their backs to you.</source>
            <translation>破坏画面的那些面，全都背对着你。</translation>
        </message>
        <message>
            <source>A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.</source>
            <translation>立方体没有凹陷和孔洞，所以朝向你的面不会相互重叠。其余的面被剔除后，顺序就无关紧要了。</translation>
        </message>
        <message>
            <source>Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.</source>
            <translation>现在换成形如甜甜圈的圆环，剔除开启，测试关闭。它看起来很光滑，这要归功于 [Gouraud 着色](term:gouraud-shading)：先算出每个顶点的光照，再在顶点之间插值。</translation>
        </message>
        <message>
            <source>The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.</source>
            <translation>倾角是 15°。倾角为 30° 时，近侧遮住的远侧很少，错误几乎看不出来。</translation>
        </message>
        <message>
            <source>Something is wrong. Pick a pixel that shows the wrong part of the torus.</source>
            <translation>画面有问题。选出一个显示了圆环错误部位的像素。</translation>
        </message>
        <message>
            <source>The near side of the ring should pass in front of the far side. Look for a bite taken out of it.</source>
            <translation>圆环的近侧应当从远侧前面经过。找找哪里像被咬掉了一口。</translation>
        </message>
        <message>
            <source>The far side of the ring shows through the near side, although every back face was culled.</source>
            <translation>尽管所有背面都已剔除，圆环的远侧还是透过近侧显露了出来。</translation>
        </message>
        <message>
            <source>Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.</source>
            <translation>沿着穿过所选像素的视线看：它先进入圆环的近侧又穿出，再进入远侧又穿出，一共经过四个表面。</translation>
        </message>
        <message>
            <source>The history shows the nearer fragment first, then the farther one on top of it.</source>
            <translation>历史中先是较近的片元，然后较远的片元盖在它上面。</translation>
        </message>
        <message>
            <source>With culling on, how many fragments reach this pixel?</source>
            <translation>开启剔除时，有几个片元到达这个像素？</translation>
        </message>
        <message>
            <source>One</source>
            <translation>一个</translation>
        </message>
        <message>
            <source>Culling does not keep just the nearest surface. It keeps every one that faces you.</source>
            <translation>剔除并不是只保留最近的表面，而是保留所有朝向你的表面。</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>两个</translation>
        </message>
        <message>
            <source>Four</source>
            <translation>四个</translation>
        </message>
        <message>
            <source>That is the count with culling off. Some of the four face away.</source>
            <translation>这是关闭剔除时的数量。四个表面中有些背向你。</translation>
        </message>
        <message>
            <source>Where you go into a solid, its surface faces you. Where you come out, it faces away.</source>
            <translation>进入实体的地方，表面朝向你；穿出的地方，表面背向你。</translation>
        </message>
        <message>
            <source>The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.</source>
            <translation>进入处的两个表面都朝向你，所以都保留下来。剔除无法在两者之间选择，而远的那个恰好最后绘制。</translation>
        </message>
        <message>
            <source>Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.</source>
            <translation>剔除每次只看一个三角形。它知道这个三角形朝向哪边，却不知道它前面有什么。</translation>
        </message>
        <message>
            <source>Mend the torus, and keep culling its back faces.</source>
            <translation>修好圆环，同时继续剔除背面。</translation>
        </message>
        <message>
            <source>Two fragments that both face you want the same pixel. What could choose between them?</source>
            <translation>两个都朝向你的片元争夺同一个像素。什么能在它们之间做出选择？</translation>
        </message>
        <message>
            <source>Something has to compare their depths.</source>
            <translation>必须有一个环节来比较它们的深度。</translation>
        </message>
        <message>
            <source>The depth test keeps the nearer of the two fragments, whichever comes first.</source>
            <translation>无论谁先到，深度测试都会保留两个片元中较近的那个。</translation>
        </message>
        <message>
            <source>With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

**Culling removes what faces away; the depth test removes what is hidden behind something else.**</source>
            <translation>即使开启了深度测试，剔除仍然有用。A 关闭剔除，B 开启剔除。图像相同，但 A 约有 460,000 个片元，B 约有 230,000 个。

**剔除去掉背向视点的部分；深度测试去掉被其他表面遮住的部分**。</translation>
        </message>
        <message>
            <source>Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.</source>
            <translation>剔除、裁剪和深度测试是三个不同的阶段。剔除适用于封闭的实体；单层薄片从背后看会消失。</translation>
        </message>
        <message>
            <source>culling off</source>
            <translation>关闭剔除</translation>
        </message>
        <message>
            <source>culling on</source>
            <translation>开启剔除</translation>
        </message>
        <message>
            <source>Culling</source>
            <translation>剔除</translation>
        </message>
        <message>
            <source>Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.</source>
            <translation>在三角形生成片元之前，根据朝向将它丢弃。通常剔除的是背向视点的三角形。</translation>
        </message>
        <message>
            <source>Winding</source>
            <translation>绕序</translation>
        </message>
        <message>
            <source>Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.</source>
            <translation>三角形的顶点在屏幕上是按顺时针还是逆时针排列。在 zstep 中，逆时针为正面。</translation>
        </message>
        <message>
            <source>Gouraud shading</source>
            <translation>Gouraud 着色</translation>
        </message>
        <message>
            <source>Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.</source>
            <translation>算出三角形每个顶点的光照，再在三角形内对这些颜色插值，使平面三角形看起来像曲面。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圆环</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>left</source>
            <translation>左三角形</translation>
        </message>
        <message>
            <source>right</source>
            <translation>右三角形</translation>
        </message>
    </context>
</TS>
