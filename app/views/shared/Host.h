// What the window needs of the machine that it is on: a desktop, or a browser.
#pragma once

#include <QUrl>
#include <QWidget>

#include <functional>

namespace zstep {

namespace host {

using PathsUser = std::function<void(const QStringList &)>;

struct FileRequest {
    QWidget *parent = nullptr;
    QString title;
    QString filter; ///< As in "Images (*.png *.ppm)".
    QString folder; ///< To start in; it may be empty.
};

enum class Wanted { File, FileWithSiblings, Folder };

// `use` runs later, unless the user cancels.
void askWhatToRead(const FileRequest &request, Wanted wanted, const PathsUser &use);
void askWhereToWrite(const FileRequest &request, const QString &name, bool confirmsReplacing,
                     const PathsUser &use);
/// Gives the user the files that were written there. Throws BadInput.
void handOver(const QStringList &paths);

/// Tells `then` whether the language's texts are to hand.
void fetchLanguage(const QString &code, const std::function<void(bool)> &then);
/// Empty where the program is not on a site.
QUrl siteAddress();
/// Where the files that the user has opened lie, on such a site.
inline const QString filesFolder = QStringLiteral("/files");
/// Whether it is worked by finger above all.
bool isTouchFirst();

} // namespace host

} // namespace zstep
