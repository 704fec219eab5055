#include "ui/explore/word_menu.h"

#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QMenu>

namespace leaven {

void findTextsWith(Session& session, const ShownWord& word)
{
    session.setSearch(word.added && session.currentRun() != nullptr ? word.label() : word.text);
}

void addWordActions(QMenu& menu, Session& session, const ShownWord& word)
{
    const QString name = plainMenuText(word.text);
    menu.addAction(QObject::tr("&Find texts with “%1”").arg(name), &session,
                   [&session, word] { findTextsWith(session, word); });
    menu.addAction(QObject::tr("&Ignore “%1” (stop word)").arg(name), &session,
                   [&session, word] { stopWord(session, word.text.toStdString()); });
    menu.addAction(QObject::tr("Never &add “%1” to a text").arg(name), &session,
                   [&session, word] { banWord(session, word.text.toStdString()); });
}

void offerWordActions(TableView& table, int column, Session& session)
{
    const auto extend = [&table, column, &session](QMenu* menu, const QModelIndex& index,
                                                   const QPoint& position) {
        const QModelIndex cell = index.siblingAtColumn(column);
        const auto words = cell.data(WordsRole).value<ShownWords>();
        if (words.isEmpty())
            return;
        menu->addSeparator();
        if (words.size() == 1) {
            addWordActions(*menu, session, words.first());
            return;
        }
        if (const auto word =
                WordsDelegate::wordAt(words, table.visualRect(cell), table.fontMetrics(), position))
            addWordActions(*menu, session, *word);
        QMenu* all = menu->addMenu(QObject::tr("W&ords"));
        for (const ShownWord& word : words.mid(0, 30))
            addWordActions(*all->addMenu(plainMenuText(word.label())), session, word);
    };
    QObject::connect(&table, &TableView::menuRequested, &session, extend);
}

} // namespace leaven
