#include "ui/quality/assessor.h"

#include "core/evaluation/label_scores.h"
#include "core/evaluation/refit.h"

namespace leaven {

constexpr int stabilityRuns = 10;

Assessor& Assessor::of(Session& session)
{
    auto* existing = session.findChild<Assessor*>();
    return existing != nullptr ? *existing : *new Assessor(session);
}

Assessor::Assessor(Session& session) : QObject(&session), m_session(session)
{
    connect(&session, &Session::projectChanged, this, [this] { m_reference.reset(); });
    connect(&session, &Session::currentRunChanged, this, &Assessor::restart);
    connect(&session.fit(), &FitRunner::stateChanged, this, &Assessor::advance);
    connect(&m_job, &BackgroundJob::failed, this, &Assessor::fail);
    connect(&m_job, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        m_progress = progress;
        Q_EMIT statusChanged();
    });
    advance();
}

QString Assessor::status() const
{
    if (!step())
        return m_problem;
    switch (m_step) {
    case Step::Metrics:
        return tr("Measuring coherence…");
    case Step::Verdict:
        return tr("Checking whether expansion helped…");
    case Step::Stability:
        return tr("Checking stability: run %1 of %2…").arg(m_progress.done + 1).arg(stabilityRuns);
    case Step::Classifier:
        break;
    }
    return tr("Testing the topics against the labels…");
}

void Assessor::setStopped(bool stopped)
{
    m_stopped = stopped;
    advance();
}

void Assessor::setReference(const std::filesystem::path& path)
{
    m_reference = path;
    restart();
    // Another file may have the same name, so the metrics are redone whatever they say.
    if (const RunRecord* record = m_session.currentRun())
        begin(Step::Metrics, *record);
}

void Assessor::restart()
{
    m_job.cancel();
    m_tried.clear();
    m_problem.clear();
    setStopped(false);
}

void Assessor::advance()
{
    const RunRecord* record = m_session.currentRun();
    if (record == nullptr || m_stopped || m_session.fit().state() != FitRunner::State::Idle) {
        m_job.cancel();
    } else {
        for (const Step next : {Step::Metrics, Step::Verdict, Step::Stability, Step::Classifier}) {
            if (!m_job.isRunning() && !m_tried.contains(next) && isMissing(next, *record))
                begin(next, *record);
        }
    }
    Q_EMIT statusChanged();
}

void Assessor::begin(Step step, const RunRecord& record)
{
    m_step = step;
    m_progress = {};
    m_job.start(workFor(step, record), [this, run = record.run](const Assessment& part) {
        m_tried.insert(m_step);
        m_session.setAssessment(run.get(), part);
        advance();
    });
    Q_EMIT statusChanged();
}

bool Assessor::isMissing(Step step, const RunRecord& record) const
{
    const std::optional<Metrics>& metrics = record.assessment.metrics;
    switch (step) {
    case Step::Metrics:
        return !metrics || (m_reference && metrics->reference != m_reference->filename().string());
    case Step::Verdict:
        return !record.assessment.verdict && lengthensDocuments(record.run->settings.expansion);
    case Step::Stability:
        return !record.assessment.stability;
    case Step::Classifier:
        break;
    }
    return metrics && !metrics->macroF1 && !record.run->dataset->labels.empty();
}

std::function<Assessment(const Job&)> Assessor::workFor(Step step, const RunRecord& record) const
{
    const std::shared_ptr<const Run> run = record.run;
    const Metrics known = record.assessment.metrics.value_or(Metrics());
    switch (step) {
    case Step::Metrics:
        return [run, known, text = reference()](const Job& job) {
            Metrics metrics = measureRun(*run, {text, false}, job);
            metrics.macroF1 = known.macroF1;
            metrics.accuracy = known.accuracy;
            return Assessment{.metrics = metrics};
        };
    case Step::Verdict:
        return [run](const Job& job) { return Assessment{.verdict = judgeExpansion(*run, job)}; };
    case Step::Stability:
        return [run](const Job& job) {
            return Assessment{.stability = measureStability(*run, stabilityRuns, job)};
        };
    case Step::Classifier:
        break;
    }
    return [run, known](const Job& job) {
        Assessment part{.metrics = known};
        addClassifierScores(*part.metrics, *run, job);
        return part;
    };
}

void Assessor::fail(const QString& message)
{
    if (m_step == Step::Metrics && m_reference) {
        m_reference.reset();
        Q_EMIT m_session.failed(message);
    } else {
        m_tried.insert(m_step);
        m_problem = tr("A check could not be done. %1").arg(message);
    }
    advance();
}

} // namespace leaven
