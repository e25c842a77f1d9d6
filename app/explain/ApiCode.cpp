#include "ApiCode.h"

#include "ApiWriter.h"

namespace zstep {

QStringList apiNames()
{
    return {"OpenGL", "WebGL 2", "three.js", "WebGPU", "Direct3D 9"};
}

QString apiCode(Api api, const Frame &frame)
{
    constexpr std::array writers{openGlCode, webGlCode, threeJsCode, webGpuCode, direct3D9Code};
    QString code;
    for (const CodeLine &line : writers[static_cast<std::size_t>(api)](frame))
        code += line.text + u'\n';
    return code;
}

QStringList apiExcerpt(const Frame &frame)
{
    QStringList lines;
    for (const CodeLine &line : openGlCode(frame))
        if (line.essential && !line.text.isEmpty())
            lines << line.text;
    return lines;
}

} // namespace zstep
