// A page's question, posed and graded by the engine, so that it stays right when a teacher edits the scene.
#pragma once

#include "DrawOrder.h"
#include "Quantity.h"

namespace zstep {

/// A choice's number, a word or a number as typed, clicked pixels, grid cells by rows, or command numbers
/// of the draws in a new order.
using Answer = std::variant<int, QString, std::vector<Pixel>, QStringList, std::vector<int>>;

/// What a question asks about, and its right answer. Making one throws BadInput if the scene cannot pose it.
class Question
{
public:
    enum class Solving { Now, Later };

    Question(const Page &page, Timeline &timeline, Solving solving = Solving::Now);

    /// Only an order question takes long to solve, and so can be left for later. Until then it has no right
    /// answer and grades nothing.
    bool solved() const { return !m_orders || m_orders->done(); }
    /// Once cancelled, it goes on from where it was. Throws BadInput if no order is right.
    void solve(Cancel cancel);
    /// How many frames solving draws.
    std::int64_t framesToSolve() const { return solved() ? 0 : m_orders->count(); }

    /// The page's place.
    Cursor cursor() const { return m_cursor; }
    /// The last step that may be shown without giving the answer away.
    Cursor lastSafe() const { return m_lastSafe; }
    /// The words to choose from, where the answer is one.
    const QStringList &options() const { return m_options; }
    const std::vector<Reading> &readings() const { return m_readings; }
    Answer rightAnswer() const { return m_right; }

    /// Whether whatever should be a number is one. If not, it is no attempt.
    bool canRead(const Answer &answer) const;
    bool accepts(const Answer &answer) const;
    /// Whether a typed number is right for the reading with this index.
    bool acceptsNumber(const QString &typed, std::size_t reading) const;
    /// How far from a reading an answer may lie.
    double leewayOf(std::size_t reading) const;
    /// The pixel that best shows why an answer was wrong.
    std::optional<Pixel> pixelToShow(const Answer &answer) const;

private:
    void posePrediction(Timeline &timeline);
    void posePick(Timeline &timeline, PixelSet set);
    void poseOrder();
    std::pair<std::int64_t, std::int64_t> stepsAsked(Timeline &timeline) const;

    Page m_page;
    std::shared_ptr<const Scene> m_scene;
    Cursor m_cursor;
    Cursor m_lastSafe;
    QStringList m_options;
    std::vector<Reading> m_readings;
    std::optional<OrderSearch> m_orders;
    Answer m_right;
};

/// The one to show, where any would do.
inline Pixel exampleAmong(const std::vector<Pixel> &pixels)
{
    return pixels[pixels.size() / 2];
}

/// The page's place. Throws BadInput if the scene has none such.
Cursor findPlace(Timeline &timeline, const Place &place, Mark mark);

} // namespace zstep
