<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>overdraw</name>
        <message>
            <source>Overdraw</source>
            <translation>Перерисовка</translation>
        </message>
        <message>
            <source>The same picture can cost twice the work. Order and a pre-pass cut the waste.</source>
            <translation>Одно и то же изображение может обойтись вдвое дороже. Лишнюю работу убирают порядок и предварительный проход.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Точность и затраты</translation>
        </message>
        <message>
            <source>This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.</source>
            <translation>Это изображение рисуется от дальнего к ближнему. Оно выходит верным, но на 192 пикселя уходит 425 записей цвета.

Закраска пикселя, который потом будет закрашен снова, называется [перерисовкой](term:overdraw). В игре каждый цвет может требовать долгого расчёта освещения.</translation>
        </message>
        <message>
            <source>Nothing is wrong with this picture. The fault is in the bill.</source>
            <translation>С изображением всё в порядке. Беда в его цене.</translation>
        </message>
        <message>
            <source>The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).</source>
            <translation>Порядок такой: небо (глубина 0.9), холм (0.7), дом (0.5), изгородь (0.3). Все четыре покрывают пиксель (8, 10).

Число [фрагментов](term:fragment) в пикселе называется его [сложностью по глубине](term:depth-complexity).</translation>
        </message>
        <message>
            <source>After the answer, the overlay shows every pixel's depth complexity.</source>
            <translation>После ответа слой показывает сложность по глубине для каждого пикселя.</translation>
        </message>
        <message>
            <source>How many times is a colour written to (8, 10)?</source>
            <translation>Сколько раз в (8, 10) записывается цвет?</translation>
        </message>
        <message>
            <source>A fragment writes if it is nearer than everything before it.</source>
            <translation>Фрагмент записывается, если он ближе всего, что было до него.</translation>
        </message>
        <message>
            <source>Each is nearer than the last, so all four pass. Three of those colours are never seen.</source>
            <translation>Каждый ближе предыдущего, поэтому проходят все четыре. Три из этих цветов никто не увидит.</translation>
        </message>
        <message>
            <source>These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.</source>
            <translation>Эти фигуры [непрозрачны](term:opaque) и лежат на разной глубине, поэтому [тест глубины](term:depth-test) даёт одно и то же изображение при любом порядке. А вот объём работы разный.</translation>
        </message>
        <message>
            <source>This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.</source>
            <translation>Это алгоритм художника наоборот. Точность тут не обязательна: ошибка стоит только времени.</translation>
        </message>
        <message>
            <source>Put the draws in the order that writes the fewest colours.</source>
            <translation>Расставьте отрисовки так, чтобы записей цвета было меньше всего.</translation>
        </message>
        <message>
            <source>A rejected fragment writes nothing. What has to be there already for it to be rejected?</source>
            <translation>Отклонённый фрагмент ничего не записывает. Что уже должно быть в пикселе, чтобы его отклонили?</translation>
        </message>
        <message>
            <source>From near to far, every hidden fragment arrives after the one that hides it.</source>
            <translation>При порядке от ближних к дальним каждый скрытый фрагмент приходит после того, который его скрывает.</translation>
        </message>
        <message>
            <source>Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.</source>
            <translation>Теперь порядок такой: изгородь, дом, холм, небо. Проверяются те же 425 фрагментов, и вместе они покрывают все 16 × 12 пикселей.</translation>
        </message>
        <message>
            <source>Depth complexity belongs to the scene and the view. Overdraw also depends on the order.</source>
            <translation>Сложность по глубине определяется сценой и ракурсом. Перерисовка зависит ещё и от порядка.</translation>
        </message>
        <message>
            <source>How many of the fragments pass?</source>
            <translation>Сколько фрагментов пройдёт тест?</translation>
        </message>
        <message>
            <source>At any one pixel, how many can pass if the nearest comes first?</source>
            <translation>Сколько фрагментов может пройти в одном пикселе, если ближайший приходит первым?</translation>
        </message>
        <message>
            <source>One for each pixel, which makes 192. The other 233 are rejected.</source>
            <translation>По одному на пиксель, всего 192. Остальные 233 отклоняются.</translation>
        </message>
        <message>
            <source>Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).</source>
            <translation>Отклонение мало что экономит, если цвет фрагмента уже вычислен. Поэтому видеокарты по возможности сначала выполняют тест и закрашивают только прошедшие фрагменты. Это [ранний тест глубины](term:early-z).</translation>
        </message>
        <message>
            <source>Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.</source>
            <translation>Ранний тест не вправе менять результат. Шейдер, способный отбросить фрагмент, исключает раннюю запись глубины, но не раннее отклонение.</translation>
        </message>
        <message>
            <source>Back in the far-to-near order, how much shading does early z save?</source>
            <translation>Вернёмся к порядку от дальних к ближним. Закраску каких фрагментов сэкономит ранний тест?</translation>
        </message>
        <message>
            <source>All the hidden fragments</source>
            <translation>Всех скрытых</translation>
        </message>
        <message>
            <source>When the sky is tested, the hill is not there yet. The test cannot see the future.</source>
            <translation>Когда проверяется небо, холма ещё нет. Тест не видит будущего.</translation>
        </message>
        <message>
            <source>Only the hidden parts of the sky</source>
            <translation>Только скрытых частей неба</translation>
        </message>
        <message>
            <source>The sky goes first, into a cleared buffer, so all of it passes.</source>
            <translation>Небо идёт первым, в очищенный буфер, поэтому проходит целиком.</translation>
        </message>
        <message>
            <source>None</source>
            <translation>Никаких</translation>
        </message>
        <message>
            <source>Early z skips rejected fragments. How many does this order reject?</source>
            <translation>Ранний тест избавляет от закраски отклонённых фрагментов. Сколько их при таком порядке?</translation>
        </message>
        <message>
            <source>Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.</source>
            <translation>От дальних к ближним проходят и закрашиваются все 425. От ближних к дальним ранний тест отсеивает 233 из них.</translation>
        </message>
        <message>
            <source>The side view shows two triangles that cross, so neither order is near to far.

A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.</source>
            <translation>На виде сбоку два треугольника пересекаются, так что от ближнего к дальнему их не расставить.

С [предварительным проходом глубины](term:depth-pre-pass) всё рисуется дважды. В первом проходе, который показан здесь, запись цвета выключена, и закраска не нужна. После него изображение пусто, зато в каждом пикселе лежит ближайшая глубина.</translation>
        </message>
        <message>
            <source>The price is that every triangle is rasterized twice. It pays when shading is expensive.</source>
            <translation>Плата за это — каждый треугольник растеризуется дважды. Она окупается, когда закраска дорогая.</translation>
        </message>
        <message>
            <source>The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.</source>
            <translation>Две последние отрисовки — второй проход, с включённой записью цвета. Он должен закрасить только фрагменты, победившие в первом проходе. А он не рисует ничего.</translation>
        </message>
        <message>
            <source>Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.</source>
            <translation>Если включить цвет в первом проходе, вернётся изображение, а с ним и перерисовка, поэтому такое решение не засчитывается.</translation>
        </message>
        <message>
            <source>Bring the picture back, with no pixel coloured twice.</source>
            <translation>Верните изображение так, чтобы ни один пиксель не закрашивался дважды.</translation>
        </message>
        <message>
            <source>In the pixel's history, compare the winner's depth in the second pass with the stored one.</source>
            <translation>В истории пикселя сравните глубину победителя во втором проходе с глубиной в буфере.</translation>
        </message>
        <message>
            <source>A depth is never less than itself. Change the compare function of the last two draws.</source>
            <translation>Глубина не бывает меньше самой себя. Измените функцию сравнения у двух последних отрисовок.</translation>
        </message>
        <message>
            <source>Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.</source>
            <translation>Функция equal или less-equal пропускает видимый фрагмент, когда он встречает собственную глубину. Скрытые по-прежнему не проходят.</translation>
        </message>
        <message>
            <source>One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

**Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**</source>
            <translation>Изображение одно, но в A (от дальних к ближним) 425 записей цвета, а в B (от ближних к дальним) — 192. На стекле так не сэкономить: оно всё равно идёт последним, от дальнего к ближнему.

**Рисуйте непрозрачное от ближнего к дальнему, чтобы скрытые фрагменты отклонялись до закраски.**</translation>
        </message>
        <message>
            <source>far to near</source>
            <translation>от дальних к ближним</translation>
        </message>
        <message>
            <source>near to far</source>
            <translation>от ближних к дальним</translation>
        </message>
        <message>
            <source>Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.</source>
            <translation>Повторная запись цвета в один и тот же пиксель за кадр. Если поверхности непрозрачны, все записи, кроме последней, напрасны.</translation>
        </message>
        <message>
            <source>Depth complexity</source>
            <translation>Сложность по глубине</translation>
        </message>
        <message>
            <source>The number of fragments that land on a pixel, whether they pass or not.</source>
            <translation>Число фрагментов, попавших в пиксель, независимо от того, прошли ли они тест.</translation>
        </message>
        <message>
            <source>Early z</source>
            <translation>Ранний тест глубины (early z)</translation>
        </message>
        <message>
            <source>Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.</source>
            <translation>Тест глубины до вычисления цвета фрагмента, благодаря чему отклонённые фрагменты не закрашиваются. Изображение от этого не меняется.</translation>
        </message>
        <message>
            <source>Depth pre-pass</source>
            <translation>Предварительный проход глубины</translation>
        </message>
        <message>
            <source>Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.</source>
            <translation>Сцена сначала рисуется только ради глубины, чтобы второй проход закрашивал лишь видимые фрагменты.</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>небо</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>house</source>
            <translation>дом</translation>
        </message>
        <message>
            <source>hedge</source>
            <translation>изгородь</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>золотой</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>синий</translation>
        </message>
    </context>
</TS>
