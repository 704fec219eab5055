#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace leaven {

class Assessor;
class Session;

/// One line on whether to believe the current run: the verdict on expansion, and how many topics are stable.
class VerdictStrip : public QWidget {
    Q_OBJECT

public:
    explicit VerdictStrip(Session& session, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void runWithoutExpansion();

    Session& m_session;
    Assessor& m_assessor;
    QLabel* m_sign;
    QLabel* m_verdict;
    QLabel* m_status;
    QToolButton* m_retry;
    QToolButton* m_stop;
};

} // namespace leaven
