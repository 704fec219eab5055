#pragma once

#include <cstddef>
#include <filesystem>

namespace leaven {

/// A stated bound on input. Together they keep reading within 2 GB of memory.
struct Limit {
    std::size_t most;
    const char* cause;
    const char* remedy;

    /// Throws Error if `amount` is past the limit.
    /// The file's name becomes a path only then, since this is called for every row.
    void check(std::size_t amount, const auto& file, std::size_t line = 0) const
    {
        if (amount > most)
            refuse(file, line);
    }

    [[noreturn]] void refuse(const std::filesystem::path& file, std::size_t line = 0) const;
};

namespace limits {

constexpr Limit textBytes{256'000'000, "It holds more than 256 MB once unpacked, which is Leaven's limit.",
                          "Use a sample of the rows, or remove the columns that you do not need."};
constexpr Limit sheetBytes{1'000'000'000, "A sheet unpacks to more than 1 GB, which is Leaven's limit.",
                           "Save the columns that you need as CSV."};
constexpr Limit jsonBytes{20'000'000, "One JSON value is larger than 20 MB, which is Leaven's limit.",
                          "Save it as JSON Lines, one record a line."};
constexpr Limit rows{2'000'000, "It has more than 2,000,000 rows, which is Leaven's limit.",
                     "Use a sample of the rows."};
constexpr Limit columns{2'000, "It has more than 2,000 columns, which is Leaven's limit.",
                        "Check the separator, or remove the columns that you do not need."};
constexpr Limit cells{20'000'000, "It has more than 20,000,000 cells, which is Leaven's limit.",
                      "Remove the columns that you do not need."};
constexpr Limit cellBytes{1'000'000, "A text or cell is longer than 1 MB, which is Leaven's limit.",
                          "Break it into shorter texts, or look for a quote that is never closed."};
constexpr Limit vectorBytes{20'000'000'000, "It unpacks to more than 20 GB, which is Leaven's limit.",
                            "Keep only the most frequent words, which come first."};
constexpr Limit dimensions{4'096, "Its vectors have more than 4,096 dimensions, which is Leaven's limit.",
                           "Use smaller vectors."};

} // namespace limits

} // namespace leaven
