#pragma once

#include <QScrollArea>

namespace leaven {

class Session;

/// The settings of the next run, in the order in which they act, and the runs so far.
class SetupPanel : public QScrollArea {
    Q_OBJECT

public:
    /// The actions are offered as buttons under the file's name.
    SetupPanel(Session& session, const QList<QAction*>& textActions, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;
};

} // namespace leaven
