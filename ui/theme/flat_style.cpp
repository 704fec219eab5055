#include "ui/theme/flat_style.h"

#include "ui/theme/flat_shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/delegates.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QFocusEvent>
#include <QListView>
#include <QPainter>
#include <QStyleOption>

namespace leaven {

using namespace flat;

namespace {

constexpr int focusRingWidth = 2;
constexpr int menuArrowWidth = 10;
/// What Fusion's headers lack of a cell's margin.
constexpr int headerIndent = 3;

/// In a dialog, the accent marks the button that Enter presses.
bool hasAccent(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return isPrimary(widget) || (button != nullptr && button->state.testFlag(QStyle::State_Enabled) &&
                                 button->features.testFlag(QStyleOptionButton::DefaultButton));
}

/// The current cell or tab is outlined once the user has chosen one. A whole control has the focus ring.
bool marksCurrentItem(const QStyleOption& option, const QWidget* widget)
{
    if (widget == nullptr || qobject_cast<const QAbstractButton*>(widget) != nullptr)
        return false;
    return widget->window()->testAttribute(Qt::WA_KeyboardFocusChange) ||
           option.state.testFlags(QStyle::State_KeyboardFocusChange | QStyle::State_Selected);
}

bool opensMenu(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionToolButton::HasMenu);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButtonPanel(*painter, *option, hasAccent(option, widget));
        break;
    case PE_FrameFocusRect:
        if (marksCurrentItem(*option, widget))
            drawRounded(*painter, option->rect, Qt::transparent, option->palette.color(QPalette::Link), 2);
        break;
    case PE_Frame:
        drawRounded(*painter, option->rect, Qt::transparent, outlineOf(*option), 0);
        break;
    case PE_FrameLineEdit:
        drawRounded(*painter, option->rect, Qt::transparent, outlineOf(*option), 3);
        break;
    case PE_FrameTabWidget:
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                          option->palette.mid());
        break;
    case PE_IndicatorHeaderArrow: {
        // Fusion points it up for a descending order, against every spreadsheet.
        QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        header.sortIndicator = header.sortIndicator == QStyleOptionHeader::SortUp
                                   ? QStyleOptionHeader::SortDown
                                   : QStyleOptionHeader::SortUp;
        QProxyStyle::drawPrimitive(element, &header, painter, widget);
        break;
    }
    case PE_IndicatorCheckBox:
        // Fusion's own outline is lost on a dark window.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        drawRounded(*painter, option->rect, Qt::transparent,
                    option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link
                                                                                 : QPalette::PlaceholderText),
                    1);
        break;
    case PE_PanelMenu:
        drawRounded(*painter, option->rect, option->palette.color(QPalette::Base),
                    option->palette.color(QPalette::Mid), 0);
        break;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect box = option->rect;
    const QPalette& palette = option->palette;
    if (element == CE_TabBarTabShape) {
        if (option->state.testAnyFlags(State_Selected | State_MouseOver))
            painter->fillRect(box.adjusted(4, box.height() - 3, -4, 0),
                              option->state.testFlag(State_Selected) ? palette.link() : palette.mid());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(box, palette.base());
        painter->fillRect(box.adjusted(0, box.height() - 1, 0, 0), palette.mid());
        painter->fillRect(box.adjusted(box.width() - 1, 5, 0, -5), palette.midlight());
    } else if (element == CE_Splitter) {
        if (option->state.testFlag(State_MouseOver))
            painter->fillRect(box.adjusted(4, 4, -4, -4), palette.mid());
    } else if (element == CE_FocusFrame) {
        const int spare = pixelMetric(PM_FocusFrameHMargin, option, widget) - focusRingWidth;
        for (int inset = 0; inset < focusRingWidth; ++inset)
            drawRounded(*painter, box.adjusted(spare + inset, inset, -spare - inset, -inset), Qt::transparent,
                        palette.color(QPalette::Link), 5 - inset);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               element == CE_MenuItem && item != nullptr &&
               item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
        painter->fillRect(box.left() + 6, box.center().y(), box.width() - 12, 1, palette.mid());
    } else if (element == CE_PushButtonLabel && hasAccent(option, widget)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setBrush(QPalette::ButtonText, palette.base());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBarGroove) {
        drawRounded(*painter, box, palette.color(QPalette::Midlight), palette.color(QPalette::Mid), 2);
    } else if (element == CE_ProgressBarContents) {
        QStyleOptionProgressBar bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        bar.palette.setBrush(QPalette::Highlight, palette.link());
        QProxyStyle::drawControl(element, &bar, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_Slider && slider->orientation == Qt::Horizontal) {
        drawSlider(*painter, *slider, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
               spin != nullptr && spin->frame) {
        drawRounded(*painter, option->rect, option->palette.color(QPalette::Base), outlineOf(*option), 3);
        for (const bool up : {true, false}) {
            const bool canStep = spin->state.testFlag(State_Enabled) &&
                                 spin->stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled
                                                               : QAbstractSpinBox::StepDownEnabled);
            const QRect button = subControlRect(control, option, up ? SC_SpinBoxUp : SC_SpinBoxDown, widget);
            drawArrow(*painter, button.translated(-1, up ? 1 : -1), up ? Qt::UpArrow : Qt::DownArrow,
                      option->palette.color(canStep ? QPalette::PlaceholderText : QPalette::Mid));
        }
    } else if (opensMenu(option)) {
        // Fusion squeezes the arrow into a corner, over the text.
        QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        drawButtonPanel(*painter, button, false);
        button.rect.adjust(0, 0, -menuArrowWidth, 0);
        drawControl(CE_ToolButtonLabel, &button, painter, widget);
        drawArrow(*painter, QRect(button.rect.right() - 4, 0, menuArrowWidth, button.rect.height()),
                  Qt::DownArrow, option->palette.color(QPalette::ButtonText));
    } else if (control == CC_ScrollBar) {
        QColor handle = option->palette.color(QPalette::PlaceholderText);
        handle.setAlpha(option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 190 : 100);
        painter->fillRect(option->rect, option->palette.alternateBase());
        drawRounded(*painter,
                    subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    handle, Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_TabBarTab)
        return fusion + QSize(0, 8);
    if (type == CT_PushButton)
        return fusion + QSize(6, 2);
    if (type == CT_ItemViewItem && qobject_cast<const QListView*>(widget) != nullptr)
        return fusion + QSize(0, 4);
    if (type == CT_ToolButton)
        return fusion + QSize(opensMenu(option) ? menuArrowWidth : 0, 0);
    if (type == CT_HeaderSection)
        return fusion + QSize(2 * headerIndent, 2);
    if (type == CT_LineEdit || type == CT_ComboBox)
        return fusion + QSize(0, 2);
    return fusion;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect fusion = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_HeaderLabel ? fusion.adjusted(headerIndent, 0, -headerIndent, 0) : fusion;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    if (icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical)
        return signIcon(u'!', QColor(0xc2, 0x62, 0x00));
    if (icon == SP_MessageBoxQuestion || icon == SP_MessageBoxInformation)
        return signIcon(icon == SP_MessageBoxQuestion ? u'?' : u'i', QColor(0x17, 0x69, 0xaa));
    return QProxyStyle::standardIcon(icon, option, widget);
}

bool FlatStyle::event(QEvent* event)
{
    // Qt tells a widget's style of each change of focus.
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_focusRing.follow(*static_cast<QFocusEvent*>(event));
    return QProxyStyle::event(event);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    // Item views indent their text by one pixel more than this.
    if (metric == PM_FocusFrameHMargin)
        return cellMargin - 1;
    if (metric == PM_FocusFrameVMargin)
        return focusRingWidth;
    if (metric == PM_MessageBoxIconSize)
        return 32;
    if (metric == PM_SplitterWidth)
        return 10;
    if (metric == PM_ScrollBarExtent)
        return 11;
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_FocusFrame_Mask:
    // Scrolling a panel must not change a setting that passes under the pointer.
    case SH_ComboBox_AllowWheelScrolling:
        return 0;
    case SH_Menu_Scrollable:
    case SH_FocusFrame_AboveWidget:
        return 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace leaven
