#include "core/export/setting_rows.h"

#include "core/export/formatting.h"
#include "core/export/run_json.h"
#include "core/project/setting_fields.h"

namespace leaven {
namespace {

/// What stood in for a setting that was left empty.
std::string valueInForce(const SettingField& field, const Run& run)
{
    if (field.key == "vectors")
        return run.vectors->name.empty() ? "none" : run.vectors->name;
    if (const auto fitted = run.model.values.find(std::string(field.key)); fitted != run.model.values.end()) {
        char digits[32];
        const auto end =
            std::to_chars(digits, digits + sizeof digits, fitted->second, std::chars_format::general, 4);
        return std::string(digits, end.ptr) + " (automatic)";
    }
    return field.group == "input" || field.isList() ? "none" : "automatic";
}

} // namespace

std::vector<SettingRow> settingRows(const Run& run)
{
    const Settings settings = settingsInForce(run);
    std::vector<SettingRow> rows;
    for (const SettingField& field : settingFields()) {
        if (!field.matters(settings))
            continue;
        std::string value = field.text(settings);
        if (field.option == "expand")
            value = expansionMethod(value).name;
        else if (field.option == "model")
            value = modelMethod(value).name;
        else if (field.key == "topics" && run.topicsWereChosen)
            value += " (automatic)";
        const bool holdsWords = field.isList() && field.group != "input" && !value.empty();
        rows.push_back({std::string(field.label), value.empty() ? valueInForce(field, run) : value,
                        holdsWords, field.group == "input" || field.key == "vectors"});
    }
    return rows;
}

} // namespace leaven
