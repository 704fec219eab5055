#pragma once

#include "core/text/token_stream.h"

namespace leaven {

/// The names that mostly stand as a text's opening mention ("@shop help", "RT @ann: …"), commonest first.
/// They say who is spoken to or quoted, and would sort texts by that instead of by subject. A name that is
/// mostly used within sentences is a subject, and is not among them.
std::vector<std::string> findAddressees(const Strings& texts, const TokenStream& stream);

} // namespace leaven
