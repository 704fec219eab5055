#include "core/project/settings.h"

#include "core/base/error.h"
#include "core/expansion/expansion_methods.h"
#include "core/models/model.h"

#include <array>
#include <charconv>
#include <cmath>

namespace leaven {
namespace {

std::string plainNumber(double value)
{
    std::array<char, 400> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr};
}

void requireRange(const char* name, std::optional<double> value, double lowest, double highest)
{
    if (value && (std::isnan(*value) || *value < lowest || *value > highest))
        throw Error(std::string(name) + " cannot be " + plainNumber(*value) + '.',
                    "Choose a value from " + plainNumber(lowest) + " to " + plainNumber(highest) + '.');
}

} // namespace

double effectiveScale(const ExpansionSettings& settings)
{
    const ExpansionMethod& method = expansionMethod(settings.method);
    return method.usesScale() ? settings.scale.value_or(method.defaultScale) : 1;
}

bool usesVectors(const Settings& settings)
{
    return expansionMethod(settings.expansion.method).vectors != VectorUse::None ||
           modelMethod(settings.model.method).needsVectors;
}

std::string pairingProblem(const Settings& settings)
{
    const ExpansionMethod& expansion = expansionMethod(settings.expansion.method);
    const ModelMethod& model = modelMethod(settings.model.method);
    if (expansion.pool == nullptr || model.acceptsPools)
        return {};
    return std::string(expansion.name) + " makes long documents of many texts, and " +
           std::string(model.name) + " is built for one short text at a time.";
}

void validate(const Settings& settings)
{
    if (const std::string problem = pairingProblem(settings); !problem.empty())
        throw Error(problem, "Choose LDA or NMF, or another expansion.");
    requireRange("The scaling factor S", settings.expansion.scale, 1, maxScale);
    requireRange("The hybrid's share of DREx", settings.expansion.hybridLambda, 0, 1);
    requireRange("The number of pools", settings.expansion.pools, 1, 10'000);
    const ModelSettings& model = settings.model;
    requireRange("The number of topics", model.topics, 1, maxTopics);
    requireRange("The number of iterations", model.iterations, 1, 1'000'000);
    requireRange("Alpha", model.alpha, 1e-5, 10'000);
    requireRange("Beta", model.beta, 1e-5, 10'000);
    requireRange("The biterm window", model.bitermWindow, 2, 1000);
    requireRange("LF-LDA's share of vectors", model.latentShare, 0, 1);
    requireRange("The number of pseudo-documents", model.pseudoDocuments, 1, 10'000);
    requireRange("The number of seeded topics", double(model.seedWords.size()), 0,
                 model.topics.value_or(maxTopics));
    requireRange("The minimum count", settings.cleaning.minCount, 0, 1'000'000);
    requireRange("The minimum length", settings.cleaning.minLength, 0, 100);
    requireRange("The largest share of texts that a word may be in", settings.cleaning.maxDocumentShare,
                 0.001, 1);
}

std::string describeMethod(const Settings& settings)
{
    const ExpansionMethod& expansion = expansionMethod(settings.expansion.method);
    const ModelMethod& model = modelMethod(settings.model.method);
    std::string text;
    if (expansion.usesScale() || expansion.pool != nullptr)
        text = expansion.name;
    if (expansion.usesScale())
        text += ' ' + plainNumber(effectiveScale(settings.expansion)) + "×";
    // The default expansion and the default model go by one name.
    if (text.empty() || model.key != expansion.key)
        text += (text.empty() ? "" : " + ") + std::string(model.name);
    if (const auto topics = settings.model.topics)
        text += ", " + std::to_string(*topics) + (*topics == 1 ? " topic" : " topics");
    return text;
}

} // namespace leaven
