<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-ghosts</name>
        <message>
            <source>Moving shapes leave holes behind</source>
            <translation>Lo que se mueve deja agujeros</translation>
        </message>
        <message>
            <source>A kite crosses the sky, and its old shapes are cut out of the scenery.</source>
            <translation>Una cometa cruza el cielo, y sus siluetas anteriores quedan recortadas en el paisaje.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”</source>
            <translation>&gt; «Desde que añadí un vidrio a mi juego en OpenGL, mi cometa deja agujeros negros por donde pasa. Y sí, borro la profundidad en cada [fotograma](term:frame)».</translation>
        </message>
        <message>
            <source>Press Play to watch the kite fly.</source>
            <translation>Presiona Reproducir para ver volar la cometa.</translation>
        </message>
        <message>
            <source>Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.</source>
            <translation>Pregunta por qué los agujeros son negros y no amarillos. El color se borró, así que lo que ha sobrevivido es otra cosa.</translation>
        </message>
        <message>
            <source>This is the third frame, numbered 2.

A *set* command stays in force until another changes it, even into the next frame.</source>
            <translation>Este es el tercer fotograma, el número 2.

Un comando *fijar* sigue vigente hasta que otro lo cambia, incluso en el fotograma siguiente.</translation>
        </message>
        <message>
            <source>Click a hole and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Haz clic en un agujero y lee la pestaña Historial; luego arregla los comandos en la pestaña Editar.</translation>
        </message>
        <message>
            <source>In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.</source>
            <translation>En OpenGL, el arreglo es glDepthMask(GL_TRUE) antes de glClear. También se acepta que el borrado ignore las máscaras, como el de Vulkan.</translation>
        </message>
        <message>
            <source>Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.</source>
            <translation>Haz que cada fotograma empiece de cero, para que la cometa no deje agujeros. Debe seguir escribiendo su profundidad.</translation>
        </message>
        <message>
            <source>In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?</source>
            <translation>En un agujero, el cielo pierde frente a una profundidad que la cometa escribió en un fotograma anterior. ¿Por qué sigue ahí?</translation>
        </message>
        <message>
            <source>This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?</source>
            <translation>Este borrado respeta los ajustes de escritura, o máscaras, como el de OpenGL. ¿Está activada la escritura de profundidad cuando se ejecuta?</translation>
        </message>
        <message>
            <source>The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.</source>
            <translation>El vidrio deja desactivada la escritura de profundidad. Pon antes del borrado el comando «fijar» que la activa, o haz que el borrado no respete las máscaras.</translation>
        </message>
        <message>
            <source>The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.</source>
            <translation>Ahora el borrado llega al búfer de profundidad, así que las profundidades antiguas de la cometa desaparecen antes de dibujar el cielo.</translation>
        </message>
        <message>
            <source>[Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

**In OpenGL a clear is a write too: switch depth writes back on before you clear.**</source>
            <translation>La [escritura de profundidad](term:depth-write) se desactivó para el vidrio, con razón, y seguía desactivada al llegar el siguiente [borrado](term:clear). Así, las profundidades antiguas de la cometa se quedaban y no dejaban entrar el paisaje.

**En OpenGL, un borrado también es una escritura: reactiva la escritura de profundidad antes de borrar.**</translation>
        </message>
        <message>
            <source>The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.</source>
            <translation>El vidrio es inocente, y por eso cuesta encontrar este error. Está en el estado que un fotograma le deja al siguiente.</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>cielo</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>colina</translation>
        </message>
        <message>
            <source>kite</source>
            <translation>cometa</translation>
        </message>
        <message>
            <source>glass</source>
            <translation>vidrio</translation>
        </message>
    </context>
</TS>
