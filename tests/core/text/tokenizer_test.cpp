#include "core/base/random.h"
#include "core/text/corpus.h"
#include "core/text/tokenizer.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

using namespace leaven;

namespace {

QString tokensOf(std::string_view text, const CleaningSettings& settings = {})
{
    return test::listed(Tokenizer(settings).split(text), u" ");
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

private slots:
    void wordsHaveOneSpelling()
    {
        QCOMPARE(tokensOf("Café cafe\u0301 CAFÉ ｃａｆé caf&eacute; caf&#233;"),
                 "café café café café café café");
        QCOMPARE(tokensOf("I'm I’m don't Anna’s 'quoted' Leaven™"), "i'm i'm don't anna quoted leaven");
        QCOMPARE(tokensOf("a\u00A0b c\u200Bd soft\u00ADware"), "a b c d software");
    }

    void everyScriptGivesWords()
    {
        QCOMPARE(tokensOf("退款 refund возврат वापसी"), "退款 refund возврат वापसी");
        QVERIFY(tokensOf("我的订单还没到").split(u' ').contains("订单"));
        QVERIFY(tokensOf("注文がまだ届きません").split(u' ').contains("注文"));
    }

    void jargonStaysWhole()
    {
        QCOMPARE(tokensOf("C++, c# (F#) .NET asp.net node.js U.S. 64bit snake_case"),
                 "c++ c# f# .net asp.net node.js u.s 64bit snake_case");
        QCOMPARE(tokensOf("late.Again wait...net and/or e-mail"), "late again wait net and or e mail");
    }

    void markupLeavesNothing()
    {
        QCOMPARE(tokensOf("\x1B[1;32mgreen\x1B[0m"), "green");
        QCOMPARE(tokensOf("you &amp; me &amp;amp; &lt;3 AT&T<br/>next <a href=\"x\">link</a> <div>"),
                 "you me at t next link div");
    }

    void addressesFollowTheirRule()
    {
        const std::string_view text = "see:https://News.bbc.co.uk/a?b=c#d, t.co/x (ann@example.org)";
        QCOMPARE(tokensOf(text), "see");
        QCOMPARE(tokensOf(text, {.urls = TokenRule::AsWord}), "see bbc t example");
        QCOMPARE(tokensOf(text, {.urls = TokenRule::Keep}),
                 "see https://news.bbc.co.uk/a?b=c#d t.co/x ann@example.org");
        QCOMPARE(
            tokensOf("nowhttp://t.co/x herepic.twitter.com/y www.a.de htt… http ... https:/… amazon.com"),
            "now here amazon");
        QCOMPARE(tokensOf("看http://t.cn/x订单 http header"), "看 订单 http header");
    }

    void tagsFollowTheirRules()
    {
        const std::string_view text = ".@Shop_UK #Fail#Ação! #1";
        QCOMPARE(tokensOf(text), "shop_uk fail ação");
        QCOMPARE(tokensOf(text, {.mentions = TokenRule::Drop, .hashtags = TokenRule::Keep}), "#fail #ação");
        QCOMPARE(tokensOf(text, {.mentions = TokenRule::Keep, .hashtags = TokenRule::Drop}), "@shop_uk");
        QCOMPARE(hashtagsOf("c# #Fail http://a.com/#top #退款"), (std::vector<std::string>{"fail", "退款"}));
    }

    void emojiAndNumbersAreOptional()
    {
        const std::string_view text = "good👍🏽👍🏽 👩‍👩‍👧 🇧🇷 ❤️ 1,500.25 42";
        QCOMPARE(tokensOf(text), "good");
        QCOMPARE(tokensOf(text, {.keepEmoji = true, .keepNumbers = true}),
                 "good 👍🏽 👍🏽 👩‍👩‍👧 🇧🇷 ❤ 1,500.25 42");
    }

    void theFastPathEqualsIcu()
    {
        const CleaningSettings settings{.keepNumbers = true};
        Tokenizer fast(settings);
        Tokenizer plain(settings, Tokenizer::Breaks::AlwaysIcu);
        constexpr std::string_view common = "aBs17_'.,'. ";
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            std::string text;
            for (std::size_t length = random.below(14); length > 0; --length)
                text += random.below(6) > 0 ? common[random.below(common.size())] : char(random.below(128));
            QVERIFY2(fast.split(text) == plain.split(text), text.c_str());
        }
    }
};

LEAVEN_TEST(TokenizerTest)
#include "tokenizer_test.moc"
