<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>intersecting-polygons</name>
        <message>
            <source>Intersecting polygons</source>
            <translation>Polígonos que se cortan</translation>
        </message>
        <message>
            <source>Two triangles pass through each other. No order is right, but a test at each pixel is.</source>
            <translation>Dos triángulos se atraviesan. Ningún orden sirve, pero una prueba en cada píxel sí.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>Crossing triangles</source>
            <translation>Triángulos cruzados</translation>
        </message>
        <message>
            <source>A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.</source>
            <translation>Un polígono es una figura plana de lados rectos. Estos dos triángulos se atraviesan, como dos naipes encajados. Cada uno tiene cerca el extremo ancho y lejos la punta.

La [prueba de profundidad](term:depth-test) está desactivada y el azul se dibuja al final, así que se queda con toda la zona común. Compara con la imagen «Debería verse así».</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round the triangles.</source>
            <translation>Arrastra en la pestaña Escena para ver los triángulos desde otros lados.</translation>
        </message>
        <message>
            <source>Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.</source>
            <translation>Cruza las manos con los dedos entrelazados y pregunta qué mano está delante. La pestaña Escena muestra los triángulos desde fuera.</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>El otro orden</translation>
        </message>
        <message>
            <source>Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.</source>
            <translation>Aquí están con píxeles más grandes y con el dorado dibujado al final. El dorado está cerca a la izquierda y lejos a la derecha. El azul, al revés, y se cruzan en el medio.</translation>
        </message>
        <message>
            <source>Take a vote first on whether the swap has mended it. The fault has only changed sides.</source>
            <translation>Antes, haz una votación: ¿lo ha arreglado el intercambio? El error solo ha cambiado de lado.</translation>
        </message>
        <message>
            <source>Pick a [pixel](term:pixel) that has the wrong colour now.</source>
            <translation>Elige un [píxel](term:pixel) que ahora tenga el color equivocado.</translation>
        </message>
        <message>
            <source>Look where the two overlap. On which side is gold the farther one?</source>
            <translation>Mira dónde se superponen. ¿En qué lado es el dorado el más lejano?</translation>
        </message>
        <message>
            <source>Right of the middle, blue is nearer, but gold has painted over it.</source>
            <translation>A la derecha del centro, el azul está más cerca, pero el dorado lo ha tapado.</translation>
        </message>
        <message>
            <source>Seen from the side</source>
            <translation>Vistos de perfil</translation>
        </message>
        <message>
            <source>The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.</source>
            <translation>El perfil muestra las [profundidades](term:depth) a lo largo de la fila 5, con lo más cercano arriba. Los triángulos forman una X. La línea donde se cortan es el cruce.

El dorado está más cerca hasta la columna 7, y el azul, desde la 8. Un orden elige un solo ganador para toda la zona común, así que están mal tanto A (el azul al final) como B (el dorado al final). Hay que decidir píxel a píxel.</translation>
        </message>
        <message>
            <source>Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.</source>
            <translation>Recorre con el dedo el contorno superior de la X. Eso es lo que ve el ojo y lo que contendrá el búfer de profundidad.</translation>
        </message>
        <message>
            <source>blue last</source>
            <translation>azul al final</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>dorado al final</translation>
        </message>
        <message>
            <source>A slope of depths</source>
            <translation>Una pendiente de profundidades</translation>
        </message>
        <message>
            <source>Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.</source>
            <translation>Empecemos de nuevo, con la prueba activada. El dorado va primero, y todos sus [fragmentos](term:fragment), uno por cada píxel que cubre, le ganan al 1 del borrado.

Se va llenando el [búfer de profundidad](term:depth-buffer). El triángulo está inclinado, así que cada fragmento tiene su propia profundidad: 0.24 en la columna 1, y 0.04 más con cada paso a la derecha.</translation>
        </message>
        <message>
            <source>Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.</source>
            <translation>Lee una fila en voz alta con la clase. El búfer registra la pendiente, que se pierde al ordenar por centros.</translation>
        </message>
        <message>
            <source>Along row 5</source>
            <translation>A lo largo de la fila 5</translation>
        </message>
        <message>
            <source>Now blue is being drawn, and has reached row 5. We will follow it from left to right.

A fragment passes if its depth is less than or equal to the stored one.</source>
            <translation>Ahora se está dibujando el azul, que ha llegado a la fila 5. Lo seguiremos de izquierda a derecha.

Un fragmento pasa si su profundidad es menor o igual que la almacenada.</translation>
        </message>
        <message>
            <source>After you answer, press **Pixel ›** once, and see the gap narrow.</source>
            <translation>Después de responder, presiona **Píxel ›** una vez y mira cómo se acorta la diferencia.</translation>
        </message>
        <message>
            <source>Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.</source>
            <translation>Pide a la clase que lea los dos números en la tarjeta. Tras la respuesta, presiona Píxel › una vez para ir a la columna 7, donde 0.52 aún pierde frente a 0.48.</translation>
        </message>
        <message>
            <source>At (6, 5), what happens to blue's fragment?</source>
            <translation>En (6, 5), ¿qué ocurre con el fragmento del azul?</translation>
        </message>
        <message>
            <source>The card shows both depths. Smaller is nearer.</source>
            <translation>La tarjeta muestra las dos profundidades. Cuanto menor, más cerca.</translation>
        </message>
        <message>
            <source>Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.</source>
            <translation>El 0.56 del azul está detrás del 0.44 del dorado, así que el píxel sigue dorado.</translation>
        </message>
        <message>
            <source>The next pixel</source>
            <translation>El píxel siguiente</translation>
        </message>
        <message>
            <source>At (7, 5) blue lost again, but only just: 0.52 against 0.48.

With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.</source>
            <translation>En (7, 5) el azul volvió a perder, pero por poco: 0.52 contra 0.48.

Con cada paso a la derecha, el azul se acerca 0.04 y el dorado se aleja 0.04. Este es el píxel siguiente.</translation>
        </message>
        <message>
            <source>This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.</source>
            <translation>Este es el momento clave de la lección. Después, avanza hasta el final de la fila con Píxel › y pide a la clase que anticipe cada resultado.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 5) hold after blue's fragment is tested?</source>
            <translation>¿Qué profundidad tiene el píxel (8, 5) después de probar el fragmento del azul?</translation>
        </message>
        <message>
            <source>The card shows both depths. The nearer one stays.</source>
            <translation>La tarjeta muestra las dos profundidades. Se queda la más cercana.</translation>
        </message>
        <message>
            <source>Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.</source>
            <translation>El 0.48 del azul le gana al 0.52 del dorado, así que el azul escribe su color y su profundidad. El mismo triángulo perdió un píxel y ganó el siguiente.</translation>
        </message>
        <message>
            <source>A whole row</source>
            <translation>Una fila entera</translation>
        </message>
        <message>
            <source>Now do the next row yourself. We have gone back to just before blue is drawn.

In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.</source>
            <translation>Ahora haz tú la fila siguiente. Hemos retrocedido hasta justo antes de dibujar el azul.

En la fila 6, de la columna 5 a la 10, el azul trae 0.6, 0.56, 0.52, 0.48, 0.44 y 0.4.</translation>
        </message>
        <message>
            <source>Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.</source>
            <translation>Pregunta qué paso calculó dónde se cruzan los triángulos. Ninguno; la línea de cruce surge de las comparaciones.</translation>
        </message>
        <message>
            <source>Fill in the depths that these pixels hold after blue is drawn.</source>
            <translation>Completa las profundidades que tienen estos píxeles tras dibujar el azul.</translation>
        </message>
        <message>
            <source>Compare each with gold's stored depth, and keep the smaller.</source>
            <translation>Compara cada una con la profundidad almacenada del dorado y quédate con la menor.</translation>
        </message>
        <message>
            <source>Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.</source>
            <translation>El dorado conserva los tres de la izquierda y el azul se lleva los tres de la derecha. Nada calculó dónde se cruzan y, aun así, la línea de cruce queda en su lugar.</translation>
        </message>
        <message>
            <source>A cycle</source>
            <translation>Un ciclo</translation>
        </message>
        <message>
            <source>These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.</source>
            <translation>Estos tres no se atraviesan en absoluto. El de color crema, abajo, queda sobre el turquesa a la izquierda. El turquesa queda sobre el coral arriba, y el coral sobre el crema a la derecha.</translation>
        </message>
        <message>
            <source>Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.</source>
            <translation>Tres lápices sobre una mesa forman el mismo ciclo. Deja que la clase proponga órdenes y busque la esquina que falla en cada uno.</translation>
        </message>
        <message>
            <source>With the test off, which must be drawn first to get this picture?</source>
            <translation>Con la prueba desactivada, ¿cuál hay que dibujar primero para obtener esta imagen?</translation>
        </message>
        <message>
            <source>Cream</source>
            <translation>El crema</translation>
        </message>
        <message>
            <source>Then teal would paint over it on the left, where cream is nearer.</source>
            <translation>Entonces el turquesa lo taparía a la izquierda, donde el crema está más cerca.</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>El turquesa</translation>
        </message>
        <message>
            <source>Then coral would paint over it at the top, where teal is nearer.</source>
            <translation>Entonces el coral lo taparía arriba, donde el turquesa está más cerca.</translation>
        </message>
        <message>
            <source>Coral</source>
            <translation>El coral</translation>
        </message>
        <message>
            <source>Then cream would paint over it on the right, where coral is nearer.</source>
            <translation>Entonces el crema lo taparía a la derecha, donde el coral está más cerca.</translation>
        </message>
        <message>
            <source>None will do</source>
            <translation>Ninguno sirve</translation>
        </message>
        <message>
            <source>Each lies over one of the others, so none can go first.</source>
            <translation>Cada uno queda sobre otro, así que ninguno puede ir primero.</translation>
        </message>
        <message>
            <source>The first one drawn ends up under both of the others.</source>
            <translation>El primero que se dibuja termina debajo de los otros dos.</translation>
        </message>
        <message>
            <source>The three form a cycle, so all six orders are wrong somewhere.</source>
            <translation>Los tres forman un ciclo, así que los seis órdenes fallan en algún lugar.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>Here are the three with the test off.</source>
            <translation>Aquí están los tres con la prueba desactivada.</translation>
        </message>
        <message>
            <source>Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.</source>
            <translation>Ensaya varios órdenes en la pestaña Editar y mira cómo el error salta de una esquina a otra. Luego arréglalo.</translation>
        </message>
        <message>
            <source>A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.</source>
            <translation>Un dibujo con la prueba desactivada tampoco escribe profundidad, así que activarla en uno solo no cambia nada.</translation>
        </message>
        <message>
            <source>Make all three corners right at once.</source>
            <translation>Haz que las tres esquinas estén bien a la vez.</translation>
        </message>
        <message>
            <source>No order works, so no sort can find one.</source>
            <translation>Ningún orden sirve, así que ninguna ordenación puede encontrarlo.</translation>
        </message>
        <message>
            <source>Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.</source>
            <translation>Activa la prueba de profundidad en cada dibujo. Sin ella, un dibujo ni comprueba profundidades ni las almacena.</translation>
        </message>
        <message>
            <source>Each pixel now finds its own nearest triangle, so the cycle does not matter.</source>
            <translation>Ahora cada píxel encuentra su triángulo más cercano, así que el ciclo no importa.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

**&quot;Which is in front?&quot; may have no answer for whole shapes, so the z-buffer asks it at every pixel.**</source>
            <translation>Otra vez los triángulos cruzados, con la prueba activada: primero el azul (A) y primero el dorado (B). Las dos imágenes son correctas.

**«¿Cuál está delante?» puede no tener respuesta para figuras enteras; por eso el z-buffer lo pregunta en cada píxel.**</translation>
        </message>
        <message>
            <source>Click either side of the seam to compare the histories.</source>
            <translation>Haz clic a cada lado del cruce para comparar los historiales.</translation>
        </message>
        <message>
            <source>Click a pixel on each side of the seam, and read its history.</source>
            <translation>Haz clic en un píxel a cada lado del cruce y lee su historial.</translation>
        </message>
        <message>
            <source>blue first</source>
            <translation>azul primero</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>dorado primero</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>dorado</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>azul</translation>
        </message>
        <message>
            <source>cream</source>
            <translation>crema</translation>
        </message>
        <message>
            <source>coral</source>
            <translation>coral</translation>
        </message>
        <message>
            <source>teal</source>
            <translation>turquesa</translation>
        </message>
    </context>
</TS>
