#include "ui/window/tabs.h"

#include "ui/explore/explore_page.h"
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
    tabs.append(
        {QObject::tr("Explore"), QObject::tr("The texts beside their topics"), createPage<ExplorePage>});
    return tabs;
}

QList<QWidget*> runStrips([[maybe_unused]] Session& session)
{
    return {};
}

} // namespace leaven
