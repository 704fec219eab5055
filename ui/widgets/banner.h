#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace leaven {

/// A strip that asks for attention, with buttons for what can be done. Hidden while it has no text.
class Banner : public QWidget {
public:
    explicit Banner(QWidget* parent = nullptr);

    /// Plain text.
    void setText(const QString& text);
    QString text() const;
    QPushButton* addButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
};

} // namespace leaven
