#include "ui/window/text_actions.h"

#include "ui/cleaning/cleaning_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/window/manual.h"
#include "ui/window/named_action.h"
#include "ui/window/project_files.h"

namespace leaven {

namespace {

template <typename Dialog, typename Accept>
void showTextDialog(Dialog* dialog, const Accept& accept)
{
    const QString page = std::is_same_v<Dialog, CleaningDialog> ? "cleaning.md" : "input.md";
    dialog->addAction(QString(), Qt::Key_F1, dialog, [dialog, page] { (new Manual(dialog, page))->show(); });
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, accept](int result) {
        if (result == QDialog::Accepted)
            accept(*dialog);
        dialog->deleteLater();
    });
    dialog->open();
}

} // namespace

TextActions::TextActions(Session& session, ProjectFiles& files, QWidget* window)
    : m_session(session), m_files(files), m_window(window)
{
    QAction* columns =
        namedAction(this, "columns", tr("C&olumns…"), Qt::CTRL | Qt::Key_I, [this] { changeColumns(); });
    columns->setToolTip(tr("See how the file is read, and choose the text, date, group and label columns"));
    QAction* cleaning =
        namedAction(this, "cleaning", tr("C&leaning…"), Qt::CTRL | Qt::Key_L, [this] { changeCleaning(); });
    cleaning->setToolTip(tr("See and change which words count"));
    for (QAction* action : m_actions = {columns, cleaning})
        action->setIconText(action->text().remove(u'&'));
    connect(&session, &Session::projectChanged, this, [this] { m_source = {}; });
}

void TextActions::open(const Source& source, const std::function<void()>& opened)
{
    const auto read = [source](const Job& job) {
        return std::make_shared<const ImportPreview>(
            previewImport({.origin = {source}, .suggestsRoles = true}, job));
    };
    m_files.loading().start(read, [this, source, opened](std::shared_ptr<const ImportPreview> result) {
        const auto preview = freedInBackground(std::move(result));
        if (preview->isHopeless) {
            Q_EMIT m_session.failed(preview->problem);
        } else if (preview->isPlain) {
            openDataset(preview->dataset, {}, source);
            opened();
        } else {
            showTextDialog(new ImportDialog({source}, preview, m_window), [this, source, opened](
                                                                              const ImportDialog& dialog) {
                openDataset(dialog.dataset(), {.cleaning = {.language = dialog.language()}}, source);
                opened();
            });
        }
    });
}

void TextActions::openDataset(std::shared_ptr<const Dataset> dataset, const Settings& settings,
                              const Source& source)
{
    m_session.open(std::move(dataset), settings);
    m_source = source;
}

void TextActions::changeColumns()
{
    std::error_code missing;
    const bool isAtHand = m_source.bytes || std::filesystem::exists(m_source.path, missing);
    const ImportOrigin origin{m_source, isAtHand ? nullptr : m_session.dataset()};
    auto* shown = new ImportDialog(origin, m_session.dataset()->input, m_session.settings().cleaning.language,
                                   m_window);
    showTextDialog(shown, [this](const ImportDialog& dialog) {
        Settings settings = m_session.settings();
        settings.cleaning.language = dialog.language();
        if (dialog.dataset()->input == m_session.dataset()->input) {
            setCleaning(m_session, settings.cleaning);
            return;
        }
        // Runs belong to their dataset row for row, so other columns make another project.
        m_files.afterAsking([this, dataset = dialog.dataset(), settings, source = m_source] {
            openDataset(dataset, settings, source);
        });
    });
}

void TextActions::changeCleaning()
{
    showTextDialog(new CleaningDialog(m_session.dataset(), m_session.settings().cleaning, m_window),
                   [this](const CleaningDialog& dialog) { setCleaning(m_session, dialog.settings()); });
}

} // namespace leaven
