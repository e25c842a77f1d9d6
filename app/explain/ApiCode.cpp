#include "ApiWriter.h"

#include "Codec.h"

#include <QRegularExpression>

#include <set>

namespace zstep {

QString ApiWriter::number(double value)
{
    return writeNumber(static_cast<float>(value)).text;
}

void ApiWriter::set(const QString &slot, const QString &text)
{
    if (std::exchange(m_slots[slot], text) != text)
        line(text);
}

std::vector<RenderState> ApiWriter::everyState() const
{
    std::vector<RenderState> states = scene().statesIn(m_frame.number());
    for (const DrawCall &call : m_frame.draws())
        states.push_back(call.state);
    return states;
}

QString ApiWriter::write()
{
    const DepthFormat format = scene().canvas.format;
    if (format.bits != 16 && format.bits != 24 && !format.isFloat())
        note(
            Explain::tr("No API has a %1-bit depth buffer; this uses the next larger one.").arg(format.bits));
    if (!scene().clampsDepth())
        note(Explain::tr("This API keeps depths within 0 to 1, so it cannot store a distance as it is. Scale "
                         "distances and the clear value into that range."));
    else if (scene().camera && scene().camera->depth == DepthConvention::Reversed)
        note(Explain::tr("Reversed z: swap near and far in the projection matrix."));
    begin();
    for (const Operation &operation : m_frame.operations()) {
        if (operation.action == Action::Clear) {
            line({});
            clear(std::get<Clear>(scene().commands[operation.command]), operation.state);
        } else if (operation.action == Action::Present) {
            line({});
            present(std::get<Present>(scene().commands[operation.command]));
        } else if (operation.action == Action::Sort) {
            note(Explain::tr(
                "No API sorts for you. The draws below are in the order that sorting gives for this frame."));
        } else if (operation.action == Action::Draw) {
            std::set draws{operation.draw};
            for (const PrimitiveRef primitive : operation.sorted)
                draws.insert(primitive.draw);
            for (const std::uint32_t index : draws) {
                const DrawCall &call = m_frame.draws()[index];
                line({});
                if (!operation.sorted.empty())
                    note(Explain::tr("Submit these triangles in sorted order, mixed with those of the other "
                                     "sorted draws."));
                if (call.state.horizon)
                    note(Explain::tr("No API has a floating horizon; it has to be done on the processor."));
                if (call.state.interpolation == Interpolation::ScreenLinear)
                    note(Explain::tr("Screen-linear interpolation is not a render state; where it exists, a "
                                     "shader asks for it."));
                // A mesh's name may hold anything, and must stay a name.
                static const QRegularExpression unsafe("[^\\p{L}\\p{N}_ .-]");
                draw(call, u'"' + QString::fromStdString(call.mesh->name).replace(unsafe, "_") + u'"');
            }
        }
    }
    end();
    return m_lines.join(u'\n').trimmed() + u'\n';
}

QString apiCode(Api api, const Frame &frame)
{
    return api == Api::OpenGl      ? openGlCode(frame)
           : api == Api::Direct3D9 ? direct3D9Code(frame)
                                   : webGpuCode(frame);
}

} // namespace zstep
