#include "Banners.h"

#include "Keywords.h"
#include "Style.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace zstep {
namespace {

struct Banner {
    Banner(QBoxLayout &column, const char *name, QPushButton *button)
    {
        label->setObjectName(name);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        panel->body->setDirection(QBoxLayout::LeftToRight);
        panel->body->setSpacing(ems(1));
        panel->body->addWidget(label, 1);
        panel->body->addWidget(button);
        column.addWidget(panel);
    }

    void say(const QString &text) const
    {
        label->setText(text);
        panel->setVisible(!text.isEmpty());
    }

    Panel *panel = new Panel;
    QLabel *label = makeLabel({});
};

QString leftOverEdits(const Session &session)
{
    QStringList subjects;
    for (const Node &change : session.editor.misfits()) {
        const auto [mesh, keywords] = subjectOf(change);
        QStringList words;
        if (!mesh.isEmpty())
            words << session.lesson().nameOf(mesh.toStdString());
        std::ranges::transform(keywords, std::back_inserter(words), keywordName);
        subjects << words.join(u" ▸ ");
    }
    subjects.removeDuplicates();
    const auto listed = [](const QStringList &names) {
        constexpr qsizetype most = 6;
        return names.mid(0, most).join(u", ") + (names.size() > most ? "…" : "");
    };

    QStringList sentences;
    if (!subjects.isEmpty())
        sentences << Ui::tr("The lesson has changed, and some of your edits no longer fit this page: %1.")
                         .arg(listed(subjects));
    if (QStringList pages = session.editor.lostPages(); !pages.isEmpty()) {
        std::ranges::replace(pages, QString(), session.lesson().title);
        sentences << Ui::tr("You have edits on pages that this lesson no longer has: %1.").arg(listed(pages));
    }
    if (!sentences.isEmpty())
        sentences << Ui::tr("They are kept, in case the lesson changes back.");
    return sentences.join(u'\n');
}

} // namespace

void addBanners(QBoxLayout &column, Session &session)
{
    const Banner trouble(column, "trouble", makeButton(Ui::tr("Dismiss"), "dismiss", "link", [&session] {
                             session.setTrouble({});
                         }));
    setRole(trouble.panel, "banner");
    const auto showTrouble = [trouble, &session] {
        trouble.say(session.presenter.blank() ? QString() : session.trouble());
    };
    QObject::connect(&session, &Session::troubleChanged, trouble.panel, showTrouble);
    QObject::connect(&session.presenter, &Presenter::changed, trouble.panel, showTrouble);
    showTrouble();

    const Banner notice(column, "notice", makeButton(Ui::tr("Dismiss"), "dismiss-notice", "link", [&session] {
                            session.setNotice({});
                        }));
    const Banner leftOver(column, "left-over",
                          makeButton(Ui::tr("Discard them"), "discard-left-over", "link",
                                     [&session] { session.editor.discardWhatIsLeftOver(); }));
    setRole(notice.panel, "notice");
    setRole(leftOver.panel, "notice");
    const auto showNotices = [notice, leftOver, &session] {
        notice.say(session.presenter.active() ? QString() : session.notice());
        leftOver.say(session.presenter.active() ? QString() : leftOverEdits(session));
    };
    QObject::connect(&session, &Session::troubleChanged, notice.panel, showNotices);
    QObject::connect(&session.editor, &Editor::changed, notice.panel, showNotices);
    QObject::connect(&session.presenter, &Presenter::changed, notice.panel, showNotices);
    showNotices();

    const Banner loading(
        column, "loading",
        makeButton(Ui::tr("Cancel"), "cancel-loading", "link", [&session] { session.cancelLoading(); }));
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setAccessibleName(Ui::tr("Progress"));
    loading.panel->body->insertWidget(1, busy, 1);
    const auto showLoading = [loading, &session] {
        loading.say(session.loading() ? Ui::tr("Opening %1…").arg(QFileInfo(session.loadingName()).fileName())
                                      : QString());
    };
    // A quick load would only make it flash.
    QObject::connect(&session, &Session::loadingStarted, loading.panel,
                     [=] { QTimer::singleShot(300, loading.panel, showLoading); });
    QObject::connect(&session, &Session::troubleChanged, loading.panel, showLoading);
    showLoading();

    const Banner whatIf(column, "what-if",
                        makeButton(Ui::tr("Back to the slides"), "to-script", "link",
                                   [&session] { session.presenter.returnToScript(); }));
    const auto showWhatIf = [whatIf, &session] {
        whatIf.say(session.presenter.offScript()
                       ? Ui::tr("What if? Change anything. Page Down goes back to the slides as they were.")
                       : QString());
    };
    QObject::connect(&session.presenter, &Presenter::changed, whatIf.panel, showWhatIf);
    showWhatIf();
}

} // namespace zstep
