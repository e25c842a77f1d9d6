<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>depth-conventions</name>
        <message>
            <source>Depth conventions</source>
            <translation>Соглашения о глубине</translation>
        </message>
        <message>
            <source>Three ways to number depth, and why the clear value and the function must agree.</source>
            <translation>Три способа отсчитывать глубину и почему значение очистки должно быть согласовано с функцией.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.</source>
            <translation>Эта программа рисует три фигуры, очищает [буфер глубины](term:depth-buffer) значением 1 и использует [функцию](term:compare-function) less. Вроде бы всё правильно, но изображение пустое.

Посмотрите на новую [глубину](term:depth) на карточке. Не во всех программах глубина идёт от 0 до 1.</translation>
        </message>
        <message>
            <source>This happens when code from two tutorials is joined. Each half is right on its own.</source>
            <translation>Так бывает, когда соединяют код из двух учебных статей. По отдельности каждая половина верна.</translation>
        </message>
        <message>
            <source>A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.</source>
            <translation>[Соглашение о глубине](term:depth-convention) определяет, какие числа означают «близко» и «далеко». Первое вам знакомо: 0 — ближе всего, 1 — дальше всего.

Золотой треугольник лежит на глубине 0.2, розовый брусок — на 0.5, синий треугольник — на 0.8. Мы [очищаем](term:clear) буфер значением 1, и побеждает меньшее число.</translation>
        </message>
        <message>
            <source>The view has no perspective, so here the stored depth is simply the distance divided by 1000.</source>
            <translation>Перспективы здесь нет, поэтому хранимая глубина — просто расстояние, делённое на 1000.</translation>
        </message>
        <message>
            <source>The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.</source>
            <translation>Программа с пустым изображением следует второму соглашению: она хранит сами расстояния. До фигур 200, 500 и 800 единиц. Побеждает по-прежнему меньшее.</translation>
        </message>
        <message>
            <source>Which clear value lets all three be drawn?</source>
            <translation>При каком значении очистки будут нарисованы все три?</translation>
        </message>
        <message>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <source>No distance is less than 0, so everything is rejected.</source>
            <translation>Ни одно расстояние не меньше 0, поэтому отклоняется всё.</translation>
        </message>
        <message>
            <source>25000</source>
            <translation>25000</translation>
        </message>
        <message>
            <source>All three distances are less than 25000.</source>
            <translation>Все три расстояния меньше 25000.</translation>
        </message>
        <message>
            <source>500</source>
            <translation>500</translation>
        </message>
        <message>
            <source>That acts like an invisible wall 500 away. Only gold is in front of it.</source>
            <translation>Это как невидимая стена на расстоянии 500. Перед ней только золотой.</translation>
        </message>
        <message>
            <source>The first thing drawn at a pixel has to beat the clear value.</source>
            <translation>То, что рисуется в пикселе первым, должно победить значение очистки.</translation>
        </message>
        <message>
            <source>The clear value stands for &quot;nothing yet&quot;, so it must be farther than anything you draw.</source>
            <translation>Значение очистки означает «пока ничего нет», поэтому оно должно быть дальше всего, что вы рисуете.</translation>
        </message>
        <message>
            <source>Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.</source>
            <translation>После очистки значением 25000 изображение вернулось. Все числа в буфере глубины изменились, но их порядок — нет, а тесту важен только порядок.

В числе 25000 нет ничего особенного. Подошло бы любое, которое дальше самой далёкой фигуры. Но это для программных рендереров: графические API обычно держат глубину между 0 и 1.</translation>
        </message>
        <message>
            <source>A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

This program clears to −10000 and uses **greater**: is incoming &gt; stored?</source>
            <translation>По третьему соглашению хранится координата z. Наблюдатель смотрит вдоль −z, поэтому фигуры лежат на −200, −500 и −800.

Эта программа очищает буфер значением −10000 и использует **greater**: верно ли, что новая &gt; хранимой?</translation>
        </message>
        <message>
            <source>Draw a number line. Comparing negative numbers trips more people than the graphics does.</source>
            <translation>Нарисуйте числовую ось. На сравнении отрицательных чисел спотыкаются чаще, чем на самой графике.</translation>
        </message>
        <message>
            <source>At (4, 5), what happens to gold's [fragment](term:fragment)?</source>
            <translation>Что будет с [фрагментом](term:fragment) золотого в (4, 5)?</translation>
        </message>
        <message>
            <source>Of two negative numbers, the one closer to zero is greater.</source>
            <translation>Из двух отрицательных чисел больше то, которое ближе к нулю.</translation>
        </message>
        <message>
            <source>−200 is greater than −500, so gold passes. Here, greater means nearer.</source>
            <translation>−200 больше, чем −500, и золотой проходит. Здесь «больше» значит «ближе».</translation>
        </message>
        <message>
            <source>This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.</source>
            <translation>Эта программа тоже хранит отрицательное z, но значение очистки и функция остались от соглашения «от 0 до 1». Сверху оказалась самая дальняя фигура.</translation>
        </message>
        <message>
            <source>Select a command in the Edit tab to change it.</source>
            <translation>Выберите команду на вкладке «Правка», чтобы изменить её.</translation>
        </message>
        <message>
            <source>Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.</source>
            <translation>Если поменять только функцию, изображение будет пустым; если только значение очистки на −10000 — тоже. Пусть студенты попробуют и то и другое.</translation>
        </message>
        <message>
            <source>Put the three shapes back in their proper places.</source>
            <translation>Верните три фигуры на свои места.</translation>
        </message>
        <message>
            <source>Nearer is greater here, so every draw needs a function that lets greater win.</source>
            <translation>Здесь «ближе» значит «больше», поэтому каждой отрисовке нужна функция, при которой побеждает большее.</translation>
        </message>
        <message>
            <source>If everything vanishes, look at the clear. Its depth must be below −800.</source>
            <translation>Если всё исчезло, проверьте очистку. Её глубина должна быть меньше −800.</translation>
        </message>
        <message>
            <source>Greater wins, and the clear value keeps no shape out. The two only work as a pair.</source>
            <translation>Побеждает большее, а значение очистки не мешает ни одной фигуре. Одно без другого не работает.</translation>
        </message>
        <message>
            <source>A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

**Choose the function that lets nearer win, and clear to a value that loses to everything.**</source>
            <translation>A и B — программные рендереры. A хранит расстояния и очищает значением 25000. B хранит отрицательное z и очищает значением −10000. Числа в историях разные, а изображение одно и то же.

**Выбирайте функцию, при которой побеждает ближнее, и очищайте значением, которое проигрывает всему.**</translation>
        </message>
        <message>
            <source>stores distance</source>
            <translation>хранит расстояние</translation>
        </message>
        <message>
            <source>stores negative z</source>
            <translation>хранит отрицательное z</translation>
        </message>
        <message>
            <source>Depth convention</source>
            <translation>Соглашение о глубине</translation>
        </message>
        <message>
            <source>A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.</source>
            <translation>Принятое в программе правило о том, какие числа означают «близко» и «далеко». Ему должны соответствовать и значение очистки, и функция сравнения.</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>золотой</translation>
        </message>
        <message>
            <source>pink</source>
            <translation>розовый</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>синий</translation>
        </message>
    </context>
</TS>
