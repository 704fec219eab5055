#include "ui/explore/document_table.h"

#include "ui/explore/document_model.h"
#include "ui/explore/word_menu.h"
#include "ui/widgets/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace leaven {
namespace {

struct RowsToCopy {
    std::vector<RowIndex> rows;
    std::shared_ptr<const Dataset> dataset;
    Prepared stages;
    double scale = 1;
    std::shared_ptr<const Topics> topics;

    QString text(const Job& job) const
    {
        Documents documents;
        for (const RowIndex row : rows)
            documents.append(stages.corpus ? stages.corpus->documents[row] : Document());
        const AddedWords added =
            stages.expander ? stages.expander->expand(documents, scale, job) : AddedWords();
        QString lines = spreadsheetLine({DocumentTable::tr("Row"), DocumentTable::tr("Original"),
                                         DocumentTable::tr("Expanded"), DocumentTable::tr("Topic"),
                                         DocumentTable::tr("Topic name"), DocumentTable::tr("Weight")});
        for (std::size_t index = 0; index < rows.size(); ++index) {
            job.check();
            const RowIndex row = rows[index];
            ShownWords words;
            if (stages.corpus)
                words = expandedWords(stages.corpus->vocabulary(), documents[index],
                                      added.empty() ? std::span<const ScoredWord>() : added[index]);
            QVariantList cells{row + 1, fromUtf8(dataset->texts[row]), joinWords(words)};
            if (const TopicId topic = topics ? topics->mainTopics[row] : noTopic; topic != noTopic)
                cells += {topic + 1, fromUtf8(topics->list[topic].name), topics->weights[row][topic]};
            lines += spreadsheetLine(cells);
        }
        return lines;
    }
};

} // namespace

DocumentTable::DocumentTable(Session& session, QWidget* parent)
    : TableView(parent), m_session(session), m_model(new DocumentModel(session, this))
{
    setAccessibleName(tr("Texts"));
    setModel(m_model);
    setWordWrap(true);
    setItemDelegateForColumn(DocumentModel::ExpandedColumn, new WordsDelegate(this));
    setItemDelegateForColumn(DocumentModel::TopicColumn, new TopicChipDelegate(this));
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(DocumentModel::OriginalColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(DocumentModel::ExpandedColumn, QHeaderView::Stretch);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    fitSections();
    offerWordActions(*this, DocumentModel::ExpandedColumn, session);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectionModel()->isSelected(currentIndex()))
            m_session.selectRow(m_model->inputRow(currentIndex().row()));
    });
    connect(&session, &Session::selectedRowChanged, this, &DocumentTable::showSelectedRow);
    connect(&session, &Session::topicsChanged, this, &DocumentTable::fitSections);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        scrollToTop();
        showSelectedRow();
    });
    connect(&m_copying, &BackgroundJob::failed, &session, &Session::failed);
}

void DocumentTable::fitSections()
{
    const QFontMetrics metrics = fontMetrics();
    const std::size_t rows = m_session.dataset() ? m_session.dataset()->rowCount() : 0;
    const RunRecord* record = m_session.currentRun();
    const auto lastTopic = record != nullptr ? TopicId(record->topics->list.size()) - 1 : 0;
    const bool longTexts = rows > 0 && m_session.dataset()->texts.bytes.values.size() / rows > 80;
    verticalHeader()->setDefaultSectionSize((longTexts ? 3 : 2) * metrics.height() + 8);
    setColumnWidth(DocumentModel::RowColumn,
                   metrics.horizontalAdvance(QString::number(std::max<std::size_t>(rows, 1000))) +
                       3 * cellMargin);
    setColumnWidth(DocumentModel::TopicColumn, topicChipSize(metrics, lastTopic).width() +
                                                   metrics.horizontalAdvance(percentText(1, 0)) +
                                                   4 * cellMargin);
    setColumnHidden(DocumentModel::TopicColumn, record == nullptr);
}

void DocumentTable::changeEvent(QEvent* event)
{
    TableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitSections();
}

void DocumentTable::showSelectedRow()
{
    const std::optional<RowIndex> row = m_session.selectedRow();
    if (row && currentIndex().isValid() && m_model->inputRow(currentIndex().row()) == *row)
        return;
    const QModelIndex index = row ? m_model->indexOfRow(*row) : QModelIndex();
    if (index.isValid())
        setCurrentIndex(index);
    else
        selectionModel()->clear();
}

void DocumentTable::copy(bool selectedOnly)
{
    const RunRecord* record = m_session.currentRun();
    RowsToCopy request{{},
                       m_session.dataset(),
                       m_session.prepared(),
                       effectiveScale(m_session.settings().expansion),
                       record != nullptr ? record->topics : nullptr};
    for (const int position : rowsToCopy(selectedOnly))
        request.rows.push_back(m_model->inputRow(position));
    m_copying.start([request](const Job& job) { return request.text(job); },
                    [this, count = request.rows.size()](const QString& text) {
                        QGuiApplication::clipboard()->setText(text);
                        Q_EMIT m_session.notified(tr("Rows copied: %1").arg(countText(count)));
                    });
}

} // namespace leaven
