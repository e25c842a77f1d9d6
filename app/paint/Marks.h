// What is drawn over the cells of every buffer: outlines, horizons, and marked pixels.
#pragma once

#include "Grid.h"
#include "Still.h"

namespace zstep {

struct Marks {
    std::optional<Pixel> hover;
    std::vector<Pixel> picked;  ///< The learner's answer.
    std::vector<Pixel> answers; ///< The right one, once it may be shown.
    std::optional<Region> askedRegion;
    bool outlineWholeDraw = false; ///< An open question is about a draw, not one triangle.
    bool handles = false;
    bool cellsHoldDigits = false;

    static Marks of(const Still &still);
};

enum class Outline { Thin, Bold, BoldShowingFate };
void paintOutline(QPainter &painter, const Grid &grid, const DrawCall &draw, std::size_t index,
                  Outline style);
/// The current triangle, or those that a question asks about, and the horizons.
void paintGeometryMarks(QPainter &painter, const Grid &grid, const Sight &sight, const Marks &marks,
                        const Theme &theme);
/// The current, selected, hovered and picked pixels.
void paintPixelMarks(QPainter &painter, const Grid &grid, const Sight &sight, const Marks &marks,
                     const Theme &theme);
void paintNameTags(QPainter &painter, const Grid &grid, const Lesson &lesson, const Moment &moment);
void paintHandle(QPainter &painter, const QPointF &centre, const QColor &color);

} // namespace zstep
