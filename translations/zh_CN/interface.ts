<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CommandLine</name>
    <message>
        <source>This command needs --%1.</source>
        <translation>此命令需要 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2, not “%3”.</source>
        <translation>--%1 应为不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 %2 is past the end: the most here is %3.</source>
        <translation>--%1 %2 超出范围：此处最大为 %3。</translation>
    </message>
    <message>
        <source>--%1 takes two whole numbers with “%2” between them, not “%3”.</source>
        <translation>--%1 应为用“%2”分隔的两个整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>The page, counted from 1.</source>
        <translation>页码，从 1 开始。</translation>
    </message>
    <message>
        <source>The frame of an animation, counted from 0.</source>
        <translation>动画的帧号，从 0 开始。</translation>
    </message>
    <message>
        <source>Stop just before this fragment is tested.</source>
        <translation>在测试此片元之前停下。</translation>
    </message>
    <message>
        <source>The file for the render buffer.</source>
        <translation>渲染缓冲区的文件。</translation>
    </message>
    <message>
        <source>The file for the depth buffer.</source>
        <translation>深度缓冲区的文件。</translation>
    </message>
    <message>
        <source>The file for the true picture.</source>
        <translation>正确图像的文件。</translation>
    </message>
    <message>
        <source>How far a channel may be off, in 255ths; by default 2.</source>
        <translation>每个通道允许的误差，以 1/255 为单位；默认为 2。</translation>
    </message>
    <message>
        <source>How far a depth may be off; by default the larger of 1e-5 and one step.</source>
        <translation>深度允许的误差；默认取 1e-5 与一个步长中的较大者。</translation>
    </message>
    <message>
        <source>Only this pixel.</source>
        <translation>仅限此像素。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>The window&apos;s size; by default 1366x768.</source>
        <translation>窗口大小；默认为 1366x768。</translation>
    </message>
    <message>
        <source>The window&apos;s colours.</source>
        <translation>窗口的配色。</translation>
    </message>
    <message>
        <source>Show the page after its question and its playing.</source>
        <translation>显示答完题、播放完之后的页面。</translation>
    </message>
    <message>
        <source>The language, such as en or ja.</source>
        <translation>语言，例如 en 或 ja。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>List the built-in lessons.</source>
        <translation>列出内置课程。</translation>
    </message>
    <message>
        <source>Validate lessons and verify their claims.</source>
        <translation>校验课程并验证其中的断言。</translation>
    </message>
    <message>
        <source>Write the buffers to image files.</source>
        <translation>将缓冲区写入图像文件。</translation>
    </message>
    <message>
        <source>Print one line for each fragment.</source>
        <translation>每个片元输出一行。</translation>
    </message>
    <message>
        <source>Count primitives, fragments and wrong pixels.</source>
        <translation>统计图元、片元和错误像素。</translation>
    </message>
    <message>
        <source>Compare your own rasterizer&apos;s output with the right one.</source>
        <translation>将你自己的光栅化器的输出与正确结果比较。</translation>
    </message>
    <message>
        <source>Save a picture of the window.</source>
        <translation>保存窗口截图。</translation>
    </message>
    <message>
        <source>Write or update a Qt Linguist file of a lesson&apos;s text.</source>
        <translation>生成或更新课程文本的 Qt Linguist 文件。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the lesson format.</source>
        <translation>输出课程格式的 JSON Schema。</translation>
    </message>
    <message>
        <source>Show the options of a command.</source>
        <translation>显示命令的选项。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>LESSON is a lesson file, the id of a built-in lesson, or an OBJ, glTF or GLB model.</source>
        <translation>LESSON 可以是课程文件、内置课程的 id，或 OBJ、glTF、GLB 模型。</translation>
    </message>
    <message>
        <source>The command is written as: %1</source>
        <translation>此命令的用法：%1</translation>
    </message>
    <message>
        <source>There is no language “%1”. Use one of: %2.</source>
        <translation>没有“%1”这种语言。可选：%2。</translation>
    </message>
    <message>
        <source>Run “zstep --help” for the commands and options.</source>
        <translation>运行“zstep --help”可查看命令和选项。</translation>
    </message>
    <message>
        <source>--depth-tolerance takes a number from 0, such as 0.001.</source>
        <translation>--depth-tolerance 应为不小于 0 的数，例如 0.001。</translation>
    </message>
    <message>
        <source>This command needs --color or --depth.</source>
        <translation>此命令需要 --color 或 --depth。</translation>
    </message>
    <message>
        <source>The trace could not be written.</source>
        <translation>无法写出跟踪记录。</translation>
    </message>
    <message>
        <source>This command needs --color, --depth or --truth.</source>
        <translation>此命令需要 --color、--depth 或 --truth。</translation>
    </message>
    <message>
        <source>The pixel is outside the canvas, which is %1 by %2.</source>
        <translation>该像素在画布之外，画布大小为 %1×%2。</translation>
    </message>
    <message>
        <source>%1: ok</source>
        <translation>%1：正常</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “zstep screenshot” works without one.</source>
        <translation>没有可用来打开窗口的显示器。“zstep screenshot”无需显示器即可运行。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 1 to %1.</source>
        <translation>--size 应为宽度和高度，取值从 1 到 %1。</translation>
    </message>
    <message>
        <source>--theme takes light or dark.</source>
        <translation>--theme 应为 light 或 dark。</translation>
    </message>
    <message>
        <source>Show the presenter&apos;s slide.</source>
        <translation>显示演示用的幻灯片。</translation>
    </message>
    <message>
        <source>Make the PDF a worksheet, with its key beside it.</source>
        <translation>将 PDF 生成为练习卷，并另附答案。</translation>
    </message>
    <message>
        <source>The number of the first worksheet; by default 1.</source>
        <translation>第一份练习卷的编号；默认为 1。</translation>
    </message>
    <message>
        <source>How many different worksheets to make.</source>
        <translation>要生成多少份不同的练习卷。</translation>
    </message>
    <message>
        <source>The view for a PNG or SVG file; by default render.</source>
        <translation>PNG 或 SVG 文件所用的视图；默认为 render。</translation>
    </message>
    <message>
        <source>Write a handout: .html, .pdf, .yaml, .png, .svg, .csv or .txt.</source>
        <translation>生成讲义：.html、.pdf、.yaml、.png、.svg、.csv 或 .txt。</translation>
    </message>
    <message>
        <source>The name after --out must end in one of: %1.</source>
        <translation>--out 后的文件名必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>--%1 has no effect on this kind of export.</source>
        <translation>--%1 对这种导出不起作用。</translation>
    </message>
    <message>
        <source>--view takes one of: %1.</source>
        <translation>--view 应为下列之一：%1。</translation>
    </message>
    <message>
        <source>This scene has no front buffer, since it never presents.</source>
        <translation>此场景从不呈现，所以没有前缓冲区。</translation>
    </message>
    <message>
        <source>A whole course is exported only as .html.</source>
        <translation>整套课程只能导出为 .html。</translation>
    </message>
    <message>
        <source>The file for the scene with every fault mended.</source>
        <translation>修复所有故障后的场景的文件。</translation>
    </message>
    <message>
        <source>Say what is wrong with a frame, and what mends it.</source>
        <translation>说明一帧哪里有错，以及如何修复。</translation>
    </message>
    <message>
        <source>One page for each worksheet, without the lesson&apos;s own questions.</source>
        <translation>每份练习卷只占一页，不含课程本身的问题。</translation>
    </message>
    <message>
        <source>This page compares no two scenes.</source>
        <translation>此页没有比较两个场景。</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>No API has a %1-bit depth buffer; this uses the next larger one.</source>
        <translation>没有哪种 API 提供 %1 位深度缓冲区；这里改用大一档的格式。</translation>
    </message>
    <message>
        <source>Reversed z: swap near and far in the projection matrix.</source>
        <translation>反向 Z：在投影矩阵中交换 near 和 far。</translation>
    </message>
    <message>
        <source>No API sorts for you. The draws below are in the order that sorting gives for this frame.</source>
        <translation>没有哪种 API 会替你排序。下面的绘制已按本帧的排序结果排列。</translation>
    </message>
    <message>
        <source>No API has a floating horizon; it has to be done on the processor.</source>
        <translation>没有哪种 API 提供浮动水平线；它只能在 CPU 上实现。</translation>
    </message>
    <message>
        <source>Screen-linear interpolation is not a render state; where it exists, a shader asks for it.</source>
        <translation>屏幕线性插值不是渲染状态；在支持它的 API 中，由着色器指定。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>A clear gives every pixel the same value, with no test.</source>
        <translation>清除给每个像素赋同一个值，不做任何测试。</translation>
    </message>
    <message>
        <source>Every colour is now %1.</source>
        <translation>现在所有颜色都是 %1。</translation>
    </message>
    <message>
        <source>Colour writes are off, which blocks the colour clear, as in OpenGL.</source>
        <translation>颜色写入已关闭，颜色清除因此被屏蔽，与 OpenGL 一样。</translation>
    </message>
    <message>
        <source>The colours are left as they were.</source>
        <translation>颜色保持不变。</translation>
    </message>
    <message>
        <source>Every depth is now %1.</source>
        <translation>现在所有深度都是 %1。</translation>
    </message>
    <message>
        <source>Depth writes are off, which blocks the depth clear, as in OpenGL.</source>
        <translation>深度写入已关闭，深度清除因此被屏蔽，与 OpenGL 一样。</translation>
    </message>
    <message>
        <source>The depths are left as they were.</source>
        <translation>深度保持不变。</translation>
    </message>
    <message>
        <source>Every stencil value is now %1.</source>
        <translation>现在所有模板值都是 %1。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The triangles are sorted from far to near, by their centres.</source>
        <translation>三角形按各自的中心由远到近排序。</translation>
    </message>
    <message>
        <source>The triangles are sorted from near to far, by their centres.</source>
        <translation>三角形按各自的中心由近到远排序。</translation>
    </message>
    <message>
        <source>The objects are sorted from far to near, by their centres.</source>
        <translation>物体按各自的中心由远到近排序。</translation>
    </message>
    <message>
        <source>The objects are sorted from near to far, by their centres.</source>
        <translation>物体按各自的中心由近到远排序。</translation>
    </message>
    <message>
        <source>Opaque draws go before see-through ones.</source>
        <translation>先绘制不透明的，再绘制半透明的。</translation>
    </message>
    <message>
        <source>Items: %1. Comparisons: %2 by merge sort, where bubble sort would make %3.</source>
        <translation>共 %1 项。归并排序比较 %2 次，冒泡排序则需 %3 次。</translation>
    </message>
    <message>
        <source>No fragments</source>
        <translation>没有片元</translation>
    </message>
    <message>
        <source>Culled</source>
        <translation>被剔除</translation>
    </message>
    <message>
        <source>Its corners run clockwise in the picture, so it faces away. It is dropped before any pixel is tested.</source>
        <translation>它的顶点在画面中按顺时针排列，所以它背向视点。还没测试任何像素，它就被丢弃了。</translation>
    </message>
    <message>
        <source>Its corners run counter-clockwise in the picture, so it faces the eye, and front faces are being culled.</source>
        <translation>它的顶点在画面中按逆时针排列，所以它朝向视点，而现在剔除的是正面。</translation>
    </message>
    <message>
        <source>Clipped away</source>
        <translation>被裁掉</translation>
    </message>
    <message>
        <source>All of it lies outside the view: nearer than the near plane, beyond the far plane, or far to one side.</source>
        <translation>它完全在视野之外：比近平面更近、比远平面更远，或远远偏在一侧。</translation>
    </message>
    <message>
        <source>Covers no pixel</source>
        <translation>未覆盖像素</translation>
    </message>
    <message>
        <source>It covers no pixel&apos;s centre on the canvas, so there is nothing to test.</source>
        <translation>它没有覆盖画布上任何像素的中心，所以无需测试。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>This fragment&apos;s alpha is %1.</source>
        <translation>此片元的 alpha 为 %1。</translation>
    </message>
    <message>
        <source>The stencil test asks whether %1 %2 %3.</source>
        <translation>模板测试判断 %1 %2 %3 是否成立。</translation>
    </message>
    <message>
        <source>This has not happened yet. Answer the question to see what does.</source>
        <translation>这一步还没有发生。回答问题后即可看到结果。</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>Frame %1 begins</source>
        <translation>第 %1 帧开始</translation>
    </message>
    <message>
        <source>The frame begins</source>
        <translation>本帧开始</translation>
    </message>
    <message>
        <source>The buffers and the state are still as the last frame left them.</source>
        <translation>缓冲区和状态仍是上一帧结束时的样子。</translation>
    </message>
    <message>
        <source>Frame %1 is finished</source>
        <translation>第 %1 帧已完成</translation>
    </message>
    <message>
        <source>The frame is finished</source>
        <translation>本帧已完成</translation>
    </message>
    <message>
        <source>State change</source>
        <translation>状态更改</translation>
    </message>
    <message>
        <source>No pixel changes now. The new state holds for every draw from here on.</source>
        <translation>此时没有像素改变。新状态对此后的每次绘制都有效。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>The back buffer is copied to the front buffer, so the screen shows the whole frame at once.</source>
        <translation>后缓冲区被复制到前缓冲区，屏幕于是一次显示出整帧。</translation>
    </message>
    <message>
        <source>The two buffers change places. The screen shows the whole frame, and the back buffer now holds the picture before it.</source>
        <translation>两个缓冲区互换。屏幕显示出整帧，后缓冲区里现在是前一幅图像。</translation>
    </message>
    <message>
        <source>This mesh is empty</source>
        <translation>此网格为空</translation>
    </message>
    <message>
        <source>Latest test at %1</source>
        <translation>%1 处最近一次测试</translation>
    </message>
    <message>
        <source>Pixel %1</source>
        <translation>像素 %1</translation>
    </message>
    <message>
        <source>No test here so far</source>
        <translation>此处尚无测试</translation>
    </message>
    <message>
        <source>No fragment of this frame has reached this pixel. It holds the colour %1 and the depth %2.</source>
        <translation>本帧还没有片元到达此像素。它的颜色是 %1，深度是 %2。</translation>
    </message>
    <message>
        <source>Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left.</source>
        <translation>这里像素中心位于整数坐标上，所以要把几何体向上、向左各移半个像素。</translation>
    </message>
    <message>
        <source>This API has no clear that obeys the write masks; the buffers that they would block are left out.</source>
        <translation>此 API 没有遵从写入掩码的清除；会被掩码屏蔽的缓冲区已略去。</translation>
    </message>
    <message>
        <source>The constant bias is in depth units here, so it cannot follow a float&apos;s step; this is the step just below 1.</source>
        <translation>这里的常量偏移以深度值为单位，无法跟随浮点数的步长；此处取略小于 1 处的步长。</translation>
    </message>
    <message>
        <source>Yes: passes</source>
        <translation>是：通过</translation>
    </message>
    <message>
        <source>No: rejected</source>
        <translation>否：拒绝</translation>
    </message>
    <message>
        <source>incoming</source>
        <translation>传入</translation>
    </message>
    <message>
        <source>Alpha test at %1</source>
        <translation>%1 处的 alpha 测试</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alpha</translation>
    </message>
    <message>
        <source>cut-off</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The alpha is below the cut-off, so the fragment is discarded before the depth test.</source>
        <translation>alpha 低于阈值，所以片元在深度测试之前就被丢弃。</translation>
    </message>
    <message>
        <source>Stencil test at %1</source>
        <translation>%1 处的模板测试</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考值</translation>
    </message>
    <message>
        <source>stored</source>
        <translation>已存</translation>
    </message>
    <message>
        <source>The stencil value here lets %1 through, and the depth test is off.</source>
        <translation>此处的模板值允许“%1”通过，且深度测试已关闭。</translation>
    </message>
    <message>
        <source>The stencil value here does not let %1 through, so its depth is never tested.</source>
        <translation>此处的模板值不允许“%1”通过，所以不再测试它的深度。</translation>
    </message>
    <message>
        <source>Horizon test at %1</source>
        <translation>%1 处的水平线测试</translation>
    </message>
    <message>
        <source>No horizon here yet</source>
        <translation>此处尚无水平线</translation>
    </message>
    <message>
        <source>No earlier slice reached this column, so nothing can hide the line.</source>
        <translation>先前的切片都没有到达这一列，所以没有什么能遮住这条线。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>horizons</source>
        <translation>水平线</translation>
    </message>
    <message>
        <source>It lies between the two horizons, so nearer slices hide it.</source>
        <translation>它位于两条水平线之间，所以被更近的切片遮住。</translation>
    </message>
    <message>
        <source>It lies above everything drawn so far in this column, so it shows, and the upper horizon will rise.</source>
        <translation>它高于这一列已绘制的所有内容，所以可见，上水平线将随之上升。</translation>
    </message>
    <message>
        <source>It lies below everything drawn so far in this column, so it shows, and the lower horizon will drop.</source>
        <translation>它低于这一列已绘制的所有内容，所以可见，下水平线将随之下降。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Always passes</source>
        <translation>总是通过</translation>
    </message>
    <message>
        <source>Never passes</source>
        <translation>从不通过</translation>
    </message>
    <message>
        <source>Depth test at %1</source>
        <translation>%1 处的深度测试</translation>
    </message>
    <message>
        <source>The test is off</source>
        <translation>测试已关闭</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front. It is drawn over whatever is there.</source>
        <translation>不判断“%1”是否在前面。无论原来有什么，它都直接画在上面。</translation>
    </message>
    <message>
        <source>Nobody asks whether %1 is in front, and colour writes are off.</source>
        <translation>不判断“%1”是否在前面，且颜色写入已关闭。</translation>
    </message>
    <message>
        <source>written by %1, alpha %2</source>
        <translation>由“%1”写入，alpha %2</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>由“%1”写入</translation>
    </message>
    <message>
        <source>left by the clear</source>
        <translation>清除时留下</translation>
    </message>
    <message>
        <source>written by %1 in frame %2</source>
        <translation>由“%1”在第 %2 帧写入</translation>
    </message>
    <message>
        <source>there before this frame</source>
        <translation>本帧之前已有</translation>
    </message>
    <message>
        <source>The compare function is “%1”, so the two depths, %2 and %3, make no difference.</source>
        <translation>比较函数是“%1”，所以 %2 和 %3 这两个深度不影响结果。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” lets a tie through.</source>
        <translation>两个深度相等，而“%1”在平局时予以通过。</translation>
    </message>
    <message>
        <source>The two depths are equal, and “%1” rejects a tie.</source>
        <translation>两个深度相等，而“%1”在平局时予以拒绝。</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 小于 %2。</translation>
    </message>
    <message>
        <source>%1 is greater than %2.</source>
        <translation>%1 大于 %2。</translation>
    </message>
    <message>
        <source>So %1 is the nearer one, but “%2” rejects it.</source>
        <translation>所以“%1”更近，但“%2”拒绝了它。</translation>
    </message>
    <message>
        <source>So %1 is the farther one, but “%2” lets it through.</source>
        <translation>所以“%1”更远，但“%2”让它通过了。</translation>
    </message>
    <message>
        <source>So this part of %1 is in front of a part drawn earlier.</source>
        <translation>所以“%1”的这一部分在先绘制的部分前面。</translation>
    </message>
    <message>
        <source>So this part of %1 is behind a part drawn earlier.</source>
        <translation>所以“%1”的这一部分在先绘制的部分后面。</translation>
    </message>
    <message>
        <source>So %1 is in front of what %2 wrote.</source>
        <translation>所以“%1”在“%2”写入的内容前面。</translation>
    </message>
    <message>
        <source>So %1 is behind what %2 wrote.</source>
        <translation>所以“%1”在“%2”写入的内容后面。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences in a row</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Blend: %1</source>
        <translation>混合：%1</translation>
    </message>
    <message>
        <source>Written: colour %1 and depth %2.</source>
        <translation>写入：颜色 %1，深度 %2。</translation>
    </message>
    <message>
        <source>Written: colour %1. The depth stays %2.</source>
        <translation>写入：颜色 %1。深度仍为 %2。</translation>
    </message>
    <message>
        <source>Written: depth %1. The colour stays %2.</source>
        <translation>写入：深度 %1。颜色仍为 %2。</translation>
    </message>
    <message>
        <source>Nothing is written: the colour stays %1 and the depth %2.</source>
        <translation>没有写入：颜色仍为 %1，深度仍为 %2。</translation>
    </message>
    <message>
        <source>In whole steps of 1/%1: incoming %2, stored %3.</source>
        <translation>以 1/%1 为步长取整：传入 %2，已存 %3。</translation>
    </message>
    <message>
        <source>The stencil value goes from %1 to %2.</source>
        <translation>模板值由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The incoming depth includes the depth bias.</source>
        <translation>传入深度已包含深度偏移。</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>alpha test</source>
        <translation>alpha 测试</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平线</translation>
    </message>
    <message>
        <source>stencil test</source>
        <translation>模板测试</translation>
    </message>
    <message>
        <source>depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>There is no alpha test. In the fragment shader: %1</source>
        <translation>没有 alpha 测试。请在片元着色器中写：%1</translation>
    </message>
    <message>
        <source>The window system presents, and does not say whether it copies or swaps.</source>
        <translation>呈现由窗口系统完成，它不说明是复制还是交换。</translation>
    </message>
    <message>
        <source>It ends as %1, the colour of the clear.</source>
        <translation>最终颜色是 %1，即清除颜色。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over %3.</source>
        <translation>最终颜色是 %1：“%2”混合在“%3”之上。</translation>
    </message>
    <message>
        <source>It ends as %1: %2 blended over the background.</source>
        <translation>最终颜色是 %1：“%2”混合在背景之上。</translation>
    </message>
    <message>
        <source>%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>“%2”是半透明的，却先绘制并写入了深度，所以它后面的“%1”未通过深度测试。</translation>
    </message>
    <message>
        <source>%1 That matches the true picture.</source>
        <translation>%1这与正确图像一致。</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>已显示</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>test off</source>
        <translation>测试关</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>farther</source>
        <translation>更远</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>stencil %1</source>
        <translation>模板 %1</translation>
    </message>
    <message>
        <source>tests %1, writes %2</source>
        <translation>测试 %1 次，写入 %2 次</translation>
    </message>
    <message>
        <source>clear the buffers</source>
        <translation>清除缓冲区</translation>
    </message>
    <message>
        <source>set the state</source>
        <translation>设置状态</translation>
    </message>
    <message>
        <source>sort the draws</source>
        <translation>对绘制排序</translation>
    </message>
    <message>
        <source>for each triangle:</source>
        <translation>对每个三角形：</translation>
    </message>
    <message>
        <source>clip it; if none is left: skip</source>
        <translation>裁剪；若无剩余：跳过</translation>
    </message>
    <message>
        <source>if it faces the culled way: skip</source>
        <translation>若朝向属于被剔除的一面：跳过</translation>
    </message>
    <message>
        <source>for each covered (x, y):</source>
        <translation>对每个被覆盖的 (x, y)：</translation>
    </message>
    <message>
        <source>if alpha &lt; %1: skip</source>
        <translation>若 alpha &lt; %1：跳过</translation>
    </message>
    <message>
        <source>if top[x] ≤ y ≤ bottom[x]: skip</source>
        <translation>若 top[x] ≤ y ≤ bottom[x]：跳过</translation>
    </message>
    <message>
        <source>z = its depth at (x, y)</source>
        <translation>z = 它在 (x, y) 处的深度</translation>
    </message>
    <message>
        <source>unless %1: skip</source>
        <translation>若不满足 %1：跳过</translation>
    </message>
    <message>
        <source>update stencil[x, y]</source>
        <translation>更新 stencil[x, y]</translation>
    </message>
    <message>
        <source>colour[x, y] = its colour</source>
        <translation>colour[x, y] = 它的颜色</translation>
    </message>
    <message>
        <source>blend into colour[x, y]</source>
        <translation>混合到 colour[x, y]</translation>
    </message>
    <message>
        <source>after a slice: move the horizons</source>
        <translation>每画完一个切片：移动水平线</translation>
    </message>
    <message>
        <source>present the back buffer</source>
        <translation>呈现后缓冲区</translation>
    </message>
    <message>
        <source>The depth test has no switch; “always” with writes off does the same.</source>
        <translation>深度测试没有开关；用“always”并关闭写入，效果相同。</translation>
    </message>
    <message>
        <source>The constant bias must be a whole number here.</source>
        <translation>这里的常量偏移必须是整数。</translation>
    </message>
    <message>
        <source>There is no present call: the browser shows the canvas once your frame&apos;s code returns.</source>
        <translation>没有呈现调用：本帧的代码返回后，浏览器就会显示画布。</translation>
    </message>
    <message>
        <source>test on</source>
        <translation>测试开</translation>
    </message>
    <message>
        <source>write on</source>
        <translation>写入开</translation>
    </message>
    <message>
        <source>write off</source>
        <translation>写入关</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>draw sorted triangles</source>
        <translation>绘制排序后的三角形</translation>
    </message>
    <message>
        <source>%1, triangle %2</source>
        <translation>%1，三角形 %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，线段 %2</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1，点 %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>未通过深度测试</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>未通过模板测试</translation>
    </message>
    <message>
        <source>failed the alpha test</source>
        <translation>未通过 alpha 测试</translation>
    </message>
    <message>
        <source>hidden by the horizon</source>
        <translation>被水平线遮住</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>depth complexity</source>
        <translation>深度复杂度</translation>
    </message>
    <message>
        <source>overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>owning triangle</source>
        <translation>所属三角形</translation>
    </message>
    <message>
        <source>wrong pixels</source>
        <translation>错误像素</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Should look like</source>
        <translation>应有效果</translation>
    </message>
    <message>
        <source>What happens to %1 at %2?</source>
        <translation>“%1”在 %2 处会怎样？</translation>
    </message>
    <message>
        <source>Predict this value: %1</source>
        <translation>预测此值：%1</translation>
    </message>
    <message>
        <source>What depths will these pixels hold?</source>
        <translation>这些像素将存有什么深度？</translation>
    </message>
    <message>
        <source>Put the draws in an order that gives the true picture.</source>
        <translation>调整绘制顺序，得到正确图像。</translation>
    </message>
    <message>
        <source>Put the draws in the order that writes the fewest colours.</source>
        <translation>调整绘制顺序，使颜色写入次数最少。</translation>
    </message>
    <message>
        <source>Change the scene until it is right.</source>
        <translation>修改场景，直到它正确为止。</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>哪一项正确？</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>It fails the depth test</source>
        <translation>未通过深度测试</translation>
    </message>
    <message>
        <source>It fails the stencil test</source>
        <translation>未通过模板测试</translation>
    </message>
    <message>
        <source>It fails the alpha test</source>
        <translation>未通过 alpha 测试</translation>
    </message>
    <message>
        <source>The horizon hides it</source>
        <translation>被水平线遮住</translation>
    </message>
    <message>
        <source>It is drawn whole</source>
        <translation>完整绘制</translation>
    </message>
    <message>
        <source>Part of it is clipped off</source>
        <translation>部分被裁掉</translation>
    </message>
    <message>
        <source>All of it is clipped away</source>
        <translation>全部被裁掉</translation>
    </message>
    <message>
        <source>It is culled</source>
        <translation>被剔除</translation>
    </message>
    <message>
        <source>The clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The rows are upside down. Row 0 is the top one, but a PFM file starts with the bottom one.</source>
        <translation>各行上下颠倒了。第 0 行是最上面一行，但 PFM 文件从最下面一行开始。</translation>
    </message>
    <message>
        <source>There is no depth test, so the last fragment always wins.</source>
        <translation>没有做深度测试，所以总是最后一个片元胜出。</translation>
    </message>
    <message>
        <source>The comparison is the wrong way round. The incoming depth goes on the left.</source>
        <translation>比较的方向反了。传入深度应放在左边。</translation>
    </message>
    <message>
        <source>Ties go the other way. Check whether the comparison should include “equal”.</source>
        <translation>平局的处理反了。请检查比较是否应包含“等于”。</translation>
    </message>
    <message>
        <source>A fragment that passes does not write its depth.</source>
        <translation>通过测试的片元没有写入深度。</translation>
    </message>
    <message>
        <source>The depth buffer is cleared to the wrong value.</source>
        <translation>深度缓冲区的清除值不对。</translation>
    </message>
    <message>
        <source>Pixels are sampled at a corner. The centre of pixel (x, y) is (x + 0.5, y + 0.5).</source>
        <translation>采样点取在了像素的角上。像素 (x, y) 的中心是 (x + 0.5, y + 0.5)。</translation>
    </message>
    <message>
        <source>Distance is interpolated evenly across the screen. Only its reciprocal changes evenly.</source>
        <translation>对距离做了屏幕空间的线性插值。线性变化的只是距离的倒数。</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>第一个是 %1。</translation>
    </message>
    <message>
        <source>Its colour is %1, and should be %2.</source>
        <translation>它的颜色是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>Its depth is %1, and should be %2.</source>
        <translation>它的深度是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>What should happen there:</source>
        <translation>该处应有的过程：</translation>
    </message>
    <message>
        <source>%1: incoming %2, stored %3, %4</source>
        <translation>%1：传入 %2，已存 %3，%4</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>有差异的像素：%1</translation>
    </message>
    <message>
        <source>None of the usual mistakes gives this output.</source>
        <translation>常见的错误都不会产生这样的输出。</translation>
    </message>
    <message>
        <source>Each of these mistakes gives just this output:</source>
        <translation>下列每种错误都恰好会产生这样的输出：</translation>
    </message>
    <message>
        <source>Only a software renderer stores distances as they are. Here they become depths from 0 to 1, and so does the clear value.</source>
        <translation>只有软件渲染器才直接存储距离。这里距离会换算成 0 到 1 的深度，清除值也一样。</translation>
    </message>
    <message>
        <source>Once, at the start</source>
        <translation>开始时执行一次</translation>
    </message>
    <message>
        <source>For each frame, counted from 0</source>
        <translation>每一帧（从 0 开始计数）</translation>
    </message>
    <message>
        <source>No API sorts for you. Your %1() lists the triangles of these draws by the distance of their centres.</source>
        <translation>没有哪个 API 会替你排序。你的 %1() 按中心的距离列出这些绘制中的三角形。</translation>
    </message>
    <message>
        <source>zstep&apos;s buffers start black, at depth 1 and stencil 0. Real ones must be cleared to that.</source>
        <translation>zstep 的缓冲区初始为黑色、深度 1、模板值 0。真实的缓冲区必须清除为这些值。</translation>
    </message>
    <message>
        <source>A browser never swaps two buffers, so this copies instead.</source>
        <translation>浏览器从不交换两个缓冲区，所以这里改用复制。</translation>
    </message>
    <message>
        <source>A window may lose its buffers&apos; contents between frames, so draw into buffers of your own.</source>
        <translation>窗口的缓冲区内容可能在帧与帧之间丢失，所以请绘制到自己的缓冲区中。</translation>
    </message>
    <message>
        <source>A window may not have this depth format, so draw into buffers of your own.</source>
        <translation>窗口可能没有这种深度格式，所以请绘制到自己的缓冲区中。</translation>
    </message>
    <message>
        <source>This API may give a pixel whose centre is on a level edge to the triangle above, where zstep gives it to the one below.</source>
        <translation>对于中心落在水平边上的像素，此 API 可能把它归给上方的三角形，而 zstep 归给下方的。</translation>
    </message>
    <message>
        <source>Reversed z: clip z to 0..1, and swap near and far.</source>
        <translation>反向 Z：把 z 裁剪到 0..1，并对调近平面和远平面。</translation>
    </message>
    <message>
        <source>%1 The challenge asks for %2 here.</source>
        <translation>%1 挑战要求此处为 %2。</translation>
    </message>
    <message>
        <source>%1 That is what the challenge asks for.</source>
        <translation>%1 这正是挑战所要求的。</translation>
    </message>
    <message>
        <source>if the stencil test fails: update stencil[x, y]; skip</source>
        <translation>若模板测试未通过：更新 stencil[x, y]；跳过</translation>
    </message>
    <message>
        <source>unless %1: update stencil[x, y]; skip</source>
        <translation>若不满足 %1：更新 stencil[x, y]；跳过</translation>
    </message>
    <message>
        <source>three.js swaps front and back for a mirrored mesh, so this names the other side.</source>
        <translation>three.js 会对调镜像网格的正面和背面，所以这里写的是另一面。</translation>
    </message>
    <message>
        <source>Under reversed z, three.js turns the projection, the function, the bias and the clear value round for you. Write them as for standard depth.</source>
        <translation>在反向 Z 下，three.js 会替你反转投影、函数、偏移和清除值。按标准深度来写即可。</translation>
    </message>
    <message>
        <source>Your drawMesh() draws a mesh at its position, with this projection.</source>
        <translation>你的 drawMesh() 用此投影在网格所在的位置绘制网格。</translation>
    </message>
    <message>
        <source>The next two start switched on. The vertices bring their own colours, and a line leaves out its last pixel.</source>
        <translation>下面两项初始为开启。顶点自带颜色，而线不画最后一个像素。</translation>
    </message>
    <message>
        <source>%1 is mirrored, which reverses the winding of its triangles, and culling removes faces that should show.</source>
        <translation>“%1”经过镜像，其三角形的绕序因此反转，本该显示的面被剔除了。</translation>
    </message>
    <message>
        <source>Culling removes faces of %1 that should show.</source>
        <translation>“%1”本该显示的面被剔除了。</translation>
    </message>
    <message>
        <source>%1 fails against its own pre-pass, because the two draws give it different depths: %4 is stored, and %5 arrives.</source>
        <translation>“%1”与自身的预渲染比较时未通过，因为两次绘制给出的深度不同：已存的是 %4，传入的是 %5。</translation>
    </message>
    <message>
        <source>%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.</source>
        <translation>“%2”写入深度但不写入颜色，所以它看不见，却仍挡住了后面的“%1”。</translation>
    </message>
    <message>
        <source>%1 is nearer than the stored depth, but its depth function, %3, rejects it.</source>
        <translation>“%1”比已存深度更近，但它的深度函数“%3”拒绝了它。</translation>
    </message>
    <message>
        <source>The depth clear is blocked, because depth writes are off at that moment, so %1 fails against a depth from before this frame.</source>
        <translation>深度清除被阻止，因为当时深度写入是关闭的，所以“%1”与本帧之前留下的深度比较时未通过。</translation>
    </message>
    <message>
        <source>Nothing in this frame clears the depth before %1, so it fails against what the buffer already held.</source>
        <translation>本帧在“%1”之前没有清除深度，所以它与缓冲区中原有的值比较时未通过。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but fails the depth test against %2.</source>
        <translation>“%1”本该位于最上层，却在与“%2”比较时未通过深度测试。</translation>
    </message>
    <message>
        <source>The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.</source>
        <translation>深度被清除为 %4，这个值算作比“%1”更近，所以“%1”未通过深度测试。</translation>
    </message>
    <message>
        <source>%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.</source>
        <translation>“%1”与清除后的深度 %4 形成平局，而它的深度函数“%3”拒绝平局。</translation>
    </message>
    <message>
        <source>%1 ties with the depth that the buffer already held, %4, and its depth function, %3, rejects a tie.</source>
        <translation>“%1”与缓冲区中原有的深度 %4 形成平局，而它的深度函数“%3”拒绝平局。</translation>
    </message>
    <message>
        <source>%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.</source>
        <translation>“%1”与自身的预渲染形成平局，而它的深度函数“%3”拒绝平局。</translation>
    </message>
    <message>
        <source>%1 is meant to lie on top, but %2 comes later and is drawn over it.</source>
        <translation>“%1”本该位于最上层，但“%2”绘制得更晚，盖在了它上面。</translation>
    </message>
    <message>
        <source>%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.</source>
        <translation>“%2”在此处的 alpha 为 0，却仍写入了深度，所以它后面的“%1”未通过深度测试。</translation>
    </message>
    <message>
        <source>%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.</source>
        <translation>“%1”是半透明的，且比“%2”更近，却先于后者绘制，所以最终被盖在下面。</translation>
    </message>
    <message>
        <source>%2 is behind %1 but comes later, and with its depth test off it is drawn over it.</source>
        <translation>“%2”在“%1”后面，但绘制得更晚，且关闭了深度测试，所以盖在了后者上面。</translation>
    </message>
    <message>
        <source>%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.</source>
        <translation>“%2”在“%1”后面，也比已存深度更远，但它的深度函数“%3”让它通过了。</translation>
    </message>
    <message>
        <source>A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.</source>
        <translation>一次清除抹掉了“%1”的深度，随后位于它后面的“%2”通过了深度测试。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is drawn over it later.</source>
        <translation>“%1”比“%2”更近，但它关闭了深度测试，因而不写入深度，所以之后绘制的“%2”盖在了它上面。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.</source>
        <translation>“%1”比“%2”更近，但不写入深度，所以之后绘制的“%2”盖在了它上面。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>“%1”位于“%2”所在的平面上，但它的深度偏移把它推离视点，于是它输了。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.</source>
        <translation>“%1”比“%2”更近，但它的深度偏移把它推离视点，于是它输了。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.</source>
        <translation>“%1”比“%2”更近，但“%2”带有深度偏移，在深度测试中胜出。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, and its depth bias does not keep it in front.</source>
        <translation>“%1”位于“%2”所在的平面上，而它的深度偏移没能让它保持在前面。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.</source>
        <translation>“%1”和“%2”位于同一平面，但算出的深度略有不同，此处“%2”胜出。</translation>
    </message>
    <message>
        <source>%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.</source>
        <translation>“%1”比“%2”更近，但两者的深度舍入为同一个值 %5，平局时“%2”胜出。</translation>
    </message>
    <message>
        <source>Colour writes are off, so neither the clear nor %1 writes any colour.</source>
        <translation>颜色写入已关闭，所以清除和“%1”都不写入任何颜色。</translation>
    </message>
    <message>
        <source>The colour clear is blocked, because colour writes are off at that moment.</source>
        <translation>颜色清除被阻止，因为当时颜色写入是关闭的。</translation>
    </message>
    <message>
        <source>%1 is interpolated linearly on screen, with no perspective correction.</source>
        <translation>“%1”在屏幕上线性插值，没有透视校正。</translation>
    </message>
    <message>
        <source>The picture differs from the true picture, and zstep cannot tell why.</source>
        <translation>图像与正确图像不同，zstep 无法判断原因。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: the face that would cover this pixel is culled.</source>
        <translation>“%1”完全没有画出来：本会覆盖此像素的面被剔除了。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.</source>
        <translation>“%1”完全没有画出来：它在此处比近平面更近，被裁掉了。</translation>
    </message>
    <message>
        <source>Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.</source>
        <translation>“%1”完全没有画出来：它在此处比远平面更远，被裁掉了。</translation>
    </message>
    <message>
        <source>The near plane cuts away part of %1.</source>
        <translation>近平面裁掉了“%1”的一部分。</translation>
    </message>
    <message>
        <source>The far plane cuts away part of %1.</source>
        <translation>远平面裁掉了“%1”的一部分。</translation>
    </message>
    <message>
        <source>%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel&apos;s centre.</source>
        <translation>“%1”没有产生片元。它可能在视野之外、恰好侧对视线，或小到覆盖不了像素中心。</translation>
    </message>
    <message>
        <source>%1 is drawn with colour writes off, so it cannot be seen.</source>
        <translation>绘制“%1”时颜色写入是关闭的，所以看不见它。</translation>
    </message>
    <message>
        <source>A clear wipes %1 before the picture is shown.</source>
        <translation>图像显示之前，一次清除抹掉了“%1”。</translation>
    </message>
    <message>
        <source>%1 is drawn after the present, too late for this frame&apos;s picture.</source>
        <translation>“%1”在呈现之后才绘制，赶不上本帧的图像。</translation>
    </message>
    <message>
        <source>Depth bias applies only to triangles, so the lines and points of %1 get none, and here %2 wins.</source>
        <translation>深度偏移只作用于三角形，所以“%1”的线和点没有偏移，此处“%2”胜出。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which has a depth bias and wins the depth test.</source>
        <translation>“%1”位于“%2”所在的平面上，后者带有深度偏移，在深度测试中胜出。</translation>
    </message>
    <message>
        <source>%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the depth state and rounding decide, and here %2 shows.</source>
        <translation>“%1”和“%2”位于同一平面，所以谁也不比谁更近。结果由绘制顺序、深度状态和舍入决定，此处显示的是“%2”。</translation>
    </message>
    <message>
        <source>Nothing of %1 is in the true picture. Here it lies behind %2.</source>
        <translation>“%1”完全没有出现在正确图像中。在此处，它位于“%2”后面。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, and a swap takes turns between two buffers, so each holds only every other frame&apos;s drawing.</source>
        <translation>颜色没有被清除，而交换会轮流使用两个缓冲区，所以每个缓冲区只保留每隔一帧绘制的内容。</translation>
    </message>
    <message>
        <source>Nothing clears the colour, so what earlier frames drew stays in the picture.</source>
        <translation>颜色没有被清除，所以之前各帧绘制的内容留在了图像中。</translation>
    </message>
    <message>
        <source>%1 (draw %2)</source>
        <translation>%1（第 %2 次绘制）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1及另外 %2 个</translation>
    </message>
    <message>
        <source>the near side of %1</source>
        <translation>%1的近侧</translation>
    </message>
    <message>
        <source>a nearer part of %1</source>
        <translation>%1的较近部分</translation>
    </message>
    <message>
        <source>the far side of %1</source>
        <translation>%1的远侧</translation>
    </message>
    <message>
        <source>a farther part of %1</source>
        <translation>%1的较远部分</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>pixels: %1</source>
        <translation>像素数：%1</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>见于 %1</translation>
    </message>
    <message>
        <source>Once the other faults are mended: %1</source>
        <translation>修复其他故障之后：%1</translation>
    </message>
    <message>
        <source>In frame %1: %2</source>
        <translation>在第 %1 帧：%2</translation>
    </message>
    <message>
        <source>%1 A note of the same kind applies to %2.</source>
        <translation>%1同类提醒也适用于“%2”。</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>错误像素：%1</translation>
    </message>
    <message>
        <source>No pixel of this frame is wrong.</source>
        <translation>本帧没有错误像素。</translation>
    </message>
    <message>
        <source>Your changes leave the picture as it was.</source>
        <translation>你的修改没有改变图像。</translation>
    </message>
    <message>
        <source>Pixels that your changes alter: %1.</source>
        <translation>你的修改改变的像素数：%1。</translation>
    </message>
    <message>
        <source>Pixels that your changes make right: %1. Pixels that they make wrong: %2.</source>
        <translation>因你的修改而变正确的像素数：%1。因此而出错的像素数：%2。</translation>
    </message>
    <message>
        <source>%1 At %2: %3</source>
        <translation>%1在 %2 处：%3</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, and %1 beats it.</source>
        <translation>已存深度不属于任何表面，“%1”胜过了它。</translation>
    </message>
    <message>
        <source>The stored depth belongs to no surface, but under “%2” %1 loses to it.</source>
        <translation>已存深度不属于任何表面，但在“%2”下，“%1”输给了它。</translation>
    </message>
    <message>
        <source>clipped: too near</source>
        <translation>被裁掉：太近</translation>
    </message>
    <message>
        <source>clipped: too far</source>
        <translation>被裁掉：太远</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>被剔除</translation>
    </message>
    <message>
        <source>Switch the depth test on for %1.</source>
        <translation>为“%1”开启深度测试。</translation>
    </message>
    <message>
        <source>Switch the depth test off for %1.</source>
        <translation>为“%1”关闭深度测试。</translation>
    </message>
    <message>
        <source>Switch depth writes on for %1.</source>
        <translation>为“%1”开启深度写入。</translation>
    </message>
    <message>
        <source>Switch depth writes off for %1.</source>
        <translation>为“%1”关闭深度写入。</translation>
    </message>
    <message>
        <source>Switch colour writes on for %1.</source>
        <translation>为“%1”开启颜色写入。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1.</source>
        <translation>对“%1”使用深度函数“%2”。</translation>
    </message>
    <message>
        <source>Switch culling off for %1.</source>
        <translation>为“%1”关闭剔除。</translation>
    </message>
    <message>
        <source>Cull the back faces of %1 instead.</source>
        <translation>改为剔除“%1”的背面。</translation>
    </message>
    <message>
        <source>Cull the front faces of %1 instead.</source>
        <translation>改为剔除“%1”的正面。</translation>
    </message>
    <message>
        <source>Give %1 an alpha test at %2.</source>
        <translation>为“%1”设置阈值为 %2 的 alpha 测试。</translation>
    </message>
    <message>
        <source>Interpolate %1 with perspective correction.</source>
        <translation>对“%1”使用带透视校正的插值。</translation>
    </message>
    <message>
        <source>Take the depth bias off %1.</source>
        <translation>去掉“%1”的深度偏移。</translation>
    </message>
    <message>
        <source>Give %1 a depth bias with a constant and a slope of %2.</source>
        <translation>为“%1”设置常量和斜率均为 %2 的深度偏移。</translation>
    </message>
    <message>
        <source>Use the depth function %2 for %1, and clear the depth to %3.</source>
        <translation>对“%1”使用深度函数“%2”，并将深度清除为 %3。</translation>
    </message>
    <message>
        <source>Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.</source>
        <translation>让预渲染“%1”的变换和偏移与为它上色的那次绘制完全相同。</translation>
    </message>
    <message>
        <source>Clear the depth to %1, that of the far plane.</source>
        <translation>将深度清除为 %1，即远平面的深度。</translation>
    </message>
    <message>
        <source>Clear the depth to %1 at the start of every frame.</source>
        <translation>在每帧开始时将深度清除为 %1。</translation>
    </message>
    <message>
        <source>Clear the colour at the start of every frame.</source>
        <translation>在每帧开始时清除颜色。</translation>
    </message>
    <message>
        <source>Leave out that depth clear.</source>
        <translation>去掉那次深度清除。</translation>
    </message>
    <message>
        <source>Switch depth writes on just before the clear.</source>
        <translation>在清除的前一刻开启深度写入。</translation>
    </message>
    <message>
        <source>Switch colour writes on just before the clear.</source>
        <translation>在清除的前一刻开启颜色写入。</translation>
    </message>
    <message>
        <source>Use a clear that ignores the write masks.</source>
        <translation>使用忽略写入掩码的清除。</translation>
    </message>
    <message>
        <source>Draw %1 after %2.</source>
        <translation>在“%2”之后绘制“%1”。</translation>
    </message>
    <message>
        <source>Draw %1 before %2.</source>
        <translation>在“%2”之前绘制“%1”。</translation>
    </message>
    <message>
        <source>Draw %1 before that clear.</source>
        <translation>在那次清除之前绘制“%1”。</translation>
    </message>
    <message>
        <source>Draw %1 after the rest of the scene, with the depth test off.</source>
        <translation>画完场景的其余部分后，关闭深度测试再绘制“%1”。</translation>
    </message>
    <message>
        <source>Clear before the first draw.</source>
        <translation>在第一次绘制之前清除。</translation>
    </message>
    <message>
        <source>Present after the last draw.</source>
        <translation>在最后一次绘制之后呈现。</translation>
    </message>
    <message>
        <source>Present by copying.</source>
        <translation>以复制方式呈现。</translation>
    </message>
    <message>
        <source>Sort the draws from far to near, with the opaque ones first.</source>
        <translation>将各次绘制从远到近排序，不透明的排在最前。</translation>
    </message>
    <message>
        <source>Sort the triangles from far to near, with the opaque ones first.</source>
        <translation>将三角形从远到近排序，不透明的排在最前。</translation>
    </message>
    <message>
        <source>Switch sorting off, and draw %1 after %2.</source>
        <translation>关闭排序，并在“%2”之后绘制“%1”。</translation>
    </message>
    <message>
        <source>Move the near plane to %1.</source>
        <translation>将近平面移到 %1。</translation>
    </message>
    <message>
        <source>Move the far plane to %1.</source>
        <translation>将远平面移到 %1。</translation>
    </message>
    <message>
        <source>Use the depth format %1.</source>
        <translation>使用深度格式 %1。</translation>
    </message>
    <message>
        <source>Use reversed z with a float depth buffer, and turn the clear value and the depth functions round.</source>
        <translation>使用反向 Z 和浮点深度缓冲区，并将清除值和深度函数反过来。</translation>
    </message>
    <message>
        <source>Move %1 by %2 in z.</source>
        <translation>将“%1”沿 z 方向移动 %2。</translation>
    </message>
    <message>
        <source>If that is meant, there is nothing to mend.</source>
        <translation>如果这是有意的，就无需修复。</translation>
    </message>
    <message>
        <source>None of the changes that zstep tried mends these pixels.</source>
        <translation>zstep 尝试过的修改都无法修复这些像素。</translation>
    </message>
    <message>
        <source>That needs the mends of other faults, so they are made with it.</source>
        <translation>这还需要修复其他故障，所以会一并修复。</translation>
    </message>
    <message>
        <source>Nothing of %1 would show then, so check that the scene is not meant as it is.</source>
        <translation>那样“%1”就完全不会显示，所以请确认场景现在的样子并非有意为之。</translation>
    </message>
    <message>
        <source>Other pixels that this makes wrong: %1.</source>
        <translation>因此而出错的其他像素数：%1。</translation>
    </message>
    <message>
        <source>If that is not meant: %1</source>
        <translation>如果这不是有意的：%1</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the only surface drawn here.</source>
        <translation>最终颜色是 %1，因为“%2”是此处绘制的唯一表面。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to write its colour, with the depth test off.</source>
        <translation>最终颜色是 %1，因为“%2”最后写入颜色，且关闭了深度测试。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the nearest surface drawn here.</source>
        <translation>最终颜色是 %1，因为“%2”是此处绘制的表面中最近的。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 wins a tie in the depth test.</source>
        <translation>最终颜色是 %1，因为“%2”在深度测试的平局中胜出。</translation>
    </message>
    <message>
        <source>It ends as %1, because %2 is the last to pass the tests and write its colour.</source>
        <translation>最终颜色是 %1，因为“%2”是最后一个通过各项测试并写入颜色的。</translation>
    </message>
    <message>
        <source>It ends as %1, which the buffer already held.</source>
        <translation>最终颜色是 %1，即缓冲区中原有的颜色。</translation>
    </message>
    <message>
        <source>%1 It should be %2.</source>
        <translation>%1正确的应是 %2。</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>被阻止</translation>
    </message>
    <message>
        <source>colour blocked</source>
        <translation>颜色被阻止</translation>
    </message>
    <message>
        <source>depth blocked</source>
        <translation>深度被阻止</translation>
    </message>
    <message>
        <source>Your makeMesh() returns a mesh at its position, whose material has these settings.</source>
        <translation>你的 makeMesh() 返回一个已放在其位置上的网格，其材质带有这些设置。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet. The steps that follow draw the frame.</source>
        <translation>还没有绘制任何内容。接下来的步骤会绘制这一帧。</translation>
    </message>
    <message>
        <source>Every pixel has its final colour. A pixel&apos;s history tells how it came by it.</source>
        <translation>每个像素都有了最终颜色。像素的历史会说明这种颜色从何而来。</translation>
    </message>
    <message>
        <source>Find a pixel that the outlined shape covers.</source>
        <translation>找出一个被描边图形覆盖的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape passes.</source>
        <translation>找出一个描边图形通过测试的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the outlined shape is rejected.</source>
        <translation>找出一个描边图形被拒绝的像素。</translation>
    </message>
    <message>
        <source>Find a pixel where the depths tie.</source>
        <translation>找出一个深度出现平局的像素。</translation>
    </message>
    <message>
        <source>Find a pixel that ends up wrong.</source>
        <translation>找出一个最终出错的像素。</translation>
    </message>
    <message>
        <source>Find every pixel that the outlined shape covers.</source>
        <translation>找出被描边图形覆盖的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape passes.</source>
        <translation>找出描边图形通过测试的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the outlined shape is rejected.</source>
        <translation>找出描边图形被拒绝的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel where the depths tie.</source>
        <translation>找出深度出现平局的所有像素。</translation>
    </message>
    <message>
        <source>Find every pixel that ends up wrong.</source>
        <translation>找出最终出错的所有像素。</translation>
    </message>
    <message>
        <source>Does it pass?</source>
        <translation>它能通过吗？</translation>
    </message>
    <message>
        <source>Switch sorting off.</source>
        <translation>关闭排序。</translation>
    </message>
    <message>
        <source>Change the shape of %1.</source>
        <translation>改变“%1”的形状。</translation>
    </message>
    <message>
        <source>Switch “%1” on.</source>
        <translation>开启“%1”。</translation>
    </message>
    <message>
        <source>Switch “%1” on for %2.</source>
        <translation>为“%2”开启“%1”。</translation>
    </message>
    <message>
        <source>Switch “%1” off.</source>
        <translation>关闭“%1”。</translation>
    </message>
    <message>
        <source>Switch “%1” off for %2.</source>
        <translation>为“%2”关闭“%1”。</translation>
    </message>
    <message>
        <source>Set “%1” to %2.</source>
        <translation>将“%1”设为 %2。</translation>
    </message>
    <message>
        <source>Set “%1” to %2 for %3.</source>
        <translation>将“%3”的“%1”设为 %2。</translation>
    </message>
    <message>
        <source>Clear the colour to %1.</source>
        <translation>将颜色清除为 %1。</translation>
    </message>
    <message>
        <source>Do not clear the colour.</source>
        <translation>不清除颜色。</translation>
    </message>
    <message>
        <source>Clear the depth to %1.</source>
        <translation>将深度清除为 %1。</translation>
    </message>
    <message>
        <source>Do not clear the depth.</source>
        <translation>不清除深度。</translation>
    </message>
    <message>
        <source>the clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Present by swapping.</source>
        <translation>以交换方式呈现。</translation>
    </message>
    <message>
        <source>Leave out “%1”.</source>
        <translation>去掉“%1”。</translation>
    </message>
    <message>
        <source>Use this order: %1.</source>
        <translation>使用此顺序：%1。</translation>
    </message>
    <message>
        <source>Drawn, with no test</source>
        <translation>未经测试，直接绘制</translation>
    </message>
    <message>
        <source>Written: colour %1.</source>
        <translation>写入：颜色 %1。</translation>
    </message>
    <message>
        <source>Several will do, such as %1.</source>
        <translation>答案不止一个，例如 %1。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The corners as the mesh lists them.</source>
        <translation>网格中列出的顶点。</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Each corner&apos;s x and y in pixels, and its depth.</source>
        <translation>各顶点以像素为单位的 x 和 y，以及它的深度。</translation>
    </message>
    <message>
        <source>world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The corners in the world, once the draw has scaled, turned and moved its mesh.</source>
        <translation>绘制对网格做了缩放、旋转和平移之后，各顶点在世界中的位置。</translation>
    </message>
    <message>
        <source>view</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>This buffer stores the distance itself, so z is that times w. The fourth number, w, is the distance ahead.</source>
        <translation>此缓冲区直接存储距离，所以 z 是距离乘以 w。第四个数 w 是前方距离。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and prepares z to become the depth. The fourth number, w, is the distance ahead.</source>
        <translation>镜头缩放 x 和 y，并为 z 变成深度做好准备。第四个数 w 是前方距离。</translation>
    </message>
    <message>
        <source>The lens scales x and y, and turns z into the depth. With no perspective, the fourth number, w, is 1.</source>
        <translation>镜头缩放 x 和 y，并把 z 变成深度。没有透视时，第四个数 w 是 1。</translation>
    </message>
    <message>
        <source>All are divided by w. Now x and y run from −1 to 1 across the picture, and the third number is the depth.</source>
        <translation>各数都除以 w。现在 x 和 y 在整个画面上从 −1 变到 1，第三个数就是深度。</translation>
    </message>
    <message>
        <source>behind the eye</source>
        <translation>在视点后方</translation>
    </message>
    <message>
        <source>The viewport stretches −1 to 1 over %1 by %2 pixels, and turns y downwards.</source>
        <translation>视口把 −1 到 1 拉伸到 %1×%2 个像素上，并让 y 朝下。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>A point has the depth of its one corner.</source>
        <translation>点只有一个顶点，它的深度就是该顶点的深度。</translation>
    </message>
    <message>
        <source>Part of this was clipped off, and the depth is mixed between the ends of what is left.</source>
        <translation>它有一部分被裁掉了，深度由剩余部分的两端加权得出。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The shares mix the corners&apos; distances, and that distance gives the depth.</source>
        <translation>按份额对各顶点的距离加权，再由所得的距离求出深度。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The nearer the pixel is to an end of the line, the more that end counts.</source>
        <translation>像素越靠近线段的某一端，那一端所占的就越多。</translation>
    </message>
    <message>
        <source>The pixel&apos;s centre cuts the triangle in three. A corner&apos;s weight is the area opposite it, as a part of the whole.</source>
        <translation>像素的中心把三角形分成三块。一个顶点的权重，就是它对面那一块的面积占总面积的比例。</translation>
    </message>
    <message>
        <source>This buffer stores distances, and it is 1 ÷ distance that changes evenly on screen. So that is mixed, and then turned back over.</source>
        <translation>此缓冲区存储距离，而在屏幕上均匀变化的是 1 ÷ 距离。所以先对它加权，再取倒数。</translation>
    </message>
    <message>
        <source>Each corner&apos;s depth counts as much as its weight.</source>
        <translation>各顶点的深度按其权重计入。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>rounded</source>
        <translation>舍入</translation>
    </message>
    <message>
        <source>A depth is held between 0 and 1.</source>
        <translation>深度被限制在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>This buffer holds 32-bit floats, so the nearest one is taken.</source>
        <translation>此缓冲区存储 32 位浮点数，所以取最接近的一个。</translation>
    </message>
    <message>
        <source>step %1, which is %2</source>
        <translation>第 %1 级，即 %2</translation>
    </message>
    <message>
        <source>This buffer holds a whole number of steps, from 0 to %1, so the nearest one is taken.</source>
        <translation>此缓冲区存储 0 到 %1 的整数级，所以取最接近的一级。</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour.</source>
        <translation>各顶点的颜色。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour, once it has been lit.</source>
        <translation>各顶点经过光照后的颜色。</translation>
    </message>
    <message>
        <source>Perspective squeezes the far part into fewer pixels. So each weight is divided by its corner&apos;s w, and all are scaled to add up to 1.</source>
        <translation>透视把远处的部分压缩到较少的像素里。所以每个权重都除以对应顶点的 w，再一起按比例缩放，使总和为 1。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>调配</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its share.</source>
        <translation>各顶点的颜色按其份额计入。</translation>
    </message>
    <message>
        <source>Each corner&apos;s colour counts as much as its weight.</source>
        <translation>各顶点的颜色按其权重计入。</translation>
    </message>
    <message>
        <source>The rest is shown once you have answered.</source>
        <translation>其余内容在你作答后显示。</translation>
    </message>
    <message>
        <source>stored depth %1</source>
        <translation>已存深度 %1</translation>
    </message>
    <message>
        <source>That needs a number, such as 3, 0.25, 1/4 or 25%.</source>
        <translation>这里需要一个数，例如 3、0.25、1/4 或 25%。</translation>
    </message>
    <message>
        <source>Measured from the eye: x to its right and y up. Ahead, z is negative.</source>
        <translation>从视点量起：x 向右，y 向上。前方的 z 为负。</translation>
    </message>
    <message>
        <source>One corner has no place on screen, so the parts are measured on the triangle itself, at the point that this pixel sees.</source>
        <translation>有一个顶点在屏幕上没有位置，所以各部分改在三角形本身上度量，取此像素看到的那一点。</translation>
    </message>
    <message>
        <source>The depth bias is added: its constant, in steps of the format, plus its slope term.</source>
        <translation>加上深度偏移：它的常量（以深度格式的步长为单位），再加上它的斜率项。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This frame builds on the one before it. Export frame 0, or clear every buffer.</source>
        <translation>本帧依赖上一帧的结果。请导出第 0 帧，或清除所有缓冲区。</translation>
    </message>
    <message>
        <source>An assignment has only triangles, and “%1” has lines or points.</source>
        <translation>作业只能包含三角形，而“%1”含有线段或点。</translation>
    </message>
    <message>
        <source>The assignment&apos;s rules do not cover the state “%1”. Choose a scene without it.</source>
        <translation>作业的规则不涉及状态“%1”。请选择不含该状态的场景。</translation>
    </message>
    <message>
        <source>WRITE A Z-BUFFER</source>
        <translation>实现 Z 缓冲算法</translation>
    </message>
    <message>
        <source>Read the file a line at a time, and do what each line says. Colours run from 0 to 1.</source>
        <translation>逐行读取文件，并执行每一行的命令。颜色的取值范围是 0 到 1。</translation>
    </message>
    <message>
        <source>1. The buffers start black, at depth 1. x runs right and y down. Pixel (x, y) has its centre at (x + 0.5, y + 0.5).</source>
        <translation>1. 缓冲区的初始颜色为黑色，深度为 1。x 轴向右，y 轴向下。像素 (x, y) 的中心位于 (x + 0.5, y + 0.5)。</translation>
    </message>
    <message>
        <source>2. A triangle covers a pixel if the centre is inside it, whichever way its corners run. A centre exactly on an edge counts only for a top edge (level, with the triangle below it) or a left edge. Corners are multiples of 1/256, so this can be decided exactly. They may lie outside the canvas.</source>
        <translation>2. 若像素中心在三角形内部，则三角形覆盖该像素，与顶点的绕序无关。中心恰好落在边上时，只有该边是上边（水平，且三角形在其下方）或左边才算覆盖。顶点坐标都是 1/256 的整数倍，所以可以精确判定。顶点可能位于画布之外。</translation>
    </message>
    <message>
        <source>3. Let a, b and c be the centre&apos;s barycentric weights on screen. With “linear”, the depth is a·DEPTH0 + b·DEPTH1 + c·DEPTH2. For the colour, and for the depth with “perspective”, first divide each weight by its corner&apos;s W and scale the three to add up to 1.</source>
        <translation>3. 设 a、b、c 为像素中心在屏幕空间的重心坐标（权重）。使用“linear”时，深度为 a·DEPTH0 + b·DEPTH1 + c·DEPTH2。计算颜色时，以及使用“perspective”计算深度时，先将每个权重除以对应顶点的 W，再按比例缩放，使三者之和为 1。</translation>
    </message>
    <message>
        <source>4. Round each depth, cleared ones too, before you compare it. If BITS is 32, round to a float. Otherwise hold it to 0..1, and with n = 2^BITS − 1 take floor(depth·n + 0.5) / n.</source>
        <translation>4. 每个深度（包括清除值）都要先舍入再比较。若 BITS 为 32，则舍入为 float。否则先将它限制在 0..1 之内，再令 n = 2^BITS − 1，取 floor(深度·n + 0.5) / n。</translation>
    </message>
    <message>
        <source>5. The fragment passes if “incoming FUNC stored” is true. FUNC is never, less, equal, less-equal, greater, not-equal, greater-equal or always.</source>
        <translation>5. 若“传入深度 FUNC 已存深度”成立，则片元通过。FUNC 为 never、less、equal、less-equal、greater、not-equal、greater-equal 或 always。</translation>
    </message>
    <message>
        <source>6. A fragment that passes writes its depth if WRITE is 1. It writes its colour as it is (none), as colour·A + old·(1 − A) (alpha), or as colour·A + old (add). Hold each channel to 0..1 and store floor(value·255 + 0.5).</source>
        <translation>6. 若 WRITE 为 1，通过的片元写入其深度。它的颜色按原样写入（none），或写为 颜色·A + 原有颜色·(1 − A)（alpha），或写为 颜色·A + 原有颜色（add）。将每个通道限制在 0..1 之内，并存储 floor(值·255 + 0.5)。</translation>
    </message>
    <message>
        <source>Save the colours as PNG or PPM, and the depths as PFM or as a line of numbers for each row, top row first. To check them, use File ▸ Compare with my output in zstep, or run:</source>
        <translation>将颜色保存为 PNG 或 PPM；将深度保存为 PFM，或保存为文本，每行像素对应一行数字，从最上面一行开始。要检查结果，请在 zstep 中选择“文件 ▸ 与我的输出比较”，或运行：</translation>
    </message>
    <message>
        <source>%1 lies at depth %2.</source>
        <translation>%1 的深度为 %2。</translation>
    </message>
    <message>
        <source>%1 has the corners (x, y, depth) %2.</source>
        <translation>%1 的顶点 (x, y, 深度) 为 %2。</translation>
    </message>
    <message>
        <source>Its alpha is %1.</source>
        <translation>它的 alpha 为 %1。</translation>
    </message>
    <message>
        <source>Every depth starts as %1. A triangle covers a pixel if the dot is inside it. Its fragment passes, and writes its depth, if incoming %2 stored.</source>
        <translation>所有深度的初始值都是 %1。若像素的圆点在三角形内部，则三角形覆盖该像素。若“传入深度 %2 已存深度”成立，则片元通过，并写入其深度。</translation>
    </message>
    <message>
        <source>Draw A, B and C in your head. Write the final depth in each pixel of the bold box.</source>
        <translation>在脑中依次绘制 A、B、C。在粗线框内的每个像素中写出最终的深度。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 在 %2 处</translation>
    </message>
    <message>
        <source>%1: stored %2, passes? %3</source>
        <translation>%1：已存深度 %2，是否通过？%3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>What depth does each of these fragments meet, and does it pass?</source>
        <translation>下列各片元遇到的已存深度是多少？它能否通过？</translation>
    </message>
    <message>
        <source>A smaller depth is nearer.</source>
        <translation>深度越小就越近。</translation>
    </message>
    <message>
        <source>On paper, mark your pixels with a cross.</source>
        <translation>在纸上作答时，请在所选的像素上打叉。</translation>
    </message>
    <message>
        <source>Write the depths in the bold box.</source>
        <translation>在粗线框内写出深度。</translation>
    </message>
    <message>
        <source>Draw %1 earlier</source>
        <translation>提前绘制“%1”</translation>
    </message>
    <message>
        <source>The top one is drawn first.</source>
        <translation>最上面的最先绘制。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示一种解法</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>重新作答</translation>
    </message>
    <message>
        <source>Think of a change that would do it. In zstep itself you can try it out.</source>
        <translation>想一想怎样修改才能做到。在 zstep 程序中可以动手试试。</translation>
    </message>
    <message>
        <source>This is the lesson itself, which would lose its notes. Choose another name.</source>
        <translation>这是课程文件本身，覆盖它会丢失其中的备注。请另选一个名称。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>No fragment lands on this pixel.</source>
        <translation>没有片元落在此像素上。</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>There are no lesson files in this folder.</source>
        <translation>此文件夹中没有课程文件。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Sheet %1      Name: ______________________</source>
        <translation>练习卷 %1      姓名：______________________</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>The lessons would go in a folder called “%1”, and a file has that name. Choose another name.</source>
        <translation>课程将放入名为“%1”的文件夹，但已有同名文件。请换一个名称。</translation>
    </message>
    <message>
        <source>still picture</source>
        <translation>静态图</translation>
    </message>
    <message>
        <source>This still is of another step.</source>
        <translation>这张静态图属于另一个步骤。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到该步骤</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>On every sheet</source>
        <translation>各卷共有的题目</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>不太对。再试一次。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Tap pixels in the picture, or choose them there with the arrow keys and Enter.</source>
        <translation>在图像中点按像素，或在其中用方向键和 Enter 键选择。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Present by</source>
        <translation>呈现方式</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Constant, in depth steps</source>
        <translation>常量（深度级数）</translation>
    </message>
    <message>
        <source>Times the slope</source>
        <translation>斜率系数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Size follows the view</source>
        <translation>大小随视图变化</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>深度格式</translation>
    </message>
    <message>
        <source>The nearer z is</source>
        <translation>较近的 z 值</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>Depth convention</source>
        <translation>深度约定</translation>
    </message>
    <message>
        <source>Field of view, in degrees</source>
        <translation>视场角（度）</translation>
    </message>
    <message>
        <source>Orthographic height</source>
        <translation>正交投影高度</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Orbit per frame, in degrees</source>
        <translation>每帧环绕（度）</translation>
    </message>
    <message>
        <source>Compare function</source>
        <translation>比较函数</translation>
    </message>
    <message>
        <source>Reference value</source>
        <translation>参考值</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>模板未通过时</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>深度未通过时</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>两者都通过时</translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>Depth write</source>
        <translation>深度写入</translation>
    </message>
    <message>
        <source>Colour write</source>
        <translation>颜色写入</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Culling</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Discard alpha below</source>
        <translation>alpha 丢弃阈值</translation>
    </message>
    <message>
        <source>Depth bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>模板测试</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Floating horizon</source>
        <translation>浮动水平线</translation>
    </message>
    <message>
        <source>Clear colour to</source>
        <translation>颜色清除值</translation>
    </message>
    <message>
        <source>Clear depth to</source>
        <translation>深度清除值</translation>
    </message>
    <message>
        <source>Clear stencil to</source>
        <translation>模板清除值</translation>
    </message>
    <message>
        <source>Obey masks, as in OpenGL</source>
        <translation>遵从写入掩码（同 OpenGL）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rotate, in degrees</source>
        <translation>旋转（度）</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Rotate per frame</source>
        <translation>每帧旋转</translation>
    </message>
    <message>
        <source>Translate per frame</source>
        <translation>每帧平移</translation>
    </message>
    <message>
        <source>Meant to lie on top</source>
        <translation>本应贴在上层</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序单位</translation>
    </message>
    <message>
        <source>Sort order</source>
        <translation>排序方向</translation>
    </message>
    <message>
        <source>Opaque first</source>
        <translation>不透明优先</translation>
    </message>
    <message>
        <source>Corner %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>Keyword</name>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>obey-masks</source>
        <translation>遵从掩码</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>depth-test</source>
        <translation>深度测试</translation>
    </message>
    <message>
        <source>depth-func</source>
        <translation>深度函数</translation>
    </message>
    <message>
        <source>depth-write</source>
        <translation>深度写入</translation>
    </message>
    <message>
        <source>color-write</source>
        <translation>颜色写入</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>cull</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>alpha-test</source>
        <translation>alpha 测试</translation>
    </message>
    <message>
        <source>depth-bias</source>
        <translation>深度偏移</translation>
    </message>
    <message>
        <source>interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>horizon</source>
        <translation>水平线</translation>
    </message>
    <message>
        <source>true</source>
        <translation>开</translation>
    </message>
    <message>
        <source>false</source>
        <translation>关</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>less</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>less-equal</source>
        <translation>小于等于</translation>
    </message>
    <message>
        <source>greater</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>not-equal</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>greater-equal</source>
        <translation>大于等于</translation>
    </message>
    <message>
        <source>always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alpha</translation>
    </message>
    <message>
        <source>add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>perspective</source>
        <translation>透视校正</translation>
    </message>
    <message>
        <source>screen-linear</source>
        <translation>屏幕线性</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>func</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>ref</source>
        <translation>参考值</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过时</translation>
    </message>
    <message>
        <source>depth-fail</source>
        <translation>深度未通过时</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过时</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>置零</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>递增</translation>
    </message>
    <message>
        <source>decrement</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>按位取反</translation>
    </message>
    <message>
        <source>increment-wrap</source>
        <translation>循环递增</translation>
    </message>
    <message>
        <source>decrement-wrap</source>
        <translation>循环递减</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>较小</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>view-z</source>
        <translation>观察空间 z</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>far-to-near</source>
        <translation>由远到近</translation>
    </message>
    <message>
        <source>near-to-far</source>
        <translation>由近到远</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平面着色</translation>
    </message>
    <message>
        <source>gouraud</source>
        <translation>Gouraud 着色</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>24 bits and a stencil</source>
        <translation>24 位加模板</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32 位浮点数</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n 位</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Translate this as the name of your own language, as its speakers write it.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Noto Sans, DejaVu Sans</source>
        <extracomment>The font families that draw your script in its right shapes, best first, parted by commas.</extracomment>
        <translation>Noto Sans CJK SC, Microsoft YaHei UI, PingFang SC</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>This link comes from a newer zstep.</source>
        <translation>此链接来自较新的 zstep。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>此链接超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This link is damaged. Perhaps only a part of it was copied.</source>
        <translation>此链接已损坏，可能只复制了一部分。</translation>
    </message>
    <message>
        <source>This is too much for a link. Save the scene, and send the file.</source>
        <translation>内容太多，链接装不下。请保存场景后发送文件。</translation>
    </message>
    <message>
        <source>Some of the link&apos;s edits do not fit this page, and are left out.</source>
        <translation>链接中的部分修改不适用于此页，已略去。</translation>
    </message>
    <message>
        <source>This page is as the link has it. What you do here is not stored, and your own edits are safe.</source>
        <translation>此页按链接的内容显示。在这里的操作不会保存，你自己的修改也不受影响。</translation>
    </message>
    <message>
        <source>This address needs the file “%1”, which is not on this device. Open the file first.</source>
        <translation>此地址需要文件“%1”，但本设备上没有。请先打开该文件。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>This challenge has no goal. Add a claim.</source>
        <translation>此挑战没有目标。请添加一条断言。</translation>
    </message>
    <message>
        <source>This challenge is met before the learner changes anything. Break the scene, or set a harder goal.</source>
        <translation>学习者还没做任何修改，此挑战就已达成。请在场景中制造问题，或设定更难的目标。</translation>
    </message>
    <message>
        <source>The solution uses controls that the challenge does not allow: %1.</source>
        <translation>解答用到了此挑战不允许的控件：%1。</translation>
    </message>
    <message>
        <source>The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.</source>
        <translation>解答未达成目标。第 %1 帧的错误像素：%2。不成立的断言：%3。</translation>
    </message>
    <message>
        <source>There is nothing to play: the page starts at or after where it plays to. Give it an earlier place, such as at: start.</source>
        <translation>没有可播放的内容：页面的起点不早于播放终点。请指定更早的位置，例如 at: start。</translation>
    </message>
    <message>
        <source>The draws are already in a right order. Shuffle them.</source>
        <translation>绘制顺序已经是正确的。请将它打乱。</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”.</source>
        <translation>术语表中没有“%1”。</translation>
    </message>
    <message>
        <source>This claim is untrue: the engine finds %1: %2. Mend the claim and the text, or the scene.</source>
        <translation>此断言不成立：引擎得到的是 %1: %2。请修改断言和正文，或修改场景。</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 0.5, not with a comma.</source>
        <translation>小数点请用句点，如 0.5，不要用逗号。</translation>
    </message>
    <message>
        <source>A colour is needed here, such as red, [1, 0, 0] or &quot;#ff0000&quot;. Without its quotes, #ff0000 is a comment.</source>
        <translation>此处需要颜色，例如 red、[1, 0, 0] 或 &quot;#ff0000&quot;。不加引号时，#ff0000 是注释。</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Write six hex digits, as in &quot;#ff0000&quot;, or four numbers to give an alpha.</source>
        <translation>“%1”不是颜色。请写六位十六进制数，如 &quot;#ff0000&quot;；要指定 alpha，请写四个数。</translation>
    </message>
    <message>
        <source>“%1” is not a CSS colour name.</source>
        <translation>“%1”不是 CSS 颜色名。</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>此处需要一个数。</translation>
    </message>
    <message>
        <source>“%1” is not a finite number.</source>
        <translation>“%1”不是有限的数。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a number from %2 to %3.</source>
        <translation>%1 超出范围。请使用 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>此处不允许使用“%1”。</translation>
    </message>
    <message>
        <source>A list is needed here: [a, b], or one “- item” on each line.</source>
        <translation>此处需要列表：写成 [a, b]，或每行一个“- 列表项”。</translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs %1.</source>
        <translation>
            <numerusform>此列表有 %n 项，但需要 %1 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This list has %n item(s), and needs from %1 to %2.</source>
        <translation>
            <numerusform>此列表有 %n 项，但需要 %1 到 %2 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys and values are needed here, with a space after each colon, as in {%1: …}.</source>
        <translation>此处需要键和值，每个冒号后加一个空格，如 {%1: …}。</translation>
    </message>
    <message>
        <source>“%1” stands alone after a comma.</source>
        <translation>“%1”单独出现在逗号之后。</translation>
    </message>
    <message>
        <source>There is no key “%1” here.</source>
        <translation>此处没有“%1”这个键。</translation>
    </message>
    <message>
        <source>The key “%1” appears twice. Remove one of them.</source>
        <translation>键“%1”出现了两次。请删除其中一个。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>Text is needed here. Put it in quotes if it has a colon, a # or brackets.</source>
        <translation>此处需要文本。如果含有冒号、# 或括号，请加上引号。</translation>
    </message>
    <message>
        <source>The key “%1” is missing here. Add it.</source>
        <translation>此处缺少键“%1”。请添加。</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>没有此文件。请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>This is not a regular file. Name a file, not a folder or a device.</source>
        <translation>这不是普通文件。请指定文件，而不是文件夹或设备。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件大小超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file with the UTF-8 encoding.</source>
        <translation>这不是 UTF-8 文本。请用 UTF-8 编码保存文件。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>This is not a valid glTF 2 file (%1).</source>
        <translation>这不是有效的 glTF 2 文件（%1）。</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1, which is not supported. Export it without that extension.</source>
        <translation>模型需要 glTF 扩展 %1，但该扩展不受支持。请不带该扩展重新导出。</translation>
    </message>
    <message>
        <source>The glTF 1 format is not supported. Convert the model to glTF 2.</source>
        <translation>不支持 glTF 1 格式。请将模型转换为 glTF 2。</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>某个节点有两个父节点，或是自己的祖先</translation>
    </message>
    <message>
        <source>an index or an offset is out of range</source>
        <translation>索引或偏移量超出范围</translation>
    </message>
    <message>
        <source>This is not a zstep lesson. Start the file with the line “zstep: 1”.</source>
        <translation>这不是 zstep 课程。文件的第一行应为“zstep: 1”。</translation>
    </message>
    <message>
        <source>This lesson has format version %1, and this zstep reads up to version %2. Install a newer zstep.</source>
        <translation>此课程的格式版本为 %1，而此 zstep 最高只能读取版本 %2。请安装较新的 zstep。</translation>
    </message>
    <message>
        <source>Two pages have the id “%1”. Rename one of them.</source>
        <translation>有两页的 id 都是“%1”。请重命名其中一页。</translation>
    </message>
    <message>
        <source>The selected pixel is outside the canvas.</source>
        <translation>所选像素在画布之外。</translation>
    </message>
    <message>
        <source>A grid is [x, y, width, height], inside the canvas and at most %1 pixels each way.</source>
        <translation>grid 应写成 [x, y, 宽, 高]，位于画布之内，且每个方向最多 %1 个像素。</translation>
    </message>
    <message>
        <source>None of the choices is right. Add “right: true” to one.</source>
        <translation>没有一个选项是正确的。请给其中一个加上“right: true”。</translation>
    </message>
    <message>
        <source>There is no file or built-in lesson with this name.</source>
        <translation>没有此名称的文件或内置课程。</translation>
    </message>
    <message>
        <source>This claim states nothing. Add a quantity, as in outcome: pass.</source>
        <translation>此断言没有任何内容。请添加一个量，如 outcome: pass。</translation>
    </message>
    <message>
        <source>A page has at most one question. Move this one to a page of its own.</source>
        <translation>每页最多一个问题。请把这个问题单独放在一页。</translation>
    </message>
    <message>
        <source>This names two places at once. Keep one of them.</source>
        <translation>这里同时指定了两个位置。请只保留一个。</translation>
    </message>
    <message numerus="yes">
        <source>There is no vertex %1. This mesh has %n, counted from 0.</source>
        <translation>
            <numerusform>没有顶点 %1。此网格有 %n 个顶点，从 0 开始编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>This mesh needs one of: vertices, shape, surface, file.</source>
        <translation>此网格需要以下之一：vertices、shape、surface、file。</translation>
    </message>
    <message>
        <source>Give one colour for each vertex: there are %1 colours and %2 vertices.</source>
        <translation>请为每个顶点指定一种颜色：现有 %1 种颜色、%2 个顶点。</translation>
    </message>
    <message numerus="yes">
        <source>%n vertices do not make whole triangles. Give three for each, or add a list of triangles, lines or points.</source>
        <translation>
            <numerusform>%n 个顶点不能恰好组成若干三角形。请为每个三角形给出三个顶点，或添加 triangles、lines 或 points 列表。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mesh takes only one of: vertices, shape, surface, file.</source>
        <translation>一个网格只能使用以下之一：vertices、shape、surface、file。</translation>
    </message>
    <message>
        <source>“%1” goes only with a shape or a surface. Remove it.</source>
        <translation>“%1”只能与 shape 或 surface 一起使用。请删除。</translation>
    </message>
    <message>
        <source>“%1” goes only with listed vertices. Remove it.</source>
        <translation>“%1”只能与逐个列出的顶点一起使用。请删除。</translation>
    </message>
    <message>
        <source>Give each mesh a name, as in “red: {vertices: …}”.</source>
        <translation>请给每个网格起一个名称，如“red: {vertices: …}”。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 meshes.</source>
        <translation>网格数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The %1 format is not supported. Export the model as OBJ, glTF or GLB.</source>
        <translation>不支持 %1 格式。请将模型导出为 OBJ、glTF 或 GLB。</translation>
    </message>
    <message>
        <source>The model has no triangles, lines or points.</source>
        <translation>模型中没有三角形、线段或点。</translation>
    </message>
    <message>
        <source>The model has a coordinate that is not finite, or is beyond %1.</source>
        <translation>模型中有坐标不是有限值，或超过了 %1。</translation>
    </message>
    <message>
        <source>This alias stands inside its own anchor. Move it outside.</source>
        <translation>此别名位于它自己的锚点之内。请把它移到外面。</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file has more than the limit of %1 values. Put large meshes in model files.</source>
        <translation>展开别名后，文件中的值超过了 %1 个的上限。请把大型网格放在模型文件中。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>此处的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>A key must be a plain name. Put it in quotes if it has punctuation.</source>
        <translation>键必须是简单的名称。如果含有标点，请加上引号。</translation>
    </message>
    <message>
        <source>Only keys and values can be merged with “&lt;&lt;”.</source>
        <translation>只有键值对才能用“&lt;&lt;”合并。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent with spaces.</source>
        <translation>此行用制表符缩进。请改用空格。</translation>
    </message>
    <message>
        <source>A second YAML document starts here. Keep one lesson in each file, and check the indentation.</source>
        <translation>第二个 YAML 文档从这里开始。每个文件请只放一课，并检查缩进。</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma. Export the model again with decimal points.</source>
        <translation>“%1”用逗号作小数点。请改用句点，重新导出模型。</translation>
    </message>
    <message>
        <source>The material file “%1” is missing, so its surfaces are grey.</source>
        <translation>缺少材质文件“%1”，相应的表面显示为灰色。</translation>
    </message>
    <message>
        <source>There is no vertex %1. The file has %2, counted from 1.</source>
        <translation>没有顶点 %1。文件中有 %2 个顶点，从 1 开始编号。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想写“%1”？</translation>
    </message>
    <message>
        <source>The cursor is not on a fragment here. Name one, as in at: {draw: red, pixel: [7, 6]}.</source>
        <translation>此处光标不在片元上。请指定一个，如 at: {draw: red, pixel: [7, 6]}。</translation>
    </message>
    <message>
        <source>The cursor is not on a primitive here. Name one, as in at: {draw: red, triangle: 0}.</source>
        <translation>此处光标不在图元上。请指定一个，如 at: {draw: red, triangle: 0}。</translation>
    </message>
    <message>
        <source>This needs a pixel on the canvas. Name one, as in pixel: [7, 6].</source>
        <translation>这里需要画布上的一个像素。请指定一个，如 pixel: [7, 6]。</translation>
    </message>
    <message>
        <source>The scene has no step at %1. Check the mesh&apos;s name, and that it covers that pixel; zstep trace lists its fragments.</source>
        <translation>场景在 %1 处没有步骤。请检查网格的名称，以及它是否覆盖该像素；zstep trace 可列出它的片元。</translation>
    </message>
    <message>
        <source>A colour cannot be typed as one answer. Predict red, green or blue.</source>
        <translation>颜色不能作为单个答案输入。请改为预测 red、green 或 blue。</translation>
    </message>
    <message>
        <source>The canvas is too large for clicking every pixel. Use pick-one, or a smaller canvas.</source>
        <translation>画布太大，不适合逐个点击像素。请使用 pick-one，或缩小画布。</translation>
    </message>
    <message>
        <source>No pixel answers this question. Change the scene or the page&apos;s place.</source>
        <translation>没有像素符合此问题。请修改场景或本页的位置。</translation>
    </message>
    <message>
        <source>An order question needs from 2 to %1 draws.</source>
        <translation>排序题需要 2 到 %1 次绘制。</translation>
    </message>
    <message>
        <source>No order of these draws gives the true picture.</source>
        <translation>这些绘制无论怎样排列，都得不到正确图像。</translation>
    </message>
    <message>
        <source>This is more than the limit of %1 million primitives or %2 million vertices. Use fewer samples or draws.</source>
        <translation>图元数或顶点数超过了上限（图元 %1 百万，顶点 %2 百万）。请减少采样或绘制。</translation>
    </message>
    <message>
        <source>Under perspective the near plane must be in front of the eye. Use a number above 0, such as 0.1.</source>
        <translation>透视投影的近平面必须在视点前方。请使用大于 0 的数，例如 0.1。</translation>
    </message>
    <message>
        <source>The far plane must lie beyond the near plane.</source>
        <translation>远平面必须比近平面远。</translation>
    </message>
    <message>
        <source>The eye is at the target, so it looks nowhere. Move one of them.</source>
        <translation>视点与目标点重合，无法确定视线方向。请移动其中一个。</translation>
    </message>
    <message>
        <source>The camera looks along its own “up”. Give another, such as up: [0, 0, -1].</source>
        <translation>相机的视线与它的“up”方向平行。请另给一个，例如 up: [0, 0, -1]。</translation>
    </message>
    <message>
        <source>This convention stores depths outside 0 to 1. Use the depth format d32f.</source>
        <translation>此约定存储的深度会超出 0 到 1。请使用深度格式 d32f。</translation>
    </message>
    <message>
        <source>There is no mesh called “%1”.</source>
        <translation>没有名为“%1”的网格。</translation>
    </message>
    <message>
        <source>The floating horizon hides only lines. Draw this mesh as lines, or switch the horizon off for it.</source>
        <translation>浮动水平线只能对线段消隐。请把此网格画成线段，或对它关闭水平线。</translation>
    </message>
    <message>
        <source>This depth format has no stencil. Use the depth format d24s8.</source>
        <translation>此深度格式不含模板。请使用深度格式 d24s8。</translation>
    </message>
    <message>
        <source>Depths run from 0 to 1 here. Clear to a value in that range, or give the camera the depth convention “distance” or “view-z”.</source>
        <translation>这里的深度范围是 0 到 1。请清除为该范围内的值，或把相机的深度约定设为“distance”或“view-z”。</translation>
    </message>
    <message>
        <source>The floating horizon takes at most %1 slices in a frame.</source>
        <translation>浮动水平线每帧最多处理 %1 个切片。</translation>
    </message>
    <message>
        <source>The model “%1” cannot be used. %2</source>
        <translation>无法使用模型“%1”。%2</translation>
    </message>
    <message>
        <source>A camera takes “fov-y” or “ortho-height”. Remove one of them.</source>
        <translation>相机只能使用“fov-y”或“ortho-height”之一。请删除其中一个。</translation>
    </message>
    <message>
        <source>Each command is one item of the list. Start every command with “- ”.</source>
        <translation>每条命令是列表中的一项。请让每条命令以“- ”开头。</translation>
    </message>
    <message>
        <source>This is %1 by %2, and the canvas is %3 by %4.</source>
        <translation>它的大小是 %1×%2，而画布是 %3×%4。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Give only the depths, a row of the canvas on each line, with no headings.</source>
        <translation>“%1”不是数。请只给出深度，每行对应画布的一行，不要加标题。</translation>
    </message>
    <message>
        <source>The canvas is %1 wide, and the count of numbers on this line is %2.</source>
        <translation>画布宽度为 %1，而此行有 %2 个数。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>公式最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>The formula “%1” cannot be read: %2 Its variables are %3.</source>
        <translation>无法解析公式“%1”：%2 可用的变量是 %3。</translation>
    </message>
    <message>
        <source>The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.</source>
        <translation>公式“%1”中有多余的逗号。小数点请用句点，如 0.5。</translation>
    </message>
    <message>
        <source>The formula “%1” has no finite value at (%2, %3). Change the formula or its range.</source>
        <translation>公式“%1”在 (%2, %3) 处没有有限值。请修改公式或其取值范围。</translation>
    </message>
    <message>
        <source>Give formulas for x, y and z, or for y alone.</source>
        <translation>请给出 x、y、z 三个公式，或只给出 y 的公式。</translation>
    </message>
    <message>
        <source>This is not a valid Qt Linguist file (%1).</source>
        <translation>这不是有效的 Qt Linguist 文件（%1）。</translation>
    </message>
    <message>
        <source>This is a no-break or full-width character. Type a plain space or colon in its place.</source>
        <translation>此处有不换行空格或全角字符。请改为普通的半角空格或冒号。</translation>
    </message>
    <message>
        <source>This takes more work than the limit of %1 million fragments. Use a smaller canvas, or fewer large triangles, clears or frames.</source>
        <translation>所需的工作量超过了上限（%1 百万个片元）。请缩小画布，或减少大三角形、清除或帧的数量。</translation>
    </message>
    <message>
        <source>There is not enough memory for this scene.</source>
        <translation>内存不足，无法处理此场景。</translation>
    </message>
    <message>
        <source>The lesson&apos;s scenes have more than the limit of %1 commands and meshes in all. Split the lesson.</source>
        <translation>此课程各场景的命令和网格总数超过了 %1 个的上限。请拆分课程。</translation>
    </message>
    <message>
        <source>This line is too long. Give a row of the canvas on each line.</source>
        <translation>此行太长。每一行应只写画布的一行像素。</translation>
    </message>
    <message>
        <source>The canvas has %1 rows, and this line is one too many.</source>
        <translation>画布只有 %1 行，此行是多余的。</translation>
    </message>
    <message>
        <source>Put text that has a comma in quotes.</source>
        <translation>请给含有逗号的文本加上引号。</translation>
    </message>
    <message>
        <source>There is no folder “%1”. Make it first, or choose another.</source>
        <translation>文件夹“%1”不存在。请先创建，或另选一个。</translation>
    </message>
    <message>
        <source>The export would also replace this file, which zstep did not write, or which has been changed since. Move it, or choose another name.</source>
        <translation>导出还会替换此文件，但它不是 zstep 写入的，或写入后已被修改。请移走它，或换一个名称。</translation>
    </message>
    <message>
        <source>This would replace a lesson, a model or a translation, so the file was left as it is. Choose another name.</source>
        <translation>这会替换课程、模型或翻译，因此文件未作改动。请换一个名称。</translation>
    </message>
    <message>
        <source>Two files would be written under this name. Give each its own.</source>
        <translation>有两个文件会以此名称写入。请为它们分别命名。</translation>
    </message>
    <message>
        <source>a list of numbers has the wrong length</source>
        <translation>某个数值列表的长度不对</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>The model keeps its vertices in the file “%1”, which is missing.</source>
        <translation>模型的顶点保存在文件“%1”中，但该文件缺失。</translation>
    </message>
    <message>
        <source>The model takes its vertices from “%1”, which is not a .bin file.</source>
        <translation>模型从“%1”读取顶点，但它不是 .bin 文件。</translation>
    </message>
    <message>
        <source>This is not an image that zstep reads. Write PNG, PPM, BMP or TGA.</source>
        <translation>这不是 zstep 能读取的图像。请输出 PNG、PPM、BMP 或 TGA。</translation>
    </message>
    <message>
        <source>The file would be larger than a lesson may be.</source>
        <translation>文件的大小会超过课程文件的上限。</translation>
    </message>
    <message>
        <source>A challenge&apos;s claim is about the learner&apos;s scene, so it takes no “scene”. Move it to the page&apos;s own claims.</source>
        <translation>挑战的断言针对的是学习者的场景，所以不能带“scene”。请把它移到页面自己的断言中。</translation>
    </message>
    <message>
        <source>“%1” goes only with a question. Add one of: %2. Or move the text to “say”.</source>
        <translation>“%1”只能与问题一起使用。请添加以下之一：%2。或把文本移到“say”中。</translation>
    </message>
    <message>
        <source>No material file defines “%1”, so its surfaces are grey.</source>
        <translation>没有材质文件定义“%1”，相应的表面显示为灰色。</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>highlights and reflections</source>
        <translation>高光和反射</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>normals, since only some faces have them</source>
        <translation>法线（因为只有部分面有）</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>曲线和曲面</translation>
    </message>
    <message>
        <source>faces or lines with too few corners</source>
        <translation>顶点过少的面或线</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>变形目标</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>other scenes</source>
        <translation>其他场景</translation>
    </message>
    <message>
        <source>zstep leaves out these parts of the model: %1.</source>
        <translation>zstep 会略去模型的这些部分：%1。</translation>
    </message>
    <message>
        <source>Some of the model&apos;s faces point inward. They are lit from either side, but culling back faces would remove them.</source>
        <translation>模型的部分面朝向内侧。它们两面都能受光，但剔除背面会把它们去掉。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 million primitives or %2 million vertices.</source>
        <translation>模型超过了上限（%1 百万个图元或 %2 百万个顶点）。</translation>
    </message>
    <message>
        <source>Between brackets, text that has a question mark needs quotes. Put this text in quotes.</source>
        <translation>在括号内，含有问号的文本需要引号。请给这段文本加上引号。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation and brackets, and put text that has punctuation in quotes.</source>
        <translation>这不是有效的 YAML（%1）。请检查缩进和括号，并给含有标点的文本加上引号。</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short. Write it in binary mode, and close it before the program ends.</source>
        <translation>此 %1 文件已损坏或不完整。请以二进制模式写入，并在程序结束前关闭它。</translation>
    </message>
    <message>
        <source>This %1 file has %2 bytes after its header, and should have %3. End the header with one line break and no space, and write no alpha.</source>
        <translation>此 %1 文件的文件头之后有 %2 字节，应为 %3 字节。文件头请以一个换行符结束，不加空格，也不要写入 alpha。</translation>
    </message>
    <message>
        <source>This %1 file should have %2 numbers after its header, and has more or fewer.</source>
        <translation>此 %1 文件的文件头之后应有 %2 个数，实际数量不符。</translation>
    </message>
    <message>
        <source>Save an array of shape (height, width) or (height, width, 3), as float32, float64, uint8 or uint16.</source>
        <translation>请保存形状为 (height, width) 或 (height, width, 3) 的数组，类型为 float32、float64、uint8 或 uint16。</translation>
    </message>
    <message>
        <source>JPEG changes the pixels that it stores, so they cannot be compared. Write PNG or PPM.</source>
        <translation>JPEG 会改变所存的像素，因此无法比较。请输出 PNG 或 PPM。</translation>
    </message>
    <message>
        <source>This binary file has been saved as text, as PowerShell&apos;s “&gt;” does, which damages it. Have the program open the file itself, in binary mode.</source>
        <translation>此二进制文件被存成了文本（PowerShell 的“&gt;”就会这样），因而损坏。请让程序自己以二进制模式打开文件。</translation>
    </message>
    <message>
        <source>“%1” is not a vertex&apos;s number.</source>
        <translation>“%1”不是顶点编号。</translation>
    </message>
    <message>
        <source>This line has too few numbers.</source>
        <translation>此行的数值太少。</translation>
    </message>
    <message>
        <source>A light takes “position” or “direction”. Remove one of them.</source>
        <translation>光源只能使用“position”或“direction”之一。请删除其中一个。</translation>
    </message>
    <message>
        <source>Without quotes, %1 starts a comment. Write &quot;%1&quot;.</source>
        <translation>不加引号时，%1 是注释的开头。请写成 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>“%1” is left out, because # starts a comment. Put the text in quotes to keep it.</source>
        <translation>“%1”被略去了，因为 # 表示注释开始。要保留它，请给文本加上引号。</translation>
    </message>
    <message>
        <source>Whole numbers from 0 to %1 cannot hold this scene&apos;s depths closely enough to check them. Write them as PFM or as text.</source>
        <translation>用 0 到 %1 的整数保存此场景的深度，精度不足以检查。请输出为 PFM 或文本。</translation>
    </message>
    <message>
        <source>The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.</source>
        <translation>公式“%1”中有单独的“=”。请只写等号右边的部分，或用“==”进行比较。</translation>
    </message>
    <message>
        <source>This file is not the translation of a lesson, so it was left as it is.</source>
        <translation>此文件不是课程的翻译，因此未作改动。</translation>
    </message>
    <message>
        <source>zstep has met a fault of its own (%1).</source>
        <translation>zstep 自身出现了故障（%1）。</translation>
    </message>
    <message>
        <source>This archive is empty or damaged.</source>
        <translation>此压缩包是空的或已损坏。</translation>
    </message>
    <message>
        <source>There is no lesson or model among these files.</source>
        <translation>这些文件中没有课程或模型。</translation>
    </message>
    <message>
        <source>There are several to choose from, such as %1. Open one, with the files that it needs.</source>
        <translation>有多个可供选择，例如 %1。请打开其中一个，连同它需要的文件。</translation>
    </message>
    <message>
        <source>The image “%1” is missing, and is left out.</source>
        <translation>找不到图像“%1”，已略去。</translation>
    </message>
    <message>
        <source>Some names in this archive are not in UTF-8, so they may be garbled and their files not found. Unpack it, and open the files.</source>
        <translation>此压缩包中有些名称不是 UTF-8 编码，可能显示为乱码而找不到文件。请先解压，再打开文件。</translation>
    </message>
    <message>
        <source>This needs a corner of the primitive. Name one, as in corner: p.</source>
        <translation>这里需要图元的一个顶点。请指定一个，如 corner: p。</translation>
    </message>
    <message>
        <source>A scene with no camera has no view or clip space.</source>
        <translation>没有相机的场景没有观察空间和裁剪空间。</translation>
    </message>
    <message>
        <source>This primitive is clipped, and has no such number.</source>
        <translation>此图元经过裁剪，没有这个数值。</translation>
    </message>
    <message>
        <source>A zoom is [x, y, width, height], inside the canvas.</source>
        <translation>zoom 应写成 [x, y, 宽, 高]，位于画布之内。</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Is %1 ?</source>
        <extracomment>A comparison put as a question, such as &quot;Is 0.5 ≤ 0.2 ?&quot;. The words around %1 are set in small type.</extracomment>
        <translation>是否 %1 ？</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>far</source>
        <translation>远</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>清除值</translation>
    </message>
    <message>
        <source>upper horizon</source>
        <translation>上水平线</translation>
    </message>
    <message>
        <source>lower horizon</source>
        <translation>下水平线</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>Tested so far</source>
        <translation>已测试</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Wrong pixels</source>
        <translation>错误像素</translation>
    </message>
    <message>
        <source>Depth memory</source>
        <translation>深度内存</translation>
    </message>
    <message>
        <source>Colour memory</source>
        <translation>颜色内存</translation>
    </message>
    <message>
        <source>Sort comparisons</source>
        <translation>排序比较次数</translation>
    </message>
    <message>
        <source>distance (log scale)</source>
        <translation>距离（对数刻度）</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Stored depth; a tick for each step</source>
        <translation>已存深度；每级一个刻度</translation>
    </message>
    <message>
        <source>Stored depth; a tick every %1 steps</source>
        <translation>已存深度；每 %1 级一个刻度</translation>
    </message>
    <message>
        <source>At distance %1, one step spans %2.</source>
        <translation>在距离 %1 处，一级的跨度为 %2。</translation>
    </message>
    <message>
        <source>Fragments tested:</source>
        <translation>测试的片元数：</translation>
    </message>
    <message>
        <source>Colours written:</source>
        <translation>颜色写入次数：</translation>
    </message>
    <message>
        <source>Stencil value:</source>
        <translation>模板值：</translation>
    </message>
    <message>
        <source>the latest fragment here was rejected</source>
        <translation>此处最新的片元被拒绝</translation>
    </message>
    <message>
        <source>wrong in the finished frame: %1</source>
        <translation>整帧完成后的错误像素：%1</translation>
    </message>
    <message>
        <source>working out the true picture…</source>
        <translation>正在计算正确图像…</translation>
    </message>
    <message>
        <source>One patch for each triangle that wrote last.</source>
        <translation>每个色块对应一个最后写入的三角形。</translation>
    </message>
    <message>
        <source>White lines: the edges of the triangles.</source>
        <translation>白线：三角形的边。</translation>
    </message>
    <message>
        <source>wrong pixels: %1</source>
        <translation>错误像素：%1</translation>
    </message>
    <message>
        <source>Row %1, by distance</source>
        <translation>第 %1 行，按距离</translation>
    </message>
    <message>
        <source>Row %1, by depth</source>
        <translation>第 %1 行，按深度</translation>
    </message>
    <message>
        <source>the eye looks down ↓</source>
        <translation>视线向下 ↓</translation>
    </message>
    <message>
        <source>the depth buffer so far</source>
        <translation>当前的深度缓冲区</translation>
    </message>
    <message>
        <source>pale: not drawn yet</source>
        <translation>浅色：尚未绘制</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>点击一个像素，查看该处发生的一切，以及它最终为什么是这种颜色。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的结果</translation>
    </message>
    <message>
        <source>What it should be</source>
        <translation>正确结果</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Back buffer</source>
        <translation>后缓冲区</translation>
    </message>
    <message>
        <source>Render buffer</source>
        <translation>渲染缓冲区</translation>
    </message>
    <message>
        <source>Front buffer (the screen)</source>
        <translation>前缓冲区（屏幕）</translation>
    </message>
    <message>
        <source>Pixels that differ: %1</source>
        <translation>有差异的像素：%1</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>深度缓冲区</translation>
    </message>
    <message>
        <source>Depth buffer, as distance</source>
        <translation>深度缓冲区（按距离）</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>the ray through %1</source>
        <translation>穿过 %1 的视线</translation>
    </message>
    <message>
        <source>No pixel is selected.</source>
        <translation>未选择像素。</translation>
    </message>
    <message>
        <source>No surface is selected, so no step is measured.</source>
        <translation>未选择表面，因此没有测量步长。</translation>
    </message>
    <message>
        <source>true picture</source>
        <translation>正确图像</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>此场景</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Depths of %1</source>
        <translation>%1 的深度</translation>
    </message>
    <message>
        <source>The scene has been changed, so this text may no longer fit it.</source>
        <translation>场景已被修改，这段文字可能不再与它相符。</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>近平面 %1</translation>
    </message>
    <message>
        <source>far %1</source>
        <translation>远平面 %1</translation>
    </message>
    <message>
        <source>Once a fragment is on the card, this shows where its depth and its colour come from.</source>
        <translation>测试卡上有片元时，这里会显示它的深度和颜色从何而来。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>The grey outline holds all that is in view.</source>
        <translation>灰色轮廓围住了视野内的一切。</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Three flat triangles: A (orange) at depth %1, B (blue) at %2 and C (white) at %3.</source>
        <translation>三个深度恒定的三角形：A（橙色）的深度为 %1，B（蓝色）为 %2，C（白色）为 %3。</translation>
    </message>
    <message>
        <source>Put the incoming depth on the left of the sign and the stored depth on the right. Is that true?</source>
        <translation>把传入深度放在符号左边，已存深度放在右边。式子成立吗？</translation>
    </message>
    <message>
        <source>A and B are drawn. What do these pixels&apos; depths hold once C is drawn too?</source>
        <translation>A 和 B 已经画好。再画完 C 后，这些像素的深度各是多少？</translation>
    </message>
    <message>
        <source>A pixel changes only if its centre is inside C&apos;s outline, and C passes the test there.</source>
        <translation>只有中心在 C 的轮廓之内，且 C 在该处通过测试，像素才会改变。</translation>
    </message>
    <message>
        <source>All three are glass. Put the draws in the order that gives the true picture.</source>
        <translation>三个都是玻璃。请调整绘制顺序，得到正确图像。</translation>
    </message>
    <message>
        <source>The depth test is off. Put the draws in the order that gives the true picture.</source>
        <translation>深度测试已关闭。请调整绘制顺序，得到正确图像。</translation>
    </message>
    <message>
        <source>A smaller depth is nearer. Which one has to be drawn last?</source>
        <translation>深度越小就越近。哪一个必须最后绘制？</translation>
    </message>
    <message>
        <source>The smaller depth wins.</source>
        <translation>深度较小者胜出。</translation>
    </message>
    <message>
        <source>This time the greater depth wins, and the buffer was cleared to 0.</source>
        <translation>这次是深度较大者胜出，缓冲区已清除为 0。</translation>
    </message>
    <message>
        <source>Practice, exercise %1</source>
        <translation>练习，第 %1 题</translation>
    </message>
</context>
<context>
    <name>Site</name>
    <message>
        <source>Loading zstep…</source>
        <translation>正在加载 zstep…</translation>
    </message>
    <message>
        <source>This browser is too old for zstep. Update it, or read the course without the app.</source>
        <translation>此浏览器太旧，无法运行 zstep。请更新浏览器，或不用应用直接阅读课程。</translation>
    </message>
    <message>
        <source>zstep could not be loaded. Check your connection, and load the page again.</source>
        <translation>无法加载 zstep。请检查网络连接，然后重新加载页面。</translation>
    </message>
    <message>
        <source>zstep has to come from a web server. It cannot start from a file on this device.</source>
        <translation>zstep 必须通过网页服务器打开，不能从本设备上的文件启动。</translation>
    </message>
    <message>
        <source>zstep has stopped, perhaps for lack of memory. Load the page again to go on.</source>
        <translation>zstep 已停止，可能是内存不足。请重新加载页面以继续。</translation>
    </message>
    <message>
        <source>The course as a plain page, in English, for screen readers and old devices</source>
        <translation>课程的简易网页版（英文），适用于屏幕阅读器和旧设备</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Answer the question, or skip it, to go further.</source>
        <translation>请先回答或跳过问题，才能继续。</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>The depth buffer now shows the right values.</source>
        <translation>深度缓冲区现在显示的是正确的值。</translation>
    </message>
    <message>
        <source>The order of the draws</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>The picture shows your order. One that works: %1.</source>
        <translation>画面显示的是你排的顺序。一种可行的顺序是：%1。</translation>
    </message>
    <message>
        <source>Drag the rows. The top one is drawn first.</source>
        <translation>拖动各行。最上面的最先绘制。</translation>
    </message>
    <message>
        <source>Add a triangle here</source>
        <translation>在此添加三角形</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Delete a triangle</source>
        <translation>删除三角形</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>测试卡</translation>
    </message>
    <message>
        <source>Click to show or hide the raw bits</source>
        <translation>点击可显示或隐藏原始位</translation>
    </message>
    <message>
        <source>Go to the step that wrote this depth</source>
        <translation>转到写入此深度的那一步</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>short route</source>
        <translation>精简路线</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Short of time? Those marked ★ make one lecture.</source>
        <translation>时间不够？标有 ★ 的内容正好是一堂课。</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Hide a draw</source>
        <translation>隐藏绘制</translation>
    </message>
    <message>
        <source>Show a draw</source>
        <translation>显示绘制</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>更多视图</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>添加命令</translation>
    </message>
    <message>
        <source>A triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>A depth clear</source>
        <translation>深度清除</translation>
    </message>
    <message>
        <source>A state change</source>
        <translation>状态更改</translation>
    </message>
    <message>
        <source>A present</source>
        <translation>呈现</translation>
    </message>
    <message>
        <source>Another draw of %1</source>
        <translation>再绘制一次“%1”</translation>
    </message>
    <message>
        <source>Scene settings</source>
        <translation>场景设置</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete a command</source>
        <translation>删除命令</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Lessons and models</source>
        <translation>课程和模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a lesson or a model</source>
        <translation>打开课程或模型</translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation>打开课程文件夹</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>This file exists already, and was left as it is. Choose another name.</source>
        <translation>此文件已存在，未作改动。请另选一个名称。</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>Forget every page that you have seen and every answer that you have given?</source>
        <translation>要删除所有的页面浏览记录和答题记录吗？</translation>
    </message>
    <message>
        <source>%1 (later)</source>
        <translation>%1（稍后）</translation>
    </message>
    <message>
        <source>colour %1, alpha %2</source>
        <translation>颜色 %1，alpha %2</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>像素历史</translation>
    </message>
    <message>
        <source>Click a pixel to see everything that happens there, and why it ends with its colour.</source>
        <translation>点击一个像素，查看该处发生的一切，以及它最终为什么是这种颜色。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>This is a sandbox: a scene with no pages.</source>
        <translation>这是沙盒：只有场景，没有页面。</translation>
    </message>
    <message>
        <source>**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to watch it being drawn.</source>
        <translation>**点击像素**，查看它为什么是这种颜色。点击**播放**或用方向键单步执行，观看绘制过程。</translation>
    </message>
    <message>
        <source>**The Edit tab** changes the order, the state and the colours. Every change can be undone.</source>
        <translation>在**编辑**选项卡中可以修改顺序、状态和颜色。每项修改都可以撤销。</translation>
    </message>
    <message>
        <source>**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.</source>
        <translation>**拖动画面**可环绕观察，按住 Shift 拖动可平移，滚动滚轮可缩放。要放大像素，请按住 Ctrl，或在深度缓冲区上滚动滚轮。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Reset my edits</source>
        <translation>重置我的修改</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>教师参考</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>From the template…</source>
        <translation>从范本新建…</translation>
    </message>
    <message>
        <source>As a copy of</source>
        <translation>复制现有课程</translation>
    </message>
    <message>
        <source>Open a lesson or a model…</source>
        <translation>打开课程或模型…</translation>
    </message>
    <message>
        <source>Open a folder of lessons…</source>
        <translation>打开课程文件夹…</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>场景另存为…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Edit the scene</source>
        <translation>编辑场景</translation>
    </message>
    <message>
        <source>Pin the scene as A</source>
        <translation>将场景固定为 A</translation>
    </message>
    <message>
        <source>Compare with the true picture</source>
        <translation>与正确图像比较</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>Depth scale</source>
        <translation>深度色标</translation>
    </message>
    <message>
        <source>Raw bits</source>
        <translation>原始位</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the canvas</source>
        <translation>显示整个画布</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Next pixel</source>
        <translation>下一个像素</translation>
    </message>
    <message>
        <source>Previous pixel</source>
        <translation>上一个像素</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next triangle</source>
        <translation>下一个三角形</translation>
    </message>
    <message>
        <source>Previous triangle</source>
        <translation>上一个三角形</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>下一次绘制</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>上一次绘制</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Start of the frame</source>
        <translation>本帧开头</translation>
    </message>
    <message>
        <source>End of the frame</source>
        <translation>本帧末尾</translation>
    </message>
    <message>
        <source>Run forward to</source>
        <translation>前进到</translation>
    </message>
    <message>
        <source>Run back to</source>
        <translation>后退到</translation>
    </message>
    <message>
        <source>Select a pixel</source>
        <translation>选择像素</translation>
    </message>
    <message>
        <source>A test at the selected pixel</source>
        <translation>所选像素处的测试</translation>
    </message>
    <message>
        <source>A rejection</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>An overwrite</source>
        <translation>覆写</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>A wrong result</source>
        <translation>错误结果</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Click the selected pixel</source>
        <translation>点击所选像素</translation>
    </message>
    <message>
        <source>None</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Copy this moment as a page</source>
        <translation>将此刻复制为页面</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>导出进度…</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>About zstep</source>
        <translation>关于 zstep</translation>
    </message>
    <message>
        <source>zstep %1: step through a z-buffer, one pixel at a time.
Free software under the MIT licence. The translations are model-made.</source>
        <translation>zstep %1：逐像素单步观察 Z 缓冲区。
自由软件，采用 MIT 许可证。译文由模型生成。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The scene has changes that this challenge does not allow. Start again.</source>
        <translation>场景中有此挑战不允许的修改。请重新开始。</translation>
    </message>
    <message>
        <source>Wrong pixels in frame %1: %2</source>
        <translation>第 %1 帧的错误像素：%2</translation>
    </message>
    <message>
        <source>Wrong pixels: %1</source>
        <translation>错误像素：%1</translation>
    </message>
    <message>
        <source>The goal is not met yet.</source>
        <translation>目标尚未达成。</translation>
    </message>
    <message>
        <source>The picture is right, but the rest of the goal is not met yet.</source>
        <translation>图像正确，但目标的其余部分尚未达成。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>更多提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Ask me again</source>
        <translation>重新作答</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Nothing here may be changed on this page. Pick another row.</source>
        <translation>本页不允许修改此项。请选择其他行。</translation>
    </message>
    <message>
        <source>Drag a row to change the order.</source>
        <translation>拖动一行可改变顺序。</translation>
    </message>
    <message>
        <source>Drag the corners in the render buffer, or the surfaces in the side view.</source>
        <translation>可在渲染缓冲区中拖动顶点，或在侧视图中拖动表面。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 tested: %2 passed, %3 rejected</source>
        <translation>已测试 %1：通过 %2，拒绝 %3</translation>
    </message>
    <message>
        <source>whole frames</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>a pixel every 2 seconds</source>
        <translation>每 2 秒一个像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) a second</source>
        <translation>
            <numerusform>每秒 %Ln 个像素</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Near end</source>
        <translation>近端</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>远端</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>深度范围</translation>
    </message>
    <message>
        <source>Depth as stored</source>
        <translation>按存储值显示深度</translation>
    </message>
    <message>
        <source>Depth as distance</source>
        <translation>按距离显示深度</translation>
    </message>
    <message>
        <source>Fit the finished frame</source>
        <translation>适配完成后的帧</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Another range…</source>
        <translation>其他范围…</translation>
    </message>
    <message>
        <source>Overlay: %1</source>
        <translation>叠加层：%1</translation>
    </message>
    <message>
        <source>Range: %1 to %2</source>
        <translation>范围：%1 到 %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>返回幻灯片</translation>
    </message>
    <message>
        <source>Choose the colours or the depths that your own rasterizer wrote for this scene, or both.</source>
        <translation>请选择你自己的光栅化器为此场景输出的颜色文件或深度文件，也可以两者都选。</translation>
    </message>
    <message>
        <source>1e-5, or one step if that is more</source>
        <translation>1e-5 与一个步长中的较大者</translation>
    </message>
    <message>
        <source>Colour tolerance, in 255ths</source>
        <translation>颜色容差（单位 1/255）</translation>
    </message>
    <message>
        <source>Depth tolerance</source>
        <translation>深度容差</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Go to the first pixel</source>
        <translation>转到第一个像素</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The depth tolerance is a number from 0, such as 0.001.</source>
        <translation>深度容差应为不小于 0 的数，例如 0.001。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Compare with my output</source>
        <translation>与我的输出比较</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation>不同练习卷的份数</translation>
    </message>
    <message>
        <source>Number of the first sheet</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>The same number always gives the same sheet.
The answer key is saved beside the sheets.</source>
        <translation>相同的编号总是生成相同的练习卷。
答案与练习卷保存在同一位置。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>This lesson for a browser…</source>
        <translation>本课的网页版…</translation>
    </message>
    <message>
        <source>The whole course for a browser…</source>
        <translation>整套课程的网页版…</translation>
    </message>
    <message>
        <source>Slides with the answers…</source>
        <translation>带答案的幻灯片…</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>幻灯片…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>练习卷…</translation>
    </message>
    <message>
        <source>A student&apos;s copy…</source>
        <translation>学生用副本…</translation>
    </message>
    <message>
        <source>A view</source>
        <translation>单个视图</translation>
    </message>
    <message>
        <source>Every fragment of this frame…</source>
        <translation>本帧的所有片元…</translation>
    </message>
    <message>
        <source>Its triangles, as an assignment…</source>
        <translation>本帧的三角形（用作作业）…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Graphics API</source>
        <translation>图形 API</translation>
    </message>
    <message>
        <source>Your edits could not be stored. Close the window and lose them? File ▸ Save the scene as… can put them somewhere else.</source>
        <translation>无法保存你的修改。要关闭窗口并放弃这些修改吗？可以用“文件 ▸ 场景另存为…”将它们保存到别处。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Compare with my output…</source>
        <translation>与我的输出比较…</translation>
    </message>
    <message>
        <source>Copy a view</source>
        <translation>复制视图</translation>
    </message>
    <message>
        <source>Names on the shapes</source>
        <translation>在图形上显示名称</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Start or stop presenting</source>
        <translation>开始或结束演示</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Spotlight on the pointer</source>
        <translation>指针聚光灯</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>交换两个屏幕</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程正文</translation>
    </message>
    <message>
        <source>Ctrl+Up and Ctrl+Down move a row.</source>
        <translation>按 Ctrl+↑ 和 Ctrl+↓ 可移动一行。</translation>
    </message>
    <message>
        <source>Keys for the view that has the focus (Tab moves it)</source>
        <translation>Tab 键移动焦点。焦点所在处的按键：</translation>
    </message>
    <message>
        <source>On a buffer: choose a pixel, and click it</source>
        <translation>在缓冲区上：选择像素并点击</translation>
    </message>
    <message>
        <source>In a list of draws: move the row</source>
        <translation>在绘制列表中：移动该行</translation>
    </message>
    <message>
        <source>In a list of draws: show or hide the draw</source>
        <translation>在绘制列表中：显示或隐藏该绘制</translation>
    </message>
    <message>
        <source>In the scene view: orbit and zoom</source>
        <translation>在场景视图中：环绕和缩放</translation>
    </message>
    <message>
        <source>In the Edit tab: apply a typed value, such as a corner&apos;s position</source>
        <translation>在“编辑”选项卡中：应用输入的值，例如顶点坐标</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The screen is blank. Press B to bring it back.</source>
        <translation>当前为黑屏。按 B 恢复。</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>这是最后一页。</translation>
    </message>
    <message>
        <source>The lesson has changed, and some of your edits no longer fit this page: %1.</source>
        <translation>课程已更改，你的部分修改不再适用于本页：%1。</translation>
    </message>
    <message>
        <source>You have edits on pages that this lesson no longer has: %1.</source>
        <translation>你修改过的一些页面已不在本课中：%1。</translation>
    </message>
    <message>
        <source>They are kept, in case the lesson changes back.</source>
        <translation>这些修改仍会保留，以备课程改回原样。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃这些修改</translation>
    </message>
    <message>
        <source>Colours (an image)</source>
        <translation>颜色（图像）</translation>
    </message>
    <message>
        <source>Depths (numbers or an image)</source>
        <translation>深度（数值或图像）</translation>
    </message>
    <message>
        <source>This scene has your edits.</source>
        <translation>此场景含有你的修改。</translation>
    </message>
    <message>
        <source>Faults found: %1 · %2</source>
        <translation>发现的故障：%1 · %2</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>In a challenge, the faults are the last hint.</source>
        <translation>在挑战中，故障列表是最后一条提示。</translation>
    </message>
    <message>
        <source>zstep finds no fault here. Read again what the challenge asks for.</source>
        <translation>zstep 在这里没有发现故障。请再读一遍挑战的要求。</translation>
    </message>
    <message>
        <source>A last hint:</source>
        <translation>最后一条提示：</translation>
    </message>
    <message>
        <source>Show the faults</source>
        <translation>显示故障</translation>
    </message>
    <message>
        <source>**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the pixels. **The Edit tab** changes the scene.</source>
        <translation>**点按像素**，“历史”会说明它为什么是这种颜色。**双指张开**可放大像素。**编辑选项卡**可修改场景。</translation>
    </message>
    <message>
        <source>Drag to orbit.</source>
        <translation>拖动可环绕观察。</translation>
    </message>
    <message>
        <source>Tap on the right: next · on the left: back · up here: stop</source>
        <translation>点按右侧：下一步 · 左侧：返回 · 顶部这里：停止</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>the back buffer</comment>
        <translation>后缓冲</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>the front buffer</comment>
        <translation>前缓冲</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>That language could not be fetched. Try again when you are online.</source>
        <translation>无法获取该语言。请联网后重试。</translation>
    </message>
    <message>
        <source>The link is copied. It carries the page, the step, the selected pixel and your edits.</source>
        <translation>链接已复制，其中包含页面、步骤、所选像素和你的修改。</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Reading copy, for screen readers</source>
        <translation>阅读版（适用于屏幕阅读器）</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>The fonts for this text could not be fetched. Load the page again when you are online.</source>
        <translation>无法获取这些文字所需的字体。请联网后重新加载页面。</translation>
    </message>
    <message>
        <source>This browser does not let zstep store anything, or is out of room. Your progress and edits will be lost when you leave this page.</source>
        <translation>此浏览器不允许 zstep 存储任何内容，或空间已满。离开此页面后，你的进度和修改将会丢失。</translation>
    </message>
    <message>
        <source>In a browser, zstep opens at most %1 MB at once.</source>
        <translation>在浏览器中，zstep 一次最多打开 %1 MB。</translation>
    </message>
    <message>
        <source>The browser could not read those files.</source>
        <translation>浏览器无法读取这些文件。</translation>
    </message>
    <message>
        <source>The file does not hold its models and images. Open it together with them.</source>
        <translation>该文件不包含其模型和图像，请连同它们一起打开。</translation>
    </message>
    <message>
        <source>The link is copied. It cannot carry models or images, so whoever follows it must open the same files first.</source>
        <translation>链接已复制。链接无法携带模型或图像，因此对方须先打开相同的文件。</translation>
    </message>
    <message>
        <source>The site has no font for these characters, so they are left blank: %1</source>
        <translation>本站没有这些字符的字体，因此留空：%1</translation>
    </message>
    <message>
        <source>Sorting is on, so it decides the order of the draws, and this list does not. The sort is under Scene settings.</source>
        <translation>排序已开启，所以绘制顺序由排序决定，而不是由此列表决定。排序在“场景设置”中。</translation>
    </message>
    <message>
        <source>Pick a row to see its settings.</source>
        <translation>选择一行，查看它的设置。</translation>
    </message>
    <message>
        <source>pages done: %1 of %2</source>
        <translation>已完成 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The marked cells are wrong. Try once more.</source>
        <translation>标出的格子不对。再试一次。</translation>
    </message>
    <message>
        <source>Not quite. Try once more.</source>
        <translation>不太对。再试一次。</translation>
    </message>
    <message>
        <source>Wrong picks: %1. Still to find: %2. Try once more.</source>
        <translation>选错 %1 个，还有 %2 个没找到。再试一次。</translation>
    </message>
    <message>
        <source>You were right about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>就课程原有的场景而言，你答对了。当前显示的场景已被修改。</translation>
    </message>
    <message>
        <source>The answer is about the lesson&apos;s own scene. The one on show has been changed.</source>
        <translation>答案针对的是课程原有的场景。当前显示的场景已被修改。</translation>
    </message>
    <message>
        <source>New words: %1</source>
        <translation>新术语：%1</translation>
    </message>
    <message>
        <source>Questions right: %1 of %2
At the first try: %3</source>
        <translation>答对 %1 题，共 %2 题
一次答对：%3 题</translation>
    </message>
    <message>
        <source>Go back to page %1</source>
        <translation>回到第 %1 页</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>本课内容</translation>
    </message>
    <message>
        <source>The next lesson is on the short route, which leaves some out.</source>
        <translation>下一课沿精简路线继续，会跳过一些课程。</translation>
    </message>
    <message>
        <source>That was the end of the short route.</source>
        <translation>精简路线到此结束。</translation>
    </message>
    <message>
        <source>Take the whole course</source>
        <translation>学习整套课程</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>这道题你之前答错过。</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>一次答对 %1 题，共 %2 题。</translation>
    </message>
    <message>
        <source>Exercises use what your finished lessons have taught, and missed ones come back.</source>
        <translation>练习题取自你已学完的课程，答错的题会再次出现。</translation>
    </message>
    <message>
        <source>Show the whole card</source>
        <translation>显示完整的测试卡</translation>
    </message>
    <message>
        <source>Where does this depth come from?</source>
        <translation>这个深度从何而来？</translation>
    </message>
    <message>
        <source>Where does this colour come from?</source>
        <translation>这个颜色从何而来？</translation>
    </message>
    <message>
        <source>Page Down: next · Page Up: back · F2: what if · C: the class calls it · B: blank · S: spotlight · Esc: stop</source>
        <translation>Page Down：前进 · Page Up：后退 · F2：改改看 · C：全班先猜 · B：黑屏 · S：聚光灯 · Esc：结束</translation>
    </message>
    <message>
        <source>You have left the slides. Page Down goes back to them as they were.</source>
        <translation>你已离开幻灯片。按 Page Down 返回原来的幻灯片。</translation>
    </message>
    <message>
        <source>One page each, without the lesson&apos;s own questions</source>
        <translation>每份一页，不含课程本身的问题</translation>
    </message>
    <message>
        <source>The class calls it</source>
        <translation>全班先猜</translation>
    </message>
    <message>
        <source>Click a pixel in the picture.</source>
        <translation>在图像中点击一个像素。</translation>
    </message>
    <message>
        <source>Click pixels in the picture; a second click takes one back. Picked: %1.</source>
        <translation>在图像中点击像素；再点一次可取消。已选：%1。</translation>
    </message>
    <message>
        <source>You have answered this before, and that is on record.</source>
        <translation>你以前答过这道题，已有记录。</translation>
    </message>
    <message>
        <source>Pixels drawn: %1</source>
        <translation>已绘制的像素：%1</translation>
    </message>
    <message>
        <source>Range: automatic</source>
        <translation>范围：自动</translation>
    </message>
</context>
<context>
    <name>zstep::Editor</name>
    <message>
        <source>Move a corner</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Move a triangle</source>
        <translation>移动三角形</translation>
    </message>
    <message>
        <source>Answer the question, or skip it, before you change the scene.</source>
        <translation>请先回答或跳过问题，再修改场景。</translation>
    </message>
    <message>
        <source>This challenge does not allow that change.</source>
        <translation>此挑战不允许这项修改。</translation>
    </message>
    <message>
        <source>Reset the scene</source>
        <translation>重置场景</translation>
    </message>
    <message>
        <source>Your edits cannot be stored in %1. %2</source>
        <translation>无法将你的修改保存到 %1。%2</translation>
    </message>
    <message>
        <source>Your edits to this page were stored by a newer zstep. This one leaves them as they are, and stores none of its own here.</source>
        <translation>你对本页的修改是由更新版本的 zstep 保存的。当前版本不会改动它们，也不会在此保存新的修改。</translation>
    </message>
    <message>
        <source>Your edits to this page cannot be read, and have been set aside as %1.</source>
        <translation>你对本页的修改无法读取，已另存为 %1。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>文件夹为只读、已满，或被另一个窗口锁定。</translation>
    </message>
</context>
<context>
    <name>zstep::Library</name>
    <message>
        <source>There are no lesson files in %1.</source>
        <translation>%1 中没有课程文件。</translation>
    </message>
</context>
<context>
    <name>zstep::Presenter</name>
    <message>
        <source>Show the solution</source>
        <translation>显示解法</translation>
    </message>
</context>
<context>
    <name>zstep::Progress</name>
    <message>
        <source>Your progress was stored by a newer zstep, so this one leaves it as it is.</source>
        <translation>你的进度是由较新的 zstep 保存的，此版本不会改动它。</translation>
    </message>
    <message>
        <source>The file is damaged and cannot be moved aside.</source>
        <translation>文件已损坏，且无法移走。</translation>
    </message>
    <message>
        <source>Your progress file was damaged. It has been set aside as %1.</source>
        <translation>你的进度文件已损坏，已另存为 %1。</translation>
    </message>
    <message>
        <source>The folder is read-only, full, or locked by another window.</source>
        <translation>文件夹为只读、已满，或被另一个窗口锁定。</translation>
    </message>
    <message>
        <source>Your progress cannot be stored in %1. %2</source>
        <translation>无法将你的进度保存到 %1。%2</translation>
    </message>
</context>
<context>
    <name>zstep::Session</name>
    <message>
        <source>Add a triangle</source>
        <translation>添加三角形</translation>
    </message>
    <message>
        <source>Say here what this page shows.</source>
        <translation>在这里说明本页展示的内容。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>移动相机</translation>
    </message>
</context>
<context>
    <name>zstep::Stage</name>
    <message>
        <source>Click a pixel first.</source>
        <translation>请先点击一个像素。</translation>
    </message>
    <message>
        <source>There is none later in this frame.</source>
        <translation>本帧中此后没有了。</translation>
    </message>
    <message>
        <source>There is none earlier in this frame.</source>
        <translation>本帧中此前没有了。</translation>
    </message>
</context>
</TS>
