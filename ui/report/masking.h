#pragma once

#include "core/project/project.h"

#include <QSet>
#include <QString>

namespace leaven::report {

/// Replaces e-mail addresses and phone, card and account numbers by "[e-mail]" and "[number]".
/// A number is six digits or more, however they are spaced, unless it is a date or an amount with commas.
std::string maskDetails(std::string_view text);

/// Masks what a report shows of one run. Cleaning may have cut an address or a number into tokens that no
/// pattern would know, so the run's texts are searched for the words that came from such places.
class Masker {
public:
    /// Masks nothing.
    Masker() = default;
    Masker(const RunRecord& record, const Job& job);

    bool hides(WordId word) const { return m_active && m_hidden[word]; }

    /// For running text, such as a quotation.
    std::string text(std::string_view text) const;

    /// For names and lists, which may hold pieces on their own.
    std::string words(std::string_view text) const;

private:
    bool m_active = false;
    std::vector<bool> m_hidden; ///< By WordId
    QSet<QString> m_pieces;     ///< Case-folded
};

} // namespace leaven::report
