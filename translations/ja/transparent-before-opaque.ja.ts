<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
    <context>
        <name>transparent-before-opaque</name>
        <message>
            <source>Transparent before opaque</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Why green glass can hide the red wall behind it, and the order that mends it.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Transparency</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>A pane of green glass stands in front of a red wall. You should see the wall through the glass.

But where they overlap, the wall is gone. Compare the small picture, which shows how the scene should look.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>What depth does pixel (8, 6) hold after this fragment?</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Blending is arithmetic on colours. The depth write is a separate switch, and it is on.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The glass writes its depth, 0.2, just as a solid surface would.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The green glass went first. It blended with the black background, and it also wrote its depth.

Now the red wall arrives at the same pixel, from behind.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>What happens to red at (7, 6)?</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The depth test compares two numbers. Is alpha one of them?</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The test knows nothing about alpha. It only compares depths, and the wall is farther.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The glass brings no red of its own, and keeps half of what was there.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Here is the broken scene again. Drag a draw in the list to another place, and watch the picture.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Make the wall show through the glass.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Blending can only mix with what is already in the pixel.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The wall has to be in the render buffer before the glass arrives.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>With the wall drawn first, the glass has something to blend with.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>The same two triangles, in the two orders. Only the overlap differs.

**Draw everything opaque first: glass can only blend with what is already there.**</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Alpha</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Blending</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>red</source>
            <translation type="unfinished"></translation>
        </message>
        <message>
            <source>green</source>
            <translation type="unfinished"></translation>
        </message>
    </context>
</TS>
