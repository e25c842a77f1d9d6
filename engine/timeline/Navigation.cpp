#include "Navigation.h"

#include "History.h"

#include <ranges>
#include <utility>

namespace zstep {
namespace {

/// The first step of the unit that holds this step, and the one after its last.
std::pair<std::int64_t, std::int64_t> unitAround(const Frame &frame, std::int64_t step, Unit unit)
{
    const Stop stop = frame.stopAt(step);
    const Operation &operation = frame.operations()[stop.operation];
    if (unit == Unit::Draw)
        return {operation.firstStep, operation.endStep};
    if (unit == Unit::Triangle || !stop.pixel)
        return {stop.primitiveFirstStep, stop.primitiveEndStep};

    std::int64_t first = -1;
    std::int64_t end = stop.primitiveFirstStep;
    for (const Span &span : spansOf(frame.draws()[stop.primitive->draw], stop.primitive->index)) {
        if (span.y != stop.pixel->y && first >= 0)
            break;
        if (span.y == stop.pixel->y && first < 0)
            first = end;
        end += span.right - span.left;
    }
    return {first, end};
}

std::optional<std::uint32_t> findDraw(const Frame &frame, const Place &place)
{
    int seen = 0;
    for (std::uint32_t draw = 0; draw < frame.draws().size(); ++draw)
        if (frame.draws()[draw].name == place.mesh && ++seen == place.nth)
            return draw;
    return std::nullopt;
}

std::optional<std::int64_t> lastStepOfDraw(const Frame &frame, std::uint32_t draw)
{
    for (const Operation &operation : frame.operations()) {
        if (operation.action == Action::Draw && operation.sorted.empty() && operation.draw == draw)
            return operation.endStep - 1;
        const auto last = std::find_if(operation.sorted.rbegin(), operation.sorted.rend(),
                                       [&](PrimitiveRef primitive) { return primitive.draw == draw; });
        if (last != operation.sorted.rend())
            return frame.stopAt(*frame.stepOf(*last)).primitiveEndStep - 1;
    }
    return std::nullopt;
}

std::optional<std::int64_t> locateInDraw(Timeline &timeline, const Place &place)
{
    const Frame &frame = *timeline.frame(place.frame);
    const auto draw = findDraw(frame, place);
    if (!draw && !place.mesh.empty())
        return std::nullopt;

    if (place.pixel || place.row) {
        const std::size_t pass =
            draw ? frame.passAt(lastStepOfDraw(frame, *draw).value_or(frame.lastStep())) : frame.lastPass();
        const Region canvas = frame.passes()[pass].attachments.region();
        const Region region =
            (place.pixel ? Region::of(*place.pixel) : Region{0, *place.row, canvas.right, *place.row + 1})
                .within(canvas);
        std::optional<std::int64_t> last;
        if (!region.empty())
            observeRegion(
                timeline, place.frame, region,
                {.fragment =
                     [&](const FragmentRecord &fragment) {
                         if ((!draw || fragment.primitive.draw == draw) &&
                             (!place.triangle || std::cmp_equal(fragment.primitive.index, *place.triangle)))
                             last = fragment.step;
                     }},
                pass);
        return last;
    }
    if (!draw)
        return std::nullopt;
    if (!place.triangle)
        return lastStepOfDraw(frame, *draw);
    const auto first = frame.stepOf({*draw, static_cast<std::uint32_t>(*place.triangle)});
    return first ? std::optional(frame.stopAt(*first).primitiveEndStep - 1) : std::nullopt;
}

} // namespace

Cursor advanced(Timeline &timeline, Cursor cursor, std::int64_t steps)
{
    cursor.step += steps;
    while (cursor.step < 0 && cursor.frame > 0)
        cursor.step += timeline.frame(--cursor.frame)->lastStep() + 1;
    while (cursor.step > timeline.frame(cursor.frame)->lastStep() && cursor.frame + 1 < timeline.frameCount())
        cursor.step -= timeline.frame(cursor.frame++)->lastStep() + 1;
    return {cursor.frame, std::clamp<std::int64_t>(cursor.step, 0, timeline.frame(cursor.frame)->lastStep())};
}

Cursor stepped(Timeline &timeline, Cursor cursor, Unit unit, Direction direction)
{
    const bool forward = direction == Direction::Forward;
    if (unit == Unit::Pixel)
        return advanced(timeline, cursor, forward ? 1 : -1);
    if (forward)
        cursor = advanced(timeline, cursor, 1);
    if (unit == Unit::Frame)
        return forward ? timeline.endOf(cursor.frame) : advanced(timeline, {cursor.frame, 0}, -1);
    const auto [first, end] = unitAround(*timeline.frame(cursor.frame), cursor.step, unit);
    return advanced(timeline, {cursor.frame, forward ? end : first}, -1);
}

std::optional<Cursor> locate(Timeline &timeline, const Place &place)
{
    if (place.frame >= timeline.frameCount())
        return std::nullopt;
    if (place.action == Action::Draw) {
        const auto step = locateInDraw(timeline, place);
        return step ? std::optional(Cursor{place.frame, *step}) : std::nullopt;
    }
    int seen = 0;
    for (const Operation &operation : timeline.frame(place.frame)->operations())
        if (operation.action == place.action && ++seen == place.nth)
            return Cursor{place.frame, operation.firstStep};
    return std::nullopt;
}

Cursor locateNearest(Timeline &timeline, Place place)
{
    place.frame = std::min(place.frame, timeline.frameCount() - 1);
    Place anyTriangle = place;
    anyTriangle.triangle.reset();
    const Place wholeTriangle{place.action, place.frame, place.mesh, place.nth, place.triangle};
    const Place wholeDraw{place.action, place.frame, place.mesh, place.nth};
    for (const Place &candidate : {place, anyTriangle, wholeTriangle, wholeDraw})
        if (const auto cursor = locate(timeline, candidate))
            return *cursor;
    return timeline.endOf(place.frame);
}

Place placeOf(Timeline &timeline, Cursor cursor)
{
    const Frame &frame = *timeline.frame(cursor.frame);
    const Stop stop = frame.stopAt(cursor.step);
    Place place{.action = stop.action, .frame = cursor.frame, .pixel = stop.pixel};
    if (stop.action != Action::Draw) {
        place.nth += static_cast<int>(std::ranges::count(
            frame.operations() | std::views::take(stop.operation), stop.action, &Operation::action));
        return place;
    }
    const std::uint32_t draw =
        stop.primitive ? stop.primitive->draw : frame.operations()[stop.operation].draw;
    place.mesh = frame.draws()[draw].name;
    place.nth += static_cast<int>(
        std::ranges::count(frame.draws() | std::views::take(draw), place.mesh, &DrawCall::name));
    if (stop.primitive && frame.draws()[draw].geometry->primitiveCount() > 1)
        place.triangle = static_cast<int>(stop.primitive->index);
    return place;
}

} // namespace zstep
