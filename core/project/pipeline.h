#pragma once

#include "core/project/run.h"

namespace leaven {

/// A fit between two sweeps.
struct SweepState {
    int done = 0; ///< 0 before the first sweep
    int total = 0;
    const Model& model;
    const Corpus& corpus;
    const std::vector<TracePoint>& trace;
};

/// Called on the fitting thread before the first sweep and after each one. It may block, which pauses the
/// fit. Returning false ends the fit and keeps the model so far.
using SweepObserver = std::function<bool(const SweepState&)>;

/// The leading words of each topic of a model that is still being fitted.
std::vector<std::vector<std::string>> liveWords(const SweepState& state, std::size_t count);

/// The stages from a dataset to a run. Each keeps its latest result and is recomputed only when its own
/// inputs change. Safe to use from several threads: a caller waits for a stage that another is computing.
class Pipeline {
public:
    explicit Pipeline(std::shared_ptr<const Dataset> dataset);

    /// Starts with a run's stages, so that its settings need no file.
    explicit Pipeline(const Run& run);

    /// Learns everything anew from other documents in the run's vocabulary, one for each of its rows:
    /// for holding words out, or leaving rows out by emptying them.
    Pipeline(const Run& run, Documents documents);

    ~Pipeline();

    const std::shared_ptr<const Dataset>& dataset() const { return m_dataset; }
    std::shared_ptr<const Corpus> corpus(const Settings& settings, const Job& job = {});
    std::shared_ptr<const WordVectors> vectors(const Settings& settings, const Job& job = {});
    std::shared_ptr<const Embedding> embedding(const Settings& settings, const Job& job = {});
    /// Null if the method adds no words.
    std::shared_ptr<const Expander> expander(const Settings& settings, const Job& job = {});
    std::shared_ptr<const AddedWords> addedWords(const Settings& settings, const Job& job = {});

    std::shared_ptr<const Run> fit(const Settings& settings, const Job& job = {},
                                   const SweepObserver& observer = {});

private:
    struct Stages;

    std::shared_ptr<const Dataset> m_dataset;
    std::unique_ptr<Stages> m_stages;
};

} // namespace leaven
