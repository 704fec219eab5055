#pragma once

#include "ui/explore/words_delegate.h"
#include "ui/session/session.h"

#include <unordered_map>

namespace leaven {

/// A document's tokens, and then the words added to it.
ShownWords expandedWords(const Vocabulary& vocabulary, Document own, std::span<const ScoredWord> added);

/// Expands the rows that are asked for, which are those on screen, with S as it stands.
class ExpansionPreview : public QObject {
    Q_OBJECT

public:
    explicit ExpansionPreview(Session& session, QObject* parent = nullptr);

    /// Never waits: until changed() it gives the row's words for an earlier S, or its own alone.
    ShownWords wordsOf(RowIndex row);

Q_SIGNALS:
    void changed();

private:
    struct Entry {
        double scale = 0;
        std::vector<ScoredWord> added;
    };

    void follow();
    void expandWanted();

    Session& m_session;
    Prepared m_stages;
    double m_scale = 1;
    std::unordered_map<RowIndex, Entry> m_entries;
    std::vector<RowIndex> m_wanted;
    QTimer m_soon;
    BackgroundJob m_job;
};

} // namespace leaven
