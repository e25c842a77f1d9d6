// Findings: what a user can do with one.
#include "Session.h"

namespace zstep {

std::shared_ptr<const Findings> Session::findings() const
{
    const Sight *sight = stage.current() ? stage.sight() : nullptr;
    return sight && !pages.withholdsFindings() && sharedSceneOf(*sight->moment.frame) == stage.request().scene
               ? sight->moment.findings
               : nullptr;
}

void Session::showFinding(std::size_t index)
{
    const auto all = findings();
    if (!all || index >= all->list.size())
        return;
    const Finding &finding = all->list[index];
    const Frame &frame = finding.exam->frame();
    playback.pause();
    if (finding.account.loser && finding.account.pixel && sharedSceneOf(frame) == stage.request().scene)
        stage.seek({frame.number(), finding.account.step()});
    else
        stage.seek({frame.number(), std::numeric_limits<std::int64_t>::max()});
    stage.select(finding.account.pixel);
    view.bringToFront(View::Findings);
    view.change([&](ViewSettings &settings) {
        settings.finding = frame.number() == all->exam->frame().number() ? index : 0;
    });
}

void Session::mend(const Finding &finding)
{
    const auto before = stage.request().scene;
    const int frame = finding.exam->frame().number();
    const bool done = editor.edit(tr("Mend it"), [mended = finding.mended](Scene &scene) {
        // The size on show may be the view's.
        const Canvas written = std::exchange(scene, *mended).canvas;
        scene.canvas.width = written.width;
        scene.canvas.height = written.height;
    });
    if (!done)
        return;
    playback.pause();
    stage.compareWith(before);
    stage.seek({frame, std::numeric_limits<std::int64_t>::max()});
    view.bringToFront(View::Code);
}

} // namespace zstep
