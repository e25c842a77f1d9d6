// One frame of one scene, drawn and held against its true picture.
#pragma once

#include "Mend.h"
#include "Witness.h"

namespace zstep {

/// Immutable, and so safe to share between threads.
class Exam
{
public:
    /// `survey` may be that of another scene that means the same. Pixels that it leaves open count as right.
    /// `ids` are the commands', if the scene is a variant.
    Exam(Timeline &timeline, int frame, const std::shared_ptr<const Survey> &survey = nullptr,
         std::vector<int> ids = {});

    const Frame &frame() const { return *m_frame; }
    const Scene &scene() const { return sceneOf(*m_frame); }
    const std::shared_ptr<const Survey> &survey() const { return m_survey; }
    std::span<const int> ids() const { return m_ids; }
    DrawName nameOf(const DrawCall &draw) const { return zstep::nameOf(*m_frame, draw, m_ids); }
    DrawName nameOf(PrimitiveRef primitive) const { return nameOf(m_frame->draws()[primitive.draw]); }
    const PixelMask &wrong() const { return m_wrong; }
    Rgb colorAt(Pixel pixel) const { return m_end->buffers.at(pictureLayer(*m_frame, m_end->step), pixel); }
    const Framebuffer &buffers() const { return m_end->buffers; }
    Witness witnessAt(Pixel pixel, Cancel cancel) const;

private:
    std::shared_ptr<const Frame> m_frame;
    SnapshotPtr m_inherited;
    SnapshotPtr m_end;
    Truth m_truth;
    std::shared_ptr<const Survey> m_survey;
    PixelMask m_wrong;
    std::vector<int> m_ids;
};

/// Where a finished frame differs from a picture.
PixelMask differences(Timeline &timeline, int frame, const Picture &picture);

} // namespace zstep
