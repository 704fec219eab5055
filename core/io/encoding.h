#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace leaven {

/// The bytes make no sense as text, which another encoding might mend.
class WrongEncoding : public Error {
public:
    using Error::Error;
};

struct DecodedText {
    std::string text; ///< Valid UTF-8 with no byte order mark; U+FFFD stands for bytes that make no sense
    std::string encoding;
    std::string note; ///< For the user, if there were such bytes
};

/// Turns bytes into text. An empty `encoding` is left to ICU's detector.
DecodedText decodeText(std::string_view bytes, std::string encoding, const std::filesystem::path& file,
                       const Job& job = {});

} // namespace leaven
