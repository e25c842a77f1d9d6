#include "AddressBar.h"

#include "Host.h"
#include "Page.h"

#include <QUrlQuery>

namespace zstep::web {
namespace {

QUrlQuery placeIn(const QUrl &address)
{
    QUrlQuery query(address);
    query.removeAllQueryItems("lang");
    return query;
}

} // namespace

AddressBar::AddressBar(Session &session)
    : QObject(&session), m_session(session), m_links(session, host::siteAddress(), host::filesFolder)
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &AddressBar::write);
    connect(&session.pages, &Pages::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(&session.pages, &Pages::languageChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(&session.library, &Library::loadingEnded, &m_soon, qOverload<>(&QTimer::start));
    page().call<void>("onNavigate", functionOf([this](const Value &) { follow(); }));

    if (Links::namesLesson(host::siteAddress())) {
        session.library.standBy();
        follow();
    } else {
        session.library.resume();
    }
}

void AddressBar::follow()
{
    m_following = true;
    m_session.notices.attempt([this] { m_links.follow(host::siteAddress()); });
}

void AddressBar::write()
{
    if (m_session.library.loading())
        return;
    const QUrl now = host::siteAddress();
    QUrl wanted = m_links.address();
    if (m_session.pages.visiting())
        wanted.setFragment(now.fragment());
    const bool stays = std::exchange(m_following, false) ||
                       (placeIn(wanted) == placeIn(now) && wanted.fragment() == now.fragment());
    page().call<void>("setAddress", valueOf(wanted.toString(QUrl::FullyEncoded)), stays);
}

} // namespace zstep::web
