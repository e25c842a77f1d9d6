// What makes no pixel wrong and may be meant, but hides something or is fragile.
#include "Lab.h"
#include "Mends.h"

#include <glm/common.hpp>

namespace zstep {
namespace {

/// Up to `count` pixels that the draw covers, or would but for culling and the near and far planes.
std::vector<Pixel> pixelsUnder(const DrawCall &draw, int count)
{
    std::vector<Pixel> pixels;
    const std::size_t primitives = draw.geometry->primitiveCount();
    constexpr std::size_t mostLooks = 4096;
    for (std::size_t index = 0; index < primitives; index += primitives / mostLooks + 1) {
        if (const auto spans = spansOf(draw, static_cast<std::uint32_t>(index)); !spans.empty()) {
            const Span middle = spans[spans.size() / 2];
            if (middle.left < middle.right)
                pixels.push_back({(middle.left + middle.right) / 2, middle.y});
            continue;
        }
        // The pixel that is nearest to its middle.
        glm::dvec3 sum(0);
        for (const std::uint32_t vertex : draw.geometry->cornersOf(index))
            sum += draw.geometry->positions[vertex];
        const ClipPoint middle =
            draw.clipPoint(sum / static_cast<double>(draw.geometry->cornersOf(index).size()));
        if (middle.w > 0)
            pixels.push_back(
                {static_cast<int>(std::clamp(middle.x / middle.w, 0.0, draw.canvas.width - 1.0)),
                 static_cast<int>(std::clamp(middle.y / middle.w, 0.0, draw.canvas.height - 1.0))});
    }
    PixelMask distinct(Canvas{draw.canvas.width, draw.canvas.height});
    for (const Pixel pixel : pixels)
        distinct.add(pixel);
    return distinct.samples(count);
}

/// Where the draw at this place among the commands makes fragments.
PixelMask pixelsOf(const Frame &frame, int command)
{
    PixelMask pixels(sceneOf(frame).canvas);
    const DrawCall &draw = *std::ranges::find(frame.draws(), command, &DrawCall::command);
    for (std::uint32_t index = 0; index < draw.geometry->primitiveCount(); ++index)
        for (const Span span : spansOf(draw, index))
            for (int x = span.left; x < span.right; ++x)
                pixels.add({x, span.y});
    return pixels;
}

/// Whether all of a draw lies behind the eye, or past one edge of the picture.
bool isOutOfView(const DrawCall &draw)
{
    unsigned beyondAll = ~0U;
    for (const glm::dvec3 &position : draw.geometry->positions) {
        const ClipPoint p = draw.clipPoint(position);
        beyondAll &= (p.w <= 0 ? 1U : 0U) | (p.x < 0 ? 2U : 0U) | (p.y < 0 ? 4U : 0U) |
                     (p.x > draw.canvas.width * p.w ? 8U : 0U) | (p.y > draw.canvas.height * p.w ? 16U : 0U);
    }
    return beyondAll != 0;
}

/// Whether a clip plane cuts a draw that lies wholly before the eye. Floors and skies do not.
bool isCutOff(const DrawCall &draw)
{
    bool cut = false;
    for (std::size_t vertex = 0; vertex < draw.vertices.size(); ++vertex) {
        if (draw.vertices[vertex].at.x != DrawCall::outside)
            continue;
        if (!hasPlaceOnScreen(draw.corner(vertex)))
            return false;
        cut = true;
    }
    return cut;
}

class NoteTaker
{
public:
    NoteTaker(const Specimen &specimen, const Scene &original, Lab &lab)
        : m_specimen(specimen), m_original(original), m_lab(lab), m_exam(*specimen.exam),
          m_frame(m_exam.frame()), m_variant(specimen.variant)
    {
    }

    std::vector<Finding> notes;

    void noteDraw(std::uint32_t number, std::int64_t fragments);
    void noteTies();
    void noteLeftoverColors();

private:
    /// Tells the first of the stories that holds at any of the pixels. Returns whether one does.
    bool note(std::initializer_list<Story> stories, std::optional<std::uint32_t> draw,
              const std::vector<Pixel> &pixels);
    void add(const Account &account);
    void experiment(Finding &finding);

    const Specimen &m_specimen;
    const Scene &m_original;
    Lab &m_lab;
    const Exam &m_exam;
    const Frame &m_frame;
    const Variant &m_variant;
    std::map<Story, int> m_looks;
};

/// A note's pixels are those that its mend gives to the draw, or with no draw, those that it changes.
void NoteTaker::experiment(Finding &finding)
{
    const Account &account = finding.account;
    const Picture before(m_exam.scene(), m_exam.buffers(), pictureLayer(m_frame, m_frame.lastStep()));
    for (const Mend &mend : mendsFor(account, m_exam, m_variant)) {
        Variant after = m_variant;
        const auto timeline = m_lab.spent() ? nullptr : m_lab.draw(m_variant, after, {&mend, 1});
        if (!timeline)
            continue;
        PixelMask changed = differences(*timeline, m_frame.number(), before);
        if (account.loser)
            changed = changed & pixelsOf(*timeline->frame(m_frame.number()),
                                         after.placeOf(m_variant.idAt(
                                             m_frame.draws()[account.loser->primitive.draw].command)));
        if (changed.size() > finding.pixels.size()) {
            finding.pixels = std::move(changed);
            finding.mends = {mend};
            finding.mended = sharedSceneOf(*timeline);
            if (plotOf(account.story).cause != Cause::Culled)
                return;
        }
    }
}

void NoteTaker::add(const Account &account)
{
    const auto drawOf = [](const std::optional<Party> &party) {
        return party ? std::optional(party->primitive.draw) : std::nullopt;
    };
    // One row is enough for many draws that share a fate.
    constexpr std::ptrdiff_t mostAlike = 3;
    const auto isAlike = [&](const Finding &other) { return other.account.story == account.story; };
    const bool plain = account.story == Story::NoFragments || account.story == Story::Hidden;
    for (Finding &other : notes) {
        if (!isAlike(other))
            continue;
        if (drawOf(other.account.loser) == drawOf(account.loser))
            return;
        if (plain ||
            (account.story == Story::OrderDecides && drawOf(other.account.rival) == drawOf(account.rival)) ||
            std::ranges::count_if(notes, isAlike) >= mostAlike) {
            const DrawName name = m_exam.nameOf(m_frame.draws()[account.loser->primitive.draw]);
            if (!std::ranges::contains(other.alike, name))
                other.alike.push_back(name);
            if (!std::ranges::contains(other.meshes, name.mesh))
                other.meshes.push_back(name.mesh);
            return;
        }
    }

    Finding finding{.grade = Grade::Note,
                    .account = account,
                    .exam = m_specimen.exam,
                    .pixels = PixelMask(m_exam.scene().canvas)};
    experiment(finding);
    if (finding.mends.empty() && !account.loser)
        return;
    if (finding.mends.empty() && account.pixel)
        finding.pixels = pixelsOf(m_frame, m_frame.draws()[account.loser->primitive.draw].command);
    if (finding.mends.empty() && account.story == Story::OrderDecides)
        finding.pixels = finding.pixels & m_exam.survey()->tied;
    for (const Pixel pixel : finding.pixels.samples(4)) {
        if (const auto there =
                m_exam.witnessAt(pixel, m_lab.cancel()).accountOf({&account.story, 1}, drawOf(account.loser));
            there && drawOf(there->rival) == drawOf(account.rival)) {
            finding.account = *there;
            break;
        }
    }
    nameParties(finding, m_variant, m_original);
    notes.push_back(std::move(finding));
}

bool NoteTaker::note(std::initializer_list<Story> stories, std::optional<std::uint32_t> draw,
                     const std::vector<Pixel> &pixels)
{
    std::optional<Account> best;
    std::span wanted(stories);
    for (auto pixel = pixels.begin(); pixel != pixels.end() && !wanted.empty(); ++pixel) {
        if (const auto account = m_exam.witnessAt(*pixel, m_lab.cancel()).accountOf(wanted, draw)) {
            best = account;
            wanted = {wanted.begin(), std::ranges::find(wanted, account->story)};
        }
    }
    if (best)
        add(*best);
    return best.has_value();
}

void NoteTaker::noteDraw(std::uint32_t number, std::int64_t fragments)
{
    constexpr int enough = 12;
    constexpr int mostLooks = 12;
    const DrawCall &draw = m_frame.draws()[number];
    // In a crowd, only the first few draws of each kind are looked into.
    const auto mayLook = [&](Story kind) { return ++m_looks[kind] <= mostLooks; };
    const auto covered = [&] { return pixelsOf(m_frame, draw.command).samples(enough); };
    const bool biasesLines = draw.state.depthBias != DepthBias{} &&
                             draw.geometry->triangles.size() < draw.geometry->primitiveCount();
    if (fragments == 0) {
        if (isOutOfView(draw) || !mayLook(Story::NoFragments) ||
            !note({Story::BeforeNear, Story::BeyondFar, Story::WhollyCulled}, number,
                  pixelsUnder(draw, 2 * enough)))
            add({.story = Story::NoFragments, .loser = Party{{number, 0}}});
    } else if (!draw.state.colorWrite) {
        if (!isColorlessOnPurpose(m_frame, draw) && mayLook(Story::ColorOff))
            note({Story::ColorOff}, number, covered());
    } else if (biasesLines && mayLook(Story::LinesUnbiased) &&
               note({Story::LinesUnbiased}, number, covered())) {
        return;
    } else if (!m_exam.survey()->shows[number]) {
        if (mayLook(Story::Hidden))
            note({Story::AfterPresent, Story::Wiped, Story::PushedOffPlane, Story::OutPulled,
                  Story::OrderDecides, Story::Hidden},
                 number, covered());
    } else if (isCutOff(draw) && mayLook(Story::CutByNear)) {
        note({Story::CutByNear, Story::CutByFar}, number, pixelsUnder(draw, 2 * enough));
    }
}

void NoteTaker::noteTies()
{
    const PixelMask &all = m_exam.survey()->tied;
    for (const Pixel pixel : all.samples(8)) {
        const auto tied = m_exam.witnessAt(pixel, m_lab.cancel()).truth().tied;
        // Triangles that only meet may share a sliver, which nobody would see.
        const bool broad = (all.contains({pixel.x + 1, pixel.y}) || all.contains({pixel.x - 1, pixel.y})) &&
                           (all.contains({pixel.x, pixel.y + 1}) || all.contains({pixel.x, pixel.y - 1}));
        if (tied && (broad || tied->thin))
            note({Story::LinesUnbiased, Story::PushedOffPlane, Story::OutPulled, Story::OrderDecides},
                 tied->primitive.draw, {pixel});
    }
}

void NoteTaker::noteLeftoverColors()
{
    if (m_frame.number() > 0)
        note({Story::OtherBuffer, Story::Trail}, std::nullopt, {Pixel{}});
}

} // namespace

std::vector<Finding> notesOn(const Specimen &specimen, const Scene &original, Lab &lab)
{
    NoteTaker taker(specimen, original, lab);
    const std::vector<std::int64_t> fragments = fragmentsByDraw(specimen.exam->frame());
    for (std::uint32_t number = 0; number < fragments.size(); ++number)
        taker.noteDraw(number, fragments[number]);
    taker.noteTies();
    taker.noteLeftoverColors();
    return std::move(taker.notes);
}

} // namespace zstep
