<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>stencil</name>
        <message>
            <source>The stencil buffer</source>
            <translation>El búfer de esténcil</translation>
        </message>
        <message>
            <source>Eight spare bits in each pixel cut out a window and draw an outline.</source>
            <translation>Ocho bits sobrantes en cada píxel abren una ventana y dibujan un contorno.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Fotogramas completos</translation>
        </message>
        <message>
            <source>This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?</source>
            <translation>Esta pared es un solo rectángulo macizo, sin ningún agujero. El cielo, el sol y la colina se dibujan después, con la [prueba de profundidad](term:depth-test) desactivada.

En A tapan la pared, como era de esperar. En B, las mismas figuras se quedan dentro de una ventana. ¿Qué las retiene?</translation>
        </message>
        <message>
            <source>Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.</source>
            <translation>Los portales y los espejos usan el mismo truco. Pregunta de qué otro modo se podría dar esta forma a un cielo.</translation>
        </message>
        <message>
            <source>as you would expect</source>
            <translation>como cabe esperar</translation>
        </message>
        <message>
            <source>kept inside a window</source>
            <translation>dentro de una ventana</translation>
        </message>
        <message>
            <source>The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.</source>
            <translation>El [formato de profundidad](term:depth-format) D24S8 da a cada píxel 24 bits de profundidad. Los otros 8 son el [búfer de esténcil](term:stencil-buffer): un número de 0 a 255 que puedes usar como quieras.

Se borra con 0. Luego se dibuja, invisible, la forma de la ventana: no escribe color, solo un valor de esténcil de 1. La capa muestra los unos.</translation>
        </message>
        <message>
            <source>The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.</source>
            <translation>El estado es: función always, referencia 1 y replace al pasar. Los triángulos de la ventana no cambian el color ni la profundidad.</translation>
        </message>
        <message>
            <source>The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

This [fragment](term:fragment) of sky lands to the right of the window.</source>
            <translation>La prueba de esténcil compara un número de referencia con el valor de esténcil del píxel, antes de cualquier prueba de profundidad. La regla del cielo es: referencia 1, función **equal**.

Este [fragmento](term:fragment) de cielo cae a la derecha de la ventana.</translation>
        </message>
        <message>
            <source>The comparison reads reference, function, stored value. The eight functions are those of the depth test.</source>
            <translation>La comparación se lee así: referencia, función, valor almacenado. Las ocho funciones son las de la prueba de profundidad.</translation>
        </message>
        <message>
            <source>What happens to the sky at (13, 5)?</source>
            <translation>¿Qué ocurre con el cielo en (13, 5)?</translation>
        </message>
        <message>
            <source>The window's shape did not cover this pixel, so it keeps the value from the clear.</source>
            <translation>La forma de la ventana no cubrió este píxel, así que conserva el valor del borrado.</translation>
        </message>
        <message>
            <source>1 is not equal to 0, so the stencil test rejects it and the wall stays.</source>
            <translation>1 no es igual a 0, así que la prueba de esténcil lo rechaza y la pared se queda.</translation>
        </message>
        <message>
            <source>The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.</source>
            <translation>El cielo ha llenado exactamente los píxeles marcados. Ahora viene el sol, con la misma regla, y cae justo sobre el borde de la ventana.</translation>
        </message>
        <message>
            <source>Pick every pixel where the sun will appear.</source>
            <translation>Elige todos los píxeles en los que aparecerá el sol.</translation>
        </message>
        <message>
            <source>A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.</source>
            <translation>Un píxel necesita tener el centro dentro del contorno del sol y un valor de esténcil de 1. El cielo azul muestra dónde están los unos.</translation>
        </message>
        <message>
            <source>Only the sun's left half lands on 1s. One mask serves for any number of draws.</source>
            <translation>Solo la mitad izquierda del sol cae donde el valor es 1. Una misma máscara sirve para tantos dibujos como quieras.</translation>
        </message>
        <message>
            <source>A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.</source>
            <translation>Un segundo uso: un contorno. Se dibuja una gema azul, que marca sus píxeles con 1. Luego viene una copia amarilla más grande, el halo, con la prueba de profundidad desactivada. Por ahora, solo tapa la gema.</translation>
        </message>
        <message>
            <source>Select the halo in the Edit tab.</source>
            <translation>Selecciona el halo en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Equal with reference 0 works as well as not-equal with reference 1.</source>
            <translation>Sirve igual equal con referencia 0 que not-equal con referencia 1.</translation>
        </message>
        <message>
            <source>Make only the halo's rim show, round the gem.</source>
            <translation>Haz que solo se vea el borde del halo, alrededor de la gema.</translation>
        </message>
        <message>
            <source>The sky was drawn where the mark was. The halo needs the opposite.</source>
            <translation>El cielo se dibujó donde estaba la marca. El halo necesita lo contrario.</translation>
        </message>
        <message>
            <source>Give the halo a stencil function that fails where the value is 1.</source>
            <translation>Dale al halo una función de esténcil que falle donde el valor sea 1.</translation>
        </message>
        <message>
            <source>The halo is rejected wherever the gem left its mark, and what remains is an outline.</source>
            <translation>El halo se rechaza allí donde la gema dejó su marca, y lo que queda es un contorno.</translation>
        </message>
        <message>
            <source>Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

- stencil test fails: **keep** the value
- depth test fails: **keep** it
- both pass: **replace** it with 1</source>
            <translation>Ahora hay un poste delante de la gema. Un dibujo tiene tres acciones de esténcil, y las de la gema son:

- si falla el esténcil: **conservar** el valor (keep)
- si falla la profundidad: **conservarlo** (keep)
- si pasan ambas: **sustituirlo** por 1 (replace)</translation>
        </message>
        <message>
            <source>Of the three buffers, only the stencil can be changed by a rejected fragment.</source>
            <translation>De los tres búferes, un fragmento rechazado solo puede cambiar el de esténcil.</translation>
        </message>
        <message>
            <source>The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?</source>
            <translation>La gema, a profundidad 0.6, se encuentra con el poste, a 0.2. ¿Qué valor de esténcil queda en este píxel?</translation>
        </message>
        <message>
            <source>Decide what the depth test does, then find that line. The buffer was cleared to 0.</source>
            <translation>Decide qué hace la prueba de profundidad y busca la línea correspondiente. El búfer se borró con 0.</translation>
        </message>
        <message>
            <source>At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.</source>
            <translation>En (10, 5) falla la prueba de profundidad, así que se conserva el 0. Al dibujar el resto de la gema, solo sus partes visibles reciben un 1.</translation>
        </message>
        <message>
            <source>The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.</source>
            <translation>El contorno debería verse a través del poste, para que el jugador pueda encontrar la gema. Pero el halo ha rellenado toda la parte oculta de la gema.</translation>
        </message>
        <message>
            <source>Left as it is, this is a useful effect too. Games use it to show a character behind a wall.</source>
            <translation>Tal como está, también es un efecto útil. Los juegos lo usan para mostrar a un personaje detrás de una pared.</translation>
        </message>
        <message>
            <source>Leave only the outline on the post. The gem itself must stay behind it.</source>
            <translation>Deja solo el contorno sobre el poste. La gema debe seguir detrás de él.</translation>
        </message>
        <message>
            <source>The halo is doing as it was told. It is the gem's mark that has a piece missing.</source>
            <translation>El halo hace lo que se le pidió. Es a la marca de la gema a la que le falta una parte.</translation>
        </message>
        <message>
            <source>Change the gem's “If depth fails” action.</source>
            <translation>Cambia la acción «Si falla la profundidad» de la gema.</translation>
        </message>
        <message>
            <source>The gem now marks its whole shape, seen or not, so the halo stays out of all of it.</source>
            <translation>Ahora la gema marca toda su forma, se vea o no, así que el halo queda fuera de toda ella.</translation>
        </message>
        <message>
            <source>The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

**The depth test asks what is nearest; the stencil test asks where you may draw.**</source>
            <translation>La ventana y el contorno se hicieron con los mismos dos pasos. Un dibujo dejó una marca, y otro posterior la comprobó.

**La prueba de profundidad pregunta qué está más cerca; la de esténcil, dónde puedes dibujar.**</translation>
        </message>
        <message>
            <source>Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.</source>
            <translation>Borra el búfer de esténcil en cada fotograma, junto con la profundidad, o las marcas antiguas seguirán haciendo de máscara.</translation>
        </message>
        <message>
            <source>Stencil buffer</source>
            <translation>Búfer de esténcil (stencil buffer)</translation>
        </message>
        <message>
            <source>A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.</source>
            <translation>Un pequeño número entero por píxel, normalmente de 8 bits, almacenado junto a su profundidad. Un dibujo marca píxeles en él, y los siguientes pueden limitarse a los marcados o a los no marcados.</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>window</source>
            <translation>ventana</translation>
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
            <source>sun</source>
            <translation>sol</translation>
        </message>
        <message>
            <source>gem</source>
            <translation>gema</translation>
        </message>
        <message>
            <source>halo</source>
            <translation>halo</translation>
        </message>
        <message>
            <source>post</source>
            <translation>poste</translation>
        </message>
    </context>
</TS>
