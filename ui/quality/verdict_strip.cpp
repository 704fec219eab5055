#include "ui/quality/verdict_strip.h"

#include "core/evaluation/refit.h"
#include "ui/quality/assessor.h"
#include "ui/quality/quality_text.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace leaven {

VerdictStrip::VerdictStrip(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_assessor(Assessor::of(session)), m_sign(headingLabel()),
      m_verdict(plainLabel()), m_status(mutedLabel()), m_retry(new QToolButton), m_stop(new QToolButton)
{
    m_verdict->setObjectName("verdict");
    m_status->setWordWrap(false);
    m_retry->setObjectName("runWithoutExpansion");
    m_retry->setText(tr("Run without it"));
    m_retry->setToolTip(tr("Fit the same model on the texts as they are"));
    m_stop->setObjectName("stopChecks");
    m_stop->setToolTip(tr("The checks repeat the run a dozen times or more in the background"));
    // The strip keeps its height as buttons come and go, so the pages above it do not jump.
    setMinimumHeight(m_retry->sizeHint().height() + 4);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 6, 2);
    layout->addWidget(m_sign);
    layout->addWidget(m_verdict, 1);
    layout->addWidget(m_retry);
    layout->addWidget(m_status);
    layout->addWidget(m_stop);

    connect(m_retry, &QToolButton::clicked, this, &VerdictStrip::runWithoutExpansion);
    connect(m_stop, &QToolButton::clicked, this, [this] { m_assessor.setStopped(!m_assessor.isStopped()); });
    connect(&session, &Session::assessmentChanged, this, &VerdictStrip::refresh);
    connect(&m_assessor, &Assessor::statusChanged, this, &VerdictStrip::refresh);
    refresh();
}

void VerdictStrip::refresh()
{
    const RunRecord* record = m_session.currentRun();
    // While new topics form, the verdict on the last ones would be taken for theirs.
    const bool speaks = record != nullptr && m_session.fit().state() == FitRunner::State::Idle;
    if (parentWidget() != nullptr || record == nullptr)
        setVisible(record != nullptr);
    const Assessment assessment = speaks ? record->assessment : Assessment();
    const std::optional<Verdict>& verdict = assessment.verdict;
    const bool hurt = verdict && verdict->outcome == Verdict::Outcome::Hurt;

    m_sign->setText(verdict ? verdictSign(verdict->outcome) : QString());
    m_sign->setVisible(verdict.has_value());
    if (verdict) {
        QPalette signColors;
        signColors.setColor(QPalette::WindowText, verdictColor(verdict->outcome, palette()));
        m_sign->setPalette(signColors);
    }
    const QString stability = assessment.stability ? stabilitySummary(*assessment.stability) : QString();
    const bool isChecking = m_assessor.step().has_value();
    QStringList sentences{verdict ? fromUtf8(describeVerdict(*verdict)) : QString(), stability,
                          fromUtf8(describeSample(assessment)), isChecking ? QString() : m_assessor.status()};
    sentences.removeAll(QString());
    m_verdict->setText(sentences.join("  "));
    m_verdict->setToolTip(verdict ? plainToolTip(verdictMethod(*verdict)) : QString());
    m_retry->setVisible(hurt);
    m_status->setText(isChecking ? m_assessor.status() : QString());
    m_stop->setText(m_assessor.isStopped() ? tr("Resume checks") : tr("Stop checks"));
    m_stop->setVisible(speaks && (isChecking || m_assessor.isStopped()));
}

void VerdictStrip::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void VerdictStrip::runWithoutExpansion()
{
    m_session.setSettings(withoutExpansion(m_session.currentRun()->run->settings));
    m_session.startRun();
}

} // namespace leaven
