#include "Problem.h"

#include "Limits.h"

#include "Cancel.h"
#include <numeric>
#include <stdexcept>
#include <vector>

namespace zstep {
namespace {

qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j)
            diagonal = std::exchange(
                row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

QString Problem::toString() const
{
    return QStringLiteral("%1:%2:%3: %4")
        .arg(file, QString::number(std::max(mark.line, 1)), QString::number(std::max(mark.column, 1)),
             message);
}

std::optional<Problem> problemIn(const std::function<void()> &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const BadInput &error) {
        return error.problem;
    } catch (const TooMuchWork &) {
        return Problem{
            Messages::tr("This takes more work than the limit of %1 million fragments. Use a smaller canvas, "
                         "or fewer large triangles, clears or frames.")
                .arg(limits::frameWork / 1'000'000)};
    } catch (const std::bad_alloc &) {
        return Problem{Messages::tr("There is not enough memory for this scene.")};
    } catch (const std::logic_error &error) {
        return Problem{
            Messages::tr("zstep has met a fault of its own (%1).").arg(QString::fromUtf8(error.what()))};
    }
}

QString suggestName(const QString &wrong, const QStringList &names)
{
    constexpr qsizetype longest = 64;
    const QString typed = wrong.left(longest).toLower();
    const auto distance = [&](const QString &name) {
        return editDistance(typed, name.left(longest).toLower());
    };
    // A name that was cut short, as "fov" is, lies nearer than its missing letters say.
    QStringList longer = names;
    longer.removeIf([&](const QString &name) {
        return typed.size() < 3 ||
               (!name.startsWith(typed, Qt::CaseInsensitive) && !name.split(u'-').contains(typed));
    });
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest == names.end())
        return {};
    if (distance(*nearest) > 1 && longer.size() == 1)
        return Messages::tr("Did you mean “%1”?").arg(longer.front());
    if (distance(*nearest) <= std::max<qsizetype>(1, typed.size() / 2))
        return Messages::tr("Did you mean “%1”?").arg(*nearest);
    return Messages::tr("Use one of: %1.").arg(names.mid(0, longest).join(u", "));
}

} // namespace zstep
