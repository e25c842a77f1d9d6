// What the three writers of API code share.
#pragma once

#include "ApiCode.h"
#include "Wording.h"
#include <QHash>

namespace zstep {

class ApiWriter
{
public:
    explicit ApiWriter(const Frame &frame) : m_frame(frame) {}
    virtual ~ApiWriter() = default;
    Q_DISABLE_COPY_MOVE(ApiWriter)

    QString write();

protected:
    virtual void begin() = 0;
    virtual void clear(const Clear &clear, const RenderState &state) = 0;
    virtual void draw(const DrawCall &call, const QString &name) = 0;
    virtual void present(Present how) = 0;
    virtual void end() {}

    const Scene &scene() const { return m_frame.scene(); }
    void line(const QString &text) { m_lines << text; }
    void note(const QString &text) { m_lines << "// " + text; }
    /// For an API that keeps state: writes the line only if `slot` does not hold it already.
    void set(const QString &slot, const QString &text);
    /// Every state that a command of the frame sets, or that a draw runs under.
    std::vector<RenderState> everyState() const;

    static QString number(double value);
    /// Picks the name for an enumerator from a list with spaces between.
    template <typename Enum>
    static QString pick(Enum value, const char *names)
    {
        return QString::fromLatin1(names).split(u' ')[static_cast<int>(value)];
    }
    /// Real depth buffers have 16, 24 or 32 bits.
    bool usesSixteenBits() const { return scene().canvas.format.bits <= 16; }

private:
    const Frame &m_frame;
    QStringList m_lines;
    QHash<QString, QString> m_slots;
};

QString openGlCode(const Frame &frame);
QString direct3D9Code(const Frame &frame);
QString webGpuCode(const Frame &frame);

} // namespace zstep
