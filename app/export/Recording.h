// What the engine did in one frame, and what it would accept as an answer, as data for walkthrough.js.
//
// The script holds no rasterizer, no depth test and no grading: it looks these up.
#pragma once

#include "Card.h"
#include "Export.h"
#include "Still.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace zstep {

/// Keeps each text once, since cards repeat themselves. Recordings refer to texts by number.
class TextTable
{
public:
    int operator()(const QString &text);
    const QJsonArray &texts() const { return m_texts; }

private:
    QHash<QString, int> m_numbers;
    QJsonArray m_texts;
};

/// Whether the frame is small enough to record every step of.
bool isRecordable(const Frame &frame);
/// Every step with its writes and its card, and the history of every pixel that a fragment reaches, with a
/// table of texts of its own.
QJsonObject recordFrame(const Still &still, Cancel cancel);
QJsonArray recordCard(const Card &card, TextTable &text);
/// The answers that the question accepts.
QJsonObject recordAnswers(const Page &page, const Question &question, Cancel cancel);

} // namespace zstep
