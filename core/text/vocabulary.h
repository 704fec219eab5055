#pragma once

#include "core/base/documents.h"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace leaven {

/// The words of a corpus, as users see them, in the order of WordId. A word holds no space:
/// a phrase is joined with '_'.
class Vocabulary {
public:
    Vocabulary() = default;
    explicit Vocabulary(std::vector<std::string> words) : m_words(std::move(words))
    {
        m_ids.reserve(m_words.size());
        for (WordId id = 0; id < m_words.size(); ++id)
            m_ids.emplace(m_words[id], id);
    }

    std::size_t size() const { return m_words.size(); }
    const std::string& operator[](WordId id) const { return m_words[id]; }
    const std::vector<std::string>& words() const { return m_words; }

    std::optional<WordId> find(std::string_view word) const
    {
        const auto found = m_ids.find(word);
        return found == m_ids.end() ? std::nullopt : std::optional(found->second);
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::vector<std::string> m_words;
    std::unordered_map<std::string, WordId, Hash, std::equal_to<>> m_ids;
};

} // namespace leaven
