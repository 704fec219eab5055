#include "core/base/random.h"
#include "tests/support/test_registry.h"
#include "ui/explore/row_query.h"

#include <numeric>

using namespace leaven;

class RowQueryTest : public QObject {
    Q_OBJECT

private slots:
    void manyTextsSortAsAPlainStableSortHasThem()
    {
        const char* pieces[] = {"a", "A", "b", " ", "É", "é", "退", "longer than a key"};
        Random random(1);
        Table table{{{"text"}}};
        QStringList keys;
        for (int row = 0; row < 20'000; ++row) {
            std::string text;
            for (std::size_t count = random.below(6); count > 0; --count)
                text += pieces[random.below(std::size(pieces))];
            table.columns[0].cells.append(text);
            keys << QString::fromStdString(text).trimmed().toCaseFolded();
        }
        const auto dataset =
            std::make_shared<const Dataset>(makeDataset("a", table, {.textColumns = {"text"}}));
        for (const bool descending : {false, true}) {
            std::vector<RowIndex> expected(dataset->rowCount());
            std::iota(expected.begin(), expected.end(), 0);
            std::ranges::stable_sort(expected, [&](RowIndex a, RowIndex b) {
                return descending ? keys[b] < keys[a] : keys[a] < keys[b];
            });
            QVERIFY(findRows({.dataset = dataset, .order = RowOrder::Text, .descending = descending}) ==
                    expected);
        }
    }
};

LEAVEN_TEST(RowQueryTest)
#include "row_query_test.moc"
