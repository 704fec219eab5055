#include "ui/cleaning/cleaning_models.h"

#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QFont>

namespace leaven {

CleaningModel::CleaningModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings))
{
}

void CleaningModel::show(std::shared_ptr<const CleaningPreview> preview, std::vector<std::uint32_t> items)
{
    if (preview == m_preview && items == m_items)
        return;
    beginResetModel();
    m_preview = std::move(preview);
    m_items = std::move(items);
    endResetModel();
}

int CleaningModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_items.size());
}

int CleaningModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_headings.size());
}

QVariant CleaningModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

BeforeAfterModel::BeforeAfterModel(QObject* parent)
    : CleaningModel({tr("Row"), tr("Before"), tr("After")}, parent)
{
}

QStringList BeforeAfterModel::words(int row) const
{
    constexpr std::size_t mostShown = 150;
    const Document document = preview().corpus.documents[item(row)];
    QStringList words;
    for (const WordId word : document.first(std::min(document.size(), mostShown)))
        words << fromUtf8(preview().corpus.vocabulary()[word]);
    return words;
}

QVariant BeforeAfterModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowIndex row = item(index.row());
    const Corpus& corpus = preview().corpus;
    if (role == Qt::FontRole && index.column() == After && !corpus.isLearnt(row)) {
        QFont font;
        font.setItalic(true);
        return font;
    }
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Row)
        return row + 1;
    if (index.column() == Before)
        return fromUtf8(preview().dataset->texts[row].substr(0, 1'000)).simplified();
    if (corpus.exclusions[row] != Exclusion::None)
        return tr("Excluded: %1")
            .arg(QCoreApplication::translate("Exclusion", exclusionReason(corpus.exclusions[row])));
    return corpus.isLearnt(row) ? words(index.row()).join(u' ')
                                : tr("Counted once, as row %1").arg(corpus.firstCopy[row] + 1);
}

WordCountModel::WordCountModel(QObject* parent) : CleaningModel({tr("Word"), tr("Count")}, parent) {}

QVariant WordCountModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.column() == Word)
        return role == Qt::DisplayRole ? fromUtf8(word(index.row())) : QVariant();
    const std::uint32_t count = preview().wordCounts[item(index.row())];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? countText(count) : role == CopyRole ? count : QVariant();
}

} // namespace leaven
