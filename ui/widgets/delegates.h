#pragma once

#include "core/base/documents.h"

#include <QStyledItemDelegate>

namespace leaven {

/// Left and right of a cell's content.
constexpr int cellMargin = 5;

/// A topic's number on its colour. It starts at the left of `area`; the chip's own rectangle is returned.
QRect paintTopicChip(QPainter& painter, const QRect& area, TopicId topic);
QSize topicChipSize(const QFontMetrics& metrics, TopicId topic);

/// Paints a cell's background and focus, and leaves its content to a subclass.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const final;

protected:
    /// The painter has the cell's font and text colour; the option's rectangle is inside the margins.
    virtual void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const = 0;
};

/// The chip of TopicRole, if the cell has one, and then the display text.
class TopicChipDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override;
};

/// The display text, and then a bar of length BarRole in the colour of TopicRole.
class BarDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override;
};

} // namespace leaven
