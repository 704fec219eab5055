#pragma once

#include "core/base/documents.h"

#include <QColor>

namespace leaven {

/// A topic's colour, in the window and in reports; grey for noTopic. Colours repeat, so show the number too.
QColor topicColor(TopicId topic);

} // namespace leaven
