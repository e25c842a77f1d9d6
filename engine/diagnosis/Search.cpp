#include "Search.h"

#include "Mends.h"

#include <set>

namespace zstep {
namespace {

using Cures = std::vector<Cure>;

constexpr int mostAtOnePixel = 3;

std::array<int, 3> signatureOf(const Account &account, const Specimen &specimen)
{
    const auto idOf = [&](const std::optional<Party> &party) {
        return party ? specimen.variant.idAt(specimen.exam->frame().draws()[party->primitive.draw].command)
                     : -1;
    };
    return {static_cast<int>(account.story), idOf(account.loser), idOf(account.rival)};
}

bool isAboutOrder(Cause cause)
{
    return cause == Cause::TransparentFirst || cause == Cause::BlendOrder;
}

struct Attempt {
    const Account *account;
    Mend mend;
    Trial trial;

    /// Some faults have only an imperfect cure, as sorting is for triangles that cross.
    bool worthItsHarm() const { return trial.gained.size() > 10 * trial.spoiled.size(); }
    std::int64_t profit() const { return trial.gained.size() - trial.spoiled.size(); }
};

class Search
{
public:
    explicit Search(Lab &lab) : m_lab(lab) {}

    /// Makes the group's first pixel right, with at most `depth` cures.
    Cures cure(const Specimen &specimen, const Group &group, int depth);
    void remember(const Cure &cure) { ++m_timesCured[plotOf(cure.account.story).cause]; }
    /// Many see-through draws out of order want one mend for all of them.
    void noticeDisorder(const std::vector<Group> &groups);

private:
    Cure take(const Specimen &specimen, const Attempt &attempt) const
    {
        return {*attempt.account, attempt.mend, m_lab.examine(specimen, attempt.trial)};
    }
    std::optional<Attempt> bestFor(const Specimen &specimen, const Group &group, const Account &account,
                                   bool lastResorts, std::vector<Attempt> &failed);
    Cures followUp(const Specimen &specimen, const Attempt &attempt, int depth);

    Lab &m_lab;
    std::map<Cause, int> m_timesCured;
    bool m_disordered = false;
};

void Search::noticeDisorder(const std::vector<Group> &groups)
{
    constexpr std::size_t many = 4;
    std::set<std::uint32_t> culprits;
    for (const Group &group : groups)
        if (const Plot &plot = plotOf(group.accounts.front().story); isAboutOrder(plot.cause))
            culprits.insert(group.accounts.front().party(plot.culprit)->primitive.draw);
    m_disordered = culprits.size() >= many;
}

/// The first mend that cures the whole group and spoils nothing, or else the best that spoils nothing.
std::optional<Attempt> Search::bestFor(const Specimen &specimen, const Group &group, const Account &account,
                                       bool lastResorts, std::vector<Attempt> &failed)
{
    // Precision is a matter of degree, and a cause that keeps coming back wants one mend for all of it.
    const Cause cause = plotOf(account.story).cause;
    const bool wholesale = m_disordered && isAboutOrder(cause);
    const bool wantsMost =
        wholesale || cause == Cause::Precision || cause == Cause::Coplanar || m_timesCured[cause] >= 3;
    std::optional<Attempt> best;
    for (const Mend &mend : mendsFor(account, *specimen.exam, specimen.variant)) {
        if (lastResorts ? !mend.lastResort || wantsMost : m_lab.spent() || (mend.lastResort && !wantsMost))
            continue;
        std::optional<Trial> trial = m_lab.tryOut(specimen, {&mend, 1});
        if (!trial)
            continue;
        Attempt attempt{&account, mend, std::move(*trial)};
        const auto cured = [&](Pixel pixel) { return attempt.trial.gained.contains(pixel); };
        if (wholesale ? !attempt.worthItsHarm() : !cured(*account.pixel) || !attempt.trial.spoiled.empty()) {
            failed.push_back(std::move(attempt));
            continue;
        }
        if (wantsMost ? attempt.profit() == specimen.exam->wrong().size()
                      : std::ranges::all_of(group.pixels, cured))
            return attempt;
        if (!best || attempt.profit() > best->profit())
            best = std::move(attempt);
    }
    return best;
}

/// A mend may remove its own fault and only uncover another.
Cures Search::followUp(const Specimen &specimen, const Attempt &attempt, int depth)
{
    const Pixel pixel = *attempt.account->pixel;
    Cures cures{take(specimen, attempt)};
    const Specimen &between = cures.front().after;
    PixelMask next = between.exam->wrong() - specimen.exam->wrong();
    if (between.exam->wrong().contains(pixel)) {
        next = PixelMask(specimen.exam->scene().canvas);
        next.add(pixel);
    }
    const std::vector<Group> groups = groupsAmong(next, between, m_lab.cancel());
    if (groups.empty() || std::ranges::any_of(groups.front().accounts, [&](const Account &account) {
            return signatureOf(account, between) == signatureOf(*attempt.account, specimen);
        }))
        return {};
    const Cures rest = cure(between, groups.front(), depth - 1);
    if (rest.empty())
        return {};
    const PixelMask &left = rest.back().after.exam->wrong();
    if (left.contains(pixel) || !(left - specimen.exam->wrong()).empty())
        return {};
    cures.front().leadsOn = true;
    cures.insert(cures.end(), rest.begin(), rest.end());
    return cures;
}

Cures Search::cure(const Specimen &specimen, const Group &group, int depth)
{
    std::vector<Attempt> failed;
    const auto cureAtOnce = [&](bool lastResorts) -> Cures {
        std::set<std::array<int, 3>> tried;
        for (const Account &account : group.accounts)
            if (tried.insert(signatureOf(account, specimen)).second)
                if (const auto attempt = bestFor(specimen, group, account, lastResorts, failed))
                    return {take(specimen, *attempt)};
        return {};
    };
    if (Cures cures = cureAtOnce(false); !cures.empty())
        return cures;

    for (const Attempt &attempt : failed)
        if (depth > 1 && !m_lab.spent())
            if (Cures cures = followUp(specimen, attempt, depth); !cures.empty())
                return cures;

    if (Cures cures = depth == mostAtOnePixel ? cureAtOnce(true) : Cures(); !cures.empty())
        return cures;

    std::erase_if(failed, [&](const Attempt &attempt) {
        return !attempt.worthItsHarm() || std::ranges::none_of(group.pixels, [&](Pixel pixel) {
            return attempt.trial.gained.contains(pixel);
        });
    });
    if (failed.empty())
        return {};
    return {take(specimen, *std::ranges::max_element(failed, {}, &Attempt::profit))};
}

/// A later cure may do all that an earlier one did.
void prune(Cures &cures, const Specimen &start, Lab &lab)
{
    for (std::size_t dropped = 0; dropped + 1 < cures.size();) {
        const Specimen &before = dropped == 0 ? start : cures[dropped - 1].after;
        std::vector<Mend> mends;
        for (std::size_t i = dropped + 1; i < cures.size(); ++i)
            mends.push_back(cures[i].mend);
        const auto trial = lab.tryOut(before, mends);
        const PixelMask &left = cures.back().after.exam->wrong();
        Cures shorter(cures.begin(), cures.begin() + static_cast<std::ptrdiff_t>(dropped));
        if (trial && !cures[dropped].mend.redefines() &&
            (((before.exam->wrong() - trial->gained) | trial->spoiled) - left).empty()) {
            for (std::size_t i = dropped + 1; i < cures.size(); ++i) {
                const Specimen &last = shorter.empty() ? start : shorter.back().after;
                const auto again = lab.tryOut(last, {&cures[i].mend, 1});
                if (!again)
                    break;
                Cure cure{{}, cures[i].mend, lab.examine(last, *again), cures[i].leadsOn};
                const PixelMask pixels = cure.leadsOn ? last.exam->wrong() : again->gained;
                const auto account =
                    retell(cures[i].account.story, cure.mend, pixels, *last.exam, lab.cancel());
                if (!account)
                    break;
                cure.account = *account;
                shorter.push_back(std::move(cure));
            }
        }
        if (shorter.size() + 1 == cures.size())
            cures = std::move(shorter);
        else
            ++dropped;
    }
}

} // namespace

std::optional<Account> retell(Story story, const Mend &mend, const PixelMask &pixels, const Exam &exam,
                              Cancel cancel)
{
    constexpr int enough = 12;
    const Cause cause = plotOf(story).cause;
    for (const Pixel pixel : pixels.samples(enough))
        if (auto account = accountFor(cause, mend, exam.witnessAt(pixel, cancel), exam))
            return account;
    return std::nullopt;
}

std::vector<Group> groupsAmong(const PixelMask &pixels, const Specimen &specimen, Cancel cancel)
{
    constexpr int enough = 24;
    std::vector<Group> groups;
    for (const Pixel pixel : pixels.samples(enough)) {
        std::vector<Account> accounts = specimen.exam->witnessAt(pixel, cancel).accounts();
        const auto signature = signatureOf(accounts.front(), specimen);
        if (const auto group = std::ranges::find(groups, signature, &Group::signature); group != groups.end())
            group->pixels.push_back(pixel);
        else
            groups.push_back({signature, std::move(accounts), {pixel}});
    }
    std::ranges::stable_sort(groups, std::greater(), [](const Group &group) { return group.pixels.size(); });
    return groups;
}

std::vector<Cure> searchForCures(const Specimen &start, Lab &lab)
{
    constexpr std::size_t mostCures = 12;

    Search search(lab);
    Cures cures;
    std::set<std::array<int, 3>> incurable;
    for (bool found = true; found && cures.size() < mostCures;) {
        found = false;
        const Specimen now = cures.empty() ? start : cures.back().after;
        const std::vector<Group> groups = groupsAmong(now.exam->wrong(), now, lab.cancel());
        search.noticeDisorder(groups);
        for (const Group &group : groups) {
            if (found || lab.spent() || incurable.contains(group.signature))
                continue;
            const Cures more = search.cure(now, group, mostAtOnePixel);
            found = !more.empty() && more.back().after.exam->wrong().size() < now.exam->wrong().size();
            if (!found) {
                incurable.insert(group.signature);
                continue;
            }
            search.remember(more.front());
            cures.insert(cures.end(), more.begin(), more.end());
        }
    }
    prune(cures, start, lab);
    return cures;
}

} // namespace zstep
