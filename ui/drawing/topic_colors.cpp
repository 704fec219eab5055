#include "ui/drawing/topic_colors.h"

#include <array>

namespace leaven {

QColor topicColor(TopicId topic)
{
    // From the colour-blind-safe sets of Okabe and Ito and of Paul Tol, less those that vanish on white or
    // black.
    static constexpr std::array<QRgb, 12> colors{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00,
                                                 0x999933, 0xaa4499, 0x44aa99, 0xcc6677, 0x6699cc, 0x997700};
    return topic < 0 ? QColor(0x88, 0x88, 0x88) : QColor(colors[std::size_t(topic) % colors.size()]);
}

} // namespace leaven
