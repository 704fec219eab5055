#pragma once

#include "core/models/plain_lda.h"
#include "ui/overview/painted_chart.h"

namespace leaven {

class Walk;

/// The odds of the token in hand as a product for each topic, above a strip on which the draw falls.
class OddsChart : public PaintedChart {
    Q_OBJECT

public:
    OddsChart();

    void showWalk(const Walk& walk);

    /// A topic's line, as it is written out.
    struct Line {
        QString words;
        QString documentCounts;
        QString documentLikesTopic;
        QString wordCounts;
        QString topicLikesWord;
        QString probability;
    };
    const std::vector<Line>& lines() const { return m_lines; }

    QString describe(QPointF position) const override;

protected:
    void changeEvent(QEvent* event) override;
    void draw(QPainter& painter) override;

private:
    void fitHeight();
    void drawLine(QPainter& painter, const QRectF& area, TopicId topic) const;
    void drawStrip(QPainter& painter, const QRectF& area) const;

    PlainLda::Draw m_draw;
    std::vector<Line> m_lines;
    QString m_word;
    QString m_explanation;
};

} // namespace leaven
