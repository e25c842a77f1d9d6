<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>sorting-transparency</name>
        <message>
            <source>Sorting transparency</source>
            <translation>Сортировка прозрачного</translation>
        </message>
        <message>
            <source>Glass behind glass needs an order of its own, and sometimes there is none.</source>
            <translation>Стеклу за стеклом нужен свой порядок, а иногда его не существует.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Прозрачность</translation>
        </message>
        <message>
            <source>The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.</source>
            <translation>Белый столб [непрозрачен](term:opaque): свет сквозь него не проходит. Он рисуется первым, как и положено. Затем идут два стекла: ближнее янтарное и дальнее синее, треугольное.

Но синее стекло обрывается у края янтарного. Там оно не проходит [тест глубины](term:depth-test). В A показано, как должно быть, а в B — что получается.</translation>
        </message>
        <message>
            <source>This is the last lesson's fault again, with glass as the victim. &quot;Opaque first&quot; is only half of the cure.</source>
            <translation>Это та же ошибка, что в прошлом уроке, только страдает стекло. «Сначала непрозрачное» — лишь половина решения.</translation>
        </message>
        <message>
            <source>Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

Amber has left a red of 0.5 here. The blue glass has a red of 0.</source>
            <translation>Выключим для стёкол [запись глубины](term:depth-write), и синее пройдёт. Оно [смешивается](term:blending): половина его цвета плюс половина цвета пикселя.

После янтарного красная составляющая здесь равна 0.5. У синего стекла она равна 0.</translation>
        </message>
        <message>
            <source>Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.</source>
            <translation>Спросите, какое стекло теперь кажется ближе. При равных альфах, как здесь, доля больше у того, что смешано последним.</translation>
        </message>
        <message>
            <source>How much red ends up in pixel (6, 6)?</source>
            <translation>Сколько красного окажется в пикселе (6, 6)?</translation>
        </message>
        <message>
            <source>Blue brings no red, and keeps half of what was there.</source>
            <translation>Синее не добавляет красного и оставляет половину того, что было.</translation>
        </message>
        <message>
            <source>It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.</source>
            <translation>Получилось 0.25, а должно быть 0.5. Синее приглушило янтарное, как будто само стоит впереди.</translation>
        </message>
        <message>
            <source>The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.</source>
            <translation>Теперь стекло не записывает глубину, но по-прежнему проверяется по [буферу глубины](term:depth-buffer).

Обведённое синее стекло лежит на глубине 0.6. Чем меньше, тем ближе.</translation>
        </message>
        <message>
            <source>Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.</source>
            <translation>Студенты часто путают эти два выключателя. Если выключить ещё и тест, синее стекло окрасит столб, стоящий перед ним.</translation>
        </message>
        <message>
            <source>Pick every pixel where blue will be rejected.</source>
            <translation>Выберите все пиксели, где синее будет отклонено.</translation>
        </message>
        <message>
            <source>Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?</source>
            <translation>Смотрите на буфер глубины, а не на цвета. Где внутри контура глубина меньше 0.6?</translation>
        </message>
        <message>
            <source>Only the post wrote a depth, so only the post hides blue. That is why the test stays on.</source>
            <translation>Глубину записал только столб, поэтому только он и скрывает синее. Для этого тест и оставляют включённым.</translation>
        </message>
        <message>
            <source>The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.</source>
            <translation>Янтарное стекло лежит на глубине 0.2, столб — на 0.4, синее стекло — на 0.6. Глубину записывает только столб.</translation>
        </message>
        <message>
            <source>Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.</source>
            <translation>Подходят два порядка. «Синее, столб, янтарное» — просто от дальнего к ближнему; «столб, синее, янтарное» — так делают движки, потому что непрозрачное тогда не нужно сортировать.</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>Расставьте отрисовки так, чтобы изображение стало верным.</translation>
        </message>
        <message>
            <source>A pane can only tint what is already in the pixel.</source>
            <translation>Стекло может окрасить только то, что уже есть в пикселе.</translation>
        </message>
        <message>
            <source>Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.</source>
            <translation>Каждое стекло должно идти после всего, что лежит за ним. Обычный рецепт: сначала непрозрачное, затем стёкла от дальних к ближним.</translation>
        </message>
        <message>
            <source>Engines sort whole objects, by the distance to their centres. That is switched on here.

But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.</source>
            <translation>Движки сортируют целые объекты по расстоянию до их центров. Здесь такая сортировка включена.

Но это стеклянное кольцо — одна [сетка](term:mesh), и его тёмная дальняя сторона почти везде наложена на светлую ближнюю.</translation>
        </message>
        <message>
            <source>The sort is under **Scene settings** in the Edit tab.</source>
            <translation>Сортировка находится на вкладке «Правка», в разделе **Настройки сцены**.</translation>
        </message>
        <message>
            <source>Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.</source>
            <translation>С отбраковкой нелицевых граней кольцо выглядит аккуратнее, и в играх этим часто обходятся, но пропадает дальняя сторона, которая у настоящего стекла видна.</translation>
        </message>
        <message>
            <source>Make the ring match the picture marked *Should look like*.</source>
            <translation>Сделайте кольцо таким, как на изображении «Как должно быть».</translation>
        </message>
        <message>
            <source>Sorting a list of one object changes nothing.</source>
            <translation>Сортировка списка из одного объекта ничего не меняет.</translation>
        </message>
        <message>
            <source>Sort something smaller than objects.</source>
            <translation>Сортируйте что-нибудь мельче объектов.</translation>
        </message>
        <message>
            <source>Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.</source>
            <translation>Теперь его 2304 треугольника идут от дальних к ближним. При каждом движении кольца или наблюдателя их нужно сортировать заново.</translation>
        </message>
        <message>
            <source>These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

Blue is drawn first, then amber.</source>
            <translation>Эти два треугольных стекла проходят друг сквозь друга. Слева ближе янтарное, справа — синее.

Сначала рисуется синее, затем янтарное.</translation>
        </message>
        <message>
            <source>Have the class predict what swapping the two draws does before you turn the page.</source>
            <translation>Прежде чем перевернуть страницу, пусть студенты предскажут, что даст перестановка отрисовок.</translation>
        </message>
        <message>
            <source>Pick a pixel whose colour is wrong.</source>
            <translation>Выберите пиксель, цвет которого неверен.</translation>
        </message>
        <message>
            <source>Amber is blended last everywhere. Where do the two overlap with amber behind?</source>
            <translation>Янтарное везде смешивается последним. Где в общей части янтарное лежит позади?</translation>
        </message>
        <message>
            <source>In the right half of the overlap blue is nearer, so it should have been blended last.</source>
            <translation>В правой половине общей части ближе синее, и последним должно было смешиваться оно.</translation>
        </message>
        <message>
            <source>Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.</source>
            <translation>Переставьте отрисовки, и неверной станет левая половина. Никакой порядок целых треугольников тут не поможет.

Зато видно, зачем выключать запись. При неверном порядке с записью глубины (A) дальнее стекло пропадает совсем. Без записи (B) неверен только оттенок.</translation>
        </message>
        <message>
            <source>A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.</source>
            <translation>Настоящее решение — разрезать треугольники по линии пересечения или сортировать фрагменты в каждом пикселе.</translation>
        </message>
        <message>
            <source>glass writes depth</source>
            <translation>стекло пишет глубину</translation>
        </message>
        <message>
            <source>glass writes no depth</source>
            <translation>стекло не пишет глубину</translation>
        </message>
        <message>
            <source>The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

**Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**</source>
            <translation>Первая сцена до (A) и после (B). Большинству стёкол сортировки хватает, но не там, где пересекаются разные цвета.

**Сначала рисуйте непрозрачное, затем стёкла от дальних к ближним, с включённым тестом глубины и выключенной записью глубины.**</translation>
        </message>
        <message>
            <source>before</source>
            <translation>до</translation>
        </message>
        <message>
            <source>after</source>
            <translation>после</translation>
        </message>
        <message>
            <source>post</source>
            <translation>столб</translation>
        </message>
        <message>
            <source>amber</source>
            <translation>янтарное</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>синее</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>кольцо</translation>
        </message>
    </context>
</TS>
