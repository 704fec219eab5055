#pragma once

#include <QWidget>

class QLabel;

namespace leaven {

class EmptyHint;
class Session;
class TraceChart;

/// How the fit is going or, for the current run, how it went.
class SamplingPanel : public QWidget {
    Q_OBJECT

public:
    explicit SamplingPanel(Session& session, QWidget* parent = nullptr);

private:
    void showFit();
    QString summary() const;

    Session& m_session;
    QLabel* m_measure;
    QLabel* m_summary;
    TraceChart* m_chart;
    EmptyHint* m_hint;
};

} // namespace leaven
