// zstep-bench LESSON|WORKLOAD... [--json] [--mesa] [--no-avx512]: times the calls that the window makes. See
// docs/performance.md.
#include "Finding.h"
#include "LessonFile.h"
#include "Mesa.h"
#include "Workloads.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <hwy/targets.h>

using namespace zstep;

namespace {

class Timings
{
public:
    void time(const auto &work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        m_ms.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    double percentile(std::size_t percent)
    {
        std::ranges::sort(m_ms);
        return m_ms.empty() ? 0 : std::round(m_ms[m_ms.size() * percent / 100] * 1000) / 1000;
    }

private:
    std::vector<double> m_ms;
};

Cursor randomFragment(Timeline &timeline, QRandomGenerator &random)
{
    const Frame &frame = *timeline.frame(0);
    return {0, frame.stepOfFragment(random.bounded(std::max<qint64>(frame.fragmentCount(), 1)))};
}

bool matchesPlainRender(Timeline &timeline, Cursor cursor)
{
    const Region canvas = sceneOf(timeline).canvas.region();
    Framebuffer plain(sceneOf(timeline).attachments(), canvas);
    restoreRows(plain, canvas, nullptr);
    Replay{.frame = *timeline.frame(0), .endStep = cursor.step + 1}.run(plain, canvas);
    return timeline.seek(cursor)->buffers == plain;
}

QJsonObject measure(Scene scene, Mesa *mesa)
{
    QRandomGenerator random(2);
    Timings frame, theirs, firstSeek, seek, stepBack, history, why;
    std::optional<Timeline> timeline;
    for (int round = 0; round < 25; ++round) {
        if (scene.camera)
            scene.camera = orbited(*scene.camera, 0.02, 0);
        if (mesa) {
            mesa->load(scene, 1);
            mesa->draw();
            theirs.time([&] { mesa->draw(); });
        }
        frame.time([&] { timeline.emplace(filmOf(scene)).finished(0); });
        firstSeek.time([&] { timeline->seek(randomFragment(*timeline, random)); });
    }
    for (int jump = 0; jump < 200; ++jump)
        seek.time([&] { timeline->seek(randomFragment(*timeline, random)); });
    for (int jump = 0; jump < 200; ++jump) {
        const Cursor cursor = randomFragment(*timeline, random);
        timeline->seek(cursor);
        stepBack.time([&] { timeline->seek(advanced(*timeline, cursor, -1)); });
        history.time([&] {
            historyOf(*timeline, 0, timeline->frame(0)->stopAt(cursor.step).pixel.value_or(Pixel{}));
        });
    }
    for (int round = 0; round < 5; ++round)
        why.time([&] { findingsOf(*timeline, 0); });
    QJsonObject result{{"fragments", static_cast<qint64>(timeline->frame(0)->fragmentCount())},
                       {"frame-ms", frame.percentile(50)},
                       {"first-seek-ms", firstSeek.percentile(50)},
                       {"seek-ms", seek.percentile(95)},
                       {"step-back-ms", stepBack.percentile(95)},
                       {"history-ms", history.percentile(95)},
                       {"why-ms", why.percentile(50)},
                       {"same-bits", matchesPlainRender(*timeline, randomFragment(*timeline, random)) &&
                                         matchesPlainRender(*timeline, timeline->endOf(0))}};
    if (mesa) {
        result["llvmpipe-ms"] = theirs.percentile(50);
        result["times-as-fast"] = std::round(100 * theirs.percentile(50) / frame.percentile(50)) / 100;
    }
    return result;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList names = QCoreApplication::arguments().mid(1);
    const bool json = names.removeAll("--json") > 0;
    const bool withMesa = names.removeAll("--mesa") > 0;
    if (names.removeAll("--no-avx512") > 0)
        hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    try {
        std::optional<Mesa> mesa;
        if (withMesa)
            mesa.emplace();
        for (const QString &name : names.isEmpty() ? workloadNames() : names) {
            const bool workload = workloadNames().contains(name);
            const QJsonObject result = measure(workload ? makeWorkload(name) : *openLesson(name).scene,
                                               mesa && workload ? &*mesa : nullptr);
            QByteArray line = QJsonDocument(result).toJson(QJsonDocument::Compact);
            std::puts(json ? line.constData()
                           : (name.leftJustified(10).toUtf8() + line.replace('"', "").replace(',', "  "))
                                 .constData());
            if (!result["same-bits"].toBool())
                return 1;
        }
    } catch (const BadInput &error) {
        qCritical().noquote() << error.problem.toString();
        return 1;
    } catch (const std::exception &error) {
        qCritical() << error.what();
        return 1;
    }
    return 0;
}
