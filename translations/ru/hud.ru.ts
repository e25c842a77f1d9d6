<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>hud</name>
        <message>
            <source>A health bar on top</source>
            <translation>Шкала здоровья поверх всего</translation>
        </message>
        <message>
            <source>Some things should ignore depth. Draw them last, with the test off.</source>
            <translation>Некоторым вещам глубина не нужна. Рисуйте их последними, выключив тест.</translation>
        </message>
        <message>
            <source>Whole frames</source>
            <translation>Кадр целиком</translation>
        </message>
        <message>
            <source>The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

The player has walked up to a tree, and the middle of the bar has vanished.</source>
            <translation>Красная полоска — шкала здоровья игрока. Это часть [HUD](term:hud), то есть сведений, место которым на экране, а не в игровом мире.

Игрок подошёл к дереву, и середина шкалы исчезла.</translation>
        </message>
        <message>
            <source>Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.</source>
            <translation>Спросите, почему ошибку не заметили при тестировании. Она видна, только когда что-то оказывается ближе шкалы.</translation>
        </message>
        <message>
            <source>The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

Now the player steps to one side. Smaller depths are nearer.</source>
            <translation>Шкала состоит из треугольников, поэтому проверяется [тестом глубины](term:depth-test), как и всё остальное. Она рисуется последней, на глубине 0.5.

Теперь игрок делает шаг в сторону. Чем меньше глубина, тем ближе.</translation>
        </message>
        <message>
            <source>Let the class read the answer from the depth buffer, not from the colours.</source>
            <translation>Пусть студенты найдут ответ по буферу глубины, а не по цветам.</translation>
        </message>
        <message>
            <source>Pick every pixel where the bar will be rejected.</source>
            <translation>Выберите все пиксели, где шкала будет отклонена.</translation>
        </message>
        <message>
            <source>Look along row 2 of the depth buffer for numbers below 0.5.</source>
            <translation>Поищите в строке 2 буфера глубины числа меньше 0.5.</translation>
        </message>
        <message>
            <source>The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.</source>
            <translation>Дерево на глубине 0.2 ближе шкалы. Тест делает своё дело: он не может знать, что шкала особенная.</translation>
        </message>
        <message>
            <source>So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

[Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.</source>
            <translation>Поэтому выключим для шкалы тест. Теперь каждый её [фрагмент](term:fragment) записывает свой цвет.

[Запись глубины](term:depth-write) по-прежнему включена, но запись в [буфер глубины](term:depth-buffer) — это последняя часть теста.</translation>
        </message>
        <message>
            <source>Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.</source>
            <translation>Многие ждут 0.5. Чтобы проходить везде и при этом записывать глубину, оставьте тест включённым и возьмите функцию always.</translation>
        </message>
        <message>
            <source>The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?</source>
            <translation>Шкала на глубине 0.5 закрывает дерево на глубине 0.2. Какая глубина будет после этого в пикселе (9, 2)?</translation>
        </message>
        <message>
            <source>No test is run, so no part of it happens.</source>
            <translation>Тест не выполняется, а значит, не выполняется ни одна его часть.</translation>
        </message>
        <message>
            <source>It still holds the tree's 0.2. Switching the test off stops depth writes too.</source>
            <translation>Там осталась глубина дерева, 0.2. С выключенным тестом прекращается и запись глубины.</translation>
        </message>
        <message>
            <source>A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.</source>
            <translation>Программист навёл порядок в коде, и теперь шкала рисуется первой, всё так же без теста. На всякий случай её перенесли на глубину 0, ближе некуда. Следом идёт дерево на глубине 0.2.</translation>
        </message>
        <message>
            <source>The history shows the tree being compared with the clear value, not with the bar.</source>
            <translation>В истории видно, что дерево сравнивается со значением очистки, а не со шкалой.</translation>
        </message>
        <message>
            <source>Which draw ends up in pixel (9, 2)?</source>
            <translation>Какая отрисовка окажется в пикселе (9, 2)?</translation>
        </message>
        <message>
            <source>What did the bar leave in the depth buffer for the tree to be compared with?</source>
            <translation>Что шкала оставила в буфере глубины для сравнения с деревом?</translation>
        </message>
        <message>
            <source>The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.</source>
            <translation>Шкала не оставила глубины. Дерево сравнивается с 1 от очистки, проходит и закрашивает шкалу.</translation>
        </message>
        <message>
            <source>A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.</source>
            <translation>На тёмной панели шкалу будет легче читать. У панели и шкалы тест выключен. У холма и дерева — включён.</translation>
        </message>
        <message>
            <source>The hill and the tree may go in either order. Within the HUD, order is all that there is.</source>
            <translation>Холм и дерево могут идти в любом порядке. Внутри HUD всё решает только порядок.</translation>
        </message>
        <message>
            <source>Order the draws so that the bar lies on its panel, and both lie over the world.</source>
            <translation>Расставьте отрисовки так, чтобы шкала лежала на панели, а обе они — поверх мира.</translation>
        </message>
        <message>
            <source>With the test off, a draw covers all that came before it, and nothing that comes after.</source>
            <translation>Отрисовка без теста закрывает всё, что было до неё, и ничего из того, что будет после.</translation>
        </message>
        <message>
            <source>The world goes first, then the panel, then the bar. Without the test, the last draw wins.</source>
            <translation>Сначала мир, затем панель, затем шкала. Без теста побеждает последняя отрисовка.</translation>
        </message>
        <message>
            <source>Here the HUD is drawn in the middle of the world, with the test on.</source>
            <translation>Здесь HUD рисуется вперемешку с миром, и тест включён.</translation>
        </message>
        <message>
            <source>In the Edit tab you can drag the draws, and select each one to change its settings.</source>
            <translation>На вкладке «Правка» отрисовки можно перетаскивать и выбирать, чтобы менять их настройки.</translation>
        </message>
        <message>
            <source>The function always works as well as switching the test off. Switching off only depth writes does not.</source>
            <translation>Функция always работает не хуже выключенного теста. Выключить одну запись глубины недостаточно.</translation>
        </message>
        <message>
            <source>Put the whole HUD on top of the tree. The tree must still write its depth.</source>
            <translation>Поместите весь HUD поверх дерева. Дерево должно по-прежнему записывать глубину.</translation>
        </message>
        <message>
            <source>Two things matter, the order and the test. Changing only one of them is not enough.</source>
            <translation>Важны две вещи: порядок и тест. Изменить только одну из них мало.</translation>
        </message>
        <message>
            <source>Draw the tree before the HUD, then switch the test off for both the panel and the bar.</source>
            <translation>Нарисуйте дерево раньше HUD, затем выключите тест и у панели, и у шкалы.</translation>
        </message>
        <message>
            <source>The HUD now comes after the tree, and the tree's depth no longer rejects it.</source>
            <translation>Теперь HUD рисуется после дерева, и глубина дерева его больше не отклоняет.</translation>
        </message>
        <message>
            <source>The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

**Draw the world first with the test on, then the HUD last with the test off.**</source>
            <translation>HUD цел, а в буфере глубины от него ни следа. Прежде чем снова рисовать мир, включите тест: настройка действует, пока вы её не измените.

**Сначала рисуйте мир с включённым тестом, а в самом конце — HUD с выключенным.**</translation>
        </message>
        <message>
            <source>Forgetting to switch the test back on gives a right first frame and a jumbled second one.</source>
            <translation>Если забыть включить тест, первый кадр будет верным, а во втором всё перемешается.</translation>
        </message>
        <message>
            <source>HUD</source>
            <translation>HUD</translation>
        </message>
        <message>
            <source>Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.</source>
            <translation>Head-up display, индикация поверх сцены: очки, шкалы, карты и другие сведения, которые ничто в сцене не должно закрывать.</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>холм</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>дерево</translation>
        </message>
        <message>
            <source>bar</source>
            <translation>шкала</translation>
        </message>
        <message>
            <source>panel</source>
            <translation>панель</translation>
        </message>
    </context>
</TS>
