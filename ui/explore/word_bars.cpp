#include "ui/explore/word_bars.h"

#include "ui/charts/save_chart.h"
#include "ui/drawing/topic_colors.h"
#include "ui/explore/word_menu.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>

namespace leaven {
namespace {

constexpr int addedBarRole = WordsRole + 1;

class StackedBarDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override
    {
        const QRectF area = QRectF(option.rect).adjusted(0, 4, 0, -4);
        const QRectF own(area.topLeft(),
                         QSizeF(area.width() * index.data(BarRole).toDouble(), area.height()));
        const QRectF added(own.topRight(),
                           QSizeF(area.width() * index.data(addedBarRole).toDouble(), area.height()));
        QColor color = topicColor(index.data(TopicRole).toInt());
        painter.fillRect(own, color);
        painter.fillRect(added, QBrush(color, Qt::BDiagPattern));
        color.setAlpha(50);
        painter.fillRect(added, color);
    }
};

} // namespace

WordBars::WordBars(Session& session, QWidget* parent)
    : TableView(parent), m_model(new QStandardItemModel(0, 2, this))
{
    setAccessibleName(tr("The topic's words"));
    m_model->setHorizontalHeaderLabels({tr("Word"), tr("■ in texts  ▨ added")});
    m_model->setHeaderData(
        1, Qt::Horizontal,
        tr("How often the topic's texts hold the word, and how often expansion added it to them"),
        Qt::ToolTipRole);
    setModel(m_model);
    setEditTriggers(NoEditTriggers);
    setAlternatingRowColors(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(0, new WordsDelegate(this));
    setItemDelegateForColumn(1, new StackedBarDelegate(this));

    offerWordActions(*this, 0, session);
    QAction* save = addSaveChartAction(viewport(), tr("topic words"));
    viewport()->setContextMenuPolicy(Qt::DefaultContextMenu);
    connect(this, &TableView::menuRequested, save, [save](QMenu* menu) { menu->addAction(save); });
    const auto find = [&session](const QModelIndex& index) {
        findTextsWith(session, index.siblingAtColumn(0).data(WordsRole).value<ShownWords>().constFirst());
    };
    connect(this, &QAbstractItemView::activated, this, find);
}

void WordBars::setWords(TopicId topic, const std::vector<TopicWord>& words, const Vocabulary& vocabulary)
{
    float longest = 1;
    for (const TopicWord& word : words)
        longest = std::max(longest, word.ownCount + word.addedCount);
    m_model->setRowCount(0);
    int widest = 0;
    for (const TopicWord& word : words) {
        const ShownWord shown{fromUtf8(vocabulary[word.word]), word.mostlyAdded};
        const QString counts =
            tr("%1 in texts, %2 added")
                .arg(countText(std::size_t(word.ownCount)), countText(std::size_t(word.addedCount)));
        auto* label = new QStandardItem(shown.text);
        label->setData(QVariant::fromValue(ShownWords{shown}), WordsRole);
        label->setToolTip(tr("%1: %2. Double-click to find the texts.").arg(shown.text, counts));
        auto* bar = new QStandardItem(counts);
        bar->setToolTip(label->toolTip());
        bar->setData(topic, TopicRole);
        bar->setData(word.ownCount / longest, BarRole);
        bar->setData(word.addedCount / longest, addedBarRole);
        m_model->appendRow({label, bar});
        widest = std::max(widest, fontMetrics().horizontalAdvance(shown.label()));
    }
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    setColumnWidth(0, std::min(widest + 2 * cellMargin, 7 * fontMetrics().height()));
    setMinimumWidth(columnWidth(0) + horizontalHeader()->sectionSizeHint(1) + fontMetrics().height());
}

} // namespace leaven
