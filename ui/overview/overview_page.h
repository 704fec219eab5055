#pragma once

#include <QWidget>

namespace leaven {

class BarView;
class ChartPanel;
class EmptyHint;
class Session;
class TopicSizeTable;

/// The Overview tab: the topics' sizes beside their map.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session, QWidget* parent = nullptr);

private:
    void showTopics();

    Session& m_session;
    TopicSizeTable* m_table;
    BarView* m_sizeChart; ///< Never shown: it is what saving the table as a chart draws
    ChartPanel* m_sizes;
    EmptyHint* m_hint;
};

} // namespace leaven
