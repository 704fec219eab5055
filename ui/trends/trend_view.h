#pragma once

#include "core/trends/trends.h"
#include "ui/overview/painted_chart.h"

#include <memory>

namespace leaven {

/// Some topics' shares over time.
class TrendView : public PaintedChart {
    Q_OBJECT

public:
    explicit TrendView(QWidget* parent = nullptr);

    void setLines(std::shared_ptr<const Breakdown> periods, std::vector<TopicId> topics, QStringList names);
    QString describe(QPointF position) const override;

protected:
    void draw(QPainter& painter) override;

private:
    std::shared_ptr<const Breakdown> m_periods;
    std::vector<TopicId> m_topics;
    QStringList m_names;
};

/// Such as "Card arrival: 12.0% (9.8% to 14.6%)".
QString describeShare(const QString& name, const ShareEstimate& estimate);

/// Such as "Jan 2024, texts: 310".
QString describeSlice(const Slice& slice);

} // namespace leaven
