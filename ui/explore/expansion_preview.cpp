#include "ui/explore/expansion_preview.h"

#include "ui/widgets/text.h"

#include <utility>

namespace leaven {

ShownWords expandedWords(const Vocabulary& vocabulary, Document own, std::span<const ScoredWord> added)
{
    ShownWords words;
    words.reserve(std::ssize(own) + std::ssize(added));
    for (const WordId word : own)
        words.append({fromUtf8(vocabulary[word]), false});
    for (const ScoredWord& word : added)
        words.append({fromUtf8(vocabulary[word.word]), true});
    return words;
}

ExpansionPreview::ExpansionPreview(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &ExpansionPreview::expandWanted);
    connect(&session, &Session::projectChanged, this, &ExpansionPreview::follow);
    connect(&session, &Session::preparedChanged, this, &ExpansionPreview::follow);
    connect(&session, &Session::settingsChanged, this, &ExpansionPreview::follow);
    follow();
}

void ExpansionPreview::follow()
{
    const Prepared& stages = m_session.prepared();
    const double scale = effectiveScale(m_session.settings().expansion);
    if (stages.corpus != m_stages.corpus || stages.expander != m_stages.expander) {
        m_job.cancel();
        m_entries.clear();
        m_wanted.clear();
        m_stages = stages;
    } else if (scale == m_scale) {
        return;
    }
    m_scale = scale;
    Q_EMIT changed();
}

ShownWords ExpansionPreview::wordsOf(RowIndex row)
{
    if (!m_stages.corpus || row >= m_stages.corpus->documents.size())
        return {};
    const auto found = m_entries.find(row);
    const bool known = found != m_entries.end();
    if (m_stages.expander && (!known || found->second.scale != m_scale)) {
        constexpr std::size_t screenful = 128;
        std::erase(m_wanted, row);
        if (m_wanted.size() == screenful)
            m_wanted.erase(m_wanted.begin());
        m_wanted.push_back(row);
        m_soon.start();
    }
    return expandedWords(m_stages.corpus->vocabulary(), m_stages.corpus->documents[row],
                         known ? found->second.added : std::span<const ScoredWord>());
}

void ExpansionPreview::expandWanted()
{
    // A request is left to finish: replacing it at each move of the slider could show nothing until it rests.
    if (m_job.isRunning() || m_wanted.empty())
        return;
    const std::vector<RowIndex> rows = std::exchange(m_wanted, {});
    Documents documents;
    for (const RowIndex row : rows)
        documents.append(m_stages.corpus->documents[row]);
    m_job.start([expander = m_stages.expander, documents,
                 scale = m_scale](const Job& job) { return expander->expand(documents, scale, job); },
                [this, rows, scale = m_scale](const AddedWords& added) {
                    constexpr std::size_t capacity = 4096;
                    if (m_entries.size() > capacity)
                        m_entries.clear();
                    for (std::size_t index = 0; index < rows.size(); ++index) {
                        m_entries[rows[index]] = {scale, {added[index].begin(), added[index].end()}};
                        if (scale == m_scale)
                            std::erase(m_wanted, rows[index]);
                    }
                    expandWanted();
                    Q_EMIT changed();
                });
}

} // namespace leaven
