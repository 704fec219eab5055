#pragma once

#include "core/text/word_rules.h"

namespace leaven {

/// A token stream with the word rules applied. A term is a word, with all its forms if stemming is on, or a
/// phrase of two.
class Terms {
public:
    /// Stands in a row where a token was stopped, so that no phrase reaches across it.
    static constexpr WordId gap = ~WordId{0};

    Terms(TokenStream stream, WordRules& rules, const Job& job);

    const Documents& rows() const { return m_rows; }
    std::size_t size() const { return m_keys.size(); }
    std::string_view key(WordId term) const { return m_keys[term]; }
    /// The term's commonest form.
    const std::string& shown(WordId term) const { return m_shown[term]; }

    /// Pairs that stand together far more often than by chance in the given rows, as "key key", sorted.
    std::vector<std::string> findPhrases(const std::vector<RowIndex>& rows, std::size_t minCount,
                                         const Job& job) const;

    /// Joins those pairs from left to right.
    void joinPhrases(const std::vector<std::string>& phrases, const Job& job);

private:
    Documents m_rows;
    WordIndex m_keys;
    std::vector<std::string> m_shown;
};

} // namespace leaven
