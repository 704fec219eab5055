#include "ui/setup/advanced_section.h"

#include "core/base/error.h"
#include "core/project/setting_fields.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/setup/seed_words_dialog.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QSettings>
#include <QToolButton>

namespace leaven {
namespace {

bool isAdvanced(const SettingField& field)
{
    constexpr std::string_view shownElsewhere[] = {"method", "scale", "vectors", "topics", "seed_words"};
    return (field.group == "expansion" || field.group == "model") &&
           std::ranges::find(shownElsewhere, field.key) == std::end(shownElsewhere);
}

void resetField(const SettingField& field, Settings& settings)
{
    Settings defaults;
    std::visit([&]<typename Value>(Value* value) { *value = *std::get<Value*>(field.locate(defaults)); },
               field.locate(settings));
}

} // namespace

AdvancedSection::AdvancedSection(Session& session)
    : SetupSection(session, {}), m_form(new QFormLayout), m_problem(problemLabel())
{
    auto* toggle = new QToolButton;
    toggle->setObjectName("advanced");
    toggle->setText(tr("Advan&ced"));
    toggle->setToolTip(tr("The remaining settings of the chosen methods. The defaults suit most texts."));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setIconSize({10, 10});
    toggle->setAutoRaise(true);
    auto* body = new QWidget;
    body->setLayout(m_form);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const SettingField& field : settingFields())
        if (isAdvanced(field))
            addField(field);
    add(toggle);
    add(body);
    add(m_problem);

    const auto unfold = [toggle, body](bool open) {
        body->setVisible(open);
        toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    };
    unfold(QSettings().value("layout/advanced").toBool());
    connect(toggle, &QToolButton::clicked, this, [unfold, body] {
        unfold(body->isHidden());
        QSettings().setValue("layout/advanced", !body->isHidden());
    });
    connect(&session, &Session::settingsChanged, this, &AdvancedSection::showSettings);
    showSettings();
}

void AdvancedSection::addField(const SettingField& field)
{
    Settings defaults;
    QWidget* editor = nullptr;
    if (std::holds_alternative<bool*>(field.locate(defaults))) {
        auto* box = new QCheckBox(fromUtf8(field.label));
        connect(box, &QCheckBox::clicked, this, [this, &field](bool checked) {
            session().changeSettings(
                [&](Settings& settings) { *std::get<bool*>(field.locate(settings)) = checked; });
        });
        m_form->addRow(editor = box);
    } else {
        auto* line = new QLineEdit;
        line->setPlaceholderText(field.isList() ? tr("None") : tr("Automatic"));
        line->setMinimumWidth(5 * fontMetrics().height());
        connect(line, &QLineEdit::editingFinished, this, [this, &field, line] { commit(field, *line); });
        m_form->addRow(fromUtf8(field.label), editor = line);
    }
    editor->setObjectName(fromUtf8(field.key));
    editor->setAccessibleName(fromUtf8(field.label));
    editor->setToolTip(
        plainToolTip(field.isList() ? tr("Words, separated by commas") : fromUtf8(field.help)));
    m_editors.emplace_back(&field, editor);
}

void AdvancedSection::commit(const SettingField& field, QLineEdit& editor)
{
    if (!editor.isModified())
        return;
    editor.setModified(false);
    if (field.key == "banned_words") {
        setBannedWords(session(), typedWords(editor.text()));
        return;
    }
    try {
        // Tried on the defaults, so that only this value can be at fault.
        Settings alone;
        Settings changed = session().settings();
        resetField(field, changed);
        const std::string text = editor.text().trimmed().replace(QLocale().decimalPoint(), ".").toStdString();
        if (!text.empty()) {
            field.parse(alone, text);
            validate(alone);
            field.parse(changed, text);
        }
        session().setSettings(changed);
        showSettings();
    } catch (const Error& error) {
        showSettings();
        showText(m_problem, QString::fromUtf8(error.what()));
    }
}

void AdvancedSection::showSettings()
{
    Settings settings = session().settings();
    for (const auto& [field, editor] : m_editors) {
        if (editor->isHidden() == field->matters(settings))
            m_form->setRowVisible(editor, field->matters(settings));
        const SettingValue value = field->locate(settings);
        if (auto* box = qobject_cast<QCheckBox*>(editor))
            box->setChecked(*std::get<bool*>(value));
        else
            static_cast<QLineEdit*>(editor)->setText(field->isList() ? typedList(*std::get<WordList*>(value))
                                                                     : fromUtf8(field->text(settings)));
    }
    showText(m_problem, {});
}

} // namespace leaven
