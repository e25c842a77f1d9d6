// What an OpenGL listing leaves to its reader: a window, and functions that draw the meshes. ListingTest
// compiles the listings against this header, and loads them.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <glm/gtc/matrix_transform.hpp>

#include <functional>
#include <vector>

struct GLFWwindow;
constexpr int GLFW_DEPTH_BITS = 0;   // NOLINT(readability-identifier-naming)
constexpr int GLFW_STENCIL_BITS = 1; // NOLINT(readability-identifier-naming)

void glfwWindowHint(int hint, int value);
GLFWwindow *glfwCreateWindow(int width, int height, const char *title, void *monitor, void *share);
void glfwMakeContextCurrent(GLFWwindow *window);
void glfwSwapBuffers(GLFWwindow *window);

struct Triangle {
    int draw;
    unsigned index;
};

extern glm::mat4 projection;
extern GLint cutOff;
void drawMesh(const char *name);
std::vector<Triangle> farToNear(std::initializer_list<const char *> names);
std::vector<Triangle> nearToFar(std::initializer_list<const char *> names);
void drawTriangle(const Triangle &triangle);

void runFrames(const std::function<void(int)> &drawFrame);
