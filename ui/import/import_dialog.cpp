#include "ui/import/import_dialog.h"

#include "ui/import/import_form.h"
#include "ui/import/preview_model.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QDate>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>

namespace leaven {

namespace {

QString spelledDay(std::chrono::sys_days day)
{
    return QLocale().toString(QDate(1970, 1, 1).addDays(day.time_since_epoch().count()), u"d MMM yyyy");
}

} // namespace

ImportDialog::ImportDialog(ImportOrigin origin, const InputSettings& input, const std::string& language,
                           QWidget* parent)
    : ImportDialog(std::move(origin), language, parent)
{
    m_form->showPreview({.input = input});
    read({m_origin, input, nullptr, input == InputSettings()});
}

ImportDialog::ImportDialog(ImportOrigin origin, std::shared_ptr<const ImportPreview> preview, QWidget* parent)
    : ImportDialog(std::move(origin), std::string(), parent)
{
    showPreview(std::move(preview));
}

ImportDialog::ImportDialog(ImportOrigin origin, const std::string& language, QWidget* parent)
    : QDialog(parent), m_origin(std::move(origin)), m_form(new ImportForm(!m_origin.dataset, language)),
      m_model(new PreviewModel(this)), m_table(new TableView), m_problem(new Banner), m_notes(mutedLabel()),
      m_summary(plainLabel())
{
    setWindowTitle(tr("Import %1")
                       .arg(fromUtf8(m_origin.dataset ? m_origin.dataset->name
                                                      : m_origin.source.path.filename().string())));
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Preview"));
    m_table->setHint(tr("Reading…"));
    m_table->verticalHeader()->show();
    m_problem->setObjectName("problem");
    m_summary->setObjectName("summary");

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_form->inScrollArea(), 0, 0);
    auto* shown = new QVBoxLayout;
    shown->addWidget(m_problem);
    shown->addWidget(m_table, 1);
    shown->addWidget(m_notes);
    layout->addLayout(shown, 0, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("import");
    m_accept->setDefault(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_summary, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 1, 0, 1, 2);
    resize(QSize(1120, 620).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &ImportForm::readingChanged, this,
            [this] { read({m_origin, m_form->input(), nullptr, true}); });
    connect(m_form, &ImportForm::rolesChanged, this, &ImportDialog::changeRoles);
    connect(&m_reading, &BackgroundJob::failed, m_problem, &Banner::setText);
    connect(&m_reading, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        if (progress.total > 0)
            m_summary->setText(
                tr("Reading… %1").arg(percentText(double(progress.done) / double(progress.total), 0)));
    });
    connect(this, &QDialog::rejected, &m_reading, &BackgroundJob::cancel);
    m_table->setFocus();
}

std::shared_ptr<const Dataset> ImportDialog::dataset() const
{
    return m_accept->isEnabled() ? m_preview->dataset : nullptr;
}

std::string ImportDialog::language() const
{
    return m_form->language();
}

void ImportDialog::read(const ImportRequest& request)
{
    m_isPreviewOfReading = request.previous != nullptr;
    m_accept->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    m_reading.start(
        [request](const Job& job) {
            return std::make_shared<const ImportPreview>(previewImport(request, job));
        },
        [this](std::shared_ptr<const ImportPreview> preview) {
            showPreview(freedInBackground(std::move(preview)));
        });
}

void ImportDialog::changeRoles()
{
    if (m_isPreviewOfReading && m_preview->file && m_form->input().textColumns.empty()) {
        m_reading.cancel();
        m_accept->setEnabled(false);
        m_summary->setText(tr("Tick the column that holds the texts."));
        return;
    }
    read({m_origin, m_form->input(), m_isPreviewOfReading ? m_preview : nullptr, !m_isPreviewOfReading});
}

void ImportDialog::showPreview(std::shared_ptr<const ImportPreview> preview)
{
    m_preview = std::move(preview);
    m_isPreviewOfReading = true;
    m_form->showPreview(*m_preview);
    m_model->setPreview(m_preview);
    m_table->setHint(tr("There is nothing to show."));
    sizeColumns();
    // The control stands beside the message, so the command line's option is of no use here.
    static const QRegularExpression option(R"( \(--[^)]*\))");
    m_problem->setText(QString(m_preview->problem).remove(option));
    static const QRegularExpression line(", line (\\d+): ");
    if (const auto match = line.match(m_preview->problem); match.hasMatch() && !m_preview->file)
        m_table->setCurrentIndex(m_model->index(match.captured(1).toInt() - 1, 0));
    m_accept->setEnabled(m_preview->dataset != nullptr);
    showSummary();
}

void ImportDialog::showSummary()
{
    QStringList facts;
    QStringList notes;
    if (const auto& dataset = m_preview->dataset) {
        facts << (dataset->rowCount() == 1 ? tr("1 row") : tr("%1 rows").arg(countText(dataset->rowCount())));
        if (const auto& period = m_preview->period)
            facts << tr("%1 to %2").arg(spelledDay(period->first), spelledDay(period->second));
        if (!dataset->groups.empty())
            facts << tr("groups: %1").arg(countText(dataset->groups.names.size()));
        if (!dataset->labels.empty())
            facts << tr("labels: %1").arg(countText(dataset->labels.names.size()));
        for (const std::string& note : dataset->notes)
            notes << fromUtf8(note);
    }
    m_summary->setText(facts.join(u" · "));
    m_notes->setText(notes.join(u' '));
    m_notes->setVisible(!notes.isEmpty());
}

/// Measures only the first cells: Qt's own fitting reads a thousand rows of every column.
void ImportDialog::sizeColumns()
{
    const QFontMetrics metrics = m_table->fontMetrics();
    const int em = metrics.horizontalAdvance(u'm');
    for (int column = 0; column < std::min(m_model->columnCount(), 40); ++column) {
        int width = metrics.horizontalAdvance(
                        m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                    em;
        for (int row = 0; row < std::min(m_model->rowCount(), 12); ++row)
            width = std::max(
                width, metrics.horizontalAdvance(m_model->index(row, column).data().toString().left(90)));
        m_table->setColumnWidth(column, std::min(width + em, (m_model->isText(column) ? 34 : 17) * em));
    }
}

} // namespace leaven
