<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>draw-order</name>
        <message>
            <source>The last draw wins</source>
            <translation>Gana el último dibujo</translation>
        </message>
        <message>
            <source>Why a distant mountain can cover a house, and how far sorting gets you.</source>
            <translation>Por qué una montaña lejana puede tapar una casa, y hasta dónde se llega ordenando.</translation>
        </message>
        <message>
            <source>The test</source>
            <translation>La prueba</translation>
        </message>
        <message>
            <source>What is wrong?</source>
            <translation>¿Qué está mal?</translation>
        </message>
        <message>
            <source>A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

But the picture has two faults.</source>
            <translation>Hay una casa en un prado. Muy por detrás hay una montaña, y aún más lejos está el sol.

Pero la imagen tiene dos fallos.</translation>
        </message>
        <message>
            <source>Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.</source>
            <translation>Pide a la clase que encuentre los dos errores. Cada figura está en su lugar; lo único que falla es la ocultación.</translation>
        </message>
        <message>
            <source>Find a place where the wrong thing is in front.</source>
            <translation>Busca un lugar donde esté delante lo que no debe.</translation>
        </message>
        <message>
            <source>Look where two shapes overlap. Which of them is nearer?</source>
            <translation>Mira dónde se superponen dos figuras. ¿Cuál está más cerca?</translation>
        </message>
        <message>
            <source>The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.</source>
            <translation>La montaña tapa parte de la casa, y el sol flota delante de la montaña. Una computadora no sabe qué está delante, a menos que nos ocupemos de ello.</translation>
        </message>
        <message>
            <source>Pixel by pixel</source>
            <translation>Píxel a píxel</translation>
        </message>
        <message>
            <source>Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.</source>
            <translation>Esta es la escena con muchos menos [píxeles](term:pixel), para que veas cómo surge el error.

Cada figura es una [malla](term:mesh), una lista de triángulos. Un [dibujo](term:draw) pinta una malla, píxel a píxel.</translation>
        </message>
        <message>
            <source>Watch the house appear, or take single steps with **Pixel ›**.</source>
            <translation>Mira cómo aparece la casa, o avanza paso a paso con **Píxel ›**.</translation>
        </message>
        <message>
            <source>Depth</source>
            <translation>Profundidad</translation>
        </message>
        <message>
            <source>[Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.</source>
            <translation>La [profundidad](term:depth) indica lo lejos que está algo: 0 es lo más cercano y 1, lo más lejano. La casa está a 0.2 y la montaña, a 0.7.

Ahora toca dibujar la montaña, y este programa nunca mira las profundidades. Una figura cubre cada píxel cuyo centro, el punto, queda dentro de su contorno.</translation>
        </message>
        <message>
            <source>Pixels are named (column, row), counting from 0 at the top left.</source>
            <translation>Los píxeles se nombran como (columna, fila), contando desde 0 en la esquina superior izquierda.</translation>
        </message>
        <message>
            <source>Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?</source>
            <translation>Las dos cubren el píxel marcado, en la columna 5 y la fila 6. ¿De cuál será su color tras este dibujo?</translation>
        </message>
        <message>
            <source>A pixel has room for one colour. Is there anything to stop a new one going in?</source>
            <translation>En un píxel solo cabe un color. ¿Hay algo que impida que entre uno nuevo?</translation>
        </message>
        <message>
            <source>The mountain's. It is farther away, but it came later, and nothing checked.</source>
            <translation>De la montaña. Está más lejos, pero llegó después y nada lo comprobó.</translation>
        </message>
        <message>
            <source>Painted over</source>
            <translation>Pintado encima</translation>
        </message>
        <message>
            <source>The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.</source>
            <translation>La montaña se pinta sobre la casa. Cada color nuevo sustituye al anterior, que se pierde para siempre.

El historial muestra qué ocurrió en el píxel marcado: primero el tejado y luego la montaña. Siempre gana el último dibujo.</translation>
        </message>
        <message>
            <source>Click any other pixel to see its history in the History tab.</source>
            <translation>Haz clic en cualquier otro píxel para ver su historial en la pestaña Historial.</translation>
        </message>
        <message>
            <source>Choose the order</source>
            <translation>Elige el orden</translation>
        </message>
        <message>
            <source>If the last draw wins, you can choose the winner by choosing the order.

The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.</source>
            <translation>Si gana el último dibujo, elegir el orden es elegir al ganador.

Las profundidades son: prado 0.5, casa 0.2, montaña 0.7 y sol 0.9.</translation>
        </message>
        <message>
            <source>Put the draws in an order that makes the picture right.</source>
            <translation>Ordena los dibujos para que la imagen salga bien.</translation>
        </message>
        <message>
            <source>Which shape must cover all the others? That one goes last.</source>
            <translation>¿Qué figura debe tapar a todas las demás? Esa va al final.</translation>
        </message>
        <message>
            <source>Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house.</source>
            <translation>Donde dos figuras se superponen, la más lejana debe ir primero: el sol antes que la montaña, y la montaña y el prado antes que la casa.</translation>
        </message>
        <message>
            <source>Far to near</source>
            <translation>De lejos a cerca</translation>
        </message>
        <message>
            <source>Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.</source>
            <translation>Pintar de lejos a cerca se conoce como el [algoritmo del pintor](term:painters-algorithm).

Un programa puede hacerlo por ti. Toma la profundidad del centro de cada malla, ordena las mallas según ese número y dibuja primero la más lejana. En esta escena funciona.</translation>
        </message>
        <message>
            <source>The bar at the bottom shows the new order.</source>
            <translation>La barra de abajo muestra el nuevo orden.</translation>
        </message>
        <message>
            <source>Before going on, ask whether one number can always say how far away a whole shape is.</source>
            <translation>Antes de seguir, pregunta si un solo número basta siempre para decir lo lejos que está una figura entera.</translation>
        </message>
        <message>
            <source>A long road</source>
            <translation>Una carretera larga</translation>
        </message>
        <message>
            <source>A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.</source>
            <translation>Una escena nueva: una furgoneta en una carretera. La carretera es un solo triángulo alargado, cuya profundidad va de 0.1 abajo a 1 en la punta. Su centro está a 0.4. La furgoneta está a 0.5.</translation>
        </message>
        <message>
            <source>The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.</source>
            <translation>El centro es la media de los vértices, (0.1 + 0.1 + 1) / 3. Muchos responderán con lo que debería ocurrir.</translation>
        </message>
        <message>
            <source>This picture is right. What happens if we sort by centres, farthest first?</source>
            <translation>Esta imagen es correcta. ¿Qué ocurre si ordenamos por centros, empezando por el más lejano?</translation>
        </message>
        <message>
            <source>Nothing changes.</source>
            <translation>No cambia nada.</translation>
        </message>
        <message>
            <source>The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.</source>
            <translation>La ordenación solo ve 0.4 y 0.5. Supone que la furgoneta está más lejos y la dibuja primero.</translation>
        </message>
        <message>
            <source>The road covers the van.</source>
            <translation>La carretera tapa la furgoneta.</translation>
        </message>
        <message>
            <source>The van's 0.5 is farther than the road's 0.4, so the road is drawn last.</source>
            <translation>El 0.5 de la furgoneta está más lejos que el 0.4 de la carretera, así que la carretera se dibuja al final.</translation>
        </message>
        <message>
            <source>The van covers more of the road.</source>
            <translation>La furgoneta tapa más carretera.</translation>
        </message>
        <message>
            <source>Order never changes which pixels a shape covers, only which shape wins them.</source>
            <translation>El orden nunca cambia qué píxeles cubre una figura, solo qué figura se queda con ellos.</translation>
        </message>
        <message>
            <source>Which centre is farther, 0.4 or 0.5? That mesh is drawn first.</source>
            <translation>¿Qué centro está más lejos, 0.4 o 0.5? Esa malla se dibuja primero.</translation>
        </message>
        <message>
            <source>The sort knows just one number for each mesh, so it takes the whole road to be nearer.</source>
            <translation>La ordenación solo conoce un número por malla, así que supone que toda la carretera está más cerca.</translation>
        </message>
        <message>
            <source>One depth is not enough</source>
            <translation>Una profundidad no basta</translation>
        </message>
        <message>
            <source>The sort has put the road over the van, though the two never even touch.

The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.</source>
            <translation>La ordenación ha puesto la carretera sobre la furgoneta, aunque ni siquiera se tocan.

El perfil muestra las profundidades a lo largo de la fila 4, con lo más cercano arriba. Aquí la carretera está a 0.66, muy por detrás del 0.5 de la furgoneta. Su centro, 0.4, no dice nada de esta parte.</translation>
        </message>
        <message>
            <source>Click lower rows and watch the road come nearer in the side view.</source>
            <translation>Haz clic en filas más bajas y observa en el perfil cómo se acerca la carretera.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>The sort has put the road over the van.</source>
            <translation>La ordenación ha puesto la carretera sobre la furgoneta.</translation>
        </message>
        <message>
            <source>The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.</source>
            <translation>La pestaña Editar muestra los comandos, que puedes arrastrar. La ordenación está en **Ajustes de escena**, donde una malla se llama objeto. El ajuste para los [opacos](term:opaque) solo importa si hay vidrio.</translation>
        </message>
        <message>
            <source>Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.</source>
            <translation>Ordenar de cerca a lejos arregla esta escena por casualidad, y arruinaría el paisaje. También sirve activar la prueba de profundidad en los dos dibujos.</translation>
        </message>
        <message>
            <source>Bring the whole van back.</source>
            <translation>Haz que la furgoneta vuelva a verse entera.</translation>
        </message>
        <message>
            <source>While the sort is on, it decides the order, whatever the list says.</source>
            <translation>Mientras la ordenación esté activada, ella decide el orden, diga lo que diga la lista.</translation>
        </message>
        <message>
            <source>Switch the sort off, and see that the road is drawn before the van.</source>
            <translation>Desactiva la ordenación y asegúrate de que la carretera se dibuje antes que la furgoneta.</translation>
        </message>
        <message>
            <source>The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.</source>
            <translation>La furgoneta ha vuelto. Elegir el orden puede servir con dos figuras, pero un juego tiene miles, y se mueven. Para eso hace falta la [prueba de profundidad](term:depth-test), que es el tema de la próxima lección.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

**With nothing to check depth, the last draw wins, however far away it is.**</source>
            <translation>La ordenación convirtió A en B, pero falló con la carretera: no basta una profundidad para toda una figura. La próxima lección guarda una profundidad por píxel y no necesita ordenar.

**Si nada comprueba la profundidad, gana el último dibujo, por lejos que esté.**</translation>
        </message>
        <message>
            <source>as written</source>
            <translation>tal como se escribió</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>con ordenación</translation>
        </message>
        <message>
            <source>A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.</source>
            <translation>Un número que indica lo lejos que está algo del ojo. Por lo general, 0 es lo más cercano y 1, lo más lejano.</translation>
        </message>
        <message>
            <source>Mesh</source>
            <translation>Malla</translation>
        </message>
        <message>
            <source>A shape, stored as a list of triangles (or sometimes lines or points).</source>
            <translation>Una figura almacenada como una lista de triángulos (o, a veces, de líneas o puntos).</translation>
        </message>
        <message>
            <source>Painter's algorithm</source>
            <translation>Algoritmo del pintor</translation>
        </message>
        <message>
            <source>Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.</source>
            <translation>Ordenar las figuras por profundidad y dibujar primero la más lejana, para que las más cercanas se pinten encima.</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>sol</translation>
        </message>
        <message>
            <source>mountain</source>
            <translation>montaña</translation>
        </message>
        <message>
            <source>meadow</source>
            <translation>prado</translation>
        </message>
        <message>
            <source>house</source>
            <translation>casa</translation>
        </message>
        <message>
            <source>road</source>
            <translation>carretera</translation>
        </message>
        <message>
            <source>van</source>
            <translation>furgoneta</translation>
        </message>
    </context>
</TS>
