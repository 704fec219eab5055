#include "ui/quality/quality_page.h"

#include "core/evaluation/added_words.h"
#include "ui/quality/assessor.h"
#include "ui/quality/quality_text.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/text.h"
#include "ui/widgets/titled_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace leaven {
namespace {

/// Measures are of the topics as fitted, and say nothing of one that others were merged into.
bool isAsFitted(const RunRecord& record, TopicId topic)
{
    return std::ranges::find(record.topics->list, topic, &Topic::mergedInto) == record.topics->list.end();
}

ComputedColumn coherenceColumn(const RunRecord& record, const std::vector<TopicId>& listed,
                               std::string_view key, double TopicMetrics::* member)
{
    const Measure& measure = *std::ranges::find(measures(), key, &Measure::key);
    return {fromUtf8(measure.name), fromUtf8(measure.meaning), ComputedColumn::Kind::Number,
            [=](std::size_t row) {
                const auto& metrics = record.assessment.metrics;
                const bool isKnown = metrics && isAsFitted(record, listed[row]);
                return ComputedCell::number(
                    isKnown ? std::optional(metrics->topics[listed[row]].*member) : std::nullopt, 2);
            }};
}

ComputedCell stabilityCell(const RunRecord& record, TopicId topic)
{
    const std::optional<Stability>& stability = record.assessment.stability;
    if (!stability || !isAsFitted(record, topic))
        return ComputedCell::number({});
    const int found = stability->found[topic];
    return {.text = QualityPage::tr("%1 of %2").arg(found).arg(stability->runs),
            .value = found,
            .bar = double(found) / std::max(stability->runs, 1)};
}

} // namespace

QualityPage::QualityPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_reference(mutedLabel()),
      m_useCorpus(new QPushButton(tr("Use my texts"))),
      m_measures(new ComputedTable(tr("Measures of the run"))),
      m_topics(new ComputedTable(tr("Measures of each topic"))),
      m_added(new ComputedTable(tr("Words added most often")))
{
    m_measures->setObjectName("runMeasures");
    m_topics->setObjectName("topicMeasures");
    m_added->setObjectName("addedWords");
    m_topics->makeSortable();
    m_measures->setHint(tr("Measuring…"));

    auto* below =
        new Splitter("qualityBelow", Qt::Horizontal, titledPanel(m_topics->accessibleName(), m_topics),
                     titledPanel(m_added->accessibleName(), m_added), 0.66);
    m_hint = new EmptyHint(new Splitter("quality", Qt::Vertical, createRunPanel(), below, 0.44), {});
    (new QVBoxLayout(this))->addWidget(m_hint);

    connect(m_topics, &ComputedTable::rowActivated, this, [this](std::size_t row) {
        m_session.selectTopic(m_listedTopics[row]);
        Q_EMIT m_session.exploreRequested();
    });
    connect(&session, &Session::assessmentChanged, this, &QualityPage::showAssessment);
    connect(&session, &Session::topicsChanged, this, &QualityPage::showTopics);
    connect(&session, &Session::currentRunChanged, this, &QualityPage::countAddedWords);
    Assessor::of(session);
    showAssessment();
    countAddedWords();
}

QWidget* QualityPage::createRunPanel()
{
    auto* choose = new QPushButton(tr("Reference corpus…"));
    choose->setToolTip(
        plainToolTip(tr("Count NPMI and PMI in other text, such as Wikipedia or the long documents "
                        "that your texts came from: a UTF-8 file with a document on each line.")));
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path = askOpenPath(this, tr("Choose a reference corpus"),
                                         tr("Text (*.txt *.gz *.zip *.bz2 *.xz);;All files (*)"));
        if (!path.isEmpty())
            Assessor::of(m_session).setReference(toPath(path));
    });
    connect(m_useCorpus, &QPushButton::clicked, this, [this] { Assessor::of(m_session).setReference({}); });
    m_reference->setObjectName("reference");
    m_reference->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return titledPanel(m_measures->accessibleName(), m_measures, {m_reference, m_useCorpus, choose});
}

void QualityPage::showAssessment()
{
    const RunRecord* record = m_session.currentRun();
    m_hint->setHint(record == nullptr ? tr("Press Run. This tab then shows how far to trust the topics.")
                                      : QString());
    showTopics();
    const std::optional<Metrics> metrics = record != nullptr ? record->assessment.metrics : std::nullopt;
    m_useCorpus->setVisible(metrics && !metrics->reference.empty());
    if (!metrics) {
        m_reference->clear();
        m_measures->setContent(0, {});
        return;
    }
    showMetrics(*m_measures, {{tr("Value"), *metrics}});
    if (metrics->reference.empty()) {
        m_reference->setText(tr("Counted in your texts, without added words"));
    } else {
        m_reference->setText(tr("NPMI and PMI are counted in %1. Top words that it lacks: %2")
                                 .arg(fromUtf8(metrics->reference), countText(metrics->unknownWords)));
    }
}

void QualityPage::showTopics()
{
    m_listedTopics.clear();
    if (m_session.currentRun() == nullptr) {
        m_topics->setContent(0, {});
        return;
    }
    const RunRecord record = *m_session.currentRun();
    for (const Topic& topic : record.topics->list) {
        if (topic.mergedInto == noTopic)
            m_listedTopics.push_back(topic.id);
    }
    const std::vector<TopicId> listed = m_listedTopics;
    m_topics->setContent(
        listed.size(),
        {{tr("Topic"), tr("Double-click a topic to explore it"), ComputedColumn::Kind::Topic,
          [=](std::size_t row) { return topicCell(*record.topics, listed[row]); }, true},
         {tr("Found in"),
          tr("The run is redone on 80% of the texts. A topic is found if it comes back with much the same "
             "words and texts, and its words also go together in the other 20%."),
          ComputedColumn::Kind::Bar, [=](std::size_t row) { return stabilityCell(record, listed[row]); }},
         coherenceColumn(record, listed, "npmi", &TopicMetrics::npmi),
         coherenceColumn(record, listed, "umass", &TopicMetrics::umass),
         coherenceColumn(record, listed, "pmi", &TopicMetrics::pmi)});
}

void QualityPage::countAddedWords()
{
    m_counting.cancel();
    m_added->setContent(0, {});
    if (m_session.currentRun() == nullptr)
        return;
    const std::shared_ptr<const Run> run = m_session.currentRun()->run;
    m_added->setHint(run->added->values.empty() ? tr("This run added no words.") : tr("Counting…"));
    if (run->added->values.empty())
        return;
    const auto count = [run](const Job&) {
        MostAdded most = mostAddedWords(*run->added, run->dataset->labels, 20);
        most.byLabel.insert(most.byLabel.begin(), most.overall);
        return std::make_shared<const std::vector<std::vector<WordCount>>>(std::move(most.byLabel));
    };
    m_counting.start(count, [this, run](const auto& lists) {
        const auto label = [run](std::size_t row) {
            return ComputedCell{.text = row == 0 ? tr("All texts")
                                                 : fromUtf8(run->dataset->labels.names[row - 1]),
                                .bold = row == 0};
        };
        const auto words = [run, lists](std::size_t row) {
            QStringList items;
            for (const WordCount& word : (*lists)[row])
                items.append(u"%1\u00a0(%2)"_qs.arg(fromUtf8(run->corpus->vocabulary()[word.word]),
                                                    countText(word.count)));
            return ComputedCell{.text = items.join(", "), .toolTip = items.join(", ")};
        };
        m_added->setContent(lists->size(),
                            {{.title = tr("Label"), .cell = label},
                             {.title = tr("Word (times added)"), .cell = words, .stretches = true}});
        m_added->setLinesPerRow(lists->size() == 1 ? 8 : 2);
    });
}

} // namespace leaven
