#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace leaven {

/// How often each positive count occurs: all that a Dirichlet-multinomial's likelihood and Minka's fixed
/// point need to know (Wallach 2008, section 2.3).
class CountHistogram {
public:
    void add(std::size_t count)
    {
        if (count >= denseLimit) {
            m_large.push_back(count);
            return;
        }
        if (count >= m_occurrences.size())
            m_occurrences.resize(count + 1);
        ++m_occurrences[count];
    }

    void add(const CountHistogram& other);

    /// The sum of log Γ(prior + count) − log Γ(prior).
    double logRising(double prior) const;

    /// The sum of ψ(prior + count) − ψ(prior): the derivative of logRising().
    double logRisingSlope(double prior) const;

private:
    static constexpr std::size_t denseLimit = 1024;

    template <typename Function>
    double sumOfRises(double prior, const Function& function) const;

    std::vector<std::size_t> m_occurrences;
    std::vector<std::size_t> m_large;
};

/// Minka 2000, equation 55: a prior for each category, from each category's counts and the groups' totals.
void estimatePrior(std::span<double> prior, std::span<const CountHistogram> counts,
                   const CountHistogram& totals);

/// The same for one prior shared by all categories.
double estimateSymmetricPrior(double prior, std::size_t categories, const CountHistogram& counts,
                              const CountHistogram& totals);

} // namespace leaven
