<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-second-frame</name>
        <message>
            <source>The picture vanishes after one frame</source>
            <translation>La imagen desaparece tras un fotograma</translation>
        </message>
        <message>
            <source>A boat appears for an instant, and then there is only sky.</source>
            <translation>Un barco aparece un instante, y luego solo queda el cielo.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”</source>
            <translation>&gt; «Mi barco se ve durante un [fotograma](term:frame) y luego desaparece para siempre. Nada se mueve, y todos los fotogramas ejecutan exactamente los mismos comandos. ¿Cómo puede el segundo ser distinto del primero?»</translation>
        </message>
        <message>
            <source>Press Play to see it go. Watch both buffers.</source>
            <translation>Presiona Reproducir para verlo desaparecer. Observa los dos búferes.</translation>
        </message>
        <message>
            <source>Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.</source>
            <translation>Pregunta qué puede heredar un fotograma del anterior. La vista de profundidad sigue mostrando un barco cuando la imagen ya no lo muestra.</translation>
        </message>
        <message>
            <source>This is the second frame, numbered 1.

The boat will have to move one day, so no frame may depend on the one before.</source>
            <translation>Este es el segundo fotograma, el número 1.

Algún día el barco tendrá que moverse, así que ningún fotograma puede depender del anterior.</translation>
        </message>
        <message>
            <source>Click where the boat should be and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Haz clic donde debería estar el barco y lee la pestaña Historial; luego arregla los comandos en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.</source>
            <translation>Usar less-equal en todos los dibujos recupera la imagen, pero solo mientras nada se mueva. La comprobación no lo acepta.</translation>
        </message>
        <message>
            <source>Make every frame start afresh and show the boat.</source>
            <translation>Haz que cada fotograma empiece de cero y muestre el barco.</translation>
        </message>
        <message>
            <source>The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?</source>
            <translation>El casco llega a profundidad 0.2 y se rechaza. ¿Con qué profundidad se encuentra, y quién la escribió?</translation>
        </message>
        <message>
            <source>It meets its own depth from the frame before, and 0.2 is not less than 0.2.</source>
            <translation>Se encuentra con su propia profundidad del fotograma anterior, y 0.2 no es menor que 0.2.</translation>
        </message>
        <message>
            <source>The clear resets only the colour. Make it clear depth to 1 as well.</source>
            <translation>El borrado solo restablece el color. Haz que borre también la profundidad con 1.</translation>
        </message>
        <message>
            <source>Each frame now clears the depths too, so the boat never meets its own old ones.</source>
            <translation>Ahora cada fotograma borra también las profundidades, así que el barco nunca se topa con las que dejó antes.</translation>
        </message>
        <message>
            <source>The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

**Clear depth as well as colour, every frame, or the picture hides behind its own past.**</source>
            <translation>El [borrado](term:clear) limpiaba los colores, pero no tocaba el [búfer de profundidad](term:depth-buffer). Nada se había movido, así que cada superficie empataba con su propia profundidad anterior, y con *less* un empate pierde.

**Borra la profundidad además del color en cada fotograma, o la imagen se ocultará tras su propio pasado.**</translation>
        </message>
        <message>
            <source>The first frame works here because zstep's depth buffer starts at 1.</source>
            <translation>Aquí el primer fotograma funciona porque el búfer de profundidad de zstep empieza en 1.</translation>
        </message>
        <message>
            <source>hull</source>
            <translation>casco</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>vela</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>mar</translation>
        </message>
    </context>
</TS>
