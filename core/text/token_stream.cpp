#include "core/text/token_stream.h"

#include "core/base/parallel.h"
#include "core/text/tokenizer.h"

namespace leaven {

std::size_t WordIndex::slotOf(std::string_view word) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(word) & mask;
    while (m_slots[slot] != vacant && m_words[m_slots[slot]] != word)
        slot = (slot + 1) & mask;
    return slot;
}

WordId WordIndex::add(std::string_view word)
{
    WordId& slot = m_slots[slotOf(word)];
    if (slot != vacant)
        return slot;
    const auto id = slot = WordId(size());
    m_words.append(word);
    if (size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, vacant);
        for (WordId each = 0; each < size(); ++each)
            m_slots[slotOf(m_words[each])] = each;
    }
    return id;
}

std::optional<WordId> WordIndex::find(std::string_view word) const
{
    const WordId id = m_slots[slotOf(word)];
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
    WordIndex distinct;
    std::vector<RowIndex> firstOfDistinct;
    std::vector<RowIndex> first(stream.rows.size());
    for (RowIndex row = 0; row < first.size(); ++row) {
        job.check();
        const Document tokens = stream.rows[row];
        const WordId id = distinct.add({reinterpret_cast<const char*>(tokens.data()), tokens.size_bytes()});
        if (id == firstOfDistinct.size())
            firstOfDistinct.push_back(row);
        first[row] = tokens.empty() ? row : firstOfDistinct[id];
    }
    return first;
}

} // namespace leaven
