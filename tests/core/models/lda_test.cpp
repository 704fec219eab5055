#include "core/base/parallel.h"
#include "core/models/lda.h"
#include "tests/support/enumeration.h"
#include "tests/support/planted_topics.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

using namespace leaven;

namespace {

double ldaLogJoint(const TrainingSet& data, const std::vector<int>& assignment, const ModelSettings& settings)
{
    const auto topics = std::size_t(*settings.topics);
    std::vector wordCounts(topics, std::vector<int>(data.vocabularySize));
    double sum = 0;
    for (std::size_t document = 0, token = 0; document < data.documents.size(); ++document) {
        std::vector<int> topicCounts(topics);
        for (const WordId word : data.documents[document]) {
            const auto topic = std::size_t(assignment[token++]);
            ++topicCounts[topic];
            ++wordCounts[topic][word];
        }
        sum += test::logPolya(topicCounts, *settings.alpha);
    }
    for (const auto& counts : wordCounts)
        sum += test::logPolya(counts, *settings.beta);
    return sum;
}

} // namespace

class LdaTest : public QObject {
    Q_OBJECT

private slots:
    void samplerMatchesExactEnumeration_data()
    {
        QTest::addColumn<int>("topics");
        QTest::addColumn<std::vector<std::size_t>>("offsets");
        QTest::newRow("two topics, an empty document") << 2 << std::vector<std::size_t>{0, 3, 3, 5};
        QTest::newRow("more topics than one group of four") << 5 << std::vector<std::size_t>{0, 2, 3};
    }

    void samplerMatchesExactEnumeration()
    {
        QFETCH(const int, topics);
        QFETCH(const std::vector<std::size_t>, offsets);
        Documents documents{{0, 1, 0, 2, 1}, offsets};
        documents.values.resize(offsets.back());
        const TrainingSet data = TrainingSet::unexpanded(documents, 3);
        const ModelSettings settings{.topics = topics, .iterations = 10, .alpha = 0.4, .beta = 0.3};
        test::forEachTarget([&] {
            Lda lda({data, settings, m_none, m_none}, {});
            const auto next = [&] {
                lda.sweep({});
                return lda.assignments();
            };
            const auto logJoint = [&](const std::vector<int>& assignment) {
                return ldaLogJoint(data, assignment, settings);
            };
            const double distance = test::distanceFromPosterior(documents.values.size(), std::size_t(topics),
                                                                100'000, next, logJoint);
            QVERIFY2(distance < 0.025, qPrintable(QString::number(distance)));
        });
    }

    void objectiveIsTheCollapsedJoint_data()
    {
        QTest::addColumn<int>("topics");
        QTest::newRow("few topics") << 7;
        QTest::newRow("many topics") << 260;
    }

    void objectiveIsTheCollapsedJoint()
    {
        QFETCH(const int, topics);
        const ModelSettings settings{.topics = topics, .iterations = 20, .alpha = 0.1, .beta = 0.01};
        test::forEachTarget([&] {
            Lda lda({m_planted.data, settings, m_none, m_none}, {});
            for (int sweep = 0; sweep < 20; ++sweep)
                lda.sweep({});
            const double plain = ldaLogJoint(m_planted.data, lda.assignments(), settings);
            QVERIFY(std::abs(lda.objective() - plain / double(m_planted.data.documents.values.size())) <
                    1e-9);
        });
    }

    void recoversPlantedTopics()
    {
        const ModelSettings settings{.topics = 4, .iterations = 200};
        test::forEachTarget([&] {
            const FittedModel model = test::fitAll(ldaMethod(), {m_planted.data, settings, m_none, m_none});
            const double agreement = m_planted.agreement(ldaMethod().place(model, m_planted.data, {}));
            QVERIFY2(agreement > 0.97, qPrintable(QString::number(agreement)));
        });
    }

    void foldingInEqualsPlainUpdates()
    {
        const ModelSettings settings{.topics = 21, .iterations = 30, .alpha = 0.5, .beta = 0.5};
        const FittedModel model = test::fitAll(ldaMethod(), {m_planted.data, settings, m_none, m_none});
        const Document words = m_planted.data.documents[0];
        std::vector shares(words.size(), std::vector<double>(21));
        std::vector<double> counts(21, 0.5);
        for (std::size_t step = 0; step < 200 * words.size(); ++step) {
            std::vector<double>& share = shares[step % words.size()];
            double total = 0;
            for (std::size_t k = 0; k < 21; ++k) {
                counts[k] -= share[k];
                total += share[k] = counts[k] * model.wordTopic[words[step % words.size()]][k];
            }
            for (std::size_t k = 0; k < 21; ++k)
                counts[k] += share[k] /= total;
        }
        test::forEachTarget([&] {
            const Matrix weights = ldaMethod().place(model, m_planted.data, {});
            for (std::size_t k = 0; k < 21; ++k)
                QVERIFY(std::abs(weights[0][k] - counts[k] / (double(words.size()) + 10.5)) < 1e-3);
        });
    }

    void givenPriorsStayFixedAndOthersAreEstimated()
    {
        const ModelSettings given{.topics = 4, .iterations = 200, .alpha = 2.0};
        const FittedModel model = test::fitAll(ldaMethod(), {m_planted.data, given, m_none, m_none});
        QCOMPARE(model.values.at("alpha"), 2.0);
        QVERIFY(model.values.at("beta") != 0.01);
    }

    void fixedPointFindsTheLikeliestPrior()
    {
        CountHistogram counts;
        CountHistogram totals;
        for (const std::vector<std::size_t>& group :
             {std::vector<std::size_t>{9, 1, 0}, {0, 4, 4}, {2000, 300, 10}}) {
            for (const std::size_t count : group)
                counts.add(count);
            totals.add(group[0] + group[1] + group[2]);
        }
        double prior = 5;
        for (int round = 0; round < 50; ++round)
            prior = estimateSymmetricPrior(prior, 3, counts, totals);
        const auto likelihood = [&](double value) {
            return counts.logRising(value) - totals.logRising(3 * value);
        };
        QVERIFY(likelihood(prior) > likelihood(prior * 1.01));
        QVERIFY(likelihood(prior) > likelihood(prior / 1.01));
    }

    void seedWordsAndStartsChooseTheTopicsNumbers()
    {
        const ModelSettings settings{.topics = 4, .iterations = 100};
        const Documents seeds{{3, 7, 2, 6}, {0, 2, 4}};
        const FittedModel seeded =
            test::fitAll(ldaMethod(), {m_planted.data, settings, m_none, m_none, seeds});
        QVERIFY(seeded.wordTopic[11][0] > 0.02 && seeded.wordTopic[10][1] > 0.02);

        const std::vector<TopicId> start(m_planted.topicOfDocument.begin(), m_planted.topicOfDocument.end());
        const FittedModel started =
            test::fitAll(ldaMethod(), {m_planted.data, settings, m_none, m_none, {}, start});
        for (std::size_t topic = 0; topic < 4; ++topic)
            QVERIFY(started.wordTopic[topic][topic] > 0.02);
    }

    void resultDoesNotDependOnThreads_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<int>("topics");
        QTest::addColumn<int>("sweeps");
        QTest::newRow("one round") << "lda" << 12 << 80;
        QTest::newRow("several rounds") << "lda" << 50 << 20;
        QTest::newRow("topics across the lanes") << "lda" << 300 << 10;
        QTest::newRow("DMM in rounds") << "dmm" << 12 << 20;
    }

    void resultDoesNotDependOnThreads()
    {
        QFETCH(const QString, method);
        QFETCH(const int, topics);
        QFETCH(const int, sweeps);
        const test::PlantedTopics large(12, 7000, 9);
        const ModelSettings settings{.topics = topics, .iterations = sweeps};
        std::vector<FittedModel> models;
        for (const int threads : {1, 2, 8})
            withThreads(threads, [&] {
                models.push_back(
                    test::fitAll(modelMethod(method.toStdString()), {large.data, settings, m_none, m_none}));
            });
        QVERIFY(models[0] == models[1] && models[0] == models[2]);
    }

private:
    Matrix m_none;
    test::PlantedTopics m_planted;
};

LEAVEN_TEST(LdaTest)
#include "lda_test.moc"
