<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>floating-horizon</name>
        <message>
            <source>The floating horizon</source>
            <translation>El horizonte flotante</translation>
        </message>
        <message>
            <source>Hiding the lines of a graph with just two numbers for each column of pixels.</source>
            <translation>Cómo ocultar las líneas de una gráfica con solo dos números por columna de píxeles.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Objetos sólidos</translation>
        </message>
        <message>
            <source>This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

It is hard to read, because slices behind the peak show straight through it.</source>
            <translation>Esta es la gráfica de una altura, y = f(x, z), con forma de onda en un estanque. Cada línea es un corte: z queda fija mientras x va de izquierda a derecha.

Cuesta interpretarla, porque los cortes que hay detrás del pico se ven a través de él.</translation>
        </message>
        <message>
            <source>Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.</source>
            <translation>Pregunta qué líneas ocultaría una onda maciza. Los trazadores de plumilla tenían este problema, y no podían pintar encima de una línea.</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.</source>
            <translation>En otros casos, la [prueba de profundidad](term:depth-test) se encarga de ocultar, así que la hemos activado. Los cortes se dibujan de cerca a lejos y acaban de llegar a la cima del pico.</translation>
        </message>
        <message>
            <source>The depth buffer shows the reason. It holds thin lines, with the clear value between them.</source>
            <translation>El búfer de profundidad muestra la razón. Contiene líneas finas, con el valor de borrado entre ellas.</translation>
        </message>
        <message>
            <source>Will the lines behind the peak disappear?</source>
            <translation>¿Desaparecerán las líneas que hay detrás del pico?</translation>
        </message>
        <message>
            <source>Yes, they are farther away</source>
            <translation>Sí, están más lejos</translation>
        </message>
        <message>
            <source>They are, but a line loses only at pixels where something nearer was drawn.</source>
            <translation>Lo están, pero una línea solo pierde en los píxeles donde se dibujó algo más cercano.</translation>
        </message>
        <message>
            <source>No, they will still show</source>
            <translation>No, se seguirán viendo</translation>
        </message>
        <message>
            <source>A far line is rejected only at the pixels that it shares with a near one.</source>
            <translation>Una línea lejana solo se rechaza en los píxeles que comparte con una cercana.</translation>
        </message>
        <message>
            <source>Only if they are drawn first</source>
            <translation>Solo si se dibujan primero</translation>
        </message>
        <message>
            <source>In either order, the pixels between the near lines hold no depth to hide them.</source>
            <translation>En cualquier orden, los píxeles entre las líneas cercanas no tienen ninguna profundidad que las oculte.</translation>
        </message>
        <message>
            <source>Which pixels does a line write its depth to?</source>
            <translation>¿En qué píxeles escribe su profundidad una línea?</translation>
        </message>
        <message>
            <source>There is no surface between the lines, so there is nothing to hide behind.</source>
            <translation>Entre las líneas no hay superficie, así que no hay nada tras lo que ocultarse.</translation>
        </message>
        <message>
            <source>The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

The surface must fill the band between those two. So a later line shows only above or below that band.</source>
            <translation>El [horizonte flotante](term:floating-horizon) no usa profundidades. Dibuja los cortes de cerca a lejos y guarda, para cada columna, la línea más alta y la más baja hasta el momento: sus horizontes superior e inferior.

La superficie tiene que llenar la banda que hay entre ambos. Por eso, una línea posterior solo se ve por encima o por debajo de esa banda.</translation>
        </message>
        <message>
            <source>The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.</source>
            <translation>El corte más cercano es blanco, y el segundo, azul. Pide a la clase que diga los extremos de la banda en algunas columnas.</translation>
        </message>
        <message>
            <source>The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

In column 2, the band so far runs from row 8 to row 10.</source>
            <translation>El corte blanco y llano y la colina azul ya están dibujados. Ahora el corte más lejano, en rosa, arranca por la fila 5.

En la columna 2, la banda va por ahora de la fila 8 a la 10.</translation>
        </message>
        <message>
            <source>What happens to the pink slice in column 2?</source>
            <translation>¿Qué ocurre con el corte rosa en la columna 2?</translation>
        </message>
        <message>
            <source>Is row 5 inside the band, or outside it?</source>
            <translation>¿La fila 5 está dentro o fuera de la banda?</translation>
        </message>
        <message>
            <source>It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.</source>
            <translation>Queda por encima de la banda, así que se ve. El borde superior de la banda sube flotando hasta la fila 5, y de ahí el nombre del método.</translation>
        </message>
        <message>
            <source>Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.</source>
            <translation>Ahora considera todo el corte rosa, que recorrerá la fila 5 entera. En cada columna, la banda va desde la colina azul hasta el corte blanco de la fila 10, ambos incluidos.</translation>
        </message>
        <message>
            <source>Most of the rejected pixels are empty. That is what the depth test could not do.</source>
            <translation>La mayoría de los píxeles rechazados están vacíos. Eso es lo que no podía hacer la prueba de profundidad.</translation>
        </message>
        <message>
            <source>Pick every pixel where the pink slice is hidden.</source>
            <translation>Elige todos los píxeles en los que el corte rosa queda oculto.</translation>
        </message>
        <message>
            <source>Find where the hill crosses row 5, on each side.</source>
            <translation>Busca dónde cruza la colina la fila 5, a cada lado.</translation>
        </message>
        <message>
            <source>From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.</source>
            <translation>De una ladera a la otra, la fila 5 está dentro de la banda. Ahí la línea se oculta incluso en los píxeles donde no se dibujó nada.</translation>
        </message>
        <message>
            <source>Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.</source>
            <translation>Aquí está la onda con el horizonte activado, pero algo está mal: le falta casi todo el pico.</translation>
        </message>
        <message>
            <source>Press Play to watch the slices arrive, then select the draw in the Edit tab.</source>
            <translation>Presiona Reproducir para ver cómo llegan los cortes y luego selecciona el dibujo en la pestaña Editar.</translation>
        </message>
        <message>
            <source>The method trusts the order completely. A real plotting program reverses its loop when the view turns.</source>
            <translation>El método confía por completo en el orden. Un programa de trazado real invierte su bucle cuando la vista gira.</translation>
        </message>
        <message>
            <source>Make the near slices hide the far ones, and keep the peak upright.</source>
            <translation>Haz que los cortes cercanos oculten a los lejanos, con el pico aún hacia arriba.</translation>
        </message>
        <message>
            <source>The method takes whatever comes first to be nearest. Which slice comes first here?</source>
            <translation>El método supone que lo primero que llega es lo más cercano. ¿Qué corte llega primero aquí?</translation>
        </message>
        <message>
            <source>The ripple has been turned round. Set its rotation about y to 0.</source>
            <translation>La onda está girada media vuelta. Pon en 0 su rotación alrededor de y.</translation>
        </message>
        <message>
            <source>The slices now arrive from near to far, so the band holds only what really is in front.</source>
            <translation>Ahora los cortes llegan de cerca a lejos, así que la banda solo contiene lo que de verdad está delante.</translation>
        </message>
        <message>
            <source>Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.</source>
            <translation>Ahora un toro, de frente y cortado en círculos de cerca a lejos. El círculo más cercano ya está dibujado. Los demás son más anchos, por fuera, o más estrechos, hacia el agujero.</translation>
        </message>
        <message>
            <source>The band assumes one unbroken stretch of surface in each column. A column through the hole has two.</source>
            <translation>La banda supone un solo trecho continuo de superficie en cada columna. Una columna que pasa por el agujero tiene dos.</translation>
        </message>
        <message>
            <source>Which lines will the floating horizon wrongly hide?</source>
            <translation>¿Qué líneas ocultará por error el horizonte flotante?</translation>
        </message>
        <message>
            <source>The wider circles</source>
            <translation>Los círculos más anchos</translation>
        </message>
        <message>
            <source>They lie above and below the first circle, outside the band, so they show.</source>
            <translation>Quedan por encima y por debajo del primer círculo, fuera de la banda, así que se ven.</translation>
        </message>
        <message>
            <source>None, as the order is right</source>
            <translation>Ninguna, porque el orden es correcto</translation>
        </message>
        <message>
            <source>The order is right, but look at what the band covers after just one circle.</source>
            <translation>El orden es correcto, pero mira qué abarca la banda tras un solo círculo.</translation>
        </message>
        <message>
            <source>The narrower circles</source>
            <translation>Los círculos más estrechos</translation>
        </message>
        <message>
            <source>They fall between the first circle's top and bottom.</source>
            <translation>Caen entre la parte de arriba y la de abajo del primer círculo.</translation>
        </message>
        <message>
            <source>In a middle column, where are the highest and the lowest line so far?</source>
            <translation>En una columna central, ¿dónde están la línea más alta y la más baja hasta ahora?</translation>
        </message>
        <message>
            <source>The band stretches right across the hole, as if the torus were a solid disc.</source>
            <translation>La banda se extiende por todo el agujero, como si el toro fuera un disco macizo.</translation>
        </message>
        <message>
            <source>In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

**Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**</source>
            <translation>En A, un toro macizo y oscuro llena primero el [búfer de profundidad](term:depth-buffer), y las líneas se prueban contra él. En B, el horizonte pierde la cara interior.

**Dos números por columna bastan para una gráfica de alturas; una figura con un agujero necesita más, como una profundidad por píxel.**</translation>
        </message>
        <message>
            <source>On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.</source>
            <translation>En este lienzo, el horizonte guarda 960 números, y el búfer de profundidad, 172 800. Ese ahorro era el atractivo del método.</translation>
        </message>
        <message>
            <source>depth buffer</source>
            <translation>búfer de profundidad</translation>
        </message>
        <message>
            <source>floating horizon</source>
            <translation>horizonte flotante</translation>
        </message>
        <message>
            <source>Floating horizon</source>
            <translation>Horizonte flotante</translation>
        </message>
        <message>
            <source>A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.</source>
            <translation>Un método para ocultar líneas en una gráfica de alturas. Los cortes se dibujan de cerca a lejos, y un píxel solo se ve si queda por encima o por debajo de todo lo que su columna contiene hasta el momento.</translation>
        </message>
        <message>
            <source>ripple</source>
            <translation>onda</translation>
        </message>
        <message>
            <source>slices</source>
            <translation>cortes</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>toro</translation>
        </message>
        <message>
            <source>body</source>
            <translation>cuerpo</translation>
        </message>
    </context>
</TS>
