#include "core/base/error.h"
#include "core/models/pseudo_document_words.h"
#include "core/models/satm.h"
#include "tests/support/planted_topics.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

#include <cmath>
#include <numeric>

using namespace leaven;

namespace {

/// Quan et al. 2015, equations 2 and 3, with every count made afresh from the assignments.
struct PlainSatm {
    static constexpr double smoothing = 0.1;

    const TrainingSet& data;
    std::size_t topicCount;
    std::size_t pseudoCount;
    double alpha = 0;
    double beta = 0;
    std::vector<std::size_t> topics = std::vector<std::size_t>(data.weights.size());
    std::vector<std::uint16_t> pseudos = std::vector<std::uint16_t>(data.weights.size());

    template <typename Predicate>
    double count(const Predicate& counts) const
    {
        double sum = 0;
        for (std::size_t token = 0; token < topics.size(); ++token)
            sum += counts(token) ? 1 : 0;
        return sum;
    }

    std::vector<double> equation2(std::size_t text) const
    {
        std::vector<double> eta;
        for (std::size_t j = 0; j < pseudoCount; ++j) {
            const auto inside = [&](std::size_t t) {
                return pseudos[t] == j &&
                       (t < data.documents.offsets[text] || t >= data.documents.offsets[text + 1]);
            };
            const double size = count(inside);
            eta.push_back(size + smoothing);
            for (const WordId word : data.documents[text]) {
                eta[j] *=
                    (count([&](std::size_t t) { return inside(t) && data.documents.values[t] == word; }) +
                     smoothing) /
                    (size + smoothing * double(data.vocabularySize));
            }
        }
        const double total = std::accumulate(eta.begin(), eta.end(), 0.0);
        for (double& share : eta)
            share = share / total < 0.001 ? 0 : share / total;
        return eta;
    }

    std::vector<double> equation3(std::size_t token, const std::vector<double>& eta) const
    {
        const std::vector<WordId>& words = data.documents.values;
        std::vector<double> odds;
        for (std::size_t j = 0; j < pseudoCount; ++j) {
            for (std::size_t k = 0; k < topicCount; ++k) {
                const auto inPseudo = [&](std::size_t t) { return t != token && pseudos[t] == j; };
                const auto inTopic = [&](std::size_t t) { return t != token && topics[t] == k; };
                odds.push_back(
                    eta[j] * (count([&](std::size_t t) { return inPseudo(t) && inTopic(t); }) + alpha) /
                    (count(inPseudo) + double(topicCount) * alpha) *
                    (count([&](std::size_t t) { return inTopic(t) && words[t] == words[token]; }) + beta) /
                    (count(inTopic) + double(data.vocabularySize) * beta));
            }
        }
        return odds;
    }

    void sweep(Random& random)
    {
        std::vector<std::vector<double>> etas(data.documents.size());
        for (std::size_t text = 0; text < etas.size(); ++text)
            etas[text] = equation2(text);
        for (std::size_t text = 0, token = 0; text < etas.size(); ++text) {
            for (; token < data.documents.offsets[text + 1]; ++token) {
                const std::size_t pair = random.pick(equation3(token, etas[text]));
                pseudos[token] = std::uint16_t(pair / topicCount);
                topics[token] = pair % topicCount;
            }
        }
    }
};

} // namespace

class SatmTest : public QObject {
    Q_OBJECT

private slots:
    void sharesFollowEquation2()
    {
        test::PlantedTopics planted(3, 40, 6);
        Documents& documents = planted.data.documents;
        for (std::size_t text = 0; text < documents.size(); ++text)
            std::ranges::sort(documents[text]);
        PlainSatm plain{planted.data, 1, 150};
        PseudoDocumentWords words(planted.data.vocabularySize, plain.pseudoCount, PlainSatm::smoothing);
        Random random(1);
        for (std::size_t token = 0; token < plain.pseudos.size(); ++token) {
            plain.pseudos[token] = std::uint16_t(random.below(15) * 10 + 9);
            words.add(documents.values[token], plain.pseudos[token], 1);
        }
        words.refresh();
        test::forEachTarget([&] {
            Ragged<kernels::PseudoShare> shares;
            words.appendShares(documents, 0, documents.size(), plain.pseudos, shares);
            for (std::size_t text = 0; text < documents.size(); ++text) {
                std::vector<double> errors = plain.equation2(text);
                for (const auto [pseudo, share] : shares[text])
                    errors[pseudo] -= share;
                for (const double error : errors)
                    QCOMPARE_LT(std::abs(error), 0.0011);
            }
        });
    }

    void chainFollowsThePaper()
    {
        constexpr int samples = 20000;
        const TrainingSet data = TrainingSet::unexpanded(test::documentsOf({{0, 0, 1}, {}, {1, 2}}), 4);
        PlainSatm plain{data, 2, 2, 0.3, 0.4};
        test::TableOdds plainTopics;
        test::TableOdds plainPseudos;
        Random random(1);
        for (int sweep = 0; sweep < 4 * samples; ++sweep) {
            plain.sweep(random);
            test::CountTable inTopics(8);
            test::CountTable inPseudos(8);
            for (std::size_t token = 0; token < plain.topics.size(); ++token) {
                ++inTopics[data.documents.values[token] * 2 + plain.topics[token]];
                ++inPseudos[data.documents.values[token] * 2 + plain.pseudos[token]];
            }
            ++plainTopics[inTopics];
            ++plainPseudos[inPseudos];
        }

        const ModelSettings settings{.topics = 2,
                                     .iterations = samples,
                                     .alpha = plain.alpha,
                                     .beta = plain.beta,
                                     .pseudoDocuments = 2};
        test::forEachTarget([&] {
            test::TableOdds topics;
            test::TableOdds pseudos;
            test::forEachSample(
                satmMethod(), {data, settings, {}, {}}, samples, [&](const FittedModel& model) {
                    ++topics[test::countsBehind(model.wordTopic, plain.beta)];
                    test::CountTable inPseudos(8);
                    const Matrix& entries = model.extras.at("pseudoDocumentWords");
                    for (std::size_t row = 0; row < entries.rows(); ++row)
                        inPseudos[std::size_t(entries[row][0] * 2 + entries[row][1])] = int(entries[row][2]);
                    ++pseudos[inPseudos];
                });
            QCOMPARE_LT(test::totalVariation(topics, plainTopics), 0.04);
            QCOMPARE_LT(test::totalVariation(pseudos, plainPseudos), 0.04);
        });
    }

    void limitsItsPseudoDocuments()
    {
        QCOMPARE(pseudoDocumentCount({}, 7, 100), 7);
        QCOMPARE(pseudoDocumentCount({}, 12'000, 5000), 300);
        QCOMPARE(pseudoDocumentCount({}, 1'000'000, 500'000), 300);
        QVERIFY_THROWS_EXCEPTION(Error, pseudoDocumentCount(10'000, 1'000'000, 500'000));
    }

    void refusesADamagedModel()
    {
        const test::PlantedTopics planted;
        const ModelSettings settings{.topics = 4, .iterations = 1};
        FittedModel model = test::fitAll(satmMethod(), {planted.data, settings, {}, {}});
        model.extras.at("pseudoDocumentWords")[0][1] = 5000;
        QVERIFY_THROWS_EXCEPTION(Error, findPseudoDocuments(model, planted.data.documents));
        model.extras.clear();
        QVERIFY_THROWS_EXCEPTION(Error, findPseudoDocuments(model, planted.data.documents));
    }

    void gathersTextsOfOneTopic()
    {
        const test::PlantedTopics planted;
        const ModelSettings settings{.topics = 4, .iterations = 100, .alpha = 0.5, .directWeights = true};
        const FittedModel model = test::fitAll(satmMethod(), {planted.data, settings, {}, {}});
        QVERIFY(hasPseudoDocuments(model));
        QCOMPARE_GT(planted.agreement(satmMethod().place(model, planted.data, {})), 0.95);

        Documents documents = planted.data.documents;
        documents.endRow();
        const PseudoDocuments found = findPseudoDocuments(model, documents);
        QCOMPARE(found.ofDocument.back(), -1);
        Matrix weights(planted.data.documents.size(), 4);
        for (std::size_t text = 0; text < weights.rows(); ++text)
            std::ranges::copy(found.topicWeights[std::size_t(found.ofDocument[text])], weights[text].begin());
        QCOMPARE_GT(planted.agreement(weights), 0.95);
    }
};

LEAVEN_TEST(SatmTest)
#include "satm_test.moc"
