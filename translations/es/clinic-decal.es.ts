<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-decal</name>
        <message>
            <source>My poster is torn to shreds</source>
            <translation>Mi cartel está hecho trizas</translation>
        </message>
        <message>
            <source>A wall breaks through a poster, even with the most precise depth buffer there is.</source>
            <translation>Una pared atraviesa un cartel, incluso con el búfer de profundidad más preciso que existe.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”</source>
            <translation>&gt; «Pegué un cartel en una pared, y la pared no deja de atravesarlo. Cambié a [z invertida](term:reversed-z) con floats y no mejoró nada. Luego copié un arreglo de un tutorial y el cartel desapareció del todo, así que lo quité».</translation>
        </message>
        <message>
            <source>Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.</source>
            <translation>Pregunta por qué no ayudó tener más precisión. El arreglo del tutorial era un sesgo negativo, pensado para la profundidad estándar.</translation>
        </message>
        <message>
            <source>The wall shows through holes in the poster.</source>
            <translation>La pared asoma por los agujeros del cartel.</translation>
        </message>
        <message>
            <source>Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.</source>
            <translation>Haz clic en un agujero del cartel y compara las dos profundidades en la pestaña Historial. Luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.</source>
            <translation>Separar un poco el cartel de la pared también es un arreglo válido. Desactivar su prueba lo deja sobre el poste.</translation>
        </message>
        <message>
            <source>Make the poster whole, and keep it behind the post.</source>
            <translation>Haz que el cartel se vea entero y siga detrás del poste.</translation>
        </message>
        <message>
            <source>The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.</source>
            <translation>El cartel y la pared están exactamente en el mismo plano. No hay precisión que ponga uno delante del otro.</translation>
        </message>
        <message>
            <source>The poster needs a small head start in the depth test. That is what depth bias is for.</source>
            <translation>El cartel necesita una pequeña ventaja en la prueba de profundidad. Para eso sirve el sesgo de profundidad.</translation>
        </message>
        <message>
            <source>Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.</source>
            <translation>Aquí mayor significa más cerca, así que el sesgo debe ser positivo. Prueba con 1 en los dos términos del sesgo de profundidad del cartel.</translation>
        </message>
        <message>
            <source>Rounding errors no longer choose between the poster and the wall, and the post still beats both.</source>
            <translation>Los errores de redondeo ya no deciden entre el cartel y la pared, y el poste sigue ganándoles a ambos.</translation>
        </message>
        <message>
            <source>With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

**A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**</source>
            <translation>Sin separación, en A el ganador lo decidían los errores de redondeo: [z-fighting](term:z-fighting). En B, un [sesgo de profundidad](term:depth-bias) desplaza un poco las profundidades del cartel y lo resuelve. El del tutorial era negativo, y aquí hundía el cartel en la pared.

**Un cartel en el plano de su pared necesita un sesgo hacia el ojo, y la z invertida cambia el signo de los dos términos.**</translation>
        </message>
        <message>
            <source>no bias</source>
            <translation>sin sesgo</translation>
        </message>
        <message>
            <source>with a bias</source>
            <translation>con sesgo</translation>
        </message>
        <message>
            <source>pavement</source>
            <translation>acera</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>post</source>
            <translation>poste</translation>
        </message>
        <message>
            <source>poster</source>
            <translation>cartel</translation>
        </message>
    </context>
</TS>
