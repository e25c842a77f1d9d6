<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-sprite-box</name>
        <message>
            <source>My sprite has a box around it</source>
            <translation>Вокруг спрайта видна рамка</translation>
        </message>
        <message>
            <source>A gem should float in front of the scenery, but it comes in a dark rectangle.</source>
            <translation>Самоцвет должен парить на фоне пейзажа, а он сидит в тёмном прямоугольнике.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; «Мой самоцвет — спрайт, то есть маленькая картинка на прямоугольнике. В углах [альфа](term:alpha) равна 0, так что они совершенно прозрачны, и [смешивание](term:blending) включено. Откуда вокруг него тёмная рамка?»

Сравните с изображением «Как должно быть».</translation>
        </message>
        <message>
            <source>Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.</source>
            <translation>Спросите, откуда взялся цвет рамки. Это цвет очистки, значит, углы и правда ничего не закрасили.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Исправить сцену можно несколькими способами.</translation>
        </message>
        <message>
            <source>Click a corner of the box and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по углу рамки и прочитайте вкладку «История», затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.</source>
            <translation>Засчитывается и альфа-тест, и самоцвет, нарисованный последним. Если выключить ему запись глубины, пейзаж закрасит его целиком.</translation>
        </message>
        <message>
            <source>Get rid of the box, and keep the gem.</source>
            <translation>Уберите рамку, сохранив самоцвет.</translation>
        </message>
        <message>
            <source>Look at the gem in the depth buffer. What shape is it there?</source>
            <translation>Посмотрите на самоцвет в буфере глубины. Какой он там формы?</translation>
        </message>
        <message>
            <source>The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.</source>
            <translation>Прозрачные углы не меняют цвет, но записывают глубину, поэтому холм и небо за ними отклоняются.</translation>
        </message>
        <message>
            <source>Make the gem discard alpha below 0.5. Or draw the gem last.</source>
            <translation>Задайте самоцвету порог альфа-теста 0.5. Или рисуйте самоцвет последним.</translation>
        </message>
        <message>
            <source>The scenery now reaches the corner pixels, with no invisible depth in its way.</source>
            <translation>Теперь пейзаж попадает в угловые пиксели: невидимая глубина ему не мешает.</translation>
        </message>
        <message>
            <source>The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

**Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**</source>
            <translation>Углы ничего не закрашивали, но записывали глубину и не пускали пейзаж. [Альфа-тест](term:alpha-test) отбрасывает такие [фрагменты](term:fragment) до того, как они коснутся буферов, и потому работает при любом порядке.

**Невидимый не значит отсутствующий: фрагмент с альфой 0 записывает глубину, если его не отбросить.**</translation>
        </message>
        <message>
            <source>Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.</source>
            <translation>Один спрайт достаточно нарисовать последним. Много перекрывающихся спрайтов пришлось бы сортировать, а с альфа-тестом это не нужно.</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>самоцвет</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>небо</translation>
        </message>
    </context>
</TS>
