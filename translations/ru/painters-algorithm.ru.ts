<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>painters-algorithm</name>
        <message>
            <source>The painter's algorithm</source>
            <translation>Алгоритм художника</translation>
        </message>
        <message>
            <source>Sorting triangles mends a torus with no depth buffer, at a price and up to a point.</source>
            <translation>Сортировка треугольников исправляет тор без буфера глубины, но не даром и не всегда.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Объёмные тела</translation>
        </message>
        <message>
            <source>The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?</source>
            <translation>Дальняя сторона этого тора видна сквозь ближнюю. [Отбраковка](term:culling) убрала треугольники, обращённые от нас, но среди остальных побеждает нарисованный последним.

Допустим, на [буфер глубины](term:depth-buffer) у вас нет памяти. Что ещё можно сделать?</translation>
        </message>
        <message>
            <source>This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.</source>
            <translation>Это тор из урока об отбраковке. Соберите предложения: кто-нибудь назовёт сортировку.</translation>
        </message>
        <message>
            <source>With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.</source>
            <translation>Без [теста глубины](term:depth-test) у вас остаётся только порядок. Попробуйте на маленькой сцене. Холм лежит на глубине 0.6, солнце — на 0.9, дерево — на 0.3. Чем меньше, тем ближе.</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>Расставьте отрисовки так, чтобы изображение стало верным.</translation>
        </message>
        <message>
            <source>Each draw covers whatever is there already. Which shape should nothing cover?</source>
            <translation>Каждая отрисовка закрывает то, что уже нарисовано. Какую фигуру ничто не должно закрывать?</translation>
        </message>
        <message>
            <source>Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm).</source>
            <translation>Солнце, холм, дерево: от дальнего к ближнему, как писал бы художник. Это и есть [алгоритм художника](term:painters-algorithm).</translation>
        </message>
        <message>
            <source>The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.</source>
            <translation>В торе 2304 треугольника, вручную их не расставить. Программа может отсортировать всё сама, по расстоянию до центра каждого элемента.</translation>
        </message>
        <message>
            <source>Look under Scene settings in the Edit tab.</source>
            <translation>Загляните в «Настройки сцены» на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.</source>
            <translation>Сортировка по объектам ничего не даёт: объект один. Порядок от ближних к дальним даёт худшее из возможных изображений.</translation>
        </message>
        <message>
            <source>Mend the torus without a depth test.</source>
            <translation>Исправьте тор без теста глубины.</translation>
        </message>
        <message>
            <source>The torus is one object, and it hides parts of itself.</source>
            <translation>Тор — один объект, и он сам закрывает свои части.</translation>
        </message>
        <message>
            <source>Sort its triangles so that the nearest is drawn last.</source>
            <translation>Отсортируйте его треугольники так, чтобы ближайший рисовался последним.</translation>
        </message>
        <message>
            <source>The triangles now go from far to near by their centres, which is enough for this torus.</source>
            <translation>Теперь треугольники идут от дальних к ближним по их центрам, и этому тору этого хватает.</translation>
        </message>
        <message>
            <source>The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

Not one pixel is wrong, and the depth buffer is never used.</source>
            <translation>Отсортированный тор растёт от дальнего края к ближнему. Дальняя сторона рисуется полностью, а потом ближняя закрывает её часть.

Ни одного неверного пикселя, а буфер глубины так и не понадобился.</translation>
        </message>
        <message>
            <source>Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.</source>
            <translation>Сортировка требует работы. Простая пузырьковая сортировка раз за разом сравнивает соседей по списку, и с каждым проходом сравнений на одно меньше. Для n треугольников выходит n × (n − 1) ÷ 2 сравнений.</translation>
        </message>
        <message>
            <source>This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.</source>
            <translation>Это пузырьковая сортировка без досрочного выхода. Здесь сортировка идёт до отбраковки, поэтому считаются все 12 треугольников.</translation>
        </message>
        <message>
            <source>A cube has 12 triangles. How many comparisons does bubble sort make?</source>
            <translation>В кубе 12 треугольников. Сколько сравнений сделает пузырьковая сортировка?</translation>
        </message>
        <message>
            <source>Halve the 12 first, then multiply by 11.</source>
            <translation>Сначала разделите 12 пополам, потом умножьте на 11.</translation>
        </message>
        <message>
            <source>12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.</source>
            <translation>12 × 11 ÷ 2 — это 66, пустяк. Но это число растёт как квадрат n.</translation>
        </message>
        <message>
            <source>For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.</source>
            <translation>Для 2304 треугольников тора пузырьковой сортировке нужно 2 653 056 сравнений. Сортировке слиянием, работа которой растёт как n log n, — меньше 25 000.</translation>
        </message>
        <message>
            <source>Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.</source>
            <translation>Если удвоить число треугольников, пузырьковая сортировка замедлится вчетверо, а сортировка слиянием — чуть больше чем вдвое.</translation>
        </message>
        <message>
            <source>The torus starts to tumble. How often must its triangles be sorted?</source>
            <translation>Тор начинает кувыркаться. Как часто нужно сортировать его треугольники?</translation>
        </message>
        <message>
            <source>Once, when it is loaded</source>
            <translation>Один раз, при загрузке</translation>
        </message>
        <message>
            <source>That order suits one view. After half a turn, the farthest triangles are the nearest.</source>
            <translation>Такой порядок годится для одного ракурса. Через пол-оборота самые дальние треугольники станут самыми ближними.</translation>
        </message>
        <message>
            <source>For every new picture</source>
            <translation>Для каждого нового изображения</translation>
        </message>
        <message>
            <source>The distances change whenever the torus or the eye moves.</source>
            <translation>Расстояния меняются при любом движении тора или наблюдателя.</translation>
        </message>
        <message>
            <source>Once for every pixel</source>
            <translation>Для каждого пикселя</translation>
        </message>
        <message>
            <source>One order serves all the pixels of a picture. That is the method's attraction, and its weakness.</source>
            <translation>Один порядок служит всем пикселям изображения. В этом и сила метода, и его слабость.</translation>
        </message>
        <message>
            <source>The list is sorted by distance from the eye. What happens to those distances?</source>
            <translation>Список отсортирован по расстоянию до наблюдателя. Что происходит с этими расстояниями?</translation>
        </message>
        <message>
            <source>You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.</source>
            <translation>За сортировку приходится платить много раз в секунду. С буфером глубины непрозрачные поверхности сортировать не нужно.</translation>
        </message>
        <message>
            <source>These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.</source>
            <translation>Эти два треугольника проходят друг сквозь друга. Синий, ровный, лежит на глубине 0.5. Центр обведённого ската — на глубине 0.4, но в выбранном пикселе его глубина около 0.7.</translation>
        </message>
        <message>
            <source>In the side view the two lines cross. No single order can be right on both sides of the crossing.</source>
            <translation>На виде сбоку две линии пересекаются. Ни один порядок не будет верным по обе стороны от пересечения.</translation>
        </message>
        <message>
            <source>They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?</source>
            <translation>Они отсортированы по центрам от дальнего к ближнему, тест выключен. Какой окажется в выбранном пикселе?</translation>
        </message>
        <message>
            <source>The sort sees only the two centres. Which triangle does it draw last?</source>
            <translation>Сортировка видит только два центра. Какой треугольник она нарисует последним?</translation>
        </message>
        <message>
            <source>The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.</source>
            <translation>Центр ската ближе, поэтому весь скат рисуется последним, даже остриё, которое лежит позади.</translation>
        </message>
        <message>
            <source>The ramp is in front on the left, and behind on the right.</source>
            <translation>Слева скат впереди, а справа позади.</translation>
        </message>
        <message>
            <source>Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.</source>
            <translation>Сначала попробуйте другие сортировки, открыв «Настройки сцены». На этот раз можно также выбрать отрисовку и изменить её тест глубины.</translation>
        </message>
        <message>
            <source>Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.</source>
            <translation>Помогло бы и разрезать треугольники по линии пересечения, но искать такие линии дороже, чем сортировать.</translation>
        </message>
        <message>
            <source>Make both sides of the crossing right.</source>
            <translation>Добейтесь верного изображения по обе стороны от пересечения.</translation>
        </message>
        <message>
            <source>Any order puts one whole triangle on top. You need a choice at each pixel.</source>
            <translation>При любом порядке один треугольник целиком оказывается сверху. А выбирать нужно в каждом пикселе.</translation>
        </message>
        <message>
            <source>Switch the test on for both draws. A draw with the test off leaves no depths for the next one.</source>
            <translation>Включите тест у обеих отрисовок. Отрисовка без теста не оставляет глубин для следующей.</translation>
        </message>
        <message>
            <source>The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.</source>
            <translation>Тест глубины выбирает заново в каждом пикселе, поэтому победитель может смениться посреди треугольника.</translation>
        </message>
        <message>
            <source>The same two triangles, sorted in A and depth-tested in B.

**Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**</source>
            <translation>Те же два треугольника: в A с сортировкой, в B с тестом глубины.

**Сортировка делает один выбор на весь треугольник, а буфер глубины — на каждый пиксель.**</translation>
        </message>
        <message>
            <source>Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.</source>
            <translation>Сортировка вернётся в главе о прозрачности, где одного буфера глубины мало.</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>с сортировкой</translation>
        </message>
        <message>
            <source>depth test</source>
            <translation>тест глубины</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>тор</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>солнце</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>дерево</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>куб</translation>
        </message>
        <message>
            <source>flat</source>
            <translation>ровный</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>скат</translation>
        </message>
    </context>
</TS>
