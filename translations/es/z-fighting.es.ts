<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>z-fighting</name>
        <message>
            <source>Z-fighting</source>
            <translation>Z-fighting</translation>
        </message>
        <message>
            <source>Two surfaces, one stored depth. Where the stripes come from, and three cures.</source>
            <translation>Dos superficies, una sola profundidad almacenada. De dónde salen las franjas, y tres remedios.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Precisión y eficiencia</translation>
        </message>
        <message>
            <source>Stripes</source>
            <translation>Franjas</translation>
        </message>
        <message>
            <source>A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.</source>
            <translation>Una letra amarilla está 2 metros por delante de un enorme tablero oscuro, a 100 metros de distancia. La [prueba de profundidad](term:depth-test) está activada, pero el tablero atraviesa la letra a franjas.

Esto es el [z-fighting](term:z-fighting): están tan juntos que el [búfer de profundidad](term:depth-buffer) no los distingue.</translation>
        </message>
        <message>
            <source>Most students have seen this in a game. Ask where, and whether it was near or far away.</source>
            <translation>Casi todos los estudiantes lo han visto en algún juego. Pregunta dónde, y si era de cerca o de lejos.</translation>
        </message>
        <message>
            <source>Rounding</source>
            <translation>Redondeo</translation>
        </message>
        <message>
            <source>A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

The yellow sign, at depth 0.4, stored step 6.</source>
            <translation>Un [formato de profundidad](term:depth-format) dice cómo se almacena la profundidad. Con 4 bits, es un número entero de escalones, de 0 a 15: se multiplica por 15 y se redondea.

El letrero amarillo, a profundidad 0.4, almacenó el escalón 6.</translation>
        </message>
        <message>
            <source>Four bits make the rounding visible. Real buffers round in just the same way, with more steps.</source>
            <translation>Con cuatro bits, el redondeo se ve. Los búferes reales redondean igual, con más escalones.</translation>
        </message>
        <message>
            <source>The wall behind it is at 0.42. Which step does the wall get?</source>
            <translation>La pared que tiene detrás está a 0.42. ¿Qué escalón le toca?</translation>
        </message>
        <message>
            <source>0.42 × 15 is 6.3.</source>
            <translation>0.42 × 15 es 6.3.</translation>
        </message>
        <message>
            <source>Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.</source>
            <translation>Otra vez el escalón 6, que se lee como 0.4. Las profundidades iguales pasan la prueba, así que la pared tapa el letrero.</translation>
        </message>
        <message>
            <source>Two staircases</source>
            <translation>Dos escaleras</translation>
        </message>
        <message>
            <source>Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.</source>
            <translation>Ahora inclinemos el letrero y la pared, dejando la pared 0.03 por detrás. En unas columnas se redondean al mismo escalón, y en otras no.

En el píxel marcado, antes de redondear, el letrero está en el escalón 6.8 y la pared, en el 7.3.</translation>
        </message>
        <message>
            <source>Step along the row. The stripes are the two staircases meeting and parting.</source>
            <translation>Avanza por la fila. Las franjas son las dos escaleras, que se juntan y se separan.</translation>
        </message>
        <message>
            <source>The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?</source>
            <translation>El letrero ya está dibujado, y ahora toca la pared, marcada con un contorno. ¿De cuál será el color final del píxel (10, 5)?</translation>
        </message>
        <message>
            <source>Round both to the nearest whole step. Equal depths pass the test.</source>
            <translation>Redondea ambos al escalón entero más próximo. Las profundidades iguales pasan la prueba.</translation>
        </message>
        <message>
            <source>Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.</source>
            <translation>Ambos se redondean a 7, así que gana la pared. En la columna siguiente se redondean a 7 y 8, y el letrero sobrevive; así se forman las franjas.</translation>
        </message>
        <message>
            <source>More bits</source>
            <translation>Más bits</translation>
        </message>
        <message>
            <source>The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?</source>
            <translation>El primer remedio es usar más bits. Cada bit adicional reduce el escalón a la mitad. A tiene 4 bits y B tiene 8, que aquí bastan.

Los búferes reales suelen tener 24 bits: más de 16 millones de escalones. Pero la letra con franjas también los tenía. ¿Adónde fueron a parar todos sus escalones?</translation>
        </message>
        <message>
            <source>In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.</source>
            <translation>En zstep basta una separación de más de un escalón. La aritmética de floats de una tarjeta gráfica añade un error de unos pocos escalones de 24 bits, así que deja un margen amplio.</translation>
        </message>
        <message>
            <source>4 bits</source>
            <translation>4 bits</translation>
        </message>
        <message>
            <source>8 bits</source>
            <translation>8 bits</translation>
        </message>
        <message>
            <source>Near and far</source>
            <translation>Cercano y lejano</translation>
        </message>
        <message>
            <source>So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.</source>
            <translation>Hasta ahora elegíamos nosotros cada profundidad. En una escena 3D, una cámara la calcula a partir de la distancia.

Una cámara solo dibuja lo que hay entre dos distancias: su [plano cercano](term:near-plane), que recibe la profundidad 0, y su [plano lejano](term:far-plane), que recibe 1. Aquí están a 1 y a 20 metros. La etiqueta roja está a 2 metros, y el letrero, a 10.</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Arrastra en la pestaña Escena para verla desde otros lados.</translation>
        </message>
        <message>
            <source>Uneven steps</source>
            <translation>Escalones desiguales</translation>
        </message>
        <message>
            <source>Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

**depth ≈ 1 − near ÷ distance**

Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.</source>
            <translation>La profundidad no crece de manera uniforme con la distancia. Con el plano lejano muy distante, a 1000:

**profundidad ≈ 1 − cercano ÷ distancia**

El cercano vale 1, así que la etiqueta, a 2 metros, recibe 1 − 1 ÷ 2 = 0.5. Ya se ha gastado la mitad de los escalones.</translation>
        </message>
        <message>
            <source>Half of all the steps lie between near and twice near, whatever near is.</source>
            <translation>La mitad de los escalones queda entre el plano cercano y el doble de su distancia, sea cual sea.</translation>
        </message>
        <message>
            <source>What depth does the sign get, 10 metres away?</source>
            <translation>¿Qué profundidad recibe el letrero, a 10 metros?</translation>
        </message>
        <message>
            <source>Work out 1 ÷ 10, and take it from 1.</source>
            <translation>Calcula 1 ÷ 10 y réstalo de 1.</translation>
        </message>
        <message>
            <source>1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.</source>
            <translation>1 − 1 ÷ 10 es 0.9. A esa distancia ya se han gastado nueve décimas partes de los escalones, y los otros 990 metros se reparten el resto.</translation>
        </message>
        <message>
            <source>Move the planes</source>
            <translation>Mueve los planos</translation>
        </message>
        <message>
            <source>Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.</source>
            <translation>Volvamos a la letra. El plano cercano está a 0.0001 y el lejano, a 1000, así que en el tablero un escalón abarca casi 6 metros. La separación es de solo 2.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.</source>
            <translation>Los dos planos están en la pestaña Editar, en **Ajustes de escena**. La pestaña Cifras mide el escalón en el píxel marcado.</translation>
        </message>
        <message>
            <source>Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.</source>
            <translation>Deja que prueben primero con el lejano. Acercarlo a 500 deja el escalón en 5.95; con el cercano a 0.1, baja a 0.006.</translation>
        </message>
        <message>
            <source>Move the near and far planes until the stripes go.</source>
            <translation>Mueve los planos cercano y lejano hasta que desaparezcan las franjas.</translation>
        </message>
        <message>
            <source>Try each plane in turn. Which one appears in 1 − near ÷ distance?</source>
            <translation>Prueba con cada plano por separado. ¿Cuál aparece en 1 − cercano ÷ distancia?</translation>
        </message>
        <message>
            <source>Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.</source>
            <translation>Casi todos los escalones se gastan justo delante del ojo, donde no hay nada que dibujar. Aleja el plano cercano.</translation>
        </message>
        <message>
            <source>That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.</source>
            <translation>Ese es el segundo remedio. Con el cercano a 0.1, el escalón se reduce a 6 milímetros, mientras que traer el lejano a la mitad apenas cambia nada.</translation>
        </message>
        <message>
            <source>No gap at all</source>
            <translation>Sin separación</translation>
        </message>
        <message>
            <source>Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.</source>
            <translation>Si la letra se pinta sobre el propio tablero, no hay escalón lo bastante pequeño. El ganador lo deciden errores de redondeo minúsculos.

El tercer remedio es el [sesgo de profundidad](term:depth-bias): suma a las profundidades de un dibujo un número *constante* de escalones, más un múltiplo de su *pendiente*, que es el cambio por píxel.</translation>
        </message>
        <message>
            <source>Select “draw letter” in the Edit tab to find its Depth bias boxes.</source>
            <translation>Selecciona «dibujar letra» en la pestaña Editar para ver sus casillas de Sesgo de profundidad.</translation>
        </message>
        <message>
            <source>The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.</source>
            <translation>El término de la pendiente crece a medida que la superficie se pone de canto, igual que los errores. Con demasiado sesgo, la letra atraviesa el poste.</translation>
        </message>
        <message>
            <source>Make the letter whole, and keep it behind the pole.</source>
            <translation>Haz que la letra se vea entera y siga detrás del poste.</translation>
        </message>
        <message>
            <source>Smaller depths are nearer. Should the letter's bias be positive or negative?</source>
            <translation>Las profundidades menores están más cerca. ¿El sesgo de la letra debe ser positivo o negativo?</translation>
        </message>
        <message>
            <source>Try −1 for both terms of the letter's depth bias.</source>
            <translation>Prueba con −1 en los dos términos del sesgo de profundidad de la letra.</translation>
        </message>
        <message>
            <source>The bias gives the letter every close contest. Nothing moves on screen; only the depths change.</source>
            <translation>El sesgo hace que la letra gane todas las disputas reñidas. Nada se mueve en pantalla; solo cambian las profundidades.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

**When distant surfaces fight, push the near plane out as far as you can.**</source>
            <translation>Las dos imágenes usan 24 bits. El plano cercano está a 0.0001 en A y a 0.1 en B. Reserva el sesgo para las superficies que de verdad se tocan.

**Si hay z-fighting entre superficies distantes, aleja el plano cercano todo lo que puedas.**</translation>
        </message>
        <message>
            <source>near at 0.0001</source>
            <translation>cercano a 0.0001</translation>
        </message>
        <message>
            <source>near at 0.1</source>
            <translation>cercano a 0.1</translation>
        </message>
        <message>
            <source>Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.</source>
            <translation>Franjas o parpadeo que aparecen cuando dos superficies tienen profundidades tan parecidas que el redondeo decide cuál se ve.</translation>
        </message>
        <message>
            <source>Depth format</source>
            <translation>Formato de profundidad</translation>
        </message>
        <message>
            <source>How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.</source>
            <translation>La forma en que el búfer almacena cada profundidad; por ejemplo, un entero de 24 bits con escalones iguales o un float de 32 bits.</translation>
        </message>
        <message>
            <source>Depth bias</source>
            <translation>Sesgo de profundidad</translation>
        </message>
        <message>
            <source>A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.</source>
            <translation>Una pequeña cantidad que se suma a las profundidades de un triángulo antes de la prueba, para que gane o pierda frente a la superficie en la que se apoya.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>legs</source>
            <translation>patas</translation>
        </message>
        <message>
            <source>board</source>
            <translation>tablero</translation>
        </message>
        <message>
            <source>letter</source>
            <translation>letra</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>letrero</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>tag</source>
            <translation>etiqueta</translation>
        </message>
        <message>
            <source>pole</source>
            <translation>poste</translation>
        </message>
    </context>
</TS>
