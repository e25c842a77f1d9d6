<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clipping</name>
        <message>
            <source>Clipping</source>
            <translation>裁剪</translation>
        </message>
        <message>
            <source>The near and far planes, and how a floor that passes behind you gets drawn.</source>
            <translation>近平面與遠平面，以及延伸到你身後的地板要怎麼畫。</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>深度從哪裡來</translation>
        </message>
        <message>
            <source>A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).</source>
            <translation>A 是完整的場景。在 B 中，木箱缺了一角，看得到裡面；地面的兩端都短了一截，還有一整座塔不見了。

這些都不是[深度測試](term:depth-test)造成的。那些部分還沒變成[片段](term:fragment)，就在稱為[裁剪](term:clipping)的階段被切掉了。</translation>
        </message>
        <message>
            <source>Ask who has seen through a wall in a game by standing too close to it.</source>
            <translation>問問誰曾經在遊戲裡因為太靠近牆而看穿它。</translation>
        </message>
        <message>
            <source>the whole scene</source>
            <translation>完整的場景</translation>
        </message>
        <message>
            <source>the sliced scene</source>
            <translation>被切過的場景</translation>
        </message>
        <message>
            <source>A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.</source>
            <translation>攝影機只看得到[近平面](term:near-plane)與[遠平面](term:far-plane)之間的東西，前者存成[深度](term:depth) 0，後者存成 1。這裡兩者的距離分別是 3.7 和 14 個單位。

它們和畫面的四邊圍成一個截去尖端的角錐：[視錐](term:frustum)。場景圖以灰色畫出它的輪廓。</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>在「場景」分頁拖曳，可以從各個角度觀看。</translation>
        </message>
        <message>
            <source>Find the crate poking through the near plane, and the tower beyond the far one.</source>
            <translation>找出穿過近平面的木箱，以及在遠平面之外的塔。</translation>
        </message>
        <message>
            <source>Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

We add a small sign, facing the eye, 2 units away.</source>
            <translation>裁剪會保留兩個平面之間的三角形，切開跨過平面的，捨棄在外面的。

我們在距離 2 個單位處加上一塊面向視點的小告示牌。</translation>
        </message>
        <message>
            <source>The planes are still at 3.7 and 14. What happens to the sign?</source>
            <translation>兩個平面仍在 3.7 和 14。告示牌會怎麼樣？</translation>
        </message>
        <message>
            <source>Is 2 between the two planes?</source>
            <translation>2 在兩個平面之間嗎？</translation>
        </message>
        <message>
            <source>It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.</source>
            <translation>它比近平面還近，所以被裁掉了。它本來能贏得每一次深度測試，卻連上場的機會都沒有。</translation>
        </message>
        <message>
            <source>Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.</source>
            <translation>現在兩個平面在 0.5 和 30。地面是一個大三角形，兩個頂點在前方 22 個單位，第三個在視點後方 6 個單位。</translation>
        </message>
        <message>
            <source>What does clipping do with this triangle?</source>
            <translation>裁剪會怎麼處理這個三角形？</translation>
        </message>
        <message>
            <source>Going from ahead of you to behind you, does it cross either plane?</source>
            <translation>它從你的前方延伸到身後，途中有沒有跨過哪個平面？</translation>
        </message>
        <message>
            <source>It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.</source>
            <translation>它沿著近平面被切開。前方的部分現在有四個頂點，照常繪製。</translation>
        </message>
        <message>
            <source>[Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.</source>
            <translation>[透視](term:perspective)把頂點相對於視點的位移除以距離，來決定它在螢幕上的位置。地面的第三個頂點比視點低，距離是 −6。</translation>
        </message>
        <message>
            <source>At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.</source>
            <translation>距離為 0 時無法相除，所以透視攝影機的近平面必須大於 0。</translation>
        </message>
        <message>
            <source>Without clipping, where would that corner land?</source>
            <translation>如果不裁剪，那個頂點會落在哪裡？</translation>
        </message>
        <message>
            <source>Above the horizon</source>
            <translation>地平線上方</translation>
        </message>
        <message>
            <source>The ground would be drawn in the sky.</source>
            <translation>地面會被畫到天上去。</translation>
        </message>
        <message>
            <source>Far below the picture</source>
            <translation>畫面下方很遠的地方</translation>
        </message>
        <message>
            <source>That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.</source>
            <translation>距離趨近 0 時，地面確實會往那裡去。但過了 0，正負號就反了。</translation>
        </message>
        <message>
            <source>Exactly on the horizon</source>
            <translation>正好在地平線上</translation>
        </message>
        <message>
            <source>Only something endlessly far away lands there.</source>
            <translation>只有無限遠的東西才會落在那裡。</translation>
        </message>
        <message>
            <source>Below the eye is a negative height. What is a negative number divided by −6?</source>
            <translation>比視點低，高度就是負的。負數除以 −6 會得到什麼？</translation>
        </message>
        <message>
            <source>Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.</source>
            <translation>除以負數會把下方變成上方。先沿近平面切開，就能讓所有距離都是正的。</translation>
        </message>
        <message>
            <source>Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.</source>
            <translation>回到被切掉一部分的場景。木箱從大約 3.3 個單位處開始，地面則到 22 為止。</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**.</source>
            <translation>兩個平面的設定在「編輯」分頁的**場景設定**裡。</translation>
        </message>
        <message>
            <source>Switching the depth test off brings nothing back, which shows that clipping is a separate stage.</source>
            <translation>關閉深度測試也救不回任何東西，可見裁剪是另一個階段。</translation>
        </message>
        <message>
            <source>Show the whole crate, the tower and all the ground in view.</source>
            <translation>讓整個木箱、塔，以及視野內的所有地面都顯示出來。</translation>
        </message>
        <message>
            <source>Everything you want to see must lie between the two planes.</source>
            <translation>想看到的東西都必須在兩個平面之間。</translation>
        </message>
        <message>
            <source>The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.</source>
            <translation>畫面底部的地面比木箱更近。試試把近平面設為 1，遠平面設得比 22 遠。</translation>
        </message>
        <message>
            <source>Everything in view now lies between the planes.</source>
            <translation>現在視野內的一切都在兩個平面之間了。</translation>
        </message>
        <message>
            <source>It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

**Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**</source>
            <translation>你可能很想把近平面設成幾乎是 0，從此不管它。但這會浪費深度緩衝區的精確度，[深度衝突](term:z-fighting)單元會說明這一點。

**裁剪在先：只有近平面與遠平面之間的東西，才到得了深度測試**。</translation>
        </message>
        <message>
            <source>That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.</source>
            <translation>這是預設行為。許多繪圖 API 可以改成把深度箝制在這兩個平面之間。</translation>
        </message>
        <message>
            <source>Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.</source>
            <translation>在產生任何片段之前，切掉三角形位於攝影機視野之外的部分。</translation>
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
            <translation>告示牌</translation>
        </message>
    </context>
</TS>
