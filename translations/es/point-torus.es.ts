<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>point-torus</name>
        <message>
            <source>A torus made of points</source>
            <translation>Un toro hecho de puntos</translation>
        </message>
        <message>
            <source>The depth test needs no triangles, but it cannot fill the gaps between points.</source>
            <translation>La prueba de profundidad no necesita triángulos, pero no puede rellenar los huecos entre puntos.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Objetos sólidos</translation>
        </message>
        <message>
            <source>There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?</source>
            <translation>En esta imagen no hay ni un triángulo. El toro son 259 200 puntos sueltos; cada uno se ilumina y luego se somete a la [prueba de profundidad](term:depth-test).

Parecen más que suficientes, pero se ve como una tela gastada. ¿De dónde salen los huecos?</translation>
        </message>
        <message>
            <source>Zoom in on the near side. The gaps show either the background or a surface that should be hidden.</source>
            <translation>Amplía el lado cercano. Por los huecos se ve el fondo o una superficie que debería estar oculta.</translation>
        </message>
        <message>
            <source>Angle φ goes round the ring, and θ round the tube:

x = (1 + 0.3 cos θ) sin φ\
y = 0.3 sin θ\
z = (1 + 0.3 cos θ) cos φ

Each pair of angles gives a [sample](term:sample): a one-pixel point.</source>
            <translation>El ángulo φ recorre el anillo, y θ rodea el tubo:

x = (1 + 0.3 cos θ) sen φ\
y = 0.3 sen θ\
z = (1 + 0.3 cos θ) cos φ

Cada par de ángulos da una [muestra](term:sample): un punto de un píxel.</translation>
        </message>
        <message>
            <source>The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.</source>
            <translation>El radio del tubo es a = 0.3. El toro está inclinado 30° alrededor de x, sin perspectiva. Las demás páginas lo dibujan a 200 píxeles por unidad; esta tiene píxeles más grandes.</translation>
        </message>
        <message>
            <source>Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?</source>
            <translation>Toma 100 valores de φ y 30 de θ. ¿Cuántos [fragmentos](term:fragment) genera el toro entero?</translation>
        </message>
        <message>
            <source>Think of two nested loops. Each turn of the inner one plots one pixel.</source>
            <translation>Piensa en dos bucles anidados. Cada vuelta del interior pinta un píxel.</translation>
        </message>
        <message>
            <source>100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.</source>
            <translation>100 × 30 son 3000 puntos, y cada uno genera un fragmento. Nada rellena el espacio entre ellos.</translation>
        </message>
        <message>
            <source>Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

This point lands on a pixel that another has already taken. Smaller is nearer.</source>
            <translation>Volvamos al toro más fino. Se dibuja por orden de ángulo, así que los puntos cercanos y los lejanos llegan mezclados.

Este punto cae en un píxel que ya ocupa otro. Cuanto menor, más cerca.</translation>
        </message>
        <message>
            <source>The test is the same as for triangles. It never learns what kind of shape a fragment came from.</source>
            <translation>La prueba es la misma que con triángulos. Nunca sabe de qué tipo de figura viene un fragmento.</translation>
        </message>
        <message>
            <source>What happens to this point?</source>
            <translation>¿Qué ocurre con este punto?</translation>
        </message>
        <message>
            <source>Compare the incoming depth with the stored one on the card.</source>
            <translation>Compara en la tarjeta la profundidad entrante con la almacenada.</translation>
        </message>
        <message>
            <source>It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.</source>
            <translation>Está más lejos que el punto que ya había, así que se rechaza. La prueba solo necesita un píxel y una profundidad.</translation>
        </message>
        <message>
            <source>The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.</source>
            <translation>El píxel seleccionado está en el lado cercano e iluminado del anillo, pero es oscuro. Muestra un punto de la parte inferior, que debería estar oculto.</translation>
        </message>
        <message>
            <source>After the answer, compare this pixel's history with those of its bright neighbours.</source>
            <translation>Tras la respuesta, compara el historial de este píxel con los de sus vecinos claros.</translation>
        </message>
        <message>
            <source>The depth test is on. How did a hidden point win?</source>
            <translation>La prueba de profundidad está activada. ¿Cómo ganó un punto oculto?</translation>
        </message>
        <message>
            <source>It was drawn after the nearer point</source>
            <translation>Se dibujó después del punto más cercano</translation>
        </message>
        <message>
            <source>With the test on, a farther point loses even when it comes last.</source>
            <translation>Con la prueba activada, un punto más lejano pierde aunque llegue al final.</translation>
        </message>
        <message>
            <source>The two depths were rounded to the same number</source>
            <translation>Las dos profundidades se redondearon al mismo número</translation>
        </message>
        <message>
            <source>The two surfaces are far apart, and 24 bits tell them apart easily.</source>
            <translation>Las dos superficies están muy separadas, y 24 bits las distinguen de sobra.</translation>
        </message>
        <message>
            <source>No nearer point landed here</source>
            <translation>Aquí no cayó ningún punto más cercano</translation>
        </message>
        <message>
            <source>The samples of the near surface fell on either side of this pixel.</source>
            <translation>Las muestras de la superficie cercana cayeron a ambos lados de este píxel.</translation>
        </message>
        <message>
            <source>The test can only compare the fragments that arrive.</source>
            <translation>La prueba solo puede comparar los fragmentos que llegan.</translation>
        </message>
        <message>
            <source>The hidden point was compared with the cleared depth, 1, and passed.</source>
            <translation>El punto oculto se comparó con la profundidad del borrado, 1, y pasó.</translation>
        </message>
        <message>
            <source>The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.</source>
            <translation>El borde exterior del anillo mide unos 1630 píxeles, y en él se reparten 720 muestras. Quedan más de dos píxeles entre una y la siguiente.</translation>
        </message>
        <message>
            <source>The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.</source>
            <translation>El borde mide 2π × 1.3 × 200 píxeles. La inclinación lo acorta a los lados, pero no al frente; por eso ahí hay más agujeros.</translation>
        </message>
        <message>
            <source>What is the smallest of these counts that leaves no gaps along the rim?</source>
            <translation>¿Cuál es la menor de estas cantidades que no deja huecos en el borde?</translation>
        </message>
        <message>
            <source>900</source>
            <translation>900</translation>
        </message>
        <message>
            <source>Neighbours would still be nearly two pixels apart.</source>
            <translation>Las muestras vecinas aún estarían a casi dos píxeles.</translation>
        </message>
        <message>
            <source>1,440</source>
            <translation>1440</translation>
        </message>
        <message>
            <source>Close, but that is fewer samples than pixels, so some pixels must go without.</source>
            <translation>Casi, pero son menos muestras que píxeles, así que algunos píxeles se quedan sin ninguna.</translation>
        </message>
        <message>
            <source>3,600</source>
            <translation>3600</translation>
        </message>
        <message>
            <source>Neighbours are then less than half a pixel apart.</source>
            <translation>Así, las muestras vecinas quedan a menos de medio píxel.</translation>
        </message>
        <message>
            <source>36,000</source>
            <translation>36 000</translation>
        </message>
        <message>
            <source>That works, but a tenth as many would do.</source>
            <translation>Funciona, pero bastaría con la décima parte.</translation>
        </message>
        <message>
            <source>Every pixel along the rim needs at least one sample.</source>
            <translation>Cada píxel del borde necesita al menos una muestra.</translation>
        </message>
        <message>
            <source>To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.</source>
            <translation>Para no dejar agujeros, las muestras vecinas deben caer a menos de un píxel unas de otras, con algo de margen en las diagonales.</translation>
        </message>
        <message>
            <source>More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.</source>
            <translation>Con más muestras se cerrarían los huecos. Pero lo que cuenta es su separación en píxeles, y hay otra forma de cambiarla.</translation>
        </message>
        <message>
            <source>Select the draw in the Edit tab.</source>
            <translation>Selecciona el dibujo en la pestaña Editar.</translation>
        </message>
        <message>
            <source>The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.</source>
            <translation>La comprobación acepta un tamaño de 0.1 a 0.45, aproximadamente. La conclusión para la clase es que un muestreo solo sirve para un tamaño en pantalla.</translation>
        </message>
        <message>
            <source>Make the torus look solid, with the samples that it has.</source>
            <translation>Haz que el toro parezca macizo con las muestras que tiene.</translation>
        </message>
        <message>
            <source>No depth setting can help a pixel that gets no fragment.</source>
            <translation>Ningún ajuste de profundidad ayuda a un píxel que no recibe fragmentos.</translation>
        </message>
        <message>
            <source>Bring the samples closer together on screen. Try a size of about a third.</source>
            <translation>Junta más las muestras en pantalla. Prueba con un tamaño de un tercio, más o menos.</translation>
        </message>
        <message>
            <source>The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.</source>
            <translation>Ahora las mismas muestras se reparten entre muchos menos píxeles, así que no queda ninguno vacío. Si te acercaras, los agujeros volverían a abrirse.</translation>
        </message>
        <message>
            <source>At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

**The depth test chooses among the fragments that arrive; it cannot supply a missing one.**</source>
            <translation>A tamaño completo, 3600 × 1800 muestras cierran todos los agujeros. Son 6 480 000 pruebas de profundidad para unos 117 000 píxeles. Los triángulos cuestan mucho menos, porque el [rasterizador](term:rasterizer) los rellena sin huecos.

**La prueba de profundidad elige entre los fragmentos que llegan; no puede aportar uno que falte.**</translation>
        </message>
        <message>
            <source>Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.</source>
            <translation>Haz clic en cualquier píxel del toro para ver decenas de pruebas en su historial. El mismo toro, con 2304 triángulos, genera unos 230 000 fragmentos.</translation>
        </message>
        <message>
            <source>Sample</source>
            <translation>Muestra</translation>
        </message>
        <message>
            <source>One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.</source>
            <translation>Un punto de una superficie, que se obtiene dando valores concretos a su fórmula. Cuanto más juntas están las muestras, menores son los huecos entre ellas.</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>toro</translation>
        </message>
    </context>
</TS>
