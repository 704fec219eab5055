#include "core/project/run.h"

#include "core/models/word_average.h"

namespace leaven {

void completeRun(Run& run, const Job& job)
{
    if (!run.expander && expansionMethod(run.settings.expansion.method).usesScale())
        run.expander =
            std::make_shared<const Expander>(run.settings.expansion, *run.corpus, run.embedding, job);
    if (!run.topics)
        run.topics = std::make_shared<const Topics>(describeTopics(run, {}, job));
}

Matrix placeDocuments(const Run& run, const Documents& documents, const Job& job)
{
    return placeExpanded(run, documents,
                         addWords(run.expander.get(), documents, effectiveScale(run.settings.expansion), job),
                         job);
}

Matrix placeExpanded(const Run& run, const Documents& documents, const AddedWords& added, const Job& job)
{
    if (!run.wordWeights.empty())
        return averageWords(run.wordWeights, documents, job);
    const TrainingSet set = joinAddedWords(documents, added, run.model.wordTopic.rows(), [&](std::size_t) {
        job.check();
        return true;
    });
    return modelMethod(run.settings.model.method).place(run.model, set, job);
}

} // namespace leaven
