#include "core/base/error.h"
#include "core/models/model.h"

#include <algorithm>

namespace leaven {

std::span<const ModelMethod> modelMethods()
{
    static const std::vector<ModelMethod> methods{};
    return methods;
}

const ModelMethod& modelMethod(std::string_view key)
{
    const auto methods = modelMethods();
    const auto found = std::ranges::find(methods, key, &ModelMethod::key);
    if (found == methods.end())
        throw Error("There is no model named \"" + std::string(key) + "\".", "Choose one of those listed.");
    return *found;
}

} // namespace leaven
