<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>interpolation</name>
        <message>
            <source>From corners to pixels</source>
            <translation>De los vértices a los píxeles</translation>
        </message>
        <message>
            <source>How three corner depths give a depth for every pixel, and the trap that perspective sets.</source>
            <translation>Cómo las profundidades de tres vértices dan una a cada píxel, y la trampa que tiende la perspectiva.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>De dónde sale la profundidad</translation>
        </message>
        <message>
            <source>This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.</source>
            <translation>A este triángulo solo se le dieron tres [profundidades](term:depth), una en cada [vértice](term:vertex): 0.1 arriba a la izquierda, 0.7 arriba a la derecha y 0.3 abajo.

Sin embargo, cada [píxel](term:pixel) tiene la suya. El cálculo de los valores intermedios se llama [interpolación](term:interpolation). Los colores se obtienen de la misma manera.</translation>
        </message>
        <message>
            <source>Ask for a pattern along a row of the depth buffer, then down a column.</source>
            <translation>Pide que busquen un patrón a lo largo de una fila del búfer de profundidad, y luego de una columna.</translation>
        </message>
        <message>
            <source>A triangle is flat, so its depth changes by the same amount with every step along a row.

The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.</source>
            <translation>Un triángulo es plano, así que su profundidad cambia lo mismo con cada paso a lo largo de una fila.

La arista superior va de 0.1 en el píxel (2, 1) a 0.7, doce pasos a la derecha.</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (8, 1) bring?</source>
            <translation>¿Qué profundidad trae el [fragmento](term:fragment) de (8, 1)?</translation>
        </message>
        <message>
            <source>Six steps out of twelve is half way.</source>
            <translation>Seis pasos de doce son la mitad del camino.</translation>
        </message>
        <message>
            <source>Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.</source>
            <translation>A medio camino entre 0.1 y 0.7 está 0.4. Cada paso suma 0.05.</translation>
        </message>
        <message>
            <source>The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

Pixel (2, 1), at the top left corner, gets 0.1.</source>
            <translation>Con las columnas ocurre lo mismo. En este triángulo, un paso a la derecha suma 0.05 y un paso hacia abajo, 0.02.

El píxel (2, 1), en el vértice superior izquierdo, recibe 0.1.</translation>
        </message>
        <message>
            <source>Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.</source>
            <translation>Dos pendientes y un valor inicial describen todo el plano, así que el píxel siguiente cuesta una suma.</translation>
        </message>
        <message>
            <source>Fill in the depths of the marked pixels.</source>
            <translation>Completa las profundidades de los píxeles marcados.</translation>
        </message>
        <message>
            <source>The first is one step down from the corner. Work along its row, then go down again.</source>
            <translation>El primero está un paso por debajo del vértice. Recorre su fila y luego vuelve a bajar.</translation>
        </message>
        <message>
            <source>One addition takes you from any pixel to the next, which makes depth very cheap to find.</source>
            <translation>Una suma te lleva de cualquier píxel al siguiente, así que calcular la profundidad cuesta muy poco.</translation>
        </message>
        <message>
            <source>Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.</source>
            <translation>Ahora añadamos [perspectiva](term:perspective): lo lejano se ve más pequeño. La pared azul va de la distancia 1, a la izquierda, a la 9, a la derecha.

Este renderizador por software almacena la distancia y la hace avanzar a pasos iguales por la pantalla, como hicimos antes. El poste dorado está detrás de la pared, pero se ve delante.</translation>
        </message>
        <message>
            <source>The Scene tab shows from outside that the post is behind the wall.</source>
            <translation>La pestaña Escena muestra desde fuera que el poste está detrás de la pared.</translation>
        </message>
        <message>
            <source>Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.</source>
            <translation>En pantalla, el píxel (7, 5) está en la mitad de la pared, así que el programa le da la distancia 5, a medio camino entre 1 y 9. El poste, que está a 3, le gana.</translation>
        </message>
        <message>
            <source>Think of a row of evenly spaced lamp posts. The far ones crowd together.</source>
            <translation>Piensa en una hilera de postes de luz a intervalos iguales. Los lejanos se ven apiñados.</translation>
        </message>
        <message>
            <source>How far away is the wall really, at that pixel?</source>
            <translation>¿A qué distancia está en realidad la pared en ese píxel?</translation>
        </message>
        <message>
            <source>Exactly 5</source>
            <translation>A 5 exactamente</translation>
        </message>
        <message>
            <source>That is the middle of the wall itself, which appears far over to the right.</source>
            <translation>Esa es la mitad de la propia pared, que aparece muy a la derecha.</translation>
        </message>
        <message>
            <source>More than 5</source>
            <translation>A más de 5</translation>
        </message>
        <message>
            <source>That would need the far half of the wall to look bigger than the near half.</source>
            <translation>Para eso, la mitad lejana de la pared tendría que verse más grande que la cercana.</translation>
        </message>
        <message>
            <source>Less than 5</source>
            <translation>A menos de 5</translation>
        </message>
        <message>
            <source>The near part looks big, so half of the picture shows only a short stretch of wall.</source>
            <translation>La parte cercana se ve grande, así que media imagen muestra solo un trecho corto de pared.</translation>
        </message>
        <message>
            <source>Which takes up more of the picture, the near half of the wall or the far half?</source>
            <translation>¿Qué ocupa más en la imagen, la mitad cercana de la pared o la lejana?</translation>
        </message>
        <message>
            <source>It is only 1.8 away. Equal steps on screen are not equal steps along the wall.</source>
            <translation>Está a solo 1.8. Pasos iguales en la pantalla no son pasos iguales a lo largo de la pared.</translation>
        </message>
        <message>
            <source>It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.</source>
            <translation>Lo que varía de manera uniforme en pantalla es **1 / distancia**. Va de 1 a 1/9, así que a medio camino vale 5/9. Invierte esa fracción y la distancia es 9/5 = 1.8.

Aquí la pared se dibuja así. Lee la fila 5: las distancias crecen despacio al principio y luego se disparan.</translation>
        </message>
        <message>
            <source>(1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.</source>
            <translation>(1 + 1/9) / 2 = 5/9. Esto se llama interpolación con corrección de perspectiva, y los colores también la necesitan.</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>Aquí está otra vez la escena con el error.</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>Selecciona cada dibujo en la pestaña Editar para ver sus ajustes.</translation>
        </message>
        <message>
            <source>Drawing the post first does not help, since the wall's false distances still lose to it.</source>
            <translation>Dibujar primero el poste no ayuda, porque las distancias falsas de la pared siguen perdiendo frente a él.</translation>
        </message>
        <message>
            <source>Put the post behind the wall.</source>
            <translation>Pon el poste detrás de la pared.</translation>
        </message>
        <message>
            <source>The test is doing its job. It is being given the wrong distances for the wall.</source>
            <translation>La prueba hace bien su trabajo. Lo que ocurre es que recibe distancias equivocadas para la pared.</translation>
        </message>
        <message>
            <source>Change the wall's interpolation, so that it allows for perspective.</source>
            <translation>Cambia la interpolación de la pared para que tenga en cuenta la perspectiva.</translation>
        </message>
        <message>
            <source>The wall's depths are now true, so it wins the test against the post behind it.</source>
            <translation>Ahora las profundidades de la pared son las verdaderas, así que le gana la prueba al poste que tiene detrás.</translation>
        </message>
        <message>
            <source>The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

**Under perspective, distance does not change evenly across the screen, but 1 / distance does.**</source>
            <translation>La profundidad de 0 a 1 que almacenan las API gráficas, y que ves aquí, se construye a partir de 1 / distancia. A lo largo de una fila vuelve a crecer a pasos iguales, así que basta con sumar.

**En perspectiva, la distancia no varía de manera uniforme por la pantalla, pero 1 / distancia sí.**</translation>
        </message>
        <message>
            <source>The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.</source>
            <translation>El precio es que casi todo el rango de 0 a 1 se gasta cerca del ojo. La lección sobre z-fighting retoma el tema.</translation>
        </message>
        <message>
            <source>Interpolation</source>
            <translation>Interpolación</translation>
        </message>
        <message>
            <source>Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.</source>
            <translation>Cálculo de un valor en el interior de un triángulo, como una profundidad o un color, a partir de los valores de sus vértices.</translation>
        </message>
        <message>
            <source>Perspective</source>
            <translation>Perspectiva</translation>
        </message>
        <message>
            <source>The way things look smaller the farther away they are. Sizes on screen are divided by distance.</source>
            <translation>El efecto por el que las cosas se ven más pequeñas cuanto más lejos están. Los tamaños en pantalla se dividen por la distancia.</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>rampa</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>post</source>
            <translation>poste</translation>
        </message>
    </context>
</TS>
