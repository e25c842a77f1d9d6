#include "Prose.h"

#include "Style.h"

#include "Host.h"
#include "ProseDocument.h"
#include <QDesktopServices>
#include <QToolTip>
#include <QWheelEvent>

namespace zstep {

Prose::Prose(const Session &session, const QString &markdown, const char *name)
    : m_session(session), m_measured(std::make_unique<ProseDocument>(session.pages.lesson(), markdown))
{
    setObjectName(name);
    setOpenLinks(false);
    // A finger on the text means to scroll.
    if (host::isTouchFirst())
        setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setAccessibleName(Ui::tr("Lesson text"));
    setFocusPolicy(markdown.contains("](") ? Qt::TabFocus : Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    policy.setVerticalPolicy(QSizePolicy::Preferred);
    setSizePolicy(policy);

    setDocument(new ProseDocument(session.pages.lesson(), markdown, this));
    connect(this, &QTextBrowser::anchorClicked, this, &Prose::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &link) {
        const std::vector<Term> terms = m_session.library.glossary();
        const auto term = std::ranges::find(terms, link.path(), &Term::id);
        QToolTip::showText(QCursor::pos(),
                           link.isEmpty() ? QString()
                                          : plainTip(link.scheme() == u"term" && term != terms.end()
                                                         ? term->meaning
                                                         : link.toDisplayString()),
                           this);
    });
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
    else if (isWebLink(link))
        QDesktopServices::openUrl(link);
}

void showGlossary(const Session &session, QWidget *parent, const QString &termId)
{
    const Theme &theme = Theme::of(session.look());
    QString html;
    for (const Term &term : session.library.glossary())
        html += QStringLiteral("<p style='background: %1'><a name='%2'><b>%3</b></a><br>%4</p>")
                    .arg(term.id == termId ? mixed(theme.window, theme.cursor, 0.25).name() : "transparent",
                         term.id == termId ? "here" : "", term.term.toHtmlEscaped(),
                         term.meaning.toHtmlEscaped());

    openTextDialog(parent, "glossary", Ui::tr("Glossary"), html, {32, 28})->scrollToAnchor("here");
}

} // namespace zstep
