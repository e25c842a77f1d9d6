<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>cutouts</name>
        <message>
            <source>Cutouts</source>
            <translation>Вырезанные силуэты</translation>
        </message>
        <message>
            <source>How an invisible corner can hide a house, and the test that throws it away.</source>
            <translation>Как невидимый угол может скрыть дом и какой тест его отбрасывает.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Прозрачность</translation>
        </message>
        <message>
            <source>Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).</source>
            <translation>В играх дерево часто рисуют как силуэт: это картинка на плоской прямоугольной пластине. Вокруг дерева [альфа](term:alpha) пластины равна 0, и там она невидима.

Но что-то срезало левую часть дома. Поищите виновника в [буфере глубины](term:depth-buffer).</translation>
        </message>
        <message>
            <source>The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.</source>
            <translation>На карте глубин видна вся пластина. У настоящего силуэта альфа берётся из текстуры, а здесь — из цветов вершин.</translation>
        </message>
        <message>
            <source>The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.</source>
            <translation>Пластина лежит на глубине 0.3. Каждый покрытый ею пиксель получает [фрагмент](term:fragment), видимый или нет.

У этого альфа равна 0, поэтому [смешивание](term:blending) оставляет цвет неба прежним.</translation>
        </message>
        <message>
            <source>Expect the answer 1. &quot;Nothing was drawn&quot; is true of the colour only.</source>
            <translation>Ждите ответа 1. «Ничего не нарисовано» верно только для цвета.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 10) hold after this fragment?</source>
            <translation>Какая глубина будет в пикселе (8, 10) после этого фрагмента?</translation>
        </message>
        <message>
            <source>Blending only works on colours. The fragment is still tested, and depth writes are on.</source>
            <translation>Смешивание работает только с цветами. Фрагмент всё равно проверяется, а запись глубины включена.</translation>
        </message>
        <message>
            <source>It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.</source>
            <translation>Он проходит и записывает 0.3. Смешивание никогда не мешает записи глубины, даже при альфе 0.</translation>
        </message>
        <message>
            <source>Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.</source>
            <translation>Теперь рисуется крыша дома, она обведена. Она лежит за пластиной, на глубине 0.6.</translation>
        </message>
        <message>
            <source>Afterwards, point out the crosses that stand on plain sky.</source>
            <translation>После ответа покажите крестики, стоящие на чистом небе.</translation>
        </message>
        <message>
            <source>Pick every pixel where the roof will be rejected.</source>
            <translation>Выберите все пиксели, где крыша будет отклонена.</translation>
        </message>
        <message>
            <source>Ignore the colours. Which pixels inside the outline hold a depth below 0.6?</source>
            <translation>Не смотрите на цвета. В каких пикселях внутри контура глубина меньше 0.6?</translation>
        </message>
        <message>
            <source>The invisible part of the card rejects the roof just as the leaves do.</source>
            <translation>Невидимая часть пластины отклоняет крышу точно так же, как листва.</translation>
        </message>
        <message>
            <source>The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

The tree has been drawn that way.</source>
            <translation>[Альфа-тест](term:alpha-test) выполняется до [теста глубины](term:depth-test). Он отбрасывает фрагменты, альфа которых ниже порога, здесь — 0.5. Отброшенный фрагмент ничего не меняет.

Дерево нарисовано именно так.</translation>
        </message>
        <message>
            <source>In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.</source>
            <translation>В шейдере это оператор discard. Пройдите по пластине назад и посмотрите, как отбрасываются её невидимые фрагменты.</translation>
        </message>
        <message>
            <source>What happens to the house at (8, 10) this time?</source>
            <translation>Что будет с домом в (8, 10) на этот раз?</translation>
        </message>
        <message>
            <source>Did the card's invisible fragment get as far as writing its depth?</source>
            <translation>Дошёл ли невидимый фрагмент пластины до записи глубины?</translation>
        </message>
        <message>
            <source>The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.</source>
            <translation>Невидимый фрагмент был отброшен, и в пикселе оставалась 1. Теперь в буфере глубины дерево, а не прямоугольник.</translation>
        </message>
        <message>
            <source>To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

The camera moves round the tree, and a mend must hold all the way.</source>
            <translation>Чтобы дерево со всех сторон казалось объёмным, его составили из двух пластин, пересекающихся по стволу. Невидимые углы первой пластины врезаются во вторую.

Камера облетает дерево, и решение должно работать на всём пути.</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>Нажмите «Пуск», чтобы сдвинуть камеру.</translation>
        </message>
        <message>
            <source>Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.</source>
            <translation>Перестановка пластин исправляет первый кадр, но подводит, когда камера сдвинется. С пересекающимися пластинами сортировка не справляется, как и с пересекающимися стёклами.</translation>
        </message>
        <message>
            <source>Make both cards show in full, in every frame.</source>
            <translation>Пусть обе пластины будут видны полностью в каждом кадре.</translation>
        </message>
        <message>
            <source>Each card is partly in front of the other, so no order is far to near.</source>
            <translation>Каждая пластина частично закрывает другую, так что порядка от дальней к ближней не существует.</translation>
        </message>
        <message>
            <source>The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?</source>
            <translation>Листва должна записывать глубину, а невидимые углы — нет. Какая настройка пластины их различает?</translation>
        </message>
        <message>
            <source>With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.</source>
            <translation>Когда невидимые фрагменты отброшены, силуэты ведут себя как непрозрачные фигуры, и сортировать их не нужно.</translation>
        </message>
        <message>
            <source>This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

Suppose that we switch blending off, and use an alpha test of 0.5 instead.</source>
            <translation>Этот клуб дыма рисуется со смешиванием. Его альфа убывает от 1 в середине до 0 по краю.

Допустим, мы выключим смешивание и вместо него включим альфа-тест с порогом 0.5.</translation>
        </message>
        <message>
            <source>Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.</source>
            <translation>Альфа-тест подходит для листвы, заборов и травы. Дыму и стеклу всё же нужно смешивание, а значит, и сортировка.</translation>
        </message>
        <message>
            <source>alpha test</source>
            <translation>альфа-тест</translation>
        </message>
        <message>
            <source>blended</source>
            <translation>смешивание</translation>
        </message>
        <message>
            <source>What will the puff look like?</source>
            <translation>Как будет выглядеть клуб дыма?</translation>
        </message>
        <message>
            <source>The same, but half as bright</source>
            <translation>Так же, но вдвое тусклее</translation>
        </message>
        <message>
            <source>The threshold is only compared with alpha. It never scales a colour.</source>
            <translation>Порог только сравнивается с альфой. Цвет на него не умножается.</translation>
        </message>
        <message>
            <source>Smaller and solid, with a hard edge</source>
            <translation>Меньше и сплошным, с резким краем</translation>
        </message>
        <message>
            <source>Soft at the rim, with a hole in the middle</source>
            <translation>С мягким краем и дырой в середине</translation>
        </message>
        <message>
            <source>The middle has the highest alpha, so it is the part that is kept.</source>
            <translation>В середине альфа самая высокая, так что как раз эта часть и останется.</translation>
        </message>
        <message>
            <source>Think of one fragment with alpha 0.4 and one with 0.6. What does each write?</source>
            <translation>Представьте фрагмент с альфой 0.4 и фрагмент с альфой 0.6. Что запишет каждый?</translation>
        </message>
        <message>
            <source>Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.</source>
            <translation>Каждый фрагмент либо остаётся целиком, либо отбрасывается, как в A. Для мягких краёв по-прежнему нужно смешивание, как в B.</translation>
        </message>
        <message>
            <source>The same card, blended (A) and alpha-tested (B). The tree went first both times.

**An invisible fragment still writes its depth, unless you discard it.**</source>
            <translation>Одна и та же пластина со смешиванием (A) и с альфа-тестом (B). Оба раза дерево рисовалось первым.

**Невидимый фрагмент всё равно записывает глубину, если его не отбросить.**</translation>
        </message>
        <message>
            <source>Alpha test</source>
            <translation>Альфа-тест</translation>
        </message>
        <message>
            <source>A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.</source>
            <translation>Тест, который отбрасывает фрагмент с альфой ниже порога, так что тот не записывает ни цвета, ни глубины.</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>дерево</translation>
        </message>
        <message>
            <source>house</source>
            <translation>дом</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>трава</translation>
        </message>
        <message>
            <source>dark</source>
            <translation>тёмная</translation>
        </message>
        <message>
            <source>light</source>
            <translation>светлая</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>дым</translation>
        </message>
    </context>
</TS>
