#include "Lab.h"

namespace zstep {

// In the units of Frame::work().
constexpr std::int64_t mostWork = 400'000'000;
constexpr std::int64_t largeWork = 2'000'000;

Lab::Lab(const Exam &exam, Cancel cancel)
    : m_frame(exam.frame().number()), m_cancel(cancel), m_large(exam.frame().work() > largeWork)
{
    const int frames = m_frame + 1 - exam.frame().film()->firstFrameNeededFor(m_frame);
    m_mostTrials = std::clamp<std::int64_t>(mostWork / (exam.frame().work() * frames + 1), 12, 400);
}

std::shared_ptr<Timeline> Lab::draw(const Variant &before, Variant &after, std::span<const Mend> mends)
{
    for (const Mend &mend : mends)
        mend.apply(after);
    if (after.scene == before.scene)
        return nullptr;
    ++m_trials;
    auto timeline = std::make_shared<Timeline>(filmOf(after.scene), Tallies::Off, 0);
    timeline->setCancel(m_cancel);
    try {
        timeline->finished(m_frame);
    } catch (const TooMuchWork &) {
        return nullptr;
    }
    return timeline;
}

std::optional<Trial> Lab::tryOut(const Specimen &before, std::span<const Mend> mends)
{
    Trial trial{before.variant};
    trial.timeline = draw(before.variant, trial.variant, mends);
    if (!trial.timeline)
        return std::nullopt;
    // A change is held against what the scene meant before it, or hiding things would mend anything.
    if (std::ranges::any_of(mends, &Mend::redefines))
        trial.exam = std::make_shared<const Exam>(*trial.timeline, m_frame, nullptr, trial.variant.ids());
    const Survey &survey = *before.exam->survey();
    const PixelMask wrong =
        trial.exam ? trial.exam->wrong() : differences(*trial.timeline, m_frame, survey.picture);
    trial.gained = before.exam->wrong() - wrong;
    trial.spoiled = wrong - before.exam->wrong() - survey.open;
    return trial;
}

/// The true picture of a large frame costs too much to be made again for every mend.
Specimen Lab::examine(const Specimen &before, const Trial &trial) const
{
    return {trial.variant, trial.exam ? trial.exam
                                      : std::make_shared<const Exam>(
                                            *trial.timeline, m_frame,
                                            m_large ? before.exam->survey() : nullptr, trial.variant.ids())};
}

} // namespace zstep
