<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-half-a-head</name>
        <message>
            <source>Half of my model is missing</source>
            <translation>Пропала половина модели</translation>
        </message>
        <message>
            <source>A face floats in the dark, with no ears, neck or shoulders.</source>
            <translation>В темноте парит лицо без ушей, шеи и плеч.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

The picture marked *Should look like* shows the whole model.</source>
            <translation>&gt; «Я написал свой рендерер. В качестве [глубины](term:depth) он хранит z, и побеждает тот, у кого z больше. С лицом всё хорошо, а уши, шея и плечи не появляются. В файле модели они есть».

На изображении «Как должно быть» модель показана целиком.</translation>
        </message>
        <message>
            <source>Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.</source>
            <translation>Спросите, что общего у уцелевших частей. Срез плоский, значит, дело в глубине, а не в сетке.</translation>
        </message>
        <message>
            <source>Here z grows towards you, and can be negative.</source>
            <translation>Здесь z растёт по направлению к вам и может быть отрицательным.</translation>
        </message>
        <message>
            <source>Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.</source>
            <translation>Щёлкните по носу, затем там, где должно быть ухо, и сравните их на вкладке «История». Исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Any clear value below the farthest visible z passes. Ask which value would be safe for every model.</source>
            <translation>Подходит любое значение очистки меньше самого дальнего видимого z. Спросите, какое значение годится для любой модели.</translation>
        </message>
        <message>
            <source>Bring back the rest of the model.</source>
            <translation>Верните остальную часть модели.</translation>
        </message>
        <message>
            <source>The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?</source>
            <translation>Ухо доходит до своих пикселей, но отклоняется. Какой глубине оно проигрывает и откуда она взялась?</translation>
        </message>
        <message>
            <source>Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.</source>
            <translation>Там ничего не нарисовано, так что ухо проигрывает значению очистки. Оно равно 0, а z уха отрицательно.</translation>
        </message>
        <message>
            <source>Give the clear a depth that every surface can beat, such as −10000.</source>
            <translation>Задайте очистке глубину, которую победит любая поверхность, например −10000.</translation>
        </message>
        <message>
            <source>An empty pixel now counts as farther than any part of the model.</source>
            <translation>Теперь пустой пиксель считается более далёким, чем любая часть модели.</translation>
        </message>
        <message>
            <source>In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

**Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**</source>
            <translation>В A [очистка](term:clear) нулём должна была означать «пусто», но тест принял её за стену при z = 0. Лицо выступало из этой стены, а остальное лежало за ней. В B буфер очищается значением −10000: программному рендереру так можно. Графические API обычно держат глубину между 0 и 1.

**Очищайте глубиной, которая проигрывает всему: если побеждает большее, это наименьшая возможная глубина.**</translation>
        </message>
        <message>
            <source>In C++, std::numeric_limits&lt;float&gt;::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().</source>
            <translation>Частая причина: в C++ std::numeric_limits&lt;float&gt;::min() — это почти 0, а не наименьшее отрицательное число типа float. Нужно lowest().</translation>
        </message>
        <message>
            <source>cleared to 0</source>
            <translation>очистка значением 0</translation>
        </message>
        <message>
            <source>cleared to −10000</source>
            <translation>очистка значением −10000</translation>
        </message>
        <message>
            <source>head</source>
            <translation>голова</translation>
        </message>
        <message>
            <source>ear</source>
            <translation>ухо</translation>
        </message>
        <message>
            <source>nose</source>
            <translation>нос</translation>
        </message>
        <message>
            <source>eye</source>
            <translation>глаз</translation>
        </message>
        <message>
            <source>mouth</source>
            <translation>рот</translation>
        </message>
        <message>
            <source>hair</source>
            <translation>волосы</translation>
        </message>
        <message>
            <source>neck</source>
            <translation>шея</translation>
        </message>
        <message>
            <source>shirt</source>
            <translation>рубашка</translation>
        </message>
    </context>
</TS>
