// All the test classes are in one program, which runs the one that its first argument names.
#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace zstep {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

struct TestClass {
    std::function<std::unique_ptr<QObject>()> make;
    void (*prepare)(); ///< Its initMain(), which runs before there is an application.
    bool needsWindows = false;
};

inline std::map<QString, TestClass> &testClasses()
{
    static std::map<QString, TestClass> all;
    return all;
}

template <typename Test>
bool enrolTest(const char *name, bool needsWindows)
{
    const auto prepare = [] {
        if constexpr (requires { Test::initMain(); })
            Test::initMain();
    };
    return testClasses()
        .try_emplace(name, TestClass{[] { return std::make_unique<Test>(); }, prepare, needsWindows})
        .second;
}

} // namespace zstep

#define ZSTEP_TEST(Class) const bool enrolled##Class = zstep::enrolTest<Class>(#Class, false);
#define ZSTEP_WINDOW_TEST(Class) const bool enrolled##Class = zstep::enrolTest<Class>(#Class, true);
