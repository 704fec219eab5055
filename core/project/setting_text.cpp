#include "core/base/error.h"
#include "core/export/formatting.h"
#include "core/project/setting_fields.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

struct ShowSetting {
    std::string operator()(const bool* flag) const { return *flag ? "yes" : "no"; }
    std::string operator()(const std::string* text) const { return *text; }
    std::string operator()(const WordList* words) const { return joinTexts(*words, ", "); }

    std::string operator()(const std::vector<WordList>* lists) const
    {
        WordList shown;
        for (const WordList& words : *lists)
            shown.push_back(joinTexts(words, ", "));
        return joinTexts(shown, "; ");
    }

    /// The separator is the one setting of this type.
    std::string operator()(std::optional<std::string>* separator) const
    {
        return *separator == "\t" ? "tab" : *separator == "" ? "none" : separator->value_or("");
    }

    template <typename T>
    std::string operator()(std::optional<T>* value) const
    {
        return *value ? numberText(**value) : "";
    }

    template <typename T>
        requires(std::is_enum_v<T> || (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>))
    std::string operator()(T* value) const
    {
        if constexpr (std::is_enum_v<T>)
            return std::string(choiceNames(*value)[std::size_t(*value)]);
        else
            return numberText(*value);
    }
};

struct ParseSetting {
    std::string_view option;
    std::string_view typed;

    [[noreturn]] void refuse(const std::string& wanted) const
    {
        throw Error("--" + std::string(option) + " cannot be \"" + std::string(typed) + "\".",
                    "Give " + wanted + ".");
    }

    void operator()(bool* flag) const { *flag = true; }
    void operator()(std::string* text) const { *text = typed; }
    void operator()(WordList* words) const { words->emplace_back(typed); }

    void operator()(std::vector<WordList>* lists) const
    {
        WordList& words = lists->emplace_back();
        for (std::size_t begin = 0; begin < typed.size();) {
            const std::size_t end = std::min(typed.find_first_of(", ", begin), typed.size());
            if (end > begin)
                words.emplace_back(typed.substr(begin, end - begin));
            begin = end + 1;
        }
    }

    void operator()(std::optional<std::string>* separator) const
    {
        *separator = typed == "tab" || typed == "\\t" ? "\t" : typed == "none" ? "" : typed;
        if ((*separator)->size() > 1)
            refuse("one character, tab or none");
    }

    template <typename T>
    void operator()(std::optional<T>* value) const
    {
        (*this)(&value->emplace());
    }

    template <typename T>
    void operator()(T* value) const
    {
        if constexpr (std::is_enum_v<T>) {
            const auto names = choiceNames(*value);
            const auto found = std::ranges::find(names, typed);
            if (found == names.end())
                refuse("one of " + joinTexts(names, ", "));
            *value = T(found - names.begin());
        } else {
            const char* end = std::to_address(typed.end());
            const auto result = std::from_chars(std::to_address(typed.begin()), end, *value);
            if (result.ec != std::errc() || result.ptr != end || !std::isfinite(double(*value)))
                refuse(std::is_integral_v<T> ? "a whole number" : "a number, such as 0.5");
        }
    }
};

} // namespace

bool SettingField::isList() const
{
    Settings settings;
    const SettingValue value = locate(settings);
    return std::holds_alternative<WordList*>(value) || std::holds_alternative<std::vector<WordList>*>(value);
}

std::string SettingField::text(Settings settings) const
{
    return std::visit(ShowSetting(), locate(settings));
}

void SettingField::parse(Settings& settings, std::string_view text) const
{
    std::visit(ParseSetting{option, text}, locate(settings));
}

} // namespace leaven
