<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-panel</name>
        <message>
            <source>A glass panel covers its own key</source>
            <translation>Стеклянная панель закрывает свою кнопку</translation>
        </message>
        <message>
            <source>The key is bright from the right, but sinks behind its panel from the left.</source>
            <translation>Справа кнопка выглядит яркой, а слева уходит за панель.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”</source>
            <translation>&gt; «Мой пульт — синяя стеклянная панель, а прямо перед ней жёлтая стеклянная кнопка. Слева кнопка тусклая, будто она за панелью. Стоит отойти вправо, и она выскакивает вперёд».</translation>
        </message>
        <message>
            <source>Press Play to walk past.</source>
            <translation>Нажмите «Пуск», чтобы пройти мимо.</translation>
        </message>
        <message>
            <source>Ask what could change so suddenly when the camera moves smoothly. An order can.</source>
            <translation>Спросите, что может измениться скачком, когда камера движется плавно. Порядок может.</translation>
        </message>
        <message>
            <source>The player always stays in front of the keypad.</source>
            <translation>Игрок всё время находится перед пультом.</translation>
        </message>
        <message>
            <source>Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.</source>
            <translation>Щёлкните по кнопке и прочитайте вкладку «История», затем посмотрите отрисовки и «Настройки сцены» на вкладке «Правка».</translation>
        </message>
        <message>
            <source>The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.</source>
            <translation>Оценивается весь путь. Сортировка от ближних к дальним ошибается справа, а треугольники всё равно сортируются по центрам.</translation>
        </message>
        <message>
            <source>Keep the key in front of the panel for the whole walk.</source>
            <translation>Пусть кнопка остаётся перед панелью на всём пути.</translation>
        </message>
        <message>
            <source>The commands have the panel before the key. In the pixel's history, which of them arrives first?</source>
            <translation>В командах панель стоит раньше кнопки. А что приходит первым в истории пикселя?</translation>
        </message>
        <message>
            <source>The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.</source>
            <translation>Объекты сцены сортируются по центрам, от дальних к ближним. Если смотреть слева, центр панели ближе, чем центр кнопки.</translation>
        </message>
        <message>
            <source>You already know the right order, panel and then key. Switch the sort off.</source>
            <translation>Верный порядок вам уже известен: панель, затем кнопка. Выключите сортировку.</translation>
        </message>
        <message>
            <source>The key is now blended over the panel, wherever the player stands.</source>
            <translation>Теперь кнопка накладывается на панель, где бы ни стоял игрок.</translation>
        </message>
        <message>
            <source>Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

**Sorting by centres compares two points, not two surfaces.**</source>
            <translation>Стёкла [смешиваются](term:blending) в том порядке, в каком рисуются. При взгляде слева центр панели был ближе центра кнопки, и сортировка ставила панель последней. Если вы знаете, что одно лежит на другом, задайте их порядок сами.

**Сортировка по центрам сравнивает две точки, а не две поверхности.**</translation>
        </message>
        <message>
            <source>A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.</source>
            <translation>В настоящей сцене сортировку оставляют, а панель с кнопкой считают одним элементом с постоянным порядком внутри.</translation>
        </message>
        <message>
            <source>floor</source>
            <translation>пол</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>панель</translation>
        </message>
        <message>
            <source>key</source>
            <translation>кнопка</translation>
        </message>
    </context>
</TS>
