<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <context>
        <name>coverage</name>
        <message>
            <source>Which pixels does a triangle cover?</source>
            <translation>¿Qué píxeles cubre un triángulo?</translation>
        </message>
        <message>
            <source>Pixel centres, spans, and the rule that gives a shared edge exactly one owner.</source>
            <translation>Centros de píxel, tramos y la regla que da un único dueño a una arista compartida.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>De dónde sale la profundidad</translation>
        </message>
        <message>
            <source>This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?</source>
            <translation>Esto es un solo triángulo, largo y fino, de una pieza. Sin embargo, sale como puntos sueltos.

Su contorno atraviesa muchos [píxeles](term:pixel) que siguen oscuros. Por tanto, no basta con tocar un píxel. ¿Cómo elige el [rasterizador](term:rasterizer)?</translation>
        </message>
        <message>
            <source>Distant wires and fences break up like this in games.</source>
            <translation>En los juegos, los cables y las cercas lejanos se deshacen así.</translation>
        </message>
        <message>
            <source>The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.</source>
            <translation>El rasterizador mira un solo punto de cada píxel: el [centro del píxel](term:pixel-centre). Para el píxel (x, y), es (x + 0.5, y + 0.5).

Si el centro está dentro del triángulo, se cubre todo el píxel. Si está fuera, no se cubre nada.</translation>
        </message>
        <message>
            <source>Direct3D 9 puts centres at whole numbers instead. The idea is the same.</source>
            <translation>Direct3D 9, en cambio, pone los centros en números enteros. La idea es la misma.</translation>
        </message>
        <message>
            <source>Pick every pixel that this triangle covers.</source>
            <translation>Elige todos los píxeles que cubre este triángulo.</translation>
        </message>
        <message>
            <source>The dots mark the centres. Which dots are inside the outline?</source>
            <translation>Los puntos marcan los centros. ¿Cuáles están dentro del contorno?</translation>
        </message>
        <message>
            <source>Only the centres count. The thin triangle broke up because it slipped between most of them.</source>
            <translation>Solo cuentan los centros. El triángulo fino se deshizo porque pasaba entre la mayoría sin tocarlos.</translation>
        </message>
        <message>
            <source>A bigger triangle starts to fill, row by row from the top.

In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.</source>
            <translation>Empieza a llenarse un triángulo más grande, fila a fila desde arriba.

En cada fila, los píxeles cubiertos forman una serie continua, llamada [tramo](term:span). El rasterizador calcula dónde cortan las aristas la línea de centros de la fila y genera un [fragmento](term:fragment) por cada centro que queda entre ellas.</translation>
        </message>
        <message>
            <source>It stops after row 3, since the next page asks about row 4.</source>
            <translation>Se detiene tras la fila 3, porque la página siguiente pregunta por la fila 4.</translation>
        </message>
        <message>
            <source>Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.</source>
            <translation>La fila 3 está terminada. Los centros de la fila 4 están en la recta y = 4.5, y las aristas del triángulo la cortan en x = 4.9 y x = 11.3.</translation>
        </message>
        <message>
            <source>Which pixels are in row 4's span?</source>
            <translation>¿Qué píxeles forman el tramo de la fila 4?</translation>
        </message>
        <message>
            <source>Columns 4 to 11</source>
            <translation>Columnas 4 a 11</translation>
        </message>
        <message>
            <source>The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.</source>
            <translation>El triángulo toca las columnas 4 y 11, pero sus centros, 4.5 y 11.5, quedan fuera.</translation>
        </message>
        <message>
            <source>Columns 5 to 10</source>
            <translation>Columnas 5 a 10</translation>
        </message>
        <message>
            <source>Their centres run from 5.5 to 10.5, all between the two edges.</source>
            <translation>Sus centros van de 5.5 a 10.5, todos entre las dos aristas.</translation>
        </message>
        <message>
            <source>Columns 5 to 11</source>
            <translation>Columnas 5 a 11</translation>
        </message>
        <message>
            <source>Column 11's centre is at 11.5, just past the right edge.</source>
            <translation>El centro de la columna 11 está en 11.5, un poco más allá de la arista derecha.</translation>
        </message>
        <message>
            <source>Column x has its centre at x + 0.5. Which centres lie between the two crossings?</source>
            <translation>La columna x tiene el centro en x + 0.5. ¿Qué centros quedan entre los dos puntos de corte?</translation>
        </message>
        <message>
            <source>A span runs from the first centre inside the triangle to the last.</source>
            <translation>Un tramo va desde el primer centro que está dentro del triángulo hasta el último.</translation>
        </message>
        <message>
            <source>These two triangles make a square, and their shared edge runs exactly through five centres.

If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.</source>
            <translation>Estos dos triángulos forman un cuadrado, y su arista compartida pasa exactamente por cinco centros.

Si ambos tomaran esos píxeles, se dibujarían dos veces. Si no los tomara ninguno, quedaría una grieta. Lo decide la [regla superior izquierda](term:top-left-rule): un centro situado en una arista solo se cubre si es una arista izquierda o una arista superior horizontal.</translation>
        </message>
        <message>
            <source>This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.</source>
            <translation>Esta es la regla de Direct3D. OpenGL y Vulkan también garantizan un único dueño, pero no dicen cuál.</translation>
        </message>
        <message>
            <source>Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.</source>
            <translation>El dorado, aquí con el contorno marcado, es la mitad superior derecha del cuadrado. El azul será la mitad inferior izquierda. Un centro situado en una arista es para el triángulo que tiene esa arista en su lado izquierdo.</translation>
        </message>
        <message>
            <source>Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.</source>
            <translation>Quienes responden «el azul» suelen pensar en que gana el último dibujo. Aquí el azul no genera ningún fragmento.</translation>
        </message>
        <message>
            <source>The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?</source>
            <translation>El centro de (7, 5) está en la diagonal. ¿Qué triángulo se lleva el píxel?</translation>
        </message>
        <message>
            <source>Stand inside each triangle. For which one is the diagonal on the left?</source>
            <translation>Ponte dentro de cada triángulo. ¿En cuál te queda la diagonal a la izquierda?</translation>
        </message>
        <message>
            <source>The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.</source>
            <translation>La diagonal es la arista izquierda del dorado y la derecha del azul. El dorado se lleva los cinco píxeles, y suma 15 frente a los 10 del azul.</translation>
        </message>
        <message>
            <source>Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.</source>
            <translation>Por miedo a una grieta, alguien ha movido dos vértices del triángulo azul. Los dos triángulos son transparentes, así que los píxeles dibujados dos veces se ven como una costura.</translation>
        </message>
        <message>
            <source>Drag blue's corners in the picture.</source>
            <translation>Arrastra los vértices del azul en la imagen.</translation>
        </message>
        <message>
            <source>Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.</source>
            <translation>Los triángulos vecinos deben usar vértices idénticos. Hasta una diferencia mínima puede abrir una grieta.</translation>
        </message>
        <message>
            <source>Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.</source>
            <translation>Mueve los vértices del azul para que entre los dos llenen el cuadrado de 5 por 5, sin dibujar ningún píxel dos veces.</translation>
        </message>
        <message>
            <source>There is no need to overlap. The rule already prevents cracks.</source>
            <translation>No hace falta que se superpongan. La regla ya evita las grietas.</translation>
        </message>
        <message>
            <source>Move the two stray blue corners onto the ends of gold's diagonal.</source>
            <translation>Pon los dos vértices desplazados del azul en los extremos de la diagonal del dorado.</translation>
        </message>
        <message>
            <source>Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.</source>
            <translation>Ahora cada centro del cuadrado tiene un único dueño. Dar a los vecinos exactamente los mismos vértices lo garantiza.</translation>
        </message>
        <message>
            <source>The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

**A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**</source>
            <translation>El cuadrado tiene 25 píxeles y genera 25 fragmentos. Un modelo de miles de triángulos encaja de la misma manera.

**Un triángulo cubre los píxeles cuyos centros contiene, y una arista compartida tiene un único dueño.**</translation>
        </message>
        <message>
            <source>Pixel centre</source>
            <translation>Centro del píxel</translation>
        </message>
        <message>
            <source>The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.</source>
            <translation>El punto (x + 0.5, y + 0.5), en medio del píxel (x, y). Ahí se calculan tanto la cobertura como la profundidad.</translation>
        </message>
        <message>
            <source>Span</source>
            <translation>Tramo</translation>
        </message>
        <message>
            <source>The unbroken run of pixels that a triangle covers in one row.</source>
            <translation>La serie continua de píxeles que un triángulo cubre en una fila.</translation>
        </message>
        <message>
            <source>Top-left rule</source>
            <translation>Regla superior izquierda</translation>
        </message>
        <message>
            <source>A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.</source>
            <translation>Un centro de píxel situado justo en una arista de un triángulo solo se cubre si es una arista izquierda o una arista superior horizontal.</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>vela</translation>
        </message>
        <message>
            <source>needle</source>
            <translation>aguja</translation>
        </message>
        <message>
            <source>chip</source>
            <translation>astilla</translation>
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
