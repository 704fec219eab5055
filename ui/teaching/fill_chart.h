#pragma once

#include "ui/overview/painted_chart.h"
#include "ui/teaching/sparsity.h"

namespace leaven {

/// Draws a FillPicture. The pointer or the arrow keys pick a cell, which a line below puts into words.
class FillChart : public PaintedChart {
    Q_OBJECT

public:
    /// A sentence for each FillPicture::Cell, with %1 for the row's name and %2 for the column's.
    FillChart(const QString& name, QStringList sentences);

    void setPicture(FillPicture picture);
    const FillPicture& picture() const { return m_picture; }

protected:
    void draw(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void pointAt(std::optional<QPoint> cell);
    QRectF cellBox(int row, int column) const;
    void drawNames(QPainter& painter, const ChartStyle& small, bool columnsAreNamed) const;
    void drawCells(QPainter& painter) const;
    void drawFoot(QPainter& painter, const QRectF& area) const;

    QStringList m_sentences;
    FillPicture m_picture;
    QRectF m_grid;
    std::optional<QPoint> m_pointed; ///< Column and row
};

} // namespace leaven
