#include "ui/teaching/neighbours_view.h"

#include "ui/session/session.h"
#include "ui/widgets/computed_table.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStringListModel>

namespace leaven {
namespace {

std::vector<ComputedColumn> neighbourColumns(const std::vector<Neighbourhoods::Neighbour>& words)
{
    using Kind = ComputedColumn::Kind;
    return {{NeighboursView::tr("Word"),
             NeighboursView::tr("Double-click a word, or press Enter, to go to it"), Kind::Text,
             [words](std::size_t row) {
                 return ComputedCell{.text = words[row].word, .bold = words[row].sharedTexts == 0};
             }},
            {NeighboursView::tr("Similarity"),
             NeighboursView::tr("From 0 to 1, by this method's own measure"), Kind::Bar,
             [words](std::size_t row) {
                 ComputedCell cell = ComputedCell::number(words[row].similarity, 2);
                 cell.bar = std::min(words[row].similarity, 1.0);
                 return cell;
             },
             true},
            {NeighboursView::tr("Together"), NeighboursView::tr("How many of these texts hold both words"),
             Kind::Number, [words](std::size_t row) {
                 const std::size_t texts = words[row].sharedTexts;
                 return ComputedCell{.text = texts > 0 ? countText(texts) : NeighboursView::tr("never"),
                                     .value = qulonglong(texts),
                                     .bold = texts == 0};
             }}};
}

} // namespace

NeighboursView::NeighboursView(Session& session)
    : LessonView(session), m_word(new QLineEdit), m_suggestions(new QStringListModel(this)),
      m_note(mutedLabel())
{
    m_word->setObjectName("neighboursWord");
    m_word->setAccessibleName(tr("Word"));
    m_word->setPlaceholderText(tr("Type a word"));
    m_word->setMaxLength(100);
    m_word->setCompleter(new QCompleter(m_suggestions, this));
    m_word->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_note->setObjectName("neighboursNote");
    auto* label = new QLabel(tr("&Word"));
    label->setBuddy(m_word);
    auto* bar = new QHBoxLayout;
    bar->addWidget(label);
    bar->addWidget(m_word, 1);
    bar->addWidget(m_note, 3);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(createColumn(0, tr("Words that are in the same texts")), 1);
    columns->addWidget(createColumn(1, tr("Words that are alike in word vectors")), 1);
    columns->addWidget(createColumn(2, tr("These texts, and word vectors if any")), 1);
    auto* layout = new QVBoxLayout;
    layout->addLayout(bar);
    layout->addLayout(columns, 1);
    setContent(layout);

    connect(m_word, &QLineEdit::textChanged, this, &NeighboursView::requestRefresh);
    connect(&session, &Session::projectChanged, this, [this] {
        m_word->clear();
        m_source = {};
        m_neighbourhoods.reset();
    });
}

QWidget* NeighboursView::createColumn(std::size_t index, const QString& idea)
{
    const ExpansionMethod& method = expansionMethod(Neighbourhoods::methods[index]);
    auto* table = m_tables[index] = new ComputedTable(tr("Neighbours by %1").arg(fromUtf8(method.name)));
    table->setObjectName(fromUtf8(method.key) + "Neighbours");
    connect(table, &ComputedTable::rowActivated, this, [this, table](std::size_t row) {
        setWord(table->model()->index(int(row), 0).data().toString());
    });
    auto* column = new QWidget;
    column->setToolTip(plainToolTip(fromUtf8(method.goodFor)));
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(headingLabel(fromUtf8(method.name)));
    layout->addWidget(mutedLabel(idea));
    layout->addWidget(table, 1);
    return column;
}

void NeighboursView::setWord(const QString& word)
{
    m_word->setText(word);
}

void NeighboursView::refresh()
{
    const auto source = std::pair(session().prepared().corpus, session().settings().expansion.vectors);
    if (source == m_source) {
        lookUp();
        return;
    }
    job().start(
        [pipeline = session().pipeline(), settings = session().settings()](const Job& job) {
            return std::make_shared<const Neighbourhoods>(*pipeline, settings, job);
        },
        [this, source](std::shared_ptr<const Neighbourhoods> made) {
            m_source = source;
            m_neighbourhoods = freedInBackground(std::move(made));
            const Vocabulary& vocabulary = m_neighbourhoods->corpus().vocabulary();
            QStringList commonest;
            for (WordId word = 0; word < std::min<std::size_t>(vocabulary.size(), 5000); ++word)
                commonest.append(fromUtf8(vocabulary[word]));
            m_suggestions->setStringList(commonest);
            if (m_word->text().isEmpty())
                setWord(commonest.first());
            requestRefresh();
        });
}

void NeighboursView::lookUp()
{
    const Corpus& corpus = m_neighbourhoods->corpus();
    QString note = tr("Words in bold are never in one text with it.");
    if (const std::size_t leftOut = m_neighbourhoods->textsLeftOut(); leftOut > 0)
        note +=
            ' ' + tr("An excerpt: %1 of the %2 texts, evenly spaced.")
                      .arg(countText(corpus.documents.size()), countText(corpus.documents.size() + leftOut));
    m_note->setText(note);
    job().start(
        [all = m_neighbourhoods, typed = m_word->text().trimmed().toStdString()](const Job&) {
            const std::optional<WordId> word = findWord(typed, all->corpus().cleaning);
            return word ? std::optional(all->around(*word, 10)) : std::nullopt;
        },
        [this](const auto& lists) {
            if (lists) {
                showLists(*lists, tr("This method knows no word near it. Try another word."));
                return;
            }
            showLists({}, tr("Type one word of these texts above."));
            m_note->setText(
                tr("Only words that these texts keep after cleaning have neighbours, such as: %1.")
                    .arg(m_suggestions->stringList().mid(0, 4).join(", ")));
        });
}

void NeighboursView::showLists(const std::array<Neighbourhoods::List, 3>& lists, const QString& hint)
{
    for (std::size_t index = 0; index < lists.size(); ++index) {
        m_tables[index]->setContent(lists[index].nearest.size(), neighbourColumns(lists[index].nearest));
        m_tables[index]->setHint(lists[index].problem.isEmpty() ? hint : lists[index].problem);
    }
    showContent();
}

} // namespace leaven
