#include "ui/import/preview_model.h"

#include "ui/widgets/text.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace leaven {

void PreviewModel::setPreview(std::shared_ptr<const ImportPreview> preview)
{
    beginResetModel();
    m_preview = std::move(preview);
    m_columns.clear();
    const std::vector<Column>& columns = m_preview->shownTable().columns;
    const auto add = [&](const std::string& name, const QString& role, bool isText = false) {
        const auto column = std::ranges::find(columns, name, &Column::name);
        if (column != columns.end() && std::ranges::count(m_columns, &*column, &ShownColumn::column) == 0)
            m_columns.push_back({&*column, role, isText});
    };
    const InputSettings& input = m_preview->input;
    for (const std::string& name : input.textColumns)
        add(name, tr("Text"), true);
    add(input.dateColumn, tr("Date"));
    add(input.groupColumn, tr("Group"));
    add(input.labelColumn, tr("Label"));
    const std::vector<ShownColumn> used = m_columns;
    for (const Column& column : columns) {
        if (std::ranges::count(used, &column, &ShownColumn::column) == 0)
            m_columns.push_back({&column, {}, false});
    }
    endResetModel();
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_preview ? 0 : int(m_preview->shownTable().rowCount());
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ShownColumn& shown = m_columns[std::size_t(index.column())];
    if (role == Qt::DisplayRole)
        return fromUtf8(shown.column->cells[std::size_t(index.row())].substr(0, 1'000)).simplified();
    if (role == Qt::ForegroundRole && shown.role.isEmpty() && m_preview->file)
        return mutedColor(QGuiApplication::palette());
    return {};
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section >= columnCount() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return QAbstractTableModel::headerData(section, orientation, role);
    if (!m_preview->file)
        return tr("As it stands in the file");
    const ShownColumn& shown = m_columns[std::size_t(section)];
    const QString name = fromUtf8(shown.column->name).left(200).simplified();
    return shown.role.isEmpty() || shown.role.compare(name, Qt::CaseInsensitive) == 0
               ? name
               : tr("%1: %2").arg(shown.role, name);
}

} // namespace leaven
