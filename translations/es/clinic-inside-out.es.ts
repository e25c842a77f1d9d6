<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-inside-out</name>
        <message>
            <source>A mirrored model shows its inside</source>
            <translation>Un modelo reflejado se ve por dentro</translation>
        </message>
        <message>
            <source>One house is fine. Its mirror image has lost its front, and you can see the floor.</source>
            <translation>Una casa está bien. Su reflejo ha perdido la fachada y se le ve el suelo.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”</source>
            <translation>&gt; «Quería dos casas simétricas, así que volví a dibujar la misma [malla](term:mesh) con la escala x en −1. La de la izquierda está bien. La de la derecha no tiene fachada, y lo que veo es el suelo y la pared del fondo».</translation>
        </message>
        <message>
            <source>Ask which faces of the right-hand house are visible. They are exactly those that face away.</source>
            <translation>Pregunta qué caras de la casa derecha se ven. Son justo las que están de espaldas.</translation>
        </message>
        <message>
            <source>The right-hand house must stay a mirror image.</source>
            <translation>La casa derecha debe seguir siendo un reflejo.</translation>
        </message>
        <message>
            <source>Click each house and compare them in the History tab, then mend the scene in the Edit tab.</source>
            <translation>Haz clic en cada casa y compáralas en la pestaña Historial; luego arregla la escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.</source>
            <translation>Se acepta descartar las caras frontales, y también no descartar ninguna, a costa de más fragmentos. Ningún ajuste de profundidad sirve.</translation>
        </message>
        <message>
            <source>Show the outside of both houses.</source>
            <translation>Haz que se vea el exterior de las dos casas.</translation>
        </message>
        <message>
            <source>The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?</source>
            <translation>La fachada que falta nunca llega a la prueba de profundidad. ¿Qué etapa anterior elimina triángulos enteros?</translation>
        </message>
        <message>
            <source>Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?</source>
            <translation>El descarte de caras traseras elimina los triángulos cuyos vértices van en sentido horario en la imagen. ¿Qué le hace un espejo al sentido horario?</translation>
        </message>
        <message>
            <source>Make the second house cull front faces instead.</source>
            <translation>Haz que la segunda casa descarte las caras frontales en vez de las traseras.</translation>
        </message>
        <message>
            <source>The walls that face you now survive culling.</source>
            <translation>Ahora las paredes que te miran sobreviven al descarte.</translation>
        </message>
        <message>
            <source>[Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

**A mirror reverses winding, so a mirrored draw must cull the other side.**</source>
            <translation>El [descarte de caras](term:culling) distingue las frontales de las traseras por el [sentido de giro](term:winding) de sus vértices en la imagen. La escala negativa lo invirtió, así que se eliminaban las paredes cercanas y se conservaban las lejanas. No descartar nada también sirve, pero se dibuja más.

**Un espejo invierte el sentido de giro, así que un dibujo reflejado debe descartar las caras opuestas.**</translation>
        </message>
        <message>
            <source>Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.</source>
            <translation>Pregunta qué haría una escala de (−1, −1, 1). Dos reflexiones equivalen a una rotación, así que el sentido de giro no cambia.</translation>
        </message>
        <message>
            <source>lawn</source>
            <translation>césped</translation>
        </message>
        <message>
            <source>house</source>
            <translation>casa</translation>
        </message>
    </context>
</TS>
