#pragma once

#include "core/base/documents.h"
#include "core/project/free_memory.h"
#include "core/project/settings.h"

// Whether a job can be done here, asked before it starts. The `require` functions throw Error if not.
namespace leaven {

struct Corpus;
struct Run;

/// An estimate of the most memory that a fit takes beyond its corpus, in bytes. It errs on the high side.
double bytesToFit(const Corpus& corpus, const Settings& settings);

/// Its Error names an S and a K that would fit. It includes requireShortTexts().
void requireMemoryForFit(const Corpus& corpus, const Settings& settings,
                         std::size_t available = availableMemory());

/// For placing new documents.
void requireMemoryToPlace(const Run& run, const Documents& documents,
                          std::size_t available = availableMemory());

/// `job` starts the message, as in "Opening it".
void requireMemory(double bytes, const std::string& job, const std::string& remedy,
                   std::size_t available = availableMemory());

/// The published expansions compare each word of a text with each word that they add to it, so long texts
/// cost the square of their length. This refuses them past a limit.
void requireShortTexts(const Documents& documents, std::size_t vocabularySize,
                       const ExpansionSettings& settings);

} // namespace leaven
