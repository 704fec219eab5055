#include "ui/setup/texts_section.h"

#include "ui/session/session.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace leaven {

TextsSection::TextsSection(Session& session, const QList<QAction*>& actions)
    : SetupSection(session, tr("Texts")), m_name(plainLabel()), m_counts(mutedLabel()), m_notes(mutedLabel()),
      m_problem(problemLabel())
{
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_counts->setObjectName("rowCounts");
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (QAction* action : actions)
        row->addWidget(actionButton(action));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_name, m_counts, m_notes, m_problem, buttons})
        add(widget);
    connect(&session, &Session::preparedChanged, this, &TextsSection::showTexts);
    showTexts();
}

void TextsSection::showTexts()
{
    const auto& dataset = session().dataset();
    if (!dataset)
        return;
    const auto& corpus = session().prepared().corpus;
    m_name->setText(fromUtf8(dataset->name));
    QStringList columns;
    for (const std::string& column : dataset->input.textColumns)
        columns.append(fromUtf8(column));
    m_name->setToolTip(plainToolTip(tr("%1\nText taken from: %2").arg(m_name->text(), columns.join(", "))));

    QStringList notes;
    for (const std::string& note : dataset->notes)
        notes.append(fromUtf8(note));
    m_counts->setText(tr("%1 rows").arg(countText(dataset->rowCount())));
    m_counts->setToolTip({});
    if (corpus) {
        for (const std::string& note : corpus->notes)
            notes.append(fromUtf8(note));
        std::array<std::size_t, 256> rows{};
        for (const Exclusion exclusion : corpus->exclusions)
            ++rows[std::size_t(exclusion)];
        QStringList details{tr("Different words: %1").arg(countText(corpus->vocabulary().size()))};
        for (std::size_t reason = 1; reason < rows.size(); ++reason)
            if (rows[reason] > 0)
                details.append(
                    tr("Excluded, %1: %2").arg(exclusionReason(Exclusion(reason)), countText(rows[reason])));
        const std::size_t excluded = dataset->rowCount() - rows[0];
        m_counts->setText(excluded == 0
                              ? tr("%1 rows, all used").arg(countText(rows[0]))
                              : tr("%1 rows used, %2 excluded").arg(countText(rows[0]), countText(excluded)));
        m_counts->setToolTip(plainToolTip(details.join('\n')));
    }
    showText(m_notes, notes.join('\n'));
    showText(m_problem, session().prepared().problem);
}

} // namespace leaven
