#include "Effect.h"

namespace zstep {

Effect effectOf(const Page &page, const std::shared_ptr<const Scene> &attempt, const Verdict &verdict,
                Cancel cancel)
{
    Effect effect{.frame = verdict.wrongPixels > 0 ? verdict.frame : page.at.frame};
    Timeline before(filmOf(page.scene.scene));
    Timeline after(filmOf(attempt));
    before.setCancel(cancel);
    after.setCancel(cancel);
    effect.changed = wrongPixels(after, effect.frame, finishedPicture(before, effect.frame));
    const auto goal = goalPicture(page, effect.frame, cancel);
    if (!goal || attempt->canvas.region() != sceneOf(before).canvas.region())
        return effect;

    const PixelMask was = differences(before, effect.frame, *goal);
    const PixelMask is = differences(after, effect.frame, *goal);
    effect.mended = (was - is).size();
    effect.spoiled = (is - was).size();
    if (effect.spoiled == 0)
        return effect;
    const Findings findings = findingsOf(after, effect.frame);
    for (const Pixel pixel : (is - was).samples(4))
        for (Finding &finding : findings.at(pixel, cancel))
            if (!effect.harm && !finding.hidden && finding.account.pixel == pixel &&
                finding.exam == findings.exam)
                effect.harm = std::move(finding);
    return effect;
}

} // namespace zstep
