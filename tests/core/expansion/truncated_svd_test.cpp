#include "core/expansion/truncated_svd.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class TruncatedSvdTest : public QObject {
    Q_OBJECT

private slots:
    void findsPlantedSingularVectors()
    {
        // Disjoint blocks of one value: block b has the singular value size × value, and constant vectors.
        constexpr std::size_t blocks = 30;
        constexpr std::size_t size = 4;
        const auto valueOf = [](std::size_t block) { return std::pow(0.85F, float(block)); };
        kernels::SparseRows matrix;
        for (std::size_t row = 0; row < blocks * size; ++row) {
            for (std::size_t i = 0; i < size; ++i)
                matrix.values.push_back({WordId(row / size * size + i), valueOf(row / size)});
            matrix.endRow();
        }
        const TruncatedSvd svd = truncatedSvd(matrix, blocks * size, 5, {});
        for (std::size_t block = 0; block < 5; ++block) {
            QVERIFY(std::abs(svd.values[block] - size * valueOf(block)) < 1e-3);
            for (std::size_t row = 0; row < matrix.size(); ++row)
                QVERIFY(std::abs(std::abs(svd.left[row][block]) - (row / size == block ? 0.5 : 0)) < 1e-2);
        }
    }

    void columnsPastTheRankAreZero()
    {
        const TruncatedSvd svd = truncatedSvd({{{0, 2}, {0, 2}}, {0, 1, 2, 2}}, 3, 10, {});
        QVERIFY(std::abs(svd.values[0] - std::sqrt(8.0)) < 1e-4);
        for (std::size_t i = 1; i < 10; ++i)
            QVERIFY(svd.values[i] == 0 && svd.left[0][i] == 0);
    }
};

LEAVEN_TEST(TruncatedSvdTest)
#include "truncated_svd_test.moc"
