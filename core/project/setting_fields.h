#pragma once

#include "core/project/settings.h"

#include <span>
#include <string_view>
#include <variant>

namespace leaven {

using WordList = std::vector<std::string>;

/// A member of some Settings.
using SettingValue = std::variant<bool*, int*, std::uint64_t*, double*, std::string*, std::optional<int>*,
                                  std::optional<double>*, std::optional<std::string>*, WordList*,
                                  std::vector<WordList>*, DateOrder*, TokenRule*>;

/// The one description of a setting, from which come its JSON, its command-line option and its line in a
/// report. A new member of Settings needs a line in settingFields() and nothing else.
struct SettingField {
    std::string_view group;     ///< "input", "cleaning", "expansion" or "model"
    std::string_view key;       ///< Its name in JSON, unique within the group
    std::string_view option;    ///< Without the dashes; empty if it has no option of its own
    std::string_view valueName; ///< As --help shows it; empty for a flag
    std::string_view label;
    std::string_view help;
    SettingValue (*locate)(Settings&) = nullptr;
    /// Null if every method uses the setting.
    bool (*usedBy)(const Settings&) = nullptr;

    /// Whether the chosen methods have any use for the setting.
    bool matters(const Settings& settings) const { return usedBy == nullptr || usedBy(settings); }
    bool isList() const;

    /// The value for people to read; empty if it is left to be worked out.
    std::string text(Settings settings) const;

    /// Sets the value as typed; a list gains an item. Throws Error if the text is of the wrong kind.
    void parse(Settings& settings, std::string_view text) const;
};

std::span<const SettingField> settingFields();

/// The names of an enumeration's values, in their order.
std::span<const std::string_view> choiceNames(DateOrder);
std::span<const std::string_view> choiceNames(TokenRule);

/// The settings with the vector file's folder taken off, for whatever is passed on to other people.
Settings withoutPaths(Settings settings);

} // namespace leaven
