#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// For each document, the words added to it, strongest first, each with its mean edge weight over the
/// components.
using AddedWords = Ragged<ScoredWord>;

/// Why words were added to one document: the bipartite graph of Bicalho 2017, definition 2.
struct ExpansionGraph {
    Documents components;          ///< The document's words or pairs; for blend, all its words as one
    Ragged<ScoredWord> edges;      ///< For each component its nearest words, strongest first
    std::vector<ScoredWord> added; ///< With their summed edge weights
};

/// A fitted per-document expansion (Bicalho 2017, algorithm 1). Safe to use from several threads.
/// A document's added words depend on nothing but its tokens and S.
class Expander {
public:
    /// The method must be one that uses S.
    Expander(const ExpansionSettings& settings, const Corpus& corpus,
             std::shared_ptr<const Embedding> embedding, const Job& job = {});
    ~Expander();

    /// Takes milliseconds for a screenful of documents, so previews need no cache.
    AddedWords expand(const Documents& documents, double scale, const Job& job = {}) const;
    ExpansionGraph explain(Document document, double scale) const;

private:
    std::shared_ptr<const Embedding> m_embedding;
    std::size_t m_vocabularySize;
    bool m_sampled;
    std::vector<WordId> m_banned;
    std::unique_ptr<MetricSpace> m_space;
};

/// How many words S adds to a document.
std::size_t wordsToAdd(std::size_t length, double scale);

/// Learns or prepares the vectors of the settings' method. Throws Error if it needs vectors and has none.
Embedding embedWords(const ExpansionSettings& settings, const Corpus& corpus, const WordVectors& vectors,
                     const Job& job = {});

/// Throws Error, naming the method that needs them, if no word of the corpus has a vector.
void requireVectors(const WordVectors& vectors, std::string_view method);

/// The documents of the rows that are learnt from.
Documents learntDocuments(const Corpus& corpus);

/// Expands the documents; with no expander, it adds nothing to each.
AddedWords addWords(const Expander* expander, const Documents& documents, double scale, const Job& job);

/// The wanted rows as a model takes them: own words, then added ones.
TrainingSet joinAddedWords(const Documents& documents, const AddedWords& added, std::size_t vocabularySize,
                           const std::function<bool(std::size_t)>& isWanted);

} // namespace leaven
