#include "tests/support/archives.h"

#include <archive.h>
#include <archive_entry.h>

namespace leaven::test {

namespace {

std::string archived(const NamedFiles& files, bool asZip)
{
    std::string bytes;
    archive* writer = archive_write_new();
    if (asZip) {
        archive_write_set_format_zip(writer);
    } else {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    }
    archive_write_set_bytes_per_block(writer, 0);
    const auto append = [](archive*, void* target, const void* data, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return la_ssize_t(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, la_int64_t(content.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

} // namespace

std::string zipped(const NamedFiles& files)
{
    return archived(files, true);
}

std::string gzipped(const std::string& bytes)
{
    return archived({{"data", bytes}}, false);
}

std::string workbook(const WorkbookXml& xml)
{
    const auto sheet = [](const std::string& rows) {
        return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    };
    const std::string cover = xml.coverRows.empty() ? "" : "<sheet name='Cover' r:id='cover'/>";
    return zipped({
        {"xl/workbook.xml", "<workbook xmlns:r='r'>" + xml.properties + "<sheets>" + cover +
                                "<sheet name='Data' r:id='data'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<Relationships><Relationship Id='data' Type='/worksheet' Target='data.xml'/>"
         "<Relationship Id='cover' Type='/worksheet' Target='/xl/cover.xml'/>"
         "<Relationship Id='a' Type='/sharedStrings' Target='strings.xml'/>"
         "<Relationship Id='b' Type='/styles' Target='styles.xml'/></Relationships>"},
        {"xl/data.xml", sheet(xml.rows)},
        {"xl/cover.xml", sheet(xml.coverRows)},
        {"xl/strings.xml", "<sst>" + xml.strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + xml.styles + "</styleSheet>"},
    });
}

} // namespace leaven::test
