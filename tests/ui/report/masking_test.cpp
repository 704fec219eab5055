#include "tests/support/test_registry.h"
#include "ui/report/masking.h"

using leaven::report::maskDetails;

class MaskingTest : public QObject {
    Q_OBJECT

private slots:
    void detailsAreMasked()
    {
        const std::pair<const char*, const char*> cases[] = {
            {"Write to Jane.O'Doe+shop@mail.example.co.uk.", "Write to [e-mail]."},
            {"请发到jane@example.com谢谢", "请发到[e-mail]谢谢"},
            {"joão@exemplo.com.br, jane [at] example [dot] org", "[e-mail], [e-mail]"},
            {"Call +1 (415) 555-0132 now", "Call [number] now"},
            {"Call 415.555.0132 or 020 7946 0958", "Call [number] or [number]"},
            {"Ligue 06 12 34 56 78", "Ligue [number]"},
            {"Tel 01.02.20.19.45", "Tel [number]"},
            {"电话１３８００１３８０００。", "电话[number]。"},
            {"Card 4111 1111 1111 1111, or 4111-1111-1111-1111", "Card [number], or [number]"},
            {"Card 2012-2020-1111-1111", "Card [number]"},
            {"IBAN GB29 NWBK 6016 1331 9268 19 please", "IBAN [number] please"},
            {"DE89370400440532013000", "[number]"},
            {"account 12345678, sort code 12-34-56", "account [number], sort code [number]"},
            {"my card ending in 4242 and **** 9876", "my card ending in [number] and [number]"},
            {"on 2024-03-05 call 5550132", "on 2024-03-05 call [number]"}};
        for (const auto& [text, masked] : cases)
            QCOMPARE(QString::fromStdString(maskDetails(text)), QString::fromUtf8(masked));
    }

    void ordinaryTextIsKept()
    {
        for (const char* text :
             {"@united flight 1234 was 45 minutes late", "paid $1,250,000 or 19.99 on 05/03/2024",
              "2024-03-05 11:35, 3/5/24, the 2019-2020 season", "see you @ home. Thanks", "late.@united why",
              "退款 👍🏽"})
            QCOMPARE(QString::fromStdString(maskDetails(text)), QString::fromUtf8(text));
    }

    void aVeryLongTextIsMaskedToItsEnd()
    {
        for (const char* unit : {"a", "é", "1 ", "x ", "1"}) {
            const std::string text = QByteArray(unit).repeated(50000).toStdString() + " to jane@example.com";
            QVERIFY2(maskDetails(text).ends_with(" to [e-mail]"), unit);
        }
    }
};

LEAVEN_TEST(MaskingTest)
#include "masking_test.moc"
