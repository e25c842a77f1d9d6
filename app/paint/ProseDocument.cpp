#include "ProseDocument.h"

#include "LessonFile.h"
#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextFrame>
#include <QTextTable>

namespace zstep {
namespace {

/// Whether the next block goes on with the same list or piece of code.
bool continues(const QTextBlock &block)
{
    const auto isCode = [](const QTextBlock &each) {
        return each.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    return (block.textList() && block.next().textList()) || (isCode(block) && isCode(block.next()));
}

void styleTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(QColor(0x9aa1ad));
    format.setCellSpacing(0);
    format.setCellPadding(std::round(em() * 0.25));
    format.setBottomMargin(em() * 0.7);
    table.setFormat(format);

    // A word is never broken to fit its column.
    QTextOption option = table.document()->defaultTextOption();
    option.setWrapMode(QTextOption::WordWrap);
    table.document()->setDefaultTextOption(option);
}

} // namespace

ProseDocument::ProseDocument(const Lesson &lesson, const QString &markdown, QObject *parent)
    : QTextDocument(parent), largestImage((QSizeF(15, 30) * em()).toSize()), m_lessonPath(lesson.path)
{
    // Code takes its size from this as it is read.
    setDefaultFont(scaledFont(1));
    setDocumentMargin(0);
    setIndentWidth(em() * 1.3);
    // Qt's GitHub dialect has a flag of md4c's that GitHub has not, and that underlines _this_.
    constexpr int underline = 0x4000;
    setMarkdown(
        withWholePixels(markdown),
        QTextDocument::MarkdownFeatures(
            (int{QTextDocument::MarkdownDialectGitHub} | QTextDocument::MarkdownNoHTML) & ~underline));
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setLeftMargin(std::min(format.leftMargin(), em() * 0.8));
        format.setRightMargin(0);
        format.setNonBreakableLines(false);
        format.setBottomMargin(!block.next().isValid() ? 0 : continues(block) ? 1 : em() * 0.7);
        format.setLineHeight(em() * 1.42, QTextBlockFormat::MinimumHeight);
        if (QTextCursor(block).currentTable())
            format.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : rootFrame()->childFrames())
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table);
}

QImage lessonImage(const QString &lessonPath, const QUrl &name)
{
    const QString folder =
        lessonPath.isEmpty() ? builtInFolder() : realPath(QFileInfo(lessonPath).absolutePath());
    const QString file = realPath(QDir(folder).filePath(name.path()));
    QByteArray bytes;
    constexpr qint64 largest = 256 << 20;
    if (name.isRelative() && file.startsWith(folder + u'/') &&
        !problemIn([&] { bytes = readFile(file, largest); })) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        const QByteArray format = reader.format();
        if (QImage image; (format == "png" || format == "jpeg" || format == "gif") && reader.read(&image))
            return image;
    }
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

QString withWholePixels(QString text)
{
    static const QRegularExpression pixel(R"(\((\d+), (\d+)\))");
    return text.replace(pixel, "(\\1,\u00a0\\2)");
}

/// Given no image, the document would go and read the file itself.
QVariant ProseDocument::loadResource(int type, const QUrl &name)
{
    QImage image = lessonImage(m_lessonPath, name);
    if (image.width() > largestImage.width() || image.height() > largestImage.height())
        image = image.scaled(largestImage, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    addResource(type, name, image);
    return image;
}

bool isWebLink(const QUrl &link)
{
    return link.scheme() == u"https" || link.scheme() == u"http";
}

void TextColumn::add(std::unique_ptr<QTextDocument> document, const QColor &color, bool bold, double gap)
{
    if (document->isEmpty())
        return;
    document->setDefaultFont(scaledFont(1, bold));
    document->setDocumentMargin(0);
    // A link cannot be followed here, so it takes the colour of the text.
    QTextCursor all(document.get());
    all.select(QTextCursor::Document);
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontUnderline(false);
    all.mergeCharFormat(format);
    m_paragraphs.push_back({std::move(document), color, m_paragraphs.empty() ? 0 : gap * em()});
}

void TextColumn::addMarkdown(const QString &markdown, const QColor &color, bool bold, double gap)
{
    auto document = std::make_unique<ProseDocument>(*m_lesson, markdown);
    document->largestImage = (QSizeF(11, 6) * em()).toSize();
    add(std::move(document), color, bold, gap);
}

void TextColumn::addPlain(const QString &text, const QColor &color, bool bold, double gap)
{
    add(std::make_unique<QTextDocument>(text), color, bold, gap);
}

QString TextColumn::plainText() const
{
    QStringList texts;
    for (const Paragraph &paragraph : m_paragraphs)
        texts << paragraph.document->toPlainText();
    return texts.join(u'\n');
}

bool TextColumn::hasTable() const
{
    return std::ranges::any_of(m_paragraphs, [](const Paragraph &each) {
        return !each.document->rootFrame()->childFrames().isEmpty();
    });
}

double TextColumn::height(double width) const
{
    double total = 0;
    for (const Paragraph &paragraph : m_paragraphs) {
        paragraph.document->setTextWidth(width);
        total += paragraph.gap + paragraph.document->size().height();
    }
    return total;
}

void TextColumn::paint(QPainter &painter, const QRectF &box) const
{
    painter.save();
    painter.translate(box.topLeft());
    for (const Paragraph &paragraph : m_paragraphs) {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, paragraph.color);
        paragraph.document->setTextWidth(box.width());
        painter.translate(0, paragraph.gap);
        paragraph.document->documentLayout()->draw(&painter, context);
        painter.translate(0, paragraph.document->size().height());
    }
    painter.restore();
}

} // namespace zstep
