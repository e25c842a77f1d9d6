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
    /// Whether such fragments are meant to fail against a draw that writes only depth: the far layers of
    /// glass that has a pre-pass, and hidden lines.
    bool meansToReject(std::size_t draw, bool thin) const
    {
        return m_masks[draw] >= (thin ? Mask::Other : Mask::OwnGlass);
    }
    Call decide(const TrueLayer &later, const TrueLayer &earlier) const;

private:
    /// What has written only depth before a draw.
    enum class Mask { None, Other, OwnGlass };

    std::shared_ptr<const Frame> m_frame;
    Ties m_ties;
    std::vector<std::int64_t> m_fragments;
    std::vector<Mask> m_masks;
};

/// Fragments that arrive behind an opaque one are dropped at once.
class Stack
{
public:
    void clear(Rgb color);
    /// Gives each of the stacks its fragment of the block.
    static void add(std::span<Stack> stacks, const FragmentBlock &block, PrimitiveRef primitive,
                    const DrawCall &draw, const Umpire &umpire);
    /// Blends each stack's layers. Afterwards a stack has only those that show, from far to near.
    static void composite(std::span<Stack> stacks, Rgb *colors, const Umpire &umpire);

    std::size_t height() const { return m_layers.size() + (m_opaque ? 1 : 0); }
    const TrueLayer &layer(std::size_t level) const
    {
        return !m_opaque ? m_layers[level] : level == 0 ? *m_opaque : m_layers[level - 1];
    }
    /// Whether another colour might have been right too.
    bool open() const { return m_open; }
    /// A fragment of another colour that lost a tie to the opaque one.
    const std::optional<TrueLayer> &tied() const { return m_tied; }

private:
    /// For an overlay, a fragment under a stencil test, or one that is neither before nor behind the opaque
    /// one.
    void addDoubtful(TrueLayer layer, const DrawCall &draw, const Umpire &umpire);
    void arrange(const Umpire &umpire);
    bool liesOver(const TrueLayer &one, const TrueLayer &other, const Umpire &umpire);
    void liftThroughStencil(TrueLayer &layer, const DrawCall &draw, const Umpire &umpire);
    void sortLayers(const Umpire &umpire);

    Rgb m_background = 0;
    std::uint32_t m_arrivals = 0;
    bool m_open = false;
    std::optional<TrueLayer> m_opaque;
    std::vector<TrueLayer> m_layers; ///< Those over the opaque one.
    std::vector<TrueLayer> m_overlays;
    std::optional<TrueLayer> m_tied;
};

} // namespace zstep
