<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>compare-functions</name>
        <message>
            <source>Compare functions</source>
            <translation>Funciones de comparación</translation>
        </message>
        <message>
            <source>The eight questions that a depth test can ask, and who wins a tie.</source>
            <translation>Las ocho preguntas que puede hacer una prueba de profundidad, y quién gana un empate.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.</source>
            <translation>Los programas A y B dibujan los mismos triángulos en el mismo orden: el rojo a la izquierda y luego el verde a la derecha. Ambos tienen activada la [prueba de profundidad](term:depth-test). Aun así, sus imágenes son distintas.

Los triángulos están exactamente a la misma [profundidad](term:depth), 0.5, y los programas no coinciden en quién gana un empate.</translation>
        </message>
        <message>
            <source>Neither picture is wrong. Ask the class which they would expect, and why.</source>
            <translation>Ninguna de las dos imágenes está mal. Pregunta a la clase cuál esperaría y por qué.</translation>
        </message>
        <message>
            <source>red wins the overlap</source>
            <translation>el rojo gana la zona común</translation>
        </message>
        <message>
            <source>green wins it</source>
            <translation>la gana el verde</translation>
        </message>
        <message>
            <source>The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

So far we have used **less-equal**: is incoming ≤ stored?</source>
            <translation>La pregunta de la prueba la fija su [función de comparación](term:compare-function). La profundidad entrante va siempre a la izquierda.

Hasta ahora hemos usado **less-equal**: ¿es entrante ≤ almacenada?</translation>
        </message>
        <message>
            <source>Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?</source>
            <translation>El rojo ya está en (9, 3). ¿Qué ocurre ahí con el [fragmento](term:fragment) del verde?</translation>
        </message>
        <message>
            <source>Put the card's two numbers into the question. Is it true?</source>
            <translation>Pon en la pregunta los dos números de la tarjeta. ¿Se cumple?</translation>
        </message>
        <message>
            <source>0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.</source>
            <translation>0.5 ≤ 0.5 se cumple, así que el verde pasa. Con less-equal, el empate lo gana el último dibujo.</translation>
        </message>
        <message>
            <source>Now the function is **less**: is incoming &lt; stored? Nothing else has changed. Red is drawn, and green is next.</source>
            <translation>Ahora la función es **less**: ¿es entrante &lt; almacenada? No ha cambiado nada más. El rojo ya está dibujado y le toca al verde.</translation>
        </message>
        <message>
            <source>Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.</source>
            <translation>Direct3D 9 y three.js empiezan con less-equal; OpenGL y Direct3D 11, con less. Esta diferencia aparece al portar código.</translation>
        </message>
        <message>
            <source>Pick a pixel where green will be rejected.</source>
            <translation>Elige un píxel en el que se vaya a rechazar el verde.</translation>
        </message>
        <message>
            <source>Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?</source>
            <translation>Dentro del contorno del verde, la profundidad almacenada es 1 o 0.5. ¿Con cuál de las dos no se cumple que 0.5 sea menor?</translation>
        </message>
        <message>
            <source>0.5 &lt; 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.</source>
            <translation>0.5 &lt; 0.5 es falso, así que el rojo conserva toda la zona común. Con less, el empate lo gana el primer dibujo.</translation>
        </message>
        <message>
            <source>Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming &gt; stored?</source>
            <translation>Tres bandas almacenan 0.8 (la superior), 0.5 (la central) y 0.2 (la inferior).

Una franja a profundidad 0.5 va a cruzar las tres, con la función **greater**: ¿es entrante &gt; almacenada?</translation>
        </message>
        <message>
            <source>Greater draws only what is behind something. Games use that to show a character's outline through a wall.</source>
            <translation>Con greater solo se dibuja lo que está detrás de algo. Los juegos lo usan para mostrar la silueta de un personaje a través de una pared.</translation>
        </message>
        <message>
            <source>Pick every pixel where the stripe will pass.</source>
            <translation>Elige todos los píxeles en los que la franja pasará la prueba.</translation>
        </message>
        <message>
            <source>Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?</source>
            <translation>Olvida qué está cerca y qué está lejos, y mira los números. ¿A cuál de los tres supera 0.5?</translation>
        </message>
        <message>
            <source>Only 0.5 &gt; 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.</source>
            <translation>Solo se cumple 0.5 &gt; 0.2, así que la franja se ve justo donde está detrás. La prueba compara números; no sabe qué significa «cerca».</translation>
        </message>
        <message>
            <source>An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

- 0: never
- 2: less
- 4: equal
- 6: less-equal
- 8: greater
- 10: not-equal
- 12: greater-equal
- 14: always</source>
            <translation>La profundidad entrante puede ser menor que la almacenada (banda superior), igual (central) o mayor (inferior). Una función acepta o rechaza cada caso, lo que da ocho funciones. Cada una dibuja una franja dorada a 0.5, en estas columnas:

- 0: never (nunca)
- 2: less (menor)
- 4: equal (igual)
- 6: less-equal (menor o igual)
- 8: greater (mayor)
- 10: not-equal (distinta)
- 12: greater-equal (mayor o igual)
- 14: always (siempre)</translation>
        </message>
        <message>
            <source>The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.</source>
            <translation>Las franjas cuentan de 0 a 7 en binario, con la banda superior como bit menos significativo. Haz clic en los píxeles de una franja para ver sus pruebas.</translation>
        </message>
        <message>
            <source>The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.</source>
            <translation>La última franja, a profundidad 0.5, usa **always**. La prueba sigue activada, y la [escritura de profundidad](term:depth-write) también. La franja ha llegado a la banda inferior, que almacena 0.2.</translation>
        </message>
        <message>
            <source>Always is not the same as switching the test off, which stops depth writes too.</source>
            <translation>Usar always no equivale a desactivar la prueba, lo cual detiene también la escritura de profundidad.</translation>
        </message>
        <message>
            <source>What depth does (14, 7) hold after this fragment?</source>
            <translation>¿Qué profundidad tiene (14, 7) después de este fragmento?</translation>
        </message>
        <message>
            <source>Does the fragment pass? What does a passing fragment write?</source>
            <translation>¿Pasa el fragmento? ¿Qué escribe un fragmento que pasa?</translation>
        </message>
        <message>
            <source>It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.</source>
            <translation>Pasa, así que escribe 0.5 sobre el 0.2, que estaba más cerca. El búfer guarda la última profundidad que pasó, que no tiene por qué ser la más cercana.</translation>
        </message>
        <message>
            <source>A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.</source>
            <translation>Hay un cartel verde pegado en la pared roja, exactamente a la profundidad de la pared. Se dibuja al final, pero ha desaparecido. El poste azul está delante de ambos.</translation>
        </message>
        <message>
            <source>Less-equal and equal both work. Always and greater-equal put the poster over the post.</source>
            <translation>Sirven less-equal y equal. Con always y greater-equal, el cartel queda sobre el poste.</translation>
        </message>
        <message>
            <source>Make the poster show on the wall, but behind the post.</source>
            <translation>Haz que el cartel se vea en la pared, pero detrás del poste.</translation>
        </message>
        <message>
            <source>The poster ties with the wall, and is farther than the post.</source>
            <translation>El cartel empata con la pared y está más lejos que el poste.</translation>
        </message>
        <message>
            <source>Give the poster a function that passes on equal, but not on greater.</source>
            <translation>Dale al cartel una función que deje pasar lo igual, pero no lo mayor.</translation>
        </message>
        <message>
            <source>The poster now wins its tie with the wall, and still loses to the nearer post.</source>
            <translation>Ahora el cartel gana el empate con la pared y sigue perdiendo frente al poste, que está más cerca.</translation>
        </message>
        <message>
            <source>A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

**In a tie, less keeps the first draw and less-equal takes the last.**</source>
            <translation>A usa less, la función predeterminada de OpenGL y Direct3D 11. B usa less-equal, la de Direct3D 9 y three.js. Si los empates importan, fija tú la función, como en este código.

**En un empate, less conserva el primer dibujo y less-equal se queda con el último.**</translation>
        </message>
        <message>
            <source>less</source>
            <translation>less</translation>
        </message>
        <message>
            <source>less-equal</source>
            <translation>less-equal</translation>
        </message>
        <message>
            <source>Compare function</source>
            <translation>Función de comparación</translation>
        </message>
        <message>
            <source>The question that the depth test asks of the incoming and stored depths, such as &quot;is incoming less than stored?&quot;. There are eight.</source>
            <translation>La pregunta que hace la prueba de profundidad sobre las profundidades entrante y almacenada, como «¿es la entrante menor que la almacenada?». Hay ocho.</translation>
        </message>
        <message>
            <source>red</source>
            <translation>rojo</translation>
        </message>
        <message>
            <source>green</source>
            <translation>verde</translation>
        </message>
        <message>
            <source>top</source>
            <translation>superior</translation>
        </message>
        <message>
            <source>middle</source>
            <translation>central</translation>
        </message>
        <message>
            <source>bottom</source>
            <translation>inferior</translation>
        </message>
        <message>
            <source>stripe</source>
            <translation>franja</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>post</source>
            <translation>poste</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>cartel</translation>
        </message>
    </context>
</TS>
