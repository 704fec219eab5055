#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// What tells one expansion from another (Bicalho 2017, section 3.1.2): the parts that a document is cut
/// into, and how similar each vocabulary word is to such a part. Expander does the rest.
class MetricSpace {
public:
    /// Takes a component's similarity to every word, which is scores[word] × factor. It may change the
    /// scores. Words past the last score are no candidates.
    using Visit = std::function<void(std::size_t component, std::span<float> scores, float factor)>;

    virtual ~MetricSpace() = default;

    /// Appends a row for each component of the document.
    virtual void appendComponents(Document document, Documents& components) const = 0;

    /// Visits each component once, from any thread. Its scores must not depend on the other components.
    virtual void compare(const Documents& components, const Visit& visit, const Job& job) const = 0;

    /// Whether a component's own words are among its neighbours.
    virtual bool repeatsOwnWords() const { return false; }

    /// The weight of an edge with a positive similarity; it must keep their order.
    virtual float edgeWeight(float similarity) const { return similarity; }
};

/// Gives `value` to those of the words that are candidates.
inline void setScores(std::span<float> scores, std::span<const WordId> words, float value)
{
    for (const WordId word : words) {
        if (word < scores.size())
            scores[word] = value;
    }
}

} // namespace leaven
