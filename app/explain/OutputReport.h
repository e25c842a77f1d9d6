// How a student's own buffers differ from zstep's, and what the likely mistake is.
#pragma once

#include "Lesson.h"
#include "Mistakes.h"

namespace zstep {

struct OutputReport {
    Output given;
    Output right;
    std::vector<Pixel> differing; ///< In row order.
    std::vector<Mistake> mistakes;
    QStringList lines; ///< All of it in words.
};

/// Either file's name may be empty. Throws BadInput.
OutputReport reportOnOutput(const Lesson &lesson, Timeline &timeline, int frame, const QString &colorFile,
                            const QString &depthFile, const Tolerance &tolerance);
/// Its name for scripts.
QString mistakeKey(Mistake mistake);

} // namespace zstep
