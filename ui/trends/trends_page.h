#pragma once

#include "core/trends/trends.h"
#include "ui/jobs/background_job.h"

#include <QWidget>

class QComboBox;

namespace leaven {

class BarView;
class BreakdownModel;
class ChartPanel;
class EmptyHint;
class Session;
class TopicSizeTable;
class TrendView;

/// The Trends tab: the chosen topics' shares over time and by group, with their intervals.
class TrendsPage : public QWidget {
    Q_OBJECT

public:
    explicit TrendsPage(Session& session, QWidget* parent = nullptr);

private:
    struct Counts {
        std::shared_ptr<const Topics> topics; ///< Null while there is nothing to show
        std::shared_ptr<const Breakdown> periods;
        std::shared_ptr<const Breakdown> groups;
    };

    QWidget* makeCharts();
    void recount();
    void showCounts(Counts counts);
    void followSelection();
    void showChosenTopics();

    Session& m_session;
    Counts m_counts;
    std::vector<TopicId> m_chosen; ///< By the user; the largest topics stand in while it is empty
    TopicSizeTable* m_table;
    QComboBox* m_period;
    TrendView* m_lines;
    BarView* m_bars;
    BreakdownModel* m_periodModel;
    BreakdownModel* m_groupModel;
    ChartPanel* m_timePanel = nullptr;
    ChartPanel* m_groupPanel = nullptr;
    EmptyHint* m_hint = nullptr;
    BackgroundJob m_counting;
};

} // namespace leaven
