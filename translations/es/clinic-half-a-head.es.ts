<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-half-a-head</name>
        <message>
            <source>Half of my model is missing</source>
            <translation>Falta la mitad de mi modelo</translation>
        </message>
        <message>
            <source>A face floats in the dark, with no ears, neck or shoulders.</source>
            <translation>Una cara flota en la oscuridad, sin orejas, cuello ni hombros.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

The picture marked *Should look like* shows the whole model.</source>
            <translation>&gt; «Escribí mi propio renderizador. Almacena z como [profundidad](term:depth), y gana la z mayor. La cara sale bien, pero las orejas, el cuello y los hombros nunca aparecen. En el archivo del modelo está todo».

La imagen «Debería verse así» muestra el modelo completo.</translation>
        </message>
        <message>
            <source>Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.</source>
            <translation>Pregunta qué tienen en común las partes que sobreviven. El corte es plano, así que es cuestión de profundidad y no de la malla.</translation>
        </message>
        <message>
            <source>Here z grows towards you, and can be negative.</source>
            <translation>Aquí z crece hacia ti y puede ser negativa.</translation>
        </message>
        <message>
            <source>Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.</source>
            <translation>Haz clic en la nariz y luego donde debería haber una oreja, y compáralas en la pestaña Historial. Arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Any clear value below the farthest visible z passes. Ask which value would be safe for every model.</source>
            <translation>Se acepta cualquier valor de borrado menor que la z visible más lejana. Pregunta qué valor sería seguro para cualquier modelo.</translation>
        </message>
        <message>
            <source>Bring back the rest of the model.</source>
            <translation>Recupera el resto del modelo.</translation>
        </message>
        <message>
            <source>The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?</source>
            <translation>La oreja sí llega a sus píxeles, y se rechaza. ¿Frente a qué profundidad pierde, y de dónde salió esa profundidad?</translation>
        </message>
        <message>
            <source>Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.</source>
            <translation>Ahí no se ha dibujado nada, así que la oreja pierde frente al valor de borrado. Ese valor es 0, y la z de la oreja es negativa.</translation>
        </message>
        <message>
            <source>Give the clear a depth that every surface can beat, such as −10000.</source>
            <translation>Dale al borrado una profundidad a la que cualquier superficie pueda ganarle, como −10000.</translation>
        </message>
        <message>
            <source>An empty pixel now counts as farther than any part of the model.</source>
            <translation>Ahora un píxel vacío cuenta como más lejano que cualquier parte del modelo.</translation>
        </message>
        <message>
            <source>In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

**Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**</source>
            <translation>En A, el [borrado](term:clear) con 0 quería decir «vacío», pero la prueba lo tomó por una pared en z = 0. La cara asomaba por esa pared, y el resto quedaba detrás. B borra con −10000, como puede hacer un renderizador por software. Las API gráficas suelen mantener la profundidad entre 0 y 1.

**Borra con la profundidad que pierde contra todo: si gana la mayor, es la menor profundidad posible.**</translation>
        </message>
        <message>
            <source>In C++, std::numeric_limits&lt;float&gt;::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().</source>
            <translation>En C++, std::numeric_limits&lt;float&gt;::min() es casi 0, no el float más negativo, y es una causa habitual. Lo correcto es lowest().</translation>
        </message>
        <message>
            <source>cleared to 0</source>
            <translation>borrado con 0</translation>
        </message>
        <message>
            <source>cleared to −10000</source>
            <translation>borrado con −10000</translation>
        </message>
        <message>
            <source>head</source>
            <translation>cabeza</translation>
        </message>
        <message>
            <source>ear</source>
            <translation>oreja</translation>
        </message>
        <message>
            <source>nose</source>
            <translation>nariz</translation>
        </message>
        <message>
            <source>eye</source>
            <translation>ojo</translation>
        </message>
        <message>
            <source>mouth</source>
            <translation>boca</translation>
        </message>
        <message>
            <source>hair</source>
            <translation>pelo</translation>
        </message>
        <message>
            <source>neck</source>
            <translation>cuello</translation>
        </message>
        <message>
            <source>shirt</source>
            <translation>camisa</translation>
        </message>
    </context>
</TS>
