// What the writers of API code share.
#pragma once

#include "Timeline.h"
#include "Wording.h"

namespace zstep {

/// A line of a listing. A slide leaves out all but the essential ones.
struct CodeLine {
    QString text;
    bool essential = true;
};
using Listing = std::vector<CodeLine>;

/// The state in force in the first frame, and in every later one, which starts as the frame before ended.
using States = std::array<RenderState, 2>;

/// One clear, present or draw, or several draws whose triangles are sorted together.
struct CodeStep {
    const Operation *operation = nullptr; ///< Null for a clear that stands in for zstep's fresh buffers.
    std::optional<Clear> clear;           ///< With a depth that a graphics card can hold.
    std::vector<const DrawCall *> draws;
    std::vector<States> states; ///< Of each draw, or of the clear.
};

/// The numbers of a projection matrix. Pixel space is an orthographic view too.
struct ViewVolume {
    std::optional<double> fovY;
    std::array<double, 4> sides{}; ///< Left, right, bottom and top, if there is no field of view.
    double nearPlane = 0;
    double farPlane = 0;
    bool reversed = false;
};

class ApiWriter
{
public:
    explicit ApiWriter(const Frame &frame);
    virtual ~ApiWriter() = default;
    Q_DISABLE_COPY_MOVE(ApiWriter)

    Listing write();

protected:
    enum class Language { Cpp, JavaScript };

    virtual Language language() const = 0;
    virtual void setUp() = 0;
    virtual void beginFrame() {}
    virtual void clear(const CodeStep &step) = 0;
    virtual void draw(const CodeStep &step) = 0;
    virtual void present() = 0;
    virtual void endFrame() {}

    const Scene &scene() const { return sceneOf(m_frame); }
    const Canvas &canvas() const { return scene().canvas; }
    const std::vector<CodeStep> &steps() const { return m_steps; }
    /// What the buffers need before the first frame of an animation, if anything.
    const std::optional<CodeStep> &firstClear() const { return m_firstClear; }
    const ViewVolume &volume() const { return m_volume; }
    /// Whether frames need what they drew to be there after a present, which a window does not promise.
    bool keepsPicture() const { return m_keepsPicture; }
    bool swaps() const;
    bool anyState(const std::function<bool(const RenderState &)> &holds) const;

    void line(const QString &text, bool essential = true);
    void note(const QString &text);
    void open(const QString &text);
    void close();
    /// Opens the loop over a step's sorted triangles. `items` name its draws.
    void openSortedLoop(const QStringList &items);
    void noteFreshBuffers();
    void noteBrowserPresent();
    void noteOwnBuffers();
    /// For an API that leaves the top-left rule open, if that shows in this frame.
    void noteEdgeRule();
    /// For an API whose clears ignore the write masks: the clear without what they would block.
    Clear unmasked(const CodeStep &step);

    /// In quotes. A mesh's name may hold anything, and must stay a name.
    static QString nameOf(const DrawCall &draw);
    static QString number(double value);
    /// In C++, a float.
    QString real(double value) const;
    /// The arguments that every matrix library takes in this order. `angle` is given the field of view in
    /// degrees, and `swapped` puts far before near.
    QString projectionArguments(const QString &angle, bool swapped) const;
    QString sizeArguments() const;
    /// Picks the name for an enumerator from a list with spaces between.
    template <typename Enum>
    static QString pick(Enum value, const char *names)
    {
        return QString::fromLatin1(names).split(u' ')[static_cast<int>(value)];
    }
    /// Picks from names for 16 bits, 24, 24 with a stencil, and a float, which is all that real buffers have.
    QString pickFormat(const char *names) const;
    bool hasUsualFormat() const { return canvas().format.bits > 16 && !canvas().format.isFloat(); }

private:
    void findSteps();
    void noteWhatNoApiDoes();

    const Frame &m_frame;
    ViewVolume m_volume;
    std::vector<CodeStep> m_steps;
    std::optional<CodeStep> m_firstClear;
    bool m_keepsPicture = false;
    Listing m_lines;
    int m_indent = 0;
};

Listing openGlCode(const Frame &frame);
Listing webGlCode(const Frame &frame);
Listing threeJsCode(const Frame &frame);
Listing webGpuCode(const Frame &frame);
Listing direct3D9Code(const Frame &frame);

} // namespace zstep
