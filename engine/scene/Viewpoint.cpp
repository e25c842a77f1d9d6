#include "Viewpoint.h"

#include <glm/matrix.hpp>

namespace zstep {

Viewpoint::Viewpoint(const Scene &scene, int frame)
    : m_camera(scene.camera), m_size(scene.canvas.width, scene.canvas.height)
{
    if (!m_camera) {
        greaterIsNearer = scene.canvas.nearer == Nearer::Greater;
        return;
    }
    if (const double turn = m_camera->orbitPerFrame * frame; turn != 0)
        m_camera = orbited(*m_camera, turn, 0);
    lens = m_camera->orthoHeight ? Lens::Parallel : Lens::Perspective;
    nearPlane = m_camera->nearPlane;
    farPlane = m_camera->farPlane;

    // View space to pixels: scale, turn y downwards, and move the view axis to the middle of the canvas.
    const double pixelsPerUnit = scene.canvas.height / m_camera->heightAt(1);
    const glm::dvec4 distance(0, 0, -1, 0);
    const glm::dvec4 w = perspective() ? distance : glm::dvec4(0, 0, 0, 1);
    const glm::dvec4 x = glm::dvec4(pixelsPerUnit, 0, 0, 0) + w * (scene.canvas.width / 2.0);
    const glm::dvec4 y = glm::dvec4(0, -pixelsPerUnit, 0, 0) + w * (scene.canvas.height / 2.0);
    m_viewToClip = glm::transpose(glm::dmat4(x, y, distance, w));
    m_worldToClip = m_viewToClip * m_camera->worldToView();

    // Distance to depth.
    if (scene.clampsDepth()) {
        const bool reversed = m_camera->depth == DepthConvention::Reversed;
        const double atZero = linearOf(reversed ? farPlane : nearPlane);
        const double atOne = linearOf(reversed ? nearPlane : farPlane);
        depthScale = 1 / (atOne - atZero);
        depthOffset = -atZero * depthScale;
    } else {
        depthScale = m_camera->depth == DepthConvention::Distance ? 1 : -1;
        storesDistance = perspective();
    }
}

glm::dvec3 Viewpoint::inViewSpace(const glm::dvec3 &world) const
{
    return m_camera->worldToView() * glm::dvec4(world, 1);
}

glm::dvec4 Viewpoint::inApiUnits(const ClipPoint &point) const
{
    // Depth times w, written so that it holds where w is 0 too.
    const double z = perspective() && !storesDistance ? depthOffset * point.w + depthScale
                                                      : depthAt(point.distance) * point.w;
    return {2 * point.x / m_size.x - point.w, point.w - 2 * point.y / m_size.y, z, point.w};
}

glm::dvec3 Viewpoint::unproject(const glm::dvec2 &position, double distance) const
{
    if (!m_camera)
        return {position, distance};
    const glm::dvec4 onAxis = m_viewToClip * glm::dvec4(0, 0, -distance, 1);
    const glm::dvec2 offset = position * onAxis.w - glm::dvec2(onAxis);
    const glm::dvec4 view(offset.x / m_viewToClip[0][0], offset.y / m_viewToClip[1][1], -distance, 1);
    return glm::dvec3(glm::inverse(m_camera->worldToView()) * view);
}

} // namespace zstep
