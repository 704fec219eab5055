#pragma once

#include "ui/jobs/background_job.h"
#include "ui/teaching/excerpt.h"

#include <QWidget>

namespace leaven {

class EmptyHint;
class Session;

/// A view of the Learn tab. It follows the session, but works only while it shows, and on a worker.
class LessonView : public QWidget {
    Q_OBJECT

public:
    /// Whether it shows the session as that is now.
    bool isCurrent() const;

protected:
    explicit LessonView(Session& session);

    Session& session() const { return m_session; }
    BackgroundJob& job() { return m_job; }
    /// The layout that holds the view's widgets, which a hint replaces while there is nothing to show.
    void setContent(QLayout* layout);
    void showContent();

    /// Called once the corpus is ready, after the session has changed or requestRefresh() was called.
    virtual void refresh() = 0;
    void requestRefresh();
    /// False, with the reason showing, if the chosen expansion could not be prepared.
    bool checkExpansion();
    /// Work for job() that makes the excerpt, expanded as the settings stand.
    std::function<std::shared_ptr<const Excerpt>(const Job&)> excerptWork() const;
    /// What to do so that words are added.
    QString adviceToAddWords() const;

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfReady();

    Session& m_session;
    QWidget* m_content;
    EmptyHint* m_hint;
    bool m_isStale = true;
    QTimer m_soon;
    BackgroundJob m_job;
};

} // namespace leaven
