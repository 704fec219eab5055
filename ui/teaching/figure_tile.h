#pragma once

#include "ui/teaching/sparsity.h"

#include <QFrame>

class QLabel;

namespace leaven {

/// A share in large type, before and after expansion, above its counts.
class FigureTile : public QFrame {
    Q_OBJECT

public:
    FigureTile(const char* name, const QString& title, const QString& toolTip);

    /// The tile hides where nothing is possible.
    void setCount(const FillCount& count, bool isExpanded);

protected:
    void changeEvent(QEvent* event) override;

private:
    void enlargeShare();

    QLabel* m_share;
    QLabel* m_counts;
};

} // namespace leaven
