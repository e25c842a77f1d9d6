// Mends in words.
#include "FindingWording.h"

#include "Keywords.h"
#include "SceneKeys.h"

namespace zstep {
namespace {

QString funcOf(const Mend &mend)
{
    return keywordChoice(compareFunc().write(mend.state.values.depthFunc).text);
}

QString restateText(const Mend &mend, const QString &draws)
{
    const RenderState &state = mend.state.values;
    const auto names = [&](const RenderState &unusual) {
        return (mend.state.named & StateChange::between({}, unusual).named).any();
    };
    if (names({.depthTest = false}))
        return (state.depthTest ? Explain::tr("Switch the depth test on for %1.")
                                : Explain::tr("Switch the depth test off for %1."))
            .arg(draws);
    if (names({.depthWrite = false}))
        return (state.depthWrite ? Explain::tr("Switch depth writes on for %1.")
                                 : Explain::tr("Switch depth writes off for %1."))
            .arg(draws);
    if (names({.colorWrite = false}))
        return Explain::tr("Switch colour writes on for %1.").arg(draws);
    if (names({.depthFunc = CompareFunc::Never}))
        return Explain::tr("Use the depth function %2 for %1.").arg(draws, funcOf(mend));
    if (names({.cull = Cull::Back}))
        return (state.cull == Cull::None   ? Explain::tr("Switch culling off for %1.")
                : state.cull == Cull::Back ? Explain::tr("Cull the back faces of %1 instead.")
                                           : Explain::tr("Cull the front faces of %1 instead."))
            .arg(draws);
    if (names({.alphaTest = 1}))
        return Explain::tr("Give %1 an alpha test at %2.").arg(draws, decimal(state.alphaTest));
    if (names({.interpolation = Interpolation::ScreenLinear}))
        return Explain::tr("Interpolate %1 with perspective correction.").arg(draws);
    return state.depthBias == DepthBias{}
               ? Explain::tr("Take the depth bias off %1.").arg(draws)
               : Explain::tr("Give %1 a depth bias with a constant and a slope of %2.")
                     .arg(draws, decimal(state.depthBias.slope));
}

QString textOf(const Lesson &lesson, const Mend &mend)
{
    const QString draws = drawNames(lesson, mend.meshes);
    const QString anchor = drawName(lesson, mend.anchor);
    const QString value = decimal(mend.value, 12);
    switch (mend.remedy) {
    case Remedy::Restate:
        return restateText(mend, draws);
    case Remedy::MatchFunc:
        return Explain::tr("Use the depth function %2 for %1, and clear the depth to %3.")
            .arg(draws, funcOf(mend), value);
    case Remedy::MatchPrepass:
        return Explain::tr(
                   "Give the pre-pass, %1, exactly the transform and the bias of the draw that colours it.")
            .arg(draws);
    case Remedy::ClearTo:
        return Explain::tr("Clear the depth to %1, that of the far plane.").arg(value);
    case Remedy::AddDepthClear:
        return Explain::tr("Clear the depth to %1 at the start of every frame.").arg(value);
    case Remedy::AddColorClear:
        return Explain::tr("Clear the colour at the start of every frame.");
    case Remedy::DropDepthClear:
        return Explain::tr("Leave out that depth clear.");
    case Remedy::UnmaskClear:
        return mend.state.appliedTo({.depthWrite = false}).depthWrite
                   ? Explain::tr("Switch depth writes on just before the clear.")
                   : Explain::tr("Switch colour writes on just before the clear.");
    case Remedy::IgnoreMasks:
        return Explain::tr("Use a clear that ignores the write masks.");
    case Remedy::DrawAfter:
        return Explain::tr("Draw %1 after %2.").arg(draws, anchor);
    case Remedy::DrawBefore:
        return Explain::tr("Draw %1 before %2.").arg(draws, anchor);
    case Remedy::DrawBeforeClear:
        return Explain::tr("Draw %1 before that clear.").arg(draws);
    case Remedy::DrawOnTop:
        return Explain::tr("Draw %1 after the rest of the scene, with the depth test off.").arg(draws);
    case Remedy::ClearFirst:
        return Explain::tr("Clear before the first draw.");
    case Remedy::PresentLast:
        return Explain::tr("Present after the last draw.");
    case Remedy::PresentCopy:
        return Explain::tr("Present by copying.");
    case Remedy::Sort:
        return mend.sort.by == SortUnit::Object
                   ? Explain::tr("Sort the draws from far to near, with the opaque ones first.")
                   : Explain::tr("Sort the triangles from far to near, with the opaque ones first.");
    case Remedy::SortByHand:
        return Explain::tr("Switch sorting off, and draw %1 after %2.").arg(draws, anchor);
    case Remedy::Near:
        return Explain::tr("Move the near plane to %1.").arg(value);
    case Remedy::Far:
        return Explain::tr("Move the far plane to %1.").arg(value);
    case Remedy::Format:
        return Explain::tr("Use the depth format %1.")
            .arg(keywordChoice(depthFormat().write(mend.format).text));
    case Remedy::Reversed:
        return Explain::tr("Use reversed z with a float depth buffer, and turn the clear value and the depth "
                           "functions round.");
    case Remedy::Shift:
        break;
    }
    return Explain::tr("Move %1 by %2 in z.").arg(draws, value);
}

} // namespace

QString mendText(const Lesson &lesson, const Finding &finding)
{
    const bool mayBeMeant = finding.account.story > Story::Unknown ||
                            (finding.grade == Grade::Note && finding.exam->wrong().empty());
    if (finding.mends.empty())
        return mayBeMeant ? Explain::tr("If that is meant, there is nothing to mend.")
                          : Explain::tr("None of the changes that zstep tried mends these pixels.");
    QStringList sentences;
    for (const Mend &mend : finding.mends)
        sentences << textOf(lesson, mend);
    sentences.removeDuplicates();
    if (finding.needsOthers)
        sentences << Explain::tr("That needs the mends of other faults, so they are made with it.");
    if (!finding.hides.empty())
        sentences << Explain::tr(
                         "Nothing of %1 would show then, so check that the scene is not meant as it is.")
                         .arg(drawNames(lesson, finding.hides));
    if (finding.spoils > 0)
        sentences << Explain::tr("Other pixels that this makes wrong: %1.").arg(wholeNumber(finding.spoils));
    const QString text = sentences.join(u' ');
    return mayBeMeant ? Explain::tr("If that is not meant: %1").arg(text) : text;
}

} // namespace zstep
