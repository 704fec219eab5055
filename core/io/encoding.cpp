#include "core/io/encoding.h"

#include "core/base/error.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"
#include "core/text/wording.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>

namespace leaven {

namespace {

/// What the detector gets to see: the file's start, and its other stretches that are not plain ASCII. Shown
/// everything, it cannot be stopped, and it weighs a few accents too lightly against pages of English.
std::string excerptOf(std::string_view bytes, const Job& job)
{
    constexpr std::size_t stretch = 256;
    constexpr std::size_t enough = 1 << 16;
    std::string excerpt;
    for (std::size_t begin = 0, end = 0; begin < bytes.size() && excerpt.size() < enough; begin = end) {
        job.check();
        end = std::min(bytes.size(), begin + stretch);
        while (end < std::min(bytes.size(), begin + enough) &&
               static_cast<unsigned char>(bytes[end - 1]) > ' ')
            ++end;
        if (const std::string_view part = bytes.substr(begin, end - begin);
            begin == 0 || !ascii::isAscii(part))
            excerpt += part;
    }
    // It is sure of an encoding only after four characters in it.
    return excerpt + '\n' + excerpt + '\n' + excerpt + '\n' + excerpt;
}

std::string detectEncoding(std::string_view bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), std::int32_t(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    return match ? ucsdet_getName(match, &status) : "";
}

} // namespace

DecodedText decodeText(std::string_view bytes, std::string encoding, const std::filesystem::path& file,
                       const Job& job)
{
    if (bytes.empty())
        return {"", encoding};
    if (encoding.empty())
        encoding = detectEncoding(excerptOf(bytes, job));
    if (encoding.empty())
        throw WrongEncoding(file, 0, "Its encoding cannot be told.",
                            "Name the encoding, or save the file as UTF-8.");
    // As in browsers: files that go by this name hold Windows's quotes and dashes.
    if (ucnv_compareNames(encoding.c_str(), "ISO-8859-1") == 0)
        encoding = "windows-1252";

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(encoding.c_str(), &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    if (U_FAILURE(status))
        throw Error("There is no encoding " + cited(encoding) + ".",
                    "Use a name such as UTF-8 or windows-1252.");

    std::string text;
    text.reserve(bytes.size());
    std::vector<char> block(1 << 16);
    std::array<UChar, 1024> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    const char* next = bytes.data();
    do {
        job.check();
        status = U_ZERO_ERROR;
        char* written = block.data();
        ucnv_convertEx(to.getAlias(), from.getAlias(), &written, block.data() + block.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivotRead, &pivotWritten,
                       pivot.data() + pivot.size(), false, true, &status);
        text.append(block.data(), written);
        limits::textBytes.check(text.size(), file);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (U_FAILURE(status))
        throw WrongEncoding(file, 0, "It cannot be read as " + encoding + ".", "Choose another encoding.");
    // Plain ASCII fits many encodings; this is the name that will also suit the user's next file.
    if (text == bytes)
        encoding = "UTF-8";
    if (text.starts_with("\uFEFF"))
        text.erase(0, 3);
    std::string note;
    if (const std::size_t lost = text.find("\uFFFD");
        lost != std::string::npos && bytes.find("\uFFFD") == std::string::npos) {
        const auto line = std::count(text.begin(), text.begin() + std::ptrdiff_t(lost), '\n') + 1;
        note = "Some characters of " + file.filename().string() + " are not valid " + encoding +
               ", first on line " + std::to_string(line) +
               ". If accents look wrong, choose another encoding.";
    }
    return {std::move(text), std::move(encoding), std::move(note)};
}

} // namespace leaven
