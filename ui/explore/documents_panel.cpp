#include "ui/explore/documents_panel.h"

#include "ui/explore/document_table.h"
#include "ui/session/session.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace leaven {

DocumentsPanel::DocumentsPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_search(new QLineEdit), m_filter(new QPushButton),
      m_count(mutedLabel()), m_table(new DocumentTable(session))
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search the texts"));
    m_search->setPlaceholderText(tr("Search the texts"));
    m_search->setToolTip(plainToolTip(tr("Finds the texts that hold every word you type. "
                                         "+word finds the texts to which the run added that word.")));
    m_search->setClearButtonEnabled(true);
    m_filter->setObjectName("topicFilter");
    m_filter->setToolTip(tr("Show the texts of all topics again"));
    m_filter->setMaximumHeight(m_search->sizeHint().height());
    m_count->setWordWrap(false);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_search, 1);
    bar->addWidget(m_filter);
    bar->addWidget(m_count);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_table);

    connect(m_search, &QLineEdit::textChanged, &session, &Session::setSearch);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_filter, &QPushButton::clicked, &session, [&session] { session.selectTopic(noTopic); });
    connect(&session, &Session::searchChanged, this, &DocumentsPanel::showFilter);
    connect(&session, &Session::selectedTopicChanged, this, &DocumentsPanel::showFilter);
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &DocumentsPanel::showCount);
    showFilter();
}

void DocumentsPanel::showFilter()
{
    if (m_search->text() != m_session.search())
        m_search->setText(m_session.search());
    m_filter->setText(tr("Topic %1 only  ×").arg(m_session.selectedTopic() + 1));
    m_filter->setVisible(m_session.selectedTopic() != noTopic);
}

void DocumentsPanel::showCount()
{
    const auto listed = std::size_t(m_table->model()->rowCount());
    const std::size_t all = m_session.dataset() ? m_session.dataset()->rowCount() : 0;
    m_count->setText(listed == all ? tr("%1 texts").arg(countText(all))
                                   : tr("%1 of %2").arg(countText(listed), countText(all)));
    if (m_session.search().isEmpty())
        m_table->setHint(m_session.selectedTopic() == noTopic ? QString()
                                                              : tr("No text has this as its main topic."));
    else if (m_session.selectedTopic() == noTopic)
        m_table->setHint(tr("No text matches the search."));
    else
        m_table->setHint(tr("No text of this topic matches the search."));
}

} // namespace leaven
