<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation>Прозрачное раньше непрозрачного</translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation>Почему зелёное стекло может скрыть красную стену и какой порядок это исправляет.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Прозрачность</translation>
        </message>
        <message>
            <source>The missing wall</source>
            <translation>Пропавшая стена</translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the picture marked *Should look like*.</source>
            <translation>Перед красной стеной стоит зелёное стекло. Стена [непрозрачна](term:opaque): она не пропускает свет. Сквозь стекло стена должна быть видна.

Но там, где они перекрываются, стены нет. Сравните с изображением «Как должно быть».</translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation>Спросите, что не так, прежде чем показать самим. Сразу замечают немногие: изображение выглядит опрятно.</translation>
        </message>
        <message>
            <source>Blending</source>
            <translation>Смешивание</translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation>Стекло рисуется первым. Его [альфа](term:alpha) равна 0.5, то есть оно пропускает половину света.

Поэтому каждый его [фрагмент](term:fragment) [смешивается](term:blending): половина его зелёного плюс половина того, что уже есть в пикселе. Здесь это чёрный фон.</translation>
        </message>
        <message>
            <source>The depth of glass</source>
            <translation>Глубина стекла</translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation>Стекло лежит на глубине 0.2, и сквозь него видно. Влияет ли это на то, что хранит буфер глубины?</translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation>Многие ждут 1 (ничего не записано) или 0.6 (смешанная глубина). Глубина никогда не смешивается.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation>Какая глубина будет в пикселе (8, 6) после этого фрагмента?</translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation>Смешивание — это арифметика над цветами. У записи глубины свой выключатель, и она включена.</translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation>Стекло записывает свою глубину, 0.2, как и непрозрачная поверхность.</translation>
        </message>
        <message>
            <source>The wall arrives</source>
            <translation>Приходит стена</translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation>Зелёное стекло шло первым. Оно смешалось с чёрным фоном и записало свою глубину.

Теперь в тот же пиксель приходит красная стена, лежащая позади.</translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation>Что будет со стеной в (7, 6)?</translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation>Тест глубины сравнивает два числа. Есть ли среди них альфа?</translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation>Тест ничего не знает об альфе. Он сравнивает только глубины, а стена дальше.</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>Другой порядок</translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation>Попробуем другой порядок. Стена рисуется первой, и теперь стекло находит в пикселе красный цвет, а не чёрный.

Стекло ближе, поэтому проходит. Тогда новый цвет = стекло × 0.5 + старый цвет × 0.5.</translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation>Цвет стены — (1, 0, 0), стекла — (0, 1, 0). Сколько красного окажется в пикселе (7, 6)?</translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation>Стекло не добавляет своего красного и оставляет половину того, что было.</translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation>От красного цвета стены остаётся половина, и пиксель получает (0.5, 0.5, 0).</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>Вот снова испорченная сцена.</translation>
        </message>
        <message>
            <source>Drag a draw in the list to another place, and watch the picture.</source>
            <translation>Перетащите отрисовку на другое место в списке и следите за изображением.</translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation>Пусть кто-нибудь попробует выключить стеклу запись глубины. Тогда стена закроет стекло, а это тоже ошибка, только другая.</translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation>Пусть стена будет видна сквозь стекло.</translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation>Смешать цвет можно только с тем, что уже есть в пикселе.</translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation>Стена должна оказаться в буфере кадра раньше, чем придёт стекло.</translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation>Когда стена нарисована первой, стеклу есть с чем смешиваться.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**</source>
            <translation>Те же два треугольника в разном порядке. Различается только общая часть.

**Сначала рисуйте всё [непрозрачное](term:opaque): стекло смешивается только с тем, что уже нарисовано.**</translation>
        </message>
        <message>
            <source>glass first</source>
            <translation>сначала стекло</translation>
        </message>
        <message>
            <source>wall first</source>
            <translation>сначала стена</translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation>Альфа</translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation>Четвёртое число после красного, зелёного и синего. Показывает плотность цвета: от 0 (невидимый) до 1 (непрозрачный).</translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation>Цвет фрагмента не заменяет цвет пикселя, а объединяется с ним.</translation>
        </message>
        <message>
            <source>Opaque</source>
            <translation>Непрозрачный</translation>
        </message>
        <message>
            <source>Letting no light through. An opaque surface replaces the colour of whatever lies behind it.</source>
            <translation>Не пропускающий свет. Непрозрачная поверхность заменяет своим цветом всё, что лежит за ней.</translation>
        </message>
        <message>
            <source>red</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>green</source>
            <translation>стекло</translation>
        </message>
    </context>
</TS>
