#include "core/project/fitting.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/kernels/strongest.h"
#include "core/models/rise.h"

#include <algorithm>
#include <bit>

namespace leaven {
namespace {

std::size_t learntRowCount(const Corpus& corpus)
{
    std::size_t count = 0;
    for (std::size_t row = 0; row < corpus.documents.size(); ++row)
        count += corpus.isLearnt(row) ? 1 : 0;
    return count;
}

TrainingSet makeTrainingSet(const Run& run, const Job& job)
{
    const Corpus& corpus = *run.corpus;
    if (const auto pool = expansionMethod(run.settings.expansion.method).pool)
        return pool({*run.dataset, corpus, run.settings.expansion, run.settings.model.seed}, job);
    return joinAddedWords(corpus.documents, *run.added, corpus.vocabulary().size(), [&](std::size_t row) {
        job.check();
        return corpus.isLearnt(row);
    });
}

Documents findSeedWords(Run& run)
{
    Documents seeds;
    for (const auto& words : run.settings.model.seedWords) {
        for (const std::string& word : words) {
            if (const auto id = findWord(word, run.corpus->cleaning))
                seeds.values.push_back(*id);
            else
                run.notes.push_back("The seed word \"" + word +
                                    "\" is not among the words of these texts, so it steers nothing.");
        }
        seeds.endRow();
    }
    return seeds;
}

/// From the original texts alone, evenly sampled where they are many.
int chooseTopics(const Run& run, const ModelInput& input, const Job& job)
{
    constexpr std::size_t sampleLimit = 20'000;
    const Documents learnt = learntDocuments(*run.corpus);
    const std::size_t count = std::min(learnt.size(), sampleLimit);
    Documents sample;
    for (std::size_t i = 0; i < count; ++i)
        sample.append(learnt[i * learnt.size() / count]);
    const TrainingSet texts = TrainingSet::unexpanded(std::move(sample), input.data.vocabularySize);
    return chooseTopicCount({texts, input.settings, input.vectors, input.embedding, input.seedWords, {}},
                            job);
}

/// The objective costs up to a sweep, so it is taken often at the steep start and seldom later; more often
/// while someone is watching the chart.
bool isTraced(int sweep, int total, bool watched)
{
    return std::has_single_bit(unsigned(sweep)) ||
           (watched && sweep % std::max(1, total / (sweep * 5 <= total ? 50 : 20)) == 0);
}

} // namespace

void requireRoomForTopics(const Corpus& corpus, const ModelSettings& settings)
{
    const std::size_t rows = learntRowCount(corpus);
    const std::size_t topics = std::max(std::size_t(settings.topics.value_or(1)), settings.seedWords.size());
    if (topics > rows) {
        throw Error(std::to_string(topics) + " topics cannot be found in " + std::to_string(rows) +
                        (rows == 1 ? " usable text." : " usable texts."),
                    "Ask for fewer topics, or add more texts.");
    }
}

void fitModel(Run& run, const Job& job, const SweepObserver& observer)
{
    ModelSettings& settings = run.settings.model;
    const ModelMethod& method = modelMethod(settings.method);
    if (method.needsVectors)
        requireVectors(*run.vectors, method.name);

    const Stopwatch preparing;
    const TrainingSet data = makeTrainingSet(run, job);
    run.tokens = data.documents.values.size();
    run.seconds.expand += preparing.seconds();
    const Matrix none;
    const ModelInput input{data,
                           settings,
                           method.needsVectors || run.embedding->externalShare > 0 ? run.vectors->values
                                                                                   : none,
                           run.embedding->vectors,
                           findSeedWords(run),
                           {}};
    if (!settings.topics) {
        settings.topics = chooseTopics(run, input, job);
        run.topicsWereChosen = true;
    }
    if (expansionMethod(run.settings.expansion.method).pool != nullptr &&
        data.documents.size() < std::size_t(*settings.topics)) {
        run.notes.push_back("Pooling left only " + std::to_string(data.documents.size()) +
                            " documents, fewer than the topics, so some topics may be empty or alike. Pool "
                            "into more documents, or ask for fewer topics.");
    }
    settings.iterations = settings.iterations.value_or(method.defaultIterations);
    const int total = *settings.iterations;

    job.report(Stage::Fitting, 0, std::size_t(total));
    const Stopwatch starting;
    const std::unique_ptr<Model> model = method.create(input, job);
    run.seconds.fit = starting.seconds();
    const auto goesOn = [&] {
        return !observer || observer({run.sweeps, total, *model, *run.corpus, run.trace});
    };
    while (goesOn() && run.sweeps < total && !model->converged()) {
        const Stopwatch sweeping;
        model->sweep(job);
        if (isTraced(++run.sweeps, total, bool(observer)))
            run.trace.push_back({run.sweeps, model->objective()});
        run.seconds.fit += sweeping.seconds();
        job.report(Stage::Fitting, std::size_t(run.sweeps), std::size_t(total));
    }
    run.stoppedEarly = run.sweeps < total && !model->converged();
    if (run.trace.empty() || run.trace.back().sweep != run.sweeps)
        run.trace.push_back({run.sweeps, model->objective()});
    run.model = model->fitted();
    if (expansionMethod(run.settings.expansion.method).documentsAreWords)
        run.wordWeights = method.place(run.model, data, job);
}

std::vector<std::vector<std::string>> liveWords(const SweepState& state, std::size_t count)
{
    const Matrix wordTopic = state.model.fitted().wordTopic;
    std::vector<std::vector<std::string>> topics(wordTopic.columns());
    std::vector<float> column(wordTopic.rows());
    std::vector<ScoredWord> leading(count);
    for (std::size_t topic = 0; topic < topics.size(); ++topic) {
        for (std::size_t word = 0; word < column.size(); ++word)
            column[word] = wordTopic[word][topic];
        for (const ScoredWord& word : std::span(leading).first(kernels::selectStrongest(column, {}, leading)))
            topics[topic].push_back(state.corpus.vocabulary()[word.word]);
    }
    return topics;
}

} // namespace leaven
