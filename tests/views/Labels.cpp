#include "Labels.h"

#include "BufferView.h"
#include "SlideView.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPaintEngine>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>

namespace zstep {
namespace {

using Add = std::function<void(const QString &text, bool clipped)>;

class TextCatcher : public QPaintEngine, public QPaintDevice
{
public:
    explicit TextCatcher(QWidget &widget) : QPaintEngine(AllFeatures), m_size(widget.size())
    {
        widget.render(this, {}, {}, {});
    }

    /// Each line, with the box of its small letters.
    std::vector<std::pair<QString, QRectF>> lines;

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawImage(const QRectF &, const QImage &, const QRectF &, Qt::ImageConversionFlags) override {}
    void drawPath(const QPainterPath &) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    Type type() const override { return User; }
    QPaintEngine *paintEngine() const override { return const_cast<TextCatcher *>(this); }

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        const double height = item.font().pixelSize() * 0.6;
        const QRectF box = state->transform().mapRect(QRectF(at.x(), at.y() - height, item.width(), height));
        if (!lines.empty() && std::abs(lines.back().second.right() - box.left()) < 0.1 &&
            lines.back().second.bottom() == box.bottom())
            lines.back() = {lines.back().first + item.text(), lines.back().second | box};
        else
            lines.emplace_back(item.text(), box);
    }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        return which == PdmWidth                              ? m_size.width()
               : which == PdmHeight                           ? m_size.height()
               : which >= PdmDpiX && which <= PdmPhysicalDpiY ? 96
               : which == PdmDevicePixelRatioScaled           ? static_cast<int>(devicePixelRatioFScale())
                                                              : 1;
    }

private:
    QSize m_size;
};

void readDrawing(QWidget &widget, const std::function<void(const QString &, bool, const QRectF &)> &add)
{
    const TextCatcher catcher(widget);
    // On a buffer, a tag is meant to cover what is under it.
    const bool layered = dynamic_cast<BufferView *>(&widget) || dynamic_cast<SlideView *>(&widget);
    for (const auto &line : catcher.lines) {
        const QString text = line.first.trimmed();
        const QRectF box = line.second.adjusted(1, 0, line.first.endsWith(u' ') ? -8 : -1, 0);
        const bool runInto = !layered && std::ranges::any_of(catcher.lines, [&](const auto &other) {
            return &other != &line && other.second.intersects(box);
        });
        add(text,
            runInto || !QRectF(widget.rect()).contains(box) ||
                (text.size() > 1 && text.endsWith(u'…') && !text.endsWith(u" …")),
            line.second);
    }
}

void readItems(const QAbstractItemView &view, const Add &add)
{
    const QAbstractItemModel &model = *view.model();
    const auto *table = qobject_cast<const QTableView *>(&view);
    for (int column = 0; column < (table ? model.columnCount() : 1); ++column) {
        if (table && table->isColumnHidden(column))
            continue;
        for (int row = 0; row < std::min(model.rowCount(), 20); ++row) {
            const QModelIndex index = model.index(row, column);
            const QRect cell = view.visualRect(index);
            // Where text wraps, each word must fit on a line, and the lines in the cell.
            const QString text = index.data().toString();
            const int room = cell.width() -
                             (index.data(Qt::DecorationRole).isValid() ? view.iconSize().width() + 4 : 0) -
                             (index.data(Qt::CheckStateRole).isValid() ? 18 : 0) - (table ? 4 : 16);
            const QSize wanted =
                view.fontMetrics().boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text).size();
            add(text, cell.right() > view.viewport()->width() + 2 || wanted.width() > room ||
                          wanted.height() > cell.height());
        }
    }
}

void readWidget(const QWidget &widget, const Add &add)
{
    const bool narrow = widget.width() < widget.sizeHint().width();
    if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
        add(label->text(), label->wordWrap() ? label->heightForWidth(label->width()) > label->height() ||
                                                   label->minimumSizeHint().width() > label->width()
                                             : narrow);
    } else if (const auto *button = qobject_cast<const QAbstractButton *>(&widget)) {
        add(button->text(), narrow && button->text().size() > 1);
    } else if (const auto *prose = qobject_cast<const QTextBrowser *>(&widget)) {
        add(prose->toPlainText(), prose->document()->size().height() > prose->height() + 1 ||
                                      prose->horizontalScrollBar()->maximum() > 0);
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        add(box->currentText(), box->fontMetrics().horizontalAdvance(box->currentText()) + 24 > box->width());
    } else if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            if (tabs->isTabVisible(index))
                add(tabs->tabText(index), narrow);
    } else if (const auto *menus = qobject_cast<const QMenuBar *>(&widget)) {
        for (const QAction *action : menus->actions())
            add(action->text(), narrow);
    } else if (const auto *scroll = qobject_cast<const QScrollArea *>(&widget)) {
        const bool whole = widget.objectName() == u"workspace-scroll";
        if (scroll->horizontalScrollBar()->maximum() > 0 ||
            (whole && scroll->verticalScrollBar()->maximum() > 0))
            add("↔", true);
    } else if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget);
               view && !qobject_cast<const QHeaderView *>(view)) {
        readItems(*view, add);
    }
}

} // namespace

std::vector<Label> labelsIn(QWidget &window)
{
    std::vector<Label> labels;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        // What lies below the fold can be scrolled to, but what lies off to the side cannot.
        const bool outside = widget->x() < 0 || widget->geometry().right() >= widget->parentWidget()->width();
        const QString name =
            widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName();
        const auto add = [&](const QString &text, bool clipped, const QRectF &box = {}) {
            if (!text.isEmpty())
                labels.push_back({name, text, clipped || outside, box});
        };
        if (dynamic_cast<PaintedView *>(widget) || dynamic_cast<SlideView *>(widget))
            readDrawing(*widget, add);
        else
            readWidget(*widget, add);
    }
    return labels;
}

} // namespace zstep
