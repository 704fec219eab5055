#include "ui/experiments/sweep_view.h"

#include "ui/experiments/sweep_chart.h"
#include "ui/widgets/computed_table.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace leaven {
namespace {

/// Leaves the box alone if it has these items: it may be open while runs come in.
void offerChoices(QComboBox& box, const QStringList& items)
{
    QStringList present;
    for (int index = 0; index < box.count(); ++index)
        present.append(box.itemText(index));
    if (present == items)
        return;
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentText();
    box.clear();
    box.addItems(items);
    box.setCurrentText(chosen);
}

ComputedCell spreadCell(const Spread& spread)
{
    ComputedCell cell = ComputedCell::number(spread.count > 0 ? std::optional(spread.mean) : std::nullopt);
    if (spread.count > 1)
        cell.text += " ± " + ComputedCell::number(spread.deviation).text;
    return cell;
}

} // namespace

SweepView::SweepView(QWidget* parent)
    : QWidget(parent), m_suggestion(headingLabel()), m_openWinner(new QPushButton(tr("Open this run"))),
      m_measure(new QComboBox), m_axis(new QComboBox), m_chart(new SweepChart),
      m_settings(new ComputedTable(tr("Table of settings"))),
      m_tests(new ComputedTable(tr("Tests against no expansion")))
{
    m_suggestion->setObjectName("suggestion");
    m_settings->setObjectName("sweepSettings");
    m_tests->setObjectName("sweepTests");
    m_openWinner->setToolTip(tr("Fit the suggested setting, and show it in Explore"));
    m_settings->makeSortable();
    m_tests->makeSortable();
    m_tests->setHint(tr("No run with expansion has finished."));

    auto* tabs = new QTabWidget;
    tabs->addTab(createChartPage(), tr("Chart"));
    for (ComputedTable* table : {m_settings, m_tests})
        tabs->addTab(table, table->accessibleName());
    auto* top = new QHBoxLayout;
    top->addWidget(m_suggestion, 1);
    top->addWidget(m_openWinner);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(tabs, 1);

    connect(m_chart, &SweepChart::runChosen, this, &SweepView::runChosen);
    connect(m_openWinner, &QPushButton::clicked, this,
            [this] { Q_EMIT runChosen(*suggestSetting(*m_sweep).winner); });
    connect(m_settings, &ComputedTable::rowActivated, this,
            [this](std::size_t row) { Q_EMIT runChosen(sweepCells(*m_sweep)[row].settings()); });
}

QWidget* SweepView::createChartPage()
{
    m_measure->setObjectName("chartMeasure");
    m_axis->setToolTip(tr("The setting that varies along the chart"));
    auto* choices = new QHBoxLayout;
    for (const auto& [title, box] : {std::pair{tr("Show"), m_measure}, {tr("against"), m_axis}}) {
        auto* label = new QLabel(title);
        label->setBuddy(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choices->addWidget(label);
        choices->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &SweepView::showChart);
    }
    QLabel* hint = mutedLabel(tr("Click a point to open that run"));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    choices->addWidget(hint, 1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(choices);
    layout->addWidget(m_chart, 1);
    return page;
}

void SweepView::setSweep(std::shared_ptr<const Sweep> sweep)
{
    m_sweep = std::move(sweep);
    const Suggestion suggestion = suggestSetting(*m_sweep);
    m_suggestion->setText(fromUtf8(suggestion.text));
    m_openWinner->setVisible(suggestion.winner.has_value());

    m_measures = sweepMeasures(*m_sweep);
    m_axes = sweepAxes(m_sweep->grid);
    QStringList names;
    for (const Measure& measure : m_measures)
        names.append(fromUtf8(measure.name));
    offerChoices(*m_measure, names);
    names.clear();
    for (const SweepAxis& axis : m_axes)
        names.append(axis.title);
    offerChoices(*m_axis, names);
    showChart();
    showSettings();
    showTests();
}

void SweepView::showChart()
{
    if (m_measure->currentIndex() < 0 || m_axis->currentIndex() < 0) {
        m_chart->setSweep(nullptr);
        return;
    }
    const Measure& measure = m_measures[m_measure->currentIndex()];
    m_measure->setToolTip(plainToolTip(fromUtf8(measure.meaning)));
    m_chart->setSweep(m_sweep, m_axes[m_axis->currentIndex()], measure);
}

void SweepView::showSettings()
{
    const std::vector<SweepCell> cells = sweepCells(*m_sweep);
    const auto name = [sweep = m_sweep, cells](std::size_t row) {
        return ComputedCell{fromUtf8(describeMethod(cells[row].settings()))};
    };
    std::vector<ComputedColumn> columns{
        {tr("Setting"), tr("Double-click a row to open its first seed's run"), {}, name}};
    for (const Measure& measure : m_measures) {
        const double best = highestMean(cells, measure.key);
        const auto score = [sweep = m_sweep, cells, key = measure.key, best](std::size_t row) {
            const Spread spread = cells[row].spread(key);
            ComputedCell cell = spreadCell(spread);
            cell.bold = spread.mean == best;
            return cell;
        };
        columns.push_back(
            {fromUtf8(measure.name), fromUtf8(measure.meaning), ComputedColumn::Kind::Number, score});
    }
    m_settings->setContent(cells.size(), std::move(columns));
}

void SweepView::showTests()
{
    using Kind = ComputedColumn::Kind;
    const auto tests = std::make_shared<const std::vector<MethodTest>>(testAgainstNoExpansion(*m_sweep));
    const auto ofTest = [tests](auto cell) {
        return [tests, cell](std::size_t row) { return cell((*tests)[row]); };
    };
    const auto finding = [](const MethodTest& test) {
        if (test.isSignificant())
            return ComputedCell{.text = test.difference.mean > 0 ? tr("▲ Higher") : tr("▼ Lower"),
                                .bold = true};
        return ComputedCell{test.difference.count < MethodTest::fewestPairs
                                ? tr("Too few pairs: the test needs %1").arg(MethodTest::fewestPairs)
                                : tr("No clear difference")};
    };
    m_tests->setContent(
        tests->size(),
        {{tr("Method"), {}, Kind::Text, ofTest([](const MethodTest& test) {
              return ComputedCell{fromUtf8(describeMethod(test.settings))};
          })},
         {tr("Measure"), {}, Kind::Text, ofTest([](const MethodTest& test) {
              return ComputedCell{fromUtf8(test.measure.name)};
          })},
         {tr("Pairs"),
          tr("Runs with and without expansion that have the same model, number of topics and seed"),
          Kind::Number, ofTest([](const MethodTest& test) {
              return ComputedCell::number(double(test.difference.count), 0);
          })},
         {tr("Mean change"), tr("From no expansion"), Kind::Number,
          ofTest([](const MethodTest& test) { return ComputedCell::number(test.difference.mean); })},
         {tr("Wilcoxon p"), tr("The two-sided signed-rank test, not corrected for the number of tests"),
          Kind::Number, ofTest([](const MethodTest& test) { return ComputedCell::number(test.pValue, 4); })},
         {tr("At the 5% level"), {}, Kind::Text, ofTest(finding), true}});
}

} // namespace leaven
