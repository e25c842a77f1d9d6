#include "Chooser.h"

#include "Grid.h"
#include "LessonFile.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPushButton>

namespace zstep {
namespace {

QImage thumbnailOf(const QString &path, QSize size, Cancel cancel)
{
    Timeline timeline(filmOf(openTopScene(path, cancel)));
    timeline.setCancel(cancel);
    // Some faults show only once a frame has gone by.
    const Picture picture = finishedPicture(timeline, std::min(sceneOf(timeline).animation.frames - 1, 8));
    QImage image(size, QImage::Format_RGB32);
    image.fill(toQColor(picture.at({0, 0})));
    QPainter painter(&image);
    Grid(sceneOf(timeline).canvas, image.rect(), {}).paintCells(painter, [&](Pixel pixel) {
        return picture.at(pixel);
    });
    return image;
}

class LessonCard : public QAbstractButton
{
public:
    LessonCard(const Lesson &lesson, int pagesDone, const Theme &theme)
        : m_summary(lesson.summary), m_theme(theme),
          m_done(lesson.pages.empty() ? 0 : pagesDone / static_cast<double>(lesson.pages.size()))
    {
        QStringList facts;
        if (lesson.minutes > 0)
            facts << Ui::tr("%1 min").arg(lesson.minutes);
        if (lesson.shortRoute)
            facts << "★ " + Ui::tr("short route");
        if (pagesDone > 0)
            facts << (m_done == 1 ? "✓ " + Ui::tr("done")
                                  : Ui::tr("pages done: %1 of %2").arg(pagesDone).arg(lesson.pages.size()));
        m_facts = facts.join(u" · ");
        m_title = lesson.title;
        setObjectName(lesson.id);
        setAccessibleName(lesson.title);
        setAccessibleDescription(m_summary + u'\n' + m_facts);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(ems(7.6));
    }

    static QSize pictureSize() { return isCompact() ? QSize(ems(5.6), ems(4.2)) : QSize(ems(8), ems(6)); }
    void setPicture(const QImage &picture)
    {
        m_picture = picture;
        update();
    }

protected:
    void resizeEvent(QResizeEvent *) override
    {
        // In one column, no neighbour has to be matched.
        if (isCompact())
            setFixedHeight(std::max(
                qCeil(heightOf(m_title, titleFont()) + heightOf(m_summary, summaryFont()) + em() * 3.2),
                ems(6)));
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(hasFocus() ? QPen(m_theme.text, 2)
                                  : QPen(underMouse() ? m_theme.accent : m_theme.border, 1));
        painter.setBrush(m_theme.panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
        const QRectF picture(QPointF(ems(0.8), ems(0.8)), pictureSize());
        painter.fillRect(picture, m_theme.inset);
        painter.drawImage(picture, m_picture);

        const QRectF text = textBox();
        painter.setClipRect(text.adjusted(0, 0, 0, -em() * 1.3));
        drawLabel(painter, text, Qt::TextWordWrap, m_title, m_theme.text, titleFont());
        drawLabel(painter, text.adjusted(0, heightOf(m_title, titleFont()) + 1, 0, 0), Qt::TextWordWrap,
                  m_summary, m_theme.muted, summaryFont());
        painter.setClipping(false);
        drawFitted(painter, text.adjusted(0, 0, 0, -3), Qt::AlignBottom, m_facts, m_theme.accent, 0.85);
        painter.fillRect(QRectF(text.left(), text.bottom() - 2, text.width(), 3), m_theme.window);
        painter.fillRect(QRectF(text.left(), text.bottom() - 2, text.width() * m_done, 3), m_theme.accent);
    }

private:
    static QFont titleFont() { return scaledFont(1, true); }
    static QFont summaryFont() { return scaledFont(0.88); }
    QRectF textBox() const
    {
        return {QPointF(pictureSize().width() + em() * 1.6, em() * 0.65),
                QPointF(width() - em() * 0.7, height() - ems(0.8))};
    }
    double heightOf(const QString &words, const QFont &font) const
    {
        return QFontMetricsF(font).boundingRect(textBox(), Qt::TextWordWrap, words).height();
    }

    QString m_title;
    QString m_summary;
    QString m_facts;
    const Theme &m_theme;
    double m_done;
    QImage m_picture;
};

} // namespace

Chooser::Chooser(Session &session)
{
    setObjectName("chooser");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *content = new QWidget;
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.5, content);
    const int side = isCompact() ? 2 : ems(1.2);
    column->setContentsMargins(side, ems(0.4), side, ems(1));

    auto *top = makeBox(QBoxLayout::LeftToRight, isCompact() ? 0.3 : 0.6);
    (isCompact() ? column : top)->addWidget(makeLabel(Ui::tr("Lessons"), "title"));
    if (std::ranges::any_of(session.library.course(), &Lesson::shortRoute)) {
        QLabel *tip = makeLabel(Ui::tr("Short of time? Those marked ★ make one lecture."), "muted");
        tip->setWordWrap(isCompact());
        (isCompact() ? column : top)->addWidget(tip, 0, Qt::AlignVCenter);
    }
    top->addStretch();
    if (!session.library.course().empty() && !session.library.course().front().isBuiltIn())
        top->addWidget(makeButton(Ui::tr("Built-in lessons"), "built-in", "",
                                  [&session] { session.library.open(builtInFolder()); }));
    top->addWidget(makeButton(Ui::tr("Practice"), "practice", "", [&session] { session.practise(); }));
    top->addWidget(makeButton(Ui::tr("Back to the lesson"), "continue", "primary",
                              [&session] { session.library.setChoosing(false); }));
    column->addLayout(top);

    Thumbnails thumbnails;
    QString chapter;
    for (const Lesson &lesson : session.library.course()) {
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter || m_chapters.empty()) {
            column->addSpacing(ems(0.4));
            column->addWidget(makeLabel(chapter, "heading"));
            column->addLayout(m_chapters.emplace_back(new QGridLayout, std::vector<QWidget *>()).first);
        }
        auto *card = new LessonCard(lesson, session.progress.pagesDone(lesson), Theme::of(session.look()));
        connect(card, &QAbstractButton::clicked, &session,
                [path = lesson.path, &session] { session.library.open(path); });
        m_chapters.back().second.push_back(card);
        thumbnails.emplace_front(lesson.path, [card](const QImage &picture) { card->setPicture(picture); });
    }
    column->addStretch();
    setWidget(content);
    arrange();

    drawThumbnails(std::move(thumbnails));
}

/// A lesson whose scene cannot be drawn gets no picture; opening it says why.
void Chooser::drawThumbnails(Thumbnails waiting)
{
    if (waiting.empty())
        return;
    const auto next = waiting.back();
    waiting.pop_back();
    const auto picture = std::make_shared<QImage>();
    m_thumbnail.start([picture, path = next.first, size = LessonCard::pictureSize() * 2](
                          Job &job) { *picture = thumbnailOf(path, size, job.cancel()); },
                      [=, this](const Ending &) {
                          next.second(*picture);
                          drawThumbnails(waiting);
                      });
}

void Chooser::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void Chooser::arrange()
{
    const int columns = std::max(width() / ems(28), 1);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (const auto &[grid, cards] : m_chapters) {
        for (int index = 0; index < std::ssize(cards); ++index) {
            grid->removeWidget(cards[index]);
            grid->addWidget(cards[index], index / columns, index % columns);
        }
        for (int column = 0; column < std::max(columns, grid->columnCount()); ++column)
            grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

} // namespace zstep
