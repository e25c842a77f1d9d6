<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clipping</name>
        <message>
            <source>Clipping</source>
            <translation>Recorte</translation>
        </message>
        <message>
            <source>The near and far planes, and how a floor that passes behind you gets drawn.</source>
            <translation>Los planos cercano y lejano, y cómo se dibuja un suelo que sigue por detrás de ti.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>De dónde sale la profundidad</translation>
        </message>
        <message>
            <source>A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).</source>
            <translation>A muestra la escena completa. En B, la caja ha perdido una esquina y se ve por dentro. El suelo se interrumpe por los dos extremos y falta una torre entera.

Nada de esto es obra de la [prueba de profundidad](term:depth-test). Esas partes se eliminaron antes de convertirse en [fragmentos](term:fragment), en una etapa llamada [recorte](term:clipping).</translation>
        </message>
        <message>
            <source>Ask who has seen through a wall in a game by standing too close to it.</source>
            <translation>Pregunta quién ha visto a través de una pared en un juego por acercarse demasiado.</translation>
        </message>
        <message>
            <source>the whole scene</source>
            <translation>la escena entera</translation>
        </message>
        <message>
            <source>the sliced scene</source>
            <translation>la escena cortada</translation>
        </message>
        <message>
            <source>A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.</source>
            <translation>Una cámara solo ve lo que hay entre su [plano cercano](term:near-plane), que se almacena como [profundidad](term:depth) 0, y su [plano lejano](term:far-plane), que se almacena como 1. Aquí están a 3.7 y 14 unidades.

Con los cuatro lados de la imagen, encierran una pirámide truncada: el [volumen de visión](term:frustum). La vista de la escena lo traza en gris.</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Arrastra en la pestaña Escena para verlo desde otros lados.</translation>
        </message>
        <message>
            <source>Find the crate poking through the near plane, and the tower beyond the far one.</source>
            <translation>Localiza la caja, que atraviesa el plano cercano, y la torre, más allá del lejano.</translation>
        </message>
        <message>
            <source>Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

We add a small sign, facing the eye, 2 units away.</source>
            <translation>El recorte conserva los triángulos que están entre los planos, corta los que cruzan un plano y elimina los que quedan fuera.

Añadimos un pequeño letrero, de cara al ojo, a 2 unidades.</translation>
        </message>
        <message>
            <source>The planes are still at 3.7 and 14. What happens to the sign?</source>
            <translation>Los planos siguen a 3.7 y 14. ¿Qué ocurre con el letrero?</translation>
        </message>
        <message>
            <source>Is 2 between the two planes?</source>
            <translation>¿Está 2 entre los dos planos?</translation>
        </message>
        <message>
            <source>It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.</source>
            <translation>Está antes del plano cercano, así que se recorta del todo. Habría ganado todas las pruebas de profundidad, pero no llega a ninguna.</translation>
        </message>
        <message>
            <source>Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.</source>
            <translation>Ahora los planos están a 0.5 y 30. El suelo es un solo triángulo grande. Dos vértices están 22 unidades por delante, y el tercero, 6 unidades por detrás del ojo.</translation>
        </message>
        <message>
            <source>What does clipping do with this triangle?</source>
            <translation>¿Qué hace el recorte con este triángulo?</translation>
        </message>
        <message>
            <source>Going from ahead of you to behind you, does it cross either plane?</source>
            <translation>Al ir de delante de ti a detrás de ti, ¿cruza alguno de los planos?</translation>
        </message>
        <message>
            <source>It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.</source>
            <translation>Se corta por el plano cercano. La parte de delante, que ahora tiene cuatro vértices, se dibuja como siempre.</translation>
        </message>
        <message>
            <source>[Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.</source>
            <translation>La [perspectiva](term:perspective) sitúa un vértice en pantalla dividiendo su desplazamiento respecto al ojo por su distancia. El tercer vértice del suelo está por debajo del ojo, y su distancia es −6.</translation>
        </message>
        <message>
            <source>At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.</source>
            <translation>A distancia 0 la división es imposible; por eso el plano cercano de una cámara en perspectiva debe ser mayor que 0.</translation>
        </message>
        <message>
            <source>Without clipping, where would that corner land?</source>
            <translation>Sin recorte, ¿dónde caería ese vértice?</translation>
        </message>
        <message>
            <source>Above the horizon</source>
            <translation>Por encima del horizonte</translation>
        </message>
        <message>
            <source>The ground would be drawn in the sky.</source>
            <translation>El suelo se dibujaría en el cielo.</translation>
        </message>
        <message>
            <source>Far below the picture</source>
            <translation>Muy por debajo de la imagen</translation>
        </message>
        <message>
            <source>That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.</source>
            <translation>Hacia ahí va el suelo a medida que su distancia se acerca a 0. Al pasar de 0, el signo se invierte.</translation>
        </message>
        <message>
            <source>Exactly on the horizon</source>
            <translation>Justo en el horizonte</translation>
        </message>
        <message>
            <source>Only something endlessly far away lands there.</source>
            <translation>Ahí solo cae lo que está infinitamente lejos.</translation>
        </message>
        <message>
            <source>Below the eye is a negative height. What is a negative number divided by −6?</source>
            <translation>Por debajo del ojo, la altura es negativa. ¿Qué da un número negativo dividido por −6?</translation>
        </message>
        <message>
            <source>Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.</source>
            <translation>Dividir por un número negativo convierte abajo en arriba. Cortar antes por el plano cercano mantiene positivas todas las distancias.</translation>
        </message>
        <message>
            <source>Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.</source>
            <translation>Volvamos a la escena cortada. La caja empieza a unas 3.3 unidades, y el suelo termina a 22.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**.</source>
            <translation>Los dos planos están en la pestaña Editar, en **Ajustes de escena**.</translation>
        </message>
        <message>
            <source>Switching the depth test off brings nothing back, which shows that clipping is a separate stage.</source>
            <translation>Desactivar la prueba de profundidad no recupera nada, lo que demuestra que el recorte es una etapa aparte.</translation>
        </message>
        <message>
            <source>Show the whole crate, the tower and all the ground in view.</source>
            <translation>Haz que se vean la caja entera, la torre y todo el suelo que entra en la vista.</translation>
        </message>
        <message>
            <source>Everything you want to see must lie between the two planes.</source>
            <translation>Todo lo que quieras ver debe quedar entre los dos planos.</translation>
        </message>
        <message>
            <source>The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.</source>
            <translation>El suelo de la parte baja de la imagen está más cerca que la caja. Prueba con el plano cercano a 1 y el lejano más allá de 22.</translation>
        </message>
        <message>
            <source>Everything in view now lies between the planes.</source>
            <translation>Ahora todo lo que entra en la vista queda entre los planos.</translation>
        </message>
        <message>
            <source>It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

**Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**</source>
            <translation>Es tentador poner el plano cercano casi en 0 y olvidarse de él. Eso desperdicia la precisión del búfer de profundidad, como muestra la lección sobre [z-fighting](term:z-fighting).

**El recorte va primero: a la prueba de profundidad solo llega lo que está entre los planos cercano y lejano.**</translation>
        </message>
        <message>
            <source>That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.</source>
            <translation>Así es por defecto. A muchas API gráficas se les puede pedir que, en vez de recortar, limiten las profundidades a los dos planos.</translation>
        </message>
        <message>
            <source>Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.</source>
            <translation>Eliminación de las partes de un triángulo que quedan fuera de la vista de la cámara, antes de generar ningún fragmento.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>caja</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>pelota</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>torre</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>letrero</translation>
        </message>
    </context>
</TS>
