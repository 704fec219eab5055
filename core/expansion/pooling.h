#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// A document for each hashtag (Mehrotra et al. 2013). A text with several joins each; one with none stays
/// alone. Pooling throws Error if no text has a hashtag.
ExpansionMethod hashtagPoolingMethod();

/// A document for each value of the group column; a text with a blank cell stays alone.
/// Pooling throws Error unless that makes at least two documents.
ExpansionMethod columnPoolingMethod();

/// A document for each cluster that spherical k-means finds on tf-idf (Quan et al. 2015, section 4.4).
ExpansionMethod kMeansPoolingMethod();

/// A document for each word, made of the words that occur near it (WNTM; Zuo, Zhao and Xu 2016).
ExpansionMethod wntmMethod();

} // namespace leaven
