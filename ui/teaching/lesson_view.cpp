#include "ui/teaching/lesson_view.h"

#include "ui/session/session.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>

namespace leaven {

LessonView::LessonView(Session& session)
    : m_session(session), m_content(new QWidget), m_hint(new EmptyHint(m_content, tr("Preparing the texts…")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_hint);

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &LessonView::refreshIfReady);
    connect(&session, &Session::settingsChanged, this, &LessonView::requestRefresh);
    connect(&session, &Session::preparedChanged, this, &LessonView::requestRefresh);
    connect(&session, &Session::projectChanged, this,
            [this] { m_hint->setHint(tr("Preparing the texts…")); });
    connect(&m_job, &BackgroundJob::failed, m_hint, &EmptyHint::setHint);
}

bool LessonView::isCurrent() const
{
    return !m_isStale && !m_job.isRunning();
}

void LessonView::setContent(QLayout* layout)
{
    layout->setContentsMargins({});
    m_content->setLayout(layout);
}

void LessonView::showContent()
{
    m_hint->setHint({});
}

void LessonView::requestRefresh()
{
    m_isStale = true;
    m_job.cancel();
    m_soon.start(0);
}

void LessonView::showEvent(QShowEvent* /*event*/)
{
    m_soon.start(0);
}

void LessonView::refreshIfReady()
{
    if (!m_isStale || !isVisible() || m_session.preparation().isRunning())
        return;
    m_isStale = false;
    if (m_session.prepared().corpus)
        refresh();
    else if (!m_session.prepared().problem.isEmpty())
        m_hint->setHint(m_session.prepared().problem);
}

bool LessonView::checkExpansion()
{
    const QString& problem = m_session.prepared().problem;
    if (!problem.isEmpty())
        m_hint->setHint(problem);
    return problem.isEmpty();
}

std::function<std::shared_ptr<const Excerpt>(const Job&)> LessonView::excerptWork() const
{
    return [dataset = m_session.dataset(), stages = m_session.prepared(),
            scale = effectiveScale(m_session.settings().expansion)](const Job& job) {
        return std::make_shared<const Excerpt>(
            makeExcerpt(*dataset, stages.corpus, stages.expander.get(), scale, job));
    };
}

QString LessonView::adviceToAddWords() const
{
    const ExpansionSettings& settings = m_session.settings().expansion;
    if (!expansionMethod(settings.method).usesScale())
        return tr("This method adds no words to single texts: choose CoFE, DREx or Blend above.");
    return effectiveScale(settings) < 2 ? tr("Raise S, above, to add words.")
                                        : tr("This method finds no word to add: try another, above.");
}

} // namespace leaven
