<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-no-sky</name>
        <message>
            <source>The sky is missing</source>
            <translation>Пропало небо</translation>
        </message>
        <message>
            <source>The mountains are there, but the sunset behind them is plain black.</source>
            <translation>Горы на месте, а вместо заката за ними чернота.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; «Я рисую закат последним и как можно дальше, чтобы он только заполнял пустые места. Он покрывает весь экран, и отрисовка точно выполняется. Но не видно ни одного его пикселя».

Сравните с изображением «Как должно быть».</translation>
        </message>
        <message>
            <source>Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.</source>
            <translation>Рисовать небо последним — хорошая мысль: скрытую часть неба не придётся закрашивать. Ошибка лишь в одной детали.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Исправить сцену можно несколькими способами.</translation>
        </message>
        <message>
            <source>Click a black pixel and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по чёрному пикселю и прочитайте вкладку «История», затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.</source>
            <translation>Засчитываются и less-equal, и equal, и небо, нарисованное первым без теста. Если оставить его последним и выключить тест, оно закроет землю.</translation>
        </message>
        <message>
            <source>Put the sunset behind the mountains.</source>
            <translation>Поместите закат за горы.</translation>
        </message>
        <message>
            <source>The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?</source>
            <translation>Небо отклоняется даже там, где ничего не нарисовано. Какие два числа сравнивает там тест?</translation>
        </message>
        <message>
            <source>The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?</source>
            <translation>Небо лежит на глубине 1, и очистка записала 1. Разве 1 меньше 1?</translation>
        </message>
        <message>
            <source>Give the sky a compare function that lets a tie pass, such as less-equal.</source>
            <translation>Задайте небу функцию сравнения, которая пропускает при равенстве, например less-equal.</translation>
        </message>
        <message>
            <source>The sky now gets into the empty pixels, and the land still wins its own.</source>
            <translation>Теперь небо попадает в пустые пиксели, а земля по-прежнему побеждает в своих.</translation>
        </message>
        <message>
            <source>The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

**A sky on the far plane ties with the clear, so draw it with less-equal.**</source>
            <translation>Небо лежало на глубине 1, а именно это значение [очистка](term:clear) оставляет в пустом пикселе. [Функцией сравнения](term:compare-function) была *less*, но 1 не меньше 1.

**Глубина неба на дальней плоскости равна значению очистки, поэтому рисуйте его с less-equal.**</translation>
        </message>
        <message>
            <source>Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.</source>
            <translation>В OpenGL и Direct3D 11 по умолчанию стоит less, а в Direct3D 9 и three.js — less-equal, так что эта ошибка может появиться при переносе кода.</translation>
        </message>
        <message>
            <source>field</source>
            <translation>поле</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>peak</source>
            <translation>пик</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>небо</translation>
        </message>
    </context>
</TS>
