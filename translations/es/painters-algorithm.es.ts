<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>painters-algorithm</name>
        <message>
            <source>The painter's algorithm</source>
            <translation>El algoritmo del pintor</translation>
        </message>
        <message>
            <source>Sorting triangles mends a torus with no depth buffer, at a price and up to a point.</source>
            <translation>Ordenar los triángulos arregla un toro sin búfer de profundidad, pero tiene un precio y un límite.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Objetos sólidos</translation>
        </message>
        <message>
            <source>The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?</source>
            <translation>El lado lejano de este toro se ve a través del cercano. El [descarte de caras](term:culling) ha quitado los triángulos que están de espaldas, pero entre los demás gana el último que se dibuja.

Supón que no te sobra memoria para un [búfer de profundidad](term:depth-buffer). ¿Qué otra cosa podrías hacer?</translation>
        </message>
        <message>
            <source>This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.</source>
            <translation>Es el toro de la lección sobre el descarte. Pide sugerencias; alguien propondrá ordenar.</translation>
        </message>
        <message>
            <source>With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.</source>
            <translation>Sin [prueba de profundidad](term:depth-test), solo cuentas con el orden. Inténtalo con una escena pequeña. La colina está a profundidad 0.6; el sol, a 0.9, y el árbol, a 0.3. Cuanto menor, más cerca.</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>Pon los dibujos en un orden que dé la imagen correcta.</translation>
        </message>
        <message>
            <source>Each draw covers whatever is there already. Which shape should nothing cover?</source>
            <translation>Cada dibujo tapa lo que ya haya. ¿Qué figura no debe quedar tapada por ninguna otra?</translation>
        </message>
        <message>
            <source>Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm).</source>
            <translation>Sol, colina, árbol: de lejos a cerca, como haría un pintor. Este es el [algoritmo del pintor](term:painters-algorithm).</translation>
        </message>
        <message>
            <source>The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.</source>
            <translation>El toro tiene 2304 triángulos, demasiados para ordenarlos a mano. El programa puede ordenar por ti, según la distancia al centro de cada elemento.</translation>
        </message>
        <message>
            <source>Look under Scene settings in the Edit tab.</source>
            <translation>Busca en Ajustes de escena, en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.</source>
            <translation>Ordenar por objeto no hace nada, porque solo hay uno. De cerca a lejos se obtiene la peor imagen posible.</translation>
        </message>
        <message>
            <source>Mend the torus without a depth test.</source>
            <translation>Arregla el toro sin prueba de profundidad.</translation>
        </message>
        <message>
            <source>The torus is one object, and it hides parts of itself.</source>
            <translation>El toro es un solo objeto, y oculta partes de sí mismo.</translation>
        </message>
        <message>
            <source>Sort its triangles so that the nearest is drawn last.</source>
            <translation>Ordena sus triángulos de modo que el más cercano se dibuje al final.</translation>
        </message>
        <message>
            <source>The triangles now go from far to near by their centres, which is enough for this torus.</source>
            <translation>Ahora los triángulos van de lejos a cerca según sus centros, y eso basta para este toro.</translation>
        </message>
        <message>
            <source>The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

Not one pixel is wrong, and the depth buffer is never used.</source>
            <translation>El toro ordenado crece de atrás hacia delante. El lado lejano se pinta entero, y luego el cercano lo tapa en parte.

No hay ni un píxel erróneo, y el búfer de profundidad no se usa en ningún momento.</translation>
        </message>
        <message>
            <source>Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.</source>
            <translation>Ordenar cuesta trabajo. El método de la burbuja más simple recorre la lista comparando vecinos, una y otra vez, con uno menos en cada pasada. Para n triángulos, son n × (n − 1) ÷ 2 comparaciones.</translation>
        </message>
        <message>
            <source>This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.</source>
            <translation>Es el método de la burbuja sin salida anticipada. Aquí la ordenación va antes que el descarte, así que cuentan los 12 triángulos.</translation>
        </message>
        <message>
            <source>A cube has 12 triangles. How many comparisons does bubble sort make?</source>
            <translation>Un cubo tiene 12 triángulos. ¿Cuántas comparaciones hace el método de la burbuja?</translation>
        </message>
        <message>
            <source>Halve the 12 first, then multiply by 11.</source>
            <translation>Toma primero la mitad de 12 y luego multiplica por 11.</translation>
        </message>
        <message>
            <source>12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.</source>
            <translation>12 × 11 ÷ 2 es 66, que no es ningún problema. Pero la cuenta crece con el cuadrado de n.</translation>
        </message>
        <message>
            <source>For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.</source>
            <translation>Para los 2304 triángulos del toro, el método de la burbuja necesita 2 653 056 comparaciones. Merge sort, cuyo trabajo crece como n log n, necesita menos de 25 000.</translation>
        </message>
        <message>
            <source>Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.</source>
            <translation>Con el doble de triángulos, la burbuja tarda cuatro veces lo que tardaba, y merge sort, algo más del doble.</translation>
        </message>
        <message>
            <source>The torus starts to tumble. How often must its triangles be sorted?</source>
            <translation>El toro empieza a dar vueltas. ¿Con qué frecuencia hay que ordenar sus triángulos?</translation>
        </message>
        <message>
            <source>Once, when it is loaded</source>
            <translation>Una vez, al cargarlo</translation>
        </message>
        <message>
            <source>That order suits one view. After half a turn, the farthest triangles are the nearest.</source>
            <translation>Ese orden sirve para una sola vista. Tras media vuelta, los triángulos más lejanos son los más cercanos.</translation>
        </message>
        <message>
            <source>For every new picture</source>
            <translation>Para cada imagen nueva</translation>
        </message>
        <message>
            <source>The distances change whenever the torus or the eye moves.</source>
            <translation>Las distancias cambian cada vez que se mueve el toro o el ojo.</translation>
        </message>
        <message>
            <source>Once for every pixel</source>
            <translation>Una vez por píxel</translation>
        </message>
        <message>
            <source>One order serves all the pixels of a picture. That is the method's attraction, and its weakness.</source>
            <translation>Un solo orden vale para todos los píxeles de una imagen. Ese es el atractivo del método, y también su punto débil.</translation>
        </message>
        <message>
            <source>The list is sorted by distance from the eye. What happens to those distances?</source>
            <translation>La lista se ordena por distancia al ojo. ¿Qué ocurre con esas distancias?</translation>
        </message>
        <message>
            <source>You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.</source>
            <translation>Pagas la ordenación muchas veces por segundo. Con un búfer de profundidad no hace falta ordenar las superficies opacas.</translation>
        </message>
        <message>
            <source>These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.</source>
            <translation>Estos dos triángulos se atraviesan. El azul, un plano de frente, está a profundidad 0.5. La rampa, con el contorno marcado, tiene el centro a 0.4, pero en el píxel seleccionado está más o menos a 0.7.</translation>
        </message>
        <message>
            <source>In the side view the two lines cross. No single order can be right on both sides of the crossing.</source>
            <translation>En el perfil, las dos líneas se cruzan. Ningún orden puede acertar a ambos lados del cruce.</translation>
        </message>
        <message>
            <source>They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?</source>
            <translation>Se ordenan de lejos a cerca por sus centros, con la prueba desactivada. ¿Cuál queda en el píxel seleccionado?</translation>
        </message>
        <message>
            <source>The sort sees only the two centres. Which triangle does it draw last?</source>
            <translation>La ordenación solo ve los dos centros. ¿Qué triángulo dibuja al final?</translation>
        </message>
        <message>
            <source>The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.</source>
            <translation>El centro de la rampa está más cerca, así que toda ella se dibuja al final, incluso la punta que queda detrás.</translation>
        </message>
        <message>
            <source>The ramp is in front on the left, and behind on the right.</source>
            <translation>La rampa está delante a la izquierda y detrás a la derecha.</translation>
        </message>
        <message>
            <source>Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.</source>
            <translation>Ensaya primero otras ordenaciones, en Ajustes de escena. Esta vez también puedes seleccionar un dibujo y cambiar su prueba de profundidad.</translation>
        </message>
        <message>
            <source>Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.</source>
            <translation>También serviría cortar los triángulos por la línea donde se cruzan, pero encontrar esas líneas cuesta más que ordenar.</translation>
        </message>
        <message>
            <source>Make both sides of the crossing right.</source>
            <translation>Haz que los dos lados del cruce estén bien.</translation>
        </message>
        <message>
            <source>Any order puts one whole triangle on top. You need a choice at each pixel.</source>
            <translation>Cualquier orden deja encima un triángulo entero. Necesitas decidir en cada píxel.</translation>
        </message>
        <message>
            <source>Switch the test on for both draws. A draw with the test off leaves no depths for the next one.</source>
            <translation>Activa la prueba en los dos dibujos. Un dibujo con la prueba desactivada no deja profundidades para el siguiente.</translation>
        </message>
        <message>
            <source>The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.</source>
            <translation>La prueba de profundidad decide de nuevo en cada píxel, así que el ganador puede cambiar a mitad de un triángulo.</translation>
        </message>
        <message>
            <source>The same two triangles, sorted in A and depth-tested in B.

**Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**</source>
            <translation>Los mismos dos triángulos, ordenados en A y con prueba de profundidad en B.

**La ordenación decide una vez por triángulo; el búfer de profundidad, una vez por píxel.**</translation>
        </message>
        <message>
            <source>Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.</source>
            <translation>La ordenación vuelve en el capítulo sobre transparencia, donde el búfer de profundidad no basta por sí solo.</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>con ordenación</translation>
        </message>
        <message>
            <source>depth test</source>
            <translation>prueba de profundidad</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>toro</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>colina</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>sol</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>árbol</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>cubo</translation>
        </message>
        <message>
            <source>flat</source>
            <translation>plano</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>rampa</translation>
        </message>
    </context>
</TS>
