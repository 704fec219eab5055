#include "ui/widgets/splitter.h"

#include <QSettings>

namespace leaven {

Splitter::Splitter(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                   double share)
    : QSplitter(orientation)
{
    setObjectName(name);
    addWidget(first);
    addWidget(second);
    setChildrenCollapsible(false);
    const QString key = "layout/" + name;
    share = QSettings().value(key, share).toDouble();
    // Sizes beyond any screen are scaled down in proportion.
    setSizes({int(10000 * share), int(10000 * (1 - share))});
    connect(this, &QSplitter::splitterMoved, this, [this, key] {
        const QList<int> both = sizes();
        QSettings().setValue(key, double(both[0]) / (both[0] + both[1]));
    });
}

} // namespace leaven
