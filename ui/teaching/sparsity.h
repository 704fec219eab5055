#pragma once

#include "ui/teaching/excerpt.h"

namespace leaven {

/// A table whose cells are empty, filled by the texts' own words, or filled only once words are added.
struct FillPicture {
    enum class Cell : std::uint8_t { Empty, Own, Added };

    QStringList rowNames;
    QStringList columnNames;
    /// Themes, each with its first row, in rising order.
    std::vector<std::pair<QString, int>> rowGroups;
    std::vector<Cell> cells;

    Cell at(int row, int column) const { return cells[std::size_t(row * columnNames.size() + column)]; }
};

/// How many of some things are filled, in the texts as they are and once expanded.
struct FillCount {
    std::size_t possible = 0;
    std::size_t before = 0;
    std::size_t after = 0;

    bool operator==(const FillCount&) const = default;
};

/// The counts are over the whole excerpt and vocabulary; the pictures may show only a part.
struct Sparsity {
    static constexpr std::size_t maxPictured = 80;

    FillCount cells;          ///< Of the table of texts by words
    FillCount wordPairs;      ///< Two words that are in one text
    FillCount textPairs;      ///< Two texts that share a word
    FillCount sameThemePairs; ///< Those of the text pairs where both have a theme
    FillCount otherThemePairs;
    FillPicture textsByWords;
    FillPicture wordsByWords;
};

Sparsity measureSparsity(const Excerpt& excerpt, const Job& job = {});

} // namespace leaven
