#pragma once

#include "ui/teaching/lesson_view.h"
#include "ui/teaching/walk.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace leaven {

class OddsChart;
class TokenBoard;

/// LDA's sampler, a token or a sweep at a time.
class StepView : public LessonView {
    Q_OBJECT

public:
    explicit StepView(Session& session);

    /// Null until the texts are ready.
    const Walk* walk() const { return m_walk.get(); }
    bool isPlaying() const { return m_player.isActive(); }
    /// Goes back to the first start, with the added words, and plays that many sweeps once the texts are
    /// ready.
    void demonstrate(std::size_t sweeps);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using Inputs = std::tuple<const Corpus*, const Expander*, double, std::optional<double>,
                              std::optional<double>, std::uint64_t>;

    QLayout* createControls();
    void refresh() override;
    void takeExcerpt(std::shared_ptr<const Excerpt> excerpt);
    void restart();
    /// Stops playing, applies the change and shows its result.
    void act(const std::function<void(Walk&)>& change);
    void setPlaying(bool playing);
    void play();
    void showWalk();

    TokenBoard* m_board;
    OddsChart* m_odds;
    QPushButton* m_advance = nullptr;
    QPushButton* m_play = nullptr;
    QComboBox* m_pace = nullptr;
    QCheckBox* m_withAdded = nullptr;
    QSpinBox* m_topics = nullptr;
    QLabel* m_score;
    QLabel* m_note;
    QTimer m_player;
    std::size_t m_lastSweep = 0; ///< Where playing stops; 0 for never
    std::uint64_t m_start = 0;   ///< Counts the random starts
    Inputs m_inputs;
    std::shared_ptr<const Expander> m_expander; ///< Held so that no other takes its address
    std::shared_ptr<const Excerpt> m_excerpt;
    std::unique_ptr<Walk> m_walk;
};

} // namespace leaven
