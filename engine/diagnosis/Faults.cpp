// Turns the cures that the search found into findings, each of which stands alone if it can.
#include "Search.h"

namespace zstep {
namespace {

bool isOneCause(const Cure &a, const Cure &b)
{
    return plotOf(a.account.story).cause == plotOf(b.account.story).cause && a.mend.meshes == b.mend.meshes;
}

/// For the cures from `first` up to `end`.
Finding findingOf(const Specimen &start, std::span<const Cure> cures, std::size_t first, std::size_t end,
                  Lab &lab)
{
    std::size_t closing = end - 1;
    while (closing + 1 < cures.size() && cures[closing].leadsOn)
        ++closing;
    const Specimen &before = first == 0 ? start : cures[first - 1].after;
    const PixelMask &wrong = before.exam->wrong();
    const Exam &settled = *cures[closing].after.exam;

    Finding finding{.account = cures[first].account, .exam = before.exam, .hidden = first > 0};
    for (const Cure &cure : cures.subspan(first, end - first))
        finding.mends.push_back(cure.mend);
    finding.pixels = wrong - cures[end - 1].after.exam->wrong() - settled.wrong();
    if (finding.pixels.empty())
        finding.pixels = wrong - settled.wrong();

    const Exam *mended = &settled;
    finding.needsOthers = first > 0 || closing >= end;
    std::optional<Specimen> alone;
    if (const auto trial = finding.needsOthers ? lab.tryOut(start, finding.mends) : std::nullopt;
        trial && trial->spoiled.empty() && (finding.pixels - trial->gained).empty()) {
        alone = lab.examine(start, *trial);
        mended = alone->exam.get();
        finding.needsOthers = false;
        finding.pixels = start.exam->wrong() - mended->wrong();
    }
    finding.mended = mended->frame().sharedScene();
    finding.spoils = (mended->wrong() - start.exam->wrong()).size();

    // Tell it of the scene as the user has it, if it can be seen there.
    const auto seen = finding.pixels & start.exam->wrong();
    const Specimen *told = &before;
    if (const auto account =
            retell(finding.account.story, finding.mends.front(), seen, *start.exam, lab.cancel())) {
        finding.account = *account;
        finding.exam = start.exam;
        finding.hidden = false;
        told = &start;
    }
    nameParties(finding, told->variant, start.exam->scene());
    return finding;
}

} // namespace

Specimen findFaults(Findings &findings, Lab &lab)
{
    const Specimen start{Variant(findings.exam->scene()), findings.exam};
    const std::vector<Cure> cures = searchForCures(start, lab);
    for (std::size_t first = 0, end = 1; first < cures.size(); first = end++) {
        while (end < cures.size() && isOneCause(cures[first], cures[end]))
            ++end;
        findings.list.push_back(findingOf(start, cures, first, end, lab));
    }

    Specimen last = cures.empty() ? start : cures.back().after;
    // What a mend spoils is told with that mend.
    const PixelMask left = last.exam->wrong() & start.exam->wrong();
    if (left.empty())
        return last;
    Finding rest{.account = groupsAmong(left, last, lab.cancel()).front().accounts.front(),
                 .exam = last.exam,
                 .hidden = !cures.empty(),
                 .pixels = left};
    nameParties(rest, last.variant, start.exam->scene());
    findings.list.push_back(std::move(rest));
    return last;
}

} // namespace zstep
