#pragma once

#include <QMainWindow>

namespace leaven {

class MainWindow : public QMainWindow {
    Q_OBJECT
};

} // namespace leaven
