// What the test card says. It words what the kernel reported, and works nothing out again.
#pragma once

#include "Sight.h"
#include "Wording.h"

namespace zstep {

enum class Tone { Plain, Passed, Rejected };

/// One side of a comparison.
struct Operand {
    QString label;
    QString value;
    QString source; ///< Where the value came from.
    std::optional<Rgb> swatch;
    std::optional<Cursor> link;
    QString raw;
    QString term; ///< The glossary's entry for its label.
};

struct Card {
    QString title;
    QString state;

    // The comparison, put as a question. Where there is none, a headline stands in its place.
    Operand left;
    QString relation;
    Operand right;
    QString headline;
    QString verdict;
    Tone tone = Tone::Plain;

    QString sentence;
    QStringList details; ///< The blend arithmetic, and what was written.
    std::vector<std::pair<QString, Tone>> stages;

    QString term = QStringLiteral("test-card"); ///< The glossary's entry for its title.
    bool hasWorking = false;                    ///< It is about a fragment.

    /// The comparison or the headline, and the verdict, on one line.
    QString briefly() const;
    /// For a screen reader.
    QString inWords() const;
};

/// `asked` is the quantity that an open question keeps off the card.
Card cardFor(const Lesson &lesson, const Sight &sight, std::optional<Quantity> asked);

// The two kinds of card.
Card fragmentCard(const Lesson &lesson, const Moment &moment, const PixelHistory &history,
                  const PixelEvent &event);
Card stepCard(const Lesson &lesson, const Moment &moment);

} // namespace zstep
