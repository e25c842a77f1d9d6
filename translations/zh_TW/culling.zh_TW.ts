<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>culling</name>
        <message>
            <source>Back-face culling</source>
            <translation>背面剔除</translation>
        </message>
        <message>
            <source>Skipping triangles that face away is enough for a cube, but not for a torus.</source>
            <translation>跳過背對視點的三角形，對立方體夠用，對圓環體卻不夠。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>實心物體</translation>
        </message>
        <message>
            <source>This should be a solid cube, but you seem to be looking into the corner of a room.

The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?</source>
            <translation>這應該是實心的立方體，看起來卻像房間的一角。

[深度測試](term:depth-test)關著，而遠處的三個面最後才畫。能不能不比較深度就把它們藏起來？</translation>
        </message>
        <message>
            <source>Ask what the three far sides have in common. They all face away from the eye.</source>
            <translation>問學生遠處的三個面有什麼共同點。它們都背對視點。</translation>
        </message>
        <message>
            <source>A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

Back-face [culling](term:culling) throws away triangles that face away. It is now on.</source>
            <translation>三角形的[環繞方向](term:winding)，是它的頂點在螢幕上依序排列的方向。逆時針表示它面向你，就像左邊那個：上、左下、右下。

背面[剔除](term:culling)會丟掉背對你的三角形。現在它已經開啟。</translation>
        </message>
        <message>
            <source>Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.</source>
            <translation>在紙三角形的三個角標上號碼，再把它翻面。哪個方向算正面只是慣例；Direct3D 預設是順時針。</translation>
        </message>
        <message>
            <source>The outlined triangle's corners run top, bottom right, bottom left. What happens to it?</source>
            <translation>標出輪廓的三角形，頂點順序是上、右下、左下。它會怎麼樣？</translation>
        </message>
        <message>
            <source>Trace the three corners with a finger. Does it move like the hands of a clock?</source>
            <translation>用手指依序描過三個頂點。方向和時鐘的指針一樣嗎？</translation>
        </message>
        <message>
            <source>Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).</source>
            <translation>它的頂點是順時針，所以背對你。它連一個[片段](term:fragment)都還沒產生，就整個被剔除了。</translation>
        </message>
        <message>
            <source>A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

This time it stands level with your eye, and just two sides face you.</source>
            <translation>建立實心物體的模型時，每個三角形都朝外。立方體有六個面，每面兩個三角形。

這次它和你的眼睛一樣高，只有兩個面朝向你。</translation>
        </message>
        <message>
            <source>Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.</source>
            <translation>之後可以按「三角形 »」逐步執行。每個被剔除的三角形佔一步，但不會改變任何東西。</translation>
        </message>
        <message>
            <source>How many of its triangles are culled in all?</source>
            <translation>它總共有幾個三角形被剔除？</translation>
        </message>
        <message>
            <source>Count the sides that you cannot see, including the top and the bottom.</source>
            <translation>數數看你看不到的面，包括頂面和底面。</translation>
        </message>
        <message>
            <source>Four sides face away, which makes 8 of the 12 triangles.</source>
            <translation>有四個面背對你，也就是 12 個三角形中的 8 個。</translation>
        </message>
        <message>
            <source>Here is the hollow cube again. The depth test has to stay off.</source>
            <translation>又是那個看似中空的立方體。深度測試必須保持關閉。</translation>
        </message>
        <message>
            <source>Select its [draw](term:draw) in the Edit tab to change its settings.</source>
            <translation>在「編輯」分頁選取它的[繪製](term:draw)，就能修改設定。</translation>
        </message>
        <message>
            <source>Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.</source>
            <translation>剔除正面，留下的正好是不該留的三個面。想從外面看進房間時，這招很好用。</translation>
        </message>
        <message>
            <source>Make the cube look solid.</source>
            <translation>讓立方體看起來是實心的。</translation>
        </message>
        <message>
            <source>With the test off, the other depth settings do nothing.</source>
            <translation>測試關閉時，其他深度設定都沒有作用。</translation>
        </message>
        <message>
            <source>The sides that spoil the picture all turn their backs to you.</source>
            <translation>破壞畫面的那幾個面都背對著你。</translation>
        </message>
        <message>
            <source>A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.</source>
            <translation>立方體沒有凹陷也沒有洞，所以面向你的面絕不會重疊。剔除其餘的面之後，順序就無所謂了。</translation>
        </message>
        <message>
            <source>Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.</source>
            <translation>現在換成甜甜圈形狀的圓環體，剔除開啟，測試關閉。它看起來很平滑，靠的是 [Gouraud 著色](term:gouraud-shading)：在每個頂點算出燈光的亮度，再於頂點之間混合。</translation>
        </message>
        <message>
            <source>The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.</source>
            <translation>傾斜角是 15°。若是 30°，近側遮住的遠側很少，錯誤就幾乎看不到了。</translation>
        </message>
        <message>
            <source>Something is wrong. Pick a pixel that shows the wrong part of the torus.</source>
            <translation>有地方不對勁。請選出一個顯示了圓環體錯誤部位的像素。</translation>
        </message>
        <message>
            <source>The near side of the ring should pass in front of the far side. Look for a bite taken out of it.</source>
            <translation>圓環的近側應該從遠側前面經過。找找看哪裡像被咬掉一口。</translation>
        </message>
        <message>
            <source>The far side of the ring shows through the near side, although every back face was culled.</source>
            <translation>雖然所有背面都剔除了，圓環的遠側還是從近側透了出來。</translation>
        </message>
        <message>
            <source>Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.</source>
            <translation>沿著視線穿過所選像素：它先進入圓環的近側再穿出，接著進入遠側再穿出，總共是四個表面。</translation>
        </message>
        <message>
            <source>The history shows the nearer fragment first, then the farther one on top of it.</source>
            <translation>歷程中先出現較近的片段，然後較遠的片段蓋在上面。</translation>
        </message>
        <message>
            <source>With culling on, how many fragments reach this pixel?</source>
            <translation>開啟剔除時，有幾個片段會到達這個像素？</translation>
        </message>
        <message>
            <source>One</source>
            <translation>一個</translation>
        </message>
        <message>
            <source>Culling does not keep just the nearest surface. It keeps every one that faces you.</source>
            <translation>剔除不是只留下最近的表面，而是留下所有面向你的表面。</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>兩個</translation>
        </message>
        <message>
            <source>Four</source>
            <translation>四個</translation>
        </message>
        <message>
            <source>That is the count with culling off. Some of the four face away.</source>
            <translation>那是關閉剔除時的數量。四個之中有些是背對你的。</translation>
        </message>
        <message>
            <source>Where you go into a solid, its surface faces you. Where you come out, it faces away.</source>
            <translation>進入物體的地方，表面朝向你；穿出的地方，表面背對你。</translation>
        </message>
        <message>
            <source>The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.</source>
            <translation>進入處的兩個表面都朝向你，所以都會留下。剔除無法在兩者之間做選擇，而遠的那個剛好最後畫。</translation>
        </message>
        <message>
            <source>Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.</source>
            <translation>剔除一次只看一個三角形。它知道這個三角形朝向哪裡，卻不知道它前面有什麼。</translation>
        </message>
        <message>
            <source>Mend the torus, and keep culling its back faces.</source>
            <translation>修好圓環體，並繼續剔除它的背面。</translation>
        </message>
        <message>
            <source>Two fragments that both face you want the same pixel. What could choose between them?</source>
            <translation>兩個都面向你的片段在搶同一個像素。有什麼能在兩者之間做選擇？</translation>
        </message>
        <message>
            <source>Something has to compare their depths.</source>
            <translation>總得有什麼來比較它們的深度。</translation>
        </message>
        <message>
            <source>The depth test keeps the nearer of the two fragments, whichever comes first.</source>
            <translation>不論誰先來，深度測試都會留下兩個片段中較近的那個。</translation>
        </message>
        <message>
            <source>With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

**Culling removes what faces away; the depth test removes what is hidden behind something else.**</source>
            <translation>開啟深度測試後，剔除仍然值得使用。A 關閉剔除，B 開啟。畫面相同，但 A 要處理約 460,000 個片段，B 約 230,000 個。

**剔除去掉背對你的東西；深度測試去掉被別的東西遮住的東西**。</translation>
        </message>
        <message>
            <source>Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.</source>
            <translation>剔除、裁剪和深度測試是三個不同的階段。剔除適合封閉的物體；單獨一張薄片從背後看就會消失。</translation>
        </message>
        <message>
            <source>culling off</source>
            <translation>關閉剔除</translation>
        </message>
        <message>
            <source>culling on</source>
            <translation>開啟剔除</translation>
        </message>
        <message>
            <source>Culling</source>
            <translation>剔除</translation>
        </message>
        <message>
            <source>Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.</source>
            <translation>在三角形產生任何片段之前，就依它的朝向把它丟掉。通常剔除的是背對視點的三角形。</translation>
        </message>
        <message>
            <source>Winding</source>
            <translation>環繞方向</translation>
        </message>
        <message>
            <source>Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.</source>
            <translation>三角形的頂點在螢幕上依序是順時針還是逆時針。在 zstep 中，逆時針是正面。</translation>
        </message>
        <message>
            <source>Gouraud shading</source>
            <translation>Gouraud 著色</translation>
        </message>
        <message>
            <source>Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.</source>
            <translation>在三角形的每個頂點計算光照，再把這些顏色混合到整個三角形上，使平坦的三角形看起來像曲面。</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圓環體</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方體</translation>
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
