#include "ui/trends/trend_view.h"

#include "ui/drawing/trend_chart.h"
#include "ui/widgets/text.h"

namespace leaven {

TrendView::TrendView(QWidget* parent) : PaintedChart(tr("Shares over time"), parent) {}

void TrendView::setLines(std::shared_ptr<const Breakdown> periods, std::vector<TopicId> topics,
                         QStringList names)
{
    m_periods = std::move(periods);
    m_topics = std::move(topics);
    m_names = std::move(names);
    update();
}

QString TrendView::describe(QPointF position) const
{
    if (!m_periods || m_periods->slices.empty())
        return {};
    const TrendChart chart{*m_periods, m_topics, m_names};
    const Slice& slice = m_periods->slices[chart.periodAt(position.x(), chartArea(), chartStyle())];
    QStringList lines{describeSlice(slice)};
    for (std::size_t index = 0; index < m_topics.size() && slice.rows > 0; ++index)
        lines << describeShare(m_names[qsizetype(index)], slice.share(m_topics[index]));
    return lines.join('\n');
}

void TrendView::draw(QPainter& painter)
{
    if (m_periods)
        TrendChart{*m_periods, m_topics, m_names}.draw(painter, chartArea(), chartStyle());
}

QString describeShare(const QString& name, const ShareEstimate& estimate)
{
    return TrendView::tr("%1: %2 (%3 to %4)")
        .arg(name, percentText(estimate.share), percentText(estimate.low), percentText(estimate.high));
}

QString describeSlice(const Slice& slice)
{
    return (slice.partial ? TrendView::tr("%1 (in part), texts: %2") : TrendView::tr("%1, texts: %2"))
        .arg(fromUtf8(slice.label), countText(slice.rows));
}

} // namespace leaven
