<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>sorting-transparency</name>
        <message>
            <source>Sorting transparency</source>
            <translation>Ordenar las transparencias</translation>
        </message>
        <message>
            <source>Glass behind glass needs an order of its own, and sometimes there is none.</source>
            <translation>Un vidrio detrás de otro necesita su propio orden, y a veces no lo hay.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Transparencia</translation>
        </message>
        <message>
            <source>The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.</source>
            <translation>El poste blanco es [opaco](term:opaque): no deja pasar la luz. Se dibuja primero, como debe ser. Luego vienen una lámina ámbar, cercana, y un triángulo azul, lejano, ambos de vidrio.

Sin embargo, el vidrio azul se corta en seco al llegar al ámbar. Ahí no pasa la [prueba de profundidad](term:depth-test). A muestra cómo debería verse, y B, lo que obtenemos.</translation>
        </message>
        <message>
            <source>This is the last lesson's fault again, with glass as the victim. &quot;Opaque first&quot; is only half of the cure.</source>
            <translation>Es otra vez el error de la lección anterior, con un vidrio como víctima. «Primero lo opaco» es solo la mitad del remedio.</translation>
        </message>
        <message>
            <source>Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

Amber has left a red of 0.5 here. The blue glass has a red of 0.</source>
            <translation>Si desactivamos la [escritura de profundidad](term:depth-write) de los vidrios, el azul pasa. Se [mezcla](term:blending): la mitad de su color más la mitad del color del píxel.

El ámbar ha dejado aquí un rojo de 0.5. El vidrio azul tiene un rojo de 0.</translation>
        </message>
        <message>
            <source>Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.</source>
            <translation>Pregunta qué vidrio parece ahora más cercano. Con alfas iguales, como aquí, el último que se mezcla pesa más.</translation>
        </message>
        <message>
            <source>How much red ends up in pixel (6, 6)?</source>
            <translation>¿Cuánto rojo queda en el píxel (6, 6)?</translation>
        </message>
        <message>
            <source>Blue brings no red, and keeps half of what was there.</source>
            <translation>El azul no aporta rojo, y conserva la mitad de lo que había.</translation>
        </message>
        <message>
            <source>It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.</source>
            <translation>Queda 0.25, pero debería ser 0.5. El azul ha atenuado el ámbar como si estuviera delante.</translation>
        </message>
        <message>
            <source>The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.</source>
            <translation>Ahora el vidrio no escribe profundidad, pero se sigue probando contra el [búfer de profundidad](term:depth-buffer).

El triángulo azul, con el contorno marcado, está a profundidad 0.6. Cuanto menor, más cerca.</translation>
        </message>
        <message>
            <source>Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.</source>
            <translation>Los estudiantes suelen confundir los dos ajustes. Si también se desactivara la prueba, el vidrio azul teñiría el poste que tiene delante.</translation>
        </message>
        <message>
            <source>Pick every pixel where blue will be rejected.</source>
            <translation>Elige todos los píxeles en los que se rechazará el azul.</translation>
        </message>
        <message>
            <source>Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?</source>
            <translation>Mira el búfer de profundidad, no los colores. Dentro del contorno, ¿dónde es menor que 0.6?</translation>
        </message>
        <message>
            <source>Only the post wrote a depth, so only the post hides blue. That is why the test stays on.</source>
            <translation>Solo el poste escribió una profundidad, así que solo el poste oculta el azul. Por eso la prueba sigue activada.</translation>
        </message>
        <message>
            <source>The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.</source>
            <translation>La lámina ámbar está a profundidad 0.2; el poste, a 0.4, y el triángulo azul, a 0.6. Solo el poste escribe su profundidad.</translation>
        </message>
        <message>
            <source>Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.</source>
            <translation>Sirven dos órdenes. Azul, poste, ámbar es simplemente de lejos a cerca; poste, azul, ámbar es lo que hacen los motores, porque no exige ordenar lo opaco.</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>Pon los dibujos en un orden que dé la imagen correcta.</translation>
        </message>
        <message>
            <source>A pane can only tint what is already in the pixel.</source>
            <translation>Un vidrio solo puede teñir lo que ya está en el píxel.</translation>
        </message>
        <message>
            <source>Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.</source>
            <translation>Cada vidrio debe ir después de todo lo que tiene detrás. La receta habitual: primero lo opaco y luego los vidrios, de lejos a cerca.</translation>
        </message>
        <message>
            <source>Engines sort whole objects, by the distance to their centres. That is switched on here.

But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.</source>
            <translation>Los motores ordenan objetos enteros, según la distancia a sus centros. Aquí esa ordenación está activada.

Pero este anillo de vidrio es una sola [malla](term:mesh), y casi todo su lado lejano, oscuro, se mezcla por encima del cercano, más claro.</translation>
        </message>
        <message>
            <source>The sort is under **Scene settings** in the Edit tab.</source>
            <translation>La ordenación está en la pestaña Editar, en **Ajustes de escena**.</translation>
        </message>
        <message>
            <source>Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.</source>
            <translation>Descartar las caras traseras mejora el anillo, y los juegos suelen conformarse con eso, pero se pierde el lado lejano que un vidrio real deja ver.</translation>
        </message>
        <message>
            <source>Make the ring match the picture marked *Should look like*.</source>
            <translation>Haz que el anillo coincida con la imagen «Debería verse así».</translation>
        </message>
        <message>
            <source>Sorting a list of one object changes nothing.</source>
            <translation>Ordenar una lista de un solo objeto no cambia nada.</translation>
        </message>
        <message>
            <source>Sort something smaller than objects.</source>
            <translation>Ordena algo más pequeño que los objetos.</translation>
        </message>
        <message>
            <source>Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.</source>
            <translation>Ahora sus 2304 triángulos van de lejos a cerca. Hay que volver a ordenarlos cada vez que se mueve el anillo o el ojo.</translation>
        </message>
        <message>
            <source>These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

Blue is drawn first, then amber.</source>
            <translation>Estos dos triángulos de vidrio se atraviesan. El ámbar está más cerca a la izquierda, y el azul, a la derecha.

Se dibuja primero el azul y luego el ámbar.</translation>
        </message>
        <message>
            <source>Have the class predict what swapping the two draws does before you turn the page.</source>
            <translation>Antes de pasar de página, pide a la clase que prediga qué ocurre al intercambiar los dos dibujos.</translation>
        </message>
        <message>
            <source>Pick a pixel whose colour is wrong.</source>
            <translation>Elige un píxel que tenga el color equivocado.</translation>
        </message>
        <message>
            <source>Amber is blended last everywhere. Where do the two overlap with amber behind?</source>
            <translation>El ámbar se mezcla al final en todas partes. ¿Dónde se superponen los dos con el ámbar detrás?</translation>
        </message>
        <message>
            <source>In the right half of the overlap blue is nearer, so it should have been blended last.</source>
            <translation>En la mitad derecha de la zona común, el azul está más cerca, así que debería haberse mezclado al final.</translation>
        </message>
        <message>
            <source>Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.</source>
            <translation>Si intercambias los dos dibujos, la que queda mal es la mitad izquierda. Ningún orden de triángulos enteros puede arreglarlo.

Pero aquí se ve por qué la escritura se deja desactivada. Cuando el orden es incorrecto, escribir la profundidad (A) hace desaparecer el vidrio lejano. No escribirla (B) solo da un tono equivocado.</translation>
        </message>
        <message>
            <source>A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.</source>
            <translation>Un arreglo de verdad corta los triángulos por el cruce, u ordena los fragmentos de cada píxel.</translation>
        </message>
        <message>
            <source>glass writes depth</source>
            <translation>el vidrio escribe prof.</translation>
        </message>
        <message>
            <source>glass writes no depth</source>
            <translation>el vidrio no escribe prof.</translation>
        </message>
        <message>
            <source>The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

**Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**</source>
            <translation>La primera escena, antes (A) y después (B). Ordenar basta para casi todos los vidrios, aunque no donde se cruzan colores distintos.

**Dibuja primero lo opaco y luego los vidrios, de lejos a cerca, con la prueba de profundidad activada y la escritura desactivada.**</translation>
        </message>
        <message>
            <source>before</source>
            <translation>antes</translation>
        </message>
        <message>
            <source>after</source>
            <translation>después</translation>
        </message>
        <message>
            <source>post</source>
            <translation>poste</translation>
        </message>
        <message>
            <source>amber</source>
            <translation>ámbar</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>azul</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>anillo</translation>
        </message>
    </context>
</TS>
