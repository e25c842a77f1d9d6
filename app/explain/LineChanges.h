// Which lines of a listing differ from those of another.
#pragma once

#include <QString>

#include <vector>

namespace zstep {

/// Counted from 0, in `after`. Where lines were only taken out, it is the one that follows them.
std::vector<int> changedLines(const QString &before, const QString &after);

} // namespace zstep
