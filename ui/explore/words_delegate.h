#pragma once

#include "ui/widgets/delegates.h"

namespace leaven {

struct ShownWord {
    QString text;
    bool added = false;

    /// An added word has a plus sign, so that colour is not the only signal.
    QString label() const { return added ? '+' + text : text; }
};

using ShownWords = QList<ShownWord>;

QString joinWords(const ShownWords& words);

/// Draws the words of WordsRole, with the added ones marked. In a cell of several lines, a text's own words
/// keep to the first, so that the added ones always show.
class WordsDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    /// The word under a point of the cell, if there is one.
    static std::optional<ShownWord> wordAt(const ShownWords& words, const QRect& cell,
                                           const QFontMetrics& metrics, const QPoint& point);

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override;
};

} // namespace leaven
