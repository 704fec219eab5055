#include "core/kernels/dense.h"
#include "core/kernels/sparse.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class SparseTest : public QObject {
    Q_OBJECT

private slots:
    void transposedProductsEqualPlainLoops()
    {
        Matrix left = test::randomMatrix(700, 13, 1);
        kernels::SparseRows sparse;
        for (std::size_t row = 0; row < left.rows(); ++row) {
            for (WordId column = 0; column < left.columns(); ++column) {
                if (left[row][column] > 0.3F)
                    sparse.values.push_back({column, left[row][column]});
                else
                    left[row][column] = 0;
            }
            sparse.endRow();
        }
        const Matrix right = test::randomMatrix(700, 247, 2);
        test::forEachTarget([&] {
            const Matrix fromSparse = kernels::multiply(kernels::transpose(sparse, left.columns()), right);
            const Matrix fromDense = kernels::multiplyTransposed(left, right);
            for (std::size_t cell = 0; cell < fromSparse.values().size(); ++cell) {
                double plain = 0;
                for (std::size_t row = 0; row < left.rows(); ++row)
                    plain += double(left[row][cell / right.columns()]) * right[row][cell % right.columns()];
                QVERIFY(std::abs(fromSparse.values()[cell] - plain) < 1e-3);
                QVERIFY(std::abs(fromDense.values()[cell] - plain) < 1e-3);
            }
        });
    }
};

LEAVEN_TEST(SparseTest)
#include "sparse_test.moc"
