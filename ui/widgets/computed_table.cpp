#include "ui/widgets/computed_table.h"

#include "ui/widgets/delegates.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace leaven {

ComputedCell ComputedCell::number(std::optional<double> value, int decimals)
{
    return value ? ComputedCell{QLocale().toString(*value, 'f', decimals), *value} : ComputedCell{u"–"_qs};
}

class ComputedTable::Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setContent(int rows, std::vector<ComputedColumn> columns)
    {
        const bool sameShape = rows == m_rows && columns.size() == m_columns.size() && rows > 0;
        if (!sameShape)
            beginResetModel();
        m_rows = rows;
        m_columns = std::move(columns);
        if (sameShape) {
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
            Q_EMIT dataChanged(index(0, 0), index(rows - 1, columnCount({}) - 1));
        } else {
            endResetModel();
        }
    }

    const std::vector<ComputedColumn>& columns() const { return m_columns; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
            return {};
        const ComputedColumn& column = m_columns[section];
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(column);
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
            return role == Qt::DisplayRole ? indentOf(section) + column.title : column.toolTip;
        return {};
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const ComputedColumn& column = m_columns[index.column()];
        const auto cell = [&] { return column.cell(std::size_t(index.row())); };
        switch (role) {
        case Qt::DisplayRole:
            return indentOf(index.column()) + cell().text;
        case Qt::ToolTipRole:
            return cell().toolTip;
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        case Qt::FontRole: {
            QFont font;
            font.setBold(cell().bold);
            return font;
        }
        case TopicRole:
            return cell().topic ? QVariant(*cell().topic) : QVariant();
        case BarRole:
            return cell().bar;
        case CopyRole:
            return column.kind == ComputedColumn::Kind::Topic ? cell().text : data(index, SortRole);
        case SortRole:
            return cell().value.isValid() ? cell().value : cell().text;
        default:
            return {};
        }
    }

private:
    /// Keeps text clear of numbers that end just left of it.
    QString indentOf(int column) const
    {
        const bool touches = column > 0 && m_columns[column - 1].kind == ComputedColumn::Kind::Number &&
                             m_columns[column].kind == ComputedColumn::Kind::Text;
        return touches ? QString(u'\u2003') : QString();
    }

    static QVariant alignmentOf(const ComputedColumn& column)
    {
        const Qt::Alignment side =
            column.kind == ComputedColumn::Kind::Number ? Qt::AlignRight : Qt::AlignLeft;
        return (side | Qt::AlignVCenter).toInt();
    }

    int m_rows = 0;
    std::vector<ComputedColumn> m_columns;
};

ComputedTable::ComputedTable(const QString& accessibleName, QWidget* parent)
    : TableView(parent), m_cells(new Cells(this)), m_sorted(new QSortFilterProxyModel(this)),
      m_chips(new TopicChipDelegate(this)), m_bars(new BarDelegate(this))
{
    setAccessibleName(accessibleName);
    m_sorted->setSourceModel(m_cells);
    m_sorted->setSortRole(SortRole);
    setModel(m_sorted);
    horizontalHeader()->setResizeContentsPrecision(100);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ComputedTable::selectedRowChanged);
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        Q_EMIT rowActivated(std::size_t(m_sorted->mapToSource(index).row()));
    });
}

void ComputedTable::setContent(std::size_t rows, std::vector<ComputedColumn> columns)
{
    using Kind = ComputedColumn::Kind;
    m_cells->setContent(int(rows), std::move(columns));
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(false);
    const int letter = fontMetrics().averageCharWidth();
    for (int index = 0; index < int(m_cells->columns().size()); ++index) {
        const ComputedColumn& column = m_cells->columns()[index];
        setItemDelegateForColumn(index, column.kind == Kind::Topic ? m_chips
                                        : column.kind == Kind::Bar ? m_bars
                                                                   : nullptr);
        header->setSectionResizeMode(index,
                                     column.stretches ? QHeaderView::Stretch : QHeaderView::Interactive);
        const int content = column.kind == Kind::Bar ? 13 * letter : sizeHintForColumn(index) + letter;
        if (!column.stretches)
            header->resizeSection(index,
                                  std::max(std::min(content, 40 * letter), header->sectionSizeHint(index)));
    }
}

void ComputedTable::makeSortable()
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void ComputedTable::setLinesPerRow(int lines)
{
    setWordWrap(lines > 1);
    verticalHeader()->setDefaultSectionSize(lines * fontMetrics().lineSpacing() + 8);
}

void ComputedTable::letRowsGrow()
{
    constexpr int mostRows = 200;
    m_growing.setSingleShot(true);
    connect(&m_growing, &QTimer::timeout, this, [this] {
        for (int row = 0; model()->rowCount() <= mostRows && row < model()->rowCount(); ++row)
            setRowHeight(row, std::max(sizeHintForRow(row) + 4, verticalHeader()->defaultSectionSize()));
    });
    const auto start = qOverload<>(&QTimer::start);
    connect(horizontalHeader(), &QHeaderView::sectionResized, &m_growing, start);
    connect(model(), &QAbstractItemModel::modelReset, &m_growing, start);
    connect(model(), &QAbstractItemModel::dataChanged, &m_growing, start);
}

std::optional<std::size_t> ComputedTable::selectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return std::nullopt;
    return std::size_t(m_sorted->mapToSource(selection.first().topLeft()).row());
}

void ComputedTable::selectGivenRow(std::size_t row)
{
    selectRow(m_sorted->mapFromSource(m_cells->index(int(row), 0)).row());
}

} // namespace leaven
