#include "ui/explore/sampling_panel.h"

#include "ui/charts/trace_chart.h"
#include "ui/session/session.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/titled_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>

namespace leaven {

SamplingPanel::SamplingPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_measure(mutedLabel()), m_summary(mutedLabel()),
      m_chart(new TraceChart), m_hint(new EmptyHint(m_chart, {}))
{
    m_chart->setToolTip(
        plainToolTip(tr("How well the topics explain the texts after each sweep, which is one pass "
                        "over all of them. Once the line is flat, more sweeps change little.")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    m_measure->setWordWrap(false);
    m_measure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(titledPanel(tr("Progress"), m_hint, {m_measure}), 1);
    layout->addWidget(m_summary);
    connect(&session, &Session::currentRunChanged, this, &SamplingPanel::showFit);
    connect(&session.fit(), &FitRunner::liveChanged, this, &SamplingPanel::showFit);
    showFit();
}

void SamplingPanel::showFit()
{
    const FitRunner& fit = m_session.fit();
    const RunRecord* record = m_session.currentRun();
    const bool fitting = fit.state() != FitRunner::State::Idle;
    const bool finished = !fitting && record != nullptr;
    m_summary->setText(finished ? summary() : QString());
    m_summary->setVisible(finished);
    if (!fitting && !finished) {
        m_measure->clear();
        m_hint->setHint(tr("During a run, a chart here shows the model improving."));
        return;
    }
    const Settings& settings = fitting ? fit.settings() : record->run->settings;
    const std::vector<TracePoint>& trace = fitting ? fit.live().trace : record->run->trace;
    m_measure->setText(tr("%1, by sweep").arg(fromUtf8(modelMethod(settings.model.method).objectiveName)));
    m_chart->setTrace(trace, fitting ? fit.live().total : record->run->sweeps);
    m_hint->setHint(trace.empty() ? tr("Getting ready…") : QString());
}

QString SamplingPanel::summary() const
{
    const Run& run = *m_session.currentRun()->run;
    QStringList sentences{
        (run.stoppedEarly ? tr("Stopped at sweep %1, after %2 s.") : tr("Ended at sweep %1, after %2 s."))
            .arg(countText(std::size_t(run.sweeps)), QLocale().toString(run.seconds.total, 'f', 1))};
    for (const std::string& note : run.notes)
        sentences.append(fromUtf8(note));
    sentences.append(tr("Select a topic to see its words and texts."));
    return sentences.join(' ');
}

} // namespace leaven
