// Numbers, colours, states and commands in words.
#pragma once

#include "Lesson.h"
#include "Moment.h"

namespace zstep {

/// The translation context of every explanation.
struct Explain {
    Q_DECLARE_TR_FUNCTIONS(Explain)
};

/// Prints a set of depths with as few digits as keep them all apart, and apart from 0 and 1.
class DepthPrinter
{
public:
    /// `leastFigures` are those of the heatmap's legend, so that no depth seems to lie outside it.
    DepthPrinter(DepthFormat format, std::vector<DepthKey> keys, int leastFigures = 0);
    QString operator()(DepthKey key) const;

private:
    DepthFormat m_format;
    int m_digits;
};

/// How many figures the ends of a scale need, to be told apart and to show what lies between.
int figuresFor(double oneEnd, double otherEnd);
/// The same for the depths of a frame.
int figuresFor(const Moment &moment);
/// With enough digits to tell it from every other depth of its format.
QString exactDepth(DepthFormat format, DepthKey key);
QString rawDepth(DepthFormat format, DepthKey key);
/// To this many figures, but never with an exponent for a large number.
QString decimal(double value, int figures = 3);
QString wholeNumber(std::int64_t value);
QString colorNumbers(const Color &color);
QString colorNumbers(Rgb rgb);
QString pixelName(Pixel pixel);

/// A setting's value, on one line.
QString valueText(const Node &node);
QString symbolOf(CompareFunc func);
/// The states that matter most, then any others that are not at their defaults.
QString stateSummary(const RenderState &state);
/// A command on one line, with the lesson file's keywords.
QString commandLine(const Lesson &lesson, const Command &command);
QString operationName(const Lesson &lesson, const Frame &frame, const Operation &operation);
QString meshName(const Lesson &lesson, const Frame &frame, std::uint32_t draw);
/// Such as "red, triangle 0".
QString primitiveName(const Lesson &lesson, const Frame &frame, PrimitiveRef primitive);
QString outcomeName(Outcome outcome);

QString overlayName(Overlay overlay);
QString viewName(View view);

} // namespace zstep
