#include "core/base/error.h"
#include "core/project/setting_fields.h"
#include "core/project/settings_json.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>

using namespace leaven;

class SettingsJsonTest : public QObject {
    Q_OBJECT

    /// No member has its default. The lists are by position and complete, so a new member that is not given a
    /// line here, and then in settingFields(), does not compile.
    static Settings unusualSettings()
    {
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
        return {{"UTF-16", "", 3, "Sheet 2", {"a", "b"}, "label", "day", "shop", DateOrder::MonthFirst, true},
                {true,
                 "pt",
                 false,
                 {"olá"},
                 2,
                 4,
                 0.3,
                 TokenRule::Keep,
                 TokenRule::Drop,
                 TokenRule::Keep,
                 true,
                 true,
                 true,
                 true,
                 true,
                 true,
                 true},
                {"hybrid", 2.5, "vectors.txt", true, true, 0.1, 40, {"never"}},
                {"satm",
                 12,
                 34,
                 0.1,
                 1e-7,
                 std::numeric_limits<std::uint64_t>::max(),
                 {{"a", "b"}, {}, {"c"}},
                 5,
                 0.2,
                 99,
                 true}};
#pragma GCC diagnostic pop
    }

    static const SettingField& field(std::string_view option)
    {
        return *std::ranges::find(settingFields(), option, &SettingField::option);
    }

private slots:
    void everyFieldSurvivesTheText()
    {
        for (const Settings& settings : {Settings(), unusualSettings()}) {
            const QByteArray text = QJsonDocument(settingsToJson(settings)).toJson();
            QVERIFY(settingsFromJson(QJsonDocument::fromJson(text).object()) == settings);
        }
        QVERIFY(settingsFromJson({}) == Settings());
    }

    void valuesOfTheWrongKindAreRefused()
    {
        for (const char* text :
             {R"({"model": {"topics": 2.5}})", R"({"model": {"seed": -1}})", R"({"model": {"topics": 1e12}})",
              R"({"cleaning": {"urls": "some"}})", R"({"cleaning": {"stop_words": [1]}})",
              R"({"expansion": {"sampled": "yes"}})"})
            QVERIFY_THROWS_EXCEPTION(Error, settingsFromJson(QJsonDocument::fromJson(text).object()));
    }

    void typedValuesReadBackAsShown()
    {
        for (const auto& [option, typed] : {std::pair{"scale", "2.5"},
                                            {"separator", "tab"},
                                            {"separator", "none"},
                                            {"urls", "word"},
                                            {"seed-words", "card, lost"},
                                            {"topics", "7"}}) {
            Settings settings;
            field(option).parse(settings, typed);
            QCOMPARE(field(option).text(settings), typed);
        }
        Settings settings;
        for (const auto& [option, typed] : {std::pair{"scale", "2,5"},
                                            {"scale", "nan"},
                                            {"topics", "7x"},
                                            {"seed", "-1"},
                                            {"topics", ""},
                                            {"urls", "all"}})
            QVERIFY_THROWS_EXCEPTION(Error, field(option).parse(settings, typed));
    }
};

LEAVEN_TEST(SettingsJsonTest)
#include "settings_json_test.moc"
