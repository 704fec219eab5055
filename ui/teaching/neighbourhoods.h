#pragma once

#include "core/project/pipeline.h"

#include <QString>

#include <array>

namespace leaven {

/// Three expansions fitted to one corpus, to ask each for a word's nearest words.
class Neighbourhoods {
public:
    static constexpr std::array<std::string_view, 3> methods{"cofe", "drex", "blend"};
    static constexpr std::size_t maxTexts = 50'000;

    struct Neighbour {
        QString word;
        double similarity = 0;
        std::size_t sharedTexts = 0; ///< Those that hold both words
    };
    struct List {
        std::vector<Neighbour> nearest;
        QString problem; ///< Why the method cannot be used
    };

    /// The vectors come from the pipeline, whose own expansion is left alone.
    Neighbourhoods(Pipeline& pipeline, const Settings& settings, const Job& job = {});

    /// The texts that were learnt from: an even spread, if there are too many.
    const Corpus& corpus() const { return m_corpus; }
    std::size_t textsLeftOut() const { return m_textsLeftOut; }
    /// A list for each method, without the word itself.
    std::array<List, 3> around(WordId word, std::size_t count) const;

private:
    Corpus m_corpus;
    std::size_t m_textsLeftOut = 0;
    std::array<std::unique_ptr<Expander>, 3> m_expanders;
    std::array<QString, 3> m_problems;
};

} // namespace leaven
