#pragma once

#include "ui/import/import_preview.h"
#include "ui/widgets/form.h"

class QListWidget;
class QSpinBox;

namespace leaven {

/// The import dialog's controls. They show what was worked out, and signal only what the user changes.
class ImportForm : public Form {
    Q_OBJECT

public:
    ImportForm(bool canReadAgain, const std::string& language);

    void showPreview(const ImportPreview& preview);
    const InputSettings& input() const { return m_input; }
    /// Empty unless the user chose one.
    std::string language() const;

Q_SIGNALS:
    /// The file must be read again. Whatever rested on the old reading is left open in input().
    void readingChanged();
    void rolesChanged();

private:
    void addReadingControls();
    void addRoleControls();
    void addRoleBox(const char* name, const QString& label, const QString& toolTip,
                    std::string InputSettings::* column);
    void readAgain(InputSettings input);
    void showReading(const ImportPreview& preview);
    void showRoles(const ImportPreview& preview);

    InputSettings m_input;
    bool m_canReadAgain;
    std::vector<std::string> m_columnNames;
    QWidget* m_fileHeading = nullptr;
    QComboBox* m_sheet = nullptr;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_separator = nullptr;
    QSpinBox* m_headerRow = nullptr;
    QListWidget* m_textColumns = nullptr;
    std::vector<std::pair<QComboBox*, std::string InputSettings::*>> m_roleBoxes;
    QComboBox* m_dateOrder = nullptr;
    QComboBox* m_language = nullptr;
    QCheckBox* m_sentences = nullptr;
};

} // namespace leaven
