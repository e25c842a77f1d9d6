// Lesson text in other languages.
//
// A translation is a Qt Linguist file beside the lesson, NAME.CODE.ts, keyed by source text. So text that the
// teacher has changed since falls back to the original, never to a stale translation.
#pragma once

#include "Lesson.h"

namespace zstep {

QString translationPath(const QString &lessonPath, const QString &language);

/// All that a learner may read of it.
QStringList textsOf(Lesson lesson);

/// The lesson in this language, as far as a translation beside it goes. A damaged one adds a warning.
Lesson translated(Lesson lesson, const QString &language);

/// Writes the lesson's text to a Linguist file, keeping the translations that it already holds. Throws
/// BadInput.
void extractText(const Lesson &lesson, const QString &path, const QString &language);

/// The lesson's texts that have no finished translation in this language.
QStringList untranslatedTexts(const Lesson &lesson, const QString &language);

} // namespace zstep
