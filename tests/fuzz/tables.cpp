// Every table format, through to dates and tokens. The first byte picks the format and the settings.

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/dates.h"
#include "core/io/table_file.h"
#include "core/text/corpus.h"
#include "tests/support/archives.h"

#include <array>

using namespace leaven;

namespace {

/// Random bytes never make a valid zip, so the input is cut at form feeds into the parts of a workbook.
std::string workbookOf(std::string_view input)
{
    std::array<std::string, 4> parts;
    for (std::string& part : parts) {
        part = input.substr(0, input.find('\f'));
        input.remove_prefix(std::min(input.size(), part.size() + 1));
    }
    return test::workbook(
        {.rows = parts[0], .strings = parts[1], .styles = parts[2], .properties = parts[3]});
}

template <typename Step>
void mayRefuse(const Step& step)
{
    try {
        step();
    } catch (const Error&) {
        return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size == 0)
        return 0;
    constexpr std::array names{"a.csv", "a.tsv", "a.txt", "a.jsonl", "a.xlsx"};
    const std::string name = names[(data[0] & 7U) % names.size()];
    const bool isThorough = (data[0] & 8U) != 0;
    const std::string bytes(data + 1, data + size);
    mayRefuse([&] {
        const Source source{
            name, std::make_shared<const std::string>(name == "a.xlsx" ? workbookOf(bytes) : bytes)};
        TableFile file = readTable(
            source, {.encoding = (data[0] & 16U) != 0 ? "" : "UTF-8", .splitSentences = isThorough});
        for (const Column& column : file.table.columns) {
            if (column.cells.size() != file.table.rowCount())
                std::abort();
            mayRefuse([&] { parseDates(column, DateOrder::Automatic, name); });
        }
        suggestColumns(file.table, {});
        const Dataset dataset = datasetOf(std::move(file));
        if ((data[0] & 96U) != 96U) // Cleaning is slow, so few inputs get that far
            return;
        const TokenRule rule = isThorough ? TokenRule::AsWord : TokenRule::Keep;
        const Corpus corpus = buildCorpus(dataset.texts, {.language = "fr",
                                                          .builtInStopWords = false,
                                                          .urls = rule,
                                                          .mentions = rule,
                                                          .keepEmoji = true,
                                                          .phrases = isThorough,
                                                          .stemming = isThorough,
                                                          .foldAccents = isThorough});
        if (cleanTexts(dataset.texts, corpus.cleaning).documents != corpus.documents)
            std::abort();
    });
    return 0;
}
