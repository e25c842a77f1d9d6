// The orders that a scene's draws can be put in, and which of them are best.
#pragma once

#include "Lesson.h"
#include "TruePicture.h"

namespace zstep {

/// The command numbers of a scene's draws.
std::vector<int> drawCommands(const Scene &scene);
/// The scene with its draws in a new order, each keeping the state that it had.
Scene withDrawOrder(Scene scene, const std::vector<int> &order);

/// Draws every order. A search that was cancelled goes on from where it was.
class OrderSearch
{
public:
    OrderSearch(std::shared_ptr<const Scene> scene, OrderGoal goal, int frame);

    std::int64_t count() const;
    bool done() const { return m_next.empty(); }
    void run(Cancel cancel);
    /// Those with no wrong pixel; or for the fewest writes, of those with the fewest wrong pixels, the ones
    /// that write least.
    const std::vector<std::vector<int>> &best() const { return m_best; }

private:
    Timeline timelineOf(const std::vector<int> &order, Cancel cancel) const;
    void findSharedTruth(Cancel cancel);

    std::shared_ptr<const Scene> m_scene;
    OrderGoal m_goal;
    int m_frame;
    std::size_t m_turnsTried = 0;
    std::shared_ptr<const Picture> m_sharedTruth; ///< Null if the true picture depends on the order.
    std::vector<int> m_next;
    std::vector<std::vector<int>> m_best;
    std::pair<std::int64_t, std::int64_t> m_bestCost; ///< Wrong pixels, then writes.
};

} // namespace zstep
