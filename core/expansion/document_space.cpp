#include "core/expansion/document_space.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace leaven {

DocumentSpace::DocumentSpace(const Matrix& vectors, OwnWords ownWords, std::size_t candidates)
    : m_vectors(vectors), m_ownWords(ownWords)
{
    Matrix directions = rowsOf(vectors, 0, std::min(candidates, vectors.rows()));
    for (std::size_t word = 0; word < directions.rows(); ++word)
        kernels::normalize(directions[word]);
    m_candidates = {directions, kernels::PackedMatrix::From::Transpose};
}

void DocumentSpace::appendComponents(Document document, Documents& components) const
{
    components.append(document);
}

void DocumentSpace::compare(const Documents& components, std::span<const std::size_t> /*wanted*/,
                            const Visit& visit, const Job& job) const
{
    constexpr std::size_t blockSize = 48;
    std::vector<Matrix> cosinesOfThread(threadCount(),
                                        Matrix(blockSize, kernels::padded(m_candidates.columns())));
    forEachBlock(components.size(), blockSize, job, [&](const Block& block) {
        Matrix queries(block.end - block.begin, m_vectors.columns());
        for (std::size_t i = 0; i < queries.rows(); ++i) {
            for (const WordId word : components[block.begin + i])
                kernels::addScaled(queries[i], m_vectors[word], 1);
            kernels::normalize(queries[i]);
        }
        Matrix& cosines = cosinesOfThread[block.thread];
        kernels::multiplyRows(queries.data(), queries.rows(), m_candidates, cosines.data(),
                              cosines.columns());
        for (std::size_t i = 0; i < queries.rows(); ++i) {
            const std::span scores = cosines[i].first(m_candidates.columns());
            for (const WordId word : components[block.begin + i]) {
                if (repeatsOwnWords() && word < scores.size())
                    scores[word] = 1;
            }
            visit(block.begin + i, {}, scores);
        }
    });
}

} // namespace leaven
