#include "ui/import/import_form.h"

#include "core/io/columns.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

namespace leaven {

namespace {

std::string chosenText(const QComboBox* box)
{
    return box->currentData().toString().toStdString();
}

QString shortName(const std::string& name)
{
    return fromUtf8(name).left(100).simplified();
}

} // namespace

ImportForm::ImportForm(bool canReadAgain, const std::string& language) : m_canReadAgain(canReadAgain)
{
    addReadingControls();
    addRoleControls();
    addHeading(tr("Texts"));
    m_language = addLanguageBox();
    choose(m_language, fromUtf8(language), fromUtf8(language));
    m_sentences =
        addCheckBox("sentences", tr("Split into se&ntences"),
                    tr("For long documents: each sentence becomes a row, with the other cells of its text"));
    m_sentences->setEnabled(canReadAgain);
    connect(m_sentences, &QCheckBox::clicked, this, [this](bool split) {
        m_input.splitSentences = split;
        Q_EMIT rolesChanged();
    });
}

std::string ImportForm::language() const
{
    return chosenText(m_language);
}

void ImportForm::addReadingControls()
{
    m_fileHeading = addHeading(tr("File"));
    m_sheet = addComboBox("sheet", tr("S&heet"), tr("The sheet that holds the texts"));
    connect(m_sheet, &QComboBox::activated, this, [this] { readAgain({.sheet = chosenText(m_sheet)}); });

    m_encoding =
        addComboBox("encoding", tr("&Encoding"), tr("Change it if accents or other letters look wrong"));
    m_encoding->addItem(tr("Automatic"), QString());
    const std::initializer_list<std::pair<const char*, QString>> encodings{
        {"UTF-8", {}},
        {"UTF-16LE", {}},
        {"UTF-16BE", {}},
        {"windows-1252", tr("Western")},
        {"macintosh", tr("Western")},
        {"windows-1250", tr("Central European")},
        {"windows-1251", tr("Cyrillic")},
        {"KOI8-R", tr("Cyrillic")},
        {"windows-1253", tr("Greek")},
        {"windows-1254", tr("Turkish")},
        {"windows-1255", tr("Hebrew")},
        {"windows-1256", tr("Arabic")},
        {"GB18030", tr("Chinese")},
        {"Big5", tr("Chinese")},
        {"Shift_JIS", tr("Japanese")},
        {"EUC-JP", tr("Japanese")},
        {"EUC-KR", tr("Korean")}};
    for (const auto& [name, script] : encodings)
        m_encoding->addItem(script.isEmpty() ? name : tr("%1 (%2)").arg(name, script), name);
    connect(m_encoding, &QComboBox::activated, this,
            [this] { readAgain({.encoding = chosenText(m_encoding)}); });

    m_separator = addComboBox("separator", tr("&Separator"), tr("What stands between the cells of a row"));
    m_separator->addItem(tr("Automatic"));
    m_separator->addItem(tr("Comma"), ",");
    m_separator->addItem(tr("Semicolon"), ";");
    m_separator->addItem(tr("Tab"), "\t");
    m_separator->addItem(tr("Vertical bar"), "|");
    m_separator->addItem(tr("None: one text a line"), "");
    connect(m_separator, &QComboBox::activated, this, [this](int index) {
        readAgain({.encoding = m_input.encoding,
                   .separator = index > 0 ? std::optional(chosenText(m_separator)) : std::nullopt});
    });

    m_headerRow = new QSpinBox;
    m_headerRow->setRange(0, 9'999);
    m_headerRow->setSpecialValueText(tr("None"));
    m_headerRow->setKeyboardTracking(false);
    addControl(m_headerRow, "headerRow", tr("Header &row"),
               tr("The row with the columns' names. Rows above it are left out."));
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int row) {
        readAgain({.encoding = m_input.encoding,
                   .separator = m_input.separator,
                   .headerRow = row,
                   .sheet = m_input.sheet});
    });
}

void ImportForm::readAgain(InputSettings input)
{
    input.splitSentences = m_input.splitSentences;
    m_input = std::move(input);
    Q_EMIT readingChanged();
}

void ImportForm::addRoleControls()
{
    addHeading(tr("Columns"));
    m_textColumns = new QListWidget;
    m_textColumns->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_textColumns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addControl(m_textColumns, "textColumns", tr("&Text"),
               tr("Topics are found in these columns. Several are joined."));
    connect(m_textColumns, &QListWidget::itemChanged, this, [this] {
        m_input.textColumns.clear();
        for (int row = 0; row < m_textColumns->count(); ++row) {
            if (m_textColumns->item(row)->checkState() == Qt::Checked)
                m_input.textColumns.push_back(m_columnNames[std::size_t(row)]);
        }
        Q_EMIT rolesChanged();
    });

    addRoleBox("dateColumn", tr("&Date"), tr("Shows how topics change over time"),
               &InputSettings::dateColumn);
    m_dateOrder = addComboBox("dateOrder", tr("Date &order"), tr("How to read a date such as 03/04/2024"));
    m_dateOrder->addItems({tr("Automatic"), tr("Day first (31/12)"), tr("Month first (12/31)")});
    connect(m_dateOrder, &QComboBox::activated, this, [this](int order) {
        m_input.dateOrder = DateOrder(order);
        Q_EMIT rolesChanged();
    });
    addRoleBox("groupColumn", tr("&Group"), tr("Compares topics between groups, such as regions or channels"),
               &InputSettings::groupColumn);
    addRoleBox("labelColumn", tr("La&bel"),
               tr("Known classes to score the topics against. They are never learnt from."),
               &InputSettings::labelColumn);
}

void ImportForm::addRoleBox(const char* name, const QString& label, const QString& toolTip,
                            std::string InputSettings::* column)
{
    QComboBox* box = addComboBox(name, label, toolTip);
    m_roleBoxes.emplace_back(box, column);
    connect(box, &QComboBox::activated, this, [this, box, column] {
        m_input.*column = chosenText(box);
        if (column == &InputSettings::dateColumn)
            m_input.dateOrder = DateOrder::Automatic;
        Q_EMIT rolesChanged();
    });
}

void ImportForm::showPreview(const ImportPreview& preview)
{
    m_input = preview.input;
    showReading(preview);
    showRoles(preview);
    showDetectedLanguage(m_language, preview.language);
    m_sentences->setChecked(m_input.splitSentences);
    if (preview.asksDateOrder)
        m_dateOrder->setFocus();
}

void ImportForm::showReading(const ImportPreview& preview)
{
    const TableFormat format = preview.file             ? preview.file->format
                               : preview.sheets.empty() ? TableFormat::Text
                                                        : TableFormat::Workbook;
    showControl(m_fileHeading, m_canReadAgain);
    showControl(m_sheet, m_canReadAgain && format == TableFormat::Workbook);
    showControl(m_encoding, m_canReadAgain && format != TableFormat::Workbook);
    showControl(m_separator, m_canReadAgain && format == TableFormat::Text);
    showControl(m_headerRow,
                m_canReadAgain && (format == TableFormat::Text || format == TableFormat::Workbook));

    m_sheet->clear();
    for (const std::string& sheet : preview.sheets)
        m_sheet->addItem(shortName(sheet), fromUtf8(sheet));
    m_sheet->setCurrentIndex(m_sheet->findData(fromUtf8(m_input.sheet)));
    choose(m_encoding, fromUtf8(m_input.encoding), fromUtf8(m_input.encoding));
    if (m_input.separator)
        choose(m_separator, fromUtf8(*m_input.separator), fromUtf8(*m_input.separator));
    else
        m_separator->setCurrentIndex(0);
    const QSignalBlocker unheard(m_headerRow);
    m_headerRow->setValue(m_input.headerRow.value_or(0));
}

void ImportForm::showRoles(const ImportPreview& preview)
{
    const QSignalBlocker unheard(m_textColumns);
    const std::vector<std::string> names =
        preview.file ? columnNames(preview.file->table) : std::vector<std::string>();
    const bool areNew = names != m_columnNames || names.empty();
    if (areNew) {
        m_columnNames = names;
        QStringList shown;
        for (const std::string& name : names)
            shown << shortName(name);
        m_textColumns->clear();
        m_textColumns->addItems(shown);
        for (const auto& [box, column] : m_roleBoxes) {
            box->clear();
            box->addItems(QStringList(tr("None")) + shown);
            for (std::size_t index = 0; index < names.size(); ++index)
                box->setItemData(int(index) + 1, fromUtf8(names[index]));
            box->setEnabled(names.size() > 1);
        }
    }
    for (int row = int(names.size()) - 1; row >= 0; --row) {
        const bool isText = std::ranges::count(m_input.textColumns, names[std::size_t(row)]) > 0;
        m_textColumns->item(row)->setCheckState(isText ? Qt::Checked : Qt::Unchecked);
        if (isText && areNew)
            m_textColumns->setCurrentRow(row, QItemSelectionModel::NoUpdate);
    }
    const int rowHeight = std::max(fontMetrics().height(), m_textColumns->sizeHintForRow(0));
    m_textColumns->setFixedHeight(std::clamp(int(names.size()), 1, 7) * rowHeight +
                                  2 * m_textColumns->frameWidth() + 2);
    if (areNew)
        m_textColumns->scrollToItem(m_textColumns->currentItem(), QAbstractItemView::PositionAtCenter);
    for (const auto& [box, column] : m_roleBoxes)
        box->setCurrentIndex(std::max(0, box->findData(fromUtf8(m_input.*column))));
    m_dateOrder->setCurrentIndex(int(m_input.dateOrder));
    showControl(m_dateOrder, preview.asksDateOrder || m_input.dateOrder != DateOrder::Automatic);
}

} // namespace leaven
