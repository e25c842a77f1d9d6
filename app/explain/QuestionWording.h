// A page's question and its answer in words.
#pragma once

#include "Question.h"

namespace zstep {

/// The text of a page's question, or one made from what it asks for.
QString questionText(const Lesson &lesson, const Page &page);
/// One of Question::options().
QString optionText(const Lesson &lesson, Quantity quantity, const QString &option);

/// For an answer that is no number.
QString unreadableText();

/// The texts to choose from, if there are any.
QStringList optionTexts(const Lesson &lesson, const Page &page, const Question &question);
/// The right number of one of Question::readings().
QString readingText(const Reading &reading);
/// The right answer, or a challenge's solution, as plain text. Only a challenge has no `question`.
QString answerText(const Lesson &lesson, const Page &page, const Question *question);

} // namespace zstep
