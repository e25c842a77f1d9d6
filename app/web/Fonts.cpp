#include "Fonts.h"

#include "Translation.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <set>

// Defining this keeps Qt's two built-in fonts, a tenth of a first visit, out of the program.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): Qt's name.
int qInitResources_wasmfonts()
{
    return 1;
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage): Qt's name.
int qCleanupResources_wasmfonts()
{
    return 1;
}

namespace zstep::web {
namespace {

QString usersTexts(const Session &session)
{
    QStringList texts{session.notices.trouble(), session.notices.notice(), session.library.loadingName()};
    const Lesson &lesson = session.pages.lesson();
    if (!lesson.isBuiltIn())
        texts << lesson.path << zstep::textsOf(lesson);
    for (const Lesson &outline : session.library.course())
        if (!outline.isBuiltIn())
            texts << zstep::textsOf(outline);
    for (const Mesh &mesh : session.editor.scene()->meshes)
        texts << QString::fromStdString(mesh.name);
    return texts.join(QString());
}

/// Those that no font to hand has, and that have not been met before.
QString newlyMissing(const QString &text)
{
    static std::set<char32_t> met;
    const QFontMetrics metrics(QGuiApplication::font());
    QString missing;
    for (const char32_t each : text.toUcs4())
        if (each > 0x7f && QChar::isPrint(each) && met.insert(each).second && !metrics.inFontUcs4(each))
            missing += QChar::fromUcs4(each);
    return missing;
}

/// Names the first few characters that still have no font.
void tellOfLacking(Session &session)
{
    const QFontMetrics metrics(QGuiApplication::font());
    QStringList names;
    for (const char32_t each : usersTexts(session).toUcs4())
        if (const QString name = each > 0x7f && QChar::isPrint(each) && !metrics.inFontUcs4(each)
                                     ? "U+" + QString::number(each, 16).toUpper()
                                     : QString();
            !name.isEmpty() && names.size() < 8 && !names.contains(name))
            names << name;
    const QString message =
        Ui::tr("The site has no font for these characters, so they are left blank: %1").arg(names.join(u' '));
    if (const QString told = session.notices.notice(); !names.isEmpty() && !told.contains(message))
        session.notices.setNotice((told + u'\n' + message).trimmed());
}

} // namespace

void addFonts(const Value &files)
{
    for (const Value &file : emscripten::vecFromJSArray<Value>(files))
        spareFonts() << QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFontFromData(bytesOf(file)));
    spareFonts().removeDuplicates();
}

void keepTextsCovered(Session &session, MainWindow &window)
{
    static int awaited = 0;
    const auto cover = [&] {
        const QString missing = newlyMissing(usersTexts(session));
        if (missing.isEmpty())
            return;
        // The window stays as it was meanwhile, so that nobody sees empty boxes.
        ++awaited;
        window.setUpdatesEnabled(false);
        await(page().call<Value>("fontsFor", valueOf(missing), valueOf(session.pages.language())),
              [&, missing](const Value &files) {
                  if (files.isUndefined())
                      session.notices.setTrouble(Ui::tr("The fonts for this text could not be fetched. Load "
                                                        "the page again when you are online."));
                  else
                      addFonts(files);
                  window.build();
                  if (!files.isUndefined() && awaited == 1)
                      tellOfLacking(session);
                  window.setUpdatesEnabled(--awaited == 0);
              });
    };
    QObject::connect(&session.pages, &Pages::opened, &window, cover);
    // Opening a lesson renews the notice, and its fonts may have been looked for along with its course's.
    QObject::connect(
        &session.pages, &Pages::opened, &window, [&] { awaited == 0 ? tellOfLacking(session) : void(); },
        Qt::QueuedConnection);
    QObject::connect(&session.pages, &Pages::languageChanged, &window, cover);
    QObject::connect(&session.library, &Library::changed, &window, cover);
    QObject::connect(&session.editor, &Editor::sceneChanged, &window, cover);
    QObject::connect(&session.notices, &Notices::changed, &window, cover);
    cover();
}

} // namespace zstep::web
