#include "core/export/workbook.h"

#include "core/base/version.h"
#include "core/export/exports.h"
#include "core/export/formatting.h"
#include "core/export/json_values.h"
#include "core/export/output_file.h"
#include "core/export/setting_rows.h"

#include <QRegularExpression>

#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>

namespace leaven {
namespace {

constexpr std::size_t rowsPerSheet = LXW_ROW_MAX - 1;
constexpr int longestSheetCell = 32767;

/// The text as Excel can hold it.
std::string sheetText(std::string_view cell)
{
    // Excel reads _x0041_ as "A" unless the underscore is itself escaped, which the library leaves undone.
    if (cell.size() <= longestSheetCell && cell.find("_x") == std::string_view::npos &&
        cell.find('\0') == std::string_view::npos)
        return std::string(cell);
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    QString text = qtText(cell).replace(escape, "_x005F_").replace(QChar(0), "_x0000_");
    if (text.size() > longestSheetCell) {
        const QString mark = " [cut: too long for a cell]";
        text.truncate(longestSheetCell - mark.size());
        text.chop(text.back().isHighSurrogate() ? 1 : 0);
        text += mark;
    }
    return text.toStdString();
}

struct SheetColumn {
    std::string title;
    double width = 14;
};

class WorkbookWriter {
public:
    WorkbookWriter(const std::filesystem::path& scratch, const OutputFile& file) : m_file(file)
    {
        std::string folder = scratch.parent_path().string();
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
        m_book = workbook_new_opt(scratch.string().c_str(), &options);
        if (m_book == nullptr)
            throw std::bad_alloc();
        m_heading = workbook_add_format(m_book);
        format_set_bold(m_heading);
        format_set_bottom(m_heading, LXW_BORDER_THIN);
        m_percent = workbook_add_format(m_book);
        format_set_num_format(m_percent, "0.0%");
    }

    /// The library releases the sheets' temporary files only as it packs them, which would hold up a stop.
    ~WorkbookWriter()
    {
        if (m_book == nullptr)
            return;
        for (lxw_worksheet* sheet : m_sheets)
            std::fclose(sheet->optimize_tmpfile);
        lxw_workbook_free(m_book);
    }

    Q_DISABLE_COPY_MOVE(WorkbookWriter)

    void addSheet(const std::string& name, const std::vector<SheetColumn>& columns, std::size_t rows)
    {
        m_sheet = workbook_add_worksheet(m_book, name.c_str());
        if (m_sheet == nullptr)
            m_file.fail("a sheet cannot be started");
        m_sheets.push_back(m_sheet);
        m_row = 0;
        for (lxw_col_t index = 0; const SheetColumn& column : columns) {
            check(worksheet_set_column(m_sheet, index, index, column.width, nullptr));
            check(worksheet_write_string(m_sheet, 0, index++, sheetText(column.title).c_str(), m_heading));
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
        check(worksheet_autofilter(m_sheet, 0, 0, lxw_row_t(rows), lxw_col_t(columns.size() - 1)));
        check(worksheet_ignore_errors(m_sheet, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:XFD1048576"));
    }

    void nextRow()
    {
        ++m_row;
        m_column = 0;
    }

    void skip(int cells) { m_column += cells; }
    void text(std::string_view cell)
    {
        check(worksheet_write_string(m_sheet, m_row, m_column++, sheetText(cell).c_str(), nullptr));
    }
    void number(double value) { check(worksheet_write_number(m_sheet, m_row, m_column++, value, nullptr)); }
    void percent(double value)
    {
        check(worksheet_write_number(m_sheet, m_row, m_column++, value, m_percent));
    }
    void close() { check(workbook_close(std::exchange(m_book, nullptr))); }

private:
    void check(lxw_error error) const
    {
        if (error != LXW_NO_ERROR)
            m_file.fail(lxw_strerror(error));
    }

    const OutputFile& m_file;
    lxw_workbook* m_book = nullptr;
    std::vector<lxw_worksheet*> m_sheets;
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_heading = nullptr;
    lxw_format* m_percent = nullptr;
    lxw_row_t m_row = 0;
    lxw_col_t m_column = 0;
};

std::vector<SheetColumn> textSheetColumns(const Table& table)
{
    const std::vector<std::string> added{"topic", "topic_name", "weight", "excluded"};
    std::vector<SheetColumn> columns;
    for (std::string& name : ownColumnNames(table, added)) {
        const std::size_t bytes = table.columns[columns.size()].cells.bytes.values.size();
        const auto length = std::max(name.size(), bytes / std::max<std::size_t>(1, table.rowCount()));
        columns.push_back({std::move(name), std::clamp(double(length) + 4, 10.0, 80.0)});
    }
    columns.insert(columns.end(), {{added[0], 9}, {added[1], 30}, {added[2], 10}, {added[3], 24}});
    return columns;
}

void writeTextSheets(WorkbookWriter& book, const RunRecord& record, const Job& job)
{
    const Table& table = record.run->dataset->table;
    const Topics& topics = *record.topics;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (row % 1024 == 0)
            job.report(Stage::Writing, row, table.rowCount());
        if (row % rowsPerSheet == 0) {
            book.addSheet(row == 0 ? "Texts" : "Texts " + numberText(row / rowsPerSheet + 1),
                          textSheetColumns(table), std::min(rowsPerSheet, table.rowCount() - row));
        }
        book.nextRow();
        for (const Column& column : table.columns)
            book.text(column.cells[row]);
        if (const TopicId topic = topics.mainTopics[row]; topic == noTopic) {
            book.skip(3);
            book.text(exclusionReason(record.run->corpus->exclusions[row]));
        } else {
            book.number(topic + 1);
            book.text(topics.list[std::size_t(topic)].name);
            book.percent(topics.weights[row][std::size_t(topic)]);
        }
    }
}

void writeTopicSheet(WorkbookWriter& book, const RunRecord& record)
{
    book.addSheet("Topics",
                  {{"topic", 9},
                   {"name", 32},
                   {"rows", 9},
                   {"share", 9},
                   {"words", 90},
                   {"found_in_runs", 16},
                   {"status", 18},
                   {"note", 40}},
                  record.topics->list.size());
    for (const Topic& topic : record.topics->list) {
        book.nextRow();
        book.number(topic.id + 1);
        if (topic.mergedInto != noTopic) {
            book.skip(5);
            book.text("merged into " + numberText(topic.mergedInto + 1));
            continue;
        }
        book.text(topic.name);
        book.number(double(topic.rows));
        book.percent(topic.share);
        book.text(leadingWords(*record.run, topic, 20));
        const auto& stability = record.assessment.stability;
        book.text(stability ? numberText(stability->found[std::size_t(topic.id)]) + " of " +
                                  numberText(stability->runs)
                            : "");
        book.text(topic.junk ? "junk" : "");
        book.text(topic.note);
    }
}

void writeSettingSheet(WorkbookWriter& book, const RunRecord& record)
{
    std::vector<SettingRow> rows{{"Leaven version", std::string(version())},
                                 {"File", record.run->dataset->name}};
    for (SettingRow& row : settingRows(*record.run))
        rows.push_back(std::move(row));
    if (record.assessment.verdict)
        rows.push_back({"Did expansion help?", describeVerdict(*record.assessment.verdict)});
    if (const std::string sample = describeSample(record.assessment); !sample.empty())
        rows.push_back({"Checks", sample});
    book.addSheet("Settings", {{"setting", 34}, {"value", 60}}, rows.size());
    for (const SettingRow& row : rows) {
        book.nextRow();
        book.text(row.label);
        book.text(row.value);
    }
}

} // namespace

void exportWorkbook(const RunRecord& record, const std::filesystem::path& file, const Job& job)
{
    // libxlsxwriter prints numbers in the C library's locale, which Qt sets to the user's and never reads.
    if (*std::localeconv()->decimal_point != '.')
        std::setlocale(LC_NUMERIC, "C");
    OutputFile output(file);
    output.writeThrough(job, [&](const std::filesystem::path& scratch) {
        WorkbookWriter book(scratch, output);
        writeTextSheets(book, record, job);
        writeTopicSheet(book, record);
        writeSettingSheet(book, record);
        book.close();
    });
    output.commit();
}

} // namespace leaven
