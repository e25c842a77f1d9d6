<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-sprite-box</name>
        <message>
            <source>My sprite has a box around it</source>
            <translation>Mi sprite tiene un recuadro alrededor</translation>
        </message>
        <message>
            <source>A gem should float in front of the scenery, but it comes in a dark rectangle.</source>
            <translation>Una gema debería flotar delante del paisaje, pero sale dentro de un rectángulo oscuro.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; «Mi gema es un sprite: una pequeña imagen sobre un rectángulo. Sus esquinas tienen [alfa](term:alpha) 0, así que son del todo transparentes, y la [mezcla](term:blending) está activada. ¿Por qué tiene un recuadro oscuro alrededor?»

Compara con la imagen «Debería verse así».</translation>
        </message>
        <message>
            <source>Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.</source>
            <translation>Pregunta de dónde sale el color del recuadro. Es el color de borrado, así que es cierto que las esquinas no han pintado nada.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Hay más de una forma de arreglar la escena.</translation>
        </message>
        <message>
            <source>Click a corner of the box and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Haz clic en una esquina del recuadro y lee la pestaña Historial; luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.</source>
            <translation>Se acepta la prueba de alfa, y también dibujar la gema al final. Desactivar su escritura de profundidad deja que el paisaje tape toda la gema.</translation>
        </message>
        <message>
            <source>Get rid of the box, and keep the gem.</source>
            <translation>Elimina el recuadro y conserva la gema.</translation>
        </message>
        <message>
            <source>Look at the gem in the depth buffer. What shape is it there?</source>
            <translation>Mira la gema en el búfer de profundidad. ¿Qué forma tiene ahí?</translation>
        </message>
        <message>
            <source>The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.</source>
            <translation>Las esquinas transparentes no cambian ningún color, pero escriben su profundidad, así que la colina y el cielo se rechazan detrás de ellas.</translation>
        </message>
        <message>
            <source>Make the gem discard alpha below 0.5. Or draw the gem last.</source>
            <translation>Haz que la gema deseche el alfa menor que 0.5. O dibuja la gema al final.</translation>
        </message>
        <message>
            <source>The scenery now reaches the corner pixels, with no invisible depth in its way.</source>
            <translation>Ahora el paisaje llega a los píxeles de las esquinas, sin ninguna profundidad invisible que se lo impida.</translation>
        </message>
        <message>
            <source>The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

**Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**</source>
            <translation>Las esquinas no pintaban nada, pero escribían su profundidad y no dejaban entrar el paisaje. La [prueba de alfa](term:alpha-test) desecha esos [fragmentos](term:fragment) antes de que toquen ningún búfer, así que funciona en cualquier orden.

**Invisible no es ausente: un fragmento con alfa 0 también escribe profundidad, salvo que lo deseches.**</translation>
        </message>
        <message>
            <source>Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.</source>
            <translation>Dibujar al final arregla un sprite. Si hubiera muchos superpuestos, habría que ordenarlos, y la prueba de alfa lo evita.</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>gema</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>colina</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>cielo</translation>
        </message>
    </context>
</TS>
