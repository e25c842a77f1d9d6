#include "TeacherScreen.h"

#include "QuestionWording.h"
#include "SlideView.h"
#include "Style.h"

#include <QPainter>

namespace zstep {
namespace {

TextColumn notesOf(const Session &session)
{
    const Theme &theme = Theme::of(session.look());
    TextColumn text(session.pages.lesson());
    const Page *page = session.stage.current() ? session.pages.current() : nullptr;
    if (!page)
        return text;
    text.addPlain(Ui::tr("Notes"), theme.muted, true);
    text.addMarkdown(page->notes.isEmpty() ? page->say : page->notes, theme.text, false, 0.2);
    if (page->challenge || session.quiz.question()) {
        text.addPlain(Ui::tr("Answer"), theme.muted, true, 1.2);
        text.addPlain(answerText(session.pages.lesson(), *page, session.quiz.question()), theme.accent, true,
                      0.2);
        text.addMarkdown(page->because, theme.text, false, 0.2);
    }
    return text;
}

} // namespace

TeacherScreen::TeacherScreen(Session &session, QWidget *parent)
    : QWidget(parent, Qt::Window), m_session(session)
{
    setObjectName("teacher-screen");
    setWindowTitle(Ui::tr("For the teacher"));
    setAccessibleName(windowTitle());

    connect(&session.pages, &Pages::changed, this, &TeacherScreen::previewNextPage);
    connect(&session.presenter, &Presenter::changed, this, qOverload<>(&QWidget::update));
    connect(&session.stage, &Stage::changed, this, [this] {
        const QString words = notesOf(m_session).plainText();
        if (words != accessibleDescription()) {
            setAccessibleDescription(words);
            update();
        }
    });
}

QRectF TeacherScreen::previewBox() const
{
    return {width() * 0.53, height() * 0.16, width() * 0.44, width() * 0.44 * 9 / 16};
}

/// What is wrong with a page is told when it is reached.
void TeacherScreen::previewNextPage()
{
    m_preview = {};
    const auto image = std::make_shared<QImage>();
    m_previewing.start(
        [image, lesson = m_session.pages.lesson(), index = m_session.pages.index() + 1,
         size = previewBox().size().toSize() * 2, &theme = Theme::of(m_session.look())](Job &job) {
            if (index >= std::ssize(lesson.pages))
                return;
            const Still still =
                stillOf(lesson, index,
                        lesson.pages[index].question() == QuestionKind::None ? Phase::Told : Phase::Asked,
                        job.cancel());
            *image = QImage(size, QImage::Format_RGB32);
            QPainter painter(image.get());
            Slide(still, image->rect(), theme).paint(painter, still);
        },
        [this, image](const Ending &) {
            m_preview = *image;
            update();
        });
}

void TeacherScreen::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::of(m_session.look());
    const TextSize type(std::min(height() / 34.0, width() / 56.0));
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), theme.panel);
    const QRectF room = QRectF(rect()).adjusted(em() * 1.5, em(), -em() * 1.5, -em());
    const Lesson &lesson = m_session.pages.lesson();
    const auto pages = std::ssize(lesson.pages);
    drawFitted(painter, room, Qt::AlignTop,
               lesson.title +
                   (pages > 0 ? " · " + Ui::tr("Page %1 of %2").arg(m_session.pages.index() + 1).arg(pages)
                              : QString()),
               theme.text, 1.25, true);
    drawFitted(painter, room, Qt::AlignBottom,
               m_session.presenter.blank() ? Ui::tr("The screen is blank. Press B to bring it back.")
                                           : presenterKeys(),
               theme.muted, 0.85);

    const QRectF preview = previewBox();
    const QRectF notes(room.left(), preview.top() - em() * 1.5, preview.left() - room.left() - em() * 1.5,
                       room.bottom() - preview.top());
    for (double size = em();; size *= 0.92) {
        const TextSize smaller(size);
        if (const TextColumn text = notesOf(m_session);
            text.height(notes.width()) <= notes.height() || size < 9) {
            text.paint(painter, notes);
            break;
        }
    }
    const bool last = m_session.pages.index() + 1 >= pages;
    drawLabel(painter, preview.translated(0, -em() * 1.5), Qt::AlignTop,
              last && m_session.library.nextLesson()
                  ? Ui::tr("Next lesson") + ": " + m_session.library.nextLesson()->title
              : last ? Ui::tr("This is the last page.")
                     : Ui::tr("Next page"),
              theme.muted, scaledFont(1, true));
    if (!m_preview.isNull()) {
        painter.drawImage(preview, m_preview);
        painter.setPen(theme.edge);
        painter.drawRect(preview);
    }
}

} // namespace zstep
