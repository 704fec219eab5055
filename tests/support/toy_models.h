#pragma once

#include "core/models/model.h"

#include <functional>

namespace leaven::test {

Documents documentsOf(const std::vector<std::vector<WordId>>& rows);

/// Counts of words in topics, or the like, row by row.
using CountTable = std::vector<int>;

/// How likely each table is, up to a factor.
using TableOdds = std::map<CountTable, double>;

double totalVariation(const TableOdds& a, const TableOdds& b);

/// The counts behind topics that were smoothed by `beta`. The last word must be one that is never used.
CountTable countsBehind(const Matrix& wordTopic, double beta);

/// The Dirichlet-multinomial log-likelihood of a table, whose columns are the distributions.
double logPolyaOfColumns(const CountTable& table, std::size_t columns, double prior);

/// Visits every way to give each of `variables` items one of `values`.
void forEachAssignment(std::size_t variables, std::size_t values,
                       const std::function<void(const std::vector<std::size_t>&)>& visit);

/// Fits a model on one thread, and calls `visit` after each of its last `samples` sweeps.
void forEachSample(const ModelMethod& method, const ModelInput& input, int samples,
                   const std::function<void(const FittedModel&)>& visit);

} // namespace leaven::test
