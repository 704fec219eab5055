#include "core/models/count_histogram.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <numeric>

namespace leaven {
namespace {

constexpr int fixedPointSteps = 5;

/// Keeps an unused topic alive, and a prior finite where the counts do not bound it.
double boundedPrior(double prior)
{
    return std::clamp(prior, 1e-4, 1e4);
}

} // namespace

void CountHistogram::add(const CountHistogram& other)
{
    m_occurrences.resize(std::max(m_occurrences.size(), other.m_occurrences.size()));
    for (std::size_t count = 0; count < other.m_occurrences.size(); ++count)
        m_occurrences[count] += other.m_occurrences[count];
    // Sorted, so that sums do not depend on which thread counted what.
    m_large.insert(m_large.end(), other.m_large.begin(), other.m_large.end());
    std::ranges::sort(m_large);
}

template <typename Function>
double CountHistogram::sumOfRises(double prior, const Function& function) const
{
    const double base = function(prior);
    double sum = 0;
    for (std::size_t count = 1; count < m_occurrences.size(); ++count) {
        if (m_occurrences[count] > 0)
            sum += double(m_occurrences[count]) * (function(prior + double(count)) - base);
    }
    for (const std::size_t count : m_large)
        sum += function(prior + double(count)) - base;
    return sum;
}

double CountHistogram::logRising(double prior) const
{
    // Eigen's lgamma is the re-entrant one; std::lgamma writes a global.
    return sumOfRises(prior, [](double x) { return Eigen::numext::lgamma(x); });
}

double CountHistogram::logRisingSlope(double prior) const
{
    return sumOfRises(prior, [](double x) { return Eigen::numext::digamma(x); });
}

void estimatePrior(std::span<double> prior, std::span<const CountHistogram> counts,
                   const CountHistogram& totals)
{
    for (int step = 0; step < fixedPointSteps; ++step) {
        const double slope = totals.logRisingSlope(std::accumulate(prior.begin(), prior.end(), 0.0));
        for (std::size_t k = 0; k < prior.size() && slope > 0; ++k)
            prior[k] = boundedPrior(prior[k] * counts[k].logRisingSlope(prior[k]) / slope);
    }
}

double estimateSymmetricPrior(double prior, std::size_t categories, const CountHistogram& counts,
                              const CountHistogram& totals)
{
    for (int step = 0; step < fixedPointSteps; ++step) {
        const double slope = double(categories) * totals.logRisingSlope(prior * double(categories));
        if (slope > 0)
            prior = boundedPrior(prior * counts.logRisingSlope(prior) / slope);
    }
    return prior;
}

} // namespace leaven
