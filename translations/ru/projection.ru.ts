<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>projection</name>
        <message>
            <source>From the world to the screen</source>
            <translation>Из мира на экран</translation>
        </message>
        <message>
            <source>Follow one corner through a camera, to its pixel and its depth.</source>
            <translation>Проследите путь одной вершины через камеру до её пикселя и глубины.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>Откуда берётся глубина</translation>
        </message>
        <message>
            <source>A corner with no pixel</source>
            <translation>Вершина без пикселя</translation>
        </message>
        <message>
            <source>This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).</source>
            <translation>В [сетке](term:mesh) этого треугольника верхняя вершина записана как (0, 1.5, 0). Однако оказывается она у правого верхнего угла изображения, на [глубине](term:depth) 0.625. Ни того, ни другого в сетке нет.

И то и другое дала камера. Она видит то, что лежит между её [ближней плоскостью](term:near-plane), в 2 единицах впереди, и [дальней плоскостью](term:far-plane), в 10 единицах. Это пространство — её [пирамида видимости](term:frustum).</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Потяните изображение на вкладке «Сцена», чтобы осмотреть её.</translation>
        </message>
        <message>
            <source>The next five pages take one step each. Keep the corner's numbers on the board as they change.</source>
            <translation>На следующих пяти страницах — по одному шагу. Записывайте на доске числа вершины по мере того, как они меняются.</translation>
        </message>
        <message>
            <source>Into the world</source>
            <translation>Место в мире</translation>
        </message>
        <message>
            <source>Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.</source>
            <translation>Назовём эту вершину P. В сетке она задана в [пространстве модели](term:model-space), с отсчётом от собственного начала координат фигуры.

[Отрисовка](term:draw) переносит фигуру на (1, 0, 1), на её место в мире.</translation>
        </message>
        <message>
            <source>Point at a line of the working, and the scene shows the axes that it is measured along.</source>
            <translation>Наведите указатель на строку расчёта, и в сцене появятся оси, по которым в ней ведётся отсчёт.</translation>
        </message>
        <message>
            <source>As the eye has it</source>
            <translation>Глазами наблюдателя</translation>
        </message>
        <message>
            <source>[View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

The eye is at (0, 0, 5), and looks towards the origin.</source>
            <translation>В [пространстве камеры](term:view-space) отсчёт идёт от наблюдателя: x — вправо от него, y — вверх, z — назад. Поэтому у всего, что впереди, z отрицательно.

Наблюдатель находится в (0, 0, 5) и смотрит на начало координат.</translation>
        </message>
        <message>
            <source>What is P's z in view space?</source>
            <translation>Чему равно z вершины P в пространстве камеры?</translation>
        </message>
        <message>
            <source>Take the eye's z from P's.</source>
            <translation>Вычтите z наблюдателя из z вершины P.</translation>
        </message>
        <message>
            <source>1 − 5 is −4, so P is 4 units ahead of the eye.</source>
            <translation>1 − 5 = −4, то есть P на 4 единицы впереди наблюдателя.</translation>
        </message>
        <message>
            <source>Through the lens</source>
            <translation>Через объектив</translation>
        </message>
        <message>
            <source>The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

The fourth number, [w](term:w), is simply the distance ahead.</source>
            <translation>Объектив даёт четыре числа в [пространстве отсечения](term:clip-space). Этот объектив удваивает x и y, а z превращает в 1.25 × расстояние − 2.5, что на ближней плоскости равно 0.

Четвёртое число, [w](term:w), — просто расстояние вперёд.</translation>
        </message>
        <message>
            <source>A narrower field of view multiplies x and y by more. The new z equals w at the far plane.</source>
            <translation>Чем меньше угол обзора, тем больше множитель для x и y. На дальней плоскости новое значение z равно w.</translation>
        </message>
        <message>
            <source>What is P's w?</source>
            <translation>Чему равно w вершины P?</translation>
        </message>
        <message>
            <source>A distance is positive. How far ahead is something whose z is −4?</source>
            <translation>Расстояние положительно. Как далеко впереди то, у чего z равно −4?</translation>
        </message>
        <message>
            <source>P is 4 ahead, so it becomes (2, 3, 2.5, 4).</source>
            <translation>Вершина P впереди на 4, поэтому получается (2, 3, 2.5, 4).</translation>
        </message>
        <message>
            <source>The divide</source>
            <translation>Деление</translation>
        </message>
        <message>
            <source>Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.</source>
            <translation>Теперь x, y и z делятся на w. В этом и состоит вся [перспектива](term:perspective): вдвое дальше — значит вдвое меньше.

После этого изображение занимает от −1 до 1 по каждой оси, а третье число — глубина.</translation>
        </message>
        <message>
            <source>What is P's x after the divide?</source>
            <translation>Чему равно x вершины P после деления?</translation>
        </message>
        <message>
            <source>Divide the first of its four numbers by the last.</source>
            <translation>Разделите первое из её четырёх чисел на последнее.</translation>
        </message>
        <message>
            <source>2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.</source>
            <translation>2 ÷ 4 = 0.5. Точно так же её глубина равна 2.5 ÷ 4, то есть 0.625.</translation>
        </message>
        <message>
            <source>Onto the pixels</source>
            <translation>В пиксели</translation>
        </message>
        <message>
            <source>Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.</source>
            <translation>Наконец, [область вывода](term:viewport) растягивает диапазон от −1 до 1 на 16 пикселей изображения. Так −1 переходит в 0, а 1 — в 16.</translation>
        </message>
        <message>
            <source>How many pixels from the left edge does P land?</source>
            <translation>В скольких пикселях от левого края окажется P?</translation>
        </message>
        <message>
            <source>0 is the middle, at 8, and 0.5 is half way from there to the right edge.</source>
            <translation>0 — это середина, то есть 8, а 0.5 лежит на полпути от неё к правому краю.</translation>
        </message>
        <message>
            <source>(0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.</source>
            <translation>(0.5 + 1) × 8 = 12. Строки считаются сверху вниз, поэтому её y, равное 0.75, переходит в 2.</translation>
        </message>
        <message>
            <source>Depth crowds near 1</source>
            <translation>Глубины теснятся около 1</translation>
        </message>
        <message>
            <source>The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.</source>
            <translation>Ближняя плоскость, на расстоянии 2, получает глубину 0. Дальняя, на расстоянии 10, получает 1. Теперь посередине между ними, в 6 единицах впереди, стоит флаг.</translation>
        </message>
        <message>
            <source>The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.</source>
            <translation>Чем дальше плоскости друг от друга, тем хуже. С этого начинается урок о Z-конфликте.</translation>
        </message>
        <message>
            <source>What depth does the flag get? Its clip z is 5.</source>
            <translation>Какую глубину получит флаг? Его z в пространстве отсечения равно 5.</translation>
        </message>
        <message>
            <source>It is not 0.5. Divide z by w, the distance.</source>
            <translation>Не 0.5. Разделите z на w, то есть на расстояние.</translation>
        </message>
        <message>
            <source>5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.</source>
            <translation>5 ÷ 6 — это примерно 0.83. Деление тратит пять шестых всех глубин на ближнюю половину, а остальное теснится около 1.</translation>
        </message>
        <message>
            <source>Two ranges of z</source>
            <translation>Два диапазона z</translation>
        </message>
        <message>
            <source>Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.</source>
            <translation>Direct3D, Vulkan и WebGPU оставляют то, у чего z после деления лежит от 0 до 1. OpenGL оставляет от −1 до 1, поэтому его объективы переводят ближнюю плоскость в −1.

Дайте объектив OpenGL одному из остальных, и всё, у чего z меньше 0, будет отсечено. Здесь это всё, что ближе 3.33. Треугольник придвинут ближе, и потеря показана в B: ближняя плоскость там отодвинута на это расстояние.</translation>
        </message>
        <message>
            <source>The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.</source>
            <translation>Срез проходит на расстоянии 2 × near × far ÷ (near + far); при большом far это почти удвоенное near.</translation>
        </message>
        <message>
            <source>lens and range match</source>
            <translation>объектив и диапазон согласованы</translation>
        </message>
        <message>
            <source>a −1 to 1 lens, cut at 0</source>
            <translation>объектив от −1 до 1, срез на 0</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.</source>
            <translation>Вершины треугольника лежат впереди на расстоянии от 4 до 8 единиц, а их глубины — лишь от 0.63 до 0.94.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab. The Working tab has the corners' depths.</source>
            <translation>Обе плоскости задаются на вкладке «Правка». Глубины вершин показаны на вкладке «Расчёт».</translation>
        </message>
        <message>
            <source>Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.</source>
            <translation>Сдвиньте плоскости так, чтобы глубины вершин начинались ниже 0.2, кончались выше 0.95 и ничто не отсекалось.</translation>
        </message>
        <message>
            <source>What is at the near plane gets 0, and what is at the far plane gets 1.</source>
            <translation>То, что лежит на ближней плоскости, получает 0, а то, что на дальней, — 1.</translation>
        </message>
        <message>
            <source>Put near just below 4, and far just above 8.</source>
            <translation>Поставьте ближнюю чуть ближе 4, а дальнюю — чуть дальше 8.</translation>
        </message>
        <message>
            <source>The closer the planes hug the scene, the more of the depths it gets to use.</source>
            <translation>Чем теснее плоскости охватывают сцену, тем большая часть глубин ей достаётся.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>Here are all three corners, from mesh to screen.

**Model, world, view, clip; then one divide by w gives both the place and the depth.**</source>
            <translation>Вот все три вершины, от сетки до экрана.

**Модель, мир, камера, отсечение; затем одно деление на w даёт и положение, и глубину.**</translation>
        </message>
        <message>
            <source>On any page, click the incoming depth on the card to see this working.</source>
            <translation>На любой странице щёлкните по новой глубине на карточке, чтобы увидеть этот расчёт.</translation>
        </message>
        <message>
            <source>Model space</source>
            <translation>Пространство модели</translation>
        </message>
        <message>
            <source>A mesh's own coordinates, before a draw scales, turns and moves it into the world.</source>
            <translation>Собственные координаты сетки до того, как отрисовка отмасштабирует, повернёт и перенесёт её в мир.</translation>
        </message>
        <message>
            <source>View space</source>
            <translation>Пространство камеры</translation>
        </message>
        <message>
            <source>Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.</source>
            <translation>Координаты, отсчитанные от наблюдателя: x — вправо от него, y — вверх, z — назад, прочь от того, что он видит.</translation>
        </message>
        <message>
            <source>Clip space</source>
            <translation>Пространство отсечения</translation>
        </message>
        <message>
            <source>The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.</source>
            <translation>Четыре числа (x, y, z, w), которые объектив камеры даёт вершине прямо перед делением на w.</translation>
        </message>
        <message>
            <source>w</source>
            <translation>w</translation>
        </message>
        <message>
            <source>A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.</source>
            <translation>Четвёртое число вершины в пространстве отсечения, на которое делятся остальные три. При перспективе это расстояние вперёд от наблюдателя.</translation>
        </message>
        <message>
            <source>Viewport</source>
            <translation>Область вывода</translation>
        </message>
        <message>
            <source>The rectangle of pixels over which x and y from −1 to 1 are stretched.</source>
            <translation>Прямоугольник из пикселей, на который растягиваются x и y от −1 до 1.</translation>
        </message>
        <message>
            <source>Near plane</source>
            <translation>Ближняя плоскость</translation>
        </message>
        <message>
            <source>The nearest distance that the camera draws. Anything closer is clipped away.</source>
            <translation>Наименьшее расстояние, на котором рисует камера. Всё, что ближе, отсекается.</translation>
        </message>
        <message>
            <source>Far plane</source>
            <translation>Дальняя плоскость</translation>
        </message>
        <message>
            <source>The farthest distance that the camera draws. Anything beyond it is clipped away.</source>
            <translation>Наибольшее расстояние, на котором рисует камера. Всё, что дальше, отсекается.</translation>
        </message>
        <message>
            <source>Frustum</source>
            <translation>Пирамида видимости</translation>
        </message>
        <message>
            <source>The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.</source>
            <translation>Пространство, которое видит перспективная камера: пирамида, вершина которой срезана ближней плоскостью, а основание лежит на дальней.</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>парус</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>флаг</translation>
        </message>
    </context>
</TS>
