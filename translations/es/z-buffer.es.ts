<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>z-buffer</name>
        <message>
            <source>The z-buffer</source>
            <translation>El z-buffer</translation>
        </message>
        <message>
            <source>Keep a depth for every pixel, and the nearest surface wins in any order.</source>
            <translation>Guarda una profundidad por píxel y ganará la superficie más cercana, en cualquier orden.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>A depth for every pixel</source>
            <translation>Una profundidad por píxel</translation>
        </message>
        <message>
            <source>The gold triangle on the left was drawn first, yet nothing has painted over it.

The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.</source>
            <translation>El triángulo dorado de la izquierda se dibujó primero y, sin embargo, nada lo ha tapado.

La razón es la segunda cuadrícula: el [búfer de profundidad](term:depth-buffer), o z-buffer, pues los programas llaman z a la profundidad. En cada [píxel](term:pixel) recuerda la [profundidad](term:depth) de lo más cercano que se ha dibujado ahí hasta el momento. Cuanto menor, más cerca.</translation>
        </message>
        <message>
            <source>Have the class match the three shapes to the three numbers in the depth buffer.</source>
            <translation>Pide a la clase que relacione las tres figuras con los tres números del búfer de profundidad.</translation>
        </message>
        <message>
            <source>The clear</source>
            <translation>El borrado</translation>
        </message>
        <message>
            <source>We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

The 1 is the farthest depth there is. It means &quot;nothing here yet&quot;, and anything nearer can take the pixel.</source>
            <translation>Volvemos al principio. Un [borrado](term:clear) llena el [búfer de color](term:render-buffer) con el color de fondo, y el de profundidad con 1.

El 1 es la profundidad más lejana posible. Significa «aquí aún no hay nada», y cualquier cosa más cercana puede quedarse con el píxel.</translation>
        </message>
        <message>
            <source>Ask what would be drawn after a clear to 0. Nothing in this scene would.</source>
            <translation>Pregunta qué se dibujaría tras borrar con 0. En esta escena, nada.</translation>
        </message>
        <message>
            <source>Fragments</source>
            <translation>Fragmentos</translation>
        </message>
        <message>
            <source>A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

Each fragment is given a colour and tested. Only if it passes is it written.</source>
            <translation>Un triángulo empieza siendo tres [vértices](term:vertex), sus esquinas. El [rasterizador](term:rasterizer) encuentra los píxeles que cubre y genera un [fragmento](term:fragment) para cada uno: un candidato a ese píxel, con una profundidad.

Cada fragmento recibe un color y se somete a una prueba. Solo se escribe si la pasa.</translation>
        </message>
        <message>
            <source>Watch both buffers fill, and follow the loop in the Commands tab.</source>
            <translation>Mira cómo se llenan los dos búferes y sigue el bucle en la pestaña Comandos.</translation>
        </message>
        <message>
            <source>Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together.</source>
            <translation>Escribe las etapas en la pizarra: vértices, rasterizador, sombreado, prueba de profundidad, mezcla y escritura. Los dos búferes se llenan a la vez.</translation>
        </message>
        <message>
            <source>The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

Now the blue triangle arrives.</source>
            <translation>La [prueba de profundidad](term:depth-test) hace una sola pregunta: ¿la profundidad del fragmento [entrante](term:incoming) es menor o igual que la [almacenada](term:stored)? Si lo es, el fragmento pasa. Si no, se rechaza.

Ahora llega el triángulo azul.</translation>
        </message>
        <message>
            <source>At (7, 4), what happens to blue's fragment?</source>
            <translation>En (7, 4), ¿qué ocurre con el fragmento del azul?</translation>
        </message>
        <message>
            <source>The card shows both depths. Which is nearer?</source>
            <translation>La tarjeta muestra las dos profundidades. ¿Cuál está más cerca?</translation>
        </message>
        <message>
            <source>Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.</source>
            <translation>El 0.7 del azul está más lejos que el 0.3 almacenado. Se rechaza, y no cambia ningún búfer.</translation>
        </message>
        <message>
            <source>The write</source>
            <translation>La escritura</translation>
        </message>
        <message>
            <source>A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

Next comes a pink bar at depth 0.5. It covers all the marked pixels.</source>
            <translation>Un fragmento que pasa almacena su color y su profundidad. Esa [escritura de profundidad](term:depth-write) fija la marca que deberán batir los fragmentos siguientes.

Ahora viene una barra rosa a profundidad 0.5. Cubre todos los píxeles marcados.</translation>
        </message>
        <message>
            <source>The row has all three cases: behind gold, in front of blue, and over the background.</source>
            <translation>La fila tiene los tres casos: detrás del dorado, delante del azul y sobre el fondo.</translation>
        </message>
        <message>
            <source>Fill in the depths after the bar is drawn.</source>
            <translation>Completa las profundidades que quedan tras dibujar la barra.</translation>
        </message>
        <message>
            <source>At each pixel, compare 0.5 with the number already there. The nearer one stays.</source>
            <translation>En cada píxel, compara 0.5 con el número que ya hay. Se queda el más cercano.</translation>
        </message>
        <message>
            <source>Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.</source>
            <translation>El 0.3 del dorado se queda. El 0.7 del azul y el 1 del fondo pierden frente a 0.5.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>Someone has changed one setting, and the nearest triangle is painted over again.</source>
            <translation>Alguien ha cambiado un ajuste, y el triángulo más cercano vuelve a quedar tapado.</translation>
        </message>
        <message>
            <source>Select each draw in the Edit tab to see its settings.</source>
            <translation>Selecciona cada dibujo en la pestaña Editar para ver sus ajustes.</translation>
        </message>
        <message>
            <source>Point at the depth buffer. Gold is in the picture, but has left no trace there.</source>
            <translation>Señala el búfer de profundidad. El dorado está en la imagen, pero ahí no ha dejado rastro.</translation>
        </message>
        <message>
            <source>Bring the gold triangle back to the front.</source>
            <translation>Haz que el triángulo dorado vuelva a quedar delante.</translation>
        </message>
        <message>
            <source>Look for gold's 0.3 in the depth buffer.</source>
            <translation>Busca el 0.3 del dorado en el búfer de profundidad.</translation>
        </message>
        <message>
            <source>The test can only protect a depth that has been written.</source>
            <translation>La prueba solo puede proteger una profundidad que se haya escrito.</translation>
        </message>
        <message>
            <source>With its depth written, gold can turn away the farther fragments that come later.</source>
            <translation>Con su profundidad escrita, el dorado puede cerrar el paso a los fragmentos más lejanos que llegan después.</translation>
        </message>
        <message>
            <source>In memory</source>
            <translation>En memoria</translation>
        </message>
        <message>
            <source>In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

**x + y × width**

This buffer is 16 wide and 12 high.</source>
            <translation>En memoria, el búfer de profundidad es una sola lista larga, fila tras fila. Una posición en esa lista se llama índice. Contando desde 0, el píxel (x, y) está en el índice

**x + y × ancho**

Este búfer mide 16 de ancho y 12 de alto.</translation>
        </message>
        <message>
            <source>Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.</source>
            <translation>Multiplicar por el alto es un descuido habitual, que no se nota en un lienzo cuadrado. Convierte antes x e y en enteros.</translation>
        </message>
        <message>
            <source>What is the index of pixel (7, 4)?</source>
            <translation>¿Cuál es el índice del píxel (7, 4)?</translation>
        </message>
        <message>
            <source>Four full rows come before it. How many pixels are in each?</source>
            <translation>Antes de él hay cuatro filas completas. ¿Cuántos píxeles tiene cada una?</translation>
        </message>
        <message>
            <source>Four rows of 16 make 64, and 7 more make 71.</source>
            <translation>Cuatro filas de 16 son 64, y 7 más son 71.</translation>
        </message>
        <message>
            <source>Its size</source>
            <translation>Su tamaño</translation>
        </message>
        <message>
            <source>A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

A 4K screen, 3840×2160, has about 8.3 million pixels.</source>
            <translation>Un búfer de profundidad suele ocupar 4 bytes de memoria por píxel. A 800×600, como aquí, son 1.92 millones de bytes, o 1.92 MB.

Una pantalla 4K, de 3840×2160, tiene unos 8.3 millones de píxeles.</translation>
        </message>
        <message>
            <source>How big is the depth buffer at 4K?</source>
            <translation>¿Cuánto ocupa el búfer de profundidad en 4K?</translation>
        </message>
        <message>
            <source>About 8 MB</source>
            <translation>Unos 8 MB</translation>
        </message>
        <message>
            <source>That would be one byte a pixel. Each takes four.</source>
            <translation>Eso sería un byte por píxel. Cada uno ocupa cuatro.</translation>
        </message>
        <message>
            <source>It depends on how many triangles are drawn</source>
            <translation>Depende de cuántos triángulos se dibujen</translation>
        </message>
        <message>
            <source>Each pixel keeps only its nearest depth, however many triangles cover it.</source>
            <translation>Cada píxel guarda solo su profundidad más cercana, por muchos triángulos que lo cubran.</translation>
        </message>
        <message>
            <source>About 33 MB</source>
            <translation>Unos 33 MB</translation>
        </message>
        <message>
            <source>8.3 million pixels take 4 bytes each.</source>
            <translation>Son 8.3 millones de píxeles, a 4 bytes cada uno.</translation>
        </message>
        <message>
            <source>There is one stored depth for each pixel.</source>
            <translation>Se almacena una profundidad por píxel.</translation>
        </message>
        <message>
            <source>The size is width × height × 4 bytes, for three triangles or three million.</source>
            <translation>El tamaño es ancho × alto × 4 bytes, con tres triángulos o con tres millones.</translation>
        </message>
        <message>
            <source>A new size</source>
            <translation>Un tamaño nuevo</translation>
        </message>
        <message>
            <source>Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.</source>
            <translation>Cada píxel necesita su propia profundidad. Por eso, cuando una ventana cambia de tamaño, el programa debe volver a crear el búfer de profundidad a la medida del de color y usar el nuevo ancho en el índice.</translation>
        </message>
        <message>
            <source>On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.</source>
            <translation>En esta página, la imagen llena su vista. Cambia el tamaño de la ventana o gira el teléfono, y mira cómo varía **Memoria de prof.** en la pestaña Cifras.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

**Clear, then test and write each fragment: the nearest wins, whenever it arrives.**</source>
            <translation>A dibuja el dorado al final y B lo dibuja al principio, pero no cambia ni un píxel. Así ocurre siempre que las superficies son opacas y sus profundidades almacenadas son distintas.

**Borra, y luego prueba y escribe cada fragmento: gana el más cercano, llegue cuando llegue.**</translation>
        </message>
        <message>
            <source>Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.</source>
            <translation>Las profundidades iguales y las superficies transparentes son las dos excepciones. Cada una tiene su lección.</translation>
        </message>
        <message>
            <source>gold last</source>
            <translation>dorado al final</translation>
        </message>
        <message>
            <source>gold first</source>
            <translation>dorado primero</translation>
        </message>
        <message>
            <source>Depth buffer (z-buffer)</source>
            <translation>Búfer de profundidad (z-buffer)</translation>
        </message>
        <message>
            <source>Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.</source>
            <translation>Memoria que contiene una profundidad por píxel, normalmente la de la superficie más cercana dibujada ahí hasta el momento.</translation>
        </message>
        <message>
            <source>Fragment</source>
            <translation>Fragmento</translation>
        </message>
        <message>
            <source>One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.</source>
            <translation>El candidato que un triángulo presenta a un píxel, con una profundidad y un color. Muchos fragmentos pueden competir por un píxel.</translation>
        </message>
        <message>
            <source>Rasterizer</source>
            <translation>Rasterizador</translation>
        </message>
        <message>
            <source>The stage that finds which pixels a triangle covers, and makes a fragment for each.</source>
            <translation>La etapa que encuentra qué píxeles cubre un triángulo y genera un fragmento para cada uno.</translation>
        </message>
        <message>
            <source>Vertex</source>
            <translation>Vértice</translation>
        </message>
        <message>
            <source>A corner of a triangle. The plural is vertices.</source>
            <translation>Cada una de las esquinas de un triángulo.</translation>
        </message>
        <message>
            <source>Depth test</source>
            <translation>Prueba de profundidad</translation>
        </message>
        <message>
            <source>Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.</source>
            <translation>Comparación de la profundidad de un fragmento con la almacenada en su píxel, para decidir si el fragmento se conserva.</translation>
        </message>
        <message>
            <source>Incoming depth</source>
            <translation>Profundidad entrante</translation>
        </message>
        <message>
            <source>The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.</source>
            <translation>La profundidad que un fragmento trae a la prueba. Se obtiene mezclando las profundidades de los vértices de su triángulo.</translation>
        </message>
        <message>
            <source>Stored depth</source>
            <translation>Profundidad almacenada</translation>
        </message>
        <message>
            <source>The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.</source>
            <translation>La profundidad que el búfer de profundidad contiene en un píxel cuando llega un fragmento. La dejó ahí el borrado o un fragmento anterior.</translation>
        </message>
        <message>
            <source>Depth write</source>
            <translation>Escritura de profundidad</translation>
        </message>
        <message>
            <source>Storing the depth of a fragment that has passed. It can be switched off while the test stays on.</source>
            <translation>Almacenamiento de la profundidad de un fragmento que ha pasado. Se puede desactivar sin desactivar la prueba.</translation>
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
            <source>pink</source>
            <translation>rosa</translation>
        </message>
    </context>
</TS>
