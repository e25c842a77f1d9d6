#include "Menus.h"

#include "EditView.h"
#include "FileActions.h"
#include "Language.h"
#include "TermLinks.h"

#include "CompareDialog.h"
#include "ExportMenu.h"
#include "Host.h"
#include "Links.h"
#include "ShortcutSheet.h"
#include "ViewMenus.h"
#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolButton>

namespace zstep {
namespace {

/// Holding a key goes on stepping, paging or zooming, and must not flip a switch to and fro.
bool repeats(const QKeySequence &keys)
{
    const Qt::Key key = keys[0].key();
    return (key >= Qt::Key_Left && key <= Qt::Key_PageDown) || (key >= Qt::Key_F5 && key <= Qt::Key_F9) ||
           key == Qt::Key_Plus || key == Qt::Key_Minus;
}

void fillLanguageMenu(QMenu &menu, Session &session)
{
    for (const QString &code : availableLanguages()) {
        menu.addAction(languageName(code), &session, [code, &session] {
            host::fetchLanguage(code, [code, &session](bool fetched) {
                if (!fetched)
                    return session.notices.setTrouble(
                        Ui::tr("That language could not be fetched. Try again when you are online."));
                rememberLanguage(code);
                session.pages.setLanguage(code);
            });
        });
    }
}

void copyLink(Session &session)
{
    const Links links(session, host::siteAddress(), host::filesFolder);
    QGuiApplication::clipboard()->setText(links.link().toString(QUrl::FullyEncoded));
    session.notices.setNotice(
        links.needsFiles()
            ? Ui::tr("The link is copied. It cannot carry models or images, so whoever follows it must open "
                     "the same "
                     "files first.")
            : Ui::tr(
                  "The link is copied. It carries the page, the step, the selected pixel and your edits."));
}

class Menus
{
public:
    Menus(Session &session, QMainWindow *window) : m_session(session), m_window(window), m_bar(new QMenuBar)
    {
    }

    QMenuBar *build()
    {
        fillFile(addMenu("file-menu", Ui::tr("&File")));
        fillEdit(addMenu("edit-menu", Ui::tr("&Edit")));
        fillView(addMenu("view-menu", Ui::tr("&View")));
        fillStep(addMenu("step-menu", Ui::tr("&Step")));
        fillLesson(addMenu("lesson-menu", Ui::tr("&Lesson")));
        fillPresent(addMenu("present-menu", Ui::tr("&Present")));
        fillHelp(addMenu("help-menu", Ui::tr("&Help")));
        // A compact window shows the menus as a list, without the corner.
        if (isCompact())
            addSubmenu(*m_bar, languageName(m_session.pages.language()), fillLanguageMenu)
                ->setObjectName("language-menu");

        QToolButton *language = makeMenuButton(
            "language", [&session = m_session](QMenu &menu) { fillLanguageMenu(menu, session); });
        language->setText(languageName(m_session.pages.language()) + " ▾ ");
        language->setAccessibleName(Ui::tr("Language"));
        m_bar->setCornerWidget(language);
        return m_bar;
    }

private:
    QMenu &addMenu(const char *name, const QString &title)
    {
        QMenu *menu = m_bar->addMenu(title);
        menu->setObjectName(name);
        return *menu;
    }

    QAction *add(QMenu &menu, const char *name, const QString &text, const QKeySequence &key,
                 const std::function<void(Session &)> &act)
    {
        QAction *action = menu.addAction(text, key, &m_session, [act, &session = m_session] {
            session.notices.attempt([&] { act(session); });
        });
        action->setObjectName(name);
        action->setAutoRepeat(repeats(key));
        return action;
    }

    QAction *addDialog(QMenu &menu, const char *name, const QString &text, const QKeySequence &key,
                       const std::function<void(Session &, QWidget *)> &ask)
    {
        return add(menu, name, text, key,
                   [ask, window = m_window](Session &session) { ask(session, window); });
    }

    void addSwitch(QMenu &menu, const char *name, const QString &text, bool ViewSettings::*member)
    {
        QAction *action = add(menu, name, text, {}, [member](Session &session) {
            session.view.change([member](ViewSettings &settings) { settings.*member = !(settings.*member); });
        });
        action->setCheckable(true);
        follow(m_session, action,
               [=, &session = m_session] { action->setChecked(session.view.settings().*member); });
    }

    QMenu *addSubmenu(auto &menu, const QString &title, const std::function<void(QMenu &, Session &)> &fill)
    {
        QMenu *submenu = menu.addMenu(title);
        QObject::connect(submenu, &QMenu::aboutToShow, submenu, [=, &session = m_session] {
            qDeleteAll(submenu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
            submenu->clear();
            session.notices.attempt([&] { fill(*submenu, session); });
        });
        return submenu;
    }

    void enableWhile(QAction *action, const std::function<bool(const Session &)> &holds)
    {
        follow(m_session, action, [=, &session = m_session] { action->setEnabled(holds(session)); });
    }

    void fillFile(QMenu &menu)
    {
        addSubmenu(menu, Ui::tr("New lesson"), [window = m_window](QMenu &submenu, Session &session) {
            const auto offer = [&](const QString &text, const QString &source) {
                submenu.addAction(literal(text), &session,
                                  [=, &session] { askForNewLesson(session, window, source); });
            };
            offer(Ui::tr("From the template…"), ":/template/lesson.yaml");
            submenu.addSection(Ui::tr("As a copy of"));
            for (const Lesson &lesson : session.library.builtInLessons())
                offer(lesson.title, lesson.path);
        });
        addDialog(menu, "open", Ui::tr("Open a lesson or a model…"), QKeySequence::Open, askToOpen);
        addDialog(menu, "open-course", Ui::tr("Open a folder of lessons…"), {}, askToOpenCourse);
        addDialog(menu, "save", Ui::tr("Save the scene as…"), QKeySequence::Save, askToSaveScene);
        menu.addSeparator();
        addSubmenu(menu, Ui::tr("Export"), [window = m_window](QMenu &submenu, Session &session) {
            fillExportMenu(submenu, session, window);
        })->setObjectName("export-menu");
        enableWhile(
            addDialog(menu, "compare-output", Ui::tr("Compare with my output…"), {}, showCompareDialog),
            [](const Session &session) { return session.stage.current(); });
        menu.addSeparator();
        if (host::siteAddress().isEmpty())
            menu.addAction(Ui::tr("Quit"), QKeySequence::Quit, m_window, &QWidget::close);
        else
            enableWhile(add(menu, "copy-link", Ui::tr("Copy a link"), {}, copyLink),
                        [](const Session &session) { return session.stage.current(); });
    }

    void fillEdit(QMenu &menu)
    {
        QAction *undo = m_session.editor.undoGroup().createUndoAction(&menu);
        QAction *redo = m_session.editor.undoGroup().createRedoAction(&menu);
        undo->setShortcuts(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        menu.addActions({undo, redo});
        enableWhile(add(menu, "reset-scene", Ui::tr("Reset the scene"), {},
                        [](Session &session) { session.editor.reset(); }),
                    [](const Session &session) { return session.editor.edited(); });
        menu.addSeparator();
        const auto unconcealed = [](const Session &session) { return !session.quiz.conceals(); };
        enableWhile(
            add(menu, "edit-scene", Ui::tr("Edit the scene"), Qt::Key_F2,
                [](Session &session) {
                    session.presenter.leaveScript();
                    // An open question keeps its scene, and its answer to itself.
                    if (!session.quiz.conceals())
                        session.view.focusOn(View::Edit);
                }),
            [](const Session &session) { return !session.quiz.conceals() || session.presenter.active(); });
        addSubmenu(menu, Ui::tr("Add"), fillAddMenu);
        menu.addSeparator();
        enableWhile(add(menu, "pin", Ui::tr("Pin the scene as A"), Qt::Key_F3,
                        [](Session &session) { session.stage.compareWith(session.stage.request().scene); }),
                    unconcealed);
        enableWhile(add(menu, "pin-truth", Ui::tr("Compare with the true picture"), Qt::SHIFT | Qt::Key_F3,
                        [](Session &session) { session.stage.compareWith(nullptr); }),
                    unconcealed);
        enableWhile(add(menu, "stop-comparing", Ui::tr("Stop comparing"), {},
                        [](Session &session) { session.stage.stopComparing(); }),
                    [](const Session &session) { return session.stage.request().comparing; });
        menu.addSeparator();
        addSubmenu(menu, Ui::tr("Copy a view"), fillCopyViewMenu)->setObjectName("copy-menu");
    }

    void fillView(QMenu &menu)
    {
        fillViewsMenu(menu, m_session);
        menu.addSeparator();
        addSubmenu(menu, Ui::tr("Overlay"), fillOverlayMenu);
        addSubmenu(menu, Ui::tr("Depth scale"), fillDepthMenu);
        addSwitch(menu, "raw-bits", Ui::tr("Raw bits"), &ViewSettings::rawBits);
        addSwitch(menu, "name-tags", Ui::tr("Names on the shapes"), &ViewSettings::nameTags);
        menu.addSeparator();
        add(menu, "zoom-in", Ui::tr("Zoom in"), QKeySequence::ZoomIn,
            [](Session &session) { session.zoom(2); });
        add(menu, "zoom-out", Ui::tr("Zoom out"), QKeySequence::ZoomOut,
            [](Session &session) { session.zoom(0.5); });
        add(menu, "zoom-fit", Ui::tr("Fit the canvas"), Qt::CTRL | Qt::Key_0,
            [](Session &session) { session.view.setViewport({}); });
        menu.addSeparator();
        addSwitch(menu, "notes", Ui::tr("Teacher's notes"), &ViewSettings::notes);
        fillLooks(*menu.addMenu(Ui::tr("Theme")), "look-", &ViewSettings::look);
        addSubmenu(menu, Ui::tr("Language"), fillLanguageMenu);
        QMenu *sizes = menu.addMenu(Ui::tr("Text size"));
        for (const int percent : {85, 100, 115, 130, 150, 200})
            addChoice(*sizes, "text-" + QString::number(percent),
                      QLocale().toString(percent) + QLocale().percent(), &ViewSettings::textPercent, percent);
    }

    template <typename T>
    void addChoice(QMenu &menu, const QString &name, const QString &text, T ViewSettings::*member, T value)
    {
        QAction *action = add(menu, qPrintable(name), text, {}, [=](Session &session) {
            session.view.change([&](ViewSettings &settings) { settings.*member = value; });
        });
        auto *group = menu.findChild<QActionGroup *>();
        (group ? group : new QActionGroup(&menu))->addAction(action)->setCheckable(true);
        follow(m_session, action,
               [=, &session = m_session] { action->setChecked(session.view.settings().*member == value); });
    }

    void fillLooks(QMenu &menu, const QString &prefix, Look ViewSettings::*member)
    {
        const std::array names{Ui::tr("As the system"), Ui::tr("Light"), Ui::tr("Dark"),
                               Ui::tr("High contrast")};
        for (int index = 0; index < std::ssize(names); ++index)
            addChoice(menu, prefix + QString::number(index), names[index], member, static_cast<Look>(index));
    }

    void fillPresent(QMenu &menu)
    {
        add(menu, "present", Ui::tr("Start or stop presenting"), Qt::Key_F11,
            [](Session &session) { session.presenter.setActive(!session.presenter.active()); });
        const auto addWhilePresenting = [&](const char *name, const QString &text,
                                            const QList<QKeySequence> &keys, void (Presenter::*act)()) {
            QAction *action =
                add(menu, name, text, {}, [act](Session &session) { (session.presenter.*act)(); });
            action->setShortcuts(keys);
            enableWhile(action, [](const Session &session) { return session.presenter.active(); });
        };
        // Clickers send B or a full stop. The function keys are for layouts that have no Latin letters.
        addWhilePresenting("blank", Ui::tr("Blank the screen"), {Qt::Key_B, Qt::Key_F12, Qt::Key_Period},
                           &Presenter::toggleBlank);
        addWhilePresenting("spotlight", Ui::tr("Spotlight on the pointer"), {Qt::Key_S, Qt::Key_F10},
                           &Presenter::toggleSpotlight);
        addWhilePresenting("calling", Ui::tr("The class calls it"), {Qt::Key_C, Qt::SHIFT | Qt::Key_F10},
                           &Presenter::toggleCalling);
        addWhilePresenting("swap-screens", Ui::tr("Swap the two screens"), {Qt::SHIFT | Qt::Key_F11},
                           &Presenter::swapScreens);
        fillLooks(*menu.addMenu(Ui::tr("Theme")), "presenter-look-", &ViewSettings::presenterLook);
    }

    void fillStep(QMenu &menu)
    {
        add(menu, "toggle-play", Ui::tr("Play or pause"), Qt::Key_Space,
            [](Session &session) { session.playback.toggle(); });
        add(menu, "faster", Ui::tr("Faster"), Qt::SHIFT | Qt::Key_Up,
            [](Session &session) { session.playback.setLevel(session.playback.level() + 1); });
        add(menu, "slower", Ui::tr("Slower"), Qt::SHIFT | Qt::Key_Down,
            [](Session &session) { session.playback.setLevel(session.playback.level() - 1); });
        menu.addSeparator();
        const auto addSteps = [&](Unit unit, const QString &next, const QString &previous,
                                  Qt::KeyboardModifiers modifiers) {
            add(menu, "", next, QKeyCombination(modifiers, unit == Unit::Row ? Qt::Key_Down : Qt::Key_Right),
                [unit](Session &session) { session.step(unit, Direction::Forward); });
            add(menu, "", previous, QKeyCombination(modifiers, unit == Unit::Row ? Qt::Key_Up : Qt::Key_Left),
                [unit](Session &session) { session.step(unit, Direction::Back); });
        };
        addSteps(Unit::Pixel, Ui::tr("Next pixel"), Ui::tr("Previous pixel"), {});
        addSteps(Unit::Row, Ui::tr("Next row"), Ui::tr("Previous row"), {});
        addSteps(Unit::Triangle, Ui::tr("Next triangle"), Ui::tr("Previous triangle"), Qt::ShiftModifier);
        addSteps(Unit::Draw, Ui::tr("Next draw"), Ui::tr("Previous draw"), Qt::ControlModifier);
        addSteps(Unit::Frame, Ui::tr("Next frame"), Ui::tr("Previous frame"),
                 Qt::ControlModifier | Qt::ShiftModifier);
        for (const Action edge : {Action::Start, Action::End}) {
            add(menu, "", edge == Action::Start ? Ui::tr("Start of the frame") : Ui::tr("End of the frame"),
                edge == Action::Start ? Qt::Key_Home : Qt::Key_End, [edge](Session &session) {
                    session.playback.pause();
                    session.stage.move({[edge](Timeline &timeline, Cursor cursor) {
                        return locate(timeline, {edge, cursor.frame});
                    }});
                });
        }
        menu.addSeparator();
        fillRunTo(*menu.addMenu(Ui::tr("Run forward to")), Direction::Forward);
        fillRunTo(*menu.addMenu(Ui::tr("Run back to")), Direction::Back);
        fillSelect(*menu.addMenu(Ui::tr("Select a pixel")));
    }

    void fillRunTo(QMenu &menu, Direction direction)
    {
        const std::array names{Ui::tr("A test at the selected pixel"), Ui::tr("A rejection"),
                               Ui::tr("An overwrite"), Ui::tr("A tie"), Ui::tr("A wrong result")};
        for (int index = 0; index < std::ssize(names); ++index) {
            const QKeyCombination key(direction == Direction::Back ? Qt::ShiftModifier : Qt::NoModifier,
                                      static_cast<Qt::Key>(Qt::Key_F5 + index));
            enableWhile(add(menu, "", names[index], key,
                            [=](Session &session) {
                                session.playback.pause();
                                session.stage.runTo(static_cast<Condition>(index), direction);
                            }),
                        [](const Session &session) { return !session.quiz.conceals(); });
        }
    }

    void fillSelect(QMenu &menu)
    {
        add(menu, "", Ui::tr("To the left"), Qt::ALT | Qt::Key_Left,
            [](Session &session) { session.moveSelection(-1, 0); });
        add(menu, "", Ui::tr("To the right"), Qt::ALT | Qt::Key_Right,
            [](Session &session) { session.moveSelection(1, 0); });
        add(menu, "", Ui::tr("Above"), Qt::ALT | Qt::Key_Up,
            [](Session &session) { session.moveSelection(0, -1); });
        add(menu, "", Ui::tr("Below"), Qt::ALT | Qt::Key_Down,
            [](Session &session) { session.moveSelection(0, 1); });
        add(menu, "", Ui::tr("Click the selected pixel"), Qt::ALT | Qt::Key_Return, [](Session &session) {
            if (const auto pixel = session.stage.request().selection)
                session.activatePixel(*pixel);
        });
        add(menu, "", Ui::tr("None"), Qt::Key_Escape, [window = m_window](Session &session) {
            // The arrows and Space go back to stepping.
            window->centralWidget()->setFocus();
            if (session.library.choosing())
                session.library.setChoosing(false);
            else if (session.presenter.offScript())
                session.presenter.returnToScript();
            else if (session.presenter.active())
                session.presenter.setActive(false);
            else
                session.stage.select(std::nullopt);
        });
    }

    void fillLesson(QMenu &menu)
    {
        add(menu, "choose", Ui::tr("All lessons"), Qt::Key_F4,
            [](Session &session) { session.library.setChoosing(!session.library.choosing()); });
        add(menu, "next-page", Ui::tr("Next page"), Qt::Key_PageDown, [](Session &session) {
            session.presenter.active() ? session.presenter.forward()
                                       : session.pages.goTo(session.pages.index() + 1);
        });
        add(menu, "previous-page", Ui::tr("Previous page"), Qt::Key_PageUp, [](Session &session) {
            session.presenter.active() ? session.presenter.back()
                                       : session.pages.goTo(session.pages.index() - 1);
        });
        add(menu, "practise", Ui::tr("Practice"), {}, [](Session &session) { session.practise(); });
        menu.addSeparator();
        enableWhile(
            add(menu, "copy-page", Ui::tr("Copy this moment as a page"), {},
                [](Session &session) { QGuiApplication::clipboard()->setText(session.momentAsPage()); }),
            [](const Session &session) { return session.stage.current(); });
        menu.addSeparator();
        addDialog(menu, "export-progress", Ui::tr("Export progress…"), {}, askToExportProgress);
        addDialog(menu, "reset-progress", Ui::tr("Reset progress…"), {}, askToResetProgress);
    }

    void fillHelp(QMenu &menu)
    {
        addDialog(menu, "show-glossary", Ui::tr("Glossary"), Qt::Key_F1,
                  [](Session &session, QWidget *parent) { showGlossary(session, parent); });
        addDialog(menu, "show-shortcuts", Ui::tr("Keys"), Qt::SHIFT | Qt::Key_F1,
                  [bar = m_bar](Session &, QWidget *parent) { showShortcutSheet(*bar, parent); });
        if (const QUrl site = host::siteAddress(); !site.isEmpty()) {
            add(menu, "reading-copy", Ui::tr("Reading copy, for screen readers"), {},
                [site](Session &) { QDesktopServices::openUrl(site.resolved({"read/course.html"})); });
            add(menu, "licences", Ui::tr("Licences"), {},
                [site](Session &) { QDesktopServices::openUrl(site.resolved({"licences.txt"})); });
        }
        addDialog(menu, "about", Ui::tr("About zstep"), {}, [](Session &, QWidget *parent) {
            auto *box =
                new QMessageBox(QMessageBox::NoIcon, {},
                                Ui::tr("zstep %1: step through a z-buffer, one pixel at a time.\nFree "
                                       "software under the MIT licence. The translations are model-made.")
                                    .arg(QApplication::applicationVersion()),
                                QMessageBox::Ok, parent);
            box->setIconPixmap(parent->windowIcon().pixmap(ems(4)));
            openDialog(box, Ui::tr("About zstep"));
        });
    }

    Session &m_session;
    QMainWindow *m_window;
    QMenuBar *m_bar;
};

} // namespace

QMenuBar *makeMenuBar(Session &session, QMainWindow *window)
{
    return Menus(session, window).build();
}

} // namespace zstep
