// Keeps the browser's address, and its Back and Forward, in step with the page on show.
#pragma once

#include "Links.h"

#include <QTimer>

namespace zstep::web {

class AddressBar : public QObject
{
public:
    /// Opens what the address names, or else goes on from the last visit.
    explicit AddressBar(Session &session);

private:
    void follow();
    void write();

    Session &m_session;
    Links m_links;
    QTimer m_soon;
    /// The browser has its entry for what is being opened already.
    bool m_following = true;
};

} // namespace zstep::web
