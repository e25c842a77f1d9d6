#include "Banners.h"

#include "FindingWording.h"
#include "Host.h"
#include "Keywords.h"
#include "PaintedView.h"
#include "Style.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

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
        // On a site, the folder that the user's files were copied to means nothing to them.
        static const QRegularExpression folder(host::filesFolder + R"(/(links/)?\w+/)");
        label->setText(host::siteAddress().isEmpty() ? text : QString(text).remove(folder));
        panel->setVisible(!text.isEmpty());
    }

    Panel *panel = new Panel;
    QLabel *label = makeLabel({});
};

/// The first finding that would otherwise leave the user hunting: a fault, or a draw that cannot be seen.
std::optional<std::size_t> mostPressing(const Findings &findings)
{
    const auto found = std::ranges::find_if(findings.list, [&](const Finding &finding) {
        const Story story = finding.account.story;
        return (finding.grade == Grade::Fault && !finding.hidden) ||
               finding.exam->frame().number() != findings.exam->frame().number() ||
               story == Story::WhollyCulled || story == Story::BeforeNear || story == Story::BeyondFar ||
               story == Story::Wiped || story == Story::ColorOff ||
               (story == Story::NoFragments && findings.exam->frame().fragmentCount() == 0);
    });
    if (found == findings.list.end() && findings.anyFault())
        return 0;
    return found == findings.list.end() ? std::nullopt
                                        : std::optional<std::size_t>(found - findings.list.begin());
}

/// It appears only as a scene is opened, so that the views do not jump under a drag.
void addFaultBanner(QBoxLayout &column, Session &session)
{
    const Banner fault(column, "fault", makeButton(Ui::tr("Show me"), "show-faults", "link", [&session] {
                           if (const auto findings = session.findings())
                               session.showFinding(mostPressing(*findings).value_or(0));
                       }));
    setRole(fault.panel, "notice");
    fault.say({});
    const auto justOpened = std::make_shared<bool>(true);
    QObject::connect(&session.pages, &Pages::changed, fault.panel, [=] { *justOpened = true; });
    follow(session, fault.panel, [=, &session] {
        const auto findings = session.findings();
        if (session.pages.current() || session.presenter.active() || !session.stage.current()) {
            fault.say({});
        } else if (findings && (std::exchange(*justOpened, false) || !fault.panel->isHidden())) {
            const auto index = mostPressing(*findings);
            const QString cause = index ? causeText(session.pages.lesson(), findings->list[*index],
                                                    findings->exam->frame().number())
                                        : QString();
            const auto faults = std::ranges::count(findings->list, Grade::Fault, &Finding::grade);
            fault.say(faults > 0 ? Ui::tr("Faults found: %1 · %2").arg(QString::number(faults), cause)
                                 : cause);
        }
    });
}

QString leftOverEdits(const Session &session)
{
    QStringList subjects;
    for (const Node &change : session.editor.misfits()) {
        const auto [mesh, keywords] = subjectOf(change);
        QStringList words;
        if (!mesh.isEmpty())
            words << session.pages.lesson().nameOf(mesh.toStdString());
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
        std::ranges::replace(pages, QString(), session.pages.lesson().title);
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
                             session.notices.setTrouble({});
                         }));
    setRole(trouble.panel, "banner");
    const auto showTrouble = [trouble, &session] {
        trouble.say(session.presenter.blank() ? QString() : session.notices.trouble());
    };
    QObject::connect(&session.notices, &Notices::changed, trouble.panel, showTrouble);
    QObject::connect(&session.presenter, &Presenter::changed, trouble.panel, showTrouble);
    showTrouble();

    const Banner notice(column, "notice", makeButton(Ui::tr("Dismiss"), "dismiss-notice", "link", [&session] {
                            session.notices.setNotice({});
                        }));
    const Banner leftOver(column, "left-over",
                          makeButton(Ui::tr("Discard them"), "discard-left-over", "link",
                                     [&session] { session.editor.discardWhatIsLeftOver(); }));
    setRole(notice.panel, "notice");
    setRole(leftOver.panel, "notice");
    const auto showNotices = [notice, leftOver, &session] {
        notice.say(session.presenter.active() ? QString() : session.notices.notice());
        leftOver.say(session.presenter.active() ? QString() : leftOverEdits(session));
    };
    QObject::connect(&session.notices, &Notices::changed, notice.panel, showNotices);
    QObject::connect(&session.editor, &Editor::changed, notice.panel, showNotices);
    QObject::connect(&session.presenter, &Presenter::changed, notice.panel, showNotices);
    showNotices();

    addFaultBanner(column, session);

    const Banner loading(column, "loading",
                         makeButton(Ui::tr("Cancel"), "cancel-loading", "link",
                                    [&session] { session.library.cancelLoading(); }));
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setAccessibleName(Ui::tr("Progress"));
    loading.panel->body->insertWidget(1, busy, 1);
    const auto showLoading = [loading, &session] {
        loading.say(session.library.loading()
                        ? Ui::tr("Opening %1…").arg(QFileInfo(session.library.loadingName()).fileName())
                        : QString());
    };
    // A quick load would only make it flash.
    QObject::connect(&session.library, &Library::loadingStarted, loading.panel,
                     [=] { QTimer::singleShot(300, loading.panel, showLoading); });
    QObject::connect(&session.library, &Library::loadingEnded, loading.panel, showLoading);
    showLoading();

    const Banner whatIf(column, "what-if",
                        makeButton(Ui::tr("Back to the slides"), "to-script", "link",
                                   [&session] { session.presenter.returnToScript(); }));
    const auto showWhatIf = [whatIf, &session] {
        whatIf.say(session.presenter.offScript()
                       ? Ui::tr("You have left the slides. Page Down goes back to them as they were.")
                       : QString());
    };
    QObject::connect(&session.presenter, &Presenter::changed, whatIf.panel, showWhatIf);
    showWhatIf();
}

} // namespace zstep
