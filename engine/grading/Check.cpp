#include "Check.h"

#include "Controls.h"
#include "Images.h"
#include "LessonFile.h"
#include "LessonKeys.h"
#include "Question.h"
#include "TruePicture.h"

#include <QRegularExpression>

namespace zstep {
namespace {

bool holds(const Node &expected, const Reading &reading)
{
    if (const auto *text = std::get_if<QString>(&reading.value))
        return expected.is(*text);
    if (const auto *actual = std::get_if<Rgb>(&reading.value)) {
        Color wanted;
        color().read(expected, wanted);
        return !colorsDiffer(toRgb(wanted), *actual);
    }
    constexpr double huge = std::numeric_limits<double>::max();
    if (!expected.isMap()) {
        readNumber(expected, -huge, huge);
        return agreesToItsDigits(expected.text, reading);
    }
    expectKeys(expected, {"at-least", "at-most"});
    const Node *least = expected.find("at-least");
    const Node *most = expected.find("at-most");
    const double value = std::get<double>(reading.value);
    return (least || most) && (!least || value >= readNumber(*least, -huge, huge)) &&
           (!most || value <= readNumber(*most, -huge, huge));
}

/// Runs a check, and notes what it throws.
void attempt(std::vector<Problem> &problems, Mark mark, const auto &check)
{
    if (const auto problem = problemIn(check))
        problems.push_back({problem->message, problem->mark.line > 0 ? problem->mark : mark});
}

Picture storedPicture(const QString &base64, const Scene &scene)
{
    const std::vector<Rgb> colors = decodeColors(QByteArray::fromBase64(base64.toLatin1()), scene.canvas);
    Picture picture(scene);
    for (int y = 0; y < scene.canvas.height; ++y)
        std::copy_n(&colors[static_cast<std::size_t>(y) * scene.canvas.width], scene.canvas.width,
                    picture.row(y));
    return picture;
}

void checkChallenge(const Page &page)
{
    const Challenge &challenge = *page.challenge;
    if (challenge.goal == Goal::Claims && challenge.claims.empty())
        throw BadInput(Messages::tr("This challenge has no goal. Add a claim."));
    if (judgeChallenge(page, page.scene.scene).met)
        throw BadInput(Messages::tr("This challenge is met before the learner changes anything. Break the "
                                    "scene, or set a harder goal."));
    if (challenge.solution.scene == page.scene.scene)
        return;
    const Verdict verdict = judgeChallenge(page, challenge.solution.scene);
    if (!verdict.forbiddenControls.isEmpty())
        challenge.solution.changes.fail(
            Messages::tr("The solution uses controls that the challenge does not allow: %1.")
                .arg(verdict.forbiddenControls.join(u", ")));
    if (!verdict.met)
        challenge.solution.changes.fail(
            Messages::tr(
                "The solution does not meet the goal. Wrong pixels in frame %1: %2. Untrue claims: %3.")
                .arg(verdict.frame)
                .arg(verdict.wrongPixels)
                .arg(verdict.untrueClaims));
}

void checkPage(const Page &page, std::vector<Problem> &problems)
{
    Timeline timeline(filmOf(page.scene.scene));
    attempt(problems, page.mark, [&] {
        const Cursor start = findPlace(timeline, page.at, page.mark);
        if (page.play && findPlace(timeline, page.play->to, page.mark) <= start)
            throw BadInput(Messages::tr("There is nothing to play: the page starts at or after where it "
                                        "plays to. Give it an earlier place, such as at: start."));
        if (page.challenge)
            checkChallenge(page);
        else if (page.question() != QuestionKind::None)
            if (const Question question(page, timeline);
                page.order && question.accepts(drawCommands(sceneOf(timeline))))
                throw BadInput(Messages::tr("The draws are already in a right order. Shuffle them."));
    });
    for (const Claim &claim : page.claims) {
        std::optional<Timeline> changed;
        std::ranges::copy(
            refute(claim, page, claim.scene ? changed.emplace(filmOf(claim.scene->scene)) : timeline),
            std::back_inserter(problems));
    }
}

void checkTermLinks(const Lesson &lesson, std::vector<Problem> &problems)
{
    const auto idsIn = [](const std::vector<Lesson> &sources) {
        QStringList ids;
        for (const Lesson &source : sources)
            for (const Term &term : source.terms)
                ids << term.id;
        return ids;
    };
    static const QStringList builtIn = idsIn(openCourse(builtInFolder(), problems));
    const QStringList known = builtIn + idsIn({lesson});
    static const QRegularExpression link(R"(\]\(term:([^)]*)\))");
    for (Page page : lesson.pages) {
        pageKeys().texts(page, [&](const QString &text) {
            for (const QRegularExpressionMatch &match : link.globalMatch(text))
                if (const QString id = match.captured(1); !known.contains(id))
                    problems.push_back({Messages::tr("The glossary has no term “%1”.").arg(id) + u' ' +
                                            suggestName(id, known),
                                        page.mark});
        });
    }
}

} // namespace

std::vector<Problem> refute(const Claim &claim, const Page &page, Timeline &timeline)
{
    std::vector<Problem> problems;
    attempt(problems, claim.mark, [&] {
        const Place where = claim.at.value_or(page.at);
        const Cursor cursor = findPlace(timeline, where, claim.mark);
        const auto pixel = claim.pixel ? claim.pixel : where.pixel ? where.pixel : page.select;
        for (const auto &[measured, expected] : claim.expected)
            if (const Reading reading = measureQuantity(timeline, cursor, pixel, measured,
                                                        claim.corner ? claim.corner : page.corner);
                !holds(expected, reading))
                problems.push_back({Messages::tr("This claim is untrue: the engine finds %1: %2. Mend the "
                                                 "claim and the text, or the scene.")
                                        .arg(quantity().write(measured).text, reading.toString()),
                                    expected.mark});
    });
    return problems;
}

std::vector<int> judgedFrames(const Page &page)
{
    const int last = page.scene.scene->animation.frames - 1;
    std::vector<int> frames;
    for (const int frame : {page.at.frame, 0, 1, 2, last / 2, last})
        if (frame <= last && !std::ranges::contains(frames, frame))
            frames.push_back(frame);
    return frames;
}

std::optional<Picture> goalPicture(const Page &page, int frame, Cancel cancel)
{
    const Challenge &challenge = *page.challenge;
    if (challenge.goal == Goal::Claims)
        return std::nullopt;
    if (challenge.goal == Goal::SolutionPicture && !challenge.pictures.empty()) {
        const std::vector<int> frames = judgedFrames(page);
        const auto index = static_cast<std::size_t>(std::ranges::find(frames, frame) - frames.begin());
        if (index == frames.size())
            return std::nullopt;
        if (index < challenge.pictures.size())
            return storedPicture(challenge.pictures[index], *page.scene.scene);
    }
    Timeline timeline(
        filmOf(challenge.goal == Goal::TruePicture ? page.scene.scene : challenge.solution.scene));
    timeline.setCancel(cancel);
    const int number = std::min(frame, sceneOf(timeline).animation.frames - 1);
    return challenge.goal == Goal::TruePicture ? truePicture(timeline, number, Ties::LaterWins)
                                               : finishedPicture(timeline, number);
}

Verdict judgeChallenge(const Page &page, const std::shared_ptr<const Scene> &changed, Cancel cancel)
{
    const Challenge &challenge = *page.challenge;
    Verdict verdict{.forbiddenControls = controlsUsed(*page.scene.scene, *changed)};
    const QStringList allowed(challenge.allow.begin(), challenge.allow.end());
    verdict.forbiddenControls.removeIf([&](const QString &control) { return permits(allowed, control); });

    Timeline timeline(filmOf(changed));
    timeline.setCancel(cancel);
    if (challenge.goal != Goal::Claims) {
        for (const int judged : judgedFrames(page)) {
            const int frame = std::min(judged, changed->animation.frames - 1);
            if (const std::int64_t wrong = wrongPixels(timeline, frame, *goalPicture(page, judged, cancel));
                wrong > verdict.wrongPixels) {
                verdict.wrongPixels = wrong;
                verdict.frame = frame;
            }
            if (verdict.wrongPixels > challenge.slack)
                break;
        }
    }
    for (const Claim &claim : challenge.claims)
        verdict.untrueClaims += refute(claim, page, timeline).empty() ? 0 : 1;
    verdict.met = verdict.wrongPixels <= challenge.slack && verdict.untrueClaims == 0 &&
                  verdict.forbiddenControls.isEmpty();
    return verdict;
}

std::vector<Problem> checkLesson(const Lesson &lesson)
{
    std::vector<Problem> problems;
    attempt(problems, {}, [&] { Timeline(filmOf(lesson.scene)).frame(0); });
    for (const Page &page : lesson.pages)
        checkPage(page, problems);
    checkTermLinks(lesson, problems);
    for (Problem &problem : problems)
        problem.file = lesson.path;
    return problems;
}

} // namespace zstep
