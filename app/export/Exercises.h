// The exercises of a worksheet, as words and a figure, with their answers.
#pragma once

#include "Export.h"
#include "Still.h"

namespace zstep {

struct Exercise {
    std::shared_ptr<const Lesson> lesson;
    Still still;
    QString say;       ///< Markdown.
    QStringList facts; ///< What the screen would show, and paper has to say.
    QString ask;       ///< Markdown.
    QStringList lines; ///< Options to tick, or blanks to fill.
    QString answer;
    QString because; ///< Markdown.

    std::vector<Region> boxes; ///< Marked on the figure.
    bool showsDepths = false;  ///< The figure's cells hold the depths so far.
};

/// A grid, some predictions and an order, all different for each seed. Without the depth test, three orders.
std::vector<Exercise> seededExercises(int seed, const std::vector<Skill> &skills, Cancel cancel);
/// Those of the lesson's own questions that can be done on paper.
std::vector<Exercise> lessonExercises(const Lesson &lesson, Cancel cancel);

} // namespace zstep
