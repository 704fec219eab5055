#pragma once

#include <QSplitter>

namespace leaven {

/// Two panes, whose division is remembered under a name.
class Splitter : public QSplitter {
public:
    /// `share` is the first pane's, until the user moves the handle.
    Splitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second, double share);
};

} // namespace leaven
