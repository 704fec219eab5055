#include "ui/quality/quality_text.h"

#include "core/evaluation/verdict.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>

namespace leaven {
namespace {

struct QualityText {
    Q_DECLARE_TR_FUNCTIONS(QualityText)
};

} // namespace

QString verdictSign(Verdict::Outcome outcome)
{
    return outcome == Verdict::Outcome::Helped ? u"▲"_qs
           : outcome == Verdict::Outcome::Hurt ? u"▼"_qs
                                               : u"≈"_qs;
}

QColor verdictColor(Verdict::Outcome outcome, const QPalette& palette)
{
    if (outcome == Verdict::Outcome::Helped)
        return isDark(palette) ? QColor(0x4c, 0xd0, 0xa0) : QColor(0x00, 0x7a, 0x58);
    if (outcome == Verdict::Outcome::Hurt)
        return isDark(palette) ? QColor(0xff, 0x8a, 0x65) : QColor(0xc0, 0x39, 0x00);
    return mutedColor(palette);
}

QString verdictMethod(const Verdict& verdict)
{
    const QLocale locale;
    return QualityText::tr(
               "One word was hidden from each of %1 texts, and the topics were learnt again, with and "
               "without expansion. Expansion changed the log-probability of a hidden word by %2 ± %3. "
               "No labels were used, and added words do not count.")
        .arg(countText(verdict.heldOutWords),
             (verdict.gain > 0 ? "+" : "") + locale.toString(verdict.gain, 'f', 3),
             locale.toString(verdict.standardError, 'f', 3));
}

QString stabilitySummary(const Stability& stability)
{
    return QualityText::tr("Stable topics: %1 of %2.")
        .arg(stableTopicCount(stability))
        .arg(stability.found.size());
}

ComputedCell topicCell(const Topics& topics, TopicId topic)
{
    if (topic == noTopic)
        return {u"–"_qs, int(topics.list.size())};
    return {.text = fromUtf8(topics.list[topic].name), .value = topic, .topic = topic};
}

void showMetrics(ComputedTable& table, const std::vector<std::pair<QString, Metrics>>& runs)
{
    std::vector<Measure> shown;
    std::ranges::copy_if(measures(), std::back_inserter(shown), [&](const Measure& measure) {
        return measure.read != nullptr && std::ranges::any_of(runs, [&](const auto& run) {
                   return measure.read(run.second).has_value();
               });
    });
    const auto name = [shown](std::size_t row) {
        return ComputedCell{.text = fromUtf8(shown[row].name), .toolTip = fromUtf8(shown[row].meaning)};
    };
    std::vector<ComputedColumn> columns{
        {.title = QualityText::tr("Measure"), .cell = name, .stretches = runs.size() > 1}};
    for (const auto& [title, metrics] : runs) {
        const auto value = [shown, runs, own = metrics](std::size_t row) {
            const std::optional<double> score = shown[row].read(own);
            ComputedCell cell = ComputedCell::number(score);
            cell.bold = std::ranges::any_of(runs, [&](const auto& rival) {
                return shown[row].read(rival.second) && score > shown[row].read(rival.second);
            });
            return cell;
        };
        columns.push_back({.title = title, .kind = ComputedColumn::Kind::Number, .cell = value});
    }
    if (runs.size() == 1) {
        columns.push_back(
            {.title = QualityText::tr("Meaning"),
             .cell = [shown](std::size_t row) { return ComputedCell{fromUtf8(shown[row].meaning)}; },
             .stretches = true});
    }
    table.setContent(shown.size(), std::move(columns));
}

} // namespace leaven
