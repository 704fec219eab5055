#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace leaven {

class Session;

struct Tab {
    QString title;
    QString toolTip;
    /// Called when the tab is first shown, so a page starts from the session as it is by then.
    QWidget* (*create)(Session&) = nullptr;
    /// For a tab that suits only some runs; asked whenever the current run changes.
    bool (*isOffered)(const Session&) = nullptr;
    bool showsRunStrips = true;
};

/// The window's tabs, in order. Learn is the last.
QList<Tab> windowTabs();

/// Strips under the tabs that speak of the current run. They are made with the window, and hide themselves
/// while they have nothing to say.
QList<QWidget*> runStrips(Session& session);

} // namespace leaven
