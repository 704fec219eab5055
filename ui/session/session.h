#pragma once

#include "core/project/project.h"
#include "ui/jobs/fit_runner.h"

#include <QUndoStack>

#include <set>

namespace leaven {

/// The stages before the fit, for the settings as they stand. Each is null until it is ready.
struct Prepared {
    std::shared_ptr<const Corpus> corpus;
    std::shared_ptr<const WordVectors> vectors; ///< Stays null if the methods use none
    std::shared_ptr<const Expander> expander;   ///< Stays null if the method adds no words
    QString problem;                            ///< Why a stage failed
};

/// The open project and what is selected in it: the one thing that pages share. GUI thread only;
/// workers get copies of its shared pointers. Every run has the project's dataset, row for row.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    /// Both are null while nothing is open.
    const std::shared_ptr<const Dataset>& dataset() const { return m_project.dataset; }
    const std::shared_ptr<Pipeline>& pipeline() const { return m_pipeline; }
    /// Replaces everything, without asking. An empty project closes the open one.
    void open(Project project);
    /// A new project with no runs.
    void open(std::shared_ptr<const Dataset> dataset, Settings settings = {});

    /// As set up for the next run.
    const Settings& settings() const { return m_project.settings; }
    void setSettings(const Settings& settings);
    /// session.changeSettings([&](Settings& settings) { settings.model.topics = 20; });
    void changeSettings(const std::function<void(Settings&)>& change);
    /// Why no run can start with them; empty if one can.
    QString settingsProblem() const;
    /// Takes over the settings of the current run.
    void restoreRunSettings();
    const Prepared& prepared() const { return m_prepared; }
    BackgroundJob& preparation() { return m_preparation; }
    /// Fits a model with the settings as they stand. The result becomes the current run.
    void startRun();
    /// Stops the fit, and the preparation that it may be waiting for.
    void stop();
    FitRunner& fit() { return m_fit; }

    /// Null before the first run. Valid until the next change: keep its shared pointers, not this one.
    const RunRecord* currentRun() const;
    /// Shows a run, wherever it was made. It joins the history unless it is there already.
    void addRun(std::shared_ptr<const Run> run, Assessment assessment = {});
    void setCurrentRun(std::size_t index);
    void removeRun(std::size_t index);
    /// Null if the run has left the history.
    const RunRecord* recordOf(const Run* run) const;
    /// Stores the parts that are filled in. Both do nothing if the run has left the history.
    void setAssessment(const Run* run, const Assessment& assessment);
    /// The record's topics follow in the background. For undo, see edits.h.
    void setEdits(const Run* run, TopicEdits edits);
    /// Whether the settings have changed since the current run.
    bool isOutOfDate() const;

    TopicId selectedTopic() const { return m_topic; }
    void selectTopic(TopicId topic);
    std::optional<RowIndex> selectedRow() const { return m_row; }
    void selectRow(std::optional<RowIndex> row);
    /// What the list of texts is searched for.
    const QString& search() const { return m_search; }
    void setSearch(const QString& text);

    QUndoStack& undoStack() { return m_undoStack; }

Q_SIGNALS:
    /// Another project, or none. The signals for settings, runs and selection follow it.
    void projectChanged();
    void settingsChanged();
    void preparedChanged();
    /// A run joined or left the history.
    void runsChanged();
    void currentRunChanged();
    /// The current record's topics are others: after currentRunChanged(), and after an edit.
    void topicsChanged();
    /// Of any run.
    void assessmentChanged();
    void selectedTopicChanged();
    void selectedRowChanged();
    void searchChanged();
    /// Something that a project file holds was changed by the user.
    void edited();

    // Any page may emit these; the window acts on them. Messages are plain text.
    void failed(const QString& message);
    void notified(const QString& message);
    void exploreRequested();

private:
    RunRecord* findRecord(const Run* run);
    void announceCurrentRun();
    void prepare();
    void prepareExpansion();
    void describeEditedRuns();

    Project m_project;
    std::shared_ptr<Pipeline> m_pipeline;
    Prepared m_prepared;
    TopicId m_topic = noTopic;
    std::optional<RowIndex> m_row;
    QString m_search;
    QUndoStack m_undoStack;
    std::set<const Run*> m_undescribed;
    BackgroundJob m_preparation;
    BackgroundJob m_description;
    FitRunner m_fit;
};

} // namespace leaven
