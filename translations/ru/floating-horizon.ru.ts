<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>floating-horizon</name>
        <message>
            <source>The floating horizon</source>
            <translation>Плавающий горизонт</translation>
        </message>
        <message>
            <source>Hiding the lines of a graph with just two numbers for each column of pixels.</source>
            <translation>Как удалить невидимые линии графика, храня всего два числа на столбец пикселей.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Объёмные тела</translation>
        </message>
        <message>
            <source>This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

It is hard to read, because slices behind the peak show straight through it.</source>
            <translation>Это график высоты y = f(x, z), похожий на волну от камня в пруду. Каждая линия — сечение: z постоянно, а x идёт слева направо.

Читать его трудно, потому что сечения за пиком видны сквозь него.</translation>
        </message>
        <message>
            <source>Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.</source>
            <translation>Спросите, какие линии скрыла бы сплошная поверхность. С этой задачей столкнулись перьевые плоттеры, а закрасить линию они не могли.</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.</source>
            <translation>Обычно невидимое скрывает [тест глубины](term:depth-test), поэтому включим его. Сечения рисуются от ближних к дальним и как раз дошли до верхушки пика.</translation>
        </message>
        <message>
            <source>The depth buffer shows the reason. It holds thin lines, with the clear value between them.</source>
            <translation>Причина видна в буфере глубины. В нём тонкие линии, а между ними значение очистки.</translation>
        </message>
        <message>
            <source>Will the lines behind the peak disappear?</source>
            <translation>Исчезнут ли линии за пиком?</translation>
        </message>
        <message>
            <source>Yes, they are farther away</source>
            <translation>Да, ведь они дальше</translation>
        </message>
        <message>
            <source>They are, but a line loses only at pixels where something nearer was drawn.</source>
            <translation>Дальше, но линия проигрывает только в тех пикселях, где нарисовано что-то более близкое.</translation>
        </message>
        <message>
            <source>No, they will still show</source>
            <translation>Нет, они останутся видны</translation>
        </message>
        <message>
            <source>A far line is rejected only at the pixels that it shares with a near one.</source>
            <translation>Дальняя линия отклоняется только в пикселях, общих с ближней.</translation>
        </message>
        <message>
            <source>Only if they are drawn first</source>
            <translation>Только если нарисовать их первыми</translation>
        </message>
        <message>
            <source>In either order, the pixels between the near lines hold no depth to hide them.</source>
            <translation>При любом порядке в пикселях между ближними линиями нет глубины, которая бы их скрыла.</translation>
        </message>
        <message>
            <source>Which pixels does a line write its depth to?</source>
            <translation>В какие пиксели линия записывает свою глубину?</translation>
        </message>
        <message>
            <source>There is no surface between the lines, so there is nothing to hide behind.</source>
            <translation>Между линиями нет поверхности, так что прятаться не за чем.</translation>
        </message>
        <message>
            <source>The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

The surface must fill the band between those two. So a later line shows only above or below that band.</source>
            <translation>[Плавающий горизонт](term:floating-horizon) обходится без глубин. Сечения рисуются от ближних к дальним, а для каждого столбца запоминаются самая высокая и самая низкая из уже нарисованных линий: верхний и нижний горизонты.

Полосу между ними обязательно заполняет поверхность. Поэтому следующая линия видна только выше или ниже этой полосы.</translation>
        </message>
        <message>
            <source>The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.</source>
            <translation>Ближайшее сечение белое, второе синее. Пусть студенты назовут границы полосы в нескольких столбцах.</translation>
        </message>
        <message>
            <source>The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

In column 2, the band so far runs from row 8 to row 10.</source>
            <translation>Ровное белое сечение и синий холм нарисованы. Теперь по строке 5 идёт самое дальнее сечение, розовое.

В столбце 2 полоса пока тянется от строки 8 до строки 10.</translation>
        </message>
        <message>
            <source>What happens to the pink slice in column 2?</source>
            <translation>Что будет с розовым сечением в столбце 2?</translation>
        </message>
        <message>
            <source>Is row 5 inside the band, or outside it?</source>
            <translation>Строка 5 внутри полосы или снаружи?</translation>
        </message>
        <message>
            <source>It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.</source>
            <translation>Оно выше полосы и потому видно. Верх полосы всплывает до строки 5 — отсюда и название метода.</translation>
        </message>
        <message>
            <source>Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.</source>
            <translation>Теперь возьмём всё розовое сечение: оно пройдёт по всей строке 5. В каждом столбце полоса тянется от синего холма вниз до белого сечения в строке 10, включая обе линии.</translation>
        </message>
        <message>
            <source>Most of the rejected pixels are empty. That is what the depth test could not do.</source>
            <translation>Большинство отклонённых пикселей пусты. Как раз этого тест глубины и не умел.</translation>
        </message>
        <message>
            <source>Pick every pixel where the pink slice is hidden.</source>
            <translation>Выберите все пиксели, где розовое сечение скрыто.</translation>
        </message>
        <message>
            <source>Find where the hill crosses row 5, on each side.</source>
            <translation>Найдите, где холм пересекает строку 5 с каждой стороны.</translation>
        </message>
        <message>
            <source>From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.</source>
            <translation>От одного склона до другого строка 5 лежит внутри полосы. Линия скрыта там даже в пикселях, где ничего не нарисовано.</translation>
        </message>
        <message>
            <source>Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.</source>
            <translation>Вот волна с включённым горизонтом, но что-то не так: почти весь пик срезан.</translation>
        </message>
        <message>
            <source>Press Play to watch the slices arrive, then select the draw in the Edit tab.</source>
            <translation>Нажмите «Пуск» и посмотрите, как приходят сечения, затем выберите отрисовку на вкладке «Правка».</translation>
        </message>
        <message>
            <source>The method trusts the order completely. A real plotting program reverses its loop when the view turns.</source>
            <translation>Метод полностью полагается на порядок. Настоящая программа построения графиков при повороте вида меняет направление цикла.</translation>
        </message>
        <message>
            <source>Make the near slices hide the far ones, and keep the peak upright.</source>
            <translation>Пусть ближние сечения закрывают дальние, а пик по-прежнему смотрит вверх.</translation>
        </message>
        <message>
            <source>The method takes whatever comes first to be nearest. Which slice comes first here?</source>
            <translation>Метод считает ближайшим то, что пришло первым. Какое сечение приходит первым здесь?</translation>
        </message>
        <message>
            <source>The ripple has been turned round. Set its rotation about y to 0.</source>
            <translation>Волну развернули задом наперёд. Задайте ей поворот 0 вокруг оси y.</translation>
        </message>
        <message>
            <source>The slices now arrive from near to far, so the band holds only what really is in front.</source>
            <translation>Теперь сечения приходят от ближних к дальним, и в полосе только то, что действительно впереди.</translation>
        </message>
        <message>
            <source>Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.</source>
            <translation>Теперь тор, повёрнутый к вам и разрезанный на окружности от ближних к дальним. Ближайшая окружность нарисована. Остальные либо шире, с внешней стороны, либо уже, со стороны отверстия.</translation>
        </message>
        <message>
            <source>The band assumes one unbroken stretch of surface in each column. A column through the hole has two.</source>
            <translation>Полоса предполагает, что в каждом столбце один непрерывный участок поверхности. В столбце, проходящем через отверстие, их два.</translation>
        </message>
        <message>
            <source>Which lines will the floating horizon wrongly hide?</source>
            <translation>Какие линии плавающий горизонт скроет по ошибке?</translation>
        </message>
        <message>
            <source>The wider circles</source>
            <translation>Более широкие окружности</translation>
        </message>
        <message>
            <source>They lie above and below the first circle, outside the band, so they show.</source>
            <translation>Они лежат выше и ниже первой окружности, вне полосы, и потому видны.</translation>
        </message>
        <message>
            <source>None, as the order is right</source>
            <translation>Никакие, ведь порядок верный</translation>
        </message>
        <message>
            <source>The order is right, but look at what the band covers after just one circle.</source>
            <translation>Порядок верный, но посмотрите, что покрывает полоса уже после первой окружности.</translation>
        </message>
        <message>
            <source>The narrower circles</source>
            <translation>Более узкие окружности</translation>
        </message>
        <message>
            <source>They fall between the first circle's top and bottom.</source>
            <translation>Они попадают между верхом и низом первой окружности.</translation>
        </message>
        <message>
            <source>In a middle column, where are the highest and the lowest line so far?</source>
            <translation>Где в среднем столбце самая высокая и самая низкая из нарисованных линий?</translation>
        </message>
        <message>
            <source>The band stretches right across the hole, as if the torus were a solid disc.</source>
            <translation>Полоса тянется прямо через отверстие, как будто тор — сплошной диск.</translation>
        </message>
        <message>
            <source>In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

**Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**</source>
            <translation>В A [буфер глубины](term:depth-buffer) сначала заполняет тёмное тело тора, и линии проверяются по нему. В B горизонт теряет внутреннюю сторону.

**Графику высоты хватает двух чисел на столбец, а фигуре с отверстием нужно больше, например глубина в каждом пикселе.**</translation>
        </message>
        <message>
            <source>On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.</source>
            <translation>На этом холсте горизонт хранит 960 чисел, а буфер глубины — 172 800. Этой экономией метод и привлекал.</translation>
        </message>
        <message>
            <source>depth buffer</source>
            <translation>буфер глубины</translation>
        </message>
        <message>
            <source>floating horizon</source>
            <translation>плавающий горизонт</translation>
        </message>
        <message>
            <source>Floating horizon</source>
            <translation>Плавающий горизонт</translation>
        </message>
        <message>
            <source>A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.</source>
            <translation>Способ удаления невидимых линий на графике высот. Сечения рисуются от ближних к дальним, и пиксель виден, только если он выше или ниже всего, что уже есть в его столбце.</translation>
        </message>
        <message>
            <source>ripple</source>
            <translation>волна</translation>
        </message>
        <message>
            <source>slices</source>
            <translation>сечения</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>тор</translation>
        </message>
        <message>
            <source>body</source>
            <translation>тело</translation>
        </message>
    </context>
</TS>
