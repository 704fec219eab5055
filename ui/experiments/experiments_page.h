#pragma once

#include "core/experiments/sweep.h"
#include "ui/experiments/run_opener.h"
#include "ui/jobs/background_job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace leaven {

class EmptyHint;
class GridForm;
class Session;
class SweepView;

/// The Experiments tab: sets up a grid, runs it into a folder, and shows what the folder holds.
class ExperimentsPage : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentsPage(Session& session, QWidget* parent = nullptr);

    /// Runs the form's grid in the folder if it holds a sweep, and else in a new folder inside it.
    void runIn(const QString& place);
    void openFolder(const QString& folder);

private:
    QLayout* createButtons();
    QPushButton* createExportButton();
    void startAfresh();
    /// Fills the form with a grid around the settings of Set-up.
    void proposeGrid();
    void updateControls();
    /// Throws Error for a grid that cannot be run.
    SweepGrid formGrid() const;
    bool canResume() const;
    void runGrid();
    void runInOwnFolder();
    void startSweep(std::function<Sweep(const Job&)> work);
    void reload();
    void showSweep(std::shared_ptr<const Sweep> sweep);
    void exportTable(const QString& name, std::string (*format)(const Sweep&));

    Session& m_session;
    GridForm* m_form;
    SweepView* m_view;
    EmptyHint* m_hint;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_run;
    QPushButton* m_stop;
    QPushButton* m_open;
    QPushButton* m_export = nullptr;
    std::filesystem::path m_folder;
    /// A folder that was only opened is not given another grid without asking.
    bool m_ranHere = false;
    std::shared_ptr<const Sweep> m_sweep;
    /// While the form is as it was for the sweep that is shown, that sweep can be resumed.
    bool m_formEdited = false;
    bool m_isProposal = false; ///< Until the user changes the form, it follows Set-up
    BackgroundJob m_sweeping;
    BackgroundJob m_loading;
    RunOpener m_opener;
    BackgroundJob m_exporting;
};

} // namespace leaven
