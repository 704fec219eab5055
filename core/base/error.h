#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace leaven {

/// A failure that the user can act on. what() is the whole message, in plain UTF-8 text.
class Error : public std::runtime_error {
public:
    /// Both parts are full sentences.
    Error(const std::string& cause, const std::string& remedy) : std::runtime_error(cause + ' ' + remedy) {}

    /// Lines count from 1; 0 means the file as a whole.
    Error(const std::filesystem::path& file, std::size_t line, const std::string& cause,
          const std::string& remedy)
        : Error(file.filename().string() + (line > 0 ? ", line " + std::to_string(line) : "") + ": " + cause,
                remedy)
    {
    }
};

} // namespace leaven
