<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-reversed-nothing</name>
        <message>
            <source>Nothing is drawn but the crosshair</source>
            <translation>Solo se dibuja la mira</translation>
        </message>
        <message>
            <source>After a change meant to improve precision, the whole world is gone.</source>
            <translation>Tras un cambio que debía mejorar la precisión, el mundo entero ha desaparecido.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

The picture marked *Should look like* shows what was there before.</source>
            <translation>&gt; «Leí que la [z invertida](term:reversed-z) es más precisa, así que cambié mi cámara y pasé la prueba de less a greater. Ahora solo veo el cielo y la mira. No hay errores, pero tampoco mundo».

La imagen «Debería verse así» muestra lo que había antes.</translation>
        </message>
        <message>
            <source>Ask why the crosshair survives. It is the one draw that skips the depth test.</source>
            <translation>Pregunta por qué sobrevive la mira. Es el único dibujo que se salta la prueba de profundidad.</translation>
        </message>
        <message>
            <source>Reversed z puts the near plane at depth 1 and the far plane at 0.</source>
            <translation>La z invertida pone el plano cercano a profundidad 1 y el lejano a 0.</translation>
        </message>
        <message>
            <source>Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Haz clic en un píxel de la parte baja de la imagen y lee la pestaña Historial; luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Going back to less makes things appear, but the farthest surface then wins each pixel.</source>
            <translation>Al volver a less aparecen las cosas, pero entonces en cada píxel gana la superficie más lejana.</translation>
        </message>
        <message>
            <source>Bring the world back, and keep reversed z.</source>
            <translation>Recupera el mundo sin renunciar a la z invertida.</translation>
        </message>
        <message>
            <source>The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?</source>
            <translation>La pelota y el suelo llegan al píxel seleccionado, y ambos se rechazan. ¿Frente a qué pierden?</translation>
        </message>
        <message>
            <source>Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.</source>
            <translation>Todos los píxeles empiezan en 1, que ahora significa lo más cerca posible. Aquí no hay ninguna profundidad mayor.</translation>
        </message>
        <message>
            <source>Set the clear's depth to the far plane's new value, 0.</source>
            <translation>Pon como profundidad del borrado el nuevo valor del plano lejano, 0.</translation>
        </message>
        <message>
            <source>Empty pixels now count as farther than any surface, so the first to arrive can win.</source>
            <translation>Ahora los píxeles vacíos cuentan como más lejanos que cualquier superficie, así que la primera que llega puede ganar.</translation>
        </message>
        <message>
            <source>The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

**Reversing z takes three changes: the camera, the compare function and the clear value.**</source>
            <translation>El [borrado](term:clear) seguía escribiendo 1, que antes significaba muy lejos. Con la inversión, significaba una pared justo delante del ojo. Solo pasaba la mira, que se salta la [prueba de profundidad](term:depth-test).

**Invertir z exige tres cambios: la cámara, la función de comparación y el valor de borrado.**</translation>
        </message>
        <message>
            <source>Have the class predict the picture for each of the other ways to make only two of the three changes.</source>
            <translation>Pide a la clase que prediga la imagen en cada una de las otras formas de hacer solo dos de los tres cambios.</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>pelota</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>caja</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>torre</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>crosshair</source>
            <translation>mira</translation>
        </message>
    </context>
</TS>
