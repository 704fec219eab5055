#pragma once

#include "ui/cleaning/cleaning_preview.h"

#include <QAbstractTableModel>

namespace leaven {

/// Some rows or words of a preview, under fixed headings.
class CleaningModel : public QAbstractTableModel {
    Q_OBJECT

public:
    CleaningModel(QStringList headings, QObject* parent);

    /// Does nothing if both are as they were, so that a view keeps its place.
    void show(std::shared_ptr<const CleaningPreview> preview, std::vector<std::uint32_t> items);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    const CleaningPreview& preview() const { return *m_preview; }
    std::uint32_t item(int row) const { return m_items[std::size_t(row)]; }

private:
    QStringList m_headings;
    std::shared_ptr<const CleaningPreview> m_preview;
    std::vector<std::uint32_t> m_items;
};

/// Texts before and after cleaning.
class BeforeAfterModel : public CleaningModel {
    Q_OBJECT

public:
    enum Columns { Row, Before, After };

    explicit BeforeAfterModel(QObject* parent = nullptr);

    /// The words that a row is left with.
    QStringList words(int row) const;
    QVariant data(const QModelIndex& index, int role) const override;
};

class WordCountModel : public CleaningModel {
    Q_OBJECT

public:
    enum Columns { Word, Count };

    explicit WordCountModel(QObject* parent = nullptr);

    const std::string& word(int row) const { return preview().corpus.vocabulary()[item(row)]; }
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace leaven
