#include "Keywords.h"

#include <QCoreApplication>

#include <array>

namespace zstep {
namespace {

constexpr std::array keywords{
    QT_TRANSLATE_NOOP("Keyword", "draw"),
    QT_TRANSLATE_NOOP("Keyword", "clear"),
    QT_TRANSLATE_NOOP("Keyword", "set"),
    QT_TRANSLATE_NOOP("Keyword", "present"),
    QT_TRANSLATE_NOOP("Keyword", "color"),
    QT_TRANSLATE_NOOP("Keyword", "depth"),
    QT_TRANSLATE_NOOP("Keyword", "stencil"),
    QT_TRANSLATE_NOOP("Keyword", "obey-masks"),
    QT_TRANSLATE_NOOP("Keyword", "copy"),
    QT_TRANSLATE_NOOP("Keyword", "swap"),
    QT_TRANSLATE_NOOP("Keyword", "depth-test"),
    QT_TRANSLATE_NOOP("Keyword", "depth-func"),
    QT_TRANSLATE_NOOP("Keyword", "depth-write"),
    QT_TRANSLATE_NOOP("Keyword", "color-write"),
    QT_TRANSLATE_NOOP("Keyword", "blend"),
    QT_TRANSLATE_NOOP("Keyword", "cull"),
    QT_TRANSLATE_NOOP("Keyword", "alpha-test"),
    QT_TRANSLATE_NOOP("Keyword", "depth-bias"),
    QT_TRANSLATE_NOOP("Keyword", "interpolation"),
    QT_TRANSLATE_NOOP("Keyword", "horizon"),
    QT_TRANSLATE_NOOP("Keyword", "true"),
    QT_TRANSLATE_NOOP("Keyword", "false"),
    QT_TRANSLATE_NOOP("Keyword", "never"),
    QT_TRANSLATE_NOOP("Keyword", "less"),
    QT_TRANSLATE_NOOP("Keyword", "equal"),
    QT_TRANSLATE_NOOP("Keyword", "less-equal"),
    QT_TRANSLATE_NOOP("Keyword", "greater"),
    QT_TRANSLATE_NOOP("Keyword", "not-equal"),
    QT_TRANSLATE_NOOP("Keyword", "greater-equal"),
    QT_TRANSLATE_NOOP("Keyword", "always"),
    QT_TRANSLATE_NOOP("Keyword", "none"),
    QT_TRANSLATE_NOOP("Keyword", "alpha"),
    QT_TRANSLATE_NOOP("Keyword", "add"),
    QT_TRANSLATE_NOOP("Keyword", "back"),
    QT_TRANSLATE_NOOP("Keyword", "front"),
    QT_TRANSLATE_NOOP("Keyword", "perspective"),
    QT_TRANSLATE_NOOP("Keyword", "screen-linear"),
    QT_TRANSLATE_NOOP("Keyword", "constant"),
    QT_TRANSLATE_NOOP("Keyword", "slope"),
    QT_TRANSLATE_NOOP("Keyword", "func"),
    QT_TRANSLATE_NOOP("Keyword", "ref"),
    QT_TRANSLATE_NOOP("Keyword", "fail"),
    QT_TRANSLATE_NOOP("Keyword", "depth-fail"),
    QT_TRANSLATE_NOOP("Keyword", "pass"),
    QT_TRANSLATE_NOOP("Keyword", "keep"),
    QT_TRANSLATE_NOOP("Keyword", "zero"),
    QT_TRANSLATE_NOOP("Keyword", "replace"),
    QT_TRANSLATE_NOOP("Keyword", "increment"),
    QT_TRANSLATE_NOOP("Keyword", "decrement"),
    QT_TRANSLATE_NOOP("Keyword", "invert"),
    QT_TRANSLATE_NOOP("Keyword", "increment-wrap"),
    QT_TRANSLATE_NOOP("Keyword", "decrement-wrap"),
    QT_TRANSLATE_NOOP("Keyword", "smaller"),
    QT_TRANSLATE_NOOP("Keyword", "standard"),
    QT_TRANSLATE_NOOP("Keyword", "reversed"),
    QT_TRANSLATE_NOOP("Keyword", "distance"),
    QT_TRANSLATE_NOOP("Keyword", "view-z"),
    QT_TRANSLATE_NOOP("Keyword", "object"),
    QT_TRANSLATE_NOOP("Keyword", "triangle"),
    QT_TRANSLATE_NOOP("Keyword", "far-to-near"),
    QT_TRANSLATE_NOOP("Keyword", "near-to-far"),
    QT_TRANSLATE_NOOP("Keyword", "auto"),
    QT_TRANSLATE_NOOP("Keyword", "flat"),
    QT_TRANSLATE_NOOP("Keyword", "gouraud"),
    QT_TRANSLATE_NOOP("Keyword", "unlit"),
};

} // namespace

QString keywordName(const QString &keyword)
{
    if (keyword == u"d24s8")
        return QCoreApplication::translate("Keyword", "24 bits and a stencil");
    if (keyword == u"d32f")
        return QCoreApplication::translate("Keyword", "32-bit float");
    if (const int bits = keyword.startsWith(u'd') ? keyword.mid(1).toInt() : 0; bits > 0)
        return QCoreApplication::translate("Keyword", "%n bit(s)", nullptr, bits);
    for (const char *known : keywords)
        if (keyword == QLatin1String(known))
            return QCoreApplication::translate("Keyword", known);
    return keyword;
}

QString keywordChoice(const QString &keyword)
{
    const QString name = keywordName(keyword);
    return name == keyword ? name : QStringLiteral("%1 (%2)").arg(name, keyword);
}

} // namespace zstep
