<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>barycentric</name>
        <message>
            <source>Three weights</source>
            <translation>Tres pesos</translation>
        </message>
        <message>
            <source>Three areas say how much of each corner is in a pixel, for its depth and its colour alike.</source>
            <translation>Tres áreas indican cuánto hay de cada vértice en un píxel, tanto en su profundidad como en su color.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>De dónde sale la profundidad</translation>
        </message>
        <message>
            <source>Three colours in, thousands out</source>
            <translation>De tres colores, miles</translation>
        </message>
        <message>
            <source>This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

One recipe makes both. It asks how much of each corner is in the pixel.</source>
            <translation>A este triángulo se le dio un [vértice](term:vertex) rojo, uno verde y uno azul. Sin embargo, cada [píxel](term:pixel) tiene su propio color y su propia [profundidad](term:depth).

Ambos salen de una misma receta, que pregunta cuánto hay de cada vértice en el píxel.</translation>
        </message>
        <message>
            <source>Ask where the mixture is grey. It is at the middle, where each corner counts a third.</source>
            <translation>Pregunta dónde es gris la mezcla. Lo es en el centro, donde cada vértice cuenta un tercio.</translation>
        </message>
        <message>
            <source>Three areas</source>
            <translation>Tres áreas</translation>
        </message>
        <message>
            <source>Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.</source>
            <translation>Une el centro de un píxel con los vértices P, Q y R. Así el triángulo queda dividido en tres.

El [peso](term:weight) de un vértice es el área **opuesta** a él, como fracción del total. El área opuesta a P es 24 de 48, así que P tiene peso 0.5.</translation>
        </message>
        <message>
            <source>Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.</source>
            <translation>Haz clic en otros píxeles. Cuanto más te acercas a un vértice, más crece el área opuesta a él.</translation>
        </message>
        <message>
            <source>At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.</source>
            <translation>En un vértice, su peso es 1, y a lo largo de la arista opuesta es 0. Fuera del triángulo, algún peso se vuelve negativo.</translation>
        </message>
        <message>
            <source>A weight</source>
            <translation>Un peso</translation>
        </message>
        <message>
            <source>At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.</source>
            <translation>En (7, 5), las áreas opuestas a P y a Q valen 12 cada una. El triángulo entero sigue valiendo 48.</translation>
        </message>
        <message>
            <source>What is R's weight there?</source>
            <translation>¿Cuál es ahí el peso de R?</translation>
        </message>
        <message>
            <source>The area opposite R is what the other two leave of the 48.</source>
            <translation>El área opuesta a R es lo que queda de 48 al quitar las otras dos.</translation>
        </message>
        <message>
            <source>24 out of 48 is 0.5. The three weights always add up to 1.</source>
            <translation>24 de 48 es 0.5. Los tres pesos siempre suman 1.</translation>
        </message>
        <message>
            <source>The depth</source>
            <translation>La profundidad</translation>
        </message>
        <message>
            <source>P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.</source>
            <translation>P está a profundidad 0.1; Q, a 0.9, y R, a 0.5. Cada uno cuenta según su peso.</translation>
        </message>
        <message>
            <source>This is the number that the card has been showing as “incoming” all along.</source>
            <translation>Este es el número que la tarjeta ha mostrado todo el tiempo como «entrante».</translation>
        </message>
        <message>
            <source>What depth does the [fragment](term:fragment) at (9, 7) bring?</source>
            <translation>¿Qué profundidad trae el [fragmento](term:fragment) de (9, 7)?</translation>
        </message>
        <message>
            <source>Work out the three products, and add them.</source>
            <translation>Calcula los tres productos y súmalos.</translation>
        </message>
        <message>
            <source>0.025 + 0.45 + 0.125 is 0.6.</source>
            <translation>0.025 + 0.45 + 0.125 es 0.6.</translation>
        </message>
        <message>
            <source>The colour</source>
            <translation>El color</translation>
        </message>
        <message>
            <source>The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.</source>
            <translation>Los mismos pesos mezclan los colores: rojo con rojo, verde con verde y azul con azul. Solo R tiene azul.</translation>
        </message>
        <message>
            <source>How much blue does pixel (8, 5) get, from 0 to 1?</source>
            <translation>¿Cuánto azul recibe el píxel (8, 5), de 0 a 1?</translation>
        </message>
        <message>
            <source>R's blue is 1. How much does R count here?</source>
            <translation>El azul de R es 1. ¿Cuánto cuenta R aquí?</translation>
        </message>
        <message>
            <source>R's weight is 0.5, so the pixel gets half of R's blue.</source>
            <translation>El peso de R es 0.5, así que el píxel recibe la mitad del azul de R.</translation>
        </message>
        <message>
            <source>Dividing by w</source>
            <translation>Dividir por w</translation>
        </message>
        <message>
            <source>This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.</source>
            <translation>Este suelo tiene los mismos vértices en pantalla, pero está en [perspectiva](term:perspective), y su parte lejana queda comprimida. Por eso cada peso se divide por la [w](term:w) de su vértice. Escalados para que sumen 1, los resultados son las [proporciones](term:share).

R tiene peso 0.5 y w = 9. P y Q suman el otro 0.5, y tienen w = 3.</translation>
        </message>
        <message>
            <source>0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.</source>
            <translation>0.5 ÷ 9 frente a 0.5 ÷ 3 es 1 frente a 3. Subir medio camino en pantalla es avanzar solo un cuarto del camino por el suelo.</translation>
        </message>
        <message>
            <source>What is R's share?</source>
            <translation>¿Cuál es la proporción de R?</translation>
        </message>
        <message>
            <source>R is three times as far, so the other two together count three times as much as it does.</source>
            <translation>R está al triple de distancia, así que los otros dos juntos cuentan el triple que él.</translation>
        </message>
        <message>
            <source>One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.</source>
            <translation>Una parte de cuatro, 0.25. El píxel está a medio camino de R en pantalla, pero solo a un cuarto del camino sobre el suelo.</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Tu turno</translation>
        </message>
        <message>
            <source>Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.</source>
            <translation>Mezclar lo que llevan los vértices se llama interpolación. La de este programa es *lineal en pantalla*. Usa los pesos sin más, y el azul del vértice lejano llega demasiado abajo.</translation>
        </message>
        <message>
            <source>Pick a row in the Edit tab to see its settings.</source>
            <translation>Elige una fila en la pestaña Editar para ver sus ajustes.</translation>
        </message>
        <message>
            <source>Put the colours where they belong.</source>
            <translation>Pon los colores donde corresponde.</translation>
        </message>
        <message>
            <source>No pixel fails a test. The mixture itself is wrong.</source>
            <translation>Ningún píxel falla una prueba. Lo que está mal es la propia mezcla.</translation>
        </message>
        <message>
            <source>Change the floor's interpolation, so that it allows for perspective.</source>
            <translation>Cambia la interpolación del suelo para que tenga en cuenta la perspectiva.</translation>
        </message>
        <message>
            <source>The colours are now mixed by the shares.</source>
            <translation>Ahora los colores se mezclan según las proporciones.</translation>
        </message>
        <message>
            <source>To remember</source>
            <translation>Para recordar</translation>
        </message>
        <message>
            <source>The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

**Three areas give three weights, and the weights mix whatever the corners carry.**</source>
            <translation>La profundidad no necesita proporciones, porque la de cada vértice ya se dividió por w camino de la pantalla.

**Tres áreas dan tres pesos, y los pesos mezclan todo lo que lleven los vértices.**</translation>
        </message>
        <message>
            <source>colours by weight</source>
            <translation>colores por peso</translation>
        </message>
        <message>
            <source>colours by share</source>
            <translation>colores por proporción</translation>
        </message>
        <message>
            <source>Weight (barycentric)</source>
            <translation>Peso (baricéntrico)</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.</source>
            <translation>Cuánto hay de un vértice en un píxel, medido en pantalla. Es el área opuesta a ese vértice, como fracción del triángulo entero.</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>Proporción</translation>
        </message>
        <message>
            <source>How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.</source>
            <translation>Cuánto hay de un vértice en un píxel, medido sobre la propia superficie. Es el peso del vértice dividido por su w, escalado para que las tres sumen 1.</translation>
        </message>
        <message>
            <source>flag</source>
            <translation>bandera</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>suelo</translation>
        </message>
    </context>
</TS>
