// Runs the experiments of one diagnosis, within a budget.
#pragma once

#include "Finding.h"

namespace zstep {

/// A scene that has been examined.
struct Specimen {
    Variant variant;
    std::shared_ptr<const Exam> exam;
};

/// A changed scene, drawn once.
struct Trial {
    Variant variant;
    std::shared_ptr<Timeline> timeline;
    std::shared_ptr<const Exam> exam; ///< Only if it had to be made.
    PixelMask gained;                 ///< Were wrong, and now are as the true picture has them.
    PixelMask spoiled;
};

class Lab
{
public:
    Lab(const Exam &exam, Cancel cancel);

    Cancel cancel() const { return m_cancel; }
    /// Whether the search for mends should end.
    bool spent() const { return m_trials >= m_mostTrials; }
    /// Null if the mends change nothing, or leave too much to draw.
    std::shared_ptr<Timeline> draw(const Variant &before, Variant &after, std::span<const Mend> mends);
    std::optional<Trial> tryOut(const Specimen &before, std::span<const Mend> mends);
    Specimen examine(const Specimen &before, const Trial &trial) const;

private:
    int m_frame;
    Cancel m_cancel;
    bool m_large;
    std::int64_t m_mostTrials;
    std::int64_t m_trials = 0;
};

/// Adds the faults. Returns the scene with all of them mended.
Specimen findFaults(Findings &findings, Lab &lab);
std::vector<Finding> notesOn(const Specimen &specimen, const Scene &original, Lab &lab);
/// Sets `meshes` and `command` from the account and the mends. `variant` holds the scene of the finding's
/// exam.
void nameParties(Finding &finding, const Variant &variant, const Scene &original);

} // namespace zstep
