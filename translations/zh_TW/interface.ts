<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation>這個指令需要 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation>--%1 的值必須是 %2 以上的整數，不能是「%3」。</translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation>--%1 %2 超出範圍：這裡最大為 %3。</translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation>--%1 的值必須是以「%2」隔開的兩個整數，不能是「%3」。</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>頁碼，從 1 起算。</translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation>動畫的影格編號，從 0 起算。</translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation>在測試這個片段之前停下。</translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation>算繪緩衝區的檔案。</translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation>深度緩衝區的檔案。</translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation>正確畫面的檔案。</translation>
    </message>
    <message>
        <source>How far a channel may be off, in 255ths; by default 2.</source>
        <translation>每個色版容許的誤差，以 1/255 為單位；預設為 2。</translation>
    </message>
    <message>
        <source>How far a depth may be off; by default the larger of 1e-5 and one step.</source>
        <translation>深度容許的誤差；預設取 1e-5 與一階之中較大者。</translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation>只看這個像素。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>輸出 JSON。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要寫入的檔案。</translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation>視窗大小；預設為 1366x768。</translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation>視窗的配色。</translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation>顯示作答並播放完畢後的頁面。</translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation>語言，例如 en 或 ja。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>開啟視窗。</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>列出內建單元。</translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation>檢查單元並驗證其中的斷言。</translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation>將緩衝區寫成影像檔。</translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation>每個片段輸出一行。</translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation>計算圖元、片段和錯誤像素的數量。</translation>
    </message>
    <message>
        <source>Compare your own rasterizer&apos;s output with the right one.</source>
        <translation>將你自己的光柵化器輸出與正確結果比對。</translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation>儲存視窗的擷取畫面。</translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation>產生或更新單元文字的 Qt Linguist 檔案。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation>輸出單元格式的 JSON Schema。</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>顯示指令的選項。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation>LESSON 可以是單元檔、內建單元的 id，或 OBJ、glTF、GLB 模型。</translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation>這個指令的寫法是：%1</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>沒有「%1」這個語言。請使用下列其中之一：%2。</translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation>執行「zstep --help」可查看指令與選項。</translation>
    </message>
    <message>
        <source>--depth-tolerance takes a number from 0, such as 0.001.</source>
        <translation>--depth-tolerance 的值必須是 0 以上的數，例如 0.001。</translation>
    </message>
    <message>
        <source>This command needs --color or --depth.</source>
        <translation>這個指令需要 --color 或 --depth。</translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation>無法寫出追蹤紀錄。</translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation>這個指令需要 --color、--depth 或 --truth。</translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation>這個像素在畫布之外，畫布大小為 %1 × %2。</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1：沒問題</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “zstep screenshot” works without one.</source>
        <translation>沒有可用來開啟視窗的顯示器。「zstep screenshot」不需要顯示器也能執行。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation>--size 的寬度與高度必須介於 1 到 %1。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme 的值必須是 light 或 dark。</translation>
    </message>
    <message>
        <source>Show the presenter&apos;s slide.</source>
        <translation>顯示簡報用的投影片。</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet, with its key beside it.</source>
        <translation>將 PDF 製成學習單，並另附解答。</translation>
    </message>
    <message>
        <source>The number of the first worksheet; by default 1.</source>
        <translation>第一份學習單的編號；預設為 1。</translation>
    </message>
    <message>
        <source>How many different worksheets to make.</source>
        <translation>要產生幾份不同的學習單。</translation>
    </message>
    <message>
        <source>The view for a PNG or SVG file; by default render.</source>
        <translation>PNG 或 SVG 檔使用的檢視；預設為 render。</translation>
    </message>
    <message>
        <source>Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt.</source>
        <translation>產生講義：.html、.pdf、.yaml、.png、.svg、.csv 或 .txt。</translation>
    </message>
    <message>
        <source>The name after --out must end in one of: %1.</source>
        <translation>--out 後面的檔名必須以下列其中之一結尾：%1。</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 對這種匯出沒有作用。</translation>
    </message>
    <message>
        <source>--view takes one of: %1.</source>
        <translation>--view 的值必須是下列其中之一：%1。</translation>
    </message>
    <message>
        <source>This scene has no front buffer, since it never presents.</source>
        <translation>這個場景從不呈現，所以沒有前緩衝區。</translation>
    </message>
    <message>
        <source>A whole course is exported only as .html.</source>
        <translation>整套課程只能匯出為 .html。</translation>
    </message>
    <message>
        <source>The file for the scene with every fault mended.</source>
        <translation>修正所有錯誤後的場景檔案。</translation>
    </message>
    <message>
        <source>Say what is wrong with a frame, and what mends it.</source>
        <translation>說明影格哪裡有錯，以及如何修正。</translation>
    </message>
    <message>
        <source>One page for each worksheet, without the lesson&apos;s own questions.</source>
        <translation>每份學習單只佔一頁，不含單元本身的問題。</translation>
    </message>
    <message>
        <source>This page compares no two scenes.</source>
        <translation>這一頁沒有比較兩個場景。</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation>沒有任何 API 提供 %1 位元的深度緩衝區；這裡改用大一級的格式。</translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation>反向 Z：將投影矩陣中的 near 與 far 對調。</translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation>沒有任何 API 會幫你排序。下列繪製已依這個影格的排序結果排列。</translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation>沒有任何 API 提供浮動水平線，必須在 CPU 上自行處理。</translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation>螢幕線性內插不是算繪狀態；在支援它的地方，要由著色器指定。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation>清除會把每個像素設成同一個值，不做測試。</translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation>現在所有顏色都是 %1。</translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation>顏色寫入已關閉，所以和 OpenGL 一樣，顏色的清除被擋下了。</translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation>顏色維持原狀。</translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation>現在所有深度都是 %1。</translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation>深度寫入已關閉，所以和 OpenGL 一樣，深度的清除被擋下了。</translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation>深度維持原狀。</translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation>現在所有模板值都是 %1。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation>三角形依中心位置由遠到近排序。</translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation>三角形依中心位置由近到遠排序。</translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation>物體依中心位置由遠到近排序。</translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation>物體依中心位置由近到遠排序。</translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation>先畫不透明的，再畫半透明的。</translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation>項目數：%1。比較次數：合併排序 %2 次，氣泡排序則要 %3 次。</translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation>沒有片段</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation>它的頂點在畫面上呈順時針排列，表示它背對視點，所以還沒測試任何像素就被捨棄。</translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation>它的頂點在畫面上呈逆時針排列，表示它面向視點，而目前剔除的是正面。</translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation>全被裁掉</translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation>它完全在視野之外：比近平面更近、比遠平面更遠，或遠遠偏在一側。</translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation>未涵蓋像素</translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation>它沒有涵蓋畫布上任何像素的中心，所以沒有東西可測試。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>換你了</translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation>這個片段的 Alpha 是 %1。</translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation>模板測試要問：%1 %2 %3 是否成立。</translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation>這一步還沒發生。回答問題後就能看到結果。</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>這一步</translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation>影格 %1 開始</translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation>影格開始</translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation>緩衝區和狀態都還是上一個影格留下的樣子。</translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation>影格 %1 已完成</translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation>影格已完成</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>狀態變更</translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation>此刻沒有像素改變。之後的每次繪製都套用新狀態。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation>後緩衝區複製到前緩衝區，所以螢幕一次顯示出整個影格。</translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation>兩個緩衝區互換。螢幕顯示整個影格，後緩衝區裡現在則是前一個畫面。</translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation>這個網格是空的</translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation>%1 最近一次的測試</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>像素 %1</translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation>這裡還沒有測試</translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation>這個影格還沒有片段到達這個像素。它目前的顏色是 %1，深度是 %2。</translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation>這裡的像素中心位於整數座標，所以要把幾何圖形往上、往左各移半個像素。</translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation>這個 API 沒有會遵守寫入遮罩的清除；會被遮罩擋下的緩衝區已略去。</translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation>這裡的常數偏移以深度為單位，無法隨浮點數的階距變動；此處採用緊鄰 1 下方的階距。</translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation>是：通過</translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation>否：拒絕</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>傳入</translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation>%1 的 Alpha 測試</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>門檻值</translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation>Alpha 低於門檻值，所以這個片段在深度測試之前就被捨棄。</translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation>%1 的模板測試</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>參考值</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>已存</translation>
    </message>
    <message>
        <source>The stencil value here lets %1 through, and the depth test is off.</source>
        <translation>這裡的模板值讓「%1」通過，而深度測試已關閉。</translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation>這裡的模板值不讓「%1」通過，所以根本不會測試它的深度。</translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation>%1 的水平線測試</translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation>這裡還沒有水平線</translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation>先前的切片都沒有到達這一欄，所以沒有東西能遮住這條線。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>不介於</translation>
    </message>
    <message>
        <source>horizons</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation>它在兩條水平線之間，所以被較近的切片遮住。</translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation>它比這一欄目前畫過的都高，所以看得見，上水平線也會跟著升高。</translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation>它比這一欄目前畫過的都低，所以看得見，下水平線也會跟著降低。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation>一律通過</translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation>一律不通過</translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation>%1 的深度測試</translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation>測試已關閉</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation>不檢查「%1」是否在前面，直接蓋過原有的內容。</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front, and colour writes are off.</source>
        <translation>不檢查「%1」是否在前面，而且顏色寫入已關閉。</translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation>由「%1」寫入，Alpha %2</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>由「%1」寫入</translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation>清除時留下</translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation>由「%1」在影格 %2 寫入</translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation>在這個影格之前就有</translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation>比較函式是「%1」，所以 %2 和 %3 這兩個深度不影響結果。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation>兩個深度相等，而「%1」在平手時會放行。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation>兩個深度相等，而「%1」在平手時會拒絕。</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 小於 %2。</translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation>%1 大於 %2。</translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation>所以「%1」比較近，但「%2」拒絕了它。</translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation>所以「%1」比較遠，但「%2」讓它通過。</translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation>所以「%1」的這部分位在先前畫的另一部分前面。</translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation>所以「%1」的這部分位在先前畫的另一部分後面。</translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation>所以「%1」在「%2」寫入的內容前面。</translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation>所以「%1」在「%2」寫入的內容後面。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation>混色：%1</translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation>已寫入顏色 %1 和深度 %2。</translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation>已寫入顏色 %1。深度仍是 %2。</translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation>已寫入深度 %1。顏色仍是 %2。</translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation>沒有寫入：顏色仍是 %1，深度仍是 %2。</translation>
    </message>
    <message>
        <source>In whole steps of 1/%1: incoming %2, stored %3.</source>
        <translation>以 1/%1 為一階換算成整數：傳入 %2，已存 %3。</translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation>模板值從 %1 變成 %2。</translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation>傳入深度已包含深度偏移。</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>涵蓋</translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation>Alpha 測試</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation>模板測試</translation>
    </message>
    <message>
        <source>depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>write</source>
        <translation>寫入</translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation>沒有 Alpha 測試。請在片段著色器中寫：%1</translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation>呈現由視窗系統負責，它不會告知是複製還是交換。</translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation>最後的顏色是 %1，也就是清除時的顏色。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation>最後的顏色是 %1：「%2」混色疊在「%3」上。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation>最後的顏色是 %1：「%2」混色疊在背景上。</translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>「%2」是半透明的，卻先畫並寫入了深度，所以它後面的「%1」未通過深度測試。</translation>
    </message>
    <message>
        <source>%1 That matches the true picture.</source>
        <translation>%1這與正確畫面一致。</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>已顯示</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>沒有改變</translation>
    </message>
    <message>
        <source>test off</source>
        <translation>測試關</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>較近</translation>
    </message>
    <message>
        <source>farther</source>
        <translation>較遠</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>顏色 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation>模板 %1</translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation>測試 %1 次，寫入 %2 次</translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation>清除緩衝區</translation>
    </message>
    <message>
        <source>set the state</source>
        <translation>設定狀態</translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation>將繪製排序</translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation>對每個三角形：</translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation>裁剪；若全被裁掉：跳過</translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation>若朝向要剔除的那面：跳過</translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation>對每個涵蓋到的 (x, y)：</translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation>若 alpha &lt; %1：跳過</translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation>若 top[x] ≤ y ≤ bottom[x]：跳過</translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation>z = 它在 (x, y) 的深度</translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation>若 %1 不成立：跳過</translation>
    </message>
    <message>
        <source>update stencil[x, y]</source>
        <translation>更新 stencil[x, y]</translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation>colour[x, y] = 它的顏色</translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation>混色到 colour[x, y]</translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation>每個切片畫完後：移動水平線</translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation>呈現後緩衝區</translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation>深度測試沒有開關；使用「always」並關閉寫入，效果相同。</translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation>這裡的常數偏移必須是整數。</translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation>沒有呈現用的呼叫：影格的程式碼一返回，瀏覽器就會顯示畫布。</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>測試開</translation>
    </message>
    <message>
        <source>write on</source>
        <translation>寫入開</translation>
    </message>
    <message>
        <source>write off</source>
        <translation>寫入關</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>end</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>繪製 %1</translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation>繪製排序後的三角形</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，線段 %2</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1，點 %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>未通過深度測試</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>未通過模板測試</translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation>未通過 Alpha 測試</translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation>被水平線遮住</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>測試結果</translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation>深度複雜度</translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation>重複繪製</translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation>所屬三角形</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>錯誤像素</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation>線框</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>側視圖</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation>應有的樣子</translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation>「%1」在 %2 會怎麼樣？</translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation>預測這個值：%1</translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation>這些像素的深度會是多少？</translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation>排出能得到正確畫面的繪製順序。</translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation>排出顏色寫入次數最少的繪製順序。</translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation>修改場景，直到正確為止。</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>哪一個正確？</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation>未通過深度測試</translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation>未通過模板測試</translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation>未通過 Alpha 測試</translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation>被水平線遮住</translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation>完整畫出</translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation>一部分被裁掉</translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation>全部被裁掉</translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation>被剔除</translation>
    </message>
    <message>
        <source>The clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.</source>
        <translation>各列上下顛倒了。第 0 列在最上面，但 PFM 檔是從最下面一列開始。</translation>
    </message>
    <message>
        <source>There is no depth test, so the last fragment always wins.</source>
        <translation>沒有做深度測試，所以總是最後一個片段勝出。</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round. The incoming depth goes on the left.</source>
        <translation>比較的方向反了。傳入深度應該放在左邊。</translation>
    </message>
    <message>
        <source>Ties go the other way. Check whether the comparison should include “equal”.</source>
        <translation>平手時的結果相反。請檢查比較是否該包含「等於」。</translation>
    </message>
    <message>
        <source>A fragment that passes does not write its depth.</source>
        <translation>通過的片段沒有寫入深度。</translation>
    </message>
    <message>
        <source>The depth buffer is cleared to the wrong value.</source>
        <translation>深度緩衝區的清除值不對。</translation>
    </message>
    <message>
        <source>Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).</source>
        <translation>取樣點落在像素的角落。像素 (x, y) 的中心是 (x + 0.5, y + 0.5)。</translation>
    </message>
    <message>
        <source>Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.</source>
        <translation>距離在螢幕上做了線性內插，但只有距離的倒數才是線性變化的。</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>第一個是 %1。</translation>
    </message>
    <message>
        <source>Its colour is %1, and should be %2.</source>
        <translation>它的顏色是 %1，應該是 %2。</translation>
    </message>
    <message>
        <source>Its depth is %1, and should be %2.</source>
        <translation>它的深度是 %1，應該是 %2。</translation>
    </message>
    <message>
        <source>What should happen there:</source>
        <translation>該處應有的過程：</translation>
    </message>
    <message>
        <source>%1: incoming %2, stored %3, %4</source>
        <translation>%1：傳入 %2，已存 %3，%4</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>相異的像素：%1</translation>
    </message>
    <message>
        <source>None of the usual mistakes gives this output.</source>
        <translation>常見的錯誤都不會產生這個輸出。</translation>
    </message>
    <message>
        <source>Each of these mistakes gives just this output:</source>
        <translation>下列每一種錯誤都會產生一模一樣的輸出：</translation>
    </message>
    <message>
        <source>Only a software renderer stores distances as they are. Here they become depths from 0 to 1, and so does the clear value.</source>
        <translation>只有軟體算繪器會直接儲存距離。這裡距離會換算成 0 到 1 的深度，清除值也一樣。</translation>
    </message>
    <message>
        <source>Once, at the start</source>
        <translation>開始時執行一次</translation>
    </message>
    <message>
        <source>For each frame, counted from 0</source>
        <translation>每個影格（從 0 起算）</translation>
    </message>
    <message>
        <source>No API sorts for you. Your %1() lists the triangles of these draws by the distance of their centres.</source>
        <translation>沒有任何 API 會替你排序。你的 %1() 依中心的距離列出這些繪製中的三角形。</translation>
    </message>
    <message>
        <source>zstep&apos;s buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that.</source>
        <translation>zstep 的緩衝區一開始是黑色、深度 1、模板值 0。真正的緩衝區必須清除為這些值。</translation>
    </message>
    <message>
        <source>A browser never swaps two buffers, so this copies instead.</source>
        <translation>瀏覽器從不交換兩個緩衝區，所以這裡改用複製。</translation>
    </message>
    <message>
        <source>A window may lose its buffers&apos; contents between frames, so draw into buffers of your own.</source>
        <translation>視窗的緩衝區內容可能在影格之間遺失，所以請繪製到自己的緩衝區。</translation>
    </message>
    <message>
        <source>A window may not have this depth format, so draw into buffers of your own.</source>
        <translation>視窗可能沒有這種深度格式，所以請繪製到自己的緩衝區。</translation>
    </message>
    <message>
        <source>This API may give a pixel whose centre is on a level edge to the triangle above, where zstep gives it to the one below.</source>
        <translation>中心落在水平邊上的像素，這個 API 可能會歸給上方的三角形，zstep 則歸給下方的。</translation>
    </message>
    <message>
        <source>Reversed z: clip z to 0..1, and swap near and far.</source>
        <translation>反向 Z：把 z 裁剪到 0..1，並對調近平面和遠平面。</translation>
    </message>
    <message>
        <source>%1 The challenge asks for %2 here.</source>
        <translation>%1 挑戰要求這裡是 %2。</translation>
    </message>
    <message>
        <source>%1 That is what the challenge asks for.</source>
        <translation>%1 這正是挑戰所要求的。</translation>
    </message>
    <message>
        <source>if the stencil test fails: update stencil[x, y]; skip</source>
        <translation>若未通過模板測試：更新 stencil[x, y]；跳過</translation>
    </message>
    <message>
        <source>unless %1: update stencil[x, y]; skip</source>
        <translation>若 %1 不成立：更新 stencil[x, y]；跳過</translation>
    </message>
    <message>
        <source>three.js swaps front and back for a mirrored mesh, so this names the other side.</source>
        <translation>three.js 會對調鏡像網格的正面和背面，所以這裡寫的是另一面。</translation>
    </message>
    <message>
        <source>Under reversed z, three.js turns the projection, the function, the bias and the clear value round for you. Write them as for standard depth.</source>
        <translation>在反向 Z 下，three.js 會替你反轉投影、函式、偏移和清除值。照標準深度來寫即可。</translation>
    </message>
    <message>
        <source>Your drawMesh() draws a mesh at its position, with this projection.</source>
        <translation>你的 drawMesh() 會用這個投影，在網格所在的位置繪製網格。</translation>
    </message>
    <message>
        <source>The next two start switched on. The vertices bring their own colours, and a line leaves out its last pixel.</source>
        <translation>以下兩項一開始是開啟的。頂點自帶顏色，而線不畫最後一個像素。</translation>
    </message>
    <message>
        <source>%1 is mirrored, which reverses the winding of its triangles, and culling removes faces that should show.</source>
        <translation>「%1」經過鏡射，其三角形的環繞方向因此反轉，本該顯示的面被剔除了。</translation>
    </message>
    <message>
        <source>Culling removes faces of %1 that should show.</source>
        <translation>「%1」本該顯示的面被剔除了。</translation>
    </message>
    <message>
        <source>%1 fails against its own pre-pass, because the two draws give it different depths: %4 is stored, and %5 arrives.</source>
        <translation>「%1」與自己的預繪比較時未通過，因為兩次繪製給出的深度不同：已存的是 %4，傳入的是 %5。</translation>
    </message>
    <message>
        <source>%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.</source>
        <translation>「%2」寫入深度但不寫入顏色，所以它看不見，卻仍擋住了後面的「%1」。</translation>
    </message>
    <message>
        <source>%1 is nearer than the stored depth, but its depth function, %3, rejects it.</source>
        <translation>「%1」比已存深度更近，但它的深度函式「%3」拒絕了它。</translation>
    </message>
    <message>
        <source>The depth clear is blocked, because depth writes are off at that moment, so %1 fails against a depth from before this frame.</source>
        <translation>深度清除被擋下，因為當時深度寫入是關閉的，所以「%1」與這個影格之前留下的深度比較時未通過。</translation>
    </message>
    <message>
        <source>Nothing in this frame clears the depth before %1, so it fails against what the buffer already held.</source>
        <translation>這個影格在「%1」之前沒有清除深度，所以它與緩衝區中原有的值比較時未通過。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but fails the depth test against %2.</source>
        <translation>「%1」本該位於最上層，卻在與「%2」比較時未通過深度測試。</translation>
    </message>
    <message>
        <source>The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.</source>
        <translation>深度被清除為 %4，這個值算是比「%1」更近，所以「%1」未通過深度測試。</translation>
    </message>
    <message>
        <source>%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.</source>
        <translation>「%1」與清除後的深度 %4 平手，而它的深度函式「%3」在平手時會拒絕。</translation>
    </message>
    <message>
        <source>%1 ties with the depth that the buffer already held, %4, and its depth function, %3, rejects a tie.</source>
        <translation>「%1」與緩衝區中原有的深度 %4 平手，而它的深度函式「%3」在平手時會拒絕。</translation>
    </message>
    <message>
        <source>%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.</source>
        <translation>「%1」與自己的預繪平手，而它的深度函式「%3」在平手時會拒絕。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but %2 comes later and is drawn over it.</source>
        <translation>「%1」本該位於最上層，但「%2」較晚繪製，蓋在它上面。</translation>
    </message>
    <message>
        <source>%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>「%2」在這裡的 Alpha 是 0，卻仍寫入了深度，所以它後面的「%1」未通過深度測試。</translation>
    </message>
    <message>
        <source>%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.</source>
        <translation>「%1」是半透明的，而且比「%2」更近，卻比後者先畫，所以最後被蓋在下面。</translation>
    </message>
    <message>
        <source>%2 is behind %1 but comes later, and with its depth test off it is drawn over it.</source>
        <translation>「%2」在「%1」後面，但較晚繪製，而且關閉了深度測試，所以蓋在後者上面。</translation>
    </message>
    <message>
        <source>%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.</source>
        <translation>「%2」在「%1」後面，也比已存深度更遠，但它的深度函式「%3」讓它通過了。</translation>
    </message>
    <message>
        <source>A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.</source>
        <translation>一次清除抹掉了「%1」的深度，接著位於它後面的「%2」通過了深度測試。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is drawn over it later.</source>
        <translation>「%1」比「%2」更近，但它關閉了深度測試，因而不寫入深度，所以之後繪製的「%2」蓋在它上面。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.</source>
        <translation>「%1」比「%2」更近，但不寫入深度，所以之後繪製的「%2」蓋在它上面。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>「%1」位於「%2」所在的平面上，但它的深度偏移把它推離視點，於是它輸了。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>「%1」比「%2」更近，但它的深度偏移把它推離視點，於是它輸了。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.</source>
        <translation>「%1」比「%2」更近，但「%2」帶有深度偏移，在深度測試中勝出。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, and its depth bias does not keep it in front.</source>
        <translation>「%1」位於「%2」所在的平面上，而它的深度偏移沒能讓它保持在前面。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.</source>
        <translation>「%1」和「%2」位於同一平面，但算出的深度略有不同，這裡由「%2」勝出。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.</source>
        <translation>「%1」比「%2」更近，但兩者的深度捨入成同一個值 %5，平手時由「%2」勝出。</translation>
    </message>
    <message>
        <source>Colour writes are off, so neither the clear nor %1 writes any colour.</source>
        <translation>顏色寫入已關閉，所以清除和「%1」都不寫入任何顏色。</translation>
    </message>
    <message>
        <source>The colour clear is blocked, because colour writes are off at that moment.</source>
        <translation>顏色清除被擋下，因為當時顏色寫入是關閉的。</translation>
    </message>
    <message>
        <source>%1 is interpolated linearly on screen, with no perspective correction.</source>
        <translation>「%1」在螢幕上線性內插，沒有透視校正。</translation>
    </message>
    <message>
        <source>The picture differs from the true picture, and zstep cannot tell why.</source>
        <translation>畫面與正確畫面不同，zstep 無法判斷原因。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: the face that would cover this pixel is culled.</source>
        <translation>「%1」完全沒有畫出來：原本會覆蓋這個像素的面被剔除了。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.</source>
        <translation>「%1」完全沒有畫出來：它在這裡比近平面更近，被裁掉了。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.</source>
        <translation>「%1」完全沒有畫出來：它在這裡比遠平面更遠，被裁掉了。</translation>
    </message>
    <message>
        <source>The near plane cuts away part of %1.</source>
        <translation>近平面裁掉了「%1」的一部分。</translation>
    </message>
    <message>
        <source>The far plane cuts away part of %1.</source>
        <translation>遠平面裁掉了「%1」的一部分。</translation>
    </message>
    <message>
        <source>%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel&apos;s centre.</source>
        <translation>「%1」沒有產生片段。它可能在視野之外、恰好側對視線，或小到覆蓋不了像素中心。</translation>
    </message>
    <message>
        <source>%1 is drawn with colour writes off, so it cannot be seen.</source>
        <translation>繪製「%1」時顏色寫入是關閉的，所以看不見它。</translation>
    </message>
    <message>
        <source>A clear wipes %1 before the picture is shown.</source>
        <translation>畫面顯示之前，一次清除抹掉了「%1」。</translation>
    </message>
    <message>
        <source>%1 is drawn after the present, too late for this frame&apos;s picture.</source>
        <translation>「%1」在呈現之後才繪製，趕不上這個影格的畫面。</translation>
    </message>
    <message>
        <source>Depth bias applies only to triangles, so the lines and points of %1 get none, and here %2 wins.</source>
        <translation>深度偏移只作用於三角形，所以「%1」的線和點沒有偏移，這裡由「%2」勝出。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which has a depth bias and wins the depth test.</source>
        <translation>「%1」位於「%2」所在的平面上，後者帶有深度偏移，在深度測試中勝出。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the depth state and rounding decide, and here %2 shows.</source>
        <translation>「%1」和「%2」位於同一平面，所以沒有哪一個比較近。結果由繪製順序、深度狀態和捨入決定，這裡顯示的是「%2」。</translation>
    </message>
    <message>
        <source>Nothing of %1 is in the true picture. Here it lies behind %2.</source>
        <translation>「%1」完全沒有出現在正確畫面中。在這裡，它位於「%2」後面。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, and a swap takes turns between two buffers, so each holds only every other frame&apos;s drawing.</source>
        <translation>顏色沒有被清除，而交換會輪流使用兩個緩衝區，所以每個緩衝區只保留每隔一個影格繪製的內容。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, so what earlier frames drew stays in the picture.</source>
        <translation>顏色沒有被清除，所以先前影格繪製的內容留在畫面中。</translation>
    </message>
    <message>
        <source>%1 (draw %2)</source>
        <translation>%1（第 %2 次繪製）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1及另外 %2 個</translation>
    </message>
    <message>
        <source>the near side of %1</source>
        <translation>%1的近側</translation>
    </message>
    <message>
        <source>a nearer part of %1</source>
        <translation>%1的較近部分</translation>
    </message>
    <message>
        <source>the far side of %1</source>
        <translation>%1的遠側</translation>
    </message>
    <message>
        <source>a farther part of %1</source>
        <translation>%1的較遠部分</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>pixels: %1</source>
        <translation>像素數：%1</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>見於 %1</translation>
    </message>
    <message>
        <source>Once the other faults are mended: %1</source>
        <translation>修正其他錯誤之後：%1</translation>
    </message>
    <message>
        <source>In frame %1: %2</source>
        <translation>在影格 %1：%2</translation>
    </message>
    <message>
        <source>%1 A note of the same kind applies to %2.</source>
        <translation>%1同類提醒也適用於「%2」。</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>錯誤像素：%1</translation>
    </message>
    <message>
        <source>No pixel of this frame is wrong.</source>
        <translation>這個影格沒有錯誤像素。</translation>
    </message>
    <message>
        <source>Your changes leave the picture as it was.</source>
        <translation>你的修改沒有改變畫面。</translation>
    </message>
    <message>
        <source>Pixels that your changes alter: %1.</source>
        <translation>你的修改改變的像素數：%1。</translation>
    </message>
    <message>
        <source>Pixels that your changes make right: %1. Pixels that they make wrong: %2.</source>
        <translation>因你的修改而變正確的像素數：%1。因此而出錯的像素數：%2。</translation>
    </message>
    <message>
        <source>%1 At %2: %3</source>
        <translation>%1在 %2：%3</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, and %1 beats it.</source>
        <translation>已存深度不屬於任何表面，「%1」勝過了它。</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, but under “%2” %1 loses to it.</source>
        <translation>已存深度不屬於任何表面，但在「%2」之下，「%1」輸給了它。</translation>
    </message>
    <message>
        <source>clipped: too near</source>
        <translation>被裁掉：太近</translation>
    </message>
    <message>
        <source>clipped: too far</source>
        <translation>被裁掉：太遠</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Switch the depth test on for %1.</source>
        <translation>為「%1」開啟深度測試。</translation>
    </message>
    <message>
        <source>Switch the depth test off for %1.</source>
        <translation>為「%1」關閉深度測試。</translation>
    </message>
    <message>
        <source>Switch depth writes on for %1.</source>
        <translation>為「%1」開啟深度寫入。</translation>
    </message>
    <message>
        <source>Switch depth writes off for %1.</source>
        <translation>為「%1」關閉深度寫入。</translation>
    </message>
    <message>
        <source>Switch colour writes on for %1.</source>
        <translation>為「%1」開啟顏色寫入。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1.</source>
        <translation>對「%1」使用深度函式「%2」。</translation>
    </message>
    <message>
        <source>Switch culling off for %1.</source>
        <translation>為「%1」關閉剔除。</translation>
    </message>
    <message>
        <source>Cull the back faces of %1 instead.</source>
        <translation>改為剔除「%1」的背面。</translation>
    </message>
    <message>
        <source>Cull the front faces of %1 instead.</source>
        <translation>改為剔除「%1」的正面。</translation>
    </message>
    <message>
        <source>Give %1 an alpha test at %2.</source>
        <translation>為「%1」設定門檻值為 %2 的 Alpha 測試。</translation>
    </message>
    <message>
        <source>Interpolate %1 with perspective correction.</source>
        <translation>對「%1」使用有透視校正的內插。</translation>
    </message>
    <message>
        <source>Take the depth bias off %1.</source>
        <translation>移除「%1」的深度偏移。</translation>
    </message>
    <message>
        <source>Give %1 a depth bias with a constant and a slope of %2.</source>
        <translation>為「%1」設定常數和斜率都是 %2 的深度偏移。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1, and clear the depth to %3.</source>
        <translation>對「%1」使用深度函式「%2」，並將深度清除為 %3。</translation>
    </message>
    <message>
        <source>Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.</source>
        <translation>讓預繪「%1」的變換和偏移與為它上色的那次繪製完全相同。</translation>
    </message>
    <message>
        <source>Clear the depth to %1, that of the far plane.</source>
        <translation>將深度清除為 %1，也就是遠平面的深度。</translation>
    </message>
    <message>
        <source>Clear the depth to %1 at the start of every frame.</source>
        <translation>在每個影格開始時將深度清除為 %1。</translation>
    </message>
    <message>
        <source>Clear the colour at the start of every frame.</source>
        <translation>在每個影格開始時清除顏色。</translation>
    </message>
    <message>
        <source>Leave out that depth clear.</source>
        <translation>移除那次深度清除。</translation>
    </message>
    <message>
        <source>Switch depth writes on just before the clear.</source>
        <translation>在清除的前一刻開啟深度寫入。</translation>
    </message>
    <message>
        <source>Switch colour writes on just before the clear.</source>
        <translation>在清除的前一刻開啟顏色寫入。</translation>
    </message>
    <message>
        <source>Use a clear that ignores the write masks.</source>
        <translation>使用忽略寫入遮罩的清除。</translation>
    </message>
    <message>
        <source>Draw %1 after %2.</source>
        <translation>在「%2」之後繪製「%1」。</translation>
    </message>
    <message>
        <source>Draw %1 before %2.</source>
        <translation>在「%2」之前繪製「%1」。</translation>
    </message>
    <message>
        <source>Draw %1 before that clear.</source>
        <translation>在那次清除之前繪製「%1」。</translation>
    </message>
    <message>
        <source>Draw %1 after the rest of the scene, with the depth test off.</source>
        <translation>畫完場景的其餘部分後，關閉深度測試再繪製「%1」。</translation>
    </message>
    <message>
        <source>Clear before the first draw.</source>
        <translation>在第一次繪製之前清除。</translation>
    </message>
    <message>
        <source>Present after the last draw.</source>
        <translation>在最後一次繪製之後呈現。</translation>
    </message>
    <message>
        <source>Present by copying.</source>
        <translation>以複製方式呈現。</translation>
    </message>
    <message>
        <source>Sort the draws from far to near, with the opaque ones first.</source>
        <translation>將各次繪製由遠到近排序，不透明的排在最前。</translation>
    </message>
    <message>
        <source>Sort the triangles from far to near, with the opaque ones first.</source>
        <translation>將三角形由遠到近排序，不透明的排在最前。</translation>
    </message>
    <message>
        <source>Switch sorting off, and draw %1 after %2.</source>
        <translation>關閉排序，並在「%2」之後繪製「%1」。</translation>
    </message>
    <message>
        <source>Move the near plane to %1.</source>
        <translation>將近平面移到 %1。</translation>
    </message>
    <message>
        <source>Move the far plane to %1.</source>
        <translation>將遠平面移到 %1。</translation>
    </message>
    <message>
        <source>Use the depth format %1.</source>
        <translation>使用深度格式 %1。</translation>
    </message>
    <message>
        <source>Use reversed z with a float depth buffer, and turn the clear value and the depth functions round.</source>
        <translation>使用反向 Z 搭配浮點數深度緩衝區，並將清除值和深度函式反過來。</translation>
    </message>
    <message>
        <source>Move %1 by %2 in z.</source>
        <translation>將「%1」沿 z 方向移動 %2。</translation>
    </message>
    <message>
        <source>If that is meant, there is nothing to mend.</source>
        <translation>如果這是刻意的，就不需要修正。</translation>
    </message>
    <message>
        <source>None of the changes that zstep tried mends these pixels.</source>
        <translation>zstep 試過的修改都無法修正這些像素。</translation>
    </message>
    <message>
        <source>That needs the mends of other faults, so they are made with it.</source>
        <translation>這還需要修正其他錯誤，所以會一併修正。</translation>
    </message>
    <message>
        <source>Nothing of %1 would show then, so check that the scene is not meant as it is.</source>
        <translation>那樣「%1」就完全不會顯示，所以請確認場景現在的樣子並非刻意安排。</translation>
    </message>
    <message>
        <source>Other pixels that this makes wrong: %1.</source>
        <translation>因此而出錯的其他像素數：%1。</translation>
    </message>
    <message>
        <source>If that is not meant: %1</source>
        <translation>如果這不是刻意的：%1</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the only surface drawn here.</source>
        <translation>最後的顏色是 %1，因為「%2」是這裡唯一繪製的表面。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour, with the depth test off.</source>
        <translation>最後的顏色是 %1，因為「%2」最後寫入顏色，而且關閉了深度測試。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the nearest surface drawn here.</source>
        <translation>最後的顏色是 %1，因為「%2」是這裡繪製的表面中最近的。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 wins a tie in the depth test.</source>
        <translation>最後的顏色是 %1，因為「%2」在深度測試平手時勝出。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to pass the tests and write its colour.</source>
        <translation>最後的顏色是 %1，因為「%2」是最後一個通過各項測試並寫入顏色的。</translation>
    </message>
    <message>
        <source>It ends as %1, which the buffer already held.</source>
        <translation>最後的顏色是 %1，也就是緩衝區中原有的顏色。</translation>
    </message>
    <message>
        <source>%1 It should be %2.</source>
        <translation>%1正確的應該是 %2。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>被擋下</translation>
    </message>
    <message>
        <source>colour blocked</source>
        <translation>顏色被擋下</translation>
    </message>
    <message>
        <source>depth blocked</source>
        <translation>深度被擋下</translation>
    </message>
    <message>
        <source>Your makeMesh() returns a mesh at its position, whose material has these settings.</source>
        <translation>你的 makeMesh() 會傳回已放在其位置上的網格，其材質帶有這些設定。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. The steps that follow draw the frame.</source>
        <translation>還沒畫任何東西。接下來的步驟會繪製這個影格。</translation>
    </message>
    <message>
        <source>Every pixel has its final colour. A pixel&apos;s history tells how it came by it.</source>
        <translation>每個像素都有了最終的顏色。像素的歷程會說明這個顏色從何而來。</translation>
    </message>
    <message>
        <source>Find a pixel that the outlined shape covers.</source>
        <translation>找出一個描邊圖形涵蓋的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape passes.</source>
        <translation>找出一個描邊圖形通過測試的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape is rejected.</source>
        <translation>找出一個描邊圖形遭到拒絕的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the depths tie.</source>
        <translation>找出一個深度平手的像素。</translation>
    </message>
    <message>
        <source>Find a pixel that ends up wrong.</source>
        <translation>找出一個最後結果錯誤的像素。</translation>
    </message>
    <message>
        <source>Find every pixel that the outlined shape covers.</source>
        <translation>找出描邊圖形涵蓋的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape passes.</source>
        <translation>找出描邊圖形通過測試的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape is rejected.</source>
        <translation>找出描邊圖形遭到拒絕的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the depths tie.</source>
        <translation>找出深度平手的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel that ends up wrong.</source>
        <translation>找出最後結果錯誤的所有像素。</translation>
    </message>
    <message>
        <source>Does it pass?</source>
        <translation>它會通過嗎？</translation>
    </message>
    <message>
        <source>Switch sorting off.</source>
        <translation>關閉排序。</translation>
    </message>
    <message>
        <source>Change the shape of %1.</source>
        <translation>改變「%1」的形狀。</translation>
    </message>
    <message>
        <source>Switch “%1” on.</source>
        <translation>開啟「%1」。</translation>
    </message>
    <message>
        <source>Switch “%1” on for %2.</source>
        <translation>為「%2」開啟「%1」。</translation>
    </message>
    <message>
        <source>Switch “%1” off.</source>
        <translation>關閉「%1」。</translation>
    </message>
    <message>
        <source>Switch “%1” off for %2.</source>
        <translation>為「%2」關閉「%1」。</translation>
    </message>
    <message>
        <source>Set “%1” to %2.</source>
        <translation>將「%1」設為 %2。</translation>
    </message>
    <message>
        <source>Set “%1” to %2 for %3.</source>
        <translation>將「%3」的「%1」設為 %2。</translation>
    </message>
    <message>
        <source>Clear the colour to %1.</source>
        <translation>將顏色清除為 %1。</translation>
    </message>
    <message>
        <source>Do not clear the colour.</source>
        <translation>不清除顏色。</translation>
    </message>
    <message>
        <source>Clear the depth to %1.</source>
        <translation>將深度清除為 %1。</translation>
    </message>
    <message>
        <source>Do not clear the depth.</source>
        <translation>不清除深度。</translation>
    </message>
    <message>
        <source>the clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Present by swapping.</source>
        <translation>以交換方式呈現。</translation>
    </message>
    <message>
        <source>Leave out “%1”.</source>
        <translation>移除「%1」。</translation>
    </message>
    <message>
        <source>Use this order: %1.</source>
        <translation>使用這個順序：%1。</translation>
    </message>
    <message>
        <source>Drawn, with no test</source>
        <translation>未經測試，直接繪製</translation>
    </message>
    <message>
        <source>Written: colour %1.</source>
        <translation>已寫入顏色 %1。</translation>
    </message>
    <message>
        <source>Several will do, such as %1.</source>
        <translation>答案不只一個，例如 %1。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The corners as the mesh lists them.</source>
        <translation>網格中列出的頂點。</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>螢幕</translation>
    </message>
    <message>
        <source>Each corner&apos;s x and y in pixels, and its depth.</source>
        <translation>各頂點以像素為單位的 x 和 y，以及它的深度。</translation>
    </message>
    <message>
        <source>world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The corners in the world, once the draw has scaled, turned and moved its mesh.</source>
        <translation>繪製將網格縮放、旋轉、平移之後，各頂點在世界中的位置。</translation>
    </message>
    <message>
        <source>view</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>This buffer stores the distance itself, so z is that times w. The fourth number, w, is the distance ahead.</source>
        <translation>這個緩衝區直接儲存距離，所以 z 是距離乘以 w。第四個數 w 是前方距離。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and prepares z to become the depth. The fourth number, w, is the distance ahead.</source>
        <translation>鏡頭會縮放 x 和 y，並為 z 變成深度做好準備。第四個數 w 是前方距離。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and turns z into the depth. With no perspective, the fourth number, w, is 1.</source>
        <translation>鏡頭會縮放 x 和 y，並把 z 變成深度。沒有透視時，第四個數 w 是 1。</translation>
    </message>
    <message>
        <source>All are divided by w. Now x and y run from −1 to 1 across the picture, and the third number is the depth.</source>
        <translation>每個數都除以 w。現在 x 和 y 在整個畫面上的範圍是 −1 到 1，第三個數就是深度。</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>在視點後方</translation>
    </message>
    <message>
        <source>The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.</source>
        <translation>視埠把 −1 到 1 拉伸到 %1 × %2 個像素上，並讓 y 朝下。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>A point has the depth of its one corner.</source>
        <translation>點只有一個頂點，它的深度就是該頂點的深度。</translation>
    </message>
    <message>
        <source>Part of this was clipped off, and the depth is mixed between the ends of what is left.</source>
        <translation>它有一部分被裁掉了，深度由剩餘部分的兩端混合而成。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>佔比</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The shares mix the corners&apos; distances, and that distance gives the depth.</source>
        <translation>依佔比混合各頂點的距離，再由所得的距離求出深度。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>The nearer the pixel is to an end of the line, the more that end counts.</source>
        <translation>像素越靠近線段的某一端，那一端佔的就越多。</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre cuts the triangle in three. A corner&apos;s weight is the area opposite it, as a part of the whole.</source>
        <translation>像素的中心把三角形分成三塊。一個頂點的權重，就是它對面那一塊的面積佔總面積的比例。</translation>
    </message>
    <message>
        <source>This buffer stores distances, and it is 1 ÷ distance that changes evenly on screen. So that is mixed, and then turned back over.</source>
        <translation>這個緩衝區儲存距離，而在螢幕上均勻變化的是 1 ÷ 距離。所以先混合這個值，再取倒數。</translation>
    </message>
    <message>
        <source>Each corner&apos;s depth counts as much as its weight.</source>
        <translation>各頂點的深度依其權重計入。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>捨入</translation>
    </message>
    <message>
        <source>A depth is held between 0 and 1.</source>
        <translation>深度會限制在 0 到 1 之間。</translation>
    </message>
    <message>
        <source>This buffer holds 32-bit floats, so the nearest one is taken.</source>
        <translation>這個緩衝區儲存 32 位元浮點數，所以取最接近的一個。</translation>
    </message>
    <message>
        <source>step %1, which is %2</source>
        <translation>第 %1 階，也就是 %2</translation>
    </message>
    <message>
        <source>This buffer holds a whole number of steps, from 0 to %1, so the nearest one is taken.</source>
        <translation>這個緩衝區儲存 0 到 %1 的整數階數，所以取最接近的一階。</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour.</source>
        <translation>各頂點的顏色。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour, once it has been lit.</source>
        <translation>各頂點經過光照後的顏色。</translation>
    </message>
    <message>
        <source>Perspective squeezes the far part into fewer pixels. So each weight is divided by its corner&apos;s w, and all are scaled to add up to 1.</source>
        <translation>透視把遠處的部分壓縮到較少的像素裡。所以每個權重都除以對應頂點的 w，再一起依比例縮放，使總和為 1。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its share.</source>
        <translation>各頂點的顏色依其佔比計入。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its weight.</source>
        <translation>各頂點的顏色依其權重計入。</translation>
    </message>
    <message>
        <source>The rest is shown once you have answered.</source>
        <translation>其餘內容會在你作答後顯示。</translation>
    </message>
    <message>
        <source>stored depth %1</source>
        <translation>已存深度 %1</translation>
    </message>
    <message>
        <source>That needs a number, such as 3, 0.25, 1/4 or 25%.</source>
        <translation>這裡需要數字，例如 3、0.25、1/4 或 25%。</translation>
    </message>
    <message>
        <source>Measured from the eye: x to its right and y up. Ahead, z is negative.</source>
        <translation>從視點量起：x 向右，y 向上。前方的 z 為負。</translation>
    </message>
    <message>
        <source>One corner has no place on screen, so the parts are measured on the triangle itself, at the point that this pixel sees.</source>
        <translation>有一個頂點在螢幕上沒有位置，所以各部分改在三角形本身上測量，取這個像素看到的那一點。</translation>
    </message>
    <message>
        <source>The depth bias is added: its constant, in steps of the format, plus its slope term.</source>
        <translation>加上深度偏移：它的常數（以深度格式的階為單位），再加上它的斜率項。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This frame builds on the one before it. Export frame 0, or clear every buffer.</source>
        <translation>這個影格沿用前一個影格的結果。請匯出影格 0，或清除所有緩衝區。</translation>
    </message>
    <message>
        <source>An assignment has only triangles, and “%1” has lines or points.</source>
        <translation>作業只能包含三角形，但「%1」含有線段或點。</translation>
    </message>
    <message>
        <source>The assignment&apos;s rules do not cover the state “%1”. Choose a scene without it.</source>
        <translation>作業的規則不包含「%1」這個狀態。請選擇沒有用到它的場景。</translation>
    </message>
    <message>
        <source>WRITE A Z-BUFFER</source>
        <translation>實作 Z 緩衝區</translation>
    </message>
    <message>
        <source>Read the file a line at a time, and do what each line says. Colours run from 0 to 1.</source>
        <translation>逐行讀取檔案，並執行每一行的指令。顏色值的範圍是 0 到 1。</translation>
    </message>
    <message>
        <source>1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5).</source>
        <translation>1. 緩衝區一開始是黑色，深度為 1。x 軸向右，y 軸向下。像素 (x, y) 的中心位於 (x + 0.5, y + 0.5)。</translation>
    </message>
    <message>
        <source>2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. A centre exactly on an edge counts only for a top edge (level, with the triangle below it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They may lie outside the canvas.</source>
        <translation>2. 若像素中心在三角形內部，三角形就涵蓋該像素，與頂點的環繞方向無關。中心剛好落在邊上時，只有該邊是頂邊（水平，且三角形在它下方）或左邊才算涵蓋。頂點座標都是 1/256 的整數倍，所以能精確判定。頂點可能位於畫布之外。</translation>
    </message>
    <message>
        <source>3. Let a, b and c be the centre&apos;s barycentric weights on screen. With “linear”, the depth is a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first divide each weight by its corner&apos;s W and scale the three to add up to 1.</source>
        <translation>3. 設 a、b、c 為像素中心在螢幕空間的重心座標（權重）。使用「linear」時，深度為 a·DEPTH0 + b·DEPTH1 + c·DEPTH2。計算顏色時，以及使用「perspective」計算深度時，先將每個權重除以對應頂點的 W，再依比例縮放，使三者的和為 1。</translation>
    </message>
    <message>
        <source>4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n.</source>
        <translation>4. 每個深度（包括清除值）都要先捨入再比較。若 BITS 為 32，就捨入成 float。否則先將它限制在 0..1 之內，再令 n = 2^BITS − 1，取 floor(深度·n + 0.5) / n。</translation>
    </message>
    <message>
        <source>5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, less-equal, greater, not-equal, greater-equal or always.</source>
        <translation>5. 若「傳入深度 FUNC 已存深度」成立，片段就通過。FUNC 是 never、less、equal、less-equal、greater、not-equal、greater-equal 或 always。</translation>
    </message>
    <message>
        <source>6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is (none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel to 0..1 and store floor(value·255 + 0.5).</source>
        <translation>6. 若 WRITE 為 1，通過的片段會寫入深度。它的顏色會照原樣寫入（none），或寫成 顏色·A + 原有顏色·(1 − A)（alpha），或寫成 顏色·A + 原有顏色（add）。將每個色版限制在 0..1 之內，再儲存 floor(值·255 + 0.5)。</translation>
    </message>
    <message>
        <source>Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:</source>
        <translation>將顏色存成 PNG 或 PPM；將深度存成 PFM，或存成文字，每列像素寫成一行數字，從最上面一列開始。若要檢查結果，請在 zstep 中選擇「檔案 ▸ 與我的輸出比較」，或執行：</translation>
    </message>
    <message>
        <source>%1 lies at depth %2.</source>
        <translation>%1 的深度是 %2。</translation>
    </message>
    <message>
        <source>%1 has the corners (x, y, depth) %2.</source>
        <translation>%1 的頂點 (x, y, 深度) 是 %2。</translation>
    </message>
    <message>
        <source>Its alpha is %1.</source>
        <translation>它的 Alpha 是 %1。</translation>
    </message>
    <message>
        <source>Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its fragment passes, and writes its depth, if incoming %2 stored.</source>
        <translation>所有深度一開始都是 %1。若像素的圓點在三角形內部，三角形就涵蓋該像素。若「傳入深度 %2 已存深度」成立，片段就通過，並寫入深度。</translation>
    </message>
    <message>
        <source>Draw A, B and C in your head. Write the final depth in each pixel of the bold box.</source>
        <translation>在腦中依序繪製 A、B、C。在粗線框內的每個像素寫下最後的深度。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 在 %2</translation>
    </message>
    <message>
        <source>%1: stored %2, passes? %3</source>
        <translation>%1：已存深度 %2，是否通過？%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>What depth does each of these fragments meet, and does it pass?</source>
        <translation>下列各片段遇到的已存深度是多少？它會通過嗎？</translation>
    </message>
    <message>
        <source>A smaller depth is nearer.</source>
        <translation>深度越小越近。</translation>
    </message>
    <message>
        <source>On paper, mark your pixels with a cross.</source>
        <translation>在紙上作答時，請在所選的像素上打叉。</translation>
    </message>
    <message>
        <source>Write the depths in the bold box.</source>
        <translation>在粗線框內寫下深度。</translation>
    </message>
    <message>
        <source>Draw %1 earlier</source>
        <translation>提早繪製「%1」</translation>
    </message>
    <message>
        <source>The top one is drawn first.</source>
        <translation>最上面的最先畫。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>對答案</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>看一種解法</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答對了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太對。</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>重新作答</translation>
    </message>
    <message>
        <source>Think of a change that would do it. In zstep itself you can try it out.</source>
        <translation>想想看怎麼修改才做得到。在 zstep 程式裡可以實際試試。</translation>
    </message>
    <message>
        <source>This is the lesson itself, which would lose its notes. Choose another name.</source>
        <translation>這是單元檔本身，覆寫會遺失其中的備註。請改用其他名稱。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有單元</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>No fragment lands on this pixel.</source>
        <translation>沒有片段落在這個像素上。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>There are no lesson files in this folder.</source>
        <translation>這個資料夾中沒有單元檔。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>單元</translation>
    </message>
    <message>
        <source>Sheet %1      Name: ______________________</source>
        <translation>學習單 %1      姓名：______________________</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>The lessons would go in a folder called “%1”, and a file has that name. Choose another name.</source>
        <translation>單元會放進名為「%1」的資料夾，但已有同名的檔案。請換一個名稱。</translation>
    </message>
    <message>
        <source>still picture</source>
        <translation>靜態圖</translation>
    </message>
    <message>
        <source>This still is of another step.</source>
        <translation>這張靜態圖屬於另一個步驟。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到該步驟</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>On every sheet</source>
        <translation>每份學習單共同的題目</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>不太對。再試一次。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Tap pixels in the picture, or choose them there with the arrow keys and Enter.</source>
        <translation>在畫面中點選像素，或在其中用方向鍵和 Enter 鍵選取。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Present by</source>
        <translation>呈現方式</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>著色</translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation>常數（深度階數）</translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation>斜率倍數</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation>大小隨檢視區調整</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>深度格式</translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation>較近的 z 值</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>遠平面</translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation>深度慣例</translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation>視角（度）</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>正交投影高度</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>視點</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標點</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation>每影格環繞（度）</translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation>比較函式</translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation>參考值</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>模板未通過時</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>深度未通過時</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>兩者都通過時</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation>深度寫入</translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation>顏色寫入</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation>Alpha 低於此值捨棄</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>模板測試</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>內插</translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation>浮動水平線</translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation>顏色清除為</translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation>深度清除為</translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation>模板清除為</translation>
    </message>
    <message>
        <source>Obey masks, as in OpenGL</source>
        <translation>遵守寫入遮罩（同 OpenGL）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation>旋轉（度）</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation>每影格旋轉</translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation>每影格平移</translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation>應貼在最上層</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序依據</translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation>排序方向</translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation>不透明優先</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>Keyword</name>
    <message>
        <source>draw</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>color</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>obey-masks</source>
        <translation>遵守遮罩</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>depth-test</source>
        <translation>深度測試</translation>
    </message>
    <message>
        <source>depth-func</source>
        <translation>深度函式</translation>
    </message>
    <message>
        <source>depth-write</source>
        <translation>深度寫入</translation>
    </message>
    <message>
        <source>color-write</source>
        <translation>顏色寫入</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>cull</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>alpha-test</source>
        <translation>Alpha 測試</translation>
    </message>
    <message>
        <source>depth-bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>內插</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>true</source>
        <translation>開</translation>
    </message>
    <message>
        <source>false</source>
        <translation>關</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>less</source>
        <translation>小於</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>等於</translation>
    </message>
    <message>
        <source>less-equal</source>
        <translation>小於等於</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>大於</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>不等於</translation>
    </message>
    <message>
        <source>greater-equal</source>
        <translation>大於等於</translation>
    </message>
    <message>
        <source>always</source>
        <translation>一律</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透視校正</translation>
    </message>
    <message>
        <source>screen-linear</source>
        <translation>螢幕線性</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常數</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>func</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>ref</source>
        <translation>參考值</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通過時</translation>
    </message>
    <message>
        <source>depth-fail</source>
        <translation>深度未通過時</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通過時</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>歸零</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>遞增</translation>
    </message>
    <message>
        <source>decrement</source>
        <translation>遞減</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>位元反轉</translation>
    </message>
    <message>
        <source>increment-wrap</source>
        <translation>循環遞增</translation>
    </message>
    <message>
        <source>decrement-wrap</source>
        <translation>循環遞減</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>較小</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>view-z</source>
        <translation>視點空間 z</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>far-to-near</source>
        <translation>由遠到近</translation>
    </message>
    <message>
        <source>near-to-far</source>
        <translation>由近到遠</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平面著色</translation>
    </message>
    <message>
        <source>gouraud</source>
        <translation>Gouraud 著色</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>無光照</translation>
    </message>
    <message>
        <source>24 bits and a stencil</source>
        <translation>24 位元加模板</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32 位元浮點數</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n 位元</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Noto Sans, DejaVu Sans</source>
        <extracomment>The font families that draw your script in its right shapes, best first, parted by commas.</extracomment>
        <translation>Noto Sans CJK TC, Microsoft JhengHei UI, PingFang TC</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This link comes from a newer zstep.</source>
        <translation>這個連結來自較新的 zstep。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>這個連結超過了 %1 個字元的上限。</translation>
    </message>
    <message>
        <source>This link is damaged. Perhaps only a part of it was copied.</source>
        <translation>這個連結已損毀，可能只複製了一部分。</translation>
    </message>
    <message>
        <source>This is too much for a link. Save the scene, and send the file.</source>
        <translation>內容太多，連結裝不下。請儲存場景後傳送檔案。</translation>
    </message>
    <message>
        <source>Some of the link&apos;s edits do not fit this page, and are left out.</source>
        <translation>連結中的部分修改不適用於這一頁，已略過。</translation>
    </message>
    <message>
        <source>This page is as the link has it. What you do here is not stored, and your own edits are safe.</source>
        <translation>這一頁依連結的內容顯示。在這裡的操作不會儲存，你自己的修改也不受影響。</translation>
    </message>
    <message>
        <source>This address needs the file “%1”, which is not on this device. Open the file first.</source>
        <translation>這個網址需要檔案「%1」，但這部裝置上沒有。請先開啟該檔案。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation>這個挑戰沒有目標。請加上一項斷言。</translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation>學習者還沒做任何修改，這個挑戰就已達成。請讓場景出錯，或設定更難的目標。</translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation>解答用到了挑戰不允許的控制項：%1。</translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation>解答未達成目標。影格 %1 的錯誤像素：%2。不成立的斷言：%3。</translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation>沒有內容可播放：頁面的起點不早於播放的終點。請指定較早的位置，例如 at: start。</translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation>繪製的順序已經是對的。請把順序打亂。</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation>詞彙表中沒有「%1」這個詞。</translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation>這項斷言不成立：引擎算出的是 %1: %2。請修正斷言與內文，或修正場景。</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation>小數請用小數點，例如 0.5，不要用逗號。</translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation>這裡需要顏色，例如 red、[1, 0, 0] 或 &quot;#ff0000&quot;。#ff0000 不加引號會被當成註解。</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation>「%1」不是顏色。請寫六位十六進位數字，例如 &quot;#ff0000&quot;；要指定 Alpha 則寫四個數字。</translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation>「%1」不是 CSS 顏色名稱。</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>這裡需要數字。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>「%1」不是有限的數。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation>%1 超出範圍。請使用 %2 到 %3 之間的數。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>請使用下列其中之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>這裡不能使用「%1」。</translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation>這裡需要清單：[a, b]，或每行一個「- 項目」。</translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>這個清單有 %n 個項目，但需要 %1 個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>這個清單有 %n 個項目，但需要 %1 到 %2 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation>這裡需要鍵與值，每個冒號後面要有空格，例如 {%1: …}。</translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation>「%1」單獨出現在逗號後面。</translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation>這裡沒有「%1」這個鍵。</translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation>鍵「%1」出現了兩次。請移除其中一個。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整數。</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation>這裡需要文字。若含有冒號、# 或括號，請加上引號。</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation>這裡缺少鍵「%1」。請補上。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>找不到這個檔案。請檢查檔名和資料夾。</translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation>這不是一般檔案。請指定檔案，不要指定資料夾或裝置。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>檔案大小超過 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>無法讀取檔案：%1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>這不是 UTF-8 文字。請以 UTF-8 編碼儲存檔案。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>無法寫入檔案：%1。</translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation>這不是有效的 glTF 2 檔案（%1）。</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation>這個模型需要 glTF 擴充功能 %1，但目前不支援。匯出時請不要使用這項擴充功能。</translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation>不支援 glTF 1 格式。請將模型轉換成 glTF 2。</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>某個節點有兩個父節點，或是自己的祖先</translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation>索引或位移超出範圍</translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation>這不是 zstep 單元。檔案的第一行請寫「zstep: 1」。</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation>這個單元的格式版本是 %1，而這個 zstep 最高只能讀取版本 %2。請安裝較新的 zstep。</translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation>有兩頁的 id 都是「%1」。請將其中一頁改名。</translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation>選取的像素在畫布之外。</translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation>grid 的寫法是 [x, y, 寬, 高]，必須在畫布內，而且每邊最多 %1 個像素。</translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation>沒有任何選項是正確答案。請在其中一個加上「right: true」。</translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation>沒有這個名稱的檔案或內建單元。</translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation>這項斷言沒有內容。請加上一個量，例如 outcome: pass。</translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation>每頁最多只能有一個問題。請把這題移到獨立的一頁。</translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation>這裡同時指定了兩個位置。請只保留一個。</translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>沒有頂點 %1。這個網格有 %n 個頂點，從 0 起算。</numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation>這個網格需要下列其中之一：vertices、shape、surface、file。</translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation>每個頂點要有一個顏色：目前有 %1 個顏色、%2 個頂點。</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>%n 個頂點無法剛好組成三角形。每個三角形請給三個頂點，或加上 triangles、lines 或 points 清單。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation>網格只能使用下列其中之一：vertices、shape、surface、file。</translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation>「%1」只能搭配 shape 或 surface。請將它移除。</translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation>「%1」只能搭配逐一列出的頂點。請將它移除。</translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation>請為每個網格命名，例如「red: {vertices: …}」。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation>網格數超過 %1 個的上限。</translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation>不支援 %1 格式。請將模型匯出成 OBJ、glTF 或 GLB。</translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation>這個模型沒有三角形、線段或點。</translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation>模型中有座標不是有限的數，或超過 %1。</translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation>這個別名位於它自己的錨點之內。請把它移到外面。</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation>展開別名後，檔案中的值超過 %1 個的上限。大型網格請放在模型檔中。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>這裡的巢狀結構超過 %1 層的上限。</translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation>鍵必須是單純的名稱。若含有標點符號，請加上引號。</translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation>只有鍵與值才能用「&lt;&lt;」合併。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation>這一行用了 Tab 字元縮排。請改用空格。</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation>這裡開始了第二份 YAML 文件。每個檔案只能放一個單元，也請檢查縮排。</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation>「%1」用逗號當小數點。請改用句點當小數點，重新匯出模型。</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation>找不到材質檔「%1」，所以相關表面以灰色顯示。</translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation>沒有頂點 %1。檔案中有 %2 個頂點，從 1 起算。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>你是指「%1」嗎？</translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation>游標在這裡並未停在片段上。請指定一個，例如 at: {draw: red, pixel: [7, 6]}。</translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation>游標在這裡並未停在圖元上。請指定一個，例如 at: {draw: red, triangle: 0}。</translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation>這裡需要畫布上的像素。請指定一個，例如 pixel: [7, 6]。</translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation>場景在 %1 沒有步驟。請檢查網格名稱，並確認它涵蓋該像素；zstep trace 可列出它的片段。</translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation>顏色無法當成單一答案輸入。請改為預測 red、green 或 blue。</translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation>畫布太大，不適合點選所有像素。請改用 pick-one，或縮小畫布。</translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation>沒有任何像素符合這個問題。請修改場景或頁面的位置。</translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation>排序題需要 2 到 %1 次繪製。</translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation>這些繪製不論怎麼排，都得不到正確畫面。</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation>這超過了 %1 百萬個圖元或 %2 百萬個頂點的上限。請減少取樣數或繪製次數。</translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation>使用透視投影時，近平面必須在視點前方。請使用大於 0 的數，例如 0.1。</translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation>遠平面必須比近平面更遠。</translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation>視點與目標點重合，沒有觀看方向。請移動其中一個。</translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation>攝影機的視線與它的「up」平行。請另外指定，例如 up: [0, 0, -1]。</translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation>這種慣例會儲存 0 到 1 以外的深度。請使用深度格式 d32f。</translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation>沒有名為「%1」的網格。</translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation>浮動水平線只能隱藏線段。請以線段繪製這個網格，或對它關閉水平線。</translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation>這個深度格式沒有模板。請使用深度格式 d24s8。</translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation>這裡的深度範圍是 0 到 1。請清除為這個範圍內的值，或將攝影機的深度慣例設為「distance」或「view-z」。</translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation>浮動水平線在一個影格中最多處理 %1 個切片。</translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation>無法使用模型「%1」。%2</translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation>攝影機只能使用「fov-y」或「ortho-height」其中之一。請移除一個。</translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation>每個指令都是清單中的一個項目。每個指令請以「- 」開頭。</translation>
    </message>
    <message>
        <source>This is %1 by %2, and the canvas is %3 by %4.</source>
        <translation>它的大小是 %1 × %2，但畫布是 %3 × %4。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Give only the depths, a row of the canvas on each line, with no headings.</source>
        <translation>「%1」不是數字。請只提供深度，每行對應畫布的一列，不要加標題。</translation>
    </message>
    <message>
        <source>The canvas is %1 wide, and the count of numbers on this line is %2.</source>
        <translation>畫布寬度是 %1，但這一行有 %2 個數字。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>公式最多只能有 %1 個字元。</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation>無法解讀公式「%1」：%2 可用的變數有 %3。</translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation>公式「%1」中有多餘的逗號。小數請用小數點，例如 0.5。</translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation>公式「%1」在 (%2, %3) 沒有有限的值。請修改公式或它的範圍。</translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation>請提供 x、y、z 的公式，或只提供 y 的公式。</translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation>這不是有效的 Qt Linguist 檔案（%1）。</translation>
    </message>
    <message>
        <source>This is a no-break or full-width character. Type a plain space or colon in its place.</source>
        <translation>這裡有不換行空格或全形字元。請改成一般的半形空格或冒號。</translation>
    </message>
    <message>
        <source>This takes more work than the limit of %1 million fragments. Use a smaller canvas, or fewer large triangles, clears or frames.</source>
        <translation>所需的運算量超過 %1 百萬個片段的上限。請縮小畫布，或減少大三角形、清除或影格的數量。</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>記憶體不足，無法處理這個場景。</translation>
    </message>
    <message>
        <source>The lesson&apos;s scenes have more than the limit of %1 commands and meshes in all. Split the lesson.</source>
        <translation>這個單元各場景的指令與網格總數超過 %1 個的上限。請分割單元。</translation>
    </message>
    <message>
        <source>This line is too long. Give a row of the canvas on each line.</source>
        <translation>這一行太長。每一行請只寫畫布的一列。</translation>
    </message>
    <message>
        <source>The canvas has %1 rows, and this line is one too many.</source>
        <translation>畫布只有 %1 列，這一行是多餘的。</translation>
    </message>
    <message>
        <source>Put text that has a comma in quotes.</source>
        <translation>請為含有逗號的文字加上引號。</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Make it first, or choose another.</source>
        <translation>資料夾「%1」不存在。請先建立，或另選一個。</translation>
    </message>
    <message>
        <source>The export would also replace this file, which zstep did not write, or which has been changed since. Move it, or choose another name.</source>
        <translation>匯出也會取代這個檔案，但它不是 zstep 寫入的，或寫入後已被修改。請移走它，或換一個名稱。</translation>
    </message>
    <message>
        <source>This would replace a lesson, a model or a translation, so the file was left as it is. Choose another name.</source>
        <translation>這會取代單元、模型或翻譯，所以檔案未做更動。請換一個名稱。</translation>
    </message>
    <message>
        <source>Two files would be written under this name. Give each its own.</source>
        <translation>有兩個檔案會以這個名稱寫入。請分別命名。</translation>
    </message>
    <message>
        <source>a list of numbers has the wrong length</source>
        <translation>某個數字清單的長度不對</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>檔案提早結束</translation>
    </message>
    <message>
        <source>The model keeps its vertices in the file “%1”, which is missing.</source>
        <translation>模型的頂點存放在檔案「%1」中，但找不到該檔案。</translation>
    </message>
    <message>
        <source>The model takes its vertices from “%1”, which is not a .bin file.</source>
        <translation>模型從「%1」讀取頂點，但它不是 .bin 檔案。</translation>
    </message>
    <message>
        <source>This is not an image that zstep reads. Write PNG, PPM, BMP or TGA.</source>
        <translation>這不是 zstep 能讀取的影像。請輸出 PNG、PPM、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>The file would be larger than a lesson may be.</source>
        <translation>檔案的大小會超過單元檔的上限。</translation>
    </message>
    <message>
        <source>A challenge&apos;s claim is about the learner&apos;s scene, so it takes no “scene”. Move it to the page&apos;s own claims.</source>
        <translation>挑戰的斷言針對的是學習者的場景，所以不能有「scene」。請把它移到頁面本身的斷言中。</translation>
    </message>
    <message>
        <source>“%1” goes only with a question. Add one of: %2. Or move the text to “say”.</source>
        <translation>「%1」只能搭配問題使用。請加上其中一項：%2。或把文字移到「say」。</translation>
    </message>
    <message>
        <source>No material file defines “%1”, so its surfaces are grey.</source>
        <translation>沒有材質檔定義「%1」，所以相關表面以灰色顯示。</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>紋理</translation>
    </message>
    <message>
        <source>highlights and reflections</source>
        <translation>高光與反射</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>自發光</translation>
    </message>
    <message>
        <source>normals, since only some faces have them</source>
        <translation>法線（因為只有部分的面有）</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>曲線與曲面</translation>
    </message>
    <message>
        <source>faces or lines with too few corners</source>
        <translation>頂點太少的面或線</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>變形目標</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>攝影機</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>other scenes</source>
        <translation>其他場景</translation>
    </message>
    <message>
        <source>zstep leaves out these parts of the model: %1.</source>
        <translation>zstep 會略過模型的這些部分：%1。</translation>
    </message>
    <message>
        <source>Some of the model&apos;s faces point inward. They are lit from either side, but culling back faces would remove them.</source>
        <translation>模型有些面朝向內側。它們兩面都能受光，但剔除背面會把它們去掉。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives or %2 million vertices.</source>
        <translation>模型超過 %1 百萬個圖元或 %2 百萬個頂點的上限。</translation>
    </message>
    <message>
        <source>Between brackets, text that has a question mark needs quotes. Put this text in quotes.</source>
        <translation>在括號內，含有問號的文字需要引號。請為這段文字加上引號。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has punctuation in quotes.</source>
        <translation>這不是有效的 YAML（%1）。請檢查縮排和括號，並為含有標點符號的文字加上引號。</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short. Write it in binary mode, and close it before the program ends.</source>
        <translation>這個 %1 檔案已損毀或不完整。請以二進位模式寫入，並在程式結束前關閉它。</translation>
    </message>
    <message>
        <source>This %1 file has %2 bytes after its header, and should have %3. End the header with one line break and no space, and write no alpha.</source>
        <translation>這個 %1 檔案的標頭之後有 %2 個位元組，應該是 %3 個。標頭請以一個換行結束，不加空格，也不要寫入 Alpha。</translation>
    </message>
    <message>
        <source>This %1 file should have %2 numbers after its header, and has more or fewer.</source>
        <translation>這個 %1 檔案的標頭之後應該有 %2 個數字，實際數量不符。</translation>
    </message>
    <message>
        <source>Save an array of shape (height, width) or (height, width, 3), as float32, float64, uint8 or uint16.</source>
        <translation>請儲存形狀為 (height, width) 或 (height, width, 3) 的陣列，型別為 float32、float64、uint8 或 uint16。</translation>
    </message>
    <message>
        <source>JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM.</source>
        <translation>JPEG 會改變所存的像素，所以無法比較。請輸出 PNG 或 PPM。</translation>
    </message>
    <message>
        <source>This binary file has been saved as text, as PowerShell&apos;s “&gt;” does, which damages it. Have the program open the file itself, in binary mode.</source>
        <translation>這個二進位檔被存成了文字（PowerShell 的「&gt;」就會這樣），因而損毀。請讓程式自己以二進位模式開啟檔案。</translation>
    </message>
    <message>
        <source>“%1” is not a vertex&apos;s number.</source>
        <translation>「%1」不是頂點編號。</translation>
    </message>
    <message>
        <source>This line has too few numbers.</source>
        <translation>這一行的數字太少。</translation>
    </message>
    <message>
        <source>A light takes “position” or “direction”. Remove one of them.</source>
        <translation>光源只能使用「position」或「direction」其中之一。請移除一個。</translation>
    </message>
    <message>
        <source>Without quotes, %1 starts a comment. Write &quot;%1&quot;.</source>
        <translation>不加引號時，%1 會被當成註解的開頭。請寫成 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>“%1” is left out, because # starts a comment. Put the text in quotes to keep it.</source>
        <translation>「%1」被略過了，因為 # 表示註解開始。若要保留，請為文字加上引號。</translation>
    </message>
    <message>
        <source>Whole numbers from 0 to %1 cannot hold this scene&apos;s depths closely enough to check them. Write them as PFM or as text.</source>
        <translation>用 0 到 %1 的整數儲存這個場景的深度，精確度不足以檢查。請輸出成 PFM 或文字。</translation>
    </message>
    <message>
        <source>The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.</source>
        <translation>公式「%1」中有單獨的「=」。請只寫等號右邊的部分，或用「==」來比較。</translation>
    </message>
    <message>
        <source>This file is not the translation of a lesson, so it was left as it is.</source>
        <translation>這個檔案不是單元的翻譯，所以未做更動。</translation>
    </message>
    <message>
        <source>zstep has met a fault of its own (%1).</source>
        <translation>zstep 本身發生了錯誤（%1）。</translation>
    </message>
    <message>
        <source>This archive is empty or damaged.</source>
        <translation>這個壓縮檔是空的或已損毀。</translation>
    </message>
    <message>
        <source>There is no lesson or model among these files.</source>
        <translation>這些檔案中沒有單元或模型。</translation>
    </message>
    <message>
        <source>There are several to choose from, such as %1. Open one, with the files that it needs.</source>
        <translation>有多個可供選擇，例如 %1。請開啟其中一個，連同它需要的檔案。</translation>
    </message>
    <message>
        <source>The image “%1” is missing, and is left out.</source>
        <translation>找不到圖片「%1」，已略過。</translation>
    </message>
    <message>
        <source>Some names in this archive are not in UTF-8, so they may be garbled and their files not found. Unpack it, and open the files.</source>
        <translation>這個壓縮檔中有些名稱不是 UTF-8 編碼，可能變成亂碼而找不到檔案。請先解壓縮，再開啟檔案。</translation>
    </message>
    <message>
        <source>This needs a corner of the primitive. Name one, as in corner: p.</source>
        <translation>這裡需要圖元的頂點。請指定一個，例如 corner: p。</translation>
    </message>
    <message>
        <source>A scene with no camera has no view or clip space.</source>
        <translation>沒有攝影機的場景沒有視點空間和裁剪空間。</translation>
    </message>
    <message>
        <source>This primitive is clipped, and has no such number.</source>
        <translation>這個圖元經過裁剪，沒有這項數值。</translation>
    </message>
    <message>
        <source>A zoom is [x, y, width, height], inside the canvas.</source>
        <translation>zoom 的寫法是 [x, y, 寬, 高]，必須在畫布內。</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation>%1 嗎？</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>far</source>
        <translation>遠</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>清除值</translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation>上水平線</translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation>下水平線</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>圖元</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>已測試</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通過</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation>錯誤像素</translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation>深度記憶體</translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation>顏色記憶體</translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation>排序比較次數</translation>
    </message>
    <message>
        <source>distance (log scale)</source>
        <translation>距離（對數刻度）</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation>已存深度；每階一個刻度</translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation>已存深度；每 %1 階一個刻度</translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation>在距離 %1 處，一階相當於 %2。</translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation>測試的片段數：</translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation>顏色寫入次數：</translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation>模板值：</translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation>這裡最近一個片段遭到拒絕</translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation>影格完成時的錯誤像素：%1</translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation>正在計算正確畫面…</translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last.</source>
        <translation>每個色塊代表最後寫入該處的三角形。</translation>
    </message>
    <message>
        <source>White lines: the edges of the triangles.</source>
        <translation>白線：三角形的邊。</translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation>錯誤像素：%1</translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation>第 %1 列，依距離</translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation>第 %1 列，依深度</translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation>視線朝下 ↓</translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation>目前的深度緩衝區</translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation>淡色：尚未繪製</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>點選一個像素，看看那裡發生的每件事，以及它最後為什麼是這個顏色。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的結果</translation>
    </message>
    <message>
        <source>What it should be</source>
        <translation>正確結果</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>後緩衝區</translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation>算繪緩衝區</translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation>前緩衝區（螢幕）</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>相異的像素：%1</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度緩衝區</translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation>深度緩衝區（距離）</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>測試卡</translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation>通過 %1 的射線</translation>
    </message>
    <message>
        <source>No pixel is selected.</source>
        <translation>未選取像素。</translation>
    </message>
    <message>
        <source>No surface is selected, so no step is measured.</source>
        <translation>未選取表面，因此沒有測量一階的大小。</translation>
    </message>
    <message>
        <source>true picture</source>
        <translation>正確畫面</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>這個場景</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>Depths of %1</source>
        <translation>%1 的深度</translation>
    </message>
    <message>
        <source>The scene has been changed, so this text may no longer fit it.</source>
        <translation>場景已經修改過，這段文字可能不再相符。</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>近平面 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>遠平面 %1</translation>
    </message>
    <message>
        <source>Once a fragment is on the card, this shows where its depth and its colour come from.</source>
        <translation>測試卡上有片段時，這裡會顯示它的深度和顏色從哪裡來。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>The grey outline holds all that is in view.</source>
        <translation>灰色輪廓圍住了視野內的一切。</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation>三個平放的三角形：A（橘色）的深度是 %1，B（藍色）是 %2，C（白色）是 %3。</translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation>把傳入深度放在符號左邊，已存深度放在右邊。式子成立嗎？</translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation>A 和 B 已經畫好。C 也畫完之後，這些像素的深度是多少？</translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation>像素的中心要在 C 的輪廓內，而且 C 在那裡通過測試，像素才會改變。</translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation>三個都是玻璃。請排出能得到正確畫面的繪製順序。</translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation>深度測試已關閉。請排出能得到正確畫面的繪製順序。</translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation>深度越小越近。哪一個必須最後畫？</translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation>深度較小的勝出。</translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation>這次是深度較大的勝出，而且緩衝區已清除為 0。</translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation>練習：第 %1 題</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Loading zstep…</source>
        <translation>正在載入 zstep…</translation>
    </message>
    <message>
        <source>This browser is too old for zstep. Update it, or read the course without the app.</source>
        <translation>這個瀏覽器太舊，無法執行 zstep。請更新瀏覽器，或不用應用程式直接閱讀課程。</translation>
    </message>
    <message>
        <source>zstep could not be loaded. Check your connection, and load the page again.</source>
        <translation>無法載入 zstep。請檢查網路連線，然後重新載入頁面。</translation>
    </message>
    <message>
        <source>zstep has to come from a web server. It cannot start from a file on this device.</source>
        <translation>zstep 必須透過網頁伺服器開啟，無法從這部裝置上的檔案啟動。</translation>
    </message>
    <message>
        <source>zstep has stopped, perhaps for lack of memory. Load the page again to go on.</source>
        <translation>zstep 已停止，可能是記憶體不足。請重新載入頁面以繼續。</translation>
    </message>
    <message>
        <source>The course as a plain page, in English, for screen readers and old devices</source>
        <translation>課程的簡易網頁版（英文），適用於螢幕閱讀器和舊裝置</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation>請先回答或略過問題，才能繼續。</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation>對答案</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation>深度緩衝區現在顯示的是正確的值。</translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation>繪製順序</translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation>畫面是依你的順序畫的。一種可行的順序：%1。</translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation>拖曳各列來排序。最上面的最先畫。</translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation>在這裡新增三角形</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除「%1」</translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation>刪除三角形</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>測試卡</translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation>按一下可顯示或隱藏原始位元</translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation>跳到寫入這個深度的步驟</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>short route</source>
        <translation>精簡路線</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>單元</translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation>時間不夠嗎？標有 ★ 的單元剛好是一堂課。</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>內建單元</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到單元</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation>隱藏繪製</translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation>顯示繪製</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>調整順序</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>更多檢視</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>新增指令</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation>深度清除</translation>
    </message>
    <message>
        <source>A state change</source>
        <translation>狀態變更</translation>
    </message>
    <message>
        <source>A present</source>
        <translation>呈現</translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation>再繪製一次「%1」</translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation>場景設定</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation>刪除指令</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation>單元與模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation>開啟單元或模型</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>開啟單元資料夾</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新增單元</translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation>這個檔案已經存在，未做更動。請改用其他名稱。</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>儲存場景</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>匯出進度</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重設進度</translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation>要清除所有的頁面瀏覽紀錄和作答紀錄嗎？</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1（稍後）</translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation>顏色 %1，Alpha %2</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>像素歷程</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>點選一個像素，看看那裡發生的每件事，以及它最後為什麼是這個顏色。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation>這是沙盒：只有場景，沒有頁面。</translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation>**點選像素**，看看它為什麼是這個顏色。按**播放**或用方向鍵逐步執行，可觀看繪製過程。</translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation>在**編輯分頁**可以修改順序、狀態和顏色。每項修改都能復原。</translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation>**拖曳畫面**可環繞，按住 Shift 拖曳可平移，轉動滾輪可縮放。要放大像素，請按住 Ctrl，或在深度緩衝區上轉動滾輪。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation>重設我的修改</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有單元</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>給老師</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>再一題</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一單元</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>逐步執行(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>單元(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation>從範本建立…</translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation>複製現有單元</translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation>開啟單元或模型…</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>開啟單元資料夾…</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>另存場景…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>重設場景</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>編輯場景</translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation>將場景釘選為 A</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>與正確畫面比較</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比較</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>疊加圖層</translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation>深度刻度</translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation>原始位元</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation>顯示整個畫布</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教師備註</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>減慢</translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation>下一個像素</translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation>上一個像素</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一列</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>上一列</translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation>下一個三角形</translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation>上一個三角形</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>下一次繪製</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>上一次繪製</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一個影格</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一個影格</translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation>影格開頭</translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation>影格結尾</translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation>前進到</translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation>倒退到</translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation>選取像素</translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation>所選像素的測試</translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation>錯誤結果</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>往左</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>往右</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>往上</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>往下</translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation>點選所選像素</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不選取</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation>將此刻複製為頁面</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>匯出進度…</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重設進度…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation>關於 zstep</translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation>zstep %1：一次一個像素，逐步執行 Z 緩衝區演算法。
採用 MIT 授權條款的自由軟體。翻譯由模型產生。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>檢查中…</translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation>場景中有這個挑戰不允許的修改。請重新開始。</translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation>影格 %1 的錯誤像素：%2</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>錯誤像素：%1</translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation>還沒達成目標。</translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation>畫面正確了，但目標的其他部分還沒達成。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>下一個提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答對了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太對。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>重新作答</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation>在這一頁，這裡的設定都不能修改。請選另一列。</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>拖曳任一列可改變順序。</translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation>在算繪緩衝區中拖曳頂點，或在側視圖中拖曳表面。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>選擇顏色</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation>已測試 %1：通過 %2，拒絕 %3</translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation>整個影格</translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation>每 2 秒一個像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>每秒 %Ln 個像素</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>影格 %1</translation>
    </message>
    <message>
        <source>Near end</source>
        <translation>近端</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>遠端</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>深度範圍</translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation>顯示儲存的深度</translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation>將深度顯示為距離</translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation>配合完成的影格</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation>其他範圍…</translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation>疊加圖層：%1</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>範圍：%1 到 %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>回到投影片</translation>
    </message>
    <message>
        <source>Choose the colours or the depths that your own rasterizer wrote for this scene, or both.</source>
        <translation>請選擇你自己的光柵化器為這個場景輸出的顏色檔或深度檔，也可以兩者都選。</translation>
    </message>
    <message>
        <source>1e-5, or one step if that is more</source>
        <translation>1e-5 與一階之中較大者</translation>
    </message>
    <message>
        <source>Colour tolerance, in 255ths</source>
        <translation>顏色容許誤差（單位 1/255）</translation>
    </message>
    <message>
        <source>Depth tolerance</source>
        <translation>深度容許誤差</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Go to the first pixel</source>
        <translation>跳到第一個像素</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>The depth tolerance is a number from 0, such as 0.001.</source>
        <translation>深度容許誤差必須是 0 以上的數，例如 0.001。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Compare with my output</source>
        <translation>與我的輸出比較</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在寫入 %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>不同學習單的份數</translation>
    </message>
    <message>
        <source>Number of the first sheet</source>
        <translation>起始編號</translation>
    </message>
    <message>
        <source>The same number always gives the same sheet.
The answer key is saved beside the sheets.</source>
        <translation>相同的編號一定會產生相同的學習單。
解答會和學習單存在同一個位置。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>學習單</translation>
    </message>
    <message>
        <source>This lesson for a browser…</source>
        <translation>本單元的網頁版…</translation>
    </message>
    <message>
        <source>The whole course for a browser…</source>
        <translation>整套課程的網頁版…</translation>
    </message>
    <message>
        <source>Slides with the answers…</source>
        <translation>附解答的投影片…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>投影片…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>學習單…</translation>
    </message>
    <message>
        <source>A student&apos;s copy…</source>
        <translation>學生用副本…</translation>
    </message>
    <message>
        <source>A view</source>
        <translation>單一檢視</translation>
    </message>
    <message>
        <source>Every fragment of this frame…</source>
        <translation>這個影格的所有片段…</translation>
    </message>
    <message>
        <source>Its triangles, as an assignment…</source>
        <translation>這個影格的三角形（當成作業）…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字檔</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>繪圖 API</translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene as… can put them somewhere else.</source>
        <translation>無法儲存你的修改。要關閉視窗並捨棄這些修改嗎？可以用「檔案 ▸ 另存場景…」存到別處。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>簡報(&amp;P)</translation>
    </message>
    <message>
        <source>Compare with my output…</source>
        <translation>與我的輸出比較…</translation>
    </message>
    <message>
        <source>Copy a view</source>
        <translation>複製檢視</translation>
    </message>
    <message>
        <source>Names on the shapes</source>
        <translation>在圖形上顯示名稱</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Start or stop presenting</source>
        <translation>開始或結束簡報</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>隱藏畫面</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>游標聚光燈</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>對調兩個螢幕</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>單元內文</translation>
    </message>
    <message>
        <source>Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>按 Ctrl+↑ 和 Ctrl+↓ 可移動一列。</translation>
    </message>
    <message>
        <source>Keys for the view that has the focus (Tab moves it)</source>
        <translation>Tab 鍵可移動焦點。焦點所在處的按鍵：</translation>
    </message>
    <message>
        <source>On a buffer: choose a pixel, and click it</source>
        <translation>在緩衝區上：選取像素並點選</translation>
    </message>
    <message>
        <source>In a list of draws: move the row</source>
        <translation>在繪製清單中：移動該列</translation>
    </message>
    <message>
        <source>In a list of draws: show or hide the draw</source>
        <translation>在繪製清單中：顯示或隱藏該繪製</translation>
    </message>
    <message>
        <source>In the scene view: orbit and zoom</source>
        <translation>在場景檢視中：環繞與縮放</translation>
    </message>
    <message>
        <source>In the Edit tab: apply a typed value, such as a corner&apos;s position</source>
        <translation>在「編輯」分頁中：套用輸入的值，例如頂點座標</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>投影片</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The screen is blank. Press B to bring it back.</source>
        <translation>畫面已隱藏。按 B 恢復。</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>這是最後一頁。</translation>
    </message>
    <message>
        <source>The lesson has changed, and some of your edits no longer fit this page: %1.</source>
        <translation>單元已變更，你的部分修改不再適用於這一頁：%1。</translation>
    </message>
    <message>
        <source>You have edits on pages that this lesson no longer has: %1.</source>
        <translation>你修改過的一些頁面已不在這個單元中：%1。</translation>
    </message>
    <message>
        <source>They are kept, in case the lesson changes back.</source>
        <translation>這些修改仍會保留，以備單元改回原樣。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>捨棄這些修改</translation>
    </message>
    <message>
        <source>Colours (an image)</source>
        <translation>顏色（影像）</translation>
    </message>
    <message>
        <source>Depths (numbers or an image)</source>
        <translation>深度（數字或影像）</translation>
    </message>
    <message>
        <source>This scene has your edits.</source>
        <translation>這個場景含有你的修改。</translation>
    </message>
    <message>
        <source>Faults found: %1 · %2</source>
        <translation>找到的錯誤：%1 · %2</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>單元</translation>
    </message>
    <message>
        <source>In a challenge, the faults are the last hint.</source>
        <translation>在挑戰中，錯誤清單是最後一個提示。</translation>
    </message>
    <message>
        <source>zstep finds no fault here. Read again what the challenge asks for.</source>
        <translation>zstep 在這裡沒有找到錯誤。請再讀一次挑戰的要求。</translation>
    </message>
    <message>
        <source>A last hint:</source>
        <translation>最後一個提示：</translation>
    </message>
    <message>
        <source>Show the faults</source>
        <translation>顯示錯誤</translation>
    </message>
    <message>
        <source>**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the pixels. **The Edit tab** changes the scene.</source>
        <translation>**點一下像素**，「歷程」會說明它為什麼是這個顏色。**雙指張開**可放大像素。**編輯分頁**可修改場景。</translation>
    </message>
    <message>
        <source>Drag to orbit.</source>
        <translation>拖曳可環繞。</translation>
    </message>
    <message>
        <source>Tap on the right: next · on the left: back · up here: stop</source>
        <translation>點右側：下一步 · 左側：返回 · 頂端這裡：停止</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>the back buffer</comment>
        <translation>後緩衝</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>畫面</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>the front buffer</comment>
        <translation>前緩衝</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>緩衝區</translation>
    </message>
    <message>
        <source>That language could not be fetched. Try again when you are online.</source>
        <translation>無法取得該語言。請連上網路後再試一次。</translation>
    </message>
    <message>
        <source>The link is copied. It carries the page, the step, the selected pixel and your edits.</source>
        <translation>連結已複製，其中包含頁面、步驟、選取的像素和你的修改。</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Reading copy, for screen readers</source>
        <translation>閱讀版（適用於螢幕閱讀器）</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>授權條款</translation>
    </message>
    <message>
        <source>The fonts for this text could not be fetched. Load the page again when you are online.</source>
        <translation>無法取得這些文字所需的字型。請連上網路後重新載入頁面。</translation>
    </message>
    <message>
        <source>This browser does not let zstep store anything, or is out of room. Your progress and edits will be lost when you leave this page.</source>
        <translation>這個瀏覽器不允許 zstep 儲存任何內容，或空間已滿。離開此頁面後，你的進度和修改將會遺失。</translation>
    </message>
    <message>
        <source>In a browser, zstep opens at most %1 MB at once.</source>
        <translation>在瀏覽器中，zstep 一次最多開啟 %1 MB。</translation>
    </message>
    <message>
        <source>The browser could not read those files.</source>
        <translation>瀏覽器無法讀取這些檔案。</translation>
    </message>
    <message>
        <source>The file does not hold its models and images. Open it together with them.</source>
        <translation>這個檔案不含其模型和圖片，請連同它們一起開啟。</translation>
    </message>
    <message>
        <source>The link is copied. It cannot carry models or images, so whoever follows it must open the same files first.</source>
        <translation>連結已複製。連結無法攜帶模型或圖片，因此對方須先開啟相同的檔案。</translation>
    </message>
    <message>
        <source>The site has no font for these characters, so they are left blank: %1</source>
        <translation>本站沒有這些字元的字型，因此留白：%1</translation>
    </message>
    <message>
        <source>Sorting is on, so it decides the order of the draws, and this list does not. The sort is under Scene settings.</source>
        <translation>排序已開啟，所以繪製順序由排序決定，而不是由這份清單決定。排序在「場景設定」裡。</translation>
    </message>
    <message>
        <source>Pick a row to see its settings.</source>
        <translation>選取一列，查看它的設定。</translation>
    </message>
    <message>
        <source>pages done: %1 of %2</source>
        <translation>已完成 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>The marked cells are wrong. Try once more.</source>
        <translation>標示的格子不對。再試一次。</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>不太對。再試一次。</translation>
    </message>
    <message>
        <source>Wrong picks: %1. Still to find: %2. Try once more.</source>
        <translation>選錯 %1 個，還有 %2 個沒找到。再試一次。</translation>
    </message>
    <message>
        <source>You were right about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>就單元原本的場景而言，你答對了。目前顯示的場景已經修改過。</translation>
    </message>
    <message>
        <source>The answer is about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>答案針對的是單元原本的場景。目前顯示的場景已經修改過。</translation>
    </message>
    <message>
        <source>New words: %1</source>
        <translation>新詞彙：%1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2
At the first try: %3</source>
        <translation>答對 %1 題，共 %2 題
一次就答對：%3 題</translation>
    </message>
    <message>
        <source>Go back to page %1</source>
        <translation>回到第 %1 頁</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>本單元內容</translation>
    </message>
    <message>
        <source>The next lesson is on the short route, which leaves some out.</source>
        <translation>下一個單元沿精簡路線繼續，會略過一些單元。</translation>
    </message>
    <message>
        <source>That was the end of the short route.</source>
        <translation>精簡路線到此結束。</translation>
    </message>
    <message>
        <source>Take the whole course</source>
        <translation>學習整套課程</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>這一題你之前答錯過。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>一次就答對 %1 題，共 %2 題。</translation>
    </message>
    <message>
        <source>Exercises use what your finished lessons have taught, and missed ones come back.</source>
        <translation>練習題取材自你已完成的單元，答錯的題目會再次出現。</translation>
    </message>
    <message>
        <source>Show the whole card</source>
        <translation>顯示完整的測試卡</translation>
    </message>
    <message>
        <source>Where does this depth come from?</source>
        <translation>這個深度從哪裡來？</translation>
    </message>
    <message>
        <source>Where does this colour come from?</source>
        <translation>這個顏色從哪裡來？</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: spotlight · Esc: stop</source>
        <translation>Page Down：前進 · Page Up：後退 · F2：改改看 · C：全班先猜 · B：隱藏畫面 · S：聚光燈 · Esc：結束</translation>
    </message>
    <message>
        <source>You have left the slides. Page Down goes back to them as they were.</source>
        <translation>你已離開投影片。按 Page Down 回到原本的投影片。</translation>
    </message>
    <message>
        <source>One page each, without the lesson&apos;s own questions</source>
        <translation>每份一頁，不含單元本身的問題</translation>
    </message>
    <message>
        <source>The class calls it</source>
        <translation>全班先猜</translation>
    </message>
    <message>
        <source>Click a pixel in the picture.</source>
        <translation>在畫面中點選一個像素。</translation>
    </message>
    <message>
        <source>Click pixels in the picture; a second click takes one back. Picked: %1.</source>
        <translation>在畫面中點選像素；再點一次可取消。已選：%1。</translation>
    </message>
    <message>
        <source>You have answered this before, and that is on record.</source>
        <translation>你之前答過這一題，已有紀錄。</translation>
    </message>
    <message>
        <source>Pixels drawn: %1</source>
        <translation>已繪製的像素：%1</translation>
    </message>
    <message>
        <source>Range: automatic</source>
        <translation>範圍：自動</translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation>移動頂點</translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation>移動三角形</translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation>請先回答或略過問題，再修改場景。</translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation>這個挑戰不允許這項修改。</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>重設場景</translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation>無法將你的修改儲存到 %1。%2</translation>
    </message>
    <message>
        <source>Your edits to this page were stored by a newer zstep. This one leaves them as they are, and stores none of its own here.</source>
        <translation>你對這一頁的修改是由較新版的 zstep 儲存的。目前的版本不會更動它們，也不會在這裡儲存新的修改。</translation>
    </message>
    <message>
        <source>Your edits to this page cannot be read, and have been set aside as %1.</source>
        <translation>你對這一頁的修改無法讀取，已另存為 %1。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>資料夾是唯讀的、空間已滿，或被另一個視窗鎖定。</translation>
    </message>
</context>
<context>
    <name>zstep::Library</name>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation>%1 中沒有單元檔。</translation>
    </message>
</context>
<context>
    <name>zstep::Presenter</name>
    <message>
        <source>Show the solution</source>
        <translation>顯示解法</translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation>你的進度是由較新版的 zstep 儲存的，所以這個版本不會更動它。</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation>檔案已損毀，而且無法移到別處。</translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation>你的進度檔已損毀，已另存為 %1。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>資料夾是唯讀的、空間已滿，或被另一個視窗鎖定。</translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation>無法將你的進度儲存到 %1。%2</translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation>新增三角形</translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation>在這裡說明這一頁的內容。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>移動攝影機</translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation>請先點選一個像素。</translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation>這個影格中，之後沒有符合的步驟。</translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation>這個影格中，之前沒有符合的步驟。</translation>
    </message>
</context>
</TS>
