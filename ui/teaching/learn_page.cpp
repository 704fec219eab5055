#include "ui/teaching/learn_page.h"

#include "ui/session/session.h"
#include "ui/setup/method_box.h"
#include "ui/teaching/neighbours_view.h"
#include "ui/teaching/sentence_view.h"
#include "ui/teaching/sparsity_view.h"
#include "ui/teaching/step_view.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

#include <cmath>

namespace leaven {

LearnPage::LearnPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_views(new QTabWidget),
      m_method(new MethodBox(expansionMethods())), m_scale(new QSlider(Qt::Horizontal)),
      m_scaleValue(new QLabel)
{
    m_views->setObjectName("lessonViews");
    m_views->setAccessibleName(tr("Lessons"));
    m_views->setCornerWidget(createExpansionBar());
    const auto add = [this](QWidget* view, const QString& title, const QString& toolTip) {
        view->layout()->setContentsMargins(9, 6, 9, 2);
        m_views->setTabToolTip(m_views->addTab(view, title), toolTip);
    };
    add(new SparsityView(session), tr("&1 Sparsity"),
        tr("How little short texts have in common, and how expansion fills that in"));
    add(new StepView(session), tr("&2 Step through LDA"), tr("The sampler, one word at a time"));
    add(new NeighboursView(session), tr("&3 Neighbours"),
        tr("The words that three methods find near a word"));
    add(new SentenceView(session), tr("&4 Try a sentence"),
        tr("Your own text's words, added words and topics"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_views);

    connect(&session, &Session::settingsChanged, this, &LearnPage::showSettings);
    showSettings();
}

QWidget* LearnPage::createExpansionBar()
{
    m_method->setObjectName("lessonMethod");
    m_method->setAccessibleName(tr("Expansion method"));
    m_method->setToolTip(tr("How the texts are lengthened"));
    m_method->setMinimumContentsLength(5);
    m_scale->setObjectName("lessonScale");
    m_scale->setAccessibleName(tr("Scaling factor S"));
    m_scale->setToolTip(plainToolTip(tr("Each text is made S times as long. 1 adds nothing.")));
    m_scale->setRange(1, int(maxScale));
    m_scale->setPageStep(1);
    m_scale->setMinimumWidth(190);
    auto* label = new QLabel(tr("E&xpansion"));
    label->setBuddy(m_method);
    m_scaleValue->setBuddy(m_scale);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 2, 9, 3);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_method, m_scaleValue, m_scale})
        row->addWidget(widget);

    connect(m_method, &QComboBox::currentIndexChanged, this, [this] {
        m_session.changeSettings([this](Settings& settings) { settings.expansion.method = m_method->key(); });
    });
    connect(m_scale, &QSlider::valueChanged, this, [this](int scale) {
        m_session.changeSettings([scale](Settings& settings) { settings.expansion.scale = scale; });
    });
    return bar;
}

void LearnPage::setCurrent(QWidget* view)
{
    m_views->setCurrentWidget(view);
}

void LearnPage::showSettings()
{
    const ExpansionSettings& settings = m_session.settings().expansion;
    const QSignalBlocker quietMethod(m_method);
    const QSignalBlocker quietScale(m_scale);
    m_method->setKey(settings.method);
    m_scale->setEnabled(expansionMethod(settings.method).usesScale());
    m_scale->setValue(int(std::lround(effectiveScale(settings))));
    m_scaleValue->setMinimumWidth(fontMetrics().horizontalAdvance("  S = 00.0"));
    m_scaleValue->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_scaleValue->setText(tr("&S = %1").arg(QLocale().toString(effectiveScale(settings))));
}

} // namespace leaven
