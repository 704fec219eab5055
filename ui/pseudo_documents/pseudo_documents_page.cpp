#include "ui/pseudo_documents/pseudo_documents_page.h"

#include "core/export/formatting.h"
#include "core/models/satm.h"
#include "ui/quality/quality_text.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/text.h"
#include "ui/widgets/titled_panel.h"

#include <QLabel>
#include <QVBoxLayout>

namespace leaven {
namespace {

using Kind = ComputedColumn::Kind;

ComputedCell countCell(std::size_t count)
{
    return {countText(count), qulonglong(count)};
}

ComputedCell shareCell(double share, std::optional<TopicId> topic = {})
{
    return {.text = percentText(share, 0), .value = share, .topic = topic, .bar = share};
}

} // namespace

PseudoDocumentsPage::PseudoDocumentsPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_documents(new ComputedTable(tr("Pseudo-documents"))),
      m_texts(new ComputedTable(tr("Its texts"))), m_topics(new ComputedTable(tr("Its topics")))
{
    m_documents->setObjectName("pseudoDocuments");
    m_texts->setObjectName("gatheredTexts");
    m_topics->setObjectName("gatheredTopics");
    m_documents->setSelectionMode(QAbstractItemView::SingleSelection);
    m_documents->makeSortable();
    for (ComputedTable* table : {m_texts, m_topics})
        table->setHint(tr("Select a pseudo-document."));

    const auto panel = [](ComputedTable* table) { return titledPanel(table->accessibleName(), table); };
    auto* below = new Splitter("pseudoDocument", Qt::Horizontal, panel(m_texts), panel(m_topics), 0.68);
    m_hint =
        new EmptyHint(new Splitter("pseudoDocuments", Qt::Vertical, panel(m_documents), below, 0.45), {});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        mutedLabel(tr("SATM gathers like texts into long pseudo-documents, and learns the topics from those. "
                      "Double-click a text or a topic to see it in Explore.")));
    layout->addWidget(m_hint, 1);

    connect(m_documents, &ComputedTable::selectedRowChanged, this, &PseudoDocumentsPage::showSelected);
    connect(m_texts, &ComputedTable::rowActivated, this, [this](std::size_t index) {
        const RowIndex row = selected()->texts[index].row;
        m_session.setSearch({});
        m_session.selectTopic(noTopic);
        m_session.selectRow(row);
        Q_EMIT m_session.exploreRequested();
    });
    connect(m_topics, &ComputedTable::rowActivated, this, [this](std::size_t index) {
        m_session.selectTopic(selected()->topics[index].first);
        Q_EMIT m_session.exploreRequested();
    });
    connect(&session, &Session::topicsChanged, this, &PseudoDocumentsPage::gather);
    connect(&m_gathering, &BackgroundJob::failed, m_hint, &EmptyHint::setHint);
}

bool PseudoDocumentsPage::suits(const Session& session)
{
    return session.currentRun() != nullptr && hasPseudoDocuments(session.currentRun()->run->model);
}

void PseudoDocumentsPage::showEvent(QShowEvent* /*event*/)
{
    if (m_stale)
        gather();
}

void PseudoDocumentsPage::gather()
{
    m_gathering.cancel();
    m_stale = !isVisible();
    // After an edit the same run stays in view until its new topics are ready.
    if (!suits(m_session) || !m_gathered || m_gathered->record.run != m_session.currentRun()->run)
        showDocuments(nullptr);
    if (m_stale || !suits(m_session))
        return;
    m_gathering.start(
        [record = *m_session.currentRun()](const Job& job) {
            return std::make_shared<const Gathered>(
                Gathered{record, gatherTexts(*record.run, record.edits, job)});
        },
        [this](std::shared_ptr<const Gathered> gathered) {
            showDocuments(freedInBackground(std::move(gathered)));
        });
}

void PseudoDocumentsPage::showDocuments(std::shared_ptr<const Gathered> gathered)
{
    m_gathered = std::move(gathered);
    if (!m_gathered) {
        m_hint->setHint(suits(m_session) ? tr("Gathering the texts…")
                                         : tr("Run the SATM model to see its pseudo-documents."));
        m_documents->setContent(0, {});
        showSelected();
        return;
    }
    const auto all = m_gathered;
    const auto words = [all](std::size_t row) {
        return ComputedCell{fromUtf8(joinTexts(all->documents[row].words, " "))};
    };
    const auto mainTopic = [all](std::size_t row) {
        return topicCell(*all->record.topics, all->documents[row].topics.at(0).first);
    };
    const auto weight = [all](std::size_t row) {
        const auto [topic, share] = all->documents[row].topics.at(0);
        return shareCell(share, topic);
    };
    m_hint->setHint({});
    m_documents->setContent(
        all->documents.size(),
        {{tr("#"), tr("Numbered by size"), Kind::Number, [](std::size_t row) { return countCell(row + 1); }},
         {tr("Texts"), tr("The texts that fit it best"), Kind::Number,
          [all](std::size_t row) { return countCell(all->documents[row].texts.size()); }},
         {tr("Words"), tr("Frequent in its texts, and rare in others"), Kind::Text, words, true},
         {tr("Main topic"), {}, Kind::Topic, mainTopic},
         {tr("Weight"), tr("The main topic's share of its words"), Kind::Bar, weight}});
    if (!m_documents->selectedRow())
        m_documents->selectGivenRow(0);
    showSelected();
}

std::shared_ptr<const GatheredDocument> PseudoDocumentsPage::selected() const
{
    const std::optional<std::size_t> row = m_documents->selectedRow();
    if (!m_gathered || !row || *row >= m_gathered->documents.size())
        return nullptr;
    return {m_gathered, &m_gathered->documents[*row]};
}

void PseudoDocumentsPage::showSelected()
{
    const auto document = selected();
    if (!document) {
        m_texts->setContent(0, {});
        m_topics->setContent(0, {});
        return;
    }
    const RunRecord& record = m_gathered->record;
    const auto text = [document, dataset = record.run->dataset](std::size_t index) {
        return ComputedCell{fromUtf8(dataset->texts[document->texts[index].row]).simplified()};
    };
    const auto textTopic = [document, topics = record.topics](std::size_t index) {
        return topicCell(*topics, topics->mainTopics[document->texts[index].row]);
    };
    m_texts->setContent(
        document->texts.size(),
        {{.title = tr("Text"), .cell = text, .stretches = true},
         {tr("Topic"), tr("The text's own main topic"), Kind::Topic, textTopic},
         {tr("Fit"), tr("The probability that the text belongs here"), Kind::Number,
          [document](std::size_t index) { return shareCell(document->texts[index].share); }}});

    const auto topic = [document, topics = record.topics](std::size_t index) {
        return topicCell(*topics, document->topics[index].first);
    };
    const auto weight = [document](std::size_t index) {
        return shareCell(document->topics[index].second, document->topics[index].first);
    };
    m_topics->setContent(document->topics.size(), {{tr("Topic"), {}, Kind::Topic, topic, true},
                                                   {tr("Weight"), {}, Kind::Bar, weight}});
    m_texts->scrollToTop();
    m_topics->scrollToTop();
}

} // namespace leaven
