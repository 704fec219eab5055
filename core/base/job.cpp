#include "core/base/job.h"

namespace leaven {

const char* stageName(Stage stage)
{
    switch (stage) {
    case Stage::Reading:
        return "Reading";
    case Stage::Cleaning:
        return "Cleaning texts";
    case Stage::Vectors:
        return "Preparing word vectors";
    case Stage::Expanding:
        return "Expanding texts";
    case Stage::Choosing:
        return "Choosing the number of topics";
    case Stage::Fitting:
        return "Finding topics";
    case Stage::Placing:
        return "Placing texts";
    case Stage::Evaluating:
        return "Measuring";
    case Stage::Writing:
        return "Writing";
    }
    return "";
}

} // namespace leaven
