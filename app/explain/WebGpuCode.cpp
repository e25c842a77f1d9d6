#include "ApiWriter.h"

#include "SceneKeys.h"

namespace zstep {
namespace {

/// A clear is the start of a render pass, and state belongs to a pipeline.
class WebGpuWriter : public ApiWriter
{
public:
    using ApiWriter::ApiWriter;

private:
    static QString func(CompareFunc value) { return compareFunc().write(value).text; }
    static QString op(StencilOp value)
    {
        return pick(value,
                    "keep zero replace increment-clamp decrement-clamp invert increment-wrap decrement-wrap");
    }
    static QString load(bool clears) { return clears ? "clear" : "load"; }

    void begin() override
    {
        const DepthFormat format = scene().canvas.format;
        line(QStringLiteral("const depthFormat = '%1';")
                 .arg(format.hasStencil   ? "depth24plus-stencil8"
                      : format.isFloat()  ? "depth32float"
                      : usesSixteenBits() ? "depth16unorm"
                                          : "depth24plus"));
        line(QStringLiteral("const depthView = device.createTexture({size: [%1, %2], format: depthFormat,\n  "
                            "usage: GPUTextureUsage.RENDER_ATTACHMENT}).createView();")
                 .arg(scene().canvas.width)
                 .arg(scene().canvas.height));
        line("const encoder = device.createCommandEncoder();\nlet pass;");
    }

    void endPass()
    {
        if (std::exchange(m_inPass, false))
            line("pass.end();");
    }

    void clear(const Clear &written, const RenderState &state) override
    {
        endPass();
        m_inPass = true;
        if (written.obeyMasks)
            note(Explain::tr("This API has no clear that obeys the write masks; the buffers that they would "
                             "block are left out."));
        const Clear clear = written.under(state);
        const Color color = clear.color.value_or(Color(0));
        line("pass = encoder.beginRenderPass({");
        line(QStringLiteral("  colorAttachments: [{view: colorView, loadOp: '%1', storeOp: 'store',\n    "
                            "clearValue: [%2, %3, %4, 1]}],")
                 .arg(load(clear.color.has_value()), number(color.r), number(color.g), number(color.b)));
        line(QStringLiteral("  depthStencilAttachment: {view: depthView,\n    depthLoadOp: '%1', "
                            "depthStoreOp: 'store', depthClearValue: %2,")
                 .arg(load(clear.depth.has_value()), number(clear.depth.value_or(1))));
        if (scene().canvas.format.hasStencil)
            line(QStringLiteral("    stencilLoadOp: '%1', stencilStoreOp: 'store', stencilClearValue: %2,")
                     .arg(load(clear.stencil.has_value()))
                     .arg(clear.stencil.value_or(0)));
        line("  },\n});");
    }

    void draw(const DrawCall &call, const QString &name) override
    {
        if (!m_inPass)
            clear({}, {});
        const RenderState &state = call.state;
        const bool triangles = !call.geometry->triangles.empty();
        if (!state.depthTest)
            note(Explain::tr("The depth test has no switch; “always” with writes off does the same."));
        if (state.alphaTest > 0)
            note(Explain::tr("There is no alpha test. In the fragment shader: %1")
                     .arg(QStringLiteral("if (color.a < %1) { discard; }").arg(number(state.alphaTest))));
        if (state.depthBias.constant != std::round(state.depthBias.constant))
            note(Explain::tr("The constant bias must be a whole number here."));

        QString target = "format: colorFormat";
        if (!state.colorWrite)
            target += ", writeMask: 0";
        if (state.blend != Blend::None)
            target +=
                QStringLiteral(",\n    blend: {color: {srcFactor: 'src-alpha', dstFactor: '%1'}, alpha: {}}")
                    .arg(state.blend == Blend::Add ? "one" : "one-minus-src-alpha");
        line("pass.setPipeline(device.createRenderPipeline({\n  layout, vertex,");
        line(QStringLiteral("  fragment: {module, targets: [{%1}]},").arg(target));
        line(QStringLiteral("  primitive: {topology: '%1-list', cullMode: '%2'},")
                 .arg(triangles                      ? "triangle"
                      : call.geometry->lines.empty() ? "point"
                                                     : "line",
                      pick(state.cull, "none back front")));
        line(QStringLiteral(
                 "  depthStencil: {format: depthFormat,\n    depthWriteEnabled: %1, depthCompare: '%2',")
                 .arg(state.writesDepth() ? "true" : "false",
                      func(state.depthTest ? state.depthFunc : CompareFunc::Always)));
        if (state.depthBias != DepthBias{} && triangles)
            line(QStringLiteral("    depthBias: %1, depthBiasSlopeScale: %2,")
                     .arg(number(std::round(state.depthBias.constant)), number(state.depthBias.slope)));
        if (const auto &stencil = state.stencil)
            for (const char *face : {"stencilFront", "stencilBack"})
                line(QStringLiteral("    %1: {compare: '%2', failOp: '%3', depthFailOp: '%4', passOp: '%5'},")
                         .arg(face, func(stencil->func), op(stencil->fail), op(stencil->depthFail),
                              op(stencil->pass)));
        line("  },\n}));");
        if (state.stencil)
            line(QStringLiteral("pass.setStencilReference(%1);").arg(state.stencil->ref));
        line(QStringLiteral("drawMesh(pass, %1);").arg(name));
    }

    void present(Present) override
    {
        note(Explain::tr(
            "There is no present call: the browser shows the canvas once your frame's code returns."));
    }

    void end() override
    {
        endPass();
        line("device.queue.submit([encoder.finish()]);");
    }

    bool m_inPass = false;
};

} // namespace

QString webGpuCode(const Frame &frame)
{
    return WebGpuWriter(frame).write();
}

} // namespace zstep
