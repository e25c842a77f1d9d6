#include "Still.h"

namespace zstep {

Still stillOf(const Lesson &lesson, int pageIndex, Phase phase, Cancel cancel, QSize overview)
{
    const Page *page = pageIndex < 0 ? nullptr : &lesson.pages[pageIndex];
    const bool concealed =
        page && phase == Phase::Asked && page->question() != QuestionKind::None && !page->challenge;
    Still still{&lesson, page, nullptr, {PageViews::of(page, concealed)}};
    Request request;
    request.scene = lesson.scene;
    request.needs = still.settings.needs();
    request.needs.findings &= !(page && page->challenge && phase == Phase::Asked);
    request.concealed = concealed;
    request.thorough = true;
    if (still.settings.front == View::Scene)
        request.overview = OverviewAngle{.width = overview.width(), .height = overview.height()};
    if (page) {
        request.page = std::make_shared<const Page>(*page);
        request.scene =
            page->challenge && phase == Phase::Told ? page->challenge->solution.scene : page->scene.scene;
        request.place = page->play && phase == Phase::Told ? page->play->to : page->at;
        request.selection = page->select;
        request.comparing = page->compare && !concealed;
        request.pinned =
            request.comparing && page->compare->variant ? page->compare->variant->scene : nullptr;
    }

    Renderer renderer;
    Sight sight = renderer.render(request, cancel);
    if (page && page->order && !concealed) {
        request.scene = std::make_shared<const Scene>(
            withDrawOrder(*request.scene, std::get<std::vector<int>>(sight.question->rightAnswer())));
        sight = renderer.render(request, cancel);
    }
    still.sight = std::make_shared<const Sight>(std::move(sight));
    return still;
}

} // namespace zstep
