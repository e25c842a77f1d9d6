// Which language the program speaks. A language exists if translations/ has a folder for it.
#pragma once

#include <QStringList>

namespace zstep {

/// Codes such as "en" and "ja".
QStringList availableLanguages();
/// The first of the wanted locales that has a language here, or an empty string.
QString closestLanguage(const QStringList &wanted);
/// The system's language or else English; with `remembered`, first the one last chosen in the window.
QString preferredLanguage(bool remembered);
void rememberLanguage(const QString &code);
/// Its name, in itself.
QString languageName(const QString &code);

/// The fonts for the installed language's script, best first, to follow the system's own.
QStringList languageFonts();
/// Switches every translated string, at once. An unknown code gives English.
void installLanguage(const QString &code);

} // namespace zstep
