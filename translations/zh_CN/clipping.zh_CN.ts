<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>clipping</name>
        <message>
            <source>Clipping</source>
            <translation>裁剪</translation>
        </message>
        <message>
            <source>The near and far planes, and how a floor that passes behind you gets drawn.</source>
            <translation>近平面与远平面，以及延伸到身后的地面是怎样画出来的。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度从何而来</translation>
        </message>
        <message>
            <source>A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).</source>
            <translation>A 显示的是完整的场景。在 B 中，木箱缺了一角，能看到里面；地面两头都短了一截；还有一整座塔不见了。

这些都与[深度测试](term:depth-test)无关。这些部分还没变成[片元](term:fragment)就被切掉了，这个阶段称为[裁剪](term:clipping)。</translation>
        </message>
        <message>
            <source>Ask who has seen through a wall in a game by standing too close to it.</source>
            <translation>问学生：谁在游戏里因为离墙太近而看穿过墙？</translation>
        </message>
        <message>
            <source>the whole scene</source>
            <translation>完整的场景</translation>
        </message>
        <message>
            <source>the sliced scene</source>
            <translation>被切过的场景</translation>
        </message>
        <message>
            <source>A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.</source>
            <translation>相机只能看到[近平面](term:near-plane)和[远平面](term:far-plane)之间的物体。前者的[深度](term:depth)存为 0，后者存为 1。这里它们的距离分别是 3.7 和 14 个单位。

它们与画面的四条边一起，围成一个截去尖顶的棱锥，即[视锥体](term:frustum)。场景视图用灰线画出了它。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在“场景”选项卡中拖动，可以环绕观察。</translation>
        </message>
        <message>
            <source>Find the crate poking through the near plane, and the tower beyond the far one.</source>
            <translation>找出穿出近平面的木箱，以及远平面之外的塔。</translation>
        </message>
        <message>
            <source>Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

We add a small sign, facing the eye, 2 units away.</source>
            <translation>裁剪会保留两个平面之间的三角形，切开跨越平面的三角形，丢弃位于外面的三角形。

我们添加一块小标牌，它朝向视点，距离为 2 个单位。</translation>
        </message>
        <message>
            <source>The planes are still at 3.7 and 14. What happens to the sign?</source>
            <translation>两个平面仍在 3.7 和 14 处。标牌会怎样？</translation>
        </message>
        <message>
            <source>Is 2 between the two planes?</source>
            <translation>2 在两个平面之间吗？</translation>
        </message>
        <message>
            <source>It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.</source>
            <translation>它比近平面还近，所以被裁掉了。它本可以赢得每一次深度测试，却根本没有机会参加。</translation>
        </message>
        <message>
            <source>Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.</source>
            <translation>现在两个平面在 0.5 和 30 处。地面是一个大三角形，两个顶点在前方 22 个单位处，第三个在视点后方 6 个单位处。</translation>
        </message>
        <message>
            <source>What does clipping do with this triangle?</source>
            <translation>裁剪会怎样处理这个三角形？</translation>
        </message>
        <message>
            <source>Going from ahead of you to behind you, does it cross either plane?</source>
            <translation>它从你的前方延伸到身后，是否穿过了某个平面？</translation>
        </message>
        <message>
            <source>It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.</source>
            <translation>它沿近平面被切开。前方的部分现在有四个顶点，照常绘制。</translation>
        </message>
        <message>
            <source>[Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.</source>
            <translation>[透视](term:perspective)用顶点相对于视点的偏移量除以它的距离，来确定它在屏幕上的位置。地面的第三个顶点低于视点，距离是 −6。</translation>
        </message>
        <message>
            <source>At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.</source>
            <translation>距离为 0 时无法做除法，所以透视相机的近平面必须大于 0。</translation>
        </message>
        <message>
            <source>Without clipping, where would that corner land?</source>
            <translation>如果不裁剪，这个顶点会落在哪里？</translation>
        </message>
        <message>
            <source>Above the horizon</source>
            <translation>地平线上方</translation>
        </message>
        <message>
            <source>The ground would be drawn in the sky.</source>
            <translation>地面会被画到天上去。</translation>
        </message>
        <message>
            <source>Far below the picture</source>
            <translation>画面下方很远处</translation>
        </message>
        <message>
            <source>That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.</source>
            <translation>距离趋近于 0 时，地面确实朝那里延伸。但越过 0 之后，符号就反了。</translation>
        </message>
        <message>
            <source>Exactly on the horizon</source>
            <translation>恰好在地平线上</translation>
        </message>
        <message>
            <source>Only something endlessly far away lands there.</source>
            <translation>只有无穷远处的物体才会落在那里。</translation>
        </message>
        <message>
            <source>Below the eye is a negative height. What is a negative number divided by −6?</source>
            <translation>低于视点，高度就是负数。负数除以 −6 得到什么？</translation>
        </message>
        <message>
            <source>Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.</source>
            <translation>除以负数，下方就变成了上方。先在近平面处切开，就能保证所有距离都是正数。</translation>
        </message>
        <message>
            <source>Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.</source>
            <translation>回到被切掉的那个场景。木箱最近处的距离约为 3.3 个单位，地面延伸到 22 为止。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**.</source>
            <translation>两个平面在“编辑”选项卡的**场景设置**中。</translation>
        </message>
        <message>
            <source>Switching the depth test off brings nothing back, which shows that clipping is a separate stage.</source>
            <translation>关闭深度测试并不能找回任何东西，这说明裁剪是一个独立的阶段。</translation>
        </message>
        <message>
            <source>Show the whole crate, the tower and all the ground in view.</source>
            <translation>显示出完整的木箱、塔和视野内的全部地面。</translation>
        </message>
        <message>
            <source>Everything you want to see must lie between the two planes.</source>
            <translation>想看到的一切都必须位于两个平面之间。</translation>
        </message>
        <message>
            <source>The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.</source>
            <translation>画面底部的地面比木箱还近。试试把近平面设为 1，远平面设得比 22 更远。</translation>
        </message>
        <message>
            <source>Everything in view now lies between the planes.</source>
            <translation>现在视野内的一切都位于两个平面之间。</translation>
        </message>
        <message>
            <source>It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

**Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**</source>
            <translation>你也许想把近平面设得几乎为 0，从此不再操心。但这会浪费深度缓冲区的精度，详见[深度冲突](term:z-fighting)一课。

**裁剪在先：只有近平面与远平面之间的部分才能到达深度测试**。</translation>
        </message>
        <message>
            <source>That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.</source>
            <translation>这是默认行为。许多图形 API 可以改为把深度钳制在这两个平面之间。</translation>
        </message>
        <message>
            <source>Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.</source>
            <translation>在生成片元之前，切掉三角形位于相机视野之外的部分。</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>木箱</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>球</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>塔</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>标牌</translation>
        </message>
    </context>
</TS>
