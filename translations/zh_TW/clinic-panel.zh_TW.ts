<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
    <context>
        <name>clinic-panel</name>
        <message>
            <source>A glass panel covers its own key</source>
            <translation>玻璃面板蓋住了自己的按鈕</translation>
        </message>
        <message>
            <source>The key is bright from the right, but sinks behind its panel from the left.</source>
            <translation>按鈕從右邊看很亮，從左邊看卻沉到面板後面。</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>除錯門診</translation>
        </message>
        <message>
            <source>&gt; “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”</source>
            <translation>&gt; 「我的操作台是一塊藍色玻璃面板，前面緊鄰著一個黃色玻璃按鈕。從左邊看，按鈕很暗，好像在面板後面；走到右邊，它又突然跳出來。」</translation>
        </message>
        <message>
            <source>Press Play to walk past.</source>
            <translation>請按「播放」從它前面走過。</translation>
        </message>
        <message>
            <source>Ask what could change so suddenly when the camera moves smoothly. An order can.</source>
            <translation>問學生：攝影機平順移動時，有什麼會這樣突然改變？順序就會。</translation>
        </message>
        <message>
            <source>The player always stays in front of the keypad.</source>
            <translation>玩家始終在操作台的前方。</translation>
        </message>
        <message>
            <source>Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.</source>
            <translation>點選按鈕，讀讀「歷程」分頁，再到「編輯」分頁查看各次繪製和「場景設定」。</translation>
        </message>
        <message>
            <source>The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.</source>
            <translation>整段路程都會檢查。由近到遠排序會在右邊出錯，而依三角形排序看的仍然是中心。</translation>
        </message>
        <message>
            <source>Keep the key in front of the panel for the whole walk.</source>
            <translation>讓按鈕全程都在面板前面。</translation>
        </message>
        <message>
            <source>The commands have the panel before the key. In the pixel's history, which of them arrives first?</source>
            <translation>指令中面板排在按鈕之前。在像素的歷程裡，先到的是哪一個？</translation>
        </message>
        <message>
            <source>The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.</source>
            <translation>場景依各物體的中心由遠到近排序。從左邊看，面板的中心比按鈕的中心近。</translation>
        </message>
        <message>
            <source>You already know the right order, panel and then key. Switch the sort off.</source>
            <translation>你已經知道正確的順序：先面板，再按鈕。請關閉排序。</translation>
        </message>
        <message>
            <source>The key is now blended over the panel, wherever the player stands.</source>
            <translation>現在不論玩家站在哪裡，按鈕都混色疊在面板上。</translation>
        </message>
        <message>
            <source>Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

**Sorting by centres compares two points, not two surfaces.**</source>
            <translation>玻璃依繪製順序[混色](term:blending)。從左邊看，面板的中心比按鈕的中心近，所以排序讓面板最後畫。如果你知道某個東西貼在另一個上面，就自己固定它們的順序。

**依中心排序比較的是兩個點，不是兩個表面**。</translation>
        </message>
        <message>
            <source>A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.</source>
            <translation>實際的場景會保留排序，並把面板和按鈕當成一個內部順序固定的項目。</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>地板</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>面板</translation>
        </message>
        <message>
            <source>key</source>
            <translation>按鈕</translation>
        </message>
    </context>
</TS>
