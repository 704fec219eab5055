#include "ui/window/main_window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    leaven::MainWindow window;
    window.show();
    return QApplication::exec();
}
