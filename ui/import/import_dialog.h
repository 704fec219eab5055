#pragma once

#include "ui/import/import_preview.h"
#include "ui/jobs/background_job.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace leaven {

class Banner;
class ImportForm;
class PreviewModel;
class TableView;

/// Shows how a file is read, with every guess open to change. It can be accepted once there is a dataset.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With settings left empty, it works them out and suggests a date and a group column.
    ImportDialog(ImportOrigin origin, const InputSettings& input, const std::string& language,
                 QWidget* parent = nullptr);

    /// Starts from a reading that is already made.
    ImportDialog(ImportOrigin origin, std::shared_ptr<const ImportPreview> preview, QWidget* parent);

    /// Null while reading, and while there is a problem.
    std::shared_ptr<const Dataset> dataset() const;
    /// Empty unless the user chose one.
    std::string language() const;

private:
    ImportDialog(ImportOrigin origin, const std::string& language, QWidget* parent);

    void read(const ImportRequest& request);
    void changeRoles();
    void showPreview(std::shared_ptr<const ImportPreview> preview);
    void showSummary();
    void sizeColumns();

    ImportOrigin m_origin;
    std::shared_ptr<const ImportPreview> m_preview;
    bool m_isPreviewOfReading = false; ///< Whether the preview's table is the one that the settings ask for
    ImportForm* m_form;
    PreviewModel* m_model;
    TableView* m_table;
    Banner* m_problem;
    QLabel* m_notes;
    QLabel* m_summary;
    QPushButton* m_accept = nullptr;
    BackgroundJob m_reading;
};

} // namespace leaven
