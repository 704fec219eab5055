#pragma once

#include "core/io/byte_reader.h"

namespace leaven {

/// Streams the records of a file of word vectors. A record's numbers are parsed only if they are asked for,
/// which is most of the speed: a corpus needs few of a file's words.
class VectorFile {
public:
    /// The first word of the bundled vectors' header. After the header, as in word2vec's binary form, each
    /// record is a word and a space; then come a float32 step and a signed byte for each dimension.
    static constexpr std::string_view compactMark = "leaven-int8";

    /// In a zip archive, takes the first member that holds vectors.
    VectorFile(const Source& source, Job job);

    const std::string& name() const { return m_name; }
    std::size_t dimensions() const { return m_dimensions; }

    /// Moves to the next record.
    bool next();
    /// Up to its first space, and not necessarily UTF-8.
    std::string_view word() const { return m_word; }
    /// False if the word goes on after a space, so that the numbers are not those of word().
    bool readValues(std::span<float> values) const;

private:
    enum class Format { Text, Float32, Int8 };

    bool readHeader();
    bool fill(std::size_t wanted);
    bool nextLine();
    bool nextBinary();
    [[noreturn]] void refuseContent() const;
    [[noreturn]] void refuseCutOff() const;

    ByteReader m_reader;
    Job m_job;
    std::string m_name;
    std::vector<char> m_buffer;
    std::string_view m_unread;
    std::size_t m_bytesRead = 0;
    Format m_format = Format::Text;
    std::size_t m_dimensions = 0;
    std::size_t m_line = 0;
    std::size_t m_promised = 0; ///< The records that the header still owes
    std::string_view m_word;
    std::string_view m_numbers;
};

} // namespace leaven
