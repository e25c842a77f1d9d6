// The card for one fragment: the test that decided its fate, why, and what was written.
#include "Card.h"

#include "Keywords.h"
#include "SceneKeys.h"

namespace zstep {
namespace {

class FragmentCard
{
public:
    FragmentCard(const Lesson &lesson, const Moment &moment, const PixelHistory &history,
                 const PixelEvent &event)
        : m_lesson(lesson), m_frame(*moment.frame), m_history(history), m_event(event),
          m_draw(m_frame.draws()[event.primitive.draw]), m_state(m_draw.state),
          m_format(moment.scene().canvas.format),
          m_print(m_format, {event.depth, event.before.depth}, figuresFor(moment)),
          m_name(meshName(lesson, m_frame, event.primitive.draw)), m_passed(event.outcome == Outcome::Pass),
          m_withDepths(moment.scene().usesDepth() || !m_state.colorWrite || m_state.alphaTest > 0)
    {
    }

    Card word()
    {
        m_card.state = stateSummary(m_state);
        m_card.hasWorking = true;
        m_card.tone = m_passed ? Tone::Passed : Tone::Rejected;
        m_card.verdict = m_passed ? Explain::tr("Yes: passes") : Explain::tr("No: rejected");
        m_card.left = {.label = Explain::tr("incoming"),
                       .source = primitiveName(m_lesson, m_frame, m_event.primitive),
                       .swatch = toRgb(m_event.color)};
        if (m_event.outcome == Outcome::AlphaFail)
            wordAlphaTest();
        else if (m_event.outcome == Outcome::HorizonFail || (m_state.horizon && m_passed))
            wordHorizonTest();
        else if (m_event.outcome == Outcome::StencilFail || (m_state.stencil && !m_state.depthTest))
            wordStencilTest();
        else if (m_withDepths)
            wordDepthTest();
        else
            wordPlainDraw();
        wordWrites();
        listStages();
        return m_card;
    }

private:
    void wordPlainDraw()
    {
        m_card.title = Explain::tr("Pixel %1").arg(pixelName(m_event.pixel));
        m_card.term = "pixel";
        m_card.headline = Explain::tr("Drawn, with no test");
        m_card.verdict.clear();
        m_card.sentence =
            Explain::tr("Nobody asks whether %1 is in front. It is drawn over whatever is there.")
                .arg(m_name);
    }

    void wordAlphaTest()
    {
        int figures = 2;
        while (decimal(m_event.color.a, figures) == decimal(m_state.alphaTest, figures))
            ++figures;
        m_card.title = Explain::tr("Alpha test at %1").arg(pixelName(m_event.pixel));
        m_card.term = "alpha-test";
        m_card.left.label = Explain::tr("alpha");
        m_card.left.value = decimal(m_event.color.a, figures);
        m_card.relation = symbolOf(CompareFunc::GreaterEqual);
        m_card.right = {Explain::tr("cut-off"), decimal(m_state.alphaTest, figures)};
        m_card.sentence = Explain::tr(
            "The alpha is below the cut-off, so the fragment is discarded before the depth test.");
    }

    void wordStencilTest()
    {
        m_card.title = Explain::tr("Stencil test at %1").arg(pixelName(m_event.pixel));
        m_card.term = "stencil-buffer";
        m_card.left.label = Explain::tr("reference");
        m_card.left.value = QString::number(m_state.stencil->ref);
        m_card.right = {Explain::tr("stored"), QString::number(m_event.before.stencil)};
        compareBy(m_state.stencil->func);
        m_card.sentence =
            m_passed
                ? Explain::tr("The stencil value here lets %1 through, and the depth test is off.")
                      .arg(m_name)
                : Explain::tr("The stencil value here does not let %1 through, so its depth is never tested.")
                      .arg(m_name);
    }

    void wordHorizonTest()
    {
        const Horizon &horizon = *m_draw.horizons.facing(m_event.primitive.index);
        const int top = horizon.top[m_event.pixel.x];
        const int bottom = horizon.bottom[m_event.pixel.x];
        m_card.title = Explain::tr("Horizon test at %1").arg(pixelName(m_event.pixel));
        m_card.term = "floating-horizon";
        if (top > bottom) {
            withoutComparison(Explain::tr("No horizon here yet"));
            m_card.sentence =
                Explain::tr("No earlier slice reached this column, so nothing can hide the line.");
            return;
        }
        m_card.left.label = Explain::tr("row");
        m_card.left.value = QString::number(m_event.pixel.y);
        m_card.relation = Explain::tr("outside");
        m_card.right = {Explain::tr("horizons"), QStringLiteral("%1–%2").arg(top).arg(bottom)};
        m_card.sentence =
            !m_passed ? Explain::tr("It lies between the two horizons, so nearer slices hide it.")
            : m_event.pixel.y < top ? Explain::tr("It lies above everything drawn so far in this column, so "
                                                  "it shows, and the upper horizon will rise.")
                                    : Explain::tr("It lies below everything drawn so far in this column, so "
                                                  "it shows, and the lower horizon will drop.");
    }

    void withoutComparison(const QString &headline)
    {
        m_card.headline = headline;
        m_card.verdict = m_passed ? Explain::tr("Passes") : Explain::tr("Rejected");
    }

    void compareBy(CompareFunc func)
    {
        if (func == CompareFunc::Always)
            withoutComparison(Explain::tr("Always passes"));
        else if (func == CompareFunc::Never)
            withoutComparison(Explain::tr("Never passes"));
        else
            m_card.relation = symbolOf(func);
    }

    void wordDepthTest()
    {
        m_card.title = Explain::tr("Depth test at %1").arg(pixelName(m_event.pixel));
        m_card.term = "depth-test";
        m_card.left.value = m_print(m_event.depth);
        m_card.left.raw = rawDepth(m_format, m_event.depth);
        m_card.left.term = "incoming";
        m_card.right = storedOperand();
        if (m_state.depthTest) {
            compareBy(m_state.depthFunc);
            m_card.sentence = depthSentence();
        } else {
            withoutComparison(Explain::tr("The test is off"));
            m_card.sentence =
                (m_state.colorWrite
                     ? Explain::tr("Nobody asks whether %1 is in front. It is drawn over whatever is there.")
                     : Explain::tr("Nobody asks whether %1 is in front, and colour writes are off."))
                    .arg(m_name);
        }
    }

    Operand storedOperand() const
    {
        Operand stored{.label = Explain::tr("stored"),
                       .value = m_print(m_event.before.depth),
                       .raw = rawDepth(m_format, m_event.before.depth),
                       .term = "stored"};
        const PixelEvent *writer = m_history.writerOf(m_event);
        if (writer && writer->isFragment()) {
            const QString name = meshName(m_lesson, m_frame, writer->primitive.draw);
            stored.source =
                writer->color.a < 1
                    ? Explain::tr("written by %1, alpha %2").arg(name, decimal(writer->color.a, 2))
                    : Explain::tr("written by %1").arg(name);
            stored.swatch = writer->after.color;
        } else if (writer) {
            stored.source = Explain::tr("left by the clear");
        } else if (const auto &earlier = m_history.earlierWriter) {
            stored.source =
                Explain::tr("written by %1 in frame %2")
                    .arg(meshName(m_lesson, m_frame, earlier->draw), QString::number(earlier->frame));
            stored.link = Cursor{earlier->frame, earlier->step};
        } else {
            stored.source = Explain::tr("there before this frame");
        }
        if (writer)
            stored.link = Cursor{m_frame.number(), writer->step};
        return stored;
    }

    QString depthSentence() const
    {
        const QString func = keywordChoice(compareFunc().write(m_state.depthFunc).text);
        if (m_card.relation.isEmpty())
            return Explain::tr(
                       "The compare function is “%1”, so the two depths, %2 and %3, make no difference.")
                .arg(func, m_card.left.value, m_card.right.value);
        if (m_event.isTie(m_state))
            return (m_passed ? Explain::tr("The two depths are equal, and “%1” lets a tie through.")
                             : Explain::tr("The two depths are equal, and “%1” rejects a tie."))
                .arg(func);

        const bool smaller = m_event.depth < m_event.before.depth;
        const bool nearer = smaller == (sceneOf(m_frame).nearer() == Nearer::Smaller);
        const QString fact =
            (smaller ? Explain::tr("%1 is less than %2.") : Explain::tr("%1 is greater than %2."))
                .arg(m_card.left.value, m_card.right.value);
        const auto stored = m_history.drawThatStored(m_event);
        QString meaning;
        if (!stored)
            meaning =
                m_passed
                    ? Explain::tr("The stored depth belongs to no surface, and %1 beats it.").arg(m_name)
                    : Explain::tr("The stored depth belongs to no surface, but under “%2” %1 loses to it.")
                          .arg(m_name, func);
        else if (nearer != m_passed)
            meaning = (nearer ? Explain::tr("So %1 is the nearer one, but “%2” rejects it.")
                              : Explain::tr("So %1 is the farther one, but “%2” lets it through."))
                          .arg(m_name, func);
        else if (stored == m_event.primitive.draw && m_event.depthWriter)
            meaning = (nearer ? Explain::tr("So this part of %1 is in front of a part drawn earlier.")
                              : Explain::tr("So this part of %1 is behind a part drawn earlier."))
                          .arg(m_name);
        else
            meaning = (nearer ? Explain::tr("So %1 is in front of what %2 wrote.")
                              : Explain::tr("So %1 is behind what %2 wrote."))
                          .arg(m_name, meshName(m_lesson, m_frame, *stored));
        return Explain::tr("%1 %2", "two sentences in a row").arg(fact, meaning);
    }

    void wordWrites()
    {
        const Sample &before = m_event.before;
        const Sample &after = m_event.after;
        QStringList &details = m_card.details;
        if (m_event.wroteColor && m_state.blend != Blend::None) {
            const double alpha = std::round(m_event.color.a * 100) / 100.0;
            const QString kept = m_state.blend == Blend::Alpha ? " × " + decimal(1 - alpha) : QString();
            details << Explain::tr("Blend: %1")
                           .arg(QStringLiteral("%1 × %2 + %3%4 = %5")
                                    .arg(colorNumbers(m_event.color), decimal(alpha),
                                         colorNumbers(before.color), kept, colorNumbers(after.color)));
        }
        const QString color = colorNumbers(after.color);
        const QString depth = m_print(after.depth);
        if (m_event.wroteColor && !m_withDepths)
            details << Explain::tr("Written: colour %1.").arg(color);
        else if (m_event.wroteColor && m_event.wroteDepth)
            details << Explain::tr("Written: colour %1 and depth %2.").arg(color, depth);
        else if (m_event.wroteColor)
            details << Explain::tr("Written: colour %1. The depth stays %2.").arg(color, depth);
        else if (m_event.wroteDepth)
            details << Explain::tr("Written: depth %1. The colour stays %2.").arg(depth, color);
        else
            details
                << Explain::tr("Nothing is written: the colour stays %1 and the depth %2.").arg(color, depth);
        constexpr int fewBits = 8;
        if (m_format.bits <= fewBits && !m_card.left.raw.isEmpty() && m_state.depthTest)
            details << Explain::tr("In whole steps of 1/%1: incoming %2, stored %3.")
                           .arg(m_format.steps())
                           .arg(m_event.depth)
                           .arg(before.depth);
        if (before.stencil != after.stencil)
            details << Explain::tr("The stencil value goes from %1 to %2.")
                           .arg(before.stencil)
                           .arg(after.stencil);
        if (m_state.depthBias != DepthBias{} && m_state.depthTest &&
            m_draw.geometry->cornersOf(m_event.primitive.index).size() == 3)
            details << Explain::tr("The incoming depth includes the depth bias.");
    }

    void listStages()
    {
        bool alive = true;
        const auto test = [&](bool used, const QString &name, Outcome failure) {
            if (used)
                m_card.stages.emplace_back(name, !alive                       ? Tone::Plain
                                                 : m_event.outcome == failure ? Tone::Rejected
                                                                              : Tone::Passed);
            alive = alive && m_event.outcome != failure;
        };
        m_card.stages.emplace_back(Explain::tr("covered"), Tone::Passed);
        test(m_state.alphaTest > 0, Explain::tr("alpha test"), Outcome::AlphaFail);
        test(m_state.horizon, Explain::tr("horizon"), Outcome::HorizonFail);
        test(m_state.stencil.has_value(), Explain::tr("stencil test"), Outcome::StencilFail);
        test(m_state.depthTest, Explain::tr("depth test"), Outcome::DepthFail);
        if (m_state.blend != Blend::None)
            m_card.stages.emplace_back(Explain::tr("blend"), m_event.wroteColor ? Tone::Passed : Tone::Plain);
        m_card.stages.emplace_back(Explain::tr("write"),
                                   m_event.wroteColor || m_event.wroteDepth ? Tone::Passed : Tone::Plain);
    }

    const Lesson &m_lesson;
    const Frame &m_frame;
    const PixelHistory &m_history;
    const PixelEvent &m_event;
    const DrawCall &m_draw;
    const RenderState &m_state;
    DepthFormat m_format;
    DepthPrinter m_print;
    QString m_name;
    bool m_passed;
    bool m_withDepths; ///< If not, the scene makes no use of them, and nor does the card.
    Card m_card;
};

} // namespace

Card fragmentCard(const Lesson &lesson, const Moment &moment, const PixelHistory &history,
                  const PixelEvent &event)
{
    return FragmentCard(lesson, moment, history, event).word();
}

} // namespace zstep
