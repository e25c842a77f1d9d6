#include "LineChanges.h"

#include <QStringList>

namespace zstep {

/// Keeps the longest run of lines that both have, and looks on either side of it in the same way.
std::vector<int> changedLines(const QString &before, const QString &after)
{
    const QStringList old = before.split(u'\n');
    const QStringList now = after.split(u'\n');
    struct Gap {
        qsizetype oldFirst, oldEnd, first, end;
    };
    std::vector<int> changed;
    std::vector<int> afterRemoved;
    for (std::vector<Gap> gaps{{0, old.size(), 0, now.size()}}; !gaps.empty();) {
        const Gap gap = gaps.back();
        gaps.pop_back();
        Gap best{};
        for (qsizetype i = gap.oldFirst; i + best.end - best.first < gap.oldEnd; ++i) {
            for (qsizetype j = gap.first; j + best.end - best.first < gap.end; ++j) {
                const qsizetype length = std::mismatch(old.begin() + i, old.begin() + gap.oldEnd,
                                                       now.begin() + j, now.begin() + gap.end)
                                             .first -
                                         old.begin() - i;
                if (length > best.end - best.first)
                    best = {i, i + length, j, j + length};
            }
        }
        if (best.end > best.first) {
            gaps.push_back({best.oldEnd, gap.oldEnd, best.end, gap.end});
            gaps.push_back({gap.oldFirst, best.oldFirst, gap.first, best.first});
            continue;
        }
        for (qsizetype line = gap.first; line < gap.end; ++line)
            changed.push_back(static_cast<int>(line));
        if (gap.oldFirst < gap.oldEnd && gap.first < now.size())
            afterRemoved.push_back(static_cast<int>(gap.first));
    }
    return changed.empty() ? afterRemoved : changed;
}

} // namespace zstep
