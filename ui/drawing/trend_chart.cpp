#include "ui/drawing/trend_chart.h"

#include "core/export/formatting.h"
#include "ui/drawing/topic_colors.h"

#include <QPainter>

#include <algorithm>

namespace leaven {
namespace {

constexpr double trendMargin = 6;

QString periodText(const Slice& slice)
{
    return QString::fromStdString(slice.label) + (slice.partial ? "*" : "");
}

/// Where shares and periods fall in the chart.
struct TrendFrame {
    QRectF plot;
    std::size_t periods = 0;
    double step = 0; ///< Between the lines of the grid
    int steps = 0;

    TrendFrame(const TrendChart& chart, const QRectF& area, const ChartStyle& style)
        : periods(chart.periods.slices.size())
    {
        double highestShare = 0;
        double highestBound = 0;
        for (const Slice& slice : chart.periods.slices) {
            if (slice.tooFew)
                continue;
            for (const TopicId topic : chart.topics) {
                highestShare = std::max(highestShare, slice.share(topic).share);
                highestBound = std::max(highestBound, slice.share(topic).high);
            }
        }
        // One period with a handful of texts must not flatten the rest: its band runs off the top instead.
        const double highest = std::max(std::min(highestBound, 1.6 * highestShare), 0.002);
        const int most = std::clamp(int(area.height() / (2.4 * style.lineHeight())), 2, 6);
        for (const double candidate : {0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5}) {
            step = candidate;
            steps = int(std::ceil(highest / step - 1e-9));
            if (steps <= most)
                break;
        }
        double legend = 0;
        for (const QString& name : chart.names)
            legend = std::max(legend, style.widthOf("000" + name) + 3 * trendMargin);
        plot = area.adjusted(style.widthOf(tickText(steps)) + trendMargin, style.lineHeight() / 2,
                             -std::min(legend, 0.32 * area.width()) - 1, -1.5 * style.lineHeight());
    }

    QString tickText(int tick) const
    {
        return QString::fromStdString(formatPercent(tick * step, step < 0.01 ? 1 : 0));
    }
    double pitch() const { return plot.width() / double(periods); }
    double x(std::size_t period) const { return plot.left() + (double(period) + 0.5) * pitch(); }
    double y(double share) const
    {
        return plot.bottom() - std::min(1.0, share / (steps * step)) * plot.height();
    }
};

void drawTrendAxes(QPainter& painter, const TrendChart& chart, const TrendFrame& frame, const QRectF& area,
                   const ChartStyle& style)
{
    const double line = style.lineHeight();
    for (int tick = 0; tick <= frame.steps; ++tick) {
        const double y = frame.y(tick * frame.step);
        painter.setPen(QPen(tick == 0 ? style.muted : style.grid, 1));
        painter.drawLine(QLineF(frame.plot.left(), y, frame.plot.right(), y));
        drawLabel(painter,
                  {area.left(), y - line / 2, frame.plot.left() - area.left() - trendMargin + 1, line},
                  frame.tickText(tick), style.muted, Qt::AlignRight);
    }
    const std::vector<Slice>& slices = chart.periods.slices;
    const auto labelArea = [&](std::size_t period) {
        const double width = std::min(style.widthOf(periodText(slices[period])), area.width());
        return QRectF(
            std::clamp(frame.x(period) - width / 2, area.left(), std::max(area.left(), area.right() - width)),
            frame.plot.bottom() + 0.4 * line, width, line);
    };
    const auto drawPeriod = [&](std::size_t period) {
        painter.setPen(QPen(style.muted, 1));
        painter.drawLine(
            QLineF(frame.x(period), frame.plot.bottom(), frame.x(period), frame.plot.bottom() + 3));
        drawLabel(painter, labelArea(period), periodText(slices[period]), style.muted);
    };
    // The first and the last always have a label, and between them every so many that fit.
    const std::size_t last = slices.size() - 1;
    const double room = std::max(labelArea(0).width(), labelArea(last).width()) + 1.2 * line;
    const auto stride = std::size_t(std::ceil(room / frame.pitch()));
    for (std::size_t period = 0; period < last; period += stride) {
        if (period == 0 || labelArea(period).right() + 0.7 * line < labelArea(last).left())
            drawPeriod(period);
    }
    drawPeriod(last);
}

void drawBand(QPainter& painter, const TrendChart& chart, TopicId topic, const TrendFrame& frame)
{
    QColor color = topicColor(topic);
    color.setAlphaF(chart.topics.size() > 1 ? 0.13F : 0.2F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    QPolygonF band;
    for (std::size_t period = 0; period <= frame.periods; ++period) {
        if (period < frame.periods && !chart.periods.slices[period].tooFew) {
            const ShareEstimate estimate = chart.periods.slices[period].share(topic);
            band.prepend({frame.x(period), frame.y(estimate.high)});
            band.append({frame.x(period), frame.y(estimate.low)});
            continue;
        }
        if (band.size() == 2)
            painter.drawRect(QRectF(band.front(), band.back()).adjusted(-3, 0, 3, 0));
        else if (!band.empty())
            painter.drawPolygon(band);
        band.clear();
    }
}

void drawSeries(QPainter& painter, const TrendChart& chart, TopicId topic, const TrendFrame& frame,
                const ChartStyle& style)
{
    const std::vector<Slice>& slices = chart.periods.slices;
    const QColor color = topicColor(topic);
    const auto point = [&](std::size_t period) {
        return QPointF(frame.x(period), frame.y(slices[period].share(topic).share));
    };
    const auto isShown = [&](std::size_t period) { return period < slices.size() && !slices[period].tooFew; };
    QList<QLineF> lines[2];
    for (std::size_t period = 1; period < slices.size(); ++period) {
        if (isShown(period - 1) && isShown(period))
            lines[slices[period - 1].partial || slices[period].partial].append(
                {point(period - 1), point(period)});
    }
    painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines[0]);
    painter.setPen(QPen(color, 1.8, Qt::DotLine, Qt::FlatCap));
    painter.drawLines(lines[1]);
    painter.setPen(QPen(color, 1.4));
    for (std::size_t period = 0; period < slices.size(); ++period) {
        const bool alone = !isShown(period - 1) && !isShown(period + 1);
        if (isShown(period) && (slices[period].partial || alone || frame.pitch() > 12)) {
            const double radius = slices[period].partial ? 2.8 : 1.8;
            painter.setBrush(slices[period].partial ? style.background : color);
            painter.drawEllipse(point(period), radius, radius);
        }
    }
}

/// Each name stands level with the end of its line, as nearly as the others allow.
void drawLineNames(QPainter& painter, const TrendChart& chart, const TrendFrame& frame, const QRectF& area,
                   const ChartStyle& style)
{
    const double pitch = style.lineHeight() + 4;
    std::size_t last = frame.periods - 1;
    while (last > 0 && chart.periods.slices[last].tooFew)
        --last;
    std::vector<std::pair<double, qsizetype>> ends;
    ends.reserve(std::size_t(chart.names.size()));
    for (qsizetype index = 0; index < chart.names.size(); ++index)
        ends.emplace_back(frame.y(chart.periods.slices[last].share(chart.topics[std::size_t(index)]).share),
                          index);
    std::ranges::sort(ends);
    for (std::size_t place = 1; place < ends.size(); ++place)
        ends[place].first = std::max(ends[place].first, ends[place - 1].first + pitch);
    double lowest = frame.plot.bottom() - pitch / 2;
    std::ranges::reverse(ends);
    for (const auto& [wanted, index] : ends) {
        const double y = std::min(wanted, lowest);
        lowest = y - pitch;
        const TopicId topic = chart.topics[std::size_t(index)];
        const QRectF chip(frame.plot.right() + trendMargin, y - pitch / 2 + 2, style.widthOf("000") + 2,
                          pitch - 4);
        drawTopicChip(painter, chip, topic);
        const double left = chip.right() + trendMargin;
        drawLabel(painter, {left, chip.top(), area.right() - left, chip.height()}, chart.names[index],
                  style.text);
    }
}

} // namespace

void TrendChart::draw(QPainter& painter, const QRectF& area, const ChartStyle& style) const
{
    if (periods.slices.empty())
        return;
    const TrendFrame frame(*this, area, style);
    if (!frame.plot.isValid())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font);
    drawTrendAxes(painter, *this, frame, area, style);
    for (const TopicId topic : topics)
        drawBand(painter, *this, topic, frame);
    for (const TopicId topic : topics)
        drawSeries(painter, *this, topic, frame, style);
    drawLineNames(painter, *this, frame, area, style);
    painter.restore();
}

std::size_t TrendChart::periodAt(double x, const QRectF& area, const ChartStyle& style) const
{
    const TrendFrame frame(*this, area, style);
    const double place = frame.plot.isValid() ? (x - frame.plot.left()) / frame.pitch() : 0;
    return std::size_t(std::clamp(place, 0.0, double(frame.periods - 1)));
}

} // namespace leaven
