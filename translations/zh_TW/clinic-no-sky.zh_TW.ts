<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-no-sky</name>
        <message>
            <source>The sky is missing</source>
            <translation>天空不見了</translation>
        </message>
        <message>
            <source>The mountains are there, but the sunset behind them is plain black.</source>
            <translation>山都在，山後的晚霞卻是一片漆黑。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; 「我把晚霞放在最遠的地方，最後才畫，讓它只填補空隙。它涵蓋整個螢幕，我也確定這次繪製有執行，卻連一個像素都沒出現。」

請對照標示「應有的樣子」的圖。</translation>
        </message>
        <message>
            <source>Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.</source>
            <translation>最後畫天空是個好主意，因為被遮住的天空不必著色。只有一個細節錯了。</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>修好場景的方法不只一種。</translation>
        </message>
        <message>
            <source>Click a black pixel and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>點選一個黑色像素，讀讀「歷程」分頁，再到「編輯」分頁修好場景。</translation>
        </message>
        <message>
            <source>Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.</source>
            <translation>less-equal 和 equal 都能過關，關閉測試並最先畫天空也可以。如果關閉測試卻仍然最後畫，天空會蓋住陸地。</translation>
        </message>
        <message>
            <source>Put the sunset behind the mountains.</source>
            <translation>讓晚霞出現在山的後面。</translation>
        </message>
        <message>
            <source>The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?</source>
            <translation>即使在什麼都沒畫過的地方，天空也遭到拒絕。測試在那裡比較的是哪兩個數字？</translation>
        </message>
        <message>
            <source>The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?</source>
            <translation>天空的深度是 1，清除寫入的也是 1。1 小於 1 嗎？</translation>
        </message>
        <message>
            <source>Give the sky a compare function that lets a tie pass, such as less-equal.</source>
            <translation>給天空一個平手時會通過的比較函式，例如 less-equal。</translation>
        </message>
        <message>
            <source>The sky now gets into the empty pixels, and the land still wins its own.</source>
            <translation>現在天空能畫進空的像素，陸地也仍然保有自己的像素。</translation>
        </message>
        <message>
            <source>The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

**A sky on the far plane ties with the clear, so draw it with less-equal.**</source>
            <translation>天空的深度是 1，正是[清除](term:clear)留在空像素裡的值。[比較函式](term:compare-function)是 *less*，而 1 並不小於 1。

**位在遠平面的天空會和清除值平手，所以要用 less-equal 來畫**。</translation>
        </message>
        <message>
            <source>Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.</source>
            <translation>OpenGL 和 Direct3D 11 預設是 less，Direct3D 9 和 three.js 預設是 less-equal，所以移植時可能出現這個錯誤。</translation>
        </message>
        <message>
            <source>field</source>
            <translation>田野</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>山丘</translation>
        </message>
        <message>
            <source>peak</source>
            <translation>山峰</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>天空</translation>
        </message>
    </context>
</TS>
