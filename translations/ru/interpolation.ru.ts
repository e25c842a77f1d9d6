<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>interpolation</name>
        <message>
            <source>From corners to pixels</source>
            <translation>От вершин к пикселям</translation>
        </message>
        <message>
            <source>How three corner depths give a depth for every pixel, and the trap that perspective sets.</source>
            <translation>Как из глубин трёх вершин получается глубина каждого пикселя и какую ловушку ставит перспектива.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>Откуда берётся глубина</translation>
        </message>
        <message>
            <source>This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.</source>
            <translation>Этому треугольнику заданы всего три [глубины](term:depth), по одной в каждой [вершине](term:vertex): 0.1 слева вверху, 0.7 справа вверху и 0.3 внизу.

Но своя глубина есть у каждого [пикселя](term:pixel). Вычисление промежуточных значений называется [интерполяцией](term:interpolation). Так же получаются и цвета.</translation>
        </message>
        <message>
            <source>Ask for a pattern along a row of the depth buffer, then down a column.</source>
            <translation>Попросите найти закономерность вдоль строки буфера глубины, а затем вдоль столбца.</translation>
        </message>
        <message>
            <source>A triangle is flat, so its depth changes by the same amount with every step along a row.

The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.</source>
            <translation>Треугольник плоский, поэтому с каждым шагом по строке его глубина меняется на одну и ту же величину.

На верхнем ребре она идёт от 0.1 в пикселе (2, 1) до 0.7 на двенадцать шагов правее.</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (8, 1) bring?</source>
            <translation>Какую глубину принесёт [фрагмент](term:fragment) в (8, 1)?</translation>
        </message>
        <message>
            <source>Six steps out of twelve is half way.</source>
            <translation>Шесть шагов из двенадцати — это половина пути.</translation>
        </message>
        <message>
            <source>Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.</source>
            <translation>Посередине между 0.1 и 0.7 лежит 0.4. Каждый шаг добавляет 0.05.</translation>
        </message>
        <message>
            <source>The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

Pixel (2, 1), at the top left corner, gets 0.1.</source>
            <translation>Со столбцами то же самое. В этом треугольнике шаг вправо добавляет 0.05, а шаг вниз — 0.02.

Пиксель (2, 1) в левой верхней вершине получает 0.1.</translation>
        </message>
        <message>
            <source>Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.</source>
            <translation>Два наклона и одно начальное значение задают всю плоскость, поэтому следующий пиксель стоит одного сложения.</translation>
        </message>
        <message>
            <source>Fill in the depths of the marked pixels.</source>
            <translation>Впишите глубины отмеченных пикселей.</translation>
        </message>
        <message>
            <source>The first is one step down from the corner. Work along its row, then go down again.</source>
            <translation>Первый лежит на шаг ниже вершины. Пройдите по его строке, затем спуститесь ещё раз.</translation>
        </message>
        <message>
            <source>One addition takes you from any pixel to the next, which makes depth very cheap to find.</source>
            <translation>От любого пикселя к соседнему ведёт одно сложение, поэтому глубина вычисляется очень дёшево.</translation>
        </message>
        <message>
            <source>Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.</source>
            <translation>Добавим [перспективу](term:perspective): далёкое кажется меньше. Синяя стена тянется от расстояния 1 слева до 9 справа.

Этот программный рендерер хранит расстояние и меняет его по экрану равномерно, как только что делали мы. Золотой столб стоит за стеной, но виден перед ней.</translation>
        </message>
        <message>
            <source>The Scene tab shows from outside that the post is behind the wall.</source>
            <translation>На вкладке «Сцена» со стороны видно, что столб стоит за стеной.</translation>
        </message>
        <message>
            <source>Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.</source>
            <translation>На экране пиксель (7, 5) лежит посередине стены, поэтому программа даёт ему расстояние 5, посередине между 1 и 9. Столб на расстоянии 3 его побеждает.</translation>
        </message>
        <message>
            <source>Think of a row of evenly spaced lamp posts. The far ones crowd together.</source>
            <translation>Представьте ряд фонарей, стоящих через равные промежутки. Дальние жмутся друг к другу.</translation>
        </message>
        <message>
            <source>How far away is the wall really, at that pixel?</source>
            <translation>Каково на самом деле расстояние до стены в этом пикселе?</translation>
        </message>
        <message>
            <source>Exactly 5</source>
            <translation>Ровно 5</translation>
        </message>
        <message>
            <source>That is the middle of the wall itself, which appears far over to the right.</source>
            <translation>Это середина самой стены, а она видна гораздо правее.</translation>
        </message>
        <message>
            <source>More than 5</source>
            <translation>Больше 5</translation>
        </message>
        <message>
            <source>That would need the far half of the wall to look bigger than the near half.</source>
            <translation>Для этого дальняя половина стены должна выглядеть больше ближней.</translation>
        </message>
        <message>
            <source>Less than 5</source>
            <translation>Меньше 5</translation>
        </message>
        <message>
            <source>The near part looks big, so half of the picture shows only a short stretch of wall.</source>
            <translation>Ближняя часть выглядит крупной, поэтому половину изображения занимает лишь короткий кусок стены.</translation>
        </message>
        <message>
            <source>Which takes up more of the picture, the near half of the wall or the far half?</source>
            <translation>Что занимает больше места на изображении: ближняя половина стены или дальняя?</translation>
        </message>
        <message>
            <source>It is only 1.8 away. Equal steps on screen are not equal steps along the wall.</source>
            <translation>До неё всего 1.8. Равные шаги по экрану — это не равные шаги вдоль стены.</translation>
        </message>
        <message>
            <source>It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.</source>
            <translation>Равномерно по экрану меняется **1 / расстояние**. Эта величина идёт от 1 до 1/9, так что посередине она равна 5/9. Переверните дробь, и получится расстояние 9/5 = 1.8.

Здесь стена нарисована именно так. Прочитайте строку 5: сначала расстояния растут еле-еле, а потом стремительно.</translation>
        </message>
        <message>
            <source>(1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.</source>
            <translation>(1 + 1/9) / 2 = 5/9. Это называется перспективно-корректной интерполяцией, и цветам она тоже нужна.</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>Вот снова испорченная сцена.</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>Выбирайте отрисовки на вкладке «Правка», чтобы увидеть их настройки.</translation>
        </message>
        <message>
            <source>Drawing the post first does not help, since the wall's false distances still lose to it.</source>
            <translation>Рисовать столб первым бесполезно: ложные расстояния стены всё равно ему проигрывают.</translation>
        </message>
        <message>
            <source>Put the post behind the wall.</source>
            <translation>Поместите столб за стену.</translation>
        </message>
        <message>
            <source>The test is doing its job. It is being given the wrong distances for the wall.</source>
            <translation>Тест делает своё дело. Просто ему дают неверные расстояния до стены.</translation>
        </message>
        <message>
            <source>Change the wall's interpolation, so that it allows for perspective.</source>
            <translation>Измените интерполяцию стены так, чтобы она учитывала перспективу.</translation>
        </message>
        <message>
            <source>The wall's depths are now true, so it wins the test against the post behind it.</source>
            <translation>Теперь глубины стены верны, и в тесте она побеждает столб за ней.</translation>
        </message>
        <message>
            <source>The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

**Under perspective, distance does not change evenly across the screen, but 1 / distance does.**</source>
            <translation>Здесь показана глубина от 0 до 1, которую хранят графические API. Она строится из величины 1 / расстояние. Вдоль строки она снова растёт равными шагами, так что простое сложение даёт верный результат.

**При перспективе равномерно по экрану меняется не расстояние, а 1 / расстояние.**</translation>
        </message>
        <message>
            <source>The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.</source>
            <translation>Плата за это — почти весь диапазон от 0 до 1 тратится вблизи наблюдателя. Об этом урок о Z-конфликте.</translation>
        </message>
        <message>
            <source>Interpolation</source>
            <translation>Интерполяция</translation>
        </message>
        <message>
            <source>Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.</source>
            <translation>Вычисление значения внутри треугольника, например глубины или цвета, по значениям в его вершинах.</translation>
        </message>
        <message>
            <source>Perspective</source>
            <translation>Перспектива</translation>
        </message>
        <message>
            <source>The way things look smaller the farther away they are. Sizes on screen are divided by distance.</source>
            <translation>Чем дальше предмет, тем меньше он кажется. Размеры на экране делятся на расстояние.</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>скат</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>post</source>
            <translation>столб</translation>
        </message>
    </context>
</TS>
