#pragma once

#include "core/expansion/expander.h"
#include "core/io/dataset.h"
#include "core/io/word_vectors.h"
#include "core/models/model.h"
#include "core/project/settings.h"
#include "core/project/topics.h"

namespace leaven {

struct TracePoint {
    int sweep = 0;
    double objective = 0;
};

/// A stage that came from the cache counts the time that it first took.
struct Timings {
    double read = 0; ///< With cleaning
    double vectors = 0;
    double expand = 0;
    double fit = 0;   ///< From the model's initialisation to its last sweep
    double total = 0; ///< These, with choosing K and placing the texts
};

/// A fitted pipeline with its results. No pointer is null unless it says so.
struct Run {
    Settings settings; ///< As asked for, with S, topics and iterations filled in
    bool topicsWereChosen = false;
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Corpus> corpus;
    std::shared_ptr<const WordVectors> vectors;
    std::shared_ptr<const Embedding> embedding;
    std::shared_ptr<const AddedWords> added; ///< A row for each input row
    FittedModel model;
    Matrix wordWeights;     ///< WNTM: the topic weights of each word's pseudo-document; else empty
    SharedMatrix weights;   ///< A row for each input row, from the same inference that places new texts
    std::size_t tokens = 0; ///< As given to the model
    int sweeps = 0;         ///< Fewer than the settings' iterations after a stop, or convergence
    bool stoppedEarly = false;
    std::vector<TracePoint> trace; ///< Ends with the last sweep
    Timings seconds;
    std::vector<std::string> notes; ///< What the user should know about the fit

    // Derived from the above by completeRun().
    std::shared_ptr<const Expander> expander; ///< Null if the method adds no words
    std::shared_ptr<const Topics> topics;     ///< Without edits
};

/// Fills in the derived members, after a fit or after loading.
void completeRun(Run& run, const Job& job = {});

/// Expands documents in the run's vocabulary and gives their topic weights. For the run's own documents,
/// that is Run::weights. New texts go through cleanTexts() first.
Matrix placeDocuments(const Run& run, const Documents& documents, const Job& job = {});

/// The same for documents whose words are already added.
Matrix placeExpanded(const Run& run, const Documents& documents, const AddedWords& added,
                     const Job& job = {});

} // namespace leaven
