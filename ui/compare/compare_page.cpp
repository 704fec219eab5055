#include "ui/compare/compare_page.h"

#include "core/export/formatting.h"
#include "ui/compare/run_choices.h"
#include "ui/quality/quality_text.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/titled_panel.h"

namespace leaven {
namespace {

/// Two runs' coherence can be compared only if it was counted in the same text.
void measureAlike(RunRecord& left, RunRecord& right, const Job& job)
{
    std::optional<Metrics>& first = left.assessment.metrics;
    std::optional<Metrics>& second = right.assessment.metrics;
    if (first && second && first->reference == second->reference)
        return;
    for (RunRecord* record : {&left, &right}) {
        std::optional<Metrics>& metrics = record->assessment.metrics;
        if (!metrics || !metrics->reference.empty())
            metrics = measureRun(*record->run, {.classify = false}, job);
    }
}

QString summaryOf(const RunComparison& comparison)
{
    QString purity = ComparePage::tr("Shared words (purity): %1 of A's, %2 of B's.")
                         .arg(percentText(comparison.leftPurity, 0), percentText(comparison.rightPurity, 0));
    if (comparison.rowsCompared == 0)
        return purity;
    return ComparePage::tr("%1 of %2 texts (%3) changed topic.")
               .arg(countText(comparison.rowsMoved), countText(comparison.rowsCompared),
                    percentText(double(comparison.rowsMoved) / double(comparison.rowsCompared), 0)) +
           ' ' + purity;
}

ComputedCell wordsCell(const WordList& words)
{
    const QString text = fromUtf8(joinTexts(words, " "));
    return {.text = text, .toolTip = text};
}

} // namespace

ComparePage::ComparePage(Session& session, QWidget* parent)
    : QWidget(parent), m_choices(new RunChoices(session)), m_summary(mutedLabel()), m_movedNote(mutedLabel()),
      m_pairs(new ComputedTable(tr("Matched topics"))), m_measures(new ComputedTable(tr("Measures"))),
      m_moved(new ComputedTable(tr("Texts that moved")))
{
    m_pairs->setObjectName("matchedTopics");
    m_pairs->setSelectionMode(QAbstractItemView::SingleSelection);
    m_pairs->makeSortable();
    m_pairs->setLinesPerRow(2);
    m_pairs->letRowsGrow();
    m_measures->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Diversity") + "-00.000-00.000") + 90);
    m_moved->setObjectName("movedTexts");
    m_summary->setObjectName("comparisonSummary");
    m_summary->setToolTip(
        plainToolTip(tr("Purity is the share of one run's twenty leading words that are also in "
                        "the nearest topic of the other run.")));
    for (QLabel* label : {m_summary, m_movedNote})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* below = new Splitter("compareBelow", Qt::Horizontal,
                               titledPanel(m_moved->accessibleName(), m_moved, {m_movedNote}),
                               titledPanel(m_measures->accessibleName(), m_measures), 0.76);
    m_hint =
        new EmptyHint(new Splitter("compare", Qt::Vertical,
                                   titledPanel(m_pairs->accessibleName(), m_pairs, {m_summary}), below, 0.58),
                      {});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_choices);
    layout->addWidget(m_hint, 1);

    connect(m_pairs, &ComputedTable::selectedRowChanged, this, &ComparePage::showMovedTexts);
    connect(m_choices, &RunChoices::changed, this, &ComparePage::compare);
    connect(&session, &Session::topicsChanged, this, &ComparePage::compare);
    connect(&session, &Session::assessmentChanged, this, &ComparePage::compare);
    connect(&m_comparing, &BackgroundJob::failed, &session, &Session::failed);
    compare();
}

void ComparePage::showEvent(QShowEvent* /*event*/)
{
    if (m_stale)
        compare();
}

void ComparePage::compare()
{
    const auto runs = m_choices->chosen();
    m_stale = !isVisible();
    if (!runs || m_stale) {
        m_comparing.cancel();
        showComparison(nullptr);
        if (!runs) {
            m_hint->setHint(
                m_choices->offeredCount() < 2
                    ? tr("Make a second run, with another setting or seed, to see how the topics differ.")
                    : tr("Choose two different runs."));
        }
        return;
    }
    m_comparing.start(
        [left = runs->first, right = runs->second](const Job& job) mutable {
            measureAlike(left, right, job);
            return std::make_shared<const Compared>(
                Compared{left, right, compareRuns(*left.run, *left.topics, *right.run, *right.topics, job)});
        },
        [this](std::shared_ptr<const Compared> compared) { showComparison(std::move(compared)); });
}

void ComparePage::showComparison(std::shared_ptr<const Compared> compared)
{
    m_compared = std::move(compared);
    m_hint->setHint(m_compared ? QString() : tr("Comparing…"));
    if (!m_compared) {
        for (ComputedTable* table : {m_pairs, m_measures, m_moved})
            table->setContent(0, {});
        return;
    }
    m_summary->setText(summaryOf(m_compared->comparison));
    showMetrics(*m_measures, {{tr("A"), *m_compared->left.assessment.metrics},
                              {tr("B"), *m_compared->right.assessment.metrics}});
    showPairs();
    if (!m_pairs->selectedRow())
        m_pairs->selectGivenRow(0);
    showMovedTexts();
}

void ComparePage::showPairs()
{
    using Kind = ComputedColumn::Kind;
    const auto ofPair = [all = m_compared](auto cell) {
        return [all, cell](std::size_t row) { return cell(*all, all->comparison.pairs[row]); };
    };
    const auto similarity = [](const Compared&, const TopicComparison& pair) {
        const bool isMatched = pair.left != noTopic && pair.right != noTopic;
        ComputedCell cell =
            isMatched ? ComputedCell::number(pair.similarity, 2) : ComputedCell{tr("no match"), 0.0};
        cell.bar = pair.similarity;
        return cell;
    };
    const auto kept = [](const Compared&, const TopicComparison& pair) {
        WordList words = pair.leftWords;
        std::erase_if(words,
                      [&](const std::string& word) { return std::ranges::count(pair.lost, word) > 0; });
        return wordsCell(words);
    };
    m_pairs->setContent(
        m_compared->comparison.pairs.size(),
        {{tr("In A"),
          {},
          Kind::Topic,
          ofPair([](const Compared& all, const TopicComparison& pair) {
              return topicCell(*all.left.topics, pair.left);
          }),
          true},
         {tr("In B"),
          {},
          Kind::Topic,
          ofPair([](const Compared& all, const TopicComparison& pair) {
              return topicCell(*all.right.topics, pair.right);
          }),
          true},
         {tr("Similarity"), tr("The cosine of the two topics' word probabilities, from 0 to 1"), Kind::Bar,
          ofPair(similarity)},
         {tr("Words kept"), tr("Among the ten leading words in both runs"), Kind::Text, ofPair(kept), true},
         {tr("Words lost"), tr("Among the ten leading words in A, but not in B"), Kind::Text,
          ofPair([](const Compared&, const TopicComparison& pair) { return wordsCell(pair.lost); }), true},
         {tr("Words gained"), tr("Among the ten leading words in B, but not in A"), Kind::Text,
          ofPair([](const Compared&, const TopicComparison& pair) { return wordsCell(pair.gained); }),
          true}});
}

void ComparePage::showMovedTexts()
{
    const std::optional<std::size_t> selected = m_pairs->selectedRow();
    if (!m_compared || !selected || !m_compared->comparison.sameTexts) {
        m_moved->setHint(m_compared && selected ? tr("These runs have different texts.")
                                                : tr("Select a pair of topics."));
        m_moved->setContent(0, {});
        m_movedNote->clear();
        return;
    }
    const TopicComparison& pair = m_compared->comparison.pairs[*selected];
    const auto left = std::size_t(std::ranges::count_if(
        pair.rowsMoved, [&](RowIndex row) { return m_compared->left.topics->mainTopics[row] == pair.left; }));
    m_movedNote->setText(
        tr("%1 stayed in this topic, %2 left it and %3 joined it")
            .arg(countText(pair.rowsStayed), countText(left), countText(pair.rowsMoved.size() - left)));
    m_moved->setHint(tr("No text moved."));
    const auto topicIn = [all = m_compared, rows = std::span(pair.rowsMoved)](RunRecord Compared::* side) {
        return [=](std::size_t index) {
            const Topics& topics = *((*all).*side).topics;
            return topicCell(topics, topics.mainTopics[rows[index]]);
        };
    };
    const auto text = [all = m_compared, rows = std::span(pair.rowsMoved)](std::size_t index) {
        return ComputedCell{fromUtf8(all->left.run->dataset->texts[rows[index]]).simplified()};
    };
    m_moved->setContent(pair.rowsMoved.size(),
                        {{.title = tr("Text"), .cell = text, .stretches = true},
                         {tr("In A"), {}, ComputedColumn::Kind::Topic, topicIn(&Compared::left), true},
                         {tr("In B"), {}, ComputedColumn::Kind::Topic, topicIn(&Compared::right), true}});
}

} // namespace leaven
