#include "Carryover.h"
#include "Lab.h"
#include "Mends.h"

namespace zstep {
namespace {

/// Only a note that outlasts the faults is worth a row. It is told of the scene as it is, unless they hide
/// it.
void addNotes(Findings &findings, const Specimen &mended, Cancel cancel)
{
    const Scene &original = findings.exam->scene();
    Lab lab(*findings.exam, cancel);
    std::vector<Finding> notes = notesOn(mended, original, lab);
    if (mended.exam != findings.exam && !notes.empty()) {
        const std::vector<Finding> asItIs = notesOn({Variant(original), findings.exam}, original, lab);
        for (Finding &note : notes) {
            const auto same = std::ranges::find_if(asItIs, [&](const Finding &other) {
                return other.account.story == note.account.story && other.meshes == note.meshes &&
                       other.mends.size() >= note.mends.size();
            });
            note.hidden = true;
            note.needsOthers = true;
            if (same != asItIs.end())
                note = *same;
        }
    }
    std::ranges::move(notes, std::back_inserter(findings.list));
}

std::optional<Account> retoldAt(Pixel pixel, const Finding &finding, int frame, Cancel cancel)
{
    const Witness witness = finding.exam->witnessAt(pixel, cancel);
    const auto &loser = finding.account.loser;
    if (finding.grade == Grade::Note && finding.exam->frame().number() == frame)
        return witness.accountOf({&finding.account.story, 1},
                                 loser ? std::optional(loser->primitive.draw) : std::nullopt);
    return finding.mends.empty() ? witness.accounts().front()
                                 : accountFor(finding.cause(), finding.mends.front(), witness, *finding.exam);
}

/// A first frame that is right only because its buffers are fresh is told what goes wrong in the second.
void lookAhead(Findings &findings, Cancel cancel)
{
    const Exam &exam = *findings.exam;
    if (exam.frame().number() > 0 || exam.scene().animation.frames < 2 || !exam.wrong().empty())
        return;
    if (const Leftovers left = leftoversIn(exam.scene(), 1);
        !left.depth && !left.color && exam.scene().statesIn(0) == exam.scene().statesIn(1))
        return;
    Timeline timeline(exam.frame().film(), Tallies::Off, 0);
    timeline.setCancel(cancel);
    Findings next{std::make_shared<const Exam>(timeline, 1)};
    Lab lab(*next.exam, cancel);
    findFaults(next, lab);
    for (Finding &finding : next.list) {
        finding.grade = Grade::Note;
        findings.list.push_back(std::move(finding));
    }
}

} // namespace

void nameParties(Finding &finding, const Variant &variant, const Scene &original)
{
    const Account &account = finding.account;
    const Role culprit = plotOf(account.story).culprit;
    const auto name = [&](const std::string &mesh) {
        if (std::ranges::find(finding.meshes, mesh) == finding.meshes.end())
            finding.meshes.push_back(mesh);
    };
    int id = -1;
    for (const Role role : {culprit, Role::Loser, Role::Rival}) {
        if (const auto &party = account.party(role); party && culprit != Role::Neither) {
            const DrawCall &draw = finding.exam->frame().draws()[party->primitive.draw];
            id = finding.meshes.empty() ? variant.idAt(draw.command) : id;
            name(draw.name);
        }
    }
    for (const Mend &mend : finding.mends)
        std::ranges::for_each(mend.meshes, name, &DrawName::mesh);
    if (!finding.mends.empty())
        id = finding.mends.front().command;
    finding.command = id < std::ssize(original.commands) ? id : -1;
}

std::vector<Finding> Findings::at(Pixel pixel, Cancel cancel) const
{
    std::vector<Finding> here;
    const std::optional<Witness> asItIs =
        exam->wrong().contains(pixel) ? std::optional(exam->witnessAt(pixel, cancel)) : std::nullopt;
    for (const Finding &finding : list) {
        // A fault may be at work here, though it takes another's mend to make this pixel right.
        const bool mendable = asItIs && finding.grade == Grade::Fault && !finding.mends.empty();
        if (const auto account = mendable ? accountFor(finding.cause(), finding.mends.front(), *asItIs, *exam)
                                          : std::nullopt) {
            Finding &told = here.emplace_back(finding);
            told.account = *account;
            told.exam = exam;
            told.hidden = false;
        } else if (finding.pixels.contains(pixel)) {
            here.emplace_back(finding).account =
                retoldAt(pixel, finding, exam->frame().number(), cancel).value_or(finding.account);
        }
    }
    std::ranges::stable_sort(here, {}, [&](const Finding &finding) {
        return std::tuple(finding.grade, finding.account.pixel != pixel, finding.hidden);
    });
    return here;
}

Findings findingsOf(std::shared_ptr<const Exam> exam, Cancel cancel)
{
    Findings findings{std::move(exam)};
    Lab lab(*findings.exam, cancel);
    const Specimen mended = findFaults(findings, lab);
    findings.mended = sharedSceneOf(mended.exam->frame());
    addNotes(findings, mended, cancel);
    lookAhead(findings, cancel);
    std::ranges::stable_sort(findings.list, {}, [](const Finding &finding) {
        return std::pair(finding.grade, -finding.pixels.size());
    });
    return findings;
}

Findings findingsOf(Timeline &timeline, int frame)
{
    return findingsOf(std::make_shared<const Exam>(timeline, frame), timeline.cancel());
}

} // namespace zstep
