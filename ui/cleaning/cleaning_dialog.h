#pragma once

#include "ui/cleaning/cleaning_preview.h"
#include "ui/jobs/background_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QPushButton;

namespace leaven {

class Banner;
class BeforeAfterModel;
class CleaningForm;
class TableView;
class WordCountModel;

/// The cleaning rules beside what they do: texts before and after, and the words that are left.
class CleaningDialog : public QDialog {
    Q_OBJECT

public:
    CleaningDialog(std::shared_ptr<const Dataset> dataset, const CleaningSettings& settings,
                   QWidget* parent = nullptr);

    const CleaningSettings& settings() const;
    /// Whether what is shown lags behind the controls.
    bool isBusy() const { return m_cleaning.isRunning() || m_filtering.isRunning(); }

private:
    QLayout* createTextsPane();
    QLayout* createWordsPane();
    void clean();
    void filter();
    void showCounts();
    void showWord(const std::string& word);
    void stopSelectedWords();

    std::shared_ptr<const Dataset> m_dataset;
    std::shared_ptr<const CleaningPreview> m_preview;
    std::string m_word; ///< Whose texts are shown; empty for all
    CleaningForm* m_form;
    BeforeAfterModel* m_textModel;
    WordCountModel* m_wordModel;
    Banner* m_problem;
    QLabel* m_notes;
    QLabel* m_accounts;
    QComboBox* m_rowKind = nullptr;
    QPushButton* m_clearWord = nullptr;
    TableView* m_texts = nullptr;
    QLineEdit* m_search = nullptr;
    TableView* m_words = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_accept = nullptr;
    BackgroundJob m_cleaning;
    BackgroundJob m_filtering;
};

} // namespace leaven
