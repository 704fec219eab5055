#include "core/io/columns.h"

#include "core/base/error.h"
#include "core/io/dates.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"
#include "core/text/wording.h"

#include <unordered_set>

namespace leaven {

namespace {

constexpr std::string_view plainTextNames =
    "text texts texto texte testo tekst текст 文本 テキスト full_text";
constexpr std::string_view textNames =
    "comment comments message messages tweet tweets body content review reviews description title titles "
    "headline headlines subject summary question questions answer answers response responses feedback "
    "verbatim sentence document abstract query utterance post note notes complaint "
    "comentario comentarios comentário comentários mensaje mensagem respuesta resposta commentaire "
    "commentaires réponse kommentar nachricht antwort beschreibung commento messaggio risposta opmerking "
    "bericht antwoord комментарий сообщение отзыв 内容 评论 标题 本文 コメント";
constexpr std::string_view groupNames = "group channel region country segment team product brand company "
                                        "department source party grupo groupe gruppe";
constexpr std::string_view otherNames =
    "id label category class date time timestamp created created_at year author name user rating score "
    "sentiment topic type status url data fecha datum дата 日期 日付";

std::string columnKey(std::string_view name)
{
    name = ascii::trimmed(name);
    if (name.size() > 2 && name.starts_with('"') && name.ends_with('"'))
        name = name.substr(1, name.size() - 2);
    return foldCase(name);
}

/// Cells from all over the column.
std::vector<std::string_view> sampleCells(const Strings& cells)
{
    constexpr std::size_t sampleSize = 500;
    const std::size_t count = std::min(sampleSize, cells.size());
    std::vector<std::string_view> sample(count);
    for (std::size_t index = 0; index < count; ++index)
        sample[index] = ascii::trimmed(cells[index * cells.size() / count]);
    return sample;
}

/// The words in a column's distinct cells: a category or a fixed answer counts once, however long it is.
double proseScore(const Column& column)
{
    std::unordered_set<std::string_view> seen;
    double words = 0;
    const std::vector<std::string_view> cells = sampleCells(column.cells);
    for (const std::string_view cell : cells) {
        if (seen.insert(cell).second)
            words += double(proseLength(cell.substr(0, 1000)));
    }
    const bool isCategory = seen.size() * 4 <= cells.size() && words < 2 * double(seen.size());
    return isCategory && !isTextColumnName(column.name) ? 0 : words;
}

} // namespace

bool isTextColumnName(std::string_view cell)
{
    const std::string key = columnKey(cell.substr(0, 100));
    return ascii::isOneOf(key, plainTextNames) || ascii::isOneOf(key, textNames);
}

bool isKnownColumnName(std::string_view cell)
{
    const std::string key = columnKey(cell.substr(0, 100));
    return isTextColumnName(cell) || ascii::isOneOf(key, groupNames) || ascii::isOneOf(key, otherNames);
}

bool sameColumnName(std::string_view a, std::string_view b)
{
    return columnKey(a) == columnKey(b);
}

std::size_t proseLength(std::string_view cell)
{
    std::size_t words = 0;
    ascii::forEachField(cell, [&](std::string_view field) {
        // Scripts without spaces take three bytes a character, and about two characters a word.
        const auto wide = std::ranges::count_if(field, [](unsigned char c) { return c >= 0xE0 && c < 0xF0; });
        if (wide > 1) {
            words += std::size_t(wide) / 2;
        } else if (field.find_first_of("0123456789@/_") == std::string_view::npos &&
                   std::ranges::any_of(field,
                                       [](char c) { return ascii::isLetter(c) || !ascii::isAscii(c); })) {
            ++words;
        }
    });
    return words;
}

std::optional<std::size_t> findName(const std::vector<std::string>& names, std::string_view name)
{
    auto found = std::ranges::find(names, name);
    if (found == names.end())
        found =
            std::ranges::find_if(names, [&](const std::string& each) { return sameColumnName(each, name); });
    if (found != names.end())
        return std::size_t(found - names.begin());
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == std::to_string(index + 1))
            return index;
    }
    return {};
}

std::vector<std::string> columnNames(const Table& table)
{
    std::vector<std::string> names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), &Column::name);
    return names;
}

std::size_t findColumn(const Table& table, std::string_view name, const std::filesystem::path& file)
{
    const std::vector<std::string> names = columnNames(table);
    if (const auto index = findName(names, name))
        return *index;
    throw Error(file, 0, "There is no column " + cited(name) + ".",
                "Choose one of " + citedList(names) + ".");
}

std::vector<std::size_t> textColumnCandidates(const Table& table)
{
    if (table.columns.size() == 1)
        return {0};
    std::vector<std::size_t> candidates;
    std::vector<double> scores;
    for (const Column& column : table.columns) {
        if (ascii::isOneOf(columnKey(column.name), plainTextNames))
            return {scores.size()};
        const double score = proseScore(column) * (isTextColumnName(column.name) ? 3 : 1);
        if (score > 0)
            candidates.push_back(scores.size());
        scores.push_back(score);
    }
    std::ranges::sort(candidates, {}, [&](std::size_t column) { return std::pair(-scores[column], column); });
    const double best = candidates.empty() ? 0 : scores[candidates.front()];
    std::erase_if(candidates, [&](std::size_t column) { return scores[column] * 3 < best; });
    return candidates;
}

SuggestedColumns suggestColumns(const Table& table, const std::vector<std::string>& textColumns)
{
    SuggestedColumns suggested;
    for (const Column& column : table.columns) {
        if (std::ranges::find(textColumns, column.name) != textColumns.end())
            continue;
        std::vector<std::string_view> cells = sampleCells(column.cells);
        std::erase(cells, std::string_view());
        const auto dates = std::size_t(std::ranges::count_if(cells, isWrittenDate));
        const std::size_t distinct = std::unordered_set(cells.begin(), cells.end()).size();
        if (suggested.date.empty() && distinct > 1 && dates * 10 >= cells.size() * 9)
            suggested.date = column.name;
        else if (suggested.group.empty() && distinct > 1 && distinct <= 20 &&
                 ascii::isOneOf(columnKey(column.name), groupNames))
            suggested.group = column.name;
    }
    return suggested;
}

} // namespace leaven
