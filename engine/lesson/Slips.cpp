#include "Slips.h"

#include <QRegularExpression>

namespace zstep {
namespace {

/// The complaint about a character that only looks like a space or a colon rarely mentions it, and may come a
/// line late.
void blameLookalikes(const QStringList &lines, int nearLine)
{
    static const QRegularExpression tab(R"(^ *(\t)\s*\S)");
    static const QRegularExpression space(
        R"(^(?: *|[ -]*[\w-]+:| *-)([\x{a0}\x{3000}])|^[ -]*[a-z-]+(\x{ff1a}))");
    for (int line = std::max(nearLine - 1, 1); line <= std::min<qsizetype>(nearLine, lines.size()); ++line) {
        if (const auto match = tab.match(lines[line - 1]); match.hasMatch())
            throw BadInput(Messages::tr("This line is indented with a tab. Indent with spaces."),
                           {line, static_cast<int>(match.capturedEnd(1))});
        if (const auto match = space.match(lines[line - 1]); match.hasMatch())
            throw BadInput(
                Messages::tr(
                    "This is a no-break or full-width character. Type a plain space or colon in its place."),
                {line, static_cast<int>(match.capturedEnd())});
    }
}

/// A comment that swallows a closing bracket is missed only when the parser gives up, any number of lines on.
void blameBareColors(const QStringList &lines, int nearLine)
{
    static const QRegularExpression bare(
        R"(^(?:[^#"]|"[^"]*")*?\b(?:color:|colors:\s*\[(?:[^#"\]]|"[^"]*")*)\s*(#[0-9a-f]{3}(?:[0-9a-f]{3})?)\s*(?:[,\]}]|$))",
        QRegularExpression::CaseInsensitiveOption);
    for (int line = 1; line <= std::min<qsizetype>(nearLine, lines.size()); ++line)
        if (const auto match = bare.match(lines[line - 1]); match.hasMatch())
            throw BadInput(
                Messages::tr("Without quotes, %1 starts a comment. Write \"%1\".").arg(match.captured(1)),
                {line, static_cast<int>(match.capturedStart(1)) + 1});
}

void findCutTexts(const QStringList &lines, const Node &node, std::vector<Problem> &notices)
{
    for (const Node &item : node.items)
        findCutTexts(lines, item, notices);
    if (!node.isScalar() || node.text.isEmpty() || !node.text.front().isLetter() || node.mark.line < 1 ||
        node.mark.line > lines.size())
        return;
    // People put a space after the # of a comment that they mean.
    const QStringView rest = QStringView(lines[node.mark.line - 1]).mid(node.mark.column - 1);
    if (const QStringView tail = rest.mid(node.text.size());
        rest.startsWith(node.text) && tail.size() > 2 && tail.startsWith(u" #") && tail[2].isLetterOrNumber())
        notices.push_back(
            {Messages::tr("“%1” is left out, because # starts a comment. Put the text in quotes to keep it.")
                 .arg(tail.mid(1, 40)),
             {node.mark.line, node.mark.column + static_cast<int>(node.text.size()) + 1}});
}

} // namespace

void blameSlips(const QString &text, int nearLine)
{
    const QStringList lines = text.split(u'\n');
    blameLookalikes(lines, nearLine);
    blameBareColors(lines, nearLine);
}

std::vector<Problem> textsCutShort(const QString &text, const Node &root)
{
    std::vector<Problem> notices;
    findCutTexts(text.split(u'\n'), root, notices);
    return notices;
}

} // namespace zstep
