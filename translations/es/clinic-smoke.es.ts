<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-smoke</name>
        <message>
            <source>Smoke shows through walls</source>
            <translation>El humo se ve a través de las paredes</translation>
        </message>
        <message>
            <source>A fire burns behind a wall, but its smoke is painted over the bricks.</source>
            <translation>Un fuego arde detrás de una pared, pero su humo se pinta sobre los ladrillos.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”</source>
            <translation>&gt; «Hay un fuego detrás de la pared roja, así que el humo solo debería asomar por arriba. Pero lo veo a través de los ladrillos. Su [prueba de profundidad](term:depth-test) está activada. Todo iba bien hasta que le di al jugador una espada dorada».</translation>
        </message>
        <message>
            <source>Ask the class to find the wall in the depth buffer. Only the sword is left there.</source>
            <translation>Pide a la clase que busque la pared en el búfer de profundidad. Ahí solo queda la espada.</translation>
        </message>
        <message>
            <source>The sword is long enough to poke into the wall, but must still show whole.</source>
            <translation>La espada es tan larga que se mete en la pared, pero debe seguir viéndose entera.</translation>
        </message>
        <message>
            <source>Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Haz clic en el humo que hay sobre la pared y lee la pestaña Historial; luego arregla los comandos en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.</source>
            <translation>Quitar el segundo borrado de profundidad oculta el humo, pero hunde la punta de la espada en la pared.</translation>
        </message>
        <message>
            <source>Hide the smoke behind the wall, and keep all of the sword.</source>
            <translation>Oculta el humo detrás de la pared y conserva la espada entera.</translation>
        </message>
        <message>
            <source>The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?</source>
            <translation>La pared escribió 0.4 en el píxel seleccionado. ¿Qué profundidad encuentra ahí el humo?</translation>
        </message>
        <message>
            <source>A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.</source>
            <translation>Un segundo borrado limpia las profundidades para que ninguna pared pueda ocultar la espada. A partir de ahí, ninguna pared puede ocultar nada.</translation>
        </message>
        <message>
            <source>Draw the smoke just after the wall, before the second clear.</source>
            <translation>Dibuja el humo justo después de la pared y antes del segundo borrado.</translation>
        </message>
        <message>
            <source>Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.</source>
            <translation>O el humo se prueba ahora cuando la profundidad de la pared aún está ahí, o la pared se pinta encima de él.</translation>
        </message>
        <message>
            <source>The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

**A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**</source>
            <translation>El segundo [borrado](term:clear) limpiaba el [búfer de profundidad](term:depth-buffer) para que la espada no se hundiera en la pared. El humo llegaba después y no encontraba pared tras la que ocultarse.

**Un borrado de profundidad olvida el mundo entero, así que termina el mundo, humo incluido, antes de borrar.**</translation>
        </message>
        <message>
            <source>The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.</source>
            <translation>El orden habitual es: el mundo opaco, el mundo transparente, un borrado de profundidad y, por último, lo que el jugador lleve en la mano.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>wall</source>
            <translation>pared</translation>
        </message>
        <message>
            <source>sword</source>
            <translation>espada</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>humo</translation>
        </message>
    </context>
</TS>
