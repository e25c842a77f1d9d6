// The views that are lines of text, as drawings.
#pragma once

#include "Moment.h"
#include "Theme.h"

namespace zstep {

/// Each line is indented by its leading spaces, and the type shrinks until all fit. `current` may be -1.
void paintListing(QPainter &painter, const QRectF &box, const QStringList &lines, qsizetype current,
                  const Theme &theme);
/// The selected pixel's summary and table. If the rows do not all fit, those around the cursor are shown.
void paintHistory(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                  const QString &label, const Theme &theme);

/// As many of them as fit.
void paintFindings(QPainter &painter, const QRectF &box, const Lesson &lesson, const Moment &moment,
                   const Theme &theme);

} // namespace zstep
