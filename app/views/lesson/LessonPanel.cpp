#include "LessonPanel.h"

#include "Prose.h"
#include "QuestionBox.h"
#include "Score.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace zstep {
namespace {

/// A dash for each page, filled up to the current one. A click goes to that page.
class PageDashes : public PaintedView
{
public:
    explicit PageDashes(Session &session) : PaintedView(session, "pages", Ui::tr("Pages"))
    {
        setFixedHeight(ems(1.1));
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paint(QPainter &painter, const Sight &) override
    {
        const double gap = std::min(4.0, pitch() / 4);
        painter.setPen(Qt::NoPen);
        for (int page = 0; page < std::ssize(session().pages.lesson().pages); ++page) {
            painter.setBrush(page <= session().pages.index() ? theme().accent : theme().border);
            painter.drawRoundedRect(QRectF(page * pitch(), height() / 2.0 - 2.5, pitch() - gap, 5), 2.5, 2.5);
        }
    }
    void mousePressEvent(QMouseEvent *event) override
    {
        session().pages.goTo(static_cast<int>(event->position().x() / pitch()));
    }

private:
    double pitch() const
    {
        return width() / static_cast<double>(std::max<std::size_t>(session().pages.lesson().pages.size(), 1));
    }
};

QWidget *makeEditedStrip(Session &session)
{
    auto *strip = new QFrame;
    setRole(strip, "edited");
    QLabel *label = makeLabel("✎ " + Ui::tr("This scene has your edits."));
    label->setObjectName("edited");
    label->setWordWrap(true);
    auto *column = makeBox(QBoxLayout::TopToBottom, 0, strip);
    column->setContentsMargins(ems(0.6), ems(0.3), ems(0.6), ems(0.2));
    column->addWidget(label);
    column->addWidget(
        makeButton(Ui::tr("Reset my edits"), "reset", "link", [&session] { session.editor.reset(); }), 0,
        Qt::AlignLeft);
    return strip;
}

QString sandboxText(const Scene &scene)
{
    if (isCompact())
        return Ui::tr("This is a sandbox: a scene with no pages.") + "\n\n" +
               Ui::tr("**Tap a pixel**, and History tells why it has its colour. **Pinch** to magnify the "
                      "pixels. **The Edit tab** changes the scene.");
    QStringList paragraphs{
        Ui::tr("This is a sandbox: a scene with no pages."),
        Ui::tr("**Click a pixel** to see why it has its colour. **Play**, or step with the arrow keys, to "
               "watch it being drawn."),
        Ui::tr("**The Edit tab** changes the order, the state and the colours. Every change can be undone.")};
    if (scene.camera)
        paragraphs << Ui::tr("**Drag the picture** to orbit, with Shift to pan, and turn the wheel to zoom. "
                             "To magnify the pixels, hold Ctrl, or use the wheel on the depth buffer.");
    return paragraphs.join(u"\n\n");
}

} // namespace

LessonPanel::LessonPanel(Session &session)
    : m_session(session), m_title(makeLabel({}, "title")), m_dots(new PageDashes(session)),
      m_scroll(new QScrollArea),
      m_back(makeButton(Ui::tr("Back"), "back", "",
                        [&session] { session.pages.goTo(session.pages.index() - 1); })),
      m_next(makeButton({}, "next", "primary", [&session] { session.next(); })),
      m_edited(makeEditedStrip(session))
{
    QSizePolicy keepsPlace = m_back->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_back->setSizePolicy(keepsPlace);

    m_title->setObjectName("title");
    m_title->setWordWrap(true);
    m_scroll->setObjectName("page-scroll");
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width that the text was measured for.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_scroll->verticalScrollBar()->setEnabled(false);
    body->setSpacing(ems(0.35));
    body->addWidget(m_scroll, 1);
    body->addWidget(m_edited);
    if (isCompact()) {
        setRole(this, "plain");
        body->setContentsMargins({});
        for (QWidget *unplaced : std::initializer_list<QWidget *>{m_title, m_dots, m_back, m_next})
            unplaced->setParent(this);
        m_title->hide();
        m_back->setText("‹");
        m_back->setAccessibleName(Ui::tr("Back"));
    } else {
        addHeadAndFoot();
    }

    connect(&session.pages, &Pages::changed, this, &LessonPanel::showPage);
    // A hint or an explanation that lands below the fold is brought into view.
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        m_scroll->verticalScrollBar()->setEnabled(most > 0);
        if (m_session.quiz.hintsGiven() > 0 || m_session.quiz.missed() ||
            (m_session.quiz.status() != Quiz::Status::Open &&
             m_session.quiz.status() != Quiz::Status::NoQuestion))
            m_scroll->verticalScrollBar()->setValue(most);
    });
    showPage();
    follow(session, this, [this] {
        refreshButtons();
        if (m_showsNotes != m_session.view.settings().notes)
            showPage();
    });
}

void LessonPanel::addHeadAndFoot()
{
    auto *top = makeBox(QBoxLayout::LeftToRight, 0);
    top->addWidget(makeButton("‹ " + Ui::tr("All lessons"), "all-lessons", "link",
                              [&session = m_session] { session.library.setChoosing(true); }));
    top->addStretch();

    auto *bottom = makeBox(QBoxLayout::LeftToRight, 0);
    bottom->addWidget(m_back, 2);
    bottom->addStretch(1);
    bottom->addWidget(m_next, 3);
    body->setContentsMargins(body->contentsMargins() - QMargins(0, 0, ems(0.3), 0));
    body->insertLayout(0, top);
    body->insertWidget(1, m_title);
    body->insertWidget(2, m_dots);
    body->addLayout(bottom);
    setMinimumWidth(ems(18));
}

void LessonPanel::showPage()
{
    const Lesson &lesson = m_session.pages.lesson();
    const Page *page = m_session.pages.current();
    m_showsNotes = m_session.view.settings().notes;
    m_title->setText(lesson.title);
    m_dots->setVisible(lesson.pages.size() > 1 && !isCompact());
    m_dots->setToolTip(Ui::tr("Page %1 of %2").arg(m_session.pages.index() + 1).arg(lesson.pages.size()));
    m_dots->update();

    auto *content = new QWidget;
    setRole(content, "plain");
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.8, content);
    if (isCompact()) {
        QLabel *where = makeLabel(
            lesson.title + (lesson.pages.size() > 1 ? " · " + m_dots->toolTip() : QString()), "muted");
        where->setObjectName("where");
        where->setWordWrap(true);
        column->setSpacing(ems(0.45));
        column->addWidget(where);
    }
    if (page && !page->title.isEmpty()) {
        QLabel *title = makeLabel(page->title, "heading");
        title->setObjectName("page-title");
        title->setWordWrap(true);
        column->addWidget(title);
    }
    column->addWidget(new Prose(m_session, page ? page->say : sandboxText(*lesson.scene), "say"));
    if (page && !page->handsOn.isEmpty())
        column->addWidget(new Prose(m_session, page->handsOn, "try"));
    if (page && page->question() != QuestionKind::None)
        column->addWidget(new QuestionBox(m_session));
    if (m_session.pages.practising())
        column->addWidget(makePracticeScore(m_session));
    else if (lesson.pages.size() > 1 && page == &lesson.pages.back() && !m_session.presenter.active())
        column->addWidget(makeLessonEnding(m_session));
    if (page && m_showsNotes && !page->notes.isEmpty()) {
        column->addWidget(makeLabel(Ui::tr("For the teacher"), "muted"));
        column->addWidget(new Prose(m_session, page->notes, "notes"));
    }
    column->addStretch(1);
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(content);
    content->setAutoFillBackground(false);
    refreshButtons();
}

void LessonPanel::refreshButtons()
{
    const bool last = m_session.pages.index() + 1 == std::ssize(m_session.pages.lesson().pages);
    m_back->setVisible(m_session.pages.index() > 0);
    m_next->setVisible(m_session.pages.current() != nullptr);
    const QString next = !last                            ? Ui::tr("Next")
                         : m_session.pages.practising()   ? Ui::tr("Another")
                         : m_session.library.nextLesson() ? Ui::tr("Next lesson")
                                                          : Ui::tr("Finish");
    m_next->setText(isCompact() ? "›" : next);
    m_next->setAccessibleName(next);
    // While a question is open, it is the obvious next click.
    setRole(m_next, m_session.quiz.status() == Quiz::Status::Open ? "" : "primary");
    // An open question shows the page's own scene, and a challenge is there to be edited.
    m_edited->setVisible(m_session.editor.edited() && !m_session.editor.restricted());
}

} // namespace zstep
