<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>culling</name>
        <message>
            <source>Back-face culling</source>
            <translation>Descarte de caras traseras</translation>
        </message>
        <message>
            <source>Skipping triangles that face away is enough for a cube, but not for a torus.</source>
            <translation>Omitir los triángulos que están de espaldas basta para un cubo, pero no para un toro.</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>Objetos sólidos</translation>
        </message>
        <message>
            <source>This should be a solid cube, but you seem to be looking into the corner of a room.

The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?</source>
            <translation>Esto debería ser un cubo macizo, pero parece que miras el rincón de una habitación.

La [prueba de profundidad](term:depth-test) está desactivada, y las tres caras del fondo se dibujaron al final. ¿Podemos ocultarlas sin comparar profundidades?</translation>
        </message>
        <message>
            <source>Ask what the three far sides have in common. They all face away from the eye.</source>
            <translation>Pregunta qué tienen en común las tres caras del fondo. Todas están de espaldas al ojo.</translation>
        </message>
        <message>
            <source>A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

Back-face [culling](term:culling) throws away triangles that face away. It is now on.</source>
            <translation>El [sentido de giro](term:winding) de un triángulo es aquel en que se recorren sus vértices en pantalla. Si es antihorario, el triángulo te mira, como el izquierdo: arriba, abajo a la izquierda, abajo a la derecha.

El [descarte](term:culling) de caras traseras elimina los triángulos que están de espaldas. Ahora está activado.</translation>
        </message>
        <message>
            <source>Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.</source>
            <translation>Numera los vértices de un triángulo de papel y luego voltéalo. Qué sentido corresponde a la cara frontal es un convenio; en Direct3D, por defecto, es el horario.</translation>
        </message>
        <message>
            <source>The outlined triangle's corners run top, bottom right, bottom left. What happens to it?</source>
            <translation>Los vértices del triángulo marcado van así: arriba, abajo a la derecha, abajo a la izquierda. ¿Qué ocurre con él?</translation>
        </message>
        <message>
            <source>Trace the three corners with a finger. Does it move like the hands of a clock?</source>
            <translation>Recorre los tres vértices con el dedo. ¿Se mueve como las agujas de un reloj?</translation>
        </message>
        <message>
            <source>Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).</source>
            <translation>Sus vértices van en sentido horario, así que está de espaldas. Se descarta entero, antes de generar un solo [fragmento](term:fragment).</translation>
        </message>
        <message>
            <source>A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

This time it stands level with your eye, and just two sides face you.</source>
            <translation>Un sólido se modela con todos los triángulos mirando hacia fuera. Un cubo tiene seis caras, de dos triángulos cada una.

Esta vez está a la altura de tus ojos, y solo dos caras miran hacia ti.</translation>
        </message>
        <message>
            <source>Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.</source>
            <translation>Después, avanza con Triángulo ». Cada triángulo descartado ocupa un paso y no cambia nada.</translation>
        </message>
        <message>
            <source>How many of its triangles are culled in all?</source>
            <translation>¿Cuántos de sus triángulos se descartan en total?</translation>
        </message>
        <message>
            <source>Count the sides that you cannot see, including the top and the bottom.</source>
            <translation>Cuenta las caras que no puedes ver, incluidas la de arriba y la de abajo.</translation>
        </message>
        <message>
            <source>Four sides face away, which makes 8 of the 12 triangles.</source>
            <translation>Cuatro caras están de espaldas, es decir, 8 de los 12 triángulos.</translation>
        </message>
        <message>
            <source>Here is the hollow cube again. The depth test has to stay off.</source>
            <translation>Aquí está otra vez el cubo hueco. La prueba de profundidad debe seguir desactivada.</translation>
        </message>
        <message>
            <source>Select its [draw](term:draw) in the Edit tab to change its settings.</source>
            <translation>Selecciona su [dibujo](term:draw) en la pestaña Editar para cambiar sus ajustes.</translation>
        </message>
        <message>
            <source>Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.</source>
            <translation>Descartar las caras frontales conserva justo las tres equivocadas. Es una forma práctica de ver el interior de una habitación desde fuera.</translation>
        </message>
        <message>
            <source>Make the cube look solid.</source>
            <translation>Haz que el cubo parezca macizo.</translation>
        </message>
        <message>
            <source>With the test off, the other depth settings do nothing.</source>
            <translation>Con la prueba desactivada, los demás ajustes de profundidad no hacen nada.</translation>
        </message>
        <message>
            <source>The sides that spoil the picture all turn their backs to you.</source>
            <translation>Todas las caras que arruinan la imagen te dan la espalda.</translation>
        </message>
        <message>
            <source>A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.</source>
            <translation>Un cubo no tiene entrantes ni agujeros, así que las caras que te miran nunca se superponen. Una vez descartadas las demás, el orden ya no importa.</translation>
        </message>
        <message>
            <source>Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.</source>
            <translation>Ahora un toro, una figura con forma de rosquilla, con el descarte activado y la prueba desactivada. Se ve liso gracias al [sombreado de Gouraud](term:gouraud-shading): la luz de la lámpara se calcula en cada vértice y se interpola entre ellos.</translation>
        </message>
        <message>
            <source>The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.</source>
            <translation>La inclinación es de 15°. A 30°, el lado cercano oculta tan poco del lejano que el error casi desaparece.</translation>
        </message>
        <message>
            <source>Something is wrong. Pick a pixel that shows the wrong part of the torus.</source>
            <translation>Algo está mal. Elige un píxel que muestre una parte equivocada del toro.</translation>
        </message>
        <message>
            <source>The near side of the ring should pass in front of the far side. Look for a bite taken out of it.</source>
            <translation>El lado cercano del anillo debería pasar por delante del lejano. Busca dónde parece tener un mordisco.</translation>
        </message>
        <message>
            <source>The far side of the ring shows through the near side, although every back face was culled.</source>
            <translation>El lado lejano del anillo se ve a través del cercano, aunque se descartaron todas las caras traseras.</translation>
        </message>
        <message>
            <source>Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.</source>
            <translation>Sigue tu línea de visión a través del píxel seleccionado. Entra en el lado cercano del anillo y sale; luego entra en el lado lejano y vuelve a salir. Son cuatro superficies.</translation>
        </message>
        <message>
            <source>The history shows the nearer fragment first, then the farther one on top of it.</source>
            <translation>El historial muestra primero el fragmento más cercano y luego, encima, el más lejano.</translation>
        </message>
        <message>
            <source>With culling on, how many fragments reach this pixel?</source>
            <translation>Con el descarte activado, ¿cuántos fragmentos llegan a este píxel?</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Uno</translation>
        </message>
        <message>
            <source>Culling does not keep just the nearest surface. It keeps every one that faces you.</source>
            <translation>El descarte no conserva solo la superficie más cercana. Conserva todas las que te miran.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Dos</translation>
        </message>
        <message>
            <source>Four</source>
            <translation>Cuatro</translation>
        </message>
        <message>
            <source>That is the count with culling off. Some of the four face away.</source>
            <translation>Esa es la cuenta sin descarte. Algunas de las cuatro están de espaldas.</translation>
        </message>
        <message>
            <source>Where you go into a solid, its surface faces you. Where you come out, it faces away.</source>
            <translation>Donde entras en un sólido, su superficie te mira. Donde sales, está de espaldas.</translation>
        </message>
        <message>
            <source>The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.</source>
            <translation>Las dos superficies por las que entras te miran, así que ambas sobreviven. El descarte no puede elegir entre ellas, y resulta que la lejana se dibuja al final.</translation>
        </message>
        <message>
            <source>Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.</source>
            <translation>El descarte examina los triángulos de uno en uno. Sabe hacia dónde mira cada uno, pero no qué tiene delante.</translation>
        </message>
        <message>
            <source>Mend the torus, and keep culling its back faces.</source>
            <translation>Arregla el toro sin dejar de descartar sus caras traseras.</translation>
        </message>
        <message>
            <source>Two fragments that both face you want the same pixel. What could choose between them?</source>
            <translation>Dos fragmentos que te miran quieren el mismo píxel. ¿Qué podría elegir entre ellos?</translation>
        </message>
        <message>
            <source>Something has to compare their depths.</source>
            <translation>Algo tiene que comparar sus profundidades.</translation>
        </message>
        <message>
            <source>The depth test keeps the nearer of the two fragments, whichever comes first.</source>
            <translation>La prueba de profundidad conserva el más cercano de los dos fragmentos, llegue primero el que llegue.</translation>
        </message>
        <message>
            <source>With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

**Culling removes what faces away; the depth test removes what is hidden behind something else.**</source>
            <translation>Con la prueba de profundidad activada, el descarte sigue valiendo la pena. A lo tiene desactivado y B, activado. Las imágenes coinciden, pero A necesita unos 460 000 fragmentos y B, unos 230 000.

**El descarte quita lo que está de espaldas; la prueba de profundidad, lo que queda oculto detrás de otra cosa.**</translation>
        </message>
        <message>
            <source>Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.</source>
            <translation>El descarte, el recorte y la prueba de profundidad son tres etapas distintas. El descarte conviene a los sólidos cerrados; una lámina suelta desaparecería vista por detrás.</translation>
        </message>
        <message>
            <source>culling off</source>
            <translation>sin descarte</translation>
        </message>
        <message>
            <source>culling on</source>
            <translation>con descarte</translation>
        </message>
        <message>
            <source>Culling</source>
            <translation>Descarte de caras</translation>
        </message>
        <message>
            <source>Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.</source>
            <translation>Eliminación de un triángulo por su orientación, antes de que genere fragmentos. Lo habitual es descartar los que están de espaldas al ojo.</translation>
        </message>
        <message>
            <source>Winding</source>
            <translation>Sentido de giro</translation>
        </message>
        <message>
            <source>Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.</source>
            <translation>El sentido, horario o antihorario, en que se recorren en pantalla los vértices de un triángulo, tomados en orden. En zstep, el antihorario es la cara frontal.</translation>
        </message>
        <message>
            <source>Gouraud shading</source>
            <translation>Sombreado de Gouraud</translation>
        </message>
        <message>
            <source>Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.</source>
            <translation>Cálculo de la luz en cada vértice de un triángulo e interpolación de esos colores por su interior, para que los triángulos planos parezcan una superficie curva.</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>toro</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>cubo</translation>
        </message>
        <message>
            <source>left</source>
            <translation>izquierdo</translation>
        </message>
        <message>
            <source>right</source>
            <translation>derecho</translation>
        </message>
    </context>
</TS>
