<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>double-buffering</name>
        <message>
            <source>Double buffering</source>
            <translation>Doble búfer</translation>
        </message>
        <message>
            <source>Why a turning cube flickers, and how a second buffer hides the work.</source>
            <translation>Por qué parpadea un cubo que gira, y cómo un segundo búfer oculta el trabajo.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Fotogramas completos</translation>
        </message>
        <message>
            <source>This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

But some edges are missing. **In motion, the picture flickers.**</source>
            <translation>Este cubo de alambre tiene 12 aristas. Muchas veces por segundo, gira 1° y se dibuja de nuevo. Cada una de esas imágenes es un [fotograma](term:frame).

Pero faltan algunas aristas. **En movimiento, la imagen parpadea.**</translation>
        </message>
        <message>
            <source>Press Play to see it in slow motion.</source>
            <translation>Presiona Reproducir para verlo en cámara lenta.</translation>
        </message>
        <message>
            <source>Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.</source>
            <translation>Avisa a la clase antes de reproducir. Quien sea sensible a los parpadeos puede avanzar con Triángulo » en su lugar.</translation>
        </message>
        <message>
            <source>Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.</source>
            <translation>Cada fotograma [borra](term:clear) el búfer y luego dibuja las aristas una a una. La pantalla lee ese mismo búfer a su propio ritmo, sin esperar.</translation>
        </message>
        <message>
            <source>Answer, then press Play; the picture will blink.</source>
            <translation>Responde y luego presiona Reproducir; la imagen va a parpadear.</translation>
        </message>
        <message>
            <source>Every finished frame is correct. The fault lies only in when the screen looks.</source>
            <translation>Todos los fotogramas terminados son correctos. El problema está solo en el momento en que mira la pantalla.</translation>
        </message>
        <message>
            <source>The screen reads the buffer four edges into the next frame. What do you see?</source>
            <translation>La pantalla lee el búfer cuando van cuatro aristas del fotograma siguiente. ¿Qué ves?</translation>
        </message>
        <message>
            <source>The old cube, complete</source>
            <translation>El cubo anterior, completo</translation>
        </message>
        <message>
            <source>There is only one buffer, and the clear has wiped the old cube from it.</source>
            <translation>Solo hay un búfer, y el borrado ya eliminó de él el cubo anterior.</translation>
        </message>
        <message>
            <source>Four edges, and nothing else</source>
            <translation>Cuatro aristas y nada más</translation>
        </message>
        <message>
            <source>The screen shows whatever the buffer holds at that moment.</source>
            <translation>La pantalla muestra lo que contenga el búfer en ese momento.</translation>
        </message>
        <message>
            <source>Four new edges and eight old ones</source>
            <translation>Cuatro aristas nuevas y ocho anteriores</translation>
        </message>
        <message>
            <source>That would need the old edges to survive, but each frame begins with a clear.</source>
            <translation>Para eso tendrían que sobrevivir las anteriores, pero cada fotograma empieza con un borrado.</translation>
        </message>
        <message>
            <source>What does a frame do before it draws its first edge?</source>
            <translation>¿Qué hace un fotograma antes de dibujar su primera arista?</translation>
        </message>
        <message>
            <source>Each time the screen looks, it catches a different part of the cube. That is the flicker.</source>
            <translation>Cada vez que la pantalla mira, capta una parte distinta del cubo. Eso es el parpadeo.</translation>
        </message>
        <message>
            <source>So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

The back buffer still flickers, but the front one holds steady.</source>
            <translation>Usemos, entonces, dos búferes. La pantalla solo muestra el [búfer frontal](term:front-buffer). Todo se dibuja en el [búfer trasero](term:back-buffer), fuera de la vista. Cuando el fotograma está terminado, un comando de [presentación](term:present) lo muestra.

El búfer trasero sigue parpadeando, pero el frontal se mantiene estable.</translation>
        </message>
        <message>
            <source>Press Play.</source>
            <translation>Presiona Reproducir.</translation>
        </message>
        <message>
            <source>Only colour is doubled. The screen never shows the depth buffer, so one is enough.</source>
            <translation>Solo se duplica el color. La pantalla nunca muestra el búfer de profundidad, así que basta con uno.</translation>
        </message>
        <message>
            <source>This program has both buffers and all three commands, but its screen stays black.</source>
            <translation>Este programa tiene los dos búferes y los tres comandos, pero su pantalla se queda en negro.</translation>
        </message>
        <message>
            <source>Drag the commands in the Edit tab.</source>
            <translation>Arrastra los comandos en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Draw, present, clear works too, since the clear then prepares the next frame.</source>
            <translation>También sirve dibujar, presentar y borrar, porque así el borrado prepara el fotograma siguiente.</translation>
        </message>
        <message>
            <source>Get a whole cube on to the screen in every frame.</source>
            <translation>Haz que llegue a la pantalla un cubo entero en cada fotograma.</translation>
        </message>
        <message>
            <source>A present shows whatever the back buffer holds at that moment.</source>
            <translation>Una presentación muestra lo que contenga el búfer trasero en ese momento.</translation>
        </message>
        <message>
            <source>Nothing should wipe the cube between its draw and the present.</source>
            <translation>Nada debe borrar el cubo entre su dibujo y la presentación.</translation>
        </message>
        <message>
            <source>Nothing now wipes the cube between its draw and the present, so the screen gets it whole.</source>
            <translation>Ahora nada borra el cubo entre su dibujo y la presentación, así que llega entero a la pantalla.</translation>
        </message>
        <message>
            <source>One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

The block has a red of 1, and the background a red of 0.</source>
            <translation>Una forma de presentar es **copiar** (copy) todos los píxeles del búfer trasero al frontal. Aquí, el primer fotograma dibujó un bloque a la izquierda. El segundo borró, lo dibujó a la derecha y ahora presenta.

El bloque tiene un rojo de 1, y el fondo, un rojo de 0.</translation>
        </message>
        <message>
            <source>A copy costs one write for each pixel, in every frame.</source>
            <translation>Una copia cuesta una escritura por píxel en cada fotograma.</translation>
        </message>
        <message>
            <source>After the copy, how much red is in the back buffer's selected pixel?</source>
            <translation>Tras la copia, ¿cuánto rojo hay en el píxel seleccionado del búfer trasero?</translation>
        </message>
        <message>
            <source>A copy changes the front buffer. Does it change the back one?</source>
            <translation>Una copia cambia el búfer frontal. ¿Cambia el trasero?</translation>
        </message>
        <message>
            <source>The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.</source>
            <translation>El búfer trasero queda intacto, así que aún contiene el segundo fotograma. Los dos búferes tienen el bloque a la derecha.</translation>
        </message>
        <message>
            <source>The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.</source>
            <translation>La otra forma es **intercambiar** (swap): los dos búferes se cambian los papeles y no se mueve ningún píxel. Estamos otra vez en el mismo momento, con el primer fotograma en pantalla y el segundo listo.</translation>
        </message>
        <message>
            <source>A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.</source>
            <translation>Un intercambio cuesta lo mismo a cualquier tamaño. Las API reales pueden dejar indefinido el contenido del búfer trasero tras presentar.</translation>
        </message>
        <message>
            <source>After the swap, how much red is in the back buffer's selected pixel?</source>
            <translation>Tras el intercambio, ¿cuánto rojo hay en el píxel seleccionado del búfer trasero?</translation>
        </message>
        <message>
            <source>The new back buffer is the one that was on show a moment ago.</source>
            <translation>El nuevo búfer trasero es el que estaba en pantalla hace un momento.</translation>
        </message>
        <message>
            <source>It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.</source>
            <translation>Contiene el primer fotograma, con el bloque a la izquierda. Tras un intercambio dibujas sobre una imagen más antigua, salvo que borres.</translation>
        </message>
        <message>
            <source>This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.</source>
            <translation>Este programa nunca borra, porque el bloque debe dejar una estela. Cuatro fotogramas deberían dejar cuatro bloques, pero la pantalla solo muestra dos. En movimiento, los bloques parpadean.</translation>
        </message>
        <message>
            <source>Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.</source>
            <translation>Cada búfer acumula uno de cada dos fotogramas. Los programas que solo redibujan lo que ha cambiado se topan con este error.</translation>
        </message>
        <message>
            <source>Make the whole trail show, and keep both buffers.</source>
            <translation>Haz que se vea toda la estela y conserva los dos búferes.</translation>
        </message>
        <message>
            <source>The missing blocks were drawn. Which buffer are they in?</source>
            <translation>Los bloques que faltan sí se dibujaron. ¿En qué búfer están?</translation>
        </message>
        <message>
            <source>Use the kind of present that leaves the back buffer as it is.</source>
            <translation>Usa el tipo de presentación que deja el búfer trasero como está.</translation>
        </message>
        <message>
            <source>After a copy, the back buffer still holds the whole trail, so each frame adds to it.</source>
            <translation>Tras una copia, el búfer trasero conserva toda la estela, así que cada fotograma la alarga.</translation>
        </message>
        <message>
            <source>A program that clears and redraws everything can use either kind of present.

**Draw out of sight, and show a frame only when it is finished.**</source>
            <translation>Un programa que borra y redibuja todo puede usar cualquiera de los dos tipos de presentación.

**Dibuja fuera de la vista, y muestra cada fotograma solo cuando esté terminado.**</translation>
        </message>
        <message>
            <source>Press Play to see the cube as its user would: one finished frame after another.</source>
            <translation>Presiona Reproducir para ver el cubo como lo vería su usuario: un fotograma terminado tras otro.</translation>
        </message>
        <message>
            <source>Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.</source>
            <translation>Presentar cuando la pantalla está a mitad de la lectura aún puede partir la imagen. Es el tearing, que zstep no simula.</translation>
        </message>
        <message>
            <source>Back buffer</source>
            <translation>Búfer trasero</translation>
        </message>
        <message>
            <source>The render buffer that a program draws into, out of sight, while the screen shows the front buffer.</source>
            <translation>El búfer de color en el que dibuja un programa, fuera de la vista, mientras la pantalla muestra el búfer frontal.</translation>
        </message>
        <message>
            <source>Front buffer</source>
            <translation>Búfer frontal</translation>
        </message>
        <message>
            <source>The buffer of colours that the screen is showing.</source>
            <translation>El búfer de color que está mostrando la pantalla.</translation>
        </message>
        <message>
            <source>Present</source>
            <translation>Presentación</translation>
        </message>
        <message>
            <source>The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.</source>
            <translation>El comando que muestra un fotograma terminado, copiando el búfer trasero al frontal o intercambiando los dos.</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>cubo</translation>
        </message>
        <message>
            <source>block</source>
            <translation>bloque</translation>
        </message>
    </context>
</TS>
