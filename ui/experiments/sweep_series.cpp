#include "ui/experiments/sweep_series.h"

#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <set>

namespace leaven {
namespace {

struct SeriesText {
    Q_DECLARE_TR_FUNCTIONS(SeriesText)
};

QString seriesName(const Settings& settings)
{
    const ExpansionMethod& expansion = expansionMethod(settings.expansion.method);
    const ModelMethod& model = modelMethod(settings.model.method);
    if (expansion.key == "none")
        return SeriesText::tr("%1, no expansion").arg(fromUtf8(model.name));
    return fromUtf8(expansion.name) + (expansion.key == model.key ? QString() : " + " + fromUtf8(model.name));
}

} // namespace

std::vector<SweepAxis> sweepAxes(const SweepGrid& grid)
{
    const std::set<int> topics(grid.topics.begin(), grid.topics.end());
    std::set<double> scales;
    for (const Settings& run : gridRuns(grid)) {
        if (expansionMethod(run.expansion.method).usesScale())
            scales.insert(effectiveScale(run.expansion));
    }
    std::vector<SweepAxis> axes;
    if (scales.size() > 1 || (!scales.empty() && topics.size() == 1)) {
        for (const int count : topics)
            axes.push_back(
                {SweepAxis::Along::Scale, double(count), SeriesText::tr("S, with %1 topics").arg(count)});
    }
    if (scales.empty()) {
        axes.push_back({SweepAxis::Along::Topics, 1, SeriesText::tr("Topics")});
    } else if (topics.size() > 1) {
        for (const double scale : scales)
            axes.push_back({SweepAxis::Along::Topics, scale,
                            SeriesText::tr("Topics, with S = %1").arg(QLocale().toString(scale))});
    }
    return axes;
}

std::vector<SweepSeries> sweepSeries(const Sweep& sweep, const SweepAxis& axis, std::string_view measure)
{
    const bool alongScale = axis.along == SweepAxis::Along::Scale;
    std::vector<SweepSeries> all;
    for (const SweepCell& cell : sweepCells(sweep)) {
        const Settings& settings = cell.settings();
        const bool usesScale = expansionMethod(settings.expansion.method).usesScale();
        const QString name = seriesName(settings);
        auto series = std::ranges::find(all, name, &SweepSeries::name);
        if (series == all.end())
            series = all.insert(series, {name, int(all.size()), settings.expansion.method == "none",
                                         alongScale && !usesScale});
        const double scale = effectiveScale(settings.expansion);
        const double topics = *settings.model.topics;
        const bool isHeld = alongScale ? topics == axis.held : !usesScale || scale == axis.held;
        if (isHeld && cell.spread(measure).count > 0)
            series->points.push_back({alongScale ? scale : topics, cell});
    }
    std::erase_if(all, [](const SweepSeries& series) { return series.points.empty(); });
    for (SweepSeries& series : all)
        std::ranges::sort(series.points, {}, &SweepPoint::position);
    return all;
}

} // namespace leaven
