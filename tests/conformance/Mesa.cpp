#include "Mesa.h"

#define GL_GLEXT_PROTOTYPES
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

namespace zstep {
namespace {

constexpr const char *vertexShader = R"(#version 450 core
layout(location = 0) uniform mat4 toClip;
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
out vec4 shade;
void main() { gl_Position = toClip * position; shade = color; })";

// A shader that can discard costs Mesa its early depth test, so the plain one does not.
constexpr std::array fragmentShaders{R"(#version 450 core
in vec4 shade;
out vec4 result;
void main() { result = shade; })",
                                     R"(#version 450 core
layout(location = 1) uniform float cutOff;
in vec4 shade;
out vec4 result;
void main() { if (shade.a < cutOff) discard; result = shade; })"};

struct Vertex {
    glm::vec3 position;
    Color color;
};

void enable(GLenum capability, bool on)
{
    on ? glEnable(capability) : glDisable(capability);
}

GLenum funcOf(CompareFunc func)
{
    return std::array<GLenum, 8>{GL_NEVER,   GL_LESS,     GL_EQUAL,  GL_LEQUAL,
                                 GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS}[static_cast<int>(func)];
}

GLenum opOf(StencilOp op)
{
    return std::array<GLenum, 8>{GL_KEEP, GL_ZERO,   GL_REPLACE,   GL_INCR,
                                 GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP}[static_cast<int>(op)];
}

GLenum factorOf(Factor factor)
{
    return std::array<GLenum, 8>{GL_ZERO,      GL_ONE,
                                 GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                 GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                 GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR}[static_cast<int>(factor)];
}

void setMasks(bool color, bool depth)
{
    glColorMask(color, color, color, color);
    glDepthMask(depth);
}

void setState(const RenderState &state)
{
    setMasks(state.colorWrite, state.depthWrite);
    enable(GL_DEPTH_TEST, state.depthTest);
    glDepthFunc(funcOf(state.depthFunc));
    enable(GL_BLEND, state.blend != Blend::None);
    if (state.blend == Blend::Other)
        glBlendFunc(factorOf(state.otherBlend.incoming), factorOf(state.otherBlend.stored));
    else
        glBlendFunc(GL_SRC_ALPHA, state.blend == Blend::Add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    enable(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    enable(GL_POLYGON_OFFSET_FILL, state.depthBias != DepthBias{});
    glPolygonOffset(static_cast<float>(state.depthBias.slope), static_cast<float>(state.depthBias.constant));
    enable(GL_STENCIL_TEST, state.stencil.has_value());
    for (const GLenum face : {GL_FRONT, GL_BACK}) {
        const Stencil stencil =
            (face == GL_BACK && state.backStencil ? state.backStencil : state.stencil).value_or(Stencil{});
        glStencilFuncSeparate(face, funcOf(stencil.func), stencil.ref, stencil.readMask);
        glStencilOpSeparate(face, opOf(stencil.fail), opOf(stencil.depthFail), opOf(stencil.pass));
        glStencilMaskSeparate(face, stencil.writeMask);
    }
    enable(GL_DEPTH_CLAMP, state.depthClamp);
}

/// A position of this many floats, and then a colour.
void setVertexFormat(int coordinates)
{
    for (const GLuint attribute : {0, 1}) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribFormat(attribute, attribute == 0 ? coordinates : 4, GL_FLOAT, GL_FALSE,
                             attribute * coordinates * 4);
        glVertexAttribBinding(attribute, 0);
    }
}

void useSceneConventions()
{
    setVertexFormat(3);
    glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glFrontFace(GL_CW);
    glDepthRange(0, 1);
    glDisable(GL_SCISSOR_TEST);
    glStencilMask(0xff);
}

/// Row 0 of the framebuffer is the top of the picture, so y is turned over.
glm::dmat4 worldToClip(const Scene &scene)
{
    const glm::dvec2 size(scene.canvas.width, scene.canvas.height);
    if (!scene.camera)
        return glm::scale(glm::translate(glm::dmat4(1), {-1, -1, 0}), glm::dvec3(2.0 / size, 1));
    const Camera &camera = *scene.camera;
    const bool reversed = camera.depth == DepthConvention::Reversed;
    return glm::scale(glm::dmat4(1), {1, -1, 1}) *
           glm::perspectiveRH_ZO(glm::radians(camera.fovY), size.x / size.y,
                                 reversed ? camera.farPlane : camera.nearPlane,
                                 reversed ? camera.nearPlane : camera.farPlane) *
           glm::lookAtRH(camera.eye, camera.target, camera.up);
}

} // namespace

Mesa::Mesa()
{
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    constexpr std::array attributes{EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_NONE};
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data())))
        throw std::runtime_error("no surfaceless EGL context");
    if (const auto *renderer = reinterpret_cast<const char *>(glGetString(GL_RENDERER));
        !renderer || !std::string_view(renderer).starts_with("llvmpipe"))
        throw std::runtime_error("the renderer is not llvmpipe");

    for (std::size_t index = 0; index < m_programs.size(); ++index) {
        m_programs[index] = glCreateProgram();
        for (const auto &[kind, source] :
             {std::pair<GLenum, const char *>(GL_VERTEX_SHADER, vertexShader),
              std::pair<GLenum, const char *>(GL_FRAGMENT_SHADER, fragmentShaders[index])}) {
            const GLuint shader = glCreateShader(kind);
            glShaderSource(shader, 1, &source, nullptr);
            glCompileShader(shader);
            glAttachShader(m_programs[index], shader);
        }
        glLinkProgram(m_programs[index]);
    }
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glCreateRenderbuffers(2, m_renderbuffers.data());
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    useSceneConventions();
    glDisable(GL_DITHER);
}

void Mesa::load(const Scene &scene, int viewportScale)
{
    m_scene = scene;
    const auto [width, height, format, nearer, followView] = scene.canvas;
    glNamedRenderbufferStorage(m_renderbuffers[0], GL_RGBA8, width, height);
    glNamedRenderbufferStorage(m_renderbuffers[1],
                               format.hasStencil
                                   ? (format.isFloat() ? GL_DEPTH32F_STENCIL8 : GL_DEPTH24_STENCIL8)
                               : format.isFloat() ? GL_DEPTH_COMPONENT32F
                                                  : GL_DEPTH_COMPONENT16,
                               width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, m_renderbuffers[0]);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_renderbuffers[1]);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              format.hasStencil ? m_renderbuffers[1] : 0);
    glViewport(width * (1 - viewportScale) / 2, height * (1 - viewportScale) / 2, width * viewportScale,
               height * viewportScale);
    const glm::mat4 toClip(glm::scale(glm::dmat4(1), {1.0 / viewportScale, 1.0 / viewportScale, 1}) *
                           worldToClip(scene));
    for (const GLuint program : m_programs)
        glProgramUniformMatrix4fv(program, 0, 1, GL_FALSE, glm::value_ptr(toClip));

    for (const auto &buffers : m_meshBuffers)
        glDeleteBuffers(2, buffers.data());
    m_meshBuffers.clear();
    for (const Mesh &mesh : scene.meshes) {
        const Geometry &geometry = *mesh.geometry;
        std::vector<Vertex> vertices(geometry.positions.size());
        for (std::size_t i = 0; i < vertices.size(); ++i)
            vertices[i] = {geometry.positions[i],
                           geometry.colors.empty() ? mesh.color : mesh.color * geometry.colors[i]};
        auto &buffers = m_meshBuffers.emplace_back();
        glCreateBuffers(2, buffers.data());
        glNamedBufferData(buffers[0], static_cast<GLsizeiptr>(std::span(vertices).size_bytes()),
                          vertices.data(), GL_STATIC_DRAW);
        glNamedBufferData(buffers[1], static_cast<GLsizeiptr>(std::span(geometry.triangles).size_bytes()),
                          geometry.triangles.data(), GL_STATIC_DRAW);
    }
}

void Mesa::draw() const
{
    RenderState state;
    for (const Command &command : m_scene.commands) {
        if (const auto *change = std::get_if<StateChange>(&command)) {
            state = change->appliedTo(state);
        } else if (const auto *clear = std::get_if<Clear>(&command)) {
            setMasks(state.colorWrite || !clear->obeyMasks, state.depthWrite || !clear->obeyMasks);
            const Color color = clear->color.value_or(Color(0));
            glClearColor(color.r, color.g, color.b, 1);
            glClearDepth(clear->depth.value_or(1));
            glClearStencil(clear->stencil.value_or(0));
            glClear((clear->color ? GL_COLOR_BUFFER_BIT : 0) | (clear->depth ? GL_DEPTH_BUFFER_BIT : 0) |
                    (clear->stencil ? GL_STENCIL_BUFFER_BIT : 0));
        } else {
            const Mesh *mesh = m_scene.findMesh(std::get<Draw>(command).mesh);
            const auto &buffers = m_meshBuffers[mesh - m_scene.meshes.data()];
            setState(state);
            glUseProgram(m_programs[state.alphaTest > 0 ? 1 : 0]);
            glProgramUniform1f(m_programs[1], 1, state.alphaTest);
            glBindVertexBuffer(0, buffers[0], 0, sizeof(Vertex));
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * mesh->geometry->triangles.size()),
                           GL_UNSIGNED_INT, nullptr);
        }
    }
    glFinish();
}

/// With the origin at the upper left, y runs up the picture while row 0 stays its top.
void Mesa::drawOver(const ApiDraw &draw) const
{
    const auto [region, nearDepth, farDepth, nearZ] = draw.viewport;
    const RenderState &state = draw.state;
    const Region scissor = state.scissor.value_or(m_scene.canvas.region());
    setState(state);
    glClipControl(GL_UPPER_LEFT, nearZ == 0 ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
    glFrontFace(state.frontFace == Winding::Clockwise ? GL_CW : GL_CCW);
    glViewport(region.left, region.top, region.width(), region.height());
    glDepthRange(nearDepth, farDepth);
    glEnable(GL_SCISSOR_TEST);
    glScissor(scissor.left, scissor.top, scissor.width(), scissor.height());
    glUseProgram(m_programs[1]);
    glUniformMatrix4fv(0, 1, GL_FALSE, glm::value_ptr(glm::mat4(1)));
    glUniform1f(1, state.alphaTest);

    std::vector<glm::vec4> vertices;
    for (std::size_t i = 0; i < draw.corners.size(); ++i)
        vertices.insert(vertices.end(), {draw.corners[i], draw.colors[i]});
    GLuint buffer = 0;
    glCreateBuffers(1, &buffer);
    glNamedBufferData(buffer, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()), vertices.data(),
                      GL_STATIC_DRAW);
    glBindVertexBuffer(0, buffer, 0, 2 * sizeof(glm::vec4));
    setVertexFormat(4);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(draw.corners.size()));
    glDeleteBuffers(1, &buffer);
    useSceneConventions();
}

Mesa::Result Mesa::read() const
{
    const Canvas &canvas = m_scene.canvas;
    const auto pixels = static_cast<std::size_t>(canvas.width) * canvas.height;
    Result result{std::vector<Rgb>(pixels), std::vector<float>(pixels), std::vector<std::uint8_t>(pixels)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, canvas.width, canvas.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 result.colors.data());
    glReadPixels(0, 0, canvas.width, canvas.height, GL_DEPTH_COMPONENT, GL_FLOAT, result.depths.data());
    if (canvas.format.hasStencil)
        glReadPixels(0, 0, canvas.width, canvas.height, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE,
                     result.stencil.data());
    if (glGetError() != GL_NO_ERROR)
        throw std::runtime_error("OpenGL reported an error");
    return result;
}

} // namespace zstep
