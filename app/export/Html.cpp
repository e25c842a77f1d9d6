#include "Html.h"

#include "FileSet.h"
#include "ProseDocument.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <md4c-html.h>

namespace zstep {
namespace {

const Seal seal{"<!-- Written by zstep:", " -->"};

QString replacingEach(const QString &text, const QRegularExpression &pattern,
                      const std::function<QString(const QRegularExpressionMatch &)> &replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace

QString element(const QString &name, const QString &attributes, const QString &inner)
{
    return u'<' + name + attributes + u'>' + inner + "</" + name + u'>';
}

QString attribute(const QString &name, const QString &value)
{
    return u' ' + name + "=\"" + value.toHtmlEscaped() + u'"';
}

QString button(const QString &action, const QString &text, const QString &attributes)
{
    return element("button", " type=\"button\"" + attribute("data-do", action) + attributes,
                   text.toHtmlEscaped());
}

QString imageElement(const QImage &image, const QString &alternative, const QString &attributes)
{
    QBuffer png;
    image.save(&png, "PNG");
    return "<img" + attribute("alt", alternative) + attributes + " src=\"data:image/png;base64," +
           png.data().toBase64() + "\">";
}

QString markdownToHtml(const Lesson &lesson, const QString &markdown, const std::vector<Term> &glossary)
{
    const QByteArray source = withWholePixels(markdown).toUtf8();
    QByteArray made;
    md_html(
        source.constData(), static_cast<MD_SIZE>(source.size()),
        [](const MD_CHAR *text, MD_SIZE size, void *out) {
            static_cast<QByteArray *>(out)->append(text, size);
        },
        &made, MD_DIALECT_GITHUB | MD_FLAG_NOHTML, 0);

    // The lesson's own "<" and quotes are escaped by now, so these find only what md4c wrote. A link may lead
    // to the glossary or the web and nowhere else, and an image is built in.
    static const QRegularExpression image(R"re(<img src="([^"]*)" alt="([^"]*)"[^>]*>)re");
    static const QRegularExpression link(R"re(<a href="([^"]*)"[^>]*>(.*?)</a>)re",
                                         QRegularExpression::DotMatchesEverythingOption);
    const auto addressIn = [](const QRegularExpressionMatch &match) {
        return QUrl(match.captured(1).replace("&amp;", "&"));
    };
    QString html = replacingEach(QString::fromUtf8(made), image, [&](const QRegularExpressionMatch &match) {
        return imageElement(lessonImage(lesson.path, addressIn(match)),
                            QTextDocumentFragment::fromHtml(match.captured(2)).toPlainText());
    });
    html = replacingEach(html, link, [&](const QRegularExpressionMatch &match) {
        const QUrl address = addressIn(match);
        if (const auto term = std::ranges::find(glossary, address.path(), &Term::id);
            address.scheme() == u"term" && term != glossary.end())
            return element("button",
                           " type=\"button\" class=\"term\"" +
                               attribute("title", term->term + ": " + term->meaning),
                           match.captured(2));
        return isWebLink(address)
                   ? element("a",
                             " rel=\"noreferrer\"" + attribute("href", address.toString(QUrl::FullyEncoded)),
                             match.captured(2))
                   : match.captured(2);
    });
    // The page has the higher headings.
    static const QRegularExpression heading("<(/?)h[1-6]>");
    return html.replace(heading, "<\\1h3>").trimmed();
}

bool isOwnHtml(const QByteArray &bytes)
{
    // zstep 0.1.0 sealed nothing.
    return seal.holds(bytes) || (bytes.endsWith("</script></body></html>\n") &&
                                 bytes.contains("<script type=\"application/json\" id=\"data\">") &&
                                 bytes.contains("(see Recording.h)"));
}

HtmlFile::HtmlFile(QIODevice &file, const QString &language, const QString &title, const QString &script)
    : m_file(file), m_script(script)
{
    const QString hash =
        QString::fromLatin1(QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64());
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"x-dns-prefetch-control\" content=\"off\">\n<meta "
        "http-equiv=\"Content-Security-Policy\"" +
        attribute("content",
                  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" + hash +
                      u'\'') +
        ">\n<link rel=\"icon\" href=\"data:,\">\n" + element("title", {}, title.toHtmlEscaped()) +
        element("style", {}, readTextFile(":/export/walkthrough.css", 1 << 20));
    add("<!DOCTYPE html>\n<html" + attribute("lang", QString(language).replace(u'_', u'-')) + u'>' +
        element("head", {}, head) + "\n<body>");
}

void HtmlFile::add(const QString &html)
{
    const QByteArray bytes = html.toUtf8();
    m_hash.addData(bytes);
    m_written = m_written && writerOf(bytes)(m_file);
}

void HtmlFile::addData(const QString &id, const QJsonObject &data)
{
    // No "<" is left in the data, so nothing in it can end its element.
    add(element(
        "script", " type=\"application/json\"" + attribute("id", id),
        QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact)).replace(u'<', "\\u003c")));
}

bool HtmlFile::end()
{
    add(element("script", {}, m_script) + "</body></html>\n");
    return m_written && writerOf(seal.line(m_hash.result()))(m_file);
}

} // namespace zstep
