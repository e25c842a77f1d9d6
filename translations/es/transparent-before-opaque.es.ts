<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation>Lo transparente antes que lo opaco</translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation>Por qué un vidrio verde puede ocultar la pared roja que tiene detrás, y el orden que lo arregla.</translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation>Transparencia</translation>
        </message>
        <message>
            <source>The missing wall</source>
            <translation>La pared desaparecida</translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the picture marked *Should look like*.</source>
            <translation>Hay un vidrio verde delante de una pared roja, que es [opaca](term:opaque): no deja pasar la luz. Deberías ver la pared a través del vidrio.

Pero donde se superponen, la pared desaparece. Compara con la imagen «Debería verse así».</translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation>Pregunta a la clase qué está mal antes de señalarlo. Pocos lo notan al principio, porque la imagen se ve limpia.</translation>
        </message>
        <message>
            <source>Blending</source>
            <translation>Mezcla</translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation>El vidrio se dibuja primero. Su [alfa](term:alpha) es 0.5, lo que significa que deja pasar la mitad de la luz.

Por eso, cada uno de sus [fragmentos](term:fragment) se [mezcla](term:blending): la mitad de su propio verde más la mitad de lo que ya contiene el píxel, que aquí es el fondo negro.</translation>
        </message>
        <message>
            <source>The depth of glass</source>
            <translation>La profundidad del vidrio</translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation>El vidrio está a profundidad 0.2, y se puede ver a través de él. ¿Cambia eso lo que guarda el búfer de profundidad?</translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation>Muchos esperan 1 (no se escribe nada) o 0.6 (una profundidad mezclada). La profundidad nunca se mezcla.</translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation>¿Qué profundidad tiene el píxel (8, 6) después de este fragmento?</translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation>La mezcla es aritmética con colores. La escritura de profundidad es un ajuste aparte, y está activada.</translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation>El vidrio escribe su profundidad, 0.2, igual que una superficie opaca.</translation>
        </message>
        <message>
            <source>The wall arrives</source>
            <translation>Llega la pared</translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation>El vidrio verde fue primero. Se mezcló con el fondo negro y, además, escribió su profundidad.

Ahora llega al mismo píxel la pared roja, por detrás.</translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation>¿Qué ocurre con el rojo en (7, 6)?</translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation>La prueba de profundidad compara dos números. ¿Es el alfa uno de ellos?</translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation>La prueba no sabe nada del alfa. Solo compara profundidades, y la pared está más lejos.</translation>
        </message>
        <message>
            <source>The other order</source>
            <translation>El otro orden</translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation>Veamos el otro orden. La pared se dibuja primero, así que esta vez el vidrio encuentra rojo en el píxel, no negro.

El vidrio está más cerca, así que pasa. Entonces: color nuevo = vidrio × 0.5 + color anterior × 0.5.</translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation>La pared es (1, 0, 0) y el vidrio, (0, 1, 0). ¿Cuánto rojo queda en el píxel (7, 6)?</translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation>El vidrio no aporta rojo, y conserva la mitad de lo que había.</translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation>Sobrevive la mitad del rojo de la pared, así que el píxel es (0.5, 0.5, 0).</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>Here is the broken scene again.</source>
            <translation>Aquí está otra vez la escena con el error.</translation>
        </message>
        <message>
            <source>Drag a draw in the list to another place, and watch the picture.</source>
            <translation>Arrastra un dibujo a otro lugar de la lista y observa la imagen.</translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation>Deja que alguien desactive la escritura de profundidad del vidrio. Entonces la pared tapa el vidrio, que es un error distinto.</translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation>Haz que la pared se vea a través del vidrio.</translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation>Solo se puede mezclar con lo que ya está en el píxel.</translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation>La pared tiene que estar en el búfer de color antes de que llegue el vidrio.</translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation>Con la pared dibujada primero, el vidrio tiene con qué mezclarse.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**</source>
            <translation>Los mismos dos triángulos, en los dos órdenes. Solo cambia la zona común.

**Dibuja primero todo lo [opaco](term:opaque): el vidrio solo puede mezclarse con lo que ya está ahí.**</translation>
        </message>
        <message>
            <source>glass first</source>
            <translation>vidrio primero</translation>
        </message>
        <message>
            <source>wall first</source>
            <translation>pared primero</translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation>Alfa</translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation>Un cuarto número, junto al rojo, el verde y el azul, que indica la opacidad de un color, de 0 (invisible) a 1 (opaco).</translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation>Combinación del color de un fragmento con el que ya contiene el píxel, en lugar de sustituirlo.</translation>
        </message>
        <message>
            <source>Opaque</source>
            <translation>Opaco</translation>
        </message>
        <message>
            <source>Letting no light through. An opaque surface replaces the colour of whatever lies behind it.</source>
            <translation>Que no deja pasar la luz. Una superficie opaca sustituye el color de lo que haya detrás.</translation>
        </message>
        <message>
            <source>red</source>
            <translation>rojo</translation>
        </message>
        <message>
            <source>green</source>
            <translation>verde</translation>
        </message>
    </context>
</TS>
