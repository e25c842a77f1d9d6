#include "MenuSheet.h"

#include "Style.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace zstep {
namespace {

class MenuSheet : public Panel
{
public:
    MenuSheet(const QMenuBar &menus, QWidget *window) : m_menus(menus), m_scroll(new QScrollArea)
    {
        setParent(window);
        setObjectName("menu-sheet");
        setGeometry(window->rect());
        window->installEventFilter(this);
        // The window's menus are made anew with a new language or theme.
        connect(&menus, &QObject::destroyed, this, &MenuSheet::dismiss);

        m_up = makeButton({}, "menu-up", "link", [this] {
            m_path.pop_back();
            list();
        });
        auto *close = makeButton("✕", "menu-close", "link", [this] { dismiss(); });
        close->setAccessibleName(Ui::tr("Dismiss"));
        auto *top = makeBox(QBoxLayout::LeftToRight, 0);
        top->addWidget(m_up);
        top->addStretch();
        top->addWidget(close);
        m_scroll->setWidgetResizable(true);
        m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        body->addLayout(top);
        body->addWidget(m_scroll, 1);
        list();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }

private:
    static QString titleOf(const QAction &action)
    {
        static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(?!&))");
        return action.text().remove(mnemonic);
    }

    void dismiss()
    {
        hide();
        deleteLater();
    }

    void choose(QAction *action)
    {
        if (QMenu *menu = action->menu()) {
            // Some menus fill themselves only now.
            Q_EMIT menu->aboutToShow();
            m_path.push_back(action);
            return list();
        }
        dismiss();
        action->trigger();
    }

    void list()
    {
        m_up->setVisible(!m_path.empty());
        m_up->setText(m_path.empty() ? QString() : "‹ " + literal(titleOf(*m_path.back())));
        auto *rows = new QWidget;
        setRole(rows, "plain");
        auto *column = makeBox(QBoxLayout::TopToBottom, 0, rows);
        for (QAction *action : m_path.empty() ? m_menus.actions() : m_path.back()->menu()->actions()) {
            if (action->isSeparator()) {
                column->addSpacing(ems(0.8));
                continue;
            }
            const QString text =
                (action->isChecked() ? "✓ " : "") + titleOf(*action) + (action->menu() ? "  ›" : "");
            const QString name =
                "item-" + (action->menu() ? action->menu()->objectName() : action->objectName());
            auto *row = makeButton(text, qPrintable(name), "row", [this, action] { choose(action); });
            row->setEnabled(action->isEnabled());
            row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            column->addWidget(row);
        }
        column->addStretch();
        if (QWidget *old = m_scroll->takeWidget())
            old->deleteLater();
        m_scroll->setWidget(rows);
        rows->setAutoFillBackground(false);
    }

    const QMenuBar &m_menus;
    QScrollArea *m_scroll;
    QPushButton *m_up = nullptr;
    std::vector<QAction *> m_path;
};

} // namespace

void showMenuSheet(const QMenuBar &menus, QWidget *window)
{
    (new MenuSheet(menus, window))->show();
}

} // namespace zstep
