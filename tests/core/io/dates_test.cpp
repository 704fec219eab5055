#include "core/io/dates.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

using namespace leaven;
using namespace std::chrono;

namespace {

Dates datesIn(const std::vector<std::string>& cells, DateOrder order = DateOrder::Automatic)
{
    return parseDates({"when", test::stringsOf(cells)}, order, "a.csv");
}

} // namespace

class DatesTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheDay()
    {
        for (const char* cell : {"2024-04-03",
                                 " 2024/4/3 ",
                                 "2024-04-03T23:30:00-08:00",
                                 "2024-04-03 00:30:00 +0900",
                                 "2024-04-03T10:00Z",
                                 "45385",
                                 "45385.75",
                                 "20240403",
                                 "20240403T101500Z",
                                 "1712145600",
                                 "1712145600000",
                                 "03.04.2024",
                                 "3.4.24",
                                 "3 April 2024",
                                 "03-Apr-24",
                                 "April 3rd, 2024 10:15 PM",
                                 "Wed Apr 03 21:53:25 +0000 2024",
                                 "Wed, 3 Apr 2024 10:00:00 GMT",
                                 "3 de abril de 2024",
                                 "3 avril 2024",
                                 "3 апреля 2024",
                                 "2024年4月3日"})
            QVERIFY2(datesIn({cell}).days[0] == sys_days(2024y / April / 3), cell);
        for (const char* cell : {"2024-04", "04/2024", "Apr 2024", "2024 Q2", "Q2 2024"})
            QVERIFY2(datesIn({cell}).days[0] == sys_days(2024y / April / 1), cell);
        QVERIFY(datesIn({"1790"}).days[0] == sys_days(1790y / January / 1));
    }

    void theColumnSettlesTheOrder()
    {
        const Dates dayFirst = datesIn({"03/04/2024", "13/04/2024 10:00", ""});
        QVERIFY(dayFirst.days[0] == sys_days(2024y / April / 3) && !dayFirst.days[2] &&
                dayFirst.note.empty());
        QVERIFY(datesIn({"03/04/2024", "4/13/24"}).days[0] == sys_days(2024y / March / 4));
        QVERIFY(datesIn({"04/04/2024"}).days[0] == sys_days(2024y / April / 4));
    }

    void anOpenOrderIsAskedFor()
    {
        LEAVEN_VERIFY_REFUSED(datesIn({"03/04/2024", "2024-04-13"}), "--date-order");
        QVERIFY_THROWS_EXCEPTION(AmbiguousDates, datesIn({"13/04/2024", "04/13/2024"}));
        QVERIFY(datesIn({"03/04/2024"}, DateOrder::MonthFirst).days[0] == sys_days(2024y / March / 4));
    }

    void otherValuesArePointedOut()
    {
        const Dates dates = datesIn({"2024-02-29", "2023-02-29", "2024-01-01"});
        QVERIFY(!dates.days[1] && dates.note.find("2023-02-29") != std::string::npos);
        LEAVEN_VERIFY_REFUSED(datesIn({"soon", "7", "99999999999999999999999", "2024-01-01"}),
                              "is not dates");
    }
};

LEAVEN_TEST(DatesTest)
#include "dates_test.moc"
