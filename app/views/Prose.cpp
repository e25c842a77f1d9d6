#include "Prose.h"

#include "Style.h"

#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>
#include <QWheelEvent>

namespace zstep {

Prose::Prose(const Session &session, const QString &markdown, const char *name) : m_session(session)
{
    setObjectName(name);
    setOpenLinks(false);
    setFocusPolicy(markdown.contains("](") ? Qt::TabFocus : Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    policy.setVerticalPolicy(QSizePolicy::Preferred);
    setSizePolicy(policy);

    document()->setDocumentMargin(0);
    document()->setIndentWidth(em() * 1.3);
    // A pixel such as (7, 4) stays on one line.
    static const QRegularExpression pixel(R"(\((\d+), (\d+)\))");
    document()->setMarkdown(QString(markdown).replace(pixel, "(\\1,\u00a0\\2)"),
                            QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setLeftMargin(std::min(format.leftMargin(), em() * 0.8));
        format.setRightMargin(0);
        format.setBottomMargin(!block.next().isValid()                       ? 0
                               : block.textList() && block.next().textList() ? 1
                                                                             : em() * 0.7);
        format.setLineHeight(em() * 1.42, QTextBlockFormat::MinimumHeight);
        QTextCursor(block).setBlockFormat(format);
    }
    m_measured.reset(document()->clone(this));
    m_measured->setDocumentMargin(0);

    connect(this, &QTextBrowser::anchorClicked, this, &Prose::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &link) {
        const std::vector<Term> terms = m_session.glossary();
        const auto term = std::ranges::find(terms, link.path(), &Term::id);
        QToolTip::showText(QCursor::pos(),
                           link.isEmpty() ? QString()
                                          : plainTip(link.scheme() == u"term" && term != terms.end()
                                                         ? term->meaning
                                                         : link.toDisplayString()),
                           this);
    });
}

QVariant Prose::loadResource(int, const QUrl &name)
{
    // Given no image, the document would go and read the file itself.
    QImage image(1, 1, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const QString folder = QFileInfo(m_session.lesson().path).absoluteDir().canonicalPath();
    const QFileInfo file(QDir(folder).filePath(name.path()));
    if (name.isRelative() && file.isFile() && file.canonicalFilePath().startsWith(folder + u'/')) {
        QImageReader reader(file.canonicalFilePath());
        if (const QByteArray format = reader.format();
            (format == "png" || format == "jpeg" || format == "gif") && reader.read(&image))
            return image.width() > ems(17) ? image.scaledToWidth(ems(17), Qt::SmoothTransformation) : image;
    }
    return image;
}

int Prose::heightForWidth(int width) const
{
    m_measured->setDefaultFont(font());
    m_measured->setTextWidth(width);
    return static_cast<int>(std::ceil(m_measured->size().height())) + 1;
}

QSize Prose::sizeHint() const
{
    return {ems(10), 0};
}

/// The panel around it scrolls instead.
void Prose::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void Prose::follow(const QUrl &link)
{
    if (link.scheme() == u"term")
        showGlossary(m_session, window(), link.path());
    else if (link.scheme() == u"https" || link.scheme() == u"http")
        QDesktopServices::openUrl(link);
}

void showGlossary(const Session &session, QWidget *parent, const QString &termId)
{
    const Theme &theme = Theme::of(session.view.settings().dark);
    QString html;
    for (const Term &term : session.glossary())
        html += QStringLiteral("<p style='background: %1'><a name='%2'><b>%3</b></a><br>%4</p>")
                    .arg(term.id == termId ? mixed(theme.window, theme.cursor, 0.25).name() : "transparent",
                         term.id == termId ? "here" : "", term.term.toHtmlEscaped(),
                         term.meaning.toHtmlEscaped());

    auto *dialog = new QDialog(parent);
    auto *text = new QTextBrowser;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    text->setHtml(html);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setObjectName("glossary");
    dialog->setWindowTitle(Ui::tr("Glossary"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(ems(32), ems(28));
    dialog->open();
    text->scrollToAnchor("here");
}

} // namespace zstep
