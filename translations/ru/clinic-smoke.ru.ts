<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-smoke</name>
        <message>
            <source>Smoke shows through walls</source>
            <translation>Дым виден сквозь стены</translation>
        </message>
        <message>
            <source>A fire burns behind a wall, but its smoke is painted over the bricks.</source>
            <translation>Костёр горит за стеной, а его дым нарисован поверх кирпичей.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”</source>
            <translation>&gt; «За красной стеной горит костёр, так что дым должен быть виден только над ней. А я вижу его прямо сквозь кирпичи. [Тест глубины](term:depth-test) у него включён. Всё было хорошо, пока я не дала игроку золотой меч».</translation>
        </message>
        <message>
            <source>Ask the class to find the wall in the depth buffer. Only the sword is left there.</source>
            <translation>Попросите найти стену в буфере глубины. Там остался только меч.</translation>
        </message>
        <message>
            <source>The sword is long enough to poke into the wall, but must still show whole.</source>
            <translation>Меч такой длинный, что втыкается в стену, но он всё равно должен быть виден целиком.</translation>
        </message>
        <message>
            <source>Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Щёлкните по дыму на стене и прочитайте вкладку «История», затем исправьте команды на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.</source>
            <translation>Если убрать вторую очистку глубины, дым скроется, но остриё меча утонет в стене.</translation>
        </message>
        <message>
            <source>Hide the smoke behind the wall, and keep all of the sword.</source>
            <translation>Спрячьте дым за стену, оставив меч целым.</translation>
        </message>
        <message>
            <source>The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?</source>
            <translation>Стена записала в выбранный пиксель 0.4. Какую глубину находит там дым?</translation>
        </message>
        <message>
            <source>A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.</source>
            <translation>Вторая очистка стирает глубины, чтобы никакая стена не скрыла меч. После неё стены уже ничего не могут скрыть.</translation>
        </message>
        <message>
            <source>Draw the smoke just after the wall, before the second clear.</source>
            <translation>Рисуйте дым сразу после стены, до второй очистки.</translation>
        </message>
        <message>
            <source>Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.</source>
            <translation>Теперь либо дым проверяется, пока глубина стены ещё в буфере, либо стена рисуется поверх него.</translation>
        </message>
        <message>
            <source>The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

**A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**</source>
            <translation>Вторая [очистка](term:clear) стирала [буфер глубины](term:depth-buffer), чтобы меч не уходил в стену. Дым рисовался позже и не находил стены, за которой мог бы скрыться.

**Очистка глубины забывает весь мир, поэтому сначала дорисуйте мир вместе с дымом и лишь потом очищайте.**</translation>
        </message>
        <message>
            <source>The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.</source>
            <translation>Обычный порядок таков: непрозрачный мир, прозрачный мир, очистка глубины, а затем то, что игрок держит в руках.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>земля</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>стена</translation>
        </message>
        <message>
            <source>sword</source>
            <translation>меч</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>дым</translation>
        </message>
    </context>
</TS>
