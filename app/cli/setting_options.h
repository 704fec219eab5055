#pragma once

#include "app/cli/command.h"
#include "core/io/dataset.h"
#include "core/project/settings.h"

#include <initializer_list>
#include <memory>

// The option groups that commands share.
namespace leaven::cli {

/// The options of the named groups of settingFields(): "input", "cleaning", "expansion", "model".
std::vector<Option> settingOptions(std::initializer_list<std::string_view> groups);

/// The settings as typed, with the method that was not named filled in. Throws UsageError for a bad value
/// or pairing, and Error for a stop list that cannot be read.
Settings settingsFrom(const Arguments& arguments);

/// A note for each given option that the methods have no use for.
std::vector<std::string> unusedOptionNotes(const Arguments& arguments, const Settings& settings);

/// CORPUS, or --sample in its place.
std::vector<Option> corpusOptions();

/// Reads the corpus and shows its notes.
std::shared_ptr<const Dataset> readCorpus(const Arguments& arguments, const Settings& settings,
                                          const Job& job);

/// The methods with what each is good for, for a command's footer.
std::string expansionHelp();
std::string modelHelp();

} // namespace leaven::cli
