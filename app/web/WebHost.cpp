// Host.h in a browser. What the user opens is copied into memory, and what is written is downloaded.

#include "Host.h"

#include "Archive.h"
#include "Fonts.h"
#include "Page.h"

#include <QDir>
#include <QPointer>
#include <QRegularExpression>
#include <QResource>
#include <QTemporaryDir>

#include <map>

namespace zstep {

using web::page;
using web::Value;
using web::valueOf;

void host::askWhatToRead(const FileRequest &request, Wanted wanted, const PathsUser &use)
{
    // A model's siblings may be of any kind.
    QStringList endings;
    if (wanted == Wanted::File)
        for (const auto &match : QRegularExpression(R"(\*(\.\w+))").globalMatch(request.filter))
            endings << match.captured(1);
    web::await(page()["files"].call<Value>("pick", valueOf(endings.join(u',')), wanted != Wanted::File,
                                           wanted == Wanted::Folder),
               [use, asker = QPointer(request.parent)](const Value &paths) {
                   if (asker && paths.isArray())
                       use(web::textsOf(paths));
               });
}

void host::askWhereToWrite(const FileRequest &request, const QString &name, bool, const PathsUser &use)
{
    // Beside the open lesson or its archive, so that a saved scene names its models as that does.
    QString place = request.folder;
    while (!place.isEmpty() && !QFileInfo(place).isDir())
        place = QFileInfo(place).path();
    const QDir folder(place.isEmpty() ? filesFolder + "/made" : place);
    folder.mkpath(".");
    const QFileInfo wanted(name);
    QString path = folder.filePath(name);
    for (int nth = 2; QFileInfo::exists(path); ++nth)
        path =
            folder.filePath(wanted.completeBaseName() + u'-' + QString::number(nth) + u'.' + wanted.suffix());
    QMetaObject::invokeMethod(request.parent, [use, path] { use({path}); }, Qt::QueuedConnection);
}

void host::handOver(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    const QTemporaryDir scratch;
    const QFileInfo first(*std::ranges::min_element(paths, {}, &QString::size));
    QString given = first.filePath();
    if (paths.size() > 1) {
        given = scratch.filePath(first.completeBaseName() + ".zip");
        Archive::write(given, first.path(), paths);
    }
    page()["files"].call<void>("download", valueOf(given));
    // A lesson may be opened from where it was written.
    for (const QString &path : paths)
        if (paths.size() > 1 || !path.endsWith(".yaml"))
            QFile::remove(path);
}

void host::fetchLanguage(const QString &code, const std::function<void(bool)> &then)
{
    // Qt reads a pack from where it lies.
    static std::map<QString, QByteArray> packs{{"en", {}}};
    if (packs.contains(code))
        return then(true);
    web::await(page().call<Value>("language", valueOf(code)), [code, then](const Value &fetched) {
        if (!fetched.isUndefined() && packs.emplace(code, web::bytesOf(fetched["pack"])).second) {
            QResource::registerResource(reinterpret_cast<const uchar *>(packs[code].constData()));
            web::addFonts(fetched["fonts"]);
        }
        then(!fetched.isUndefined());
    });
}

QUrl host::siteAddress()
{
    return {web::textOf(Value::global("location")["href"])};
}

bool host::isTouchFirst()
{
    static const bool is = page()["touchFirst"].as<bool>();
    return is;
}

} // namespace zstep
