#include "ui/window/tabs.h"

#include "ui/compare/compare_page.h"
#include "ui/experiments/experiments_page.h"
#include "ui/explore/explore_page.h"
#include "ui/overview/overview_page.h"
#include "ui/pseudo_documents/pseudo_documents_page.h"
#include "ui/quality/quality_page.h"
#include "ui/quality/verdict_strip.h"
#include "ui/session/session.h"
#include "ui/teaching/learn_page.h"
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
    tabs.append(
        {QObject::tr("Quality"), QObject::tr("How far to trust the topics"), createPage<QualityPage>});
    tabs.append({QObject::tr("Compare"), QObject::tr("Two runs side by side"), createPage<ComparePage>});
    tabs.append(
        {QObject::tr("Experiments"), QObject::tr("Try a grid of settings"), createPage<ExperimentsPage>});
    tabs.append({QObject::tr("SATM"), QObject::tr("Its pseudo-documents: their texts and topics"),
                 createPage<PseudoDocumentsPage>, PseudoDocumentsPage::suits});
    tabs.append({QObject::tr("Learn"),
                 QObject::tr("Why short texts are hard, and what expansion does about it"),
                 createPage<LearnPage>, nullptr, false});
    return tabs;
}

QList<QWidget*> runStrips(Session& session)
{
    return {new VerdictStrip(session)};
}

} // namespace leaven
