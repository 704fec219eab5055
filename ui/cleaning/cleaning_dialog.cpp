#include "ui/cleaning/cleaning_dialog.h"

#include "ui/cleaning/cleaning_form.h"
#include "ui/cleaning/cleaning_models.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>

namespace leaven {

CleaningDialog::CleaningDialog(std::shared_ptr<const Dataset> dataset, const CleaningSettings& settings,
                               QWidget* parent)
    : QDialog(parent), m_dataset(std::move(dataset)), m_form(new CleaningForm),
      m_textModel(new BeforeAfterModel(this)), m_wordModel(new WordCountModel(this)), m_problem(new Banner),
      m_notes(mutedLabel()), m_accounts(plainLabel())
{
    setWindowTitle(tr("Cleaning"));
    m_problem->setObjectName("problem");
    m_accounts->setObjectName("accounts");

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_form->inScrollArea(), 0, 0, 2, 1);
    layout->addLayout(createTextsPane(), 0, 1);
    layout->addLayout(createWordsPane(), 0, 2);
    layout->setColumnStretch(1, 1);
    auto* buttons = new QDialogButtonBox(
        QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults, this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    QPushButton* restore = buttons->button(QDialogButtonBox::RestoreDefaults);
    restore->setText(tr("&Restore defaults"));
    restore->setToolTip(tr("Reset every rule. Your own stop words stay."));
    restore->setAutoDefault(false);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_accept->setDefault(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_accounts, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 1, 1, 1, 2);
    resize(QSize(1320, 720).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Typed words are the user's work, and not a rule to be reset.
    connect(restore, &QPushButton::clicked, this,
            [this] { m_form->setSettings({.stopWords = m_form->settings().stopWords}); });
    connect(m_form, &CleaningForm::changed, this, &CleaningDialog::clean);
    connect(m_form, &CleaningForm::failed, m_problem, &Banner::setText);
    connect(&m_cleaning, &BackgroundJob::failed, this, [this](const QString& message) {
        m_filtering.cancel();
        m_preview = nullptr;
        m_textModel->show(nullptr, {});
        m_wordModel->show(nullptr, {});
        m_problem->setText(message);
        m_accounts->clear();
        m_accept->setEnabled(false);
    });
    m_form->setSettings(settings);
}

const CleaningSettings& CleaningDialog::settings() const
{
    return m_form->settings();
}

QLayout* CleaningDialog::createTextsPane()
{
    m_rowKind = new QComboBox;
    m_rowKind->setObjectName("rowKind");
    m_rowKind->setAccessibleName(tr("Rows shown"));
    m_rowKind->setToolTip(tr("Which rows to show"));
    m_rowKind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_rowKind->addItems({tr("All rows"), {}, {}, {}});
    connect(m_rowKind, &QComboBox::currentIndexChanged, this, [this] { showWord({}); });
    m_clearWord = new QPushButton;
    m_clearWord->setAutoDefault(false);
    m_clearWord->setToolTip(tr("Show texts without this word too"));
    m_clearWord->hide();
    connect(m_clearWord, &QPushButton::clicked, this, [this] { showWord({}); });

    m_texts = new TableView;
    m_texts->setObjectName("texts");
    m_texts->setAccessibleName(tr("Texts before and after cleaning"));
    m_texts->setModel(m_textModel);
    m_texts->setHint(tr("Cleaning…"));
    m_texts->setWordWrap(true);
    m_texts->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 8);
    m_texts->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_texts->horizontalHeader()->setSectionResizeMode(BeforeAfterModel::Row, QHeaderView::Fixed);
    m_texts->setColumnWidth(BeforeAfterModel::Row,
                            fontMetrics().horizontalAdvance(
                                QString::number(m_dataset->rowCount()).rightJustified(4, u'0') + "00"));
    connect(m_texts, &TableView::menuRequested, this, [this](QMenu* menu, const QModelIndex& index) {
        QStringList words = index.isValid() ? m_textModel->words(index.row()) : QStringList();
        words.removeDuplicates();
        QMenu* choices = menu->addMenu(tr("Ignore a word"));
        choices->setEnabled(!words.isEmpty() && !settings().pretokenized);
        for (const QString& word : words.mid(0, 25))
            choices->addAction(plainMenuText(word), this,
                               [this, word] { m_form->addStopWords({word.toStdString()}); });
    });

    auto* choice = new QHBoxLayout;
    choice->addWidget(m_rowKind);
    choice->addWidget(m_clearWord);
    choice->addStretch();
    auto* pane = new QVBoxLayout;
    pane->addLayout(choice);
    pane->addWidget(m_problem);
    pane->addWidget(m_texts, 1);
    pane->addWidget(m_notes);
    return pane;
}

QLayout* CleaningDialog::createWordsPane()
{
    m_search = new QLineEdit;
    m_search->setObjectName("wordSearch");
    m_search->setAccessibleName(tr("Find a word"));
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &CleaningDialog::filter);

    m_words = new TableView;
    m_words->setObjectName("words");
    m_words->setAccessibleName(tr("Words and their counts"));
    m_words->setModel(m_wordModel);
    m_words->horizontalHeader()->setStretchLastSection(false);
    m_words->horizontalHeader()->setSectionResizeMode(WordCountModel::Word, QHeaderView::Stretch);
    m_words->setColumnWidth(WordCountModel::Count, fontMetrics().horizontalAdvance("00,000,000"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_words})
        widget->setFixedWidth(24 * fontMetrics().horizontalAdvance('0') + 30);

    m_stop = new QPushButton(tr("Ignore &selected words"));
    m_stop->setObjectName("stopSelected");
    m_stop->setToolTip(tr("Add them to your own stop words (Delete)"));
    m_stop->setAutoDefault(false);
    m_stop->setEnabled(false);
    connect(m_stop, &QPushButton::clicked, this, &CleaningDialog::stopSelectedWords);
    new QShortcut(QKeySequence::Delete, m_words, m_stop, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_words, &TableView::menuRequested, this, [this](QMenu* menu) {
        menu->addAction(m_stop->text(), m_stop, &QPushButton::click)->setEnabled(m_stop->isEnabled());
    });
    connect(m_wordModel, &QAbstractItemModel::modelReset, m_stop, [this] { m_stop->setEnabled(false); });
    connect(m_words->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QItemSelection selection = m_words->selectionModel()->selection();
        m_stop->setEnabled(!selection.isEmpty() && !settings().pretokenized);
        if (!selection.isEmpty())
            showWord(m_wordModel->word(selection.last().top()));
    });

    auto* pane = new QVBoxLayout;
    pane->addWidget(m_search);
    pane->addWidget(m_words, 1);
    pane->addWidget(m_stop);
    return pane;
}

void CleaningDialog::clean()
{
    m_cleaning.start(
        [dataset = m_dataset, rules = settings()](const Job& job) {
            return std::make_shared<const CleaningPreview>(previewCleaning(dataset, rules, job));
        },
        [this](std::shared_ptr<const CleaningPreview> preview) {
            m_preview = freedInBackground(std::move(preview));
            m_problem->setText({});
            m_accept->setEnabled(true);
            m_form->showPreview(*m_preview);
            showCounts();
            showWord(m_preview->corpus.vocabulary().find(m_word) ? m_word : std::string());
        });
}

void CleaningDialog::showWord(const std::string& word)
{
    m_word = word;
    m_clearWord->setText(tr("With “%1”  ✕").arg(plainMenuText(fromUtf8(m_word))));
    m_clearWord->setVisible(!m_word.empty());
    filter();
}

void CleaningDialog::filter()
{
    if (!m_preview)
        return;
    const CleaningFilter asked{RowKind(m_rowKind->currentIndex()), m_word, m_search->text().toStdString()};
    m_filtering.start(
        [preview = m_preview, asked](const Job& job) { return filterCleaning(*preview, asked, job); },
        [this, preview = m_preview](FilteredCleaning filtered) {
            m_texts->setHint(tr("There are no such rows."));
            m_textModel->show(preview, std::move(filtered.rows));
            m_wordModel->show(preview, std::move(filtered.words));
        });
}

void CleaningDialog::showCounts()
{
    std::size_t excluded = 0;
    QStringList reasons;
    for (const auto& [exclusion, rows] : m_preview->rowsByExclusion) {
        if (exclusion != Exclusion::None) {
            excluded += rows;
            reasons << tr("%1: %2").arg(QCoreApplication::translate("Exclusion", exclusionReason(exclusion)),
                                        countText(rows));
        }
    }
    const std::size_t rows = m_dataset->rowCount();
    const QString sum = tr("%1 rows = %2 used + %3 excluded")
                            .arg(countText(rows), countText(rows - excluded), countText(excluded));
    m_accounts->setText(reasons.isEmpty() ? sum : tr("%1 (%2)").arg(sum, reasons.join(u", ")));
    m_rowKind->setItemText(int(RowKind::All), tr("All rows (%1)").arg(countText(rows)));
    m_rowKind->setItemText(int(RowKind::Excluded), tr("Excluded rows (%1)").arg(countText(excluded)));
    m_rowKind->setItemText(int(RowKind::Duplicates),
                           tr("Duplicates (%1)").arg(countText(m_preview->duplicateRows)));
    m_rowKind->setItemText(int(RowKind::NonAnswers),
                           tr("Non-answers (%1)").arg(countText(m_preview->nonAnswerRows)));
    QStringList notes;
    for (const std::string& note : m_preview->corpus.notes)
        notes << fromUtf8(note);
    m_notes->setText(notes.join(u' '));
    m_notes->setVisible(!notes.isEmpty());
    m_search->setPlaceholderText(tr("Search %1 words").arg(countText(m_preview->wordCounts.size())));
}

void CleaningDialog::stopSelectedWords()
{
    std::vector<std::string> words;
    const QItemSelection selection = m_words->selectionModel()->selection();
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            words.push_back(m_wordModel->word(row));
    }
    m_form->addStopWords(words);
}

} // namespace leaven
