#pragma once

#include "ui/widgets/delegates.h"

namespace leaven {

/// An item of a list or menu: its display text, above its detailRole in a quieter colour.
class TwoLineDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override;
};

/// The second line.
constexpr int detailRole = Qt::AccessibleDescriptionRole;

} // namespace leaven
