#pragma once

#include "core/base/job.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

class QFileDevice;

namespace leaven {

/// A file that appears whole at commit(), or not at all: until then, an earlier file of that name is
/// untouched. Every failure throws Error. Missing folders are made.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    ~OutputFile();

    void write(std::string_view bytes);

    /// Writes rows [0, count), which `append(text, row)` formats on all threads, with little held in memory.
    void writeRows(std::size_t count, const Job& job,
                   const std::function<void(std::string&, std::size_t)>& append);

    /// For a library that wants a file name: `produce` fills a scratch file, whose bytes are then written.
    void writeThrough(const Job& job, const std::function<void(const std::filesystem::path&)>& produce);

    void commit();

    /// Throws the Error for a failure to write this file.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::filesystem::path m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// Writes a whole file through an OutputFile.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace leaven
