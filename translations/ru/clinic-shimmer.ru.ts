<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-shimmer</name>
        <message>
            <source>Distant walls flicker</source>
            <translation>Дальние стены мерцают</translation>
        </message>
        <message>
            <source>The nearest house is fine, but down the street the windows blink in and out.</source>
            <translation>Ближний дом в порядке, а дальше по улице окна то появляются, то исчезают.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

In motion, the picture flickers.</source>
            <translation>&gt; «Дом рядом со мной выглядит нормально. А дальше по улице стены мерцают и проглатывают собственные окна, стоит камере сдвинуться. Окна точно впереди: я дважды проверил модель».

В движении изображение мерцает.</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>Нажмите «Пуск», чтобы сдвинуть камеру.</translation>
        </message>
        <message>
            <source>Ask what the damage depends on. A fault that grows with distance points to depth precision.</source>
            <translation>Спросите, от чего зависят искажения. Если ошибка растёт с расстоянием, дело в точности глубины.</translation>
        </message>
        <message>
            <source>Down the street, there is wall where windows should be.</source>
            <translation>Дальше по улице на месте окон видна стена.</translation>
        </message>
        <message>
            <source>Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.</source>
            <translation>Щёлкните по стене там, где должно быть окно, и сравните две глубины на вкладке «История». Затем исправьте сцену на вкладке «Правка». На вкладке «Числа» есть график шагов глубины. На вкладке «Правка» есть и раздел **Настройки сцены**.</translation>
        </message>
        <message>
            <source>Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.</source>
            <translation>Обращённый Z с плавающей точкой — тоже настоящее решение. С функцией less у домов пропадают двери. В zstep она спасает окна, но на видеокарте из-за округления конфликт остался бы.</translation>
        </message>
        <message>
            <source>Make every window and door show, in every frame.</source>
            <translation>Пусть все окна и двери будут видны в каждом кадре.</translation>
        </message>
        <message>
            <source>The window and the wall are at different distances, yet they store the same depth.</source>
            <translation>Окно и стена находятся на разных расстояниях, но их хранимые глубины одинаковы.</translation>
        </message>
        <message>
            <source>Where along the street are the depth steps being spent?</source>
            <translation>На какую часть улицы тратятся шаги глубины?</translation>
        </message>
        <message>
            <source>Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.</source>
            <translation>Посмотрите на ближнюю плоскость камеры. Так близко к наблюдателю ничего нет, поэтому попробуйте 0.1.</translation>
        </message>
        <message>
            <source>The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.</source>
            <translation>Теперь шаги глубины достаточно мелки, чтобы отличить окно от стены. Видеокарта округляет сильнее, чем zstep, поэтому оставляйте ей запас во много шагов.</translation>
        </message>
        <message>
            <source>This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

**A tiny near plane spends nearly all your depth steps just in front of the eye.**</source>
            <translation>Это был [Z-конфликт](term:z-fighting). Когда [ближняя плоскость](term:near-plane) стояла на 0.0001 (A), один шаг глубины у последнего дома составлял около 2 метров, а окна выступают всего на 15 сантиметров. При 0.1 (B) шаг равен примерно 2 миллиметрам.

**Слишком близкая ближняя плоскость тратит почти все шаги глубины прямо перед наблюдателем.**</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>ближняя на 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>ближняя на 0.1</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>земля</translation>
        </message>
        <message>
            <source>windows</source>
            <translation>окна</translation>
        </message>
        <message>
            <source>houses</source>
            <translation>дома</translation>
        </message>
    </context>
</TS>
