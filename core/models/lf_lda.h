#pragma once

#include "core/models/model.h"

namespace leaven {

/// Latent-feature LDA (Nguyen et al. 2015): a topic's words come from a mixture of LDA's distribution and a
/// softmax over word vectors.
ModelMethod lfLdaMethod();

} // namespace leaven
