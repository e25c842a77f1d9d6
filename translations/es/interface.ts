<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation>Este comando necesita --%1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation>--%1 admite un número entero a partir de %2, no «%3».</translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation>--%1 %2 se pasa del final: aquí el máximo es %3.</translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation>--%1 admite dos números enteros separados por «%2», no «%3».</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>La página, contando desde 1.</translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation>El fotograma de una animación, contando desde 0.</translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation>Se detiene justo antes de probar este fragmento.</translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation>El archivo para el búfer de color.</translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation>El archivo para el búfer de profundidad.</translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation>El archivo para la imagen correcta.</translation>
    </message>
    <message>
        <source>How far a channel may be off, in 255ths; by default 2.</source>
        <translation>Cuánto puede desviarse un canal, en unidades de 1/255; por defecto, 2.</translation>
    </message>
    <message>
        <source>How far a depth may be off; by default the larger of 1e-5 and one step.</source>
        <translation>Cuánto puede desviarse una profundidad; por defecto, el mayor entre 1e-5 y un escalón.</translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation>Solo este píxel.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo de salida.</translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation>El tamaño de la ventana; por defecto, 1366x768.</translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation>Los colores de la ventana.</translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation>Muestra la página tras su pregunta y su reproducción.</translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation>El idioma, por ejemplo en o ja.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Abre la ventana.</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>Enumera las lecciones incluidas.</translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation>Valida lecciones y verifica sus afirmaciones.</translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation>Guarda los búferes en archivos de imagen.</translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation>Imprime una línea por fragmento.</translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation>Cuenta primitivas, fragmentos y píxeles erróneos.</translation>
    </message>
    <message>
        <source>Compare your own rasterizer&apos;s output with the right one.</source>
        <translation>Compara la salida de tu rasterizador con la correcta.</translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation>Guarda una captura de la ventana.</translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation>Crea o actualiza un archivo de Qt Linguist con el texto de una lección.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation>Imprime el JSON Schema del formato de las lecciones.</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>Muestra las opciones de un comando.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation>LESSON es un archivo de lección, el id de una lección incluida o un modelo OBJ, glTF o GLB.</translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation>El comando se escribe así: %1</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>No existe el idioma «%1». Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation>Ejecuta «zstep --help» para ver los comandos y las opciones.</translation>
    </message>
    <message>
        <source>--depth-tolerance takes a number from 0, such as 0.001.</source>
        <translation>--depth-tolerance admite un número a partir de 0, como 0.001.</translation>
    </message>
    <message>
        <source>This command needs --color or --depth.</source>
        <translation>Este comando necesita --color o --depth.</translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation>No se pudo escribir la traza.</translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation>Este comando necesita --color, --depth o --truth.</translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation>El píxel está fuera del lienzo, que mide %1 por %2.</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1: correcto</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “zstep screenshot” works without one.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana. «zstep screenshot» funciona sin ella.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation>--size admite un ancho y un alto de 1 a %1.</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme admite light o dark.</translation>
    </message>
    <message>
        <source>Show the presenter&apos;s slide.</source>
        <translation>Muestra la diapositiva que se proyecta.</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet, with its key beside it.</source>
        <translation>Genera el PDF como hoja de ejercicios, con sus soluciones en otro archivo.</translation>
    </message>
    <message>
        <source>The number of the first worksheet; by default 1.</source>
        <translation>El número de la primera hoja de ejercicios; por defecto, 1.</translation>
    </message>
    <message>
        <source>How many different worksheets to make.</source>
        <translation>Cuántas hojas de ejercicios distintas se generan.</translation>
    </message>
    <message>
        <source>The view for a PNG or SVG file; by default render.</source>
        <translation>La vista para un archivo PNG o SVG; por defecto, render.</translation>
    </message>
    <message>
        <source>Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt.</source>
        <translation>Genera material de clase: .html, .pdf, .yaml, .png, .svg, .csv o .txt.</translation>
    </message>
    <message>
        <source>The name after --out must end in one of: %1.</source>
        <translation>El nombre que sigue a --out debe terminar en una de estas extensiones: %1.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 no tiene efecto en este tipo de exportación.</translation>
    </message>
    <message>
        <source>--view takes one of: %1.</source>
        <translation>--view admite uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>This scene has no front buffer, since it never presents.</source>
        <translation>Esta escena no tiene búfer frontal, porque no hace ninguna presentación.</translation>
    </message>
    <message>
        <source>A whole course is exported only as .html.</source>
        <translation>Un curso completo solo se exporta como .html.</translation>
    </message>
    <message>
        <source>The file for the scene with every fault mended.</source>
        <translation>El archivo para la escena con todos los fallos corregidos.</translation>
    </message>
    <message>
        <source>Say what is wrong with a frame, and what mends it.</source>
        <translation>Indica qué está mal en un fotograma y qué lo corrige.</translation>
    </message>
    <message>
        <source>One page for each worksheet, without the lesson&apos;s own questions.</source>
        <translation>Una página por hoja de ejercicios, sin las preguntas propias de la lección.</translation>
    </message>
    <message>
        <source>This page compares no two scenes.</source>
        <translation>Esta página no compara dos escenas.</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation>Ninguna API tiene un búfer de profundidad de %1 bits; aquí se usa el siguiente en tamaño.</translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation>Z invertida: intercambia near y far en la matriz de proyección.</translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation>Ninguna API ordena por ti. Los dibujos siguientes ya están ordenados para este fotograma.</translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation>Ninguna API tiene horizonte flotante; hay que calcularlo en el procesador.</translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation>La interpolación lineal en pantalla no es un estado de renderizado; donde existe, se pide desde un shader.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation>Un borrado da el mismo valor a todos los píxeles, sin ninguna prueba.</translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation>Ahora todos los colores son %1.</translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation>La escritura de color está desactivada, y eso bloquea el borrado del color, como en OpenGL.</translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation>Los colores quedan como estaban.</translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation>Ahora todas las profundidades son %1.</translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation>La escritura de profundidad está desactivada, y eso bloquea el borrado de la profundidad, como en OpenGL.</translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation>Las profundidades quedan como estaban.</translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation>Ahora todos los valores de esténcil son %1.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenación</translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation>Los triángulos se ordenan de lejos a cerca, según su centro.</translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation>Los triángulos se ordenan de cerca a lejos, según su centro.</translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation>Los objetos se ordenan de lejos a cerca, según su centro.</translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation>Los objetos se ordenan de cerca a lejos, según su centro.</translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation>Los dibujos opacos van antes que los transparentes.</translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation>Elementos: %1. Comparaciones: %2 con merge sort; el método de la burbuja haría %3.</translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation>Sin fragmentos</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation>En la imagen, sus vértices van en sentido horario, así que está de espaldas. Se descarta antes de probar ningún píxel.</translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation>En la imagen, sus vértices van en sentido antihorario, así que mira al ojo, y se están descartando las caras frontales.</translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation>Recortado del todo</translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation>Queda todo fuera de la vista: antes del plano cercano, más allá del plano lejano o muy a un lado.</translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation>No cubre ningún píxel</translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation>No cubre el centro de ningún píxel del lienzo, así que no hay nada que probar.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation>El alfa de este fragmento es %1.</translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation>La prueba de esténcil pregunta si %1 %2 %3.</translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation>Esto aún no ha ocurrido. Responde a la pregunta para ver qué sucede.</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Este paso</translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation>Empieza el fotograma %1</translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation>Empieza el fotograma</translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation>Los búferes y el estado siguen como los dejó el fotograma anterior.</translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation>Fotograma %1 terminado</translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation>Fotograma terminado</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>Cambio de estado</translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation>Ahora no cambia ningún píxel. El nuevo estado vale para todos los dibujos a partir de aquí.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation>El búfer trasero se copia al frontal, así que la pantalla muestra todo el fotograma de una vez.</translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation>Los dos búferes se intercambian. La pantalla muestra todo el fotograma, y el búfer trasero contiene ahora la imagen anterior.</translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation>Esta malla está vacía</translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation>Última prueba en %1</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>Píxel %1</translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation>Aún no hay pruebas aquí</translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation>Ningún fragmento de este fotograma ha llegado a este píxel. Contiene el color %1 y la profundidad %2.</translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation>Aquí los centros de los píxeles caen en números enteros, así que mueve la geometría medio píxel hacia arriba y a la izquierda.</translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation>Esta API no tiene un borrado que respete las máscaras de escritura; se omiten los búferes que estas bloquearían.</translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation>Aquí el sesgo constante va en unidades de profundidad, así que no puede seguir el escalón de un float; este es el escalón justo por debajo de 1.</translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation>Sí: pasa</translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation>No: rechazado</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>entrante</translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation>Prueba de alfa en %1</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation>El alfa está por debajo del umbral, así que el fragmento se desecha antes de la prueba de profundidad.</translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation>Prueba de esténcil en %1</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>almacenada</translation>
    </message>
    <message>
        <source>The stencil value here lets %1 through, and the depth test is off.</source>
        <translation>El valor de esténcil de este píxel deja pasar a «%1», y la prueba de profundidad está desactivada.</translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation>El valor de esténcil de este píxel no deja pasar a «%1», así que su profundidad no llega a probarse.</translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation>Prueba de horizonte en %1</translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation>Aún no hay horizonte aquí</translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation>Ningún corte anterior llegó a esta columna, así que nada puede ocultar la línea.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>fuera de</translation>
    </message>
    <message>
        <source>horizons</source>
        <translation>horizontes</translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation>Queda entre los dos horizontes, así que lo ocultan cortes más cercanos.</translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation>Queda por encima de todo lo dibujado en esta columna, así que se ve, y el horizonte superior subirá.</translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation>Queda por debajo de todo lo dibujado en esta columna, así que se ve, y el horizonte inferior bajará.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation>Pasa siempre</translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation>No pasa nunca</translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation>Prueba de profundidad en %1</translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation>Prueba desactivada</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation>Nadie pregunta si «%1» está delante. Se dibuja encima de lo que haya.</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front, and colour writes are off.</source>
        <translation>Nadie pregunta si «%1» está delante, y la escritura de color está desactivada.</translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation>la escribió «%1», alfa %2</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>la escribió «%1»</translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation>la dejó el borrado</translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation>la escribió «%1» en el fotograma %2</translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation>anterior a este fotograma</translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation>La función de comparación es «%1», así que las dos profundidades, %2 y %3, no influyen.</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation>Las dos profundidades son iguales, y «%1» deja pasar los empates.</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation>Las dos profundidades son iguales, y «%1» rechaza los empates.</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 es menor que %2.</translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation>%1 es mayor que %2.</translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation>Así que «%1» está más cerca, pero «%2» rechaza su fragmento.</translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation>Así que «%1» está más lejos, pero «%2» deja pasar su fragmento.</translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation>Así que esta parte de «%1» está delante de otra dibujada antes.</translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation>Así que esta parte de «%1» está detrás de otra dibujada antes.</translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation>Así que «%1» está delante de lo que escribió «%2».</translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation>Así que «%1» está detrás de lo que escribió «%2».</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation>Mezcla: %1</translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation>Se escriben el color %1 y la profundidad %2.</translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation>Se escribe el color %1. La profundidad sigue en %2.</translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation>Se escribe la profundidad %1. El color sigue en %2.</translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation>No se escribe nada: el color sigue en %1 y la profundidad en %2.</translation>
    </message>
    <message>
        <source>In whole steps of 1/%1: incoming %2, stored %3.</source>
        <translation>En escalones enteros de 1/%1: entrante %2, almacenada %3.</translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation>El valor de esténcil cambia de %1 a %2.</translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation>La profundidad entrante incluye el sesgo de profundidad.</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>cubierto</translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>horizonte</translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation>esténcil</translation>
    </message>
    <message>
        <source>depth test</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>write</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation>No hay prueba de alfa. En el shader de fragmentos: %1</translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation>Presenta el sistema de ventanas, que no dice si copia o intercambia.</translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation>Queda en %1, el color de borrado.</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation>Queda en %1: la mezcla de «%2» sobre «%3».</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation>Queda en %1: la mezcla de «%2» sobre el fondo.</translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>«%2» es transparente, pero llegó antes y escribió su profundidad, así que «%1», que está detrás, no pasa la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 That matches the true picture.</source>
        <translation>%1 Coincide con la imagen correcta.</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>mostrado</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>test off</source>
        <translation>sin prueba</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>más cerca</translation>
    </message>
    <message>
        <source>farther</source>
        <translation>más lejos</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>profundidad %1</translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation>esténcil %1</translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation>pruebas %1, escrituras %2</translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation>borrar los búferes</translation>
    </message>
    <message>
        <source>set the state</source>
        <translation>fijar el estado</translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation>ordenar los dibujos</translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation>para cada triángulo:</translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation>recortar; si no queda nada: saltar</translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation>si su cara se descarta: saltar</translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation>para cada (x, y) cubierto:</translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation>si alfa &lt; %1: saltar</translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation>si sup[x] ≤ y ≤ inf[x]: saltar</translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation>z = su profundidad en (x, y)</translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation>salvo que %1: saltar</translation>
    </message>
    <message>
        <source>update stencil[x, y]</source>
        <translation>actualizar stencil[x, y]</translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation>color[x, y] = su color</translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation>mezclar en color[x, y]</translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation>tras un corte: mover los horizontes</translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation>presentar el búfer trasero</translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation>La prueba de profundidad no se puede desactivar; «always» sin escritura hace lo mismo.</translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation>Aquí el sesgo constante debe ser un número entero.</translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation>No hay llamada de presentación: el navegador muestra el lienzo cuando termina el código de tu fotograma.</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>con prueba</translation>
    </message>
    <message>
        <source>write on</source>
        <translation>con escritura</translation>
    </message>
    <message>
        <source>write off</source>
        <translation>sin escritura</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>borrar</translation>
    </message>
    <message>
        <source>set</source>
        <translation>fijar</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>ordenar</translation>
    </message>
    <message>
        <source>present</source>
        <translation>presentar</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>dibujar %1</translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation>dibujar triángulos ordenados</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1, triángulo %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1, punto %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pasó</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>rechazado por profundidad</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>rechazado por esténcil</translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation>rechazado por alfa</translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation>oculto por el horizonte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation>complejidad de profundidad</translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation>sobredibujado</translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation>triángulo dueño</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>píxeles erróneos</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>esténcil</translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation>vista de alambre</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation>Debería verse así</translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation>¿Qué ocurre con «%1» en %2?</translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation>Predice este valor: %1</translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation>¿Qué profundidades tendrán estos píxeles?</translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation>Pon los dibujos en un orden que dé la imagen correcta.</translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation>Pon los dibujos en el orden que escriba menos colores.</translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation>Cambia la escena hasta que esté bien.</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>¿Cuál es la respuesta correcta?</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation>No pasa la prueba de profundidad</translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation>No pasa la prueba de esténcil</translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation>No pasa la prueba de alfa</translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation>Lo oculta el horizonte</translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation>Se dibuja entero</translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation>Se recorta una parte</translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation>Se recorta del todo</translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation>Se descarta</translation>
    </message>
    <message>
        <source>The clear</source>
        <translation>El borrado</translation>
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
        <source>why</source>
        <translation>motivo</translation>
    </message>
    <message>
        <source>The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.</source>
        <translation>Las filas están al revés. La fila 0 es la de arriba, pero un archivo PFM empieza por la de abajo.</translation>
    </message>
    <message>
        <source>There is no depth test, so the last fragment always wins.</source>
        <translation>No hay prueba de profundidad, así que siempre gana el último fragmento.</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round. The incoming depth goes on the left.</source>
        <translation>La comparación está al revés. La profundidad entrante va a la izquierda.</translation>
    </message>
    <message>
        <source>Ties go the other way. Check whether the comparison should include “equal”.</source>
        <translation>Los empates se resuelven al revés. Comprueba si la comparación debe incluir «igual».</translation>
    </message>
    <message>
        <source>A fragment that passes does not write its depth.</source>
        <translation>Los fragmentos que pasan no escriben su profundidad.</translation>
    </message>
    <message>
        <source>The depth buffer is cleared to the wrong value.</source>
        <translation>El búfer de profundidad se borra con un valor equivocado.</translation>
    </message>
    <message>
        <source>Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).</source>
        <translation>Los píxeles se muestrean en una esquina. El centro del píxel (x, y) es (x + 0.5, y + 0.5).</translation>
    </message>
    <message>
        <source>Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.</source>
        <translation>La distancia se interpola linealmente en la pantalla. Solo su inversa varía linealmente.</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>El primero es %1.</translation>
    </message>
    <message>
        <source>Its colour is %1, and should be %2.</source>
        <translation>Su color es %1 y debería ser %2.</translation>
    </message>
    <message>
        <source>Its depth is %1, and should be %2.</source>
        <translation>Su profundidad es %1 y debería ser %2.</translation>
    </message>
    <message>
        <source>What should happen there:</source>
        <translation>Lo que debería ocurrir ahí:</translation>
    </message>
    <message>
        <source>%1: incoming %2, stored %3, %4</source>
        <translation>%1: entrante %2, almacenada %3, %4</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>Píxeles distintos: %1</translation>
    </message>
    <message>
        <source>None of the usual mistakes gives this output.</source>
        <translation>Ninguno de los errores habituales produce esta salida.</translation>
    </message>
    <message>
        <source>Each of these mistakes gives just this output:</source>
        <translation>Cada uno de estos errores produce justo esta salida:</translation>
    </message>
    <message>
        <source>Only a software renderer stores distances as they are. Here they become depths from 0 to 1, and so does the clear value.</source>
        <translation>Solo un renderizador por software almacena las distancias tal cual. Aquí pasan a ser profundidades de 0 a 1, igual que el valor de borrado.</translation>
    </message>
    <message>
        <source>Once, at the start</source>
        <translation>Una vez, al inicio</translation>
    </message>
    <message>
        <source>For each frame, counted from 0</source>
        <translation>En cada fotograma, contando desde 0</translation>
    </message>
    <message>
        <source>No API sorts for you. Your %1() lists the triangles of these draws by the distance of their centres.</source>
        <translation>Ninguna API ordena por ti. Tu %1() ordena los triángulos de estos dibujos por la distancia de sus centros.</translation>
    </message>
    <message>
        <source>zstep&apos;s buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that.</source>
        <translation>Los búferes de zstep empiezan en negro, con profundidad 1 y esténcil 0. Los reales hay que borrarlos con esos valores.</translation>
    </message>
    <message>
        <source>A browser never swaps two buffers, so this copies instead.</source>
        <translation>Un navegador nunca intercambia dos búferes, así que aquí se copia.</translation>
    </message>
    <message>
        <source>A window may lose its buffers&apos; contents between frames, so draw into buffers of your own.</source>
        <translation>Una ventana puede perder el contenido de sus búferes entre fotogramas, así que dibuja en búferes propios.</translation>
    </message>
    <message>
        <source>A window may not have this depth format, so draw into buffers of your own.</source>
        <translation>Puede que una ventana no tenga este formato de profundidad, así que dibuja en búferes propios.</translation>
    </message>
    <message>
        <source>This API may give a pixel whose centre is on a level edge to the triangle above, where zstep gives it to the one below.</source>
        <translation>Si el centro de un píxel cae en una arista horizontal, esta API puede dárselo al triángulo de arriba; zstep se lo da al de abajo.</translation>
    </message>
    <message>
        <source>Reversed z: clip z to 0..1, and swap near and far.</source>
        <translation>Z invertida: recorta z a 0..1 e intercambia los planos cercano y lejano.</translation>
    </message>
    <message>
        <source>%1 The challenge asks for %2 here.</source>
        <translation>%1 El reto pide %2 aquí.</translation>
    </message>
    <message>
        <source>%1 That is what the challenge asks for.</source>
        <translation>%1 Es lo que pide el reto.</translation>
    </message>
    <message>
        <source>if the stencil test fails: update stencil[x, y]; skip</source>
        <translation>si falla el esténcil: actualizar stencil[x, y]; saltar</translation>
    </message>
    <message>
        <source>unless %1: update stencil[x, y]; skip</source>
        <translation>salvo que %1: actualizar stencil[x, y]; saltar</translation>
    </message>
    <message>
        <source>three.js swaps front and back for a mirrored mesh, so this names the other side.</source>
        <translation>three.js intercambia las caras frontal y trasera de una malla reflejada, así que aquí se indica el otro lado.</translation>
    </message>
    <message>
        <source>Under reversed z, three.js turns the projection, the function, the bias and the clear value round for you. Write them as for standard depth.</source>
        <translation>Con z invertida, three.js invierte por ti la proyección, la función, el sesgo y el valor de borrado. Escríbelos como para la profundidad estándar.</translation>
    </message>
    <message>
        <source>Your drawMesh() draws a mesh at its position, with this projection.</source>
        <translation>Tu drawMesh() dibuja una malla en su posición, con esta proyección.</translation>
    </message>
    <message>
        <source>The next two start switched on. The vertices bring their own colours, and a line leaves out its last pixel.</source>
        <translation>Las dos opciones siguientes empiezan activadas. Los vértices traen sus propios colores, y una línea omite su último píxel.</translation>
    </message>
    <message>
        <source>%1 is mirrored, which reverses the winding of its triangles, and culling removes faces that should show.</source>
        <translation>«%1» se dibuja en espejo, lo que invierte el sentido de giro de sus triángulos, y el descarte quita caras que deberían verse.</translation>
    </message>
    <message>
        <source>Culling removes faces of %1 that should show.</source>
        <translation>El descarte quita caras de «%1» que deberían verse.</translation>
    </message>
    <message>
        <source>%1 fails against its own pre-pass, because the two draws give it different depths: %4 is stored, and %5 arrives.</source>
        <translation>«%1» no pasa la prueba frente a su propia pasada previa, porque los dos dibujos le dan profundidades distintas: la almacenada es %4, y la entrante, %5.</translation>
    </message>
    <message>
        <source>%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.</source>
        <translation>«%2» escribe su profundidad, pero no color, así que no se ve y aun así oculta «%1», que está detrás.</translation>
    </message>
    <message>
        <source>%1 is nearer than the stored depth, but its depth function, %3, rejects it.</source>
        <translation>«%1» está más cerca que la profundidad almacenada, pero su función de profundidad, «%3», rechaza su fragmento.</translation>
    </message>
    <message>
        <source>The depth clear is blocked, because depth writes are off at that moment, so %1 fails against a depth from before this frame.</source>
        <translation>El borrado de profundidad queda bloqueado, porque en ese momento la escritura de profundidad está desactivada, así que «%1» no pasa la prueba frente a una profundidad anterior a este fotograma.</translation>
    </message>
    <message>
        <source>Nothing in this frame clears the depth before %1, so it fails against what the buffer already held.</source>
        <translation>En este fotograma nada borra la profundidad antes de «%1», que por eso no pasa la prueba frente a lo que ya contenía el búfer.</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but fails the depth test against %2.</source>
        <translation>«%1» debería quedar encima, pero no pasa la prueba de profundidad frente a «%2».</translation>
    </message>
    <message>
        <source>The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.</source>
        <translation>La profundidad se borra con %4, que cuenta como más cerca que «%1», así que «%1» no pasa la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.</source>
        <translation>«%1» empata con la profundidad de borrado, %4, y su función de profundidad, «%3», rechaza los empates.</translation>
    </message>
    <message>
        <source>%1 ties with the depth that the buffer already held, %4, and its depth function, %3, rejects a tie.</source>
        <translation>«%1» empata con la profundidad que ya contenía el búfer, %4, y su función de profundidad, «%3», rechaza los empates.</translation>
    </message>
    <message>
        <source>%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.</source>
        <translation>«%1» empata con su propia pasada previa, y su función de profundidad, «%3», rechaza los empates.</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but %2 comes later and is drawn over it.</source>
        <translation>«%1» debería quedar encima, pero «%2» llega después y se dibuja por encima.</translation>
    </message>
    <message>
        <source>%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>«%2» tiene alfa 0 aquí, pero aun así escribió su profundidad, de modo que «%1», que está detrás, no pasa la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.</source>
        <translation>«%1» es transparente y está más cerca que «%2», pero se dibuja antes, así que acaba debajo.</translation>
    </message>
    <message>
        <source>%2 is behind %1 but comes later, and with its depth test off it is drawn over it.</source>
        <translation>«%2» está detrás de «%1», pero llega después y, con su prueba de profundidad desactivada, se dibuja encima.</translation>
    </message>
    <message>
        <source>%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.</source>
        <translation>«%2» está detrás de «%1», y más lejos que la profundidad almacenada, pero su función de profundidad, «%3», deja pasar su fragmento.</translation>
    </message>
    <message>
        <source>A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.</source>
        <translation>Un borrado elimina la profundidad de «%1», y luego «%2», que está detrás, pasa la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is drawn over it later.</source>
        <translation>«%1» está más cerca que «%2», pero con su prueba de profundidad desactivada no escribe profundidad, así que «%2» se dibuja encima después.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.</source>
        <translation>«%1» está más cerca que «%2», pero no escribe profundidad, así que «%2» se dibuja encima después.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>«%1» está en el plano de «%2», pero se aleja del ojo por su sesgo de profundidad, y pierde.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>«%1» está más cerca que «%2», pero se aleja del ojo por su sesgo de profundidad, y pierde.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.</source>
        <translation>«%1» está más cerca que «%2», pero «%2» tiene un sesgo de profundidad y gana la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, and its depth bias does not keep it in front.</source>
        <translation>«%1» está en el plano de «%2», y con su sesgo de profundidad no logra mantenerse delante.</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.</source>
        <translation>«%1» y «%2» están en un mismo plano, pero sus profundidades salen ligeramente distintas, y aquí gana «%2».</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.</source>
        <translation>«%1» está más cerca que «%2», pero sus profundidades se redondean al mismo valor, %5, y el empate lo gana «%2».</translation>
    </message>
    <message>
        <source>Colour writes are off, so neither the clear nor %1 writes any colour.</source>
        <translation>La escritura de color está desactivada, así que ni el borrado ni «%1» escriben color alguno.</translation>
    </message>
    <message>
        <source>The colour clear is blocked, because colour writes are off at that moment.</source>
        <translation>El borrado de color queda bloqueado, porque en ese momento la escritura de color está desactivada.</translation>
    </message>
    <message>
        <source>%1 is interpolated linearly on screen, with no perspective correction.</source>
        <translation>«%1» se interpola linealmente en pantalla, sin corrección de perspectiva.</translation>
    </message>
    <message>
        <source>The picture differs from the true picture, and zstep cannot tell why.</source>
        <translation>La imagen difiere de la imagen correcta, y zstep no sabe por qué.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: the face that would cover this pixel is culled.</source>
        <translation>No se dibuja nada de «%1»: la cara que cubriría este píxel se descarta.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.</source>
        <translation>No se dibuja nada de «%1»: aquí está más cerca que el plano cercano, y se recorta.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.</source>
        <translation>No se dibuja nada de «%1»: aquí está más allá del plano lejano, y se recorta.</translation>
    </message>
    <message>
        <source>The near plane cuts away part of %1.</source>
        <translation>El plano cercano recorta parte de «%1».</translation>
    </message>
    <message>
        <source>The far plane cuts away part of %1.</source>
        <translation>El plano lejano recorta parte de «%1».</translation>
    </message>
    <message>
        <source>%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel&apos;s centre.</source>
        <translation>«%1» no genera fragmentos. Puede que esté fuera de la vista o de canto, o que su tamaño no alcance a cubrir el centro de un píxel.</translation>
    </message>
    <message>
        <source>%1 is drawn with colour writes off, so it cannot be seen.</source>
        <translation>«%1» se dibuja con la escritura de color desactivada, así que no se ve.</translation>
    </message>
    <message>
        <source>A clear wipes %1 before the picture is shown.</source>
        <translation>Un borrado elimina «%1» antes de que se muestre la imagen.</translation>
    </message>
    <message>
        <source>%1 is drawn after the present, too late for this frame&apos;s picture.</source>
        <translation>«%1» se dibuja después de la presentación, demasiado tarde para la imagen de este fotograma.</translation>
    </message>
    <message>
        <source>Depth bias applies only to triangles, so the lines and points of %1 get none, and here %2 wins.</source>
        <translation>El sesgo de profundidad solo se aplica a los triángulos, así que las líneas y los puntos de «%1» no lo reciben, y aquí gana «%2».</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which has a depth bias and wins the depth test.</source>
        <translation>«%1» está en el plano de «%2», que tiene un sesgo de profundidad y gana la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the depth state and rounding decide, and here %2 shows.</source>
        <translation>«%1» y «%2» están en un mismo plano, así que están igual de cerca. Deciden el orden de dibujo, el estado de profundidad y el redondeo, y aquí se ve «%2».</translation>
    </message>
    <message>
        <source>Nothing of %1 is in the true picture. Here it lies behind %2.</source>
        <translation>En la imagen correcta no aparece nada de «%1». Aquí queda detrás de «%2».</translation>
    </message>
    <message>
        <source>Nothing clears the colour, and a swap takes turns between two buffers, so each holds only every other frame&apos;s drawing.</source>
        <translation>Nada borra el color, y el intercambio alterna entre dos búferes, así que cada uno contiene solo lo dibujado en uno de cada dos fotogramas.</translation>
    </message>
    <message>
        <source>Nothing clears the colour, so what earlier frames drew stays in the picture.</source>
        <translation>Nada borra el color, así que lo que dibujaron los fotogramas anteriores se queda en la imagen.</translation>
    </message>
    <message>
        <source>%1 (draw %2)</source>
        <translation>%1 (dibujo %2)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>the near side of %1</source>
        <translation>%1 (lado cercano)</translation>
    </message>
    <message>
        <source>a nearer part of %1</source>
        <translation>%1 (una parte más cercana)</translation>
    </message>
    <message>
        <source>the far side of %1</source>
        <translation>%1 (lado lejano)</translation>
    </message>
    <message>
        <source>a farther part of %1</source>
        <translation>%1 (una parte más lejana)</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>pixels: %1</source>
        <translation>píxeles: %1</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>se ve en %1</translation>
    </message>
    <message>
        <source>Once the other faults are mended: %1</source>
        <translation>Una vez corregidos los demás fallos: %1</translation>
    </message>
    <message>
        <source>In frame %1: %2</source>
        <translation>En el fotograma %1: %2</translation>
    </message>
    <message>
        <source>%1 A note of the same kind applies to %2.</source>
        <translation>%1 Una nota del mismo tipo se aplica a «%2».</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>Píxeles erróneos: %1</translation>
    </message>
    <message>
        <source>No pixel of this frame is wrong.</source>
        <translation>Ningún píxel de este fotograma es erróneo.</translation>
    </message>
    <message>
        <source>Your changes leave the picture as it was.</source>
        <translation>Tus cambios dejan la imagen como estaba.</translation>
    </message>
    <message>
        <source>Pixels that your changes alter: %1.</source>
        <translation>Píxeles que tus cambios alteran: %1.</translation>
    </message>
    <message>
        <source>Pixels that your changes make right: %1. Pixels that they make wrong: %2.</source>
        <translation>Píxeles que tus cambios corrigen: %1. Píxeles que vuelven erróneos: %2.</translation>
    </message>
    <message>
        <source>%1 At %2: %3</source>
        <translation>%1 En %2: %3</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, and %1 beats it.</source>
        <translation>La profundidad almacenada no pertenece a ninguna superficie, y «%1» le gana.</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, but under “%2” %1 loses to it.</source>
        <translation>La profundidad almacenada no pertenece a ninguna superficie, pero con «%2», «%1» pierde frente a ella.</translation>
    </message>
    <message>
        <source>clipped: too near</source>
        <translation>recortado: demasiado cerca</translation>
    </message>
    <message>
        <source>clipped: too far</source>
        <translation>recortado: demasiado lejos</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>Switch the depth test on for %1.</source>
        <translation>Activa la prueba de profundidad para «%1».</translation>
    </message>
    <message>
        <source>Switch the depth test off for %1.</source>
        <translation>Desactiva la prueba de profundidad para «%1».</translation>
    </message>
    <message>
        <source>Switch depth writes on for %1.</source>
        <translation>Activa la escritura de profundidad para «%1».</translation>
    </message>
    <message>
        <source>Switch depth writes off for %1.</source>
        <translation>Desactiva la escritura de profundidad para «%1».</translation>
    </message>
    <message>
        <source>Switch colour writes on for %1.</source>
        <translation>Activa la escritura de color para «%1».</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1.</source>
        <translation>Usa la función de profundidad «%2» para «%1».</translation>
    </message>
    <message>
        <source>Switch culling off for %1.</source>
        <translation>Desactiva el descarte de caras para «%1».</translation>
    </message>
    <message>
        <source>Cull the back faces of %1 instead.</source>
        <translation>Descarta en su lugar las caras traseras de «%1».</translation>
    </message>
    <message>
        <source>Cull the front faces of %1 instead.</source>
        <translation>Descarta en su lugar las caras frontales de «%1».</translation>
    </message>
    <message>
        <source>Give %1 an alpha test at %2.</source>
        <translation>Aplica a «%1» una prueba de alfa con umbral %2.</translation>
    </message>
    <message>
        <source>Interpolate %1 with perspective correction.</source>
        <translation>Interpola «%1» con corrección de perspectiva.</translation>
    </message>
    <message>
        <source>Take the depth bias off %1.</source>
        <translation>Quita el sesgo de profundidad de «%1».</translation>
    </message>
    <message>
        <source>Give %1 a depth bias with a constant and a slope of %2.</source>
        <translation>Aplica a «%1» un sesgo de profundidad con constante y factor de pendiente iguales a %2.</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1, and clear the depth to %3.</source>
        <translation>Usa la función de profundidad «%2» para «%1», y borra la profundidad con %3.</translation>
    </message>
    <message>
        <source>Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.</source>
        <translation>Da a la pasada previa, «%1», exactamente la misma transformación y el mismo sesgo que tiene el dibujo que le da color.</translation>
    </message>
    <message>
        <source>Clear the depth to %1, that of the far plane.</source>
        <translation>Borra la profundidad con %1, la del plano lejano.</translation>
    </message>
    <message>
        <source>Clear the depth to %1 at the start of every frame.</source>
        <translation>Borra la profundidad con %1 al principio de cada fotograma.</translation>
    </message>
    <message>
        <source>Clear the colour at the start of every frame.</source>
        <translation>Borra el color al principio de cada fotograma.</translation>
    </message>
    <message>
        <source>Leave out that depth clear.</source>
        <translation>Omite ese borrado de profundidad.</translation>
    </message>
    <message>
        <source>Switch depth writes on just before the clear.</source>
        <translation>Activa la escritura de profundidad justo antes del borrado.</translation>
    </message>
    <message>
        <source>Switch colour writes on just before the clear.</source>
        <translation>Activa la escritura de color justo antes del borrado.</translation>
    </message>
    <message>
        <source>Use a clear that ignores the write masks.</source>
        <translation>Usa un borrado que ignore las máscaras de escritura.</translation>
    </message>
    <message>
        <source>Draw %1 after %2.</source>
        <translation>Dibuja «%1» después de «%2».</translation>
    </message>
    <message>
        <source>Draw %1 before %2.</source>
        <translation>Dibuja «%1» antes de «%2».</translation>
    </message>
    <message>
        <source>Draw %1 before that clear.</source>
        <translation>Dibuja «%1» antes de ese borrado.</translation>
    </message>
    <message>
        <source>Draw %1 after the rest of the scene, with the depth test off.</source>
        <translation>Dibuja «%1» después del resto de la escena, con la prueba de profundidad desactivada.</translation>
    </message>
    <message>
        <source>Clear before the first draw.</source>
        <translation>Borra antes del primer dibujo.</translation>
    </message>
    <message>
        <source>Present after the last draw.</source>
        <translation>Presenta después del último dibujo.</translation>
    </message>
    <message>
        <source>Present by copying.</source>
        <translation>Presenta por copia.</translation>
    </message>
    <message>
        <source>Sort the draws from far to near, with the opaque ones first.</source>
        <translation>Ordena los dibujos de lejos a cerca, con los opacos primero.</translation>
    </message>
    <message>
        <source>Sort the triangles from far to near, with the opaque ones first.</source>
        <translation>Ordena los triángulos de lejos a cerca, con los opacos primero.</translation>
    </message>
    <message>
        <source>Switch sorting off, and draw %1 after %2.</source>
        <translation>Desactiva la ordenación y dibuja «%1» después de «%2».</translation>
    </message>
    <message>
        <source>Move the near plane to %1.</source>
        <translation>Sitúa el plano cercano en %1.</translation>
    </message>
    <message>
        <source>Move the far plane to %1.</source>
        <translation>Sitúa el plano lejano en %1.</translation>
    </message>
    <message>
        <source>Use the depth format %1.</source>
        <translation>Usa el formato de profundidad %1.</translation>
    </message>
    <message>
        <source>Use reversed z with a float depth buffer, and turn the clear value and the depth functions round.</source>
        <translation>Usa z invertida con un búfer de profundidad de punto flotante, e invierte el valor de borrado y las funciones de profundidad.</translation>
    </message>
    <message>
        <source>Move %1 by %2 in z.</source>
        <translation>Desplaza «%1» una distancia de %2 en z.</translation>
    </message>
    <message>
        <source>If that is meant, there is nothing to mend.</source>
        <translation>Si es intencionado, no hay nada que corregir.</translation>
    </message>
    <message>
        <source>None of the changes that zstep tried mends these pixels.</source>
        <translation>Ninguno de los cambios que probó zstep corrige estos píxeles.</translation>
    </message>
    <message>
        <source>That needs the mends of other faults, so they are made with it.</source>
        <translation>Eso requiere las correcciones de otros fallos, así que se aplican a la vez.</translation>
    </message>
    <message>
        <source>Nothing of %1 would show then, so check that the scene is not meant as it is.</source>
        <translation>Entonces no se vería nada de «%1», así que comprueba que la escena no esté así a propósito.</translation>
    </message>
    <message>
        <source>Other pixels that this makes wrong: %1.</source>
        <translation>Otros píxeles que esto vuelve erróneos: %1.</translation>
    </message>
    <message>
        <source>If that is not meant: %1</source>
        <translation>Si no es intencionado: %1</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the only surface drawn here.</source>
        <translation>Queda en %1, porque «%2» es la única superficie dibujada aquí.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour, with the depth test off.</source>
        <translation>Queda en %1, porque «%2» es lo último que escribe su color, con la prueba de profundidad desactivada.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the nearest surface drawn here.</source>
        <translation>Queda en %1, porque «%2» es la superficie más cercana de las dibujadas aquí.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 wins a tie in the depth test.</source>
        <translation>Queda en %1, porque «%2» gana un empate en la prueba de profundidad.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to pass the tests and write its colour.</source>
        <translation>Queda en %1, porque «%2» es lo último que pasa las pruebas y escribe su color.</translation>
    </message>
    <message>
        <source>It ends as %1, which the buffer already held.</source>
        <translation>Queda en %1, lo que ya contenía el búfer.</translation>
    </message>
    <message>
        <source>%1 It should be %2.</source>
        <translation>%1 Debería ser %2.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>colour blocked</source>
        <translation>color bloqueado</translation>
    </message>
    <message>
        <source>depth blocked</source>
        <translation>profundidad bloqueada</translation>
    </message>
    <message>
        <source>Your makeMesh() returns a mesh at its position, whose material has these settings.</source>
        <translation>Tu makeMesh() devuelve una malla en su posición, cuyo material tiene estos ajustes.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. The steps that follow draw the frame.</source>
        <translation>Aún no se ha dibujado nada. Los pasos siguientes dibujan el fotograma.</translation>
    </message>
    <message>
        <source>Every pixel has its final colour. A pixel&apos;s history tells how it came by it.</source>
        <translation>Cada píxel tiene su color final. El historial de un píxel cuenta cómo lo obtuvo.</translation>
    </message>
    <message>
        <source>Find a pixel that the outlined shape covers.</source>
        <translation>Encuentra un píxel que cubra la figura contorneada.</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape passes.</source>
        <translation>Encuentra un píxel donde la figura contorneada pase la prueba.</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape is rejected.</source>
        <translation>Encuentra un píxel donde se rechace la figura contorneada.</translation>
    </message>
    <message>
        <source>Find a pixel where the depths tie.</source>
        <translation>Encuentra un píxel donde las profundidades empaten.</translation>
    </message>
    <message>
        <source>Find a pixel that ends up wrong.</source>
        <translation>Encuentra un píxel que acabe siendo erróneo.</translation>
    </message>
    <message>
        <source>Find every pixel that the outlined shape covers.</source>
        <translation>Encuentra todos los píxeles que cubre la figura contorneada.</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape passes.</source>
        <translation>Encuentra todos los píxeles donde la figura contorneada pasa la prueba.</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape is rejected.</source>
        <translation>Encuentra todos los píxeles donde se rechaza la figura contorneada.</translation>
    </message>
    <message>
        <source>Find every pixel where the depths tie.</source>
        <translation>Encuentra todos los píxeles donde las profundidades empatan.</translation>
    </message>
    <message>
        <source>Find every pixel that ends up wrong.</source>
        <translation>Encuentra todos los píxeles que acaban siendo erróneos.</translation>
    </message>
    <message>
        <source>Does it pass?</source>
        <translation>¿Pasa?</translation>
    </message>
    <message>
        <source>Switch sorting off.</source>
        <translation>Desactiva la ordenación.</translation>
    </message>
    <message>
        <source>Change the shape of %1.</source>
        <translation>Cambia la forma de «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” on.</source>
        <translation>Activa «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” on for %2.</source>
        <translation>Activa «%1» para «%2».</translation>
    </message>
    <message>
        <source>Switch “%1” off.</source>
        <translation>Desactiva «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” off for %2.</source>
        <translation>Desactiva «%1» para «%2».</translation>
    </message>
    <message>
        <source>Set “%1” to %2.</source>
        <translation>Da a «%1» el valor %2.</translation>
    </message>
    <message>
        <source>Set “%1” to %2 for %3.</source>
        <translation>Para «%3», da a «%1» el valor %2.</translation>
    </message>
    <message>
        <source>Clear the colour to %1.</source>
        <translation>Borra el color con %1.</translation>
    </message>
    <message>
        <source>Do not clear the colour.</source>
        <translation>No borres el color.</translation>
    </message>
    <message>
        <source>Clear the depth to %1.</source>
        <translation>Borra la profundidad con %1.</translation>
    </message>
    <message>
        <source>Do not clear the depth.</source>
        <translation>No borres la profundidad.</translation>
    </message>
    <message>
        <source>the clear</source>
        <translation>borrar</translation>
    </message>
    <message>
        <source>Present by swapping.</source>
        <translation>Presenta por intercambio.</translation>
    </message>
    <message>
        <source>Leave out “%1”.</source>
        <translation>Omite «%1».</translation>
    </message>
    <message>
        <source>Use this order: %1.</source>
        <translation>Usa este orden: %1.</translation>
    </message>
    <message>
        <source>Drawn, with no test</source>
        <translation>Dibujado, sin prueba</translation>
    </message>
    <message>
        <source>Written: colour %1.</source>
        <translation>Se escribe el color %1.</translation>
    </message>
    <message>
        <source>Several will do, such as %1.</source>
        <translation>Sirven varios, como %1.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>The corners as the mesh lists them.</source>
        <translation>Los vértices, tal como figuran en la malla.</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>en pantalla</translation>
    </message>
    <message>
        <source>Each corner&apos;s x and y in pixels, and its depth.</source>
        <translation>La x y la y de cada vértice, en píxeles, y su profundidad.</translation>
    </message>
    <message>
        <source>world</source>
        <translation>mundo</translation>
    </message>
    <message>
        <source>The corners in the world, once the draw has scaled, turned and moved its mesh.</source>
        <translation>Los vértices en el mundo, una vez que el dibujo ha escalado, girado y trasladado su malla.</translation>
    </message>
    <message>
        <source>view</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>recorte</translation>
    </message>
    <message>
        <source>This buffer stores the distance itself, so z is that times w. The fourth number, w, is the distance ahead.</source>
        <translation>Este búfer almacena la propia distancia, así que z es esa distancia por w. El cuarto número, w, es la distancia hacia delante.</translation>
    </message>
    <message>
        <source>The lens scales x and y, and prepares z to become the depth. The fourth number, w, is the distance ahead.</source>
        <translation>La lente escala x e y, y prepara z para convertirla en la profundidad. El cuarto número, w, es la distancia hacia delante.</translation>
    </message>
    <message>
        <source>The lens scales x and y, and turns z into the depth. With no perspective, the fourth number, w, is 1.</source>
        <translation>La lente escala x e y, y convierte z en la profundidad. Sin perspectiva, el cuarto número, w, es 1.</translation>
    </message>
    <message>
        <source>All are divided by w. Now x and y run from −1 to 1 across the picture, and the third number is the depth.</source>
        <translation>Todos se dividen por w. Ahora x e y van de −1 a 1 de un lado a otro de la imagen, y el tercer número es la profundidad.</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>detrás del ojo</translation>
    </message>
    <message>
        <source>The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.</source>
        <translation>El viewport estira el rango de −1 a 1 sobre %1 por %2 píxeles, y orienta la y hacia abajo.</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>A point has the depth of its one corner.</source>
        <translation>Un punto tiene la profundidad de su único vértice.</translation>
    </message>
    <message>
        <source>Part of this was clipped off, and the depth is mixed between the ends of what is left.</source>
        <translation>Una parte se ha recortado, y la profundidad se mezcla entre los extremos de lo que queda.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>proporción</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>The shares mix the corners&apos; distances, and that distance gives the depth.</source>
        <translation>Las proporciones mezclan las distancias de los vértices, y esa distancia da la profundidad.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>The nearer the pixel is to an end of the line, the more that end counts.</source>
        <translation>Cuanto más cerca está el píxel de un extremo de la línea, más cuenta ese extremo.</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre cuts the triangle in three. A corner&apos;s weight is the area opposite it, as a part of the whole.</source>
        <translation>El centro del píxel divide el triángulo en tres. El peso de un vértice es el área opuesta a él, como fracción del total.</translation>
    </message>
    <message>
        <source>This buffer stores distances, and it is 1 ÷ distance that changes evenly on screen. So that is mixed, and then turned back over.</source>
        <translation>Este búfer almacena distancias, y lo que varía de manera uniforme en pantalla es 1 ÷ distancia. Por eso se mezcla ese valor y luego se vuelve a invertir.</translation>
    </message>
    <message>
        <source>Each corner&apos;s depth counts as much as its weight.</source>
        <translation>La profundidad de cada vértice cuenta según su peso.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>redondeo</translation>
    </message>
    <message>
        <source>A depth is held between 0 and 1.</source>
        <translation>La profundidad se mantiene entre 0 y 1.</translation>
    </message>
    <message>
        <source>This buffer holds 32-bit floats, so the nearest one is taken.</source>
        <translation>Este búfer guarda floats de 32 bits, así que se toma el más próximo.</translation>
    </message>
    <message>
        <source>step %1, which is %2</source>
        <translation>escalón %1, es decir, %2</translation>
    </message>
    <message>
        <source>This buffer holds a whole number of steps, from 0 to %1, so the nearest one is taken.</source>
        <translation>Este búfer guarda un número entero de escalones, de 0 a %1, así que se toma el más próximo.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour.</source>
        <translation>El color de cada vértice.</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour, once it has been lit.</source>
        <translation>El color de cada vértice, una vez iluminado.</translation>
    </message>
    <message>
        <source>Perspective squeezes the far part into fewer pixels. So each weight is divided by its corner&apos;s w, and all are scaled to add up to 1.</source>
        <translation>La perspectiva comprime la parte lejana en menos píxeles. Por eso cada peso se divide por la w de su vértice, y todos se escalan para que sumen 1.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its share.</source>
        <translation>El color de cada vértice cuenta según su proporción.</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its weight.</source>
        <translation>El color de cada vértice cuenta según su peso.</translation>
    </message>
    <message>
        <source>The rest is shown once you have answered.</source>
        <translation>El resto se muestra cuando hayas respondido.</translation>
    </message>
    <message>
        <source>stored depth %1</source>
        <translation>profundidad almacenada %1</translation>
    </message>
    <message>
        <source>That needs a number, such as 3, 0.25, 1/4 or 25%.</source>
        <translation>Hace falta un número, como 3, 0.25, 1/4 o 25%.</translation>
    </message>
    <message>
        <source>Measured from the eye: x to its right and y up. Ahead, z is negative.</source>
        <translation>Se mide desde el ojo: la x hacia su derecha y la y hacia arriba. Hacia delante, la z es negativa.</translation>
    </message>
    <message>
        <source>One corner has no place on screen, so the parts are measured on the triangle itself, at the point that this pixel sees.</source>
        <translation>Uno de los vértices no tiene posición en pantalla, así que las partes se miden sobre el propio triángulo, en el punto que ve este píxel.</translation>
    </message>
    <message>
        <source>The depth bias is added: its constant, in steps of the format, plus its slope term.</source>
        <translation>Se suma el sesgo de profundidad: su constante, en escalones del formato, más su término de pendiente.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This frame builds on the one before it. Export frame 0, or clear every buffer.</source>
        <translation>Este fotograma depende del anterior. Exporta el fotograma 0 o borra todos los búferes.</translation>
    </message>
    <message>
        <source>An assignment has only triangles, and “%1” has lines or points.</source>
        <translation>Una tarea solo admite triángulos, y «%1» tiene líneas o puntos.</translation>
    </message>
    <message>
        <source>The assignment&apos;s rules do not cover the state “%1”. Choose a scene without it.</source>
        <translation>Las reglas de la tarea no contemplan el estado «%1». Elige una escena que no lo use.</translation>
    </message>
    <message>
        <source>WRITE A Z-BUFFER</source>
        <translation>PROGRAMA UN Z-BUFFER</translation>
    </message>
    <message>
        <source>Read the file a line at a time, and do what each line says. Colours run from 0 to 1.</source>
        <translation>Lee el archivo línea a línea y haz lo que indique cada una. Los colores van de 0 a 1.</translation>
    </message>
    <message>
        <source>1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5).</source>
        <translation>1. Los búferes empiezan en negro y con profundidad 1. La x crece hacia la derecha, y la y, hacia abajo. El píxel (x, y) tiene su centro en (x + 0.5, y + 0.5).</translation>
    </message>
    <message>
        <source>2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. A centre exactly on an edge counts only for a top edge (level, with the triangle below it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They may lie outside the canvas.</source>
        <translation>2. Un triángulo cubre un píxel si el centro de este queda dentro, sea cual sea el sentido de giro de sus vértices. Un centro que cae justo en una arista solo cuenta si es una arista superior (horizontal, con el triángulo debajo) o izquierda. Las coordenadas de los vértices son múltiplos de 1/256, así que esto se puede decidir con exactitud. Los vértices pueden quedar fuera del lienzo.</translation>
    </message>
    <message>
        <source>3. Let a, b and c be the centre&apos;s barycentric weights on screen. With “linear”, the depth is a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first divide each weight by its corner&apos;s W and scale the three to add up to 1.</source>
        <translation>3. Sean a, b y c los pesos baricéntricos del centro en pantalla. Con «linear», la profundidad es a·DEPTH0 + b·DEPTH1 + c·DEPTH2. Para el color, y para la profundidad con «perspective», divide antes cada peso por la W de su vértice y escala los tres para que sumen 1.</translation>
    </message>
    <message>
        <source>4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n.</source>
        <translation>4. Redondea cada profundidad, también las de borrado, antes de compararla. Si BITS es 32, redondea a un float. Si no, limítala a 0..1 y, con n = 2^BITS − 1, toma floor(profundidad·n + 0.5) / n.</translation>
    </message>
    <message>
        <source>5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, less-equal, greater, not-equal, greater-equal or always.</source>
        <translation>5. El fragmento pasa si se cumple «entrante FUNC almacenada». FUNC es never, less, equal, less-equal, greater, not-equal, greater-equal o always.</translation>
    </message>
    <message>
        <source>6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is (none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel to 0..1 and store floor(value·255 + 0.5).</source>
        <translation>6. Un fragmento que pasa escribe su profundidad si WRITE es 1. Escribe su color tal cual (none), como color·A + anterior·(1 − A) (alpha) o como color·A + anterior (add). Limita cada canal a 0..1 y almacena floor(valor·255 + 0.5).</translation>
    </message>
    <message>
        <source>Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:</source>
        <translation>Guarda los colores como PNG o PPM, y las profundidades como PFM o como una línea de números por fila, empezando por la superior. Para comprobarlos, usa Archivo ▸ Comparar con mi salida en zstep, o ejecuta:</translation>
    </message>
    <message>
        <source>%1 lies at depth %2.</source>
        <translation>«%1» está a profundidad %2.</translation>
    </message>
    <message>
        <source>%1 has the corners (x, y, depth) %2.</source>
        <translation>«%1» tiene los vértices (x, y, profundidad) %2.</translation>
    </message>
    <message>
        <source>Its alpha is %1.</source>
        <translation>Su alfa es %1.</translation>
    </message>
    <message>
        <source>Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its fragment passes, and writes its depth, if incoming %2 stored.</source>
        <translation>Todas las profundidades empiezan en %1. Un triángulo cubre un píxel si el punto queda dentro de él. Su fragmento pasa, y escribe su profundidad, si entrante %2 almacenada.</translation>
    </message>
    <message>
        <source>Draw A, B and C in your head. Write the final depth in each pixel of the bold box.</source>
        <translation>Dibuja mentalmente A, B y C. Escribe la profundidad final en cada píxel del recuadro grueso.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>«%1» en %2</translation>
    </message>
    <message>
        <source>%1: stored %2, passes? %3</source>
        <translation>%1: almacenada %2, ¿pasa? %3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>What depth does each of these fragments meet, and does it pass?</source>
        <translation>¿Con qué profundidad se encuentra cada uno de estos fragmentos? ¿Pasa la prueba?</translation>
    </message>
    <message>
        <source>A smaller depth is nearer.</source>
        <translation>Cuanto menor es la profundidad, más cerca.</translation>
    </message>
    <message>
        <source>On paper, mark your pixels with a cross.</source>
        <translation>En papel, marca tus píxeles con una cruz.</translation>
    </message>
    <message>
        <source>Write the depths in the bold box.</source>
        <translation>Escribe las profundidades en el recuadro grueso.</translation>
    </message>
    <message>
        <source>Draw %1 earlier</source>
        <translation>Dibujar «%1» antes</translation>
    </message>
    <message>
        <source>The top one is drawn first.</source>
        <translation>El de arriba se dibuja primero.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Ver una solución</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No exactamente.</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>Repetir pregunta</translation>
    </message>
    <message>
        <source>Think of a change that would do it. In zstep itself you can try it out.</source>
        <translation>Piensa qué cambio lo conseguiría. Puedes probarlo en la aplicación zstep.</translation>
    </message>
    <message>
        <source>This is the lesson itself, which would lose its notes. Choose another name.</source>
        <translation>Este archivo es la propia lección, que perdería sus notas. Elige otro nombre.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>No fragment lands on this pixel.</source>
        <translation>Ningún fragmento cae en este píxel.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>There are no lesson files in this folder.</source>
        <translation>No hay archivos de lección en esta carpeta.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Sheet %1      Name: ______________________</source>
        <translation>Hoja %1      Nombre: ______________________</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>The lessons would go in a folder called “%1”, and a file has that name. Choose another name.</source>
        <translation>Las lecciones irían en una carpeta llamada «%1», y hay un archivo con ese nombre. Elige otro nombre.</translation>
    </message>
    <message>
        <source>still picture</source>
        <translation>imagen fija</translation>
    </message>
    <message>
        <source>This still is of another step.</source>
        <translation>Esta imagen fija es de otro paso.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a él</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>On every sheet</source>
        <translation>En todas las hojas</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>No exactamente. Inténtalo una vez más.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Tap pixels in the picture, or choose them there with the arrow keys and Enter.</source>
        <translation>Toca píxeles en la imagen, o elígelos ahí con las flechas y Enter.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Present by</source>
        <translation>Presentar por</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation>Constante, en escalones</translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation>Factor de pendiente</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation>Tamaño según la vista</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>Formato de profundidad</translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation>La z más cercana es</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>Plano cercano</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>Plano lejano</translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation>Convenio de profundidad</translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation>Campo de visión, en grados</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>Altura ortográfica</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation>Órbita por fotograma, en grados</translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation>Función de comparación</translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation>Valor de referencia</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>Si falla el esténcil</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>Si falla la profundidad</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>Si pasan ambas</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Prueba de profundidad</translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation>Escribir profundidad</translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation>Escribir color</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Descarte de caras</translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation>Desechar alfa menor que</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>Sesgo de profundidad</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>Prueba de esténcil</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolación</translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation>Horizonte flotante</translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation>Borrar color con</translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation>Borrar profundidad con</translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation>Borrar esténcil con</translation>
    </message>
    <message>
        <source>Obey masks, as in OpenGL</source>
        <translation>Respetar máscaras</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation>Rotación, en grados</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traslación</translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation>Rotación por fotograma</translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation>Traslación por fotograma</translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation>Debe quedar encima</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation>Opacos primero</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Vértice %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>Keyword</name>
    <message>
        <source>draw</source>
        <translation>dibujar</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>borrar</translation>
    </message>
    <message>
        <source>set</source>
        <translation>fijar</translation>
    </message>
    <message>
        <source>present</source>
        <translation>presentar</translation>
    </message>
    <message>
        <source>color</source>
        <translation>color</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>esténcil</translation>
    </message>
    <message>
        <source>obey-masks</source>
        <translation>respetar máscaras</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copia</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>intercambio</translation>
    </message>
    <message>
        <source>depth-test</source>
        <translation>prueba de prof.</translation>
    </message>
    <message>
        <source>depth-func</source>
        <translation>función de prof.</translation>
    </message>
    <message>
        <source>depth-write</source>
        <translation>escritura de prof.</translation>
    </message>
    <message>
        <source>color-write</source>
        <translation>escritura de color</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <source>cull</source>
        <translation>descarte</translation>
    </message>
    <message>
        <source>alpha-test</source>
        <translation>prueba de alfa</translation>
    </message>
    <message>
        <source>depth-bias</source>
        <translation>sesgo de prof.</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>interpolación</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>horizonte</translation>
    </message>
    <message>
        <source>true</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>false</source>
        <translation>no</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>less</source>
        <translation>menor</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>less-equal</source>
        <translation>menor o igual</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>mayor</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>distinta</translation>
    </message>
    <message>
        <source>greater-equal</source>
        <translation>mayor o igual</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>add</source>
        <translation>aditiva</translation>
    </message>
    <message>
        <source>back</source>
        <translation>traseras</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frontales</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>perspectiva</translation>
    </message>
    <message>
        <source>screen-linear</source>
        <translation>lineal en pantalla</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>func</source>
        <translation>función</translation>
    </message>
    <message>
        <source>ref</source>
        <translation>ref.</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>si falla</translation>
    </message>
    <message>
        <source>depth-fail</source>
        <translation>si falla prof.</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>si pasa</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>conservar</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>poner a 0</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>sustituir</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>sumar 1</translation>
    </message>
    <message>
        <source>decrement</source>
        <translation>restar 1</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>invertir</translation>
    </message>
    <message>
        <source>increment-wrap</source>
        <translation>sumar 1 cíclico</translation>
    </message>
    <message>
        <source>decrement-wrap</source>
        <translation>restar 1 cíclico</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>menor</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>estándar</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>z invertida</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>view-z</source>
        <translation>z de vista</translation>
    </message>
    <message>
        <source>object</source>
        <translation>objeto</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>far-to-near</source>
        <translation>de lejos a cerca</translation>
    </message>
    <message>
        <source>near-to-far</source>
        <translation>de cerca a lejos</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>plano</translation>
    </message>
    <message>
        <source>gouraud</source>
        <translation>Gouraud</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>sin luz</translation>
    </message>
    <message>
        <source>24 bits and a stencil</source>
        <translation>24 bits y esténcil</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>float de 32 bits</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n bit</numerusform>
            <numerusform>%n bits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Noto Sans, DejaVu Sans</source>
        <extracomment>The font families that draw your script in its right shapes, best first, parted by commas.</extracomment>
        <translation>Noto Sans, DejaVu Sans</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This link comes from a newer zstep.</source>
        <translation>Este enlace viene de un zstep más reciente.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Este enlace supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This link is damaged. Perhaps only a part of it was copied.</source>
        <translation>Este enlace está dañado. Quizá solo se copió una parte.</translation>
    </message>
    <message>
        <source>This is too much for a link. Save the scene, and send the file.</source>
        <translation>Esto no cabe en un enlace. Guarda la escena y envía el archivo.</translation>
    </message>
    <message>
        <source>Some of the link&apos;s edits do not fit this page, and are left out.</source>
        <translation>Algunos cambios del enlace no encajan en esta página y se han omitido.</translation>
    </message>
    <message>
        <source>This page is as the link has it. What you do here is not stored, and your own edits are safe.</source>
        <translation>Esta página está tal como viene en el enlace. Lo que hagas aquí no se guarda, y tus propios cambios están a salvo.</translation>
    </message>
    <message>
        <source>This address needs the file “%1”, which is not on this device. Open the file first.</source>
        <translation>Esta dirección necesita el archivo «%1», que no está en este dispositivo. Abre primero el archivo.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation>Este reto no tiene objetivo. Añade una afirmación.</translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation>Este reto se cumple sin que el estudiante cambie nada. Introduce un error en la escena o pon un objetivo más difícil.</translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation>La solución usa controles que el reto no permite: %1.</translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation>La solución no cumple el objetivo. Píxeles erróneos en el fotograma %1: %2. Afirmaciones falsas: %3.</translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation>No hay nada que reproducir: la página empieza donde termina la reproducción, o después. Dale una posición anterior, como at: start.</translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation>Los dibujos ya están en un orden correcto. Desordénalos.</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation>El término «%1» no está en el glosario.</translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation>Esta afirmación es falsa: el motor obtiene %1: %2. Corrige la afirmación y el texto, o bien la escena.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation>Escribe los decimales con punto, como en 0.5, no con coma.</translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation>Aquí hace falta un color, como red, [1, 0, 0] o &quot;#ff0000&quot;. Sin las comillas, #ff0000 es un comentario.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation>«%1» no es un color. Escribe seis dígitos hexadecimales, como en &quot;#ff0000&quot;, o cuatro números para incluir el alfa.</translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation>«%1» no es un nombre de color de CSS.</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>Aquí hace falta un número.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>«%1» no es un número finito.</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation>%1 está fuera de rango. Usa un número de %2 a %3.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Usa uno de estos: %1.</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>Aquí no se permite «%1».</translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation>Aquí hace falta una lista: [a, b], o un «- elemento» en cada línea.</translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>Esta lista tiene %n elemento y necesita %1.</numerusform>
            <numerusform>Esta lista tiene %n elementos y necesita %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>Esta lista tiene %n elemento y necesita de %1 a %2.</numerusform>
            <numerusform>Esta lista tiene %n elementos y necesita de %1 a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation>Aquí hacen falta claves y valores, con un espacio después de los dos puntos, como en {%1: …}.</translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation>«%1» queda suelto después de una coma.</translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation>Aquí no existe la clave «%1».</translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation>La clave «%1» aparece dos veces. Quita una.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 no es un número entero.</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation>Aquí hace falta un texto. Ponlo entre comillas si lleva dos puntos, #, corchetes o llaves.</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation>Aquí falta la clave «%1». Añádela.</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>Ese archivo no existe. Revisa el nombre y la carpeta.</translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation>Esto no es un archivo normal. Indica un archivo, no una carpeta ni un dispositivo.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Esto no es texto UTF-8. Guarda el archivo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation>Este no es un archivo glTF 2 válido (%1).</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation>El modelo necesita la extensión de glTF %1, que no se admite. Expórtalo sin esa extensión.</translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation>No se admite el formato glTF 1. Convierte el modelo a glTF 2.</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>un nodo tiene dos padres o es su propio antecesor</translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation>un índice o un desplazamiento está fuera de rango</translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation>Esto no es una lección de zstep. Empieza el archivo con la línea «zstep: 1».</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation>Esta lección usa la versión %1 del formato, y este zstep lee hasta la %2. Instala un zstep más reciente.</translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation>Dos páginas tienen el id «%1». Cambia el de una.</translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation>El píxel seleccionado está fuera del lienzo.</translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation>Una cuadrícula es [x, y, ancho, alto], está dentro del lienzo y mide como máximo %1 píxeles por lado.</translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation>Ninguna de las opciones es correcta. Añade «right: true» a una.</translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation>No hay ningún archivo ni lección incluida con este nombre.</translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation>Esta afirmación no dice nada. Añade una magnitud, como en outcome: pass.</translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation>Una página tiene como máximo una pregunta. Mueve esta a su propia página.</translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation>Esto indica dos posiciones a la vez. Deja solo una.</translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>No existe el vértice %1. Esta malla tiene %n, contando desde 0.</numerusform>
            <numerusform>No existe el vértice %1. Esta malla tiene %n, contando desde 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation>Esta malla necesita una de estas claves: vertices, shape, surface, file.</translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation>Da un color a cada vértice: hay %1 colores y %2 vértices.</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>Con %n vértice no se forman triángulos completos. Da tres para cada uno o añade una lista triangles, lines o points.</numerusform>
            <numerusform>Con %n vértices no se forman triángulos completos. Da tres para cada uno o añade una lista triangles, lines o points.</numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation>Una malla admite solo una de estas claves: vertices, shape, surface, file.</translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation>La clave «%1» solo se usa con shape o surface. Quítala.</translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation>La clave «%1» solo se usa con una lista de vértices. Quítala.</translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation>Da un nombre a cada malla, como en «red: {vertices: …}».</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation>Se supera el límite de %1 mallas.</translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation>No se admite el formato %1. Exporta el modelo como OBJ, glTF o GLB.</translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation>El modelo no tiene triángulos, líneas ni puntos.</translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation>El modelo tiene una coordenada que no es finita o que supera %1.</translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation>Este alias está dentro de su propia ancla. Muévelo fuera.</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation>Con los alias expandidos, el archivo supera el límite de %1 valores. Pon las mallas grandes en archivos de modelo.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>El anidamiento supera el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation>Una clave debe ser un nombre simple. Ponla entre comillas si lleva signos de puntuación.</translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation>Con «&lt;&lt;» solo se pueden combinar claves y valores.</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation>La sangría de esta línea tiene una tabulación. Usa espacios.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation>Aquí empieza un segundo documento YAML. Deja una sola lección por archivo y revisa la sangría.</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation>«%1» tiene coma decimal. Vuelve a exportar el modelo con punto decimal.</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation>Falta el archivo de materiales «%1», así que sus superficies son grises.</translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation>No existe el vértice %1. El archivo tiene %2, contando desde 1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation>Aquí el cursor no está en un fragmento. Indica uno, como en at: {draw: red, pixel: [7, 6]}.</translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation>Aquí el cursor no está en una primitiva. Indica una, como en at: {draw: red, triangle: 0}.</translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation>Hace falta un píxel del lienzo. Indica uno, como en pixel: [7, 6].</translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation>La escena no tiene ningún paso en %1. Comprueba el nombre de la malla y que cubra ese píxel; zstep trace enumera sus fragmentos.</translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation>Un color no se puede escribir como una sola respuesta. Pide predecir red, green o blue.</translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation>El lienzo es demasiado grande para hacer clic en cada píxel. Usa pick-one o un lienzo más pequeño.</translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation>Ningún píxel responde a esta pregunta. Cambia la escena o la posición de la página.</translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation>Una pregunta de ordenar necesita de 2 a %1 dibujos.</translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation>Ningún orden de estos dibujos da la imagen correcta.</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation>Esto supera el límite de %1 millones de primitivas o %2 millones de vértices. Usa menos muestras o menos dibujos.</translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation>En perspectiva, el plano cercano debe estar delante del ojo. Usa un número mayor que 0, como 0.1.</translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation>El plano lejano debe estar más allá del cercano.</translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation>El ojo está en el objetivo, así que no mira a ninguna parte. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation>La cámara mira en la dirección de su propio «up». Indica otro, como up: [0, 0, -1].</translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation>Este convenio almacena profundidades fuera del rango de 0 a 1. Usa el formato de profundidad d32f.</translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation>No hay ninguna malla llamada «%1».</translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation>El horizonte flotante solo oculta líneas. Dibuja esta malla con líneas o desactiva el horizonte para ella.</translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation>Este formato de profundidad no tiene esténcil. Usa el formato d24s8.</translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation>Aquí las profundidades van de 0 a 1. Borra con un valor de ese rango o da a la cámara el convenio de profundidad «distance» o «view-z».</translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation>El horizonte flotante admite como máximo %1 cortes por fotograma.</translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation>No se puede usar el modelo «%1». %2</translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation>Una cámara admite «fov-y» u «ortho-height». Quita uno de los dos.</translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation>Cada comando es un elemento de la lista. Empieza cada uno con «- ».</translation>
    </message>
    <message>
        <source>This is %1 by %2, and the canvas is %3 by %4.</source>
        <translation>Esto mide %1 por %2, y el lienzo, %3 por %4.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Give only the depths, a row of the canvas on each line, with no headings.</source>
        <translation>«%1» no es un número. Da solo las profundidades, con una fila del lienzo en cada línea y sin encabezados.</translation>
    </message>
    <message>
        <source>The canvas is %1 wide, and the count of numbers on this line is %2.</source>
        <translation>El ancho del lienzo es %1, y la cantidad de números de esta línea es %2.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>Una fórmula puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation>No se puede leer la fórmula «%1»: %2 Sus variables son %3.</translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation>A la fórmula «%1» le sobra una coma. Escribe los decimales con punto, como en 0.5.</translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation>La fórmula «%1» no tiene un valor finito en (%2, %3). Cambia la fórmula o su rango.</translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation>Da fórmulas para x, y, z, o solo para y.</translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation>Este no es un archivo de Qt Linguist válido (%1).</translation>
    </message>
    <message>
        <source>This is a no-break or full-width character. Type a plain space or colon in its place.</source>
        <translation>Aquí hay un carácter de no separación o de ancho completo. Escribe en su lugar un espacio o dos puntos normales.</translation>
    </message>
    <message>
        <source>This takes more work than the limit of %1 million fragments. Use a smaller canvas, or fewer large triangles, clears or frames.</source>
        <translation>Esto supera el límite de trabajo de %1 millones de fragmentos. Usa un lienzo más pequeño, o menos triángulos grandes, borrados o fotogramas.</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>No hay memoria suficiente para esta escena.</translation>
    </message>
    <message>
        <source>The lesson&apos;s scenes have more than the limit of %1 commands and meshes in all. Split the lesson.</source>
        <translation>Las escenas de la lección superan en total el límite de %1 comandos y mallas. Divide la lección.</translation>
    </message>
    <message>
        <source>This line is too long. Give a row of the canvas on each line.</source>
        <translation>Esta línea es demasiado larga. Pon una fila del lienzo en cada línea.</translation>
    </message>
    <message>
        <source>The canvas has %1 rows, and this line is one too many.</source>
        <translation>El lienzo tiene %1 filas, y esta línea sobra.</translation>
    </message>
    <message>
        <source>Put text that has a comma in quotes.</source>
        <translation>Pon entre comillas el texto que lleve una coma.</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Make it first, or choose another.</source>
        <translation>No existe la carpeta «%1». Créala primero o elige otra.</translation>
    </message>
    <message>
        <source>The export would also replace this file, which zstep did not write, or which has been changed since. Move it, or choose another name.</source>
        <translation>La exportación también reemplazaría este archivo, que zstep no escribió o que se modificó después. Muévelo o elige otro nombre.</translation>
    </message>
    <message>
        <source>This would replace a lesson, a model or a translation, so the file was left as it is. Choose another name.</source>
        <translation>Esto reemplazaría una lección, un modelo o una traducción, así que el archivo se dejó como estaba. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Two files would be written under this name. Give each its own.</source>
        <translation>Se escribirían dos archivos con este nombre. Dale a cada uno el suyo.</translation>
    </message>
    <message>
        <source>a list of numbers has the wrong length</source>
        <translation>una lista de números tiene una longitud incorrecta</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>termina antes de tiempo</translation>
    </message>
    <message>
        <source>The model keeps its vertices in the file “%1”, which is missing.</source>
        <translation>El modelo guarda sus vértices en el archivo «%1», que falta.</translation>
    </message>
    <message>
        <source>The model takes its vertices from “%1”, which is not a .bin file.</source>
        <translation>El modelo toma sus vértices de «%1», que no es un archivo .bin.</translation>
    </message>
    <message>
        <source>This is not an image that zstep reads. Write PNG, PPM, BMP or TGA.</source>
        <translation>Esto no es una imagen que zstep pueda leer. Usa PNG, PPM, BMP o TGA.</translation>
    </message>
    <message>
        <source>The file would be larger than a lesson may be.</source>
        <translation>El archivo superaría el tamaño máximo de una lección.</translation>
    </message>
    <message>
        <source>A challenge&apos;s claim is about the learner&apos;s scene, so it takes no “scene”. Move it to the page&apos;s own claims.</source>
        <translation>La afirmación de un reto trata de la escena del estudiante, así que no admite «scene». Muévela a las afirmaciones de la página.</translation>
    </message>
    <message>
        <source>“%1” goes only with a question. Add one of: %2. Or move the text to “say”.</source>
        <translation>«%1» solo va con una pregunta. Añade uno de estos: %2. O mueve el texto a «say».</translation>
    </message>
    <message>
        <source>No material file defines “%1”, so its surfaces are grey.</source>
        <translation>Ningún archivo de materiales define «%1», así que sus superficies son grises.</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>texturas</translation>
    </message>
    <message>
        <source>highlights and reflections</source>
        <translation>brillos y reflejos</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>resplandor</translation>
    </message>
    <message>
        <source>normals, since only some faces have them</source>
        <translation>normales (solo algunas caras las tienen)</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>curvas y superficies curvas</translation>
    </message>
    <message>
        <source>faces or lines with too few corners</source>
        <translation>caras o líneas con vértices insuficientes</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>animaciones</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>objetivos de morphing</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>cámaras</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>luces</translation>
    </message>
    <message>
        <source>other scenes</source>
        <translation>otras escenas</translation>
    </message>
    <message>
        <source>zstep leaves out these parts of the model: %1.</source>
        <translation>zstep omite estas partes del modelo: %1.</translation>
    </message>
    <message>
        <source>Some of the model&apos;s faces point inward. They are lit from either side, but culling back faces would remove them.</source>
        <translation>Algunas caras del modelo miran hacia dentro. Se iluminan por ambos lados, pero el descarte de caras traseras las quitaría.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives or %2 million vertices.</source>
        <translation>El modelo supera el límite de %1 millones de primitivas o %2 millones de vértices.</translation>
    </message>
    <message>
        <source>Between brackets, text that has a question mark needs quotes. Put this text in quotes.</source>
        <translation>Entre corchetes o llaves, el texto con un signo «?» necesita comillas. Pon este texto entre comillas.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has punctuation in quotes.</source>
        <translation>Esto no es YAML válido (%1). Revisa la sangría, los corchetes y las llaves, y pon entre comillas el texto que lleve signos de puntuación.</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short. Write it in binary mode, and close it before the program ends.</source>
        <translation>Este archivo %1 está dañado o incompleto. Escríbelo en modo binario y ciérralo antes de que termine el programa.</translation>
    </message>
    <message>
        <source>This %1 file has %2 bytes after its header, and should have %3. End the header with one line break and no space, and write no alpha.</source>
        <translation>Este archivo %1 tiene %2 bytes tras la cabecera, y debería tener %3. Termina la cabecera con un solo salto de línea, sin espacio, y no escribas alfa.</translation>
    </message>
    <message>
        <source>This %1 file should have %2 numbers after its header, and has more or fewer.</source>
        <translation>Este archivo %1 debería tener %2 números tras la cabecera, pero tiene de más o de menos.</translation>
    </message>
    <message>
        <source>Save an array of shape (height, width) or (height, width, 3), as float32, float64, uint8 or uint16.</source>
        <translation>Guarda un array de forma (alto, ancho) o (alto, ancho, 3), como float32, float64, uint8 o uint16.</translation>
    </message>
    <message>
        <source>JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM.</source>
        <translation>JPEG altera los píxeles que almacena, así que no se pueden comparar. Usa PNG o PPM.</translation>
    </message>
    <message>
        <source>This binary file has been saved as text, as PowerShell&apos;s “&gt;” does, which damages it. Have the program open the file itself, in binary mode.</source>
        <translation>Este archivo binario se guardó como texto, como hace «&gt;» en PowerShell, y eso lo daña. Haz que el propio programa abra el archivo, en modo binario.</translation>
    </message>
    <message>
        <source>“%1” is not a vertex&apos;s number.</source>
        <translation>«%1» no es el número de un vértice.</translation>
    </message>
    <message>
        <source>This line has too few numbers.</source>
        <translation>A esta línea le faltan números.</translation>
    </message>
    <message>
        <source>A light takes “position” or “direction”. Remove one of them.</source>
        <translation>Una luz admite «position» o «direction». Quita uno de los dos.</translation>
    </message>
    <message>
        <source>Without quotes, %1 starts a comment. Write &quot;%1&quot;.</source>
        <translation>Sin comillas, %1 inicia un comentario. Escribe &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>“%1” is left out, because # starts a comment. Put the text in quotes to keep it.</source>
        <translation>«%1» se omite, porque # inicia un comentario. Pon el texto entre comillas para conservarlo.</translation>
    </message>
    <message>
        <source>Whole numbers from 0 to %1 cannot hold this scene&apos;s depths closely enough to check them. Write them as PFM or as text.</source>
        <translation>Los enteros de 0 a %1 no guardan las profundidades de esta escena con precisión suficiente para comprobarlas. Escríbelas como PFM o como texto.</translation>
    </message>
    <message>
        <source>The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.</source>
        <translation>La fórmula «%1» tiene un «=» suelto. Escribe solo su lado derecho, o compara con «==».</translation>
    </message>
    <message>
        <source>This file is not the translation of a lesson, so it was left as it is.</source>
        <translation>Este archivo no es la traducción de una lección, así que se dejó como estaba.</translation>
    </message>
    <message>
        <source>zstep has met a fault of its own (%1).</source>
        <translation>zstep ha tenido un fallo interno (%1).</translation>
    </message>
    <message>
        <source>This archive is empty or damaged.</source>
        <translation>Este archivo comprimido está vacío o dañado.</translation>
    </message>
    <message>
        <source>There is no lesson or model among these files.</source>
        <translation>No hay ninguna lección ni modelo entre estos archivos.</translation>
    </message>
    <message>
        <source>There are several to choose from, such as %1. Open one, with the files that it needs.</source>
        <translation>Hay varios para elegir, como %1. Abre uno, con los archivos que necesite.</translation>
    </message>
    <message>
        <source>The image “%1” is missing, and is left out.</source>
        <translation>Falta la imagen «%1» y se omite.</translation>
    </message>
    <message>
        <source>Some names in this archive are not in UTF-8, so they may be garbled and their files not found. Unpack it, and open the files.</source>
        <translation>Algunos nombres de este archivo comprimido no están en UTF-8, así que pueden salir alterados y no encontrarse sus archivos. Descomprímelo y abre los archivos.</translation>
    </message>
    <message>
        <source>This needs a corner of the primitive. Name one, as in corner: p.</source>
        <translation>Aquí hace falta un vértice de la primitiva. Indica uno, como en corner: p.</translation>
    </message>
    <message>
        <source>A scene with no camera has no view or clip space.</source>
        <translation>Una escena sin cámara no tiene espacio de vista ni de recorte.</translation>
    </message>
    <message>
        <source>This primitive is clipped, and has no such number.</source>
        <translation>Esta primitiva está recortada y no tiene ese número.</translation>
    </message>
    <message>
        <source>A zoom is [x, y, width, height], inside the canvas.</source>
        <translation>Un zoom es [x, y, ancho, alto] y está dentro del lienzo.</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation>¿Es %1 ?</translation>
    </message>
    <message>
        <source>near</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>far</source>
        <translation>lejos</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation>horizonte superior</translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation>horizonte inferior</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Primitivas</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>Ya probados</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasaron</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation>Píxeles erróneos</translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation>Memoria de prof.</translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation>Memoria de color</translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation>Comparaciones</translation>
    </message>
    <message>
        <source>distance (log scale)</source>
        <translation>distancia (escala log.)</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation>Prof. almacenada; una marca por escalón</translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation>Prof. almacenada; marca cada %1 escalones</translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation>A distancia %1, un escalón abarca %2.</translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation>Fragmentos probados:</translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation>Colores escritos:</translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation>Valor de esténcil:</translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation>aquí se rechazó el último fragmento</translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation>erróneos al final del fotograma: %1</translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation>calculando la imagen correcta…</translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last.</source>
        <translation>Una zona por triángulo que escribió al final.</translation>
    </message>
    <message>
        <source>White lines: the edges of the triangles.</source>
        <translation>Líneas blancas: aristas de los triángulos.</translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation>píxeles erróneos: %1</translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation>Fila %1, por distancia</translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation>Fila %1, por profundidad</translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation>el ojo mira abajo ↓</translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation>búfer de prof. actual</translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation>tenue: sin dibujar</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>Haz clic en un píxel para ver todo lo que ocurre en él y por qué termina con ese color.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tu salida</translation>
    </message>
    <message>
        <source>What it should be</source>
        <translation>Cómo debería ser</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>Búfer trasero</translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation>Búfer de color</translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation>Búfer frontal (pantalla)</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>Píxeles distintos: %1</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Búfer de profundidad</translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation>Profundidad como distancia</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Tarjeta de prueba</translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation>el rayo por %1</translation>
    </message>
    <message>
        <source>No pixel is selected.</source>
        <translation>No hay ningún píxel seleccionado.</translation>
    </message>
    <message>
        <source>No surface is selected, so no step is measured.</source>
        <translation>Sin una superficie seleccionada no se mide el escalón.</translation>
    </message>
    <message>
        <source>true picture</source>
        <translation>imagen correcta</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>esta escena</translation>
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
        <source>Depths of %1</source>
        <translation>Profundidades de %1</translation>
    </message>
    <message>
        <source>The scene has been changed, so this text may no longer fit it.</source>
        <translation>La escena se ha modificado, así que puede que este texto ya no le corresponda.</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>cercano %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>lejano %1</translation>
    </message>
    <message>
        <source>Once a fragment is on the card, this shows where its depth and its colour come from.</source>
        <translation>Cuando haya un fragmento en la tarjeta, aquí se verá de dónde salen su profundidad y su color.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>The grey outline holds all that is in view.</source>
        <translation>El contorno gris encierra todo lo que está a la vista.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation>Tres triángulos de profundidad constante: A (naranja) a %1, B (azul) a %2 y C (blanco) a %3.</translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation>Pon la profundidad entrante a la izquierda del signo y la almacenada a la derecha. ¿Se cumple?</translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation>A y B ya están dibujados. ¿Qué profundidad tendrán estos píxeles cuando se dibuje también C?</translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation>Un píxel solo cambia si su centro está dentro del contorno de C y C pasa la prueba en él.</translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation>Los tres son de vidrio. Pon los dibujos en el orden que da la imagen correcta.</translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation>La prueba de profundidad está desactivada. Pon los dibujos en el orden que da la imagen correcta.</translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation>A menor profundidad, más cerca. ¿Cuál hay que dibujar al final?</translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation>Gana la profundidad menor.</translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation>Esta vez gana la profundidad mayor, y el búfer se borró con 0.</translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation>Práctica, ejercicio %1</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Loading zstep…</source>
        <translation>Cargando zstep…</translation>
    </message>
    <message>
        <source>This browser is too old for zstep. Update it, or read the course without the app.</source>
        <translation>Este navegador es demasiado antiguo para zstep. Actualízalo o lee el curso sin la aplicación.</translation>
    </message>
    <message>
        <source>zstep could not be loaded. Check your connection, and load the page again.</source>
        <translation>No se pudo cargar zstep. Revisa tu conexión y vuelve a cargar la página.</translation>
    </message>
    <message>
        <source>zstep has to come from a web server. It cannot start from a file on this device.</source>
        <translation>zstep tiene que venir de un servidor web. No puede iniciarse desde un archivo de este dispositivo.</translation>
    </message>
    <message>
        <source>zstep has stopped, perhaps for lack of memory. Load the page again to go on.</source>
        <translation>zstep se detuvo, quizá por falta de memoria. Vuelve a cargar la página para continuar.</translation>
    </message>
    <message>
        <source>The course as a plain page, in English, for screen readers and old devices</source>
        <translation>El curso como página sencilla, en inglés, para lectores de pantalla y dispositivos antiguos</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation>Responde a la pregunta, o sáltala, para seguir.</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation>El búfer de profundidad muestra ahora los valores correctos.</translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation>El orden de los dibujos</translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation>La imagen muestra tu orden. Uno que funciona: %1.</translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation>Arrastra las filas. La de arriba se dibuja primero.</translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation>Añadir un triángulo aquí</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation>Eliminar un triángulo</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Tarjeta de prueba</translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation>Haz clic para mostrar u ocultar los bits</translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation>Ir al paso que escribió esta profundidad</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>short route</source>
        <translation>ruta corta</translation>
    </message>
    <message>
        <source>done</source>
        <translation>hecha</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation>¿Poco tiempo? Las marcadas con ★ forman una clase.</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Lecciones incluidas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Volver a la lección</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation>Ocultar un dibujo</translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation>Mostrar un dibujo</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Más vistas</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>Añadir un comando</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>Un triángulo</translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation>Un borrado de profundidad</translation>
    </message>
    <message>
        <source>A state change</source>
        <translation>Un cambio de estado</translation>
    </message>
    <message>
        <source>A present</source>
        <translation>Una presentación</translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation>Otro dibujo de «%1»</translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation>Ajustes de escena</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation>Eliminar un comando</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation>Lecciones y modelos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation>Abrir una lección o un modelo</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>Abrir una carpeta de lecciones</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation>Este archivo ya existe y se dejó como estaba. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Guardar la escena</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Exportar el progreso</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Restablecer el progreso</translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation>¿Olvidar todas las páginas que has visto y todas las respuestas que has dado?</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1 (más tarde)</translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation>color %1, alfa %2</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>Historial del píxel</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>Haz clic en un píxel para ver todo lo que ocurre en él y por qué termina con ese color.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation>Esto es una zona de pruebas: una escena sin páginas.</translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation>**Haz clic en un píxel** para ver por qué tiene ese color. Presiona **Reproducir**, o avanza con las flechas, para ver cómo se dibuja.</translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation>**La pestaña Editar** cambia el orden, el estado y los colores. Todo cambio se puede deshacer.</translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation>**Arrastra la imagen** para orbitar, con Shift para desplazarte, y gira la rueda para acercarte. Para ampliar los píxeles, mantén presionada Ctrl o usa la rueda sobre el búfer de profundidad.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation>Revertir cambios</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Para el docente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>El algoritmo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation>A partir de la plantilla…</translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation>Como copia de</translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation>Abrir una lección o un modelo…</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>Abrir una carpeta de lecciones…</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>Guardar la escena como…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>Restablecer la escena</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Editar la escena</translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation>Fijar la escena como A</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>Comparar con la imagen correcta</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation>Escala de profundidad</translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation>Bits en bruto</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation>Ajustar al lienzo</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Notas para el docente</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation>Píxel siguiente</translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation>Píxel anterior</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Fila siguiente</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Fila anterior</translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation>Triángulo siguiente</translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation>Triángulo anterior</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Dibujo siguiente</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>Dibujo anterior</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation>Inicio del fotograma</translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation>Final del fotograma</translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation>Avanzar hasta</translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation>Retroceder hasta</translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation>Seleccionar un píxel</translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation>Una prueba en el píxel seleccionado</translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation>Un rechazo</translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation>Una sobrescritura</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Un empate</translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation>Un resultado erróneo</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation>Hacer clic en el píxel seleccionado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation>Copiar este momento como página</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Exportar el progreso…</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>Restablecer el progreso…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation>Acerca de zstep</translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation>zstep %1: recorre un z-buffer píxel a píxel.
Software libre con licencia MIT. Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation>La escena tiene cambios que este reto no permite. Empieza de nuevo.</translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation>Píxeles erróneos en el fotograma %1: %2</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>Píxeles erróneos: %1</translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation>Aún no se cumple el objetivo.</translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation>La imagen está bien, pero aún no se cumple el resto del objetivo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No exactamente.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>Repetir pregunta</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation>En esta página no se puede cambiar nada de aquí. Elige otra fila.</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>Arrastra una fila para cambiar el orden.</translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation>Arrastra los vértices en el búfer de color o las superficies en la vista de perfil.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Elige un color</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation>Probados: %1; pasan: %2; rechazados: %3</translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation>fotogramas enteros</translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation>un píxel cada 2 segundos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>%Ln píxel por segundo</numerusform>
            <numerusform>%Ln píxeles por segundo</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>Near end</source>
        <translation>Extremo cercano</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>Extremo lejano</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>Rango de profundidad</translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation>Profundidad almacenada</translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation>Profundidad como distancia</translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation>Ajustar al fotograma terminado</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation>Otro rango…</translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation>Capa: %1</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>Rango: %1 a %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>Volver a las diapositivas</translation>
    </message>
    <message>
        <source>Choose the colours or the depths that your own rasterizer wrote for this scene, or both.</source>
        <translation>Elige los colores, las profundidades o ambos, tal como los generó tu rasterizador para esta escena.</translation>
    </message>
    <message>
        <source>1e-5, or one step if that is more</source>
        <translation>1e-5, o un escalón si es mayor</translation>
    </message>
    <message>
        <source>Colour tolerance, in 255ths</source>
        <translation>Tolerancia de color, en 1/255</translation>
    </message>
    <message>
        <source>Depth tolerance</source>
        <translation>Tolerancia de profundidad</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Go to the first pixel</source>
        <translation>Ir al primer píxel</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>The depth tolerance is a number from 0, such as 0.001.</source>
        <translation>La tolerancia de profundidad es un número a partir de 0, como 0.001.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Compare with my output</source>
        <translation>Comparar con mi salida</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>Hojas distintas</translation>
    </message>
    <message>
        <source>Number of the first sheet</source>
        <translation>Número de la primera</translation>
    </message>
    <message>
        <source>The same number always gives the same sheet.
The answer key is saved beside the sheets.</source>
        <translation>El mismo número da siempre la misma hoja.
Las soluciones se guardan junto a las hojas.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>This lesson for a browser…</source>
        <translation>Esta lección para el navegador…</translation>
    </message>
    <message>
        <source>The whole course for a browser…</source>
        <translation>Todo el curso para el navegador…</translation>
    </message>
    <message>
        <source>Slides with the answers…</source>
        <translation>Diapositivas con respuestas…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Diapositivas…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>A student&apos;s copy…</source>
        <translation>Una copia para el estudiante…</translation>
    </message>
    <message>
        <source>A view</source>
        <translation>Una vista</translation>
    </message>
    <message>
        <source>Every fragment of this frame…</source>
        <translation>Todos los fragmentos de este fotograma…</translation>
    </message>
    <message>
        <source>Its triangles, as an assignment…</source>
        <translation>Sus triángulos, como tarea…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>API gráfica</translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene as… can put them somewhere else.</source>
        <translation>No se pudieron guardar tus cambios. ¿Cerrar la ventana y perderlos? Con Archivo ▸ Guardar la escena como… puedes guardarlos en otro lugar.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>P&amp;royectar</translation>
    </message>
    <message>
        <source>Compare with my output…</source>
        <translation>Comparar con mi salida…</translation>
    </message>
    <message>
        <source>Copy a view</source>
        <translation>Copiar una vista</translation>
    </message>
    <message>
        <source>Names on the shapes</source>
        <translation>Nombres en las figuras</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Start or stop presenting</source>
        <translation>Iniciar o terminar la proyección</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Apagar la pantalla</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>Foco de luz en el puntero</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>Intercambiar las pantallas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Texto de la lección</translation>
    </message>
    <message>
        <source>Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>Ctrl+Arriba y Ctrl+Abajo mueven una fila.</translation>
    </message>
    <message>
        <source>Keys for the view that has the focus (Tab moves it)</source>
        <translation>Tab mueve el foco. Según dónde esté:</translation>
    </message>
    <message>
        <source>On a buffer: choose a pixel, and click it</source>
        <translation>En un búfer: elegir un píxel y hacer clic en él</translation>
    </message>
    <message>
        <source>In a list of draws: move the row</source>
        <translation>En una lista de dibujos: mover la fila</translation>
    </message>
    <message>
        <source>In a list of draws: show or hide the draw</source>
        <translation>En una lista de dibujos: mostrar u ocultar el dibujo</translation>
    </message>
    <message>
        <source>In the scene view: orbit and zoom</source>
        <translation>En la vista Escena: orbitar y acercar o alejar</translation>
    </message>
    <message>
        <source>In the Edit tab: apply a typed value, such as a corner&apos;s position</source>
        <translation>En la pestaña Editar: aplicar el valor escrito, como el de un vértice</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>The screen is blank. Press B to bring it back.</source>
        <translation>La pantalla está apagada. Presiona B para encenderla.</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>Esta es la última página.</translation>
    </message>
    <message>
        <source>The lesson has changed, and some of your edits no longer fit this page: %1.</source>
        <translation>La lección ha cambiado, y algunos de tus cambios ya no encajan en esta página: %1.</translation>
    </message>
    <message>
        <source>You have edits on pages that this lesson no longer has: %1.</source>
        <translation>Tienes cambios en páginas que ya no están en esta lección: %1.</translation>
    </message>
    <message>
        <source>They are kept, in case the lesson changes back.</source>
        <translation>Se conservan, por si la lección vuelve a ser como antes.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Desecharlos</translation>
    </message>
    <message>
        <source>Colours (an image)</source>
        <translation>Colores (una imagen)</translation>
    </message>
    <message>
        <source>Depths (numbers or an image)</source>
        <translation>Profundidades (números o una imagen)</translation>
    </message>
    <message>
        <source>This scene has your edits.</source>
        <translation>Esta escena tiene tus cambios.</translation>
    </message>
    <message>
        <source>Faults found: %1 · %2</source>
        <translation>Fallos encontrados: %1 · %2</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>In a challenge, the faults are the last hint.</source>
        <translation>En un reto, los fallos son la última pista.</translation>
    </message>
    <message>
        <source>zstep finds no fault here. Read again what the challenge asks for.</source>
        <translation>zstep no encuentra ningún fallo aquí. Vuelve a leer lo que pide el reto.</translation>
    </message>
    <message>
        <source>A last hint:</source>
        <translation>Una última pista:</translation>
    </message>
    <message>
        <source>Show the faults</source>
        <translation>Mostrar los fallos</translation>
    </message>
    <message>
        <source>**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the pixels. **The Edit tab** changes the scene.</source>
        <translation>**Toca un píxel** y el Historial dirá por qué tiene ese color. **Pellizca** para ampliar los píxeles. **La pestaña Editar** cambia la escena.</translation>
    </message>
    <message>
        <source>Drag to orbit.</source>
        <translation>Arrastra para orbitar.</translation>
    </message>
    <message>
        <source>Tap on the right: next · on the left: back · up here: stop</source>
        <translation>Toca a la derecha: siguiente · a la izquierda: atrás · aquí arriba: salir</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>the back buffer</comment>
        <translation>Trasero</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>the front buffer</comment>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Prof.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Búferes</translation>
    </message>
    <message>
        <source>That language could not be fetched. Try again when you are online.</source>
        <translation>No se pudo descargar ese idioma. Inténtalo de nuevo cuando tengas conexión.</translation>
    </message>
    <message>
        <source>The link is copied. It carries the page, the step, the selected pixel and your edits.</source>
        <translation>Enlace copiado. Lleva la página, el paso, el píxel seleccionado y tus cambios.</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Copiar un enlace</translation>
    </message>
    <message>
        <source>Reading copy, for screen readers</source>
        <translation>Versión de lectura, para lectores de pantalla</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>The fonts for this text could not be fetched. Load the page again when you are online.</source>
        <translation>No se pudieron descargar las fuentes de este texto. Vuelve a cargar la página cuando tengas conexión.</translation>
    </message>
    <message>
        <source>This browser does not let zstep store anything, or is out of room. Your progress and edits will be lost when you leave this page.</source>
        <translation>Este navegador no deja que zstep guarde nada, o no tiene espacio. Tu progreso y tus cambios se perderán al salir de esta página.</translation>
    </message>
    <message>
        <source>In a browser, zstep opens at most %1 MB at once.</source>
        <translation>En un navegador, zstep abre como máximo %1 MB a la vez.</translation>
    </message>
    <message>
        <source>The browser could not read those files.</source>
        <translation>El navegador no pudo leer esos archivos.</translation>
    </message>
    <message>
        <source>The file does not hold its models and images. Open it together with them.</source>
        <translation>El archivo no contiene sus modelos ni sus imágenes. Ábrelo junto con ellos.</translation>
    </message>
    <message>
        <source>The link is copied. It cannot carry models or images, so whoever follows it must open the same files first.</source>
        <translation>Enlace copiado. No puede llevar modelos ni imágenes, así que quien lo siga debe abrir antes los mismos archivos.</translation>
    </message>
    <message>
        <source>The site has no font for these characters, so they are left blank: %1</source>
        <translation>El sitio no tiene fuente para estos caracteres, así que quedan en blanco: %1</translation>
    </message>
    <message>
        <source>Sorting is on, so it decides the order of the draws, and this list does not. The sort is under Scene settings.</source>
        <translation>La ordenación está activada, así que el orden de los dibujos lo decide ella, no esta lista. La ordenación está en Ajustes de escena.</translation>
    </message>
    <message>
        <source>Pick a row to see its settings.</source>
        <translation>Elige una fila para ver sus ajustes.</translation>
    </message>
    <message>
        <source>pages done: %1 of %2</source>
        <translation>páginas hechas: %1 de %2</translation>
    </message>
    <message>
        <source>The marked cells are wrong. Try once more.</source>
        <translation>Las celdas marcadas están mal. Inténtalo una vez más.</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>No exactamente. Inténtalo una vez más.</translation>
    </message>
    <message>
        <source>Wrong picks: %1. Still to find: %2. Try once more.</source>
        <translation>Mal elegidos: %1. Por encontrar: %2. Inténtalo una vez más.</translation>
    </message>
    <message>
        <source>You were right about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>Acertaste para la escena original de la lección. La que se muestra se ha modificado.</translation>
    </message>
    <message>
        <source>The answer is about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>La respuesta se refiere a la escena original de la lección. La que se muestra se ha modificado.</translation>
    </message>
    <message>
        <source>New words: %1</source>
        <translation>Palabras nuevas: %1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2
At the first try: %3</source>
        <translation>Preguntas acertadas: %1 de %2
Al primer intento: %3</translation>
    </message>
    <message>
        <source>Go back to page %1</source>
        <translation>Volver a la página %1</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>En esta lección</translation>
    </message>
    <message>
        <source>The next lesson is on the short route, which leaves some out.</source>
        <translation>La lección siguiente es de la ruta corta, que omite algunas.</translation>
    </message>
    <message>
        <source>That was the end of the short route.</source>
        <translation>Aquí termina la ruta corta.</translation>
    </message>
    <message>
        <source>Take the whole course</source>
        <translation>Hacer el curso completo</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Este lo fallaste antes.</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>Aciertos al primer intento: %1 de %2.</translation>
    </message>
    <message>
        <source>Exercises use what your finished lessons have taught, and missed ones come back.</source>
        <translation>Los ejercicios usan lo aprendido en las lecciones que has terminado, y los que fallas vuelven a salir.</translation>
    </message>
    <message>
        <source>Show the whole card</source>
        <translation>Mostrar la tarjeta entera</translation>
    </message>
    <message>
        <source>Where does this depth come from?</source>
        <translation>¿De dónde sale esta profundidad?</translation>
    </message>
    <message>
        <source>Where does this colour come from?</source>
        <translation>¿De dónde sale este color?</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: spotlight · Esc: stop</source>
        <translation>Av Pág: seguir · Re Pág: atrás · F2: ¿y si…? · C: la clase predice · B: apagar · S: foco · Esc: salir</translation>
    </message>
    <message>
        <source>You have left the slides. Page Down goes back to them as they were.</source>
        <translation>Has salido de las diapositivas. Av Pág vuelve a ellas tal como estaban.</translation>
    </message>
    <message>
        <source>One page each, without the lesson&apos;s own questions</source>
        <translation>Una página por hoja, sin las preguntas de la lección</translation>
    </message>
    <message>
        <source>The class calls it</source>
        <translation>La clase predice</translation>
    </message>
    <message>
        <source>Click a pixel in the picture.</source>
        <translation>Haz clic en un píxel de la imagen.</translation>
    </message>
    <message>
        <source>Click pixels in the picture; a second click takes one back. Picked: %1.</source>
        <translation>Haz clic en píxeles de la imagen; otro clic los desmarca. Marcados: %1.</translation>
    </message>
    <message>
        <source>You have answered this before, and that is on record.</source>
        <translation>Ya has respondido a esto antes, y ha quedado registrado.</translation>
    </message>
    <message>
        <source>Pixels drawn: %1</source>
        <translation>Píxeles dibujados: %1</translation>
    </message>
    <message>
        <source>Range: automatic</source>
        <translation>Rango: automático</translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation>Mover un vértice</translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation>Mover un triángulo</translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation>Responde a la pregunta, o sáltala, antes de cambiar la escena.</translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation>Este reto no permite ese cambio.</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>Restablecer la escena</translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation>Tus cambios no se pueden guardar en %1. %2</translation>
    </message>
    <message>
        <source>Your edits to this page were stored by a newer zstep. This one leaves them as they are, and stores none of its own here.</source>
        <translation>Tus cambios en esta página los guardó un zstep más reciente. Esta versión los deja como están y no guarda aquí ninguno propio.</translation>
    </message>
    <message>
        <source>Your edits to this page cannot be read, and have been set aside as %1.</source>
        <translation>Tus cambios en esta página no se pueden leer y se guardaron aparte como %1.</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>La carpeta es de solo lectura, está llena o la tiene bloqueada otra ventana.</translation>
    </message>
</context>
<context>
    <name>zstep::Library</name>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation>No hay archivos de lección en %1.</translation>
    </message>
</context>
<context>
    <name>zstep::Presenter</name>
    <message>
        <source>Show the solution</source>
        <translation>Mostrar la solución</translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation>Tu progreso lo guardó un zstep más reciente, así que este lo deja como está.</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation>El archivo está dañado y no se puede apartar.</translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation>Tu archivo de progreso estaba dañado. Se guardó aparte como %1.</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>La carpeta es de solo lectura, está llena o la tiene bloqueada otra ventana.</translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation>Tu progreso no se puede guardar en %1. %2</translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation>Añadir un triángulo</translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation>Explica aquí qué muestra esta página.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Mover la cámara</translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation>Primero haz clic en un píxel.</translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation>No hay más casos después en este fotograma.</translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation>No hay más casos antes en este fotograma.</translation>
    </message>
</context>
</TS>
