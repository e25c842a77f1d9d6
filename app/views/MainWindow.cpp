#include "MainWindow.h"

#include "Chooser.h"
#include "Menus.h"
#include "Workspace.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

namespace zstep {
namespace {

/// Whether the focused widget has a use of its own for a key that would otherwise step the cursor.
bool keepsKey(const QWidget *focus, const QKeyEvent &event)
{
    const int key = event.key();
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool horizontal = key == Qt::Key_Left || key == Qt::Key_Right;
    if (event.modifiers() & (Qt::ShiftModifier | Qt::AltModifier))
        return false;
    if (qobject_cast<const QAbstractButton *>(focus))
        return key == Qt::Key_Space;
    if (qobject_cast<const QComboBox *>(focus))
        return vertical || key == Qt::Key_Space;
    if (qobject_cast<const QAbstractItemView *>(focus))
        return vertical;
    if (qobject_cast<const QAbstractSlider *>(focus) || qobject_cast<const QTabBar *>(focus))
        return horizontal;
    return focus && focus->objectName() == u"chooser" && key != Qt::Key_Escape && key < Qt::Key_F1;
}

} // namespace

MainWindow::MainWindow(Session &session) : m_session(session)
{
    setAcceptDrops(true);
    build();
    connect(&session, &Session::languageChanged, this, &MainWindow::build, Qt::QueuedConnection);
    connect(&session.view, &ViewOptions::changed, this, [this] {
        if (std::exchange(m_dark, m_session.view.settings().dark) != m_session.view.settings().dark)
            QMetaObject::invokeMethod(this, &MainWindow::build, Qt::QueuedConnection);
    });
    connect(&session, &Session::courseChanged, this, &MainWindow::showCourse);
    connect(&session, &Session::pageChanged, this, &MainWindow::showCourse);
    connect(&session, &Session::troubleChanged, this, &MainWindow::showTrouble);
}

void MainWindow::build()
{
    m_dark = m_session.view.settings().dark;
    // The old widgets go first, so that they are not styled again for nothing.
    delete takeCentralWidget();
    m_chooser = nullptr;
    applyStyle(Theme::of(m_dark));
    delete menuWidget();
    setMenuBar(makeMenuBar(m_session, this));

    m_troubleText = makeLabel({});
    m_troubleText->setObjectName("trouble");
    m_troubleText->setWordWrap(true);
    m_troubleText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *banner = new Panel;
    setRole(banner, "banner");
    banner->body->setDirection(QBoxLayout::LeftToRight);
    banner->body->addWidget(m_troubleText, 1);
    banner->body->addWidget(
        makeButton(Ui::tr("Dismiss"), "dismiss", "link", [this] { m_session.setTrouble({}); }));
    m_banner = banner;

    auto *central = new QWidget;
    // Something must hold the focus, or the first button would take it and Space with it.
    central->setFocusPolicy(Qt::ClickFocus);
    m_column = makeBox(QBoxLayout::TopToBottom, 0.6, central);
    m_column->setContentsMargins(ems(0.6), ems(0.6), ems(0.6), ems(0.6));
    m_column->addWidget(m_banner);
    m_column->addWidget(m_workspace = new Workspace(m_session), 1);
    setCentralWidget(central);
    central->setFocus();
    showCourse();
    showTrouble();
}

void MainWindow::showCourse()
{
    setWindowTitle(QStringLiteral("%1 – zstep").arg(m_session.lesson().title));
    if (m_chooser) {
        m_chooser->hide();
        std::exchange(m_chooser, nullptr)->deleteLater();
    }
    // A field of the page that has gone must not hand the focus on to a button.
    if (!qobject_cast<QAbstractButton *>(focusWidget()) || !focusWidget()->isVisible() ||
        m_session.choosing())
        centralWidget()->setFocus();
    m_workspace->setVisible(!m_session.choosing());
    if (m_session.choosing()) {
        m_column->addWidget(m_chooser = new Chooser(m_session), 1);
        m_chooser->setFocus();
    }
}

void MainWindow::showTrouble()
{
    m_troubleText->setText(m_session.trouble());
    m_banner->setVisible(!m_session.trouble().isEmpty());
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        keepsKey(QApplication::focusWidget(), *static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_session.open(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const QString question = Ui::tr("Your edits could not be stored. Close the window and lose them? File ▸ "
                                    "Save the scene can put them somewhere else.");
    event->setAccepted(m_session.editor.store() ||
                       QMessageBox::warning(this, "zstep", question,
                                            QMessageBox::Discard | QMessageBox::Cancel,
                                            QMessageBox::Cancel) == QMessageBox::Discard);
}

} // namespace zstep
