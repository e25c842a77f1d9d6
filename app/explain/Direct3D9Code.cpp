#include "StatefulWriter.h"

namespace zstep {
namespace {

class Direct3D9Writer : public StatefulWriter
{
public:
    using StatefulWriter::StatefulWriter;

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

    static QString renderState(const QString &name, const QString &value)
    {
        return QStringLiteral("device->SetRenderState(D3DRS_%1, %2);").arg(name, value);
    }

    Language language() const override { return Language::Cpp; }

    Calls callsToDraw(const RenderState &state) const override
    {
        Calls calls;
        const auto set = [&](const QString &name, const QString &value) {
            calls.emplace_back(name, renderState(name, value));
        };
        const auto enable = [&](const QString &name, bool on) {
            set(name, truth(on));
            return on;
        };
        set("ZENABLE", state.depthTest ? "D3DZB_TRUE" : "D3DZB_FALSE");
        set("ZWRITEENABLE", truth(state.writesDepth()));
        set("ZFUNC", func(state.depthFunc));
        // The mode names the winding to remove, and zstep's back faces run clockwise.
        set("CULLMODE", "D3DCULL_" + pick(state.cull, "NONE CW CCW"));
        set("COLORWRITEENABLE", state.colorWrite ? "0xF" : "0");
        if (enable("ALPHABLENDENABLE", state.blend != Blend::None)) {
            set("SRCBLEND", "D3DBLEND_SRCALPHA");
            set("DESTBLEND", state.blend == Blend::Add ? "D3DBLEND_ONE" : "D3DBLEND_INVSRCALPHA");
        }
        if (enable("ALPHATESTENABLE", state.alphaTest > 0)) {
            set("ALPHAFUNC", func(CompareFunc::GreaterEqual));
            set("ALPHAREF", number(std::ceil(state.alphaTest * 255)));
        }
        const DepthFormat format = canvas().format;
        set("DEPTHBIAS", floatBits(state.depthBias.constant /
                                   (format.isFloat() ? DepthFormat().steps() : format.steps())));
        set("SLOPESCALEDEPTHBIAS", floatBits(state.depthBias.slope));
        if (enable("STENCILENABLE", state.stencil.has_value())) {
            set("STENCILFUNC", func(state.stencil->func));
            set("STENCILREF", QString::number(state.stencil->ref));
            set("STENCILFAIL", op(state.stencil->fail));
            set("STENCILZFAIL", op(state.stencil->depthFail));
            set("STENCILPASS", op(state.stencil->pass));
        }
        return calls;
    }

    bool isNeedless(const QString &call) const override
    {
        return (call.endsWith(u"ENABLE, FALSE);") && !call.contains(u"ZWRITE")) || call.endsWith(u"0xF);") ||
               call.endsWith(floatBits(0) + ");");
    }

    void setUp() override
    {
        line(QStringLiteral("params.BackBufferWidth = %1;\nparams.BackBufferHeight = %2;")
                 .arg(canvas().width)
                 .arg(canvas().height));
        line(QStringLiteral("params.SwapEffect = D3DSWAPEFFECT_%1;")
                 .arg(swaps()                                      ? "FLIP"
                      : keepsPicture() || scene().doubleBuffered() ? "COPY"
                                                                   : "DISCARD"));
        line("params.EnableAutoDepthStencil = TRUE;");
        line(QStringLiteral("params.AutoDepthStencilFormat = D3DFMT_%1;")
                 .arg(pickFormat("D16 D24X8 D24S8 D32F_LOCKABLE")));
        line("d3d->CreateDevice(D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, window,\n  "
             "D3DCREATE_HARDWARE_VERTEXPROCESSING, &params, &device);");
        if (volume().reversed)
            note(Explain::tr("Reversed z: swap near and far in the projection matrix."));
        line(QStringLiteral("D3DXMatrix%1RH(&projection, %2);")
                 .arg(volume().fovY ? "PerspectiveFov" : "OrthoOffCenter",
                      projectionArguments("D3DXToRadian(%1)", volume().reversed)));
        note(Explain::tr("Your drawMesh() draws a mesh at its position, with this projection."));
        note(Explain::tr(
            "Pixel centres lie on whole numbers here, so move the geometry half a pixel up and left."));
        note(Explain::tr(
            "The next two start switched on. The vertices bring their own colours, and a line leaves "
            "out its last pixel."));
        line(renderState("LIGHTING", "FALSE"));
        line(renderState("LASTPIXEL", "FALSE"));
        if (canvas().format.isFloat() &&
            anyState([](const RenderState &state) { return state.depthBias.constant != 0; }))
            note(Explain::tr("The constant bias is in depth units here, so it cannot follow a float's step; "
                             "this is the step just below 1."));
        if (firstClear()) {
            noteFreshBuffers();
            clear(*firstClear());
        }
        if (firstClear() && swaps()) {
            present();
            clear(*firstClear());
        }
        setLastingState();
    }

    void clear(const CodeStep &step) override
    {
        const Clear clear = unmasked(step);
        QStringList flags;
        for (const auto &[flag, used] :
             {std::pair("TARGET", clear.color.has_value()), std::pair("ZBUFFER", clear.depth.has_value()),
              std::pair("STENCIL", clear.stencil && canvas().format.hasStencil)})
            if (used)
                flags << QStringLiteral("D3DCLEAR_") + flag;
        const Rgb color = toRgb(clear.color.value_or(Color(0)));
        if (!flags.isEmpty())
            line(QStringLiteral("device->Clear(0, nullptr, %1, D3DCOLOR_XRGB(%2, %3, %4), %5, %6);")
                     .arg(flags.join(u" | "))
                     .arg(channelOf(color, 0))
                     .arg(channelOf(color, 1))
                     .arg(channelOf(color, 2))
                     .arg(real(clear.depth.value_or(1)))
                     .arg(clear.stencil.value_or(0)));
    }

    void draw(const CodeStep &step) override
    {
        if (!std::exchange(m_inScene, true))
            line("device->BeginScene();");
        drawMeshes(step);
    }

    void endScene()
    {
        if (std::exchange(m_inScene, false))
            line("device->EndScene();");
    }

    void present() override
    {
        endScene();
        line("device->Present(nullptr, nullptr, nullptr, nullptr);");
    }

    void endFrame() override
    {
        endScene();
        leaveStateForNextFrame();
    }

    bool m_inScene = false;
};

} // namespace

Listing direct3D9Code(const Frame &frame)
{
    return Direct3D9Writer(frame).write();
}

} // namespace zstep
