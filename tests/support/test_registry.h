#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace leaven::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory);

/// Runs the test class named by the first argument, or all of them. Further arguments go to Qt Test.
int runTests(int argc, char** argv);

} // namespace leaven::test

/// Registers a test class. It starts a line, once in each *_test.cpp, where CMake looks for it.
#define LEAVEN_TEST(Class)                                                                                   \
    static const bool registered##Class = leaven::test::registerTest(                                        \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
