#include "core/base/documents.h"
#include "core/kernels/lda_wide_sweep.h"
#include "tests/support/enumeration.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <array>

using namespace leaven;

/// Both kernels on one document, whose three real topics lie far apart among padding.
class LdaSweepTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t width = 2 * kernels::wideGroup;
    static constexpr std::array<std::uint16_t, 3> realTopics{5, 37, 98};
    static constexpr std::array<float, 3> scales{1, 0.5F, 2};
    static constexpr std::array<std::array<float, 3>, 2> weights{{{3, 1, 2}, {1, 6, 1}}};
    static constexpr float alpha = 0.5F;

    struct Toy {
        explicit Toy(std::vector<WordId> document) : words(std::move(document))
        {
            for (std::size_t k = 0; k < realTopics.size(); ++k) {
                paddedScales[realTopics[k]] = scales[k];
                table[0][realTopics[k]] = weights[0][k];
                table[1][realTopics[k]] = weights[1][k];
            }
            for (std::size_t i = 0; i < words.size(); ++i) {
                rows[i * kernels::maxLanes] = std::uint32_t(words[i] * width);
                topics[i * kernels::maxLanes] = realTopics[0];
            }
        }

        /// Returns each token's place in realTopics, or nothing if the list of changes is wrong.
        std::vector<int> sample(bool wide, std::optional<float> beta)
        {
            const std::vector<std::uint16_t> before = topics;
            std::array<std::uint32_t, 4 * kernels::maxLanes> from{};
            std::array<std::uint32_t, 4 * kernels::maxLanes> to{};
            kernels::CountChanges changes{from.data(), to.data()};
            Random random(++seed);
            (wide ? kernels::sampleManyTopics : kernels::sampleTopics)(
                {std::array{std::size_t{0}, words.size()}, rows.data(), topics.data()},
                {table.values(), paddedScales, std::vector(width, alpha), beta}, random, changes);
            std::vector<int> drawn;
            std::size_t moved = 0;
            bool listed = true;
            for (std::size_t place = 0; place < topics.size(); place += kernels::maxLanes) {
                drawn.push_back(int(std::ranges::find(realTopics, topics[place]) - realTopics.begin()));
                if (topics[place] != before[place]) {
                    listed &= from[moved] == rows[place] + before[place] &&
                              to[moved] == rows[place] + topics[place];
                    ++moved;
                }
            }
            return listed && moved == changes.count ? drawn : std::vector<int>();
        }

        std::vector<WordId> words;
        std::vector<std::uint32_t> rows = std::vector<std::uint32_t>(words.size() * kernels::maxLanes);
        std::vector<std::uint16_t> topics = std::vector(rows.size(), kernels::noToken);
        std::vector<float> paddedScales = std::vector<float>(width);
        Matrix table{2, width};
        std::uint64_t seed = 0;
    };

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("wide");
        QTest::newRow("a document a lane") << false;
        QTest::newRow("topics across the lanes") << true;
    }

    void visitsMatchEnumerationUnderFixedWeights()
    {
        QFETCH_GLOBAL(const bool, wide);
        test::forEachTarget([&] {
            Toy toy({0, 1, 0});
            const auto logJoint = [&](const std::vector<int>& assignment) {
                std::vector<int> counts(3);
                double sum = 0;
                for (std::size_t i = 0; i < assignment.size(); ++i) {
                    const auto k = std::size_t(assignment[i]);
                    ++counts[k];
                    sum += std::log(weights[toy.words[i]][k] * scales[k]);
                }
                return sum + test::logPolya(counts, alpha);
            };
            const auto next = [&] { return toy.sample(wide, std::nullopt); };
            QCOMPARE_LT(test::distanceFromPosterior(3, 3, 20'000, next, logJoint), 0.03);
        });
    }

    void countsLeaveTheTokenOutAndAreSmoothed()
    {
        QFETCH_GLOBAL(const bool, wide);
        constexpr float beta = 0.25F;
        test::forEachTarget([&] {
            Toy toy({1});
            const auto next = [&] {
                toy.topics[0] = realTopics[2];
                return toy.sample(wide, beta);
            };
            const auto logOdds = [&](const std::vector<int>& assignment) {
                const auto k = std::size_t(assignment[0]);
                return std::log((weights[1][k] - float(k == 2) + beta) * scales[k]);
            };
            QCOMPARE_LT(test::distanceFromPosterior(1, 3, 10'000, next, logOdds), 0.015);
        });
    }
};

LEAVEN_TEST(LdaSweepTest)
#include "lda_sweep_test.moc"
