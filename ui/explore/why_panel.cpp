#include "ui/explore/why_panel.h"

#include "ui/explore/word_graph_view.h"
#include "ui/explore/word_menu.h"
#include "ui/session/session.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace leaven {

WhyPanel::WhyPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_caption(mutedLabel()), m_view(new WordGraphView),
      m_hint(new EmptyHint(m_view, {}))
{
    QLabel* heading = headingLabel(tr("Why these words"));
    heading->setWordWrap(false);
    m_caption->setWordWrap(false);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setToolTip(
        plainToolTip(tr("Each part of the text (left) proposes its most similar words (right). A word's "
                        "similarities are summed, and the highest sums are added; grey words just missed. "
                        "Point at a word to see its similarities.")));
    auto* bar = new QHBoxLayout;
    bar->addWidget(heading);
    bar->addWidget(m_caption, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_hint, 1);

    for (const auto signal :
         {&Session::selectedRowChanged, &Session::preparedChanged, &Session::settingsChanged})
        connect(&session, signal, this, &WhyPanel::explain);
    connect(&m_job, &BackgroundJob::failed, m_hint, &EmptyHint::setHint);
    connect(m_view, &WordGraphView::menuRequested, this,
            [this](QMenu* menu, const QString& word) { addWordActions(*menu, m_session, {word, false}); });
    explain();
}

QString WhyPanel::reasonForNoGraph() const
{
    const Prepared& stages = m_session.prepared();
    const ExpansionSettings& expansion = m_session.settings().expansion;
    const std::optional<RowIndex> row = m_session.selectedRow();
    if (!stages.problem.isEmpty())
        return stages.problem;
    if (!expansionMethod(expansion.method).usesScale())
        return tr("This expansion method adds no words to single texts.");
    if (!row)
        return tr("Select a text to see which words are added to it, and why.");
    if (!stages.expander)
        return tr("Learning which words belong together…");
    if (stages.corpus->exclusions[*row] != Exclusion::None)
        return tr("This text is excluded: %1")
            .arg(QString::fromUtf8(exclusionReason(stages.corpus->exclusions[*row])));
    if (wordsToAdd(stages.corpus->documents.length(*row), effectiveScale(expansion)) == 0)
        return tr("Raise S to add words to this text.");
    return {};
}

void WhyPanel::explain()
{
    if (const QString reason = reasonForNoGraph(); !reason.isEmpty()) {
        m_job.cancel();
        m_caption->clear();
        m_hint->setHint(reason);
        return;
    }
    const RowIndex row = *m_session.selectedRow();
    m_job.start(
        [stages = m_session.prepared(), row,
         scale = effectiveScale(m_session.settings().expansion)](const Job&) {
            const ExpansionGraph graph = stages.expander->explain(stages.corpus->documents[row], scale);
            return std::pair(makeWordGraph(graph, stages.corpus->vocabulary()), graph.added.size());
        },
        [this, row](std::pair<WordGraph, std::size_t> result) {
            const QString text = fromUtf8(m_session.dataset()->texts[row].substr(0, 500)).simplified();
            m_caption->setText(fontMetrics().elidedText(tr("Row %1: %2").arg(row + 1).arg(text),
                                                        Qt::ElideRight, m_caption->width()));
            m_hint->setHint(result.second == 0 ? tr("No word is similar enough to this text to be added.")
                                               : QString());
            m_view->setGraph(std::move(result.first));
        });
}

} // namespace leaven
