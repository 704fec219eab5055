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
    WelcomePage(ProjectFiles& files, QAction* tour, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fitToFont();

    QWidget* m_column;
    QLabel* m_title;
    QLabel* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace leaven
