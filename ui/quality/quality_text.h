#pragma once

#include "core/experiments/measures.h"
#include "core/project/project.h"
#include "ui/widgets/computed_table.h"

// How assessments read, wherever the window shows them.
namespace leaven {

QString verdictSign(Verdict::Outcome outcome);
QColor verdictColor(Verdict::Outcome outcome, const QPalette& palette);
/// How the verdict was reached, with its figures.
QString verdictMethod(const Verdict& verdict);

/// Such as "14 of 20 topics are stable."
QString stabilitySummary(const Stability& stability);

/// A topic's chip and name; a dash for noTopic.
ComputedCell topicCell(const Topics& topics, TopicId topic);

/// A row for each measure that some run has: its name, then a column a run. The best of a row is bold.
void showMetrics(ComputedTable& table, const std::vector<std::pair<QString, Metrics>>& runs);

} // namespace leaven
