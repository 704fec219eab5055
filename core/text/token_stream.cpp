#include "core/text/token_stream.h"

#include "core/base/parallel.h"
#include "core/text/tokenizer.h"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace leaven {

WordIndex::Slot WordIndex::slotFor(std::string_view word)
{
    const std::size_t length = word.size();
    const auto read = [&]<typename T>(std::size_t place, T value) {
        std::memcpy(&value, word.data() + place, sizeof value);
        return std::uint64_t(value);
    };
    // The reads may overlap, and together they take in every byte.
    Slot slot{.length = std::uint32_t(length)};
    if (length > sizeof slot.print)
        slot.print = std::hash<std::string_view>()(word);
    else if (length >= 4)
        slot.print = read(0, std::uint32_t()) << 32 | read(length - 4, std::uint32_t());
    else if (length > 0)
        slot.print = read(0, std::uint8_t()) << 16 | read(length / 2, std::uint8_t()) << 8 |
                     read(length - 1, std::uint8_t());
    return slot;
}

std::size_t WordIndex::home(const Slot& slot) const
{
    // Fibonacci hashing: the top bits of the product depend on all of the print.
    return (slot.print + slot.length) * 0x9e3779b97f4a7c15 >> std::countl_zero(m_slots.size() - 1);
}

std::size_t WordIndex::placeOf(const Slot& wanted, std::string_view word) const
{
    for (std::size_t place = home(wanted);; place = (place + 1) & (m_slots.size() - 1)) {
        const Slot& slot = m_slots[place];
        if (slot.id == vacant || (slot.print == wanted.print && slot.length == wanted.length &&
                                  (word.size() <= sizeof slot.print || m_words[slot.id] == word)))
            return place;
    }
}

WordId WordIndex::add(std::string_view word)
{
    Slot wanted = slotFor(word);
    Slot& slot = m_slots[placeOf(wanted, word)];
    if (slot.id != vacant)
        return slot.id;
    wanted.id = WordId(size());
    slot = wanted;
    m_words.append(word);
    if (size() * 2 > m_slots.size()) {
        for (const Slot& each : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            std::size_t place = home(each);
            while (each.id != vacant && m_slots[place].id != vacant)
                place = (place + 1) & (m_slots.size() - 1);
            if (each.id != vacant)
                m_slots[place] = each;
        }
    }
    return wanted.id;
}

std::optional<WordId> WordIndex::find(std::string_view word) const
{
    const WordId id = m_slots[placeOf(slotFor(word), word)].id;
    return id == vacant ? std::nullopt : std::optional(id);
}

TokenStream tokenize(const Strings& texts, const CleaningSettings& settings, const Job& job)
{
    struct Worker {
        std::optional<Tokenizer> tokenizer;
        WordIndex types;
    };
    struct Part {
        Documents rows;
        std::size_t worker = 0;
    };
    constexpr std::size_t blockSize = 512;
    std::vector<Worker> workers(threadCount());
    std::vector<Part> parts(blockCount(texts.size(), blockSize));
    forEachBlock(texts.size(), blockSize, job, Stage::Cleaning, [&](const Block& block) {
        Worker& worker = workers[block.thread];
        if (!worker.tokenizer)
            worker.tokenizer.emplace(settings);
        Part part{.worker = block.thread};
        for (std::size_t row = block.begin; row < block.end; ++row) {
            job.check();
            const Strings& tokens = worker.tokenizer->split(texts[row]);
            for (std::size_t index = 0; index < tokens.size(); ++index)
                part.rows.values.push_back(worker.types.add(tokens[index]));
            part.rows.endRow();
        }
        parts[block.index] = std::move(part);
    });

    TokenStream stream{.types = std::move(workers.front().types)};
    std::vector<std::vector<WordId>> sharedIds(workers.size());
    for (std::size_t worker = 1; worker < workers.size(); ++worker) {
        for (WordId type = 0; type < workers[worker].types.size(); ++type) {
            job.check();
            sharedIds[worker].push_back(stream.types.add(workers[worker].types[type]));
        }
    }
    std::size_t total = 0;
    for (const Part& part : parts)
        total += part.rows.values.size();
    stream.rows.values.reserve(total);
    stream.rows.offsets.reserve(texts.size() + 1);
    for (Part& part : parts) {
        job.check();
        if (part.worker > 0) {
            for (WordId& type : part.rows.values)
                type = sharedIds[part.worker][type];
        }
        stream.rows.appendRows(part.rows);
        part = {};
    }
    return stream;
}

std::vector<RowIndex> firstCopies(const TokenStream& stream, const Job& job)
{
    const auto bytesOf = [&](std::size_t row) {
        const Document tokens = stream.rows[row];
        return std::string_view(reinterpret_cast<const char*>(tokens.data()), tokens.size_bytes());
    };
    // Copies have the same hash, so its shares of the rows can be gone through apart, each in the cache.
    constexpr std::size_t rowsOfShare = 16'384;
    std::vector<RowIndex> first(stream.rows.size());
    std::iota(first.begin(), first.end(), 0);
    std::vector<std::vector<RowIndex>> shares(blockCount(first.size(), rowsOfShare));
    for (const RowIndex row : first) {
        job.check();
        if (stream.rows.length(row) > 0)
            shares[std::hash<std::string_view>()(bytesOf(row)) % shares.size()].push_back(row);
    }
    forEachBlock(shares.size(), 1, job, [&](const Block& block) {
        WordIndex distinct;
        std::vector<RowIndex> firstOfDistinct;
        for (const RowIndex row : shares[block.index]) {
            const WordId id = distinct.add(bytesOf(row));
            if (id == firstOfDistinct.size())
                firstOfDistinct.push_back(row);
            first[row] = firstOfDistinct[id];
        }
    });
    return first;
}

} // namespace leaven
