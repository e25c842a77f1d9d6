// Which lines of a listing differ from those of another.
#pragma once

#include <QString>

#include <vector>

namespace zstep {

struct ComparedLine {
    enum class Kind { Kept, Added, Removed };

    QString text;
    Kind kind = Kind::Kept;
    bool operator==(const ComparedLine &) const = default;
};

/// The lines of both, in order.
std::vector<ComparedLine> compareLines(const QString &before, const QString &after);

} // namespace zstep
