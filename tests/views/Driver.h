// Works the real window as a user would, with keys and clicks.
#pragma once

#include "CardView.h"
#include "MainWindow.h"
#include "Scenes.h"

#include <QTest>

namespace zstep {

/// Anything that cannot be done, such as clicking a widget that is not on show, throws std::runtime_error.
class Driver
{
public:
    /// With no lesson, it starts as the program does.
    explicit Driver(const QString &lesson, const QString &dataFolder = {}, QSize size = {1366, 768});

    Session session;
    std::unique_ptr<MainWindow> window;

    /// Waits until everything asked for is on screen.
    void settle();
    const Moment &moment() const { return session.stage.sight()->moment; }
    const Card &card() const { return find<CardView>("card")->card(); }

    /// The visible widgets with this name.
    QWidgetList all(const QString &name) const;
    template <typename T = QWidget>
    T *find(const QString &name) const
    {
        if (auto *found = dynamic_cast<T *>(all(name).value(0)))
            return found;
        throw std::runtime_error("not on show: " + name.toStdString());
    }
    /// Of a label or a piece of prose.
    QString text(const QString &name) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget *widget, QPoint at = {});
    void click(const QString &name) { click(find(name)); }
    QPoint pointOn(const glm::dvec2 &position, const QString &view = "render") const;
    std::optional<Pixel> pixelUnder(QPoint point) const;
    void clickPixel(Pixel pixel) { click(find("render"), pointOn({pixel.x + 0.5, pixel.y + 0.5})); }
    void drag(QWidget *widget, QPoint from, QPoint to);
    void dragRow(const QString &name, int from, int to);
    /// Replaces a field's text and presses Enter.
    void type(QWidget *field, const QString &text);
    void openTab(View view);
    /// Saves the scene, through the file dialog.
    void saveAs(const QString &path);
    /// Picks an item of a menu of the menu bar.
    void choose(const QString &name);
};

} // namespace zstep
