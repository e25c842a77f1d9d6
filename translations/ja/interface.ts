<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This API keeps depths within 0 to 1, so it cannot store a distance as it is. Scale distances and the clear value into that range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit these triangles in sorted order, mixed with those of the other sorted draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. Press Play, or step one pixel at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any pixel to see why it has its colour, or press Play to watch it being drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incoming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has stored a depth here yet, and %1 beats the cleared value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has stored a depth here yet, but under “%2” %1 loses to the cleared value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OpenGL a write mask also blocks a clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends as %1, because nothing in this frame writes its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but fails the stencil test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but lies between the horizons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but its depth loses to the cleared value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but loses to a depth that %2 left in an earlier frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but its depth rounds to the same value as that of %2, and the tie goes against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but fails the depth test against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should not show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A farther part of %1 comes later, and with the depth test off it covers the nearer part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is behind %2 but comes later, and with the depth test off it covers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is behind %2, but their depths round to the same value and the tie goes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 should be in front but wrote no depth, so %1 passes the test and covers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should be hidden by %2, but passes the depth test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 should show, but is culled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nearer than %2 but is drawn before it, so they are blended the wrong way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right surfaces show, but with other colours: look at the interpolation and the colour clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It should be %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farther</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the stencil test fails: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a pixel that is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click every pixel that is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obey write masks, as OpenGL does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has a colon in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid OBJ file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame has more than the limit of %1 million fragments. Use a smaller canvas or fewer large triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not a Qt Linguist file, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a surface to measure a step there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last. Point at one for its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White lines: the edges of every triangle that is not culled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a pixel in either buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click pixels in either buffer; a second click takes one back. Picked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incoming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene can put them somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey: what the camera sees. Drag to orbit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A: pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A: true picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B: render buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: fitted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits to this page no longer fit it, and have been set aside as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to open this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was written by hand, and saving would lose its pages or comments. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
