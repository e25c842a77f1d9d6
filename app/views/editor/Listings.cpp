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

/// A line that has gone stays in sight as a comment, struck through. It scrolls to the first new mark.
void showLines(QPlainTextEdit &code, const std::vector<ComparedLine> &lines, const Theme &theme)
{
    QStringList texts;
    for (const auto &[text, kind] : lines)
        texts << (kind == ComparedLine::Kind::Removed ? "// " + text.trimmed() : text);
    const bool fresh = texts.join(u'\n') != code.toPlainText();
    if (const int scrolled = code.verticalScrollBar()->value(); fresh) {
        code.setPlainText(texts.join(u'\n'));
        code.verticalScrollBar()->setValue(scrolled);
    }
    QList<QTextEdit::ExtraSelection> marks;
    for (int line = 0; line < std::ssize(lines); ++line) {
        if (lines[line].kind == ComparedLine::Kind::Kept)
            continue;
        const bool added = lines[line].kind == ComparedLine::Kind::Added;
        QTextCharFormat format;
        format.setBackground(mixed(theme.panel, added ? theme.cursor : theme.rejected, added ? 0.35 : 0.15));
        format.setFontStrikeOut(!added);
        QTextCursor cursor(code.document()->findBlockByNumber(line));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        marks.append({cursor, format});
    }
    code.setExtraSelections(marks);
    if (fresh && !marks.isEmpty()) {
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
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (!QFontInfo(fixed).fixedPitch())
        fixed.setFamilies(QStringList{"DejaVu Sans Mono"} + code->font().families());
    code->setFont(fixed);
    code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *view = new QWidget;
    auto *top = makeBox(QBoxLayout::LeftToRight, 0);
    top->addWidget(apis);
    top->addStretch();
    top->addWidget(makeButton(Ui::tr("Copy"), "copy-code", "link", [apis, &session] {
        if (const Sight *sight = session.stage.sight())
            QGuiApplication::clipboard()->setText(
                apiCode(static_cast<Api>(apis->currentIndex()), *sight->moment.frame));
    }));
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.2, view);
    column->addLayout(top);
    column->addWidget(code, 1);

    const auto refresh = [=, &session] {
        if (!session.stage.sight() || session.view.settings().front != View::Code)
            return;
        const Sight &sight = *session.stage.sight();
        const auto api = static_cast<Api>(apis->currentIndex());
        const QString text = apiCode(api, *sight.moment.frame);

        showLines(*code, compareLines(sight.pinned ? apiCode(api, *sight.pinned->frame) : text, text),
                  Theme::of(session.look()));
    };
    QObject::connect(apis, &QComboBox::currentIndexChanged, view, refresh);
    follow(session, view, refresh);
    return view;
}

} // namespace zstep
