#pragma once

#include <QStackedWidget>

class QLabel;
class QPainter;

namespace leaven {

/// Shows its content or, while there is nothing to show, a line that says what to do.
class EmptyHint : public QStackedWidget {
public:
    EmptyHint(QWidget* content, const QString& hint, QWidget* parent = nullptr);

    /// Plain text. An empty hint shows the content.
    void setHint(const QString& hint);

private:
    QLabel* m_label;
};

/// The same look, for a widget that paints itself.
void paintHint(QPainter& painter, const QWidget& widget, const QString& hint);

} // namespace leaven
