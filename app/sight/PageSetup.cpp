#include "PageSetup.h"

namespace zstep {
namespace {

/// A sandbox shows everything, and an open question only the main views and what it gives.
PageViews viewsOf(const Page *page, bool concealed)
{
    if (!page)
        return {{View::Side, View::History, View::Findings, View::Edit, View::Scene, View::Commands,
                 View::Code, View::Precision},
                View::History};
    PageViews views = PageViews::of(*page);
    if (concealed) {
        views.shown.clear();
        views.front.reset();
        views.overlay = Overlay::None;
    }
    if (page->given && !views.front)
        views.bringToFront(*page->given);
    if (concealed)
        return views;
    if (page->given)
        views.shown.insert(*page->given);
    if (page->challenge)
        views.bringToFront(View::Edit);
    if (page->compare && page->select) {
        views.shown.insert(View::History);
        views.front = views.front.value_or(View::History);
    }
    return views;
}

} // namespace

PageSetup setUpPage(const Lesson &lesson, const Page *page, Phase phase)
{
    const bool concealed =
        page && phase == Phase::Asked && page->question() != QuestionKind::None && !page->challenge;
    PageSetup setup;
    setup.views = viewsOf(page, concealed);
    Request &request = setup.request;
    request.scene = lesson.scene;
    request.needs = setup.views.needs();
    if (!page)
        return setup;

    if (page->zoom)
        setup.viewport.crop = Page::regionOf(*page->zoom);
    const bool told = phase == Phase::Told;
    request.page = std::make_shared<const Page>(*page);
    request.scene = page->challenge && told ? page->challenge->solution.scene : page->scene.scene;
    request.place = page->play && told ? page->play->to : page->at;
    request.selection = page->select;
    request.concealed = concealed;
    request.comparing = page->compare && !concealed;
    request.pinned = request.comparing && page->compare->variant ? page->compare->variant->scene : nullptr;
    request.needs.findings &= !page->challenge || told;

    if (page->challenge)
        setup.allowed = QStringList(page->challenge->allow.begin(), page->challenge->allow.end());
    else if (concealed)
        setup.allowed.emplace();
    return setup;
}

std::shared_ptr<const Scene> sceneShowing(const Page &page, const Answer &answer)
{
    const auto *order = std::get_if<std::vector<int>>(&answer);
    return order ? std::make_shared<const Scene>(withDrawOrder(*page.scene.scene, *order)) : nullptr;
}

} // namespace zstep
