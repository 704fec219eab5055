#include "core/io/encoding.h"

#include "core/base/error.h"
#include "core/io/input_limits.h"
#include "core/text/wording.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>

namespace leaven {

namespace {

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
        encoding = detectEncoding(bytes);
    if (encoding.empty())
        throw Error(file, 0, "Its encoding cannot be told.", "Name the encoding, or save the file as UTF-8.");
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
        throw Error(file, 0, "It cannot be read as " + encoding + ".", "Choose another encoding.");
    if (text.starts_with("\uFEFF"))
        text.erase(0, 3);
    return {std::move(text), std::move(encoding)};
}

} // namespace leaven
