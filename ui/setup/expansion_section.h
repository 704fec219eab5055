#pragma once

#include "ui/setup/section.h"

class QComboBox;
class QSlider;

namespace leaven {

class MethodBox;

/// The expansion method, S, and the word vectors with their coverage.
class ExpansionSection : public SetupSection {
    Q_OBJECT

public:
    explicit ExpansionSection(Session& session);

private:
    void showSettings();
    void showVectors();
    void chooseVectors(int index);

    MethodBox* m_method;
    QLabel* m_goodFor;
    QSlider* m_scale;
    QLabel* m_scaleValue;
    QWidget* m_scaleRow;
    QComboBox* m_vectors;
    QWidget* m_vectorsRow;
    QLabel* m_coverage;
};

} // namespace leaven
