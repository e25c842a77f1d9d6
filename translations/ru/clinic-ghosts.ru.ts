<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-ghosts</name>
        <message>
            <source>Moving shapes leave holes behind</source>
            <translation>За движущейся фигурой остаются дыры</translation>
        </message>
        <message>
            <source>A kite crosses the sky, and its old shapes are cut out of the scenery.</source>
            <translation>По небу летит воздушный змей, и его прежние силуэты вырезаны из пейзажа.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”</source>
            <translation>&gt; «С тех пор как я добавила стекло в свою игру на OpenGL, воздушный змей оставляет чёрные дыры везде, где побывал. И да, я очищаю глубину в каждом [кадре](term:frame)».</translation>
        </message>
        <message>
            <source>Press Play to watch the kite fly.</source>
            <translation>Нажмите «Пуск» и посмотрите, как летит змей.</translation>
        </message>
        <message>
            <source>Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.</source>
            <translation>Спросите, почему дыры чёрные, а не жёлтые. Цвет очищен, значит, уцелело что-то другое.</translation>
        </message>
        <message>
            <source>This is the third frame, numbered 2.

A *set* command stays in force until another changes it, even into the next frame.</source>
            <translation>Это третий кадр, его номер — 2.

Команда *состояние* действует, пока её не отменит другая, даже в следующем кадре.</translation>
        </message>
        <message>
            <source>Click a hole and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Щёлкните по дыре и прочитайте вкладку «История», затем исправьте команды на вкладке «Правка».</translation>
        </message>
        <message>
            <source>In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.</source>
            <translation>В OpenGL решение — вызвать glDepthMask(GL_TRUE) перед glClear. Засчитывается и очистка, не учитывающая маски, как в Vulkan.</translation>
        </message>
        <message>
            <source>Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.</source>
            <translation>Сделайте так, чтобы каждый кадр начинался с чистого листа и змей не оставлял дыр. Он должен по-прежнему записывать глубину.</translation>
        </message>
        <message>
            <source>In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?</source>
            <translation>В дыре небо проигрывает глубине, которую змей записал в одном из прошлых кадров. Почему она всё ещё там?</translation>
        </message>
        <message>
            <source>This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?</source>
            <translation>Эта очистка, как в OpenGL, учитывает выключатели записи, то есть маски. Включена ли запись глубины в момент очистки?</translation>
        </message>
        <message>
            <source>The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.</source>
            <translation>После стекла запись глубины остаётся выключенной. Поставьте команду, которая её включает, перед очисткой или отключите у очистки учёт масок.</translation>
        </message>
        <message>
            <source>The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.</source>
            <translation>Теперь очистка доходит до буфера глубины, и старые глубины змея исчезают до того, как рисуется небо.</translation>
        </message>
        <message>
            <source>[Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

**In OpenGL a clear is a write too: switch depth writes back on before you clear.**</source>
            <translation>[Запись глубины](term:depth-write) выключили для стекла, и правильно сделали, но к следующей [очистке](term:clear) так и не включили. Поэтому старые глубины змея остались и не пускали пейзаж.

**В OpenGL очистка — тоже запись: перед очисткой снова включите запись глубины.**</translation>
        </message>
        <message>
            <source>The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.</source>
            <translation>Само стекло ни при чём, поэтому ошибку трудно найти. Она кроется в состоянии, которое один кадр передаёт следующему.</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>небо</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>kite</source>
            <translation>змей</translation>
        </message>
        <message>
            <source>glass</source>
            <translation>стекло</translation>
        </message>
    </context>
</TS>
