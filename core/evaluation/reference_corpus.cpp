#include "core/evaluation/reference_corpus.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/io/byte_reader.h"
#include "core/io/file_kind.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <QByteArrayView>

#include <utility>

namespace leaven {

namespace {

constexpr std::size_t referenceBatchBytes = 1 << 20;

/// Turns lines into the documents that a PairCounts counts. For one thread at a time.
class ReferenceTokenizer {
public:
    explicit ReferenceTokenizer(const Vocabulary& words)
        : m_words(words), m_hasPhrases(std::ranges::any_of(
                              words.words(), [](const auto& word) { return word.find(' ') != word.npos; }))
    {
    }

    Documents split(std::string_view lines)
    {
        const auto inWord = [](char c) { return ascii::isLetter(c) || !ascii::isAscii(c); };
        while (!lines.empty()) {
            const std::string_view line = ascii::takeLine(lines);
            for (auto end = line.begin(); end != line.end();) {
                const auto begin = std::find_if(end, line.end(), inWord);
                end = std::find_if_not(begin, line.end(), inWord);
                addRun({begin, end});
            }
            m_documents.endRow();
            m_previous.clear();
        }
        return std::exchange(m_documents, {});
    }

private:
    void addRun(std::string_view run)
    {
        const std::string folded = foldCase(run);
        if (!ascii::isAscii(run)) {
            for (const std::string_view piece : m_splitter.split(folded)) {
                if (kindOf(piece) == WordKind::Letters)
                    addToken(piece);
            }
        } else if (!run.empty()) {
            addToken(folded);
        }
    }

    void addToken(std::string_view token)
    {
        std::vector<WordId>& tokens = m_documents.values;
        tokens.push_back(m_words.find(token).value_or(PairCounts::otherWord));
        if (!m_hasPhrases)
            return;
        // As in a cleaned text, a phrase takes the place of its words.
        const auto phrase =
            m_previous.empty() ? std::nullopt : m_words.find(m_previous.append(" ").append(token));
        if (phrase) {
            tokens.pop_back();
            tokens.back() = *phrase;
        } else {
            m_previous = token;
        }
    }

    const Vocabulary& m_words;
    bool m_hasPhrases;
    WordSplitter m_splitter;
    std::string m_previous;
    Documents m_documents;
};

/// The member's next whole lines; empty at its end. `rest` carries the start of the line after them.
std::string readLines(ByteReader& reader, std::string& rest)
{
    std::string lines = std::exchange(rest, {});
    const std::size_t carried = lines.size();
    lines.resize(carried + referenceBatchBytes);
    const std::size_t count = reader.read(std::span(lines).subspan(carried));
    lines.resize(carried + count);
    // A line longer than a batch is cut there, which keeps memory bounded.
    if (const std::size_t end = lines.find_last_of("\r\n");
        count == referenceBatchBytes && end != lines.npos) {
        rest = lines.substr(end + 1);
        lines.resize(end + 1);
    }
    return lines;
}

void requireText(std::string_view start, const std::filesystem::path& path)
{
    const std::string remedy = "A reference corpus is UTF-8 text with a document on each line.";
    if (const FileKind kind = foreignKind(start); !kind.name.empty())
        throw Error(path, 0, "It seems to be " + kind.name + ".", remedy);
    if (looksLikeVectors(start))
        throw Error(path, 0, "It seems to hold word vectors.", remedy);
    const std::string_view wholeLines = start.substr(0, start.find_last_of("\r\n") + 1);
    if (looksBinary(start) || !QByteArrayView(wholeLines.data(), qsizetype(wholeLines.size())).isValidUtf8())
        throw Error(path, 0, "It is not UTF-8 text.", remedy);
}

} // namespace

void countReference(const std::filesystem::path& path, PairCounts& counts, const Job& job)
{
    for (ByteReader reader({path}); reader.nextMember();) {
        std::string rest;
        std::vector<std::string> batches{readLines(reader, rest)};
        requireText(batches.front(), path);
        while (!batches.empty()) {
            // The first task unpacks the next batches while the others work through these.
            std::vector<std::string> next;
            std::vector<Documents> documents(batches.size());
            forEachBlock(batches.size() + 1, 1, job, [&](const Block& task) {
                if (task.index > 0) {
                    documents[task.index - 1] =
                        ReferenceTokenizer(counts.words()).split(batches[task.index - 1]);
                    return;
                }
                while (next.size() < 2 * threadCount()) {
                    std::string lines = readLines(reader, rest);
                    if (lines.empty())
                        break;
                    next.push_back(std::move(lines));
                }
            });
            Documents all;
            for (const Documents& part : documents)
                all.appendRows(part);
            counts.add(all, job);
            batches = std::move(next);
            reader.report(job, Stage::Evaluating);
        }
    }
    if (counts.total().documents == 0)
        throw Error(path, 0, "It has no words.", "Choose a text file with a document on each line.");
}

} // namespace leaven
