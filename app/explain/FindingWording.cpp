#include "FindingWording.h"

#include "Keywords.h"
#include "SceneKeys.h"

namespace zstep {
namespace {

/// %1 is the loser and %2 the rival. %3 is a depth function, and %4 and %5 are depths.
QString patternOf(Story story)
{
    switch (story) {
    case Story::MirroredAndCulled:
        return Explain::tr("%1 is mirrored, which reverses the winding of its triangles, and culling removes "
                           "faces that should show.");
    case Story::Culled:
        return Explain::tr("Culling removes faces of %1 that should show.");
    case Story::PrepassDiffers:
        return Explain::tr("%1 fails against its own pre-pass, because the two draws give it different "
                           "depths: %4 is stored, and %5 arrives.");
    case Story::ColorOffHides:
    case Story::MaskHides:
        return Explain::tr(
            "%2 writes its depth but no colour, so it cannot be seen and still hides %1 behind it.");
    case Story::NearerFails:
        return Explain::tr("%1 is nearer than the stored depth, but its depth function, %3, rejects it.");
    case Story::DepthClearBlocked:
        return Explain::tr("The depth clear is blocked, because depth writes are off at that moment, so %1 "
                           "fails against a depth from before this frame.");
    case Story::NoDepthClear:
        return Explain::tr("Nothing in this frame clears the depth before %1, so it fails against what the "
                           "buffer already held.");
    case Story::OverlayFails:
        return Explain::tr("%1 is meant to lie on top, but fails the depth test against %2.");
    case Story::BehindClear:
        return Explain::tr(
            "The depth is cleared to %4, which counts as nearer than %1, so %1 fails the depth test.");
    case Story::TiesWithNearClear:
    case Story::TiesWithClear:
        return Explain::tr("%1 ties with the cleared depth, %4, and its depth function, %3, rejects a tie.");
    case Story::TiesWithLeftover:
        return Explain::tr("%1 ties with the depth that the buffer already held, %4, and its depth function, "
                           "%3, rejects a tie.");
    case Story::TiesWithPrepass:
        return Explain::tr("%1 ties with its own pre-pass, and its depth function, %3, rejects a tie.");
    case Story::OverlayCovered:
        return Explain::tr("%1 is meant to lie on top, but %2 comes later and is drawn over it.");
    case Story::CutoutFirst:
        return Explain::tr(
            "%2 has alpha 0 here but still wrote its depth, so %1 behind it fails the depth test.");
    case Story::GlassFirst:
        return Explain::tr(
            "%2 is see-through but came first and wrote its depth, so %1 behind it fails the depth test.");
    case Story::GlassCovered:
        return Explain::tr(
            "%1 is see-through and nearer than %2, but is drawn before it, so it ends up underneath.");
    case Story::RivalUntested:
        return Explain::tr(
            "%2 is behind %1 but comes later, and with its depth test off it is drawn over it.");
    case Story::FartherPasses:
        return Explain::tr(
            "%2 is behind %1, and farther than the stored depth, but its depth function, %3, lets it pass.");
    case Story::DepthWiped:
        return Explain::tr(
            "A clear wipes the depth of %1, and then %2, which is behind it, passes the depth test.");
    case Story::LoserUntested:
        return Explain::tr("%1 is nearer than %2, but with its depth test off it writes no depth, so %2 is "
                           "drawn over it later.");
    case Story::LoserUnwritten:
        return Explain::tr("%1 is nearer than %2, but writes no depth, so %2 is drawn over it later.");
    case Story::PushedOffPlane:
        return Explain::tr(
            "%1 lies in the plane of %2, but its depth bias pushes it away from the eye, and it loses.");
    case Story::PushedBehind:
        return Explain::tr(
            "%1 is nearer than %2, but its depth bias pushes it away from the eye, and it loses.");
    case Story::PulledInFront:
        return Explain::tr("%1 is nearer than %2, but %2 has a depth bias, and wins the depth test.");
    case Story::TornDespiteBias:
        return Explain::tr("%1 lies in the plane of %2, and its depth bias does not keep it in front.");
    case Story::Torn:
        return Explain::tr(
            "%1 and %2 lie in one plane, but their depths come out slightly different, and here %2 wins.");
    case Story::RoundAlike:
        return Explain::tr(
            "%1 is nearer than %2, but their depths round to the same value, %5, and the tie goes to %2.");
    case Story::ColorAllOff:
        return Explain::tr("Colour writes are off, so neither the clear nor %1 writes any colour.");
    case Story::ColorClearBlocked:
        return Explain::tr("The colour clear is blocked, because colour writes are off at that moment.");
    case Story::ScreenLinear:
        return Explain::tr("%1 is interpolated linearly on screen, with no perspective correction.");
    case Story::Unknown:
        return Explain::tr("The picture differs from the true picture, and zstep cannot tell why.");
    case Story::WhollyCulled:
        return Explain::tr("Nothing of %1 is drawn: the face that would cover this pixel is culled.");
    case Story::BeforeNear:
        return Explain::tr(
            "Nothing of %1 is drawn: it is nearer than the near plane here, and is clipped away.");
    case Story::BeyondFar:
        return Explain::tr("Nothing of %1 is drawn: it is beyond the far plane here, and is clipped away.");
    case Story::CutByNear:
        return Explain::tr("The near plane cuts away part of %1.");
    case Story::CutByFar:
        return Explain::tr("The far plane cuts away part of %1.");
    case Story::NoFragments:
        return Explain::tr(
            "%1 makes no fragments. It may be out of view, edge-on, or too small to cover a pixel's centre.");
    case Story::ColorOff:
        return Explain::tr("%1 is drawn with colour writes off, so it cannot be seen.");
    case Story::Wiped:
        return Explain::tr("A clear wipes %1 before the picture is shown.");
    case Story::AfterPresent:
        return Explain::tr("%1 is drawn after the present, too late for this frame's picture.");
    case Story::LinesUnbiased:
        return Explain::tr("Depth bias applies only to triangles, so the lines and points of %1 get none, "
                           "and here %2 wins.");
    case Story::OutPulled:
        return Explain::tr("%1 lies in the plane of %2, which has a depth bias and wins the depth test.");
    case Story::OrderDecides:
        return Explain::tr("%1 and %2 lie in one plane, so neither is nearer. The order of drawing, the "
                           "depth state and rounding decide, and here %2 shows.");
    case Story::Hidden:
        return Explain::tr("Nothing of %1 is in the true picture. Here it lies behind %2.");
    case Story::OtherBuffer:
        return Explain::tr("Nothing clears the colour, and a swap takes turns between two buffers, so each "
                           "holds only every other frame's drawing.");
    case Story::Trail:
        break;
    }
    return Explain::tr("Nothing clears the colour, so what earlier frames drew stays in the picture.");
}

/// As QString::arg(), but a pattern may leave some of its numbers out.
QString filled(const QString &pattern, const QStringList &values)
{
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        text += number > 0 ? values.value(number - 1) : pattern[at];
        at += number > 0 ? 1 : 0;
    }
    return text;
}

QString accountText(const Lesson &lesson, const Exam &exam, const Account &account)
{
    const Frame &frame = exam.frame();
    const auto nameIn = [&](const std::optional<Party> &party) {
        return party ? drawName(lesson, exam.nameOf(party->primitive)) : QString();
    };
    std::array names{nameIn(account.loser), nameIn(account.rival)};
    if (!account.loser || !account.loser->event)
        return filled(patternOf(account.story), {names[0]});

    const PixelEvent &loser = *account.loser->event;
    if (account.rival)
        names = namesOfPair(lesson, frame, loser, *account.rival->event, exam.ids());
    const PixelEvent &tested = account.story == Story::FartherPasses ? *account.rival->event : loser;
    const CompareFunc func = frame.draws()[tested.primitive.draw].state.depthFunc;
    const auto print = [&](DepthKey key) { return exactDepth(sceneOf(frame).canvas.format, key); };
    return filled(patternOf(account.story),
                  {names[0], names[1], keywordChoice(compareFunc().write(func).text),
                   print(loser.before.depth), print(loser.depth)});
}

} // namespace

QString drawName(const Lesson &lesson, const DrawName &name)
{
    const QString mesh = lesson.nameOf(name.mesh);
    return name.nth == 0 ? mesh : Explain::tr("%1 (draw %2)").arg(mesh, QString::number(name.nth));
}

QString drawNames(const Lesson &lesson, const std::vector<DrawName> &names)
{
    constexpr std::size_t most = 4;
    QStringList words;
    for (const DrawName &name : std::span(names).first(std::min(names.size(), most)))
        words << drawName(lesson, name);
    const QString list = words.join(u", ");
    return names.size() > most ? Explain::tr("%1 and %2 more").arg(list, QString::number(names.size() - most))
                               : list;
}

std::array<QString, 2> namesOfPair(const Lesson &lesson, const Frame &frame, const PixelEvent &one,
                                   const PixelEvent &other, std::span<const int> ids)
{
    const DrawCall &draw = frame.draws()[one.primitive.draw];
    const QString name = drawName(lesson, nameOf(frame, draw, ids));
    if (one.primitive.draw != other.primitive.draw)
        return {name, drawName(lesson, nameOf(frame, frame.draws()[other.primitive.draw], ids))};

    const TrueLayer first = TrueLayer::of(draw, one);
    const TrueLayer second = TrueLayer::of(draw, other);
    if (!isNearer(first, second) && !isNearer(second, first))
        return {primitiveName(lesson, frame, one.primitive), primitiveName(lesson, frame, other.primitive)};
    const auto winding = [&](const PixelEvent &event) {
        const auto &at = assemble(draw, event.primitive.index).corners;
        return twiceArea(at[0].at, at[1].at, at[2].at) < 0;
    };
    const bool sides = !first.thin && !second.thin && winding(one) != winding(other);
    std::array names{
        (sides ? Explain::tr("the near side of %1") : Explain::tr("a nearer part of %1")).arg(name),
        (sides ? Explain::tr("the far side of %1") : Explain::tr("a farther part of %1")).arg(name)};
    if (isNearer(second, first))
        std::swap(names[0], names[1]);
    return names;
}

QString findingHeading(const Finding &finding)
{
    QStringList parts{finding.grade == Grade::Fault ? Explain::tr("Fault") : Explain::tr("Note")};
    if (!finding.pixels.empty())
        parts << Explain::tr("pixels: %1").arg(wholeNumber(finding.pixels.size()));
    if (finding.account.pixel)
        parts << Explain::tr("seen at %1").arg(pixelName(*finding.account.pixel));
    return parts.join(u" · ");
}

QString causeText(const Lesson &lesson, const Finding &finding, int shown)
{
    const Frame &frame = finding.exam->frame();
    QString text = accountText(lesson, *finding.exam, finding.account);
    if (finding.hidden)
        text = Explain::tr("Once the other faults are mended: %1").arg(text);
    if (frame.number() != shown)
        text = Explain::tr("In frame %1: %2").arg(QString::number(frame.number()), text);
    if (!finding.alike.empty())
        text = Explain::tr("%1 A note of the same kind applies to %2.")
                   .arg(text, drawNames(lesson, finding.alike));
    return text;
}

QString findingsSummary(const Findings &findings)
{
    const std::int64_t wrong = findings.exam->wrong().size();
    return wrong > 0 ? Explain::tr("Wrong pixels: %1").arg(wholeNumber(wrong))
                     : Explain::tr("No pixel of this frame is wrong.");
}

QString effectText(const Lesson &lesson, const Effect &effect, bool animated)
{
    QString text =
        effect.changed == 0 ? Explain::tr("Your changes leave the picture as it was.")
        : effect.mended + effect.spoiled == 0
            ? Explain::tr("Pixels that your changes alter: %1.").arg(wholeNumber(effect.changed))
            : Explain::tr("Pixels that your changes make right: %1. Pixels that they make wrong: %2.")
                  .arg(wholeNumber(effect.mended), wholeNumber(effect.spoiled));
    if (effect.harm)
        text = Explain::tr("%1 At %2: %3")
                   .arg(text, pixelName(*effect.harm->account.pixel),
                        accountText(lesson, *effect.harm->exam, effect.harm->account));
    return animated ? Explain::tr("In frame %1: %2").arg(QString::number(effect.frame), text) : text;
}

} // namespace zstep
