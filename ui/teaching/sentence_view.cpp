#include "ui/teaching/sentence_view.h"

#include "ui/explore/word_graph_view.h"
#include "ui/teaching/sentence_reading.h"
#include "ui/widgets/computed_table.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/titled_panel.h"

#include <QLineEdit>
#include <QPushButton>

namespace leaven {

SentenceView::SentenceView(Session& session)
    : LessonView(session), m_text(new QLineEdit), m_kept(plainLabel()), m_leftOut(mutedLabel()),
      m_graph(new WordGraphView), m_graphHint(new EmptyHint(m_graph, {})),
      m_topics(new ComputedTable(tr("The sentence's topics"))), m_source(mutedLabel()),
      m_run(new QPushButton(tr("F&ind the topics")))
{
    m_text->setObjectName("sentence");
    m_text->setAccessibleName(tr("Sentence"));
    m_text->setPlaceholderText(tr("Type a sentence"));
    m_text->setMaxLength(300);
    m_text->setClearButtonEnabled(true);
    m_kept->setObjectName("sentenceWords");
    m_leftOut->setObjectName("sentenceLeftOut");
    m_graph->setObjectName("sentenceGraph");
    m_topics->setObjectName("sentenceTopics");
    m_run->setObjectName("sentenceRun");
    m_run->setToolTip(tr("The same as Run"));
    for (QLabel* label : {m_kept, m_leftOut, m_source})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_source->setWordWrap(false);
    auto* label = new QLabel(tr("Se&ntence"));
    label->setBuddy(m_text);
    QLabel* heading = headingLabel(tr("1  Its words"));
    heading->setWordWrap(false);
    auto* top = new QGridLayout;
    top->setHorizontalSpacing(12);
    top->setColumnStretch(1, 1);
    top->addWidget(label, 0, 0);
    top->addWidget(m_text, 0, 1);
    top->addWidget(heading, 1, 0);
    top->addWidget(m_kept, 1, 1);
    top->addWidget(m_leftOut, 2, 1);

    auto* topics = new QWidget;
    auto* column = new QVBoxLayout(topics);
    column->setContentsMargins({});
    column->addWidget(m_topics, 1);
    column->addWidget(m_run);
    auto* panels = new QHBoxLayout;
    panels->addWidget(titledPanel(tr("2  Added words, and why"), m_graphHint), 1);
    panels->addWidget(titledPanel(tr("3  Its topics"), topics, {m_source}), 1);
    auto* layout = new QVBoxLayout;
    layout->addLayout(top);
    layout->addLayout(panels, 1);
    setContent(layout);

    connect(m_text, &QLineEdit::textChanged, this, &SentenceView::requestRefresh);
    connect(m_run, &QPushButton::clicked, &session, &Session::startRun);
    connect(&session, &Session::topicsChanged, this, &SentenceView::requestRefresh);
    connect(&session.fit(), &FitRunner::stateChanged, this, &SentenceView::requestRefresh);
    connect(&session, &Session::projectChanged, this, [this] { m_wantsExample = true; });
}

void SentenceView::setSentence(const QString& text)
{
    m_wantsExample = false;
    m_text->setText(text);
    m_text->setCursorPosition(0);
}

void SentenceView::refresh()
{
    if (!checkExpansion())
        return;
    if (m_wantsExample) {
        const Corpus& corpus = *session().prepared().corpus;
        const auto row = std::ranges::find(corpus.exclusions, Exclusion::None) - corpus.exclusions.begin();
        const QSignalBlocker quiet(m_text);
        setSentence(fromUtf8(session().dataset()->texts[std::size_t(row)].substr(0, 2000)).simplified());
    }
    const RunRecord record = session().currentRun() != nullptr ? *session().currentRun() : RunRecord();
    job().start([text = m_text->text().toStdString(), stages = session().prepared(), record,
                 scale = effectiveScale(session().settings().expansion)](
                    const Job& job) { return readSentence(text, stages, scale, record, job); },
                [this, record](const SentenceReading& reading) {
                    showWords(reading);
                    showTopics(reading, record);
                    showContent();
                });
}

void SentenceView::showWords(const SentenceReading& reading)
{
    const std::vector<std::string>& vocabulary = session().prepared().corpus->vocabulary().words();
    QStringList examples;
    for (const std::string& word : std::span(vocabulary).first(std::min<std::size_t>(vocabulary.size(), 5)))
        examples.append(fromUtf8(word));
    m_kept->setText(reading.kept.isEmpty()
                        ? tr("None yet. Try words of these texts, such as: %1.").arg(examples.join(", "))
                        : reading.kept.join("  ·  "));
    QStringList leftOut;
    if (!reading.stopWords.isEmpty())
        leftOut << tr("Left out as stop words: %1.").arg(reading.stopWords.join(", "));
    if (!reading.unknown.isEmpty())
        leftOut << tr("Not in these texts' vocabulary: %1.").arg(reading.unknown.join(", "));
    m_leftOut->setText(leftOut.isEmpty() ? tr("No word is left out.") : leftOut.join(' '));

    m_graph->setGraph(reading.graph);
    m_graphHint->setHint(reading.kept.isEmpty() ? tr("Words are added once the sentence has one of its own.")
                         : reading.graph.candidates.empty() ? adviceToAddWords()
                                                            : QString());
}

void SentenceView::showTopics(const SentenceReading& reading, const RunRecord& record)
{
    std::vector<TopicId> order;
    for (TopicId topic = 0; topic < TopicId(reading.weights.size()); ++topic) {
        if (std::size_t(topic) < record.topics->list.size() &&
            record.topics->list[std::size_t(topic)].mergedInto == noTopic)
            order.push_back(topic);
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](TopicId topic) { return reading.weights[std::size_t(topic)]; });
    const auto name = [order, topics = record.topics](std::size_t row) {
        return ComputedCell{.text = fromUtf8(topics->list[std::size_t(order[row])].name),
                            .topic = order[row],
                            .bold = row == 0};
    };
    const auto weight = [order, weights = reading.weights](std::size_t row) {
        const double value = weights[std::size_t(order[row])];
        return ComputedCell{.text = percentText(value, 0), .value = value, .topic = order[row], .bar = value};
    };
    m_topics->setContent(order.size(), {{tr("Topic"), {}, ComputedColumn::Kind::Topic, name, true},
                                        {tr("Weight"), tr("How much of the sentence is about the topic"),
                                         ComputedColumn::Kind::Bar, weight, true}});

    const bool isIdle = session().fit().state() == FitRunner::State::Idle;
    m_topics->setHint(record.run ? tr("A sentence gets topics once it has a word that the run knows.")
                      : isIdle   ? tr("The topics of the open texts must be found first.")
                                 : tr("Finding the topics…"));
    m_source->setText(record.run ? tr("by run %1: %2")
                                       .arg(session().project().currentRun + 1)
                                       .arg(fromUtf8(describeMethod(record.run->settings)))
                                 : QString());
    m_run->setVisible(!record.run || session().isOutOfDate());
    m_run->setEnabled(isIdle && session().settingsProblem().isEmpty());
    m_run->setText(record.run ? tr("F&ind the topics again, with this expansion") : tr("F&ind the topics"));
}

} // namespace leaven
