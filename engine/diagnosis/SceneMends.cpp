// Mends that change a clear, the camera or the depth format.
#include "Mender.h"

namespace zstep {
namespace {

/// The greatest of 1, 2 and 5 times a power of ten that is no more than this.
double roundBelow(double value)
{
    const double exponent = std::floor(std::log10(value));
    const double power = std::pow(10, std::abs(exponent));
    const auto scaled = [&](double digit) { return exponent < 0 ? digit / power : digit * power; };
    return scaled(scaled(5) <= value ? 5 : scaled(2) <= value ? 2 : 1);
}

/// The least and the greatest distance of a draw's vertices.
std::pair<double, double> distancesOf(const DrawCall &draw)
{
    std::pair range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const glm::dvec3 &position : draw.geometry->positions) {
        const double distance = draw.clipPoint(position).distance;
        range = {std::min(range.first, distance), std::max(range.second, distance)};
    }
    return range;
}

void reverseDepth(Scene &scene)
{
    const auto mirror = [](StateChange &change) {
        const DepthBias bias = change.values.depthBias;
        change.take(
            {.depthFunc = mirrored(change.values.depthFunc),
             .depthBias = {0 - bias.constant, 0 - bias.slope}},
            change.named &
                StateChange::between({}, {.depthFunc = CompareFunc::Never, .depthBias = {1, 1}}).named);
    };
    scene.camera->depth = DepthConvention::Reversed;
    scene.canvas.format = {DepthFormat::floatBits, scene.usesStencil()};
    for (Command &command : scene.commands) {
        if (auto *clear = std::get_if<Clear>(&command); clear && clear->depth)
            clear->depth = 1 - *clear->depth;
        else if (auto *draw = std::get_if<Draw>(&command))
            mirror(draw->ownState);
        else if (auto *change = std::get_if<StateChange>(&command))
            mirror(*change);
    }
}

} // namespace

void Mender::clearToFar()
{
    const double far = m_scene.farDepth();
    const auto isShort = [far, nearer = m_scene.nearer()](const Command &command) {
        const auto *clear = std::get_if<Clear>(&command);
        return clear && clear->depth &&
               (nearer == Nearer::Smaller ? *clear->depth < far : *clear->depth > far);
    };
    const auto first = std::ranges::find_if(m_scene.commands, isShort);
    if (first == m_scene.commands.end())
        return;
    offer({.remedy = Remedy::ClearTo,
           .apply =
               [=](Variant &variant) {
                   for (Command &command : variant.scene.commands)
                       if (isShort(command))
                           std::get<Clear>(command).depth = variant.scene.farDepth();
               },
           .command = m_variant.idAt(static_cast<int>(first - m_scene.commands.begin())),
           .value = far});
}

void Mender::addClear(Remedy remedy, const Clear &clear)
{
    const auto first = std::ranges::find_if(m_scene.commands, [](const Command &command) {
        return !std::holds_alternative<StateChange>(command);
    });
    const bool joins = first != m_scene.commands.end() && std::holds_alternative<Clear>(*first);
    if (joins && clear.depth && std::get<Clear>(*first).depth)
        return;
    const int id =
        joins ? m_variant.idAt(static_cast<int>(first - m_scene.commands.begin())) : m_variant.unusedId();
    offer({.remedy = remedy,
           .apply =
               [=](Variant &variant) {
                   if (Clear *there = joins ? variant.find<Clear>(id) : nullptr; !there)
                       variant.insert(0, id, clear);
                   else if (clear.depth)
                       there->depth = clear.depth;
                   else
                       there->color = clear.color;
               },
           .command = joins ? id : -1,
           .value = clear.depth.value_or(0)});
}

void Mender::unblockClear(bool RenderState::*mask)
{
    const auto blocked = std::ranges::find_if(m_frame.operations(), [&](const Operation &operation) {
        if (operation.action != Action::Clear)
            return false;
        RenderState lifted = operation.state;
        lifted.*mask = true;
        return std::get<Clear>(m_scene.commands[operation.command]).under(lifted) != operation.clear;
    });
    RenderState off;
    off.*mask = false;
    const StateChange on = StateChange::between(off, {});
    const int id = m_variant.idAt(blocked->command);
    offer({.remedy = Remedy::UnmaskClear,
           .apply = [=, added = m_variant.unusedId()](
                        Variant &variant) { variant.insert(variant.placeOf(id), added, on); },
           .command = id,
           .state = on});
    offer({.remedy = Remedy::IgnoreMasks,
           .apply =
               [id](Variant &variant) {
                   if (auto *clear = variant.find<Clear>(id))
                       clear->obeyMasks = false;
               },
           .command = id});
}

void Mender::movePlane(Remedy remedy, double distance)
{
    offer({.remedy = remedy,
           .apply =
               [=](Variant &variant) {
                   Scene &scene = variant.scene;
                   const double far = scene.farDepth();
                   (remedy == Remedy::Near ? scene.camera->nearPlane : scene.camera->farPlane) = distance;
                   // Where distances are stored, a clear to the far plane goes with it.
                   for (Command &command : scene.commands)
                       if (auto *clear = std::get_if<Clear>(&command); clear && clear->depth == far)
                           clear->depth = scene.farDepth();
               },
           .value = distance});
}

void Mender::sharpen()
{
    const DepthFormat format = m_scene.canvas.format;
    const auto useFormat = [&](int bits) {
        const DepthFormat finer{bits, m_scene.usesStencil()};
        if (format.bits < bits && m_scene.clampsDepth())
            offer({.remedy = Remedy::Format,
                   .apply = [=](Variant &variant) { variant.scene.canvas.format = finer; },
                   .format = finer});
    };
    const Projection &projection = loser().projection;
    if (projection.perspective() && m_scene.clampsDepth()) {
        // The nearest thing in the picture is found to within a step of the format, so leave it room.
        DepthKey nearest = clearKey(m_scene.attachments(), m_scene.farDepth());
        const bool smaller = m_scene.nearer() == Nearer::Smaller;
        for (int y = 0; y < m_scene.canvas.height; ++y)
            for (const DepthKey key : std::span(m_exam.buffers().row(Layer::Depth, y), m_scene.canvas.width))
                nearest = smaller ? std::min(nearest, key) : std::max(nearest, key);
        const double distance = std::min(projection.distanceAt(format.decode(nearest)),
                                         projection.linearOf(m_account.loser->event->linear));
        for (const double share : {0.2, 0.9})
            if (distance * share > 2 * projection.nearPlane)
                movePlane(Remedy::Near, roundBelow(distance * share));
    }
    useFormat(24);
    if (projection.perspective() && m_scene.camera->depth == DepthConvention::Standard)
        offer({.remedy = Remedy::Reversed,
               .apply = [id = m_variant.unusedId(),
                         unset = std::ranges::any_of(m_frame.draws(), [&](const DrawCall &draw) {
                             return setterOf(
                                        draw,
                                        StateChange::between({}, {.depthFunc = CompareFunc::Never}).named) <
                                    0;
                         })](Variant &variant) {
                   reverseDepth(variant.scene);
                   if (unset)
                       variant.insert(0, id,
                                      StateChange::between({}, {.depthFunc = CompareFunc::GreaterEqual}));
               }});
    else
        useFormat(DepthFormat::floatBits);
}

void Mender::unclip()
{
    const auto [least, most] = distancesOf(loser());
    if (m_scene.camera && m_account.loser->miss->loss == Loss::BeyondFar) {
        movePlane(Remedy::Far, most > 0 ? roundBelow(most * 2.6) : 1);
    } else if (m_scene.camera) {
        if (least > 0 || !loser().projection.perspective())
            movePlane(Remedy::Near, least > 0 ? roundBelow(least * 0.9) : -roundBelow(1 - least * 2.6));
    } else if (most - least < 0.9) {
        const double shift = std::round(1000 * (most > 1 ? 0.95 - most : 0.05 - least)) / 1000;
        offer({.remedy = Remedy::Shift,
               .apply =
                   [shift, id = idOf(loser())](Variant &variant) {
                       if (auto *draw = variant.find<Draw>(id))
                           draw->translate.z += shift;
                   },
               .command = idOf(loser()),
               .meshes = {m_exam.nameOf(loser())},
               .value = shift});
    }
}

} // namespace zstep
