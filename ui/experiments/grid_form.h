#pragma once

#include "core/experiments/sweep_grid.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace leaven {

class MethodChecklist;

/// Where the user sets the lists of a grid.
class GridForm : public QWidget {
    Q_OBJECT

public:
    explicit GridForm(QWidget* parent = nullptr);

    void setGrid(const SweepGrid& grid);
    /// Throws Error if a list cannot be read.
    SweepGrid grid(const Settings& base) const;

Q_SIGNALS:
    void changed();

private:
    MethodChecklist* m_expansions;
    MethodChecklist* m_models;
    QLineEdit* m_scales;
    QLineEdit* m_topics;
    QSpinBox* m_seeds;
};

} // namespace leaven
