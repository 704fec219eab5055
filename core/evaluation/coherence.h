#pragma once

#include "core/base/job.h"
#include "core/evaluation/word_lists.h"

#include <filesystem>

namespace leaven {

struct Corpus;

/// Each measure is a mean over the pairs of a list's words. Words that the text lacks are left out.
struct Coherence {
    double npmi = -1; ///< In windows of ten tokens (Lau, Newman and Baldwin 2014)
    double umass = 0; ///< In documents (Mimno et al. 2011)
    double pmi = 0;   ///< In documents (Quan et al. 2015, equation 4)
    std::size_t unknownWords = 0;
    bool scored = false; ///< False if the text has fewer than two of the words
};

/// Scores each list as a whole, on the original tokens of the rows that are learnt from.
std::vector<Coherence> scoreTopics(std::span<const WordList> topics, const Corpus& corpus,
                                   const Job& job = {});

/// The same on a text file, plain or compressed, with a document on each line. The file is streamed once, so
/// pass the topics of many runs together. Two words with a space between them are a phrase.
std::vector<Coherence> scoreTopics(std::span<const WordList> topics, const std::filesystem::path& reference,
                                   const Job& job = {});

/// The mean of the lists that were scored, with the unknown words of all.
Coherence meanCoherence(std::span<const Coherence> topics);

} // namespace leaven
