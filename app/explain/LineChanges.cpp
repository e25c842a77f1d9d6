#include "LineChanges.h"

#include <QStringList>

#include <span>

namespace zstep {
namespace {

using Lines = std::span<const QString>;

/// Keeps the longest run of lines that both have, and looks on either side of it in the same way.
void compare(Lines old, Lines now, std::vector<ComparedLine> &lines)
{
    const auto add = [&](Lines some, ComparedLine::Kind kind) {
        for (const QString &text : some)
            lines.push_back({text, kind});
    };
    std::size_t inOld = 0;
    std::size_t inNew = 0;
    std::size_t longest = 0;
    for (std::size_t i = 0; i + longest < old.size(); ++i) {
        for (std::size_t j = 0; j + longest < now.size(); ++j) {
            const Lines rest = old.subspan(i);
            const auto length =
                static_cast<std::size_t>(std::ranges::mismatch(rest, now.subspan(j)).in1 - rest.begin());
            if (length > longest)
                std::tie(inOld, inNew, longest) = std::tuple(i, j, length);
        }
    }
    if (longest == 0) {
        add(old, ComparedLine::Kind::Removed);
        add(now, ComparedLine::Kind::Added);
        return;
    }
    compare(old.first(inOld), now.first(inNew), lines);
    add(now.subspan(inNew, longest), ComparedLine::Kind::Kept);
    compare(old.subspan(inOld + longest), now.subspan(inNew + longest), lines);
}

} // namespace

std::vector<ComparedLine> compareLines(const QString &before, const QString &after)
{
    const QStringList old = before.split(u'\n');
    const QStringList now = after.split(u'\n');
    std::vector<ComparedLine> lines;
    compare({old.constData(), static_cast<std::size_t>(old.size())},
            {now.constData(), static_cast<std::size_t>(now.size())}, lines);
    return lines;
}

} // namespace zstep
