#include "core/text/addressees.h"

#include "core/text/ascii.h"

namespace leaven {

std::vector<std::string> findAddressees(const Strings& texts, const TokenStream& stream)
{
    std::vector<std::uint32_t> openings(stream.types.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        std::string_view text = texts[row];
        const std::size_t position = text.starts_with("RT @") || text.starts_with("rt @") ? 1 : 0;
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" .\"", 3 * position)));
        if (!text.starts_with('@') || stream.rows.length(row) <= position)
            continue;
        const WordId type = stream.rows[row][position];
        if (const std::string_view name = stream.types[type];
            ascii::lowered(text.substr(1, name.size())) == name)
            ++openings[type];
    }
    constexpr std::uint32_t leastOpenings = 5;
    const std::vector<std::uint32_t> counts = countWords(stream.rows, stream.types.size());
    std::vector<std::pair<std::int64_t, std::string_view>> found;
    for (WordId type = 0; type < counts.size(); ++type) {
        if (openings[type] >= leastOpenings && openings[type] * 2 > counts[type])
            found.emplace_back(-std::int64_t(openings[type]), stream.types[type]);
    }
    std::ranges::sort(found);
    std::vector<std::string> names(found.size());
    std::ranges::transform(found, names.begin(), [](const auto& entry) { return entry.second; });
    return names;
}

} // namespace leaven
