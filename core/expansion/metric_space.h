#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// What tells one expansion from another (Bicalho 2017, section 3.1.2): the parts that a document is cut
/// into, and how similar each vocabulary word is to such a part. Expander does the rest.
class MetricSpace {
public:
    /// Takes a component's similarities to some distinct words; with no words, to words 0, 1, 2 and so on.
    using Visit = std::function<void(std::size_t component, std::span<const WordId> words,
                                     std::span<const float> scores)>;

    virtual ~MetricSpace() = default;

    /// Appends a row for each component of the document.
    virtual void appendComponents(Document document, Documents& components) const = 0;

    /// Visits each component once, from any thread, with at least its wanted[i] nearest words. A score must
    /// not depend on the other components, nor on how many are wanted.
    virtual void compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                         const Job& job) const = 0;

    /// Whether a component's own words are among its neighbours.
    virtual bool repeatsOwnWords() const { return false; }

    /// Turns positive similarities into the weights of edges; it must keep their order.
    virtual void weighEdges(std::span<ScoredWord> /*edges*/) const {}
};

} // namespace leaven
