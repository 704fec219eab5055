#include "ui/window/tabs.h"

#include "ui/session/session.h"

#include <QWidget>

namespace leaven {
namespace {

template <typename Page>
QWidget* createPage(Session& session)
{
    return new Page(session);
}

} // namespace

QList<Tab> windowTabs()
{
    QList<Tab> tabs;
    return tabs;
}

QList<QWidget*> runStrips([[maybe_unused]] Session& session)
{
    return {};
}

} // namespace leaven
