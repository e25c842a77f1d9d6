#include "Moment.h"

#include "Check.h"
#include "LineWalk.h"

#include <mutex>

namespace zstep {
namespace {

DepthKey clearedKeyAt(const Frame &frame, std::int64_t step)
{
    // An earlier frame's last clear holds until this frame's first.
    DepthKey key = toKey(sceneOf(frame).canvas.format, 1);
    for (const std::int64_t upTo : {frame.number() > 0 ? frame.lastStep() : -1, step})
        for (const Operation &operation : frame.operations())
            if (operation.action == Action::Clear && operation.firstStep <= upTo && operation.clear.depth)
                key = clearKey(frame.screen(), *operation.clear.depth);
    return key;
}

std::optional<std::pair<DepthKey, DepthKey>> writtenRange(const Frame &frame, const Framebuffer &buffers)
{
    const DepthKey cleared = clearedKeyAt(frame, frame.lastStep());
    constexpr DepthKey lowest = std::numeric_limits<DepthKey>::min();
    constexpr DepthKey highest = std::numeric_limits<DepthKey>::max();
    std::pair range{highest, lowest};
    std::mutex merging;
    forEachBand(sceneOf(frame).canvas.region(), [&](Region band) {
        DepthKey low = highest;
        DepthKey high = lowest;
        for (int y = band.top; y < band.bottom; ++y) {
            for (const DepthKey key : std::span(buffers.row(Layer::Depth, y), band.right)) {
                low = std::min(low, key == cleared ? highest : key);
                high = std::max(high, key == cleared ? lowest : key);
            }
        }
        const std::scoped_lock lock(merging);
        range = {std::min(range.first, low), std::max(range.second, high)};
    });
    return range.first <= range.second ? std::optional(range) : std::nullopt;
}

/// White where an edge of a primitive that is neither culled nor clipped away passes.
Picture wireframeOf(const Frame &frame, Cancel cancel)
{
    Picture picture(sceneOf(frame));
    const Region canvas = sceneOf(frame).canvas.region();
    std::fill(picture.row(0), picture.row(canvas.bottom), 0);
    for (const DrawCall &draw : frame.draws()) {
        for (std::size_t index = 0; index < draw.geometry->primitiveCount(); ++index) {
            cancel.check();
            const Primitive primitive = assemble(draw, index);
            for (int corner = 0; primitive.fate == Fate::Kept && corner < primitive.count; ++corner) {
                const LineWalk edge({.kind = PrimitiveKind::Line,
                                     .count = 2,
                                     .corners = {primitive.corners[corner],
                                                 primitive.corners[(corner + 1) % primitive.count]}},
                                    canvas);
                for (int step = 0; step < edge.length(); ++step) {
                    const Pixel pixel = edge.pixel(step);
                    picture.row(pixel.y)[pixel.x] = 0xffffff;
                }
            }
        }
    }
    return picture;
}

} // namespace

void MomentSource::enterFrame(int number)
{
    const std::shared_ptr<const Frame> frame = m_timeline.frame(number);
    if (m_last.frame == frame)
        return;
    FrameFacts facts{m_timeline.finished(number), pictureLayer(*frame, frame->lastStep())};
    facts.depthRange = writtenRange(*frame, facts.finished->end->buffers);
    constexpr std::int64_t mostMarkedSteps = 100'000;
    if (frame->lastStep() < mostMarkedSteps) {
        facts.outcomeByStep.resize(static_cast<std::size_t>(frame->lastStep() + 1));
        observeRegion(m_timeline, number, sceneOf(*frame).canvas.region(),
                      {.fragment = [&](const FragmentRecord &fragment) {
                          facts.outcomeByStep[static_cast<std::size_t>(fragment.step)] =
                              fragment.outcome == Outcome::Pass;
                      }});
    }
    facts.nameTags = placeNameTags(m_timeline, number);
    m_truth.reset();
    m_exam = nullptr;
    m_findings = nullptr;
    m_last = Moment();
    m_last.frame = frame;
    m_last.facts = std::make_shared<const FrameFacts>(std::move(facts));
}

void MomentSource::aimAt(const std::shared_ptr<const Page> &challenge)
{
    if (std::exchange(m_challenge, challenge) != challenge)
        m_last.goal = m_last.truth = nullptr;
}

std::shared_ptr<const PixelHistory> MomentSource::history(std::optional<Pixel> pixel)
{
    if (!pixel || !sceneOf(m_timeline).canvas.region().contains(*pixel))
        return nullptr;
    for (const auto &known : {m_last.current, m_last.selected})
        if (known && known->pixel == *pixel)
            return known;
    return std::make_shared<const PixelHistory>(historyOf(m_timeline, m_last.frame->number(), *pixel));
}

Moment MomentSource::capture(Cursor cursor, std::optional<Pixel> selection, std::optional<Pixel> focus,
                             const Needs &needs, bool thorough)
{
    enterFrame(cursor.frame);
    Moment moment = m_last;
    const Region canvas = moment.scene().canvas.region();
    moment.cursor = cursor;
    moment.stop = moment.frame->stopAt(cursor.step);
    moment.place = placeOf(m_timeline, cursor);
    moment.snapshot = m_timeline.seek(cursor);
    moment.clearedKey = clearedKeyAt(*moment.frame, cursor.step);
    moment.current = history(moment.stop.pixel);
    moment.selected = history(selection);

    const auto rowPixel = focus ? focus : moment.stop.pixel ? moment.stop.pixel : selection;
    moment.row = std::min(rowPixel ? rowPixel->y : canvas.bottom / 2, canvas.bottom - 1);
    if (moment.row != m_last.row)
        moment.rowFragments.reset();
    if (needs.row && !moment.rowFragments) {
        std::vector<FragmentRecord> fragments;
        observeRegion(m_timeline, cursor.frame, {0, moment.row, canvas.right, moment.row + 1},
                      {.fragment = [&](const FragmentRecord &fragment) { fragments.push_back(fragment); }});
        moment.rowFragments = std::make_shared<const std::vector<FragmentRecord>>(std::move(fragments));
    }

    if (moment.selected != m_last.selected) {
        moment.witness = nullptr;
        moment.findingsHere = nullptr;
    }
    if (!needs.findings) {
        moment.findings = nullptr;
        moment.findingsHere = nullptr;
    }
    if (m_challenge && !moment.goal && thorough && (needs.truth || needs.diagnosis))
        if (auto goal = goalPicture(*m_challenge, cursor.frame, m_timeline.cancel());
            goal && goal->buffers().region() == canvas)
            moment.goal = std::make_shared<const Picture>(std::move(*goal));
    if (needs.diagnosis && moment.selected && !moment.witness && (thorough || m_truth)) {
        const Truth &truth = m_truth ? *m_truth : m_truth.emplace(m_timeline, cursor.frame);
        moment.witness = std::make_shared<const Witness>(
            *moment.frame, *moment.selected,
            truth.pixelsOf(Region::of(*selection), m_timeline.cancel()).front(), m_timeline.cancel());
        moment.witness->misses();
    }
    if (needs.truth && !moment.truth && thorough) {
        moment.truth =
            moment.goal ? moment.goal : std::shared_ptr<const Picture>(exam(), &exam()->survey()->picture);
        moment.wrongPixels = wrongPixels(m_timeline, cursor.frame, *moment.truth);
    }
    if (needs.wireframe && !moment.wireframe && moment.frame->primitiveCount() > Needs::mostExactWires)
        moment.wireframe = std::make_shared<const Picture>(wireframeOf(*moment.frame, m_timeline.cancel()));
    return m_last = moment;
}

const std::shared_ptr<const Exam> &MomentSource::exam()
{
    if (!m_exam)
        m_exam = std::make_shared<const Exam>(m_timeline, m_last.frame->number());
    return m_exam;
}

Moment MomentSource::withFindings()
{
    if (!m_findings)
        m_findings = std::make_shared<const Findings>(findingsOf(exam(), m_timeline.cancel()));
    m_last.findings = m_findings;
    if (m_last.selected && !m_last.findingsHere)
        m_last.findingsHere = std::make_shared<const std::vector<Finding>>(
            m_findings->at(m_last.selected->pixel, m_timeline.cancel()));
    return m_last;
}

} // namespace zstep
