<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>stencil</name>
        <message>
            <source>The stencil buffer</source>
            <translation>Буфер трафарета</translation>
        </message>
        <message>
            <source>Eight spare bits in each pixel cut out a window and draw an outline.</source>
            <translation>Восемь свободных битов в каждом пикселе вырезают окно и рисуют контур.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Кадр целиком</translation>
        </message>
        <message>
            <source>This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?</source>
            <translation>Эта стена — один сплошной прямоугольник, без отверстий. Небо, солнце и холм рисуются после неё с выключенным [тестом глубины](term:depth-test).

В A они, как и следовало ожидать, закрывают стену. В B те же фигуры не выходят за пределы окна. Что их там держит?</translation>
        </message>
        <message>
            <source>Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.</source>
            <translation>Тем же приёмом делают порталы и зеркала. Спросите, как ещё можно обрезать небо по такой форме.</translation>
        </message>
        <message>
            <source>as you would expect</source>
            <translation>как и ожидалось</translation>
        </message>
        <message>
            <source>kept inside a window</source>
            <translation>только внутри окна</translation>
        </message>
        <message>
            <source>The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.</source>
            <translation>[Формат глубины](term:depth-format) D24S8 отводит каждому пикселю 24 бита на глубину. Ещё 8 — это [буфер трафарета](term:stencil-buffer): число от 0 до 255, которым можно распоряжаться как угодно.

Он очищается значением 0. Затем невидимо рисуется форма окна: она записывает не цвет, а только значение трафарета 1. Единицы показаны слоем.</translation>
        </message>
        <message>
            <source>The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.</source>
            <translation>Состояние такое: функция always, опорное значение 1, при успехе replace. Треугольники окна не меняют ни цвета, ни глубины.</translation>
        </message>
        <message>
            <source>The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

This [fragment](term:fragment) of sky lands to the right of the window.</source>
            <translation>Тест трафарета сравнивает опорное значение со значением трафарета в пикселе, ещё до теста глубины. Правило для неба: опорное значение 1, функция **equal**.

Этот [фрагмент](term:fragment) неба попадает правее окна.</translation>
        </message>
        <message>
            <source>The comparison reads reference, function, stored value. The eight functions are those of the depth test.</source>
            <translation>Сравнение читается так: опорное значение, функция, хранимое значение. Восемь функций те же, что у теста глубины.</translation>
        </message>
        <message>
            <source>What happens to the sky at (13, 5)?</source>
            <translation>Что будет с небом в (13, 5)?</translation>
        </message>
        <message>
            <source>The window's shape did not cover this pixel, so it keeps the value from the clear.</source>
            <translation>Форма окна не покрыла этот пиксель, поэтому в нём осталось значение очистки.</translation>
        </message>
        <message>
            <source>1 is not equal to 0, so the stencil test rejects it and the wall stays.</source>
            <translation>1 не равно 0, поэтому тест трафарета отклоняет фрагмент, и стена остаётся.</translation>
        </message>
        <message>
            <source>The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.</source>
            <translation>Небо заполнило ровно помеченные пиксели. Следом по тому же правилу рисуется солнце, а оно лежит на границе окна.</translation>
        </message>
        <message>
            <source>Pick every pixel where the sun will appear.</source>
            <translation>Выберите все пиксели, где появится солнце.</translation>
        </message>
        <message>
            <source>A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.</source>
            <translation>Центр пикселя должен лежать внутри контура солнца, а значение трафарета — равняться 1. Где единицы, видно по голубому небу.</translation>
        </message>
        <message>
            <source>Only the sun's left half lands on 1s. One mask serves for any number of draws.</source>
            <translation>На единицы попадает только левая половина солнца. Одна маска служит любому числу отрисовок.</translation>
        </message>
        <message>
            <source>A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.</source>
            <translation>Второе применение — контур. Рисуется синий самоцвет и помечает свои пиксели единицей. Затем с выключенным тестом глубины рисуется его увеличенная жёлтая копия, ореол. Пока он просто закрывает самоцвет.</translation>
        </message>
        <message>
            <source>Select the halo in the Edit tab.</source>
            <translation>Выберите ореол на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Equal with reference 0 works as well as not-equal with reference 1.</source>
            <translation>Equal с опорным значением 0 работает так же, как not-equal с опорным значением 1.</translation>
        </message>
        <message>
            <source>Make only the halo's rim show, round the gem.</source>
            <translation>Оставьте от ореола только кайму вокруг самоцвета.</translation>
        </message>
        <message>
            <source>The sky was drawn where the mark was. The halo needs the opposite.</source>
            <translation>Небо рисовалось там, где стояла метка. Ореолу нужно обратное.</translation>
        </message>
        <message>
            <source>Give the halo a stencil function that fails where the value is 1.</source>
            <translation>Задайте ореолу функцию трафарета, которая не пропускает там, где значение равно 1.</translation>
        </message>
        <message>
            <source>The halo is rejected wherever the gem left its mark, and what remains is an outline.</source>
            <translation>Ореол отклоняется везде, где самоцвет оставил метку, и остаётся контур.</translation>
        </message>
        <message>
            <source>Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

- stencil test fails: **keep** the value
- depth test fails: **keep** it
- both pass: **replace** it with 1</source>
            <translation>Теперь перед самоцветом стоит столб. У отрисовки три действия с трафаретом, и у самоцвета они такие:

- отказ по трафарету: **keep**, оставить значение
- отказ по глубине: **keep**, оставить
- оба теста пройдены: **replace**, заменить на 1</translation>
        </message>
        <message>
            <source>Of the three buffers, only the stencil can be changed by a rejected fragment.</source>
            <translation>Из трёх буферов отклонённый фрагмент может изменить только трафарет.</translation>
        </message>
        <message>
            <source>The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?</source>
            <translation>Самоцвет на глубине 0.6 встречает столб на глубине 0.2. Какое значение трафарета будет после этого в пикселе?</translation>
        </message>
        <message>
            <source>Decide what the depth test does, then find that line. The buffer was cleared to 0.</source>
            <translation>Определите исход теста глубины и найдите нужную строку. Буфер был очищен значением 0.</translation>
        </message>
        <message>
            <source>At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.</source>
            <translation>В (10, 5) тест глубины не пройден, поэтому остаётся 0. Когда самоцвет дорисуется, единицу получат только его видимые части.</translation>
        </message>
        <message>
            <source>The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.</source>
            <translation>Контур должен быть виден сквозь столб, чтобы игрок мог найти самоцвет. Но ореол залил всю скрытую часть самоцвета.</translation>
        </message>
        <message>
            <source>Left as it is, this is a useful effect too. Games use it to show a character behind a wall.</source>
            <translation>Этот эффект полезен и сам по себе. В играх так показывают персонажа за стеной.</translation>
        </message>
        <message>
            <source>Leave only the outline on the post. The gem itself must stay behind it.</source>
            <translation>Оставьте на столбе только контур. Сам самоцвет должен остаться за столбом.</translation>
        </message>
        <message>
            <source>The halo is doing as it was told. It is the gem's mark that has a piece missing.</source>
            <translation>Ореол делает то, что ему велели. Это в метке самоцвета не хватает куска.</translation>
        </message>
        <message>
            <source>Change the gem's “If depth fails” action.</source>
            <translation>Измените у самоцвета действие «Отказ по глубине».</translation>
        </message>
        <message>
            <source>The gem now marks its whole shape, seen or not, so the halo stays out of all of it.</source>
            <translation>Теперь самоцвет помечает всю свою форму, и видимую, и скрытую, и ореол в неё не заходит.</translation>
        </message>
        <message>
            <source>The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

**The depth test asks what is nearest; the stencil test asks where you may draw.**</source>
            <translation>И окно, и контур сделаны за те же два шага. Одна отрисовка оставила метку, а другая, позже, её проверила.

**Тест глубины спрашивает, что ближе, а тест трафарета — где можно рисовать.**</translation>
        </message>
        <message>
            <source>Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.</source>
            <translation>Очищайте буфер трафарета в каждом кадре вместе с глубиной, иначе старые метки продолжат действовать.</translation>
        </message>
        <message>
            <source>Stencil buffer</source>
            <translation>Буфер трафарета</translation>
        </message>
        <message>
            <source>A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.</source>
            <translation>Небольшое целое число для каждого пикселя, обычно 8 бит рядом с глубиной. Одна отрисовка помечает в нём пиксели, а следующие можно ограничить помеченными или непомеченными.</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>window</source>
            <translation>окно</translation>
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
            <source>sun</source>
            <translation>солнце</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>самоцвет</translation>
        </message>
        <message>
            <source>halo</source>
            <translation>ореол</translation>
        </message>
        <message>
            <source>post</source>
            <translation>столб</translation>
        </message>
    </context>
</TS>
