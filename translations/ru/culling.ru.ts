<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>culling</name>
        <message>
            <source>Back-face culling</source>
            <translation>Отбраковка нелицевых граней</translation>
        </message>
        <message>
            <source>Skipping triangles that face away is enough for a cube, but not for a torus.</source>
            <translation>Кубу достаточно пропустить треугольники, обращённые от нас, а тору — нет.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Объёмные тела</translation>
        </message>
        <message>
            <source>This should be a solid cube, but you seem to be looking into the corner of a room.

The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?</source>
            <translation>Это должен быть сплошной куб, но кажется, будто смотришь в угол комнаты.

[Тест глубины](term:depth-test) выключен, а три дальние грани нарисованы последними. Можно ли скрыть их, не сравнивая глубин?</translation>
        </message>
        <message>
            <source>Ask what the three far sides have in common. They all face away from the eye.</source>
            <translation>Спросите, что общего у трёх дальних граней. Все они обращены от наблюдателя.</translation>
        </message>
        <message>
            <source>A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

Back-face [culling](term:culling) throws away triangles that face away. It is now on.</source>
            <translation>[Порядок обхода](term:winding) треугольника — это направление, в котором его вершины идут на экране. Если против часовой стрелки, он обращён к вам, как левый: верхняя, левая нижняя, правая нижняя.

[Отбраковка](term:culling) нелицевых граней отбрасывает треугольники, обращённые от вас. Сейчас она включена.</translation>
        </message>
        <message>
            <source>Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.</source>
            <translation>Пронумеруйте углы бумажного треугольника и переверните его. Какой обход считать лицевым — вопрос соглашения; в Direct3D по умолчанию это обход по часовой стрелке.</translation>
        </message>
        <message>
            <source>The outlined triangle's corners run top, bottom right, bottom left. What happens to it?</source>
            <translation>Вершины обведённого треугольника идут так: верхняя, правая нижняя, левая нижняя. Что с ним будет?</translation>
        </message>
        <message>
            <source>Trace the three corners with a finger. Does it move like the hands of a clock?</source>
            <translation>Обведите три вершины пальцем. Он движется так же, как стрелки часов?</translation>
        </message>
        <message>
            <source>Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).</source>
            <translation>Его вершины идут по часовой стрелке, значит, он обращён от вас. Он отбраковывается целиком, не создав ни одного [фрагмента](term:fragment).</translation>
        </message>
        <message>
            <source>A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

This time it stands level with your eye, and just two sides face you.</source>
            <translation>В модели тела все треугольники обращены наружу. У куба шесть граней, по два треугольника в каждой.

На этот раз он стоит на уровне ваших глаз, и к вам обращены только две грани.</translation>
        </message>
        <message>
            <source>Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.</source>
            <translation>Затем пройдите кадр кнопкой „Треуг. »“. Каждый отбракованный треугольник занимает один шаг и ничего не меняет.</translation>
        </message>
        <message>
            <source>How many of its triangles are culled in all?</source>
            <translation>Сколько всего его треугольников будет отбраковано?</translation>
        </message>
        <message>
            <source>Count the sides that you cannot see, including the top and the bottom.</source>
            <translation>Сосчитайте грани, которых не видно, включая верхнюю и нижнюю.</translation>
        </message>
        <message>
            <source>Four sides face away, which makes 8 of the 12 triangles.</source>
            <translation>От вас обращены четыре грани, то есть 8 треугольников из 12.</translation>
        </message>
        <message>
            <source>Here is the hollow cube again. The depth test has to stay off.</source>
            <translation>Вот снова полый куб. Тест глубины должен остаться выключенным.</translation>
        </message>
        <message>
            <source>Select its [draw](term:draw) in the Edit tab to change its settings.</source>
            <translation>Выберите его [отрисовку](term:draw) на вкладке «Правка», чтобы изменить настройки.</translation>
        </message>
        <message>
            <source>Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.</source>
            <translation>Отбраковка лицевых граней оставляет как раз три ненужные. Так удобно заглядывать в комнату снаружи.</translation>
        </message>
        <message>
            <source>Make the cube look solid.</source>
            <translation>Сделайте так, чтобы куб выглядел сплошным.</translation>
        </message>
        <message>
            <source>With the test off, the other depth settings do nothing.</source>
            <translation>Пока тест выключен, остальные настройки глубины ни на что не влияют.</translation>
        </message>
        <message>
            <source>The sides that spoil the picture all turn their backs to you.</source>
            <translation>Все грани, которые портят изображение, повёрнуты к вам спиной.</translation>
        </message>
        <message>
            <source>A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.</source>
            <translation>У куба нет ни вмятин, ни дыр, поэтому обращённые к вам грани не перекрываются. Когда остальные отбракованы, порядок уже не важен.</translation>
        </message>
        <message>
            <source>Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.</source>
            <translation>Теперь тор, то есть бублик. Отбраковка включена, тест выключен. Гладким он выглядит благодаря [закраске по Гуро](term:gouraud-shading): освещение вычисляется в каждой вершине и плавно меняется между ними.</translation>
        </message>
        <message>
            <source>The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.</source>
            <translation>Наклон равен 15°. При 30° ближняя сторона закрывает так мало от дальней, что ошибка почти исчезает.</translation>
        </message>
        <message>
            <source>Something is wrong. Pick a pixel that shows the wrong part of the torus.</source>
            <translation>Что-то не так. Выберите пиксель, где видна не та часть тора.</translation>
        </message>
        <message>
            <source>The near side of the ring should pass in front of the far side. Look for a bite taken out of it.</source>
            <translation>Ближняя сторона кольца должна проходить перед дальней. Поищите место, где она будто надкушена.</translation>
        </message>
        <message>
            <source>The far side of the ring shows through the near side, although every back face was culled.</source>
            <translation>Дальняя сторона кольца видна сквозь ближнюю, хотя все нелицевые грани отбракованы.</translation>
        </message>
        <message>
            <source>Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.</source>
            <translation>Проследите за лучом зрения через выбранный пиксель. Он входит в ближнюю сторону кольца и выходит из неё, затем входит в дальнюю и снова выходит. Всего четыре поверхности.</translation>
        </message>
        <message>
            <source>The history shows the nearer fragment first, then the farther one on top of it.</source>
            <translation>В истории сначала идёт ближний фрагмент, а затем поверх него дальний.</translation>
        </message>
        <message>
            <source>With culling on, how many fragments reach this pixel?</source>
            <translation>Сколько фрагментов дойдёт до этого пикселя при включённой отбраковке?</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Один</translation>
        </message>
        <message>
            <source>Culling does not keep just the nearest surface. It keeps every one that faces you.</source>
            <translation>Отбраковка оставляет не только ближайшую поверхность, а все, что обращены к вам.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Два</translation>
        </message>
        <message>
            <source>Four</source>
            <translation>Четыре</translation>
        </message>
        <message>
            <source>That is the count with culling off. Some of the four face away.</source>
            <translation>Столько их без отбраковки. Часть из четырёх обращена от вас.</translation>
        </message>
        <message>
            <source>Where you go into a solid, its surface faces you. Where you come out, it faces away.</source>
            <translation>Там, где луч входит в тело, поверхность обращена к вам. Там, где выходит, — от вас.</translation>
        </message>
        <message>
            <source>The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.</source>
            <translation>Обе поверхности, где луч входит, обращены к вам, и обе остаются. Выбрать между ними отбраковка не может, а дальняя, как назло, рисуется последней.</translation>
        </message>
        <message>
            <source>Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.</source>
            <translation>Отбраковка рассматривает треугольники по одному. Она знает, куда обращён треугольник, но не знает, что находится перед ним.</translation>
        </message>
        <message>
            <source>Mend the torus, and keep culling its back faces.</source>
            <translation>Исправьте тор, не выключая отбраковку нелицевых граней.</translation>
        </message>
        <message>
            <source>Two fragments that both face you want the same pixel. What could choose between them?</source>
            <translation>На один пиксель претендуют два фрагмента, и оба обращены к вам. Что могло бы выбрать между ними?</translation>
        </message>
        <message>
            <source>Something has to compare their depths.</source>
            <translation>Нужно как-то сравнить их глубины.</translation>
        </message>
        <message>
            <source>The depth test keeps the nearer of the two fragments, whichever comes first.</source>
            <translation>Тест глубины оставляет ближний из двух фрагментов, какой бы ни пришёл первым.</translation>
        </message>
        <message>
            <source>With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

**Culling removes what faces away; the depth test removes what is hidden behind something else.**</source>
            <translation>Отбраковка полезна и при включённом тесте глубины. В A она выключена, в B включена. Изображения совпадают, но в A около 460 000 фрагментов, а в B — около 230 000.

**Отбраковка убирает то, что обращено от вас, а тест глубины — то, что чем-то закрыто.**</translation>
        </message>
        <message>
            <source>Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.</source>
            <translation>Отбраковка, отсечение и тест глубины — три разных этапа. Отбраковка годится для замкнутых тел; одиночный лист с обратной стороны исчез бы.</translation>
        </message>
        <message>
            <source>culling off</source>
            <translation>без отбраковки</translation>
        </message>
        <message>
            <source>culling on</source>
            <translation>с отбраковкой</translation>
        </message>
        <message>
            <source>Culling</source>
            <translation>Отбраковка</translation>
        </message>
        <message>
            <source>Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.</source>
            <translation>Отбрасывание треугольника из-за того, куда он обращён, ещё до создания фрагментов. Обычно отбраковывают треугольники, обращённые от наблюдателя.</translation>
        </message>
        <message>
            <source>Winding</source>
            <translation>Порядок обхода</translation>
        </message>
        <message>
            <source>Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.</source>
            <translation>Направление, в котором вершины треугольника идут на экране: по часовой стрелке или против. В zstep лицевой считается сторона с обходом против часовой стрелки.</translation>
        </message>
        <message>
            <source>Gouraud shading</source>
            <translation>Закраска по Гуро</translation>
        </message>
        <message>
            <source>Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.</source>
            <translation>Освещение вычисляется в вершинах треугольника, и эти цвета плавно переходят друг в друга, так что плоские треугольники выглядят как изогнутая поверхность.</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>тор</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>куб</translation>
        </message>
        <message>
            <source>left</source>
            <translation>левый</translation>
        </message>
        <message>
            <source>right</source>
            <translation>правый</translation>
        </message>
    </context>
</TS>
