#include "ui/teaching/step_view.h"

#include "ui/session/session.h"
#include "ui/teaching/odds_chart.h"
#include "ui/teaching/token_board.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace leaven {
namespace {

enum WalkPace { SlowlyPace, QuicklyPace, SweepsPace };
constexpr int paceMilliseconds[] = {900, 90, 200};

} // namespace

StepView::StepView(Session& session)
    : LessonView(session), m_board(new TokenBoard), m_odds(new OddsChart), m_score(headingLabel()),
      m_note(mutedLabel())
{
    m_score->setObjectName("walkScore");
    m_score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_score->setToolTip(plainToolTip(
        tr("A sweep draws once for every word. If the texts have a label column, its values are their "
           "themes: each topic is paired with one theme, and a text counts if most of its words are in its "
           "theme's topic. The sampler never sees the themes.")));
    m_note->setObjectName("walkNote");
    m_player.setParent(this);
    m_player.setObjectName("walkPlayer");
    auto* layout = new QVBoxLayout;
    layout->addLayout(createControls());
    layout->addWidget(m_board, 1);
    layout->addWidget(m_odds);
    layout->addWidget(m_note);
    setContent(layout);

    connect(m_board, &TokenBoard::advanceRequested, m_advance, &QPushButton::click);
    connect(m_board, &TokenBoard::tokenChosen, this,
            [this](std::size_t token) { act([token](Walk& walk) { walk.takeUp(token); }); });
    connect(&m_player, &QTimer::timeout, this, &StepView::play);
    connect(&session, &Session::projectChanged, this, [this] {
        setPlaying(false);
        m_board->setWalk(nullptr);
        m_walk.reset();
        m_excerpt.reset();
        m_expander.reset();
    });
}

QLayout* StepView::createControls()
{
    auto* row = new QHBoxLayout;
    const auto add = [row](auto* control, const char* name, const QString& toolTip) {
        control->setObjectName(name);
        control->setToolTip(plainToolTip(toolTip));
        row->addWidget(control);
        return control;
    };
    m_advance =
        add(new QPushButton, "walkAdvance", tr("Draw a topic for the word in hand, then take the next word"));
    markPrimary(m_advance);
    auto* sweep = add(new QPushButton(tr("S&weep")), "walkSweep", tr("Draw once for every word"));
    m_play = add(new QPushButton(tr("&Play")), "walkPlay", tr("Go on without stopping"));
    m_pace = add(new QComboBox, "walkPace", tr("How fast Play goes"));
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->addItems({tr("slowly"), tr("quickly"), tr("by sweeps")});
    auto* reset = add(new QPushButton(tr("Reset")), "walkReset", tr("Start again, from other random topics"));
    m_topics = add(new QSpinBox, "walkTopics", tr("How many topics this sampler has"));
    m_topics->setAccessibleName(tr("Number of topics"));
    m_topics->setRange(2, 8);
    m_topics->setSuffix(tr(" topics"));
    m_withAdded = add(new QCheckBox(tr("W&ith added words")), "walkAdded", {});
    m_withAdded->setEnabled(false);
    row->addWidget(m_score, 1);

    connect(m_advance, &QPushButton::clicked, this, [this] { act(&Walk::advance); });
    connect(sweep, &QPushButton::clicked, this, [this] { act(&Walk::sweep); });
    connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!isPlaying()); });
    connect(m_pace, &QComboBox::currentIndexChanged, this,
            [this](int pace) { m_player.setInterval(paceMilliseconds[pace]); });
    connect(reset, &QPushButton::clicked, this, [this] {
        ++m_start;
        restart();
    });
    connect(m_topics, &QSpinBox::valueChanged, this, &StepView::restart);
    connect(m_withAdded, &QCheckBox::toggled, this, &StepView::restart);
    return row;
}

void StepView::refresh()
{
    if (!checkExpansion())
        return;
    const Settings& settings = session().settings();
    const Prepared& stages = session().prepared();
    const Inputs inputs{stages.corpus.get(),  stages.expander.get(), effectiveScale(settings.expansion),
                        settings.model.alpha, settings.model.beta,   settings.model.seed};
    if (m_excerpt && inputs == m_inputs) {
        showContent();
        return;
    }
    job().start(excerptWork(),
                [this, inputs, expander = stages.expander](std::shared_ptr<const Excerpt> excerpt) {
                    m_inputs = inputs;
                    m_expander = expander;
                    takeExcerpt(std::move(excerpt));
                });
}

void StepView::takeExcerpt(std::shared_ptr<const Excerpt> excerpt)
{
    if (!m_excerpt) {
        const QSignalBlocker quiet(m_topics);
        const auto themes = int(excerpt->themes.size());
        m_topics->setValue(session().settings().model.topics.value_or(themes > 1 ? themes : 4));
        m_start = 0;
    }
    m_excerpt = std::move(excerpt);
    if (const bool adds = m_excerpt->addsWords(); adds != m_withAdded->isEnabled()) {
        const QSignalBlocker quiet(m_withAdded);
        m_withAdded->setEnabled(adds);
        m_withAdded->setChecked(adds);
    }
    m_withAdded->setToolTip(plainToolTip(
        m_excerpt->addsWords() ? tr("Start again, on the expanded texts or on the texts as written")
                               : adviceToAddWords()));
    restart();
    showContent();
}

void StepView::restart()
{
    if (!m_excerpt)
        return;
    const ModelSettings& model = session().settings().model;
    PlainLda::Parameters parameters{.vocabularySize = m_excerpt->vocabularySize(),
                                    .topics = std::size_t(m_topics->value()),
                                    .seed = model.seed + m_start};
    parameters.alpha = model.alpha.value_or(parameters.alpha);
    parameters.beta = model.beta.value_or(parameters.beta);
    m_walk = std::make_unique<Walk>(m_excerpt, m_withAdded->isChecked(), parameters);
    m_board->setWalk(m_walk.get());
    m_note->setText(tr("The counts leave this word out. α = %1 and β = %2 are added to them, so that every "
                       "topic keeps a chance. %3")
                        .arg(QLocale().toString(parameters.alpha), QLocale().toString(parameters.beta),
                             m_excerpt->limits()));
    showWalk();
}

void StepView::demonstrate(std::size_t sweeps)
{
    m_start = 0;
    m_withAdded->setChecked(m_withAdded->isEnabled());
    restart();
    m_pace->setCurrentIndex(sweeps > 0 ? SweepsPace : SlowlyPace);
    setPlaying(sweeps > 0);
    m_lastSweep = sweeps;
}

void StepView::act(const std::function<void(Walk&)>& change)
{
    setPlaying(false);
    if (m_walk) {
        change(*m_walk);
        showWalk();
    }
}

void StepView::setPlaying(bool playing)
{
    m_lastSweep = 0;
    m_play->setText(playing ? tr("Sto&p") : tr("&Play"));
    if (playing)
        m_player.start(paceMilliseconds[m_pace->currentIndex()]);
    else
        m_player.stop();
}

void StepView::play()
{
    if (!m_walk || !isCurrent())
        return;
    if (m_pace->currentIndex() == SweepsPace)
        m_walk->sweep();
    else
        m_walk->advance();
    if (m_lastSweep > 0 && m_walk->sampler().sweeps() >= m_lastSweep)
        setPlaying(false);
    showWalk();
}

void StepView::showWalk()
{
    const QString draw = tr("&Draw");
    const QString next = tr("Next wor&d");
    m_advance->setMinimumWidth(
        std::max(fontMetrics().horizontalAdvance(draw), fontMetrics().horizontalAdvance(next)) + 16);
    m_advance->setText(m_walk->isDrawn() ? next : draw);
    const QString sweeps = tr("Sweep %1").arg(countText(m_walk->sampler().sweeps()));
    const auto [sorted, themed] = m_walk->textsSortedByTheme();
    m_score->setText(
        m_excerpt->themes.size() > 1
            ? tr("%1: %2 of %3 sorted by theme").arg(sweeps, countText(sorted), countText(themed))
            : sweeps);
    m_odds->showWalk(*m_walk);
    m_board->setAccessibleDescription(m_odds->accessibleDescription());
    m_board->followToken();
}

void StepView::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace leaven
