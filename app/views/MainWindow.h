// The window: the menus, a banner for trouble, and either the workspace or the lesson chooser.
//
// Widgets hold no state of their own, so a new language or theme simply builds them again.
#pragma once

#include "Session.h"

#include <QMainWindow>

class QBoxLayout;
class QLabel;

namespace zstep {

class MainWindow : public QMainWindow
{
public:
    /// The session must have something open, and outlive the window.
    explicit MainWindow(Session &session);

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void build();
    void showCourse();
    void showTrouble();

    Session &m_session;
    bool m_dark = false;
    QWidget *m_banner = nullptr;
    QLabel *m_troubleText = nullptr;
    QBoxLayout *m_column = nullptr;
    QWidget *m_workspace = nullptr;
    QWidget *m_chooser = nullptr;
};

} // namespace zstep
