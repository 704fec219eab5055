#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/project/shared_matrix.h"

#include <map>
#include <string>

namespace leaven {

struct Run;

struct TopicWord {
    WordId word = 0;
    float probability = 0;
    float ownCount = 0;   ///< Occurrences in the original texts whose main topic this is
    float addedCount = 0; ///< Times that expansion added it to those texts
    /// The topic's texts hardly contain it, so it is shown as added.
    bool mostlyAdded = false;
};

struct Topic {
    TopicId id = 0;
    std::string name; ///< The user's, or the automatic one
    std::size_t rows = 0;
    double share = 0;                  ///< The fraction of used rows whose main topic this is
    std::vector<TopicWord> words;      ///< The 30 leading words, in the order shown everywhere
    std::vector<RowIndex> typicalRows; ///< Up to 10 rows with different texts, the most typical first
    std::string note;
    bool junk = false;
    TopicId mergedInto = noTopic; ///< Such a topic keeps its number, but has no rows, weight or words
    std::string automaticName;
};

/// Texts with their topics.
struct Placement {
    SharedMatrix weights;            ///< A row for each input row; all zero where it is excluded
    std::vector<TopicId> mainTopics; ///< The largest weight; noTopic where the row is excluded
};

/// What users see of a run: as fitted, or with their edits laid over it.
struct Topics : Placement {
    std::vector<Topic> list; ///< Indexed by TopicId
    std::size_t usedRows = 0;
    Matrix wordTopic;   ///< p(word | topic), a row a word
    Matrix ownCounts;   ///< TopicWord::ownCount for every word and topic
    Matrix addedCounts; ///< TopicWord::addedCount likewise
};

struct TopicEdit {
    std::string name; ///< Empty for the automatic one
    std::string note;
    bool junk = false;
    TopicId mergedInto = noTopic;

    bool operator==(const TopicEdit&) const = default;
};

/// The user's overlay on a run. Merges may form chains.
using TopicEdits = std::map<TopicId, TopicEdit>;

/// Turns a model's weights into a placement, adding each merged topic's weight to its target's.
Placement makePlacement(const SharedMatrix& weights, const TopicEdits& edits = {}, const Job& job = {});

/// Describes a run's topics from its model and weights. It visits every token: not for the GUI thread.
Topics describeTopics(const Run& run, const TopicEdits& edits = {}, const Job& job = {});

/// What describeTopics() gives, but quickly where the edits merge as the run's own topics or `known` do.
/// `known` may be null.
std::shared_ptr<const Topics> editedTopics(const Run& run, const TopicEdits& edits, const Topics* known,
                                           const Job& job = {});

/// A topic's words by relevance (Sievert and Shirley 2014): lambda 1 gives Topic::words, 0 ranks by lift.
std::vector<TopicWord> relevantWords(const Run& run, const Topics& topics, TopicId topic, double lambda,
                                     std::size_t count);

} // namespace leaven
