#include "ui/experiments/run_opener.h"

#include "core/experiments/sweep_folder.h"
#include "ui/session/session.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace leaven {

RunOpener::RunOpener(Session& session, QWidget* page) : m_session(session), m_page(page)
{
    connect(&m_opening, &BackgroundJob::failed, &session, &Session::failed);
}

void RunOpener::open(const std::shared_ptr<const Sweep>& sweep, const std::filesystem::path& folder,
                     const Settings& settings)
{
    const auto findTexts = [shown = m_session.dataset(), sweep, folder](const Job& job) {
        return shown && datasetDigest(*shown) == sweep->inputs.dataset
                   ? shown
                   : loadSweepDataset(*sweep, folder, job);
    };
    m_opening.start(findTexts, [this, settings](const std::shared_ptr<const Dataset>& dataset) {
        if (dataset == m_session.dataset()) {
            fitInSession(settings);
            return;
        }
        const auto replaceProject = [this, settings, dataset] {
            const QScopedValueRollback replacing(m_isReplacing, true);
            m_session.open(dataset, settings);
            fitInSession(settings);
        };
        if (!m_session.dataset()) {
            replaceProject();
            return;
        }
        auto* question =
            new QMessageBox(QMessageBox::Question, tr("Open the sweep's texts"),
                            tr("This sweep ran on other texts or labels. Close the project that is open, "
                               "losing anything unsaved, and open those?"),
                            QMessageBox::Open | QMessageBox::Cancel, m_page);
        question->setDefaultButton(QMessageBox::Cancel);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->button(QMessageBox::Open), &QPushButton::clicked, this, replaceProject);
        question->open();
    });
}

void RunOpener::fitInSession(Settings settings)
{
    settings.input = m_session.dataset()->input;
    m_session.setSettings(settings);
    const RunRecord* shown = m_session.currentRun();
    if (shown == nullptr || shown->run->stoppedEarly || m_session.isOutOfDate())
        m_session.startRun();
    Q_EMIT m_session.exploreRequested();
}

} // namespace leaven
