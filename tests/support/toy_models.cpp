#include "tests/support/toy_models.h"

#include "core/base/parallel.h"
#include "tests/support/enumeration.h"

namespace leaven::test {

Documents documentsOf(const std::vector<std::vector<WordId>>& rows)
{
    Documents documents;
    for (const std::vector<WordId>& row : rows)
        documents.append(row);
    return documents;
}

double totalVariation(const TableOdds& a, const TableOdds& b)
{
    TableOdds differences;
    for (const auto& [side, sign] : {std::pair(&a, 1), std::pair(&b, -1)}) {
        double total = 0;
        for (const auto& entry : *side)
            total += entry.second;
        for (const auto& [table, odds] : *side)
            differences[table] += sign * odds / total;
    }
    double distance = 0;
    for (const auto& entry : differences)
        distance += std::abs(entry.second) / 2;
    return distance;
}

CountTable countsBehind(const Matrix& wordTopic, double beta)
{
    CountTable counts;
    for (std::size_t word = 0; word < wordTopic.rows(); ++word) {
        for (std::size_t k = 0; k < wordTopic.columns(); ++k)
            counts.push_back(
                int(std::lround(beta * (wordTopic[word][k] / wordTopic[wordTopic.rows() - 1][k] - 1))));
    }
    return counts;
}

double logPolyaOfColumns(const CountTable& table, std::size_t columns, double prior)
{
    double sum = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        std::vector<int> counts;
        for (std::size_t cell = column; cell < table.size(); cell += columns)
            counts.push_back(table[cell]);
        sum += logPolya(counts, prior);
    }
    return sum;
}

void forEachAssignment(std::size_t variables, std::size_t values,
                       const std::function<void(const std::vector<std::size_t>&)>& visit)
{
    std::vector<std::size_t> assignment(variables);
    for (std::size_t carried = 0; carried < variables;) {
        visit(assignment);
        for (carried = 0; carried < variables && ++assignment[carried] == values; ++carried)
            assignment[carried] = 0;
    }
}

void forEachSample(const ModelMethod& method, const ModelInput& input, int samples,
                   const std::function<void(const FittedModel&)>& visit)
{
    withThreads(1, [&] {
        const std::unique_ptr<Model> model = method.create(input, {});
        for (int left = *input.settings.iterations; left > 0; --left) {
            model->sweep({});
            if (left <= samples)
                visit(model->fitted());
        }
    });
}

} // namespace leaven::test
