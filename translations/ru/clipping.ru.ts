<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
    <context>
        <name>clipping</name>
        <message>
            <source>Clipping</source>
            <translation>Отсечение</translation>
        </message>
        <message>
            <source>The near and far planes, and how a floor that passes behind you gets drawn.</source>
            <translation>Ближняя и дальняя плоскости и как рисуется пол, уходящий вам за спину.</translation>
        </message>
        <message>
            <source>Where depth comes from</source>
            <translation>Откуда берётся глубина</translation>
        </message>
        <message>
            <source>A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).</source>
            <translation>В A сцена показана целиком. В B у ящика срезан угол, и видно, что внутри. Земля обрывается с обоих концов, а башня пропала совсем.

[Тест глубины](term:depth-test) тут ни при чём. Эти части срезаны ещё до того, как стали [фрагментами](term:fragment), на этапе под названием [отсечение](term:clipping).</translation>
        </message>
        <message>
            <source>Ask who has seen through a wall in a game by standing too close to it.</source>
            <translation>Спросите, кому случалось в игре видеть сквозь стену, подойдя к ней вплотную.</translation>
        </message>
        <message>
            <source>the whole scene</source>
            <translation>вся сцена</translation>
        </message>
        <message>
            <source>the sliced scene</source>
            <translation>обрезанная сцена</translation>
        </message>
        <message>
            <source>A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.</source>
            <translation>Камера видит только то, что лежит между её [ближней плоскостью](term:near-plane), которой отвечает [глубина](term:depth) 0, и [дальней плоскостью](term:far-plane) с глубиной 1. Здесь до них 3.7 и 14 единиц.

Вместе с четырьмя сторонами изображения они ограничивают усечённую пирамиду — [пирамиду видимости](term:frustum). На виде сцены она обведена серым.</translation>
        </message>
        <message>
            <source>Drag in the Scene tab to look round.</source>
            <translation>Потяните изображение на вкладке «Сцена», чтобы осмотреть её.</translation>
        </message>
        <message>
            <source>Find the crate poking through the near plane, and the tower beyond the far one.</source>
            <translation>Найдите ящик, который протыкает ближнюю плоскость, и башню за дальней.</translation>
        </message>
        <message>
            <source>Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

We add a small sign, facing the eye, 2 units away.</source>
            <translation>Треугольник между плоскостями отсечение оставляет, пересекающий плоскость обрезает, а лежащий снаружи отбрасывает.

Добавим небольшую табличку лицом к наблюдателю, на расстоянии 2 единиц.</translation>
        </message>
        <message>
            <source>The planes are still at 3.7 and 14. What happens to the sign?</source>
            <translation>Плоскости по-прежнему стоят на 3.7 и 14. Что будет с табличкой?</translation>
        </message>
        <message>
            <source>Is 2 between the two planes?</source>
            <translation>Лежит ли 2 между плоскостями?</translation>
        </message>
        <message>
            <source>It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.</source>
            <translation>Она ближе ближней плоскости и потому отсекается. Она прошла бы любой тест глубины, но до теста не доходит.</translation>
        </message>
        <message>
            <source>Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.</source>
            <translation>Теперь плоскости стоят на 0.5 и 30. Земля — один большой треугольник. Две его вершины в 22 единицах впереди, а третья — в 6 единицах позади наблюдателя.</translation>
        </message>
        <message>
            <source>What does clipping do with this triangle?</source>
            <translation>Что сделает с этим треугольником отсечение?</translation>
        </message>
        <message>
            <source>Going from ahead of you to behind you, does it cross either plane?</source>
            <translation>Он начинается впереди, а кончается у вас за спиной. Пересекает ли он какую-нибудь из плоскостей?</translation>
        </message>
        <message>
            <source>It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.</source>
            <translation>Он обрезается по ближней плоскости. Передняя часть, у которой теперь четыре вершины, рисуется как обычно.</translation>
        </message>
        <message>
            <source>[Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.</source>
            <translation>[Перспектива](term:perspective) находит место вершины на экране, деля её смещение относительно наблюдателя на расстояние. Третья вершина земли лежит ниже наблюдателя, а расстояние до неё равно −6.</translation>
        </message>
        <message>
            <source>At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.</source>
            <translation>При расстоянии 0 делить нельзя, поэтому у перспективной камеры расстояние до ближней плоскости должно быть больше 0.</translation>
        </message>
        <message>
            <source>Without clipping, where would that corner land?</source>
            <translation>Куда попала бы эта вершина без отсечения?</translation>
        </message>
        <message>
            <source>Above the horizon</source>
            <translation>Выше горизонта</translation>
        </message>
        <message>
            <source>The ground would be drawn in the sky.</source>
            <translation>Земля оказалась бы нарисована в небе.</translation>
        </message>
        <message>
            <source>Far below the picture</source>
            <translation>Далеко под изображение</translation>
        </message>
        <message>
            <source>That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.</source>
            <translation>Туда земля уходит, пока расстояние приближается к 0. За нулём знак меняется.</translation>
        </message>
        <message>
            <source>Exactly on the horizon</source>
            <translation>Точно на горизонт</translation>
        </message>
        <message>
            <source>Only something endlessly far away lands there.</source>
            <translation>Туда попадает только бесконечно далёкое.</translation>
        </message>
        <message>
            <source>Below the eye is a negative height. What is a negative number divided by −6?</source>
            <translation>Ниже наблюдателя высота отрицательна. Что получится, если отрицательное число разделить на −6?</translation>
        </message>
        <message>
            <source>Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.</source>
            <translation>Деление на отрицательное число превращает «ниже» в «выше». Если сначала обрезать по ближней плоскости, все расстояния останутся положительными.</translation>
        </message>
        <message>
            <source>Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.</source>
            <translation>Вернёмся к обрезанной сцене. Ящик начинается примерно в 3.3 единицы от наблюдателя, а земля кончается на 22.</translation>
        </message>
        <message>
            <source>The two planes are in the Edit tab, under **Scene settings**.</source>
            <translation>Обе плоскости задаются на вкладке «Правка», в разделе **Настройки сцены**.</translation>
        </message>
        <message>
            <source>Switching the depth test off brings nothing back, which shows that clipping is a separate stage.</source>
            <translation>Выключение теста глубины ничего не возвращает: отсечение — отдельный этап.</translation>
        </message>
        <message>
            <source>Show the whole crate, the tower and all the ground in view.</source>
            <translation>Покажите весь ящик, башню и всю землю в поле зрения.</translation>
        </message>
        <message>
            <source>Everything you want to see must lie between the two planes.</source>
            <translation>Всё, что вы хотите видеть, должно лежать между двумя плоскостями.</translation>
        </message>
        <message>
            <source>The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.</source>
            <translation>Земля внизу изображения ближе, чем ящик. Попробуйте поставить ближнюю плоскость на 1, а дальнюю — дальше 22.</translation>
        </message>
        <message>
            <source>Everything in view now lies between the planes.</source>
            <translation>Теперь всё, что попадает в поле зрения, лежит между плоскостями.</translation>
        </message>
        <message>
            <source>It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

**Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**</source>
            <translation>Хочется поставить ближнюю плоскость почти на 0 и забыть о ней. Но так впустую тратится точность буфера глубины — об этом урок про [Z-конфликт](term:z-fighting).

**Отсечение идёт первым: до теста глубины доходит только то, что лежит между ближней и дальней плоскостями.**</translation>
        </message>
        <message>
            <source>That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.</source>
            <translation>Так по умолчанию. Во многих графических API можно вместо отсечения ограничивать глубины этими двумя плоскостями.</translation>
        </message>
        <message>
            <source>Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.</source>
            <translation>Удаление частей треугольника, лежащих вне поля зрения камеры, до создания фрагментов.</translation>
        </message>
        <message>
            <source>ground</source>
            <translation>земля</translation>
        </message>
        <message>
            <source>crate</source>
            <translation>ящик</translation>
        </message>
        <message>
            <source>ball</source>
            <translation>мяч</translation>
        </message>
        <message>
            <source>tower</source>
            <translation>башня</translation>
        </message>
        <message>
            <source>sign</source>
            <translation>табличка</translation>
        </message>
    </context>
</TS>
