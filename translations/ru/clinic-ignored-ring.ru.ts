<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clinic-ignored-ring</name>
        <message>
            <source>My always-on-top ring is drawn over</source>
            <translation>Кольцо «поверх всего» закрашивается</translation>
        </message>
        <message>
            <source>A target ring should lie over everything, but the scenery covers it.</source>
            <translation>Кольцо цели должно лежать поверх всего, но пейзаж его закрывает.</translation>
        </message>
        <message>
            <source>The clinic</source>
            <translation>Клиника</translation>
        </message>
        <message>
            <source>&gt; “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”</source>
            <translation>&gt; «Жёлтое кольцо отмечает цель игрока, поэтому всегда должно быть сверху. Я поставила его на глубину 0, ближе некуда. На всякий случай даже выключила ему [тест глубины](term:depth-test). А дерево и трава всё равно его закрывают».</translation>
        </message>
        <message>
            <source>Ask the class to find the ring in the depth buffer. It is not there.</source>
            <translation>Попросите найти кольцо в буфере глубины. Его там нет.</translation>
        </message>
        <message>
            <source>There is more than one way to mend the scene.</source>
            <translation>Исправить сцену можно несколькими способами.</translation>
        </message>
        <message>
            <source>Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.</source>
            <translation>Щёлкните по пикселю, где кольцо пропало, и прочитайте вкладку «История», затем исправьте сцену на вкладке «Правка».</translation>
        </message>
        <message>
            <source>Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.</source>
            <translation>Засчитываются два решения: рисовать кольцо последним или включить ему тест. Одна запись глубины при выключенном тесте ничего не даёт.</translation>
        </message>
        <message>
            <source>Put the whole ring on top.</source>
            <translation>Сделайте так, чтобы всё кольцо было сверху.</translation>
        </message>
        <message>
            <source>The ring does colour the selected pixel. What depth does the tree find there afterwards?</source>
            <translation>Кольцо закрашивает выбранный пиксель. Какую глубину потом находит там дерево?</translation>
        </message>
        <message>
            <source>The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.</source>
            <translation>Дерево находит 1, как будто пиксель пуст. С выключенным тестом прекращается и запись глубины.</translation>
        </message>
        <message>
            <source>Draw the ring last. Or switch its test on, so that it writes its depth of 0.</source>
            <translation>Рисуйте кольцо последним. Или включите ему тест, чтобы оно записало свою глубину 0.</translation>
        </message>
        <message>
            <source>Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.</source>
            <translation>Теперь кольцо либо рисуется после всего, что его перекрывает, либо оставляет глубину, которую пейзажу не победить.</translation>
        </message>
        <message>
            <source>With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

**Switching the test off beats what was drawn before, never what is drawn after.**</source>
            <translation>С выключенным тестом кольцо не делало [записи глубины](term:depth-write), и следующие отрисовки считали его пиксели пустыми. Рисуйте его последним, как здесь, или с включённым тестом, функцией *always* и самой близкой глубиной.

**Выключив тест, вы победите то, что нарисовано раньше, но не то, что нарисуют позже.**</translation>
        </message>
        <message>
            <source>Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.</source>
            <translation>И Direct3D 11, и OpenGL, и Vulkan не записывают глубину при выключенном тесте. Функция always пропускает всё и при этом записывает.</translation>
        </message>
        <message>
            <source>ring</source>
            <translation>кольцо</translation>
        </message>
        <message>
            <source>grass</source>
            <translation>трава</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>ящик</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>дерево</translation>
        </message>
    </context>
</TS>
