#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace leaven {

class Session;

/// A part of the set-up panel: a column of controls under a heading.
class SetupSection : public QWidget {
public:
    /// An empty title gives no heading.
    SetupSection(Session& session, const QString& title);

protected:
    Session& session() const { return m_session; }
    void add(QWidget* widget);
    /// A control that fills the line after its label.
    QWidget* addRow(const QString& label, QWidget* control, QWidget* after = nullptr);

    /// A label for what stands in the way of a run.
    static QLabel* problemLabel();
    /// Sets a label's text, and hides it if that is empty.
    static void showText(QLabel* label, const QString& text);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Session& m_session;
    QVBoxLayout* m_layout;
};

} // namespace leaven
