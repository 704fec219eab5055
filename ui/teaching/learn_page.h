#pragma once

#include <QWidget>

class QLabel;
class QSlider;
class QTabWidget;

namespace leaven {

class MethodBox;
class Session;

/// The Learn tab: four views of why short texts defeat LDA, and what expansion does about it. It repeats the
/// method and S of the set-up panel, which presentation mode hides.
class LearnPage : public QWidget {
    Q_OBJECT

public:
    explicit LearnPage(Session& session, QWidget* parent = nullptr);

    template <typename View>
    View& showView()
    {
        auto* view = findChild<View*>();
        setCurrent(view);
        return *view;
    }

private:
    QWidget* createExpansionBar();
    void setCurrent(QWidget* view);
    void showSettings();

    Session& m_session;
    QTabWidget* m_views;
    MethodBox* m_method;
    QSlider* m_scale;
    QLabel* m_scaleValue;
};

} // namespace leaven
