#pragma once

#include "ui/jobs/background_job.h"

#include <QWidget>

class QLabel;

namespace leaven {

class EmptyHint;
class Session;
class WordGraphView;

/// "Why these words": the selected text's expansion graph, or the reason why it has none.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(Session& session, QWidget* parent = nullptr);

private:
    QString reasonForNoGraph() const;
    void explain();

    Session& m_session;
    QLabel* m_caption;
    WordGraphView* m_view;
    EmptyHint* m_hint;
    BackgroundJob m_job;
};

} // namespace leaven
