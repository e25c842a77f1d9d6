<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>reversed-z</name>
        <message>
            <source>Reversed z</source>
            <translation>Z invertida</translation>
        </message>
        <message>
            <source>Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.</source>
            <translation>Almacenar la profundidad al revés deja igual los escalones de los enteros, y hace maravillas con floats.</translation>
        </message>
        <message>
            <source>Precision and cost</source>
            <translation>Precisión y eficiencia</translation>
        </message>
        <message>
            <source>This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.</source>
            <translation>Este planeta, a 5000 unidades, debería ser todo océano. La roca clara que hay 6 unidades por debajo hace [z-fighting](term:z-fighting) con él, porque a esa distancia un escalón de profundidad abarca unas 15 unidades.

El remedio habitual es alejar el [plano cercano](term:near-plane), que está a 0.1. Pero eso recortaría la cabina gris que enmarca la vista.</translation>
        </message>
        <message>
            <source>Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.</source>
            <translation>Toda escena con algo muy cercano y algo muy lejano tiene este problema. Conviene ver antes la lección sobre z-fighting.</translation>
        </message>
        <message>
            <source>[Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

depth ≈ near ÷ distance

In this small scene, near is 1.</source>
            <translation>La [z invertida](term:reversed-z) almacena 1 en el plano cercano y 0 en el lejano. Con un plano lejano muy distante:

profundidad ≈ cercano ÷ distancia

En esta pequeña escena, el cercano está a 1.</translation>
        </message>
        <message>
            <source>Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.</source>
            <translation>La profundidad estándar es 1 menos esto. Con ella, lo lejano se amontona hacia 1; aquí, hacia 0.</translation>
        </message>
        <message>
            <source>The blue triangle is 5 units away. What depth does it get?</source>
            <translation>El triángulo azul está a 5 unidades. ¿Qué profundidad recibe?</translation>
        </message>
        <message>
            <source>Divide near by the distance.</source>
            <translation>Divide el valor del plano cercano por la distancia.</translation>
        </message>
        <message>
            <source>1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.</source>
            <translation>1 ÷ 5 es 0.2. Cuanto más lejos está algo, más se acerca a 0 su profundidad.</translation>
        </message>
        <message>
            <source>Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

Now the gold triangle arrives, 2 units away.</source>
            <translation>Todo lo demás también debe invertirse. El búfer se [borra](term:clear) con 0, y la [función de comparación](term:compare-function) es greater-equal.

Ahora llega el triángulo dorado, a 2 unidades.</translation>
        </message>
        <message>
            <source>Forgetting either of these two changes is the usual first bug with reversed z.</source>
            <translation>Olvidar uno de estos dos cambios suele ser el primer error con la z invertida.</translation>
        </message>
        <message>
            <source>What happens to gold at (9, 3)?</source>
            <translation>¿Qué ocurre con el dorado en (9, 3)?</translation>
        </message>
        <message>
            <source>Is the incoming depth at least as great as the stored one?</source>
            <translation>¿La profundidad entrante es mayor o igual que la almacenada?</translation>
        </message>
        <message>
            <source>Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.</source>
            <translation>El 0.5 del dorado le gana al 0.2 del azul. Sigue ganando la superficie más cercana, pero ahora más cerca significa mayor.</translation>
        </message>
        <message>
            <source>Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

Suppose that we reverse z, and keep that format.</source>
            <translation>Volvamos al planeta. Su [formato de profundidad](term:depth-format), de 24 bits, divide el rango de 0 a 1 en escalones iguales.

Supón que invertimos z y mantenemos ese formato.</translation>
        </message>
        <message>
            <source>Many have heard that reversed z &quot;gives more precision&quot;, and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.</source>
            <translation>Muchos han oído que la z invertida «da más precisión», y esperan que aquí sea la cura. En una tarjeta gráfica sí quita unos escalones de error de la aritmética de floats, lo que puede curar un z-fighting más leve.</translation>
        </message>
        <message>
            <source>reversed z</source>
            <translation>z invertida</translation>
        </message>
        <message>
            <source>standard z</source>
            <translation>z estándar</translation>
        </message>
        <message>
            <source>What happens to the fighting?</source>
            <translation>¿Qué ocurre con el z-fighting?</translation>
        </message>
        <message>
            <source>It stops</source>
            <translation>Desaparece</translation>
        </message>
        <message>
            <source>The planet's depths move from near 1 to near 0, but the steps there are the same size.</source>
            <translation>Las profundidades del planeta pasan de casi 1 a casi 0, pero ahí los escalones miden lo mismo.</translation>
        </message>
        <message>
            <source>It goes on</source>
            <translation>Continúa</translation>
        </message>
        <message>
            <source>It moves from the planet to the cockpit</source>
            <translation>Pasa del planeta a la cabina</translation>
        </message>
        <message>
            <source>Near things still get most of the range. It is only the other end of it.</source>
            <translation>Lo cercano sigue ocupando casi todo el rango, solo que por el otro extremo.</translation>
        </message>
        <message>
            <source>Does a ruler measure more finely if you read it from the other end?</source>
            <translation>¿Mide con más precisión una regla si la lees desde el otro extremo?</translation>
        </message>
        <message>
            <source>Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.</source>
            <translation>La z invertida y la estándar tienen el mismo z-fighting. Los escalones iguales lo son desde cualquier extremo, y en el planeta cada uno sigue abarcando unas 15 unidades.</translation>
        </message>
        <message>
            <source>A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.</source>
            <translation>Un [float](term:float) tiene escalones desiguales. Guarda un número fijo de cifras significativas, como la notación científica.

Imagina uno que guarde tres: 0.12345 se convierte en 0.123, y 0.0012345, en 0.00123.</translation>
        </message>
        <message>
            <source>A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.</source>
            <translation>Un float real de 32 bits guarda unas siete cifras decimales. Los dos pares son las mismas dos superficies, con z estándar e invertida.</translation>
        </message>
        <message>
            <source>Which pair of depths could it still tell apart?</source>
            <translation>¿Qué par de profundidades podría distinguir todavía?</translation>
        </message>
        <message>
            <source>0.99979 and 0.99976</source>
            <translation>0.99979 y 0.99976</translation>
        </message>
        <message>
            <source>The nines use up all three digits. Both round to 1.00.</source>
            <translation>Los nueves agotan las tres cifras. Ambas se redondean a 1.00.</translation>
        </message>
        <message>
            <source>0.00021 and 0.00024</source>
            <translation>0.00021 y 0.00024</translation>
        </message>
        <message>
            <source>Neither, as both pairs differ by only 0.00003</source>
            <translation>Ninguno, porque en ambos la diferencia es de solo 0.00003</translation>
        </message>
        <message>
            <source>That holds for equal steps. A float spends no digits on leading zeros.</source>
            <translation>Eso vale para escalones iguales. Un float no gasta cifras en los ceros iniciales.</translation>
        </message>
        <message>
            <source>Round each to three digits, counting from the first that is not 0.</source>
            <translation>Redondea cada número a tres cifras, contando desde la primera que no sea 0.</translation>
        </message>
        <message>
            <source>Floats have tiny steps close to 0, and much coarser ones close to 1.</source>
            <translation>Los floats tienen escalones diminutos cerca de 0, y mucho más grandes cerca de 1.</translation>
        </message>
        <message>
            <source>So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.</source>
            <translation>Aquí está el planeta en un búfer de floats de 32 bits, con profundidad estándar. El z-fighting sigue igual que antes.

Su profundidad ronda 0.99999, donde los floats son menos precisos. Todos sus escalones finos, próximos a 0, van al plano cercano, que ya tenía de sobra.</translation>
        </message>
        <message>
            <source>Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.</source>
            <translation>Entre 0.5 y 1, un float de 32 bits tiene el mismo escalón que un entero de 24 bits.</translation>
        </message>
        <message>
            <source>Here is the first scene again: 24 bits, standard depth.

The picture may vanish until all your changes agree.</source>
            <translation>Aquí está otra vez la primera escena: 24 bits y profundidad estándar.

La imagen puede desaparecer hasta que todos tus cambios concuerden.</translation>
        </message>
        <message>
            <source>Start under Scene settings in the Edit tab; the Numbers tab measures the step.</source>
            <translation>Empieza por Ajustes de escena, en la pestaña Editar; la pestaña Cifras mide el escalón.</translation>
        </message>
        <message>
            <source>Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.</source>
            <translation>Cambian cuatro cosas a la vez. Usar less en la roca deja el escalón en 15, así que no se acepta. Disimula este z-fighting en zstep, pero no en una tarjeta gráfica.</translation>
        </message>
        <message>
            <source>Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.</source>
            <translation>Elimina el z-fighting, con un escalón de profundidad menor que 0.01 en el planeta. Conserva la cabina.</translation>
        </message>
        <message>
            <source>The planet's depths need to land where a float's steps are finest.</source>
            <translation>Las profundidades del planeta tienen que caer donde los escalones de un float son más finos.</translation>
        </message>
        <message>
            <source>Set Depth format to d32f, the float, and Depth convention to reversed.</source>
            <translation>Pon Formato de profundidad en d32f, el float, y Convenio de profundidad en «z invertida».</translation>
        </message>
        <message>
            <source>Then clear depth to 0, and give all three draws greater-equal.</source>
            <translation>Luego borra la profundidad con 0 y usa greater-equal en los tres dibujos.</translation>
        </message>
        <message>
            <source>Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.</source>
            <translation>Las profundidades lejanas ya no se amontonan justo por debajo de 1. La z invertida las lleva cerca de 0, donde a los floats les sobran escalones.</translation>
        </message>
        <message>
            <source>Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

**Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**</source>
            <translation>Las dos imágenes usan floats y la misma memoria. En el planeta, un escalón abarca unas 15 unidades en A y menos de 0.001 en B, que está invertida.

**La z invertida lleva lo lejano cerca de 0, y eso solo afina sus escalones si la profundidad es un float.**</translation>
        </message>
        <message>
            <source>In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.</source>
            <translation>En OpenGL hace falta además clip control, para que la z del espacio de recorte vaya de 0 a w y no desde −w. Con enteros, invertir no cambia el escalón, pero aun así quita la mayor parte del error aritmético de una tarjeta gráfica.</translation>
        </message>
        <message>
            <source>Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.</source>
            <translation>Almacenamiento de la profundidad 1 en el plano cercano y 0 en el lejano. El búfer se borra con 0, y gana la profundidad mayor.</translation>
        </message>
        <message>
            <source>Float</source>
            <translation>Float</translation>
        </message>
        <message>
            <source>A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.</source>
            <translation>Un número de punto flotante. Guarda un número fijo de cifras significativas, así que sus escalones son más finos cuanto más cerca está de 0.</translation>
        </message>
        <message>
            <source>cockpit</source>
            <translation>cabina</translation>
        </message>
        <message>
            <source>ocean</source>
            <translation>océano</translation>
        </message>
        <message>
            <source>rock</source>
            <translation>roca</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>dorado</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>azul</translation>
        </message>
    </context>
</TS>
