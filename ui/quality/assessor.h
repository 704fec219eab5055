#pragma once

#include "ui/session/session.h"

namespace leaven {

/// Works out the current run's assessment in the background, a part at a time, and stores each part in the
/// session. It gives way to a fit, and carries on afterwards.
class Assessor : public QObject {
    Q_OBJECT

public:
    enum class Step { Metrics, Verdict, Stability, Classifier };

    /// The session's own, which starts work when it is first asked for.
    static Assessor& of(Session& session);

    std::optional<Step> step() const { return m_job.isRunning() ? std::optional(m_step) : std::nullopt; }
    /// What is being worked out, or why a part failed; else empty.
    QString status() const;

    /// Until another run is shown.
    void setStopped(bool stopped);
    bool isStopped() const { return m_stopped; }

    /// For this run and those shown later. An empty path means the corpus itself.
    void setReference(const std::filesystem::path& path);
    std::filesystem::path reference() const { return m_reference.value_or(""); }

Q_SIGNALS:
    void statusChanged();

private:
    explicit Assessor(Session& session);

    void restart();
    void advance();
    void begin(Step step, const RunRecord& record);
    bool isMissing(Step step, const RunRecord& record) const;
    std::function<Assessment(const Job&)> workFor(Step step, const RunRecord& record) const;
    void fail(const QString& message);

    Session& m_session;
    std::optional<std::filesystem::path> m_reference; ///< Empty until the user chooses
    std::set<Step> m_tried;
    Step m_step = Step::Metrics;
    Progress m_progress;
    QString m_problem;
    bool m_stopped = false;
    BackgroundJob m_job;
};

} // namespace leaven
