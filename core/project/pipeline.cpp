#include "core/project/pipeline.h"

#include "core/base/stopwatch.h"
#include "core/project/fitting.h"
#include "core/project/memory.h"
#include "core/project/stage_cache.h"

namespace leaven {

template <typename T>
using Shared = std::shared_ptr<const T>;

/// A stage's result with the seconds that it took.
template <typename T>
struct Timed {
    Shared<T> value;
    double seconds = 0;
};

namespace {

template <typename Compute>
auto timed(const Compute& compute)
{
    const Stopwatch stopwatch;
    auto value = compute();
    using Value = std::remove_const_t<typename decltype(value)::element_type>;
    return std::make_shared<const Timed<Value>>(Timed<Value>{std::move(value), stopwatch.seconds()});
}

ExpansionSettings withoutScale(ExpansionSettings settings)
{
    settings.scale.reset();
    return settings;
}

std::string vectorSource(const Settings& settings)
{
    return usesVectors(settings) ? settings.expansion.vectors : "none";
}

} // namespace

// A key holds the results of the earlier stages, which compare by address.
struct Pipeline::Stages {
    StageCache<CleaningSettings, Corpus> corpus;
    StageCache<std::pair<Shared<Corpus>, std::string>, WordVectors> vectors;
    StageCache<std::tuple<Shared<Corpus>, Shared<WordVectors>, std::string>, Timed<Embedding>> embedding;
    StageCache<std::pair<Shared<Embedding>, ExpansionSettings>, Timed<Expander>> expander;
    StageCache<std::tuple<Shared<Corpus>, Shared<Expander>, double>, Timed<AddedWords>> added;
    const Shared<WordVectors> noVectors = std::make_shared<const WordVectors>();

    Shared<WordVectors> getVectors(const Shared<Corpus>& words, const std::string& source, const Job& job)
    {
        if (source == "none")
            return noVectors;
        return vectors.get({words, source}, job, [&] {
            return std::make_shared<const WordVectors>(source.empty() ? bundledWordVectors(*words, job)
                                                                      : readWordVectors(source, *words, job));
        });
    }

    static bool embedsVectors(const ExpansionSettings& settings)
    {
        return expansionMethod(settings.method).vectors != VectorUse::None;
    }

    Shared<Timed<Embedding>> getEmbedding(const Shared<Corpus>& words, const ExpansionSettings& settings,
                                          const Job& job)
    {
        const auto external = embedsVectors(settings) ? getVectors(words, settings.vectors, job) : noVectors;
        return embedding.get({words, external, settings.method}, job, [&] {
            return timed([&] {
                return std::make_shared<const Embedding>(embedWords(settings, *words, *external, job));
            });
        });
    }

    Shared<Timed<Expander>> getExpander(const Shared<Corpus>& words, const Shared<Embedding>& space,
                                        const ExpansionSettings& settings, const Job& job)
    {
        return expander.get({space, withoutScale(settings)}, job, [&] {
            const bool addsWords = expansionMethod(settings.method).usesScale();
            return timed([&] {
                return addsWords ? std::make_shared<const Expander>(settings, *words, space, job) : nullptr;
            });
        });
    }

    Shared<Timed<AddedWords>> getAdded(const Shared<Corpus>& words, const Shared<Expander>& method,
                                       double scale, const Job& job)
    {
        return added.get({words, method, scale}, job, [&] {
            return timed([&] {
                return std::make_shared<const AddedWords>(
                    addWords(method.get(), words->documents, scale, job));
            });
        });
    }

    void adoptInput(const Run& run, const Shared<Corpus>& words)
    {
        corpus.put(run.settings.cleaning, words);
        if (vectorSource(run.settings) != "none")
            vectors.put({words, run.settings.expansion.vectors}, run.vectors);
    }
};

Pipeline::Pipeline(std::shared_ptr<const Dataset> dataset)
    : m_dataset(std::move(dataset)), m_stages(std::make_unique<Stages>())
{
}

Pipeline::Pipeline(const Run& run) : Pipeline(run.dataset)
{
    const ExpansionSettings& settings = run.settings.expansion;
    m_stages->adoptInput(run, run.corpus);
    const auto external =
        Stages::embedsVectors(settings) && settings.vectors != "none" ? run.vectors : m_stages->noVectors;
    m_stages->embedding.put({run.corpus, external, settings.method}, timed([&] { return run.embedding; }));
    m_stages->expander.put({run.embedding, withoutScale(settings)}, timed([&] { return run.expander; }));
    m_stages->added.put({run.corpus, run.expander, effectiveScale(settings)},
                        timed([&] { return run.added; }));
}

Pipeline::Pipeline(const Run& run, Documents documents) : Pipeline(run.dataset)
{
    auto corpus = std::make_shared<Corpus>(*run.corpus);
    corpus->documents = std::move(documents);
    for (std::size_t row = 0; row < corpus->documents.size(); ++row) {
        if (corpus->documents.length(row) == 0 && corpus->exclusions[row] == Exclusion::None)
            corpus->exclusions[row] = Exclusion::NoWords;
    }
    m_stages->adoptInput(run, corpus);
}

Pipeline::~Pipeline() = default;

Shared<Corpus> Pipeline::corpus(const Settings& settings, const Job& job)
{
    return m_stages->corpus.get(settings.cleaning, job, [&] {
        return std::make_shared<const Corpus>(buildCorpus(m_dataset->texts, settings.cleaning, job));
    });
}

Shared<WordVectors> Pipeline::vectors(const Settings& settings, const Job& job)
{
    return m_stages->getVectors(corpus(settings, job), settings.expansion.vectors, job);
}

Shared<Embedding> Pipeline::embedding(const Settings& settings, const Job& job)
{
    return m_stages->getEmbedding(corpus(settings, job), settings.expansion, job)->value;
}

Shared<Expander> Pipeline::expander(const Settings& settings, const Job& job)
{
    const auto words = corpus(settings, job);
    return m_stages
        ->getExpander(words, m_stages->getEmbedding(words, settings.expansion, job)->value,
                      settings.expansion, job)
        ->value;
}

Shared<AddedWords> Pipeline::addedWords(const Settings& settings, const Job& job)
{
    return m_stages
        ->getAdded(corpus(settings, job), expander(settings, job), effectiveScale(settings.expansion), job)
        ->value;
}

Shared<Run> Pipeline::fit(const Settings& settings, const Job& job, const SweepObserver& observer)
{
    validate(settings);
    auto run = std::make_shared<Run>();
    run->settings = settings;
    run->settings.input = m_dataset->input;
    run->settings.expansion.scale = effectiveScale(settings.expansion);
    run->dataset = m_dataset;
    run->corpus = corpus(settings, job);
    requireRoomForTopics(*run->corpus, settings.model);
    requireMemoryForFit(*run->corpus, settings);
    run->vectors = m_stages->getVectors(run->corpus, vectorSource(settings), job);
    const auto space = m_stages->getEmbedding(run->corpus, settings.expansion, job);
    const auto method = m_stages->getExpander(run->corpus, space->value, settings.expansion, job);
    const auto added = m_stages->getAdded(run->corpus, method->value, *run->settings.expansion.scale, job);
    run->embedding = space->value;
    run->expander = method->value;
    run->added = added->value;

    Timings& seconds = run->seconds;
    seconds = {.read = m_dataset->seconds + run->corpus->seconds,
               .vectors = run->vectors->seconds,
               .expand = space->seconds + method->seconds + added->seconds};
    seconds.total = seconds.read + seconds.vectors + seconds.expand;
    const Stopwatch stopwatch;
    fitModel(*run, job, observer);
    run->weights = placeExpanded(*run, run->corpus->documents, *run->added, job);
    completeRun(*run, job);
    seconds.total += stopwatch.seconds();
    return run;
}

} // namespace leaven
