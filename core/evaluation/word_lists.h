#pragma once

#include <span>
#include <string>
#include <vector>

namespace leaven {

struct Topics;
class Vocabulary;

/// A topic as its leading words, the most probable first.
using WordList = std::vector<std::string>;

/// How many of a topic's words count for NPMI, UMass coherence and diversity.
constexpr std::size_t coherenceWords = 10;
/// How many count for PMI coherence and purity (Quan et al. 2015, section 4.3).
constexpr std::size_t longDocumentWords = 20;

/// The first `count` words that users see for each topic. Indexed by TopicId.
std::vector<WordList> leadingWords(const Topics& topics, const Vocabulary& vocabulary, std::size_t count);

/// The share of the lists' words that are distinct (Dieng, Ruiz and Blei 2020).
double diversity(std::span<const WordList> topics);

/// The share of the topics' words that are also in the best matching `standard` topic: one found in the long
/// documents that the short texts came from (Quan et al. 2015, equation 5).
double purity(std::span<const WordList> topics, std::span<const WordList> standard);

} // namespace leaven
