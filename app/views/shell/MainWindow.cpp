#include "MainWindow.h"

#include "Chooser.h"
#include "Menus.h"
#include "Workspace.h"

#include "Banners.h"
#include "BufferView.h"
#include "CompactWorkspace.h"
#include "Fingers.h"
#include "Host.h"
#include "MenuSheet.h"
#include "SceneView.h"
#include "SlideView.h"
#include "TeacherScreen.h"
#include "WorkingView.h"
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
#include <QScreen>
#include <QScrollArea>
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
        return vertical || key == Qt::Key_Space;
    if (dynamic_cast<const BufferView *>(focus) || dynamic_cast<const SceneView *>(focus))
        return vertical || (horizontal && !event.modifiers().testFlag(Qt::ControlModifier));
    if (dynamic_cast<const WorkingView *>(focus))
        return vertical;
    if (qobject_cast<const QAbstractSlider *>(focus) || qobject_cast<const QTabBar *>(focus))
        return horizontal;
    return focus && focus->objectName() == u"chooser" &&
           (key == Qt::Key_Space || (key >= Qt::Key_Home && key <= Qt::Key_PageDown));
}

void fillScreen(QWidget &window, QScreen &screen)
{
    if (window.screen() != &screen || !window.isVisible()) {
        window.setWindowState(Qt::WindowNoState);
        window.setScreen(&screen);
        window.setGeometry(screen.geometry());
    }
    window.showFullScreen();
}

} // namespace

MainWindow::MainWindow(Session &session, QSize size)
    // Larger windows get larger type, so that the layout keeps its proportions.
    : m_session(session), m_usualTextSize(std::clamp(14 + (size.height() - 768) / 100, 14, 18))
{
    setAcceptDrops(true);
    resize(size);
    new Fingers(this);
    build();
    connect(&session.pages, &Pages::languageChanged, this, &MainWindow::build, Qt::QueuedConnection);
    connect(&session.view, &ViewOptions::changed, this, &MainWindow::dressAgain, Qt::QueuedConnection);
    connect(&session.presenter, &Presenter::changed, this, &MainWindow::dressAgain, Qt::QueuedConnection);
    connect(&session.presenter, &Presenter::changed, this, [this] {
        const Presenter &presenter = m_session.presenter;
        if (m_presentsSwapped !=
            (presenter.active() ? std::optional(presenter.screensSwapped()) : std::nullopt))
            place();
        showPart();
    });
    connect(&session.library, &Library::changed, this, &MainWindow::showCourse);
    connect(&session.pages, &Pages::changed, this, [this] {
        // A field of the page that has gone must not hand the focus on to a button.
        if (!qobject_cast<QAbstractButton *>(focusWidget()) || !focusWidget()->isVisible())
            centralWidget()->setFocus();
        showCourse();
    });
}

MainWindow::Dress MainWindow::dress() const
{
    const int size = m_usualTextSize * m_session.view.settings().textPercent / 100;
    const bool compact = width() < 900 || height() < 500 || host::isTouchFirst();
    return {&Theme::of(m_session.look()),
            m_session.presenter.active() ? std::max(size, screen()->size().height() / 54) : size,
            compact ? Arrangement::Compact : Arrangement::Spread};
}

void MainWindow::dressAgain()
{
    if (dress() != m_dress)
        build();
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    QMetaObject::invokeMethod(this, &MainWindow::dressAgain, Qt::QueuedConnection);
}

void MainWindow::build()
{
    m_dress = dress();
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    const qsizetype nth = findChildren<QWidget *>(focused).indexOf(focusWidget());
    // The old widgets go first, so that they are not styled again for nothing.
    delete takeCentralWidget();
    delete menuWidget();
    m_chooser = nullptr;
    useFont(m_dress.textSize);
    applyStyle(*m_dress.theme, m_dress.arrangement);
    setMenuBar(makeMenuBar(m_session, this));
    // The keys must also work while the menus are hidden.
    for (QAction *action : menuBar()->findChildren<QAction *>())
        if (!action->shortcut().isEmpty())
            addAction(action);
    if (m_teacherScreen)
        m_teacherScreen->addActions(actions());

    // With very large text the views scroll, rather than push the window off the screen.
    auto *scroll = new QScrollArea;
    QWidget *workspace = isCompact() ? static_cast<QWidget *>(new CompactWorkspace(
                                           m_session, [this] { showMenuSheet(*menuBar(), this); }))
                                     : new Workspace(m_session);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setObjectName("workspace-scroll");
    scroll->setWidget(workspace);

    auto *central = new QWidget;
    // Something must hold the focus, or the first button would take it and Space with it.
    central->setFocusPolicy(Qt::ClickFocus);
    central->setAccessibleName("zstep");
    m_column = makeBox(QBoxLayout::TopToBottom, 0.6, central);
    addBanners(*m_column, m_session);
    m_column->addWidget(m_workspace = scroll, 1);
    m_column->addWidget(m_slide = new SlideView(m_session), 1);
    setCentralWidget(central);
    central->setFocus();
    showCourse();
    if (QWidget *same = focused.isEmpty() ? nullptr : findChildren<QWidget *>(focused).value(nth))
        same->setFocus();
}

void MainWindow::showCourse()
{
    setWindowTitle(QStringLiteral("%1 – zstep").arg(m_session.pages.lesson().title));
    if (m_chooser) {
        m_chooser->hide();
        std::exchange(m_chooser, nullptr)->deleteLater();
        centralWidget()->setFocus();
    }
    showPart();
    if (m_session.library.choosing()) {
        m_column->addWidget(m_chooser = new Chooser(m_session), 1);
        m_chooser->setFocus();
    }
}

void MainWindow::showPart()
{
    const bool slide = m_session.presenter.showsSlide() && !m_session.library.choosing();
    if (slide)
        centralWidget()->setFocus();
    // One is hidden before the other is shown, since both may ask for the scene view's picture.
    (slide ? m_workspace : m_slide)->hide();
    (slide ? m_slide : m_workspace)->setVisible(!m_session.library.choosing());
    menuBar()->setVisible(!slide && !isCompact());
    m_column->setContentsMargins(QMargins() + (slide ? 0 : isCompact() ? 2 : ems(0.6)));
}

void MainWindow::place()
{
    const Presenter &presenter = m_session.presenter;
    const bool wasPresenting =
        std::exchange(m_presentsSwapped,
                      presenter.active() ? std::optional(presenter.screensSwapped()) : std::nullopt)
            .has_value();
    if (m_teacherScreen) {
        m_teacherScreen->hide();
        std::exchange(m_teacherScreen, nullptr)->deleteLater();
    }
    if (!presenter.active()) {
        // A window manager answers late, so what was saved may be the full screen of a moment ago.
        showNormal();
        if (!restoreGeometry(m_usualGeometry) || isFullScreen()) {
            showNormal();
            resize(screen()->availableSize());
            showMaximized();
        }
        return;
    }
    if (!wasPresenting && isVisible() && !isFullScreen())
        m_usualGeometry = saveGeometry();

    // The primary screen is taken for the teacher's own, and the last one for the projector.
    QScreen *own = QGuiApplication::primaryScreen();
    QScreen *projector = QGuiApplication::screens().back();
    if (presenter.screensSwapped())
        std::swap(own, projector);
    if (own != projector) {
        m_teacherScreen = new TeacherScreen(m_session, this);
        m_teacherScreen->addActions(actions());
        fillScreen(*m_teacherScreen, *own);
    }
    fillScreen(*this, *projector);
    activateWindow();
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
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    m_session.library.openAmong(paths);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_discardsEdits || m_session.editor.store());
    if (event->isAccepted())
        return;
    auto *box =
        new QMessageBox(QMessageBox::Warning, {},
                        Ui::tr("Your edits could not be stored. Close the window and lose them? File ▸ "
                               "Save the scene as… can put them somewhere else."),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(
        box, &QMessageBox::finished, this,
        [this](int answer) {
            m_discardsEdits = answer == QMessageBox::Discard;
            if (m_discardsEdits)
                close();
        },
        Qt::QueuedConnection);
    openDialog(box, "zstep");
}

} // namespace zstep
