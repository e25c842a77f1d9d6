<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>barycentric</name>
        <message>
            <source>Three weights</source>
            <translation>Три веса</translation>
        </message>
        <message>
            <source>Three areas say how much of each corner is in a pixel, for its depth and its colour alike.</source>
            <translation>Три площади показывают вклад каждой вершины в пиксель: и в его глубину, и в его цвет.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>Откуда берётся глубина</translation>
        </message>
        <message>
            <source>Three colours in, thousands out</source>
            <translation>Из трёх цветов — тысячи</translation>
        </message>
        <message>
            <source>This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

One recipe makes both. It asks how much of each corner is in the pixel.</source>
            <translation>Этому треугольнику задали одну красную [вершину](term:vertex), одну зелёную и одну синюю. Однако у каждого [пикселя](term:pixel) свой цвет и своя [глубина](term:depth).

То и другое получают по одному рецепту: выясняют, каков вклад каждой вершины в пиксель.</translation>
        </message>
        <message>
            <source>Ask where the mixture is grey. It is at the middle, where each corner counts a third.</source>
            <translation>Спросите, где смесь серая. В центре, где вклад каждой вершины равен трети.</translation>
        </message>
        <message>
            <source>Three areas</source>
            <translation>Три площади</translation>
        </message>
        <message>
            <source>Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.</source>
            <translation>Соедините центр пикселя с вершинами P, Q и R. Треугольник разделится на три части.

[Вес](term:weight) вершины — это отношение площади **напротив** неё ко всей площади. Площадь напротив P — 24 из 48, поэтому вес P равен 0.5.</translation>
        </message>
        <message>
            <source>Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.</source>
            <translation>Щёлкайте по другим пикселям. Чем ближе к вершине, тем больше площадь напротив неё.</translation>
        </message>
        <message>
            <source>At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.</source>
            <translation>В самой вершине её вес равен 1, а на противоположной стороне — 0. Вне треугольника какой-нибудь из весов становится отрицательным.</translation>
        </message>
        <message>
            <source>A weight</source>
            <translation>Вес</translation>
        </message>
        <message>
            <source>At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.</source>
            <translation>В пикселе (7, 5) площади напротив P и Q равны 12 каждая. Площадь всего треугольника по-прежнему 48.</translation>
        </message>
        <message>
            <source>What is R's weight there?</source>
            <translation>Чему там равен вес R?</translation>
        </message>
        <message>
            <source>The area opposite R is what the other two leave of the 48.</source>
            <translation>Площадь напротив R — это то, что останется от 48 за вычетом двух других.</translation>
        </message>
        <message>
            <source>24 out of 48 is 0.5. The three weights always add up to 1.</source>
            <translation>24 из 48 — это 0.5. Сумма трёх весов всегда равна 1.</translation>
        </message>
        <message>
            <source>The depth</source>
            <translation>Глубина</translation>
        </message>
        <message>
            <source>P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.</source>
            <translation>Глубина P равна 0.1, Q — 0.9, R — 0.5. Каждая учитывается со своим весом.</translation>
        </message>
        <message>
            <source>This is the number that the card has been showing as “incoming” all along.</source>
            <translation>Именно это число карточка всё время показывала с подписью «новая».</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (9, 7) bring?</source>
            <translation>Какую глубину несёт [фрагмент](term:fragment) в (9, 7)?</translation>
        </message>
        <message>
            <source>Work out the three products, and add them.</source>
            <translation>Вычислите три произведения и сложите их.</translation>
        </message>
        <message>
            <source>0.025 + 0.45 + 0.125 is 0.6.</source>
            <translation>0.025 + 0.45 + 0.125 = 0.6.</translation>
        </message>
        <message>
            <source>The colour</source>
            <translation>Цвет</translation>
        </message>
        <message>
            <source>The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.</source>
            <translation>С теми же весами смешиваются цвета: красный с красным, зелёный с зелёным, синий с синим. Синий есть только у R.</translation>
        </message>
        <message>
            <source>How much blue does pixel (8, 5) get, from 0 to 1?</source>
            <translation>Сколько синего, от 0 до 1, получит пиксель (8, 5)?</translation>
        </message>
        <message>
            <source>R's blue is 1. How much does R count here?</source>
            <translation>У R синий равен 1. Каков здесь вклад R?</translation>
        </message>
        <message>
            <source>R's weight is 0.5, so the pixel gets half of R's blue.</source>
            <translation>Вес вершины R равен 0.5, поэтому пиксель получает половину синего цвета R.</translation>
        </message>
        <message>
            <source>Dividing by w</source>
            <translation>Деление на w</translation>
        </message>
        <message>
            <source>This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.</source>
            <translation>У этого пола те же вершины на экране, но он показан в [перспективе](term:perspective), и его дальняя часть сжата. Поэтому каждый вес делят на [w](term:w) его вершины. Если привести результаты к сумме 1, получатся [доли](term:share).

У R вес 0.5 и w = 9. На P и Q вместе приходятся остальные 0.5, и у них w = 3.</translation>
        </message>
        <message>
            <source>0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.</source>
            <translation>0.5 ÷ 9 относится к 0.5 ÷ 3 как 1 к 3. Половина пути вверх по экрану — лишь четверть пути по полу.</translation>
        </message>
        <message>
            <source>What is R's share?</source>
            <translation>Чему равна доля R?</translation>
        </message>
        <message>
            <source>R is three times as far, so the other two together count three times as much as it does.</source>
            <translation>Вершина R втрое дальше, поэтому общий вклад двух других втрое больше, чем её.</translation>
        </message>
        <message>
            <source>One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.</source>
            <translation>Одна часть из четырёх, 0.25. На экране пиксель лежит на полпути к R, а на полу — лишь на четверти пути.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Ваш ход</translation>
        </message>
        <message>
            <source>Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.</source>
            <translation>Смешивание значений, заданных в вершинах, называется интерполяцией. В этой программе она *линейная по экрану*. Веса берутся как есть, и синий цвет дальней вершины заходит слишком далеко вниз.</translation>
        </message>
        <message>
            <source>Pick a row in the Edit tab to see its settings.</source>
            <translation>Выберите строку на вкладке «Правка», чтобы увидеть её настройки.</translation>
        </message>
        <message>
            <source>Put the colours where they belong.</source>
            <translation>Верните цвета на свои места.</translation>
        </message>
        <message>
            <source>No pixel fails a test. The mixture itself is wrong.</source>
            <translation>Ни один пиксель не отклонён тестом. Неверна сама смесь.</translation>
        </message>
        <message>
            <source>Change the floor's interpolation, so that it allows for perspective.</source>
            <translation>Измените интерполяцию пола так, чтобы она учитывала перспективу.</translation>
        </message>
        <message>
            <source>The colours are now mixed by the shares.</source>
            <translation>Теперь цвета смешиваются по долям.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Запомните</translation>
        </message>
        <message>
            <source>The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

**Three areas give three weights, and the weights mix whatever the corners carry.**</source>
            <translation>Глубине доли не нужны: глубину каждой вершины уже разделили на w по пути на экран.

**Три площади дают три веса, а по весам смешивается всё, что несут вершины.**</translation>
        </message>
        <message>
            <source>colours by weight</source>
            <translation>цвета по весам</translation>
        </message>
        <message>
            <source>colours by share</source>
            <translation>цвета по долям</translation>
        </message>
        <message>
            <source>Weight (barycentric)</source>
            <translation>Вес (барицентрический)</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.</source>
            <translation>Вклад одной вершины в пиксель, измеренный на экране. Это отношение площади напротив этой вершины к площади всего треугольника.</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>Доля</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.</source>
            <translation>Вклад одной вершины в пиксель, измеренный на самой поверхности. Это вес вершины, делённый на её w и отмасштабированный так, чтобы три доли давали в сумме 1.</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>флаг</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>пол</translation>
        </message>
    </context>
</TS>
