// What is wrong with the frame: a row for each cause, with its mend and the ways to look into it.
#pragma once

#include "Session.h"

#include <QScrollArea>

class QBoxLayout;

namespace zstep {

class FindingsView : public QScrollArea
{
public:
    explicit FindingsView(Session &session);

private:
    void refresh();
    QWidget *makeRow(std::size_t index);
    void markChosenRow();

    Session &m_session;
    QBoxLayout *m_column;
    std::vector<QWidget *> m_rows;
    std::shared_ptr<const Findings> m_shown;
    std::optional<std::pair<bool, bool>> m_shownFor; ///< Whether they were withheld, and editing restricted.
};

} // namespace zstep
