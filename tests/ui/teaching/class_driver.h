#pragma once

#include "tests/ui/window/window_driver.h"
#include "ui/teaching/step_view.h"

#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace leaven::test {

/// The window as a teacher works it.
class ClassDriver : public WindowDriver {
public:
    enum View { SparsityTab, StepTab, NeighboursTab, SentenceTab };

    bool openSample(const QString& action)
    {
        trigger(action);
        return waitForTexts();
    }

    bool showView(View view)
    {
        auto& tabs = find<QTabWidget>("tabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        find<QTabWidget>("lessonViews").setCurrentIndex(view);
        return waitForView();
    }

    /// Until the view has caught up, and any sweeps that it plays are done, at full speed.
    bool waitForView()
    {
        find<QTimer>("walkPlayer").setInterval(1);
        return waitUntil([this] {
            const auto* view = qobject_cast<LessonView*>(find<QTabWidget>("lessonViews").currentWidget());
            return view->isCurrent() && !find<StepView>().isPlaying() &&
                   session.fit().state() == FitRunner::State::Idle;
        });
    }

    bool setScale(int scale)
    {
        find<QSlider>("lessonScale").setValue(scale);
        return waitForView();
    }

    bool startTour()
    {
        trigger("tour");
        return waitUntil([this] { return find<QPushButton>("tourNext").isVisible(); }) && waitForView();
    }

    /// A click that leaves repainting for later, for buttons that are pressed hundreds of times.
    void press(const QString& button) { find<QPushButton>(button).click(); }

    const Walk& walk() { return *find<StepView>().walk(); }
    QString label(const QString& name) { return find<QLabel>(name).text(); }
    /// A figure's counts, such as "6 → 18 of 18".
    QString figure(const QString& name) { return find<QWidget>(name).accessibleDescription(); }

    QStringList column(const QString& table, int index = 0)
    {
        const QAbstractItemModel& model = *find<QTableView>(table).model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells.append(model.index(row, index).data().toString());
        return cells;
    }
};

} // namespace leaven::test
