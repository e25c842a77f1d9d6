<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-shimmer</name>
        <message>
            <source>Distant walls flicker</source>
            <translation>Las paredes lejanas parpadean</translation>
        </message>
        <message>
            <source>The nearest house is fine, but down the street the windows blink in and out.</source>
            <translation>La casa más cercana está bien, pero calle abajo las ventanas aparecen y desaparecen.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

In motion, the picture flickers.</source>
            <translation>&gt; «La casa que tengo al lado se ve bien. Calle abajo, las paredes parpadean y se tragan sus propias ventanas cada vez que se mueve la cámara. Las ventanas están delante, seguro: revisé el modelo dos veces».

En movimiento, la imagen parpadea.</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>Presiona Reproducir para mover la cámara.</translation>
        </message>
        <message>
            <source>Ask what the damage depends on. A fault that grows with distance points to depth precision.</source>
            <translation>Pregunta de qué depende el defecto. Un error que crece con la distancia apunta a la precisión de la profundidad.</translation>
        </message>
        <message>
            <source>Down the street, there is wall where windows should be.</source>
            <translation>Calle abajo, hay pared donde debería haber ventanas.</translation>
        </message>
        <message>
            <source>Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.</source>
            <translation>Haz clic en una pared donde debería haber una ventana y compara las dos profundidades en la pestaña Historial. Luego arregla la escena en la pestaña Editar. La pestaña Cifras muestra la gráfica de los escalones de profundidad. En la pestaña Editar están también los **Ajustes de escena**.</translation>
        </message>
        <message>
            <source>Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.</source>
            <translation>La z invertida con floats también es un arreglo válido. Cambiar a less la función de las casas hace perder las puertas. Salva las ventanas en zstep, pero con el redondeo de una tarjeta gráfica su z-fighting seguiría.</translation>
        </message>
        <message>
            <source>Make every window and door show, in every frame.</source>
            <translation>Haz que se vean todas las ventanas y puertas en todos los fotogramas.</translation>
        </message>
        <message>
            <source>The window and the wall are at different distances, yet they store the same depth.</source>
            <translation>La ventana y la pared están a distinta distancia, pero almacenan la misma profundidad.</translation>
        </message>
        <message>
            <source>Where along the street are the depth steps being spent?</source>
            <translation>¿En qué parte de la calle se gastan los escalones de profundidad?</translation>
        </message>
        <message>
            <source>Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.</source>
            <translation>Mira el plano cercano de la cámara. No hay nada tan cerca del ojo, así que prueba con 0.1.</translation>
        </message>
        <message>
            <source>The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.</source>
            <translation>Ahora los escalones de profundidad son lo bastante finos para distinguir una ventana de su pared. Una tarjeta gráfica redondea más que zstep, así que déjale muchos escalones de margen.</translation>
        </message>
        <message>
            <source>This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

**A tiny near plane spends nearly all your depth steps just in front of the eye.**</source>
            <translation>Era [z-fighting](term:z-fighting). Con el [plano cercano](term:near-plane) a 0.0001 (A), un escalón de profundidad abarcaba unos 2 metros en la última casa, cuyas ventanas solo sobresalen 15 centímetros. A 0.1 (B), el escalón es de unos 2 milímetros.

**Un plano cercano pegado al ojo gasta casi todos los escalones de profundidad justo delante de él.**</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>cercano a 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>cercano a 0.1</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>windows</source>
            <translation>ventanas</translation>
        </message>
        <message>
            <source>houses</source>
            <translation>casas</translation>
        </message>
    </context>
</TS>
