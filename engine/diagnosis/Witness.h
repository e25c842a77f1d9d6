// The facts at one pixel: its history, held against the layers of the true picture.
#pragma once

#include "History.h"
#include "Misses.h"
#include "Story.h"
#include "TruePicture.h"

namespace zstep {

/// A primitive's part at a pixel: a fragment, or a miss.
struct Party {
    PrimitiveRef primitive;
    std::optional<PixelEvent> event;
    std::optional<Miss> miss;

    std::int64_t step() const { return event ? event->step : miss ? miss->step : 0; }
};

/// A story, and who plays its roles at one pixel.
struct Account {
    Story story = Story::Unknown;
    std::optional<Pixel> pixel;
    std::optional<Party> loser;
    std::optional<Party> rival;

    const std::optional<Party> &party(Role role) const { return role == Role::Rival ? rival : loser; }
    /// At which it goes wrong: that of the later party.
    std::int64_t step() const { return std::max(loser ? loser->step() : 0, rival ? rival->step() : 0); }
};

class Witness
{
public:
    /// The frame must outlive it.
    Witness(const Frame &frame, PixelHistory history, TruePixel truth, Cancel cancel);

    const PixelHistory &history() const { return m_history; }
    const TruePixel &truth() const { return m_truth; }
    /// The events whose colours make up the picture here, in order: one that replaced it, then any blended
    /// on.
    const std::vector<std::size_t> &contributors() const { return m_contributors; }
    Rgb color() const;
    /// The first call looks through every primitive, and is not safe to share between threads.
    const std::vector<Miss> &misses() const;

    /// Every story of a fault that holds here, with the likeliest first and Story::Unknown last.
    std::vector<Account> accounts() const;
    /// The step of the first fragment that is to blame, or else of the last one here.
    std::optional<std::int64_t> wrongTurn() const;
    /// The first of these stories that holds with some primitive of this draw as its loser.
    std::optional<Account> accountOf(std::span<const Story> stories, std::optional<std::uint32_t> draw) const;

private:
    bool holds(const Account &account) const;
    bool holds(Fact fact, const Party &party) const;
    bool holds(Fact fact, const PixelEvent &one, const PixelEvent &other) const;
    bool holdsOfFrame(Fact fact) const;
    static Party partyOf(const PixelEvent &event) { return {event.primitive, event}; }
    std::optional<Party> blockerOf(const PixelEvent &event) const;
    std::vector<Account> suspects(bool withMisses) const;

    const Frame &m_frame;
    PixelHistory m_history;
    TruePixel m_truth;
    Cancel m_cancel;
    std::int64_t m_presented;
    std::vector<std::size_t> m_contributors;
    mutable std::optional<std::vector<Miss>> m_misses;
};

/// Calls `visit`, from any thread and in no order, with the step at which each wrong pixel went wrong. Where
/// no one fragment is to blame, that is the pixel's last.
void forEachWrongTurn(Timeline &timeline, int frame, const std::function<void(std::int64_t step)> &visit);

} // namespace zstep
