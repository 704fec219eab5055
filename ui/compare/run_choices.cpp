#include "ui/compare/run_choices.h"

#include "core/base/error.h"
#include "core/export/formatting.h"
#include "core/project/project_file.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace leaven {

RunChoices::RunChoices(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_left(new QComboBox), m_right(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_left->setObjectName("runA");
    m_right->setObjectName("runB");
    for (const auto& [title, box] : {std::pair{tr("Run &A"), m_left}, {tr("Run &B"), m_right}}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setToolTip(tr("One of the two runs to compare"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        layout->addWidget(label);
        layout->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &RunChoices::changed);
    }
    auto* other = new QPushButton(tr("Another project…"));
    other->setToolTip(
        plainToolTip(tr("Compare with a run that is saved in another project, such as one on the "
                        "long documents that these texts came from")));
    connect(other, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askOpenPath(this, tr("Compare with a project"), tr("Leaven project (*.leaven)"));
            !path.isEmpty())
            addProject(path);
    });
    layout->addWidget(other);

    connect(&session, &Session::projectChanged, this, [this] {
        m_loading.cancel();
        m_foreignRuns.clear();
    });
    connect(&session, &Session::runsChanged, this, &RunChoices::listRuns);
    connect(&m_loading, &BackgroundJob::failed, &session, &Session::failed);
    listRuns();
}

std::optional<std::pair<RunRecord, RunRecord>> RunChoices::chosen() const
{
    if (m_left->currentIndex() == m_right->currentIndex())
        return std::nullopt;
    // The session announces a new project's topics only after its runs, so the lists are in step here.
    const std::vector<RunRecord> records = offeredRuns();
    return std::pair(records[m_left->currentIndex()], records[m_right->currentIndex()]);
}

void RunChoices::addProject(const QString& path)
{
    m_loading.start(
        [file = toPath(path)](const Job& job) {
            const Project project = loadProject(file, job);
            if (project.runs.empty())
                throw Error(file, 0, "This project has no runs.", "Open it, press Run and save it.");
            RunRecord record = project.runs.at(project.currentRun);
            record.run = freedInBackground(record.run);
            return record;
        },
        [this](RunRecord record) {
            m_foreignRuns.push_back(std::move(record));
            listRuns();
        });
}

std::vector<RunRecord> RunChoices::offeredRuns() const
{
    std::vector<RunRecord> records = m_session.project().runs;
    records.insert(records.end(), m_foreignRuns.begin(), m_foreignRuns.end());
    return records;
}

/// A new run becomes B, and the one that was shown before it A. Otherwise the choices stay.
void RunChoices::listRuns()
{
    const auto runOf = [this](const QComboBox* box) {
        return box->currentIndex() < 0 ? nullptr : m_listed[box->currentIndex()].lock();
    };
    const std::vector<RunRecord> records = offeredRuns();
    const auto placeOf = [&](const std::shared_ptr<const Run>& run) {
        const auto found = std::ranges::find(records, run, &RunRecord::run);
        return found == records.end() ? -1 : int(found - records.begin());
    };
    int left = placeOf(runOf(m_left));
    int right = placeOf(runOf(m_right));
    QStringList names;
    for (const RunRecord& record : records) {
        const auto isThis = [&](const auto& listed) { return listed.lock() == record.run; };
        if (std::ranges::none_of(m_listed, isThis))
            left = std::exchange(right, int(names.size()));
        const Run& run = *record.run;
        const QString source = m_session.recordOf(&run) != nullptr ? QString::number(names.size() + 1)
                                                                   : fromUtf8(run.dataset->name);
        names.append(tr("%1: %2, seed %3")
                         .arg(source, fromUtf8(describeMethod(run.settings)))
                         .arg(run.settings.model.seed));
    }
    m_listed.clear();
    for (const RunRecord& record : records)
        m_listed.push_back(record.run);
    if (right < 0)
        right = int(names.size()) - 1;
    if (left < 0 || left == right)
        left = right == 0 ? int(names.size()) - 1 : right - 1;
    for (const auto& [box, place] : {std::pair{m_left, left}, {m_right, right}}) {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItems(names);
        box->setCurrentIndex(place);
        box->setEnabled(names.size() > 1);
    }
    Q_EMIT changed();
}

} // namespace leaven
