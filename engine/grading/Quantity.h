// Measuring the quantities that claims state and questions ask for.
#pragma once

#include "Lesson.h"

namespace zstep {

enum class Subject { Fragment, Primitive, OnePixel, SoFar, WholeFrame };
Subject subjectOf(Quantity quantity);

struct Reading {
    /// A number, a word (an outcome, a fate, a mesh's name or "clear"), or a colour.
    std::variant<double, QString, Rgb> value;
    /// How far a number may be from what it stands for, because a buffer rounded it.
    double rounding = 0;

    QString toString() const;
};

/// Throws BadInput if there is no such fragment, primitive or pixel there.
Reading measureQuantity(Timeline &timeline, Cursor cursor, std::optional<Pixel> pixel, Quantity quantity,
                        std::optional<CornerName> corner = {});
/// The first line of a fragment's working that shows this quantity, or that it could be read off.
Line firstLineTelling(Quantity quantity);

/// Whether the written number is the reading, rounded to as many digits as were written.
bool agreesToItsDigits(const QString &written, const Reading &reading);

} // namespace zstep
