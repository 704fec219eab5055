#pragma once

#include "core/models/model.h"

namespace leaven {

/// Non-negative matrix factorisation of unit-length tf-idf rows (Xu, Liu and Gong 2003), in which an added
/// word counts by its similarity (Bicalho 2017, chapter 5).
ModelMethod nmfMethod();

} // namespace leaven
