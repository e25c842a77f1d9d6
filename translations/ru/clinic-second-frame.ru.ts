<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-second-frame</name>
        <message>
            <source>The picture vanishes after one frame</source>
            <translation>Изображение исчезает после первого кадра</translation>
        </message>
        <message>
            <source>A boat appears for an instant, and then there is only sky.</source>
            <translation>Лодка появляется на миг, а потом остаётся только небо.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”</source>
            <translation>&gt; «Моя лодка видна один [кадр](term:frame), а потом пропадает насовсем. Ничего не движется, и в каждом кадре выполняются одни и те же команды. Как второй кадр может отличаться от первого?»</translation>
        </message>
        <message>
            <source>Press Play to see it go. Watch both buffers.</source>
            <translation>Нажмите «Пуск» и посмотрите, как она исчезает. Следите за обоими буферами.</translation>
        </message>
        <message>
            <source>Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.</source>
            <translation>Спросите, что кадр может унаследовать от предыдущего. В буфере глубины лодка ещё видна, когда на изображении её уже нет.</translation>
        </message>
        <message>
            <source>This is the second frame, numbered 1.

The boat will have to move one day, so no frame may depend on the one before.</source>
            <translation>Это второй кадр, его номер — 1.

Когда-нибудь лодке придётся поплыть, поэтому ни один кадр не должен зависеть от предыдущего.</translation>
        </message>
        <message>
            <source>Click where the boat should be and read the History tab, then mend the commands in the Edit tab.</source>
            <translation>Щёлкните там, где должна быть лодка, и прочитайте вкладку «История», затем исправьте команды на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.</source>
            <translation>Less-equal во всех отрисовках возвращает изображение, но лишь пока ничего не движется. Проверка такое решение не засчитывает.</translation>
        </message>
        <message>
            <source>Make every frame start afresh and show the boat.</source>
            <translation>Сделайте так, чтобы каждый кадр начинался с чистого листа и показывал лодку.</translation>
        </message>
        <message>
            <source>The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?</source>
            <translation>Корпус приходит с глубиной 0.2 и отклоняется. Какую глубину он встречает и кто её записал?</translation>
        </message>
        <message>
            <source>It meets its own depth from the frame before, and 0.2 is not less than 0.2.</source>
            <translation>Он встречает собственную глубину из прошлого кадра, а 0.2 не меньше 0.2.</translation>
        </message>
        <message>
            <source>The clear resets only the colour. Make it clear depth to 1 as well.</source>
            <translation>Очистка сбрасывает только цвет. Включите ещё и очистку глубины значением 1.</translation>
        </message>
        <message>
            <source>Each frame now clears the depths too, so the boat never meets its own old ones.</source>
            <translation>Теперь каждый кадр очищает и глубины, поэтому лодка не встречает свои старые.</translation>
        </message>
        <message>
            <source>The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

**Clear depth as well as colour, every frame, or the picture hides behind its own past.**</source>
            <translation>[Очистка](term:clear) стирала цвета, но не трогала [буфер глубины](term:depth-buffer). Ничего не двигалось, поэтому каждая поверхность встречала свою же старую глубину, а при *less* равенство — это проигрыш.

**В каждом кадре очищайте не только цвет, но и глубину, иначе изображение спрячется за собственным прошлым.**</translation>
        </message>
        <message>
            <source>The first frame works here because zstep's depth buffer starts at 1.</source>
            <translation>Первый кадр здесь получается потому, что в zstep буфер глубины изначально заполнен единицами.</translation>
        </message>
        <message>
            <source>hull</source>
            <translation>корпус</translation>
        </message>
        <message>
            <source>sail</source>
            <translation>парус</translation>
        </message>
        <message>
            <source>sea</source>
            <translation>море</translation>
        </message>
    </context>
</TS>
