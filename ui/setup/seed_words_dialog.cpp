#include "ui/setup/seed_words_dialog.h"

#include "core/export/formatting.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace leaven {

std::vector<std::string> typedWords(const QString& text)
{
    static const QRegularExpression separators("[\\s,;，、]+",
                                               QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::string> words;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

QString typedList(const std::vector<std::string>& words)
{
    return fromUtf8(joinTexts(words, ", "));
}

SeedWordsDialog::SeedWordsDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_editor(new QPlainTextEdit), m_unknown(plainLabel())
{
    setWindowTitle(tr("Seed words"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_editor->setAccessibleName(tr("Seed words, a line for each topic"));
    m_editor->setPlaceholderText(tr("refund, money, charged"));
    m_editor->setTabChangesFocus(true);
    m_unknown->setObjectName("unknownSeeds");
    m_unknown->setForegroundRole(QPalette::BrightText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* take = buttons->addButton(tr("Start from the current &topics"), QDialogButtonBox::ResetRole);
    take->setToolTip(tr("Add a line with the leading words of each topic that is shown"));
    take->setEnabled(session.currentRun() != nullptr);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Write a few words for each topic that you expect, a line a topic. The next run "
                      "steers topic 1 towards the first line, topic 2 towards the second, and finds "
                      "the remaining topics by itself.")));
    layout->addWidget(m_editor);
    layout->addWidget(m_unknown);
    layout->addWidget(buttons);
    resize(32 * fontMetrics().height(), 22 * fontMetrics().height());

    connect(m_editor, &QPlainTextEdit::textChanged, this, &SeedWordsDialog::showUnknownWords);
    connect(take, &QPushButton::clicked, this, &SeedWordsDialog::takeCurrentTopics);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { setSeedWords(m_session, lists()); });
    QStringList lines;
    for (const std::vector<std::string>& words : session.settings().model.seedWords)
        lines.append(typedList(words));
    m_editor->setPlainText(lines.join('\n'));
}

std::vector<std::vector<std::string>> SeedWordsDialog::lists() const
{
    std::vector<std::vector<std::string>> all;
    for (const QString& line : m_editor->toPlainText().split('\n'))
        if (auto words = typedWords(line); !words.empty())
            all.push_back(std::move(words));
    return all;
}

void SeedWordsDialog::takeCurrentTopics()
{
    const RunRecord& record = *m_session.currentRun();
    for (const Topic& topic : record.topics->list) {
        std::vector<std::string> words;
        for (const TopicWord& word : topic.words)
            if (!word.mostlyAdded && words.size() < 4)
                words.push_back(record.run->corpus->vocabulary()[word.word]);
        if (!topic.junk && !words.empty())
            m_editor->appendPlainText(typedList(words));
    }
}

void SeedWordsDialog::showUnknownWords()
{
    const auto& corpus = m_session.prepared().corpus;
    std::vector<std::string> unknown;
    for (const std::string& word : typedWords(m_editor->toPlainText()))
        if (corpus && !findWord(word, corpus->cleaning) && unknown.size() < 20)
            unknown.push_back(word);
    m_unknown->setText(
        unknown.empty() ? QString()
                        : tr("Not among the cleaned words, so without effect: %1").arg(typedList(unknown)));
}

} // namespace leaven
