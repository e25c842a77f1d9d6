<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-ignored-ring</name>
        <message>
            <source>My always-on-top ring is drawn over</source>
            <translation>Mi anillo «siempre visible» queda tapado</translation>
        </message>
        <message>
            <source>A target ring should lie over everything, but the scenery covers it.</source>
            <translation>El anillo que marca el objetivo debería quedar encima de todo, pero el paisaje lo tapa.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”</source>
            <translation>&gt; «El anillo amarillo marca el objetivo del jugador, así que debe quedar siempre encima. Lo puse a profundidad 0, la más cercana posible. Hasta desactivé su [prueba de profundidad](term:depth-test), por si acaso. El árbol y la hierba lo siguen tapando».</translation>
        </message>
        <message>
            <source>Ask the class to find the ring in the depth buffer. It is not there.</source>
            <translation>Pide a la clase que busque el anillo en el búfer de profundidad. No está.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Hay más de una forma de arreglar la escena.</translation>
        </message>
        <message>
            <source>Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Haz clic en un píxel donde falte el anillo y lee la pestaña Historial; luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.</source>
            <translation>Se aceptan dos arreglos: dibujar el anillo al final y activar su prueba. Activar solo su escritura de profundidad no hace nada mientras la prueba esté desactivada.</translation>
        </message>
        <message>
            <source>Put the whole ring on top.</source>
            <translation>Pon todo el anillo por encima.</translation>
        </message>
        <message>
            <source>The ring does colour the selected pixel. What depth does the tree find there afterwards?</source>
            <translation>El anillo sí colorea el píxel seleccionado. ¿Qué profundidad encuentra después ahí el árbol?</translation>
        </message>
        <message>
            <source>The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.</source>
            <translation>El árbol encuentra 1, como si el píxel estuviera vacío. Desactivar la prueba detiene también la escritura de profundidad.</translation>
        </message>
        <message>
            <source>Draw the ring last. Or switch its test on, so that it writes its depth of 0.</source>
            <translation>Dibuja el anillo al final. O activa su prueba, para que escriba su profundidad de 0.</translation>
        </message>
        <message>
            <source>Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.</source>
            <translation>O el anillo va ahora después de todo lo que se solapa con él, o deja una profundidad a la que el paisaje no puede ganarle.</translation>
        </message>
        <message>
            <source>With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

**Switching the test off beats what was drawn before, never what is drawn after.**</source>
            <translation>Con la prueba desactivada, el anillo no [escribía profundidad](term:depth-write), así que los dibujos posteriores tomaban sus píxeles por vacíos. Dibújalo al final, como aquí, o con la prueba activada, la función *always* y la profundidad más cercana.

**Desactivar la prueba permite tapar lo que se dibujó antes, nunca lo que se dibuja después.**</translation>
        </message>
        <message>
            <source>Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.</source>
            <translation>Direct3D 11, OpenGL y Vulkan dejan de escribir profundidad cuando la prueba está desactivada. La función always deja pasar todo y sigue escribiendo.</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>anillo</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>hierba</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>caja</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>árbol</translation>
        </message>
    </context>
</TS>
