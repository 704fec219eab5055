#include "core/trends/topic_map.h"
#include "core/trends/trends.h"
#include "tests/support/test_registry.h"

#include <cmath>

using namespace leaven;

class TrendsTest : public QObject {
    Q_OBJECT

    struct Texts {
        Dataset dataset;
        Topics topics{.list = {{0}, {1}}};

        /// `first` rows of topic 0 and `second` of topic 1.
        void add(std::optional<std::chrono::sys_days> day, int first, int second, int group = -1)
        {
            for (int row = 0; row < first + second; ++row) {
                dataset.texts.append("text");
                dataset.dates.push_back(day);
                dataset.groups.ofRow.push_back(group);
                topics.mainTopics.push_back(row < first ? 0 : 1);
                ++topics.usedRows;
            }
        }
    };

    static std::chrono::sys_days date(int year, int month, int day)
    {
        return std::chrono::year(year) / month / day;
    }

    static QString labels(const Breakdown& breakdown)
    {
        QStringList shown;
        for (const Slice& slice : breakdown.slices)
            shown << QString::fromStdString(slice.label) + (slice.partial ? "*" : "");
        return shown.join(", ");
    }

private slots:
    void intervalsSolveWilsonsEquation()
    {
        for (const auto& [count, total] : {std::pair{0, 10}, {3, 10}, {10, 10}, {81, 263}}) {
            const ShareEstimate estimate = estimateShare(count, total);
            QVERIFY(estimate.low <= estimate.share && estimate.share <= estimate.high &&
                    estimate.low < estimate.high);
            for (const double end : {estimate.low, estimate.high})
                QVERIFY(std::abs(std::abs(estimate.share - end) - 1.96 * std::sqrt(end * (1 - end) / total)) <
                        1e-4);
        }
    }

    void aPartMonthIsMarkedAndKeepsItsShare()
    {
        Texts texts;
        for (auto day = date(2024, 1, 1); day <= date(2024, 6, 10); day += std::chrono::days(1))
            texts.add(day, 2, 6);
        texts.add({}, 3, 0);
        const Breakdown months = sharesOverTime(texts.dataset, texts.topics);
        QCOMPARE(labels(months), "Jan 2024, Feb 2024, Mar 2024, Apr 2024, May 2024, Jun 2024*");
        QCOMPARE(months.span, "1 Jan 2024 to 10 Jun 2024");
        QCOMPARE(months.leftOut, 3U);
        QCOMPARE(months.slices[1].rows, 29U * 8);
        QCOMPARE(months.slices.back().share(0).share, 0.25);
        QVERIFY(!changeOverTime(months, 0).isClear());
        QCOMPARE(labels(sharesOverTime(texts.dataset, texts.topics, Period::Quarter)), "Q1 2024, Q2 2024*");
        QVERIFY(labels(sharesOverTime(texts.dataset, texts.topics, Period::Week))
                    .endsWith("27 May, 3 Jun, 10 Jun*"));
    }

    void yearsAloneAreWholeAndGapsStay()
    {
        Texts texts;
        texts.add(date(2020, 1, 1), 10, 90);
        texts.add(date(2021, 1, 1), 10, 90);
        texts.add(date(2023, 1, 1), 80, 120);
        const Breakdown years = sharesOverTime(texts.dataset, texts.topics);
        QCOMPARE(labels(years), "2020, 2021, 2022, 2023");
        QCOMPARE(years.slices[2].rows, 0U);
        const Contrast change = changeOverTime(years, 0);
        QVERIFY(change.isClear() && change.z > 0);
        QCOMPARE(change.otherShare, 0.1);
        QCOMPARE(change.share, 0.4);
    }

    void aMistypedYearDoesNotSwampTheRest()
    {
        Texts texts;
        texts.add(date(1924, 3, 5), 1, 0);
        for (int day = 1; day <= 5; ++day)
            texts.add(date(2024, 3, day), 100, 100);
        const Breakdown days = sharesOverTime(texts.dataset, texts.topics);
        QCOMPARE(days.period, Period::Day);
        QCOMPARE(days.slices.size(), 7U);
        QVERIFY(days.slices[0].tooFew && !days.slices[2].tooFew);
    }

    void smallGroupsAreGathered()
    {
        Texts texts;
        texts.dataset.groups.names = {"a", "b", "c", "d"};
        for (const auto& [first, second, group] :
             {std::tuple{5, 5, 0}, {10, 190, 1}, {60, 40, 2}, {1, 4, 3}, {2, 0, -1}})
            texts.add({}, first, second, group);
        const Breakdown groups = sharesByGroup(texts.dataset, texts.topics, 3);
        QCOMPARE(labels(groups), "b, c, All others");
        QCOMPARE(groups.slices[2].counts, (std::vector<std::uint32_t>{6, 9}));
        QCOMPARE(groups.leftOut, 2U);
        QVERIFY(leadingGroup(groups, 0).isClear());
        QCOMPARE(leadingGroup(groups, 0).slice, 1U);
        QCOMPARE(labels(sharesByGroup(texts.dataset, texts.topics, 4)), "b, c, a, d");
    }

    void likeTopicsLieTogetherOnTheMap()
    {
        // Three families of three topics: half of a topic's words are its family's.
        Topics topics{.wordTopic = Matrix(13, 10)};
        for (TopicId id = 0; id < 10; ++id) {
            topics.list.push_back({.id = id, .share = 0.1, .junk = id == 9});
            topics.wordTopic[id][id] = topics.wordTopic[10 + id % 3][id] = 0.5;
        }
        const std::vector<MapPlace> places = mapTopics(topics);
        QCOMPARE(places.size(), 9U);
        for (const MapPlace& place : places) {
            const auto distance = [&](const MapPlace& other) {
                return &other == &place ? 9 : std::hypot(other.x - place.x, other.y - place.y);
            };
            QCOMPARE(std::ranges::min_element(places, {}, distance)->topic % 3, place.topic % 3);
            QCOMPARE(place.nearest % 3, place.topic % 3);
        }
    }
};

LEAVEN_TEST(TrendsTest)
#include "trends_test.moc"
