// Times loading a file of word vectors for a corpus, on one core. vectors.py runs it beside gensim.
//   bench-vectors CORPUS VECTORS

#include "core/base/parallel.h"
#include "core/io/dataset.h"
#include "core/io/word_vectors.h"

#include <cstdio>

using namespace leaven;

int main(int argc, char** argv)
try {
    if (argc != 3) {
        std::fputs("Usage: bench-vectors CORPUS VECTORS\n", stderr);
        return 2;
    }
    withThreads(1, [&] {
        const Corpus corpus = buildCorpus(readDataset(argv[1], {}).texts, {});
        for (const WordVectors& vectors : {readWordVectors(argv[2], corpus), bundledWordVectors(corpus)}) {
            std::printf("%.4f s: %s, %zu words, of which the corpus uses %zu (%.1f%% of its tokens)\n",
                        vectors.seconds, vectors.name.c_str(), vectors.wordsInFile, vectors.knownWords,
                        100 * vectors.coverage);
        }
    });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
