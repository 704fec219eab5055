#pragma once

#include "ui/explore/word_graph.h"
#include "ui/session/session.h"

namespace leaven {

/// What Leaven makes of a typed text, stage by stage.
struct SentenceReading {
    QStringList kept;
    QStringList stopWords;
    QStringList unknown; ///< Left out for any other reason: not in the corpus, too rare in it, or too short
    WordGraph graph;
    /// For each of the run's topics, with its merges; empty with no run, or no word that the run knows.
    std::vector<float> weights;
};

/// The words are cleaned and added by the prepared stages, and the weights are those that `leaven-cli apply`
/// gives with the record's run, if it has one.
SentenceReading readSentence(const std::string& text, const Prepared& stages, double scale,
                             const RunRecord& record, const Job& job = {});

} // namespace leaven
