#include "ui/explore/explore_page.h"

#include "ui/explore/documents_panel.h"
#include "ui/explore/sampling_panel.h"
#include "ui/explore/topic_details.h"
#include "ui/explore/topics_panel.h"
#include "ui/explore/why_panel.h"
#include "ui/session/session.h"
#include "ui/widgets/splitter.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace leaven {

ExplorePage::ExplorePage(Session& session, QWidget* parent) : QWidget(parent)
{
    auto* details = new QStackedWidget;
    details->addWidget(new SamplingPanel(session));
    details->addWidget(new TopicDetails(session));
    const auto choosePanel = [&session, details] {
        const bool idle = session.fit().state() == FitRunner::State::Idle;
        details->setCurrentIndex(idle && session.selectedTopic() != noTopic ? 1 : 0);
    };
    connect(&session, &Session::selectedTopicChanged, details, choosePanel);
    connect(&session.fit(), &FitRunner::stateChanged, details, choosePanel);
    choosePanel();

    auto* texts =
        new Splitter("texts", Qt::Vertical, new DocumentsPanel(session), new WhyPanel(session), 0.6);
    auto* topics = new Splitter("topics", Qt::Vertical, new TopicsPanel(session), details, 0.6);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Splitter("explore", Qt::Horizontal, texts, topics, 0.47));
}

} // namespace leaven
