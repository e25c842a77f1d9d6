// How the ordinary widgets look, and short ways to make the common ones.
#pragma once

#include "Theme.h"

#include <QBoxLayout>
#include <QFrame>

class QDialog;
class QLabel;
class QMenu;
class QPushButton;
class QTextBrowser;
class QToolButton;

namespace zstep {

/// The translation context of the window.
struct Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

/// A compact window is one column, and is made for fingers.
enum class Arrangement { Spread, Compact };

void applyStyle(const Theme &theme, Arrangement arrangement);
/// As the style was last applied.
bool isCompact();
/// The least width and height of anything that a finger must hit.
constexpr int fingerSize = 44;

/// A length in multiples of the text's height.
int ems(double count);

/// `role` picks a look from the style sheet. The text is never taken for markup.
QLabel *makeLabel(const QString &text, const char *role = "");
QPushButton *makeButton(const QString &text, const char *name, const char *role,
                        const std::function<void()> &action);
/// A quiet button that opens a menu, which `fill` fills afresh each time.
QToolButton *makeMenuButton(const char *name, const std::function<void(QMenu &)> &fill);
void setRole(QWidget *widget, const char *role);
/// For a button or a menu, where "&" would mark a shortcut.
QString literal(QString text);
/// For a tooltip, which would take text for markup.
QString plainTip(const QString &text);

/// With no margins of its own.
QBoxLayout *makeBox(QBoxLayout::Direction direction, double spacingEms, QWidget *owner = nullptr);
/// Takes everything out of a layout. The widgets go later, since one of them may be handling a click.
void clearLayout(QLayout *layout);

/// Opens a dialog that deletes itself, at a size in ems or else its own, and never larger than the screen.
void openDialog(QDialog *dialog, const QString &title, QSize size = {});

/// The same for a page of HTML to read.
QTextBrowser *openTextDialog(QWidget *parent, const char *name, const QString &title, const QString &html,
                             QSize size);

/// A white card, with a title row if it has a title.
class Panel : public QFrame
{
public:
    explicit Panel(const QString &title = {}, QWidget *content = nullptr);

    QBoxLayout *header = nullptr;
    QLabel *heading = nullptr;
    QBoxLayout *body = nullptr;
};

} // namespace zstep
