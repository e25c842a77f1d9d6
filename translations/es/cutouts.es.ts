<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>cutouts</name>
        <message>
            <source>Cutouts</source>
            <translation>Siluetas caladas</translation>
        </message>
        <message>
            <source>How an invisible corner can hide a house, and the test that throws it away.</source>
            <translation>Cómo una esquina invisible puede ocultar una casa, y la prueba que la desecha.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Transparencia</translation>
        </message>
        <message>
            <source>Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).</source>
            <translation>Los juegos suelen dibujar un árbol como una silueta calada: una imagen sobre una lámina plana y rectangular. Alrededor del árbol, la lámina tiene [alfa](term:alpha) 0, que la hace invisible.

Pero algo ha cortado la parte izquierda de la casa. Busca al culpable en el [búfer de profundidad](term:depth-buffer).</translation>
        </message>
        <message>
            <source>The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.</source>
            <translation>El mapa de calor muestra la lámina entera. Una silueta real toma el alfa de una textura; aquí viene de los colores de los vértices.</translation>
        </message>
        <message>
            <source>The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.</source>
            <translation>La lámina está a profundidad 0.3. Cada píxel que cubre recibe un [fragmento](term:fragment), sea visible o no.

Este tiene alfa 0, así que la [mezcla](term:blending) deja el color del cielo como estaba.</translation>
        </message>
        <message>
            <source>Expect the answer 1. &quot;Nothing was drawn&quot; is true of the colour only.</source>
            <translation>Es de esperar que respondan 1. «No se dibujó nada» solo es cierto para el color.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 10) hold after this fragment?</source>
            <translation>¿Qué profundidad tiene el píxel (8, 10) después de este fragmento?</translation>
        </message>
        <message>
            <source>Blending only works on colours. The fragment is still tested, and depth writes are on.</source>
            <translation>La mezcla solo actúa sobre los colores. El fragmento se prueba de todos modos, y la escritura de profundidad está activada.</translation>
        </message>
        <message>
            <source>It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.</source>
            <translation>Pasa y escribe 0.3. La mezcla nunca impide escribir la profundidad, ni siquiera con alfa 0.</translation>
        </message>
        <message>
            <source>Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.</source>
            <translation>Ahora viene el tejado de la casa, con el contorno marcado. Está detrás de la lámina, a profundidad 0.6.</translation>
        </message>
        <message>
            <source>Afterwards, point out the crosses that stand on plain sky.</source>
            <translation>Después, señala las cruces que quedan sobre cielo despejado.</translation>
        </message>
        <message>
            <source>Pick every pixel where the roof will be rejected.</source>
            <translation>Elige todos los píxeles en los que se rechazará el tejado.</translation>
        </message>
        <message>
            <source>Ignore the colours. Which pixels inside the outline hold a depth below 0.6?</source>
            <translation>Ignora los colores. Dentro del contorno, ¿qué píxeles tienen una profundidad menor que 0.6?</translation>
        </message>
        <message>
            <source>The invisible part of the card rejects the roof just as the leaves do.</source>
            <translation>La parte invisible de la lámina rechaza el tejado igual que las hojas.</translation>
        </message>
        <message>
            <source>The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

The tree has been drawn that way.</source>
            <translation>La [prueba de alfa](term:alpha-test) se hace antes que la [prueba de profundidad](term:depth-test). Desecha todo fragmento cuyo alfa esté por debajo de un umbral, aquí 0.5. Un fragmento desechado no cambia nada.

El árbol se ha dibujado así.</translation>
        </message>
        <message>
            <source>In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.</source>
            <translation>En un shader, esto es una instrucción discard. Retrocede paso a paso por la lámina para ver cómo se desechan sus fragmentos invisibles.</translation>
        </message>
        <message>
            <source>What happens to the house at (8, 10) this time?</source>
            <translation>¿Qué ocurre esta vez con la casa en (8, 10)?</translation>
        </message>
        <message>
            <source>Did the card's invisible fragment get as far as writing its depth?</source>
            <translation>¿Llegó a escribir su profundidad el fragmento invisible de la lámina?</translation>
        </message>
        <message>
            <source>The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.</source>
            <translation>El fragmento invisible se desechó, así que el píxel seguía en 1. Ahora en el búfer de profundidad hay un árbol, no un rectángulo.</translation>
        </message>
        <message>
            <source>To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

The camera moves round the tree, and a mend must hold all the way.</source>
            <translation>Para que tenga volumen desde cualquier lado, este árbol son dos láminas que se cruzan en el tronco. Las esquinas invisibles de la primera cortan la segunda.

La cámara se mueve alrededor del árbol, y el arreglo debe valer en toda la vuelta.</translation>
        </message>
        <message>
            <source>Press Play to move the camera.</source>
            <translation>Presiona Reproducir para mover la cámara.</translation>
        </message>
        <message>
            <source>Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.</source>
            <translation>Intercambiar las láminas arregla el primer fotograma, pero falla cuando la cámara ha girado. Las láminas cruzadas no se pueden ordenar, igual que los vidrios cruzados.</translation>
        </message>
        <message>
            <source>Make both cards show in full, in every frame.</source>
            <translation>Haz que las dos láminas se vean enteras en todos los fotogramas.</translation>
        </message>
        <message>
            <source>Each card is partly in front of the other, so no order is far to near.</source>
            <translation>Cada lámina está en parte delante de la otra, así que ningún orden va de lejos a cerca.</translation>
        </message>
        <message>
            <source>The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?</source>
            <translation>Las hojas deben escribir profundidad, y las esquinas invisibles no. ¿Qué ajuste de cada lámina las distingue?</translation>
        </message>
        <message>
            <source>With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.</source>
            <translation>Al desechar sus fragmentos invisibles, las siluetas caladas se comportan como figuras opacas y no hace falta ordenarlas.</translation>
        </message>
        <message>
            <source>This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

Suppose that we switch blending off, and use an alpha test of 0.5 instead.</source>
            <translation>Esta nube de humo usa mezcla. Su alfa baja de 1 en el centro a 0 en el borde.

Supón que desactivamos la mezcla y usamos en su lugar una prueba de alfa de 0.5.</translation>
        </message>
        <message>
            <source>Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.</source>
            <translation>La prueba de alfa va bien con hojas, cercas y hierba. El humo y el vidrio siguen necesitando mezcla y, por tanto, ordenación.</translation>
        </message>
        <message>
            <source>alpha test</source>
            <translation>prueba de alfa</translation>
        </message>
        <message>
            <source>blended</source>
            <translation>con mezcla</translation>
        </message>
        <message>
            <source>What will the puff look like?</source>
            <translation>¿Cómo se verá la nube?</translation>
        </message>
        <message>
            <source>The same, but half as bright</source>
            <translation>Igual, pero con la mitad de brillo</translation>
        </message>
        <message>
            <source>The threshold is only compared with alpha. It never scales a colour.</source>
            <translation>El umbral solo se compara con el alfa. Nunca multiplica un color.</translation>
        </message>
        <message>
            <source>Smaller and solid, with a hard edge</source>
            <translation>Más pequeña y opaca, con el borde nítido</translation>
        </message>
        <message>
            <source>Soft at the rim, with a hole in the middle</source>
            <translation>Con el borde suave y un agujero en el centro</translation>
        </message>
        <message>
            <source>The middle has the highest alpha, so it is the part that is kept.</source>
            <translation>El centro tiene el alfa más alto, así que es la parte que se conserva.</translation>
        </message>
        <message>
            <source>Think of one fragment with alpha 0.4 and one with 0.6. What does each write?</source>
            <translation>Piensa en un fragmento con alfa 0.4 y otro con 0.6. ¿Qué escribe cada uno?</translation>
        </message>
        <message>
            <source>Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.</source>
            <translation>Cada fragmento se conserva entero o se desecha, como muestra A. Lo difuso sigue necesitando mezcla, como en B.</translation>
        </message>
        <message>
            <source>The same card, blended (A) and alpha-tested (B). The tree went first both times.

**An invisible fragment still writes its depth, unless you discard it.**</source>
            <translation>La misma lámina, con mezcla (A) y con prueba de alfa (B). Las dos veces, el árbol fue primero.

**Un fragmento invisible también escribe su profundidad, salvo que lo deseches.**</translation>
        </message>
        <message>
            <source>Alpha test</source>
            <translation>Prueba de alfa</translation>
        </message>
        <message>
            <source>A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.</source>
            <translation>Una prueba que desecha los fragmentos cuyo alfa está por debajo de un umbral, de modo que no escriben color ni profundidad.</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>árbol</translation>
        </message>
        <message>
            <source>house</source>
            <translation>casa</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>hierba</translation>
        </message>
        <message>
            <source>dark</source>
            <translation>lámina oscura</translation>
        </message>
        <message>
            <source>light</source>
            <translation>lámina clara</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>humo</translation>
        </message>
    </context>
</TS>
