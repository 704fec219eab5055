#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/expansion/expansion_settings.h"
#include "core/models/training_set.h"

#include <memory>
#include <string_view>

namespace leaven {

class MetricSpace;
struct Corpus;
struct Dataset;
struct WordVectors;

/// The S that Bicalho 2017 found best.
constexpr double publishedScale = 7;

enum class VectorUse { None, Optional, Required };

/// The word vectors that a metric space works in: the part of a fitted expansion that is saved.
struct Embedding {
    Matrix vectors;           ///< A row a word, zero for a word without one; empty for spaces built on counts
    double externalShare = 0; ///< How much of a similarity comes from the external vectors, from 0 to 1
};

struct SpaceInput {
    const Documents& documents; ///< The learnt rows
    std::size_t vocabularySize;
    const ExpansionSettings& settings;
    const Job& job;
};

struct PoolingInput {
    const Dataset& dataset;
    const Corpus& corpus;
    const ExpansionSettings& settings;
    std::uint64_t seed;
};

/// A way to lengthen documents: by adding words to each (makeSpace), or by making new documents (pool).
struct ExpansionMethod {
    std::string_view key;
    std::string_view name;
    std::string_view goodFor; ///< One line, for menus
    std::string_view citation;
    VectorUse vectors = VectorUse::None;
    double defaultScale = 1;
    Embedding (*embed)(const SpaceInput&, const WordVectors&) = nullptr;
    /// The embedding outlives the space.
    std::unique_ptr<MetricSpace> (*makeSpace)(const SpaceInput&, const Embedding&) = nullptr;
    TrainingSet (*pool)(const PoolingInput&, const Job&) = nullptr;
    /// Training document i stands for word i (WNTM), so a text's weights are the mean of its words'
    /// documents'.
    bool documentsAreWords = false;

    bool usesScale() const { return makeSpace != nullptr; }
};

std::span<const ExpansionMethod> expansionMethods();

/// Throws Error for an unknown key.
const ExpansionMethod& expansionMethod(std::string_view key);

} // namespace leaven
