#include "ui/setup/runs_section.h"

#include "ui/session/session.h"
#include "ui/widgets/text.h"
#include "ui/widgets/two_line_delegate.h"

#include <QListWidget>
#include <QMessageBox>

namespace leaven {

RunsSection::RunsSection(Session& session) : SetupSection(session, tr("Runs")), m_list(new QListWidget)
{
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Runs"));
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(4 * fontMetrics().height() + 18);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(tr("&Use this run's settings"), &session, &Session::restoreRunSettings);
    QAction* remove =
        m_list->addAction(tr("&Remove this run…"), QKeySequence::Delete, this, [this, &session] {
            const std::size_t run = session.project().currentRun;
            if (QMessageBox::question(
                    this, tr("Remove run"),
                    tr("Remove run %1, with its names and notes? This cannot be undone.").arg(run + 1),
                    QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes)
                session.removeRun(run);
        });
    remove->setShortcutContext(Qt::WidgetShortcut);
    add(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this, &session](int row) { session.setCurrentRun(runAt(row)); });
    connect(&session, &Session::runsChanged, this, [this] {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        showRuns();
    });
    connect(&session, &Session::currentRunChanged, this, &RunsSection::showRuns);
    showRuns();
}

std::size_t RunsSection::runAt(int row) const
{
    return std::size_t(m_list->count() - 1 - row);
}

void RunsSection::showRuns()
{
    const Project& project = session().project();
    const QSignalBlocker quiet(m_list);
    for (auto index = std::size_t(m_list->count()); index < project.runs.size(); ++index) {
        const Run& run = *project.runs[index].run;
        Settings method = run.settings;
        method.model.topics.reset();
        QStringList details{
            (run.topicsWereChosen ? tr("%1 topics (chosen)") : tr("%1 topics")).arg(run.model.topicCount()),
            tr("%1 s").arg(QLocale().toString(std::max(run.seconds.total, 0.1), 'f', 1))};
        if (run.stoppedEarly)
            details.append(tr("stopped"));
        auto* item = new QListWidgetItem(tr("%1. %2").arg(index + 1).arg(fromUtf8(describeMethod(method))));
        item->setData(detailRole, details.join(", "));
        item->setToolTip(plainToolTip(item->text() + '\n' + details.join(", ")));
        m_list->insertItem(0, item);
    }
    m_list->setCurrentRow(m_list->count() - 1 - int(project.currentRun));
    setVisible(!project.runs.empty());
}

} // namespace leaven
