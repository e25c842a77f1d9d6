// The window is as unkind as OpenGL allows: it has only the bits asked for, starts full of rubbish, and is
// full of rubbish again after a swap, unless the scene is about swapping.
#include "ListingHost.h"

#include "ListingRun.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glm/gtc/type_ptr.hpp>

#include <stdexcept>

using namespace zstep;

glm::mat4 projection;
GLint cutOff;

namespace {

constexpr const char *vertexShader = R"(#version 330 compatibility
uniform mat4 projection, modelView;
out vec4 color;
void main() { gl_Position = projection * (modelView * gl_Vertex); color = gl_Color; })";
constexpr const char *fragmentShader = R"(#version 330 compatibility
uniform float cutOff;
in vec4 color;
void main() { if (color.a < cutOff) discard; gl_FragColor = color; })";

struct Host {
    std::shared_ptr<const Scene> scene;
    int frames = 0;
    std::array<EGLint, 2> bits{};
    EGLDisplay display = nullptr;
    EGLSurface surface = nullptr;
    EGLContext context = nullptr;
    GLuint program = 0;

    std::unique_ptr<Frame> frame;
    std::vector<bool> drawn;
    std::vector<const DrawCall *> sorted;
    std::vector<Rgb> front; ///< Bottom row first.
    std::vector<std::vector<Rgb>> shown;
} host;

/// The frame's next draw of this mesh.
const DrawCall &take(std::string_view name)
{
    for (const Operation &operation : host.frame->operations()) {
        for (std::uint32_t index = 0; operation.action == Action::Draw && index < host.drawn.size();
             ++index) {
            const bool belongs = operation.sorted.empty()
                                     ? index == operation.draw
                                     : std::ranges::count(operation.sorted, index, &PrimitiveRef::draw) > 0;
            if (belongs && !host.drawn[index] && host.frame->draws()[index].name == name) {
                host.drawn[index] = true;
                return host.frame->draws()[index];
            }
        }
    }
    throw std::runtime_error("the frame has no further draw of " + std::string(name));
}

glm::dmat4 modelViewOf(const DrawCall &draw)
{
    const auto camera = viewpointOf(*host.frame).camera();
    return camera ? camera->worldToView() * draw.modelToWorld : draw.modelToWorld;
}

/// Lighting is the reader's business, so the corners come lit.
void submit(const DrawCall &draw, std::size_t first, std::size_t end)
{
    glUniformMatrix4fv(glGetUniformLocation(host.program, "projection"), 1, GL_FALSE,
                       glm::value_ptr(projection));
    glUniformMatrix4fv(glGetUniformLocation(host.program, "modelView"), 1, GL_FALSE,
                       glm::value_ptr(glm::mat4(modelViewOf(draw))));
    for (std::size_t index = first; index < end;) {
        const std::size_t corners = draw.geometry->cornersOf(index).size();
        glBegin(corners == 3 ? GL_TRIANGLES : corners == 2 ? GL_LINES : GL_POINTS);
        for (; index < end && draw.geometry->cornersOf(index).size() == corners; ++index) {
            for (const std::uint32_t vertex : draw.geometry->cornersOf(index)) {
                glColor4fv(glm::value_ptr(draw.colorsOf({vertex, vertex, vertex}, index)[0]));
                glVertex3dv(glm::value_ptr(draw.geometry->positions[vertex]));
            }
        }
        glEnd();
    }
}

std::vector<Triangle> sortedTriangles(std::initializer_list<const char *> names, double sign)
{
    std::vector<std::pair<double, Triangle>> keyed;
    host.sorted.clear();
    for (const char *name : names) {
        const DrawCall &draw = *host.sorted.emplace_back(&take(name));
        const double away = host.scene->camera || host.scene->nearer() == Nearer::Greater ? -1 : 1;
        for (unsigned index = 0; index < draw.geometry->primitiveCount(); ++index) {
            glm::dvec4 sum(0);
            for (const std::uint32_t vertex : draw.geometry->cornersOf(index))
                sum += modelViewOf(draw) * glm::dvec4(draw.geometry->positions[vertex], 1);
            keyed.emplace_back(sign * away * sum.z / sum.w,
                               Triangle{static_cast<int>(host.sorted.size() - 1), index});
        }
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<double, Triangle>::first);
    std::vector<Triangle> triangles(keyed.size());
    std::ranges::transform(keyed, triangles.begin(), &std::pair<double, Triangle>::second);
    return triangles;
}

/// Works on the window, whatever the listing has bound or switched on.
void onWindow(const std::function<void()> &work)
{
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (const GLenum capability : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_BLEND})
        glDisable(capability);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glUseProgram(0);
    work();
    glUseProgram(host.program);
    glPopAttrib();
    glBindFramebuffer(GL_FRAMEBUFFER, bound);
}

void fillWithRubbish()
{
    glClearColor(1, 0, 1, 1);
    glClearDepth(0.0123);
    glClearStencil(77);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

} // namespace

void glfwWindowHint(int hint, int value)
{
    host.bits.at(hint) = value;
}

GLFWwindow *glfwCreateWindow(int width, int height, const char *, void *, void *)
{
    const std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                            EGL_OPENGL_BIT,   EGL_DEPTH_SIZE,  host.bits[0],
                            EGL_STENCIL_SIZE, host.bits[1],    EGL_NONE};
    std::array<EGLConfig, 256> configs{};
    EGLint count = 0;
    eglChooseConfig(host.display, wanted.data(), configs.data(), configs.size(), &count);
    for (EGLConfig config : std::span(configs).first(count)) {
        const auto has = [&](EGLint attribute, EGLint value) {
            EGLint found = 0;
            return eglGetConfigAttrib(host.display, config, attribute, &found) && found == value;
        };
        if (has(EGL_RED_SIZE, 8) && has(EGL_DEPTH_SIZE, host.bits[0]) &&
            has(EGL_STENCIL_SIZE, host.bits[1]) && has(EGL_SAMPLES, 0)) {
            host.surface = eglCreatePbufferSurface(
                host.display, config, std::array{EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE}.data());
            host.context = eglCreateContext(host.display, config, EGL_NO_CONTEXT, nullptr);
            host.front.assign(static_cast<std::size_t>(width) * height, 0xff00ff);
            return nullptr;
        }
    }
    throw std::runtime_error("no window has those bits");
}

void glfwMakeContextCurrent(GLFWwindow *)
{
    if (!eglMakeCurrent(host.display, host.surface, host.surface, host.context))
        throw std::runtime_error("no EGL context");
    host.program = glCreateProgram();
    for (const auto &[kind, source] : {std::pair<GLenum, const char *>(GL_VERTEX_SHADER, vertexShader),
                                       std::pair<GLenum, const char *>(GL_FRAGMENT_SHADER, fragmentShader)}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(host.program, shader);
    }
    glLinkProgram(host.program);
    cutOff = glGetUniformLocation(host.program, "cutOff");
    onWindow(fillWithRubbish);
}

void glfwSwapBuffers(GLFWwindow *)
{
    onWindow([] {
        const Canvas &canvas = host.scene->canvas;
        const std::vector<Rgb> before = host.front;
        glReadPixels(0, 0, canvas.width, canvas.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                     host.front.data());
        if (std::ranges::count(host.scene->commands, Command(Present::Swap)) == 0)
            return fillWithRubbish();
        glWindowPos2i(0, 0);
        glDrawPixels(canvas.width, canvas.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, before.data());
    });
}

void drawMesh(const char *name)
{
    const DrawCall &draw = take(name);
    submit(draw, 0, draw.geometry->primitiveCount());
}

std::vector<Triangle> farToNear(std::initializer_list<const char *> names)
{
    return sortedTriangles(names, -1);
}

std::vector<Triangle> nearToFar(std::initializer_list<const char *> names)
{
    return sortedTriangles(names, 1);
}

void drawTriangle(const Triangle &triangle)
{
    submit(*host.sorted.at(triangle.draw), triangle.index, triangle.index + 1);
}

void runFrames(const std::function<void(int)> &drawFrame)
{
    const int width = host.scene->canvas.width;
    for (int number = 0; number < host.frames; ++number) {
        host.frame = std::make_unique<Frame>(filmOf(host.scene), number);
        host.drawn.assign(host.frame->draws().size(), false);
        drawFrame(number);
        if (glGetError() != GL_NO_ERROR)
            throw std::runtime_error("OpenGL reported an error");
        std::vector<Rgb> &picture = host.shown.emplace_back();
        for (auto row = host.front.end(); row != host.front.begin(); row -= width)
            picture.insert(picture.end(), row - width, row);
    }
}

std::vector<std::vector<Rgb>> zstep::runListing(void (*listing)(), const std::shared_ptr<const Scene> &scene,
                                                int frames)
{
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    host = {scene, frames};
    host.display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (!eglInitialize(host.display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        throw std::runtime_error("no surfaceless EGL display");
    listing();
    eglMakeCurrent(host.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(host.display, host.context);
    eglDestroySurface(host.display, host.surface);
    return std::move(host.shown);
}
