#pragma once

#include "core/models/model.h"

namespace leaven {

/// The self-aggregation topic model (Quan et al. 2015): texts are crumbs of long pseudo-documents, which are
/// pieced together while their topics are learnt.
ModelMethod satmMethod();

/// How many long documents to make of so many texts: those asked for, or one for every 40 texts, from 20 to
/// 1,000; never more than there are texts. Each has a cell for every word, and the cells are limited: fewer
/// documents are made, or Error is thrown if more were asked for.
std::size_t pseudoDocumentCount(std::optional<int> asked, std::size_t texts, std::size_t words);

/// What SATM gathered.
struct PseudoDocuments {
    std::vector<std::int32_t> ofDocument; ///< The likeliest for each document; -1 for an empty one
    std::vector<float> shares;            ///< For each document, the probability of that one
    Matrix topicWeights;                  ///< A row a pseudo-document, summing to 1
};

/// Whether the model is SATM's.
bool hasPseudoDocuments(const FittedModel& model);

/// A document's pseudo-document depends on the model and that document alone.
PseudoDocuments findPseudoDocuments(const FittedModel& model, const Documents& documents,
                                    const Job& job = {});

} // namespace leaven
