<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-decal</name>
        <message>
            <source>My poster is torn to shreds</source>
            <translation>Мой плакат порван в клочья</translation>
        </message>
        <message>
            <source>A wall breaks through a poster, even with the most precise depth buffer there is.</source>
            <translation>Стена проступает сквозь плакат даже при самом точном буфере глубины.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”</source>
            <translation>&gt; «Я повесил плакат на стену, а стена всё время проступает сквозь него. Перешёл на [обращённый Z](term:reversed-z) с плавающей точкой — лучше не стало. Потом скопировал исправление из учебной статьи, но плакат исчез совсем, так что от исправления пришлось отказаться».</translation>
        </message>
        <message>
            <source>Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.</source>
            <translation>Спросите, почему не помогла более высокая точность. В статье предлагалось отрицательное смещение, рассчитанное на стандартную глубину.</translation>
        </message>
        <message>
            <source>The wall shows through holes in the poster.</source>
            <translation>Сквозь дыры в плакате видна стена.</translation>
        </message>
        <message>
            <source>Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по дыре в плакате и сравните две глубины на вкладке «История». Затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.</source>
            <translation>Немного отодвинуть плакат от стены — тоже настоящее решение. Если выключить ему тест, он окажется поверх столба.</translation>
        </message>
        <message>
            <source>Make the poster whole, and keep it behind the post.</source>
            <translation>Сделайте плакат целым, оставив его за столбом.</translation>
        </message>
        <message>
            <source>The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.</source>
            <translation>Плакат и стена лежат строго в одной плоскости. Никакая точность не поставит одно перед другим.</translation>
        </message>
        <message>
            <source>The poster needs a small head start in the depth test. That is what depth bias is for.</source>
            <translation>Плакату нужна небольшая фора в тесте глубины. Для этого и служит смещение глубины.</translation>
        </message>
        <message>
            <source>Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.</source>
            <translation>Здесь «больше» значит «ближе», поэтому смещение должно быть положительным. Попробуйте задать плакату 1 в обоих слагаемых смещения глубины.</translation>
        </message>
        <message>
            <source>Rounding errors no longer choose between the poster and the wall, and the post still beats both.</source>
            <translation>Ошибки округления больше не выбирают между плакатом и стеной, а столб по-прежнему побеждает обоих.</translation>
        </message>
        <message>
            <source>With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

**A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**</source>
            <translation>Зазора нет, поэтому в A победителя выбирали ошибки округления: это [Z-конфликт](term:z-fighting). В B спор решает [смещение глубины](term:depth-bias), слегка сдвигая глубины плаката. В статье оно было отрицательным и здесь вдавливало плакат в стену.

**Плакату в плоскости стены нужно смещение к наблюдателю, а обращённый Z меняет знак обоих слагаемых.**</translation>
        </message>
        <message>
            <source>no bias</source>
            <translation>без смещения</translation>
        </message>
        <message>
            <source>with a bias</source>
            <translation>со смещением</translation>
        </message>
        <message>
            <source>pavement</source>
            <translation>тротуар</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>post</source>
            <translation>столб</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>плакат</translation>
        </message>
    </context>
</TS>
