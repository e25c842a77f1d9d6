#include "AnswerInput.h"

#include "ReorderList.h"
#include "Style.h"

#include "QuestionWording.h"
#include "TypedNumber.h"
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace zstep {
namespace {

/// A button whose text wraps.
class OptionButton : public QPushButton
{
public:
    explicit OptionButton(const QString &text)
    {
        auto *label = makeLabel(text);
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto *box = makeBox(QBoxLayout::LeftToRight, 0, this);
        box->setContentsMargins(ems(0.7), ems(0.35), ems(0.5), ems(0.35));
        box->addWidget(label);
        box->addStrut(isCompact() ? fingerSize - 2 * ems(0.35) : 0);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAccessibleName(text);
        setFocusPolicy(Qt::TabFocus);
        setAutoDefault(true);
    }

    QSize sizeHint() const override { return layout()->minimumSize(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

class Input
{
public:
    Input(Session &session, QBoxLayout *column)
        : m_session(session), m_quiz(session.quiz), m_page(*session.pages.current()),
          m_question(*session.quiz.question()), m_open(m_quiz.status() == Quiz::Status::Open),
          m_column(column)
    {
    }

    void build()
    {
        if (!m_page.choices.empty()) {
            for (int index = 0; index < std::ssize(m_page.choices); ++index)
                addOption(m_page.choices[index].text, index);
        } else if (!m_question.options().isEmpty()) {
            for (const QString &option : m_question.options())
                addOption(optionText(m_session.pages.lesson(), *m_page.predict, option), option);
        } else if (m_page.predict) {
            addNumber();
        } else if (m_page.grid) {
            addGrid();
        } else if (m_page.order) {
            addOrder();
        } else if (m_open) {
            addPick();
        }
    }

private:
    template <typename T>
    T given() const
    {
        const auto &answer = m_open && !m_quiz.checking() ? m_quiz.draft() : m_quiz.answer();
        return answer ? std::get<T>(*answer) : T();
    }

    QString rightNumber(std::size_t reading) const { return readingText(m_question.readings()[reading]); }

    void addNote(const QString &text)
    {
        auto *label = makeLabel(text, "muted");
        label->setWordWrap(true);
        m_column->addWidget(label);
    }

    QPushButton *makeCheck(const std::function<void()> &submit) const
    {
        return makeButton(Ui::tr("Check"), "check", "primary", submit);
    }

    void addOption(const QString &text, const Answer &answer)
    {
        const bool right = !m_open && m_question.accepts(answer);
        const bool wrong = !right && (m_quiz.answer() == answer || m_quiz.missed() == answer);
        // Once it is answered, the other options make room for the explanation.
        if (!m_open && !right && !wrong)
            return;
        auto *button = new OptionButton((right ? "✓ " : wrong ? "✗ " : "") + text);
        button->setObjectName("option");
        setRole(button, right ? "right" : wrong ? "wrong" : "");
        m_column->addWidget(button);
        if (!m_open || wrong)
            return;
        button->setCursor(Qt::PointingHandCursor);
        QObject::connect(button, &QPushButton::clicked, &m_quiz,
                         [&quiz = m_quiz, answer] { quiz.submit(answer); });
    }

    QLineEdit *makeField(const QString &typed, std::size_t reading, const QString &accessibleName) const
    {
        auto *field = new QLineEdit(m_quiz.status() == Quiz::Status::Skipped ? rightNumber(reading) : typed);
        field->setObjectName("number");
        field->setAccessibleName(accessibleName);
        field->setAlignment(Qt::AlignCenter);
        // Some phones' number keyboards have no minus sign.
        if (typedNumber(rightNumber(reading)).value_or(0) >= 0)
            field->setInputMethodHints(Qt::ImhPreferNumbers);
        field->setReadOnly(!m_open);
        field->setMinimumWidth(ems(2));
        const bool judged = m_quiz.status() == Quiz::Status::Wrong ||
                            (m_open && m_quiz.missed() && m_quiz.missed() == m_quiz.draft());
        if (judged && !m_question.acceptsNumber(typed, reading)) {
            setRole(field, "wrong");
            field->setAccessibleDescription(Ui::tr("Not quite."));
            QObject::connect(field, &QLineEdit::textEdited, field, [field] { setRole(field, ""); });
        }
        return field;
    }

    void addNumber()
    {
        auto *row = makeBox(QBoxLayout::LeftToRight, 0.4);
        QLineEdit *field = makeField(given<QString>(), 0, Ui::tr("Your answer"));
        field->setPlaceholderText(Ui::tr("a number"));
        field->setMinimumHeight(isCompact() ? fingerSize : ems(2.1));
        row->addWidget(field);
        m_column->addLayout(row);
        const auto submit = [&quiz = m_quiz, field] {
            quiz.setDraft(field->text());
            quiz.submit(field->text());
        };
        QObject::connect(field, &QLineEdit::returnPressed, field, submit);
        QObject::connect(field, &QLineEdit::textEdited, &m_quiz, &Quiz::setDraft);
        if (m_open)
            row->addWidget(makeCheck(submit));
        else if (m_quiz.status() == Quiz::Status::Wrong)
            addNote(Ui::tr("The answer is %1.").arg(rightNumber(0)));
    }

    void addGrid()
    {
        const Region region = m_page.gridRegion();
        auto *grid = new QGridLayout;
        grid->setSpacing(3);
        std::vector<QLineEdit *> fields;
        for (int x = 0; x < region.width(); ++x)
            grid->addWidget(makeLabel(QString::number(region.left + x), "muted"), 0, x + 1, Qt::AlignCenter);
        for (int y = 0; y < region.height(); ++y) {
            grid->addWidget(makeLabel(QString::number(region.top + y), "muted"), y + 1, 0);
            for (int x = 0; x < region.width(); ++x) {
                const auto cell = std::ssize(fields);
                fields.push_back(makeField(given<QStringList>().value(cell), cell,
                                           pixelName({region.left + x, region.top + y})));
                grid->addWidget(fields.back(), y + 1, x + 1);
            }
        }
        m_column->addLayout(grid);
        const auto typed = [fields] {
            QStringList cells;
            std::ranges::transform(fields, std::back_inserter(cells), &QLineEdit::text);
            return cells;
        };
        const auto submit = [&quiz = m_quiz, fields, typed] {
            for (QLineEdit *field : fields)
                if (field->text().trimmed().isEmpty())
                    return field->setFocus();
            quiz.setDraft(typed());
            quiz.submit(typed());
        };
        for (QLineEdit *field : fields) {
            QObject::connect(field, &QLineEdit::returnPressed, field, submit);
            QObject::connect(field, &QLineEdit::textEdited, field,
                             [&quiz = m_quiz, typed] { quiz.setDraft(typed()); });
        }
        if (m_open)
            m_column->addWidget(makeCheck(submit));
        else if (m_quiz.status() == Quiz::Status::Wrong)
            addNote(Ui::tr("The depth buffer now shows the right values."));
    }

    void addOrder()
    {
        const Scene &scene = *m_page.scene.scene;
        const auto nameOf = [&](int command) {
            return m_session.pages.lesson().nameOf(std::get<Draw>(scene.commands[command]).mesh);
        };
        // Until the search has ended, the draws stand as written.
        const auto rightOrder =
            m_question.solved() ? std::get<std::vector<int>>(m_question.rightAnswer()) : drawCommands(scene);
        auto *list = new ReorderList("order");
        list->setAccessibleName(Ui::tr("The order of the draws"));
        for (const int command : !given<std::vector<int>>().empty() ? given<std::vector<int>>()
                                 : m_open                           ? drawCommands(scene)
                                                                    : rightOrder)
            (new QListWidgetItem(nameOf(command), list))->setData(Qt::UserRole, command);
        list->ensurePolished();
        list->setFixedHeight((isCompact() ? fingerSize : list->fontMetrics().height() + 6) * list->count() +
                             6);
        m_column->addWidget(list);
        if (m_quiz.status() == Quiz::Status::Wrong) {
            QStringList names;
            std::ranges::transform(rightOrder, std::back_inserter(names), nameOf);
            addNote(Ui::tr("The picture shows your order. One that works: %1.").arg(names.join(u" → ")));
        }
        const bool waiting = m_quiz.checking() || (!m_open && !m_question.solved());
        if (waiting)
            addNote(Ui::tr("Checking…"));
        if (!m_open || waiting)
            return;
        const auto arranged = [list] {
            std::vector<int> order(list->count());
            for (int row = 0; row < list->count(); ++row)
                order[row] = list->item(row)->data(Qt::UserRole).toInt();
            return order;
        };
        list->moved = [=, &quiz = m_quiz](int from, int to) {
            list->insertItem(to, list->takeItem(from));
            list->setCurrentRow(to);
            quiz.setDraft(arranged());
        };
        addNote(Ui::tr("Drag the rows. The top one is drawn first."));
        m_column->addWidget(makeCheck([=, &quiz = m_quiz] { quiz.submit(arranged()); }));
    }

    void addPick()
    {
        if (m_page.pickOne) {
            addNote(Ui::tr("Click a pixel in the picture."));
            return;
        }
        addNote(Ui::tr("Click pixels in the picture; a second click takes one back. Picked: %1.")
                    .arg(m_quiz.picked().size()));
        if (!m_quiz.picked().empty())
            m_column->addWidget(makeCheck([&quiz = m_quiz] { quiz.submit(quiz.picked()); }));
    }

    Session &m_session;
    Quiz &m_quiz;
    const Page &m_page;
    const Question &m_question;
    bool m_open;
    QBoxLayout *m_column;
};

} // namespace

QWidget *makeAnswerInput(Session &session)
{
    auto *widget = new QWidget;
    Input(session, makeBox(QBoxLayout::TopToBottom, 0.35, widget)).build();
    return widget;
}

} // namespace zstep
