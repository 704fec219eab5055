#pragma once

#include "core/base/job.h"

#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace leaven {

/// Where input comes from: a file, a folder, an embedded resource (":/…"), or bytes that the path only names.
struct Source {
    std::filesystem::path path;
    std::shared_ptr<const std::string> bytes;
};

/// Streams the members of a zip archive. A plain or compressed file is an archive of one nameless member.
class ByteReader {
public:
    explicit ByteReader(const Source& source);
    ~ByteReader();

    /// Moves to the next member, passing over folders and the hidden files that archivers add.
    bool nextMember();
    /// Moves forward to the member of that name.
    bool findMember(std::string_view name);
    const std::string& memberName() const;
    /// As the file states it; 0 when it does not.
    std::size_t memberSize() const;

    /// Fills the buffer from the member, unless it ends first. Returns the number of bytes.
    std::size_t read(std::span<char> buffer);
    /// The rest of the member, within limits::textBytes.
    std::string readAll(const Job& job);

    /// Reports how much of the file, as stored, has been read.
    void report(const Job& job, Stage stage) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

/// A zip archive's members with their unpacked sizes; one empty name for any other file.
using Members = std::map<std::string, std::size_t>;

Members listMembers(const Source& source, const Job& job);

/// An embedded file, by its path under resources/; empty if there is none.
std::string resourceText(const std::string& name);

} // namespace leaven
