<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>intersecting-polygons</name>
        <message>
            <source>Intersecting polygons</source>
            <translation>Пересекающиеся многоугольники</translation>
        </message>
        <message>
            <source>Two triangles pass through each other. No order is right, but a test at each pixel is.</source>
            <translation>Два треугольника проходят друг сквозь друга. Верного порядка нет, но выручает тест в каждом пикселе.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>Crossing triangles</source>
            <translation>Треугольники пересекаются</translation>
        </message>
        <message>
            <source>A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.</source>
            <translation>Многоугольник — это плоская фигура с прямыми сторонами. Эти два треугольника проходят друг сквозь друга, как две картонки с прорезями. У каждого широкий конец близко, а остриё далеко.

[Тест глубины](term:depth-test) выключен, синий рисуется последним, и вся общая часть достаётся ему. Сравните с изображением «Как должно быть».</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round the triangles.</source>
            <translation>Осмотрите треугольники, потянув изображение на вкладке «Сцена».</translation>
        </message>
        <message>
            <source>Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.</source>
            <translation>Скрестите ладони, переплетя пальцы, и спросите, какая рука впереди. На вкладке «Сцена» треугольники видны со стороны.</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>Другой порядок</translation>
        </message>
        <message>
            <source>Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.</source>
            <translation>Вот они же с более крупными пикселями, а последним рисуется золотой. Слева золотой близко, справа далеко. У синего всё наоборот, и посередине они пересекаются.</translation>
        </message>
        <message>
            <source>Take a vote first on whether the swap has mended it. The fault has only changed sides.</source>
            <translation>Сначала проголосуйте, помогла ли перестановка. Ошибка лишь перешла на другую сторону.</translation>
        </message>
        <message>
            <source>Pick a [pixel](term:pixel) that has the wrong colour now.</source>
            <translation>Выберите [пиксель](term:pixel), цвет которого теперь неверен.</translation>
        </message>
        <message>
            <source>Look where the two overlap. On which side is gold the farther one?</source>
            <translation>Посмотрите на общую часть. С какой стороны золотой дальше?</translation>
        </message>
        <message>
            <source>Right of the middle, blue is nearer, but gold has painted over it.</source>
            <translation>Правее середины синий ближе, но золотой его закрасил.</translation>
        </message>
        <message>
            <source>Seen from the side</source>
            <translation>Вид сбоку</translation>
        </message>
        <message>
            <source>The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.</source>
            <translation>На виде сбоку показаны [глубины](term:depth) вдоль строки 5, ближнее — сверху. Треугольники образуют букву X. Линия их пересечения — это стык.

До столбца 7 включительно ближе золотой, а со столбца 8 — синий. Порядок выбирает одного победителя на всю общую часть, поэтому неверны и A (последний синий), и B (последний золотой). Решать нужно в каждом пикселе.</translation>
        </message>
        <message>
            <source>Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.</source>
            <translation>Обведите пальцем верхний контур буквы X. Именно его видит наблюдатель, и он же окажется в буфере глубины.</translation>
        </message>
        <message>
            <source>blue last</source>
            <translation>синий последним</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>золотой последним</translation>
        </message>
        <message>
            <source>A slope of depths</source>
            <translation>Наклон глубин</translation>
        </message>
        <message>
            <source>Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.</source>
            <translation>Начнём заново, включив тест. Первым идёт золотой, и все его [фрагменты](term:fragment), по одному на покрытый пиксель, побеждают 1 от очистки.

Заполняется [буфер глубины](term:depth-buffer). Треугольник наклонён, поэтому у каждого фрагмента своя глубина: 0.24 в столбце 1 и на 0.04 больше с каждым шагом вправо.</translation>
        </message>
        <message>
            <source>Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.</source>
            <translation>Прочитайте одну строку вслух вместе со студентами. Буфер сохраняет наклон, который сортировка по центрам теряет.</translation>
        </message>
        <message>
            <source>Along row 5</source>
            <translation>Вдоль строки 5</translation>
        </message>
        <message>
            <source>Now blue is being drawn, and has reached row 5. We will follow it from left to right.

A fragment passes if its depth is less than or equal to the stored one.</source>
            <translation>Теперь рисуется синий, он дошёл до строки 5. Проследим за ним слева направо.

Фрагмент проходит, если его глубина меньше или равна глубине в буфере.</translation>
        </message>
        <message>
            <source>After you answer, press **Pixel ›** once, and see the gap narrow.</source>
            <translation>Ответив, нажмите **Пиксель ›** один раз и посмотрите, как сокращается разрыв.</translation>
        </message>
        <message>
            <source>Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.</source>
            <translation>Пусть студенты прочитают оба числа на карточке. После ответа один раз нажмите «Пиксель ›»: в столбце 7 глубина 0.52 всё ещё проигрывает 0.48.</translation>
        </message>
        <message>
            <source>At (6, 5), what happens to blue's fragment?</source>
            <translation>Что будет с фрагментом синего в (6, 5)?</translation>
        </message>
        <message>
            <source>The card shows both depths. Smaller is nearer.</source>
            <translation>На карточке показаны обе глубины. Чем меньше, тем ближе.</translation>
        </message>
        <message>
            <source>Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.</source>
            <translation>Синий с глубиной 0.56 лежит за золотым с 0.44, и пиксель остаётся золотым.</translation>
        </message>
        <message>
            <source>The next pixel</source>
            <translation>Следующий пиксель</translation>
        </message>
        <message>
            <source>At (7, 5) blue lost again, but only just: 0.52 against 0.48.

With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.</source>
            <translation>В (7, 5) синий снова проиграл, но совсем немного: 0.52 против 0.48.

С каждым шагом вправо синий приближается на 0.04, а золотой на 0.04 удаляется. Вот следующий пиксель.</translation>
        </message>
        <message>
            <source>This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.</source>
            <translation>Это главный момент урока. Затем дойдите до конца строки кнопкой «Пиксель ›», и пусть студенты заранее называют каждый результат.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 5) hold after blue's fragment is tested?</source>
            <translation>Какая глубина будет в пикселе (8, 5) после теста фрагмента синего?</translation>
        </message>
        <message>
            <source>The card shows both depths. The nearer one stays.</source>
            <translation>На карточке показаны обе глубины. Остаётся та, что ближе.</translation>
        </message>
        <message>
            <source>Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.</source>
            <translation>Синий с глубиной 0.48 побеждает золотого с 0.52 и записывает свой цвет и глубину. Один и тот же треугольник в одном пикселе проиграл, а в соседнем выиграл.</translation>
        </message>
        <message>
            <source>A whole row</source>
            <translation>Целая строка</translation>
        </message>
        <message>
            <source>Now do the next row yourself. We have gone back to just before blue is drawn.

In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.</source>
            <translation>Следующую строку пройдите сами. Мы вернулись к моменту перед отрисовкой синего.

В строке 6, в столбцах с 5 по 10, глубины синего равны 0.6, 0.56, 0.52, 0.48, 0.44 и 0.4.</translation>
        </message>
        <message>
            <source>Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.</source>
            <translation>Спросите, на каком шаге вычислялось место пересечения. Ни на каком: стык сам получается из сравнений.</translation>
        </message>
        <message>
            <source>Fill in the depths that these pixels hold after blue is drawn.</source>
            <translation>Впишите глубины, которые окажутся в этих пикселях после отрисовки синего.</translation>
        </message>
        <message>
            <source>Compare each with gold's stored depth, and keep the smaller.</source>
            <translation>Сравните каждую с глубиной золотого в буфере и оставьте меньшую.</translation>
        </message>
        <message>
            <source>Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.</source>
            <translation>Три левых остаются за золотым, три правых достаются синему. Место пересечения никто не вычислял, а стык оказался там, где нужно.</translation>
        </message>
        <message>
            <source>A cycle</source>
            <translation>Цикл</translation>
        </message>
        <message>
            <source>These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.</source>
            <translation>Эти три треугольника вовсе не пересекаются. Кремовый, внизу, лежит слева поверх бирюзового. Бирюзовый вверху лежит поверх кораллового, а коралловый справа — поверх кремового.</translation>
        </message>
        <message>
            <source>Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.</source>
            <translation>Такое же кольцо можно сложить на столе из трёх карандашей. Пусть студенты предлагают порядок и в каждом находят неверный угол.</translation>
        </message>
        <message>
            <source>With the test off, which must be drawn first to get this picture?</source>
            <translation>Какой нужно нарисовать первым, чтобы получить это изображение без теста?</translation>
        </message>
        <message>
            <source>Cream</source>
            <translation>Кремовый</translation>
        </message>
        <message>
            <source>Then teal would paint over it on the left, where cream is nearer.</source>
            <translation>Тогда бирюзовый закрасит его слева, где кремовый ближе.</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>Бирюзовый</translation>
        </message>
        <message>
            <source>Then coral would paint over it at the top, where teal is nearer.</source>
            <translation>Тогда коралловый закрасит его вверху, где бирюзовый ближе.</translation>
        </message>
        <message>
            <source>Coral</source>
            <translation>Коралловый</translation>
        </message>
        <message>
            <source>Then cream would paint over it on the right, where coral is nearer.</source>
            <translation>Тогда кремовый закрасит его справа, где коралловый ближе.</translation>
        </message>
        <message>
            <source>None will do</source>
            <translation>Никакой не подойдёт</translation>
        </message>
        <message>
            <source>Each lies over one of the others, so none can go first.</source>
            <translation>Каждый лежит поверх одного из остальных, поэтому первым не может идти ни один.</translation>
        </message>
        <message>
            <source>The first one drawn ends up under both of the others.</source>
            <translation>Нарисованный первым оказывается под двумя другими.</translation>
        </message>
        <message>
            <source>The three form a cycle, so all six orders are wrong somewhere.</source>
            <translation>Треугольники образуют цикл, поэтому каждый из шести порядков где-нибудь ошибается.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>Here are the three with the test off.</source>
            <translation>Вот эти три треугольника с выключенным тестом.</translation>
        </message>
        <message>
            <source>Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.</source>
            <translation>Попробуйте на вкладке «Правка» несколько порядков и посмотрите, как ошибка кочует из угла в угол. Затем исправьте её.</translation>
        </message>
        <message>
            <source>A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.</source>
            <translation>Отрисовка без теста не записывает и глубину, поэтому тест, включённый только у одной отрисовки, ничего не меняет.</translation>
        </message>
        <message>
            <source>Make all three corners right at once.</source>
            <translation>Сделайте верными все три угла сразу.</translation>
        </message>
        <message>
            <source>No order works, so no sort can find one.</source>
            <translation>Верного порядка нет, поэтому его не найдёт никакая сортировка.</translation>
        </message>
        <message>
            <source>Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.</source>
            <translation>Включите тест глубины у каждой отрисовки. Без него отрисовка не проверяет и не сохраняет глубины.</translation>
        </message>
        <message>
            <source>Each pixel now finds its own nearest triangle, so the cycle does not matter.</source>
            <translation>Теперь каждый пиксель сам находит ближайший треугольник, и цикл не мешает.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

**&quot;Which is in front?&quot; may have no answer for whole shapes, so the z-buffer asks it at every pixel.**</source>
            <translation>Снова пересекающиеся треугольники, тест включён. В A первым нарисован синий, в B — золотой. Оба изображения верны.

**На вопрос «что впереди?» для целых фигур может не быть ответа, поэтому Z-буфер задаёт его в каждом пикселе.**</translation>
        </message>
        <message>
            <source>Click either side of the seam to compare the histories.</source>
            <translation>Щёлкните по обе стороны от стыка и сравните истории.</translation>
        </message>
        <message>
            <source>Click a pixel on each side of the seam, and read its history.</source>
            <translation>Щёлкните по пикселю с каждой стороны от стыка и прочитайте его историю.</translation>
        </message>
        <message>
            <source>blue first</source>
            <translation>синий первым</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>золотой первым</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>золотой</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>синий</translation>
        </message>
        <message>
            <source>cream</source>
            <translation>кремовый</translation>
        </message>
        <message>
            <source>coral</source>
            <translation>коралловый</translation>
        </message>
        <message>
            <source>teal</source>
            <translation>бирюзовый</translation>
        </message>
    </context>
</TS>
