#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace leaven {

class LearnPage;
class Session;

/// A strip that leads through the lesson on the toy sample, working the window at each stop.
class Tour : public QWidget {
    Q_OBJECT

public:
    /// `showLearnPage` brings the Learn tab to the front.
    Tour(Session& session, std::function<LearnPage&()> showLearnPage);

    /// The toy must be open. The tour ends when another project is, so it never changes a user's own.
    void start();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void goTo(int index);

    Session& m_session;
    std::function<LearnPage&()> m_showLearnPage;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_back;
    QPushButton* m_next;
    int m_index = 0;
};

} // namespace leaven
