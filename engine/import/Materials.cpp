#include "Materials.h"

#include "ObjText.h"

#include <QDir>
#include <QRegularExpression>

namespace zstep {
namespace {

void readProperty(const ObjText &text, Material &material)
{
    const std::string keyword = QByteArrayView(text.keyword()).toByteArray().toLower().toStdString();
    const bool isLit = std::ranges::any_of(text.words(), [](std::string_view word) {
        return word.find_first_of("123456789") != std::string_view::npos;
    });
    if (keyword == "kd") {
        material.color =
            Color(text.words().size() == 1 ? glm::dvec3(text.number(0)) : text.triple(0), material.color.a);
    } else if (keyword == "d") {
        material.color.a =
            static_cast<float>(text.number(!text.words().empty() && text.words()[0] == "-halo" ? 1 : 0));
        material.hasOpacity = true;
    } else if (keyword == "tr" && !material.hasOpacity) {
        material.color.a = 1 - static_cast<float>(text.number(0));
    } else if (keyword.starts_with("map_") || isOneOf(keyword, {"bump", "disp", "decal", "refl", "norm"})) {
        material.leftOut.insert(Feature::Textures);
    } else if (isLit && isOneOf(keyword, {"ks", "pm", "ke"})) {
        material.leftOut.insert(keyword == "ke" ? Feature::Glow : Feature::Shine);
    }
}

} // namespace

void Materials::addLibraries(const QStringList &names)
{
    for (const QString &whole : names)
        if (isFile(pathOf(whole)))
            return addLibrary(whole);
    static const QRegularExpression word(R"re("([^"]+)"|(\S+))re");
    QStringList several;
    for (const QRegularExpressionMatch &match : word.globalMatch(names.back()))
        several << match.captured(match.lastCapturedIndex());
    const auto looksWhole = [&](const QString &name) {
        return name.endsWith(u".mtl", Qt::CaseInsensitive) || isFile(pathOf(name));
    };
    for (const QString &name : std::ranges::all_of(several, looksWhole) ? several : QStringList{names.back()})
        addLibrary(name);
}

const Material &Materials::named(const QByteArrayList &names)
{
    for (const QByteArray &name : names)
        if (const auto found = m_materials.constFind(name); found != m_materials.cend())
            return **found;
    // One notice is enough, and a missing library has had its own. Blender writes these two for "no
    // material".
    if (!isOneOf(names.back().toStdString(), {"", "(null)", "None"}) && !std::exchange(m_missed, true))
        notice(Messages::tr("No material file defines “%1”, so its surfaces are grey.")
                   .arg(QString::fromUtf8(names.front()).left(80)));
    return m_plain;
}

/// A model made on Windows may spell the name in any letter case.
QString Materials::pathOf(const QString &name) const
{
    const QFileInfo file(QFileInfo(m_model).dir(), QString(name).replace(u'\\', u'/'));
    for (const QString &entry : isFile(file.filePath()) ? QStringList() : filesIn(file.path()))
        if (entry.normalized(QString::NormalizationForm_C)
                .compare(file.fileName().normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0)
            return file.dir().filePath(entry);
    return file.filePath();
}

void Materials::addLibrary(const QString &name)
{
    const QString path = pathOf(name);
    if (m_read.contains(path))
        return;
    m_read << path;
    m_loading.files << path;
    if (!isFile(path)) {
        m_missed = true;
        return notice(Messages::tr("The material file “%1” is missing, so its surfaces are grey.").arg(name));
    }
    auto material = std::make_shared<Material>();
    for (ObjText text(path); text.next();) {
        m_loading.cancel.check();
        if (text.keyword() != "newmtl") {
            readProperty(text, *material);
            continue;
        }
        material = std::make_shared<Material>();
        const QByteArrayList names = text.names();
        m_materials[names.front()] = material;
        if (!m_materials.contains(names.back()))
            m_materials[names.back()] = material;
    }
}

} // namespace zstep
