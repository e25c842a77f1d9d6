#include "Still.h"

namespace zstep {

Still stillOf(const Lesson &lesson, int pageIndex, Phase phase, Cancel cancel, QSize overview)
{
    const Page *page = pageIndex < 0 ? nullptr : &lesson.pages[pageIndex];
    auto [request, views, viewport, allowed] = setUpPage(lesson, page, phase);
    request.thorough = true;
    if (views.front == View::Scene || views.front == View::Working)
        request.overview = OverviewAngle{.width = overview.width(), .height = overview.height()};

    Renderer renderer;
    Sight sight = renderer.render(request, cancel);
    if (page && page->order && !request.concealed) {
        request.scene = sceneShowing(*page, sight.question->rightAnswer());
        sight = renderer.render(request, cancel);
    }
    Still still{&lesson, page, nullptr, {views}, viewport};
    still.sight = std::make_shared<const Sight>(std::move(sight));
    return still;
}

} // namespace zstep
