// One pixel of the true picture: which of its fragments show, and in what order.
#pragma once

#include "Standing.h"

namespace zstep {

/// What becomes of two surfaces that the arithmetic cannot tell apart.
enum class Ties {
    EitherMayWin, ///< The true picture follows the frame.
    LaterWins,    ///< For a picture that other frames are held against.
};

/// Decides between two fragments when neither is nearer.
class Umpire
{
public:
    struct Call {
        bool laterOnTop = true;
        bool open = false; ///< The other call would have been right too.
    };

    /// `drawn` is the frame as it really is.
    Umpire(std::shared_ptr<const Frame> drawn, Ties ties);

    const Frame &frame() const { return *m_frame; }
    std::int64_t fragmentsOf(std::size_t draw) const { return m_fragments[draw]; }
    Call decide(const TrueLayer &later, const TrueLayer &earlier) const;

private:
    std::shared_ptr<const Frame> m_frame;
    Ties m_ties;
    std::vector<std::int64_t> m_fragments;
};

/// Fragments that arrive behind an opaque one are dropped at once.
class Stack
{
public:
    void clear(Rgb color);
    void add(TrueLayer layer, const DrawCall &draw, const Umpire &umpire);
    /// Blends the layers. Afterwards, layers() are those that show, from far to near.
    Rgb composite(const Umpire &umpire);

    std::span<const TrueLayer> layers() const { return m_layers; }
    /// Whether another colour might have been right too.
    bool open() const { return m_open; }
    /// A fragment of another colour that lost a tie to the opaque one.
    const std::optional<TrueLayer> &tied() const { return m_tied; }

private:
    bool liesOver(const TrueLayer &one, const TrueLayer &other, const Umpire &umpire);
    void liftThroughStencil(TrueLayer &layer, const DrawCall &draw, const Umpire &umpire);
    void sortLayers(const Umpire &umpire);

    Rgb m_background = 0;
    std::uint32_t m_arrivals = 0;
    bool m_open = false;
    std::optional<TrueLayer> m_opaque;
    std::vector<TrueLayer> m_layers; ///< The see-through ones, until they are composited.
    std::vector<TrueLayer> m_overlays;
    std::optional<TrueLayer> m_tied;
};

} // namespace zstep
