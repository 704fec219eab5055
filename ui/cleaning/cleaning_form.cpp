#include "ui/cleaning/cleaning_form.h"

#include "core/text/language.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace leaven {

template <typename Value>
void CleaningForm::change(Value CleaningSettings::* field, Value value)
{
    if (m_isShowing || m_settings.*field == value)
        return;
    m_settings.*field = std::move(value);
    Q_EMIT changed();
}

CleaningForm::CleaningForm()
{
    using Rules = CleaningSettings;
    m_language = addLanguageBox();
    connect(m_language, &QComboBox::activated, this,
            [this] { change(&Rules::language, m_language->currentData().toString().toStdString()); });
    m_showers.emplace_back(
        [this] { choose(m_language, fromUtf8(m_settings.language), fromUtf8(m_settings.language)); });
    addStopWordControls();

    addHeading(tr("Words"));
    m_minCount = addMinimum("minCount", tr("Minimum &count"), tr("Words that occur less often are dropped"),
                            &Rules::minCount);
    m_minLength = addMinimum("minLength", tr("Minimum len&gth"),
                             tr("Words with fewer characters are dropped"), &Rules::minLength);
    addCeiling();
    addSwitch("phrases", tr("Join &phrases"),
              tr("Words that keep occurring together count as one, such as credit_card"), &Rules::phrases);
    addSwitch("stemming", tr("Merge word &forms (stemming)"),
              tr("“Charge”, “charged” and “charges” count as one word, shown in its commonest form"),
              &Rules::stemming);
    addSwitch("foldAccents", tr("Ignore &accents"), tr("“Café” and “cafe” count as one word"),
              &Rules::foldAccents);

    addHeading(tr("Links, tags and symbols"));
    addRule("urls", tr("Lin&ks"), tr("Web and e-mail addresses"), tr("Keep the site's name"), &Rules::urls);
    addRule("mentions", tr("@&mentions"), tr("Such as @shop"), tr("Keep without the @"), &Rules::mentions);
    addRule("hashtags", tr("#&hashtags"), tr("Such as #fail"), tr("Keep without the #"), &Rules::hashtags);
    addSwitch("keepEmoji", tr("Keep &emoji"), tr("Each emoji counts as a word"), &Rules::keepEmoji);
    addSwitch("keepNumbers", tr("Keep &numbers"), tr("Each number counts as a word"), &Rules::keepNumbers);

    addHeading(tr("Rows"));
    m_duplicates = addSwitch("countDuplicatesOnce", tr("Count &duplicates once"),
                             tr("Every copy still gets a topic, but topics are learnt from the first alone"),
                             &Rules::countDuplicatesOnce);
    m_nonAnswers = addSwitch("dropNonAnswers", tr("Leave &out non-answers"),
                             tr("Such as “no comment” and “n/a”"), &Rules::dropNonAnswers);
    m_pretokenized = addSwitch("pretokenized", tr("Texts are already &tokenised"),
                               tr("Split on spaces, and filter nothing"), &Rules::pretokenized);
    connect(m_pretokenized, &QCheckBox::toggled, this, [this](bool pretokenized) {
        for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            control->setEnabled(!pretokenized || control == m_pretokenized || control == m_duplicates);
    });
}

void CleaningForm::addStopWordControls()
{
    addSwitch("builtInStopWords", tr("Ignore “the”, “of” and s&uch"),
              tr("The language's stop words: articles, pronouns, prepositions and the like"),
              &CleaningSettings::builtInStopWords);
    auto* words = new QPlainTextEdit;
    words->setObjectName("stopWords");
    words->setAccessibleName(tr("Your own stop words"));
    words->setPlaceholderText(tr("More words to ignore"));
    words->setTabChangesFocus(true);
    words->setFixedHeight(3 * fontMetrics().lineSpacing() + 8);
    auto* load = new QPushButton(tr("Load…"));
    load->setAutoDefault(false);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(words);
    row->addWidget(load, 0, Qt::AlignTop);
    both->setFixedHeight(words->height());
    addControl(both, "ownStopWords", {},
               tr("More words to leave out, typed here or loaded from a text file"));

    connect(words, &QPlainTextEdit::textChanged, this, [this, words] {
        change(&CleaningSettings::stopWords, parseWordList(words->toPlainText().toStdString()));
    });
    m_showers.emplace_back([this, words] {
        // A line at a time is laid out, so a long list is broken into many.
        QString text;
        for (std::size_t index = 0; index < m_settings.stopWords.size(); ++index)
            text += fromUtf8(m_settings.stopWords[index]) + (index % 50 == 49 ? u'\n' : u' ');
        words->setPlainText(text);
        words->moveCursor(QTextCursor::End);
    });
    connect(load, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askOpenPath(this, tr("Load stop words"), tr("Word lists (*.txt *.csv);;All files (*)"));
            !path.isEmpty())
            m_listReading.start([path](const Job&) { return readStopWords(toPath(path)); },
                                [this](const std::vector<std::string>& list) { addStopWords(list); });
    });
    connect(&m_listReading, &BackgroundJob::failed, this, &CleaningForm::failed);
}

QCheckBox* CleaningForm::addSwitch(const char* name, const QString& text, const QString& toolTip,
                                   bool CleaningSettings::* field)
{
    QCheckBox* box = addCheckBox(name, text, toolTip);
    connect(box, &QCheckBox::toggled, this, [this, field](bool on) { change(field, on); });
    m_showers.emplace_back([this, box, field] { box->setChecked(m_settings.*field); });
    return box;
}

void CleaningForm::addRule(const char* name, const QString& label, const QString& toolTip,
                           const QString& asWord, TokenRule CleaningSettings::* field)
{
    QComboBox* box = addComboBox(name, label, toolTip);
    box->addItems({tr("Drop"), tr("Keep whole"), asWord});
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, field](int rule) { change(field, TokenRule(rule)); });
    m_showers.emplace_back([this, box, field] { box->setCurrentIndex(int(m_settings.*field)); });
}

QSpinBox* CleaningForm::addMinimum(const char* name, const QString& label, const QString& toolTip,
                                   std::optional<int> CleaningSettings::* field)
{
    auto* box = new QSpinBox;
    box->setRange(0, 9'999);
    box->setSpecialValueText(tr("Automatic"));
    addControl(box, name, label, toolTip);
    connect(box, &QSpinBox::valueChanged, this,
            [this, field](int least) { change(field, least > 0 ? std::optional(least) : std::nullopt); });
    m_showers.emplace_back([this, box, field] { box->setValue((m_settings.*field).value_or(0)); });
    return box;
}

void CleaningForm::addCeiling()
{
    auto* box = new QSpinBox;
    box->setRange(1, 100);
    box->setSuffix(tr("% of texts"));
    addControl(box, "maxDocumentShare", tr("&In at most"),
               tr("Words in a larger share of the texts are dropped"));
    connect(box, &QSpinBox::valueChanged, this,
            [this](int percent) { change(&CleaningSettings::maxDocumentShare, percent / 100.0); });
    m_showers.emplace_back([this, box] { box->setValue(qRound(100 * m_settings.maxDocumentShare)); });
}

void CleaningForm::setSettings(const CleaningSettings& settings)
{
    m_settings = settings;
    m_isShowing = true;
    for (const auto& shower : m_showers)
        shower();
    m_isShowing = false;
    Q_EMIT changed();
}

void CleaningForm::addStopWords(const std::vector<std::string>& words)
{
    CleaningSettings settings = m_settings;
    std::set<std::string> known(settings.stopWords.begin(), settings.stopWords.end());
    for (const std::string& word : words) {
        if (known.insert(word).second)
            settings.stopWords.push_back(word);
    }
    setSettings(settings);
}

void CleaningForm::showPreview(const CleaningPreview& preview)
{
    const CleaningSettings& used = preview.corpus.cleaning.settings;
    m_duplicates->setText(tr("Count &duplicates once (%1)").arg(countText(preview.duplicateRows)));
    m_nonAnswers->setText(tr("Leave &out non-answers (%1)").arg(countText(preview.nonAnswerRows)));
    if (m_settings.language.empty())
        showDetectedLanguage(m_language, used.language);
    if (!m_settings.minCount)
        m_minCount->setSpecialValueText(tr("%1 (automatic)").arg(*used.minCount));
    if (!m_settings.minLength)
        m_minLength->setSpecialValueText(tr("%1 (automatic)").arg(*used.minLength));
}

} // namespace leaven
