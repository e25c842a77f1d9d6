<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>depth-conventions</name>
        <message>
            <source>Depth conventions</source>
            <translation>Convenios de profundidad</translation>
        </message>
        <message>
            <source>Three ways to number depth, and why the clear value and the function must agree.</source>
            <translation>Tres formas de numerar la profundidad, y por qué el valor de borrado y la función deben concordar.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.</source>
            <translation>Este programa dibuja tres figuras, borra su [búfer de profundidad](term:depth-buffer) con 1 y usa la [función](term:compare-function) less. Todo parece correcto, pero la imagen está vacía.

Mira en la tarjeta la [profundidad](term:depth) entrante. No todos los programas numeran la profundidad de 0 a 1.</translation>
        </message>
        <message>
            <source>This happens when code from two tutorials is joined. Each half is right on its own.</source>
            <translation>Esto ocurre al juntar código de dos tutoriales. Cada mitad, por separado, es correcta.</translation>
        </message>
        <message>
            <source>A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.</source>
            <translation>Un [convenio de profundidad](term:depth-convention) dice qué números significan cerca y lejos. Ya conoces el primero: 0 es lo más cercano y 1, lo más lejano.

El triángulo dorado está a 0.2; la barra rosa, a 0.5, y el triángulo azul, a 0.8. [Borramos](term:clear) con 1, y gana el número menor.</translation>
        </message>
        <message>
            <source>The view has no perspective, so here the stored depth is simply the distance divided by 1000.</source>
            <translation>La vista no tiene perspectiva, así que aquí la profundidad almacenada es simplemente la distancia dividida por 1000.</translation>
        </message>
        <message>
            <source>The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.</source>
            <translation>El programa de la imagen vacía usa un segundo convenio: almacena las distancias tal cual. Las figuras están a 200, 500 y 800 unidades. Sigue ganando la menor.</translation>
        </message>
        <message>
            <source>Which clear value lets all three be drawn?</source>
            <translation>¿Con qué valor de borrado se dibujan las tres?</translation>
        </message>
        <message>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <source>No distance is less than 0, so everything is rejected.</source>
            <translation>Ninguna distancia es menor que 0, así que se rechaza todo.</translation>
        </message>
        <message>
            <source>25000</source>
            <translation>25000</translation>
        </message>
        <message>
            <source>All three distances are less than 25000.</source>
            <translation>Las tres distancias son menores que 25000.</translation>
        </message>
        <message>
            <source>500</source>
            <translation>500</translation>
        </message>
        <message>
            <source>That acts like an invisible wall 500 away. Only gold is in front of it.</source>
            <translation>Eso actúa como una pared invisible a 500 unidades. Solo el dorado queda delante.</translation>
        </message>
        <message>
            <source>The first thing drawn at a pixel has to beat the clear value.</source>
            <translation>Lo primero que se dibuja en un píxel tiene que ganarle al valor de borrado.</translation>
        </message>
        <message>
            <source>The clear value stands for &quot;nothing yet&quot;, so it must be farther than anything you draw.</source>
            <translation>El valor de borrado significa «aún no hay nada», así que debe estar más lejos que todo lo que dibujes.</translation>
        </message>
        <message>
            <source>Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.</source>
            <translation>Al borrar con 25000, la imagen vuelve. Han cambiado todos los números del búfer de profundidad, pero no su orden, y a la prueba solo le importa el orden.

El 25000 no tiene nada de especial. Serviría cualquier número más allá de la figura más lejana. Pero esto vale para renderizadores por software: las API gráficas suelen mantener la profundidad entre 0 y 1.</translation>
        </message>
        <message>
            <source>A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

This program clears to −10000 and uses **greater**: is incoming &gt; stored?</source>
            <translation>Un tercer convenio almacena la coordenada z. El ojo mira hacia −z, así que las figuras están en −200, −500 y −800.

Este programa borra con −10000 y usa **greater**: ¿es entrante &gt; almacenada?</translation>
        </message>
        <message>
            <source>Draw a number line. Comparing negative numbers trips more people than the graphics does.</source>
            <translation>Dibuja una recta numérica. Comparar números negativos causa más tropiezos que la parte gráfica.</translation>
        </message>
        <message>
            <source>At (4, 5), what happens to gold's [fragment](term:fragment)?</source>
            <translation>En (4, 5), ¿qué ocurre con el [fragmento](term:fragment) del dorado?</translation>
        </message>
        <message>
            <source>Of two negative numbers, the one closer to zero is greater.</source>
            <translation>De dos números negativos, es mayor el que está más cerca de cero.</translation>
        </message>
        <message>
            <source>−200 is greater than −500, so gold passes. Here, greater means nearer.</source>
            <translation>−200 es mayor que −500, así que el dorado pasa. Aquí, mayor significa más cerca.</translation>
        </message>
        <message>
            <source>This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.</source>
            <translation>Este programa también almacena z negativa, pero conserva el valor de borrado y la función del convenio de 0 a 1. La figura más lejana queda encima.</translation>
        </message>
        <message>
            <source>Select a command in the Edit tab to change it.</source>
            <translation>Selecciona un comando en la pestaña Editar para cambiarlo.</translation>
        </message>
        <message>
            <source>Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.</source>
            <translation>Si solo se cambia la función, la imagen queda vacía, y lo mismo si solo se cambia el valor de borrado a −10000. Deja que la clase pruebe ambas cosas.</translation>
        </message>
        <message>
            <source>Put the three shapes back in their proper places.</source>
            <translation>Devuelve las tres figuras a su lugar.</translation>
        </message>
        <message>
            <source>Nearer is greater here, so every draw needs a function that lets greater win.</source>
            <translation>Aquí lo más cercano es lo mayor, así que cada dibujo necesita una función con la que gane el mayor.</translation>
        </message>
        <message>
            <source>If everything vanishes, look at the clear. Its depth must be below −800.</source>
            <translation>Si desaparece todo, revisa el borrado. Su profundidad debe ser menor que −800.</translation>
        </message>
        <message>
            <source>Greater wins, and the clear value keeps no shape out. The two only work as a pair.</source>
            <translation>Gana el mayor, y el valor de borrado no deja fuera ninguna figura. Los dos cambios solo funcionan juntos.</translation>
        </message>
        <message>
            <source>A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

**Choose the function that lets nearer win, and clear to a value that loses to everything.**</source>
            <translation>A y B son renderizadores por software. A almacena distancias y borra con 25000. B almacena z negativa y borra con −10000. Sus historiales tienen números distintos, pero la imagen es la misma.

**Elige la función con la que gana lo más cercano, y borra con un valor que pierda contra todo.**</translation>
        </message>
        <message>
            <source>stores distance</source>
            <translation>almacena la distancia</translation>
        </message>
        <message>
            <source>stores negative z</source>
            <translation>almacena z negativa</translation>
        </message>
        <message>
            <source>Depth convention</source>
            <translation>Convenio de profundidad</translation>
        </message>
        <message>
            <source>A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.</source>
            <translation>La elección que hace un programa de qué números significan cerca y lejos. El valor de borrado y la función de comparación deben ajustarse a ella.</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>dorado</translation>
        </message>
        <message>
            <source>pink</source>
            <translation>rosa</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>azul</translation>
        </message>
    </context>
</TS>
