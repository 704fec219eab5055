#pragma once

#include "core/base/documents.h"
#include "ui/widgets/table_view.h"

#include <QTimer>

#include <functional>
#include <optional>

class QSortFilterProxyModel;

namespace leaven {

struct ComputedCell {
    QString text;
    QVariant value; ///< What is sorted and copied, where that is not the text
    QString toolTip;
    std::optional<TopicId> topic;
    double bar = 0;
    bool bold = false;

    /// In the user's locale; a dash for none.
    static ComputedCell number(std::optional<double> value, int decimals = 3);
};

struct ComputedColumn {
    enum class Kind { Text, Number, Topic, Bar };

    QString title;
    QString toolTip;
    Kind kind = Kind::Text;
    /// Called as rows come into view, so it holds what it reads.
    std::function<ComputedCell(std::size_t row)> cell;
    /// Shares the spare width, instead of fitting its content.
    bool stretches = false;
};

/// A read-only table whose columns are functions of the row.
class ComputedTable : public TableView {
    Q_OBJECT

public:
    explicit ComputedTable(const QString& accessibleName, QWidget* parent = nullptr);

    /// The sort order stays, and so does the selection if the table keeps its shape.
    void setContent(std::size_t rows, std::vector<ComputedColumn> columns);
    /// Lets a click on a header sort the rows, which start in their given order.
    void makeSortable();
    /// With more than one, text wraps.
    void setLinesPerRow(int lines);
    /// Makes a row taller if its text needs that, in a table short enough to measure every row.
    void letRowsGrow();

    /// Rows are numbered as given, however they are sorted.
    std::optional<std::size_t> selectedRow() const;
    void selectGivenRow(std::size_t row);

Q_SIGNALS:
    void selectedRowChanged();
    /// By a double click or Enter.
    void rowActivated(std::size_t row);

private:
    class Cells;

    Cells* m_cells;
    QSortFilterProxyModel* m_sorted;
    QAbstractItemDelegate* m_chips;
    QAbstractItemDelegate* m_bars;
    QTimer m_growing;
};

} // namespace leaven
