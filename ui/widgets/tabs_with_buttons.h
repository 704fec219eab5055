#pragma once

#include <QWidget>

class QTabWidget;

namespace leaven {

/// Tabs with buttons at the far end of their row or, where that would hide a tab, on a row above.
class TabsWithButtons : public QWidget {
public:
    TabsWithButtons(QTabWidget* tabs, QWidget* buttons);

protected:
    bool event(QEvent* event) override;

private:
    void placeButtons();

    QTabWidget* m_tabs;
    QWidget* m_buttons;
};

} // namespace leaven
