#include "ui/setup/method_box.h"

#include "ui/widgets/text.h"
#include "ui/widgets/two_line_delegate.h"

#include <QAbstractItemView>

namespace leaven {

MethodBox::MethodBox()
{
    setItemDelegate(new TwoLineDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(12);
}

void MethodBox::addMethod(std::string_view key, std::string_view name, std::string_view goodFor)
{
    addItem(fromUtf8(name), fromUtf8(key));
    setItemData(count() - 1, fromUtf8(goodFor), detailRole);
}

std::string MethodBox::key() const
{
    return currentData().toString().toStdString();
}

void MethodBox::setKey(const std::string& key)
{
    setCurrentIndex(findData(fromUtf8(key)));
}

void MethodBox::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * cellMargin);
    QComboBox::showPopup();
}

} // namespace leaven
