#include "Language.h"

#include "Source.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace zstep {

QStringList availableLanguages()
{
    QStringList codes{"en"};
    for (const QFileInfo &file : QDir(":/languages").entryInfoList(QDir::Files, QDir::Name))
        codes << file.fileName();
    codes.removeDuplicates();
    return codes;
}

QString closestLanguage(const QStringList &wanted)
{
    // Comparing scripts, not territories, takes zh_HK to Traditional Chinese and es_MX to Spanish.
    for (const QString &name : wanted)
        for (const QString &code : availableLanguages())
            if (QLocale(name).language() == QLocale(code).language() &&
                QLocale(name).script() == QLocale(code).script())
                return code;
    return {};
}

QString preferredLanguage(bool remembered)
{
    QStringList wanted = QLocale::system().uiLanguages() << "en";
    if (remembered)
        wanted.prepend(QSettings().value("language").toString());
    return closestLanguage(wanted);
}

void rememberLanguage(const QString &code)
{
    QSettings().setValue("language", code);
}

QString languageName(const QString &code)
{
    //: Translate this as the name of your own language, as its speakers write it.
    constexpr const char *ownName = QT_TRANSLATE_NOOP("Language", "English");
    // The build takes each out of its translation, so that a menu of languages needs none of them loaded.
    return code == u"en" ? QString::fromLatin1(ownName) : readTextFile(":/languages/" + code, 1 << 10);
}

QStringList languageFonts()
{
    //: The font families that draw your script in its right shapes, best first, parted by commas.
    return QCoreApplication::translate("Language", "Noto Sans, DejaVu Sans").split(", ");
}

void installLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));

    QLocale::setDefault(QLocale(code.isEmpty() ? "en" : code));
    const QString qtOwn = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code;
    for (const QString &file :
         QStringList{":/translations/en", qtOwn, ":/translations/qtbase_" + code, ":/translations/" + code})
        if (auto *translator = new QTranslator(application); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

} // namespace zstep
