<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>reversed-z</name>
        <message>
            <source>Reversed z</source>
            <translation>Обращённый Z</translation>
        </message>
        <message>
            <source>Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.</source>
            <translation>Глубина «задом наперёд» не меняет шаги целых чисел и творит чудеса с плавающей точкой.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Точность и затраты</translation>
        </message>
        <message>
            <source>This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.</source>
            <translation>До этой планеты 5000 единиц, и вся она должна быть покрыта океаном. Светлая порода, лежащая на 6 единиц глубже, вступает с ним в [Z-конфликт](term:z-fighting): один шаг глубины там составляет около 15 единиц.

Обычно это лечат, отодвигая [ближнюю плоскость](term:near-plane) дальше 0.1. Но тогда отсечётся серая кабина по краям.</translation>
        </message>
        <message>
            <source>Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.</source>
            <translation>Так бывает в любой сцене, где есть и очень близкое, и очень далёкое. Сначала пройдите урок о Z-конфликте.</translation>
        </message>
        <message>
            <source>[Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

depth ≈ near ÷ distance

In this small scene, near is 1.</source>
            <translation>[Обращённый Z](term:reversed-z) хранит 1 на ближней плоскости и 0 на дальней. Если дальняя плоскость далеко, то

глубина ≈ near ÷ расстояние

В этой маленькой сцене near, расстояние до ближней плоскости, равно 1.</translation>
        </message>
        <message>
            <source>Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.</source>
            <translation>Стандартная глубина равна 1 минус эта величина. Там далёкое теснится около 1, а здесь — около 0.</translation>
        </message>
        <message>
            <source>The blue triangle is 5 units away. What depth does it get?</source>
            <translation>До синего треугольника 5 единиц. Какую глубину он получит?</translation>
        </message>
        <message>
            <source>Divide near by the distance.</source>
            <translation>Разделите near на расстояние.</translation>
        </message>
        <message>
            <source>1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.</source>
            <translation>1 ÷ 5 = 0.2. Чем дальше предмет, тем ближе его глубина к 0.</translation>
        </message>
        <message>
            <source>Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

Now the gold triangle arrives, 2 units away.</source>
            <translation>Перевернуть нужно и всё остальное. Буфер [очищается](term:clear) значением 0, а [функция сравнения](term:compare-function) — greater-equal.

Теперь приходит золотой треугольник, до него 2 единицы.</translation>
        </message>
        <message>
            <source>Forgetting either of these two changes is the usual first bug with reversed z.</source>
            <translation>Забыть одно из этих двух изменений — обычная первая ошибка с обращённым Z.</translation>
        </message>
        <message>
            <source>What happens to gold at (9, 3)?</source>
            <translation>Что будет с золотым в (9, 3)?</translation>
        </message>
        <message>
            <source>Is the incoming depth at least as great as the stored one?</source>
            <translation>Верно ли, что новая глубина не меньше хранимой?</translation>
        </message>
        <message>
            <source>Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.</source>
            <translation>Золотой с глубиной 0.5 побеждает синего с 0.2. По-прежнему выигрывает ближняя поверхность, но «ближе» теперь значит «больше».</translation>
        </message>
        <message>
            <source>Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

Suppose that we reverse z, and keep that format.</source>
            <translation>Вернёмся к планете. Её 24-битный [формат глубины](term:depth-format) делит отрезок от 0 до 1 на равные шаги.

Допустим, мы обратим Z, а формат оставим прежним.</translation>
        </message>
        <message>
            <source>Many have heard that reversed z &quot;gives more precision&quot;, and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.</source>
            <translation>Многие слышали, что обращённый Z «даёт больше точности», и ждут, что он здесь поможет. На видеокарте он и правда убирает несколько шагов погрешности вычислений с плавающей точкой, что может устранить конфликт послабее.</translation>
        </message>
        <message>
            <source>reversed z</source>
            <translation>обращённый Z</translation>
        </message>
        <message>
            <source>standard z</source>
            <translation>стандартный Z</translation>
        </message>
        <message>
            <source>What happens to the fighting?</source>
            <translation>Что станет с конфликтом?</translation>
        </message>
        <message>
            <source>It stops</source>
            <translation>Он прекратится</translation>
        </message>
        <message>
            <source>The planet's depths move from near 1 to near 0, but the steps there are the same size.</source>
            <translation>Глубины планеты переедут от 1 к 0, но шаги там такие же.</translation>
        </message>
        <message>
            <source>It goes on</source>
            <translation>Он продолжится</translation>
        </message>
        <message>
            <source>It moves from the planet to the cockpit</source>
            <translation>Он перейдёт с планеты на кабину</translation>
        </message>
        <message>
            <source>Near things still get most of the range. It is only the other end of it.</source>
            <translation>Близким предметам по-прежнему достаётся почти весь диапазон, только с другого конца.</translation>
        </message>
        <message>
            <source>Does a ruler measure more finely if you read it from the other end?</source>
            <translation>Станет ли линейка точнее, если читать её с другого конца?</translation>
        </message>
        <message>
            <source>Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.</source>
            <translation>С обращённым и стандартным Z конфликт одинаковый. Равные шаги равны с любого конца, и у планеты шаг по-прежнему около 15 единиц.</translation>
        </message>
        <message>
            <source>A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.</source>
            <translation>У [числа с плавающей точкой](term:float) шаги неравные. Оно хранит постоянное количество значащих цифр, как в экспоненциальной записи.

Представьте формат, который хранит три: 0.12345 превращается в 0.123, а 0.0012345 — в 0.00123.</translation>
        </message>
        <message>
            <source>A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.</source>
            <translation>Настоящее 32-битное число с плавающей точкой хранит около семи десятичных цифр. Две пары — это одни и те же две поверхности при стандартной и обращённой глубине.</translation>
        </message>
        <message>
            <source>Which pair of depths could it still tell apart?</source>
            <translation>Какую пару глубин он всё же различит?</translation>
        </message>
        <message>
            <source>0.99979 and 0.99976</source>
            <translation>0.99979 и 0.99976</translation>
        </message>
        <message>
            <source>The nines use up all three digits. Both round to 1.00.</source>
            <translation>Все три цифры уходят на девятки. Оба числа округляются до 1.00.</translation>
        </message>
        <message>
            <source>0.00021 and 0.00024</source>
            <translation>0.00021 и 0.00024</translation>
        </message>
        <message>
            <source>Neither, as both pairs differ by only 0.00003</source>
            <translation>Никакую: в обеих парах разница всего 0.00003</translation>
        </message>
        <message>
            <source>That holds for equal steps. A float spends no digits on leading zeros.</source>
            <translation>Это верно для равных шагов. Плавающая точка не тратит цифры на ведущие нули.</translation>
        </message>
        <message>
            <source>Round each to three digits, counting from the first that is not 0.</source>
            <translation>Округлите каждое число до трёх цифр, считая с первой ненулевой.</translation>
        </message>
        <message>
            <source>Floats have tiny steps close to 0, and much coarser ones close to 1.</source>
            <translation>У чисел с плавающей точкой шаги около 0 крошечные, а около 1 гораздо крупнее.</translation>
        </message>
        <message>
            <source>So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.</source>
            <translation>Итак, вот планета в 32-битном буфере с плавающей точкой, глубина стандартная. Конфликт ничуть не слабее.

Её глубина около 0.99999, где шаги таких чисел самые крупные. Все мелкие шаги около 0 достаются ближней плоскости, которой и так хватало.</translation>
        </message>
        <message>
            <source>Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.</source>
            <translation>Между 0.5 и 1 у 32-битного числа с плавающей точкой такой же шаг, как у 24-битного целого.</translation>
        </message>
        <message>
            <source>Here is the first scene again: 24 bits, standard depth.

The picture may vanish until all your changes agree.</source>
            <translation>Вот снова первая сцена: 24 бита, стандартная глубина.

Пока ваши изменения не согласованы, изображение может пропадать.</translation>
        </message>
        <message>
            <source>Start under Scene settings in the Edit tab; the Numbers tab measures the step.</source>
            <translation>Начните с раздела «Настройки сцены» на вкладке «Правка»; шаг измеряется на вкладке «Числа».</translation>
        </message>
        <message>
            <source>Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.</source>
            <translation>Меняются сразу четыре вещи. С функцией less у породы шаг остаётся равным 15, поэтому она не засчитывается. Она скрывает этот конфликт в zstep, но не на видеокарте.</translation>
        </message>
        <message>
            <source>Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.</source>
            <translation>Устраните конфликт так, чтобы шаг глубины у планеты был меньше 0.01. Кабину сохраните.</translation>
        </message>
        <message>
            <source>The planet's depths need to land where a float's steps are finest.</source>
            <translation>Глубины планеты должны попасть туда, где шаги плавающей точки самые мелкие.</translation>
        </message>
        <message>
            <source>Set Depth format to d32f, the float, and Depth convention to reversed.</source>
            <translation>В поле «Формат глубины» выберите d32f (плавающая точка), а в поле «Соглашение о глубине» — вариант «обращённая».</translation>
        </message>
        <message>
            <source>Then clear depth to 0, and give all three draws greater-equal.</source>
            <translation>Затем очищайте глубину значением 0 и задайте всем трём отрисовкам greater-equal.</translation>
        </message>
        <message>
            <source>Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.</source>
            <translation>Далёкие глубины больше не теснятся чуть ниже 1. Обращённый Z переносит их к 0, где у плавающей точки шагов в избытке.</translation>
        </message>
        <message>
            <source>Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

**Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**</source>
            <translation>В обоих изображениях плавающая точка и одинаковый объём памяти. В A шаг у планеты около 15 единиц, а в B, где Z обращён, — меньше 0.001.

**Обращённый Z помещает далёкое около 0, и шаги там становятся мельче, только если глубина хранится с плавающей точкой.**</translation>
        </message>
        <message>
            <source>In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.</source>
            <translation>В OpenGL нужен ещё clip control, чтобы z в пространстве отсечения шло от 0 до w, а не от −w. С целыми числами обращение не меняет шаг, но всё же убирает большую часть погрешности вычислений видеокарты.</translation>
        </message>
        <message>
            <source>Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.</source>
            <translation>Хранение глубины, при котором на ближней плоскости она равна 1, а на дальней 0. Буфер очищается значением 0, и побеждает та глубина, что больше.</translation>
        </message>
        <message>
            <source>Float</source>
            <translation>Число с плавающей точкой</translation>
        </message>
        <message>
            <source>A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.</source>
            <translation>Число типа float. Оно хранит постоянное количество значащих цифр, поэтому чем ближе к 0, тем мельче его шаги.</translation>
        </message>
        <message>
            <source>cockpit</source>
            <translation>кабина</translation>
        </message>
        <message>
            <source>ocean</source>
            <translation>океан</translation>
        </message>
        <message>
            <source>rock</source>
            <translation>порода</translation>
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
