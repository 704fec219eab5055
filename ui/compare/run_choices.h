#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;

namespace leaven {

/// Where the two runs to compare are chosen, among the project's and those taken from other projects.
class RunChoices : public QWidget {
    Q_OBJECT

public:
    explicit RunChoices(Session& session, QWidget* parent = nullptr);

    /// Offers the current run of another project, such as one fitted to whole documents, and makes it run B.
    void addProject(const QString& path);

    std::size_t offeredCount() const { return m_listed.size(); }
    /// A and B, if they differ.
    std::optional<std::pair<RunRecord, RunRecord>> chosen() const;

Q_SIGNALS:
    void changed();

private:
    std::vector<RunRecord> offeredRuns() const;
    void listRuns();

    Session& m_session;
    QComboBox* m_left;
    QComboBox* m_right;
    std::vector<RunRecord> m_foreignRuns;
    std::vector<std::weak_ptr<const Run>> m_listed;
    BackgroundJob m_loading;
};

} // namespace leaven
