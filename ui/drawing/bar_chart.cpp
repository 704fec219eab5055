#include "ui/drawing/bar_chart.h"

#include "core/export/formatting.h"
#include "ui/drawing/topic_colors.h"

#include <QPainter>

namespace leaven {
namespace {

void drawInterval(QPainter& painter, double from, double to, double y, double cap, const QColor& color)
{
    painter.setPen(QPen(color, 1));
    const QLineF lines[] = {{from, y, to, y}, {from, y - cap, from, y + cap}, {to, y - cap, to, y + cap}};
    painter.drawLines(lines, 3);
}

} // namespace

BarChart BarChart::ofGroups(const Breakdown& groups, const std::vector<TopicId>& topics)
{
    BarChart chart;
    for (const Slice& group : groups.slices) {
        for (const TopicId topic : topics) {
            const ShareEstimate estimate = group.share(topic);
            chart.bars.push_back({topic == topics.front() ? QString::fromStdString(group.label) : QString(),
                                  estimate.share, QString::fromStdString(formatPercent(estimate.share)),
                                  topicColor(topic), estimate.low, estimate.high,
                                  topics.size() > 1 ? topic : noTopic});
        }
    }
    return chart;
}

double BarChart::rowHeight(const ChartStyle& style)
{
    return std::round(1.45 * style.lineHeight());
}

void BarChart::draw(QPainter& painter, const QRectF& area, const ChartStyle& style) const
{
    constexpr double gap = 6;
    double labelWidth = 0;
    double valueWidth = 0;
    double chipWidth = 0;
    double longest = 1e-12;
    for (const Bar& bar : bars) {
        labelWidth = std::max(labelWidth, style.widthOf(bar.label));
        valueWidth = std::max(valueWidth, style.widthOf(bar.valueText));
        if (bar.chip != noTopic)
            chipWidth = std::max(chipWidth, style.widthOf(bar.chip < 99 ? "000" : "0000") + gap);
        longest = std::max({longest, bar.value, bar.high});
    }
    const double width = (area.width() + 4 * gap) / double(columns) - 4 * gap;
    labelWidth = std::min(labelWidth, 0.48 * width);
    const double scale = std::max(0.0, width - labelWidth - chipWidth - valueWidth - 2 * gap) / longest;
    const double pitch = std::min(rowHeight(style), area.height() / double(std::max<std::size_t>(rows(), 1)));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const Bar& bar = bars[index];
        const std::size_t column = index / rows();
        const double left = area.left() + double(column) * (width + 4 * gap);
        const double start = left + labelWidth + gap + chipWidth;
        const double top = area.top() + double(index % rows()) * pitch;
        const double middle = top + pitch / 2;
        // A widget that scrolls paints only what shows.
        if (painter.hasClipping() && !painter.clipBoundingRect().intersects({left, top, width, pitch}))
            continue;
        // Bars without a label belong to the one above: a rule parts such sets.
        if (index > 0 && !bar.label.isEmpty() && bars[index - 1].label.isEmpty())
            painter.fillRect(QRectF(left, top - 0.5, width, 1), style.grid);
        drawLabel(painter, {left, top, labelWidth, pitch}, bar.label, style.text);
        if (bar.chip != noTopic)
            drawTopicChip(painter, {start - chipWidth, top + 2, chipWidth - gap, pitch - 4}, bar.chip);
        const bool hasInterval = bar.high > bar.low;
        painter.setPen(Qt::NoPen);
        painter.setBrush(hasInterval ? style.tint(bar.color, 0.7) : bar.color);
        painter.drawRoundedRect(QRectF(start, middle - 0.29 * pitch, bar.value * scale, 0.58 * pitch), 2, 2);
        if (hasInterval)
            drawInterval(painter, start + bar.low * scale, start + bar.high * scale, middle, 0.14 * pitch,
                         style.text);
        drawLabel(painter, {start + std::max(bar.value, bar.high) * scale + gap - 1, top, valueWidth, pitch},
                  bar.valueText, style.muted);
    }
    painter.restore();
}

} // namespace leaven
