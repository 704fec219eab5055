#include "ui/session/session.h"

#include "core/base/error.h"

#include <algorithm>
#include <utility>

namespace leaven {
namespace {

/// The settings that decide Prepared, with everything else at its default.
Settings preparationInputs(const Settings& settings)
{
    Settings inputs{.cleaning = settings.cleaning, .expansion = settings.expansion};
    inputs.expansion.scale.reset();
    inputs.model.method = settings.model.method;
    inputs.model.seed = settings.model.seed;
    return inputs;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent)
{
    connect(&m_fit, &FitRunner::finished, this,
            [this](std::shared_ptr<const Run> run) { addRun(std::move(run)); });
    connect(&m_fit.job(), &BackgroundJob::failed, this, &Session::failed);
    connect(&m_description, &BackgroundJob::failed, this, &Session::failed);
    connect(&m_preparation, &BackgroundJob::failed, this, [this](const QString& message) {
        m_prepared.expander.reset();
        m_prepared.vectors.reset();
        m_prepared.problem = message;
        Q_EMIT preparedChanged();
    });
}

void Session::open(Project project)
{
    m_fit.job().cancel();
    m_description.cancel();
    m_undescribed.clear();
    m_undoStack.clear();
    m_project = std::move(project);
    m_project.dataset = freedInBackground(std::move(m_project.dataset));
    for (RunRecord& record : m_project.runs) {
        record.run = freedInBackground(std::move(record.run));
        record.topics = freedInBackground(std::move(record.topics));
    }
    if (const RunRecord* record = currentRun())
        m_pipeline = freedInBackground(std::make_shared<Pipeline>(*record->run));
    else
        m_pipeline = dataset() ? freedInBackground(std::make_shared<Pipeline>(dataset())) : nullptr;
    m_prepared = {};
    m_topic = noTopic;
    m_row.reset();
    m_search.clear();
    prepare();

    Q_EMIT projectChanged();
    Q_EMIT settingsChanged();
    Q_EMIT preparedChanged();
    Q_EMIT runsChanged();
    announceCurrentRun();
    Q_EMIT selectedRowChanged();
    Q_EMIT searchChanged();
}

void Session::open(std::shared_ptr<const Dataset> dataset, Settings settings)
{
    settings.input = dataset->input;
    open(Project{std::move(dataset), std::move(settings)});
}

void Session::setSettings(const Settings& settings)
{
    if (settings == m_project.settings)
        return;
    const bool stagesChange = preparationInputs(settings) != preparationInputs(m_project.settings);
    m_project.settings = settings;
    if (stagesChange)
        prepare();
    Q_EMIT settingsChanged();
    Q_EMIT edited();
}

void Session::changeSettings(const std::function<void(Settings&)>& change)
{
    Settings changed = settings();
    change(changed);
    setSettings(changed);
}

void Session::prepare()
{
    if (!m_pipeline) {
        m_preparation.cancel();
        return;
    }
    m_preparation.start(
        [pipeline = m_pipeline, asked = settings()](const Job& job) { return pipeline->corpus(asked, job); },
        [this](std::shared_ptr<const Corpus> corpus) {
            m_prepared = {freedInBackground(std::move(corpus))};
            prepareExpansion();
            Q_EMIT preparedChanged();
        });
}

void Session::prepareExpansion()
{
    m_preparation.start(
        [pipeline = m_pipeline, asked = settings(), corpus = m_prepared.corpus](const Job& job) {
            return Prepared{corpus,
                            usesVectors(asked) ? freedInBackground(pipeline->vectors(asked, job)) : nullptr,
                            freedInBackground(pipeline->expander(asked, job))};
        },
        [this](Prepared prepared) {
            m_prepared = std::move(prepared);
            Q_EMIT preparedChanged();
        });
}

void Session::startRun()
{
    if (!m_pipeline)
        return;
    if (!m_prepared.problem.isEmpty())
        prepare();
    selectTopic(noTopic);
    m_fit.start(m_pipeline, settings());
}

void Session::stop()
{
    m_fit.stop();
    if (m_preparation.isRunning()) {
        m_preparation.cancel();
        Q_EMIT m_preparation.failed(tr("Stopped. Press Run to go on."));
    }
}

QString Session::settingsProblem() const
{
    try {
        validate(settings());
        return {};
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

void Session::restoreRunSettings()
{
    const RunRecord* record = currentRun();
    if (record == nullptr)
        return;
    // What was automatic becomes so again, or it would not follow a change of method.
    Settings restored = record->run->settings;
    if (record->run->topicsWereChosen)
        restored.model.topics.reset();
    if (restored.model.iterations == modelMethod(restored.model.method).defaultIterations)
        restored.model.iterations.reset();
    const ExpansionMethod& method = expansionMethod(restored.expansion.method);
    if (!method.usesScale() || restored.expansion.scale == method.defaultScale)
        restored.expansion.scale.reset();
    setSettings(restored);
}

const RunRecord* Session::currentRun() const
{
    return m_project.currentRun < m_project.runs.size() ? &m_project.runs[m_project.currentRun] : nullptr;
}

const RunRecord* Session::recordOf(const Run* run) const
{
    const auto found =
        std::ranges::find(m_project.runs, run, [](const RunRecord& record) { return record.run.get(); });
    return found == m_project.runs.end() ? nullptr : &*found;
}

RunRecord* Session::findRecord(const Run* run)
{
    return const_cast<RunRecord*>(recordOf(run));
}

void Session::addRun(std::shared_ptr<const Run> run, Assessment assessment)
{
    if (const RunRecord* known = recordOf(run.get())) {
        setCurrentRun(std::size_t(known - m_project.runs.data()));
        return;
    }
    auto topics = freedInBackground(run->topics);
    m_project.runs.push_back(
        {freedInBackground(std::move(run)), {}, std::move(topics), std::move(assessment)});
    m_project.currentRun = m_project.runs.size() - 1;
    m_topic = noTopic;
    Q_EMIT runsChanged();
    announceCurrentRun();
    Q_EMIT edited();
}

void Session::setCurrentRun(std::size_t index)
{
    if (index == m_project.currentRun || index >= m_project.runs.size())
        return;
    m_project.currentRun = index;
    m_topic = noTopic;
    announceCurrentRun();
}

void Session::removeRun(std::size_t index)
{
    if (index >= m_project.runs.size())
        return;
    const bool wasCurrent = index == m_project.currentRun;
    m_undescribed.erase(m_project.runs[index].run.get());
    m_project.runs.erase(m_project.runs.begin() + std::ptrdiff_t(index));
    if (m_project.currentRun >= index && m_project.currentRun > 0)
        --m_project.currentRun;
    if (wasCurrent)
        m_topic = noTopic;
    Q_EMIT runsChanged();
    if (wasCurrent)
        announceCurrentRun();
    Q_EMIT edited();
}

void Session::announceCurrentRun()
{
    Q_EMIT currentRunChanged();
    Q_EMIT topicsChanged();
    Q_EMIT assessmentChanged();
    Q_EMIT selectedTopicChanged();
}

void Session::setAssessment(const Run* run, const Assessment& assessment)
{
    RunRecord* record = findRecord(run);
    if (record == nullptr)
        return;
    if (assessment.metrics)
        record->assessment.metrics = assessment.metrics;
    if (assessment.verdict)
        record->assessment.verdict = assessment.verdict;
    if (assessment.stability)
        record->assessment.stability = assessment.stability;
    Q_EMIT assessmentChanged();
}

void Session::setEdits(const Run* run, TopicEdits edits)
{
    RunRecord* record = findRecord(run);
    if (record == nullptr || record->edits == edits)
        return;
    record->edits = std::move(edits);
    m_undescribed.insert(run);
    describeEditedRuns();
    Q_EMIT edited();
}

void Session::describeEditedRuns()
{
    std::vector<RunRecord> stale;
    stale.reserve(m_undescribed.size());
    for (const Run* run : m_undescribed)
        stale.push_back(*recordOf(run));
    m_description.start(
        [stale](const Job& job) mutable {
            for (RunRecord& record : stale)
                record.topics =
                    freedInBackground(editedTopics(*record.run, record.edits, record.topics.get(), job));
            return std::move(stale);
        },
        [this](const std::vector<RunRecord>& described) {
            m_undescribed.clear();
            for (const RunRecord& fresh : described)
                if (RunRecord* record = findRecord(fresh.run.get()))
                    record->topics = fresh.topics;
            const TopicId selected = m_topic;
            while (m_topic != noTopic && currentRun()->topics->list[m_topic].mergedInto != noTopic)
                m_topic = currentRun()->topics->list[m_topic].mergedInto;
            Q_EMIT topicsChanged();
            if (m_topic != selected)
                Q_EMIT selectedTopicChanged();
        });
}

bool Session::isOutOfDate() const
{
    const RunRecord* record = currentRun();
    if (record == nullptr)
        return false;
    // A run's settings have the automatic values filled in.
    const Settings& used = record->run->settings;
    Settings asked = settings();
    asked.input = used.input;
    if (effectiveScale(asked.expansion) == effectiveScale(used.expansion))
        asked.expansion.scale = used.expansion.scale;
    if (!asked.model.topics && record->run->topicsWereChosen)
        asked.model.topics = used.model.topics;
    if (!asked.model.iterations)
        asked.model.iterations = modelMethod(asked.model.method).defaultIterations;
    return asked != used;
}

void Session::selectTopic(TopicId topic)
{
    const RunRecord* record = currentRun();
    if (record == nullptr || topic < 0 || std::size_t(topic) >= record->topics->list.size())
        topic = noTopic;
    if (std::exchange(m_topic, topic) != topic)
        Q_EMIT selectedTopicChanged();
}

void Session::selectRow(std::optional<RowIndex> row)
{
    if (std::exchange(m_row, row) != row)
        Q_EMIT selectedRowChanged();
}

void Session::setSearch(const QString& text)
{
    if (std::exchange(m_search, text) != text)
        Q_EMIT searchChanged();
}

} // namespace leaven
