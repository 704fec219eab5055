#pragma once

#include "ui/cleaning/cleaning_preview.h"
#include "ui/jobs/background_job.h"
#include "ui/widgets/form.h"

class QSpinBox;

namespace leaven {

/// A control for each cleaning rule.
class CleaningForm : public Form {
    Q_OBJECT

public:
    CleaningForm();

    const CleaningSettings& settings() const { return m_settings; }
    void setSettings(const CleaningSettings& settings);
    void addStopWords(const std::vector<std::string>& words);
    /// Shows what the automatic settings came to.
    void showPreview(const CleaningPreview& preview);

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    void addStopWordControls();
    QCheckBox* addSwitch(const char* name, const QString& text, const QString& toolTip,
                         bool CleaningSettings::* field);
    void addRule(const char* name, const QString& label, const QString& toolTip, const QString& asWord,
                 TokenRule CleaningSettings::* field);
    QSpinBox* addMinimum(const char* name, const QString& label, const QString& toolTip,
                         std::optional<int> CleaningSettings::* field);
    void addCeiling();
    template <typename Value>
    void change(Value CleaningSettings::* field, Value value);

    CleaningSettings m_settings;
    /// Each puts one setting into its control.
    std::vector<std::function<void()>> m_showers;
    bool m_isShowing = false;
    QComboBox* m_language = nullptr;
    QSpinBox* m_minCount = nullptr;
    QSpinBox* m_minLength = nullptr;
    QCheckBox* m_duplicates = nullptr;
    QCheckBox* m_nonAnswers = nullptr;
    QCheckBox* m_pretokenized = nullptr;
    BackgroundJob m_listReading;
};

} // namespace leaven
