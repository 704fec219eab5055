#include "core/base/error.h"
#include "core/models/btm.h"
#include "core/models/dmm.h"
#include "core/models/lda.h"
#include "core/models/lf_lda.h"
#include "core/models/nmf.h"
#include "core/models/rise.h"
#include "core/models/satm.h"

#include <algorithm>

namespace leaven {

std::span<const ModelMethod> modelMethods()
{
    static const std::vector<ModelMethod> methods{
        riseModelMethod(), ldaMethod(), btmMethod(), dmmMethod(), lfLdaMethod(), satmMethod(), nmfMethod(),
    };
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
