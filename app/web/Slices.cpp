// Workers.h with no threads. Each piece of work has a stack of its own, and the browser suspends it between
// slices (JavaScript Promise Integration). site/work.js has the other side.

#include "Workers.h"

#include "Cancel.h"
#include "Page.h"
#include "Theme.h"

#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>
#include <emscripten/stack.h>

#include <deque>
#include <memory>

extern "C" {
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): Emscripten's name.
void _emscripten_stack_restore(std::uintptr_t top);
}

// The page puts an import that suspends in the place of this one.
EM_JS(void, zstepSuspend, (), {});

namespace zstep {
namespace {

struct Slicing {
    std::uintptr_t outerStack = 0;
    int outerTextSize = 0;
    double endsAt = 0;
    double lookedAt = 0;
    int stride = 1;
    int untilLook = 1;
};

Slicing slicing;
std::deque<std::function<void()>> unstartedWork;

void suspendIfDue();

void beginSlice(int textSize)
{
    constexpr double sliceMs = 12;
    slicing.outerTextSize = TextSize::exchange(textSize);
    slicing.lookedAt = emscripten_get_now();
    slicing.endsAt = slicing.lookedAt + sliceMs;
    slicing.stride = slicing.untilLook = 1;
    whileWorking = workCanBeSuspended() ? suspendIfDue : nullptr;
}

/// Returns the work's own text size.
int endSlice()
{
    whileWorking = nullptr;
    return TextSize::exchange(slicing.outerTextSize);
}

void suspendIfDue()
{
    // The clock is slow to read, so work that asks very often is answered less often.
    if (--slicing.untilLook > 0)
        return;
    const double now = emscripten_get_now();
    slicing.stride = now - std::exchange(slicing.lookedAt, now) < 1 ? std::min(2 * slicing.stride, 64) : 1;
    slicing.untilLook = slicing.stride;
    if (now < slicing.endsAt)
        return;

    const int textSize = endSlice();
    const std::uintptr_t ownStack = emscripten_stack_get_current();
    _emscripten_stack_restore(slicing.outerStack);
    zstepSuspend();
    slicing.outerStack = emscripten_stack_get_current();
    _emscripten_stack_restore(ownStack);
    beginSlice(textSize);
}

[[gnu::noinline]] void doNextWork()
{
    const std::function<void()> work = std::move(unstartedWork.front());
    unstartedWork.pop_front();
    beginSlice(0);
    work();
    endSlice();
}

} // namespace

/// It must keep nothing on the caller's stack, which others use while the work is suspended.
extern "C" EMSCRIPTEN_KEEPALIVE void zstepWork()
{
    if (unstartedWork.empty())
        return;
    constexpr std::size_t stackBytes = 4 << 20;
    void *stack = std::aligned_alloc(16, stackBytes);
    slicing.outerStack = emscripten_stack_get_current();
    if (stack)
        _emscripten_stack_restore(reinterpret_cast<std::uintptr_t>(stack) + stackBytes);
    doNextWork();
    _emscripten_stack_restore(slicing.outerStack);
    std::free(stack);
}

void runElsewhere(std::function<void()> work)
{
    unstartedWork.push_back(std::move(work));
    web::page()["work"].call<void>("startSoon");
}

bool letWorkRun(int, const std::function<bool()> &done)
{
    // Nothing may wait here, so work gets only its first slice.
    for (std::size_t left = unstartedWork.size(); left > 0 && !done(); --left)
        web::page()["work"].call<void>("start");
    return done();
}

bool workCanBeSuspended()
{
    static const bool can = web::page()["work"]["suspends"].as<bool>();
    return can;
}

} // namespace zstep
