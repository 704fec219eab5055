#pragma once

namespace leaven {

/// Loads the fonts that the relocatable archive carries for a system that has none. Other builds have no such
/// fonts.
void addBundledFonts();

} // namespace leaven
