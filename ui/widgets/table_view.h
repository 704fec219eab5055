#pragma once

#include <QTableView>

class QMenu;

namespace leaven {

/// Roles that the shared views and delegates read.
enum ItemRole {
    TopicRole = Qt::UserRole + 100, ///< A TopicId: what a chip shows, and a bar's colour
    BarRole,                        ///< A bar's length, from 0 to 1
    CopyRole, ///< What is copied, where that is not the display text; numbers as numbers
    SortRole,
    WordsRole, ///< ShownWords, for a WordsDelegate
};

/// The table of every page. It selects rows, copies them for a spreadsheet (Ctrl+C, context menu), shows a
/// cut-off cell in a tooltip, and takes the model's tooltips, of cells and headers, as plain text.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    void setSelectionModel(QItemSelectionModel* selection) override;

    /// Shown while there are no rows.
    void setHint(const QString& hint);

    /// Tab-separated, with the headers: the selected rows, or all of them.
    QString spreadsheetText(bool selectedOnly) const;

Q_SIGNALS:
    /// A chance to add actions, above those that copy. The index may be invalid.
    void menuRequested(QMenu* menu, const QModelIndex& index, const QPoint& position);

protected:
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

    virtual void copy(bool selectedOnly);
    /// In the order shown.
    std::vector<int> rowsToCopy(bool selectedOnly) const;

private:
    void fitToFont();
    /// The keyboard cannot reach the header.
    void addSortMenu(QMenu& menu);

    QString m_hint;
    int m_digitsWidth = 0;
};

/// One line of cells as a spreadsheet reads it from the clipboard: text never becomes a formula.
QString spreadsheetLine(const QVariantList& cells);

} // namespace leaven
