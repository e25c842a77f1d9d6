#include "Html.h"

#include "FileSet.h"
#include "ProseDocument.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QTextList>
#include <QTextTable>

namespace zstep {
namespace {

struct Writer {
    const ProseDocument &document;
    const std::vector<Term> &glossary;

    QString fragment(const QTextFragment &piece) const
    {
        const QTextCharFormat format = piece.charFormat();
        if (format.isImageFormat())
            return imageElement(document.imageAt(format.toImageFormat().name()),
                                format.stringProperty(QTextFormat::ImageAltText));
        QString html = piece.text().toHtmlEscaped().replace(QChar::LineSeparator, "<br>");
        for (const auto &[holds, name] :
             {std::pair(format.fontFixedPitch(), "code"), std::pair(format.fontItalic(), "em"),
              std::pair(format.fontStrikeOut(), "s"),
              std::pair(format.fontWeight() > QFont::Normal, "strong")})
            if (holds)
                html = element(name, {}, html);

        const QUrl link(format.anchorHref());
        if (const auto term = std::ranges::find(glossary, link.path(), &Term::id);
            link.scheme() == u"term" && term != glossary.end())
            return element("button",
                           " type=\"button\" class=\"term\"" +
                               attribute("title", term->term + ": " + term->meaning),
                           html);
        return isWebLink(link)
                   ? element("a",
                             " rel=\"noreferrer\"" + attribute("href", link.toString(QUrl::FullyEncoded)),
                             html)
                   : html;
    }

    QString block(const QTextBlock &text) const
    {
        QString html;
        for (auto piece = text.begin(); !piece.atEnd(); ++piece)
            html += fragment(piece.fragment());
        if (const QTextList *list = text.textList()) {
            const QString kind = list->format().style() <= QTextListFormat::ListDecimal ? "ol" : "ul";
            return element(kind,
                           kind == u"ol" ? attribute("start", QString::number(list->itemNumber(text) + 1))
                                         : QString(),
                           element("li", {}, html));
        }
        const QTextBlockFormat format = text.blockFormat();
        return element(format.headingLevel() > 0                            ? "h3"
                       : format.hasProperty(QTextFormat::BlockCodeLanguage) ? "pre"
                       : format.hasProperty(QTextFormat::BlockQuoteLevel)   ? "blockquote"
                                                                            : "p",
                       {}, html);
    }

    QString table(const QTextTable &cells) const
    {
        QString rows;
        for (int row = 0; row < cells.rows(); ++row) {
            QString html;
            for (int column = 0; column < cells.columns(); ++column)
                html += element("td", {}, frame(cells.cellAt(row, column).begin()));
            rows += element("tr", {}, html);
        }
        return element("table", {}, rows);
    }

    QString frame(QTextFrame::iterator part) const
    {
        QString html;
        for (; !part.atEnd(); ++part) {
            if (const auto *cells = qobject_cast<const QTextTable *>(part.currentFrame()))
                html += table(*cells);
            else if (part.currentBlock().length() > 1)
                html += block(part.currentBlock());
        }
        return html;
    }
};

} // namespace

QString element(const QString &name, const QString &attributes, const QString &inner)
{
    return u'<' + name + attributes + u'>' + inner + "</" + name + u'>';
}

QString attribute(const QString &name, const QString &value)
{
    return u' ' + name + "=\"" + value.toHtmlEscaped() + u'"';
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
    const ProseDocument document(lesson, markdown);
    return document.isEmpty() ? QString() : Writer{document, glossary}.frame(document.rootFrame()->begin());
}

namespace {

const Seal seal{"<!-- Written by zstep:", " -->"};

} // namespace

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
