#include "ui/setup/model_section.h"

#include "ui/session/session.h"
#include "ui/setup/method_box.h"
#include "ui/setup/seed_words_dialog.h"
#include "ui/widgets/text.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace leaven {
namespace {

/// 0 stands for "Automatic", and so does an emptied box.
class TopicCountBox : public QSpinBox {
protected:
    void fixup(QString& text) const override
    {
        if (text.isEmpty() || specialValueText().startsWith(text, Qt::CaseInsensitive))
            text = specialValueText();
    }

    void focusInEvent(QFocusEvent* event) override
    {
        QSpinBox::focusInEvent(event);
        // After the click has placed the cursor, so that typing replaces the word.
        QTimer::singleShot(0, this, &QSpinBox::selectAll);
    }
};

} // namespace

ModelSection::ModelSection(Session& session)
    : SetupSection(session, tr("Model")), m_method(new MethodBox(modelMethods())), m_goodFor(mutedLabel()),
      m_problem(problemLabel()), m_topics(new TopicCountBox), m_seeds(new QPushButton)
{
    m_method->setObjectName("modelMethod");
    m_method->setAccessibleName(tr("Topic model"));
    m_method->setToolTip(plainToolTip(tr("The way in which topics are found in the expanded texts.")));
    m_topics->setObjectName("topicCount");
    m_topics->setAccessibleName(tr("Number of topics"));
    m_topics->setToolTip(plainToolTip(tr("How many topics to find. With 0, Leaven chooses from the texts.")));
    m_topics->setRange(0, maxTopics);
    m_topics->setSpecialValueText(tr("Automatic"));
    m_topics->setKeyboardTracking(false);
    m_seeds->setObjectName("seedWords");
    m_seeds->setToolTip(plainToolTip(tr("Steer the next run towards topics that you expect.")));

    addRow({}, m_method);
    add(m_goodFor);
    add(m_problem);
    addRow(tr("&Topics"), m_topics, m_seeds);

    connect(m_method, &QComboBox::currentIndexChanged, &session, [this, &session] {
        session.changeSettings([this](Settings& settings) { settings.model.method = m_method->key(); });
    });
    connect(m_topics, &QSpinBox::valueChanged, &session, [&session](int count) {
        session.changeSettings([count](Settings& settings) {
            settings.model.topics = count > 0 ? std::optional(count) : std::nullopt;
        });
    });
    connect(m_seeds, &QPushButton::clicked, this,
            [this, &session] { (new SeedWordsDialog(session, this))->open(); });
    connect(&session, &Session::settingsChanged, this, &ModelSection::showSettings);
    showSettings();
}

void ModelSection::showSettings()
{
    const ModelSettings& settings = session().settings().model;
    const QSignalBlocker quietMethod(m_method);
    const QSignalBlocker quietTopics(m_topics);
    m_method->setKey(settings.method);
    m_goodFor->setText(fromUtf8(modelMethod(settings.method).goodFor));
    showText(m_problem, session().settingsProblem());
    m_topics->setValue(settings.topics.value_or(0));
    m_seeds->setText(settings.seedWords.empty() ? tr("Seeds…")
                                                : tr("Seeds (%1)…").arg(settings.seedWords.size()));
}

} // namespace leaven
