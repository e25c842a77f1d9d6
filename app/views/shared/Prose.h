// A lesson's Markdown, as tall as its text.
//
// A link opens only on a click, and only to the web or the glossary.
#pragma once

#include "Session.h"

#include <QTextBrowser>

namespace zstep {

class Prose : public QTextBrowser
{
public:
    Prose(const Session &session, const QString &markdown, const char *name = "");

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    void follow(const QUrl &link);

    const Session &m_session;
    std::unique_ptr<QTextDocument> m_measured; ///< A copy that can be laid out at any width.
};

} // namespace zstep
