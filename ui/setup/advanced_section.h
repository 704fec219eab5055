#pragma once

#include "ui/setup/section.h"

class QFormLayout;
class QLineEdit;

namespace leaven {

struct SettingField;

/// Every setting of the expansion and the model that has no control of its own, if the chosen methods use it.
class AdvancedSection : public SetupSection {
    Q_OBJECT

public:
    explicit AdvancedSection(Session& session);

private:
    void addField(const SettingField& field);
    void commit(const SettingField& field, QLineEdit& editor);
    void showSettings();

    QFormLayout* m_form;
    QLabel* m_problem;
    std::vector<std::pair<const SettingField*, QWidget*>> m_editors;
};

} // namespace leaven
