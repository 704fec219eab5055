#include "ui/widgets/table_view.h"

#include "core/export/csv_writing.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/text.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace leaven {
namespace {

QString spreadsheetCell(const QVariant& value)
{
    if (value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Float) {
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        return locale.toString(value.toDouble());
    }
    std::string cell;
    appendCsvCell(cell, value.toString().toStdString(), '\t');
    return fromUtf8(cell);
}

} // namespace

QString spreadsheetLine(const QVariantList& cells)
{
    QStringList texts;
    for (const QVariant& cell : cells)
        texts.append(spreadsheetCell(cell));
    return texts.join('\t') + '\n';
}

TableView::TableView(QWidget* parent) : QTableView(parent)
{
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->viewport()->installEventFilter(this);
    fitToFont();
}

void TableView::setSelectionModel(QItemSelectionModel* selection)
{
    QTableView::setSelectionModel(selection);
    // To paint itself, the header would ask of every row whether it is selected.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model(), selection));
}

void TableView::fitToFont()
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    const int before = std::exchange(m_digitsWidth, fontMetrics().horizontalAdvance("0123456789"));
    // A width that is set for a stretched last column becomes its least.
    const int columns = horizontalHeader()->count() - int(horizontalHeader()->stretchLastSection());
    for (int column = 0; before > 0 && column < columns; ++column) {
        if (!isColumnHidden(column))
            setColumnWidth(column, qRound(double(columnWidth(column)) * m_digitsWidth / before));
    }
}

void TableView::setHint(const QString& hint)
{
    m_hint = hint;
    viewport()->update();
}

std::vector<int> TableView::rowsToCopy(bool selectedOnly) const
{
    std::vector<bool> wanted(std::size_t(model()->rowCount()), !selectedOnly);
    for (const QItemSelectionRange& range : selectionModel()->selection())
        std::fill(wanted.begin() + range.top(), wanted.begin() + range.bottom() + 1, true);
    std::vector<int> rows;
    for (int row = 0; row < int(wanted.size()); ++row)
        if (wanted[row] && !isRowHidden(row))
            rows.push_back(row);
    return rows;
}

QString TableView::spreadsheetText(bool selectedOnly) const
{
    if (model() == nullptr)
        return {};
    const auto line = [this](const auto& cellOf) {
        QVariantList cells;
        for (int column = 0; column < model()->columnCount(); ++column)
            if (!isColumnHidden(column))
                cells.append(cellOf(column));
        return spreadsheetLine(cells);
    };
    QString text = line([this](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (const int row : rowsToCopy(selectedOnly))
        text += line([&](int column) {
            const QModelIndex index = model()->index(row, column);
            const QVariant value = index.data(CopyRole);
            return value.isValid() ? value : index.data();
        });
    return text;
}

void TableView::copy(bool selectedOnly)
{
    QGuiApplication::clipboard()->setText(spreadsheetText(selectedOnly));
}

void TableView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    if (model() == nullptr)
        return;
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && currentIndex().isValid();
    const QPoint position = byKey ? visualRect(currentIndex()).center() : event->pos();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Q_EMIT menuRequested(menu, indexAt(position), position);
    menu->addSeparator();
    if (isSortingEnabled())
        addSortMenu(*menu);
    menu->addAction(tr("&Copy selected rows"), QKeySequence::Copy, this, [this] { copy(true); })
        ->setEnabled(selectionModel()->hasSelection());
    menu->addAction(tr("Copy the &whole table"), this, [this] { copy(false); });
    menu->popup(viewport()->mapToGlobal(position));
}

void TableView::addSortMenu(QMenu& menu)
{
    QMenu* columns = menu.addMenu(tr("&Sort by"));
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (isColumnHidden(column))
            continue;
        const bool isSorted = horizontalHeader()->sortIndicatorSection() == column;
        const bool rises = isSorted && horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        QAction* action =
            columns->addAction(plainMenuText(model()->headerData(column, Qt::Horizontal).toString()), this,
                               [this, column, rises] {
                                   sortByColumn(column, rises ? Qt::DescendingOrder : Qt::AscendingOrder);
                               });
        action->setCheckable(true);
        action->setChecked(isSorted);
    }
}

bool TableView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || watched != horizontalHeader()->viewport() || model() == nullptr)
        return QTableView::eventFilter(watched, event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int column = horizontalHeader()->logicalIndexAt(help->pos());
    const QString text =
        column < 0 ? QString() : model()->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString();
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy) && model() != nullptr)
        copy(selectionModel()->hasSelection());
    else
        QTableView::keyPressEvent(event);
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() == nullptr || model()->rowCount() == 0) {
        QPainter painter(viewport());
        paintHint(painter, *viewport(), m_hint);
    }
}

bool TableView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QString text = index.data(Qt::ToolTipRole).toString();
    if (text.isEmpty() && index.isValid() && sizeHintForIndex(index).width() > visualRect(index).width())
        text = index.data().toString();
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(), visualRect(index));
    return true;
}

} // namespace leaven
