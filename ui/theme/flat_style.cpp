#include "ui/theme/flat_style.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace leaven {
namespace {

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
                 double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor outlineOf(const QStyleOption& option)
{
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Link
                                                                              : QPalette::Mid);
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option, bool primary)
{
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (primary) {
        const QColor fill = option.palette.color(QPalette::Link).darker(down || hovered ? 115 : 100);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        drawRounded(painter, option.rect, fill, focused ? option.palette.color(QPalette::Text) : fill);
        return;
    }
    QPalette::ColorRole fill =
        option.state.testFlag(QStyle::State_Enabled) ? QPalette::Button : QPalette::Window;
    if (down || hovered)
        fill = down ? QPalette::Highlight : QPalette::Midlight;
    drawRounded(painter, option.rect, option.palette.color(fill), outlineOf(option));
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle)
{
    const QColor accent =
        option.palette.color(option.state.testFlag(QStyle::State_Enabled) ? QPalette::Link : QPalette::Mid);
    const QPointF centre = QRectF(handle).center();
    QRectF groove(option.rect.left() + 2, centre.y() - 2, option.rect.width() - 4, 4);
    drawRounded(painter, groove, option.palette.color(QPalette::Mid), option.palette.color(QPalette::Mid), 2);
    groove.setRight(centre.x());
    drawRounded(painter, groove, accent, accent, 2);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawRounded(painter, {centre - QPointF(7, 7), QSizeF(14, 14)}, accent,
                focused ? option.palette.color(QPalette::Text) : accent, 7);
}

template <typename Option>
Option withPrimaryText(const QStyleOption* option)
{
    Option label = *qstyleoption_cast<const Option*>(option);
    label.palette.setBrush(QPalette::ButtonText, label.palette.base());
    return label;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButtonPanel(*painter, *option, isPrimary(widget));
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
    } else if (element == CE_PushButtonLabel && isPrimary(widget)) {
        const auto label = withPrimaryText<QStyleOptionButton>(option);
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
        QStyleOptionSpinBox arrows = *spin;
        arrows.frame = false;
        QProxyStyle::drawComplexControl(control, &arrows, painter, widget);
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
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox)
        return fusion + QSize(0, 2);
    return fusion;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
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
    // Scrolling a panel must not change a setting that passes under the pointer.
    case SH_ComboBox_AllowWheelScrolling:
        return 0;
    case SH_Menu_Scrollable:
        return 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace leaven
