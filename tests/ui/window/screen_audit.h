#pragma once

#include <QStringList>

class QWidget;

namespace leaven::test {

/// What would trouble a user of the window as it is now, a line for each: text that is cut off, a control
/// with no name or explanation, one that Tab misses or reaches out of order, and a mnemonic with two
/// meanings.
QStringList screenFaults(QWidget& window);

} // namespace leaven::test
