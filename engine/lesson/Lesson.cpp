#include "Lesson.h"

namespace zstep {

QuestionKind Page::question() const
{
    const std::array asks{predict.has_value(), pickOne.has_value(), pickAll.has_value(),  grid.has_value(),
                          order.has_value(),   !choices.empty(),    challenge.has_value()};
    const auto *found = std::find(asks.data(), asks.data() + asks.size(), true);
    return found == asks.data() + asks.size() ? QuestionKind::None
                                              : static_cast<QuestionKind>(found - asks.data() + 1);
}

int Lesson::questionCount() const
{
    return static_cast<int>(
        std::ranges::count_if(pages, [](const Page &page) { return page.question() != QuestionKind::None; }));
}

QString Lesson::nameOf(const std::string &mesh) const
{
    const QString name = QString::fromStdString(mesh);
    return meshNames.value(name, name);
}

int Lesson::indexOfPage(const QString &pageId, int otherwise) const
{
    const auto found = std::ranges::find(pages, pageId, &Page::id);
    return found == pages.end() ? otherwise : static_cast<int>(found - pages.begin());
}

} // namespace zstep
