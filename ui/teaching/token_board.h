#pragma once

#include "ui/drawing/chart_style.h"

#include <QAbstractScrollArea>

namespace leaven {

class Walk;

/// A line for each text of a walk, with its tokens in their topics' colours. It lays out only what is in
/// sight.
class TokenBoard : public QAbstractScrollArea {
    Q_OBJECT

public:
    TokenBoard();

    /// The walk must last until the next call.
    void setWalk(const Walk* walk);
    /// Repaints, and scrolls to the token in hand.
    void followToken();

Q_SIGNALS:
    /// By a click or an arrow key.
    void tokenChosen(std::size_t token);
    /// By Space or Enter.
    void advanceRequested();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    /// The width of its tokens.
    double widestText() const;
    QString labelOf(std::size_t token) const;
    /// The boxes of a text's tokens, in the viewport.
    std::vector<QRectF> boxesOf(std::size_t text) const;
    double topOf(std::size_t text) const;
    void paintText(QPainter& painter, std::size_t text, const ChartStyle& style) const;
    void paintToken(QPainter& painter, const QRectF& box, std::size_t token, const ChartStyle& style) const;

    const Walk* m_walk = nullptr;
    QFont m_font;
    double m_pitch = 1;
    double m_tokensLeft = 0;
};

} // namespace leaven
