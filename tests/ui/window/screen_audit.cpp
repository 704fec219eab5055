#include "tests/ui/window/screen_audit.h"

#include <QAbstractScrollArea>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace leaven::test {
namespace {

/// What a screen reader calls it.
QString spokenName(const QWidget& widget)
{
    if (!widget.accessibleName().isEmpty())
        return widget.accessibleName();
    for (const QLabel* label : widget.window()->findChildren<QLabel*>())
        if (label->buddy() == &widget)
            return label->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return tabs->tabText(tabs->currentIndex());
    return widget.inherits("QAbstractButton") || widget.inherits("QLabel")
               ? widget.property("text").toString()
               : QString();
}

QString describeWidget(const QWidget& widget)
{
    return QString("%1 '%2'").arg(widget.metaObject()->className(),
                                  spokenName(widget).left(50) + widget.objectName());
}

bool isCutOff(const QWidget& widget)
{
    const QWidget& parent = *widget.parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent.parentWidget());
    if (area != nullptr && area->viewport() == &parent)
        return widget.width() > parent.width() && !area->horizontalScrollBar()->isVisible();
    if (!parent.rect().contains(widget.geometry()) && !widget.inherits("QFocusFrame") &&
        !widget.inherits("QSplitterHandle"))
        return true;
    if (const auto* table = qobject_cast<const QTableView*>(&widget))
        return table->horizontalScrollBar()->maximum() > 0 && !table->horizontalScrollBar()->isVisible();
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && label->wordWrap())
        return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
    // Such a widget shortens its text itself.
    if (widget.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
        return false;
    if (widget.inherits("QPushButton"))
        return widget.fontMetrics().size(Qt::TextShowMnemonic, widget.property("text").toString()).width() +
                   6 >
               widget.width();
    if (widget.inherits("QLabel") || widget.inherits("QTabBar") || widget.inherits("QCheckBox") ||
        (widget.inherits("QToolButton") && !widget.property("text").toString().isEmpty()))
        return widget.sizeHint().width() > widget.width();
    return false;
}

QStringList cutOffHeaders(const QHeaderView& header)
{
    QStringList titles;
    for (int section = 0; header.orientation() == Qt::Horizontal && section < header.count(); ++section) {
        const QString title = header.model()->headerData(section, Qt::Horizontal).toString();
        if (!header.isSectionHidden(section) &&
            header.fontMetrics().horizontalAdvance(title) + 10 > header.sectionSize(section))
            titles << "Cut off: the column " + title;
    }
    return titles;
}

bool isControl(const QWidget& widget)
{
    return widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           widget.focusProxy() == nullptr && !widget.inherits("QHeaderView");
}

bool lacksToolTip(const QWidget& widget)
{
    const bool needsOne = widget.inherits("QAbstractButton") || widget.inherits("QComboBox") ||
                          widget.inherits("QAbstractSpinBox") || widget.inherits("QSlider");
    if (!needsOne || widget.parentWidget()->inherits("QDialogButtonBox") ||
        widget.parentWidget()->inherits("leaven::Banner"))
        return false;
    return widget.toolTip().isEmpty() && widget.parentWidget()->toolTip().isEmpty() &&
           widget.accessibleDescription().isEmpty();
}

QStringList sharedMnemonics(const QStringList& texts)
{
    QStringList faults;
    QHash<QKeySequence, QString> taken;
    for (const QString& text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && taken.contains(key))
            faults << "One mnemonic: " + taken[key] + " and " + text;
        taken[key] = text;
    }
    return faults;
}

QStringList mnemonicFaults(const QWidget& window, const QList<QWidget*>& shown)
{
    const auto textsOf = [](const QWidget& menu) {
        QStringList texts;
        for (const QAction* action : menu.actions())
            texts << action->text();
        return texts;
    };
    QStringList texts;
    for (const QWidget* widget : shown) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (widget->inherits("QAbstractButton") || (label != nullptr && label->buddy() != nullptr))
            texts << widget->property("text").toString();
        else if (widget->inherits("QMenuBar"))
            texts << textsOf(*widget);
    }
    QStringList faults = sharedMnemonics(texts);
    for (const QMenu* menu : window.findChildren<QMenu*>())
        faults << sharedMnemonics(textsOf(*menu));
    return faults;
}

/// In reading order, the next control is to the right or below, also where the page has columns.
/// The buttons that follow the tabs may have been moved above them.
bool goesBack(const QWidget& from, const QWidget& to)
{
    const auto place = [](const QWidget& widget) {
        return QRect(widget.mapToGlobal(QPoint()), widget.size());
    };
    return place(to).center().x() < place(from).right() &&
           place(to).center().y() < place(from).top() + from.height() && !from.isAncestorOf(&to) &&
           !from.inherits("QTabBar");
}

QStringList keyboardFaults(QWidget& window, QList<QWidget*> controls)
{
    QStringList faults;
    QStringList stepsBack;
    QWidget* const first = controls.first();
    first->setFocus();
    for (qsizetype steps = 2 * controls.size(); steps > 0; --steps) {
        QWidget* from = window.focusWidget();
        controls.removeOne(from);
        QTest::keyClick(from, Qt::Key_Tab);
        if (const QWidget* to = window.focusWidget(); goesBack(*from, *to))
            stepsBack << describeWidget(*from) + " to " + describeWidget(*to);
        if (window.focusWidget() == first)
            break;
    }
    // One step back closes the round.
    if (stepsBack.size() > 1)
        faults << "Tab goes back: " + stepsBack.join("; ");
    for (const QWidget* missed : std::as_const(controls))
        if (!missed->property("autoExclusive").toBool())
            faults << "Tab misses: " + describeWidget(*missed);
    return faults;
}

} // namespace

QStringList screenFaults(QWidget& window)
{
    QList<QWidget*> shown = window.findChildren<QWidget*>();
    shown.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != &window || widget->size().isEmpty();
    });
    QStringList faults = mnemonicFaults(window, shown);
    QList<QWidget*> controls;
    for (QWidget* widget : std::as_const(shown)) {
        if (isCutOff(*widget))
            faults << "Cut off: " + describeWidget(*widget);
        if (const auto* header = qobject_cast<QHeaderView*>(widget))
            faults << cutOffHeaders(*header);
        if (!isControl(*widget))
            continue;
        controls << widget;
        if (spokenName(*widget).isEmpty())
            faults << "No name: " + describeWidget(*widget);
        if (lacksToolTip(*widget))
            faults << "No tooltip: " + describeWidget(*widget);
    }
    return faults + keyboardFaults(window, controls);
}

} // namespace leaven::test
