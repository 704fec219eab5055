#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

// Plain C++ values to and from JSON. Reading is strict: a value of the wrong kind throws BadJson.
namespace leaven {

struct BadJson : std::runtime_error {
    BadJson() : std::runtime_error("a value is of the wrong kind") {}
};

inline QString qtText(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

template <typename T>
concept OptionalValue = requires(T value) { value.has_value(); };

template <typename T>
QJsonValue jsonValue(const T& value)
{
    if constexpr (std::is_same_v<T, bool>) {
        return value;
    } else if constexpr (std::is_floating_point_v<T>) {
        return double(value);
    } else if constexpr (std::is_integral_v<T>) {
        // JSON's integers end at 2^63 in Qt; seeds go further.
        return std::in_range<qint64>(value) ? QJsonValue(qint64(value)) : QJsonValue(QString::number(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return qtText(value);
    } else if constexpr (OptionalValue<T>) {
        return value ? jsonValue(*value) : QJsonValue();
    } else {
        QJsonArray array;
        for (const auto& item : value)
            array.append(jsonValue(item));
        return array;
    }
}

template <typename T>
void readJson(const QJsonValue& json, T& value)
{
    bool fits = true;
    if constexpr (std::is_same_v<T, bool>) {
        fits = json.isBool();
        value = json.toBool();
    } else if constexpr (std::is_floating_point_v<T>) {
        // JSON has no NaN or infinity: they are written as null.
        fits = json.isDouble() || json.isNull();
        value = T(json.toDouble(std::numeric_limits<double>::quiet_NaN()));
    } else if constexpr (std::is_integral_v<T>) {
        if (json.isString()) {
            const quint64 number = json.toString().toULongLong(&fits);
            fits = fits && std::in_range<T>(number);
            value = T(number);
        } else {
            fits = json.toInteger(0) == json.toInteger(1) && std::in_range<T>(json.toInteger());
            value = T(json.toInteger());
        }
    } else if constexpr (std::is_same_v<T, std::string>) {
        fits = json.isString();
        value = json.toString().toStdString();
    } else if constexpr (OptionalValue<T>) {
        value.reset();
        if (!json.isNull())
            readJson(json, value.emplace());
    } else {
        fits = json.isArray();
        value.clear();
        for (const QJsonArray array = json.toArray(); const auto& item : array)
            readJson(item, value.emplace_back());
    }
    if (!fits)
        throw BadJson();
}

} // namespace leaven
