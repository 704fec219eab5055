#pragma once

#include "ui/setup/section.h"

class QListWidget;

namespace leaven {

/// The history of runs, the latest first. Choosing one shows it.
class RunsSection : public SetupSection {
    Q_OBJECT

public:
    explicit RunsSection(Session& session);

private:
    std::size_t runAt(int row) const;
    void showRuns();

    QListWidget* m_list;
};

} // namespace leaven
