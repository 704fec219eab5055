#pragma once

#include "core/export/json_values.h"
#include "core/io/table.h"
#include "core/project/part_store.h"
#include "core/project/shared_matrix.h"

#include <algorithm>

// PartWriter and PartReader have the same functions, so that one template lists a struct's members for both.
// value() is for small things, kept in the part's JSON; array() is for large ones, kept as bytes.
namespace leaven {

class PartWriter {
public:
    static constexpr bool reads = false;

    explicit PartWriter(PartStore& store) : m_store(store), m_id(store.newPart()) {}

    template <typename T>
    void value(const std::string& name, const T& value)
    {
        if constexpr (std::is_same_v<T, QJsonObject>)
            m_description[qtText(name)] = value;
        else
            m_description[qtText(name)] = jsonValue(value);
    }

    template <typename T>
    void array(const std::string& name, const std::vector<T>& values)
    {
        value(name, values.size());
        m_store.writeArray(m_id, name, std::as_bytes(std::span(values)));
    }

    void array(const std::string& name, const Matrix& matrix)
    {
        value(name + ".rows", matrix.rows());
        value(name + ".columns", matrix.columns());
        m_store.writeArray(m_id, name, std::as_bytes(matrix.values()));
    }

    template <typename T>
    void array(const std::string& name, const Ragged<T>& rows)
    {
        array(name + ".values", rows.values);
        array(name + ".offsets", rows.offsets);
    }

    void array(const std::string& name, const std::vector<std::string>& texts)
    {
        Strings strings;
        for (const std::string& text : texts)
            strings.append(text);
        array(name, strings.bytes);
    }

    /// A value that older files lack, and that then keeps its default.
    template <typename T>
    void laterValue(const std::string& name, const T& later)
    {
        value(name, later);
    }

    /// One member of each item, as a list.
    template <typename Item, typename T>
    void column(const std::string& name, const std::vector<Item>& items, T Item::* member)
    {
        std::vector<T> values;
        values.reserve(items.size());
        for (const Item& item : items)
            values.push_back(item.*member);
        value(name, values);
    }

    /// Whether the optional has a value, whose members then follow.
    template <typename T>
    bool present(const std::string& name, const std::optional<T>& optional)
    {
        value(name, optional.has_value());
        return optional.has_value();
    }

    PartId finish(const char* kind)
    {
        m_store.writeDescription(m_id, kind, m_description);
        return m_id;
    }

private:
    PartStore& m_store;
    PartId m_id;
    QJsonObject m_description;
};

/// Whatever it reads is well formed in itself; how the pieces fit together is project_checks.h's job.
class PartReader {
public:
    static constexpr bool reads = true;

    PartReader(PartStore& store, PartId id, const char* kind)
        : m_store(store), m_id(id), m_description(store.readDescription(id, kind))
    {
    }

    template <typename T>
    void value(const std::string& name, T& value)
    {
        if constexpr (std::is_same_v<T, QJsonObject>)
            value = m_description.value(qtText(name)).toObject();
        else
            readJson(m_description.value(qtText(name)), value);
    }

    bool has(const std::string& name) const { return m_description.contains(qtText(name)); }

    template <typename T>
    void laterValue(const std::string& name, T& later)
    {
        if (has(name))
            value(name, later);
    }

    template <typename T>
    T get(const std::string& name)
    {
        T result{};
        value(name, result);
        return result;
    }

    template <typename T>
    void array(const std::string& name, std::vector<T>& values)
    {
        const auto count = get<std::size_t>(name);
        m_store.reserve(count, sizeof(T));
        values.resize(count);
        m_store.readArray(m_id, name, std::as_writable_bytes(std::span(values)));
    }

    void array(const std::string& name, Matrix& matrix)
    {
        const std::size_t rows = get<std::uint32_t>(name + ".rows");
        const std::size_t columns = get<std::uint32_t>(name + ".columns");
        m_store.reserve(rows * columns, sizeof(float));
        matrix = Matrix(rows, columns);
        m_store.readArray(m_id, name, std::as_writable_bytes(matrix.values()));
    }

    void array(const std::string& name, SharedMatrix& shared)
    {
        Matrix matrix;
        array(name, matrix);
        shared = std::move(matrix);
    }

    template <typename T>
    void array(const std::string& name, Ragged<T>& rows)
    {
        array(name + ".values", rows.values);
        array(name + ".offsets", rows.offsets);
        if (rows.offsets.empty() || rows.offsets.front() != 0 || rows.offsets.back() != rows.values.size() ||
            !std::ranges::is_sorted(rows.offsets))
            throw StoreFault("the rows of an array overlap");
    }

    void array(const std::string& name, std::vector<std::string>& texts)
    {
        Strings strings;
        array(name, strings.bytes);
        for (std::size_t index = 0; index < strings.size(); ++index)
            texts.emplace_back(strings[index]);
    }

    template <typename Item, typename T>
    void column(const std::string& name, std::vector<Item>& items, T Item::* member)
    {
        const auto values = get<std::vector<T>>(name);
        if (!items.empty() && items.size() != values.size())
            throw StoreFault("a list has the wrong size");
        items.resize(values.size());
        for (std::size_t index = 0; index < items.size(); ++index)
            items[index].*member = values[index];
    }

    template <typename T>
    bool present(const std::string& name, std::optional<T>& optional)
    {
        if (get<bool>(name))
            optional.emplace();
        return optional.has_value();
    }

private:
    PartStore& m_store;
    PartId m_id;
    QJsonObject m_description;
};

} // namespace leaven
