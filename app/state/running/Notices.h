// What the window has to tell the user, apart from the views.
#pragma once

#include "Problem.h"

#include <QObject>

namespace zstep {

class Notices : public QObject
{
    Q_OBJECT

public:
    /// What last went wrong, until it is mended or dismissed.
    const QString &trouble() const { return m_trouble; }
    void setTrouble(const QString &message);
    /// Trouble that lasts only until the next edit or page.
    void setRefusal(const QString &why);
    void dropRefusal();

    /// What zstep has to say about the lesson's files, though they opened.
    const QString &notice() const { return m_notice; }
    void setNotice(const QString &message);

    /// Runs what a key or a click asks for. Qt must never see an exception, so one becomes trouble.
    void attempt(const std::function<void()> &work);

Q_SIGNALS:
    void changed();

private:
    QString m_trouble;
    QString m_notice;
    bool m_isRefusal = false;
};

} // namespace zstep
