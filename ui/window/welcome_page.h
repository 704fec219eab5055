#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace leaven {

class ProjectFiles;

/// What shows while nothing is open: the ways to get texts in.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(ProjectFiles& files, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace leaven
