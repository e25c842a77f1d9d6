<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>overdraw</name>
        <message>
            <source>Overdraw</source>
            <translation>Sobredibujado</translation>
        </message>
        <message>
            <source>The same picture can cost twice the work. Order and a pre-pass cut the waste.</source>
            <translation>La misma imagen puede costar el doble de trabajo. El orden y una pasada previa reducen el desperdicio.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Precisión y eficiencia</translation>
        </message>
        <message>
            <source>This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.</source>
            <translation>Esta imagen se dibuja de lejos a cerca. Sale bien, pero hacen falta 425 escrituras de color para llenar 192 píxeles.

Colorear un píxel que luego se vuelve a pintar se llama [sobredibujado](term:overdraw). En un juego, cada color puede exigir un largo cálculo de iluminación.</translation>
        </message>
        <message>
            <source>Nothing is wrong with this picture. The fault is in the bill.</source>
            <translation>La imagen no tiene nada de malo. El problema está en la factura.</translation>
        </message>
        <message>
            <source>The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).</source>
            <translation>El orden es cielo (profundidad 0.9), colina (0.7), casa (0.5) y seto (0.3). Los cuatro cubren el píxel (8, 10).

Ese número de [fragmentos](term:fragment) en un píxel es su [complejidad de profundidad](term:depth-complexity).</translation>
        </message>
        <message>
            <source>After the answer, the overlay shows every pixel's depth complexity.</source>
            <translation>Tras la respuesta, la capa muestra la complejidad de profundidad de cada píxel.</translation>
        </message>
        <message>
            <source>How many times is a colour written to (8, 10)?</source>
            <translation>¿Cuántas veces se escribe un color en (8, 10)?</translation>
        </message>
        <message>
            <source>A fragment writes if it is nearer than everything before it.</source>
            <translation>Un fragmento escribe si está más cerca que todos los anteriores.</translation>
        </message>
        <message>
            <source>Each is nearer than the last, so all four pass. Three of those colours are never seen.</source>
            <translation>Cada uno está más cerca que el anterior, así que pasan los cuatro. Tres de esos colores nunca se ven.</translation>
        </message>
        <message>
            <source>These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.</source>
            <translation>Estas figuras son [opacas](term:opaque) y están a distinta profundidad, así que la [prueba de profundidad](term:depth-test) da la misma imagen en cualquier orden. El trabajo, en cambio, no es el mismo.</translation>
        </message>
        <message>
            <source>This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.</source>
            <translation>Es el algoritmo del pintor al revés. No tiene que ser exacto, porque un error solo cuesta tiempo.</translation>
        </message>
        <message>
            <source>Put the draws in the order that writes the fewest colours.</source>
            <translation>Pon los dibujos en el orden que escriba menos colores.</translation>
        </message>
        <message>
            <source>A rejected fragment writes nothing. What has to be there already for it to be rejected?</source>
            <translation>Un fragmento rechazado no escribe nada. ¿Qué tiene que haber ya en el píxel para que se rechace?</translation>
        </message>
        <message>
            <source>From near to far, every hidden fragment arrives after the one that hides it.</source>
            <translation>De cerca a lejos, cada fragmento oculto llega después del que lo oculta.</translation>
        </message>
        <message>
            <source>Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.</source>
            <translation>Ahora el orden es seto, casa, colina y cielo. Se prueban los mismos 425 fragmentos, que en conjunto cubren los 16 × 12 píxeles.</translation>
        </message>
        <message>
            <source>Depth complexity belongs to the scene and the view. Overdraw also depends on the order.</source>
            <translation>La complejidad de profundidad depende de la escena y de la vista. El sobredibujado depende, además, del orden.</translation>
        </message>
        <message>
            <source>How many of the fragments pass?</source>
            <translation>¿Cuántos fragmentos pasan?</translation>
        </message>
        <message>
            <source>At any one pixel, how many can pass if the nearest comes first?</source>
            <translation>En un píxel cualquiera, ¿cuántos pueden pasar si el más cercano llega primero?</translation>
        </message>
        <message>
            <source>One for each pixel, which makes 192. The other 233 are rejected.</source>
            <translation>Uno por píxel, es decir, 192. Los otros 233 se rechazan.</translation>
        </message>
        <message>
            <source>Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).</source>
            <translation>Rechazar un fragmento ahorra poco si su color ya se ha calculado. Por eso, cuando pueden, las tarjetas gráficas hacen primero la prueba y solo sombrean los fragmentos que pasan. Es la [z temprana](term:early-z).</translation>
        </message>
        <message>
            <source>Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.</source>
            <translation>La z temprana nunca debe cambiar el resultado. Un shader que puede desechar fragmentos impide adelantar la escritura de profundidad, pero no el rechazo.</translation>
        </message>
        <message>
            <source>Back in the far-to-near order, how much shading does early z save?</source>
            <translation>De nuevo con el orden de lejos a cerca, ¿cuánto sombreado ahorra la z temprana?</translation>
        </message>
        <message>
            <source>All the hidden fragments</source>
            <translation>El de todos los fragmentos ocultos</translation>
        </message>
        <message>
            <source>When the sky is tested, the hill is not there yet. The test cannot see the future.</source>
            <translation>Cuando se prueba el cielo, la colina aún no está. La prueba no ve el futuro.</translation>
        </message>
        <message>
            <source>Only the hidden parts of the sky</source>
            <translation>Solo el de las partes ocultas del cielo</translation>
        </message>
        <message>
            <source>The sky goes first, into a cleared buffer, so all of it passes.</source>
            <translation>El cielo va primero, sobre un búfer recién borrado, así que pasa entero.</translation>
        </message>
        <message>
            <source>None</source>
            <translation>Nada</translation>
        </message>
        <message>
            <source>Early z skips rejected fragments. How many does this order reject?</source>
            <translation>La z temprana se salta los fragmentos rechazados. ¿Cuántos se rechazan con este orden?</translation>
        </message>
        <message>
            <source>Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.</source>
            <translation>De lejos a cerca, los 425 pasan y se sombrean. De cerca a lejos, la z temprana se salta 233.</translation>
        </message>
        <message>
            <source>The side view shows two triangles that cross, so neither order is near to far.

A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.</source>
            <translation>El perfil muestra dos triángulos que se cruzan, así que ningún orden va de cerca a lejos.

Con una [pasada previa de profundidad](term:depth-pre-pass), todo se dibuja dos veces. La primera pasada, que ves aquí, tiene desactivada la escritura de color, así que no necesita sombreado. Deja la imagen vacía, pero con la profundidad más cercana en cada píxel.</translation>
        </message>
        <message>
            <source>The price is that every triangle is rasterized twice. It pays when shading is expensive.</source>
            <translation>El precio es que cada triángulo se rasteriza dos veces. Compensa cuando el sombreado es costoso.</translation>
        </message>
        <message>
            <source>The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.</source>
            <translation>Los dos últimos dibujos son la segunda pasada, con la escritura de color activada. Debería colorear solo los fragmentos que ganaron la primera, pero no dibuja nada.</translation>
        </message>
        <message>
            <source>Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.</source>
            <translation>Activar el color en la primera pasada recupera la imagen, y con ella el sobredibujado, así que el reto no lo acepta.</translation>
        </message>
        <message>
            <source>Bring the picture back, with no pixel coloured twice.</source>
            <translation>Recupera la imagen sin colorear ningún píxel dos veces.</translation>
        </message>
        <message>
            <source>In the pixel's history, compare the winner's depth in the second pass with the stored one.</source>
            <translation>En el historial del píxel, compara la profundidad del ganador en la segunda pasada con la almacenada.</translation>
        </message>
        <message>
            <source>A depth is never less than itself. Change the compare function of the last two draws.</source>
            <translation>Una profundidad nunca es menor que sí misma. Cambia la función de comparación de los dos últimos dibujos.</translation>
        </message>
        <message>
            <source>Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.</source>
            <translation>Con equal o less-equal, un fragmento visible pasa al encontrarse con su propia profundidad. Los ocultos siguen sin pasar.</translation>
        </message>
        <message>
            <source>One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

**Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**</source>
            <translation>Una misma imagen, con 425 escrituras de color en A (de lejos a cerca) y 192 en B (de cerca a lejos). El vidrio no puede aprovechar este ahorro: sigue yendo al final, de lejos a cerca.

**Dibuja lo opaco de cerca a lejos, para que los fragmentos ocultos se rechacen antes de sombrearse.**</translation>
        </message>
        <message>
            <source>far to near</source>
            <translation>de lejos a cerca</translation>
        </message>
        <message>
            <source>near to far</source>
            <translation>de cerca a lejos</translation>
        </message>
        <message>
            <source>Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.</source>
            <translation>Escritura de un color en el mismo píxel más de una vez por fotograma. Con superficies opacas, se desperdician todas las escrituras menos la última.</translation>
        </message>
        <message>
            <source>Depth complexity</source>
            <translation>Complejidad de profundidad</translation>
        </message>
        <message>
            <source>The number of fragments that land on a pixel, whether they pass or not.</source>
            <translation>El número de fragmentos que caen en un píxel, pasen o no.</translation>
        </message>
        <message>
            <source>Early z</source>
            <translation>Z temprana (early z)</translation>
        </message>
        <message>
            <source>Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.</source>
            <translation>Ejecución de la prueba de profundidad antes de calcular el color de un fragmento, para no sombrear nunca los rechazados. La imagen no cambia.</translation>
        </message>
        <message>
            <source>Depth pre-pass</source>
            <translation>Pasada previa de profundidad</translation>
        </message>
        <message>
            <source>Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.</source>
            <translation>Un primer dibujo de la escena solo para la profundidad, de modo que una segunda pasada sombree únicamente los fragmentos que se ven.</translation>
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
            <source>house</source>
            <translation>casa</translation>
        </message>
        <message>
            <source>hedge</source>
            <translation>seto</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>dorado</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>azul</translation>
        </message>
    </context>
</TS>
