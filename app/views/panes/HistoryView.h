// The selected pixel's history: a sentence on why it ends as it does, and a row for everything that happens
// there.
#pragma once

#include "PaintedView.h"

#include "HistoryTable.h"
#include <QAbstractTableModel>

namespace zstep {

class HistoryModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A null moment, or one with no selection, empties it.
    void show(const Lesson &lesson, const Moment *moment, const Theme &theme);
    const HistoryTable::Row &eventAt(int row) const { return m_table->rows()[row]; }
    int latestRow() const { return static_cast<int>(m_table->latest(m_step)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : HistoryTable::ColumnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const HistoryTable::Row &event, int column) const;

    const Theme *m_theme = nullptr;
    std::shared_ptr<const Frame> m_frame;
    std::shared_ptr<const PixelHistory> m_history;
    std::shared_ptr<const Witness> m_witness;
    std::optional<HistoryTable> m_table;
    std::int64_t m_step = 0;
};

/// While two scenes are compared, it shows both histories.
QWidget *makeHistoryView(Session &session);

} // namespace zstep
