#include "Listings.h"

#include "ApiCode.h"
#include "CommandList.h"
#include "Pseudocode.h"

#include "LineChanges.h"
#include "ListingPainter.h"
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>

namespace zstep {
namespace {

class PseudocodeView : public PaintedView
{
public:
    explicit PseudocodeView(Session &session) : PaintedView(session, "pseudocode", Ui::tr("The algorithm")) {}

protected:
    void paint(QPainter &painter, const Sight &sight) override
    {
        const Pseudocode code = pseudocodeFor(sight.moment);
        paintListing(painter, rect(), code.lines, code.current, theme());
        setAccessibleDescription(code.lines.value(code.current).trimmed());
    }
};

} // namespace

QWidget *makeCommandsView(Session &session)
{
    auto *view = new QWidget;
    auto *row = makeBox(QBoxLayout::LeftToRight, 0.7, view);
    row->addWidget(new CommandList(session, "commands"), 1);
    row->addWidget(new PseudocodeView(session), 1);
    return view;
}

namespace {

/// Scrolls to the first, if they are new.
void markLines(QPlainTextEdit &code, const std::vector<int> &lines, const Theme &theme)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : lines) {
        QTextCharFormat format;
        format.setBackground(mixed(theme.panel, theme.cursor, 0.35));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        QTextCursor cursor(code.document()->findBlockByNumber(line));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        marks.append({cursor, format});
    }
    const auto old = code.extraSelections();
    code.setExtraSelections(marks);
    if (!marks.isEmpty() && (old.isEmpty() || old.front().cursor != marks.front().cursor)) {
        code.setTextCursor(QTextCursor(marks.front().cursor.block()));
        QTimer::singleShot(0, &code, &QPlainTextEdit::centerCursor);
    }
}

} // namespace

QWidget *makeCodeView(Session &session)
{
    auto *apis = new QComboBox;
    apis->setObjectName("api");
    apis->setAccessibleName(Ui::tr("Graphics API"));
    apis->addItems(apiNames());
    auto *code = new QPlainTextEdit;
    code->setObjectName("code");
    code->setAccessibleName(viewName(View::Code));
    code->setReadOnly(true);
    code->setTabChangesFocus(true);
    code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *view = new QWidget;
    auto *top = makeBox(QBoxLayout::LeftToRight, 0);
    top->addWidget(apis);
    top->addStretch();
    top->addWidget(makeButton(Ui::tr("Copy"), "copy-code", "link",
                              [code] { QGuiApplication::clipboard()->setText(code->toPlainText()); }));
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.2, view);
    column->addLayout(top);
    column->addWidget(code, 1);

    const auto refresh = [=, &session] {
        if (!session.stage.sight() || session.view.settings().front != View::Code)
            return;
        const Sight &sight = *session.stage.sight();
        const auto api = static_cast<Api>(apis->currentIndex());
        const QString text = apiCode(api, *sight.moment.frame);

        if (const int scrolled = code->verticalScrollBar()->value(); text != code->toPlainText()) {
            code->setPlainText(text);
            code->verticalScrollBar()->setValue(scrolled);
        }
        markLines(*code,
                  sight.pinned ? changedLines(apiCode(api, *sight.pinned->frame), text) : std::vector<int>(),
                  Theme::of(session.look()));
    };
    QObject::connect(apis, &QComboBox::currentIndexChanged, view, refresh);
    follow(session, view, refresh);
    return view;
}

} // namespace zstep
