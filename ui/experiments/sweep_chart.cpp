#include "ui/experiments/sweep_chart.h"

#include "ui/charts/save_chart.h"
#include "ui/drawing/chart_style.h"
#include "ui/drawing/ticks.h"
#include "ui/drawing/topic_colors.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/text.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <map>
#include <numbers>

namespace leaven {
namespace {

constexpr double chartGap = 10;
constexpr double legendSample = 30;

QColor seriesColor(const SweepSeries& series, const ChartStyle& style)
{
    const bool onDark = style.background.lightness() < style.text.lightness();
    return series.isBaseline ? style.muted : topicColor(series.style - 1).lighter(onDark ? 135 : 100);
}

QPen seriesPen(const SweepSeries& series, const ChartStyle& style)
{
    return {seriesColor(series, style), 1.8,
            series.isBaseline || series.isLevel ? Qt::DashLine : Qt::SolidLine};
}

/// A shape of its own for each series, so that colour is not the only signal.
void drawSeriesMarker(QPainter& painter, QPointF center, const SweepSeries& series, const ChartStyle& style)
{
    constexpr std::array corners{24, 4, 3, 4, 3, 5};
    constexpr std::array turns{0.0, 0.125, -0.25, 0.0, 0.25, -0.25};
    const std::size_t shape = std::size_t(series.style) % corners.size();
    const double radius = shape == 0 ? 5 : 6.5;
    QPolygonF polygon;
    for (int corner = 0; corner < corners[shape]; ++corner) {
        const double angle = 2 * std::numbers::pi * (turns[shape] + double(corner) / corners[shape]);
        polygon.append(center + radius * QPointF(std::cos(angle), std::sin(angle)));
    }
    painter.setPen(QPen(style.background, 1));
    painter.setBrush(seriesColor(series, style));
    painter.drawPolygon(polygon);
}

} // namespace

struct SweepChart::Frame {
    QRectF plot;
    std::map<double, std::vector<std::size_t>> seriesAt; ///< For each position, those with a point there
    double low = 0;
    double high = 1;
    double step = 1;

    double x(double position) const
    {
        const double span = seriesAt.rbegin()->first - seriesAt.begin()->first;
        const double inset = 0.07 * plot.width();
        return span > 0 ? std::lerp(plot.left() + inset, plot.right() - inset,
                                    (position - seriesAt.begin()->first) / span)
                        : plot.center().x();
    }

    /// Series stand a little apart, so that their bars do not hide one another.
    double x(double position, std::size_t series) const
    {
        const std::vector<std::size_t>& here = seriesAt.at(position);
        const double apart = std::min(12.0, 0.1 * plot.width() / double(here.size()));
        return x(position) +
               apart * (double(std::ranges::find(here, series) - here.begin()) - double(here.size() - 1) / 2);
    }

    double y(double value) const
    {
        return std::lerp(plot.bottom(), plot.top(), (value - low) / (high - low));
    }

    QString tickText(double value) const
    {
        return QLocale().toString(value + 0.0, 'f', std::max(0, -int(std::floor(std::log10(step) + 1e-9))));
    }
};

SweepChart::SweepChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Chart of the sweep. The table of settings holds the same figures."));
    setMouseTracking(true);
    setMinimumHeight(7 * fontMetrics().height());
    addSaveChartAction(this, tr("sweep"));
}

void SweepChart::setSweep(std::shared_ptr<const Sweep> sweep, const SweepAxis& axis, const Measure& measure)
{
    m_series = sweep ? sweepSeries(*sweep, axis, measure.key) : std::vector<SweepSeries>();
    m_sweep = std::move(sweep);
    m_axis = axis;
    m_measure = measure;
    m_hovered = nullptr;
    update();
}

SweepChart::Frame SweepChart::frame() const
{
    const ChartStyle style = ChartStyle::of(palette(), font());
    Frame frame;
    std::vector<double> values;
    double legend = 0;
    for (const SweepSeries& series : m_series) {
        legend = std::max(legend, style.widthOf(series.name));
        for (const SweepPoint& point : series.points) {
            frame.seriesAt[point.position].push_back(std::size_t(&series - m_series.data()));
            const Spread spread = point.cell.spread(m_measure.key);
            values.insert(values.end(), {spread.mean - spread.deviation, spread.mean + spread.deviation});
            for (const SweepResult& run : point.cell.runs)
                values.push_back(run.score(m_measure.key).value_or(spread.mean));
        }
    }
    const auto [least, most] = std::ranges::minmax(values);
    frame.step = roundTickInterval(std::max(most - least, 0.01),
                                   std::clamp(int(height() / style.lineHeight() / 2.5), 2, 8));
    frame.low = frame.step * std::floor(least / frame.step - 0.1);
    frame.high = frame.step * std::ceil(most / frame.step + 0.1);
    const double ticks =
        std::max(style.widthOf(frame.tickText(frame.low)), style.widthOf(frame.tickText(frame.high)));
    frame.plot = QRectF(rect()).adjusted(ticks + 2 * chartGap, 2.2 * style.lineHeight(),
                                         -std::min(legend + legendSample + 3 * chartGap, width() / 3.0),
                                         -2.7 * style.lineHeight());
    return frame;
}

std::vector<SweepChart::Dot> SweepChart::dots() const
{
    if (m_series.empty())
        return {};
    const Frame area = frame();
    std::vector<Dot> dots;
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        for (const SweepPoint& point : m_series[index].points) {
            for (const SweepResult& run : point.cell.runs) {
                if (const auto score = run.score(m_measure.key))
                    dots.push_back({{area.x(point.position, index), area.y(*score)}, &run});
            }
        }
    }
    return dots;
}

const SweepResult* SweepChart::runAt(const QPointF& place) const
{
    // A click on a mean opens the seed nearest to it, which may be some way up or down the bar.
    const auto distance = [&](const Dot& dot) {
        return std::hypot(dot.place.x() - place.x(), (dot.place.y() - place.y()) / 5);
    };
    const std::vector<Dot> all = dots();
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) < 10 ? nearest->run : nullptr;
}

void SweepChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const ChartStyle style = ChartStyle::of(palette(), font());
    painter.fillRect(rect(), style.background);
    if (m_series.empty()) {
        paintHint(painter, *this, tr("Runs appear here as they finish."));
        return;
    }
    const Frame area = frame();
    drawAxes(painter, area, style);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_series.size(); ++index)
        drawSeries(painter, area, style, index);
    drawLegend(painter, area, style);
    painter.setPen(QPen(style.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const Dot& dot : dots()) {
        if (dot.run == m_hovered)
            painter.drawEllipse(dot.place, 6, 6);
    }
}

void SweepChart::drawAxes(QPainter& painter, const Frame& frame, const ChartStyle& style) const
{
    const QRectF& plot = frame.plot;
    const double line = style.lineHeight();
    drawLabel(
        painter, {chartGap, line / 3, width() - 2 * chartGap, line},
        tr("%1: mean and standard deviation over seeds. Higher is better.").arg(fromUtf8(m_measure.name)),
        style.muted);
    for (auto tick = std::lround(frame.low / frame.step); tick <= std::lround(frame.high / frame.step);
         ++tick) {
        const double value = double(tick) * frame.step;
        painter.setPen(style.grid);
        painter.drawLine(QLineF(plot.left(), frame.y(value), plot.right(), frame.y(value)));
        drawLabel(painter, {0, frame.y(value) - line / 2, plot.left() - chartGap, line},
                  frame.tickText(value), style.muted, Qt::AlignRight);
    }
    double taken = 0;
    for (const auto& [position, series] : frame.seriesAt) {
        const QString text = QLocale().toString(position);
        const QRectF label(frame.x(position) - style.widthOf(text) / 2, plot.bottom() + 3,
                           style.widthOf(text), line);
        if (label.left() < taken)
            continue;
        drawLabel(painter, label, text, style.muted, Qt::AlignHCenter);
        taken = label.right() + chartGap;
    }
    drawLabel(painter, {plot.left(), plot.bottom() + line + 5, plot.width(), line}, m_axis.title, style.text,
              Qt::AlignHCenter);
}

void SweepChart::drawSeries(QPainter& painter, const Frame& frame, const ChartStyle& style,
                            std::size_t index) const
{
    const SweepSeries& series = m_series[index];
    const QColor color = seriesColor(series, style);
    QPolygonF means;
    for (const SweepPoint& point : series.points) {
        const Spread spread = point.cell.spread(m_measure.key);
        const double x = frame.x(point.position, index);
        const double top = frame.y(spread.mean + spread.deviation);
        const double bottom = frame.y(spread.mean - spread.deviation);
        means.append(QPointF(x, frame.y(spread.mean)));
        QColor faint = color;
        faint.setAlphaF(0.12F);
        if (series.isLevel)
            painter.fillRect(QRectF(frame.plot.left(), top, frame.plot.width(), bottom - top), faint);
        painter.setPen(QPen(style.tint(color, 0.4), 4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(x, top, x, bottom));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const SweepResult& run : point.cell.runs) {
            if (const auto score = run.score(m_measure.key))
                painter.drawEllipse(QPointF(x, frame.y(*score)), 2.5, 2.5);
        }
    }
    painter.setPen(seriesPen(series, style));
    if (series.isLevel)
        painter.drawLine(QLineF(frame.plot.left(), means.first().y(), frame.plot.right(), means.first().y()));
    else
        painter.drawPolyline(means);
    for (const QPointF& mean : means)
        drawSeriesMarker(painter, mean, series, style);
}

void SweepChart::drawLegend(QPainter& painter, const Frame& frame, const ChartStyle& style) const
{
    const double left = frame.plot.right() + 1.5 * chartGap;
    const double line = style.lineHeight();
    const double pitch = std::min(1.4 * line, (height() - frame.plot.top()) / double(m_series.size()));
    double y = frame.plot.top() + line / 2;
    for (const SweepSeries& series : m_series) {
        painter.setPen(seriesPen(series, style));
        painter.drawLine(QLineF(left, y, left + legendSample, y));
        drawSeriesMarker(painter, {left + legendSample / 2, y}, series, style);
        const double text = left + legendSample + chartGap / 2;
        drawLabel(painter, {text, y - line / 2, width() - text, line}, series.name, style.text);
        y += pitch;
    }
}

void SweepChart::mouseMoveEvent(QMouseEvent* event)
{
    const SweepResult* run = runAt(event->position());
    if (std::exchange(m_hovered, run) == run)
        return;
    setCursor(run != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
    if (run == nullptr) {
        QToolTip::hideText();
        return;
    }
    const QString text =
        tr("%1, seed %2\n%3: %4\nClick to open this run")
            .arg(fromUtf8(describeMethod(run->settings)), QString::number(run->settings.model.seed),
                 fromUtf8(m_measure.name), QLocale().toString(*run->score(m_measure.key), 'f', 3));
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

void SweepChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const SweepResult* run = runAt(event->position());
        run != nullptr && event->button() == Qt::LeftButton)
        Q_EMIT runChosen(run->settings);
}

void SweepChart::leaveEvent(QEvent* /*event*/)
{
    m_hovered = nullptr;
    update();
}

} // namespace leaven
