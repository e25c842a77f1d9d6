// The program in a browser. The browser runs the event loop, so main() returns, and what it made lives on.

#include "AddressBar.h"
#include "Fonts.h"
#include "Host.h"
#include "Language.h"
#include "Preferences.h"
#include "Probe.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QStyleHints>
#include <QUrlQuery>

namespace zstep::web {
namespace {

const QString dataFolder = QStringLiteral("/data");

void listen(const char *event, const Listener &listener)
{
    page().call<void>(event, functionOf(listener));
}

void followStorage(Session &session)
{
    listen("onStoredElsewhere", [&](const Value &) {
        session.progress.refresh();
        session.editor.refresh();
    });
    const auto tellRefused = [&] {
        session.notices.setTrouble(
            Ui::tr("This browser does not let zstep store anything, or is out of room. "
                   "Your progress and edits will be lost when you leave this page."));
    };
    listen("onStorageRefused", [&session, tellRefused](const Value &) {
        // A lesson that has loaded clears the banner.
        if (session.library.loading())
            QObject::connect(&session.pages, &Pages::opened, &session, tellRefused, Qt::SingleShotConnection);
        else
            tellRefused();
    });
    page().call<void>("onLeave", urgentFunctionOf([&](const Value &) { session.editor.store(); }));
}

void followFiles(Session &session)
{
    listen("onDrop", [&](const Value &paths) { session.library.openAmong(textsOf(paths)); });
    listen("onFilesRefused", [&](const Value &limit) {
        session.notices.setTrouble(
            limit.isNumber() ? Ui::tr("In a browser, zstep opens at most %1 MB at once.").arg(limit.as<int>())
                             : Ui::tr("The browser could not read those files."));
    });
}

void followWindow(Session &session, MainWindow &window)
{
    const auto entitle = [&] { Value::global("document").set("title", valueOf(window.windowTitle())); };
    QObject::connect(&window, &QWidget::windowTitleChanged, entitle);
    entitle();
    QObject::connect(&session.presenter, &Presenter::changed,
                     [&] { page().call<void>("setFullScreen", session.presenter.active()); });
    listen("onFullScreenLeft", [&](const Value &) { session.presenter.setActive(false); });

    // Qt gives the focus to a hidden text field, which would bring up a phone's keyboard at every tap.
    QObject::connect(qApp, &QApplication::focusChanged, [](QWidget *, const QWidget *now) {
        const bool types = now && now->testAttribute(Qt::WA_InputMethodEnabled);
        const bool numbers =
            types && (now->inputMethodHints() &
                      (Qt::ImhPreferNumbers | Qt::ImhFormattedNumbersOnly | Qt::ImhDigitsOnly));
        page().call<void>("setKeyboard", std::string(numbers ? "decimal" : types ? "text" : "none"));
    });
}

void start(const QString &language)
{
    installLanguage(language);
    auto *session = new Session(dataFolder, language);
    keepPreferences(session->view);
    new AddressBar(*session);
    auto *window = new MainWindow(*session, QGuiApplication::primaryScreen()->availableSize());
    window->setWindowFlag(Qt::FramelessWindowHint);
    followStorage(*session);
    followFiles(*session);
    followWindow(*session, *window);
    keepTextsCovered(*session, *window);
    window->place();
    window->centralWidget()->setFocus();
    offerProbe(*session);

    const auto reveal = [session] {
        if (!session->library.loading())
            page().call<void>("reveal");
    };
    QObject::connect(&session->stage, &Stage::changed, reveal);
    QObject::connect(&session->stage, &Stage::failed, reveal);
    QObject::connect(&session->library, &Library::loadingEnded, reveal);
    // A lesson that is slow to load has its own banner, and can be cancelled.
    QTimer::singleShot(700, [] { page().call<void>("reveal"); });
}

} // namespace
} // namespace zstep::web

// NOLINTNEXTLINE(bugprone-exception-escape): it fears that the function given to fetchLanguage is empty.
int main(int argc, char **argv)
{
    using namespace zstep;
    static int count = argc;
    new QApplication(count, argv);
    QCoreApplication::setApplicationName("zstep");
    QCoreApplication::setOrganizationName("zstep");
    QCoreApplication::setApplicationVersion(ZSTEP_VERSION);
    QGuiApplication::setWindowIcon(QIcon(":/zstep.svg"));
    // Qt takes any two quick taps for a double click, however far apart, and a tab would ignore the second.
    if (host::isTouchFirst())
        QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, web::dataFolder);
    web::addFonts(web::page()["firstFonts"]);
    QGuiApplication::setFont(QFont(spareFonts().front()));

    const QString language =
        closestLanguage(QStringList{QUrlQuery(host::siteAddress()).queryItemValue("lang"),
                                    QSettings().value("language").toString()}
                        << web::textsOf(web::Value::global("navigator")["languages"]) << "en");
    host::fetchLanguage(language, [language](bool fetched) { web::start(fetched ? language : "en"); });
}
