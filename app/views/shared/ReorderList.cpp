#include "ReorderList.h"

#include "Style.h"
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace zstep {
namespace {

/// Qt measures wrapped text without the style sheet's padding, and so too short.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QListWidget *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        row.rect = {0, 0, m_list->viewport()->width() - gripWidth(), 100};
        constexpr int textMargins = 8;
        const int room =
            m_list->style()->subElementRect(QStyle::SE_ItemViewItemText, &row, m_list).width() - textMargins;
        const int height =
            row.fontMetrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, row.text).height() + 5;
        return {m_list->viewport()->width(), std::max(height, isCompact() ? fingerSize : 0)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        QStyleOptionViewItem row = option;
        row.rect.adjust(0, 0, -gripWidth(), 0);
        QStyledItemDelegate::paint(painter, row, index);
    }

private:
    static int gripWidth() { return isCompact() ? 12 : 0; }

    const QListWidget *m_list;
};

} // namespace

ReorderList::ReorderList(const char *name)
{
    setObjectName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    connect(model(), &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex &, const QModelIndex &, const QList<int> &roles) {
                if (roles.contains(Qt::DisplayRole))
                    scheduleDelayedItemsLayout();
            });
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setAccessibleDescription(Ui::tr("Ctrl+Up and Ctrl+Down move a row."));
}

bool ReorderList::grips(const QPoint &point) const
{
    return moved && point.x() >= viewport()->width() - fingerSize;
}

void ReorderList::mousePressEvent(QMouseEvent *event)
{
    m_from = m_to = moved && event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
    QListWidget::mousePressEvent(event);
}

void ReorderList::mouseMoveEvent(QMouseEvent *event)
{
    if (m_from < 0 || m_from >= count())
        return;
    const int under = indexAt({1, event->pos().y()}).row();
    m_to = under >= 0 ? under : event->pos().y() < 0 ? 0 : count() - 1;
    scrollToItem(item(m_to));
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void ReorderList::mouseReleaseEvent(QMouseEvent *event)
{
    const int from = std::exchange(m_from, -1);
    const int to = std::exchange(m_to, -1);
    viewport()->unsetCursor();
    viewport()->update();
    if (from == to)
        QListWidget::mouseReleaseEvent(event);
    else if (const auto tell = moved)
        tell(from, to);
}

void ReorderList::keyPressEvent(QKeyEvent *event)
{
    const int to = currentRow() + (event->key() == Qt::Key_Up ? -1 : event->key() == Qt::Key_Down ? 1 : 0);
    if (!event->modifiers().testFlag(Qt::ControlModifier) || to == currentRow())
        QListWidget::keyPressEvent(event);
    else if (const auto tell = moved; tell && currentRow() >= 0 && to >= 0 && to < count())
        tell(currentRow(), to);
}

void ReorderList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    // A grip on each row says that it can be dragged.
    for (int row = 0; moved && row < count(); ++row)
        for (const int line : {-3, 0, 3})
            painter.fillRect(viewport()->width() - 14, visualItemRect(item(row)).center().y() + line, 9, 1,
                             palette().placeholderText());
    if (m_from != m_to && m_to < count()) {
        const QRect row = visualItemRect(item(m_to));
        painter.fillRect(0, m_to < m_from ? row.top() : row.bottom() - 1, width(), 2, palette().highlight());
    }
}

} // namespace zstep
