#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace leaven::test {

/// The total variation distance between a sampler's visits and the exact posterior over every way to give
/// `variables` items one of `values` each. `next()` advances the sampler and returns its assignment;
/// `logJoint(assignment)` need not be normalised.
template <typename Next, typename LogJoint>
double distanceFromPosterior(std::size_t variables, std::size_t values, std::size_t samples, const Next& next,
                             const LogJoint& logJoint)
{
    std::vector<double> visits(std::size_t(std::lround(std::pow(values, variables))));
    for (std::size_t sample = 0; sample < samples; ++sample) {
        std::size_t state = 0;
        for (const auto value : next())
            state = state * values + std::size_t(value);
        visits.at(state) += 1 / double(samples);
    }
    std::vector<double> exact;
    double total = 0;
    for (std::size_t state = 0; state < visits.size(); ++state) {
        std::vector<int> assignment(variables);
        for (std::size_t i = variables, rest = state; i-- > 0; rest /= values)
            assignment[i] = int(rest % values);
        total += exact.emplace_back(std::exp(logJoint(assignment)));
    }
    double distance = 0;
    for (std::size_t state = 0; state < visits.size(); ++state)
        distance += std::abs(visits[state] - exact[state] / total) / 2;
    return distance;
}

/// log p(counts) under a symmetric Dirichlet-multinomial.
inline double logPolya(const std::vector<int>& counts, double prior)
{
    double sum = 0;
    double total = 0;
    for (const int count : counts) {
        sum += std::lgamma(prior + count) - std::lgamma(prior);
        total += count;
    }
    const double mass = prior * double(counts.size());
    return sum + std::lgamma(mass) - std::lgamma(mass + total);
}

} // namespace leaven::test
