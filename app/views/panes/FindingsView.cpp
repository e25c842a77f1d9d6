#include "FindingsView.h"

#include "FindingWording.h"
#include "PaintedView.h"

#include <QLabel>
#include <QPushButton>

namespace zstep {
namespace {

QLabel *makeText(const QString &text, const char *name, const char *role = "")
{
    QLabel *label = makeLabel(text, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setFont(scaledFont(0.93));
    return label;
}

/// A click anywhere on it chooses it.
class Row : public QFrame
{
public:
    explicit Row(std::function<void()> choose) : m_choose(std::move(choose)) {}

protected:
    void mousePressEvent(QMouseEvent *) override { m_choose(); }

private:
    std::function<void()> m_choose;
};

} // namespace

FindingsView::FindingsView(Session &session) : m_session(session)
{
    setObjectName("findings");
    setAccessibleName(viewName(View::Findings));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    m_column = makeBox(QBoxLayout::TopToBottom, 0.35, widget());
    follow(session, this, [this] { refresh(); });
}

QWidget *FindingsView::makeRow(std::size_t index)
{
    const Finding &finding = m_shown->list[index];
    const Lesson &lesson = m_session.pages.lesson();
    const auto show = [this, index] { m_session.showFinding(index); };
    auto *row = new Row(show);
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.15, row);
    column->setContentsMargins(ems(0.6), ems(0.35), ems(0.6), ems(0.25));
    const bool fault = finding.grade == Grade::Fault;
    column->addWidget(
        makeText((fault ? "✗ " : "") + findingHeading(finding), "finding", fault ? "wrong" : "muted"));
    column->addWidget(makeText(causeText(lesson, finding, m_shown->exam->frame().number()), "cause"));
    column->addWidget(makeText("→ " + mendText(lesson, finding), "mend-text"));

    auto *actions = makeBox(QBoxLayout::LeftToRight, 0.8);
    const auto offer = [&](const QString &text, const char *name, const std::function<void()> &action) {
        actions->addWidget(makeButton(text, name, "link", [this, action, shown = m_shown] {
            // After an edit, the old rows stay until the new ones are ready.
            if (m_session.findings() == shown)
                action();
        }));
    };
    if (finding.mended && !m_session.editor.restricted())
        offer(Ui::tr("Mend it"), "mend", [this, &finding] { m_session.mend(finding); });
    offer(Ui::tr("Where"), "show-finding", show);
    offer(Ui::tr("Settings"), "finding-settings", [this, command = finding.command] {
        m_session.editor.selectCommand(command);
        m_session.view.bringToFront(View::Edit);
    });
    if (const QString id = QString::fromUtf8(lessonOn(finding.cause())); id != lesson.id) {
        const auto taught = std::ranges::find(m_session.library.builtInLessons(), id, &Lesson::id);
        offer(Ui::tr("Lesson"), "finding-lesson",
              [this, path = taught->path] { m_session.library.open(path); });
        actions->itemAt(actions->count() - 1)->widget()->setToolTip(plainTip(taught->title));
    }
    actions->addStretch();
    column->addLayout(actions);
    return row;
}

void FindingsView::markChosenRow()
{
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        setRole(m_rows[index], m_session.view.settings().finding == index ? "notice" : "inset");
}

void FindingsView::refresh()
{
    const auto findings = m_session.findings();
    const std::pair state(m_session.pages.withholdsFindings(), m_session.editor.restricted());
    const bool waiting = !findings && m_shown && m_session.stage.current();
    if (m_shownFor == state && (findings == m_shown || waiting)) {
        widget()->setEnabled(!waiting);
        return markChosenRow();
    }
    m_shown = findings;
    m_shownFor = state;
    m_rows.clear();
    clearLayout(m_column);
    widget()->setEnabled(true);
    m_column->addWidget(
        makeText(state.first ? Ui::tr("In a challenge, the faults are the last hint.")
                 : findings && state.second
                     ? (findings->list.empty()
                            ? Ui::tr("zstep finds no fault here. Read again what the challenge asks for.")
                            : Ui::tr("A last hint:"))
                 : findings ? findingsSummary(*findings)
                            : Ui::tr("Checking…"),
                 "findings-summary"));
    for (std::size_t index = 0; findings && index < findings->list.size(); ++index)
        m_column->addWidget(m_rows.emplace_back(makeRow(index)));
    m_column->addStretch();
    markChosenRow();
}

} // namespace zstep
