#include "ui/widgets/form.h"

#include "core/text/language.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace leaven {

Form::Form(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(2, 2, 8, 2);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(5);
}

QScrollArea* Form::inScrollArea()
{
    auto* area = new QScrollArea;
    area->setWidget(this);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(minimumSizeHint().width() + area->verticalScrollBar()->sizeHint().width());
    return area;
}

QWidget* Form::addHeading(const QString& text)
{
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, m_layout->rowCount() > 0 ? 6 : 0, 0, 0);
    m_layout->addRow(heading);
    return heading;
}

void Form::addControl(QWidget* control, const char* name, const QString& label, const QString& toolTip)
{
    control->setObjectName(name);
    control->setToolTip(plainToolTip(toolTip));
    if (label.isEmpty())
        m_layout->addRow(control);
    else
        m_layout->addRow(label, control);
}

QComboBox* Form::addComboBox(const char* name, const QString& label, const QString& toolTip)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    addControl(box, name, label, toolTip);
    return box;
}

QCheckBox* Form::addCheckBox(const char* name, const QString& text, const QString& toolTip)
{
    auto* box = new QCheckBox(text);
    addControl(box, name, {}, toolTip);
    return box;
}

void Form::showControl(QWidget* control, bool visible)
{
    m_layout->setRowVisible(control, visible);
}

QComboBox* Form::addLanguageBox()
{
    QComboBox* box =
        addComboBox("language", QCoreApplication::translate("Form", "&Language"),
                    QCoreApplication::translate("Form", "Decides the stop words and the stemming"));
    box->addItem(QCoreApplication::translate("Form", "Detected"), QString());
    for (const Language& language : languages())
        box->addItem(QCoreApplication::translate("Language", language.name), language.code);
    box->addItem(QCoreApplication::translate("Form", "Other"), fromUtf8(otherLanguage));
    return box;
}

void Form::showDetectedLanguage(QComboBox* box, const std::string& code)
{
    if (const int index = box->findData(fromUtf8(code)); index > 0)
        box->setItemText(0, QCoreApplication::translate("Form", "%1 (detected)").arg(box->itemText(index)));
}

void Form::choose(QComboBox* box, const QVariant& data, const QString& text)
{
    if (box->findData(data) < 0)
        box->addItem(text, data);
    box->setCurrentIndex(box->findData(data));
}

} // namespace leaven
