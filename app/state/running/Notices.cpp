#include "Notices.h"

namespace zstep {

void Notices::setTrouble(const QString &message)
{
    m_trouble = message;
    m_isRefusal = false;
    Q_EMIT changed();
}

void Notices::setRefusal(const QString &why)
{
    setTrouble(why);
    m_isRefusal = true;
}

void Notices::dropRefusal()
{
    if (m_isRefusal)
        setTrouble({});
}

void Notices::setNotice(const QString &message)
{
    m_notice = message;
    Q_EMIT changed();
}

void Notices::attempt(const std::function<void()> &work)
{
    if (const auto problem = problemIn(work))
        setTrouble(problem->message);
}

} // namespace zstep
