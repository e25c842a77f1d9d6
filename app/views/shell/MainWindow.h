// The window: the menus, the banners, and the workspace, the lesson chooser or the presenter's slide.
//
// Widgets hold no state of their own, so a new language, theme or text size simply builds them again.
#pragma once

#include "Session.h"

#include "Style.h"
#include <QMainWindow>

class QBoxLayout;

namespace zstep {

class MainWindow : public QMainWindow
{
public:
    /// The session must have something open, and outlive the window.
    /// The text size starts from what suits a window of this size.
    MainWindow(Session &session, QSize size);

    /// Makes the widgets anew, as new fonts call for.
    void build();

    /// Shows the window: maximised at first, and on the whole of the right screen while presenting.
    void place();

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    /// What the widgets were built for.
    struct Dress {
        const Theme *theme = nullptr;
        int textSize = 0;
        Arrangement arrangement = Arrangement::Spread;

        bool operator==(const Dress &) const = default;
    };

    Dress dress() const;
    void dressAgain();
    void showCourse();
    void showPart();

    Session &m_session;
    int m_usualTextSize;
    Dress m_dress;
    QBoxLayout *m_column = nullptr;
    QWidget *m_workspace = nullptr;
    QWidget *m_slide = nullptr;
    QWidget *m_chooser = nullptr;
    QWidget *m_teacherScreen = nullptr;
    std::optional<bool> m_presentsSwapped; ///< None while not presenting.
    QByteArray m_usualGeometry;
    bool m_discardsEdits = false;
};

} // namespace zstep
