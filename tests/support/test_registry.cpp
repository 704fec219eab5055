#include "tests/support/test_registry.h"

#include <QStandardPaths>

#include <map>
#include <string>

namespace leaven::test {
namespace {

std::map<std::string, TestFactory>& registry()
{
    static std::map<std::string, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, TestFactory factory)
{
    return registry().emplace(name, factory).second;
}

int runTests(int argc, char** argv)
{
    QStandardPaths::setTestModeEnabled(true);
    if (argc > 1) {
        const auto found = registry().find(argv[1]);
        if (found == registry().end()) {
            qCritical("No test class is named %s", argv[1]);
            return 2;
        }
        return QTest::qExec(found->second().get(), argc - 1, argv + 1);
    }
    int failures = 0;
    for (const auto& [name, factory] : registry())
        failures += QTest::qExec(factory().get(), argc, argv);
    return failures == 0 ? 0 : 1;
}

} // namespace leaven::test
