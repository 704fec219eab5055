#pragma once

#include "ui/setup/section.h"

class QPushButton;
class QSpinBox;

namespace leaven {

class MethodBox;

/// The model, the number of topics and the seed words.
class ModelSection : public SetupSection {
    Q_OBJECT

public:
    explicit ModelSection(Session& session);

private:
    void showSettings();

    MethodBox* m_method;
    QLabel* m_goodFor;
    QLabel* m_problem;
    QSpinBox* m_topics;
    QPushButton* m_seeds;
};

} // namespace leaven
