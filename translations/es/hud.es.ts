<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>hud</name>
        <message>
            <source>A health bar on top</source>
            <translation>Una barra de vida por encima de todo</translation>
        </message>
        <message>
            <source>Some things should ignore depth. Draw them last, with the test off.</source>
            <translation>Hay cosas que deben ignorar la profundidad. Dibújalas al final, con la prueba desactivada.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Fotogramas completos</translation>
        </message>
        <message>
            <source>The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

The player has walked up to a tree, and the middle of the bar has vanished.</source>
            <translation>La tira roja es la barra de vida del jugador. Forma parte del [HUD](term:hud) (head-up display): información que pertenece a la pantalla, no al mundo del juego.

El jugador se ha acercado a un árbol, y el centro de la barra ha desaparecido.</translation>
        </message>
        <message>
            <source>Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.</source>
            <translation>Pregunta por qué nadie notó el error al probar el juego. Solo aparece cuando algo se acerca más que la barra.</translation>
        </message>
        <message>
            <source>The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

Now the player steps to one side. Smaller depths are nearer.</source>
            <translation>La barra está hecha de triángulos, así que se somete a la [prueba de profundidad](term:depth-test) como todo lo demás. Se dibuja al final, a profundidad 0.5.

Ahora el jugador da un paso a un lado. Las profundidades menores están más cerca.</translation>
        </message>
        <message>
            <source>Let the class read the answer from the depth buffer, not from the colours.</source>
            <translation>Deja que la clase lea la respuesta en el búfer de profundidad, no en los colores.</translation>
        </message>
        <message>
            <source>Pick every pixel where the bar will be rejected.</source>
            <translation>Elige todos los píxeles en los que se rechazará la barra.</translation>
        </message>
        <message>
            <source>Look along row 2 of the depth buffer for numbers below 0.5.</source>
            <translation>Busca números menores que 0.5 en la fila 2 del búfer de profundidad.</translation>
        </message>
        <message>
            <source>The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.</source>
            <translation>El árbol, a 0.2, está más cerca que la barra. La prueba hace su trabajo; no puede saber que la barra es especial.</translation>
        </message>
        <message>
            <source>So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

[Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.</source>
            <translation>Desactivemos, entonces, la prueba para la barra. Ahora todos sus [fragmentos](term:fragment) escriben su color.

La [escritura de profundidad](term:depth-write) sigue activada, pero escribir en el [búfer de profundidad](term:depth-buffer) es la última parte de la prueba.</translation>
        </message>
        <message>
            <source>Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.</source>
            <translation>Muchos esperan 0.5. Para pasar en todas partes y seguir escribiendo profundidad, deja la prueba activada y usa la función always.</translation>
        </message>
        <message>
            <source>The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?</source>
            <translation>La barra, a 0.5, tapa el árbol, a 0.2. ¿Qué profundidad queda en el píxel (9, 2)?</translation>
        </message>
        <message>
            <source>No test is run, so no part of it happens.</source>
            <translation>La prueba no se ejecuta, así que no ocurre ninguna de sus partes.</translation>
        </message>
        <message>
            <source>It still holds the tree's 0.2. Switching the test off stops depth writes too.</source>
            <translation>Conserva el 0.2 del árbol. Desactivar la prueba detiene también la escritura de profundidad.</translation>
        </message>
        <message>
            <source>A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.</source>
            <translation>Un programador reorganiza el código, y ahora la barra se dibuja primero, aún con la prueba desactivada. Por si acaso, la pone a profundidad 0, la más cercana posible. Después viene el árbol, a 0.2.</translation>
        </message>
        <message>
            <source>The history shows the tree being compared with the clear value, not with the bar.</source>
            <translation>El historial muestra que el árbol se compara con el valor de borrado, no con la barra.</translation>
        </message>
        <message>
            <source>Which draw ends up in pixel (9, 2)?</source>
            <translation>¿Qué dibujo queda en el píxel (9, 2)?</translation>
        </message>
        <message>
            <source>What did the bar leave in the depth buffer for the tree to be compared with?</source>
            <translation>¿Qué dejó la barra en el búfer de profundidad para comparar con el árbol?</translation>
        </message>
        <message>
            <source>The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.</source>
            <translation>La barra no dejó ninguna profundidad. El árbol se compara con el 1 del borrado, pasa y se pinta encima.</translation>
        </message>
        <message>
            <source>A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.</source>
            <translation>Un panel oscuro detrás de la barra hará que se lea mejor. El panel y la barra tienen la prueba desactivada. La colina y el árbol la tienen activada.</translation>
        </message>
        <message>
            <source>The hill and the tree may go in either order. Within the HUD, order is all that there is.</source>
            <translation>La colina y el árbol pueden ir en cualquier orden. Dentro del HUD, solo cuenta el orden.</translation>
        </message>
        <message>
            <source>Order the draws so that the bar lies on its panel, and both lie over the world.</source>
            <translation>Ordena los dibujos para que la barra quede sobre su panel, y ambos sobre el mundo.</translation>
        </message>
        <message>
            <source>With the test off, a draw covers all that came before it, and nothing that comes after.</source>
            <translation>Con la prueba desactivada, un dibujo tapa todo lo anterior y nada de lo posterior.</translation>
        </message>
        <message>
            <source>The world goes first, then the panel, then the bar. Without the test, the last draw wins.</source>
            <translation>Primero va el mundo, luego el panel y por último la barra. Sin la prueba, gana el último dibujo.</translation>
        </message>
        <message>
            <source>Here the HUD is drawn in the middle of the world, with the test on.</source>
            <translation>Aquí el HUD se dibuja entre los objetos del mundo, con la prueba activada.</translation>
        </message>
        <message>
            <source>In the Edit tab you can drag the draws, and select each one to change its settings.</source>
            <translation>En la pestaña Editar puedes arrastrar los dibujos y seleccionar cada uno para cambiar sus ajustes.</translation>
        </message>
        <message>
            <source>The function always works as well as switching the test off. Switching off only depth writes does not.</source>
            <translation>La función always sirve igual que desactivar la prueba. Desactivar solo la escritura de profundidad no sirve.</translation>
        </message>
        <message>
            <source>Put the whole HUD on top of the tree. The tree must still write its depth.</source>
            <translation>Pon todo el HUD por encima del árbol. El árbol debe seguir escribiendo su profundidad.</translation>
        </message>
        <message>
            <source>Two things matter, the order and the test. Changing only one of them is not enough.</source>
            <translation>Importan dos cosas: el orden y la prueba. No basta con cambiar una sola.</translation>
        </message>
        <message>
            <source>Draw the tree before the HUD, then switch the test off for both the panel and the bar.</source>
            <translation>Dibuja el árbol antes que el HUD y luego desactiva la prueba en el panel y en la barra.</translation>
        </message>
        <message>
            <source>The HUD now comes after the tree, and the tree's depth no longer rejects it.</source>
            <translation>Ahora el HUD va después del árbol, y la profundidad del árbol ya no lo rechaza.</translation>
        </message>
        <message>
            <source>The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

**Draw the world first with the test on, then the HUD last with the test off.**</source>
            <translation>El HUD está entero, y no hay rastro de él en el búfer de profundidad. Vuelve a activar la prueba antes de dibujar otra vez el mundo, porque el ajuste se mantiene hasta que lo cambies.

**Dibuja primero el mundo, con la prueba activada, y al final el HUD, con la prueba desactivada.**</translation>
        </message>
        <message>
            <source>Forgetting to switch the test back on gives a right first frame and a jumbled second one.</source>
            <translation>Si se olvida reactivar la prueba, el primer fotograma sale bien y el segundo, revuelto.</translation>
        </message>
        <message>
            <source>HUD</source>
            <translation>HUD</translation>
        </message>
        <message>
            <source>Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.</source>
            <translation>Del inglés head-up display. Puntuaciones, barras, mapas y demás información que se dibuja sobre la escena y que nada de ella debe ocultar.</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>colina</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>árbol</translation>
        </message>
        <message>
            <source>bar</source>
            <translation>barra</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>panel</translation>
        </message>
    </context>
</TS>
