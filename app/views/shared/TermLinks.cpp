#include "TermLinks.h"

#include "Style.h"

#include <QEvent>
#include <QLabel>
#include <QTextBrowser>

namespace zstep {
namespace {

class TermLink : public QObject
{
public:
    TermLink(QLabel &label, const Session &session, QString termId)
        : QObject(&label), m_label(label), m_session(session), m_termId(std::move(termId))
    {
        label.setCursor(Qt::PointingHandCursor);
        label.installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Enter)
            m_label.setToolTip(termTip(m_session, m_termId));
        else if (event->type() == QEvent::MouseButtonPress)
            showGlossary(m_session, m_label.window(), m_termId);
        return false;
    }

private:
    QLabel &m_label;
    const Session &m_session;
    QString m_termId;
};

} // namespace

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

QString termTip(const Session &session, const QString &termId)
{
    const std::vector<Term> terms = session.library.glossary();
    const auto term = std::ranges::find(terms, termId, &Term::id);
    return term == terms.end() ? QString() : plainTip(term->meaning);
}

void linkToTerm(QLabel &label, const Session &session, const QString &termId)
{
    if (!termId.isEmpty())
        new TermLink(label, session, termId);
}

} // namespace zstep
