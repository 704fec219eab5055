#pragma once

#include "ui/explore/words_delegate.h"

class QMenu;

namespace leaven {

class Session;
class TableView;

/// Searches the list of texts for a word: for an added one, the texts that it was added to.
void findTextsWith(Session& session, const ShownWord& word);

/// Find, ignore and never add: what can be done with a word wherever it is shown.
void addWordActions(QMenu& menu, Session& session, const ShownWord& word);

/// Gives a table's context menu those actions for the words of a column: at once for the word under the
/// pointer, and in a submenu for each word of the row.
void offerWordActions(TableView& table, int column, Session& session);

} // namespace leaven
