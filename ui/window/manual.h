#pragma once

#include <QDialog>

namespace leaven {

/// The pages of docs/, which are embedded in the program. It deletes itself when closed.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent, const QString& page = "tutorial.md");
};

} // namespace leaven
