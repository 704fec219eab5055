#include "ui/report/masking.h"

#include "core/base/parallel.h"
#include "core/export/json_values.h"
#include "core/text/ascii.h"
#include "core/text/language.h"
#include "core/text/markup.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace leaven::report {
namespace {

/// The alternatives are tried in order at each place, so a date is passed over before it can count as a
/// number.
const QRegularExpression& detailPattern()
{
    static const QRegularExpression pattern(QString::fromUtf8(R"((?(DEFINE)
            # A letter of a script that puts spaces between words, or a digit
            (?<alnum> (?! [\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Hangul}] ) [\p{L}\p{M}\d] )
            (?<joint> [\s\p{Pd}./()_] )
            (?<year> (?:19|20)\d\d ) (?<month> 0?[1-9]|1[0-2] ) (?<day> 0?[1-9]|[12]\d|3[01] ))
        (?<email> (?<! [a-z0-9._%+-] ) (?: (?&alnum) | [._%+'-] ){1,128}+
            (?: [@＠] | %40 | \s? [\[(] at [\])] \s? | \s@\s (?= [a-z0-9-]+ \.[a-z]{2,4}\b ) )
            (?: (?&alnum) | - ){1,63}+ (?: (?: \. | \s? [\[(] dot [\])] \s? ) (?: (?&alnum) | - ){1,63}+ ){1,8}+ )
        | (?<kept> (?<!\d) (?: (?&year) [-/.] (?&month) [-/.] (?&day)
                             | (?&day) [-/.] (?&day) [-/.] (?&year) | (?&day) / (?&day) / \d\d
                             | (?&year) [\p{Pd}/] (?&year) )
            (?! \d | [\p{Pd}./] \d | \s \d{3} ) )
        | \b [a-z]{2} \d\d \s? [a-z]{4} (?: \s? \d ){6,26}+ (?: \s? [a-z]\b )?   # An IBAN with a bank's letters
        | (?: \b [a-z]{1,4} )? [+(]{0,2} \d (?: (?&joint){0,3} \d ){5,}+
        | (?: [*x•] [\s-]? ){3,16} \d{3,5}+                                      # The end of a card's number
        | \b (?: card | account | acct | ending | ends | digits | pin | cvv )
            (?: \s+ (?: in | with | is | are | number | no\.? ) ){0,2} [\s:\#]{1,3} \K
            \d{3,5}+ (?! (?&joint){0,3} \d ))"),
                                            QRegularExpression::ExtendedPatternSyntaxOption |
                                                QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

/// A word as far as masking goes. The underscore is left out, since it joins phrases.
const QRegularExpression& piecePattern()
{
    static const QRegularExpression pattern(R"([\p{L}\p{M}\p{N}]+)");
    return pattern;
}

/// Spares most texts the pattern.
bool mayHoldDetails(std::string_view text)
{
    constexpr std::string_view startsOfOtherDigits = "\xD9\xDB\xDF\xE0\xE1\xEA\xF0";
    // The shortest number has three digits. The wide @ and wide digits start with 0xEF, and after & may come
    // a reference to any character.
    int digits = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char c = text[place];
        if (ascii::isAscii(c) ? ascii::isDigit(c) : startsOfOtherDigits.find(c) != std::string_view::npos)
            ++digits;
        if (c == '@' || c == '%' || c == '&' || c == '\xEF' ||
            ((c == '[' || c == '(') && place + 1 < text.size() && ascii::toLower(text[place + 1]) == 'a'))
            return true;
    }
    return digits >= 3;
}

/// `replace(match)` gives what stands in for each match.
template <typename Replace>
QString replaceMatches(const QString& text, const QRegularExpression& pattern, const Replace& replace)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replace(match);
        done = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(done));
}

QStringList piecesOf(const QString& text)
{
    QStringList pieces;
    for (const QRegularExpressionMatch& match : piecePattern().globalMatch(text))
        pieces << match.captured().toCaseFolded();
    return pieces;
}

struct RowWithDetails {
    std::size_t row = 0;
    std::string rest; ///< The text without them
    QStringList pieces;
};

std::vector<RowWithDetails> findRowsWithDetails(const Strings& texts, const Job& job)
{
    return buildRows<RowWithDetails>(texts.size(), 512, job,
                                     [&](const Block& block, auto& found) {
                                         for (std::size_t row = block.begin; row < block.end; ++row) {
                                             if (!mayHoldDetails(texts[row]))
                                                 continue;
                                             QStringList pieces;
                                             const QString rest = replaceMatches(
                                                 qtText(withoutMarkup(texts[row], /*keepTags=*/true)),
                                                 detailPattern(), [&](const auto& match) {
                                                     if (match.hasCaptured("kept"))
                                                         return match.captured();
                                                     pieces << piecesOf(match.captured());
                                                     return QString(" ; ");
                                                 });
                                             if (!pieces.empty())
                                                 found.values.push_back({row, rest.toStdString(), pieces});
                                         }
                                         found.endRow();
                                     })
        .values;
}

/// A word is hidden if it came out of a detail and holds a digit, or if that is where half its occurrences
/// came from, in the corpus or in one topic. So "support" survives support@example.com, and "jdoe" does not.
std::vector<bool> wordsFromDetails(const RunRecord& record, const std::vector<RowWithDetails>& rows,
                                   const Job& job)
{
    const Corpus& corpus = *record.run->corpus;
    Strings rests;
    for (const RowWithDetails& found : rows)
        rests.append(found.rest);
    const Documents without = cleanTexts(rests, corpus.cleaning, job.quiet()).documents;

    std::vector<std::size_t> lost(corpus.vocabulary().size());
    std::map<std::pair<WordId, TopicId>, std::size_t> lostInTopic;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::map<WordId, int> surplus;
        for (const WordId word : corpus.documents[rows[index].row])
            ++surplus[word];
        for (const WordId word : without[index])
            --surplus[word];
        for (const auto& [word, count] : surplus) {
            if (count > 0) {
                lost[word] += std::size_t(count);
                lostInTopic[{word, record.topics->mainTopics[rows[index].row]}] += std::size_t(count);
            }
        }
    }
    const std::vector<std::uint32_t> counts = countWords(corpus.documents, lost.size());
    std::vector<bool> hidden(lost.size());
    for (const auto& [place, count] : lostInTopic) {
        const auto [word, topic] = place;
        const QString text = qtText(corpus.vocabulary()[word]);
        const bool leadsTopic =
            topic != noTopic && 2 * float(count) >= record.topics->ownCounts[word][std::size_t(topic)] &&
            std::ranges::count(record.topics->list[std::size_t(topic)].words, word, &TopicWord::word) > 0;
        if (leadsTopic || 2 * lost[word] >= counts[word] || text.contains('@') ||
            std::ranges::any_of(text, [](QChar c) { return c.isDigit(); }))
            hidden[word] = true;
    }
    return hidden;
}

} // namespace

std::string maskDetails(std::string_view text)
{
    return replaceMatches(qtText(text), detailPattern(),
                          [](const QRegularExpressionMatch& match) {
                              return match.hasCaptured("kept")
                                         ? match.captured()
                                         : QString(match.hasCaptured("email") ? "[e-mail]" : "[number]");
                          })
        .toStdString();
}

Masker::Masker(const RunRecord& record, const Job& job) : m_active(true)
{
    const std::vector<RowWithDetails> rows = findRowsWithDetails(record.run->dataset->texts, job);
    m_hidden = wordsFromDetails(record, rows, job);
    const Cleaning& cleaning = record.run->corpus->cleaning;
    QSet<QString> pieces;
    for (const RowWithDetails& found : rows) {
        for (const QString& piece : found.pieces)
            pieces.insert(piece);
    }
    for (WordId word = 0; word < m_hidden.size(); ++word) {
        const std::string& shown = cleaning.vocabulary[word];
        if (mayHoldDetails(shown) && maskDetails(shown) != shown)
            m_hidden[word] = true;
        if (m_hidden[word]) {
            for (const QString& piece : piecesOf(qtText(shown)))
                pieces.insert(piece);
        }
    }
    // An everyday word gives nothing away.
    const std::vector<std::string> everyday = builtInStopWords(cleaning.settings.language);
    for (const std::string& word : everyday)
        pieces.remove(qtText(word));
    for (const QString& piece : std::as_const(pieces)) {
        const std::optional<WordId> word = cleaning.vocabulary.find(piece.toStdString());
        if (word ? m_hidden[*word] : piece.size() > 2)
            m_pieces.insert(piece);
    }
}

std::string Masker::text(std::string_view text) const
{
    return m_active ? maskDetails(text) : std::string(text);
}

std::string Masker::words(std::string_view text) const
{
    static const QRegularExpression markOrPiece(R"(\[e-mail\]|\[number\]|)" + piecePattern().pattern());
    return replaceMatches(qtText(this->text(text)), markOrPiece,
                          [&](const QRegularExpressionMatch& match) {
                              return m_pieces.contains(match.captured().toCaseFolded()) ? QString("[masked]")
                                                                                        : match.captured();
                          })
        .toStdString();
}

} // namespace leaven::report
