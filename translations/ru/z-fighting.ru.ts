<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>z-fighting</name>
        <message>
            <source>Z-fighting</source>
            <translation>Z-конфликт</translation>
        </message>
        <message>
            <source>Two surfaces, one stored depth. Where the stripes come from, and three cures.</source>
            <translation>Две поверхности, одна глубина в буфере. Откуда берутся полосы и три средства от них.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Точность и затраты</translation>
        </message>
        <message>
            <source>Stripes</source>
            <translation>Полосы</translation>
        </message>
        <message>
            <source>A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.</source>
            <translation>Жёлтая буква стоит в 2 метрах перед огромным тёмным щитом, до которого 100 метров. [Тест глубины](term:depth-test) включён, но щит полосами проступает сквозь букву.

Это [Z-конфликт](term:z-fighting) (z-fighting): поверхности так близки, что [буфер глубины](term:depth-buffer) их не различает.</translation>
        </message>
        <message>
            <source>Most students have seen this in a game. Ask where, and whether it was near or far away.</source>
            <translation>Большинство студентов видели такое в играх. Спросите, где именно и было ли это вблизи или вдали.</translation>
        </message>
        <message>
            <source>Rounding</source>
            <translation>Округление</translation>
        </message>
        <message>
            <source>A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

The yellow sign, at depth 0.4, stored step 6.</source>
            <translation>[Формат глубины](term:depth-format) определяет, как она хранится. При 4 битах это целое число шагов от 0 до 15: умножаем на 15 и округляем.

Жёлтая табличка на глубине 0.4 записала шаг 6.</translation>
        </message>
        <message>
            <source>Four bits make the rounding visible. Real buffers round in just the same way, with more steps.</source>
            <translation>При четырёх битах округление хорошо видно. Настоящие буферы округляют точно так же, только шагов больше.</translation>
        </message>
        <message>
            <source>The wall behind it is at 0.42. Which step does the wall get?</source>
            <translation>Стена за ней лежит на глубине 0.42. Какой шаг получит стена?</translation>
        </message>
        <message>
            <source>0.42 × 15 is 6.3.</source>
            <translation>0.42 × 15 = 6.3.</translation>
        </message>
        <message>
            <source>Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.</source>
            <translation>Снова шаг 6, который читается как 0.4. При равных глубинах тест пройден, и стена закрывает табличку.</translation>
        </message>
        <message>
            <source>Two staircases</source>
            <translation>Две лесенки</translation>
        </message>
        <message>
            <source>Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.</source>
            <translation>Теперь наклоним табличку и стену, оставив стену на 0.03 дальше. В одних столбцах они округляются до одного шага, в других — до разных.

В отмеченном пикселе до округления табличка лежит на шаге 6.8, а стена — на 7.3.</translation>
        </message>
        <message>
            <source>Step along the row. The stripes are the two staircases meeting and parting.</source>
            <translation>Пройдите по строке. Полосы возникают оттого, что две лесенки то сходятся, то расходятся.</translation>
        </message>
        <message>
            <source>The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?</source>
            <translation>Табличка нарисована, на очереди стена, показанная контуром. Чей цвет останется в пикселе (10, 5)?</translation>
        </message>
        <message>
            <source>Round both to the nearest whole step. Equal depths pass the test.</source>
            <translation>Округлите оба числа до ближайшего целого шага. При равных глубинах тест пройден.</translation>
        </message>
        <message>
            <source>Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.</source>
            <translation>Оба числа округляются до 7, и побеждает стена. В следующем столбце выходит 7 и 8, и остаётся табличка. Так и получаются полосы.</translation>
        </message>
        <message>
            <source>More bits</source>
            <translation>Больше битов</translation>
        </message>
        <message>
            <source>The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?</source>
            <translation>Первое средство — больше битов. Каждый новый бит уменьшает шаг вдвое. В A 4 бита, а в B 8, и здесь этого хватает.

В настоящих буферах обычно 24 бита, то есть больше 16 миллионов шагов. Но столько же было и у полосатой буквы. Куда же делись все шаги?</translation>
        </message>
        <message>
            <source>In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.</source>
            <translation>В zstep хватает зазора больше одного шага. Вычисления с плавающей точкой на видеокарте добавляют погрешность в несколько 24-битных шагов, поэтому оставляйте большой запас.</translation>
        </message>
        <message>
            <source>4 bits</source>
            <translation>4 бита</translation>
        </message>
        <message>
            <source>8 bits</source>
            <translation>8 бит</translation>
        </message>
        <message>
            <source>Near and far</source>
            <translation>Ближняя и дальняя</translation>
        </message>
        <message>
            <source>So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.</source>
            <translation>До сих пор мы сами выбирали каждую глубину. В 3D-сцене её вычисляет камера по расстоянию.

Камера рисует лишь то, что лежит между двумя расстояниями: [ближней плоскостью](term:near-plane) (near), которая получает глубину 0, и [дальней плоскостью](term:far-plane) (far), которая получает 1. Здесь до них 1 и 20 метров. До красной бирки 2 метра, до таблички — 10.</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Потяните изображение на вкладке «Сцена», чтобы осмотреть её.</translation>
        </message>
        <message>
            <source>Uneven steps</source>
            <translation>Неравные шаги</translation>
        </message>
        <message>
            <source>Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

**depth ≈ 1 − near ÷ distance**

Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.</source>
            <translation>Глубина растёт с расстоянием неравномерно. Если дальняя плоскость очень далеко, на 1000:

**глубина ≈ 1 − near ÷ расстояние**

Здесь near равно 1, поэтому бирка на расстоянии 2 метров получает 1 − 1 ÷ 2 = 0.5. Половина всех шагов уже истрачена.</translation>
        </message>
        <message>
            <source>Half of all the steps lie between near and twice near, whatever near is.</source>
            <translation>Половина всех шагов лежит между near и удвоенным near, каким бы ни было near.</translation>
        </message>
        <message>
            <source>What depth does the sign get, 10 metres away?</source>
            <translation>Какую глубину получит табличка на расстоянии 10 метров?</translation>
        </message>
        <message>
            <source>Work out 1 ÷ 10, and take it from 1.</source>
            <translation>Вычислите 1 ÷ 10 и вычтите из 1.</translation>
        </message>
        <message>
            <source>1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.</source>
            <translation>1 − 1 ÷ 10 = 0.9. К этому месту истрачено девять десятых всех шагов, а остаток делят между собой оставшиеся 990 метров.</translation>
        </message>
        <message>
            <source>Move the planes</source>
            <translation>Сдвиньте плоскости</translation>
        </message>
        <message>
            <source>Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.</source>
            <translation>Вернёмся к букве. Здесь near равно 0.0001, а far — 1000, поэтому у щита один шаг составляет почти 6 метров. А зазор всего 2.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.</source>
            <translation>Обе плоскости задаются на вкладке «Правка», в разделе **Настройки сцены**. На вкладке «Числа» измерен шаг в отмеченном пикселе.</translation>
        </message>
        <message>
            <source>Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.</source>
            <translation>Пусть сначала попробуют дальнюю плоскость. Если придвинуть её до 500, шаг останется 5.95; ближняя на 0.1 даёт 0.006.</translation>
        </message>
        <message>
            <source>Move the near and far planes until the stripes go.</source>
            <translation>Двигайте ближнюю и дальнюю плоскости, пока полосы не исчезнут.</translation>
        </message>
        <message>
            <source>Try each plane in turn. Which one appears in 1 − near ÷ distance?</source>
            <translation>Попробуйте плоскости по очереди. Какая из них входит в формулу 1 − near ÷ расстояние?</translation>
        </message>
        <message>
            <source>Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.</source>
            <translation>Почти все шаги тратятся прямо перед наблюдателем, где рисовать нечего. Отодвиньте ближнюю плоскость.</translation>
        </message>
        <message>
            <source>That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.</source>
            <translation>Это второе средство. Ближняя плоскость на 0.1 уменьшает шаг до 6 миллиметров, а вдвое придвинутая дальняя почти ничего не меняет.</translation>
        </message>
        <message>
            <source>No gap at all</source>
            <translation>Совсем без зазора</translation>
        </message>
        <message>
            <source>Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.</source>
            <translation>Если нарисовать букву прямо на щите, любой шаг окажется слишком крупным. Победителя выбирают крошечные ошибки округления.

Третье средство — [смещение глубины](term:depth-bias). Оно прибавляет к глубинам отрисовки *постоянное* число шагов и ещё величину, пропорциональную *наклону*, то есть изменению глубины на пиксель.</translation>
        </message>
        <message>
            <source>Select “draw letter” in the Edit tab to find its Depth bias boxes.</source>
            <translation>Выберите «рисовать: буква» на вкладке «Правка», чтобы найти поля группы «Смещение глубины».</translation>
        </message>
        <message>
            <source>The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.</source>
            <translation>Слагаемое наклона растёт, когда поверхность поворачивается ребром, как растут и ошибки. Слишком большое смещение протащит букву сквозь столб.</translation>
        </message>
        <message>
            <source>Make the letter whole, and keep it behind the pole.</source>
            <translation>Сделайте букву целой, оставив её за столбом.</translation>
        </message>
        <message>
            <source>Smaller depths are nearer. Should the letter's bias be positive or negative?</source>
            <translation>Чем меньше глубина, тем ближе. Каким должно быть смещение буквы: положительным или отрицательным?</translation>
        </message>
        <message>
            <source>Try −1 for both terms of the letter's depth bias.</source>
            <translation>Попробуйте задать букве −1 в обоих слагаемых смещения глубины.</translation>
        </message>
        <message>
            <source>The bias gives the letter every close contest. Nothing moves on screen; only the depths change.</source>
            <translation>Смещение решает все спорные случаи в пользу буквы. На экране ничто не сдвигается, меняются только глубины.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

**When distant surfaces fight, push the near plane out as far as you can.**</source>
            <translation>В обоих изображениях 24 бита. В A ближняя плоскость стоит на 0.0001, в B — на 0.1. Смещение приберегите для поверхностей, которые действительно соприкасаются.

**Если далёкие поверхности конфликтуют, отодвиньте ближнюю плоскость как можно дальше.**</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>ближняя на 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>ближняя на 0.1</translation>
        </message>
        <message>
            <source>Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.</source>
            <translation>Полосы или мерцание (z-fighting) там, где две поверхности так близки по глубине, что видимую выбирает округление.</translation>
        </message>
        <message>
            <source>Depth format</source>
            <translation>Формат глубины</translation>
        </message>
        <message>
            <source>How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.</source>
            <translation>Способ хранения значений в буфере глубины, например 24-битное целое число равных шагов или 32-битное число с плавающей точкой.</translation>
        </message>
        <message>
            <source>Depth bias</source>
            <translation>Смещение глубины</translation>
        </message>
        <message>
            <source>A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.</source>
            <translation>Небольшая добавка к глубинам треугольника перед тестом, чтобы он побеждал поверхность, на которой лежит, или проигрывал ей.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>земля</translation>
        </message>
        <message>
            <source>legs</source>
            <translation>опоры</translation>
        </message>
        <message>
            <source>board</source>
            <translation>щит</translation>
        </message>
        <message>
            <source>letter</source>
            <translation>буква</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>табличка</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>tag</source>
            <translation>бирка</translation>
        </message>
        <message>
            <source>pole</source>
            <translation>столб</translation>
        </message>
    </context>
</TS>
