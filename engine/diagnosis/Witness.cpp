#include "Witness.h"

#include <glm/matrix.hpp>

#include <ranges>

namespace zstep {
namespace {

/// More pairs than this at one pixel only repeat one another.
constexpr std::size_t mostSuspects = 6;

TrueLayer layerOf(const Frame &frame, const PixelEvent &event)
{
    return TrueLayer::of(frame.draws()[event.primitive.draw], event);
}

} // namespace

Witness::Witness(const Frame &frame, PixelHistory history, TruePixel truth, Cancel cancel)
    : m_frame(frame), m_history(std::move(history)), m_truth(std::move(truth)), m_cancel(cancel),
      m_presented(presentedAt(frame))
{
    const auto &events = m_history.events;
    for (std::size_t index = 0; index < events.size() && events[index].step < m_presented; ++index) {
        const PixelEvent &event = events[index];
        const bool swapped = event.action == Action::Present && event.before.color != event.after.color;
        if (swapped ||
            (event.wroteColor && (!event.isFragment() || layerOf(frame, event).hidesWhatIsBehind())))
            m_contributors.clear();
        if (event.wroteColor)
            m_contributors.push_back(index);
    }
}

Rgb Witness::color() const
{
    const PixelEvent *last = m_history.latest(m_presented - 1);
    return (last ? last->after : m_history.initial).color;
}

const std::vector<Miss> &Witness::misses() const
{
    if (!m_misses)
        m_misses = missesAt(m_frame, m_history.pixel, m_cancel);
    return *m_misses;
}

bool Witness::holdsOfFrame(Fact fact) const
{
    const auto anyClear = [&](const auto &test) {
        return std::ranges::any_of(m_frame.operations(), [&](const Operation &operation) {
            return operation.action == Action::Clear &&
                   test(std::get<Clear>(sceneOf(m_frame).commands[operation.command]), operation.clear);
        });
    };
    const auto &commands = sceneOf(m_frame).commands;
    switch (fact) {
    case Fact::DepthClearBlocked:
        return anyClear([](const Clear &written, const Clear &done) { return written.depth && !done.depth; });
    case Fact::ColorClearBlocked:
        return anyClear([](const Clear &written, const Clear &done) { return written.color && !done.color; });
    case Fact::NoColorDraw:
        return std::ranges::none_of(m_frame.draws(),
                                    [](const DrawCall &draw) { return draw.state.colorWrite; });
    case Fact::NoColorClear:
        return !anyClear([](const Clear &written, const Clear &) { return written.color.has_value(); });
    default:
        return std::ranges::contains(commands, Command(Present::Swap));
    }
}

bool Witness::holds(Fact fact, const PixelEvent &one, const PixelEvent &other) const
{
    const auto meets = [&](const PixelEvent &event, const PixelEvent &stored) {
        const PixelEvent *writer = m_history.writerOf(event);
        return m_frame.draws()[event.primitive.draw].state.depthTest && writer && writer->step == stored.step;
    };
    switch (fact) {
    case Fact::Nearer:
        return isNearer(layerOf(m_frame, one), layerOf(m_frame, other));
    case Fact::Coplanar:
        return areCoplanar(m_frame, layerOf(m_frame, one), layerOf(m_frame, other));
    case Fact::Earlier:
        return one.step < other.step;
    case Fact::SameDepth:
        return one.depth == other.depth;
    case Fact::OtherDepth:
        return one.depth != other.depth;
    case Fact::SameMesh:
        return m_frame.draws()[one.primitive.draw].name == m_frame.draws()[other.primitive.draw].name;
    case Fact::MeetsOther:
        return meets(one, other);
    case Fact::LosesToOther:
        return (one.outcome == Outcome::DepthFail && meets(one, other)) ||
               (other.outcome == Outcome::Pass && meets(other, one));
    default:
        return one.wroteDepth && std::ranges::any_of(m_history.events, [&](const PixelEvent &event) {
                   return !event.isFragment() && event.wroteDepth && one.step < event.step &&
                          event.step < other.step;
               });
    }
}

bool Witness::holds(Fact fact, const Party &party) const
{
    const DrawCall &draw = m_frame.draws()[party.primitive.draw];
    const RenderState &state = draw.state;
    const Nearer nearer = sceneOf(m_frame).nearer();
    if (fact == Fact::Mirrored)
        return glm::determinant(glm::dmat3(draw.modelToWorld)) < 0;
    if (fact == Fact::Undrawn)
        return fragmentsByDraw(m_frame)[party.primitive.draw] == 0;
    if (!party.event) {
        const auto lost = [&](Loss loss) { return party.miss && party.miss->loss == loss; };
        return fact == Fact::Culled ? lost(Loss::CulledBack) || lost(Loss::CulledFront)
                                    : (fact == Fact::BeforeNear && lost(Loss::BeforeNear)) ||
                                          (fact == Fact::BeyondFar && lost(Loss::BeyondFar));
    }
    const PixelEvent &event = *party.event;
    const PixelEvent *writer = m_history.writerOf(event);
    const TrueLayer layer = layerOf(m_frame, event);
    const bool unequal = state.depthTest && event.depth != event.before.depth;
    const bool towardsEye = (event.depth < event.before.depth) == (nearer == Nearer::Smaller);
    switch (fact) {
    case Fact::Passes:
        return event.outcome == Outcome::Pass;
    case Fact::Fails:
        return event.outcome == Outcome::DepthFail;
    case Fact::BeatsStored:
        return unequal && towardsEye;
    case Fact::TiesStored:
        return state.depthTest && !unequal;
    case Fact::BehindStored:
        return unequal && !towardsEye;
    case Fact::StoredShort: {
        const DepthKey far = clearKey(m_frame.screen(), sceneOf(m_frame).farDepth());
        return nearer == Nearer::Smaller ? event.before.depth < far : event.before.depth > far;
    }
    case Fact::MeetsClear:
        return writer && !writer->isFragment();
    case Fact::MeetsLeftover:
        return !writer;
    case Fact::TestOff:
        return !state.depthTest;
    case Fact::WriteOff:
        return state.depthTest && !state.depthWrite;
    case Fact::ColorOff:
        return !state.colorWrite;
    case Fact::Opaque:
        return layer.hidesWhatIsBehind();
    case Fact::SeeThrough:
        return state.colorWrite && !layer.hidesWhatIsBehind();
    case Fact::Invisible:
        return layer.invisible();
    case Fact::Overlay:
        return draw.overlay;
    case Fact::Biased:
        return state.depthBias != DepthBias{};
    case Fact::PushedAway:
        return !layer.thin && pullOf(draw, nearer) < 0 &&
               state.depthBias.constant * state.depthBias.slope >= 0;
    case Fact::ScreenLinear:
        return state.interpolation == Interpolation::ScreenLinear && draw.projection.perspective();
    case Fact::Thin:
        return layer.thin;
    case Fact::Wiped:
        return event.wroteColor && std::ranges::any_of(m_history.events, [&](const PixelEvent &clear) {
                   return !clear.isFragment() && clear.wroteColor && event.step < clear.step &&
                          clear.step < m_presented;
               });
    case Fact::AfterPresent:
        return event.step > m_presented;
    default:
        return false;
    }
}

bool Witness::holds(const Account &account) const
{
    return std::ranges::all_of(plotOf(account.story).clauses, [&](const Clause &clause) {
        if (clause.of == Role::Neither)
            return holdsOfFrame(clause.fact);
        const auto &one = account.party(clause.of);
        const auto &other = account.party(clause.of == Role::Loser ? Role::Rival : Role::Loser);
        if (clause.fact > Fact::WipedBeforeOther)
            return one && holds(clause.fact, *one);
        return one && other && one->event && other->event && holds(clause.fact, *one->event, *other->event);
    });
}

/// The fragment whose depth this one failed against.
std::optional<Party> Witness::blockerOf(const PixelEvent &event) const
{
    const PixelEvent *writer = m_history.writerOf(event);
    return event.outcome == Outcome::DepthFail && writer && writer->isFragment()
               ? std::optional(partyOf(*writer))
               : std::nullopt;
}

/// The pairs at which the history parts from the true picture, still without their stories.
std::vector<Account> Witness::suspects(bool withMisses) const
{
    const auto &events = m_history.events;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> eventOf;
    for (std::size_t index = 0; index < events.size(); ++index)
        if (events[index].isFragment())
            eventOf[{events[index].primitive.draw, events[index].primitive.index}] = index;

    std::vector<Account> found;
    const auto suspect = [&](const std::optional<Party> &loser, const std::optional<Party> &rival) {
        if (found.size() < mostSuspects)
            found.push_back({Story::Unknown, m_history.pixel, loser, rival});
    };
    // Is something missing?
    std::vector<std::size_t> drawn; // From near to far.
    for (const TrueLayer &layer : m_truth.layers | std::views::reverse) {
        const auto at = eventOf.find({layer.primitive.draw, layer.primitive.index});
        if (at == eventOf.end()) {
            if (!withMisses)
                continue;
            if (const auto miss = std::ranges::find(misses(), layer.primitive, &Miss::primitive);
                miss != misses().end())
                suspect(Party{layer.primitive, std::nullopt, *miss}, std::nullopt);
        } else if (events[at->second].outcome == Outcome::Pass) {
            drawn.push_back(at->second);
        } else if (!layer.invisible()) {
            suspect(partyOf(events[at->second]), blockerOf(events[at->second]));
        }
    }
    // Is something there that the farthest layer should hide?
    std::vector<bool> wanted(events.size());
    for (const std::size_t index : drawn)
        wanted[index] = true;
    for (const std::size_t index : m_contributors)
        if (events[index].isFragment() && !wanted[index] && !drawn.empty())
            suspect(partyOf(events[drawn.back()]), partyOf(events[index]));
    // Did a layer come before one that should lie under it?
    for (std::size_t place = 1; place < drawn.size(); ++place)
        if (drawn[place - 1] < drawn[place] && !layerOf(m_frame, events[drawn[place - 1]]).invisible())
            suspect(partyOf(events[drawn[place - 1]]), partyOf(events[drawn[place]]));
    // Are the colours themselves wrong?
    for (const PixelEvent &event : events)
        if (event.isFragment() &&
            (holds(Fact::ScreenLinear, partyOf(event)) || holds(Fact::ColorOff, partyOf(event))))
            suspect(partyOf(event), std::nullopt);
    found.push_back({Story::Unknown, m_history.pixel});
    return found;
}

std::vector<Account> Witness::accounts() const
{
    std::vector<Account> told;
    for (Account account : suspects(true)) {
        for (const Plot &plot : faultPlots()) {
            account.story = plot.story;
            if (holds(account))
                told.push_back(account);
        }
    }
    told.push_back({Story::Unknown, m_history.pixel});
    return told;
}

std::optional<std::int64_t> Witness::wrongTurn() const
{
    if (const Account first = suspects(false).front(); first.loser)
        return first.step();
    const PixelEvent *last = m_history.latestFragment(m_frame.lastStep());
    return last ? std::optional(last->step) : std::nullopt;
}

std::optional<Account> Witness::accountOf(std::span<const Story> stories,
                                          std::optional<std::uint32_t> draw) const
{
    std::vector<Account> pairs;
    const auto &events = m_history.events;
    const PixelEvent *cover = m_contributors.empty() ? nullptr : &events[m_contributors.front()];
    for (const PixelEvent &event : events) {
        if (!event.isFragment() || event.primitive.draw != draw)
            continue;
        const bool covered = cover && cover != &event && cover->isFragment();
        pairs.push_back({.loser = partyOf(event), .rival = covered ? partyOf(*cover) : blockerOf(event)});
    }
    const bool aboutMisses = std::ranges::any_of(stories, [](Story story) {
        return plotOf(story).cause == Cause::Culled || plotOf(story).cause == Cause::Clipped;
    });
    if (!draw)
        pairs.emplace_back();
    else if (aboutMisses)
        for (const Miss &miss : misses())
            if (miss.primitive.draw == draw)
                pairs.push_back({.loser = Party{miss.primitive, std::nullopt, miss}});

    for (const Story story : stories)
        for (const Account &pair : pairs)
            if (Account account{story, m_history.pixel, pair.loser, pair.rival}; holds(account))
                return account;
    return std::nullopt;
}

void forEachWrongTurn(Timeline &timeline, int frameNumber,
                      const std::function<void(std::int64_t step)> &visit)
{
    const Truth truth(timeline, frameNumber);
    const Picture actual = finishedPicture(timeline, frameNumber);
    const SnapshotPtr inherited = timeline.inherited(frameNumber);
    const Frame &frame = *timeline.frame(frameNumber);
    const Cancel cancel = timeline.cancel();
    forEachBand(sceneOf(frame).canvas.region(), [&](Region band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const Region row{0, y, band.right, y + 1};
            std::vector<TruePixel> right = truth.pixelsOf(row, cancel);
            std::vector<PixelHistory> histories;
            for (int x = 0; x < row.right; ++x) {
                if (!colorsDiffer(actual.at({x, y}), right[x].color))
                    continue;
                if (histories.empty())
                    histories = historiesOf(frame, inherited.get(), row, cancel);
                const Witness witness(frame, std::move(histories[x]), std::move(right[x]), cancel);
                if (const auto step = witness.wrongTurn())
                    visit(*step);
            }
        }
    });
}

} // namespace zstep
