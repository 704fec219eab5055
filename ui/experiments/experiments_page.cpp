#include "ui/experiments/experiments_page.h"

#include "core/base/error.h"
#include "core/experiments/tables.h"
#include "core/export/output_file.h"
#include "ui/experiments/grid_form.h"
#include "ui/experiments/sweep_view.h"
#include "ui/quality/assessor.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace leaven {

ExperimentsPage::ExperimentsPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_form(new GridForm), m_view(new SweepView),
      m_hint(new EmptyHint(m_view, {})), m_status(mutedLabel()), m_progress(new QProgressBar),
      m_run(new QPushButton), m_stop(new QPushButton(tr("Stop"))), m_open(new QPushButton(tr("Open sweep…"))),
      m_opener(session, this)
{
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addLayout(createButtons());
    layout->addWidget(m_hint, 1);

    connect(m_form, &GridForm::changed, this, [this] {
        m_formEdited = true;
        m_isProposal = false;
        updateControls();
    });
    connect(m_view, &SweepView::runChosen, this,
            [this](const Settings& settings) { m_opener.open(m_sweep, m_folder, settings); });
    connect(&session, &Session::projectChanged, this, [this] {
        if (!m_opener.isReplacingProject())
            startAfresh();
    });
    for (const auto signal : {&Session::settingsChanged, &Session::currentRunChanged}) {
        connect(&session, signal, this, [this] {
            if (m_isProposal && m_folder.empty())
                proposeGrid();
        });
    }
    connect(&m_sweeping, &BackgroundJob::runningChanged, this, &ExperimentsPage::updateControls);
    connect(&m_sweeping, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        if (progress.stage != Stage::Fitting)
            return;
        m_progress->setRange(0, int(progress.total));
        m_progress->setValue(int(progress.done));
        reload();
    });
    connect(&m_sweeping, &BackgroundJob::failed, this, &ExperimentsPage::reload);
    for (BackgroundJob* job : {&m_sweeping, &m_loading, &m_exporting})
        connect(job, &BackgroundJob::failed, &session, &Session::failed);
    startAfresh();
}

QLayout* ExperimentsPage::createButtons()
{
    m_stop->setToolTip(tr("Stop the grid, and keep its finished runs"));
    m_run->setObjectName("runGrid");
    m_stop->setObjectName("stopGrid");
    m_status->setObjectName("gridStatus");
    m_run->setToolTip(
        plainToolTip(tr("Everything else is as in Set-up. Each finished run is kept in a folder, with "
                        "a copy of the texts, and is never run twice.")));
    m_open->setToolTip(
        plainToolTip(tr("Show the folder of an earlier sweep, also one from the command line or a cluster")));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Finished runs"));
    connect(m_run, &QPushButton::clicked, this, &ExperimentsPage::runGrid);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_sweeping.cancel();
        reload();
    });
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (const QString folder = askFolder(this, tr("Open a sweep's folder")); !folder.isEmpty())
            openFolder(folder);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_run);
    row->addWidget(m_stop);
    row->addWidget(m_progress, 1);
    row->addWidget(m_status, 1);
    row->addWidget(m_open);
    row->addWidget(m_export = createExportButton());
    return row;
}

QPushButton* ExperimentsPage::createExportButton()
{
    auto* button = new QPushButton(tr("Export"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("Every &run as CSV…"), this, [this] { exportTable("results.csv", resultsCsv); });
    menu->addAction(tr("&Settings as CSV…"), this, [this] { exportTable("summary.csv", summaryCsv); });
    menu->addAction(tr("&Tests as CSV…"), this, [this] { exportTable("tests.csv", testsCsv); });
    menu->addAction(tr("Settings and tests as &LaTeX…"), this,
                    [this] { exportTable("tables.tex", latexTables); });
    button->setMenu(menu);
    button->setToolTip(tr("Save the grid's tables"));
    return button;
}

void ExperimentsPage::startAfresh()
{
    m_sweeping.cancel();
    m_loading.cancel();
    m_opener.cancel();
    m_folder.clear();
    m_ranHere = false;
    proposeGrid();
    showSweep(nullptr);
}

void ExperimentsPage::proposeGrid()
{
    const RunRecord* record = m_session.currentRun();
    SweepGrid grid{.base = m_session.settings(), .scales = {2, 4, 7}, .seeds = {1, 2, 3}};
    if (const auto topics = record != nullptr ? record->run->settings.model.topics : grid.base.model.topics)
        grid.topics = {*topics};
    if (grid.base.expansion.method == "none")
        grid.expansions = {ExpansionSettings().method};
    m_form->setGrid(grid);
    m_isProposal = true;
}

SweepGrid ExperimentsPage::formGrid() const
{
    SweepGrid grid = m_form->grid(m_session.settings());
    grid.reference = Assessor::of(m_session).reference();
    return grid;
}

bool ExperimentsPage::canResume() const
{
    return m_sweep && !m_formEdited && m_sweep->results.size() < m_sweep->plannedRuns;
}

void ExperimentsPage::updateControls()
{
    const bool running = m_sweeping.isRunning();
    QStringList status;
    bool isValid = true;
    try {
        const SweepGrid grid = formGrid();
        if (m_formEdited)
            status.append(tr("Runs in this grid: %1.").arg(countText(gridRuns(grid).size())));
        if (m_formEdited && !declinedPairings(grid).empty())
            status.append(tr("Some of these models cannot learn from pooled texts."));
        if (!m_folder.empty())
            status.append(tr("Kept in the folder “%1”.")
                              .arg(QString::fromStdU16String(m_folder.filename().u16string())));
    } catch (const Error& error) {
        status = QStringList{fromUtf8(error.what())};
        isValid = false;
    }
    m_status->setText(status.join(' '));
    m_status->setToolTip(plainToolTip(QString::fromStdU16String(m_folder.u16string())));
    m_run->setText(canResume() ? tr("Resume") : m_ranHere ? tr("Run &grid") : tr("Run &grid…"));
    m_run->setEnabled(canResume() || (isValid && m_session.dataset()));
    m_run->setVisible(!running);
    m_stop->setVisible(running);
    m_progress->setVisible(running);
    m_form->setEnabled(!running);
    m_open->setEnabled(!running);
    m_export->setEnabled(m_sweep && !m_sweep->results.empty());
    const QString hint =
        running ? tr("Preparing the texts…")
                : tr("Choose what to vary, and run the grid.\nLeaven charts each setting beside no "
                     "expansion, and suggests one if it clearly wins.");
    m_hint->setHint(m_sweep ? QString() : hint);
}

void ExperimentsPage::runGrid()
{
    if (canResume()) {
        startSweep([sweep = m_sweep, folder = m_folder](const Job& job) {
            return runSweep(loadSweepDataset(*sweep, folder, job), sweep->grid, folder, {}, job);
        });
    } else if (m_ranHere) {
        runInOwnFolder();
    } else if (const QString place = askFolder(this, tr("Choose where to keep the results"));
               !place.isEmpty()) {
        runIn(place);
    }
}

void ExperimentsPage::runIn(const QString& place)
{
    const QDir folder(place);
    const QString name = tr("%1-sweep").arg(QFileInfo(fromUtf8(m_session.dataset()->name)).baseName());
    m_folder = toPath(folder.exists(fromUtf8(sweepFiles[0])) ? folder.absolutePath()
                                                             : folder.absoluteFilePath(name));
    m_ranHere = true;
    runInOwnFolder();
}

void ExperimentsPage::runInOwnFolder()
{
    showSweep(nullptr);
    startSweep([dataset = m_session.dataset(), grid = formGrid(), path = m_folder](const Job& job) {
        return runSweep(dataset, grid, path, {}, job);
    });
}

void ExperimentsPage::startSweep(std::function<Sweep(const Job&)> work)
{
    m_formEdited = false;
    m_loading.cancel();
    m_progress->setRange(0, 0);
    m_sweeping.start(std::move(work), [this](Sweep sweep) {
        m_loading.cancel();
        showSweep(std::make_shared<const Sweep>(std::move(sweep)));
    });
}

void ExperimentsPage::reload()
{
    // Until the runs begin, the folder holds no plan, or an earlier one.
    if (m_progress->maximum() > 0)
        m_loading.start([folder = m_folder](
                            const Job& job) { return std::make_shared<const Sweep>(loadSweep(folder, job)); },
                        std::bind_front(&ExperimentsPage::showSweep, this));
}

void ExperimentsPage::openFolder(const QString& folder)
{
    const std::filesystem::path path = toPath(QDir(folder).absolutePath());
    m_loading.start([path](const Job& job) { return std::make_shared<const Sweep>(loadSweep(path, job)); },
                    [this, path](std::shared_ptr<const Sweep> sweep) {
                        m_folder = path;
                        m_ranHere = false;
                        m_form->setGrid(sweep->grid);
                        m_formEdited = false;
                        showSweep(std::move(sweep));
                    });
}

void ExperimentsPage::showSweep(std::shared_ptr<const Sweep> sweep)
{
    m_sweep = std::move(sweep);
    if (m_sweep)
        m_view->setSweep(m_sweep);
    updateControls();
}

void ExperimentsPage::exportTable(const QString& name, std::string (*format)(const Sweep&))
{
    const QString path = askSavePath(this, tr("Export a table"), name,
                                     name.endsWith(".tex") ? tr("LaTeX (*.tex)") : tr("CSV (*.csv)"));
    if (path.isEmpty())
        return;
    m_exporting.start(
        [sweep = m_sweep, format, file = toPath(path)](const Job&) { saveFile(file, format(*sweep)); },
        [this, path] { Q_EMIT m_session.notified(tr("Saved %1").arg(QFileInfo(path).fileName())); });
}

} // namespace leaven
