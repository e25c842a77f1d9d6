// The lesson format's keywords in the learner's language. In English they are as a file spells them, but for
// the depth formats.
#pragma once

#include <QString>

namespace zstep {

/// A word that has no translation comes back as it is.
QString keywordName(const QString &keyword);
/// With the keyword after it in brackets, where the two differ, since lessons and APIs use the keyword.
QString keywordChoice(const QString &keyword);

} // namespace zstep
