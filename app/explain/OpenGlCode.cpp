// OpenGL 4.5 with GLFW and GLM, and WebGL 2 with glMatrix, which make the same calls under other names.
#include "StatefulWriter.h"

namespace zstep {
namespace {

class GlWriter : public StatefulWriter
{
public:
    using StatefulWriter::StatefulWriter;

protected:
    /// OpenGL's words for a call, in this API's.
    virtual QString spelt(const QString &call) const = 0;
    virtual void makeWindow() = 0;
    virtual QString makeObject(const QString &kind, const QString &name) const = 0;
    virtual void makeProjection() = 0;
    virtual bool drawsOffScreen() const = 0;

    void copyToWindow()
    {
        if (!drawsOffScreen())
            return;
        line(spelt("glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);"), false);
        line(spelt(QStringLiteral("glBlitFramebuffer(0, 0, %1, 0, 0, %1, GL_COLOR_BUFFER_BIT, GL_NEAREST);")
                       .arg(sizeArguments())),
             false);
        line(spelt("glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);"), false);
    }

    void writeClear(const Clear &clear)
    {
        QStringList bits;
        if (clear.color) {
            line(spelt(QStringLiteral("glClearColor(%1, %2, %3, 1);")
                           .arg(real(clear.color->r), real(clear.color->g), real(clear.color->b))),
                 false);
            bits << "GL_COLOR_BUFFER_BIT";
        }
        if (clear.depth) {
            line(spelt(QStringLiteral("glClearDepth(%1);").arg(number(*clear.depth))));
            bits << "GL_DEPTH_BUFFER_BIT";
        }
        if (clear.stencil && canvas().format.hasStencil) {
            line(spelt(QStringLiteral("glClearStencil(%1);").arg(*clear.stencil)));
            bits << "GL_STENCIL_BUFFER_BIT";
        }
        if (!bits.isEmpty())
            line(spelt(QStringLiteral("glClear(%1);").arg(bits.join(u" | "))));
    }

    virtual void clearOtherBuffer() {}

private:
    static QString func(CompareFunc value)
    {
        return "GL_" + pick(value, "NEVER LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS");
    }
    static QString op(StencilOp value)
    {
        return "GL_" + pick(value, "KEEP ZERO REPLACE INCR DECR INVERT INCR_WRAP DECR_WRAP");
    }
    static QString colorMask(bool on)
    {
        return QStringLiteral("glColorMask(%1, %1, %1, %1);").arg(on ? "GL_TRUE" : "GL_FALSE");
    }
    static QString depthMask(bool on)
    {
        return QStringLiteral("glDepthMask(%1);").arg(on ? "GL_TRUE" : "GL_FALSE");
    }

    Calls callsToDraw(const RenderState &state) const override
    {
        Calls calls;
        const auto set = [&](const QString &call) {
            calls.emplace_back(call.section(u'(', 0, 0), spelt(call));
        };
        const auto enable = [&](const QString &capability, bool on) {
            calls.emplace_back(
                capability,
                spelt(QStringLiteral("%1(GL_%2);").arg(on ? "glEnable" : "glDisable", capability)));
            return on;
        };
        if (enable("DEPTH_TEST", state.depthTest)) {
            set(QStringLiteral("glDepthFunc(%1);").arg(func(state.depthFunc)));
            set(depthMask(state.depthWrite));
        }
        set(colorMask(state.colorWrite));
        if (enable("BLEND", state.blend != Blend::None))
            set(QStringLiteral("glBlendFunc(GL_SRC_ALPHA, %1);")
                    .arg(state.blend == Blend::Add ? "GL_ONE" : "GL_ONE_MINUS_SRC_ALPHA"));
        if (enable("CULL_FACE", state.cull != Cull::None))
            set(QStringLiteral("glCullFace(%1);").arg(state.cull == Cull::Back ? "GL_BACK" : "GL_FRONT"));
        if (enable("POLYGON_OFFSET_FILL", state.depthBias != DepthBias{}))
            set(QStringLiteral("glPolygonOffset(%1, %2);")
                    .arg(number(state.depthBias.slope), number(state.depthBias.constant)));
        if (enable("STENCIL_TEST", state.stencil.has_value())) {
            set(QStringLiteral("glStencilFunc(%1, %2, 0xFF);")
                    .arg(func(state.stencil->func))
                    .arg(state.stencil->ref));
            set(QStringLiteral("glStencilOp(%1, %2, %3);")
                    .arg(op(state.stencil->fail), op(state.stencil->depthFail), op(state.stencil->pass)));
        }
        set(QStringLiteral("glUniform1f(cutOff, %1);").arg(real(state.alphaTest)));
        return calls;
    }

    /// Here a write mask also blocks a clear.
    Calls callsToClear(const Clear &clear, const RenderState &state) const override
    {
        Calls calls;
        if (clear.color)
            calls.emplace_back("glColorMask", spelt(colorMask(state.colorWrite || !clear.obeyMasks)));
        if (clear.depth)
            calls.emplace_back("glDepthMask", spelt(depthMask(state.depthWrite || !clear.obeyMasks)));
        return calls;
    }

    bool isNeedless(const QString &call) const override
    {
        return call.contains(u"isable(") || call == spelt(colorMask(true)) ||
               call == spelt(depthMask(true)) || call.endsWith("(cutOff, " + real(0) + ");");
    }

    void attach(const QString &name, const QString &format, const QString &attachment, bool essential)
    {
        line(makeObject("Renderbuffer", name), false);
        line(spelt(QStringLiteral("glBindRenderbuffer(GL_RENDERBUFFER, %1);").arg(name)), false);
        line(spelt(QStringLiteral("glRenderbufferStorage(GL_RENDERBUFFER, GL_%1, %2);")
                       .arg(format, sizeArguments())),
             essential);
        line(spelt(QStringLiteral("glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_%1, GL_RENDERBUFFER, %2);")
                       .arg(attachment, name)),
             false);
    }

    void setUp() override
    {
        makeWindow();
        if (drawsOffScreen()) {
            noteOwnBuffers();
            line(makeObject("Framebuffer", "framebuffer"), false);
            line(spelt("glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);"), false);
            attach("colors", "RGBA8", "COLOR_ATTACHMENT0", false);
            attach("depths",
                   pickFormat("DEPTH_COMPONENT16 DEPTH_COMPONENT24 DEPTH24_STENCIL8 DEPTH_COMPONENT32F"),
                   canvas().format.hasStencil ? "DEPTH_STENCIL_ATTACHMENT" : "DEPTH_ATTACHMENT", true);
        }
        line(spelt(QStringLiteral("glViewport(0, 0, %1);").arg(sizeArguments())), false);
        if (volume().reversed)
            note(Explain::tr("Reversed z: clip z to 0..1, and swap near and far."));
        makeProjection();
        note(Explain::tr("Your drawMesh() draws a mesh at its position, with this projection."));
        noteEdgeRule();
        if (anyState([](const RenderState &state) { return state.alphaTest > 0; }))
            note(Explain::tr("There is no alpha test. In the fragment shader: %1")
                     .arg("if (color.a < cutOff) discard;"));
        if (firstClear()) {
            noteFreshBuffers();
            writeClear(*firstClear()->clear);
            clearOtherBuffer();
        }
        setLastingState();
    }

    void clear(const CodeStep &step) override
    {
        setStateFor(step);
        writeClear(*step.clear);
    }

    void draw(const CodeStep &step) override { drawMeshes(step); }
    void endFrame() override { leaveStateForNextFrame(); }
};

class OpenGlWriter : public GlWriter
{
public:
    using GlWriter::GlWriter;

private:
    Language language() const override { return Language::Cpp; }
    QString spelt(const QString &call) const override { return call; }
    bool drawsOffScreen() const override { return !hasUsualFormat() || (keepsPicture() && !swaps()); }

    QString makeObject(const QString &kind, const QString &name) const override
    {
        return QStringLiteral("GLuint %2;\nglGen%1s(1, &%2);").arg(kind, name);
    }

    void makeWindow() override
    {
        if (!drawsOffScreen())
            line("glfwWindowHint(GLFW_DEPTH_BITS, 24);");
        if (!drawsOffScreen() && canvas().format.hasStencil && scene().usesStencil())
            line("glfwWindowHint(GLFW_STENCIL_BITS, 8);");
        line(QStringLiteral("GLFWwindow *window = glfwCreateWindow(%1, \"zstep\", nullptr, "
                            "nullptr);\nglfwMakeContextCurrent(window);")
                 .arg(sizeArguments()),
             false);
    }

    void makeProjection() override
    {
        if (volume().reversed)
            line("glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);");
        line(QStringLiteral("projection = glm::%1%2(%3);")
                 .arg(volume().fovY ? "perspective" : "ortho", volume().reversed ? "RH_ZO" : "",
                      projectionArguments("glm::radians(%1)", volume().reversed)));
    }

    void clearOtherBuffer() override
    {
        if (swaps() && !drawsOffScreen() && firstClear()->clear->color)
            line("glfwSwapBuffers(window);\nglClear(GL_COLOR_BUFFER_BIT);", false);
    }

    void present() override
    {
        if (swaps() && keepsPicture())
            note(Explain::tr("The window system presents, and does not say whether it copies or swaps."));
        copyToWindow();
        line("glfwSwapBuffers(window);", scene().doubleBuffered());
    }
};

class WebGlWriter : public GlWriter
{
public:
    using GlWriter::GlWriter;

private:
    Language language() const override { return Language::JavaScript; }
    bool drawsOffScreen() const override { return !hasUsualFormat() || keepsPicture(); }

    QString spelt(const QString &call) const override
    {
        QString text = "gl." + call.mid(2, 1).toLower() + call.mid(3);
        return text.replace("GL_TRUE", "true")
            .replace("GL_FALSE", "false")
            .replace("FRAMEBUFFER, 0)", "FRAMEBUFFER, null)")
            .replace("GL_", "gl.");
    }

    QString makeObject(const QString &kind, const QString &name) const override
    {
        return QStringLiteral("const %2 = gl.create%1();").arg(kind, name);
    }

    void makeWindow() override
    {
        line(QStringLiteral("canvas.width = %1;\ncanvas.height = %2;")
                 .arg(canvas().width)
                 .arg(canvas().height));
        line(QStringLiteral("const gl = canvas.getContext('webgl2', {alpha: false, antialias: false%1});")
                 .arg(!drawsOffScreen() && canvas().format.hasStencil && scene().usesStencil()
                          ? ", stencil: true"
                          : ""));
    }

    void makeProjection() override
    {
        if (volume().reversed)
            line(
                "const clip = gl.getExtension('EXT_clip_control');\nclip.clipControlEXT(clip.LOWER_LEFT_EXT, "
                "clip.ZERO_TO_ONE_EXT);");
        line(QStringLiteral("const projection = mat4.%1%2(mat4.create(), %3);")
                 .arg(volume().fovY ? "perspective" : "ortho", volume().reversed ? "ZO" : "",
                      projectionArguments("%1 * Math.PI / 180", volume().reversed)));
    }

    void present() override
    {
        noteBrowserPresent();
        copyToWindow();
    }
};

} // namespace

Listing openGlCode(const Frame &frame)
{
    return OpenGlWriter(frame).write();
}

Listing webGlCode(const Frame &frame)
{
    return WebGlWriter(frame).write();
}

} // namespace zstep
