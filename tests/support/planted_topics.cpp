#include "tests/support/planted_topics.h"

#include "tests/support/random_data.h"

#include <algorithm>

namespace leaven::test {

PlantedTopics::PlantedTopics(std::size_t topicCount, std::size_t documentCount, std::size_t length,
                             std::uint64_t seed)
    : topics(topicCount)
{
    constexpr std::size_t wordsOfTopic = 25;
    const std::size_t words = topics * wordsOfTopic;
    Random random(seed);
    Documents documents;
    for (std::size_t document = 0; document < documentCount; ++document) {
        topicOfDocument.push_back(random.below(topics));
        for (std::size_t token = 0; token < length; ++token) {
            const std::size_t rank = std::min(random.below(wordsOfTopic), random.below(wordsOfTopic));
            documents.values.push_back(
                WordId(random.below(10) == 0 ? random.below(words) : rank * topics + topicOfDocument.back()));
        }
        documents.endRow();
    }
    data = TrainingSet::unexpanded(std::move(documents), words);

    const Matrix centers = randomMatrix(topics, 16, seed + 1);
    vectors = randomMatrix(words, centers.columns(), seed + 2);
    for (std::size_t word = 0; word < words; ++word) {
        for (std::size_t i = 0; i < vectors.columns(); ++i)
            vectors[word][i] = centers[word % topics][i] + 0.5F * vectors[word][i];
    }
}

std::shared_ptr<const Dataset> PlantedTopics::dataset() const
{
    Table table{{{"text"}, {"label"}}};
    for (std::size_t document = 0; document < data.documents.size(); ++document) {
        std::string text;
        for (const WordId word : data.documents[document])
            text += std::string(text.empty() ? "zq" : " zq") + char('a' + word / 676) +
                    char('a' + word / 26 % 26) + char('a' + word % 26);
        table.columns[0].cells.append(text);
        table.columns[1].cells.append("class " + std::to_string(topicOfDocument[document]));
    }
    return std::make_shared<const Dataset>(
        makeDataset("planted.csv", std::move(table), {.textColumns = {"text"}, .labelColumn = "label"}));
}

double PlantedTopics::agreement(const Matrix& weights) const
{
    Matrix together(topics, weights.columns());
    for (std::size_t document = 0; document < weights.rows(); ++document)
        together[topicOfDocument[document]]
                [std::size_t(std::ranges::max_element(weights[document]) - weights[document].begin())] += 1;
    double matched = 0;
    for (std::size_t step = 0; step < topics; ++step) {
        const auto cell =
            std::size_t(std::ranges::max_element(together.values()) - together.values().begin());
        matched += together.values()[cell];
        std::ranges::fill(together[cell / together.columns()], 0);
        for (std::size_t planted = 0; planted < topics; ++planted)
            together[planted][cell % together.columns()] = 0;
    }
    return matched / double(weights.rows());
}

FittedModel fitAll(const ModelMethod& method, const ModelInput& input)
{
    const std::unique_ptr<Model> model = method.create(input, {});
    for (int sweep = 0; sweep < *input.settings.iterations && !model->converged(); ++sweep)
        model->sweep({});
    return model->fitted();
}

} // namespace leaven::test
