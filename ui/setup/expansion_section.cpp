#include "ui/setup/expansion_section.h"

#include "ui/session/session.h"
#include "ui/setup/method_box.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"

#include <QFileInfo>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace leaven {

/// The slider moves in halves.
constexpr int stepsPerScale = 2;

ExpansionSection::ExpansionSection(Session& session)
    : SetupSection(session, tr("Expansion")), m_method(new MethodBox(expansionMethods())),
      m_goodFor(mutedLabel()), m_scale(new QSlider(Qt::Horizontal)), m_scaleValue(plainLabel()),
      m_vectors(new QComboBox), m_coverage(mutedLabel())
{
    m_method->setObjectName("expansionMethod");
    m_method->setAccessibleName(tr("Expansion method"));
    m_method->setToolTip(plainToolTip(tr("A short text has too few words to show its topic. "
                                         "Expansion lengthens it with related words first.")));
    m_scale->setObjectName("scale");
    m_scale->setAccessibleName(tr("Scaling factor S"));
    m_scale->setToolTip(plainToolTip(tr("The scaling factor S: each text is made this many times as long. "
                                        "Drag it and watch the words arrive. 1 adds nothing.")));
    m_scale->setRange(stepsPerScale, int(maxScale) * stepsPerScale);
    m_scale->setPageStep(stepsPerScale);
    m_scaleValue->setMinimumWidth(fontMetrics().horizontalAdvance("00.0×"));
    m_scaleValue->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_vectors->setObjectName("vectors");
    m_vectors->setAccessibleName(tr("Word vectors"));
    m_vectors->setToolTip(
        plainToolTip(tr("Word vectors tell which words are alike, from far more text than yours. "
                        "GloVe, word2vec and fastText files can be read.")));
    m_vectors->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_coverage->setObjectName("coverage");

    addRow({}, m_method);
    add(m_goodFor);
    m_scaleRow = addRow(tr("&Length S"), m_scale, m_scaleValue);
    m_vectorsRow = addRow(tr("Vect&ors"), m_vectors);
    add(m_coverage);

    connect(m_method, &QComboBox::currentIndexChanged, &session, [this, &session] {
        session.changeSettings([this](Settings& settings) { settings.expansion.method = m_method->key(); });
    });
    connect(m_scale, &QSlider::valueChanged, &session, [&session](int value) {
        session.changeSettings(
            [value](Settings& settings) { settings.expansion.scale = double(value) / stepsPerScale; });
    });
    connect(m_vectors, &QComboBox::activated, this, &ExpansionSection::chooseVectors);
    connect(&session, &Session::settingsChanged, this, &ExpansionSection::showSettings);
    connect(&session, &Session::preparedChanged, this, &ExpansionSection::showVectors);
    showSettings();
}

void ExpansionSection::showSettings()
{
    const ExpansionSettings& settings = session().settings().expansion;
    const ExpansionMethod& method = expansionMethod(settings.method);
    const QSignalBlocker quietMethod(m_method);
    const QSignalBlocker quietScale(m_scale);
    m_method->setKey(settings.method);
    m_goodFor->setText(fromUtf8(method.goodFor));
    m_scaleRow->setVisible(method.usesScale());
    m_scale->setValue(int(std::lround(effectiveScale(settings) * stepsPerScale)));
    m_scaleValue->setText(QLocale().toString(effectiveScale(settings)) + u'×');
    showVectors();
}

void ExpansionSection::showVectors()
{
    const QString source = fromUtf8(session().settings().expansion.vectors);
    if (m_vectors->count() == 0 || m_vectors->currentData() != source) {
        m_vectors->clear();
        m_vectors->addItem(tr("English (built in)"), QString(""));
        m_vectors->addItem(tr("None"), QString("none"));
        if (m_vectors->findData(source) < 0)
            m_vectors->addItem(QFileInfo(source).fileName(), source);
        m_vectors->addItem(tr("From a file…"));
        m_vectors->setCurrentIndex(m_vectors->findData(source));
    }
    const bool used = usesVectors(session().settings());
    m_vectorsRow->setVisible(used);
    const auto& vectors = session().prepared().vectors;
    QString coverage;
    if (used && source != "none" && session().prepared().problem.isEmpty()) {
        if (!vectors)
            coverage = tr("Reading…");
        else if (vectors->name.empty())
            coverage = tr("This copy of Leaven has no built-in vectors.");
        else if (vectors->coverage < 0.5)
            coverage =
                tr("They know only %1 of the words, too few to help.").arg(percentText(vectors->coverage, 0));
        else
            coverage = tr("They know %1 of the words.").arg(percentText(vectors->coverage, 0));
    }
    showText(m_coverage, coverage);
}

void ExpansionSection::chooseVectors(int index)
{
    QVariant source = m_vectors->itemData(index);
    if (!source.isValid()) {
        const QString path = askOpenPath(this, tr("Open word vectors"),
                                         tr("Word vectors (*.txt *.vec *.bin *.gz *.zip);;All files (*)"));
        source = path.isEmpty() ? fromUtf8(session().settings().expansion.vectors) : path;
    }
    session().changeSettings(
        [&](Settings& settings) { settings.expansion.vectors = source.toString().toStdString(); });
    showVectors();
}

} // namespace leaven
