#include "core/expansion/expansion_methods.h"

#include "core/base/error.h"
#include "core/expansion/blend.h"
#include "core/expansion/cofe.h"
#include "core/expansion/drex.h"
#include "core/expansion/hybrid.h"
#include "core/expansion/pooling.h"
#include "core/expansion/rise_vectors.h"
#include "core/expansion/ste.h"

#include <algorithm>

namespace leaven {

std::span<const ExpansionMethod> expansionMethods()
{
    static const std::vector<ExpansionMethod> methods{
        riseExpansionMethod(),
        {.key = "none",
         .name = "None",
         .goodFor = "Uses the texts as they are: the baseline, and right for long texts."},
        cofeMethod(),
        drexMethod(),
        hybridMethod(),
        blendMethod(),
        steMethod(),
        wntmMethod(),
        hashtagPoolingMethod(),
        columnPoolingMethod(),
        kMeansPoolingMethod(),
    };
    return methods;
}

const ExpansionMethod& expansionMethod(std::string_view key)
{
    const auto methods = expansionMethods();
    const auto found = std::ranges::find(methods, key, &ExpansionMethod::key);
    if (found == methods.end())
        throw Error("There is no expansion named \"" + std::string(key) + "\".",
                    "Choose one of those listed.");
    return *found;
}

} // namespace leaven
