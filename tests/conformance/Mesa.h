// Draws a scene with Mesa's llvmpipe, through surfaceless EGL. It shares no arithmetic with the engine.
#pragma once

#include "Scene.h"

namespace zstep {

/// Takes unlit triangles, in d16, d24s8 or d32f, in pixel space or under a perspective camera.
class Mesa
{
public:
    struct Result {
        std::vector<Rgb> colors; ///< Top row first.
        std::vector<float> depths;
        std::vector<std::uint8_t> stencil;
    };

    /// Throws std::runtime_error if there is no llvmpipe.
    Mesa();

    /// Mesa moves the edges of triangles that it cuts at the viewport, so an exact comparison needs a
    /// viewport several times the size of the canvas.
    void load(const Scene &scene, int viewportScale);
    /// From the first clear to glFinish.
    void draw() const;
    Result read() const;

    /// A draw of triangles, just as an OpenGL program would give it.
    struct ApiDraw {
        std::vector<glm::dvec4> corners;
        std::vector<Color> colors;
        ApiViewport viewport;
        RenderState state;
    };

    /// Draws over what draw() has left.
    void drawOver(const ApiDraw &draw) const;

private:
    Scene m_scene;
    std::array<unsigned, 2> m_programs{};
    std::array<unsigned, 2> m_renderbuffers{};
    std::vector<std::array<unsigned, 2>> m_meshBuffers;
};

} // namespace zstep
