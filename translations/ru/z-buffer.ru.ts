<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>z-buffer</name>
        <message>
            <source>The z-buffer</source>
            <translation>Z-буфер</translation>
        </message>
        <message>
            <source>Keep a depth for every pixel, and the nearest surface wins in any order.</source>
            <translation>Храните глубину каждого пикселя, и ближайшая поверхность победит при любом порядке.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>A depth for every pixel</source>
            <translation>Глубина для каждого пикселя</translation>
        </message>
        <message>
            <source>The gold triangle on the left was drawn first, yet nothing has painted over it.

The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.</source>
            <translation>Золотой треугольник слева нарисован первым, и всё же его ничто не закрасило.

Всё дело во второй таблице: это [буфер глубины](term:depth-buffer), или Z-буфер (в программах глубину обозначают z). Для каждого [пикселя](term:pixel) буфер помнит [глубину](term:depth) самого близкого из того, что там уже нарисовано. Чем меньше, тем ближе.</translation>
        </message>
        <message>
            <source>Have the class match the three shapes to the three numbers in the depth buffer.</source>
            <translation>Пусть студенты сопоставят три фигуры с тремя числами в буфере глубины.</translation>
        </message>
        <message>
            <source>The clear</source>
            <translation>Очистка</translation>
        </message>
        <message>
            <source>We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

The 1 is the farthest depth there is. It means &quot;nothing here yet&quot;, and anything nearer can take the pixel.</source>
            <translation>Вернёмся к началу. [Очистка](term:clear) заполняет [буфер кадра](term:render-buffer) цветом фона, а буфер глубины — единицами.

Глубина 1 — самая дальняя из возможных. Она означает «здесь пока ничего нет», и пиксель может занять всё, что ближе.</translation>
        </message>
        <message>
            <source>Ask what would be drawn after a clear to 0. Nothing in this scene would.</source>
            <translation>Спросите, что будет нарисовано после очистки нулём. В этой сцене — ничего.</translation>
        </message>
        <message>
            <source>Fragments</source>
            <translation>Фрагменты</translation>
        </message>
        <message>
            <source>A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

Each fragment is given a colour and tested. Only if it passes is it written.</source>
            <translation>Вначале треугольник — это три [вершины](term:vertex). [Растеризатор](term:rasterizer) находит пиксели, которые он покрывает, и для каждого создаёт [фрагмент](term:fragment): кандидата на этот пиксель, со своей глубиной.

Каждый фрагмент получает цвет и проверяется. Записываются только прошедшие тест.</translation>
        </message>
        <message>
            <source>Watch both buffers fill, and follow the loop in the Commands tab.</source>
            <translation>Посмотрите, как заполняются оба буфера, и проследите за циклом на вкладке «Команды».</translation>
        </message>
        <message>
            <source>Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together.</source>
            <translation>Выпишите на доске этапы: вершины, растеризатор, закраска, тест глубины, смешивание и запись. Оба буфера заполняются одновременно.</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

Now the blue triangle arrives.</source>
            <translation>[Тест глубины](term:depth-test) задаёт один вопрос: верно ли, что глубина [нового](term:incoming) фрагмента меньше или равна глубине [в буфере](term:stored)? Если да, фрагмент проходит. Если нет, он отклоняется.

Теперь очередь синего треугольника.</translation>
        </message>
        <message>
            <source>At (7, 4), what happens to blue's fragment?</source>
            <translation>Что будет с фрагментом синего в (7, 4)?</translation>
        </message>
        <message>
            <source>The card shows both depths. Which is nearer?</source>
            <translation>На карточке показаны обе глубины. Какая ближе?</translation>
        </message>
        <message>
            <source>Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.</source>
            <translation>Глубина синего 0.7 дальше, чем 0.3 в буфере. Фрагмент отклоняется, и оба буфера остаются прежними.</translation>
        </message>
        <message>
            <source>The write</source>
            <translation>Запись</translation>
        </message>
        <message>
            <source>A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

Next comes a pink bar at depth 0.5. It covers all the marked pixels.</source>
            <translation>Прошедший фрагмент сохраняет свой цвет и глубину. Эта [запись глубины](term:depth-write) задаёт планку для следующих фрагментов.

Следом идёт розовый брусок на глубине 0.5. Он покрывает все отмеченные пиксели.</translation>
        </message>
        <message>
            <source>The row has all three cases: behind gold, in front of blue, and over the background.</source>
            <translation>В этой строке есть все три случая: за золотым, перед синим и поверх фона.</translation>
        </message>
        <message>
            <source>Fill in the depths after the bar is drawn.</source>
            <translation>Впишите глубины после отрисовки бруска.</translation>
        </message>
        <message>
            <source>At each pixel, compare 0.5 with the number already there. The nearer one stays.</source>
            <translation>В каждом пикселе сравните 0.5 с числом, которое там уже есть. Остаётся то, что ближе.</translation>
        </message>
        <message>
            <source>Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.</source>
            <translation>Глубина золотого, 0.3, остаётся. А 0.7 синего и 1 фона проигрывают 0.5.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>Someone has changed one setting, and the nearest triangle is painted over again.</source>
            <translation>Кто-то изменил одну настройку, и ближайший треугольник снова закрашен.</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>Выбирайте отрисовки на вкладке «Правка», чтобы увидеть их настройки.</translation>
        </message>
        <message>
            <source>Point at the depth buffer. Gold is in the picture, but has left no trace there.</source>
            <translation>Покажите на буфер глубины. На изображении золотой есть, а там от него ни следа.</translation>
        </message>
        <message>
            <source>Bring the gold triangle back to the front.</source>
            <translation>Верните золотой треугольник на передний план.</translation>
        </message>
        <message>
            <source>Look for gold's 0.3 in the depth buffer.</source>
            <translation>Поищите в буфере глубины 0.3, глубину золотого.</translation>
        </message>
        <message>
            <source>The test can only protect a depth that has been written.</source>
            <translation>Тест может защитить только ту глубину, которая записана.</translation>
        </message>
        <message>
            <source>With its depth written, gold can turn away the farther fragments that come later.</source>
            <translation>Записав глубину, золотой не пускает более далёкие фрагменты, которые приходят позже.</translation>
        </message>
        <message>
            <source>In memory</source>
            <translation>В памяти</translation>
        </message>
        <message>
            <source>In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

**x + y × width**

This buffer is 16 wide and 12 high.</source>
            <translation>В памяти буфер глубины — один длинный список, строка за строкой. Номер места в этом списке называется индексом. Если считать с 0, индекс пикселя (x, y) равен

**x + y × ширина**

Ширина этого буфера 16, высота 12.</translation>
        </message>
        <message>
            <source>Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.</source>
            <translation>Частая ошибка — умножить на высоту; на квадратном холсте она незаметна. Сначала приведите x и y к целым.</translation>
        </message>
        <message>
            <source>What is the index of pixel (7, 4)?</source>
            <translation>Чему равен индекс пикселя (7, 4)?</translation>
        </message>
        <message>
            <source>Four full rows come before it. How many pixels are in each?</source>
            <translation>Перед ним четыре полные строки. Сколько пикселей в каждой?</translation>
        </message>
        <message>
            <source>Four rows of 16 make 64, and 7 more make 71.</source>
            <translation>Четыре строки по 16 дают 64, и ещё 7 — это 71.</translation>
        </message>
        <message>
            <source>Its size</source>
            <translation>Его размер</translation>
        </message>
        <message>
            <source>A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

A 4K screen, 3840×2160, has about 8.3 million pixels.</source>
            <translation>Обычно буфер глубины занимает 4 байта памяти на пиксель. При 800×600, как здесь, это 1.92 миллиона байт, или 1.92 МБ.

На экране 4K, 3840×2160, около 8.3 миллиона пикселей.</translation>
        </message>
        <message>
            <source>How big is the depth buffer at 4K?</source>
            <translation>Сколько занимает буфер глубины при 4K?</translation>
        </message>
        <message>
            <source>About 8 MB</source>
            <translation>Около 8 МБ</translation>
        </message>
        <message>
            <source>That would be one byte a pixel. Each takes four.</source>
            <translation>Так было бы при одном байте на пиксель. А их четыре.</translation>
        </message>
        <message>
            <source>It depends on how many triangles are drawn</source>
            <translation>Зависит от числа треугольников</translation>
        </message>
        <message>
            <source>Each pixel keeps only its nearest depth, however many triangles cover it.</source>
            <translation>Пиксель хранит только ближайшую глубину, сколько бы треугольников его ни покрывало.</translation>
        </message>
        <message>
            <source>About 33 MB</source>
            <translation>Около 33 МБ</translation>
        </message>
        <message>
            <source>8.3 million pixels take 4 bytes each.</source>
            <translation>8.3 миллиона пикселей по 4 байта.</translation>
        </message>
        <message>
            <source>There is one stored depth for each pixel.</source>
            <translation>На каждый пиксель хранится одна глубина.</translation>
        </message>
        <message>
            <source>The size is width × height × 4 bytes, for three triangles or three million.</source>
            <translation>Размер равен ширина × высота × 4 байта — и для трёх треугольников, и для трёх миллионов.</translation>
        </message>
        <message>
            <source>A new size</source>
            <translation>Новый размер</translation>
        </message>
        <message>
            <source>Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.</source>
            <translation>Каждому пикселю нужна своя глубина. Поэтому, когда размер окна меняется, программа должна пересоздать буфер глубины по размеру буфера кадра и считать индекс с новой шириной.</translation>
        </message>
        <message>
            <source>On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.</source>
            <translation>На этой странице изображение заполняет всю свою область. Измените размер окна или поверните телефон и посмотрите, как меняется **Память глубины** на вкладке «Числа».</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

**Clear, then test and write each fragment: the nearest wins, whenever it arrives.**</source>
            <translation>В A золотой рисуется последним, в B — первым, но все пиксели совпадают. Так бывает всегда, если поверхности непрозрачны, а их хранимые глубины различны.

**Очистите буферы, затем проверяйте и записывайте каждый фрагмент: ближайший победит, когда бы он ни пришёл.**</translation>
        </message>
        <message>
            <source>Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.</source>
            <translation>Исключений два: равные глубины и полупрозрачные поверхности. Каждому посвящён свой урок.</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>золотой последним</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>золотой первым</translation>
        </message>
        <message>
            <source>Depth buffer (z-buffer)</source>
            <translation>Буфер глубины (Z-буфер)</translation>
        </message>
        <message>
            <source>Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.</source>
            <translation>Память, где для каждого пикселя хранится одна глубина — обычно глубина ближайшей из уже нарисованных там поверхностей.</translation>
        </message>
        <message>
            <source>Fragment</source>
            <translation>Фрагмент</translation>
        </message>
        <message>
            <source>One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.</source>
            <translation>Кандидат от одного треугольника на один пиксель, с глубиной и цветом. За пиксель может соперничать много фрагментов.</translation>
        </message>
        <message>
            <source>Rasterizer</source>
            <translation>Растеризатор</translation>
        </message>
        <message>
            <source>The stage that finds which pixels a triangle covers, and makes a fragment for each.</source>
            <translation>Этап, который находит пиксели, покрытые треугольником, и создаёт для каждого фрагмент.</translation>
        </message>
        <message>
            <source>Vertex</source>
            <translation>Вершина</translation>
        </message>
        <message>
            <source>A corner of a triangle. The plural is vertices.</source>
            <translation>Угловая точка треугольника. По-английски vertex, во множественном числе vertices.</translation>
        </message>
        <message>
            <source>Depth test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.</source>
            <translation>Сравнение глубины фрагмента с глубиной, хранящейся в его пикселе. Решает, останется ли фрагмент.</translation>
        </message>
        <message>
            <source>Incoming depth</source>
            <translation>Новая глубина</translation>
        </message>
        <message>
            <source>The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.</source>
            <translation>Глубина, с которой фрагмент приходит на тест. Она получается смешиванием глубин вершин его треугольника.</translation>
        </message>
        <message>
            <source>Stored depth</source>
            <translation>Глубина в буфере</translation>
        </message>
        <message>
            <source>The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.</source>
            <translation>Глубина, которую буфер глубины хранит для пикселя, когда приходит фрагмент. Её оставила там очистка или один из прежних фрагментов.</translation>
        </message>
        <message>
            <source>Depth write</source>
            <translation>Запись глубины</translation>
        </message>
        <message>
            <source>Storing the depth of a fragment that has passed. It can be switched off while the test stays on.</source>
            <translation>Сохранение глубины прошедшего фрагмента. Запись можно выключить, не выключая тест.</translation>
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
            <source>pink</source>
            <translation>розовый</translation>
        </message>
    </context>
</TS>
