<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>painters-algorithm</name>
        <message>
            <source>The painter's algorithm</source>
            <translation>画家算法</translation>
        </message>
        <message>
            <source>Sorting triangles mends a torus with no depth buffer, at a price and up to a point.</source>
            <translation>不用深度缓冲区，给三角形排序也能修好圆环，但有代价，也有局限。</translation>
        </message>
        <message>
            <source>Solid objects</source>
            <translation>实体</translation>
        </message>
        <message>
            <source>The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?</source>
            <translation>这个圆环的远侧透过近侧显露了出来。[剔除](term:culling)已经去掉了背向视点的三角形，但在其余的三角形中，仍是最后绘制的胜出。

假设没有多余的内存可作[深度缓冲区](term:depth-buffer)，还能怎么办？</translation>
        </message>
        <message>
            <source>This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.</source>
            <translation>这就是剔除一课中的圆环。请学生提建议，会有人想到排序。</translation>
        </message>
        <message>
            <source>With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.</source>
            <translation>没有[深度测试](term:depth-test)，就只能依靠顺序。先用一个小场景试试。小山的深度是 0.6，太阳是 0.9，树是 0.3。深度越小就越近。</translation>
        </message>
        <message>
            <source>Put the draws in an order that gives the right picture.</source>
            <translation>调整绘制顺序，得到正确图像。</translation>
        </message>
        <message>
            <source>Each draw covers whatever is there already. Which shape should nothing cover?</source>
            <translation>每次绘制都会盖住已有的内容。哪个图形不应被任何东西盖住？</translation>
        </message>
        <message>
            <source>Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm).</source>
            <translation>太阳、小山、树：像画家那样由远到近。这就是[画家算法](term:painters-algorithm)。</translation>
        </message>
        <message>
            <source>The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.</source>
            <translation>圆环有 2,304 个三角形，多得无法手动排序。程序可以按到每一项中心的距离替你排序。</translation>
        </message>
        <message>
            <source>Look under Scene settings in the Edit tab.</source>
            <translation>请查看“编辑”选项卡中的“场景设置”。</translation>
        </message>
        <message>
            <source>Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.</source>
            <translation>按物体排序不起作用，因为只有一个物体。由近到远排序会得到最差的图像。</translation>
        </message>
        <message>
            <source>Mend the torus without a depth test.</source>
            <translation>不用深度测试，修好圆环。</translation>
        </message>
        <message>
            <source>The torus is one object, and it hides parts of itself.</source>
            <translation>圆环是一个物体，而它会遮住自身的某些部分。</translation>
        </message>
        <message>
            <source>Sort its triangles so that the nearest is drawn last.</source>
            <translation>给它的三角形排序，让最近的最后绘制。</translation>
        </message>
        <message>
            <source>The triangles now go from far to near by their centres, which is enough for this torus.</source>
            <translation>现在三角形按中心由远到近排列，对这个圆环来说已经足够。</translation>
        </message>
        <message>
            <source>The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

Not one pixel is wrong, and the depth buffer is never used.</source>
            <translation>排序后的圆环由后向前长出来。远侧先被完整地画出，随后近侧盖住其中一部分。

没有一个像素出错，而且完全没有用到深度缓冲区。</translation>
        </message>
        <message>
            <source>Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.</source>
            <translation>排序是有开销的。最简单的冒泡排序沿着列表一遍遍比较相邻的两项，每遍少比较一次。n 个三角形共需比较 n × (n − 1) ÷ 2 次。</translation>
        </message>
        <message>
            <source>This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.</source>
            <translation>这是不提前结束的冒泡排序。这里排序在剔除之前，所以 12 个三角形都要算上。</translation>
        </message>
        <message>
            <source>A cube has 12 triangles. How many comparisons does bubble sort make?</source>
            <translation>立方体有 12 个三角形。冒泡排序要比较多少次？</translation>
        </message>
        <message>
            <source>Halve the 12 first, then multiply by 11.</source>
            <translation>先把 12 除以 2，再乘以 11。</translation>
        </message>
        <message>
            <source>12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.</source>
            <translation>12 × 11 ÷ 2 等于 66，不成问题。但比较次数随 n 的平方增长。</translation>
        </message>
        <message>
            <source>For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.</source>
            <translation>圆环有 2,304 个三角形，冒泡排序需要比较 2,653,056 次。归并排序的工作量按 n log n 增长，比较次数不到 25,000。</translation>
        </message>
        <message>
            <source>Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.</source>
            <translation>三角形数量加倍，冒泡排序的耗时变为四倍，归并排序则是两倍多一点。</translation>
        </message>
        <message>
            <source>The torus starts to tumble. How often must its triangles be sorted?</source>
            <translation>圆环开始翻滚。它的三角形需要多久排序一次？</translation>
        </message>
        <message>
            <source>Once, when it is loaded</source>
            <translation>只在加载时排一次</translation>
        </message>
        <message>
            <source>That order suits one view. After half a turn, the farthest triangles are the nearest.</source>
            <translation>那个顺序只适合一个视角。转过半圈，最远的三角形就成了最近的。</translation>
        </message>
        <message>
            <source>For every new picture</source>
            <translation>每幅新图像排一次</translation>
        </message>
        <message>
            <source>The distances change whenever the torus or the eye moves.</source>
            <translation>只要圆环或视点移动，距离就会改变。</translation>
        </message>
        <message>
            <source>Once for every pixel</source>
            <translation>每个像素排一次</translation>
        </message>
        <message>
            <source>One order serves all the pixels of a picture. That is the method's attraction, and its weakness.</source>
            <translation>一幅图像的所有像素共用一个顺序。这是该方法的长处，也是它的弱点。</translation>
        </message>
        <message>
            <source>The list is sorted by distance from the eye. What happens to those distances?</source>
            <translation>列表是按到视点的距离排序的。这些距离会怎样？</translation>
        </message>
        <message>
            <source>You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.</source>
            <translation>排序的代价每秒要付出许多次。有了深度缓冲区，不透明表面就无需排序。</translation>
        </message>
        <message>
            <source>These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.</source>
            <translation>这两个三角形相互贯穿。蓝色平板的深度是 0.5。描出轮廓的是斜面，它的中心深度是 0.4，但在所选像素处约为 0.7。</translation>
        </message>
        <message>
            <source>In the side view the two lines cross. No single order can be right on both sides of the crossing.</source>
            <translation>在侧视图中，两条线相交。任何一种顺序都不可能在交点两侧同时正确。</translation>
        </message>
        <message>
            <source>They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?</source>
            <translation>关闭测试，把它们按中心由远到近排序。所选像素最终显示哪一个？</translation>
        </message>
        <message>
            <source>The sort sees only the two centres. Which triangle does it draw last?</source>
            <translation>排序只看两个中心。它会最后绘制哪个三角形？</translation>
        </message>
        <message>
            <source>The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.</source>
            <translation>斜面的中心更近，所以整个斜面都最后绘制，连位于后面的尖端也不例外。</translation>
        </message>
        <message>
            <source>The ramp is in front on the left, and behind on the right.</source>
            <translation>斜面在左边位于前面，在右边位于后面。</translation>
        </message>
        <message>
            <source>Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.</source>
            <translation>先在“场景设置”中试试其他排序方式。这一次，你还可以选中一次绘制，修改它的深度测试。</translation>
        </message>
        <message>
            <source>Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.</source>
            <translation>沿交线切开三角形也可行，但求交线的开销比排序还大。</translation>
        </message>
        <message>
            <source>Make both sides of the crossing right.</source>
            <translation>让交线两侧都正确。</translation>
        </message>
        <message>
            <source>Any order puts one whole triangle on top. You need a choice at each pixel.</source>
            <translation>任何顺序都会让某一个三角形整个盖在上面。你需要在每个像素处分别选择。</translation>
        </message>
        <message>
            <source>Switch the test on for both draws. A draw with the test off leaves no depths for the next one.</source>
            <translation>两次绘制都要开启测试。关闭测试的绘制不会给下一次绘制留下深度。</translation>
        </message>
        <message>
            <source>The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.</source>
            <translation>深度测试在每个像素处重新选择，所以胜者可以在三角形的中途改变。</translation>
        </message>
        <message>
            <source>The same two triangles, sorted in A and depth-tested in B.

**Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**</source>
            <translation>还是这两个三角形：A 用排序，B 用深度测试。

**排序为整个三角形做一次选择；深度缓冲区为每个像素各做一次选择**。</translation>
        </message>
        <message>
            <source>Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.</source>
            <translation>“透明”一章还会用到排序，那时只靠深度缓冲区就不够了。</translation>
        </message>
        <message>
            <source>sorted</source>
            <translation>排序后</translation>
        </message>
        <message>
            <source>depth test</source>
            <translation>深度测试</translation>
        </message>
        <message>
            <source>torus</source>
            <translation>圆环</translation>
        </message>
        <message>
            <source>hill</source>
            <translation>小山</translation>
        </message>
        <message>
            <source>sun</source>
            <translation>太阳</translation>
        </message>
        <message>
            <source>tree</source>
            <translation>树</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>立方体</translation>
        </message>
        <message>
            <source>flat</source>
            <translation>平板</translation>
        </message>
        <message>
            <source>ramp</source>
            <translation>斜面</translation>
        </message>
    </context>
</TS>
