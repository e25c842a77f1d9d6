#include "Overview.h"

#include <glm/ext/matrix_transform.hpp>

namespace zstep {
namespace {

// Mid-dark in every theme, since lessons choose their colours for a dark background.
constexpr Color backgroundColor(0.16F, 0.18F, 0.22F, 1);
constexpr Color frustumColor(0.62F, 0.66F, 0.74F, 1);
constexpr Color rayColor(1, 0.69F, 0, 1);

/// The distances between which the frustum is drawn. A far plane well beyond the geometry would dwarf it.
std::pair<double, double> frustumExtent(const Frame &frame, const Viewpoint &projection)
{
    if (!projection.camera())
        return {0, 1};
    double farthest = projection.nearPlane * 2;
    for (const DrawCall &draw : frame.draws())
        for (std::size_t i = 0, stride = draw.vertices.size() / 2000 + 1; i < draw.vertices.size();
             i += stride)
            farthest = std::max(farthest, draw.corner(i).distance);
    return {projection.nearPlane,
            projection.farPlane < 2.5 * farthest ? projection.farPlane : 1.2 * farthest};
}

void addLines(Scene &scene, const std::string &name, Geometry geometry, const Color &color)
{
    // No lesson can give a mesh a name that starts with a space.
    scene.meshes.push_back(
        {' ' + name, std::make_shared<const Geometry>(std::move(geometry)), color, Shading::Unlit});
    scene.commands.emplace_back(Draw{.mesh = ' ' + name});
}

} // namespace

Overview overviewOf(const Frame &frame, std::optional<Pixel> pixel, const OverviewAngle &angle, Cancel cancel)
{
    const Scene &source = sceneOf(frame);
    const Viewpoint projection(source, frame.number());
    const glm::dvec2 size(source.canvas.width, source.canvas.height);
    const glm::dvec3 stretch =
        source.camera ? glm::dvec3(1) : glm::dvec3(1, -1, -projection.remoteness(size.x * 1.2));

    Scene scene{
        .canvas = {.width = angle.width, .height = angle.height, .format = {DepthFormat::floatBits, false}},
        .lights = {{.direction = {0.3, -0.6, -1}, .followCamera = true}},
        .ambient = 0.45,
        .meshes = source.meshes};
    scene.commands = {Clear{.color = backgroundColor, .depth = 1},
                      StateChange::between({}, {.blend = Blend::Alpha})};
    constexpr std::int64_t mostSorted = 20'000;
    scene.sort = {.by = frame.primitiveCount() < mostSorted ? SortUnit::Triangle : SortUnit::None,
                  .opaqueFirst = true};
    for (const DrawCall &call : frame.draws()) {
        const Draw &written = sourceOf(frame, call);
        Draw draw{.mesh = call.name,
                  .scale = written.scale,
                  .rotate = written.rotate + written.rotatePerFrame * double(frame.number()),
                  .translate = written.translate + written.translatePerFrame * double(frame.number())};
        if (!source.camera) {
            Geometry placed = *call.geometry;
            for (std::uint32_t vertex = 0; vertex < placed.positions.size(); ++vertex)
                placed.positions[vertex] = call.worldPoint(vertex) * stretch;
            draw = {.mesh = ' ' + std::to_string(call.command)};
            scene.meshes.push_back(
                {draw.mesh, std::make_shared<const Geometry>(std::move(placed)), call.color, Shading::Unlit});
        }
        scene.commands.emplace_back(draw);
    }

    const auto [nearEnd, farEnd] = frustumExtent(frame, projection);
    Geometry frustum;
    for (const double distance : {nearEnd, farEnd})
        for (const glm::dvec2 corner :
             {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)})
            frustum.positions.push_back(projection.unproject(corner * size, distance) * stretch);
    frustum.positions.push_back(projection.unproject(size / 2.0, projection.perspective() ? 0 : nearEnd) *
                                stretch);
    for (std::uint32_t corner = 0; corner < 4; ++corner) {
        const std::uint32_t next = (corner + 1) % 4;
        frustum.lines.insert(frustum.lines.end(),
                             {{corner, next}, {projection.perspective() ? 8 : corner, corner + 4}});
        if (farEnd == projection.farPlane)
            frustum.lines.push_back({corner + 4, next + 4});
    }
    const Bounds bounds = Bounds::of(frustum.positions);
    addLines(scene, "frustum", frustum, frustumColor);
    if (pixel) {
        const glm::dvec2 centre(pixel->x + 0.5, pixel->y + 0.5);
        addLines(
            scene, "ray",
            {.positions = {projection.unproject(centre, projection.perspective() ? 0 : nearEnd) * stretch,
                           projection.unproject(centre, farEnd) * stretch},
             .lines = {{0, 1}}},
            rayColor);
    }

    // Start behind the scene's own camera, then swing round.
    Camera camera = fittedCamera(bounds.centre(), bounds.radius() * (source.camera ? 0.6 : 0.8),
                                 static_cast<double>(angle.width) / angle.height);
    const double distance = glm::distance(camera.eye, camera.target);
    camera.up = source.camera ? source.camera->up : camera.up;
    camera.eye = camera.target + (source.camera ? unit(projection.camera()->eye - projection.camera()->target)
                                                : glm::dvec3(0, 0, 1)) *
                                     distance;
    scene.camera = zoomed(orbited(camera, angle.yaw, angle.pitch), angle.zoom);

    Timeline timeline(filmOf(scene));
    timeline.setCancel(cancel);
    Overview overview{finishedPicture(timeline, 0),
                      glm::scale(Viewpoint(scene, 0).worldToClip(), stretch),
                      {},
                      farEnd == projection.farPlane};
    for (std::size_t corner = 0; corner < overview.frustum.size(); ++corner)
        overview.frustum[corner] = frustum.positions[corner] / stretch;
    return overview;
}

} // namespace zstep
