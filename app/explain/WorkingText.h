// A fragment's working as lines of numbers: where its depth and its colour come from.
#pragma once

#include "Still.h"
#include "Wording.h"
#include "Working.h"

namespace zstep {

struct WorkingLine {
    Line line;
    QString label;
    QStringList cells; ///< One for each corner, or none.
    QString result;
    QString note; ///< What the line does, in a sentence or two.
};

struct WorkingText {
    QString title;
    QStringList corners; ///< The cells' headings.
    std::vector<WorkingLine> lines;
    std::size_t lit = 0;

    // For marking the picture.
    Working working;
    PixelEvent fragment;
    QStringList weights; ///< Empty until the lines have come to them.
    QStringList depths;

    /// For a screen reader.
    QString inWords() const;
};

QString cornerLetter(std::size_t corner);
/// Of the fragment on the card, or none. It stops at the page's last line, and at what a question asks for.
std::optional<WorkingText> workingIn(const Still &still);

} // namespace zstep
