#include "ApiWriter.h"

namespace zstep {
namespace {

class Direct3D9Writer : public ApiWriter
{
public:
    using ApiWriter::ApiWriter;

private:
    static QString func(CompareFunc value)
    {
        return "D3DCMP_" + pick(value, "NEVER LESS EQUAL LESSEQUAL GREATER NOTEQUAL GREATEREQUAL ALWAYS");
    }
    /// The plain increment and decrement wrap here.
    static QString op(StencilOp value)
    {
        return "D3DSTENCILOP_" + pick(value, "KEEP ZERO REPLACE INCRSAT DECRSAT INVERT INCR DECR");
    }
    static QString truth(bool value) { return value ? "TRUE" : "FALSE"; }
    static QString floatBits(double value)
    {
        return QStringLiteral("std::bit_cast<DWORD>(float(%1))").arg(number(value));
    }

    void renderState(const QString &name, const QString &value)
    {
        set(name, QStringLiteral("device->SetRenderState(D3DRS_%1, %2);").arg(name, value));
    }
    bool anywhere(const auto &holds) const { return std::ranges::any_of(everyState(), holds); }

    void begin() override
    {
        const DepthFormat format = scene().canvas.format;
        line("params.EnableAutoDepthStencil = TRUE;");
        line(QStringLiteral("params.AutoDepthStencilFormat = D3DFMT_%1;")
                 .arg(format.hasStencil   ? "D24S8"
                      : format.isFloat()  ? "D32F_LOCKABLE"
                      : usesSixteenBits() ? "D16"
                                          : "D24X8"));
        for (const Command &command : scene().commands)
            if (const auto *how = std::get_if<Present>(&command))
                set("swap", QStringLiteral("params.SwapEffect = D3DSWAPEFFECT_%1;")
                                .arg(*how == Present::Copy ? "COPY" : "FLIP"));
        note(Explain::tr(
            "Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left."));
    }

    void clear(const Clear &written, const RenderState &state) override
    {
        if (written.obeyMasks)
            note(Explain::tr("This API has no clear that obeys the write masks; the buffers that they would "
                             "block are left out."));
        const Clear clear = written.under(state);
        QStringList flags;
        for (const auto &[flag, used] :
             {std::pair("TARGET", clear.color.has_value()), std::pair("ZBUFFER", clear.depth.has_value()),
              std::pair("STENCIL", clear.stencil && scene().canvas.format.hasStencil)})
            if (used)
                flags << QStringLiteral("D3DCLEAR_") + flag;
        const Rgb color = toRgb(clear.color.value_or(Color(0)));
        if (!flags.isEmpty())
            line(QStringLiteral("device->Clear(0, nullptr, %1, D3DCOLOR_XRGB(%2, %3, %4), %5, %6);")
                     .arg(flags.join(u" | "))
                     .arg(channelOf(color, 0))
                     .arg(channelOf(color, 1))
                     .arg(channelOf(color, 2))
                     .arg(number(clear.depth.value_or(1)))
                     .arg(clear.stencil.value_or(0)));
    }

    void draw(const DrawCall &call, const QString &name) override
    {
        if (!std::exchange(m_inScene, true))
            line("device->BeginScene();");
        const RenderState &state = call.state;
        renderState("ZENABLE", state.depthTest ? "D3DZB_TRUE" : "D3DZB_FALSE");
        renderState("ZWRITEENABLE", truth(state.writesDepth()));
        renderState("ZFUNC", func(state.depthFunc));
        // The mode names the winding to remove, and zstep's back faces run clockwise.
        renderState("CULLMODE", "D3DCULL_" + pick(state.cull, "NONE CW CCW"));
        if (anywhere([](const RenderState &each) { return !each.colorWrite; }))
            renderState("COLORWRITEENABLE", state.colorWrite ? "0xF" : "0");
        if (anywhere([](const RenderState &each) { return each.blend != Blend::None; }))
            renderState("ALPHABLENDENABLE", truth(state.blend != Blend::None));
        if (state.blend != Blend::None) {
            renderState("SRCBLEND", "D3DBLEND_SRCALPHA");
            renderState("DESTBLEND", state.blend == Blend::Add ? "D3DBLEND_ONE" : "D3DBLEND_INVSRCALPHA");
        }
        if (anywhere([](const RenderState &each) { return each.alphaTest > 0; }))
            renderState("ALPHATESTENABLE", truth(state.alphaTest > 0));
        if (state.alphaTest > 0) {
            renderState("ALPHAFUNC", func(CompareFunc::GreaterEqual));
            renderState("ALPHAREF", number(std::ceil(state.alphaTest * 255)));
        }
        if (anywhere([](const RenderState &each) { return each.depthBias != DepthBias{}; }))
            bias(state.depthBias);
        if (scene().usesStencil())
            stencil(state.stencil);
        line(QStringLiteral("drawMesh(%1);").arg(name));
    }

    void bias(const DepthBias &bias)
    {
        const DepthFormat format = scene().canvas.format;
        if (format.isFloat() && bias.constant != 0)
            note(Explain::tr("The constant bias is in depth units here, so it cannot follow a float's step; "
                             "this is the step just below 1."));
        renderState("DEPTHBIAS",
                    floatBits(bias.constant / (format.isFloat() ? DepthFormat().steps() : format.steps())));
        renderState("SLOPESCALEDEPTHBIAS", floatBits(bias.slope));
    }

    void stencil(const std::optional<Stencil> &stencil)
    {
        renderState("STENCILENABLE", truth(stencil.has_value()));
        if (!stencil)
            return;
        renderState("STENCILFUNC", func(stencil->func));
        renderState("STENCILREF", QString::number(stencil->ref));
        renderState("STENCILFAIL", op(stencil->fail));
        renderState("STENCILZFAIL", op(stencil->depthFail));
        renderState("STENCILPASS", op(stencil->pass));
    }

    void present(Present) override
    {
        end();
        line("device->Present(nullptr, nullptr, nullptr, nullptr);");
    }

    void end() override
    {
        if (std::exchange(m_inScene, false))
            line("device->EndScene();");
    }

    bool m_inScene = false;
};

} // namespace

QString direct3D9Code(const Frame &frame)
{
    return Direct3D9Writer(frame).write();
}

} // namespace zstep
