#include "core/expansion/cooccurrence.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace leaven {

std::vector<WordId> distinctWords(Document document)
{
    std::vector<WordId> words(document.begin(), document.end());
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

Cooccurrence countCooccurrence(const Documents& documents, std::size_t vocabularySize, const Job& job)
{
    const auto wordsOf = buildRows<ScoredWord>(
        documents.size(), 1024, job, [&](const Block& block, kernels::SparseRows& rows) {
            for (std::size_t document = block.begin; document < block.end; ++document) {
                for (const WordId word : distinctWords(documents[document]))
                    rows.values.push_back({word, 1});
                rows.endRow();
            }
        });
    const kernels::SparseRows documentsOf = kernels::transpose(wordsOf, vocabularySize);

    Cooccurrence result;
    for (std::size_t document = 0; document < documents.size(); ++document)
        result.documents += documents.length(document) > 0 ? 1 : 0;
    for (std::size_t word = 0; word < vocabularySize; ++word)
        result.documentCounts.push_back(float(documentsOf.length(word)));

    std::vector countsOfThread(threadCount(), std::vector<std::uint32_t>(vocabularySize));
    result.pairs =
        buildRows<ScoredWord>(vocabularySize, 16, job, [&](const Block& block, kernels::SparseRows& rows) {
            std::vector<std::uint32_t>& counts = countsOfThread[block.thread];
            std::vector<std::uint64_t> seen(blockCount(vocabularySize, 64));
            for (std::size_t word = block.begin; word < block.end; ++word) {
                job.check();
                for (const ScoredWord& document : documentsOf[word]) {
                    for (const ScoredWord& other : wordsOf[document.word]) {
                        ++counts[other.word];
                        seen[other.word / 64] |= std::uint64_t{1} << other.word % 64;
                    }
                }
                for (std::size_t chunk = 0; chunk < seen.size(); ++chunk) {
                    for (std::uint64_t& bits = seen[chunk]; bits != 0; bits &= bits - 1) {
                        const auto other = WordId(chunk * 64 + std::size_t(std::countr_zero(bits)));
                        const std::uint32_t count = std::exchange(counts[other], 0);
                        if (other != word)
                            rows.values.push_back({other, float(count)});
                    }
                }
                rows.endRow();
            }
        });
    return result;
}

} // namespace leaven
