// Makes the mends for one account. Its parts are in StateMends.cpp, OrderMends.cpp and SceneMends.cpp.
#pragma once

#include "Mends.h"

namespace zstep {

class Mender
{
public:
    Mender(const Account &account, const Exam &exam, const Variant &variant)
        : m_account(account), m_exam(exam), m_frame(exam.frame()), m_scene(exam.scene()), m_variant(variant)
    {
    }

    std::vector<Mend> mends() &&;

private:
    using DrawTest = std::function<bool(const DrawCall &)>;

    const DrawCall &loser() const { return m_frame.draws()[m_account.loser->primitive.draw]; }
    const DrawCall &rival() const { return m_frame.draws()[m_account.rival->primitive.draw]; }
    int idOf(const DrawCall &draw) const { return m_variant.idAt(draw.command); }
    /// The id of the clear, or other command, that is done at this step.
    int idAtStep(std::int64_t step) const;
    void offer(Mend mend) { m_mends.push_back(std::move(mend)); }

    // States.
    /// Where the state is set, if it suits the other draws there too, and then for this draw alone.
    void restate(const DrawCall &draw, const RenderState &wanted, const DrawTest &suits = {});
    int setterOf(const DrawCall &draw, StateChange::Names names) const;
    template <typename Value>
    void set(const DrawCall &draw, Value RenderState::*member, Value value, const DrawTest &suits = {})
    {
        RenderState wanted = draw.state;
        wanted.*member = value;
        restate(draw, wanted, suits);
    }
    void switchTestOn(const DrawCall &draw);
    void changeFunc(const DrawCall &draw);
    void allowTies(const DrawCall &draw);
    void changeCulling();
    void pull(const DrawCall &draw, std::initializer_list<double> amounts);
    void changeBias(const DrawCall &draw);
    void matchPrepass();

    // Order.
    void move(Remedy remedy, const DrawCall &draw, const DrawCall &anchor);
    void reorder(const DrawCall &near, const DrawCall &far);
    void sortBy(const Sorting &sorting);
    void putOnTop();
    void keepDepth();
    void clearFirst();
    void changePresent(Remedy remedy);

    // Clears, the camera and the format.
    void clearToFar();
    void addClear(Remedy remedy, const Clear &clear);
    void unblockClear(bool RenderState::*mask);
    void movePlane(Remedy remedy, double distance);
    void sharpen();
    void unclip();

    const Account &m_account;
    const Exam &m_exam;
    const Frame &m_frame;
    const Scene &m_scene;
    const Variant &m_variant;
    std::vector<Mend> m_mends;
};

/// Less for greater, and greater for less.
CompareFunc mirrored(CompareFunc func);

} // namespace zstep
