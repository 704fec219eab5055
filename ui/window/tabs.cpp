#include "ui/window/tabs.h"

#include "ui/explore/explore_page.h"
#include "ui/overview/overview_page.h"
#include "ui/session/session.h"
#include "ui/trends/trends_page.h"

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
    tabs.append({QObject::tr("Overview"), QObject::tr("How large the topics are, and how they relate"),
                 createPage<OverviewPage>});
    tabs.append(
        {QObject::tr("Trends"), QObject::tr("The topics over time and by group"), createPage<TrendsPage>});
    return tabs;
}

QList<QWidget*> runStrips([[maybe_unused]] Session& session)
{
    return {};
}

} // namespace leaven
