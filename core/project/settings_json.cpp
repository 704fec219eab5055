#include "core/project/settings_json.h"

#include "core/export/json_values.h"
#include "core/project/setting_fields.h"

#include <algorithm>

namespace leaven {
namespace {

template <typename T>
QJsonValue settingToJson(const T& value)
{
    if constexpr (std::is_enum_v<T>)
        return jsonValue(choiceNames(value)[std::size_t(value)]);
    else
        return jsonValue(value);
}

template <typename T>
void settingFromJson(const QJsonValue& json, T& value)
{
    if constexpr (std::is_enum_v<T>) {
        const auto names = choiceNames(value);
        const auto found = std::ranges::find(names, json.toString().toStdString());
        if (found == names.end())
            throw BadJson();
        value = T(found - names.begin());
    } else {
        readJson(json, value);
    }
}

} // namespace

QJsonObject settingsToJson(Settings settings)
{
    QJsonObject json;
    for (const SettingField& field : settingFields()) {
        QJsonObject group = json.take(qtText(field.group)).toObject();
        group[qtText(field.key)] =
            std::visit([](const auto* value) { return settingToJson(*value); }, field.locate(settings));
        json[qtText(field.group)] = group;
    }
    return json;
}

Settings settingsFromJson(const QJsonObject& json)
{
    Settings settings;
    for (const SettingField& field : settingFields()) {
        const QJsonValue stored = json[qtText(field.group)][qtText(field.key)];
        if (stored.isUndefined())
            continue;
        try {
            std::visit([&](auto* value) { settingFromJson(stored, *value); }, field.locate(settings));
        } catch (const BadJson&) {
            throw Error("The setting \"" + std::string(field.key) + "\" has a value of the wrong kind.",
                        "Correct or remove it.");
        }
    }
    return settings;
}

} // namespace leaven
