#include "core/kernels/dense.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <numeric>

using namespace leaven;

class DenseTest : public QObject {
    Q_OBJECT

private slots:
    void productEqualsPlainLoops()
    {
        test::forEachTarget([] {
            for (const std::size_t columns : {1, 20, 64, 150}) {
                const Matrix left = test::randomMatrix(103, 37, 1);
                const Matrix right = test::randomMatrix(columns, 37, 2);
                const Matrix product =
                    kernels::multiply(left, {right, kernels::PackedMatrix::From::Transpose});
                for (std::size_t i = 0; i < left.rows(); ++i) {
                    for (std::size_t j = 0; j < columns; ++j) {
                        const double plain =
                            std::inner_product(left[i].begin(), left[i].end(), right[j].begin(), 0.0);
                        QVERIFY(std::abs(product[i][j] - plain) < 1e-4);
                        QVERIFY(std::abs(kernels::dot(left[i], right[j]) - plain) < 1e-4);
                    }
                }
            }
        });
    }

    void dotsWithChosenRowsEqualPlainLoops()
    {
        test::forEachTarget([] {
            const Matrix matrix = test::randomMatrix(30, 48, 4);
            const std::vector<std::uint32_t> rows{29, 3, 3, 0, 17, 8, 21, 5, 11, 2, 29};
            std::vector<float> dots(rows.size());
            kernels::dotRows(matrix[1], matrix, rows, dots);
            for (std::size_t i = 0; i < rows.size(); ++i)
                QVERIFY(std::abs(dots[i] - std::inner_product(matrix[1].begin(), matrix[1].end(),
                                                              matrix[rows[i]].begin(), 0.0)) < 1e-4);
            QVERIFY(dots.front() == dots.back());
        });
    }

    void addScaledEqualsPlainLoop()
    {
        test::forEachTarget([] {
            const Matrix values = test::randomMatrix(2, 37, 3);
            Matrix sum = values;
            kernels::addScaled(sum[0], values[1], 0.5F);
            for (std::size_t i = 0; i < values.columns(); ++i)
                QVERIFY(std::abs(sum[0][i] - values[0][i] - 0.5F * values[1][i]) < 1e-6);
        });
    }
};

LEAVEN_TEST(DenseTest)
#include "dense_test.moc"
