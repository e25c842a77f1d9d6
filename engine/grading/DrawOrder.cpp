#include "DrawOrder.h"

namespace zstep {

std::vector<int> drawCommands(const Scene &scene)
{
    std::vector<int> numbers;
    for (int index = 0; index < std::ssize(scene.commands); ++index)
        if (std::holds_alternative<Draw>(scene.commands[index]))
            numbers.push_back(index);
    return numbers;
}

Scene withDrawOrder(Scene scene, const std::vector<int> &order)
{
    const auto states = scene.statesIn(0);
    const auto written = scene.commands;
    const auto places = drawCommands(scene);
    for (std::size_t i = 0; i < places.size(); ++i) {
        Draw draw = std::get<Draw>(written[order[i]]);
        const RenderState state = draw.ownState.appliedTo(states[order[i]]);
        draw.ownState.take(state, StateChange::between(states[places[i]], state).named);
        scene.commands[places[i]] = draw;
    }
    return scene;
}

OrderSearch::OrderSearch(std::shared_ptr<const Scene> scene, OrderGoal goal, int frame)
    : m_scene(std::move(scene)), m_goal(goal), m_frame(frame), m_next(drawCommands(*m_scene)),
      m_bestCost(goal == OrderGoal::TruePicture ? 0 : std::numeric_limits<std::int64_t>::max(), 0)
{
}

std::int64_t OrderSearch::count() const
{
    std::int64_t orders = 1;
    for (std::int64_t draws = std::ssize(drawCommands(*m_scene)); draws > 1; --draws)
        orders *= draws;
    return orders;
}

Timeline OrderSearch::timelineOf(const std::vector<int> &order, Cancel cancel) const
{
    Timeline timeline(filmOf(withDrawOrder(*m_scene, order)));
    timeline.setCancel(cancel);
    return timeline;
}

/// The true picture costs many frames. It depends on the order only where the later of two draws wins, as in
/// a tie, and giving each draw a turn at being last shows whether that happens.
void OrderSearch::findSharedTruth(Cancel cancel)
{
    const std::vector<int> written = drawCommands(*m_scene);
    for (; m_turnsTried < written.size() && (m_turnsTried == 0 || m_sharedTruth); ++m_turnsTried) {
        std::vector<int> order = written;
        std::ranges::rotate(order, order.begin() + static_cast<std::ptrdiff_t>(m_turnsTried));
        Timeline timeline = timelineOf(order, cancel);
        Picture truth = truePicture(timeline, m_frame);
        if (m_turnsTried == 0)
            m_sharedTruth = std::make_shared<const Picture>(std::move(truth));
        else if (m_sharedTruth->countDifferences(truth.buffers(), Layer::Render) > 0)
            m_sharedTruth.reset();
    }
}

void OrderSearch::run(Cancel cancel)
{
    findSharedTruth(cancel);
    while (!done()) {
        Timeline timeline = timelineOf(m_next, cancel);
        const std::pair<std::int64_t, std::int64_t> cost(
            m_sharedTruth ? wrongPixels(timeline, m_frame, *m_sharedTruth)
                          : wrongPixels(timeline, m_frame, truePicture(timeline, m_frame)),
            m_goal == OrderGoal::FewestWrites ? timeline.finished(m_frame)->end->passed : 0);
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best.clear();
        }
        if (cost == m_bestCost)
            m_best.push_back(m_next);
        if (!std::ranges::next_permutation(m_next).found)
            m_next.clear();
    }
}

} // namespace zstep
