#include "Surface.h"

#include "Limits.h"
#include "Problem.h"

// Qt defines this on Windows, and muParser would take it to mean wide strings.
#undef _UNICODE
#include <muParser.h>

#include <QRegularExpression>
#include <mutex>
#include <numbers>

namespace zstep {
namespace {

constexpr std::size_t longestFormula = 500;

/// One coordinate as a function of u and v.
class Formula
{
public:
    Formula(const std::string &text, bool heightField) : m_text(QString::fromStdString(text))
    {
        if (text.size() > longestFormula)
            throw BadInput(Messages::tr("A formula may have at most %1 characters.").arg(longestFormula));
        // muParser would assign to the variable.
        static const QRegularExpression assignment("(?<![<>=!])=(?!=)");
        if (m_text.contains(assignment))
            throw BadInput(
                Messages::tr(
                    "The formula “%1” has a lone “=”. Write only its right-hand side, or compare with “==”.")
                    .arg(m_text));
        // muParser reads numbers through a locale that all its parsers share.
        static std::mutex parsing;
        const std::scoped_lock lock(parsing);
        try {
            m_parser.emplace();
            m_parser->DefineVar(heightField ? "x" : "u", &m_u);
            m_parser->DefineVar(heightField ? "z" : "v", &m_v);
            m_parser->DefineConst("pi", std::numbers::pi);
            m_parser->SetExpr(m_text.toLower().toStdString());
            m_parser->Eval();
        } catch (const mu::Parser::exception_type &error) {
            throw BadInput(
                Messages::tr("The formula “%1” cannot be read: %2 Its variables are %3.")
                    .arg(m_text, QString::fromStdString(error.GetMsg()), heightField ? "x, z" : "u, v"));
        }
        if (m_parser->GetNumResults() != 1)
            throw BadInput(
                Messages::tr("The formula “%1” has a stray comma. Write decimals with a point, as in 0.5.")
                    .arg(m_text));
    }
    Q_DISABLE_COPY_MOVE(Formula)
    ~Formula() = default;

    double operator()(double u, double v)
    {
        m_u = u;
        m_v = v;
        const double value = m_parser->Eval();
        if (!(std::abs(value) <= limits::coordinate))
            throw BadInput(
                Messages::tr(
                    "The formula “%1” has no finite value at (%2, %3). Change the formula or its range.")
                    .arg(m_text, QString::number(u), QString::number(v)));
        return value;
    }

private:
    QString m_text;
    std::optional<mu::Parser> m_parser;
    double m_u = 0;
    double m_v = 0;
};

} // namespace

Geometry makeSurface(const Formulas &formulas, Samples samples, Topology topology, Cancel cancel)
{
    const bool heightField = formulas.x.empty() && formulas.z.empty();
    if (formulas.x.empty() != formulas.z.empty())
        throw BadInput(Messages::tr("Give formulas for x, y and z, or for y alone."));

    std::vector<glm::dvec3> positions(static_cast<std::size_t>(samples[0]) * samples[1]);
    constexpr int samplesPerTask = 50'000;
    parallelFor(samples[1], samplesPerTask / samples[0] + 1, [&](std::size_t first, std::size_t end) {
        Formula x(heightField ? "x" : formulas.x, heightField);
        Formula y(formulas.y, heightField);
        Formula z(heightField ? "z" : formulas.z, heightField);
        for (auto row = static_cast<int>(first); row < static_cast<int>(end); ++row) {
            cancel.check();
            const double v = std::lerp(formulas.v[0], formulas.v[1], row / (samples[1] - 1.0));
            for (int column = 0; column < samples[0]; ++column) {
                const double u = std::lerp(formulas.u[0], formulas.u[1], column / (samples[0] - 1.0));
                positions[static_cast<std::size_t>(row) * samples[0] + column] = {x(u, v), y(u, v), z(u, v)};
            }
        }
    });
    Geometry surface = surfaceFromGrid(std::move(positions), samples, topology);

    // A height field's front is its top, whichever way its ranges run.
    if (heightField && (formulas.u[1] > formulas.u[0]) == (formulas.v[1] > formulas.v[0])) {
        for (glm::vec3 &normal : surface.normals)
            normal = -normal;
        for (auto &triangle : surface.triangles)
            std::swap(triangle[1], triangle[2]);
    }
    return surface;
}

} // namespace zstep
