#include "ApiWriter.h"

namespace zstep {
namespace {

class OpenGlWriter : public ApiWriter
{
public:
    using ApiWriter::ApiWriter;

private:
    static QString func(CompareFunc value)
    {
        return "GL_" + pick(value, "NEVER LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS");
    }
    static QString op(StencilOp value)
    {
        return "GL_" + pick(value, "KEEP ZERO REPLACE INCR DECR INVERT INCR_WRAP DECR_WRAP");
    }

    /// Everything starts switched off, but a later frame starts as this one ends.
    bool enable(const QString &capability, bool on)
    {
        if (on || usedAnywhere(capability))
            set(capability, QStringLiteral("%1(GL_%2);").arg(on ? "glEnable" : "glDisable", capability));
        return on;
    }

    bool usedAnywhere(const QString &capability) const { return m_used.contains(capability); }

    static QStringList capabilities(const RenderState &state)
    {
        QStringList on;
        for (const auto &[name, used] :
             {std::pair("DEPTH_TEST", state.depthTest), std::pair("BLEND", state.blend != Blend::None),
              std::pair("CULL_FACE", state.cull != Cull::None),
              std::pair("STENCIL_TEST", state.stencil.has_value()),
              std::pair("POLYGON_OFFSET_FILL", state.depthBias != DepthBias{})})
            if (used)
                on << name;
        return on;
    }

    void masks(bool color, bool depth)
    {
        if (m_masksColor)
            set("color mask",
                QStringLiteral("glColorMask(%1, %1, %1, %1);").arg(color ? "GL_TRUE" : "GL_FALSE"));
        if (m_masksDepth)
            set("depth mask", QStringLiteral("glDepthMask(%1);").arg(depth ? "GL_TRUE" : "GL_FALSE"));
    }

    void begin() override
    {
        const DepthFormat format = scene().canvas.format;
        const QString name = format.hasStencil   ? "DEPTH24_STENCIL8"
                             : format.isFloat()  ? "DEPTH_COMPONENT32F"
                             : usesSixteenBits() ? "DEPTH_COMPONENT16"
                                                 : "DEPTH_COMPONENT24";
        line(QStringLiteral("glRenderbufferStorage(GL_RENDERBUFFER, GL_%1, %2, %3);")
                 .arg(name)
                 .arg(scene().canvas.width)
                 .arg(scene().canvas.height));
        line("glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);");
        for (const RenderState &state : everyState()) {
            m_used << capabilities(state);
            m_masksColor |= !state.colorWrite;
            m_masksDepth |= !state.depthWrite;
        }
    }

    void clear(const Clear &clear, const RenderState &state) override
    {
        if (!clear.obeyMasks && (m_masksColor || m_masksDepth))
            note(Explain::tr("In OpenGL a write mask also blocks a clear."));
        masks(state.colorWrite || !clear.obeyMasks, state.depthWrite || !clear.obeyMasks);
        QStringList bits;
        if (clear.color) {
            line(QStringLiteral("glClearColor(%1, %2, %3, 1);")
                     .arg(number(clear.color->r), number(clear.color->g), number(clear.color->b)));
            bits << "GL_COLOR_BUFFER_BIT";
        }
        if (clear.depth) {
            line(QStringLiteral("glClearDepth(%1);").arg(number(*clear.depth)));
            bits << "GL_DEPTH_BUFFER_BIT";
        }
        if (clear.stencil) {
            line(QStringLiteral("glClearStencil(%1);").arg(*clear.stencil));
            bits << "GL_STENCIL_BUFFER_BIT";
        }
        if (!bits.isEmpty())
            line(QStringLiteral("glClear(%1);").arg(bits.join(u" | ")));
    }

    void draw(const DrawCall &call, const QString &name) override
    {
        const RenderState &state = call.state;
        if (enable("DEPTH_TEST", state.depthTest))
            set("depth func", QStringLiteral("glDepthFunc(%1);").arg(func(state.depthFunc)));
        masks(state.colorWrite, state.depthWrite);
        if (enable("BLEND", state.blend != Blend::None))
            set("blend func", QStringLiteral("glBlendFunc(GL_SRC_ALPHA, %1);")
                                  .arg(state.blend == Blend::Add ? "GL_ONE" : "GL_ONE_MINUS_SRC_ALPHA"));
        if (enable("CULL_FACE", state.cull != Cull::None))
            set("cull face",
                QStringLiteral("glCullFace(%1);").arg(state.cull == Cull::Back ? "GL_BACK" : "GL_FRONT"));
        if (enable("POLYGON_OFFSET_FILL", state.depthBias != DepthBias{}))
            set("offset", QStringLiteral("glPolygonOffset(%1, %2);")
                              .arg(number(state.depthBias.slope), number(state.depthBias.constant)));
        if (enable("STENCIL_TEST", state.stencil.has_value())) {
            set("stencil func", QStringLiteral("glStencilFunc(%1, %2, 0xFF);")
                                    .arg(func(state.stencil->func))
                                    .arg(state.stencil->ref));
            set("stencil op",
                QStringLiteral("glStencilOp(%1, %2, %3);")
                    .arg(op(state.stencil->fail), op(state.stencil->depthFail), op(state.stencil->pass)));
        }
        if (state.alphaTest > 0)
            note(Explain::tr("There is no alpha test. In the fragment shader: %1")
                     .arg(QStringLiteral("if (color.a < %1) discard;").arg(number(state.alphaTest))));
        line(QStringLiteral("drawMesh(%1);").arg(name));
    }

    void present(Present) override
    {
        note(Explain::tr("The window system presents, and does not say whether it copies or swaps."));
        line("swapBuffers();");
    }

    QStringList m_used;
    bool m_masksColor = false;
    bool m_masksDepth = false;
};

} // namespace

QString openGlCode(const Frame &frame)
{
    return OpenGlWriter(frame).write();
}

} // namespace zstep
