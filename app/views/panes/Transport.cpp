#include "Transport.h"

#include "Panes.h"
#include "PixelStory.h"
#include "TermLinks.h"
#include "TimelinePainter.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QSlider>

namespace zstep {
namespace {

class TimelineView : public PaintedView
{
public:
    explicit TimelineView(Session &session) : PaintedView(session, "timeline", Ui::tr("Timeline"))
    {
        setFixedHeight(ems(3.1));
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paint(QPainter &painter, const Sight &sight) override
    {
        paintTimeline(painter, layoutFor(sight), session().pages.lesson(), sight.moment, theme());
    }
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (!session().stage.current())
            return;
        const Frame &frame = *sight()->moment.frame;
        const std::int64_t step = layoutFor(*sight()).stepAt(event->position().x());
        setToolTip(
            event->position().y() > height() / 2.0
                ? termTip(session(), "timeline")
                : plainTip(operationName(session().pages.lesson(), frame,
                                         frame.operations()[frame.chunks()[frame.chunkAt(step)].operation])));
        if (event->buttons().testFlag(Qt::LeftButton)) {
            session().playback.pause();
            session().stage.seek({frame.number(), step});
        }
    }

private:
    TimelineLayout layoutFor(const Sight &shown) const
    {
        return {*shown.moment.frame, rect(), shown.asked && !shown.asked->pixel};
    }
};

/// The counts so far, then the hovered pixel's values or why the cursor could not move.
class StatusLine : public PaintedView
{
public:
    explicit StatusLine(Session &session) : PaintedView(session, "status", Ui::tr("Status"))
    {
        setFixedHeight(ems(1.35));
        setCursor(Qt::PointingHandCursor);
        follow(session, this, [this] { refresh({}); });
        connect(&session.view, &ViewOptions::pointed, this, [this] { refresh({}); });
        connect(&session.stage, &Stage::stuck, this, &StatusLine::refresh);
    }

protected:
    void paint(QPainter &painter, const Sight &) override
    {
        const QFont font = scaledFont(0.9);
        const QFontMetricsF metrics(font);
        if (metrics.horizontalAdvance(m_counts + m_message) + em() < width())
            drawLabel(painter, rect(), Qt::AlignVCenter, m_counts, theme().muted, font);
        drawLabel(painter, rect(), Qt::AlignRight | Qt::AlignVCenter,
                  metrics.elidedText(m_message, Qt::ElideRight, width()),
                  m_stuck ? theme().rejected : theme().text, font);
    }
    void enterEvent(QEnterEvent *) override { setToolTip(termTip(session(), "timeline")); }
    void mousePressEvent(QMouseEvent *) override { showGlossary(session(), window(), "timeline"); }

private:
    void refresh(const QString &stuck)
    {
        if (!sight())
            return;
        const Moment &moment = sight()->moment;
        const auto hover = session().view.hover();
        m_counts = Ui::tr("%1 tested: %2 passed, %3 rejected")
                       .arg(wholeNumber(moment.stop.tested()), wholeNumber(moment.snapshot->passed),
                            wholeNumber(moment.stop.tested() - moment.snapshot->passed));
        if (!moment.scene().usesDepth() && moment.stop.tested() == moment.snapshot->passed)
            m_counts = Ui::tr("Pixels drawn: %1").arg(wholeNumber(moment.snapshot->passed));
        if (sight()->pinnedPicture)
            m_counts += " · " + paneTitle(Pane::Difference, session().still());
        m_stuck = !stuck.isEmpty();
        m_message = !m_stuck && hover && moment.scene().canvas.region().contains(*hover)
                        ? pixelReadout(session().pages.lesson(), moment, *hover)
                        : stuck;
        setAccessibleDescription(m_counts + u'\n' + m_message);
        update();
    }

    QString m_counts;
    QString m_message;
    bool m_stuck = false;
};

QString speedText(const Playback &playback)
{
    if (playback.level() == Playback::wholeFrames)
        return Ui::tr("whole frames");
    if (playback.level() == 0)
        return Ui::tr("a pixel every 2 seconds");
    return Ui::tr("%Ln pixel(s) a second", nullptr, static_cast<int>(playback.stepsPerSecond()));
}

QSlider *makeSlider(const char *name, const QString &accessibleName)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(accessibleName);
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

QLayout *makeButtons(Session &session)
{
    auto *row = makeBox(QBoxLayout::LeftToRight, isCompact() ? 0.2 : 0.35);
    const auto label = [](const QString &sign, const QString &word, Direction direction = Direction::Back) {
        return isCompact()                    ? sign + u'\n' + word
               : direction == Direction::Back ? sign + u' ' + word
                                              : word + u' ' + sign;
    };
    const auto addStep = [&](const QString &text, const char *name, Unit unit, Direction direction,
                             const QKeySequence &key) {
        auto *button = makeButton(text, name, isCompact() ? "step" : "",
                                  [&session, unit, direction] { session.step(unit, direction); });
        button->setAutoRepeat(true);
        button->setToolTip(key.toString(QKeySequence::NativeText));
        row->addWidget(button);
    };
    addStep(label("«", Ui::tr("Triangle")), "back-triangle", Unit::Triangle, Direction::Back,
            Qt::SHIFT | Qt::Key_Left);
    addStep(label("‹", Ui::tr("Pixel")), "back-pixel", Unit::Pixel, Direction::Back, Qt::Key_Left);

    const QString playText = label("▶", Ui::tr("Play"));
    const QString pauseText = label("❚❚", Ui::tr("Pause"));
    auto *play = makeButton(playText, "play", "primary", [&session] { session.playback.toggle(); });
    if (isCompact())
        play->setFont(scaledFont(0.75));
    else
        play->setMinimumWidth(std::max(play->fontMetrics().horizontalAdvance(pauseText),
                                       play->fontMetrics().horizontalAdvance(playText)) +
                              ems(1.8));
    play->setToolTip(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText));
    const auto refresh = [=, &session] { play->setText(session.playback.playing() ? pauseText : playText); };
    QObject::connect(&session.playback, &Playback::changed, play, refresh);
    refresh();
    row->addWidget(play);

    addStep(label("›", Ui::tr("Pixel"), Direction::Forward), "forward-pixel", Unit::Pixel, Direction::Forward,
            Qt::Key_Right);
    addStep(label("»", Ui::tr("Triangle"), Direction::Forward), "forward-triangle", Unit::Triangle,
            Direction::Forward, Qt::SHIFT | Qt::Key_Right);
    return row;
}

QLayout *makeSpeed(Playback &playback)
{
    auto *slider = makeSlider("speed", Ui::tr("Speed"));
    auto *label = makeLabel({}, "muted");
    slider->setRange(0, Playback::wholeFrames);
    slider->setPageStep(2);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto refresh = [=, &playback] {
        slider->setValue(playback.level());
        label->setText(speedText(playback));
    };
    refresh();
    QObject::connect(&playback, &Playback::changed, slider, refresh);
    QObject::connect(slider, &QSlider::valueChanged, &playback, &Playback::setLevel);

    auto *row = makeBox(QBoxLayout::LeftToRight, 0.7);
    row->addWidget(makeLabel(Ui::tr("Speed"), "muted"));
    row->addWidget(slider, 4);
    row->addWidget(label, 5);
    return row;
}

/// Shown only for an animation.
QWidget *makeFrames(Session &session)
{
    auto *frames = new QWidget;
    auto *slider = makeSlider("frames", Ui::tr("Frame"));
    auto *label = makeLabel({}, "muted");
    auto *row = makeBox(QBoxLayout::LeftToRight, 0.6, frames);
    row->addWidget(label);
    row->addWidget(slider);
    if (!isCompact())
        slider->setFixedSize(ems(11), ems(1.3));
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(Ui::tr("Frame %1").arg(9999)));
    QObject::connect(slider, &QSlider::valueChanged, frames, [&session](int frame) {
        session.playback.pause();
        session.stage.goTo({.frame = frame});
    });
    follow(session, frames, [=, &session] {
        const Sight *sight = session.stage.sight();
        const int count = sight ? sight->moment.scene().animation.frames : 1;
        if (count <= 1 || frames->parent())
            frames->setVisible(count > 1);
        if (!sight)
            return;
        const QSignalBlocker quiet(slider);
        slider->setMaximum(count - 1);
        if (!slider->isSliderDown())
            slider->setValue(sight->moment.cursor.frame);
        label->setText(Ui::tr("Frame %1").arg(sight->moment.cursor.frame));
    });
    return frames;
}

} // namespace

QWidget *makeTransport(Session &session)
{
    if (isCompact()) {
        auto *bar = new Panel;
        bar->body->setSpacing(1);
        bar->body->addWidget(makeFrames(session));
        bar->body->addWidget(new TimelineView(session));
        bar->body->addLayout(makeButtons(session));
        return bar;
    }
    auto *controls = makeBox(QBoxLayout::TopToBottom, 0.4);
    controls->addLayout(makeButtons(session));
    controls->addLayout(makeSpeed(session.playback));

    auto *status = makeBox(QBoxLayout::LeftToRight, 1);
    status->addWidget(new StatusLine(session), 1);
    status->addWidget(makeFrames(session));
    auto *time = makeBox(QBoxLayout::TopToBottom, 0.1);
    time->addWidget(new TimelineView(session));
    time->addLayout(status);

    auto *panel = new Panel;
    panel->body->setDirection(QBoxLayout::LeftToRight);
    panel->body->setSpacing(ems(1.6));
    panel->body->addLayout(controls);
    panel->body->addLayout(time, 1);
    return panel;
}

} // namespace zstep
