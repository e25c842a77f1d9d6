// Every piece of text that a window shows, and whether it can be read whole.
#pragma once

#include <QWidget>

namespace zstep {

struct Label {
    QString widget;
    QString text;
    bool clipped = false; ///< Cut off, shortened, or run into other text.
    QRectF box;           ///< In a drawing, as wide as the text, and 0.6 of its type's size high.
};

/// Ordinary widgets are asked for their text, and drawings are painted onto a device that notes theirs.
std::vector<Label> labelsIn(QWidget &window);

} // namespace zstep
