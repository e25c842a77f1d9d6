<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>reading-the-screen</name>
        <message>
            <source>Reading the screen</source>
            <translation>Как читать экран</translation>
        </message>
        <message>
            <source>A pixel, a colour as three numbers, and how to watch a picture being drawn.</source>
            <translation>Пиксель, цвет как три числа и как следить за построением изображения.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>Тест глубины</translation>
        </message>
        <message>
            <source>Pixels</source>
            <translation>Пиксели</translation>
        </message>
        <message>
            <source>A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).</source>
            <translation>Изображение — это таблица из квадратиков, которые называются [пикселями](term:pixel). Здесь 12 столбцов и 9 строк.

Пиксель обозначается как (столбец, строка), счёт идёт с 0 от левого верхнего угла. Сама таблица — это [буфер кадра](term:render-buffer), а одно целое изображение — [кадр](term:frame).</translation>
        </message>
        <message>
            <source>A blue word explains itself, and so do most labels in this window. Click one.</source>
            <translation>У синих слов есть пояснения, как и у большинства надписей в этом окне. Щёлкните по одному из них.</translation>
        </message>
        <message>
            <source>This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.</source>
            <translation>Этот урок занимает три минуты. Если студенты знакомы с пикселями и цветами, сразу переходите к следующему.</translation>
        </message>
        <message>
            <source>What does pixel (2, 7) show?</source>
            <translation>Что видно в пикселе (2, 7)?</translation>
        </message>
        <message>
            <source>The sky</source>
            <translation>Небо</translation>
        </message>
        <message>
            <source>That is (7, 2). The column comes first.</source>
            <translation>Это (7, 2). Сначала идёт столбец.</translation>
        </message>
        <message>
            <source>The sea</source>
            <translation>Море</translation>
        </message>
        <message>
            <source>The sail</source>
            <translation>Парус</translation>
        </message>
        <message>
            <source>The sail begins in column 4.</source>
            <translation>Парус начинается в столбце 4.</translation>
        </message>
        <message>
            <source>Go along the top to 2, and then down to 7.</source>
            <translation>Идите по верхнему краю до 2, а затем вниз до 7.</translation>
        </message>
        <message>
            <source>Column 2, row 7 is in the sea. Rows count downwards.</source>
            <translation>Столбец 2, строка 7 — это море. Строки считаются сверху вниз.</translation>
        </message>
        <message>
            <source>Colours</source>
            <translation>Цвета</translation>
        </message>
        <message>
            <source>Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.</source>
            <translation>Каждый пиксель хранит один [цвет](term:colour), записанный тремя числами: сколько красного, зелёного и синего света он даёт, от 0 до 1.

Так, (0, 0, 0) — чёрный, а (1, 0, 0) — красный. Цвет моря — (0, 0.3, 0.8): в основном синий.</translation>
        </message>
        <message>
            <source>Red and green light together look yellow. Which colour is the sail?</source>
            <translation>Красный и зелёный свет вместе выглядят жёлтым. Какого цвета парус?</translation>
        </message>
        <message>
            <source>(1, 0, 1)</source>
            <translation>(1, 0, 1)</translation>
        </message>
        <message>
            <source>That is red and blue, which look purple.</source>
            <translation>Это красный и синий, вместе они выглядят пурпурным.</translation>
        </message>
        <message>
            <source>(1, 1, 1)</source>
            <translation>(1, 1, 1)</translation>
        </message>
        <message>
            <source>All three together look white.</source>
            <translation>Все три вместе выглядят белым.</translation>
        </message>
        <message>
            <source>(1, 1, 0)</source>
            <translation>(1, 1, 0)</translation>
        </message>
        <message>
            <source>The order is red, green, blue.</source>
            <translation>Порядок такой: красный, зелёный, синий.</translation>
        </message>
        <message>
            <source>All the red, all the green, and no blue.</source>
            <translation>Красный и зелёный в полную силу, а синего нет.</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Шаги</translation>
        </message>
        <message>
            <source>A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

Here nothing has been done yet, and you can take it step by step.</source>
            <translation>Программа создаёт кадр командами. [Очистка](term:clear) заполняет все пиксели одним цветом. [Отрисовка](term:draw) закрашивает одну фигуру, треугольник за треугольником, пиксель за пикселем.

Здесь ещё ничего не сделано, и можно пройти всё по шагам.</translation>
        </message>
        <message>
            <source>Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.</source>
            <translation>Нажмите несколько раз **Пиксель ›**, а чтобы вернуться — **‹ Пиксель**. **Треуг. »** дорисовывает треугольник, а **Пуск** продолжает без остановок.</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>Карточка</translation>
        </message>
        <message>
            <source>The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.</source>
            <translation>[Карточка](term:test-card) рассказывает, что сделал последний шаг. Первый треугольник паруса, номер 0, покрыл пиксель в оранжевом кольце, и туда записан цвет этого треугольника.

Позже каждый новый цвет должен будет сначала пройти тест. Здесь этот тест выключен. Такие переключатели называются [состоянием](term:state), и карточка показывает их в углу.</translation>
        </message>
        <message>
            <source>The timeline</source>
            <translation>Шкала времени</translation>
        </message>
        <message>
            <source>The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.</source>
            <translation>На [шкале времени](term:timeline) по порядку идут команды кадра: очистка, *состояние* (команда его смены) и две отрисовки.

Под отрисовкой стоит по штриху на каждый её пиксель. Штрих направлен вверх, если пиксель прошёл, и вниз, если тест его отклонил. Когда тест выключен, проходят все.</translation>
        </message>
        <message>
            <source>The timeline runs along the bottom. Click or drag on it to go to any step.</source>
            <translation>Шкала времени тянется вдоль нижнего края. Щёлкните или проведите по ней, чтобы перейти к любому шагу.</translation>
        </message>
        <message>
            <source>A slide has no timeline. F2 shows the whole window.</source>
            <translation>На слайде нет шкалы времени. F2 показывает всё окно.</translation>
        </message>
        <message>
            <source>History</source>
            <translation>История</translation>
        </message>
        <message>
            <source>A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.</source>
            <translation>В [истории](term:history) пикселя перечислено всё, что с ним произошло. Отмеченный пиксель был очищен, затем его закрасило море, а потом парус.

Число рядом с каждым цветом — [глубина](term:depth): она показывает, насколько далеко предмет. Каждая фигура приносит свою — это [новая](term:incoming) глубина. При выключенном [тесте глубины](term:depth-test) пиксель её не сохраняет, поэтому его собственная остаётся равной 1.</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history.</source>
            <translation>Щёлкните по любому другому пикселю, чтобы увидеть его историю.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>You can change a scene, and it is drawn again at once.</source>
            <translation>Сцену можно менять, и она сразу рисуется заново.</translation>
        </message>
        <message>
            <source>In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.</source>
            <translation>На вкладке «Правка» выберите «рисовать: парус». Введите три числа для его цвета и нажмите Enter.</translation>
        </message>
        <message>
            <source>Make the sail white.</source>
            <translation>Сделайте парус белым.</translation>
        </message>
        <message>
            <source>White is all of the red, the green and the blue.</source>
            <translation>Белый — это красный, зелёный и синий в полную силу.</translation>
        </message>
        <message>
            <source>White is (1, 1, 1).</source>
            <translation>Белый — это (1, 1, 1).</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>**A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**</source>
            <translation>**Изображение рисуется по одному пикселю, и любой пиксель может рассказать, как он получил свой цвет.**</translation>
        </message>
        <message>
            <source>Pixel</source>
            <translation>Пиксель</translation>
        </message>
        <message>
            <source>One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.</source>
            <translation>Один из квадратиков, из которых состоит изображение. Пиксель (x, y) находится в столбце x и строке y; счёт идёт с 0 от левого верхнего угла.</translation>
        </message>
        <message>
            <source>Render buffer</source>
            <translation>Буфер кадра</translation>
        </message>
        <message>
            <source>The memory that holds the picture being drawn, with one colour for each pixel.</source>
            <translation>Память, в которой строится изображение: по одному цвету на пиксель.</translation>
        </message>
        <message>
            <source>Frame</source>
            <translation>Кадр</translation>
        </message>
        <message>
            <source>One complete picture of an animation, and the commands that make it.</source>
            <translation>Одно законченное изображение анимации и команды, которые его создают.</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Цвет</translation>
        </message>
        <message>
            <source>Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.</source>
            <translation>Три числа от 0 до 1: красный, зелёный и синий свет пикселя. (0, 0, 0) — чёрный, а (1, 1, 1) — белый.</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>Очистка</translation>
        </message>
        <message>
            <source>A command that fills a whole buffer with one value, ready for a new picture.</source>
            <translation>Команда, которая заполняет весь буфер одним значением перед новым изображением.</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>Отрисовка</translation>
        </message>
        <message>
            <source>A command that paints one shape into the render buffer.</source>
            <translation>Команда, которая рисует одну фигуру в буфере кадра.</translation>
        </message>
        <message>
            <source>Test card</source>
            <translation>Карточка теста</translation>
        </message>
        <message>
            <source>The view that tells what the latest step did, and why.</source>
            <translation>Панель, которая рассказывает, что сделал последний шаг и почему.</translation>
        </message>
        <message>
            <source>State</source>
            <translation>Состояние</translation>
        </message>
        <message>
            <source>The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.</source>
            <translation>Переключатели, которые определяют, как выполняются отрисовки: например, включён ли тест глубины. Команда смены состояния меняет их для последующих отрисовок.</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>Шкала времени</translation>
        </message>
        <message>
            <source>The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.</source>
            <translation>Команды кадра по порядку. Под отрисовкой штрих вверх означает прошедший пиксель, а штрих вниз — отклонённый. В большом изображении один штрих заменяет много пикселей.</translation>
        </message>
        <message>
            <source>All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.</source>
            <translation>Всё, что произошло в одном пикселе за один кадр, по порядку. В каждой строке указано, что было в пикселе до, что пришло и что стало после.</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>море</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>парус</translation>
        </message>
    </context>
</TS>
