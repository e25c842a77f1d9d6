#include "Score.h"

#include "PaintedView.h"
#include "Prose.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace zstep {
namespace {

QLabel *makeParagraph(const QString &text, const char *name, const char *role = "")
{
    QLabel *label = makeLabel(text, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

QString asMarkdown(QString text)
{
    static const QRegularExpression punctuation(R"(([!-/:-@\[-`{-~]))");
    return text.replace(punctuation, R"(\\1)");
}

QString newWordsOf(const Lesson &lesson)
{
    QStringList links;
    for (const Term &term : lesson.terms)
        links << QStringLiteral("[%1](<term:%2>)").arg(asMarkdown(term.term), asMarkdown(term.id));
    return links.isEmpty() ? QString() : Ui::tr("New words: %1").arg(links.join(u" · "));
}

void showScore(Session &session, QBoxLayout &column)
{
    clearLayout(&column);
    const Lesson &lesson = session.pages.lesson();
    int right = 0;
    int firstTime = 0;
    std::optional<int> firstOpen;
    for (int index = 0; index < std::ssize(lesson.pages); ++index) {
        if (lesson.pages[index].question() == QuestionKind::None)
            continue;
        const PageProgress progress = session.pages.progressOf(lesson.pages[index]);
        right += progress.right ? 1 : 0;
        firstTime += progress.rightFirstTime ? 1 : 0;
        if (!progress.right && !firstOpen)
            firstOpen = index;
    }
    if (lesson.questionCount() == 0)
        return;
    column.addWidget(makeParagraph(Ui::tr("Questions right: %1 of %2\nAt the first try: %3")
                                       .arg(right)
                                       .arg(lesson.questionCount())
                                       .arg(firstTime),
                                   "score", "heading"));
    if (firstOpen && *firstOpen != session.pages.index())
        column.addWidget(makeButton(Ui::tr("Go back to page %1").arg(*firstOpen + 1), "first-open", "link",
                                    [&session, index = *firstOpen] { session.pages.goTo(index); }),
                         0, Qt::AlignLeft);
}

} // namespace

QWidget *makeLessonEnding(Session &session)
{
    const Lesson &lesson = session.pages.lesson();
    auto *box = new QFrame;
    setRole(box, "inset");
    auto *column = makeBox(QBoxLayout::TopToBottom, 0.4, box);
    column->setContentsMargins(ems(0.7), ems(0.6), ems(0.7), ems(0.55));
    column->addWidget(makeParagraph(Ui::tr("In this lesson"), "ending", "heading"));
    if (!lesson.summary.isEmpty())
        column->addWidget(makeParagraph(lesson.summary, "learned"));
    if (const QString words = newWordsOf(lesson); !words.isEmpty())
        column->addWidget(new Prose(session, words, "new-words"));

    auto *score = makeBox(QBoxLayout::TopToBottom, 0.2);
    column->addLayout(score);
    showScore(session, *score);
    QObject::connect(&session.progress, &Progress::changed, box,
                     [&session, score] { showScore(session, *score); });

    if (const Lesson *skipped = session.library.firstSkipped()) {
        column->addWidget(
            makeParagraph(session.library.nextLesson()
                              ? Ui::tr("The next lesson is on the short route, which leaves some out.")
                              : Ui::tr("That was the end of the short route."),
                          "route", "muted"));
        column->addWidget(makeButton(Ui::tr("Take the whole course"), "whole-course", "link",
                                     [&session, path = skipped->path] { session.library.open(path); }),
                          0, Qt::AlignLeft);
    }
    return box;
}

QWidget *makePracticeScore(Session &session)
{
    QLabel *label = makeParagraph({}, "score", "muted");
    const bool again = session.progress.drill().missed.contains(session.pages.practiceSeed());
    const auto refresh = [label, again, &session] {
        const Drill drill = session.progress.drill();
        label->setText(
            (again ? Ui::tr("You missed this one before.") + u'\n' : QString()) +
            Ui::tr("Right at the first try: %1 of %2.").arg(drill.right).arg(drill.done) + u'\n' +
            Ui::tr("Exercises use what your finished lessons have taught, and missed ones come back."));
    };
    refresh();
    QObject::connect(&session.progress, &Progress::changed, label, refresh);
    return label;
}

} // namespace zstep
