// Turns the cures that the search found into findings, each of which stands alone if it can.
#include "Search.h"

namespace zstep {
namespace {

bool isOneCause(const Cure &a, const Cure &b)
{
    return plotOf(a.account.story).cause == plotOf(b.account.story).cause && a.mend.meshes == b.mend.meshes;
}

std::vector<DrawName> hiddenBy(const Exam &mended, const Exam &exam, const PixelMask &pixels, Cancel cancel)
{
    std::vector<DrawName> gone;
    for (std::size_t draw = 0; draw < mended.frame().draws().size(); ++draw)
        if (!mended.survey()->shows[draw] && mended.frame().draws()[draw].state.colorWrite)
            gone.push_back(mended.nameOf(mended.frame().draws()[draw]));
    std::vector<DrawName> hidden;
    for (const Pixel pixel : pixels.samples(gone.empty() ? 0 : 8)) {
        const Witness witness = exam.witnessAt(pixel, cancel);
        for (const std::size_t index : witness.contributors()) {
            const PixelEvent &event = witness.history().events[index];
            if (!event.isFragment())
                continue;
            if (const DrawName name = exam.nameOf(event.primitive); std::erase(gone, name) > 0)
                hidden.push_back(name);
        }
    }
    return hidden;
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
    finding.mended = sharedSceneOf(mended->frame());
    finding.spoils = (mended->wrong() - start.exam->wrong()).size();

    const auto seen = finding.pixels & start.exam->wrong();
    if (mended->wrong().empty() && finding.mends.front().meshes.size() <= 1)
        finding.hides = hiddenBy(*mended, *start.exam, seen, lab.cancel());

    // Tell it of the scene as the user has it, if it can be seen there.
    const auto retold = [&](const PixelMask &pixels) {
        return retell(finding.account.story, finding.mends.front(), pixels, *start.exam, lab.cancel());
    };
    std::optional<Account> account = retold(seen);
    if (!account && finding.needsOthers)
        account = retold(start.exam->wrong() - mended->wrong());
    const Specimen *told = &before;
    if (account) {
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
    if (const Account seen = start.exam->witnessAt(*rest.account.pixel, lab.cancel()).accounts().front();
        seen.story == rest.account.story)
        rest = {.account = seen, .exam = start.exam, .pixels = left};
    nameParties(rest, (rest.hidden ? last : start).variant, start.exam->scene());
    findings.list.push_back(std::move(rest));
    return last;
}

} // namespace zstep
