#pragma once

#include "ui/import/import_preview.h"

#include <QAbstractTableModel>

namespace leaven {

/// The rows being imported. Columns with a role come first, and the others are greyed.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(std::shared_ptr<const ImportPreview> preview);
    bool isText(int column) const { return m_columns[std::size_t(column)].isText; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct ShownColumn {
        const Column* column = nullptr;
        QString role;
        bool isText = false;
    };

    std::shared_ptr<const ImportPreview> m_preview;
    std::vector<ShownColumn> m_columns;
};

} // namespace leaven
