#include "Exam.h"

namespace zstep {

Exam::Exam(Timeline &timeline, int frame, const std::shared_ptr<const Survey> &survey, std::vector<int> ids)
    : m_frame(timeline.frame(frame)), m_inherited(timeline.inherited(frame)),
      m_end(timeline.finished(frame)->end), m_truth(timeline, frame),
      m_survey(survey ? survey : std::make_shared<const Survey>(m_truth.survey(timeline.cancel()))),
      m_wrong(differences(timeline, frame, m_survey->picture)), m_ids(std::move(ids))
{
    if (survey)
        m_wrong = m_wrong - survey->open;
}

Witness Exam::witnessAt(Pixel pixel, Cancel cancel) const
{
    return {*m_frame, std::move(historiesOf(*m_frame, m_inherited.get(), Region::of(pixel), cancel).front()),
            std::move(m_truth.pixelsOf(Region::of(pixel), cancel).front()), cancel};
}

PixelMask differences(Timeline &timeline, int frame, const Picture &picture)
{
    const SnapshotPtr end = timeline.finished(frame)->end;
    return PixelMask::differences(sceneOf(timeline).canvas, end->buffers,
                                  pictureLayer(*timeline.frame(frame), end->step), picture);
}

} // namespace zstep
