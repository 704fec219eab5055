#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace leaven {

/// A chart or table with a heading, a button to save it, and a line that says how to read it.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(const QString& heading, QWidget* content, QAction* save, QWidget* parent = nullptr);

    void setHeading(const QString& heading);
    void setKey(const QString& key);
    /// Puts a control beside the heading.
    void addControl(QWidget* control);

private:
    QHBoxLayout* m_top;
    QLabel* m_heading;
    QLabel* m_key;
};

} // namespace leaven
