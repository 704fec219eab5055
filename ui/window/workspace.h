#pragma once

#include "ui/window/tabs.h"

#include <QWidget>

class QTabWidget;

namespace leaven {

class Banner;

/// An open project: the set-up panel beside the tabs.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `buttons` stand beside the tabs, the first as the primary one; `textActions` go to the set-up panel.
    Workspace(Session& session, const QList<QAction*>& buttons, const QList<QAction*>& textActions,
              QWidget* parent = nullptr);

    void showTab(int index);
    void setSetupShown(bool shown);
    void focusSearch();

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitButtons();
    void makeRoom(int index);
    void createPage(int index);
    void offerTabs();
    void markOutOfDate();

    Session& m_session;
    QList<Tab> m_entries;
    QWidget* m_setup;
    QTabWidget* m_tabs;
    QWidget* m_buttons;
    Banner* m_outOfDate;
    bool m_wantsSetup = true;
};

} // namespace leaven
