#include "core/experiments/tables.h"

#include "core/experiments/summary.h"
#include "core/export/csv_writing.h"
#include "core/export/formatting.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace leaven {

namespace {

using TableRow = std::vector<std::string>;

constexpr int csvDecimals = 6;
constexpr int shownDecimals = 3;

std::string spreadText(const Spread& spread)
{
    if (spread.count == 0)
        return {};
    return fixedText(spread.mean, shownDecimals) +
           (spread.count > 1 ? " ± " + fixedText(spread.deviation, shownDecimals) : "");
}

std::string pValueText(double pValue)
{
    return pValue < 0.001 ? "<0.001" : fixedText(pValue, 3);
}

std::string csvTable(const std::vector<TableRow>& rows)
{
    std::string text(byteOrderMark);
    for (const TableRow& row : rows)
        appendCsvRow(text, row);
    return text;
}

TableRow pairingKeys(const Settings& settings)
{
    return {settings.expansion.method, numberText(effectiveScale(settings.expansion)), settings.model.method};
}

/// Every name here is Leaven's own, and has no character that LaTeX reserves.
TableRow pairingNames(const Settings& settings)
{
    const ExpansionMethod& expansion = expansionMethod(settings.expansion.method);
    return {std::string(expansion.name),
            expansion.usesScale() ? numberText(effectiveScale(settings.expansion)) : "--",
            std::string(modelMethod(settings.model.method).name)};
}

std::string latexTable(const std::string& caption, const std::vector<TableRow>& rows)
{
    std::string text = "\\begin{table}\n\\centering\n\\caption{" + caption +
                       "}\n\\resizebox{\\linewidth}{!}{%\n" + "\\begin{tabular}{lrl" +
                       std::string(rows.front().size() - 3, 'r') + "}\n\\toprule\n";
    for (const TableRow& row : rows)
        text += joinTexts(row, " & ") + (&row == &rows.front() ? " \\\\\n\\midrule\n" : " \\\\\n");
    return text + "\\bottomrule\n\\end{tabular}}\n\\end{table}\n";
}

std::string latexNumber(const std::string& number, bool bold, const std::string& rest)
{
    return "$" + (bold ? "\\mathbf{" + number + "}" : number) + rest + "$";
}

std::string latexSummary(const Sweep& sweep)
{
    const std::vector<SweepCell> cells = sweepCells(sweep);
    std::vector<TableRow> rows{{"Expansion", "$S$", "Model", "$K$"}};
    for (const SweepCell& cell : cells)
        rows.emplace_back(pairingNames(cell.settings())).push_back(numberText(*cell.settings().model.topics));
    for (const Measure& measure : sweepMeasures(sweep)) {
        rows.front().emplace_back(measure.name);
        const double best = highestMean(cells, measure.key);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Spread spread = cells[index].spread(measure.key);
            const std::string deviation =
                spread.count > 1 ? " \\pm " + fixedText(spread.deviation, shownDecimals) : "";
            rows[index + 1].push_back(spread.count == 0 ? "--"
                                                        : latexNumber(fixedText(spread.mean, shownDecimals),
                                                                      spread.mean == best, deviation));
        }
    }
    return latexTable("Mean and standard deviation over seeds. The highest mean is in bold.", rows);
}

std::string latexTests(const Sweep& sweep)
{
    const std::vector<Measure> present = sweepMeasures(sweep);
    std::vector<TableRow> rows{{"Expansion", "$S$", "Model", "Pairs"}};
    for (const Measure& measure : present)
        rows.front().emplace_back(measure.name);
    for (const MethodTest& test : testAgainstNoExpansion(sweep)) {
        const TableRow names = pairingNames(test.settings);
        if (!std::equal(names.begin(), names.end(), rows.back().begin())) {
            rows.emplace_back(names).push_back(numberText(test.difference.count));
            rows.back().resize(rows.front().size(), "--");
        }
        const auto column = std::ranges::find(rows.front(), test.measure.name) - rows.front().begin();
        rows.back()[std::size_t(column)] = latexNumber(
            (test.difference.mean > 0 ? "+" : "") + fixedText(test.difference.mean, shownDecimals),
            test.isSignificant(), "\\ (" + pValueText(test.pValue) + ")");
    }
    if (rows.size() == 1)
        return {};
    return "\n" +
           latexTable(
               "Mean change from no expansion, with the $p$-value of the two-sided Wilcoxon signed-rank "
               "test on runs paired by $K$ and seed. Bold: $p < 0.05$.",
               rows);
}

} // namespace

std::string resultsCsv(const Sweep& sweep)
{
    const std::vector<Measure> present = sweepMeasures(sweep);
    std::vector<TableRow> rows{{"expand", "scale", "model", "topics", "seed"}};
    for (const Measure& measure : present)
        rows.front().emplace_back(measure.key);
    for (const SweepResult& result : sweep.results) {
        TableRow& row = rows.emplace_back(pairingKeys(result.settings));
        row.push_back(numberText(*result.settings.model.topics));
        row.push_back(numberText(result.settings.model.seed));
        for (const Measure& measure : present) {
            const auto score = result.score(measure.key);
            row.push_back(score ? fixedText(*score, csvDecimals) : "");
        }
    }
    return csvTable(rows);
}

std::string summaryCsv(const Sweep& sweep)
{
    const std::vector<Measure> present = sweepMeasures(sweep);
    std::vector<TableRow> rows{{"expand", "scale", "model", "topics", "seeds"}};
    for (const Measure& measure : present) {
        rows.front().push_back(std::string(measure.key) + "_mean");
        rows.front().push_back(std::string(measure.key) + "_sd");
    }
    for (const SweepCell& cell : sweepCells(sweep)) {
        TableRow& row = rows.emplace_back(pairingKeys(cell.settings()));
        row.push_back(numberText(*cell.settings().model.topics));
        row.push_back(numberText(cell.runs.size()));
        for (const Measure& measure : present) {
            const Spread spread = cell.spread(measure.key);
            row.push_back(spread.count > 0 ? fixedText(spread.mean, csvDecimals) : "");
            row.push_back(spread.count > 1 ? fixedText(spread.deviation, csvDecimals) : "");
        }
    }
    return csvTable(rows);
}

std::string testsCsv(const Sweep& sweep)
{
    std::vector<TableRow> rows{{"expand", "scale", "model", "measure", "pairs", "mean_change", "wilcoxon_p"}};
    for (const MethodTest& test : testAgainstNoExpansion(sweep)) {
        TableRow& row = rows.emplace_back(pairingKeys(test.settings));
        row.insert(row.end(), {std::string(test.measure.key), numberText(test.difference.count),
                               fixedText(test.difference.mean, csvDecimals), numberText(float(test.pValue))});
    }
    return csvTable(rows);
}

std::string latexTables(const Sweep& sweep)
{
    return "% Needs \\usepackage{booktabs,graphicx}\n" + latexSummary(sweep) + latexTests(sweep);
}

std::string plainSummary(const Sweep& sweep)
{
    const std::vector<Measure> present = sweepMeasures(sweep);
    std::vector<TableRow> rows{{"Setting"}};
    for (const Measure& measure : present)
        rows.front().emplace_back(measure.name);
    for (const SweepCell& cell : sweepCells(sweep)) {
        rows.push_back({describeMethod(cell.settings())});
        for (const Measure& measure : present)
            rows.back().push_back(spreadText(cell.spread(measure.key)));
    }
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const auto width = [&](const TableRow& row) { return characterCount(row[column]); };
        const std::size_t widest = width(*std::ranges::max_element(rows, {}, width));
        for (TableRow& row : rows)
            row[column].insert(column == 0 ? row[column].size() : 0, widest - width(row), ' ');
    }
    std::string text;
    for (const TableRow& row : rows)
        text += joinTexts(row, "  ") + '\n';
    return text;
}

} // namespace leaven
