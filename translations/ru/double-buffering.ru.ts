<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>double-buffering</name>
        <message>
            <source>Double buffering</source>
            <translation>Двойная буферизация</translation>
        </message>
        <message>
            <source>Why a turning cube flickers, and how a second buffer hides the work.</source>
            <translation>Почему мерцает вращающийся куб и как второй буфер прячет черновую работу.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Кадр целиком</translation>
        </message>
        <message>
            <source>This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

But some edges are missing. **In motion, the picture flickers.**</source>
            <translation>У этого каркасного куба 12 рёбер. Много раз в секунду он поворачивается на 1° и рисуется заново. Каждое такое изображение — это [кадр](term:frame).

Но некоторых рёбер не хватает. **В движении изображение мерцает.**</translation>
        </message>
        <message>
            <source>Press Play to see it in slow motion.</source>
            <translation>Нажмите «Пуск», чтобы увидеть всё в замедлении.</translation>
        </message>
        <message>
            <source>Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.</source>
            <translation>Перед запуском предупредите аудиторию. Кто чувствителен к мерцанию, может шагать кнопкой „Треуг. »“.</translation>
        </message>
        <message>
            <source>Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.</source>
            <translation>Каждый кадр [очищает](term:clear) буфер, а затем рисует рёбра одно за другим. Экран читает тот же буфер по своему расписанию и никого не ждёт.</translation>
        </message>
        <message>
            <source>Answer, then press Play; the picture will blink.</source>
            <translation>Ответьте и нажмите «Пуск»; изображение будет мигать.</translation>
        </message>
        <message>
            <source>Every finished frame is correct. The fault lies only in when the screen looks.</source>
            <translation>Каждый готовый кадр верен. Беда лишь в том, когда именно экран читает буфер.</translation>
        </message>
        <message>
            <source>The screen reads the buffer four edges into the next frame. What do you see?</source>
            <translation>Экран читает буфер, когда в следующем кадре нарисованы четыре ребра. Что вы увидите?</translation>
        </message>
        <message>
            <source>The old cube, complete</source>
            <translation>Старый куб целиком</translation>
        </message>
        <message>
            <source>There is only one buffer, and the clear has wiped the old cube from it.</source>
            <translation>Буфер только один, и очистка стёрла из него старый куб.</translation>
        </message>
        <message>
            <source>Four edges, and nothing else</source>
            <translation>Четыре ребра и больше ничего</translation>
        </message>
        <message>
            <source>The screen shows whatever the buffer holds at that moment.</source>
            <translation>Экран показывает то, что лежит в буфере в этот момент.</translation>
        </message>
        <message>
            <source>Four new edges and eight old ones</source>
            <translation>Четыре новых ребра и восемь старых</translation>
        </message>
        <message>
            <source>That would need the old edges to survive, but each frame begins with a clear.</source>
            <translation>Для этого старые рёбра должны уцелеть, но каждый кадр начинается с очистки.</translation>
        </message>
        <message>
            <source>What does a frame do before it draws its first edge?</source>
            <translation>Что делает кадр перед тем, как нарисовать первое ребро?</translation>
        </message>
        <message>
            <source>Each time the screen looks, it catches a different part of the cube. That is the flicker.</source>
            <translation>Каждый раз экран застаёт другую часть куба. Отсюда и мерцание.</translation>
        </message>
        <message>
            <source>So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

The back buffer still flickers, but the front one holds steady.</source>
            <translation>Поэтому заведём два буфера. Экран показывает только [передний буфер](term:front-buffer). Всё рисуется в [заднем буфере](term:back-buffer), которого не видно. Когда кадр готов, команда [показа](term:present) выводит его на экран.

Задний буфер по-прежнему мерцает, а передний — нет.</translation>
        </message>
        <message>
            <source>Press Play.</source>
            <translation>Нажмите «Пуск».</translation>
        </message>
        <message>
            <source>Only colour is doubled. The screen never shows the depth buffer, so one is enough.</source>
            <translation>Удваивается только цвет. Буфер глубины на экран не выводится, поэтому хватает одного.</translation>
        </message>
        <message>
            <source>This program has both buffers and all three commands, but its screen stays black.</source>
            <translation>В этой программе есть оба буфера и все три команды, но экран остаётся чёрным.</translation>
        </message>
        <message>
            <source>Drag the commands in the Edit tab.</source>
            <translation>Перетаскивайте команды на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Draw, present, clear works too, since the clear then prepares the next frame.</source>
            <translation>Порядок «отрисовка, показ, очистка» тоже работает: очистка тогда готовит следующий кадр.</translation>
        </message>
        <message>
            <source>Get a whole cube on to the screen in every frame.</source>
            <translation>Пусть в каждом кадре на экран попадает целый куб.</translation>
        </message>
        <message>
            <source>A present shows whatever the back buffer holds at that moment.</source>
            <translation>Показ выводит то, что лежит в заднем буфере в этот момент.</translation>
        </message>
        <message>
            <source>Nothing should wipe the cube between its draw and the present.</source>
            <translation>Между отрисовкой и показом ничто не должно стирать куб.</translation>
        </message>
        <message>
            <source>Nothing now wipes the cube between its draw and the present, so the screen gets it whole.</source>
            <translation>Теперь между отрисовкой и показом ничто не стирает куб, и он попадает на экран целиком.</translation>
        </message>
        <message>
            <source>One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

The block has a red of 1, and the background a red of 0.</source>
            <translation>Первый способ показа — **копирование** (copy) всех пикселей из заднего буфера в передний. Здесь первый кадр нарисовал блок слева. Второй очистил буфер, нарисовал блок справа и теперь выполняет показ.

Красная составляющая блока равна 1, а фона — 0.</translation>
        </message>
        <message>
            <source>A copy costs one write for each pixel, in every frame.</source>
            <translation>Копирование стоит одной записи на пиксель в каждом кадре.</translation>
        </message>
        <message>
            <source>After the copy, how much red is in the back buffer's selected pixel?</source>
            <translation>Сколько красного будет в выбранном пикселе заднего буфера после копирования?</translation>
        </message>
        <message>
            <source>A copy changes the front buffer. Does it change the back one?</source>
            <translation>Копирование меняет передний буфер. А задний?</translation>
        </message>
        <message>
            <source>The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.</source>
            <translation>Задний буфер не тронут, в нём по-прежнему второй кадр. В обоих буферах блок справа.</translation>
        </message>
        <message>
            <source>The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.</source>
            <translation>Второй способ — **обмен** (swap): буферы меняются ролями, и ни один пиксель не перемещается. Момент тот же: первый кадр на экране, второй готов.</translation>
        </message>
        <message>
            <source>A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.</source>
            <translation>Обмен стоит одинаково при любом размере. В настоящих API содержимое заднего буфера после показа может быть не определено.</translation>
        </message>
        <message>
            <source>After the swap, how much red is in the back buffer's selected pixel?</source>
            <translation>Сколько красного будет в выбранном пикселе заднего буфера после обмена?</translation>
        </message>
        <message>
            <source>The new back buffer is the one that was on show a moment ago.</source>
            <translation>Задним стал тот буфер, который только что был на экране.</translation>
        </message>
        <message>
            <source>It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.</source>
            <translation>В нём первый кадр, с блоком слева. После обмена вы рисуете поверх более старого изображения, если не очистите буфер.</translation>
        </message>
        <message>
            <source>This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.</source>
            <translation>Эта программа не очищает буфер, потому что блок должен оставлять след. Четыре кадра должны оставить четыре блока, а на экране только два. В движении блоки мерцают.</translation>
        </message>
        <message>
            <source>Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.</source>
            <translation>В каждом буфере копится каждый второй кадр. С этой ошибкой сталкиваются программы, которые обновляют только изменившиеся места.</translation>
        </message>
        <message>
            <source>Make the whole trail show, and keep both buffers.</source>
            <translation>Покажите весь след, сохранив оба буфера.</translation>
        </message>
        <message>
            <source>The missing blocks were drawn. Which buffer are they in?</source>
            <translation>Пропавшие блоки были нарисованы. В каком они буфере?</translation>
        </message>
        <message>
            <source>Use the kind of present that leaves the back buffer as it is.</source>
            <translation>Задайте команде показа способ, который оставляет задний буфер как есть.</translation>
        </message>
        <message>
            <source>After a copy, the back buffer still holds the whole trail, so each frame adds to it.</source>
            <translation>После копирования весь след остаётся в заднем буфере, и каждый кадр его дополняет.</translation>
        </message>
        <message>
            <source>A program that clears and redraws everything can use either kind of present.

**Draw out of sight, and show a frame only when it is finished.**</source>
            <translation>Программе, которая очищает буфер и рисует всё заново, годится любой способ показа.

**Рисуйте там, где не видно, и показывайте кадр, только когда он готов.**</translation>
        </message>
        <message>
            <source>Press Play to see the cube as its user would: one finished frame after another.</source>
            <translation>Нажмите «Пуск», чтобы увидеть куб глазами пользователя: один готовый кадр за другим.</translation>
        </message>
        <message>
            <source>Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.</source>
            <translation>Если выполнить показ, пока экран не дочитал буфер, изображение всё же может разорваться. Такие разрывы (tearing) zstep не моделирует.</translation>
        </message>
        <message>
            <source>Back buffer</source>
            <translation>Задний буфер</translation>
        </message>
        <message>
            <source>The render buffer that a program draws into, out of sight, while the screen shows the front buffer.</source>
            <translation>Невидимый буфер кадра, в котором программа рисует, пока экран показывает передний буфер.</translation>
        </message>
        <message>
            <source>Front buffer</source>
            <translation>Передний буфер</translation>
        </message>
        <message>
            <source>The buffer of colours that the screen is showing.</source>
            <translation>Буфер с цветами, который сейчас показан на экране.</translation>
        </message>
        <message>
            <source>Present</source>
            <translation>Показ</translation>
        </message>
        <message>
            <source>The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.</source>
            <translation>Команда, которая выводит готовый кадр на экран: копирует задний буфер в передний или меняет их местами.</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>куб</translation>
        </message>
        <message>
            <source>block</source>
            <translation>блок</translation>
        </message>
    </context>
</TS>
