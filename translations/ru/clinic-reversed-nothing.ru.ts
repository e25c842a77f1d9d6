<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-reversed-nothing</name>
        <message>
            <source>Nothing is drawn but the crosshair</source>
            <translation>Рисуется только прицел</translation>
        </message>
        <message>
            <source>After a change meant to improve precision, the whole world is gone.</source>
            <translation>После правки, которая должна была повысить точность, исчез весь мир.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

The picture marked *Should look like* shows what was there before.</source>
            <translation>&gt; «Я прочитала, что [обращённый Z](term:reversed-z) точнее, переключила на него камеру и заменила в тесте less на greater. Теперь у меня только небо и прицел. Ошибок нет, мира тоже».

На изображении «Как должно быть» показано, что было раньше.</translation>
        </message>
        <message>
            <source>Ask why the crosshair survives. It is the one draw that skips the depth test.</source>
            <translation>Спросите, почему уцелел прицел. Это единственная отрисовка без теста глубины.</translation>
        </message>
        <message>
            <source>Reversed z puts the near plane at depth 1 and the far plane at 0.</source>
            <translation>При обращённом Z глубина ближней плоскости равна 1, а дальней — 0.</translation>
        </message>
        <message>
            <source>Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по пикселю внизу изображения и прочитайте вкладку «История», затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Going back to less makes things appear, but the farthest surface then wins each pixel.</source>
            <translation>Если вернуть less, предметы появятся, но в каждом пикселе будет побеждать самая дальняя поверхность.</translation>
        </message>
        <message>
            <source>Bring the world back, and keep reversed z.</source>
            <translation>Верните мир, сохранив обращённый Z.</translation>
        </message>
        <message>
            <source>The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?</source>
            <translation>И мяч, и земля доходят до выбранного пикселя, но отклоняются. Чему они проигрывают?</translation>
        </message>
        <message>
            <source>Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.</source>
            <translation>Сначала в каждом пикселе стоит 1, а это теперь значит «ближе некуда». Ни одна глубина здесь не больше.</translation>
        </message>
        <message>
            <source>Set the clear's depth to the far plane's new value, 0.</source>
            <translation>Задайте очистке новую глубину дальней плоскости, 0.</translation>
        </message>
        <message>
            <source>Empty pixels now count as farther than any surface, so the first to arrive can win.</source>
            <translation>Теперь пустые пиксели считаются дальше любой поверхности, и первая же из них может победить.</translation>
        </message>
        <message>
            <source>The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

**Reversing z takes three changes: the camera, the compare function and the clear value.**</source>
            <translation>[Очистка](term:clear) по-прежнему записывала 1, что раньше означало «далеко». После обращения это стена перед самыми глазами. Пробился только прицел, который обходится без [теста глубины](term:depth-test).

**Чтобы обратить Z, нужно изменить три вещи: камеру, функцию сравнения и значение очистки.**</translation>
        </message>
        <message>
            <source>Have the class predict the picture for each of the other ways to make only two of the three changes.</source>
            <translation>Пусть студенты предскажут изображение для остальных случаев, когда сделаны только два изменения из трёх.</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>мяч</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>ящик</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>башня</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>земля</translation>
        </message>
        <message>
            <source>crosshair</source>
            <translation>прицел</translation>
        </message>
    </context>
</TS>
