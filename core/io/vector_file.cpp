#include "core/io/vector_file.h"

#include "core/base/error.h"
#include "core/io/file_kind.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"
#include "core/text/wording.h"

#include <QtEndian>

#include <fast_float/fast_float.h>

#include <charconv>
#include <cstring>
#include <map>

namespace leaven {

namespace {

/// Holds the longest line that the limit on dimensions allows, and still fits a core's cache.
constexpr std::size_t vectorBufferSize = 1 << 19;
constexpr std::size_t longestVectorWord = 1 << 12;
constexpr const char* vectorFormats = "Choose a GloVe or word2vec file, or fastText's .vec file.";

bool parseFloat(std::string_view field, float& value)
{
    const char* end = field.data() + field.size();
    return fast_float::from_chars(field.data() + (field.size() > 1 && field[0] == '+' ? 1 : 0), end, value)
               .ptr == end;
}

std::size_t parseCount(std::string_view field)
{
    std::size_t count = 0;
    const auto parsed = std::from_chars(field.data(), field.data() + field.size(), count);
    return parsed.ptr == field.data() + field.size() ? count : 0;
}

/// How many of the fields that end the line are numbers. The first is the word, unless the word is blank.
std::size_t trailingNumbers(std::string_view line)
{
    const std::vector<std::string_view> fields = ascii::fields(line);
    const std::size_t words = line.starts_with(' ') ? 0 : 1;
    std::size_t count = 0;
    for (float value = 0;
         count + words < fields.size() && parseFloat(fields[fields.size() - 1 - count], value);)
        ++count;
    return count;
}

/// What most of the first lines agree on; 0 if they do not.
std::size_t usualDimensions(std::string_view text)
{
    std::map<std::size_t, std::size_t> linesWith;
    std::size_t lines = 0;
    while (!text.empty() && lines < 20) {
        const std::string_view line = ascii::takeLine(text);
        if (!ascii::isBlank(line) && (lines == 0 || !text.empty())) {
            ++linesWith[trailingNumbers(line)];
            ++lines;
        }
    }
    const auto usual = std::ranges::max_element(linesWith, {}, [](auto entry) { return entry.second; });
    return usual != linesWith.end() && usual->first > 1 && usual->second * 2 >= lines ? usual->first : 0;
}

} // namespace

VectorFile::VectorFile(const Source& source, Job job)
    : m_reader(source), m_job(std::move(job)), m_name(source.path.filename().string()),
      m_buffer(vectorBufferSize)
{
    while (m_reader.nextMember()) {
        m_unread = {};
        fill(vectorBufferSize);
        if (readHeader()) {
            limits::dimensions.check(m_dimensions, m_name);
            if (!m_reader.memberName().empty())
                m_name += " (" + std::filesystem::path(m_reader.memberName()).filename().string() + ")";
            return;
        }
        if (m_reader.memberName().empty())
            refuseContent();
    }
    throw Error(m_name, 0, m_bytesRead == 0 ? "It is empty." : "No file inside it holds word vectors.",
                vectorFormats);
}

bool VectorFile::readHeader()
{
    if (m_unread.starts_with("\uFEFF"))
        m_unread.remove_prefix(3);
    std::string_view body = m_unread;
    std::vector<std::string_view> header = ascii::fields(ascii::takeLine(body));
    const bool isCompact = header.size() == 3 && header.front() == compactMark;
    if (isCompact)
        header.erase(header.begin());
    if (header.size() != 2 || parseCount(header[0]) == 0 || parseCount(header[1]) == 0) {
        m_dimensions = usualDimensions(m_unread);
        return m_dimensions > 0;
    }
    m_promised = parseCount(header[0]);
    m_dimensions = parseCount(header[1]);
    m_line = 1;
    m_unread = body;
    const std::string_view start = body.substr(0, 256);
    const bool isText = usualDimensions(body) > 0 ||
                        std::ranges::all_of(start, [](char c) { return c >= ' ' || ascii::isSpace(c); });
    m_format = isCompact ? Format::Int8 : isText ? Format::Text : Format::Float32;
    if (const std::size_t usual = usualDimensions(body); m_format == Format::Text && usual > m_dimensions) {
        throw Error(m_name, 1,
                    "The header promises " + counted(m_dimensions, "number") +
                        " a word, but the lines have " + std::to_string(usual) + ".",
                    "Correct the header, or remove it.");
    }
    return true;
}

/// Whether `wanted` bytes are unread, after reading on if they were not.
bool VectorFile::fill(std::size_t wanted)
{
    if (m_unread.size() >= wanted)
        return true;
    if (!m_unread.empty())
        std::memmove(m_buffer.data(), m_unread.data(), m_unread.size());
    const std::size_t count = m_reader.read(std::span(m_buffer).subspan(m_unread.size()));
    m_unread = {m_buffer.data(), m_unread.size() + count};
    limits::vectorBytes.check(m_bytesRead += count, m_name);
    m_reader.report(m_job, Stage::Vectors);
    return m_unread.size() >= wanted;
}

bool VectorFile::next()
{
    return m_format == Format::Text ? nextLine() : nextBinary();
}

bool VectorFile::nextLine()
{
    for (;;) {
        std::size_t end = m_unread.find('\n');
        if (end == std::string_view::npos && fill(m_unread.size() + 1))
            continue;
        if (m_unread.empty())
            return false;
        const std::string_view line = m_unread.substr(0, end);
        ++m_line;
        if (line.size() == m_buffer.size())
            throw Error(m_name, m_line, "This line is far too long to be a word's vector.", vectorFormats);
        const bool isLast = end == std::string_view::npos;
        m_unread.remove_prefix(isLast ? line.size() : end + 1);
        if (ascii::isBlank(line))
            continue;
        if (isLast && trailingNumbers(line) < m_dimensions)
            refuseCutOff();
        end = std::size_t(std::ranges::find_if(line, ascii::isSpace) - line.begin());
        m_word = line.substr(0, end);
        m_numbers = line.substr(end);
        return true;
    }
}

bool VectorFile::nextBinary()
{
    const std::size_t size =
        m_format == Format::Int8 ? sizeof(float) + m_dimensions : sizeof(float) * m_dimensions;
    fill(longestVectorWord + size);
    // The line end after a vector is optional.
    if (m_unread.starts_with('\n'))
        m_unread.remove_prefix(1);
    if (m_unread.empty())
        return false;
    const std::size_t space = m_unread.substr(0, longestVectorWord - 1).find(' ');
    if (m_promised == 0 || (space == std::string_view::npos && m_unread.size() >= longestVectorWord))
        throw Error(m_name, 0, "Its vectors do not match its header.", "Download or save it again.");
    if (space == std::string_view::npos || m_unread.size() < space + 1 + size)
        refuseCutOff();
    --m_promised;
    m_word = m_unread.substr(0, space);
    m_numbers = m_unread.substr(space + 1, size);
    m_unread.remove_prefix(space + 1 + size);
    return true;
}

bool VectorFile::readValues(std::span<float> values) const
{
    if (m_format == Format::Float32) {
        qFromLittleEndian<float>(m_numbers.data(), qsizetype(values.size()), values.data());
        return true;
    }
    if (m_format == Format::Int8) {
        const auto step = qFromLittleEndian<float>(m_numbers.data());
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = step * float(static_cast<std::int8_t>(m_numbers[sizeof(float) + index]));
        return true;
    }
    std::size_t count = 0;
    std::string_view notANumber;
    ascii::forEachField(m_numbers, [&](std::string_view field) {
        if (count < values.size() && !parseFloat(field, values[count]))
            notANumber = field;
        ++count;
    });
    if (count > values.size())
        return false;
    if (count < values.size()) {
        throw Error(m_name, m_line,
                    "The vector of " + cited(m_word) + " has " + counted(count, "number") + ", not " +
                        std::to_string(values.size()) + ".",
                    "The file seems to be damaged or cut off: download or save it again.");
    }
    if (!notANumber.empty())
        throw Error(m_name, m_line, cited(notANumber) + " is not a number.",
                    "Write numbers as 0.25, with spaces between them.");
    return true;
}

void VectorFile::refuseContent() const
{
    std::string kind = foreignKind(m_unread).name;
    if (kind.empty())
        kind = looksBinary(m_unread) ? "binary data of an unknown kind" : "a file of texts or a table";
    throw Error(m_name, 0, "It seems to be " + kind + ", not word vectors that Leaven can read.",
                vectorFormats);
}

void VectorFile::refuseCutOff() const
{
    throw Error(m_name, m_format == Format::Text ? m_line : 0,
                "It seems to be a file of word vectors that is cut off in the middle of a vector.",
                "Download or save it again.");
}

} // namespace leaven
