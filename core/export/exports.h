#pragma once

#include "core/project/apply.h"

// The files that docs/command-line.md describes. Each appears whole or not at all; failures throw Error.
namespace leaven {

/// The names of the files that exportRun() and exportApplied() write into their folder.
constexpr std::string_view exportedFiles[] = {"documents.csv", "topics.csv", "run.json"};

/// Writes the run with its edits. None of the files is replaced until all are written.
void exportRun(const RunRecord& record, const std::filesystem::path& folder, const Job& job = {});

/// The same for new texts that the run has labelled.
void exportApplied(const RunRecord& record, const AppliedTexts& applied, const std::filesystem::path& folder,
                   const Job& job = {});

/// A line for each row: its tokens, then its added words.
void exportExpandedCorpus(const Corpus& corpus, const AddedWords& added, const std::filesystem::path& file,
                          const Job& job = {});

/// The names of the user's columns, with "_input" after any that an export adds itself.
std::vector<std::string> ownColumnNames(const Table& table, std::span<const std::string> addedNames);

/// Up to `count` of a topic's words, separated by spaces, with + before one that is mostly added.
std::string leadingWords(const Run& run, const Topic& topic, std::size_t count);

} // namespace leaven
