<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation>Этой команде нужен параметр --%1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation>--%1 принимает целое число от %2, а не «%3».</translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation>--%1 %2 выходит за пределы: максимум здесь — %3.</translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation>--%1 принимает два целых числа с «%2» между ними, а не «%3».</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>Страница, считая с 1.</translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation>Кадр анимации, считая с 0.</translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation>Остановиться перед тестом этого фрагмента.</translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation>Файл для буфера кадра.</translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation>Файл для буфера глубины.</translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation>Файл для эталона.</translation>
    </message>
    <message>
        <source>How far a channel may be off, in 255ths; by default 2.</source>
        <translation>Допустимое отклонение канала в 255-х долях; по умолчанию 2.</translation>
    </message>
    <message>
        <source>How far a depth may be off; by default the larger of 1e-5 and one step.</source>
        <translation>Допустимое отклонение глубины; по умолчанию большее из 1e-5 и одного шага.</translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation>Только этот пиксель.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Файл для записи.</translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation>Размер окна; по умолчанию 1366x768.</translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation>Цветовая тема окна.</translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation>Показать страницу после ответа на вопрос и воспроизведения.</translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation>Язык, например en или ja.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Открыть окно.</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>Перечислить встроенные уроки.</translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation>Проверить уроки и их утверждения.</translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation>Записать буферы в файлы изображений.</translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation>Вывести по строке на каждый фрагмент.</translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation>Подсчитать примитивы, фрагменты и неверные пиксели.</translation>
    </message>
    <message>
        <source>Compare your own rasterizer&apos;s output with the right one.</source>
        <translation>Сравнить результат вашего растеризатора с правильным.</translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation>Сохранить снимок окна.</translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation>Создать или обновить файл Qt Linguist с текстом урока.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation>Вывести JSON Schema формата уроков.</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>Показать параметры команды.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation>LESSON — файл урока, идентификатор встроенного урока или модель OBJ, glTF или GLB.</translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation>Формат команды: %1</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>Языка «%1» нет. Выберите один из этих: %2.</translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation>Список команд и параметров выводит «zstep --help».</translation>
    </message>
    <message>
        <source>--depth-tolerance takes a number from 0, such as 0.001.</source>
        <translation>--depth-tolerance принимает число не меньше 0, например 0.001.</translation>
    </message>
    <message>
        <source>This command needs --color or --depth.</source>
        <translation>Этой команде нужен параметр --color или --depth.</translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation>Не удалось записать трассировку.</translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation>Этой команде нужен параметр --color, --depth или --truth.</translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation>Пиксель лежит вне холста размером %1 на %2.</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1: в порядке</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “zstep screenshot” works without one.</source>
        <translation>Нет дисплея, на котором можно открыть окно. «zstep screenshot» работает и без него.</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation>--size принимает ширину и высоту от 1 до %1.</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme принимает light или dark.</translation>
    </message>
    <message>
        <source>Show the presenter&apos;s slide.</source>
        <translation>Показать слайд презентации.</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet, with its key beside it.</source>
        <translation>Создать PDF как рабочий лист, а рядом — файл с ответами.</translation>
    </message>
    <message>
        <source>The number of the first worksheet; by default 1.</source>
        <translation>Номер первого рабочего листа; по умолчанию 1.</translation>
    </message>
    <message>
        <source>How many different worksheets to make.</source>
        <translation>Сколько разных рабочих листов создать.</translation>
    </message>
    <message>
        <source>The view for a PNG or SVG file; by default render.</source>
        <translation>Вид для файла PNG или SVG; по умолчанию render.</translation>
    </message>
    <message>
        <source>Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt.</source>
        <translation>Создать раздаточный материал: .html, .pdf, .yaml, .png, .svg, .csv или .txt.</translation>
    </message>
    <message>
        <source>The name after --out must end in one of: %1.</source>
        <translation>Имя после --out должно иметь одно из расширений: %1.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 не влияет на этот вид экспорта.</translation>
    </message>
    <message>
        <source>--view takes one of: %1.</source>
        <translation>--view принимает одно из значений: %1.</translation>
    </message>
    <message>
        <source>This scene has no front buffer, since it never presents.</source>
        <translation>В этой сцене нет переднего буфера, потому что в ней нет команды показа.</translation>
    </message>
    <message>
        <source>A whole course is exported only as .html.</source>
        <translation>Весь курс экспортируется только в .html.</translation>
    </message>
    <message>
        <source>The file for the scene with every fault mended.</source>
        <translation>Файл для сцены, в которой исправлены все ошибки.</translation>
    </message>
    <message>
        <source>Say what is wrong with a frame, and what mends it.</source>
        <translation>Объяснить, что в кадре неверно и как это исправить.</translation>
    </message>
    <message>
        <source>One page for each worksheet, without the lesson&apos;s own questions.</source>
        <translation>По одной странице на рабочий лист, без вопросов самого урока.</translation>
    </message>
    <message>
        <source>This page compares no two scenes.</source>
        <translation>На этой странице нет сравнения двух сцен.</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation>Ни в одном API нет %1-битного буфера глубины; здесь взят ближайший больший.</translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation>Обращённый Z: поменяйте местами near и far в матрице проекции.</translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation>Ни один API не сортирует за вас. Отрисовки ниже идут в том порядке, который сортировка даёт для этого кадра.</translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation>Плавающего горизонта нет ни в одном API; его приходится считать на процессоре.</translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation>Линейная интерполяция по экрану не входит в состояние конвейера; там, где она есть, её запрашивает шейдер.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation>Очистка даёт всем пикселям одно и то же значение, без всякого теста.</translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation>Цвет везде теперь %1.</translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation>Запись цвета выключена, и это блокирует очистку цвета, как в OpenGL.</translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation>Цвета остаются прежними.</translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation>Глубина везде теперь %1.</translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation>Запись глубины выключена, и это блокирует очистку глубины, как в OpenGL.</translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation>Глубины остаются прежними.</translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation>Значение трафарета везде теперь %1.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation>Треугольники сортируются по центрам, от дальних к ближним.</translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation>Треугольники сортируются по центрам, от ближних к дальним.</translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation>Объекты сортируются по центрам, от дальних к ближним.</translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation>Объекты сортируются по центрам, от ближних к дальним.</translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation>Непрозрачные объекты рисуются раньше полупрозрачных.</translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation>Элементов: %1. Сравнений при сортировке слиянием: %2, а при пузырьковой было бы %3.</translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation>Нет фрагментов</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>Отбракован</translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation>На изображении его вершины идут по часовой стрелке, значит, он обращён от наблюдателя. Он отбрасывается ещё до проверки пикселей.</translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation>На изображении его вершины идут против часовой стрелки, значит, он обращён к наблюдателю, а сейчас отбраковываются лицевые грани.</translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation>Отсечён</translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation>Он целиком вне поля зрения: перед ближней плоскостью, за дальней или далеко в стороне.</translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation>Не покрывает пикселей</translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation>Он не покрывает центр ни одного пикселя холста, так что проверять нечего.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation>Альфа этого фрагмента равна %1.</translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation>Тест трафарета проверяет условие %1 %2 %3.</translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation>Этот шаг ещё не сделан. Ответьте на вопрос и увидите, что произойдёт.</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Этот шаг</translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation>Начало кадра %1</translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation>Начало кадра</translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation>Буферы и состояние остались такими, какими были в конце прошлого кадра.</translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation>Кадр %1 готов</translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation>Кадр готов</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>Смена состояния</translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation>Пиксели сейчас не меняются. Новое состояние действует на все следующие отрисовки.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation>Задний буфер копируется в передний, и на экране сразу появляется весь кадр.</translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation>Буферы меняются местами. На экране весь кадр, а в заднем буфере теперь предыдущее изображение.</translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation>Эта сетка пуста</translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation>Последний тест в %1</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>Пиксель %1</translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation>Тестов здесь ещё не было</translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation>В этом кадре сюда ещё не попал ни один фрагмент. Пиксель хранит цвет %1 и глубину %2.</translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation>Здесь у центров пикселей целые координаты, поэтому сдвиньте геометрию на полпикселя вверх и влево.</translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation>В этом API нет очистки, учитывающей маски записи; буферы, которые они закрыли бы, пропущены.</translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation>Постоянное смещение задаётся здесь в единицах глубины и не может следовать за шагом float; взят шаг чуть ниже 1.</translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation>Да: проходит</translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation>Нет: отклонён</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>новая</translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation>Альфа-тест в %1</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>альфа</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>порог</translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation>Альфа ниже порога, поэтому фрагмент отбрасывается до теста глубины.</translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation>Тест трафарета в %1</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>опорное</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>в буфере</translation>
    </message>
    <message>
        <source>The stencil value here lets %1 through, and the depth test is off.</source>
        <translation>Значение трафарета здесь пропускает объект «%1», а тест глубины выключен.</translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation>Значение трафарета здесь не пропускает объект «%1», и до теста глубины дело не доходит.</translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation>Тест горизонта в %1</translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation>Горизонта здесь ещё нет</translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation>Ни одно из прежних сечений не дошло до этого столбца, так что закрыть линию нечем.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>вне</translation>
    </message>
    <message>
        <source>horizons</source>
        <translation>горизонты</translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation>Точка лежит между двумя горизонтами, значит, её закрывают более близкие сечения.</translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation>Точка выше всего, что уже нарисовано в этом столбце, поэтому она видна, а верхний горизонт поднимется.</translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation>Точка ниже всего, что уже нарисовано в этом столбце, поэтому она видна, а нижний горизонт опустится.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходит</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation>Проходит всегда</translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation>Никогда не проходит</translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation>Тест глубины в %1</translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation>Тест выключен</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation>Никто не проверяет, впереди ли объект «%1». Он рисуется поверх всего, что здесь есть.</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front, and colour writes are off.</source>
        <translation>Никто не проверяет, впереди ли объект «%1», а запись цвета выключена.</translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation>от объекта «%1», альфа %2</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>от объекта «%1»</translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation>от очистки</translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation>от объекта «%1», кадр %2</translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation>была до этого кадра</translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation>Функция сравнения — «%1», поэтому обе глубины, %2 и %3, ни на что не влияют.</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation>Глубины равны, а «%1» при равенстве пропускает фрагмент.</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation>Глубины равны, а «%1» при равенстве отклоняет фрагмент.</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 меньше, чем %2.</translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation>%1 больше, чем %2.</translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation>Значит, объект «%1» ближе, но «%2» его отклоняет.</translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation>Значит, объект «%1» дальше, но «%2» его пропускает.</translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation>Значит, эта часть объекта «%1» ближе той, что нарисована раньше.</translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation>Значит, эта часть объекта «%1» дальше той, что нарисована раньше.</translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation>Значит, объект «%1» ближе того, что записал объект «%2».</translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation>Значит, объект «%1» дальше того, что записал объект «%2».</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation>Смешивание: %1</translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation>Записаны цвет %1 и глубина %2.</translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation>Записан цвет %1. Глубина остаётся %2.</translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation>Записана глубина %1. Цвет остаётся %2.</translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation>Ничего не записано: остаются цвет %1 и глубина %2.</translation>
    </message>
    <message>
        <source>In whole steps of 1/%1: incoming %2, stored %3.</source>
        <translation>В целых шагах по 1/%1: новая %2, в буфере %3.</translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation>Значение трафарета меняется с %1 на %2.</translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation>В новой глубине учтено смещение.</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>покрытие</translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation>альфа-тест</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>горизонт</translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation>трафарет</translation>
    </message>
    <message>
        <source>depth test</source>
        <translation>тест глубины</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>смешивание</translation>
    </message>
    <message>
        <source>write</source>
        <translation>запись</translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation>Альфа-теста нет. Во фрагментном шейдере: %1</translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation>Кадр показывает оконная система, и она не сообщает, копирует ли буферы или меняет их местами.</translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation>Итоговый цвет — %1, это цвет очистки.</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation>Итоговый цвет — %1: объект «%2» наложен на объект «%3».</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation>Итоговый цвет — %1: объект «%2» наложен на фон.</translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>Объект «%2» полупрозрачен, но нарисован первым и записал свою глубину, поэтому объект «%1» за ним не проходит тест глубины.</translation>
    </message>
    <message>
        <source>%1 That matches the true picture.</source>
        <translation>%1 Это совпадает с эталоном.</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>показан</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>очищен</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>без изменений</translation>
    </message>
    <message>
        <source>test off</source>
        <translation>тест выкл.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>равенство</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>ближе</translation>
    </message>
    <message>
        <source>farther</source>
        <translation>дальше</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>цвет %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>глубина %1</translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation>трафарет %1</translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation>тестов: %1, записей: %2</translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation>очистить буферы</translation>
    </message>
    <message>
        <source>set the state</source>
        <translation>задать состояние</translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation>отсортировать отрисовки</translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation>для каждого треугольника:</translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation>отсечь; если пусто: пропустить</translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation>если отбракован: пропустить</translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation>для всех покрытых (x, y):</translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation>если альфа &lt; %1: пропустить</translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation>если top[x] ≤ y ≤ bottom[x]: пропустить</translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation>z = его глубина в (x, y)</translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation>если не (%1): пропустить</translation>
    </message>
    <message>
        <source>update stencil[x, y]</source>
        <translation>обновить stencil[x, y]</translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation>colour[x, y] = его цвет</translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation>смешать с colour[x, y]</translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation>после сечения: сдвинуть горизонты</translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation>показать задний буфер</translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation>У теста глубины нет выключателя; то же даёт «always» с выключенной записью.</translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation>Постоянное смещение здесь должно быть целым числом.</translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation>Вызова для показа нет: браузер показывает холст, когда код вашего кадра вернёт управление.</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>тест вкл.</translation>
    </message>
    <message>
        <source>write on</source>
        <translation>запись вкл.</translation>
    </message>
    <message>
        <source>write off</source>
        <translation>запись выкл.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>начало</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>очистка</translation>
    </message>
    <message>
        <source>set</source>
        <translation>состояние</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>сортировка</translation>
    </message>
    <message>
        <source>present</source>
        <translation>показ</translation>
    </message>
    <message>
        <source>end</source>
        <translation>конец</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>рисовать: %1</translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation>рисовать треугольники по порядку</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1, треугольник %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, линия %2</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1, точка %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>прошёл</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>не прошёл тест глубины</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>не прошёл тест трафарета</translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation>не прошёл альфа-тест</translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation>скрыт горизонтом</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>исходы</translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation>сложность по глубине</translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation>перерисовка</translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation>чей пиксель</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>неверные пиксели</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>трафарет</translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation>каркас</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Вид сбоку</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation>Как должно быть</translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation>Что будет с фрагментом объекта «%1» в %2?</translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation>Предскажите значение: %1</translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation>Какие глубины окажутся в этих пикселях?</translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation>Расставьте отрисовки так, чтобы получился эталон.</translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation>Расставьте отрисовки так, чтобы записей цвета было меньше всего.</translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation>Меняйте сцену, пока она не станет верной.</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>Что верно?</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>Пройдёт</translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation>Не пройдёт тест глубины</translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation>Не пройдёт тест трафарета</translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation>Не пройдёт альфа-тест</translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation>Его скроет горизонт</translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation>Будет нарисован целиком</translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation>Будет отсечён частично</translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation>Будет отсечён целиком</translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation>Будет отбракован</translation>
    </message>
    <message>
        <source>The clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>before</source>
        <translation>до</translation>
    </message>
    <message>
        <source>after</source>
        <translation>после</translation>
    </message>
    <message>
        <source>why</source>
        <translation>почему</translation>
    </message>
    <message>
        <source>The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.</source>
        <translation>Строки идут в обратном порядке. Строка 0 — верхняя, но файл PFM начинается с нижней.</translation>
    </message>
    <message>
        <source>There is no depth test, so the last fragment always wins.</source>
        <translation>Теста глубины нет, поэтому всегда побеждает последний фрагмент.</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round. The incoming depth goes on the left.</source>
        <translation>Сравнение записано наоборот. Новая глубина должна стоять слева.</translation>
    </message>
    <message>
        <source>Ties go the other way. Check whether the comparison should include “equal”.</source>
        <translation>При равенстве глубин результат обратный. Проверьте, должно ли сравнение включать «равно».</translation>
    </message>
    <message>
        <source>A fragment that passes does not write its depth.</source>
        <translation>Прошедший фрагмент не записывает свою глубину.</translation>
    </message>
    <message>
        <source>The depth buffer is cleared to the wrong value.</source>
        <translation>Буфер глубины очищается не тем значением.</translation>
    </message>
    <message>
        <source>Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).</source>
        <translation>Выборка берётся в углу пикселя. Центр пикселя (x, y) — это (x + 0.5, y + 0.5).</translation>
    </message>
    <message>
        <source>Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.</source>
        <translation>Расстояние интерполируется по экрану линейно. Но линейно меняется только обратная ему величина.</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>Первый из них: %1.</translation>
    </message>
    <message>
        <source>Its colour is %1, and should be %2.</source>
        <translation>Его цвет — %1, а должен быть %2.</translation>
    </message>
    <message>
        <source>Its depth is %1, and should be %2.</source>
        <translation>Его глубина — %1, а должна быть %2.</translation>
    </message>
    <message>
        <source>What should happen there:</source>
        <translation>Что там должно происходить:</translation>
    </message>
    <message>
        <source>%1: incoming %2, stored %3, %4</source>
        <translation>%1: новая %2, в буфере %3, %4</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>Различающихся пикселей: %1</translation>
    </message>
    <message>
        <source>None of the usual mistakes gives this output.</source>
        <translation>Ни одна из типичных ошибок не даёт такого результата.</translation>
    </message>
    <message>
        <source>Each of these mistakes gives just this output:</source>
        <translation>Именно такой результат даёт каждая из этих ошибок:</translation>
    </message>
    <message>
        <source>Only a software renderer stores distances as they are. Here they become depths from 0 to 1, and so does the clear value.</source>
        <translation>Только программный рендерер хранит расстояния как есть. Здесь они, как и значение очистки, становятся глубинами от 0 до 1.</translation>
    </message>
    <message>
        <source>Once, at the start</source>
        <translation>Один раз, в начале</translation>
    </message>
    <message>
        <source>For each frame, counted from 0</source>
        <translation>Для каждого кадра, считая с 0</translation>
    </message>
    <message>
        <source>No API sorts for you. Your %1() lists the triangles of these draws by the distance of their centres.</source>
        <translation>Ни один API не сортирует за вас. Ваша функция %1() упорядочивает треугольники этих отрисовок по расстоянию до их центров.</translation>
    </message>
    <message>
        <source>zstep&apos;s buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that.</source>
        <translation>Вначале буферы zstep чёрные, с глубиной 1 и трафаретом 0. Настоящие нужно очистить этими значениями.</translation>
    </message>
    <message>
        <source>A browser never swaps two buffers, so this copies instead.</source>
        <translation>Браузер никогда не меняет буферы местами, поэтому здесь копирование.</translation>
    </message>
    <message>
        <source>A window may lose its buffers&apos; contents between frames, so draw into buffers of your own.</source>
        <translation>Окно может терять содержимое буферов между кадрами, поэтому рисуйте в собственные буферы.</translation>
    </message>
    <message>
        <source>A window may not have this depth format, so draw into buffers of your own.</source>
        <translation>У окна может не быть такого формата глубины, поэтому рисуйте в собственные буферы.</translation>
    </message>
    <message>
        <source>This API may give a pixel whose centre is on a level edge to the triangle above, where zstep gives it to the one below.</source>
        <translation>Пиксель с центром на горизонтальном ребре этот API может отдать верхнему треугольнику, а zstep отдаёт нижнему.</translation>
    </message>
    <message>
        <source>Reversed z: clip z to 0..1, and swap near and far.</source>
        <translation>Обращённый Z: отсекайте z по 0..1 и поменяйте местами near и far.</translation>
    </message>
    <message>
        <source>%1 The challenge asks for %2 here.</source>
        <translation>%1 По заданию здесь нужно %2.</translation>
    </message>
    <message>
        <source>%1 That is what the challenge asks for.</source>
        <translation>%1 Этого и требует задание.</translation>
    </message>
    <message>
        <source>if the stencil test fails: update stencil[x, y]; skip</source>
        <translation>если трафарет не пройден: обновить stencil[x, y]; пропустить</translation>
    </message>
    <message>
        <source>unless %1: update stencil[x, y]; skip</source>
        <translation>если не (%1): обновить stencil[x, y]; пропустить</translation>
    </message>
    <message>
        <source>three.js swaps front and back for a mirrored mesh, so this names the other side.</source>
        <translation>У отражённой сетки three.js меняет местами лицевую и нелицевую стороны, поэтому здесь указана другая.</translation>
    </message>
    <message>
        <source>Under reversed z, three.js turns the projection, the function, the bias and the clear value round for you. Write them as for standard depth.</source>
        <translation>При обращённом Z three.js сам обращает проекцию, функцию, смещение и значение очистки. Пишите их как для стандартной глубины.</translation>
    </message>
    <message>
        <source>Your drawMesh() draws a mesh at its position, with this projection.</source>
        <translation>Ваша функция drawMesh() рисует сетку в её позиции, с этой проекцией.</translation>
    </message>
    <message>
        <source>The next two start switched on. The vertices bring their own colours, and a line leaves out its last pixel.</source>
        <translation>Следующие два параметра изначально включены. У вершин есть свои цвета, а последний пиксель линии не рисуется.</translation>
    </message>
    <message>
        <source>%1 is mirrored, which reverses the winding of its triangles, and culling removes faces that should show.</source>
        <translation>Объект «%1» зеркально отражён, из-за чего порядок обхода его треугольников меняется на обратный, и отбраковка убирает грани, которые должны быть видны.</translation>
    </message>
    <message>
        <source>Culling removes faces of %1 that should show.</source>
        <translation>Отбраковка убирает грани объекта «%1», которые должны быть видны.</translation>
    </message>
    <message>
        <source>%1 fails against its own pre-pass, because the two draws give it different depths: %4 is stored, and %5 arrives.</source>
        <translation>Объект «%1» проигрывает собственному предварительному проходу, потому что две отрисовки дают ему разные глубины: в буфере %4, а новая — %5.</translation>
    </message>
    <message>
        <source>%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.</source>
        <translation>Объект «%2» записывает глубину, но не цвет, поэтому сам не виден и всё же закрывает объект «%1» за собой.</translation>
    </message>
    <message>
        <source>%1 is nearer than the stored depth, but its depth function, %3, rejects it.</source>
        <translation>Объект «%1» ближе, чем глубина в буфере, но его функция глубины, «%3», его отклоняет.</translation>
    </message>
    <message>
        <source>The depth clear is blocked, because depth writes are off at that moment, so %1 fails against a depth from before this frame.</source>
        <translation>Очистка глубины заблокирована, так как в этот момент запись глубины выключена, поэтому объект «%1» проигрывает глубине, которая была до этого кадра.</translation>
    </message>
    <message>
        <source>Nothing in this frame clears the depth before %1, so it fails against what the buffer already held.</source>
        <translation>В этом кадре глубина не очищается до отрисовки объекта «%1», поэтому он проигрывает тому, что уже было в буфере.</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but fails the depth test against %2.</source>
        <translation>Объект «%1» должен лежать поверх остальных, но в тесте глубины проигрывает объекту «%2».</translation>
    </message>
    <message>
        <source>The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.</source>
        <translation>Глубина очищается значением %4, а оно считается ближе объекта «%1», поэтому объект «%1» не проходит тест глубины.</translation>
    </message>
    <message>
        <source>%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.</source>
        <translation>Глубина объекта «%1» равна значению очистки, %4, а его функция глубины, «%3», при равенстве отклоняет фрагмент.</translation>
    </message>
    <message>
        <source>%1 ties with the depth that the buffer already held, %4, and its depth function, %3, rejects a tie.</source>
        <translation>Глубина объекта «%1» равна той, что уже была в буфере, %4, а его функция глубины, «%3», при равенстве отклоняет фрагмент.</translation>
    </message>
    <message>
        <source>%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.</source>
        <translation>Глубина объекта «%1» равна глубине его же предварительного прохода, а его функция глубины, «%3», при равенстве отклоняет фрагмент.</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but %2 comes later and is drawn over it.</source>
        <translation>Объект «%1» должен лежать поверх остальных, но объект «%2» рисуется позже и закрывает его.</translation>
    </message>
    <message>
        <source>%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>У объекта «%2» здесь альфа 0, но он всё равно записал свою глубину, поэтому объект «%1» за ним не проходит тест глубины.</translation>
    </message>
    <message>
        <source>%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.</source>
        <translation>Объект «%1» полупрозрачен и находится ближе объекта «%2», но рисуется раньше, поэтому оказывается под ним.</translation>
    </message>
    <message>
        <source>%2 is behind %1 but comes later, and with its depth test off it is drawn over it.</source>
        <translation>Объект «%2» находится за объектом «%1», но рисуется позже и без теста глубины закрывает его.</translation>
    </message>
    <message>
        <source>%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.</source>
        <translation>Объект «%2» находится за объектом «%1» и дальше, чем глубина в буфере, но его функция глубины, «%3», его пропускает.</translation>
    </message>
    <message>
        <source>A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.</source>
        <translation>Очистка стирает глубину объекта «%1», после чего объект «%2», который находится за ним, проходит тест глубины.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is drawn over it later.</source>
        <translation>Объект «%1» ближе объекта «%2», но с выключенным тестом глубины не записывает глубину, поэтому объект «%2» позже рисуется поверх него.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.</source>
        <translation>Объект «%1» ближе объекта «%2», но не записывает глубину, поэтому объект «%2» позже рисуется поверх него.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>Объект «%1» лежит в плоскости объекта «%2», но из-за своего смещения глубины отодвигается от наблюдателя и проигрывает.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>Объект «%1» ближе объекта «%2», но из-за своего смещения глубины отодвигается от наблюдателя и проигрывает.</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.</source>
        <translation>Объект «%1» ближе объекта «%2», но у объекта «%2» есть смещение глубины, и он побеждает в тесте глубины.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, and its depth bias does not keep it in front.</source>
        <translation>Объект «%1» лежит в плоскости объекта «%2», и его смещение глубины не удерживает его впереди.</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.</source>
        <translation>Объекты «%1» и «%2» лежат в одной плоскости, но их глубины получаются чуть разными, и здесь побеждает «%2».</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.</source>
        <translation>Объект «%1» ближе объекта «%2», но их глубины округляются до одного значения, %5, а при равенстве побеждает «%2».</translation>
    </message>
    <message>
        <source>Colour writes are off, so neither the clear nor %1 writes any colour.</source>
        <translation>Запись цвета выключена, поэтому ни очистка, ни объект «%1» не записывают цвет.</translation>
    </message>
    <message>
        <source>The colour clear is blocked, because colour writes are off at that moment.</source>
        <translation>Очистка цвета заблокирована, так как в этот момент запись цвета выключена.</translation>
    </message>
    <message>
        <source>%1 is interpolated linearly on screen, with no perspective correction.</source>
        <translation>Объект «%1» интерполируется линейно на экране, без перспективной коррекции.</translation>
    </message>
    <message>
        <source>The picture differs from the true picture, and zstep cannot tell why.</source>
        <translation>Изображение отличается от эталона, и zstep не может определить почему.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: the face that would cover this pixel is culled.</source>
        <translation>Объект «%1» не рисуется вовсе: грань, которая покрыла бы этот пиксель, отбракована.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.</source>
        <translation>Объект «%1» не рисуется вовсе: здесь он ближе ближней плоскости и отсекается.</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.</source>
        <translation>Объект «%1» не рисуется вовсе: здесь он за дальней плоскостью и отсекается.</translation>
    </message>
    <message>
        <source>The near plane cuts away part of %1.</source>
        <translation>Ближняя плоскость отсекает часть объекта «%1».</translation>
    </message>
    <message>
        <source>The far plane cuts away part of %1.</source>
        <translation>Дальняя плоскость отсекает часть объекта «%1».</translation>
    </message>
    <message>
        <source>%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel&apos;s centre.</source>
        <translation>Объект «%1» не даёт фрагментов. Возможно, он вне поля зрения, повёрнут ребром или слишком мал, чтобы покрыть центр пикселя.</translation>
    </message>
    <message>
        <source>%1 is drawn with colour writes off, so it cannot be seen.</source>
        <translation>Объект «%1» рисуется с выключенной записью цвета, поэтому он не виден.</translation>
    </message>
    <message>
        <source>A clear wipes %1 before the picture is shown.</source>
        <translation>Очистка стирает объект «%1» до показа изображения.</translation>
    </message>
    <message>
        <source>%1 is drawn after the present, too late for this frame&apos;s picture.</source>
        <translation>Объект «%1» рисуется после показа — слишком поздно для изображения этого кадра.</translation>
    </message>
    <message>
        <source>Depth bias applies only to triangles, so the lines and points of %1 get none, and here %2 wins.</source>
        <translation>Смещение глубины действует только на треугольники, поэтому линии и точки объекта «%1» его не получают, и здесь побеждает «%2».</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which has a depth bias and wins the depth test.</source>
        <translation>Объект «%1» лежит в плоскости объекта «%2», который имеет смещение глубины и побеждает в тесте глубины.</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the depth state and rounding decide, and here %2 shows.</source>
        <translation>Объекты «%1» и «%2» лежат в одной плоскости, поэтому ни один не ближе другого. Решают порядок отрисовки, состояние глубины и округление, и здесь виден объект «%2».</translation>
    </message>
    <message>
        <source>Nothing of %1 is in the true picture. Here it lies behind %2.</source>
        <translation>На эталоне объекта «%1» нет совсем. Здесь он находится за объектом «%2».</translation>
    </message>
    <message>
        <source>Nothing clears the colour, and a swap takes turns between two buffers, so each holds only every other frame&apos;s drawing.</source>
        <translation>Цвет не очищается, а при обмене два буфера чередуются, поэтому в каждом есть только то, что нарисовано в каждом втором кадре.</translation>
    </message>
    <message>
        <source>Nothing clears the colour, so what earlier frames drew stays in the picture.</source>
        <translation>Цвет не очищается, поэтому нарисованное в предыдущих кадрах остаётся на изображении.</translation>
    </message>
    <message>
        <source>%1 (draw %2)</source>
        <translation>%1 (отрисовка %2)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>the near side of %1</source>
        <translation>%1 (ближняя сторона)</translation>
    </message>
    <message>
        <source>a nearer part of %1</source>
        <translation>%1 (более близкая часть)</translation>
    </message>
    <message>
        <source>the far side of %1</source>
        <translation>%1 (дальняя сторона)</translation>
    </message>
    <message>
        <source>a farther part of %1</source>
        <translation>%1 (более далёкая часть)</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>pixels: %1</source>
        <translation>пикселей: %1</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>видно в %1</translation>
    </message>
    <message>
        <source>Once the other faults are mended: %1</source>
        <translation>После исправления остальных ошибок: %1</translation>
    </message>
    <message>
        <source>In frame %1: %2</source>
        <translation>В кадре %1: %2</translation>
    </message>
    <message>
        <source>%1 A note of the same kind applies to %2.</source>
        <translation>%1 Замечание того же рода относится к «%2».</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>Неверных пикселей: %1</translation>
    </message>
    <message>
        <source>No pixel of this frame is wrong.</source>
        <translation>В этом кадре нет неверных пикселей.</translation>
    </message>
    <message>
        <source>Your changes leave the picture as it was.</source>
        <translation>Ваши правки не меняют изображение.</translation>
    </message>
    <message>
        <source>Pixels that your changes alter: %1.</source>
        <translation>Пикселей, изменённых вашими правками: %1.</translation>
    </message>
    <message>
        <source>Pixels that your changes make right: %1. Pixels that they make wrong: %2.</source>
        <translation>Пикселей, исправленных вашими правками: %1. Испорченных ими: %2.</translation>
    </message>
    <message>
        <source>%1 At %2: %3</source>
        <translation>%1 В пикселе %2: %3</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, and %1 beats it.</source>
        <translation>Глубина в буфере не принадлежит ни одной поверхности, и объект «%1» её побеждает.</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, but under “%2” %1 loses to it.</source>
        <translation>Глубина в буфере не принадлежит ни одной поверхности, но при «%2» объект «%1» ей проигрывает.</translation>
    </message>
    <message>
        <source>clipped: too near</source>
        <translation>отсечён: слишком близко</translation>
    </message>
    <message>
        <source>clipped: too far</source>
        <translation>отсечён: слишком далеко</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>отбракован</translation>
    </message>
    <message>
        <source>Switch the depth test on for %1.</source>
        <translation>Включите тест глубины для «%1».</translation>
    </message>
    <message>
        <source>Switch the depth test off for %1.</source>
        <translation>Выключите тест глубины для «%1».</translation>
    </message>
    <message>
        <source>Switch depth writes on for %1.</source>
        <translation>Включите запись глубины для «%1».</translation>
    </message>
    <message>
        <source>Switch depth writes off for %1.</source>
        <translation>Выключите запись глубины для «%1».</translation>
    </message>
    <message>
        <source>Switch colour writes on for %1.</source>
        <translation>Включите запись цвета для «%1».</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1.</source>
        <translation>Используйте функцию глубины «%2» для «%1».</translation>
    </message>
    <message>
        <source>Switch culling off for %1.</source>
        <translation>Выключите отбраковку для «%1».</translation>
    </message>
    <message>
        <source>Cull the back faces of %1 instead.</source>
        <translation>Вместо этого отбраковывайте у «%1» нелицевые грани.</translation>
    </message>
    <message>
        <source>Cull the front faces of %1 instead.</source>
        <translation>Вместо этого отбраковывайте у «%1» лицевые грани.</translation>
    </message>
    <message>
        <source>Give %1 an alpha test at %2.</source>
        <translation>Задайте для «%1» альфа-тест с порогом %2.</translation>
    </message>
    <message>
        <source>Interpolate %1 with perspective correction.</source>
        <translation>Интерполируйте «%1» с перспективной коррекцией.</translation>
    </message>
    <message>
        <source>Take the depth bias off %1.</source>
        <translation>Уберите смещение глубины у «%1».</translation>
    </message>
    <message>
        <source>Give %1 a depth bias with a constant and a slope of %2.</source>
        <translation>Задайте для «%1» смещение глубины, у которого постоянная часть и множитель наклона равны %2.</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1, and clear the depth to %3.</source>
        <translation>Используйте функцию глубины «%2» для «%1» и очищайте глубину значением %3.</translation>
    </message>
    <message>
        <source>Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.</source>
        <translation>Задайте предварительному проходу, «%1», в точности те же преобразование и смещение, что у отрисовки, которая даёт цвет.</translation>
    </message>
    <message>
        <source>Clear the depth to %1, that of the far plane.</source>
        <translation>Очищайте глубину значением %1 — глубиной дальней плоскости.</translation>
    </message>
    <message>
        <source>Clear the depth to %1 at the start of every frame.</source>
        <translation>Очищайте глубину значением %1 в начале каждого кадра.</translation>
    </message>
    <message>
        <source>Clear the colour at the start of every frame.</source>
        <translation>Очищайте цвет в начале каждого кадра.</translation>
    </message>
    <message>
        <source>Leave out that depth clear.</source>
        <translation>Уберите эту очистку глубины.</translation>
    </message>
    <message>
        <source>Switch depth writes on just before the clear.</source>
        <translation>Включите запись глубины прямо перед очисткой.</translation>
    </message>
    <message>
        <source>Switch colour writes on just before the clear.</source>
        <translation>Включите запись цвета прямо перед очисткой.</translation>
    </message>
    <message>
        <source>Use a clear that ignores the write masks.</source>
        <translation>Используйте очистку, которая не учитывает маски записи.</translation>
    </message>
    <message>
        <source>Draw %1 after %2.</source>
        <translation>Рисуйте «%1» после объекта «%2».</translation>
    </message>
    <message>
        <source>Draw %1 before %2.</source>
        <translation>Рисуйте «%1» раньше объекта «%2».</translation>
    </message>
    <message>
        <source>Draw %1 before that clear.</source>
        <translation>Рисуйте «%1» до этой очистки.</translation>
    </message>
    <message>
        <source>Draw %1 after the rest of the scene, with the depth test off.</source>
        <translation>Рисуйте «%1» после остальной сцены, с выключенным тестом глубины.</translation>
    </message>
    <message>
        <source>Clear before the first draw.</source>
        <translation>Выполняйте очистку до первой отрисовки.</translation>
    </message>
    <message>
        <source>Present after the last draw.</source>
        <translation>Выполняйте показ после последней отрисовки.</translation>
    </message>
    <message>
        <source>Present by copying.</source>
        <translation>Выполняйте показ копированием.</translation>
    </message>
    <message>
        <source>Sort the draws from far to near, with the opaque ones first.</source>
        <translation>Сортируйте отрисовки от дальних к ближним, причём непрозрачные — первыми.</translation>
    </message>
    <message>
        <source>Sort the triangles from far to near, with the opaque ones first.</source>
        <translation>Сортируйте треугольники от дальних к ближним, причём непрозрачные — первыми.</translation>
    </message>
    <message>
        <source>Switch sorting off, and draw %1 after %2.</source>
        <translation>Выключите сортировку и рисуйте «%1» после объекта «%2».</translation>
    </message>
    <message>
        <source>Move the near plane to %1.</source>
        <translation>Перенесите ближнюю плоскость на отметку %1.</translation>
    </message>
    <message>
        <source>Move the far plane to %1.</source>
        <translation>Перенесите дальнюю плоскость на отметку %1.</translation>
    </message>
    <message>
        <source>Use the depth format %1.</source>
        <translation>Используйте формат глубины %1.</translation>
    </message>
    <message>
        <source>Use reversed z with a float depth buffer, and turn the clear value and the depth functions round.</source>
        <translation>Используйте обращённый Z с буфером глубины float и замените значение очистки и функции глубины на противоположные.</translation>
    </message>
    <message>
        <source>Move %1 by %2 in z.</source>
        <translation>Сдвиньте «%1» на %2 по z.</translation>
    </message>
    <message>
        <source>If that is meant, there is nothing to mend.</source>
        <translation>Если так задумано, исправлять нечего.</translation>
    </message>
    <message>
        <source>None of the changes that zstep tried mends these pixels.</source>
        <translation>Ни одно из изменений, которые попробовал zstep, не исправляет эти пиксели.</translation>
    </message>
    <message>
        <source>That needs the mends of other faults, so they are made with it.</source>
        <translation>Для этого нужны исправления других ошибок, поэтому они вносятся заодно.</translation>
    </message>
    <message>
        <source>Nothing of %1 would show then, so check that the scene is not meant as it is.</source>
        <translation>Тогда «%1» совсем не будет видно, поэтому проверьте, не задумана ли сцена такой, как есть.</translation>
    </message>
    <message>
        <source>Other pixels that this makes wrong: %1.</source>
        <translation>Других пикселей, которые от этого станут неверными: %1.</translation>
    </message>
    <message>
        <source>If that is not meant: %1</source>
        <translation>Если так не задумано: %1</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the only surface drawn here.</source>
        <translation>Итоговый цвет — %1: объект «%2» — единственная нарисованная здесь поверхность.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour, with the depth test off.</source>
        <translation>Итоговый цвет — %1: последним свой цвет записывает объект «%2», с выключенным тестом глубины.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the nearest surface drawn here.</source>
        <translation>Итоговый цвет — %1: объект «%2» — ближайшая из нарисованных здесь поверхностей.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 wins a tie in the depth test.</source>
        <translation>Итоговый цвет — %1: объект «%2» побеждает в тесте глубины при равенстве.</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to pass the tests and write its colour.</source>
        <translation>Итоговый цвет — %1: последним проходит тесты и записывает свой цвет объект «%2».</translation>
    </message>
    <message>
        <source>It ends as %1, which the buffer already held.</source>
        <translation>Итоговый цвет — %1, он уже был в буфере.</translation>
    </message>
    <message>
        <source>%1 It should be %2.</source>
        <translation>%1 А должен быть %2.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>заблокировано</translation>
    </message>
    <message>
        <source>colour blocked</source>
        <translation>цвет заблокирован</translation>
    </message>
    <message>
        <source>depth blocked</source>
        <translation>глубина заблокирована</translation>
    </message>
    <message>
        <source>Your makeMesh() returns a mesh at its position, whose material has these settings.</source>
        <translation>Ваша функция makeMesh() возвращает сетку в её позиции, с такими настройками материала.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. The steps that follow draw the frame.</source>
        <translation>Пока ничего не нарисовано. Следующие шаги нарисуют кадр.</translation>
    </message>
    <message>
        <source>Every pixel has its final colour. A pixel&apos;s history tells how it came by it.</source>
        <translation>У каждого пикселя окончательный цвет. Откуда он взялся, видно из истории пикселя.</translation>
    </message>
    <message>
        <source>Find a pixel that the outlined shape covers.</source>
        <translation>Найдите пиксель, который покрывает обведённая фигура.</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape passes.</source>
        <translation>Найдите пиксель, где обведённая фигура проходит тест.</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape is rejected.</source>
        <translation>Найдите пиксель, где обведённая фигура отклоняется.</translation>
    </message>
    <message>
        <source>Find a pixel where the depths tie.</source>
        <translation>Найдите пиксель, где глубины равны.</translation>
    </message>
    <message>
        <source>Find a pixel that ends up wrong.</source>
        <translation>Найдите пиксель, который окажется неверным.</translation>
    </message>
    <message>
        <source>Find every pixel that the outlined shape covers.</source>
        <translation>Найдите все пиксели, которые покрывает обведённая фигура.</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape passes.</source>
        <translation>Найдите все пиксели, где обведённая фигура проходит тест.</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape is rejected.</source>
        <translation>Найдите все пиксели, где обведённая фигура отклоняется.</translation>
    </message>
    <message>
        <source>Find every pixel where the depths tie.</source>
        <translation>Найдите все пиксели, где глубины равны.</translation>
    </message>
    <message>
        <source>Find every pixel that ends up wrong.</source>
        <translation>Найдите все пиксели, которые окажутся неверными.</translation>
    </message>
    <message>
        <source>Does it pass?</source>
        <translation>Пройдёт ли?</translation>
    </message>
    <message>
        <source>Switch sorting off.</source>
        <translation>Выключите сортировку.</translation>
    </message>
    <message>
        <source>Change the shape of %1.</source>
        <translation>Измените форму объекта «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” on.</source>
        <translation>Включите параметр «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” on for %2.</source>
        <translation>Включите параметр «%1» для «%2».</translation>
    </message>
    <message>
        <source>Switch “%1” off.</source>
        <translation>Выключите параметр «%1».</translation>
    </message>
    <message>
        <source>Switch “%1” off for %2.</source>
        <translation>Выключите параметр «%1» для «%2».</translation>
    </message>
    <message>
        <source>Set “%1” to %2.</source>
        <translation>Задайте параметру «%1» значение %2.</translation>
    </message>
    <message>
        <source>Set “%1” to %2 for %3.</source>
        <translation>Для «%3» задайте параметру «%1» значение %2.</translation>
    </message>
    <message>
        <source>Clear the colour to %1.</source>
        <translation>Очищайте цвет значением %1.</translation>
    </message>
    <message>
        <source>Do not clear the colour.</source>
        <translation>Не очищайте цвет.</translation>
    </message>
    <message>
        <source>Clear the depth to %1.</source>
        <translation>Очищайте глубину значением %1.</translation>
    </message>
    <message>
        <source>Do not clear the depth.</source>
        <translation>Не очищайте глубину.</translation>
    </message>
    <message>
        <source>the clear</source>
        <translation>очистка</translation>
    </message>
    <message>
        <source>Present by swapping.</source>
        <translation>Выполняйте показ обменом.</translation>
    </message>
    <message>
        <source>Leave out “%1”.</source>
        <translation>Уберите «%1».</translation>
    </message>
    <message>
        <source>Use this order: %1.</source>
        <translation>Используйте такой порядок: %1.</translation>
    </message>
    <message>
        <source>Drawn, with no test</source>
        <translation>Нарисован без теста</translation>
    </message>
    <message>
        <source>Written: colour %1.</source>
        <translation>Записан цвет %1.</translation>
    </message>
    <message>
        <source>Several will do, such as %1.</source>
        <translation>Подходят несколько, например %1.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>model</source>
        <translation>модель</translation>
    </message>
    <message>
        <source>The corners as the mesh lists them.</source>
        <translation>Вершины, как они записаны в сетке.</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>на экране</translation>
    </message>
    <message>
        <source>Each corner&apos;s x and y in pixels, and its depth.</source>
        <translation>Координаты x и y каждой вершины в пикселях и её глубина.</translation>
    </message>
    <message>
        <source>world</source>
        <translation>мир</translation>
    </message>
    <message>
        <source>The corners in the world, once the draw has scaled, turned and moved its mesh.</source>
        <translation>Вершины в мире после того, как отрисовка отмасштабировала, повернула и перенесла свою сетку.</translation>
    </message>
    <message>
        <source>view</source>
        <translation>камера</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>отсечение</translation>
    </message>
    <message>
        <source>This buffer stores the distance itself, so z is that times w. The fourth number, w, is the distance ahead.</source>
        <translation>Этот буфер хранит само расстояние, поэтому z — это расстояние, умноженное на w. Четвёртое число, w, — расстояние вперёд.</translation>
    </message>
    <message>
        <source>The lens scales x and y, and prepares z to become the depth. The fourth number, w, is the distance ahead.</source>
        <translation>Объектив масштабирует x и y и готовит z к превращению в глубину. Четвёртое число, w, — расстояние вперёд.</translation>
    </message>
    <message>
        <source>The lens scales x and y, and turns z into the depth. With no perspective, the fourth number, w, is 1.</source>
        <translation>Объектив масштабирует x и y и превращает z в глубину. Без перспективы четвёртое число, w, равно 1.</translation>
    </message>
    <message>
        <source>All are divided by w. Now x and y run from −1 to 1 across the picture, and the third number is the depth.</source>
        <translation>Все числа делятся на w. Теперь x и y меняются от −1 до 1 от края до края изображения, а третье число — глубина.</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>позади камеры</translation>
    </message>
    <message>
        <source>The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.</source>
        <translation>Область вывода растягивает диапазон от −1 до 1 до размера %1 на %2 в пикселях и направляет y вниз.</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>глубина</translation>
    </message>
    <message>
        <source>A point has the depth of its one corner.</source>
        <translation>Глубина точки — это глубина её единственной вершины.</translation>
    </message>
    <message>
        <source>Part of this was clipped off, and the depth is mixed between the ends of what is left.</source>
        <translation>Часть примитива отсечена, и глубина смешивается между концами того, что осталось.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>доля</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>расстояние</translation>
    </message>
    <message>
        <source>The shares mix the corners&apos; distances, and that distance gives the depth.</source>
        <translation>Расстояния до вершин смешиваются по долям, а полученное расстояние даёт глубину.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вес</translation>
    </message>
    <message>
        <source>The nearer the pixel is to an end of the line, the more that end counts.</source>
        <translation>Чем ближе пиксель к концу линии, тем больше вклад этого конца.</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre cuts the triangle in three. A corner&apos;s weight is the area opposite it, as a part of the whole.</source>
        <translation>Центр пикселя делит треугольник на три части. Вес вершины — отношение площади напротив неё ко всей площади.</translation>
    </message>
    <message>
        <source>This buffer stores distances, and it is 1 ÷ distance that changes evenly on screen. So that is mixed, and then turned back over.</source>
        <translation>Этот буфер хранит расстояния, а равномерно на экране меняется 1 ÷ расстояние. Поэтому смешивается эта величина, а затем снова берётся обратная.</translation>
    </message>
    <message>
        <source>Each corner&apos;s depth counts as much as its weight.</source>
        <translation>Глубина каждой вершины учитывается с её весом.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>смещение</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>округление</translation>
    </message>
    <message>
        <source>A depth is held between 0 and 1.</source>
        <translation>Глубина ограничивается диапазоном от 0 до 1.</translation>
    </message>
    <message>
        <source>This buffer holds 32-bit floats, so the nearest one is taken.</source>
        <translation>Этот буфер хранит 32-битные числа с плавающей точкой, поэтому берётся ближайшее из них.</translation>
    </message>
    <message>
        <source>step %1, which is %2</source>
        <translation>шаг %1, то есть %2</translation>
    </message>
    <message>
        <source>This buffer holds a whole number of steps, from 0 to %1, so the nearest one is taken.</source>
        <translation>Этот буфер хранит целое число шагов, от 0 до %1, поэтому берётся ближайшее.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour.</source>
        <translation>Цвет каждой вершины.</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour, once it has been lit.</source>
        <translation>Цвет каждой вершины с учётом освещения.</translation>
    </message>
    <message>
        <source>Perspective squeezes the far part into fewer pixels. So each weight is divided by its corner&apos;s w, and all are scaled to add up to 1.</source>
        <translation>Перспектива сжимает дальнюю часть в меньшее число пикселей. Поэтому каждый вес делится на w его вершины, и все они приводятся к сумме 1.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>смесь</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its share.</source>
        <translation>Цвет каждой вершины учитывается по её доле.</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its weight.</source>
        <translation>Цвет каждой вершины учитывается с её весом.</translation>
    </message>
    <message>
        <source>The rest is shown once you have answered.</source>
        <translation>Остальное появится, когда вы ответите.</translation>
    </message>
    <message>
        <source>stored depth %1</source>
        <translation>глубина в буфере %1</translation>
    </message>
    <message>
        <source>That needs a number, such as 3, 0.25, 1/4 or 25%.</source>
        <translation>Здесь нужно число, например 3, 0.25, 1/4 или 25%.</translation>
    </message>
    <message>
        <source>Measured from the eye: x to its right and y up. Ahead, z is negative.</source>
        <translation>Отсчёт от наблюдателя: x — вправо от него, y — вверх. Впереди значения z отрицательны.</translation>
    </message>
    <message>
        <source>One corner has no place on screen, so the parts are measured on the triangle itself, at the point that this pixel sees.</source>
        <translation>У одной из вершин нет места на экране, поэтому части измеряются на самом треугольнике, в точке, видимой в этом пикселе.</translation>
    </message>
    <message>
        <source>The depth bias is added: its constant, in steps of the format, plus its slope term.</source>
        <translation>Прибавляется смещение глубины: его постоянная часть (в шагах формата) плюс слагаемое, зависящее от наклона.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This frame builds on the one before it. Export frame 0, or clear every buffer.</source>
        <translation>Этот кадр зависит от предыдущего. Экспортируйте кадр 0 или очищайте все буферы.</translation>
    </message>
    <message>
        <source>An assignment has only triangles, and “%1” has lines or points.</source>
        <translation>В лабораторной работе допустимы только треугольники, а в объекте «%1» есть линии или точки.</translation>
    </message>
    <message>
        <source>The assignment&apos;s rules do not cover the state “%1”. Choose a scene without it.</source>
        <translation>Правила лабораторной работы не описывают состояние «%1». Выберите сцену без него.</translation>
    </message>
    <message>
        <source>WRITE A Z-BUFFER</source>
        <translation>НАПИШИТЕ Z-БУФЕР</translation>
    </message>
    <message>
        <source>Read the file a line at a time, and do what each line says. Colours run from 0 to 1.</source>
        <translation>Читайте файл по одной строке и выполняйте то, что в ней сказано. Значения цвета лежат в пределах от 0 до 1.</translation>
    </message>
    <message>
        <source>1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5).</source>
        <translation>1. Вначале цвет везде чёрный, а глубина равна 1. Ось x направлена вправо, ось y — вниз. Центр пикселя (x, y) лежит в точке (x + 0.5, y + 0.5).</translation>
    </message>
    <message>
        <source>2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. A centre exactly on an edge counts only for a top edge (level, with the triangle below it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They may lie outside the canvas.</source>
        <translation>2. Треугольник покрывает пиксель, если центр пикселя лежит внутри него, при любом порядке обхода вершин. Центр, лежащий точно на ребре, засчитывается только для верхнего ребра (горизонтального, с треугольником под ним) или левого. Координаты вершин кратны 1/256, так что это можно определить точно. Вершины могут лежать вне холста.</translation>
    </message>
    <message>
        <source>3. Let a, b and c be the centre&apos;s barycentric weights on screen. With “linear”, the depth is a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first divide each weight by its corner&apos;s W and scale the three to add up to 1.</source>
        <translation>3. Пусть a, b и c — барицентрические веса центра на экране. В режиме «linear» глубина равна a·DEPTH0 + b·DEPTH1 + c·DEPTH2. Для цвета, а в режиме «perspective» и для глубины, сначала разделите каждый вес на W его вершины и нормируйте все три так, чтобы их сумма равнялась 1.</translation>
    </message>
    <message>
        <source>4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n.</source>
        <translation>4. Перед сравнением округляйте каждую глубину, в том числе значение очистки. Если BITS равно 32, округляйте до float. Иначе ограничьте её отрезком 0..1 и при n = 2^BITS − 1 возьмите floor(глубина·n + 0.5) / n.</translation>
    </message>
    <message>
        <source>5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, less-equal, greater, not-equal, greater-equal or always.</source>
        <translation>5. Фрагмент проходит, если верно «новая FUNC хранимая». FUNC — это never, less, equal, less-equal, greater, not-equal, greater-equal или always.</translation>
    </message>
    <message>
        <source>6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is (none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel to 0..1 and store floor(value·255 + 0.5).</source>
        <translation>6. Прошедший фрагмент записывает свою глубину, если WRITE равно 1. Цвет он записывает как есть (none), как цвет·A + прежний·(1 − A) (alpha) или как цвет·A + прежний (add). Ограничьте каждый канал отрезком 0..1 и сохраните floor(значение·255 + 0.5).</translation>
    </message>
    <message>
        <source>Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:</source>
        <translation>Сохраните цвета в PNG или PPM, а глубины — в PFM или текстом, по строке чисел на каждую строку пикселей, начиная с верхней. Для проверки выберите в zstep «Файл ▸ Сравнить с моим результатом» или выполните:</translation>
    </message>
    <message>
        <source>%1 lies at depth %2.</source>
        <translation>Объект «%1» лежит на глубине %2.</translation>
    </message>
    <message>
        <source>%1 has the corners (x, y, depth) %2.</source>
        <translation>Вершины объекта «%1» (x, y, глубина): %2.</translation>
    </message>
    <message>
        <source>Its alpha is %1.</source>
        <translation>Его альфа равна %1.</translation>
    </message>
    <message>
        <source>Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its fragment passes, and writes its depth, if incoming %2 stored.</source>
        <translation>Вначале глубина везде равна %1. Треугольник покрывает пиксель, если точка лежит внутри треугольника. Фрагмент проходит и записывает свою глубину, если новая %2 хранимой.</translation>
    </message>
    <message>
        <source>Draw A, B and C in your head. Write the final depth in each pixel of the bold box.</source>
        <translation>Мысленно нарисуйте A, B и C. Впишите итоговую глубину в каждый пиксель внутри жирной рамки.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>«%1» в %2</translation>
    </message>
    <message>
        <source>%1: stored %2, passes? %3</source>
        <translation>%1: в буфере %2, проходит? %3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>What depth does each of these fragments meet, and does it pass?</source>
        <translation>Какую глубину встретит каждый из этих фрагментов и пройдёт ли он тест?</translation>
    </message>
    <message>
        <source>A smaller depth is nearer.</source>
        <translation>Чем меньше глубина, тем ближе.</translation>
    </message>
    <message>
        <source>On paper, mark your pixels with a cross.</source>
        <translation>На бумаге отметьте выбранные пиксели крестиком.</translation>
    </message>
    <message>
        <source>Write the depths in the bold box.</source>
        <translation>Впишите глубины в клетки внутри жирной рамки.</translation>
    </message>
    <message>
        <source>Draw %1 earlier</source>
        <translation>Рисовать «%1» раньше</translation>
    </message>
    <message>
        <source>The top one is drawn first.</source>
        <translation>Верхняя строка рисуется первой.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не совсем.</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>Спросить снова</translation>
    </message>
    <message>
        <source>Think of a change that would do it. In zstep itself you can try it out.</source>
        <translation>Подумайте, какое изменение здесь поможет. Опробовать его можно в самой программе zstep.</translation>
    </message>
    <message>
        <source>This is the lesson itself, which would lose its notes. Choose another name.</source>
        <translation>Это файл самого урока, и из него пропали бы заметки. Выберите другое имя.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>No fragment lands on this pixel.</source>
        <translation>В этот пиксель не попадает ни один фрагмент.</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треуг.</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксель</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>There are no lesson files in this folder.</source>
        <translation>В этой папке нет файлов уроков.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Sheet %1      Name: ______________________</source>
        <translation>Лист %1      Имя: ______________________</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Упражнение %1</translation>
    </message>
    <message>
        <source>The lessons would go in a folder called “%1”, and a file has that name. Choose another name.</source>
        <translation>Уроки попали бы в папку «%1», но так уже называется файл. Выберите другое имя.</translation>
    </message>
    <message>
        <source>still picture</source>
        <translation>стоп-кадр</translation>
    </message>
    <message>
        <source>This still is of another step.</source>
        <translation>Этот стоп-кадр относится к другому шагу.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться к нему</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>On every sheet</source>
        <translation>На всех листах</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>Не совсем. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Tap pixels in the picture, or choose them there with the arrow keys and Enter.</source>
        <translation>Нажимайте на пиксели изображения или выбирайте их там стрелками и клавишей Enter.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation>Альфа</translation>
    </message>
    <message>
        <source>Present by</source>
        <translation>Способ показа</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Закраска</translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation>Постоянное, в шагах</translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation>Множитель наклона</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation>Размер по окну</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>Формат глубины</translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation>Какое z ближе</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>Ближняя плоскость</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>Дальняя плоскость</translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation>Соглашение о глубине</translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation>Угол обзора, в градусах</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>Высота ортопроекции</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Наблюдатель</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Верх</translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation>Облёт за кадр, в градусах</translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation>Функция сравнения</translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation>Опорное значение</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>Отказ по трафарету</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>Отказ по глубине</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>Оба теста пройдены</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>Тест глубины</translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation>Запись глубины</translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation>Запись цвета</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>Отбраковка</translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation>Порог альфа-теста</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>Смещение глубины</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>Тест трафарета</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Интерполяция</translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation>Плавающий горизонт</translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation>Очистка цвета</translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation>Очистка глубины</translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation>Очистка трафарета</translation>
    </message>
    <message>
        <source>Obey masks, as in OpenGL</source>
        <translation>С масками записи</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation>Поворот, в градусах</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation>Поворот за кадр</translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation>Перенос за кадр</translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation>Должен лежать сверху</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Что сортировать</translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation>Сначала непрозрачные</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>Вершина %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
</context>
<context>
    <name>Keyword</name>
    <message>
        <source>draw</source>
        <translation>рисовать:</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>очистка:</translation>
    </message>
    <message>
        <source>set</source>
        <translation>задать:</translation>
    </message>
    <message>
        <source>present</source>
        <translation>показ:</translation>
    </message>
    <message>
        <source>color</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>глубина</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>трафарет</translation>
    </message>
    <message>
        <source>obey-masks</source>
        <translation>с масками</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>копирование</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>обмен</translation>
    </message>
    <message>
        <source>depth-test</source>
        <translation>тест глубины</translation>
    </message>
    <message>
        <source>depth-func</source>
        <translation>функция глубины</translation>
    </message>
    <message>
        <source>depth-write</source>
        <translation>запись глубины</translation>
    </message>
    <message>
        <source>color-write</source>
        <translation>запись цвета</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>смешивание</translation>
    </message>
    <message>
        <source>cull</source>
        <translation>отбраковка</translation>
    </message>
    <message>
        <source>alpha-test</source>
        <translation>альфа-тест</translation>
    </message>
    <message>
        <source>depth-bias</source>
        <translation>смещение глубины</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>интерполяция</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>горизонт</translation>
    </message>
    <message>
        <source>true</source>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>false</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>less</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>less-equal</source>
        <translation>меньше или равно</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>greater-equal</source>
        <translation>больше или равно</translation>
    </message>
    <message>
        <source>always</source>
        <translation>всегда</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>по альфе</translation>
    </message>
    <message>
        <source>add</source>
        <translation>сложением</translation>
    </message>
    <message>
        <source>back</source>
        <translation>нелицевых</translation>
    </message>
    <message>
        <source>front</source>
        <translation>лицевых</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>перспективная</translation>
    </message>
    <message>
        <source>screen-linear</source>
        <translation>линейная по экрану</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>постоянное</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>наклон</translation>
    </message>
    <message>
        <source>func</source>
        <translation>функция</translation>
    </message>
    <message>
        <source>ref</source>
        <translation>опорное</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>при отказе</translation>
    </message>
    <message>
        <source>depth-fail</source>
        <translation>при отказе по глубине</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>при успехе</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>оставить</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>обнулить</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>заменить</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>увеличить</translation>
    </message>
    <message>
        <source>decrement</source>
        <translation>уменьшить</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>инвертировать</translation>
    </message>
    <message>
        <source>increment-wrap</source>
        <translation>увел. по кругу</translation>
    </message>
    <message>
        <source>decrement-wrap</source>
        <translation>уменьш. по кругу</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>стандартная</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>обращённая</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>расстояние</translation>
    </message>
    <message>
        <source>view-z</source>
        <translation>z камеры</translation>
    </message>
    <message>
        <source>object</source>
        <translation>объекты</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>треугольники</translation>
    </message>
    <message>
        <source>far-to-near</source>
        <translation>от дальних</translation>
    </message>
    <message>
        <source>near-to-far</source>
        <translation>от ближних</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>плоская</translation>
    </message>
    <message>
        <source>gouraud</source>
        <translation>по Гуро</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>без освещения</translation>
    </message>
    <message>
        <source>24 bits and a stencil</source>
        <translation>24 бита и трафарет</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32-битный float</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n бит</numerusform>
            <numerusform>%n бита</numerusform>
            <numerusform>%n бит</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation>Русский</translation>
    </message>
    <message>
        <source>Noto Sans, DejaVu Sans</source>
        <extracomment>The font families that draw your script in its right shapes, best first, parted by commas.</extracomment>
        <translation>Noto Sans, DejaVu Sans</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This link comes from a newer zstep.</source>
        <translation>Эта ссылка создана более новой версией zstep.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Эта ссылка длиннее предела (символов: %1).</translation>
    </message>
    <message>
        <source>This link is damaged. Perhaps only a part of it was copied.</source>
        <translation>Эта ссылка повреждена. Возможно, скопирована только её часть.</translation>
    </message>
    <message>
        <source>This is too much for a link. Save the scene, and send the file.</source>
        <translation>Это не умещается в ссылку. Сохраните сцену и отправьте файл.</translation>
    </message>
    <message>
        <source>Some of the link&apos;s edits do not fit this page, and are left out.</source>
        <translation>Некоторые правки из ссылки не подходят к этой странице и пропущены.</translation>
    </message>
    <message>
        <source>This page is as the link has it. What you do here is not stored, and your own edits are safe.</source>
        <translation>Страница показана так, как записано в ссылке. Сделанное здесь не сохраняется, а ваши собственные правки не затронуты.</translation>
    </message>
    <message>
        <source>This address needs the file “%1”, which is not on this device. Open the file first.</source>
        <translation>Для этого адреса нужен файл «%1», которого нет на этом устройстве. Сначала откройте файл.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation>У этого задания нет цели. Добавьте утверждение (claim).</translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation>Задание выполнено ещё до того, как учащийся что-либо изменит. Испортите сцену или усложните цель.</translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation>В решении есть настройки, которых задание не разрешает: %1.</translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation>Решение не достигает цели. Неверных пикселей в кадре %1: %2. Ложных утверждений: %3.</translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation>Воспроизводить нечего: страница начинается там, где воспроизведение кончается, или позже. Укажите место пораньше, например at: start.</translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation>Отрисовки уже стоят в верном порядке. Перемешайте их.</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation>В словаре нет термина «%1».</translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation>Утверждение ложно: движок получает %1: %2. Исправьте утверждение и текст или сцену.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation>Пишите дроби через точку, например 0.5, а не через запятую.</translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation>Здесь нужен цвет, например red, [1, 0, 0] или &quot;#ff0000&quot;. Без кавычек #ff0000 — это комментарий.</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation>«%1» — не цвет. Напишите шесть шестнадцатеричных цифр, например &quot;#ff0000&quot;, или четыре числа, чтобы задать альфу.</translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation>«%1» — не название цвета CSS.</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>Здесь нужно число.</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>«%1» не является конечным числом.</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation>Значение %1 вне диапазона. Укажите число от %2 до %3.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Допустимые значения: %1.</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>Значение «%1» здесь недопустимо.</translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation>Здесь нужен список: [a, b] или по одному «- элемент» на строке.</translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>В этом списке %n элемент, а нужно %1.</numerusform>
            <numerusform>В этом списке %n элемента, а нужно %1.</numerusform>
            <numerusform>В этом списке %n элементов, а нужно %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>В этом списке %n элемент, а нужно от %1 до %2.</numerusform>
            <numerusform>В этом списке %n элемента, а нужно от %1 до %2.</numerusform>
            <numerusform>В этом списке %n элементов, а нужно от %1 до %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation>Здесь нужны ключи и значения, с пробелом после каждого двоеточия, например {%1: …}.</translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation>«%1» стоит после запятой отдельно.</translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation>Ключа «%1» здесь не бывает.</translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation>Ключ «%1» встречается дважды. Уберите один из них.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 — не целое число.</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation>Здесь нужен текст. Если в нём есть двоеточие, # или скобки, заключите его в кавычки.</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation>Здесь не хватает ключа «%1». Добавьте его.</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>Такого файла нет. Проверьте имя и папку.</translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation>Это не обычный файл. Укажите файл, а не папку или устройство.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Размер файла превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Не удаётся прочитать файл: %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>Это не текст в UTF-8. Сохраните файл в кодировке UTF-8.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Не удаётся записать файл: %1.</translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation>Это некорректный файл glTF 2 (%1).</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation>Модели нужно расширение glTF %1, а оно не поддерживается. Экспортируйте её без этого расширения.</translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation>Формат glTF 1 не поддерживается. Преобразуйте модель в glTF 2.</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>у узла два родителя или он сам себе предок</translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation>индекс или смещение вне диапазона</translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation>Это не урок zstep. Начните файл строкой «zstep: 1».</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation>Версия формата этого урока — %1, а этот zstep читает версии не выше %2. Установите более новый zstep.</translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation>У двух страниц один идентификатор «%1». Переименуйте одну из них.</translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation>Выбранный пиксель лежит вне холста.</translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation>Таблица (grid) задаётся как [x, y, ширина, высота], лежит внутри холста, и число пикселей по каждой стороне не больше %1.</translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation>Среди вариантов нет верного. Добавьте к одному из них «right: true».</translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation>Нет ни файла, ни встроенного урока с таким именем.</translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation>Это утверждение пустое. Добавьте величину, например outcome: pass.</translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation>На странице может быть только один вопрос. Перенесите этот на отдельную страницу.</translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation>Здесь указаны сразу два места. Оставьте одно.</translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>Вершины %1 нет. В этой сетке %n вершина, счёт идёт с 0.</numerusform>
            <numerusform>Вершины %1 нет. В этой сетке %n вершины, счёт идёт с 0.</numerusform>
            <numerusform>Вершины %1 нет. В этой сетке %n вершин, счёт идёт с 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation>Этой сетке нужен один из ключей: vertices, shape, surface, file.</translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation>Задайте по одному цвету на вершину: сейчас цветов %1, а вершин %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>Из %n вершины не получается целого числа треугольников. Задайте по три на каждый или добавьте список triangles, lines или points.</numerusform>
            <numerusform>Из %n вершин не получается целого числа треугольников. Задайте по три на каждый или добавьте список triangles, lines или points.</numerusform>
            <numerusform>Из %n вершин не получается целого числа треугольников. Задайте по три на каждый или добавьте список triangles, lines или points.</numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation>У сетки может быть только один из ключей: vertices, shape, surface, file.</translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation>Ключ «%1» допустим только вместе с shape или surface. Уберите его.</translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation>Ключ «%1» допустим только со списком вершин. Уберите его.</translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation>Дайте каждой сетке имя, например «red: {vertices: …}».</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation>Число сеток превышает предел: %1.</translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation>Формат %1 не поддерживается. Экспортируйте модель в OBJ, glTF или GLB.</translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation>В модели нет ни треугольников, ни линий, ни точек.</translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation>В модели есть координата, которая не является конечным числом или выходит за %1.</translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation>Этот псевдоним стоит внутри собственного якоря. Вынесите его наружу.</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation>После раскрытия псевдонимов число значений в файле превышает предел: %1. Вынесите большие сетки в файлы моделей.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>Число уровней вложенности превышает предел: %1.</translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation>Ключ должен быть простым именем. Если в нём есть знаки препинания, заключите его в кавычки.</translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation>С помощью «&lt;&lt;» можно объединять только ключи со значениями.</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation>Отступ в этой строке сделан табуляцией. Используйте пробелы.</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation>Здесь начинается второй документ YAML. Храните по одному уроку в файле и проверьте отступы.</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation>В числе «%1» десятичная запятая. Экспортируйте модель заново, с десятичными точками.</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation>Файл материалов «%1» не найден, поэтому его поверхности серые.</translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation>Вершины %1 нет. Всего вершин в файле: %2, счёт идёт с 1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Возможно, имелось в виду «%1»?</translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation>Курсор здесь стоит не на фрагменте. Укажите фрагмент, например at: {draw: red, pixel: [7, 6]}.</translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation>Курсор здесь стоит не на примитиве. Укажите примитив, например at: {draw: red, triangle: 0}.</translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation>Здесь нужен пиксель на холсте. Укажите его, например pixel: [7, 6].</translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation>В сцене нет шага %1. Проверьте имя сетки и покрывает ли она этот пиксель; её фрагменты перечисляет zstep trace.</translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation>Цвет нельзя ввести одним ответом. Спросите про red, green или blue.</translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation>Холст слишком велик, чтобы щёлкать по каждому пикселю. Используйте pick-one или уменьшите холст.</translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation>Ни один пиксель не отвечает на этот вопрос. Измените сцену или место остановки страницы.</translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation>В вопросе о порядке число отрисовок должно быть от 2 до %1.</translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation>Никакой порядок этих отрисовок не даёт эталона.</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation>Превышен предел в %1 млн примитивов или %2 млн вершин. Уменьшите число отсчётов или отрисовок.</translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation>При перспективе ближняя плоскость должна быть перед наблюдателем. Укажите число больше 0, например 0.1.</translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation>Дальняя плоскость должна лежать за ближней.</translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation>Наблюдатель совпадает с целью и никуда не смотрит. Сдвиньте одну из этих точек.</translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation>Камера смотрит вдоль собственного вектора «up». Задайте другой, например up: [0, 0, -1].</translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation>При этом соглашении глубины выходят за пределы от 0 до 1. Используйте формат глубины d32f.</translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation>Сетки с именем «%1» нет.</translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation>Плавающий горизонт скрывает только линии. Рисуйте эту сетку линиями или выключите для неё горизонт.</translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation>В этом формате глубины нет трафарета. Используйте формат d24s8.</translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation>Глубина здесь лежит в пределах от 0 до 1. Очищайте значением из этого диапазона или задайте камере соглашение о глубине «distance» или «view-z».</translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation>Число сечений плавающего горизонта в кадре не может превышать %1.</translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation>Модель «%1» нельзя использовать. %2</translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation>Камере задают либо «fov-y», либо «ortho-height». Уберите один из ключей.</translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation>Каждая команда — отдельный элемент списка. Начинайте каждую с «- ».</translation>
    </message>
    <message>
        <source>This is %1 by %2, and the canvas is %3 by %4.</source>
        <translation>Размер здесь %1 на %2, а у холста %3 на %4.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Give only the depths, a row of the canvas on each line, with no headings.</source>
        <translation>«%1» — не число. Укажите только глубины, по строке холста на строку файла, без заголовков.</translation>
    </message>
    <message>
        <source>The canvas is %1 wide, and the count of numbers on this line is %2.</source>
        <translation>Ширина холста — %1, а чисел в этой строке — %2.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>Число символов в формуле не может превышать %1.</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation>Не удаётся разобрать формулу «%1»: %2 Её переменные: %3.</translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation>В формуле «%1» лишняя запятая. Пишите дроби через точку, например 0.5.</translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation>Формула «%1» не имеет конечного значения в точке (%2, %3). Измените формулу или её диапазон.</translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation>Задайте формулы для x, y и z или только для y.</translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation>Это некорректный файл Qt Linguist (%1).</translation>
    </message>
    <message>
        <source>This is a no-break or full-width character. Type a plain space or colon in its place.</source>
        <translation>Здесь стоит неразрывный или полноширинный символ. Замените его обычным пробелом или двоеточием.</translation>
    </message>
    <message>
        <source>This takes more work than the limit of %1 million fragments. Use a smaller canvas, or fewer large triangles, clears or frames.</source>
        <translation>Объём работы превышает предел в %1 млн фрагментов. Уменьшите холст или число больших треугольников, очисток либо кадров.</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>Для этой сцены не хватает памяти.</translation>
    </message>
    <message>
        <source>The lesson&apos;s scenes have more than the limit of %1 commands and meshes in all. Split the lesson.</source>
        <translation>Общее число команд и сеток в сценах урока превышает предел (%1). Разделите урок на части.</translation>
    </message>
    <message>
        <source>This line is too long. Give a row of the canvas on each line.</source>
        <translation>Эта строка слишком длинная. В каждой строке файла должна быть одна строка холста.</translation>
    </message>
    <message>
        <source>The canvas has %1 rows, and this line is one too many.</source>
        <translation>Строк на холсте: %1, и эта строка лишняя.</translation>
    </message>
    <message>
        <source>Put text that has a comma in quotes.</source>
        <translation>Текст с запятой заключите в кавычки.</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Make it first, or choose another.</source>
        <translation>Папки «%1» нет. Сначала создайте её или выберите другую.</translation>
    </message>
    <message>
        <source>The export would also replace this file, which zstep did not write, or which has been changed since. Move it, or choose another name.</source>
        <translation>Экспорт заменил бы и этот файл, а он записан не zstep или с тех пор изменён. Переместите его или выберите другое имя.</translation>
    </message>
    <message>
        <source>This would replace a lesson, a model or a translation, so the file was left as it is. Choose another name.</source>
        <translation>Это заменило бы урок, модель или перевод, поэтому файл оставлен без изменений. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Two files would be written under this name. Give each its own.</source>
        <translation>Под этим именем были бы записаны два файла. Дайте каждому своё.</translation>
    </message>
    <message>
        <source>a list of numbers has the wrong length</source>
        <translation>у списка чисел неверная длина</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>он обрывается раньше времени</translation>
    </message>
    <message>
        <source>The model keeps its vertices in the file “%1”, which is missing.</source>
        <translation>Модель хранит вершины в файле «%1», но он не найден.</translation>
    </message>
    <message>
        <source>The model takes its vertices from “%1”, which is not a .bin file.</source>
        <translation>Модель берёт вершины из «%1», а это не файл .bin.</translation>
    </message>
    <message>
        <source>This is not an image that zstep reads. Write PNG, PPM, BMP or TGA.</source>
        <translation>Это не изображение, которое читает zstep. Запишите PNG, PPM, BMP или TGA.</translation>
    </message>
    <message>
        <source>The file would be larger than a lesson may be.</source>
        <translation>Файл превысил бы допустимый размер урока.</translation>
    </message>
    <message>
        <source>A challenge&apos;s claim is about the learner&apos;s scene, so it takes no “scene”. Move it to the page&apos;s own claims.</source>
        <translation>Утверждение задания относится к сцене ученика, поэтому «scene» в нём не задают. Перенесите его в утверждения самой страницы.</translation>
    </message>
    <message>
        <source>“%1” goes only with a question. Add one of: %2. Or move the text to “say”.</source>
        <translation>«%1» бывает только при вопросе. Добавьте один из ключей: %2. Или перенесите текст в «say».</translation>
    </message>
    <message>
        <source>No material file defines “%1”, so its surfaces are grey.</source>
        <translation>Материала «%1» нет ни в одном файле материалов, поэтому его поверхности серые.</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>текстуры</translation>
    </message>
    <message>
        <source>highlights and reflections</source>
        <translation>блики и отражения</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>свечение</translation>
    </message>
    <message>
        <source>normals, since only some faces have them</source>
        <translation>нормали (они есть не у всех граней)</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>кривые и криволинейные поверхности</translation>
    </message>
    <message>
        <source>faces or lines with too few corners</source>
        <translation>грани или линии, которым не хватает вершин</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>анимации</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>цели морфинга</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>камеры</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>источники света</translation>
    </message>
    <message>
        <source>other scenes</source>
        <translation>другие сцены</translation>
    </message>
    <message>
        <source>zstep leaves out these parts of the model: %1.</source>
        <translation>zstep пропускает эти части модели: %1.</translation>
    </message>
    <message>
        <source>Some of the model&apos;s faces point inward. They are lit from either side, but culling back faces would remove them.</source>
        <translation>Некоторые грани модели обращены внутрь. Они освещаются с обеих сторон, но отбраковка нелицевых граней убрала бы их.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives or %2 million vertices.</source>
        <translation>Модель превышает предел в %1 млн примитивов или %2 млн вершин.</translation>
    </message>
    <message>
        <source>Between brackets, text that has a question mark needs quotes. Put this text in quotes.</source>
        <translation>Внутри скобок тексту с вопросительным знаком нужны кавычки. Заключите этот текст в кавычки.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has punctuation in quotes.</source>
        <translation>Это некорректный YAML (%1). Проверьте отступы и скобки, а текст со знаками препинания заключите в кавычки.</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short. Write it in binary mode, and close it before the program ends.</source>
        <translation>Этот файл %1 повреждён или обрезан. Записывайте его в двоичном режиме и закрывайте до завершения программы.</translation>
    </message>
    <message>
        <source>This %1 file has %2 bytes after its header, and should have %3. End the header with one line break and no space, and write no alpha.</source>
        <translation>Байтов после заголовка в этом файле %1: %2, а должно быть %3. Завершайте заголовок одним переводом строки без пробела и не записывайте альфу.</translation>
    </message>
    <message>
        <source>This %1 file should have %2 numbers after its header, and has more or fewer.</source>
        <translation>Чисел после заголовка в этом файле %1 должно быть %2, а их больше или меньше.</translation>
    </message>
    <message>
        <source>Save an array of shape (height, width) or (height, width, 3), as float32, float64, uint8 or uint16.</source>
        <translation>Сохраните массив формы (высота, ширина) или (высота, ширина, 3) типа float32, float64, uint8 или uint16.</translation>
    </message>
    <message>
        <source>JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM.</source>
        <translation>JPEG искажает пиксели при сохранении, поэтому их нельзя сравнить. Запишите PNG или PPM.</translation>
    </message>
    <message>
        <source>This binary file has been saved as text, as PowerShell&apos;s “&gt;” does, which damages it. Have the program open the file itself, in binary mode.</source>
        <translation>Этот двоичный файл сохранён как текст (так делает «&gt;» в PowerShell) и поэтому повреждён. Пусть программа сама открывает файл в двоичном режиме.</translation>
    </message>
    <message>
        <source>“%1” is not a vertex&apos;s number.</source>
        <translation>«%1» не является номером вершины.</translation>
    </message>
    <message>
        <source>This line has too few numbers.</source>
        <translation>В этой строке не хватает чисел.</translation>
    </message>
    <message>
        <source>A light takes “position” or “direction”. Remove one of them.</source>
        <translation>Источнику света задают либо «position», либо «direction». Уберите один из ключей.</translation>
    </message>
    <message>
        <source>Without quotes, %1 starts a comment. Write &quot;%1&quot;.</source>
        <translation>Без кавычек %1 начинает комментарий. Пишите &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>“%1” is left out, because # starts a comment. Put the text in quotes to keep it.</source>
        <translation>Текст «%1» пропущен, потому что # начинает комментарий. Чтобы сохранить его, заключите весь текст в кавычки.</translation>
    </message>
    <message>
        <source>Whole numbers from 0 to %1 cannot hold this scene&apos;s depths closely enough to check them. Write them as PFM or as text.</source>
        <translation>Целые числа от 0 до %1 передают глубины этой сцены слишком грубо для проверки. Запишите глубины в PFM или текстом.</translation>
    </message>
    <message>
        <source>The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.</source>
        <translation>В формуле «%1» одиночный знак «=». Пишите только правую часть или сравнивайте через «==».</translation>
    </message>
    <message>
        <source>This file is not the translation of a lesson, so it was left as it is.</source>
        <translation>Этот файл — не перевод урока, поэтому он оставлен без изменений.</translation>
    </message>
    <message>
        <source>zstep has met a fault of its own (%1).</source>
        <translation>В самом zstep произошёл сбой (%1).</translation>
    </message>
    <message>
        <source>This archive is empty or damaged.</source>
        <translation>Этот архив пуст или повреждён.</translation>
    </message>
    <message>
        <source>There is no lesson or model among these files.</source>
        <translation>Среди этих файлов нет ни урока, ни модели.</translation>
    </message>
    <message>
        <source>There are several to choose from, such as %1. Open one, with the files that it needs.</source>
        <translation>Подходит несколько файлов, например %1. Откройте один из них вместе с нужными ему файлами.</translation>
    </message>
    <message>
        <source>The image “%1” is missing, and is left out.</source>
        <translation>Изображение «%1» не найдено и пропущено.</translation>
    </message>
    <message>
        <source>Some names in this archive are not in UTF-8, so they may be garbled and their files not found. Unpack it, and open the files.</source>
        <translation>Некоторые имена в этом архиве записаны не в UTF-8, поэтому могут исказиться, а их файлы — не найтись. Распакуйте архив и откройте файлы.</translation>
    </message>
    <message>
        <source>This needs a corner of the primitive. Name one, as in corner: p.</source>
        <translation>Здесь нужна вершина примитива. Укажите её, например corner: p.</translation>
    </message>
    <message>
        <source>A scene with no camera has no view or clip space.</source>
        <translation>У сцены без камеры нет ни пространства камеры, ни пространства отсечения.</translation>
    </message>
    <message>
        <source>This primitive is clipped, and has no such number.</source>
        <translation>Этот примитив подвергся отсечению, и такого числа у него нет.</translation>
    </message>
    <message>
        <source>A zoom is [x, y, width, height], inside the canvas.</source>
        <translation>Область увеличения (zoom) задаётся как [x, y, ширина, высота] и лежит внутри холста.</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation>Верно ли %1 ?</translation>
    </message>
    <message>
        <source>near</source>
        <translation>близко</translation>
    </message>
    <message>
        <source>far</source>
        <translation>далеко</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>очищено</translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation>верхний горизонт</translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation>нижний горизонт</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Примитивы</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Фрагменты</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>Проверено</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Прошло</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Отклонено</translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation>Неверные пиксели</translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation>Память глубины</translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation>Память цвета</translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation>Сравнения (сорт.)</translation>
    </message>
    <message>
        <source>distance (log scale)</source>
        <translation>расстояние (лог. шкала)</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>расстояние</translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation>Глубина в буфере; деление — один шаг</translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation>Глубина в буфере; шагов в делении: %1</translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation>На расстоянии %1 один шаг равен %2.</translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation>Проверено фрагментов:</translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation>Записей цвета:</translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation>Трафарет:</translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation>последний фрагмент здесь отклонён</translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation>неверных в готовом кадре: %1</translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation>строится эталон…</translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last.</source>
        <translation>Одно пятно — один треугольник, записавший цвет последним.</translation>
    </message>
    <message>
        <source>White lines: the edges of the triangles.</source>
        <translation>Белые линии — рёбра треугольников.</translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation>неверных пикселей: %1</translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation>Строка %1, расстояние</translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation>Строка %1, глубина</translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation>взгляд сверху ↓</translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation>буфер глубины сейчас</translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation>бледное: ещё впереди</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>Щёлкните по пикселю, чтобы увидеть всё, что в нём происходит, и почему он в итоге такого цвета.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>У вас</translation>
    </message>
    <message>
        <source>What it should be</source>
        <translation>Как должно быть</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>Задний буфер</translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation>Буфер кадра</translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation>Передний буфер (экран)</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>Различающихся пикселей: %1</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Буфер глубины</translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation>Буфер глубины, расстояния</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Карточка теста</translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation>луч через %1</translation>
    </message>
    <message>
        <source>No pixel is selected.</source>
        <translation>Пиксель не выбран.</translation>
    </message>
    <message>
        <source>No surface is selected, so no step is measured.</source>
        <translation>Поверхность не выбрана, поэтому шаг не измерен.</translation>
    </message>
    <message>
        <source>true picture</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>эта сцена</translation>
    </message>
    <message>
        <source>before</source>
        <translation>до</translation>
    </message>
    <message>
        <source>after</source>
        <translation>после</translation>
    </message>
    <message>
        <source>Depths of %1</source>
        <translation>Глубины в %1</translation>
    </message>
    <message>
        <source>The scene has been changed, so this text may no longer fit it.</source>
        <translation>Сцена изменена, поэтому этот текст может ей уже не соответствовать.</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>ближняя %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>дальняя %1</translation>
    </message>
    <message>
        <source>Once a fragment is on the card, this shows where its depth and its colour come from.</source>
        <translation>Когда на карточке появится фрагмент, здесь будет видно, откуда берутся его глубина и цвет.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>The grey outline holds all that is in view.</source>
        <translation>Внутри серого контура — всё, что попадает в поле зрения.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation>Три плоских треугольника: A (оранжевый) на глубине %1, B (синий) на %2 и C (белый) на %3.</translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation>Поставьте новую глубину слева от знака, а глубину из буфера — справа. Получилось верное утверждение?</translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation>A и B нарисованы. Какие глубины окажутся в этих пикселях, когда нарисуют и C?</translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation>Пиксель меняется, только если его центр лежит внутри контура C и C проходит там тест.</translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation>Все три стеклянные. Расставьте отрисовки так, чтобы получился эталон.</translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation>Тест глубины выключен. Расставьте отрисовки так, чтобы получился эталон.</translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation>Чем меньше глубина, тем ближе. Какой нужно рисовать последним?</translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation>Побеждает меньшая глубина.</translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation>На этот раз побеждает большая из глубин, а буфер очищен значением 0.</translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation>Тренировка, упражнение %1</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Loading zstep…</source>
        <translation>Загрузка zstep…</translation>
    </message>
    <message>
        <source>This browser is too old for zstep. Update it, or read the course without the app.</source>
        <translation>Этот браузер слишком стар для zstep. Обновите его или читайте курс без приложения.</translation>
    </message>
    <message>
        <source>zstep could not be loaded. Check your connection, and load the page again.</source>
        <translation>Не удалось загрузить zstep. Проверьте соединение и обновите страницу.</translation>
    </message>
    <message>
        <source>zstep has to come from a web server. It cannot start from a file on this device.</source>
        <translation>zstep нужно открывать с веб-сервера. Из файла на этом устройстве он не запускается.</translation>
    </message>
    <message>
        <source>zstep has stopped, perhaps for lack of memory. Load the page again to go on.</source>
        <translation>zstep остановился, возможно, из-за нехватки памяти. Чтобы продолжить, обновите страницу.</translation>
    </message>
    <message>
        <source>The course as a plain page, in English, for screen readers and old devices</source>
        <translation>Курс в виде простой страницы, на английском, для экранных чтецов и старых устройств</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation>Чтобы идти дальше, ответьте на вопрос или пропустите его.</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Ответ: %1.</translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation>Теперь в буфере глубины показаны верные значения.</translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation>Порядок отрисовок</translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation>На изображении — ваш порядок. Подходит, например, такой: %1.</translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation>Перетаскивайте строки. Верхняя рисуется первой.</translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation>Добавить сюда треугольник</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удалить: %1</translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation>Удаление треугольника</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Карточка теста</translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation>Щёлкните, чтобы показать или скрыть биты</translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation>Перейти к шагу, записавшему эту глубину</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>short route</source>
        <translation>краткий курс</translation>
    </message>
    <message>
        <source>done</source>
        <translation>пройден</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation>Мало времени? Уроки со знаком ★ составляют одну лекцию.</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Встроенные уроки</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Назад к уроку</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation>Скрытие отрисовки</translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation>Включение отрисовки</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Смена порядка</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Другие виды</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>Добавление команды</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation>Очистку глубины</translation>
    </message>
    <message>
        <source>A state change</source>
        <translation>Смену состояния</translation>
    </message>
    <message>
        <source>A present</source>
        <translation>Показ кадра</translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation>Ещё одну отрисовку «%1»</translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation>Настройки сцены</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation>Удаление команды</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation>Уроки и модели</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation>Открыть урок или модель</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>Открыть папку с уроками</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Новый урок</translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation>Такой файл уже есть, он оставлен без изменений. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>Сохранить сцену</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Экспорт прогресса</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Сброс прогресса</translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation>Забыть все просмотренные страницы и все ваши ответы?</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1 (позже)</translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation>цвет %1, альфа %2</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>История пикселя</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>Щёлкните по пикселю, чтобы увидеть всё, что в нём происходит, и почему он в итоге такого цвета.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation>Это песочница: сцена без страниц.</translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation>**Щёлкните по пикселю**, чтобы узнать, почему он такого цвета. Нажмите **Пуск** или шагайте стрелками, чтобы увидеть, как он рисуется.</translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation>**На вкладке «Правка»** меняются порядок, состояние и цвета. Любое изменение можно отменить.</translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation>**Тяните изображение**, чтобы облететь сцену, с Shift — чтобы сдвинуть её; колесо приближает. Чтобы увеличить пиксели, удерживайте Ctrl или крутите колесо над буфером глубины.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation>Сброс правок</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Преподавателю</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>След. урок</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>Алгоритм</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Шаг</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Урок</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation>По шаблону…</translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation>Как копия урока</translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation>Открыть урок или модель…</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>Открыть папку с уроками…</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>Сохранить сцену как…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>Сбросить сцену</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>Править сцену</translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation>Закрепить сцену как A</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>Сравнить с эталоном</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Закончить сравнение</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation>Шкала глубины</translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation>Биты</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation>Вписать холст</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>Заметки преподавателю</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation>Следующий пиксель</translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation>Предыдущий пиксель</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Следующая строка</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Предыдущая строка</translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation>Следующий треугольник</translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation>Предыдущий треугольник</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Следующая отрисовка</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>Предыдущая отрисовка</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Следующий кадр</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Предыдущий кадр</translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation>Начало кадра</translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation>Конец кадра</translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation>Вперёд до</translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation>Назад до</translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation>Выбрать пиксель</translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation>Теста в выбранном пикселе</translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation>Отклонения</translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation>Перезаписи</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Равенства глубин</translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation>Неверного результата</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Левее</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Правее</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation>Щёлкнуть по выбранному</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Снять выбор</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation>Копировать этот момент как страницу</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Экспорт прогресса…</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>Сброс прогресса…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation>О программе zstep</translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation>zstep %1: Z-буфер шаг за шагом, по одному пикселю.
Свободная программа под лицензией MIT. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation>В сцене есть изменения, которых это задание не разрешает. Начните заново.</translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation>Неверных пикселей в кадре %1: %2</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>Неверных пикселей: %1</translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation>Цель пока не достигнута.</translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation>Изображение верное, но остальные условия ещё не выполнены.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не совсем.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>Спросить снова</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation>На этой странице здесь ничего менять нельзя. Выберите другую строку.</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>Перетащите строку, чтобы изменить порядок.</translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation>Перетаскивайте вершины в буфере кадра или поверхности на виде сбоку.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Выбор цвета</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Строка состояния</translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation>Тестов: %1, прошло %2, отклонено %3</translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation>целыми кадрами</translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation>пиксель за 2 секунды</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>%Ln пиксель/с</numerusform>
            <numerusform>%Ln пикселя/с</numerusform>
            <numerusform>%Ln пикселей/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треуг.</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксель</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Кадр</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Кадр %1</translation>
    </message>
    <message>
        <source>Near end</source>
        <translation>Ближний край</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>Дальний край</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>Диапазон глубины</translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation>Глубина как в буфере</translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation>Глубина как расстояние</translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation>По готовому кадру</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>От %1 до %2</translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation>Другой диапазон…</translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation>Слой: %1</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>Шкала: от %1 до %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>Назад к слайдам</translation>
    </message>
    <message>
        <source>Choose the colours or the depths that your own rasterizer wrote for this scene, or both.</source>
        <translation>Выберите цвета, глубины или и то и другое — то, что ваш растеризатор записал для этой сцены.</translation>
    </message>
    <message>
        <source>1e-5, or one step if that is more</source>
        <translation>1e-5 или один шаг, если он больше</translation>
    </message>
    <message>
        <source>Colour tolerance, in 255ths</source>
        <translation>Допуск цвета, в 255-х долях</translation>
    </message>
    <message>
        <source>Depth tolerance</source>
        <translation>Допуск глубины</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>Go to the first pixel</source>
        <translation>К первому пикселю</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>The depth tolerance is a number from 0, such as 0.001.</source>
        <translation>Допуск глубины — это число не меньше 0, например 0.001.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>Compare with my output</source>
        <translation>Сравнить с моим результатом</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Виды</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Записывается %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>Число вариантов</translation>
    </message>
    <message>
        <source>Number of the first sheet</source>
        <translation>Номер первого</translation>
    </message>
    <message>
        <source>The same number always gives the same sheet.
The answer key is saved beside the sheets.</source>
        <translation>Один и тот же номер всегда даёт один и тот же лист.
Ответы сохраняются рядом с листами.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Рабочие листы</translation>
    </message>
    <message>
        <source>This lesson for a browser…</source>
        <translation>Этот урок для браузера…</translation>
    </message>
    <message>
        <source>The whole course for a browser…</source>
        <translation>Весь курс для браузера…</translation>
    </message>
    <message>
        <source>Slides with the answers…</source>
        <translation>Слайды с ответами…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Слайды…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Рабочие листы…</translation>
    </message>
    <message>
        <source>A student&apos;s copy…</source>
        <translation>Копия для учащегося…</translation>
    </message>
    <message>
        <source>A view</source>
        <translation>Один из видов</translation>
    </message>
    <message>
        <source>Every fragment of this frame…</source>
        <translation>Все фрагменты этого кадра…</translation>
    </message>
    <message>
        <source>Its triangles, as an assignment…</source>
        <translation>Его треугольники как лабораторная работа…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>Графический API</translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene as… can put them somewhere else.</source>
        <translation>Не удалось сохранить ваши правки. Закрыть окно и потерять их? Команда «Файл ▸ Сохранить сцену как…» запишет их в другое место.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>П&amp;резентация</translation>
    </message>
    <message>
        <source>Compare with my output…</source>
        <translation>Сравнить с моим результатом…</translation>
    </message>
    <message>
        <source>Copy a view</source>
        <translation>Копировать вид</translation>
    </message>
    <message>
        <source>Names on the shapes</source>
        <translation>Названия на фигурах</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Start or stop presenting</source>
        <translation>Начать или закончить презентацию</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Погасить экран</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>Прожектор на указателе</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>Поменять экраны местами</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Текст урока</translation>
    </message>
    <message>
        <source>Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>Ctrl+Вверх и Ctrl+Вниз перемещают строку.</translation>
    </message>
    <message>
        <source>Keys for the view that has the focus (Tab moves it)</source>
        <translation>Tab переводит фокус. В зависимости от того, где он:</translation>
    </message>
    <message>
        <source>On a buffer: choose a pixel, and click it</source>
        <translation>На буфере: выбрать пиксель и щёлкнуть по нему</translation>
    </message>
    <message>
        <source>In a list of draws: move the row</source>
        <translation>В списке отрисовок: переместить строку</translation>
    </message>
    <message>
        <source>In a list of draws: show or hide the draw</source>
        <translation>В списке отрисовок: показать или скрыть отрисовку</translation>
    </message>
    <message>
        <source>In the scene view: orbit and zoom</source>
        <translation>На вкладке «Сцена»: облёт и масштаб</translation>
    </message>
    <message>
        <source>In the Edit tab: apply a typed value, such as a corner&apos;s position</source>
        <translation>На вкладке «Правка»: применить введённое значение, например координаты вершины</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Слайд</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>The screen is blank. Press B to bring it back.</source>
        <translation>Экран погашен. Нажмите B, чтобы включить его.</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>Это последняя страница.</translation>
    </message>
    <message>
        <source>The lesson has changed, and some of your edits no longer fit this page: %1.</source>
        <translation>Урок изменился, и часть ваших правок больше не подходит к этой странице: %1.</translation>
    </message>
    <message>
        <source>You have edits on pages that this lesson no longer has: %1.</source>
        <translation>У вас есть правки на страницах, которых в уроке больше нет: %1.</translation>
    </message>
    <message>
        <source>They are kept, in case the lesson changes back.</source>
        <translation>Правки сохранены на случай, если урок станет прежним.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Отбросить их</translation>
    </message>
    <message>
        <source>Colours (an image)</source>
        <translation>Цвета (изображение)</translation>
    </message>
    <message>
        <source>Depths (numbers or an image)</source>
        <translation>Глубины (числа или изображение)</translation>
    </message>
    <message>
        <source>This scene has your edits.</source>
        <translation>В этой сцене есть ваши правки.</translation>
    </message>
    <message>
        <source>Faults found: %1 · %2</source>
        <translation>Найдено ошибок: %1 · %2</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>In a challenge, the faults are the last hint.</source>
        <translation>В задании список ошибок — это последняя подсказка.</translation>
    </message>
    <message>
        <source>zstep finds no fault here. Read again what the challenge asks for.</source>
        <translation>zstep не находит здесь ошибок. Перечитайте, что требуется в задании.</translation>
    </message>
    <message>
        <source>A last hint:</source>
        <translation>Последняя подсказка:</translation>
    </message>
    <message>
        <source>Show the faults</source>
        <translation>Показать ошибки</translation>
    </message>
    <message>
        <source>**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the pixels. **The Edit tab** changes the scene.</source>
        <translation>**Коснитесь пикселя**, и «История» объяснит его цвет. **Разведите пальцы**, чтобы увеличить пиксели. **Вкладка «Правка»** меняет сцену.</translation>
    </message>
    <message>
        <source>Drag to orbit.</source>
        <translation>Тяните для облёта.</translation>
    </message>
    <message>
        <source>Tap on the right: next · on the left: back · up here: stop</source>
        <translation>Касание справа: далее · слева: назад · здесь, вверху: выход</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>the back buffer</comment>
        <translation>Задний</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>the front buffer</comment>
        <translation>Передний</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Буферы</translation>
    </message>
    <message>
        <source>That language could not be fetched. Try again when you are online.</source>
        <translation>Не удалось загрузить этот язык. Повторите, когда появится соединение.</translation>
    </message>
    <message>
        <source>The link is copied. It carries the page, the step, the selected pixel and your edits.</source>
        <translation>Ссылка скопирована. В ней страница, шаг, выбранный пиксель и ваши правки.</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Reading copy, for screen readers</source>
        <translation>Версия для чтения и экранных чтецов</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>The fonts for this text could not be fetched. Load the page again when you are online.</source>
        <translation>Не удалось загрузить шрифты для этого текста. Обновите страницу, когда появится соединение.</translation>
    </message>
    <message>
        <source>This browser does not let zstep store anything, or is out of room. Your progress and edits will be lost when you leave this page.</source>
        <translation>Этот браузер не разрешает zstep ничего сохранять, или в нём нет места. Когда вы покинете страницу, прогресс и правки пропадут.</translation>
    </message>
    <message>
        <source>In a browser, zstep opens at most %1 MB at once.</source>
        <translation>В браузере zstep открывает не более %1 МБ за раз.</translation>
    </message>
    <message>
        <source>The browser could not read those files.</source>
        <translation>Браузер не смог прочитать эти файлы.</translation>
    </message>
    <message>
        <source>The file does not hold its models and images. Open it together with them.</source>
        <translation>В файле нет его моделей и изображений. Открывайте его вместе с ними.</translation>
    </message>
    <message>
        <source>The link is copied. It cannot carry models or images, so whoever follows it must open the same files first.</source>
        <translation>Ссылка скопирована. Модели и изображения в неё не входят, поэтому получатель должен сначала открыть те же файлы.</translation>
    </message>
    <message>
        <source>The site has no font for these characters, so they are left blank: %1</source>
        <translation>На сайте нет шрифта для этих символов, поэтому они пропущены: %1</translation>
    </message>
    <message>
        <source>Sorting is on, so it decides the order of the draws, and this list does not. The sort is under Scene settings.</source>
        <translation>Сортировка включена, поэтому порядок отрисовок задаёт она, а не этот список. Она находится в разделе «Настройки сцены».</translation>
    </message>
    <message>
        <source>Pick a row to see its settings.</source>
        <translation>Выберите строку, чтобы увидеть её настройки.</translation>
    </message>
    <message>
        <source>pages done: %1 of %2</source>
        <translation>пройдено страниц: %1 из %2</translation>
    </message>
    <message>
        <source>The marked cells are wrong. Try once more.</source>
        <translation>В отмеченных ячейках ошибки. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>Не совсем. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Wrong picks: %1. Still to find: %2. Try once more.</source>
        <translation>Выбрано неверно: %1. Осталось найти: %2. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>You were right about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>Для исходной сцены урока ваш ответ верен. Показанная сцена изменена.</translation>
    </message>
    <message>
        <source>The answer is about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>Ответ относится к исходной сцене урока. Показанная сцена изменена.</translation>
    </message>
    <message>
        <source>New words: %1</source>
        <translation>Новые слова: %1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2
At the first try: %3</source>
        <translation>Верных ответов: %1 из %2
С первой попытки: %3</translation>
    </message>
    <message>
        <source>Go back to page %1</source>
        <translation>Вернуться к странице %1</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>В этом уроке</translation>
    </message>
    <message>
        <source>The next lesson is on the short route, which leaves some out.</source>
        <translation>Следующий урок — из краткого курса, в котором часть уроков пропущена.</translation>
    </message>
    <message>
        <source>That was the end of the short route.</source>
        <translation>На этом краткий курс окончен.</translation>
    </message>
    <message>
        <source>Take the whole course</source>
        <translation>Пройти полный курс</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Здесь вы раньше ошиблись.</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>Верно с первой попытки: %1 из %2.</translation>
    </message>
    <message>
        <source>Exercises use what your finished lessons have taught, and missed ones come back.</source>
        <translation>Упражнения опираются на пройденные вами уроки, а те, где вы ошиблись, повторяются.</translation>
    </message>
    <message>
        <source>Show the whole card</source>
        <translation>Показать всю карточку</translation>
    </message>
    <message>
        <source>Where does this depth come from?</source>
        <translation>Откуда берётся эта глубина?</translation>
    </message>
    <message>
        <source>Where does this colour come from?</source>
        <translation>Откуда берётся этот цвет?</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: spotlight · Esc: stop</source>
        <translation>Page Down: далее · Page Up: назад · F2: что, если · C: отвечают студенты · B: погасить · S: прожектор · Esc: выход</translation>
    </message>
    <message>
        <source>You have left the slides. Page Down goes back to them as they were.</source>
        <translation>Вы вышли из слайдов. Page Down вернёт к ним в их прежнем виде.</translation>
    </message>
    <message>
        <source>One page each, without the lesson&apos;s own questions</source>
        <translation>По одной странице, без вопросов самого урока</translation>
    </message>
    <message>
        <source>The class calls it</source>
        <translation>Отвечают студенты</translation>
    </message>
    <message>
        <source>Click a pixel in the picture.</source>
        <translation>Щёлкните по пикселю на изображении.</translation>
    </message>
    <message>
        <source>Click pixels in the picture; a second click takes one back. Picked: %1.</source>
        <translation>Щёлкайте по пикселям на изображении; второй щелчок снимает выбор. Выбрано: %1.</translation>
    </message>
    <message>
        <source>You have answered this before, and that is on record.</source>
        <translation>Вы уже отвечали на этот вопрос, и это учтено.</translation>
    </message>
    <message>
        <source>Pixels drawn: %1</source>
        <translation>Нарисовано пикселей: %1</translation>
    </message>
    <message>
        <source>Range: automatic</source>
        <translation>Шкала: авто</translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation>Перемещение вершины</translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation>Перемещение треугольника</translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation>Прежде чем менять сцену, ответьте на вопрос или пропустите его.</translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation>Это задание не разрешает такого изменения.</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>Сброс сцены</translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation>Не удаётся сохранить ваши правки в %1. %2</translation>
    </message>
    <message>
        <source>Your edits to this page were stored by a newer zstep. This one leaves them as they are, and stores none of its own here.</source>
        <translation>Ваши правки этой страницы сохранены более новой версией zstep. Эта версия их не трогает и своих здесь не сохраняет.</translation>
    </message>
    <message>
        <source>Your edits to this page cannot be read, and have been set aside as %1.</source>
        <translation>Ваши правки этой страницы не удаётся прочитать, они отложены в файл %1.</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>Папка доступна только для чтения, переполнена или заблокирована другим окном.</translation>
    </message>
</context>
<context>
    <name>zstep::Library</name>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation>В папке %1 нет файлов уроков.</translation>
    </message>
</context>
<context>
    <name>zstep::Presenter</name>
    <message>
        <source>Show the solution</source>
        <translation>Показ решения</translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation>Ваш прогресс сохранён более новой версией zstep, поэтому эта версия его не трогает.</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation>Файл повреждён, и переместить его не удаётся.</translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation>Файл прогресса был повреждён. Он отложен под именем %1.</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>Папка доступна только для чтения, переполнена или заблокирована другим окном.</translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation>Не удаётся сохранить ваш прогресс в %1. %2</translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation>Добавление треугольника</translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation>Опишите здесь, что показывает эта страница.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Перемещение камеры</translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation>Сначала щёлкните по пикселю.</translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation>Дальше в этом кадре такого нет.</translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation>Раньше в этом кадре такого нет.</translation>
    </message>
</context>
</TS>
