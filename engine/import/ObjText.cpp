#include "ObjText.h"

#include "Files.h"
#include "Model.h"

#include <QStringDecoder>

namespace zstep {
namespace {

bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\f' || c == '\x1a' || c == '\0';
}

bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

} // namespace

ObjText::ObjText(const QString &path) : m_path(path), m_bytes(readFile(path, largestModelFile))
{
    if (const auto marked = QStringConverter::encodingForData(m_bytes))
        m_bytes = QString(QStringDecoder(*marked)(m_bytes)).toUtf8();
    m_rest = {m_bytes.constData(), static_cast<std::size_t>(m_bytes.size())};
}

bool ObjText::next()
{
    m_words.clear();
    for (bool goesOn = false; !m_rest.empty() && (m_words.empty() || goesOn);) {
        m_line = {m_rest.begin(), std::ranges::find_if(m_rest, isLineEnd)};
        m_rest.remove_prefix(m_line.size());
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(m_rest.size(), 1));

        const std::string_view code = m_line.substr(0, m_line.find('#'));
        const std::size_t before = m_words.size();
        for (auto at = code.begin(); (at = std::find_if_not(at, code.end(), isBlank)) != code.end();
             at = m_words.back().end())
            m_words.emplace_back(at, std::find_if(at, code.end(), isBlank));

        // A backslash joins a line to the next, except where it may end a Windows path.
        goesOn =
            m_words.size() > before && m_words.back().ends_with('\\') && code.size() == m_line.size() &&
            (m_words.back().size() == 1 || (keyword() != "g" && keyword() != "o" && keyword().size() <= 2));
        if (goesOn) {
            m_words.back().remove_suffix(1);
            if (m_words.back().empty())
                m_words.pop_back();
        }
    }
    return !m_words.empty();
}

QByteArrayList ObjText::names() const
{
    const QByteArray all =
        QByteArrayView(std::string_view(std::max(keyword().end(), m_line.begin()), m_line.end()))
            .trimmed()
            .toByteArray();
    return {all, all.split('#').front().trimmed()};
}

bool ObjText::hasMore(QByteArrayView start, qsizetype most) const
{
    return m_bytes.size() > most * start.size() && m_bytes.count(start) > most;
}

double ObjText::number(std::size_t word) const
{
    if (word >= words().size())
        fail(keyword(), Messages::tr("This line has too few numbers."));
    const std::string_view text = words()[word];
    bool ok = false;
    const double value = QByteArrayView(text).toDouble(&ok);
    if (ok && std::isfinite(value))
        return value;
    const QString shown = QString::fromUtf8(text.substr(0, 40));
    fail(
        text,
        shown.contains(u',')
            ? Messages::tr("“%1” has a decimal comma. Export the model again with decimal points.").arg(shown)
            : Messages::tr("“%1” is not a finite number.").arg(shown));
}

glm::dvec3 ObjText::triple(std::size_t firstWord) const
{
    return {number(firstWord), number(firstWord + 1), number(firstWord + 2)};
}

void ObjText::fail(std::string_view where, const QString &message) const
{
    const QString before = QString::fromUtf8(m_bytes.constData(), where.data() - m_bytes.constData())
                               .replace("\r\n", "\n")
                               .replace(u'\r', u'\n');
    throw BadInput(message,
                   {static_cast<int>(before.count(u'\n') + 1),
                    static_cast<int>(before.size() - before.lastIndexOf(u'\n'))},
                   m_path);
}

} // namespace zstep
