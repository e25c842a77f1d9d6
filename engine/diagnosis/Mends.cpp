#include "Mender.h"

namespace zstep {

bool isColorlessOnPurpose(const Frame &frame, const DrawCall &draw)
{
    return writesStencil(draw.state) || std::ranges::any_of(frame.draws(), [&](const DrawCall &other) {
               return other.name == draw.name && other.state.colorWrite;
           });
}

std::optional<Account> accountFor(Cause cause, const Mend &mend, const Witness &witness, const Exam &exam)
{
    for (const Account &account : witness.accounts()) {
        const Plot &plot = plotOf(account.story);
        if (plot.cause != cause)
            continue;
        const auto &party = account.party(plot.culprit);
        if (plot.culprit == Role::Neither || mend.meshes.empty())
            return account;
        const DrawName mesh = exam.nameOf(party->primitive);
        if (mesh == mend.anchor ? mend.remedy == Remedy::DrawBefore
                                : std::ranges::contains(mend.meshes, mesh))
            return account;
    }
    return std::nullopt;
}

int Mender::idAtStep(std::int64_t step) const
{
    return m_variant.idAt(m_frame.operations()[m_frame.stopAt(step).operation].command);
}

std::vector<Mend> Mender::mends() &&
{
    const auto any = [](const DrawCall &) { return true; };
    const auto solid = [](const DrawCall &draw) { return !isSeeThrough(draw) && !draw.overlay; };
    const auto colorOn = [&](const DrawCall &draw) {
        if (!isColorlessOnPurpose(m_frame, draw))
            set(draw, &RenderState::colorWrite, true,
                [&](const DrawCall &other) { return !isColorlessOnPurpose(m_frame, other); });
    };
    switch (m_account.story) {
    case Story::MirroredAndCulled:
    case Story::Culled:
    case Story::WhollyCulled:
        changeCulling();
        break;
    case Story::PrepassDiffers:
        matchPrepass();
        break;
    case Story::ColorOffHides:
        colorOn(rival());
        break;
    case Story::ColorAllOff:
    case Story::ColorOff:
        colorOn(loser());
        break;
    case Story::MaskHides:
        set(rival(), &RenderState::depthWrite, false);
        m_mends.back().lastResort = !isColorlessOnPurpose(m_frame, rival());
        break;
    case Story::NearerFails:
        changeFunc(loser());
        break;
    case Story::FartherPasses:
        changeFunc(rival());
        break;
    case Story::TiesWithClear:
    case Story::TiesWithLeftover:
    case Story::TiesWithPrepass:
        allowTies(loser());
        break;
    case Story::DepthClearBlocked:
        unblockClear(&RenderState::depthWrite);
        break;
    case Story::ColorClearBlocked:
        unblockClear(&RenderState::colorWrite);
        break;
    case Story::NoDepthClear:
        addClear(Remedy::AddDepthClear, {.depth = m_scene.farDepth()});
        break;
    case Story::Trail:
        addClear(Remedy::AddColorClear, {.color = Color(0, 0, 0, 1)});
        break;
    case Story::BehindClear:
    case Story::TiesWithNearClear:
        clearToFar();
        break;
    case Story::OverlayFails:
    case Story::OverlayCovered:
        putOnTop();
        break;
    case Story::CutoutFirst:
        for (const float threshold : {0.5F, 0.002F})
            set(rival(), &RenderState::alphaTest, threshold);
        [[fallthrough]];
    case Story::GlassFirst:
        reorder(rival(), loser());
        break;
    case Story::GlassCovered:
        reorder(loser(), rival());
        break;
    case Story::RivalUntested:
        switchTestOn(rival());
        break;
    case Story::LoserUntested:
        switchTestOn(loser());
        break;
    case Story::LoserUnwritten:
        set(loser(), &RenderState::depthWrite, true, solid);
        break;
    case Story::DepthWiped:
        keepDepth();
        break;
    case Story::PushedOffPlane:
    case Story::PushedBehind:
        changeBias(loser());
        break;
    case Story::PulledInFront:
    case Story::OutPulled:
        changeBias(rival());
        break;
    case Story::TornDespiteBias:
    case Story::Torn:
        pull(loser(), {1, 2, 4, 16});
        break;
    case Story::OrderDecides:
        if (m_account.loser->event->outcome == Outcome::DepthFail &&
            m_account.loser->event->depth == m_account.rival->event->depth)
            allowTies(loser());
        if (&loser() != &rival())
            m_account.loser->primitive.index < loser().geometry->triangles.size()
                ? pull(loser(), {1, 2, 4, 16})
                : pull(rival(), {-1, -2, -4});
        break;
    case Story::LinesUnbiased:
        pull(rival(), {-1, -2, -4});
        break;
    case Story::RoundAlike:
        sharpen();
        break;
    case Story::ScreenLinear:
        set(loser(), &RenderState::interpolation, Interpolation::Perspective, any);
        break;
    case Story::BeforeNear:
    case Story::BeyondFar:
    case Story::CutByNear:
    case Story::CutByFar:
        unclip();
        break;
    case Story::Wiped:
        clearFirst();
        break;
    case Story::AfterPresent:
        changePresent(Remedy::PresentLast);
        break;
    case Story::OtherBuffer:
        changePresent(Remedy::PresentCopy);
        break;
    case Story::Unknown:
    case Story::NoFragments:
    case Story::Hidden:
        break;
    }
    return std::move(m_mends);
}

std::vector<Mend> mendsFor(const Account &account, const Exam &exam, const Variant &variant)
{
    return Mender(account, exam, variant).mends();
}

} // namespace zstep
