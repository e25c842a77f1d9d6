<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-inside-out</name>
        <message>
            <source>A mirrored model shows its inside</source>
            <translation>Отражённая модель видна изнутри</translation>
        </message>
        <message>
            <source>One house is fine. Its mirror image has lost its front, and you can see the floor.</source>
            <translation>Один дом в порядке. У его зеркальной копии пропал фасад, и виден пол.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”</source>
            <translation>&gt; «Мне нужна была пара симметричных домов, и я нарисовал ту же [сетку](term:mesh) ещё раз с масштабом −1 по x. Левый дом в порядке. У правого нет фасада, и я смотрю на его пол и заднюю стену».</translation>
        </message>
        <message>
            <source>Ask which faces of the right-hand house are visible. They are exactly those that face away.</source>
            <translation>Спросите, какие грани правого дома видны. Это как раз те, что обращены от наблюдателя.</translation>
        </message>
        <message>
            <source>The right-hand house must stay a mirror image.</source>
            <translation>Правый дом должен остаться зеркальной копией.</translation>
        </message>
        <message>
            <source>Click each house and compare them in the History tab, then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по каждому дому и сравните их на вкладке «История», затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.</source>
            <translation>Засчитывается отбраковка лицевых граней, а также отказ от отбраковки — ценой лишних фрагментов. Настройки глубины не помогут.</translation>
        </message>
        <message>
            <source>Show the outside of both houses.</source>
            <translation>Покажите оба дома снаружи.</translation>
        </message>
        <message>
            <source>The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?</source>
            <translation>Пропавшая передняя стена не доходит до теста глубины. Какой из более ранних этапов отбрасывает треугольники целиком?</translation>
        </message>
        <message>
            <source>Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?</source>
            <translation>Отбраковка нелицевых граней отбрасывает треугольники, вершины которых идут на изображении по часовой стрелке. Что делает зеркало с направлением обхода?</translation>
        </message>
        <message>
            <source>Make the second house cull front faces instead.</source>
            <translation>Включите второму дому отбраковку лицевых граней (front).</translation>
        </message>
        <message>
            <source>The walls that face you now survive culling.</source>
            <translation>Теперь обращённые к вам стены переживают отбраковку.</translation>
        </message>
        <message>
            <source>[Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

**A mirror reverses winding, so a mirrored draw must cull the other side.**</source>
            <translation>[Отбраковка](term:culling) отличает лицевую сторону от обратной по [порядку обхода](term:winding) вершин треугольника на изображении. Отрицательный масштаб поменял этот порядок, поэтому ближние стены отбрасывались, а дальние оставались. Можно и вовсе ничего не отбраковывать, но рисовать придётся больше.

**Зеркало меняет порядок обхода, поэтому у отражённой отрисовки нужно отбраковывать другую сторону.**</translation>
        </message>
        <message>
            <source>Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.</source>
            <translation>Спросите, что даст масштаб (−1, −1, 1). Два отражения — это поворот, так что порядок обхода останется прежним.</translation>
        </message>
        <message>
            <source>lawn</source>
            <translation>газон</translation>
        </message>
        <message>
            <source>house</source>
            <translation>дом</translation>
        </message>
    </context>
</TS>
