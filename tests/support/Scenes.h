// Scenes for tests: typed as YAML, or made from a seed.
#pragma once

#include "History.h"
#include "SceneFilm.h"

#include <QRandomGenerator>
#include <QString>
#include <QTemporaryDir>

namespace zstep {

/// The keys of a lesson file after "zstep: 1".
Scene sceneFrom(const QString &yaml);
/// Every fragment of a frame, in order.
std::vector<FragmentRecord> fragmentsOf(const Scene &scene, int frame = 0);
std::vector<Pixel> pixelsOf(const Scene &scene);
/// What the buffers hold at a pixel when the frame is finished.
Sample finalSample(const Scene &scene, Pixel pixel, int frame = 0);

class Dice
{
public:
    explicit Dice(int seed) : m_random(static_cast<quint32>(seed)) {}

    /// Both ends are included.
    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    double real(double least, double most) { return least + m_random.bounded(most - least); }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <typename T>
    T pick(std::initializer_list<T> values)
    {
        return values.begin()[between(0, static_cast<int>(values.size()) - 1)];
    }

    Color color();
    RenderState state(bool withStencil);

private:
    QRandomGenerator m_random;
};

/// Pixel-space triangles under random state, with corners that often fall on pixel centres and borders.
Scene randomTriangleScene(int seed);
/// Triangles that cross the near and far planes, and pass behind the eye.
Scene randomPerspectiveScene(int seed);
/// Any of the engine's features, on a canvas of several bands.
Scene randomFullScene(int seed);

/// A temporary folder for a test's files.
class Folder
{
public:
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    /// The files are stored, not compressed.
    QString writeZip(const QString &name,
                     const std::vector<std::pair<const char *, QByteArray>> &files) const;
    QByteArray read(const QString &name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace zstep
