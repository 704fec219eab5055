// Times DREx's search for the nearest words of each distinct pair, on one core, and writes its input and
// result to a folder. tests/bench/neighbours.py runs it beside FAISS.

#include "core/expansion/neighbours.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/expansion/drex.h"
#include "core/expansion/expander.h"
#include "core/expansion/shared_components.h"
#include "core/io/dataset.h"
#include "core/io/word_vectors.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <set>

using namespace leaven;

namespace {

template <typename T>
void writeArray(const std::filesystem::path& path, std::span<const T> values)
{
    std::ofstream(path, std::ios::binary)
        .write(reinterpret_cast<const char*>(values.data()), std::streamsize(values.size_bytes()));
}

/// Real vectors of more dimensions have lower cosines, and more words near each threshold. So the further
/// dimensions are noise, with a third of the energy.
Matrix widened(const Matrix& unitVectors, std::size_t dimensions)
{
    Matrix wide = withColumns(unitVectors, dimensions);
    Random random(1);
    for (std::size_t word = 0; word < wide.rows() && dimensions > unitVectors.columns(); ++word) {
        if (kernels::dot(wide[word], wide[word]) == 0)
            continue;
        const std::span noise = wide[word].subspan(unitVectors.columns());
        for (float& value : noise)
            value = float((random.uniform() - 0.5) * std::sqrt(6.0 / double(noise.size())));
        kernels::normalize(wide[word]);
    }
    return wide;
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 5) {
        std::cerr << "Usage: bench-neighbours CORPUS DIMENSIONS NEIGHBOURS OUT_DIR\n";
        return 2;
    }
    const Corpus corpus = buildCorpus(readDataset(argv[1], {}).texts, {});
    const Matrix vectors = widened(embedWords({.method = "drex"}, corpus, bundledWordVectors(corpus)).vectors,
                                   std::stoul(argv[2]));
    const std::size_t count = std::stoul(argv[3]);
    const std::filesystem::path out = argv[4];

    const std::size_t mostPairs = BatchLimits(vectors.rows()).components;
    Documents all;
    const DrexSpace splitter(PairSearch(vectors), false);
    for (std::size_t row = 0; row < corpus.documents.size(); ++row)
        splitter.appendComponents(corpus.documents[row], all);
    std::set<std::array<WordId, 2>> seen;
    Documents pairs;
    for (std::size_t i = 0; i < all.size() && pairs.size() < mostPairs; ++i) {
        if (const std::array pair{std::ranges::min(all[i]), std::ranges::max(all[i])};
            seen.insert(pair).second)
            pairs.append(pair);
    }

    withThreads(1, [&] {
        const Stopwatch stopwatch;
        const DrexSpace space(PairSearch(vectors), false);
        const Neighbours neighbours(space, pairs, std::vector(pairs.size(), count), {}, {});
        std::cout << R"({"seconds": )" << stopwatch.seconds() << R"(, "pairs": )" << pairs.size()
                  << R"(, "words": )" << vectors.rows() << "}\n";
        std::vector<float> scores(pairs.size() * count);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair)
            std::ranges::transform(neighbours.nearest(pair, count), &scores[pair * count],
                                   &ScoredWord::score);
        writeArray<float>(out / "scores", scores);
    });
    writeArray(out / "vectors", vectors.values());
    writeArray<WordId>(out / "pairs", pairs.values);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
