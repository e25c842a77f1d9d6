<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>reading-the-screen</name>
        <message>
            <source>Reading the screen</source>
            <translation>Leer la pantalla</translation>
        </message>
        <message>
            <source>A pixel, a colour as three numbers, and how to watch a picture being drawn.</source>
            <translation>Un píxel, un color como tres números, y cómo observar el dibujo de una imagen.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>Pixels</source>
            <translation>Píxeles</translation>
        </message>
        <message>
            <source>A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).</source>
            <translation>Una imagen es una cuadrícula de pequeños cuadrados, llamados [píxeles](term:pixel). Esta tiene 12 columnas y 9 filas.

Un píxel se nombra como (columna, fila), contando desde 0 en la esquina superior izquierda. La cuadrícula es el [búfer de color](term:render-buffer), y una imagen completa es un [fotograma](term:frame).</translation>
        </message>
        <message>
            <source>A blue word explains itself, and so do most labels in this window. Click one.</source>
            <translation>Las palabras azules traen su explicación, igual que casi todos los rótulos de esta ventana. Haz clic en una.</translation>
        </message>
        <message>
            <source>This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.</source>
            <translation>Esta lección dura tres minutos. Si la clase ya conoce los píxeles y los colores, pasa directamente a la siguiente.</translation>
        </message>
        <message>
            <source>What does pixel (2, 7) show?</source>
            <translation>¿Qué muestra el píxel (2, 7)?</translation>
        </message>
        <message>
            <source>The sky</source>
            <translation>El cielo</translation>
        </message>
        <message>
            <source>That is (7, 2). The column comes first.</source>
            <translation>Ese es (7, 2). La columna va primero.</translation>
        </message>
        <message>
            <source>The sea</source>
            <translation>El mar</translation>
        </message>
        <message>
            <source>The sail</source>
            <translation>La vela</translation>
        </message>
        <message>
            <source>The sail begins in column 4.</source>
            <translation>La vela empieza en la columna 4.</translation>
        </message>
        <message>
            <source>Go along the top to 2, and then down to 7.</source>
            <translation>Avanza por arriba hasta el 2 y luego baja hasta el 7.</translation>
        </message>
        <message>
            <source>Column 2, row 7 is in the sea. Rows count downwards.</source>
            <translation>La columna 2, fila 7, está en el mar. Las filas se cuentan hacia abajo.</translation>
        </message>
        <message>
            <source>Colours</source>
            <translation>Colores</translation>
        </message>
        <message>
            <source>Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.</source>
            <translation>Cada píxel guarda un [color](term:colour), que se escribe con tres números: cuánta luz roja, verde y azul emite, de 0 a 1.

Así, (0, 0, 0) es negro y (1, 0, 0) es rojo. El mar es (0, 0.3, 0.8): sobre todo azul.</translation>
        </message>
        <message>
            <source>Red and green light together look yellow. Which colour is the sail?</source>
            <translation>La luz roja y la verde juntas se ven amarillas. ¿De qué color es la vela?</translation>
        </message>
        <message>
            <source>(1, 0, 1)</source>
            <translation>(1, 0, 1)</translation>
        </message>
        <message>
            <source>That is red and blue, which look purple.</source>
            <translation>Eso es rojo y azul, que juntos se ven morados.</translation>
        </message>
        <message>
            <source>(1, 1, 1)</source>
            <translation>(1, 1, 1)</translation>
        </message>
        <message>
            <source>All three together look white.</source>
            <translation>Los tres juntos se ven blancos.</translation>
        </message>
        <message>
            <source>(1, 1, 0)</source>
            <translation>(1, 1, 0)</translation>
        </message>
        <message>
            <source>The order is red, green, blue.</source>
            <translation>El orden es rojo, verde, azul.</translation>
        </message>
        <message>
            <source>All the red, all the green, and no blue.</source>
            <translation>Todo el rojo, todo el verde y nada de azul.</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Pasos</translation>
        </message>
        <message>
            <source>A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

Here nothing has been done yet, and you can take it step by step.</source>
            <translation>Un programa produce un fotograma mediante comandos. Un [borrado](term:clear) llena todos los píxeles de un mismo color. Un [dibujo](term:draw) pinta una figura, triángulo a triángulo y píxel a píxel.

Aquí aún no se ha hecho nada, y puedes avanzar paso a paso.</translation>
        </message>
        <message>
            <source>Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.</source>
            <translation>Presiona **Píxel ›** varias veces, y **‹ Píxel** para retroceder. **Triángulo »** termina un triángulo, y **Reproducir** sigue sin parar.</translation>
        </message>
        <message>
            <source>The card</source>
            <translation>La tarjeta</translation>
        </message>
        <message>
            <source>The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.</source>
            <translation>La [tarjeta](term:test-card) cuenta lo que hizo el último paso. El primer triángulo de la vela, el número 0, cubrió el píxel del anillo naranja, y su color se escribió ahí.

Más adelante, cada color nuevo tendrá que pasar antes una prueba. Aquí esa prueba está desactivada. Los interruptores como este se llaman [estado](term:state), y la tarjeta los muestra en su esquina.</translation>
        </message>
        <message>
            <source>The timeline</source>
            <translation>La línea de tiempo</translation>
        </message>
        <message>
            <source>The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.</source>
            <translation>La [línea de tiempo](term:timeline) muestra en orden los comandos del fotograma: el borrado, un *fijar* que cambia el estado y los dos dibujos.

Bajo un dibujo hay una marca por cada uno de sus píxeles. La marca apunta hacia arriba si el píxel pasó, y hacia abajo si la prueba lo rechazó. Con la prueba desactivada, todos pasan.</translation>
        </message>
        <message>
            <source>The timeline runs along the bottom. Click or drag on it to go to any step.</source>
            <translation>La línea de tiempo está abajo. Haz clic o arrastra sobre ella para ir a cualquier paso.</translation>
        </message>
        <message>
            <source>A slide has no timeline. F2 shows the whole window.</source>
            <translation>Una diapositiva no tiene línea de tiempo. F2 muestra la ventana completa.</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Historial</translation>
        </message>
        <message>
            <source>A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.</source>
            <translation>El [historial](term:history) de un píxel recoge todo lo que le ha ocurrido. El píxel marcado se borró, luego lo pintó el mar y después, la vela.

El número junto a cada color es una [profundidad](term:depth), que indica lo lejos que está algo. Cada figura trae una, la profundidad [entrante](term:incoming). Con la [prueba de profundidad](term:depth-test) desactivada, el píxel no la guarda, así que la suya sigue siendo 1.</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history.</source>
            <translation>Haz clic en cualquier otro píxel para ver su historial.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>You can change a scene, and it is drawn again at once.</source>
            <translation>Puedes cambiar una escena, y se vuelve a dibujar al instante.</translation>
        </message>
        <message>
            <source>In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.</source>
            <translation>En la pestaña Editar, elige «dibujar vela». Escribe tres números para su color y presiona Enter.</translation>
        </message>
        <message>
            <source>Make the sail white.</source>
            <translation>Haz que la vela sea blanca.</translation>
        </message>
        <message>
            <source>White is all of the red, the green and the blue.</source>
            <translation>El blanco es todo el rojo, todo el verde y todo el azul.</translation>
        </message>
        <message>
            <source>White is (1, 1, 1).</source>
            <translation>El blanco es (1, 1, 1).</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>**A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**</source>
            <translation>**Una imagen se dibuja píxel a píxel, y cualquier píxel puede contarte cómo obtuvo su color.**</translation>
        </message>
        <message>
            <source>Pixel</source>
            <translation>Píxel</translation>
        </message>
        <message>
            <source>One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.</source>
            <translation>Cada uno de los pequeños cuadrados que forman una imagen. El píxel (x, y) está en la columna x y la fila y, contando desde 0 en la esquina superior izquierda.</translation>
        </message>
        <message>
            <source>Render buffer</source>
            <translation>Búfer de color</translation>
        </message>
        <message>
            <source>The memory that holds the picture being drawn, with one colour for each pixel.</source>
            <translation>La memoria que contiene la imagen que se está dibujando, con un color por píxel.</translation>
        </message>
        <message>
            <source>Frame</source>
            <translation>Fotograma</translation>
        </message>
        <message>
            <source>One complete picture of an animation, and the commands that make it.</source>
            <translation>Una imagen completa de una animación, y los comandos que la producen.</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Color</translation>
        </message>
        <message>
            <source>Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.</source>
            <translation>Tres números de 0 a 1, para la luz roja, verde y azul de un píxel. (0, 0, 0) es negro y (1, 1, 1) es blanco.</translation>
        </message>
        <message>
            <source>Clear</source>
            <translation>Borrado</translation>
        </message>
        <message>
            <source>A command that fills a whole buffer with one value, ready for a new picture.</source>
            <translation>Un comando que llena todo un búfer con un mismo valor y lo deja listo para una imagen nueva.</translation>
        </message>
        <message>
            <source>Draw</source>
            <translation>Dibujo</translation>
        </message>
        <message>
            <source>A command that paints one shape into the render buffer.</source>
            <translation>Un comando que pinta una figura en el búfer de color.</translation>
        </message>
        <message>
            <source>Test card</source>
            <translation>Tarjeta de prueba</translation>
        </message>
        <message>
            <source>The view that tells what the latest step did, and why.</source>
            <translation>La vista que cuenta lo que hizo el último paso, y por qué.</translation>
        </message>
        <message>
            <source>State</source>
            <translation>Estado</translation>
        </message>
        <message>
            <source>The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.</source>
            <translation>Los interruptores que indican cómo se hacen los dibujos; por ejemplo, si la prueba de profundidad está activada. Un comando «fijar» los cambia para los dibujos que le siguen.</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>Línea de tiempo</translation>
        </message>
        <message>
            <source>The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.</source>
            <translation>Los comandos del fotograma, en orden. Bajo un dibujo hay una marca hacia arriba por cada píxel que pasó, y una hacia abajo por cada uno rechazado. En una imagen grande, una marca representa muchos.</translation>
        </message>
        <message>
            <source>All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.</source>
            <translation>Todo lo que ocurrió en un píxel durante un fotograma, en orden. Cada fila muestra lo que el píxel contenía antes, lo que llegó y lo que contenía después.</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>mar</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>vela</translation>
        </message>
    </context>
</TS>
