<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>point-torus</name>
        <message>
            <source>A torus made of points</source>
            <translation>Тор из точек</translation>
        </message>
        <message>
            <source>The depth test needs no triangles, but it cannot fill the gaps between points.</source>
            <translation>Тесту глубины не нужны треугольники, но заполнить просветы между точками он не может.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Объёмные тела</translation>
        </message>
        <message>
            <source>There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?</source>
            <translation>На этом изображении нет ни одного треугольника. Тор состоит из 259 200 отдельных точек: для каждой вычисляется освещение, а затем выполняется [тест глубины](term:depth-test).

Казалось бы, точек много, но тор похож на протёртую ткань. Откуда берутся просветы?</translation>
        </message>
        <message>
            <source>Zoom in on the near side. The gaps show either the background or a surface that should be hidden.</source>
            <translation>Увеличьте ближнюю сторону. В просветах виден либо фон, либо поверхность, которая должна быть скрыта.</translation>
        </message>
        <message>
            <source>Angle φ goes round the ring, and θ round the tube:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Each pair of angles gives a [sample](term:sample): a one-pixel point.</source>
            <translation>Угол φ обходит кольцо, а θ — трубку:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Каждая пара углов даёт [отсчёт](term:sample) — точку размером в один пиксель.</translation>
        </message>
        <message>
            <source>The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.</source>
            <translation>Радиус трубки a = 0.3. Тор наклонён на 30° вокруг оси x, перспективы нет. На других страницах масштаб — 200 пикселей на единицу; здесь пиксели крупнее.</translation>
        </message>
        <message>
            <source>Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?</source>
            <translation>Возьмём 100 значений φ и 30 значений θ. Сколько [фрагментов](term:fragment) даст весь тор?</translation>
        </message>
        <message>
            <source>Think of two nested loops. Each turn of the inner one plots one pixel.</source>
            <translation>Представьте два вложенных цикла. Каждая итерация внутреннего ставит один пиксель.</translation>
        </message>
        <message>
            <source>100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.</source>
            <translation>100 × 30 — это 3000 точек, и каждая даёт один фрагмент. Место между ними ничем не заполняется.</translation>
        </message>
        <message>
            <source>Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

This point lands on a pixel that another has already taken. Smaller is nearer.</source>
            <translation>Вернёмся к более подробному тору. Он рисуется по порядку углов, поэтому ближние и дальние точки приходят вперемешку.

Эта точка попадает в пиксель, уже занятый другой. Чем меньше глубина, тем ближе.</translation>
        </message>
        <message>
            <source>The test is the same as for triangles. It never learns what kind of shape a fragment came from.</source>
            <translation>Тест тот же, что и для треугольников. Он не знает, от какой фигуры пришёл фрагмент.</translation>
        </message>
        <message>
            <source>What happens to this point?</source>
            <translation>Что будет с этой точкой?</translation>
        </message>
        <message>
            <source>Compare the incoming depth with the stored one on the card.</source>
            <translation>Сравните на карточке новую глубину с глубиной в буфере.</translation>
        </message>
        <message>
            <source>It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.</source>
            <translation>Она дальше той точки, что уже есть в пикселе, и отклоняется. Тесту нужны только пиксель и глубина.</translation>
        </message>
        <message>
            <source>The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.</source>
            <translation>Выбранный пиксель лежит на светлой ближней стороне кольца, но он тёмный. В нём видна точка с нижней стороны, которая должна быть скрыта.</translation>
        </message>
        <message>
            <source>After the answer, compare this pixel's history with those of its bright neighbours.</source>
            <translation>После ответа сравните историю этого пикселя с историями его светлых соседей.</translation>
        </message>
        <message>
            <source>The depth test is on. How did a hidden point win?</source>
            <translation>Тест глубины включён. Как же победила скрытая точка?</translation>
        </message>
        <message>
            <source>It was drawn after the nearer point</source>
            <translation>Она нарисована позже ближней</translation>
        </message>
        <message>
            <source>With the test on, a farther point loses even when it comes last.</source>
            <translation>При включённом тесте дальняя точка проигрывает, даже если пришла последней.</translation>
        </message>
        <message>
            <source>The two depths were rounded to the same number</source>
            <translation>Две глубины округлились до одного числа</translation>
        </message>
        <message>
            <source>The two surfaces are far apart, and 24 bits tell them apart easily.</source>
            <translation>Поверхности далеко друг от друга, и 24 бита легко их различают.</translation>
        </message>
        <message>
            <source>No nearer point landed here</source>
            <translation>Более близкая точка сюда не попала</translation>
        </message>
        <message>
            <source>The samples of the near surface fell on either side of this pixel.</source>
            <translation>Отсчёты ближней поверхности легли по обе стороны от этого пикселя.</translation>
        </message>
        <message>
            <source>The test can only compare the fragments that arrive.</source>
            <translation>Тест может сравнивать только те фрагменты, которые пришли.</translation>
        </message>
        <message>
            <source>The hidden point was compared with the cleared depth, 1, and passed.</source>
            <translation>Скрытая точка сравнивалась с глубиной очистки, 1, и прошла.</translation>
        </message>
        <message>
            <source>The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.</source>
            <translation>Длина внешнего обода кольца — около 1630 пикселей, и по нему распределено 720 отсчётов. Между соседними выходит больше двух пикселей.</translation>
        </message>
        <message>
            <source>The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.</source>
            <translation>Длина обода равна 2π × 1.3 × 200 пикселей. Наклон укорачивает его по бокам, но не спереди, поэтому там дыр больше всего.</translation>
        </message>
        <message>
            <source>What is the smallest of these counts that leaves no gaps along the rim?</source>
            <translation>Какое наименьшее из этих чисел отсчётов не оставит просветов на ободе?</translation>
        </message>
        <message>
            <source>900</source>
            <translation>900</translation>
        </message>
        <message>
            <source>Neighbours would still be nearly two pixels apart.</source>
            <translation>Между соседями всё ещё было бы почти два пикселя.</translation>
        </message>
        <message>
            <source>1,440</source>
            <translation>1440</translation>
        </message>
        <message>
            <source>Close, but that is fewer samples than pixels, so some pixels must go without.</source>
            <translation>Близко, но отсчётов меньше, чем пикселей, так что некоторым пикселям не хватит.</translation>
        </message>
        <message>
            <source>3,600</source>
            <translation>3600</translation>
        </message>
        <message>
            <source>Neighbours are then less than half a pixel apart.</source>
            <translation>Тогда между соседями меньше половины пикселя.</translation>
        </message>
        <message>
            <source>36,000</source>
            <translation>36 000</translation>
        </message>
        <message>
            <source>That works, but a tenth as many would do.</source>
            <translation>Подходит, но хватило бы и вдесятеро меньшего числа.</translation>
        </message>
        <message>
            <source>Every pixel along the rim needs at least one sample.</source>
            <translation>Каждому пикселю обода нужен хотя бы один отсчёт.</translation>
        </message>
        <message>
            <source>To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.</source>
            <translation>Чтобы не было дыр, между соседними отсчётами должно быть меньше пикселя, да ещё с запасом на косых участках.</translation>
        </message>
        <message>
            <source>More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.</source>
            <translation>Просветы закрылись бы, будь отсчётов больше. Но важно расстояние между ними в пикселях, а его можно изменить и по-другому.</translation>
        </message>
        <message>
            <source>Select the draw in the Edit tab.</source>
            <translation>Выберите отрисовку на вкладке «Правка».</translation>
        </message>
        <message>
            <source>The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.</source>
            <translation>Проверка принимает размер примерно от 0.1 до 0.45. Вывод для студентов: любая выборка годится лишь для одного размера на экране.</translation>
        </message>
        <message>
            <source>Make the torus look solid, with the samples that it has.</source>
            <translation>Сделайте так, чтобы тор выглядел сплошным при тех же отсчётах.</translation>
        </message>
        <message>
            <source>No depth setting can help a pixel that gets no fragment.</source>
            <translation>Никакая настройка глубины не поможет пикселю, в который не попал фрагмент.</translation>
        </message>
        <message>
            <source>Bring the samples closer together on screen. Try a size of about a third.</source>
            <translation>Сблизьте отсчёты на экране. Попробуйте размер около одной трети.</translation>
        </message>
        <message>
            <source>The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.</source>
            <translation>Те же отсчёты теперь приходятся на гораздо меньшее число пикселей, и пропусков нет. Стоит подойти ближе, и дыры откроются снова.</translation>
        </message>
        <message>
            <source>At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

**The depth test chooses among the fragments that arrive; it cannot supply a missing one.**</source>
            <translation>В полном размере все дыры закрывают 3600 × 1800 отсчётов. Это 6 480 000 тестов глубины примерно на 117 000 пикселей. Треугольники намного дешевле, потому что [растеризатор](term:rasterizer) заполняет их без просветов.

**Тест глубины выбирает из пришедших фрагментов, а недостающий создать не может.**</translation>
        </message>
        <message>
            <source>Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.</source>
            <translation>Щёлкните по любому пикселю тора: в его истории десятки тестов. Тот же тор из 2304 треугольников даёт около 230 000 фрагментов.</translation>
        </message>
        <message>
            <source>Sample</source>
            <translation>Отсчёт</translation>
        </message>
        <message>
            <source>One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.</source>
            <translation>Одна точка поверхности, полученная подстановкой конкретных значений в её формулу. Чем чаще отсчёты, тем меньше просветы между ними.</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>тор</translation>
        </message>
    </context>
</TS>
