#include "Prose.h"

#include "Style.h"

#include "Host.h"
#include "ProseDocument.h"
#include "TermLinks.h"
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
    setWordWrapMode(m_measured->defaultTextOption().wrapMode());
    connect(this, &QTextBrowser::anchorClicked, this, &Prose::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &link) {
        QToolTip::showText(QCursor::pos(),
                           link.isEmpty()             ? QString()
                           : link.scheme() == u"term" ? termTip(m_session, link.path())
                                                      : plainTip(link.toDisplayString()),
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

} // namespace zstep
