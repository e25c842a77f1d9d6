<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>coverage</name>
        <message>
            <source>Which pixels does a triangle cover?</source>
            <translation>Какие пиксели покрывает треугольник?</translation>
        </message>
        <message>
            <source>Pixel centres, spans, and the rule that gives a shared edge exactly one owner.</source>
            <translation>Центры пикселей, интервалы и правило, по которому у общего ребра ровно один хозяин.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>Откуда берётся глубина</translation>
        </message>
        <message>
            <source>This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?</source>
            <translation>Это один длинный тонкий треугольник, без разрывов. А получилась россыпь точек.

Его контур проходит через множество [пикселей](term:pixel), которые остались тёмными. Значит, задеть пиксель мало. Как же выбирает [растеризатор](term:rasterizer)?</translation>
        </message>
        <message>
            <source>Distant wires and fences break up like this in games.</source>
            <translation>Так в играх рассыпаются далёкие провода и заборы.</translation>
        </message>
        <message>
            <source>The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.</source>
            <translation>В каждом пикселе растеризатор смотрит на одну точку — [центр пикселя](term:pixel-centre). У пикселя (x, y) это (x + 0.5, y + 0.5).

Центр внутри треугольника — покрыт весь пиксель. Центр снаружи — пиксель не покрыт совсем.</translation>
        </message>
        <message>
            <source>Direct3D 9 puts centres at whole numbers instead. The idea is the same.</source>
            <translation>В Direct3D 9 у центров целые координаты. Суть та же.</translation>
        </message>
        <message>
            <source>Pick every pixel that this triangle covers.</source>
            <translation>Выберите все пиксели, которые покрывает этот треугольник.</translation>
        </message>
        <message>
            <source>The dots mark the centres. Which dots are inside the outline?</source>
            <translation>Точками отмечены центры. Какие точки лежат внутри контура?</translation>
        </message>
        <message>
            <source>Only the centres count. The thin triangle broke up because it slipped between most of them.</source>
            <translation>Важны только центры. Тонкий треугольник рассыпался, потому что проскользнул мимо большинства из них.</translation>
        </message>
        <message>
            <source>A bigger triangle starts to fill, row by row from the top.

In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.</source>
            <translation>Начинает заполняться треугольник побольше: строка за строкой, сверху вниз.

В каждой строке покрытые пиксели идут подряд и образуют [интервал](term:span). Растеризатор находит, где рёбра пересекают линию центров строки, и создаёт [фрагмент](term:fragment) для каждого центра между ними.</translation>
        </message>
        <message>
            <source>It stops after row 3, since the next page asks about row 4.</source>
            <translation>Рисование останавливается после строки 3, потому что на следующей странице вопрос о строке 4.</translation>
        </message>
        <message>
            <source>Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.</source>
            <translation>Строка 3 готова. Центры строки 4 лежат на прямой y = 4.5, и рёбра треугольника пересекают её при x = 4.9 и x = 11.3.</translation>
        </message>
        <message>
            <source>Which pixels are in row 4's span?</source>
            <translation>Какие пиксели входят в интервал строки 4?</translation>
        </message>
        <message>
            <source>Columns 4 to 11</source>
            <translation>Столбцы с 4 по 11</translation>
        </message>
        <message>
            <source>The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.</source>
            <translation>Треугольник задевает столбцы 4 и 11, но их центры, 4.5 и 11.5, лежат снаружи.</translation>
        </message>
        <message>
            <source>Columns 5 to 10</source>
            <translation>Столбцы с 5 по 10</translation>
        </message>
        <message>
            <source>Their centres run from 5.5 to 10.5, all between the two edges.</source>
            <translation>Их центры идут от 5.5 до 10.5, и все лежат между двумя рёбрами.</translation>
        </message>
        <message>
            <source>Columns 5 to 11</source>
            <translation>Столбцы с 5 по 11</translation>
        </message>
        <message>
            <source>Column 11's centre is at 11.5, just past the right edge.</source>
            <translation>Центр столбца 11 — это 11.5, чуть правее правого ребра.</translation>
        </message>
        <message>
            <source>Column x has its centre at x + 0.5. Which centres lie between the two crossings?</source>
            <translation>Центр столбца x лежит в x + 0.5. Какие центры попадают между двумя пересечениями?</translation>
        </message>
        <message>
            <source>A span runs from the first centre inside the triangle to the last.</source>
            <translation>Интервал идёт от первого центра внутри треугольника до последнего.</translation>
        </message>
        <message>
            <source>These two triangles make a square, and their shared edge runs exactly through five centres.

If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.</source>
            <translation>Эти два треугольника образуют квадрат, и их общее ребро проходит точно через пять центров.

Если эти пиксели возьмут оба, они будут нарисованы дважды. Если ни один — останется щель. Спор решает [правило верхнего и левого ребра](term:top-left-rule): центр на ребре покрыт, только если это ребро левое или горизонтальное верхнее.</translation>
        </message>
        <message>
            <source>This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.</source>
            <translation>Это правило Direct3D. OpenGL и Vulkan тоже обещают одного хозяина, но не говорят какого.</translation>
        </message>
        <message>
            <source>Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.</source>
            <translation>Золотой, обведённый здесь, — правая верхняя половина квадрата. Синий займёт левую нижнюю. Центр на ребре достаётся тому треугольнику, у которого это ребро слева.</translation>
        </message>
        <message>
            <source>Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.</source>
            <translation>Те, кто отвечает «синий», обычно помнят, что побеждает последняя отрисовка. Но синий здесь вообще не создаёт фрагмента.</translation>
        </message>
        <message>
            <source>The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?</source>
            <translation>Центр пикселя (7, 5) лежит на диагонали. Какому треугольнику достанется пиксель?</translation>
        </message>
        <message>
            <source>Stand inside each triangle. For which one is the diagonal on the left?</source>
            <translation>Мысленно встаньте внутрь каждого треугольника. У какого из них диагональ слева?</translation>
        </message>
        <message>
            <source>The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.</source>
            <translation>Диагональ — левое ребро золотого и правое ребро синего. Все пять пикселей достаются золотому: у него 15, у синего 10.</translation>
        </message>
        <message>
            <source>Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.</source>
            <translation>Кто-то испугался щели и сдвинул две вершины синего треугольника. Оба треугольника полупрозрачны, поэтому дважды нарисованные пиксели видны как шов.</translation>
        </message>
        <message>
            <source>Drag blue's corners in the picture.</source>
            <translation>Перетаскивайте вершины синего на изображении.</translation>
        </message>
        <message>
            <source>Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.</source>
            <translation>У соседних треугольников вершины должны совпадать точно. Даже крошечная разница может открыть щель.</translation>
        </message>
        <message>
            <source>Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.</source>
            <translation>Передвиньте вершины синего так, чтобы треугольники заполнили квадрат 5 на 5 и ни один пиксель не рисовался дважды.</translation>
        </message>
        <message>
            <source>There is no need to overlap. The rule already prevents cracks.</source>
            <translation>Перекрытие не нужно. Правило и так не допускает щелей.</translation>
        </message>
        <message>
            <source>Move the two stray blue corners onto the ends of gold's diagonal.</source>
            <translation>Поставьте две сбившиеся вершины синего на концы диагонали золотого.</translation>
        </message>
        <message>
            <source>Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.</source>
            <translation>Теперь у каждого центра в квадрате один хозяин. Это гарантировано, если вершины у соседей точно совпадают.</translation>
        </message>
        <message>
            <source>The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

**A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**</source>
            <translation>В квадрате 25 пикселей, и он даёт 25 фрагментов. Так же стыкуется и модель из тысяч треугольников.

**Треугольник покрывает те пиксели, центры которых лежат в нём, а у общего ребра ровно один хозяин.**</translation>
        </message>
        <message>
            <source>Pixel centre</source>
            <translation>Центр пикселя</translation>
        </message>
        <message>
            <source>The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.</source>
            <translation>Точка (x + 0.5, y + 0.5) в середине пикселя (x, y). В ней определяются и покрытие, и глубина.</translation>
        </message>
        <message>
            <source>Span</source>
            <translation>Интервал</translation>
        </message>
        <message>
            <source>The unbroken run of pixels that a triangle covers in one row.</source>
            <translation>Непрерывный ряд пикселей, которые треугольник покрывает в одной строке.</translation>
        </message>
        <message>
            <source>Top-left rule</source>
            <translation>Правило верхнего и левого ребра</translation>
        </message>
        <message>
            <source>A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.</source>
            <translation>Центр пикселя, лежащий точно на ребре треугольника, покрыт, только если это ребро левое или горизонтальное верхнее.</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>парус</translation>
        </message>
        <message>
            <source>needle</source>
            <translation>игла</translation>
        </message>
        <message>
            <source>chip</source>
            <translation>осколок</translation>
        </message>
        <message>
            <source>gold</source>
            <translation>золотой</translation>
        </message>
        <message>
            <source>blue</source>
            <translation>синий</translation>
        </message>
    </context>
</TS>
