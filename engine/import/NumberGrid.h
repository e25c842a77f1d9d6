// The binary and image formats that a student's program may write, each read into a grid of numbers.
#pragma once

#include "Scene.h"

#include <QByteArray>

namespace zstep {

/// Top row first, at the canvas's size.
struct NumberGrid {
    int channels = 1;
    /// The whole number that stands for 1, or 0 if the numbers are floats.
    int scale = 0;
    std::vector<double> numbers;

    /// In 0..1, unless they are floats. A grey image has the same in every channel.
    double at(std::size_t pixel, int channel) const
    {
        return numbers[pixel * channels + (channel < channels && channels >= 3 ? channel : 0)] /
               std::max(scale, 1);
    }
};

/// Reads PNG, BMP, TGA, PPM, PGM, PFM or NumPy's format, and gives none for anything else. Throws BadInput,
/// also if the size is not the canvas's.
std::optional<NumberGrid> decodeGrid(const QByteArray &bytes, const Canvas &canvas);
/// Throws BadInput if this is not the canvas's size.
void expectCanvasSize(qsizetype width, qsizetype height, const Canvas &canvas);

} // namespace zstep
