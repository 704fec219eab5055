#pragma once

#include "core/experiments/summary.h"

#include <QString>

namespace leaven {

/// What a chart of a sweep runs along, and the value at which it holds the other setting.
struct SweepAxis {
    enum class Along { Scale, Topics };

    Along along = Along::Scale;
    double held = 0;
    QString title; ///< Names both

    bool operator==(const SweepAxis&) const = default;
};

/// Those along a setting that varies come first.
std::vector<SweepAxis> sweepAxes(const SweepGrid& grid);

struct SweepPoint {
    double position = 0;
    SweepCell cell;
};

/// An expansion with a model. It points into the sweep.
struct SweepSeries {
    QString name;
    int style = 0;           ///< The same for this pairing in every chart of the sweep
    bool isBaseline = false; ///< No expansion
    bool isLevel = false;    ///< It does not depend on the axis, so its one value spans the chart
    std::vector<SweepPoint> points;
};

std::vector<SweepSeries> sweepSeries(const Sweep& sweep, const SweepAxis& axis, std::string_view measure);

} // namespace leaven
