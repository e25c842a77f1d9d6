#include "HistoryView.h"

#include "PixelStory.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace zstep {

void HistoryModel::show(const Lesson &lesson, const Moment *moment, const Theme &theme)
{

    m_theme = &theme;
    m_step = moment ? moment->cursor.step : 0;
    const auto history = moment ? moment->selected : nullptr;
    const auto witness = moment ? moment->witness : nullptr;
    if (history == m_history && witness == m_witness) {
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_history = history;
    m_witness = witness;
    m_frame = history ? moment->frame : nullptr;
    if (history)
        m_table.emplace(lesson, *moment);
    else
        m_table.reset();
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_history ? 0 : static_cast<int>(m_table->rows().size());
}

QString HistoryModel::textOf(const HistoryTable::Row &event, int column) const
{
    const QString text = m_table->text(event, column);
    return column == HistoryTable::Reason && event.step > m_step ? Ui::tr("%1 (later)").arg(text) : text;
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    const HistoryTable::Row &event = eventAt(index.row());
    const int column = index.column();
    const auto color = HistoryTable::swatch(event, column);
    switch (role) {
    case Qt::DisplayRole:
        return textOf(event, column);
    case Qt::DecorationRole:
        return color ? toQColor(*color) : QVariant();
    case Qt::ToolTipRole:
        if (!color)
            return plainTip(textOf(event, column));
        return column == HistoryTable::Incoming
                   ? Ui::tr("colour %1, alpha %2").arg(colorNumbers(*color), decimal(event.color.a, 2))
                   : Explain::tr("colour %1").arg(colorNumbers(*color));
    case Qt::ForegroundRole:
        return event.step > m_step                                                        ? m_theme->muted
               : column == HistoryTable::Reason && textOf(event, column).startsWith(u'✗') ? m_theme->rejected
                                                                                          : m_theme->text;
    case Qt::BackgroundRole:
        return event.step == m_step ? mixed(m_theme->panel, m_theme->cursor, 0.25) : QVariant();
    default:
        return {};
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal && m_table ? m_table->heading(section)
                                                                               : QVariant();
}

namespace {

enum class Side { Current, Pinned };

/// Its parts stand side by side if there is room, and otherwise one above the other.
class Histories : public QWidget
{
protected:
    void resizeEvent(QResizeEvent *) override
    {
        static_cast<QBoxLayout *>(layout())->setDirection(width() < ems(44) ? QBoxLayout::TopToBottom
                                                                            : QBoxLayout::LeftToRight);
    }
};

class OneHistory : public QWidget
{
public:
    OneHistory(Session &session, Side side)
        : m_session(session), m_side(side), m_summary(makeLabel({})), m_table(new QTableView),
          m_model(new HistoryModel(this))
    {
        m_summary->setObjectName(side == Side::Current ? "summary" : "pinned-summary");
        m_summary->setWordWrap(true);
        m_summary->setFont(scaledFont(0.93));
        m_summary->setAlignment(Qt::AlignTop);
        m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_table->setObjectName(side == Side::Current ? "history" : "pinned-history");
        m_table->setAccessibleName(Ui::tr("Pixel history"));
        m_table->setModel(m_model);
        m_table->setShowGrid(false);

        m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->setIconSize({ems(0.75), ems(0.75)});
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_table->setFocusPolicy(Qt::TabFocus);
        m_table->setTabKeyNavigation(false);
        m_table->setMinimumHeight(ems(3.2));
        m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setMinimumSectionSize(isCompact() ? fingerSize : ems(1.45));
        m_table->verticalHeader()->setDefaultSectionSize(m_table->verticalHeader()->minimumSectionSize());
        m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->horizontalHeader()->setResizeContentsPrecision(20);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_table->horizontalHeader()->setSectionResizeMode(HistoryTable::Reason, QHeaderView::Stretch);
        auto *column = makeBox(QBoxLayout::TopToBottom, 0.3, this);
        column->addWidget(m_summary);
        column->addWidget(m_table, 1);

        const auto jump = [this](const QModelIndex &index) {
            if (m_side == Side::Current && m_session.stage.current())
                m_session.stage.seek(
                    {m_session.stage.sight()->moment.cursor.frame, m_model->eventAt(index.row()).step});
        };
        connect(m_table, &QTableView::clicked, this, jump);
        connect(m_table, &QTableView::activated, this, jump);
    }

    void refresh()
    {
        const Sight &sight = *m_session.stage.sight();
        const Moment *moment = m_side == Side::Current ? &sight.moment
                               : sight.pinned          ? &*sight.pinned
                                                       : nullptr;
        m_model->show(m_session.pages.lesson(), moment, Theme::of(m_session.look()));
        setVisible(moment && (m_side == Side::Current || moment->selected));
        m_table->setVisible(moment && moment->selected);
        fitTable();
        if (!moment || !moment->selected) {
            m_summary->setText(Ui::tr(
                "Click a pixel to see everything that happens there, and why it ends with its colour."));
            return;
        }
        const QString label = !sight.pinned ? "" : m_side == Side::Current ? "B: " : "A: ";
        m_summary->setText(label + (moment->witness ? pixelSummary(m_session.pages.lesson(), *moment) : "…"));
        if (const int row = m_model->latestRow();
            row >= 0 && m_model->eventAt(row).step == moment->cursor.step)
            m_table->scrollTo(m_model->index(row, 0));
    }

protected:
    void resizeEvent(QResizeEvent *) override { fitTable(); }

private:
    void fitTable()
    {
        // Where there is little room, "before" goes, since it is the "after" of the row above.
        m_table->setColumnHidden(HistoryTable::Before, width() < ems(32));
        constexpr int mostWrappedRows = 40;
        m_table->verticalHeader()->setSectionResizeMode(
            m_model->rowCount() <= mostWrappedRows ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
    }

    Session &m_session;
    Side m_side;
    QLabel *m_summary;
    QTableView *m_table;
    HistoryModel *m_model;
};

} // namespace

QWidget *makeHistoryView(Session &session)
{
    auto *view = new Histories;
    auto *row = makeBox(QBoxLayout::LeftToRight, 0.7, view);
    for (const Side side : {Side::Pinned, Side::Current}) {
        auto *history = new OneHistory(session, side);
        row->addWidget(history, 1);
        follow(session, history, [history, &session] {
            if (session.stage.current() && session.view.settings().front == View::History)
                history->refresh();
        });
    }
    return view;
}

} // namespace zstep
