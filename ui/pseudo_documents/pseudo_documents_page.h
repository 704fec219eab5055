#pragma once

#include "core/project/gathering.h"
#include "ui/session/session.h"

#include <QWidget>

namespace leaven {

class ComputedTable;
class EmptyHint;

/// The tab of a SATM run: its pseudo-documents, with the texts that each gathered and its topics.
class PseudoDocumentsPage : public QWidget {
    Q_OBJECT

public:
    explicit PseudoDocumentsPage(Session& session, QWidget* parent = nullptr);

    /// Whether the current run has pseudo-documents.
    static bool suits(const Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Gathered {
        RunRecord record;
        std::vector<GatheredDocument> documents;
    };

    void gather();
    void showDocuments(std::shared_ptr<const Gathered> gathered);
    void showSelected();
    /// Null while none is selected.
    std::shared_ptr<const GatheredDocument> selected() const;

    Session& m_session;
    ComputedTable* m_documents;
    ComputedTable* m_texts;
    ComputedTable* m_topics;
    EmptyHint* m_hint = nullptr;
    std::shared_ptr<const Gathered> m_gathered;
    bool m_stale = true;
    BackgroundJob m_gathering;
};

} // namespace leaven
