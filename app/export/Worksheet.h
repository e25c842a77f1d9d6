// Worksheets to do by hand, in black and white, with their key in a file of its own.
#pragma once

#include "Export.h"
#include "Lesson.h"

namespace zstep {

struct Sheets {
    static constexpr int largestSeed = 2'000'000'000;
    static constexpr int mostCopies = 1000;

    int firstSeed = 1;
    int copies = 1;     ///< Each takes the next seed.
    bool brief = false; ///< One page each, without the lesson's own questions.
};

/// The key goes beside it, as NAME-key.pdf.
void exportWorksheets(FileSet &files, const QString &path, const Lesson &lesson, Sheets sheets, Job &job);

} // namespace zstep
