#include "ui/window/project_files.h"

#include "core/io/table_file.h"
#include "core/project/project_file.h"
#include "core/project/samples.h"
#include "ui/session/session.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"
#include "ui/window/named_action.h"
#include "ui/window/recent_files.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QUrl>

namespace leaven {

ProjectFiles::ProjectFiles(Session& session, QWidget* window)
    : m_session(session), m_window(window), m_texts(session, *this, window)
{
    m_texts.setParent(this);
    createActions();
    connect(&session, &Session::projectChanged, this, [this] {
        m_path.clear();
        m_savedRevision = ++m_revision;
        Q_EMIT changed();
    });
    connect(&session, &Session::edited, this, [this] {
        ++m_revision;
        Q_EMIT changed();
    });
    connect(&m_loading, &BackgroundJob::failed, &session, &Session::failed);
    connect(&m_saving, &BackgroundJob::failed, &session, &Session::failed);
    connect(&m_saving, &BackgroundJob::runningChanged, this, &ProjectFiles::updateActions);
    connect(this, &ProjectFiles::changed, this, &ProjectFiles::updateActions);
    updateActions();
}

void ProjectFiles::createActions()
{
    m_actions.close = namedAction(this, "newProject", tr("&New project"), QKeySequence::New,
                                  [this] { afterAsking([this] { m_session.open(Project()); }); });
    m_actions.open = namedAction(this, "open", tr("&Open…"), QKeySequence::Open, [this] {
        const QString path = askOpenPath(m_window, tr("Open texts or a project"),
                                         tr("Texts and projects (*.leaven *.xlsx *.csv *.tsv *.txt *.jsonl "
                                            "*.json *.gz *.zip);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    m_actions.open->setIconText(tr("Open a file…"));
    m_actions.open->setToolTip(tr("Open a file of texts, or a saved project"));
    m_actions.openFolder = namedAction(this, "openFolder", tr("Open a &folder of texts…"), {}, [this] {
        if (const QString path = askFolder(m_window, tr("Open a folder of text files")); !path.isEmpty())
            open(path);
    });
    m_actions.paste = namedAction(this, "paste", tr("&Paste texts"), QKeySequence::Paste, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data != nullptr && canOpen(*data))
            open(*data);
        else
            Q_EMIT m_session.failed(
                tr("The clipboard holds no text. Copy lines of text, or cells of a spreadsheet, first."));
    });
    m_actions.paste->setToolTip(tr("Start from copied lines, or cells copied from a spreadsheet"));
    for (const Sample& sample : samples()) {
        const QString key = fromUtf8(sample.key);
        const QByteArray name = m_actions.samples.isEmpty() ? "sample" : key.toUtf8() + "Sample";
        m_actions.samples.append(
            namedAction(this, name.constData(), fromUtf8(sample.name), {}, [this, key] { openSample(key); }));
        m_actions.samples.last()->setToolTip(fromUtf8(sample.summary));
    }
    m_actions.save = namedAction(this, "save", tr("&Save project"), QKeySequence::Save,
                                 [this] { save(m_path.isEmpty()); });
    m_actions.saveAs = namedAction(this, "saveAs", tr("Save project &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                   [this] { save(true); });
}

void ProjectFiles::updateActions()
{
    for (QAction* action : {m_actions.close, m_actions.save, m_actions.saveAs})
        action->setEnabled(m_session.dataset() && !m_saving.isRunning());
}

QString ProjectFiles::name() const
{
    if (!m_session.dataset())
        return {};
    return m_path.isEmpty() ? fromUtf8(m_session.dataset()->name) : QFileInfo(m_path).fileName();
}

bool ProjectFiles::hasUnsavedWork() const
{
    // A moved slider on a freshly opened file is not worth a question.
    const Settings& settings = m_session.settings();
    const bool holdsWork = !m_path.isEmpty() || m_session.currentRun() != nullptr ||
                           !settings.cleaning.stopWords.empty() || !settings.expansion.bannedWords.empty() ||
                           !settings.model.seedWords.empty();
    return holdsWork && m_revision != m_savedRevision;
}

void ProjectFiles::afterAsking(const std::function<void()>& then)
{
    if (!hasUnsavedWork()) {
        then();
        return;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved work"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save your work on %1 as a project first?\nIts runs, names and notes are lost otherwise.")
                    .arg(name()));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save)
        save(m_path.isEmpty(), then);
    else if (answer == QMessageBox::Discard)
        then();
}

void ProjectFiles::open(const QString& path)
{
    afterAsking([this, path] {
        if (!path.endsWith(".leaven", Qt::CaseInsensitive)) {
            openTexts({toPath(path)}, path);
            return;
        }
        m_loading.start([path](const Job& job) { return loadProject(toPath(path), job); },
                        [this, path](Project project) {
                            m_session.open(std::move(project));
                            m_path = QFileInfo(path).absoluteFilePath();
                            addRecentFile(path);
                            Q_EMIT changed();
                        });
    });
}

void ProjectFiles::openTexts(const Source& source, const QString& path)
{
    m_texts.open(source, [path] {
        if (!path.isEmpty())
            addRecentFile(path);
    });
}

void ProjectFiles::openSample(const QString& key, const std::function<void()>& then)
{
    afterAsking([this, key, then] {
        m_loading.start(
            [key](const Job& job) {
                const Sample& sample = key.isEmpty() ? samples().front() : sampleNamed(key.toStdString());
                return Project{std::make_shared<const Dataset>(sample.read(job)), sample.settings};
            },
            [this, then](const Project& project) {
                m_session.open(project.dataset, project.settings);
                if (then)
                    then();
            });
    });
}

bool ProjectFiles::canOpen(const QMimeData& data)
{
    return data.hasUrls() ? data.urls().size() == 1 && data.urls().constFirst().isLocalFile()
                          : data.hasText();
}

void ProjectFiles::open(const QMimeData& data)
{
    // The data are gone by the time that a question is answered, and their source waits until this returns.
    const QString path = data.hasUrls() ? data.urls().constFirst().toLocalFile() : QString();
    QTimer::singleShot(0, this, [this, path, text = data.text().toStdString()] {
        if (path.isEmpty())
            afterAsking([this, text] { openTexts(pastedSource(text), {}); });
        else
            open(path);
    });
}

void ProjectFiles::restore(const QString& path, const std::function<void()>& then)
{
    afterAsking([this, path, then] {
        m_loading.start([path](const Job& job) { return loadProject(toPath(path), job); },
                        [this, then](Project project) {
                            m_session.open(std::move(project));
                            ++m_revision;
                            then();
                            Q_EMIT changed();
                        });
    });
}

void ProjectFiles::save(bool askForPath, const std::function<void()>& then)
{
    QString path = m_path;
    if (askForPath)
        path = askSavePath(m_window, tr("Save project"), QFileInfo(name()).baseName(),
                           tr("Leaven project (*.leaven)"));
    if (path.isEmpty())
        return;
    Project project = m_session.project();
    project.edited = true;
    m_saving.start([project, path](const Job& job) { saveProject(project, toPath(path), job); },
                   [this, path, then, dataset = project.dataset, revision = m_revision] {
                       addRecentFile(path);
                       Q_EMIT m_session.notified(tr("Saved %1").arg(QFileInfo(path).fileName()));
                       if (dataset == m_session.dataset()) {
                           m_path = path;
                           m_savedRevision = revision;
                           Q_EMIT changed();
                       }
                       if (then)
                           afterAsking(then);
                   });
}

} // namespace leaven
