#include "ui/explore/topics_panel.h"

#include "ui/explore/topic_model.h"
#include "ui/explore/topic_table.h"
#include "ui/explore/word_menu.h"
#include "ui/session/edits.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace leaven {

TopicsPanel::TopicsPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_table(new TopicTable(session)), m_heading(headingLabel())
{
    createActions();
    m_heading->setWordWrap(false);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_heading, 1);
    for (QAction* action : {m_rename, m_merge->menuAction(), m_junk}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMinimumHeight(QLineEdit().sizeHint().height()); // As the search box beside it
        bar->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_table);

    connect(m_table, &TableView::menuRequested, this,
            [this](QMenu* menu) { menu->addActions({m_rename, m_merge->menuAction(), m_junk}); });
    offerWordActions(*m_table, TopicModel::WordsColumn, session);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TopicsPanel::updateActions);
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &TopicsPanel::updateActions);
    connect(&session, &Session::topicsChanged, this, &TopicsPanel::updateActions);
    updateActions();
}

void TopicsPanel::createActions()
{
    m_rename = addAction(tr("&Rename"), Qt::Key_F2, m_table, &TopicTable::renameCurrent);
    m_rename->setObjectName("renameTopic");
    m_rename->setToolTip(tr("Give the selected topic a name of your own (F2)"));

    m_junk = addAction(tr("&Junk"), Qt::CTRL | Qt::Key_J, this,
                       [this](bool junk) { setTopicsJunk(m_session, m_table->selectedTopics(), junk); });
    m_junk->setObjectName("junkTopic");
    m_junk->setCheckable(true);
    m_junk->setToolTip(
        tr("Mark the selected topics as meaningless, so that reports set them aside (Ctrl+J)"));

    m_merge = new QMenu(tr("&Merge"), this);
    m_merge->setObjectName("mergeTopics");
    m_merge->menuAction()->setToolTip(tr("Join topics that are about the same thing"));
    connect(m_merge, &QMenu::aboutToShow, this, &TopicsPanel::fillMergeMenu);
}

void TopicsPanel::updateActions()
{
    const std::vector<TopicId> selected = m_table->selectedTopics();
    const RunRecord* record = m_session.currentRun();
    const bool editable = record != nullptr && !selected.empty();
    m_rename->setEnabled(editable);
    m_merge->menuAction()->setEnabled(editable);
    m_junk->setEnabled(editable);
    m_junk->setChecked(editable && std::ranges::all_of(selected, [&](TopicId topic) {
                           return record->edits.contains(topic) && record->edits.at(topic).junk;
                       }));
    const int count = m_table->model()->rowCount();
    if (count == 0)
        m_heading->setText(tr("Topics"));
    else
        m_heading->setText(
            (m_session.fit().live().words.empty() ? tr("Topics (%1)") : tr("Topics (%1), still forming"))
                .arg(count));
}

void TopicsPanel::fillMergeMenu()
{
    m_merge->clear();
    const std::vector<TopicId> selected = m_table->selectedTopics();
    if (selected.empty())
        return;
    const std::vector<Topic>& topics = m_session.currentRun()->topics->list;
    const TopicId first = selected.front();
    if (std::ranges::find(topics, first, &Topic::mergedInto) != topics.end()) {
        m_merge->addAction(tr("&Unmerge"), this, [this, first] { splitTopic(m_session, first); });
        m_merge->addSeparator();
    }
    // Several topics merge into one of themselves, a single topic into any other.
    for (const Topic& topic : topics) {
        const bool isSelected = std::ranges::find(selected, topic.id) != selected.end();
        if (topic.mergedInto != noTopic || isSelected != (selected.size() > 1))
            continue;
        m_merge->addAction(tr("Into %1: %2").arg(topic.id + 1).arg(plainMenuText(fromUtf8(topic.name))), this,
                           [this, selected, into = topic.id] { mergeTopics(m_session, selected, into); });
    }
    if (m_merge->isEmpty())
        m_merge->addAction(tr("There is no other topic"))->setEnabled(false);
}

} // namespace leaven
