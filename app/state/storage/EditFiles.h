// The files that hold a user's edits, one for each page.
#pragma once

#include "SceneChanges.h"

#include <QDir>

namespace zstep {

struct PageAddress {
    QString lesson; ///< Identity::origin. If it is empty, the edits are never stored, and end with the visit.
    QString page;

    bool operator<(const PageAddress &other) const
    {
        return std::tie(lesson, page) < std::tie(other.lesson, other.page);
    }
};

/// Everything here throws BadInput.
class EditFiles
{
public:
    static constexpr int formatVersion = 2;

    explicit EditFiles(const QString &folder) : m_folder(folder) {}

    QString folder() const { return m_folder.path(); }
    QString pathOf(const PageAddress &address) const;
    /// A file of format 1 is turned into one of this format first, which takes the page's scene.
    Changes read(const PageAddress &address, const Scene &base) const;
    void write(const PageAddress &address, const Changes &changes) const;
    /// Whether a newer zstep wrote the file, which is then not for this one to touch.
    bool isNewer(const PageAddress &address) const;
    /// Moves an unreadable file out of the way, and returns its new name.
    QString setAside(const PageAddress &address) const;
    /// The pages of a lesson that have edits. Format 1 names no page, so its files are looked for among
    /// `seen`.
    QStringList editedPages(const QString &lesson, const QStringList &seen) const;

private:
    QString formerPathOf(const PageAddress &address) const;

    QDir m_folder;
};

} // namespace zstep
