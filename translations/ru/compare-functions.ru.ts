<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>compare-functions</name>
        <message>
            <source>Compare functions</source>
            <translation>Функции сравнения</translation>
        </message>
        <message>
            <source>The eight questions that a depth test can ask, and who wins a tie.</source>
            <translation>Восемь вопросов, которые может задать тест глубины, и кто побеждает при равенстве.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.</source>
            <translation>Программы A и B рисуют одни и те же треугольники в одном порядке: красный слева, затем зелёный справа. В обеих включён [тест глубины](term:depth-test). Но изображения разные.

Треугольники лежат строго на одной [глубине](term:depth), 0.5, а программы по-разному решают, кто побеждает при равенстве.</translation>
        </message>
        <message>
            <source>Neither picture is wrong. Ask the class which they would expect, and why.</source>
            <translation>Оба изображения верны. Спросите студентов, какого они ожидали и почему.</translation>
        </message>
        <message>
            <source>red wins the overlap</source>
            <translation>общая часть у красного</translation>
        </message>
        <message>
            <source>green wins it</source>
            <translation>она у зелёного</translation>
        </message>
        <message>
            <source>The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

So far we have used **less-equal**: is incoming ≤ stored?</source>
            <translation>Вопрос теста задаётся [функцией сравнения](term:compare-function). Новая глубина всегда стоит слева.

До сих пор мы пользовались функцией **less-equal**: верно ли, что новая ≤ хранимой?</translation>
        </message>
        <message>
            <source>Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?</source>
            <translation>В (9, 3) уже есть красный. Что там будет с [фрагментом](term:fragment) зелёного?</translation>
        </message>
        <message>
            <source>Put the card's two numbers into the question. Is it true?</source>
            <translation>Подставьте в вопрос два числа с карточки. Получилось верное утверждение?</translation>
        </message>
        <message>
            <source>0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.</source>
            <translation>0.5 ≤ 0.5 — истина, и зелёный проходит. С less-equal при равенстве побеждает последняя отрисовка.</translation>
        </message>
        <message>
            <source>Now the function is **less**: is incoming &lt; stored? Nothing else has changed. Red is drawn, and green is next.</source>
            <translation>Теперь функция — **less**: верно ли, что новая &lt; хранимой? Больше ничего не изменилось. Красный нарисован, на очереди зелёный.</translation>
        </message>
        <message>
            <source>Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.</source>
            <translation>В Direct3D 9 и three.js изначально стоит less-equal, в OpenGL и Direct3D 11 — less. С этой разницей сталкиваются при переносе кода.</translation>
        </message>
        <message>
            <source>Pick a pixel where green will be rejected.</source>
            <translation>Выберите пиксель, где зелёный будет отклонён.</translation>
        </message>
        <message>
            <source>Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?</source>
            <translation>Внутри контура зелёного в буфере стоит либо 1, либо 0.5. Для какого из этих чисел неверно, что 0.5 меньше него?</translation>
        </message>
        <message>
            <source>0.5 &lt; 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.</source>
            <translation>0.5 &lt; 0.5 — ложь, и вся общая часть остаётся красной. С less при равенстве побеждает первая отрисовка.</translation>
        </message>
        <message>
            <source>Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming &gt; stored?</source>
            <translation>Три полосы записали 0.8 (верхняя), 0.5 (средняя) и 0.2 (нижняя).

Сейчас все три пересечёт лента на глубине 0.5 с функцией **greater**: верно ли, что новая &gt; хранимой?</translation>
        </message>
        <message>
            <source>Greater draws only what is behind something. Games use that to show a character's outline through a wall.</source>
            <translation>Greater рисует только то, что находится за чем-нибудь. В играх так показывают силуэт персонажа сквозь стену.</translation>
        </message>
        <message>
            <source>Pick every pixel where the stripe will pass.</source>
            <translation>Выберите все пиксели, где лента пройдёт тест.</translation>
        </message>
        <message>
            <source>Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?</source>
            <translation>Забудьте про «ближе» и «дальше» и смотрите на числа. Какое из трёх меньше, чем 0.5?</translation>
        </message>
        <message>
            <source>Only 0.5 &gt; 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.</source>
            <translation>Истинно только 0.5 &gt; 0.2, поэтому лента видна лишь там, где она позади. Тест сравнивает числа и не знает, что такое «близко».</translation>
        </message>
        <message>
            <source>An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

- 0: never
- 2: less
- 4: equal
- 6: less-equal
- 8: greater
- 10: not-equal
- 12: greater-equal
- 14: always</source>
            <translation>Новая глубина может быть меньше хранимой (верхняя полоса), равна ей (средняя) или больше (нижняя). В каждом случае функция пропускает или отклоняет фрагмент, так что всего функций восемь. Каждая рисует золотую ленту на глубине 0.5 в своём столбце:

- 0: never (никогда)
- 2: less (меньше)
- 4: equal (равно)
- 6: less-equal (меньше или равно)
- 8: greater (больше)
- 10: not-equal (не равно)
- 12: greater-equal (больше или равно)
- 14: always (всегда)</translation>
        </message>
        <message>
            <source>The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.</source>
            <translation>Ленты считают от 0 до 7 в двоичной системе, верхняя полоса — младший бит. Щёлкайте по пикселям ленты, чтобы увидеть её тесты.</translation>
        </message>
        <message>
            <source>The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.</source>
            <translation>У последней ленты, на глубине 0.5, функция **always**. Тест по-прежнему включён, [запись глубины](term:depth-write) тоже. Лента дошла до нижней полосы, где хранится 0.2.</translation>
        </message>
        <message>
            <source>Always is not the same as switching the test off, which stops depth writes too.</source>
            <translation>Always — не то же самое, что выключенный тест: без теста прекращается и запись глубины.</translation>
        </message>
        <message>
            <source>What depth does (14, 7) hold after this fragment?</source>
            <translation>Какая глубина будет в (14, 7) после этого фрагмента?</translation>
        </message>
        <message>
            <source>Does the fragment pass? What does a passing fragment write?</source>
            <translation>Проходит ли фрагмент? Что записывает прошедший фрагмент?</translation>
        </message>
        <message>
            <source>It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.</source>
            <translation>Он проходит и записывает 0.5 поверх более близкой 0.2. Буфер хранит последнюю прошедшую глубину, не обязательно ближайшую.</translation>
        </message>
        <message>
            <source>A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.</source>
            <translation>На красную стену наклеен зелёный плакат, строго на глубине стены. Он рисуется последним, но пропал. Синий столб стоит перед ними обоими.</translation>
        </message>
        <message>
            <source>Less-equal and equal both work. Always and greater-equal put the poster over the post.</source>
            <translation>Подходят less-equal и equal. С always и greater-equal плакат ляжет поверх столба.</translation>
        </message>
        <message>
            <source>Make the poster show on the wall, but behind the post.</source>
            <translation>Пусть плакат будет виден на стене, но за столбом.</translation>
        </message>
        <message>
            <source>The poster ties with the wall, and is farther than the post.</source>
            <translation>Глубина плаката равна глубине стены, и он дальше столба.</translation>
        </message>
        <message>
            <source>Give the poster a function that passes on equal, but not on greater.</source>
            <translation>Задайте плакату функцию, которая пропускает при «равно», но не при «больше».</translation>
        </message>
        <message>
            <source>The poster now wins its tie with the wall, and still loses to the nearer post.</source>
            <translation>Теперь плакат побеждает стену при равенстве и по-прежнему проигрывает более близкому столбу.</translation>
        </message>
        <message>
            <source>A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

**In a tie, less keeps the first draw and less-equal takes the last.**</source>
            <translation>В A стоит less, как по умолчанию в OpenGL и Direct3D 11. В B — less-equal, как по умолчанию в Direct3D 9 и three.js. Если равенство важно, задавайте функцию сами, как в этом коде.

**При равенстве less оставляет первую отрисовку, а less-equal берёт последнюю.**</translation>
        </message>
        <message>
            <source>less</source>
            <translation>less</translation>
        </message>
        <message>
            <source>less-equal</source>
            <translation>less-equal</translation>
        </message>
        <message>
            <source>Compare function</source>
            <translation>Функция сравнения</translation>
        </message>
        <message>
            <source>The question that the depth test asks of the incoming and stored depths, such as &quot;is incoming less than stored?&quot;. There are eight.</source>
            <translation>Вопрос, который тест глубины задаёт о новой и хранимой глубинах, например «новая меньше хранимой?». Всего их восемь.</translation>
        </message>
        <message>
            <source>red</source>
            <translation>красный</translation>
        </message>
        <message>
            <source>green</source>
            <translation>зелёный</translation>
        </message>
        <message>
            <source>top</source>
            <translation>верхняя</translation>
        </message>
        <message>
            <source>middle</source>
            <translation>средняя</translation>
        </message>
        <message>
            <source>bottom</source>
            <translation>нижняя</translation>
        </message>
        <message>
            <source>stripe</source>
            <translation>лента</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>post</source>
            <translation>столб</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>плакат</translation>
        </message>
    </context>
</TS>
