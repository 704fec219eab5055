// Every format of word vectors.

#include "core/base/error.h"
#include "core/io/vector_matching.h"

#include <cmath>

using namespace leaven;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const Corpus corpus = [] {
        Strings texts;
        texts.append("a b the card café a_b #card");
        return buildCorpus(texts, {.builtInStopWords = false,
                                   .minLength = 1,
                                   .hashtags = TokenRule::Keep,
                                   .phrases = true,
                                   .foldAccents = true});
    }();
    try {
        VectorFile file({"vectors", std::make_shared<const std::string>(data, data + size)}, {});
        const WordVectors vectors = matchVectors(file, corpus);
        for (const float value : vectors.values.values()) {
            if (!std::isfinite(value))
                std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
