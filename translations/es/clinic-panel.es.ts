<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>clinic-panel</name>
        <message>
            <source>A glass panel covers its own key</source>
            <translation>Un panel de vidrio tapa su propio botón</translation>
        </message>
        <message>
            <source>The key is bright from the right, but sinks behind its panel from the left.</source>
            <translation>El botón brilla visto desde la derecha, pero se hunde tras su panel visto desde la izquierda.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>La clínica</translation>
        </message>
        <message>
            <source>&gt; “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”</source>
            <translation>&gt; «Mi teclado es un panel de vidrio azul con un botón de vidrio amarillo justo delante. Desde la izquierda, el botón se ve apagado, como si estuviera detrás del panel. Si caminas hacia la derecha, resalta de golpe».</translation>
        </message>
        <message>
            <source>Press Play to walk past.</source>
            <translation>Presiona Reproducir para pasar por delante.</translation>
        </message>
        <message>
            <source>Ask what could change so suddenly when the camera moves smoothly. An order can.</source>
            <translation>Pregunta qué podría cambiar tan de repente si la cámara se mueve con suavidad. Un orden sí puede.</translation>
        </message>
        <message>
            <source>The player always stays in front of the keypad.</source>
            <translation>El jugador está siempre delante del teclado.</translation>
        </message>
        <message>
            <source>Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.</source>
            <translation>Haz clic en el botón y lee la pestaña Historial; luego revisa los dibujos y los Ajustes de escena en la pestaña Editar.</translation>
        </message>
        <message>
            <source>The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.</source>
            <translation>Se evalúa todo el recorrido. Ordenar de cerca a lejos falla a la derecha, y ordenar triángulos sigue basándose en centros.</translation>
        </message>
        <message>
            <source>Keep the key in front of the panel for the whole walk.</source>
            <translation>Mantén el botón delante del panel durante todo el recorrido.</translation>
        </message>
        <message>
            <source>The commands have the panel before the key. In the pixel's history, which of them arrives first?</source>
            <translation>En los comandos, el panel va antes que el botón. En el historial del píxel, ¿cuál llega primero?</translation>
        </message>
        <message>
            <source>The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.</source>
            <translation>La escena se ordena de lejos a cerca por el centro de cada objeto. Desde la izquierda, el centro del panel está más cerca que el del botón.</translation>
        </message>
        <message>
            <source>You already know the right order, panel and then key. Switch the sort off.</source>
            <translation>Ya conoces el orden correcto: el panel y luego el botón. Desactiva la ordenación.</translation>
        </message>
        <message>
            <source>The key is now blended over the panel, wherever the player stands.</source>
            <translation>Ahora el botón se mezcla sobre el panel, esté donde esté el jugador.</translation>
        </message>
        <message>
            <source>Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

**Sorting by centres compares two points, not two surfaces.**</source>
            <translation>El vidrio se [mezcla](term:blending) en el orden en que se dibuja. Desde la izquierda, el centro del panel estaba más cerca que el del botón, así que la ordenación dejaba el panel para el final. Cuando sepas que una cosa va sobre otra, fija tú su orden.

**Ordenar por centros compara dos puntos, no dos superficies.**</translation>
        </message>
        <message>
            <source>A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.</source>
            <translation>Una escena real conserva su ordenación, y trata el panel y su botón como un solo elemento con un orden interno fijo.</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>suelo</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>panel</translation>
        </message>
        <message>
            <source>key</source>
            <translation>botón</translation>
        </message>
    </context>
</TS>
