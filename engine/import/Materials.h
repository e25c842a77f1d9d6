// The colours in the MTL files that an OBJ model names.
#pragma once

#include "Model.h"

#include <QHash>
#include <QSet>

namespace zstep {

struct Material {
    Color color = modelGrey;
    bool hasOpacity = false; ///< "d" counts for more than "Tr", which exporters read both ways round.
    std::set<Feature> leftOut;
};

class Materials
{
public:
    Materials(const QString &model, Loading &loading) : m_model(model), m_loading(loading) {}

    // `names` are what ObjText::names() gives.
    /// The statement names one file, perhaps with spaces in its name, or several.
    void addLibraries(const QStringList &names);
    const Material &named(const QByteArrayList &names);

private:
    void notice(const QString &message) { m_loading.notices.push_back({message, {}, m_model}); }
    QString pathOf(const QString &name) const;
    void addLibrary(const QString &name);

    QString m_model;
    Loading &m_loading;
    QSet<QString> m_read;
    QHash<QByteArray, std::shared_ptr<const Material>> m_materials;
    Material m_plain;
    bool m_missed = false;
};

} // namespace zstep
