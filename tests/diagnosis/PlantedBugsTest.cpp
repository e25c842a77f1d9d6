// Correct scenes have no fault, and planted bugs are named and mended, with no false clause.
#include "FactCheck.h"
#include "FindingWording.h"
#include "LessonFile.h"
#include "Planting.h"
#include "Suite.h"

#include <QTest>

using namespace zstep;

namespace {

Findings findingsIn(const Scene &scene, int frame = 1)
{
    Timeline timeline(filmOf(scene));
    return findingsOf(timeline, frame);
}

PixelMask changes(const Scene &scene, const Scene &other)
{
    Timeline one(filmOf(scene));
    Timeline two(filmOf(other));
    return differences(one, 1, finishedPicture(two, 1));
}

QByteArray told(const Findings &findings)
{
    QStringList lines;
    for (const Finding &finding : findings.list)
        lines << findingHeading(finding) + u' ' + causeText({}, finding, 1) + u' ' + mendText({}, finding);
    return lines.join(u'\n').toUtf8();
}

/// What is untrue of the findings, there and at a few other pixels.
QByteArray untruthIn(const Findings &findings)
{
    for (const Finding &finding : findings.list) {
        std::vector all{finding};
        for (const Pixel pixel : finding.pixels.samples(2))
            std::ranges::move(findings.at(pixel, {}), std::back_inserter(all));
        for (const Finding &each : all)
            if (const auto clauses = falseClauses(each); !clauses.empty())
                return "fact " + QByteArray::number(static_cast<int>(clauses.front().fact)) + ": " +
                       causeText({}, each, 1).toUtf8();
        if (finding.grade == Grade::Fault && finding.mended) {
            Timeline timeline(filmOf(finding.mended));
            const Exam mended(timeline, finding.exam->frame().number());
            if (finding.pixels.empty() || !(finding.pixels & mended.wrong()).empty())
                return "mend: " + mendText({}, finding).toUtf8();
        }
    }
    return {};
}

const Finding *findingFor(const Bug &bug, const Findings &findings)
{
    const auto found = std::ranges::find_if(findings.list, [&](const Finding &finding) {
        return finding.cause() == bug.cause && finding.mended &&
               (bug.mesh.empty() || (!finding.meshes.empty() && finding.meshes.front() == bug.mesh));
    });
    return found == findings.list.end() ? nullptr : &*found;
}

/// With the faults mended, and then the bugs that make no pixel wrong.
Scene mendedScene(const Findings &findings, const std::vector<Bug> &bugs)
{
    Scene scene = *findings.mended;
    for (const Bug &bug : bugs)
        if (const Findings left = findingsIn(scene); const Finding *note = findingFor(bug, left))
            if (findingFor(bug, findings)->grade == Grade::Note)
                scene = *note->mended;
    return scene;
}

} // namespace

class PlantedBugsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void correctScenesHaveNoFault()
    {
        for (int seed = 0; seed < 600; ++seed) {
            Dice dice(seed);
            const Findings findings = findingsIn(correctScene(dice), seed % 2);
            QVERIFY2(!findings.anyFault() && findings.exam->wrong().empty(),
                     QByteArray::number(seed) + told(findings));
            QCOMPARE(untruthIn(findings), QByteArray());
        }
    }

    void plantedBugsAreNamedAndMended()
    {
        constexpr int causes = static_cast<int>(Cause::Present) + 1;
        constexpr int scenes = 1200;
        int named = 0;
        for (int planted = 0, seed = 0; planted < scenes; ++seed) {
            Dice dice(seed);
            const Scene original = correctScene(dice);
            std::vector bugs{bugOf(static_cast<Cause>(planted % causes), dice)};
            if (planted / causes % 2 == 1)
                bugs.push_back(
                    bugOf(static_cast<Cause>((planted + dice.between(1, causes - 1)) % causes), dice));

            // Each bug must spoil the picture alone, and still be there beside the other.
            Scene scene = original;
            std::vector<Scene> alone(bugs.size(), original);
            for (std::size_t i = 0; i < bugs.size(); ++i) {
                bugs[i].plant(alone[i]);
                bugs[i].plant(scene);
            }
            Scene swapped = alone.back();
            bugs.front().plant(swapped);
            if (std::ranges::any_of(alone,
                                    [&](const Scene &each) { return changes(each, original).size() < 4; }) ||
                (bugs.size() > 1 &&
                 (std::ranges::count(alone, scene) > 0 || !changes(scene, swapped).empty())))
                continue;
            ++planted;

            const Findings findings = findingsIn(scene);
            QByteArray where = "seed " + QByteArray::number(seed);
            for (const Bug &bug : bugs)
                where += ' ' + QByteArray::fromStdString(std::string(idOf(bug.cause)) + ':' + bug.mesh);
            where += '\n' + told(findings);
            QVERIFY2(untruthIn(findings).isEmpty(), untruthIn(findings) + '\n' + where);
            if (!std::ranges::all_of(bugs, [&](const Bug &bug) { return findingFor(bug, findings); })) {
                qInfo().noquote() << "Not named:" << where;
                continue;
            }
            ++named;
            const Scene mended = mendedScene(findings, bugs);
            const PixelMask open =
                findingsIn(original).exam->survey()->open | findingsIn(mended).exam->survey()->open;
            QVERIFY2((changes(mended, original) - open).empty(), where);
        }
        qInfo("Named in %d of %d scenes", named, scenes);
        QVERIFY(named * 100 >= scenes * 98);
    }

    void nothingFalseIsSaidOfScenesUnderRandomState()
    {
        for (int seed = 0; seed < 450; ++seed) {
            const Scene scene =
                std::array{randomTriangleScene, randomPerspectiveScene, randomFullScene}[seed % 3](seed);
            const Findings findings = findingsIn(scene, scene.animation.frames - 1);
            QVERIFY2(untruthIn(findings).isEmpty(), QByteArray::number(seed) + ' ' + untruthIn(findings));
            QCOMPARE(findings.anyFault(), !findings.exam->wrong().empty());
        }
    }
};

ZSTEP_TEST(PlantedBugsTest)
#include "PlantedBugsTest.moc"
