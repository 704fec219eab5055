#pragma once

#include "ui/jobs/background_job.h"
#include "ui/widgets/table_view.h"

namespace leaven {

class DocumentModel;
class Session;

/// The list of texts, with its current row linked to the session's.
class DocumentTable : public TableView {
    Q_OBJECT

public:
    explicit DocumentTable(Session& session, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    /// In the background, since it expands every row that it copies.
    void copy(bool selectedOnly) override;

private:
    void fitSections();
    void showSelectedRow();

    Session& m_session;
    DocumentModel* m_model;
    BackgroundJob m_copying;
};

} // namespace leaven
