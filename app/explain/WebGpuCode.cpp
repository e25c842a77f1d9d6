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

    Language language() const override { return Language::JavaScript; }

    QString pipelineFor(const DrawCall &call) const
    {
        const RenderState &state = call.state;
        const bool triangles = !call.geometry->triangles.empty();
        QString target = "format: colorFormat";
        if (!state.colorWrite)
            target += ", writeMask: 0";
        if (state.blend != Blend::None)
            target +=
                QStringLiteral(",\n    blend: {color: {srcFactor: 'src-alpha', dstFactor: '%1'}, alpha: {}}")
                    .arg(state.blend == Blend::Add ? "one" : "one-minus-src-alpha");

        QStringList lines{"device.createRenderPipeline({", "  layout, vertex,"};
        lines << QStringLiteral("  fragment: {module, %1targets: [{%2}]},")
                     .arg(state.alphaTest > 0 ? "constants: {cutOff: " + number(state.alphaTest) + "}, "
                                              : QString(),
                          target);
        lines << QStringLiteral("  primitive: {topology: '%1-list', cullMode: '%2'},")
                     .arg(triangles                      ? "triangle"
                          : call.geometry->lines.empty() ? "point"
                                                         : "line",
                          pick(state.cull, "none back front"));
        lines << QStringLiteral(
                     "  depthStencil: {format: depthFormat,\n    depthWriteEnabled: %1, depthCompare: '%2',")
                     .arg(state.writesDepth() ? "true" : "false",
                          func(state.depthTest ? state.depthFunc : CompareFunc::Always));
        if (state.depthBias != DepthBias{} && triangles)
            lines << QStringLiteral("    depthBias: %1, depthBiasSlopeScale: %2,")
                         .arg(number(std::round(state.depthBias.constant)), number(state.depthBias.slope));
        if (const auto &stencil = state.stencil)
            for (const char *face : {"stencilFront", "stencilBack"})
                lines << QStringLiteral(
                             "    %1: {compare: '%2', failOp: '%3', depthFailOp: '%4', passOp: '%5'},")
                             .arg(face, func(stencil->func), op(stencil->fail), op(stencil->depthFail),
                                  op(stencil->pass));
        return lines.join(u'\n') + "\n  },\n});";
    }

    QString variableFor(const DrawCall &call) const
    {
        return "pipeline" + QString::number(m_pipelines.indexOf(pipelineFor(call)) + 1);
    }

    void makeTextures()
    {
        line(QStringLiteral("canvas.width = %1;\ncanvas.height = %2;")
                 .arg(canvas().width)
                 .arg(canvas().height));
        line(QStringLiteral("const context = canvas.getContext('webgpu');\nconst colorFormat = "
                            "navigator.gpu.getPreferredCanvasFormat();\ncontext.configure({device, format: "
                            "colorFormat%1});")
                 .arg(keepsPicture() ? ", usage: GPUTextureUsage.COPY_DST" : ""));
        line(QStringLiteral("const depthFormat = '%1';")
                 .arg(pickFormat("depth16unorm depth24plus depth24plus-stencil8 depth32float")));
        line(QStringLiteral("const depthView = device.createTexture({size: [%1], format: depthFormat,\n  "
                            "usage: GPUTextureUsage.RENDER_ATTACHMENT}).createView();")
                 .arg(sizeArguments()));
        if (!keepsPicture())
            return;
        noteOwnBuffers();
        line(QStringLiteral("const colors = device.createTexture({size: [%1], format: colorFormat,\n  usage: "
                            "GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC});")
                 .arg(sizeArguments()));
    }

    void setUp() override
    {
        makeTextures();
        if (volume().reversed)
            note(Explain::tr("Reversed z: swap near and far in the projection matrix."));
        line(QStringLiteral("const projection = mat4.%1ZO(mat4.create(), %2);")
                 .arg(volume().fovY ? "perspective" : "ortho",
                      projectionArguments("%1 * Math.PI / 180", volume().reversed)));
        note(Explain::tr("Your drawMesh() draws a mesh at its position, with this projection."));
        if (anyState([](const RenderState &state) { return !state.depthTest; }))
            note(Explain::tr("The depth test has no switch; “always” with writes off does the same."));
        if (anyState([](const RenderState &state) { return state.alphaTest > 0; }))
            note(Explain::tr("There is no alpha test. In the fragment shader: %1")
                     .arg("if (color.a < cutOff) { discard; }"));
        if (anyState([](const RenderState &state) {
                return state.depthBias.constant != std::round(state.depthBias.constant);
            }))
            note(Explain::tr("The constant bias must be a whole number here."));
        for (const CodeStep &step : steps()) {
            for (const DrawCall *call : step.draws) {
                if (const QString pipeline = pipelineFor(*call); !m_pipelines.contains(pipeline)) {
                    m_pipelines << pipeline;
                    line("const " + variableFor(*call) + " = " + pipeline);
                }
            }
        }
        if (firstClear()) {
            noteFreshBuffers();
            open({});
            beginFrame();
            clear(*firstClear());
            endFrame();
            close();
        }
    }

    void beginFrame() override
    {
        line(QStringLiteral("const colorView = %1.createView();\nconst encoder = "
                            "device.createCommandEncoder();\nlet pass;")
                 .arg(keepsPicture() ? "colors" : "context.getCurrentTexture()"));
    }

    void endPass()
    {
        if (std::exchange(m_inPass, false))
            line("pass.end();");
    }

    void clear(const CodeStep &step) override { beginPass(unmasked(step)); }

    void beginPass(const Clear &clear)
    {
        endPass();
        m_inPass = true;
        m_pipeline.clear();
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

    void draw(const CodeStep &step) override
    {
        if (!m_inPass)
            beginPass({});
        QStringList names;
        QStringList pipelines;
        QStringList references;
        for (const DrawCall *call : step.draws) {
            names << nameOf(*call);
            pipelines << variableFor(*call);
            references << QString::number(call->state.stencil.value_or(Stencil()).ref);
        }
        const bool sorted = !step.operation->sorted.empty();
        const auto chosen = [](const QStringList &values) {
            return values.count(values.front()) == values.size()
                       ? values.front()
                       : u'[' + values.join(u", ") + "][triangle.draw]";
        };
        if (sorted)
            openSortedLoop(names);
        if (std::exchange(m_pipeline, sorted ? QString() : chosen(pipelines)) != chosen(pipelines))
            line(QStringLiteral("pass.setPipeline(%1);").arg(chosen(pipelines)));
        if (std::ranges::any_of(step.draws,
                                [](const DrawCall *call) { return call->state.stencil.has_value(); }))
            line(QStringLiteral("pass.setStencilReference(%1);").arg(chosen(references)));
        line(sorted ? "drawTriangle(pass, triangle);" : "drawMesh(pass, " + names.front() + ");");
        if (sorted)
            close();
    }

    void present() override
    {
        endPass();
        noteBrowserPresent();
        if (keepsPicture())
            line(QStringLiteral("encoder.copyTextureToTexture({texture: colors}, {texture: "
                                "context.getCurrentTexture()}, [%1]);")
                     .arg(sizeArguments()));
    }

    void endFrame() override
    {
        endPass();
        line("device.queue.submit([encoder.finish()]);");
    }

    QStringList m_pipelines;
    QString m_pipeline; ///< The one that the pass has.
    bool m_inPass = false;
};

} // namespace

Listing webGpuCode(const Frame &frame)
{
    return WebGpuWriter(frame).write();
}

} // namespace zstep
