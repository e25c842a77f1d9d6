<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>projection</name>
        <message>
            <source>From the world to the screen</source>
            <translation>Del mundo a la pantalla</translation>
        </message>
        <message>
            <source>Follow one corner through a camera, to its pixel and its depth.</source>
            <translation>Sigue un vértice a través de una cámara, hasta su píxel y su profundidad.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>De dónde sale la profundidad</translation>
        </message>
        <message>
            <source>A corner with no pixel</source>
            <translation>Un vértice sin píxel</translation>
        </message>
        <message>
            <source>This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).</source>
            <translation>En la [malla](term:mesh) de este triángulo, el vértice superior figura como (0, 1.5, 0). Sin embargo, ese vértice cae cerca de la esquina superior derecha de la imagen, a [profundidad](term:depth) 0.625. La malla no da ninguno de los dos datos.

Los ha producido una cámara. Ve lo que hay entre su [plano cercano](term:near-plane), 2 unidades por delante, y su [plano lejano](term:far-plane), 10 por delante. Ese espacio es su [volumen de visión](term:frustum).</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Arrastra en la pestaña Escena para verla desde otros lados.</translation>
        </message>
        <message>
            <source>The next five pages take one step each. Keep the corner's numbers on the board as they change.</source>
            <translation>Las cinco páginas siguientes dan un paso cada una. Ve anotando en la pizarra los números del vértice a medida que cambian.</translation>
        </message>
        <message>
            <source>Into the world</source>
            <translation>Un lugar en el mundo</translation>
        </message>
        <message>
            <source>Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.</source>
            <translation>Llamemos P a ese vértice. La malla lo da en el [espacio del modelo](term:model-space), medido desde el origen de la propia figura.

El [dibujo](term:draw) aplica a la figura una traslación de (1, 0, 1), que la lleva a su lugar en el mundo.</translation>
        </message>
        <message>
            <source>Point at a line of the working, and the scene shows the axes that it is measured along.</source>
            <translation>Señala una línea del cálculo, y la escena mostrará los ejes en los que se mide.</translation>
        </message>
        <message>
            <source>As the eye has it</source>
            <translation>Desde el ojo</translation>
        </message>
        <message>
            <source>[View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

The eye is at (0, 0, 5), and looks towards the origin.</source>
            <translation>El [espacio de vista](term:view-space) mide desde el ojo: la x hacia su derecha, la y hacia arriba y la z hacia atrás. Así, todo lo que está delante tiene z negativa.

El ojo está en (0, 0, 5) y mira hacia el origen.</translation>
        </message>
        <message>
            <source>What is P's z in view space?</source>
            <translation>¿Cuál es la z de P en el espacio de vista?</translation>
        </message>
        <message>
            <source>Take the eye's z from P's.</source>
            <translation>Resta la z del ojo de la de P.</translation>
        </message>
        <message>
            <source>1 − 5 is −4, so P is 4 units ahead of the eye.</source>
            <translation>1 − 5 es −4, así que P está 4 unidades por delante del ojo.</translation>
        </message>
        <message>
            <source>Through the lens</source>
            <translation>A través de la lente</translation>
        </message>
        <message>
            <source>The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

The fourth number, [w](term:w), is simply the distance ahead.</source>
            <translation>La lente da cuatro números, en el [espacio de recorte](term:clip-space). Esta duplica x e y, y convierte z en 1.25 × distancia − 2.5, que vale 0 en el plano cercano.

El cuarto número, [w](term:w), es simplemente la distancia hacia delante.</translation>
        </message>
        <message>
            <source>A narrower field of view multiplies x and y by more. The new z equals w at the far plane.</source>
            <translation>Un campo de visión más estrecho multiplica x e y por un factor mayor. La nueva z es igual a w en el plano lejano.</translation>
        </message>
        <message>
            <source>What is P's w?</source>
            <translation>¿Cuál es la w de P?</translation>
        </message>
        <message>
            <source>A distance is positive. How far ahead is something whose z is −4?</source>
            <translation>Una distancia es positiva. ¿A qué distancia por delante está algo cuya z es −4?</translation>
        </message>
        <message>
            <source>P is 4 ahead, so it becomes (2, 3, 2.5, 4).</source>
            <translation>P está 4 por delante, así que pasa a ser (2, 3, 2.5, 4).</translation>
        </message>
        <message>
            <source>The divide</source>
            <translation>La división</translation>
        </message>
        <message>
            <source>Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.</source>
            <translation>Ahora x, y y z se dividen por w. La [perspectiva](term:perspective) no es más que eso: al doble de distancia, la mitad de tamaño.

Después, la imagen va de −1 a 1 en cada dirección, y el tercer número es la profundidad.</translation>
        </message>
        <message>
            <source>What is P's x after the divide?</source>
            <translation>¿Cuál es la x de P tras la división?</translation>
        </message>
        <message>
            <source>Divide the first of its four numbers by the last.</source>
            <translation>Divide el primero de sus cuatro números por el último.</translation>
        </message>
        <message>
            <source>2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.</source>
            <translation>2 ÷ 4 es 0.5. Del mismo modo, su profundidad es 2.5 ÷ 4, o sea, 0.625.</translation>
        </message>
        <message>
            <source>Onto the pixels</source>
            <translation>A los píxeles</translation>
        </message>
        <message>
            <source>Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.</source>
            <translation>Por último, el [viewport](term:viewport) estira el rango de −1 a 1 sobre los 16 píxeles de la imagen. Así, −1 pasa a ser 0, y 1 pasa a ser 16.</translation>
        </message>
        <message>
            <source>How many pixels from the left edge does P land?</source>
            <translation>¿A cuántos píxeles del borde izquierdo cae P?</translation>
        </message>
        <message>
            <source>0 is the middle, at 8, and 0.5 is half way from there to the right edge.</source>
            <translation>0 es el centro, en 8, y 0.5 está a medio camino entre ahí y el borde derecho.</translation>
        </message>
        <message>
            <source>(0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.</source>
            <translation>(0.5 + 1) × 8 es 12. Las filas se cuentan hacia abajo, así que su y de 0.75 pasa a ser 2.</translation>
        </message>
        <message>
            <source>Depth crowds near 1</source>
            <translation>La profundidad se agolpa cerca de 1</translation>
        </message>
        <message>
            <source>The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.</source>
            <translation>El plano cercano, a 2, recibe la profundidad 0. El lejano, a 10, recibe 1. Ahora hay una bandera a medio camino entre ambos, 6 unidades por delante.</translation>
        </message>
        <message>
            <source>The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.</source>
            <translation>Cuanto más separados están los planos, peor. La lección sobre el z-fighting parte de aquí.</translation>
        </message>
        <message>
            <source>What depth does the flag get? Its clip z is 5.</source>
            <translation>¿Qué profundidad recibe la bandera? Su z de recorte es 5.</translation>
        </message>
        <message>
            <source>It is not 0.5. Divide z by w, the distance.</source>
            <translation>No es 0.5. Divide z por w, la distancia.</translation>
        </message>
        <message>
            <source>5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.</source>
            <translation>5 ÷ 6 es aproximadamente 0.83. La división gasta cinco sextos de las profundidades en la mitad más cercana, y agolpa el resto cerca de 1.</translation>
        </message>
        <message>
            <source>Two ranges of z</source>
            <translation>Dos rangos de z</translation>
        </message>
        <message>
            <source>Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.</source>
            <translation>Direct3D, Vulkan y WebGPU conservan lo que tiene z de 0 a 1 tras la división. OpenGL conserva de −1 a 1, así que sus lentes ponen el plano cercano en −1.

Si le das una lente de OpenGL a una de las otras, se recorta todo lo que tenga z menor que 0. Aquí es todo lo que está a menos de 3.33. El triángulo se ha acercado, y B muestra la pérdida, con su plano cercano llevado hasta ahí.</translation>
        </message>
        <message>
            <source>The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.</source>
            <translation>El corte queda en 2 × cercano × lejano ÷ (cercano + lejano), que es casi el doble del cercano cuando el lejano es grande.</translation>
        </message>
        <message>
            <source>lens and range match</source>
            <translation>lente y rango coinciden</translation>
        </message>
        <message>
            <source>a −1 to 1 lens, cut at 0</source>
            <translation>lente de −1 a 1, cortada en 0</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.</source>
            <translation>Los vértices del triángulo están entre 4 y 8 unidades por delante, y sus profundidades solo van de 0.63 a 0.94.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab. The Working tab has the corners' depths.</source>
            <translation>Los dos planos están en la pestaña Editar. La pestaña Cálculo muestra las profundidades de los vértices.</translation>
        </message>
        <message>
            <source>Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.</source>
            <translation>Mueve los planos hasta que las profundidades de los vértices vayan de menos de 0.2 a más de 0.95, sin que se recorte nada.</translation>
        </message>
        <message>
            <source>What is at the near plane gets 0, and what is at the far plane gets 1.</source>
            <translation>Lo que está en el plano cercano recibe 0, y lo que está en el lejano, 1.</translation>
        </message>
        <message>
            <source>Put near just below 4, and far just above 8.</source>
            <translation>Pon el cercano un poco por debajo de 4, y el lejano un poco por encima de 8.</translation>
        </message>
        <message>
            <source>The closer the planes hug the scene, the more of the depths it gets to use.</source>
            <translation>Cuanto más se ciñen los planos a la escena, más profundidades puede aprovechar esta.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>Here are all three corners, from mesh to screen.

**Model, world, view, clip; then one divide by w gives both the place and the depth.**</source>
            <translation>Aquí están los tres vértices, de la malla a la pantalla.

**Modelo, mundo, vista, recorte; después, una sola división por w da la posición y la profundidad.**</translation>
        </message>
        <message>
            <source>On any page, click the incoming depth on the card to see this working.</source>
            <translation>En cualquier página, haz clic en la profundidad entrante de la tarjeta para ver este cálculo.</translation>
        </message>
        <message>
            <source>Model space</source>
            <translation>Espacio del modelo</translation>
        </message>
        <message>
            <source>A mesh's own coordinates, before a draw scales, turns and moves it into the world.</source>
            <translation>Las coordenadas propias de una malla, antes de que un dibujo la escale, la gire y la traslade al mundo.</translation>
        </message>
        <message>
            <source>View space</source>
            <translation>Espacio de vista</translation>
        </message>
        <message>
            <source>Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.</source>
            <translation>Coordenadas medidas desde el ojo, con la x hacia su derecha, la y hacia arriba y la z hacia atrás, en sentido opuesto a lo que ve.</translation>
        </message>
        <message>
            <source>Clip space</source>
            <translation>Espacio de recorte</translation>
        </message>
        <message>
            <source>The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.</source>
            <translation>Los cuatro números (x, y, z, w) que la lente de la cámara da a un vértice, justo antes de la división por w.</translation>
        </message>
        <message>
            <source>w</source>
            <translation>w</translation>
        </message>
        <message>
            <source>A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.</source>
            <translation>El cuarto número de un vértice en el espacio de recorte, por el que se dividen los otros tres. En perspectiva, es la distancia por delante del ojo.</translation>
        </message>
        <message>
            <source>Viewport</source>
            <translation>Viewport</translation>
        </message>
        <message>
            <source>The rectangle of pixels over which x and y from −1 to 1 are stretched.</source>
            <translation>El rectángulo de píxeles sobre el que se estiran los valores de x e y de −1 a 1.</translation>
        </message>
        <message>
            <source>Near plane</source>
            <translation>Plano cercano</translation>
        </message>
        <message>
            <source>The nearest distance that the camera draws. Anything closer is clipped away.</source>
            <translation>La menor distancia a la que dibuja la cámara. Todo lo que esté más cerca se recorta.</translation>
        </message>
        <message>
            <source>Far plane</source>
            <translation>Plano lejano</translation>
        </message>
        <message>
            <source>The farthest distance that the camera draws. Anything beyond it is clipped away.</source>
            <translation>La mayor distancia a la que dibuja la cámara. Todo lo que esté más allá se recorta.</translation>
        </message>
        <message>
            <source>Frustum</source>
            <translation>Volumen de visión (frustum)</translation>
        </message>
        <message>
            <source>The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.</source>
            <translation>El espacio que ve una cámara en perspectiva: una pirámide truncada por el plano cercano y con la base en el plano lejano.</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>vela</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>bandera</translation>
        </message>
    </context>
</TS>
