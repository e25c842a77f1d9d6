#include "FactCheck.h"

#include "Scenes.h"

#include <glm/matrix.hpp>

namespace zstep {
namespace {

/// What happens at one pixel, in order.
struct Entry {
    std::int64_t step;
    std::optional<FragmentRecord> fragment;
    bool writesDepth = false;
    bool writesColor = false;
};

class Checker
{
public:
    explicit Checker(const Finding &finding)
        : m_timeline(finding.exam->frame().film()), m_scene(sceneOf(m_timeline)),
          m_frame(*m_timeline.frame(finding.exam->frame().number())),
          m_pixel(finding.account.pixel.value_or(Pixel{}))
    {
        observeRegion(m_timeline, m_frame.number(), Region::of(m_pixel),
                      {.fragment =
                           [&](const FragmentRecord &fragment) {
                               const RenderState &state = drawOf(fragment.primitive).state;
                               const bool passed = fragment.outcome == Outcome::Pass;
                               m_entries.push_back({fragment.step, fragment,
                                                    passed && state.depthTest && state.depthWrite,
                                                    passed && state.colorWrite});
                           },
                       .operation =
                           [&](const Operation &operation) {
                               const auto *clear = std::get_if<Clear>(&m_scene.commands[operation.command]);
                               if (!clear) {
                                   m_presented = operation.firstStep;
                                   return;
                               }
                               const bool depth =
                                   clear->depth && (!clear->obeyMasks || operation.state.depthWrite);
                               const bool color =
                                   clear->color && (!clear->obeyMasks || operation.state.colorWrite);
                               m_entries.push_back({operation.firstStep, std::nullopt, depth, color});
                               m_frameFacts[Fact::DepthClearBlocked] |= clear->depth && !depth;
                               m_frameFacts[Fact::ColorClearBlocked] |= clear->color && !color;
                               m_frameFacts[Fact::NoColorClear] &= !clear->color;
                           }});
        m_frameFacts[Fact::NoColorDraw] = std::ranges::none_of(m_entries, &Entry::writesColor);
        m_frameFacts[Fact::Swaps] = std::ranges::count(m_scene.commands, Command(Present::Swap)) > 0;
    }

    bool ofFrame(Fact fact) { return m_frameFacts[fact]; }

    bool ofPair(Fact fact, PrimitiveRef a, PrimitiveRef b) const
    {
        const Entry *one = entryOf(a);
        const Entry *other = entryOf(b);
        if (!one || !other)
            return false;
        const std::map<Fact, bool> facts{
            {Fact::Nearer, remotenessOf(*one->fragment) < remotenessOf(*other->fragment)},
            {Fact::Coplanar, inOnePlane(a, b)},
            {Fact::Earlier, one->step < other->step},
            {Fact::SameDepth, one->fragment->depth == other->fragment->depth},
            {Fact::OtherDepth, one->fragment->depth != other->fragment->depth},
            {Fact::SameMesh, drawOf(a).name == drawOf(b).name},
            {Fact::MeetsOther,
             writerFor(*one) == other && one->fragment->before.depth == other->fragment->depth},
            {Fact::LosesToOther, (writerFor(*one) == other && one->fragment->outcome == Outcome::DepthFail) ||
                                     (writerFor(*other) == one && other->fragment->outcome == Outcome::Pass)},
            {Fact::WipedBeforeOther,
             one->writesDepth && std::any_of(one, std::max(one, other), [](const Entry &entry) {
                 return !entry.fragment && entry.writesDepth;
             })}};
        return facts.at(fact);
    }

    bool ofOne(Fact fact, PrimitiveRef primitive) const
    {
        const DrawCall &draw = drawOf(primitive);
        const Entry *entry = entryOf(primitive);
        if (fact == Fact::Mirrored) {
            const glm::dvec3 scale = std::get<Draw>(m_scene.commands[draw.command]).scale;
            return scale.x * scale.y * scale.z < 0;
        }
        if (fact == Fact::Undrawn)
            return std::ranges::none_of(
                fragmentsOf(m_scene, m_frame.number()),
                [&](const FragmentRecord &each) { return each.primitive.draw == primitive.draw; });
        if (!entry) {
            const double distance = rayDistance(primitive);
            const bool flipped = !m_scene.camera && m_scene.nearer() == Nearer::Greater;
            const bool under = distance < (m_scene.camera ? m_scene.camera->nearPlane : 0);
            const bool over = distance > (m_scene.camera ? m_scene.camera->farPlane : 1);
            const Fate fate = assemble(draw, primitive.index).fate;
            return fact == Fact::Culled       ? fate == Fate::CulledBack || fate == Fate::CulledFront
                   : fact == Fact::BeforeNear ? (flipped ? over : under)
                                              : fact == Fact::BeyondFar && (flipped ? under : over);
        }
        const FragmentRecord &fragment = *entry->fragment;
        const RenderState &state = draw.state;
        const double away = m_scene.nearer() == Nearer::Smaller ? 1 : -1;
        const auto depthOf = [&](DepthKey key) { return away * m_scene.canvas.format.decode(key); };
        const std::map<Fact, bool> facts{
            {Fact::Passes, fragment.outcome == Outcome::Pass},
            {Fact::Fails, fragment.outcome == Outcome::DepthFail},
            {Fact::BeatsStored, depthOf(fragment.depth) < depthOf(fragment.before.depth)},
            {Fact::TiesStored, depthOf(fragment.depth) == depthOf(fragment.before.depth)},
            {Fact::BehindStored, depthOf(fragment.depth) > depthOf(fragment.before.depth)},
            {Fact::StoredShort, depthOf(fragment.before.depth) < away * m_scene.farDepth()},
            {Fact::MeetsClear, writerFor(*entry) && !writerFor(*entry)->fragment},
            {Fact::MeetsLeftover, !writerFor(*entry)},
            {Fact::TestOff, !state.depthTest && fragment.after.depth == fragment.before.depth},
            {Fact::WriteOff, !state.depthWrite && fragment.after.depth == fragment.before.depth},
            {Fact::ColorOff, !state.colorWrite && fragment.after.color == fragment.before.color},
            {Fact::Opaque,
             state.blend == Blend::None || (state.blend == Blend::Alpha && fragment.color.a == 1)},
            {Fact::SeeThrough,
             state.blend == Blend::Add || (state.blend == Blend::Alpha && fragment.color.a < 1)},
            {Fact::Invisible, fragment.color.a == 0 && fragment.after.color == fragment.before.color},
            {Fact::Overlay, draw.overlay},
            {Fact::Biased, state.depthBias.constant != 0 || state.depthBias.slope != 0},
            {Fact::PushedAway, away * (state.depthBias.constant + state.depthBias.slope) > 0},
            {Fact::ScreenLinear, state.interpolation == Interpolation::ScreenLinear},
            {Fact::Thin, draw.geometry->cornersOf(primitive.index).size() < 3},
            {Fact::Wiped, std::any_of(entry, &m_entries.back() + 1,
                                      [&](const Entry &each) {
                                          return !each.fragment && each.writesColor &&
                                                 each.step < m_presented;
                                      })},
            {Fact::AfterPresent, entry->step > m_presented}};
        return facts.contains(fact) && facts.at(fact);
    }

private:
    const DrawCall &drawOf(PrimitiveRef primitive) const { return m_frame.draws()[primitive.draw]; }

    const Entry *entryOf(PrimitiveRef primitive) const
    {
        const auto found = std::ranges::find_if(m_entries, [&](const Entry &entry) {
            return entry.fragment && entry.fragment->primitive == primitive;
        });
        return found == m_entries.end() ? nullptr : &*found;
    }

    const Entry *writerFor(const Entry &entry) const
    {
        const Entry *writer = nullptr;
        for (const Entry *earlier = m_entries.data(); earlier != &entry; ++earlier)
            writer = earlier->writesDepth ? earlier : writer;
        return writer;
    }

    std::vector<glm::dvec3> cornersOf(PrimitiveRef primitive) const
    {
        std::vector<glm::dvec3> corners;
        for (const std::uint32_t vertex : drawOf(primitive).geometry->cornersOf(primitive.index))
            corners.push_back(drawOf(primitive).worldPoint(vertex));
        return corners;
    }

    /// Where the ray through the pixel's centre meets the triangle's plane, with no snapping.
    double rayDistance(PrimitiveRef primitive) const
    {
        const auto at = cornersOf(primitive);
        const glm::dvec3 normal = glm::cross(at[1] - at[0], at[2] - at[0]);
        const auto heightAt = [&](double distance) {
            return glm::dot(
                normal, viewpointOf(m_frame).unproject({m_pixel.x + 0.5, m_pixel.y + 0.5}, distance) - at[0]);
        };
        return 1 + heightAt(1) / (heightAt(1) - heightAt(2));
    }

    double remotenessOf(const FragmentRecord &fragment) const
    {
        const Projection &projection = drawOf(fragment.primitive).projection;
        return projection.remoteness(cornersOf(fragment.primitive).size() == 3
                                         ? rayDistance(fragment.primitive)
                                         : projection.linearOf(fragment.linear));
    }

    bool inOnePlane(PrimitiveRef a, PrimitiveRef b) const
    {
        auto at = cornersOf(a);
        auto others = cornersOf(b);
        if (at.size() < 3)
            std::swap(at, others);
        const glm::dvec3 normal = glm::normalize(glm::cross(at[1] - at[0], at[2] - at[0]));
        return std::ranges::all_of(others, [&](const glm::dvec3 &corner) {
            return std::abs(glm::dot(normal, corner - at[0])) < 1e-4;
        });
    }

    Timeline m_timeline;
    const Scene &m_scene;
    const Frame &m_frame;
    Pixel m_pixel;
    std::vector<Entry> m_entries;
    std::int64_t m_presented = std::numeric_limits<std::int64_t>::max();
    std::map<Fact, bool> m_frameFacts{{Fact::NoColorClear, true}};
};

} // namespace

std::vector<Clause> falseClauses(const Finding &finding)
{
    Checker checker(finding);
    std::vector<Clause> clauses = plotOf(finding.account.story).clauses;
    std::erase_if(clauses, [&](const Clause &clause) {
        if (clause.of == Role::Neither)
            return checker.ofFrame(clause.fact);
        const auto &one = finding.account.party(clause.of);
        const auto &other = finding.account.party(clause.of == Role::Loser ? Role::Rival : Role::Loser);
        return clause.fact <= Fact::WipedBeforeOther
                   ? checker.ofPair(clause.fact, one->primitive, other->primitive)
                   : checker.ofOne(clause.fact, one->primitive);
    });
    return clauses;
}

} // namespace zstep
