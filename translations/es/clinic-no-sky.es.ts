<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-no-sky</name>
        <message>
            <source>The sky is missing</source>
            <translation>Falta el cielo</translation>
        </message>
        <message>
            <source>The mountains are there, but the sunset behind them is plain black.</source>
            <translation>Las montañas están, pero el atardecer del fondo es todo negro.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

Compare the picture marked *Should look like*.</source>
            <translation>&gt; «Dibujo mi atardecer al final, lo más lejos posible, para que solo rellene los huecos. Cubre toda la pantalla, y sé que el dibujo se ejecuta. No se ve ni un píxel».

Compara con la imagen «Debería verse así».</translation>
        </message>
        <message>
            <source>Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.</source>
            <translation>Dibujar el cielo al final es buena idea, porque no hace falta sombrear el cielo oculto. Solo falla un detalle.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Hay más de una forma de arreglar la escena.</translation>
        </message>
        <message>
            <source>Click a black pixel and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Haz clic en un píxel negro y lee la pestaña Historial; luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.</source>
            <translation>Se aceptan less-equal y equal, y también dibujar el cielo primero con su prueba desactivada. Si se deja al final con la prueba desactivada, tapa el terreno.</translation>
        </message>
        <message>
            <source>Put the sunset behind the mountains.</source>
            <translation>Pon el atardecer detrás de las montañas.</translation>
        </message>
        <message>
            <source>The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?</source>
            <translation>El cielo se rechaza incluso donde no se ha dibujado nada. ¿Qué dos números compara ahí la prueba?</translation>
        </message>
        <message>
            <source>The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?</source>
            <translation>El cielo está a profundidad 1, y el borrado escribió 1. ¿Es 1 menor que 1?</translation>
        </message>
        <message>
            <source>Give the sky a compare function that lets a tie pass, such as less-equal.</source>
            <translation>Dale al cielo una función de comparación que deje pasar los empates, como less-equal.</translation>
        </message>
        <message>
            <source>The sky now gets into the empty pixels, and the land still wins its own.</source>
            <translation>Ahora el cielo entra en los píxeles vacíos, y el terreno sigue ganando los suyos.</translation>
        </message>
        <message>
            <source>The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

**A sky on the far plane ties with the clear, so draw it with less-equal.**</source>
            <translation>El cielo estaba a profundidad 1, justo el valor que el [borrado](term:clear) deja en un píxel vacío. La [función de comparación](term:compare-function) era *less*, y 1 no es menor que 1.

**Un cielo en el plano lejano empata con el borrado, así que dibújalo con less-equal.**</translation>
        </message>
        <message>
            <source>Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.</source>
            <translation>La función predeterminada es less en OpenGL y Direct3D 11, y less-equal en Direct3D 9 y three.js, así que este error puede aparecer al portar código.</translation>
        </message>
        <message>
            <source>field</source>
            <translation>campo</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>colina</translation>
        </message>
        <message>
            <source>peak</source>
            <translation>pico</translation>
        </message>
        <message>
            <source>sky</source>
            <translation>cielo</translation>
        </message>
    </context>
</TS>
