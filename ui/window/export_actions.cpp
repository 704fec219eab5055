#include "ui/window/export_actions.h"

#include "core/export/exports.h"
#include "ui/report/report.h"
#include "ui/session/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"
#include "ui/window/named_action.h"

#include <QDir>
#include <QMessageBox>

namespace leaven {
namespace {

/// The record's topics may still be catching up with its latest edit.
RunRecord withEditsApplied(RunRecord record)
{
    record.topics = editedTopics(*record.run, record.edits, record.topics.get());
    return record;
}

} // namespace

ExportActions::ExportActions(Session& session, QWidget* window) : m_session(session), m_window(window)
{
    m_actions.report = namedAction(this, "exportReport", tr("Export &report…"), Qt::CTRL | Qt::Key_E,
                                   [this] { exportReport(); });
    m_actions.report->setIconText(tr("Export report…"));
    m_actions.report->setToolTip(tr("Write the topics as a web page, a PDF, a workbook or Markdown"));
    // Not remembered: every start masks again.
    m_actions.mask =
        namedAction(this, "maskReports", tr("Mas&k addresses and numbers in reports"), {}, [] {});
    m_actions.mask->setCheckable(true);
    m_actions.mask->setChecked(true);
    m_actions.tables = namedAction(this, "exportTables", tr("Export &tables (CSV)…"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { exportTables(); });
    m_actions.expanded =
        namedAction(this, "exportExpanded", tr("Export e&xpanded texts…"), {}, [this] { exportExpanded(); });
    m_actions.apply = namedAction(this, "labelNewTexts", tr("&Label new texts…"),
                                  Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { labelNewTexts(); });

    connect(&m_job, &BackgroundJob::failed, &session, &Session::failed);
    connect(&m_job, &BackgroundJob::runningChanged, this, &ExportActions::updateActions);
    connect(&session, &Session::currentRunChanged, this, &ExportActions::updateActions);
    updateActions();
}

void ExportActions::updateActions()
{
    for (QAction* action : {m_actions.report, m_actions.tables, m_actions.apply})
        action->setEnabled(m_session.currentRun() != nullptr && !m_job.isRunning());
    m_actions.expanded->setEnabled(m_session.dataset() && !m_job.isRunning());
}

QString ExportActions::baseName() const
{
    return QFileInfo(fromUtf8(m_session.dataset()->name)).baseName();
}

QString ExportActions::askTablesFolder(const QString& title)
{
    const QString folder = askFolder(m_window, title);
    QStringList existing;
    for (const std::string_view name : exportedFiles)
        if (!folder.isEmpty() && QDir(folder).exists(fromUtf8(name)))
            existing.append(fromUtf8(name));
    const bool declined =
        !existing.isEmpty() &&
        QMessageBox::question(
            m_window, title, tr("This folder already holds %1. Replace?").arg(existing.join(", ")),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes;
    return declined ? QString() : folder;
}

void ExportActions::exportReport()
{
    const RunRecord record = *m_session.currentRun();
    const QString path = askSavePath(
        m_window, tr("Export report"), tr("%1 topics").arg(baseName()),
        tr("Web page (*.html);;PDF (*.pdf);;Excel workbook with every row (*.xlsx);;Markdown (*.md)"));
    if (path.isEmpty())
        return;
    // The checks may have finished while the dialog was open.
    const RunRecord* latest = m_session.recordOf(record.run.get());
    const ReportOptions options{.mask = m_actions.mask->isChecked()};
    m_job.start([record = latest != nullptr ? *latest : record, path, options](
                    const Job& job) { writeReport(withEditsApplied(record), toPath(path), options, job); },
                [this, path] { Q_EMIT wrote(tr("Wrote %1.").arg(QFileInfo(path).fileName()), path); });
}

void ExportActions::exportTables()
{
    const RunRecord record = *m_session.currentRun();
    const QString folder = askTablesFolder(tr("Choose a folder for the tables"));
    if (folder.isEmpty())
        return;
    m_job.start(
        [record, folder](const Job& job) { exportRun(withEditsApplied(record), toPath(folder), job); },
        [this, folder] { Q_EMIT wrote(tr("Wrote documents.csv, topics.csv and run.json."), folder); });
}

void ExportActions::exportExpanded()
{
    const QString path = askSavePath(m_window, tr("Export expanded texts"), tr("%1 expanded").arg(baseName()),
                                     tr("Text (*.txt)"));
    if (path.isEmpty())
        return;
    m_job.start(
        [pipeline = m_session.pipeline(), settings = m_session.settings(), path](const Job& job) {
            exportExpandedCorpus(*pipeline->corpus(settings, job), *pipeline->addedWords(settings, job),
                                 toPath(path), job);
        },
        [this, path] { Q_EMIT wrote(tr("Wrote %1.").arg(QFileInfo(path).fileName()), path); });
}

void ExportActions::labelNewTexts()
{
    const RunRecord record = *m_session.currentRun();
    const QString path =
        askOpenPath(m_window, tr("Choose the new texts to label"),
                    tr("Texts (*.xlsx *.csv *.tsv *.txt *.jsonl *.json *.gz *.zip);;All files (*)"));
    const QString folder =
        path.isEmpty() ? QString() : askTablesFolder(tr("Choose a folder for the labelled texts"));
    if (folder.isEmpty())
        return;
    for (const std::string_view name : exportedFiles) {
        if (QFileInfo(QDir(folder), fromUtf8(name)) == QFileInfo(path)) {
            Q_EMIT m_session.failed(
                tr("The labelled texts would replace %1 itself. Choose another folder.").arg(fromUtf8(name)));
            return;
        }
    }
    m_job.start(
        [record, path, folder](const Job& job) {
            const RunRecord edited = withEditsApplied(record);
            const auto texts =
                std::make_shared<const Dataset>(readNewTexts(*edited.run, toPath(path), {}, job));
            const AppliedTexts applied = applyRun(edited, texts, job);
            exportApplied(edited, applied, toPath(folder), job);
            QStringList sentences{tr("Labelled %1 of %2 texts, in documents.csv.")
                                      .arg(countText(applied.usedRows), countText(texts->rowCount()))};
            for (const std::string& note : applied.notes)
                sentences.append(fromUtf8(note));
            return sentences.join(' ');
        },
        [this, folder](const QString& summary) { Q_EMIT wrote(summary, folder); });
}

} // namespace leaven
