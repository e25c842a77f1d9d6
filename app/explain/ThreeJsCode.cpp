// three.js keeps state in materials, and sorts and clears by itself unless it is given one mesh at a time.
#include "ApiWriter.h"

#include <glm/matrix.hpp>

namespace zstep {
namespace {

class ThreeJsWriter : public ApiWriter
{
public:
    using ApiWriter::ApiWriter;

private:
    Language language() const override { return Language::JavaScript; }
    bool drawsOffScreen() const { return !hasUsualFormat() || keepsPicture(); }
    bool hasStencil() const { return canvas().format.hasStencil && scene().usesStencil(); }

    static QString op(StencilOp value)
    {
        return "THREE." +
               pick(value, "Keep Zero Replace Increment Decrement Invert IncrementWrap DecrementWrap") +
               "StencilOp";
    }

    /// Under reversed z three.js turns the function, the bias and the clear value round for you.
    QStringList depthSettings(const RenderState &state) const
    {
        if (!state.depthTest)
            return {"depthTest: false"};
        const double sign = volume().reversed ? -1 : 1;
        const QString func =
            pick(state.depthFunc, volume().reversed
                                      ? "Never Greater Equal GreaterEqual Less NotEqual LessEqual Always"
                                      : "Never Less Equal LessEqual Greater NotEqual GreaterEqual Always");
        QStringList settings;
        if (func != u"LessEqual")
            settings << "depthFunc: THREE." + func + "Depth";
        if (!state.depthWrite)
            settings << "depthWrite: false";
        if (state.depthBias != DepthBias{})
            settings << QStringLiteral("polygonOffset: true, polygonOffsetFactor: %1, polygonOffsetUnits: %2")
                            .arg(number(sign * state.depthBias.slope),
                                 number(sign * state.depthBias.constant));
        return settings;
    }

    QStringList settingsOf(const DrawCall &draw)
    {
        const RenderState &state = draw.state;
        const bool mirrored = state.cull != Cull::None && glm::determinant(draw.modelToWorld) < 0;
        if (mirrored)
            note(Explain::tr(
                "three.js swaps front and back for a mirrored mesh, so this names the other side."));
        QStringList settings{"side: THREE." +
                             pick(state.cull, mirrored ? "Double Back Front" : "Double Front Back") + "Side"};
        settings << depthSettings(state);
        if (!state.colorWrite)
            settings << "colorWrite: false";
        if (state.blend != Blend::None)
            settings << (state.cull == Cull::None ? "transparent: true, forceSinglePass: true"
                                                  : "transparent: true");
        if (state.blend == Blend::Add)
            settings << "blending: THREE.AdditiveBlending";
        if (state.alphaTest > 0)
            settings << "alphaTest: " + number(state.alphaTest);
        if (const auto &stencil = state.stencil)
            settings << QStringLiteral("stencilWrite: true, stencilFunc: THREE.%1StencilFunc, stencilRef: %2")
                            .arg(pick(stencil->func,
                                      "Never Less Equal LessEqual Greater NotEqual GreaterEqual Always"))
                            .arg(stencil->ref)
                     << QStringLiteral("stencilFail: %1, stencilZFail: %2, stencilZPass: %3")
                            .arg(op(stencil->fail), op(stencil->depthFail), op(stencil->pass));
        return settings;
    }

    void makeTarget()
    {
        noteOwnBuffers();
        line(QStringLiteral("const depthTexture = new THREE.DepthTexture(%1, THREE.%2Type);")
                 .arg(sizeArguments(), hasStencil()
                                           ? "UnsignedInt248"
                                           : pickFormat("UnsignedShort UnsignedInt UnsignedInt Float")));
        if (hasStencil())
            line("depthTexture.format = THREE.DepthStencilFormat;");
        line(QStringLiteral("const target = new THREE.WebGLRenderTarget(%1, {depthTexture%2});")
                 .arg(sizeArguments(), hasStencil() ? ", stencilBuffer: true" : ""));
        line("const screen = new THREE.Scene();\nscreen.background = "
             "target.texture;\nrenderer.setRenderTarget(target);");
    }

    void setUp() override
    {
        if (volume().reversed)
            note(Explain::tr("Under reversed z, three.js turns the projection, the function, the bias and "
                             "the clear value round for you. Write them as for standard depth."));
        line("THREE.ColorManagement.enabled = false;");
        line(QStringLiteral("const renderer = new THREE.WebGLRenderer({canvas%1%2});")
                 .arg(hasStencil() && !drawsOffScreen() ? ", stencil: true" : "",
                      volume().reversed ? ", reversedDepthBuffer: true" : ""));
        line(QStringLiteral("renderer.setSize(%1, false);\nrenderer.outputColorSpace = "
                            "THREE.LinearSRGBColorSpace;\nrenderer.autoClear = false;")
                 .arg(sizeArguments()));
        if (drawsOffScreen())
            makeTarget();
        const auto [left, right, bottom, top] = volume().sides;
        line(volume().fovY
                 ? QStringLiteral("const camera = new THREE.PerspectiveCamera(%1);")
                       .arg(projectionArguments("%1", false))
                 : QStringLiteral("const camera = new THREE.OrthographicCamera(%1, %2, %3, %4, %5, %6);")
                       .arg(number(left), number(right), number(top), number(bottom),
                            number(volume().nearPlane), number(volume().farPlane)));
        note(Explain::tr(
            "Your makeMesh() returns a mesh at its position, whose material has these settings."));
        noteEdgeRule();
        for (const CodeStep &step : steps()) {
            for (const DrawCall *draw : step.draws) {
                const QStringList settings = settingsOf(*draw);
                const QString variable = m_variables[draw] = "mesh" + QString::number(m_variables.size() + 1);
                line(
                    QStringLiteral("const %1 = makeMesh(%2, {%3});")
                        .arg(variable, nameOf(*draw), settings.join(settings.size() > 2 ? u",\n  " : u", ")));
            }
        }
        if (firstClear()) {
            noteFreshBuffers();
            clear(*firstClear());
        }
    }

    void clear(const CodeStep &step) override
    {
        const Clear clear = unmasked(step);
        const bool stencil = clear.stencil && hasStencil();
        if (clear.color)
            line(QStringLiteral("renderer.setClearColor(new THREE.Color(%1, %2, %3));")
                     .arg(number(clear.color->r), number(clear.color->g), number(clear.color->b)));
        if (clear.depth)
            line(QStringLiteral("renderer.state.buffers.depth.setClear(%1);")
                     .arg(number(volume().reversed ? 1 - *clear.depth : *clear.depth)));
        if (stencil)
            line(QStringLiteral("renderer.state.buffers.stencil.setClear(%1);").arg(*clear.stencil));
        const auto truth = [](bool value) { return value ? "true" : "false"; };
        line(QStringLiteral("renderer.clear(%1, %2, %3);")
                 .arg(truth(clear.color.has_value()), truth(clear.depth.has_value()), truth(stencil)));
    }

    void draw(const CodeStep &step) override
    {
        QStringList variables;
        for (const DrawCall *each : step.draws)
            variables << m_variables[each];
        if (step.operation->sorted.empty())
            return line(QStringLiteral("renderer.render(%1, camera);").arg(variables.front()));
        openSortedLoop(variables);
        line("renderer.render(triangle, camera);");
        close();
    }

    void present() override
    {
        noteBrowserPresent();
        if (drawsOffScreen())
            line("renderer.setRenderTarget(null);\nrenderer.render(screen, "
                 "camera);\nrenderer.setRenderTarget(target);");
    }

    QHash<const DrawCall *, QString> m_variables;
};

} // namespace

Listing threeJsCode(const Frame &frame)
{
    return ThreeJsWriter(frame).write();
}

} // namespace zstep
