// A page's question as a form, which walkthrough.js brings to life.
#pragma once

#include "Question.h"

namespace zstep {

/// Turns Markdown into HTML.
using ProseWriter = std::function<QString(const QString &)>;

/// Only a challenge has no `question`.
QString questionHtml(const Lesson &lesson, const Page &page, const Question *question,
                     const ProseWriter &prose);

} // namespace zstep
