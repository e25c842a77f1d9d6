#include "Style.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QStyle>
#include <QTextBrowser>
#include <QToolButton>

namespace zstep {
namespace {

constexpr const char *styleSheet = R"(
QMenuBar { background: @panel; padding: 2px 4px; }
QMenuBar::item { padding: 4px 10px; }
QMenuBar::item:selected { background: @inset; border-radius: 4px; }
QFrame[role=panel] { background: @panel; border: 1px solid @border; border-radius: 8px; }
QFrame[role=inset] { background: @inset; border-radius: 8px; }
QFrame[role=notice] { background: @panel; border: 1px solid @cursor; border-radius: 8px; }
QFrame[role=edited] { background: @marked; border-radius: 6px; }
QFrame[role=banner] { background: @panel; border: 1px solid @rejected; border-radius: 8px; }
QScrollArea, QScrollArea > QWidget > QWidget[role=plain], QTextBrowser { background: transparent; border: none; }
QLabel[role=heading] { font-weight: bold; }
QLabel[role=title] { font-weight: bold; font-size: @large; }
QLabel[role=muted] { color: @muted; font-size: @small; }
QLabel[role=right] { color: @accent; font-weight: bold; }
QLabel[role=wrong] { color: @rejected; font-weight: bold; }
QPushButton { background: @panel; border: 1px solid @border; border-radius: 6px; padding: 6px 10px; }
QPushButton:hover { border-color: @accent; }
QPushButton:focus, QToolButton:focus { border: 2px solid @text; }
QPushButton:disabled { color: @edge; }
QPushButton[role=primary] { background: @accent; color: @onAccent; border-color: @accent; }
QPushButton[role=primary]:focus { border-color: @text; }
QPushButton[role=right] { border: 2px solid @accent; }
QPushButton[role=wrong] { border: 2px solid @rejected; }
QPushButton[role=link] { background: transparent; border-color: transparent; color: @accent; padding: 2px 0; font-size: @small; }
QPushButton[role=link]:disabled { color: @edge; }
QPushButton[role=link]:focus { border-color: @text; }
QToolButton { background: transparent; border: 1px solid transparent; color: @muted; font-size: @small; padding: 0 2px; }
QToolButton:hover { color: @accent; }
QTabBar { font-size: @small; }
QTabBar::tab { background: transparent; color: @muted; padding: 2px 6px 4px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:focus { background: @selection; border-bottom-color: @text; }
QLineEdit { background: @panel; border: 1px solid @edge; border-radius: 4px; padding: 2px 4px; }
QLineEdit:focus { border: 2px solid @accent; padding: 1px 3px; }
QLineEdit[role=wrong] { border: 2px solid @rejected; }
QListWidget, QTableView, QPlainTextEdit { background: @panel; border: 1px solid @border; border-radius: 4px; font-size: @small; }
QListWidget:focus, QTableView:focus, QPlainTextEdit:focus { border-color: @text; }
QTextBrowser:focus { background: @selection; }
QTextBrowser[role=page] { background: @panel; border: 1px solid @border; }
QCheckBox:focus, QComboBox:focus { background: @selection; }
QListWidget::item { padding: 2px 14px 2px 0; }
QListWidget::item:selected, QTableView::item:selected { background: @selection; color: @text; }
QHeaderView::section { background: @inset; color: @muted; border: none; padding: 1px 4px; font-size: @small; }
QWidget[role=form] QWidget { font-size: @small; }
QSlider::groove:horizontal { height: 4px; background: @edge; border-radius: 2px; }
QSlider::handle:horizontal { background: @accent; width: 14px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:horizontal:focus { background: @text; }
QSplitter::handle { background: transparent; }
QScrollBar:vertical { width: 9px; background: transparent; }
QScrollBar:horizontal { height: 9px; background: transparent; }
QScrollBar::handle { background: @handle; border-radius: 3px; margin: 1px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { width: 0; height: 0; background: none; }
)";

/// With borders and padding, each of these comes to fingerSize.
constexpr const char *fingerSheet = R"(
QPushButton, QPushButton[role=link] { min-height: 42px; min-width: 30px; padding: 0 6px; }
QPushButton[role=step] { font-size: @tiny; padding: 2px 0; min-width: 42px; }
QPushButton[role=row] { border-color: transparent; border-bottom-color: @border; border-radius: 0; text-align: left; padding: 0 12px; }
QToolButton { min-height: 44px; min-width: 42px; padding: 0; }
QTabBar::tab { min-height: 42px; min-width: 32px; padding: 0 6px; }
QLineEdit { min-height: 38px; }
QComboBox, QCheckBox, QSpinBox, QSlider { min-height: 44px; }
QCheckBox::indicator { width: 20px; height: 20px; }
QSlider::handle:horizontal { width: 28px; margin: -12px 0; border-radius: 14px; }
QMenu::item { min-height: 44px; padding: 0 16px; }
QMenu::item:selected { background: @selection; color: @text; }
QComboBox QAbstractItemView::item { min-height: 44px; }
QListWidget::item { padding-right: 24px; }
)";

Arrangement appliedArrangement = Arrangement::Spread;

} // namespace

bool isCompact()
{
    return appliedArrangement == Arrangement::Compact;
}

void applyStyle(const Theme &theme, Arrangement arrangement)
{
    appliedArrangement = arrangement;
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.muted, theme.panel, 0.35));
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);

    QString sheet = QString::fromLatin1(styleSheet) + (isCompact() ? fingerSheet : "");
    for (const auto &[name, color] :
         {std::pair("@panel", theme.panel), std::pair("@inset", theme.inset),
          std::pair("@border", theme.border), std::pair("@edge", theme.edge), std::pair("@text", theme.text),
          std::pair("@muted", theme.muted), std::pair("@accent", theme.accent),
          std::pair("@onAccent", theme.onAccent), std::pair("@rejected", theme.rejected),
          std::pair("@cursor", theme.cursor), std::pair("@marked", mixed(theme.panel, theme.cursor, 0.25)),
          std::pair("@selection", mixed(theme.panel, theme.accent, 0.16)),
          std::pair("@handle", mixed(theme.border, theme.muted, 0.4))})
        sheet.replace(name, color.name());
    sheet.replace("@large", QStringLiteral("%1px").arg(ems(1.25)))
        .replace("@tiny", QStringLiteral("%1px").arg(ems(0.75)))
        .replace("@small", QStringLiteral("%1px").arg(ems(0.9)));
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    if (qApp->styleSheet() != sheet)
        qApp->setStyleSheet(sheet);
}

int ems(double count)
{
    return static_cast<int>(std::lround(em() * count));
}

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role").toString() == QLatin1String(role))
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString literal(QString text)
{
    return text.replace(u'&', "&&");
}

QString plainTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QPushButton *makeButton(const QString &text, const char *name, const char *role,
                        const std::function<void()> &action)
{
    auto *button = new QPushButton(literal(text));
    button->setObjectName(name);
    // A click leaves the keyboard with the transport.
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(true);
    setRole(button, role);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QToolButton *makeMenuButton(const char *name, const std::function<void(QMenu &)> &fill)
{
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    button->setObjectName(name);
    // Given the menu as its own, the button would run an event loop until that closed.
    QObject::connect(button, &QToolButton::pressed, menu, [=] {
        button->setDown(false);
        menu->popup(button->mapToGlobal(QPoint(0, button->height())));
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

QBoxLayout *makeBox(QBoxLayout::Direction direction, double spacingEms, QWidget *owner)
{
    auto *box = new QBoxLayout(direction, owner);
    box->setContentsMargins({});
    box->setSpacing(ems(spacingEms));
    return box;
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (item->layout())
            clearLayout(item->layout());
        if (QWidget *widget = item->widget()) {
            // Qt would hand the focus on to the next button, and Space with it.
            if (const auto *window = qobject_cast<QMainWindow *>(widget->window());
                window && (widget == window->focusWidget() || widget->isAncestorOf(window->focusWidget())))
                window->centralWidget()->setFocus();
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

void openDialog(QDialog *dialog, const QString &title, QSize size)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QSize wanted = size.isValid() ? size * em() : dialog->sizeHint();
    const QSize room = dialog->parentWidget()->screen()->availableSize();
    dialog->resize(wanted.boundedTo(isCompact() ? room - QSize(8, 40) : room * 0.9));
    dialog->open();
}

QTextBrowser *openTextDialog(QWidget *parent, const char *name, const QString &title, const QString &html,
                             QSize size)
{
    auto *dialog = new QDialog(parent);
    auto *text = new QTextBrowser;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    text->setAccessibleName(title);
    text->setHtml(html);
    setRole(text, "page");
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setObjectName(name);
    openDialog(dialog, title, size);
    return text;
}

Panel::Panel(const QString &title, QWidget *content) : body(makeBox(QBoxLayout::TopToBottom, 0.25, this))
{
    setRole(this, "panel");
    body->setContentsMargins(isCompact() ? QMargins(ems(0.45), 2, ems(0.45), 3)
                                         : QMargins(ems(0.8), ems(0.5), ems(0.8), ems(0.55)));
    if (!title.isEmpty()) {
        heading = makeLabel(title, "heading");
        heading->setMinimumWidth(ems(2));
        header = makeBox(QBoxLayout::LeftToRight, 0.5);
        header->addWidget(heading, 1);
        body->addLayout(header);
    }
    if (content)
        body->addWidget(content, 1);
}

} // namespace zstep
