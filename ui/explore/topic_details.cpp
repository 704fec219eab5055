#include "ui/explore/topic_details.h"

#include "ui/explore/word_bars.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/widgets/text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QStandardItemModel>

namespace leaven {

constexpr int relevanceSteps = 20;

TopicDetails::TopicDetails(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_heading(headingLabel()), m_words(new WordBars(session)),
      m_relevance(new QSlider(Qt::Horizontal)), m_typical(new TableView),
      m_typicalModel(new QStandardItemModel(0, 1, this)), m_note(new QLineEdit)
{
    createControls();
    auto* slider = new QHBoxLayout;
    slider->addWidget(mutedLabel(tr("Distinctive")));
    slider->addWidget(m_relevance, 1);
    slider->addWidget(mutedLabel(tr("Frequent")));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading, 0, 0, 1, 2);
    layout->addWidget(m_words, 1, 0);
    layout->addLayout(slider, 2, 0);
    layout->addWidget(m_typical, 1, 1);
    layout->addWidget(m_note, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(&session, &Session::selectedTopicChanged, this, &TopicDetails::showTopic);
    connect(&session, &Session::topicsChanged, this, &TopicDetails::showTopic);
    connect(m_relevance, &QSlider::valueChanged, this, &TopicDetails::rankWords);
    connect(m_typical->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    m_session.selectRow(selected.first().topLeft().data(Qt::UserRole).toUInt());
            });
    // Each key is stored at once, so that a note is never lost to a save or a change of topic.
    connect(m_note, &QLineEdit::textEdited, this,
            [this](const QString& note) { setTopicNote(m_session, m_topic, note); });
    showTopic();
}

void TopicDetails::createControls()
{
    m_heading->setWordWrap(false);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_relevance->setObjectName("relevance");
    m_relevance->setAccessibleName(tr("Relevance"));
    m_relevance->setToolTip(plainToolTip(tr("Relevance. To the right, the topic's most frequent words lead; "
                                            "to the left, those that other topics hardly use.")));
    m_relevance->setRange(0, relevanceSteps);
    m_relevance->setPageStep(4);
    m_relevance->setValue(relevanceSteps);

    m_typicalModel->setHorizontalHeaderLabels({tr("Typical texts")});
    m_typical->setAccessibleName(tr("Typical texts"));
    m_typical->setModel(m_typicalModel);
    m_typical->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_typical->setWordWrap(true);
    m_typical->setHint(tr("No text has this as its main topic."));

    m_note->setObjectName("topicNote");
    m_note->setAccessibleName(tr("Note on this topic"));
    m_note->setPlaceholderText(tr("Add a note for the report"));
}

void TopicDetails::showTopic()
{
    m_topic = m_session.selectedTopic();
    if (m_topic == noTopic) {
        m_ranking.cancel();
        return;
    }
    const RunRecord& record = *m_session.currentRun();
    const Topic& topic = record.topics->list[m_topic];
    m_heading->setText(tr("Topic %1: %2").arg(m_topic + 1).arg(fromUtf8(topic.name)));
    const QString note = record.edits.contains(m_topic) ? fromUtf8(record.edits.at(m_topic).note) : QString();
    if (m_note->text().trimmed() != note)
        m_note->setText(note);

    m_typicalModel->setRowCount(0);
    m_typical->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    for (const RowIndex row : topic.typicalRows) {
        const QString text = fromUtf8(m_session.dataset()->texts[row]);
        auto* item = new QStandardItem(text.left(400).simplified());
        item->setToolTip(text);
        item->setData(text, CopyRole);
        item->setData(row, Qt::UserRole);
        m_typicalModel->appendRow(item);
    }
    rankWords();
}

void TopicDetails::rankWords()
{
    if (m_topic == noTopic)
        return;
    const RunRecord& record = *m_session.currentRun();
    const double lambda = double(m_relevance->value()) / relevanceSteps;
    m_ranking.start([run = record.run, topics = record.topics, topic = m_topic,
                     lambda](const Job&) { return relevantWords(*run, *topics, topic, lambda, 30); },
                    [this, run = record.run](const std::vector<TopicWord>& words) {
                        m_words->setWords(m_topic, words, run->corpus->vocabulary());
                    });
}

} // namespace leaven
