// Addresses of pages, and links that carry all that a user sees. docs/browser.md has their format.
#pragma once

#include "Session.h"

#include <QUrl>

namespace zstep {

class Links
{
    Q_DECLARE_TR_FUNCTIONS(Links)

public:
    static constexpr int formatVersion = 1;
    static constexpr int longest = 60'000; ///< In characters.

    /// `site` is the address of index.html, and `filesFolder` is where the user's own files lie.
    Links(Session &session, const QUrl &site, const QString &filesFolder);

    /// Names the lesson, the page and the language.
    QUrl address() const;
    /// The same, with the step, the selection, the views and the edits, and a lesson of the user's own. The
    /// stage must have a sight. Throws BadInput if that is too much for a link.
    QUrl link() const;
    /// Whether whoever follows a link must have the lesson's files already.
    bool needsFiles() const;

    static bool namesLesson(const QUrl &address);
    /// Goes to either kind, whoever has written it. Throws BadInput.
    void follow(const QUrl &link) const;

private:
    QString storeLesson(const Node &carried) const;

    Session &m_session;
    QUrl m_site;
    QString m_files;
};

} // namespace zstep
