<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>draw-order</name>
        <message>
            <source>The last draw wins</source>
            <translation>Побеждает последний</translation>
        </message>
        <message>
            <source>Why a distant mountain can cover a house, and how far sorting gets you.</source>
            <translation>Почему далёкая гора может закрыть дом и насколько помогает сортировка.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>What is wrong?</source>
            <translation>Что не так?</translation>
        </message>
        <message>
            <source>A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

But the picture has two faults.</source>
            <translation>На лугу стоит дом. Далеко за ним гора, а ещё дальше — солнце.

Но в изображении две ошибки.</translation>
        </message>
        <message>
            <source>Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.</source>
            <translation>Попросите найти обе ошибки. Все фигуры на своих местах; неверно только то, что чем закрыто.</translation>
        </message>
        <message>
            <source>Find a place where the wrong thing is in front.</source>
            <translation>Найдите место, где впереди оказалось не то, что нужно.</translation>
        </message>
        <message>
            <source>Look where two shapes overlap. Which of them is nearer?</source>
            <translation>Посмотрите, где две фигуры перекрываются. Какая из них ближе?</translation>
        </message>
        <message>
            <source>The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.</source>
            <translation>Гора закрывает часть дома, а солнце висит перед горой. Компьютер не знает, что впереди, если мы об этом не позаботимся.</translation>
        </message>
        <message>
            <source>Pixel by pixel</source>
            <translation>Пиксель за пикселем</translation>
        </message>
        <message>
            <source>Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.</source>
            <translation>Вот та же сцена, но в ней гораздо меньше [пикселей](term:pixel), чтобы было видно, как возникает ошибка.

Каждая фигура — это [сетка](term:mesh), список треугольников. [Отрисовка](term:draw) закрашивает одну сетку, пиксель за пикселем.</translation>
        </message>
        <message>
            <source>Watch the house appear, or take single steps with **Pixel ›**.</source>
            <translation>Посмотрите, как появляется дом, или шагайте кнопкой **Пиксель ›**.</translation>
        </message>
        <message>
            <source>Depth</source>
            <translation>Глубина</translation>
        </message>
        <message>
            <source>[Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.</source>
            <translation>[Глубина](term:depth) показывает, насколько далеко предмет: 0 — ближе всего, 1 — дальше всего. Глубина дома 0.2, горы — 0.7.

Следующей рисуется гора, а эта программа на глубину не смотрит. Фигура покрывает каждый пиксель, центр которого (точка) лежит внутри её контура.</translation>
        </message>
        <message>
            <source>Pixels are named (column, row), counting from 0 at the top left.</source>
            <translation>Пиксели обозначаются как (столбец, строка), счёт идёт с 0 от левого верхнего угла.</translation>
        </message>
        <message>
            <source>Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?</source>
            <translation>Оба покрывают отмеченный пиксель в столбце 5 и строке 6. Чей цвет будет в нём после этой отрисовки?</translation>
        </message>
        <message>
            <source>A pixel has room for one colour. Is there anything to stop a new one going in?</source>
            <translation>В пикселе есть место для одного цвета. Мешает ли что-нибудь записать туда новый?</translation>
        </message>
        <message>
            <source>The mountain's. It is farther away, but it came later, and nothing checked.</source>
            <translation>Цвет горы. Она дальше, но пришла позже, и никто этого не проверил.</translation>
        </message>
        <message>
            <source>Painted over</source>
            <translation>Закрашено поверх</translation>
        </message>
        <message>
            <source>The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.</source>
            <translation>Гора закрашивает дом. Каждый новый цвет заменяет старый, и тот пропадает навсегда.

В истории перечислено, что происходило в отмеченном пикселе: сначала крыша, потом гора. Всегда побеждает последняя отрисовка.</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history in the History tab.</source>
            <translation>Щёлкните по любому другому пикселю, чтобы увидеть его историю на вкладке «История».</translation>
        </message>
        <message>
            <source>Choose the order</source>
            <translation>Выберите порядок</translation>
        </message>
        <message>
            <source>If the last draw wins, you can choose the winner by choosing the order.

The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.</source>
            <translation>Раз побеждает последняя отрисовка, то, выбирая порядок, вы выбираете победителя.

Глубины такие: луг 0.5, дом 0.2, гора 0.7, солнце 0.9.</translation>
        </message>
        <message>
            <source>Put the draws in an order that makes the picture right.</source>
            <translation>Расставьте отрисовки так, чтобы изображение стало верным.</translation>
        </message>
        <message>
            <source>Which shape must cover all the others? That one goes last.</source>
            <translation>Какая фигура должна закрывать все остальные? Она идёт последней.</translation>
        </message>
        <message>
            <source>Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house.</source>
            <translation>Где фигуры перекрываются, первой должна идти дальняя: солнце раньше горы, а гора и луг раньше дома.</translation>
        </message>
        <message>
            <source>Far to near</source>
            <translation>От дальних к ближним</translation>
        </message>
        <message>
            <source>Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.</source>
            <translation>Рисование от дальнего к ближнему называется [алгоритмом художника](term:painters-algorithm).

Программа может делать это сама. Она берёт глубину центра каждой сетки, сортирует сетки по этому числу и начинает с самой дальней. Для этой сцены способ работает.</translation>
        </message>
        <message>
            <source>The bar at the bottom shows the new order.</source>
            <translation>Новый порядок виден на шкале внизу.</translation>
        </message>
        <message>
            <source>Before going on, ask whether one number can always say how far away a whole shape is.</source>
            <translation>Прежде чем идти дальше, спросите, всегда ли одно число может сказать, как далеко находится вся фигура.</translation>
        </message>
        <message>
            <source>A long road</source>
            <translation>Длинная дорога</translation>
        </message>
        <message>
            <source>A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.</source>
            <translation>Новая сцена: фургон на дороге. Дорога — один длинный треугольник, от глубины 0.1 внизу до 1 на острие. Её центр лежит на глубине 0.4. Фургон — на 0.5.</translation>
        </message>
        <message>
            <source>The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.</source>
            <translation>Центр — это среднее вершин, (0.1 + 0.1 + 1) / 3. Многие ответят то, что должно было бы получиться.</translation>
        </message>
        <message>
            <source>This picture is right. What happens if we sort by centres, farthest first?</source>
            <translation>Это изображение верное. Что будет, если отсортировать по центрам, начиная с дальнего?</translation>
        </message>
        <message>
            <source>Nothing changes.</source>
            <translation>Ничего не изменится.</translation>
        </message>
        <message>
            <source>The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.</source>
            <translation>Сортировка видит только 0.4 и 0.5. Она считает, что фургон дальше, и рисует его первым.</translation>
        </message>
        <message>
            <source>The road covers the van.</source>
            <translation>Дорога закроет фургон.</translation>
        </message>
        <message>
            <source>The van's 0.5 is farther than the road's 0.4, so the road is drawn last.</source>
            <translation>Глубина фургона 0.5 дальше, чем 0.4 у дороги, поэтому дорога рисуется последней.</translation>
        </message>
        <message>
            <source>The van covers more of the road.</source>
            <translation>Фургон закроет больше дороги.</translation>
        </message>
        <message>
            <source>Order never changes which pixels a shape covers, only which shape wins them.</source>
            <translation>От порядка не зависит, какие пиксели покрывает фигура. Зависит только то, кому они достанутся.</translation>
        </message>
        <message>
            <source>Which centre is farther, 0.4 or 0.5? That mesh is drawn first.</source>
            <translation>Какой центр дальше, 0.4 или 0.5? Эта сетка рисуется первой.</translation>
        </message>
        <message>
            <source>The sort knows just one number for each mesh, so it takes the whole road to be nearer.</source>
            <translation>Сортировка знает о каждой сетке лишь одно число, поэтому считает, что вся дорога ближе.</translation>
        </message>
        <message>
            <source>One depth is not enough</source>
            <translation>Одной глубины мало</translation>
        </message>
        <message>
            <source>The sort has put the road over the van, though the two never even touch.

The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.</source>
            <translation>Сортировка положила дорогу поверх фургона, хотя они даже не соприкасаются.

На виде сбоку показаны глубины вдоль строки 4, ближнее — сверху. Здесь дорога лежит на глубине 0.66, далеко за фургоном с его 0.5. Её центр, 0.4, об этом участке ничего не говорит.</translation>
        </message>
        <message>
            <source>Click lower rows and watch the road come nearer in the side view.</source>
            <translation>Щёлкайте по строкам ниже и смотрите на виде сбоку, как дорога приближается.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>The sort has put the road over the van.</source>
            <translation>Из-за сортировки дорога закрыла фургон.</translation>
        </message>
        <message>
            <source>The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.</source>
            <translation>На вкладке «Правка» перечислены команды, их можно перетаскивать. Сортировка находится в разделе **Настройки сцены**, где сетки называются «объекты». Настройка для [непрозрачных](term:opaque) объектов важна, только если есть стекло.</translation>
        </message>
        <message>
            <source>Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.</source>
            <translation>Сортировка от ближних к дальним исправляет эту сцену случайно, а пейзаж она бы испортила. Можно также включить тест глубины у обеих отрисовок.</translation>
        </message>
        <message>
            <source>Bring the whole van back.</source>
            <translation>Верните фургон целиком.</translation>
        </message>
        <message>
            <source>While the sort is on, it decides the order, whatever the list says.</source>
            <translation>Пока сортировка включена, порядок задаёт она, что бы ни было в списке.</translation>
        </message>
        <message>
            <source>Switch the sort off, and see that the road is drawn before the van.</source>
            <translation>Выключите сортировку и проследите, чтобы дорога рисовалась раньше фургона.</translation>
        </message>
        <message>
            <source>The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.</source>
            <translation>Фургон вернулся. Для двух фигур подбор порядка может сработать, но в игре их тысячи, и они движутся. Тут нужен [тест глубины](term:depth-test), о котором следующий урок.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

**With nothing to check depth, the last draw wins, however far away it is.**</source>
            <translation>Сортировка превратила A в B, но с дорогой не справилась: одной глубины на всю фигуру мало. В следующем уроке глубина хранится для каждого пикселя, и сортировка не нужна.

**Если глубину никто не проверяет, побеждает последняя отрисовка, как бы далеко она ни была.**</translation>
        </message>
        <message>
            <source>as written</source>
            <translation>как написано</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>с сортировкой</translation>
        </message>
        <message>
            <source>A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.</source>
            <translation>Число, показывающее, насколько предмет далёк от наблюдателя. Обычно 0 — ближе всего, а 1 — дальше всего.</translation>
        </message>
        <message>
            <source>Mesh</source>
            <translation>Сетка</translation>
        </message>
        <message>
            <source>A shape, stored as a list of triangles (or sometimes lines or points).</source>
            <translation>Фигура, заданная списком треугольников (иногда линий или точек).</translation>
        </message>
        <message>
            <source>Painter's algorithm</source>
            <translation>Алгоритм художника</translation>
        </message>
        <message>
            <source>Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.</source>
            <translation>Фигуры сортируются по глубине и рисуются начиная с самой дальней, так что ближние ложатся поверх.</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>солнце</translation>
        </message>
        <message>
            <source>mountain</source>
            <translation>гора</translation>
        </message>
        <message>
            <source>meadow</source>
            <translation>луг</translation>
        </message>
        <message>
            <source>house</source>
            <translation>дом</translation>
        </message>
        <message>
            <source>road</source>
            <translation>дорога</translation>
        </message>
        <message>
            <source>van</source>
            <translation>фургон</translation>
        </message>
    </context>
</TS>
