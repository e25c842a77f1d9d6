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

/// The first few that still have no font, by number.
QString namesOfLacking(const QString &text)
{
    const QFontMetrics metrics(QGuiApplication::font());
    QStringList names;
    for (const char32_t each : text.toUcs4())
        if (names.size() < 8 && !metrics.inFontUcs4(each))
            names << "U+" + QString::number(each, 16).toUpper();
    return names.join(u' ');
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
    const auto cover = [&] {
        const QString missing = newlyMissing(usersTexts(session));
        if (missing.isEmpty())
            return;
        // The window stays as it was meanwhile, so that nobody sees empty boxes.
        static int awaited = 0;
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
                  if (const QString lacking = namesOfLacking(missing);
                      !lacking.isEmpty() && !files.isUndefined())
                      session.notices.setNotice(
                          Ui::tr("The site has no font for these characters, so they are left blank: %1")
                              .arg(lacking));
                  window.setUpdatesEnabled(--awaited == 0);
              });
    };
    QObject::connect(&session.pages, &Pages::opened, &window, cover);
    QObject::connect(&session.pages, &Pages::languageChanged, &window, cover);
    QObject::connect(&session.library, &Library::changed, &window, cover);
    QObject::connect(&session.editor, &Editor::sceneChanged, &window, cover);
    QObject::connect(&session.notices, &Notices::changed, &window, cover);
    cover();
}

} // namespace zstep::web
